//! Walks two versions of a value side by side, and finds the parts that face each other.

use std::collections::BTreeMap;

use stackproof_syntax::PathStep;

use crate::{Case, Kind, Predicate, Value};

/// Where the rests of two lists may face each other in more ways, the lists face each other as wholes.
const MAX_ALIGNMENTS: usize = 16;

/// What stands at one place in the old and the new version. It cannot be taken further apart on both sides.
#[derive(Clone, Copy)]
pub struct Facing<'a> {
    /// `None` where the version has nothing there. Neither is a choice, and both are under the inputs `when`.
    pub old: Option<Case<'a>>,
    pub new: Option<Case<'a>>,
    pub when: Predicate<'a>,
}

/// Calls `visit` with each pair of parts and its path. It gives up on the rest once the budget for work is spent.
pub fn align<'a>(old: Case<'a>, new: Case<'a>, visit: &mut dyn FnMut(&[PathStep<'a>], Facing<'a>)) {
    Aligner { path: Vec::new(), visit }.values(Some(old), Some(new), old.when & new.when);
}

struct Aligner<'v, 'a> {
    path: Vec<PathStep<'a>>,
    visit: &'v mut dyn FnMut(&[PathStep<'a>], Facing<'a>),
}

/// Calls `visit` with each alternative, which is `None` where it is `AWS::NoValue`.
fn each_arm<'a>(case: Option<Case<'a>>, when: Predicate<'a>, visit: &mut dyn FnMut(Option<Case<'a>>, Predicate<'a>)) {
    match case {
        Some(case) => Case { when, ..case }.each_arm(&mut |arm| {
            visit(Some(arm).filter(|arm| !matches!(arm.value.kind, Kind::Absent)), arm.when);
        }),
        None if when.is_possible() => visit(None, when),
        None => {}
    }
}

