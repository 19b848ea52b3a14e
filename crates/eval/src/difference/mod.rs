//! Compares two versions of a deployment for every input at once.
//!
//! The versions share an [`Environment`](crate::Environment): see [`Stack::next_version`]. What cannot be shown to be the same counts
//! as different.

mod align;
mod values;

use std::collections::{BTreeMap, BTreeSet};

use stackproof_syntax::Node;

pub use self::align::{Facing, align};
use self::values::Comparison;
use crate::{Case, Output, Predicate, Resource, Stack};

/// Something that deploys differently in the two versions.
#[derive(Clone, Copy)]
pub struct Difference<'a> {
    /// In the old version.
    pub stack: &'a Stack<'a>,
    pub subject: Subject<'a>,
    /// The inputs under which it may differ.
    pub when: Predicate<'a>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Subject<'a> {
    /// Whether it exists, a value of it, or what it waits for.
    Resource(&'a str),
    Output(&'a str),
    /// The parameters that the stack takes, its `Rules`, transforms or hooks.
    Declarations,
    /// What a macro makes, or what lies beyond a budget.
    Unevaluated,
}

/// What differs between two versions of a root, with the stacks that it nests.
pub fn differences<'a>(old: &'a Stack<'a>, new: &'a Stack<'a>) -> Vec<Difference<'a>> {
    let (mut found, mut pairs) = (Vec::new(), vec![(old, new)]);
    while let Some((old, new)) = pairs.pop() {
        old.evaluate();
        new.evaluate();
        let mut versions = Versions::new(old, new, &mut found);
        versions.compare_templates();
        versions.compare_resources(&mut pairs);
        versions.compare_waits();
        versions.compare_outputs();
    }
    if !old.env.spent().is_empty() {
        found.push(Difference { stack: old, subject: Subject::Unevaluated, when: old.env.always() });
    }
    found
}

/// Among the inputs of both cases, those under which their values cannot be shown to be the same.
pub fn may_differ<'a>(old: Case<'a>, new: Case<'a>) -> Predicate<'a> {
    Comparison { env: old.env(), has_same_declarations: false }.differ(old, new)
}

/// Two versions of one stack.
struct Versions<'f, 'a> {
    old: &'a Stack<'a>,
    new: &'a Stack<'a>,
    values: Comparison<'a>,
    found: &'f mut Vec<Difference<'a>>,
}

impl<'f, 'a> Versions<'f, 'a> {
    fn new(old: &'a Stack<'a>, new: &'a Stack<'a>, found: &'f mut Vec<Difference<'a>>) -> Self {
        let has_same_declarations = have_same_sections(old, new, &["Parameters", "Mappings", "Conditions"]);
        Self { old, new, values: Comparison { env: old.env, has_same_declarations }, found }
    }

    fn add(&mut self, subject: Subject<'a>, when: Predicate<'a>) {
        if when.is_possible() {
            self.found.push(Difference { stack: self.old, subject, when });
        }
    }

    fn compare_templates(&mut self) {
        let (old, new) = (self.old, self.new);
        // A macro may read any part of the template, so only an equal template is sure to give an equal result.
        let is_opaque = |stack: &Stack| stack.may_have_other_resources() || stack.may_have_other_outputs();
        if (is_opaque(old) || is_opaque(new)) && !old.document.root().has_same_content(new.document.root()) {
            self.add(Subject::Unevaluated, old.exists & new.exists);
        }
        if !have_same_sections(old, new, &["Parameters", "Transform", "Hooks"]) {
            self.add(Subject::Declarations, old.exists & new.exists);
        }
        if !(self.values.has_same_declarations && have_same_sections(old, new, &["Rules"])) {
            let refused = |stack: &'a Stack<'a>| {
                stack.assertions().iter().fold(stack.env.never(), |any, assertion| any | assertion.broken)
            };
            self.add(Subject::Declarations, refused(old) ^ refused(new));
        }
    }

    /// Also adds the versions of each nested stack to `pairs`.
    fn compare_resources(&mut self, pairs: &mut Vec<(&'a Stack<'a>, &'a Stack<'a>)>) {
        let all = |stack: &'a Stack<'a>| stack.written_and_generated().map(|it| (it.name, it));
        for (name, versions) in by_name(all(self.old), all(self.new)) {
            let [exists_old, exists_new] = versions.map(|it| it.map_or(self.old.env.never(), Resource::exists));
            let mut when = exists_old ^ exists_new;
            if let [Some(old), Some(new)] = versions {
                when |= self.resource(old, new, exists_old & exists_new);
                for old_child in old.children() {
                    let is_same_file = |child: &&Stack| child.document.name() == old_child.document.name();
                    match new.children().find(is_same_file) {
                        Some(new_child) => pairs.push((old_child, new_child)),
                        None => when |= old_child.exists,
                    }
                }
            }
            self.add(Subject::Resource(name), when);
        }
    }

    fn resource(&self, old: &'a Resource<'a>, new: &'a Resource<'a>, both_exist: Predicate<'a>) -> Predicate<'a> {
        if old.type_name != new.type_name {
            return both_exist;
        }
        // A module may do anything with what is written in it.
        if old.is_module() && !old.node.has_same_content(new.node) {
            return both_exist;
        }
        if old.origin.is_some() && !old.is_serverless() {
            // It follows from the resources that are written.
            return old.stack.env.never();
        }
        let properties = self.values.differ(old.properties().and(both_exist), new.properties());
        if old.origin.is_some() {
            return properties;
        }
        // SAM copies `DependsOn` to what it generates, so there it counts as it is written.
        let compared_apart: &[_] =
            if old.is_serverless() { &["Properties", "Condition"] } else { &["Properties", "Condition", "DependsOn"] };
        properties | self.values.differ_except(old.body().and(both_exist), new.body(), compared_apart)
    }

    /// It does not matter whether `DependsOn` or a reference makes a resource wait.
    fn compare_waits(&mut self) {
        let waits = |stack: &'a Stack<'a>| {
            let mut waits = BTreeMap::new();
            for wait in stack.dependencies() {
                *waits.entry((wait.from.name, wait.to.name)).or_insert(stack.env.never()) |=
                    wait.reference.when & wait.to.exists();
            }
            waits
        };
        let (old, new, never) = (waits(self.old), waits(self.new), self.old.env.never());
        for pair in old.keys().chain(new.keys()).collect::<BTreeSet<_>>() {
            let [before, after] = [&old, &new].map(|waits| waits.get(pair).copied().unwrap_or(never));
            self.add(Subject::Resource(pair.0), before ^ after);
        }
    }

    fn compare_outputs(&mut self) {
        let all = |stack: &'a Stack<'a>| stack.outputs().iter().map(|output| (output.name, output));
        for (name, versions) in by_name(all(self.old), all(self.new)) {
            let [exists_old, exists_new] = versions.map(|it| it.map_or(self.old.env.never(), Output::exists));
            let mut when = exists_old ^ exists_new;
            if let [Some(old), Some(new)] = versions {
                let old_body: Case = old.body().and(exists_new);
                when |= self.values.differ_except(old_body, new.body(), &["Condition"]);
            }
            self.add(Subject::Output(name), when);
        }
    }
}

/// The old and the new entry of each name.
fn by_name<'a, T>(
    old: impl Iterator<Item = (&'a str, &'a T)>,
    new: impl Iterator<Item = (&'a str, &'a T)>,
) -> BTreeMap<&'a str, [Option<&'a T>; 2]> {
    let mut paired = BTreeMap::<_, [_; 2]>::new();
    old.for_each(|(name, entry)| paired.entry(name).or_default()[0] = Some(entry));
    new.for_each(|(name, entry)| paired.entry(name).or_default()[1] = Some(entry));
    paired
}

fn have_same_sections(old: &Stack, new: &Stack, names: &[&str]) -> bool {
    names.iter().all(|name| match (old.section(name), new.section(name)) {
        (Some(old), Some(new)) => Node::has_same_content(old, new),
        (old, new) => old.is_none() && new.is_none(),
    })
}
