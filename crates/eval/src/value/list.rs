//! Lists whose length depends on the inputs.

use stackproof_syntax::Node;

use super::{Kind, Operation, Source, Unknown, Value};
use crate::predicate::{Facet, InputId};
use crate::{Environment, Predicate};

/// Positions in a parameter's members that predicates keep track of.
const MAX_TRACKED_INDEX: usize = 256;

/// Items of one sort, however many: a list parameter, a split, a list attribute.
#[derive(Clone, Copy)]
pub struct Run<'a> {
    /// What any one of them is like.
    pub item: Value<'a>,
    /// How many there are at least.
    pub min: usize,
    /// The parameter whose members they are. Its length is then a variable.
    pub(crate) input: Option<InputId>,
}

impl<'a> Run<'a> {
    pub(crate) fn at(self, env: &Environment<'a>) -> Value<'a> {
        Value::new(Kind::Run(env.alloc(self)), self.item.node)
    }

    /// The list that holds just this run.
    pub(crate) fn list(self, env: &Environment<'a>) -> Value<'a> {
        Value::new(Kind::List(env.slice(&[self.at(env)])), self.item.node)
    }

    pub(crate) fn member(&self, env: &'a Environment<'a>, index: usize) -> Value<'a> {
        let (node, Some(&item)) = (self.item.node, self.item.unknown()) else { return self.item };
        match (self.input, item.source) {
            (Some(input), Source::Parameter(parameter)) => {
                let variable = input.facet(Facet::Member(index as u16));
                match parameter.constraints().allowed {
                    allowed @ [_, ..] if parameter.constraints().is_list && !parameter.is_secret => {
                        Value::one_of(env, variable, allowed, node)
                    }
                    _ => Unknown { variable: Some(variable), ..item }.at(env, node),
                }
            }
            (_, source) => {
                let source = if matches!(source, Source::Zone(_)) { Source::Zone(Some(index)) } else { source };
                Unknown { source, ..item }.derived(env, Operation::Item, self.item, index).at(env, node)
            }
        }
    }
}

/// What stands at one index of a list.
pub(crate) struct Picked<'a> {
    pub arms: Vec<(Predicate<'a>, Value<'a>)>,
    /// The inputs under which the list ends before the index.
    pub short: Predicate<'a>,
    /// The inputs under which we cannot tell whether it does.
    pub unsure: Predicate<'a>,
}

/// Finds the item at `index`, counting as CloudFormation does: after `AWS::NoValue` items are removed.
pub(crate) fn pick<'a>(env: &'a Environment<'a>, items: &[Value<'a>], index: usize, node: Node<'a>) -> Picked<'a> {
    let mut picked = Picked { arms: Vec::new(), short: env.never(), unsure: env.never() };
    // For each number of items that may have come so far, the inputs under which exactly that many have.
    let mut counts = vec![(0, env.always())];
    for (position, item) in items.iter().enumerate() {
        let mut next: Vec<(usize, Predicate)> = Vec::with_capacity(counts.len() + 1);
        let mut reach = |count, when: Predicate<'a>| match next.iter_mut().rev().find(|(other, _)| *other == count) {
            Some((_, known)) => *known |= when,
            None => next.extend(when.is_possible().then_some((count, when))),
        };
        for &(count, when) in &counts {
            let wanted = index - count;
            match item.kind {
                Kind::Run(run @ &Run { input: Some(input), .. }) if wanted < MAX_TRACKED_INDEX => {
                    let mut longer = when;
                    for length in (1..=wanted).rev() {
                        reach(count + length, when & env.length_is(input, length));
                        longer &= !env.length_is(input, length);
                    }
                    picked.arms.push((longer, run.member(env, wanted)));
                }
                Kind::Run(run) => {
                    let is_inside = wanted < run.min || position + 1 == items.len();
                    let value = if is_inside { run.member(env, wanted) } else { Value::anything(env, node) };
                    picked.arms.push((when, value));
                    picked.unsure |= when.only_if(wanted >= run.min);
                }
                _ => {
                    let absent = item.absence(env);
                    reach(count, when & absent);
                    if wanted == 0 {
                        picked.arms.push((when & !absent, *item));
                    } else {
                        reach(count + 1, when & !absent);
                    }
                }
            }
        }
        counts = next;
        if counts.is_empty() || !env.work(counts.len()) {
            return picked;
        }
    }
    picked.short = counts.into_iter().fold(env.never(), |all, (_, when)| all | when);
    picked
}