impl<'a> Aligner<'_, 'a> {
    fn values(&mut self, old: Option<Case<'a>>, new: Option<Case<'a>>, when: Predicate<'a>) {
        // Alternatives exclude each other, so two choices by the same conditions need not be crossed.
        if let (Some(old), Some(new)) = (old, new)
            && let (Kind::Choice(old_arms), Kind::Choice(new_arms)) = (old.value.kind, new.value.kind)
            && old_arms.iter().map(|(when, _)| when).eq(new_arms.iter().map(|(when, _)| when))
            && when.is_possible()
            && old.env().work(old_arms.len())
        {
            for ((chosen, before), (_, after)) in old_arms.iter().zip(new_arms) {
                self.values(Some(old.inner(before)), Some(new.inner(after)), when & *chosen);
            }
            return;
        }
        each_arm(old, when, &mut |old, when| {
            each_arm(new, when, &mut |new, when| {
                self.arms(Facing { old: old.map(|it| Case { when, ..it }), new, when });
            });
        });
    }

    fn at(&mut self, step: PathStep<'a>, old: Option<Case<'a>>, new: Option<Case<'a>>, when: Predicate<'a>) {
        self.path.push(step);
        self.values(old, new, when);
        self.path.pop();
    }

    fn arms(&mut self, facing: Facing<'a>) {
        let (Some(old), Some(new)) = (facing.old, facing.new) else {
            if facing.old.or(facing.new).is_some() {
                (self.visit)(&self.path, facing);
            }
            return;
        };
        match (old.value.kind, new.value.kind) {
            _ if !old.env().work(1) => {}
            (Kind::Map(_), Kind::Map(_)) => self.maps(old, new),
            // A run stands for any number of items, so the positions after it say nothing.
            (Kind::List(a), Kind::List(b)) if a.len() != b.len() && (old.has_run() || new.has_run()) => {
                (self.visit)(&self.path, facing);
            }
            (Kind::List(old_items), Kind::List(new_items)) => self.lists((old, old_items), (new, new_items)),
            _ => (self.visit)(&self.path, facing),
        }
    }

    fn maps(&mut self, old: Case<'a>, new: Case<'a>) {
        if old.fields().map(|(name, _)| name).eq(new.fields().map(|(name, _)| name)) {
            for ((name, before), (_, after)) in old.fields().zip(new.fields()) {
                self.at(PathStep::Key(name), Some(before), Some(after), old.when);
            }
            return;
        }
        let mut left: BTreeMap<_, _> = old.fields().collect();
        for (name, after) in new.fields() {
            self.at(PathStep::Key(name), left.remove(name), Some(after), old.when);
        }
        left.into_iter().for_each(|(name, before)| self.at(PathStep::Key(name), Some(before), None, old.when));
    }

    /// Equal items at the end face each other, so that an insertion is one difference.
    fn lists(&mut self, (old, old_items): (Case<'a>, &'a [Value<'a>]), (new, new_items): (Case<'a>, &'a [Value<'a>])) {
        let is_fixed = |item: &Value<'a>| item.absence(old.env()).is_never() && !matches!(item.kind, Kind::Run(_));
        let are_fixed = old_items.iter().chain(new_items).all(is_fixed);
        let may_shift = !are_fixed || old_items.len() != new_items.len();
        let is_kept = |a: &Value<'a>, b: &Value<'a>| {
            let is_written_alike = a.call.is_some() && a.node.has_same_content(b.node);
            is_written_alike && a.absence(old.env()) == b.absence(old.env()) || a.has_same_outline(b)
        };
        let from_the_end = old_items.iter().rev().zip(new_items.iter().rev());
        let kept = from_the_end.take_while(|(a, b)| may_shift && is_kept(a, b)).count();
        let (old_front, old_back) = old_items.split_at(old_items.len() - kept);
        let (new_front, new_back) = new_items.split_at(new_items.len() - kept);
        if are_fixed {
            for index in 0..old_front.len().max(new_front.len()) {
                let (before, after) = (old_front.get(index), new_front.get(index));
                self.at(
                    PathStep::Index(index),
                    before.map(|it| old.inner(it)),
                    after.map(|it| new.inner(it)),
                    old.when,
                );
            }
        } else {
            self.optional_items((old, old_front), (new, new_front));
        }
        for (index, (before, after)) in (new_front.len()..).zip(old_back.iter().zip(new_back)) {
            self.at(PathStep::Index(index), Some(old.inner(before)), Some(new.inner(after)), old.when);
        }
    }

    /// An item that is `AWS::NoValue` drops out, so which items face each other depends on the inputs.
    fn optional_items(
        &mut self,
        (old, old_items): (Case<'a>, &'a [Value<'a>]),
        (new, new_items): (Case<'a>, &'a [Value<'a>]),
    ) {
        let (env, never) = (old.env(), old.env().never());
        // For each pair of positions, the inputs under which the lists are compared from there on.
        let mut pending = BTreeMap::from([((0, 0), old.when)]);
        while let Some(((at_old, at_new), when)) = pending.pop_first().filter(|_| env.work(1)) {
            if pending.len() > MAX_ALIGNMENTS {
                let when = pending.into_values().fold(when, |any, when| any | when);
                let [old, new] = [old, new].map(|list| Some(Case { when, ..list }));
                return (self.visit)(&self.path, Facing { old, new, when });
            }
            let (old_item, new_item) = (old_items.get(at_old), new_items.get(at_new));
            let [old_absent, new_absent] = [old_item, new_item].map(|it| it.map_or(never, |it| it.absence(env)));
            let mut advance = |positions, when: Predicate<'a>| {
                if when.is_possible() {
                    *pending.entry(positions).or_insert(never) |= when;
                }
            };
            advance((at_old + 1, at_new + 1), when & old_absent & new_absent);
            advance((at_old + 1, at_new), when & old_absent & !new_absent);
            advance((at_old, at_new + 1), when & !old_absent & new_absent);
            let facing = when & !old_absent & !new_absent;
            if old_item.or(new_item).is_some() {
                advance((at_old + usize::from(old_item.is_some()), at_new + usize::from(new_item.is_some())), facing);
                let step = PathStep::Index(if new_item.is_some() { at_new } else { at_old });
                self.at(step, old_item.map(|it| old.inner(it)), new_item.map(|it| new.inner(it)), facing);
            }
        }
    }
}
