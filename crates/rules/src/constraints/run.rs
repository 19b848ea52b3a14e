//! Picks the constraints that a resource can break, and runs them at each of their places.

use rustc_hash::FxHashMap;
use smallvec::{SmallVec, smallvec};
use stackproof_constraints::{Check, Condition, KeyTree, Slot, Step, Table, Triggered};

use super::catalog;
use super::evaluate::{Datum, Evaluator, MAX_ITEMS_READ};
use super::report::{report_broken, report_repeated};
use crate::prelude::*;
use crate::support::{MAX_SEARCHED_RESOURCES, is_searchable};

/// Which nodes of a [`KeyTree`] a resource may have.
struct Present(SmallVec<[bool; 256]>);

impl Present {
    fn of<'a>(properties: Case<'a>, table: &Table) -> Self {
        let mut present = Self(smallvec![false; table.key_count.into()]);
        present.mark(properties.value, &table.keys);
        present
    }

    fn mark<'a>(&mut self, value: &'a Value<'a>, tree: &KeyTree) {
        match value.kind {
            _ if tree.children.is_empty() => {}
            Kind::Map(entries) => {
                for entry in entries {
                    if let Ok(at) = tree.position(entry.name) {
                        let child = &tree.children[at].1;
                        self.0[usize::from(child.number)] = true;
                        self.mark(&entry.value, child);
                    }
                }
            }
            Kind::List(items) => items.iter().for_each(|item| self.mark(item, tree)),
            // Choices share their arms, so walking them is paid for.
            Kind::Choice([(when, _), ..]) => {
                Case::new(value, *when | !*when).each_arm(&mut |arm| self.mark(arm.value, tree));
            }
            _ => {}
        }
    }

    fn triggers(&self, triggered: &Triggered) -> bool {
        triggered.needs.iter().all(|keys| keys.iter().any(|&key| self.0[usize::from(key)]))
    }
}

pub(super) fn table_of(resource: &Resource) -> Option<&'static Table> {
    catalog().table(if resource.is_custom() { "AWS::CloudFormation::CustomResource" } else { resource.type_name })
}

pub(crate) fn check_resource<'a>(cx: &Context<'a>, resource: &'a Resource<'a>) {
    table_of(resource).into_iter().for_each(|table| check_by(cx, resource, table));
}

pub(crate) fn check_hardening<'a>(cx: &Context<'a>, resource: &'a Resource<'a>) {
    table_of(resource)
        .and_then(|table| table.hardening.as_deref())
        .into_iter()
        .for_each(|table| check_by(cx, resource, table));
}

fn check_by<'a>(cx: &Context<'a>, resource: &'a Resource<'a>, table: &'static Table) {
    let evaluator = Evaluator::new(resource);
    each_check(&evaluator, table, &table.of_resource, &mut |check, reach, applies| {
        let Condition::Require(test) = &check.condition else { return };
        let broken = evaluator.test(test, applies).no;
        if broken.is_possible() {
            report_broken(cx, check, &evaluator, reach, broken);
        }
    });
    if evaluator.has_read_too_much() {
        let reason = format!("its constraints stopped at the limit of {MAX_ITEMS_READ} list items read");
        cx.unchecked(resource.key, reason);
    }
}

/// Runs the constraints that compare resources with each other.
pub(crate) fn check_stack<'a>(cx: &Context<'a>) {
    if !is_searchable(cx.stack) {
        let reason =
            format!("past the limit of {MAX_SEARCHED_RESOURCES} resources, a resource's partners are not searched for");
        cx.unchecked(cx.root().entry("Resources").map_or(cx.root(), |(key, _)| key), reason);
    }
    let mut seen = FxHashMap::<_, (Predicate, Node)>::default();
    for resource in cx.stack.written_and_transformed() {
        let Some(table) = table_of(resource).filter(|table| !table.of_stack.is_empty() && !resource.is_pattern) else {
            continue;
        };
        let evaluator = Evaluator::new(resource);
        each_check(&evaluator, table, &table.of_stack, &mut |check, reach, applies| {
            let Condition::Unique(keys) = &check.condition else { return };
            for (when, key) in evaluator.identities(keys, applies) {
                let (earlier, first) = seen.entry((check.number(), key)).or_insert((when.only_if(false), resource.key));
                if (*earlier & when).is_possible() {
                    report_repeated(cx, check, &evaluator, (reach, *earlier & when), *first);
                }
                *earlier |= when;
            }
        });
    }
}

/// Calls `visit` for each of `checks` at each of its places, with the inputs under which the place is there, and those
/// of them under which the check applies.
pub(super) fn each_check<'a>(
    evaluator: &Evaluator<'a>,
    table: &Table,
    checks: &'static [Triggered],
    visit: &mut dyn FnMut(&'static Check, Predicate<'a>, Predicate<'a>),
) {
    let properties = evaluator.resource.properties();
    if properties.when.is_never() {
        return;
    }
    let present = Present::of(properties, table);
    let triggered: SmallVec<[_; 32]> = checks.iter().filter(|triggered| present.triggers(triggered)).collect();
    for at_one_place in triggered.chunk_by(|a, b| a.steps_number == b.steps_number) {
        let steps = &catalog().check(at_one_place[0]).steps;
        take_step(evaluator, steps, 1, properties.when, &mut |reach| {
            for alike in at_one_place.chunk_by(|a, b| a.when_number == b.when_number) {
                let when = catalog().check(alike[0]).when.as_ref();
                let applies = when.map_or(reach, |test| evaluator.test(test, reach).yes);
                if applies.is_possible() {
                    alike.iter().for_each(|triggered| visit(catalog().check(triggered), reach, applies));
                }
            }
        });
    }
}

/// The first of `steps` leaves its value in `slot`.
fn take_step<'a>(
    evaluator: &Evaluator<'a>,
    steps: &'static [Step],
    slot: Slot,
    when: Predicate<'a>,
    visit: &mut dyn FnMut(Predicate<'a>),
) {
    let Some((step, rest)) = steps.split_first() else { return visit(when) };
    let values =
        if step.is_each { evaluator.list(&step.value, when).items } else { evaluator.value(&step.value, when) };
    for &(when, datum) in &values {
        if !matches!(datum, Datum::Missing) {
            evaluator.bind(slot, datum);
            take_step(evaluator, rest, slot + 1, when, visit);
        }
    }
}
