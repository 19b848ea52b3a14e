//! Runs the constraints of a resource or a stack, and reports those that fail.

use rustc_hash::FxHashMap;
use stackproof_constraint_eval::{Evaluator, MAX_ITEMS_READ};
use stackproof_constraints::{Condition, Table};

use super::catalog;
use super::report::{report_broken, report_repeated};
use crate::prelude::*;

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
    evaluator.each_check(catalog(), table, &table.of_resource, &mut |check, reach, applies| {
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
    if !cx.stack.is_searchable() {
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
        evaluator.each_check(catalog(), table, &table.of_stack, &mut |check, reach, applies| {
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
