//! Picks the constraints that a resource can break, and finds each of their places.

use smallvec::{SmallVec, smallvec};
use stackproof_constraints::{Catalog, Check, KeyTree, Slot, Step, Table, Triggered};
use stackproof_eval::{Case, Kind, Predicate, Value};
use stackproof_syntax::is_same_text;

use crate::{Datum, Evaluator};

/// Which nodes of a [`KeyTree`] a resource may have.
struct Present {
    /// Bit `n` of word `w` stands for the node `64 w + n`.
    words: SmallVec<[u64; 8]>,
    /// All words laid over each other, as in [`Triggered::hint`].
    folded: u64,
}

impl Present {
    fn of(properties: Case, table: &Table) -> Self {
        let mut present = Self { words: smallvec![0; usize::from(table.key_count).div_ceil(64)], folded: 0 };
        present.mark(properties.value, &table.keys);
        present
    }

    #[inline(always)]
    fn mark<'a>(&mut self, value: &'a Value<'a>, tree: &KeyTree) {
        if !tree.children.is_empty() {
            self.mark_children(value, tree);
        }
    }

    fn mark_children<'a>(&mut self, value: &'a Value<'a>, tree: &KeyTree) {
        match value.kind {
            Kind::Map(entries) => {
                for entry in entries {
                    let mut children = tree.children_as_long_as(entry.name);
                    if let Some((_, child)) = children.find(|(name, _)| is_same_text(name, entry.name)) {
                        self.words[usize::from(child.number / 64)] |= KeyTree::bit(child.number);
                        self.folded |= KeyTree::bit(child.number);
                        self.mark(&entry.value, child);
                    }
                }
            }
            Kind::List(items) => items.iter().for_each(|item| self.mark_children(item, tree)),
            // Choices share their arms, so walking them is paid for.
            Kind::Choice([(when, _), ..]) => {
                Case::new(value, *when | !*when).each_arm(&mut |arm| self.mark_children(arm.value, tree));
            }
            _ => {}
        }
    }

    fn triggers(&self, triggered: &Triggered) -> bool {
        let has = |&key: &u16| self.words[usize::from(key / 64)] & KeyTree::bit(key) != 0;
        (triggered.hint == 0 || triggered.hint & self.folded != 0)
            && triggered.needs.iter().all(|keys| keys.iter().any(has))
    }
}

impl<'a> Evaluator<'a> {
    /// Calls `visit` for each of `checks` at each of its places, with the inputs under which the place is there, and those
    /// of them under which the check applies.
    pub fn each_check(
        &self,
        catalog: &Catalog,
        table: &Table,
        checks: &'static [Triggered],
        visit: &mut dyn FnMut(&'static Check, Predicate<'a>, Predicate<'a>),
    ) {
        let properties = self.resource.properties();
        if properties.when.is_never() {
            return;
        }
        let present = Present::of(properties, table);
        let mut triggered = SmallVec::<[_; 32]>::new();
        checks.iter().filter(|it| present.triggers(it)).for_each(|it| triggered.push(it));
        for at_one_place in triggered.chunk_by(|a, b| a.steps_number == b.steps_number) {
            let steps = &catalog.check(at_one_place[0]).steps;
            self.take_step(steps, 1, properties.when, &mut |reach| {
                for alike in at_one_place.chunk_by(|a, b| a.when_number == b.when_number) {
                    let when = catalog.check(alike[0]).when.as_ref();
                    let applies = when.map_or(reach, |test| self.test(test, reach).yes);
                    if applies.is_possible() {
                        alike.iter().for_each(|triggered| visit(catalog.check(triggered), reach, applies));
                    }
                }
            });
        }
    }

    /// The first of `steps` leaves its value in `slot`.
    fn take_step(&self, steps: &'static [Step], slot: Slot, when: Predicate<'a>, visit: &mut dyn FnMut(Predicate<'a>)) {
        let Some((step, rest)) = steps.split_first() else { return visit(when) };
        let values = if step.is_each { self.list(&step.value, when).items } else { self.value(&step.value, when) };
        for &(when, datum) in &values {
            if !matches!(datum, Datum::Missing) {
                self.bind(slot, datum);
                self.take_step(rest, slot + 1, when, visit);
            }
        }
    }
}
