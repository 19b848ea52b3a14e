//! `Fn::Select`, and `Fn::GetAZs`, whose length only the region knows.

use rustc_hash::FxHashMap;
use stackproof_schema::Types;
use stackproof_syntax::{Node, NodeKind};

use super::{Function, Outcome, Pseudo, Scope};
use crate::value::{Operation, pick};
use crate::{Case, Confidence, EvalIssueKind, Kind, Predicate, Run, Source, Unknown, Value};

/// Regions that list more zones than most accounts can use.
const FEWER_USABLE_ZONES: &[(&str, usize)] = &[("us-west-1", 2)];
/// How many zones a template may count on when it names no region.
const USUAL_ZONES: usize = 3;

impl<'a> Scope<'a> {
    pub(super) fn select(&self, node: Node<'a>, argument: Node<'a>) -> Option<Outcome<'a>> {
        let [index, list] = self.arguments(argument, "an index and a list")?;
        let index = self.require(self.eval(index), Types::STRING | Types::INTEGER | Types::NUMBER, "the index");
        let list = self.require(self.eval(list), Types::ARRAY, "the second argument");

        let (mut arms, mut kept) = (Vec::<(Predicate, Value)>::new(), FxHashMap::default());
        for list in self.case(list).arms() {
            let Kind::List(items) = list.value.kind else { continue };
            for index in self.case(index).and(list.when).cases() {
                let Some(text) = index.text() else {
                    self.check_free_index(index, list, items.len());
                    continue;
                };
                let Ok(number) = text.trim().parse::<i64>() else {
                    self.malformed_value(index, "a whole number as its index");
                    continue;
                };
                let out_of_range =
                    |when, confidence| self.out_of_range(index.and(when), Some(number), list, confidence);
                let Ok(position) = usize::try_from(number) else {
                    out_of_range(index.when, Confidence::Certain);
                    continue;
                };
                let picked = pick(self.env(), items, position, node);
                out_of_range(picked.short, if list.has_run() { Confidence::FreeForm } else { Confidence::Certain });
                if is_zones(items) {
                    self.regions_without_zone(position, out_of_range);
                }
                for (when, item) in picked.arms {
                    // A choice that several indices pick is kept once, or nested selections would double in size.
                    let at = match item.kind {
                        Kind::Choice(choice) => *kept.entry(choice.as_ptr()).or_insert(arms.len()),
                        _ => arms.len(),
                    };
                    match arms.get_mut(at) {
                        Some((earlier, _)) => *earlier |= when & index.when,
                        None => arms.push((when & index.when, item)),
                    }
                }
            }
        }
        Outcome::new(self.list(argument, [index, list].into_iter()), Value::partial_choice(self.env(), arms, node))
    }

    fn out_of_range(&self, at: Case<'a>, index: Option<i64>, list: Case<'a>, confidence: Confidence) {
        if at.when.is_never() {
            return;
        }
        let mut scope = *self;
        // The transform settles what parameters decide before it looks at any entry's condition.
        if self.stack.transforms.language_extensions && !matches!(list.value.kind, Kind::List(items) if is_zones(items))
        {
            scope.entry = self.stack.exists;
        }
        scope.record(
            scope.issue_when(at.when, at.node(), EvalIssueKind::OutOfRange { index, list }).confidence(confidence),
        );
    }

    /// A free-form index fails if its constraints let it reach the length of the list.
    fn check_free_index(&self, index: Case<'a>, list: Case<'a>, length: usize) {
        if let Some(Source::Parameter(parameter)) = index.source().filter(|_| !list.has_run()) {
            let least = parameter.constraints().min_value.map_or(0, |min| min as usize);
            if let Some(when) = index.equals(&length.max(least).to_string()) {
                self.out_of_range(index.and(when), None, list, Confidence::FreeForm);
            }
        }
    }

    fn regions_without_zone(&self, index: usize, report: impl Fn(Predicate<'a>, Confidence)) {
        let env = self.env();
        let is_named = !env.deployment.regions.is_empty();
        if index < if is_named { 2 } else { USUAL_ZONES } {
            return;
        }
        let known = || stackproof_schema::regions().filter(|region| !region.zones().is_empty());
        if known().all(|region| region.zones().len() <= index) {
            return report(env.always(), Confidence::Certain);
        }
        if self.stack.is_in_stack_set() {
            return;
        }
        let (mut lacking, mut doubtful) = (env.never(), env.never());
        for region in known() {
            match FEWER_USABLE_ZONES.iter().find(|(name, _)| *name == region.name()) {
                Some((_, usable)) if index == *usable => doubtful |= env.in_region(region.name()),
                _ if index >= region.zones().len() => lacking |= env.in_region(region.name()),
                _ => {}
            }
        }
        report(lacking, if is_named { Confidence::Certain } else { Confidence::FreeForm });
        report(doubtful, Confidence::Doubtful);
    }

    pub(super) fn zones(&self, node: Node<'a>, argument: Node<'a>) -> Option<Outcome<'a>> {
        // Null has a finding of its own, and can only be meant as empty text.
        let region = if argument.kind() == NodeKind::Null {
            Value::new(Kind::Text(""), argument)
        } else {
            self.text(argument, "the region")
        };
        for case in self.case(region).cases() {
            if case.text().is_some_and(|name| !name.is_empty() && stackproof_schema::region(name).is_none()) {
                self.malformed_value(case, "the name of a region, or empty text");
            }
        }
        // Empty text means the stack's own region.
        let is_own =
            region.text() == Some("") || matches!(self.case(region).source(), Some(Source::Pseudo(Pseudo::Region)));
        let named = if is_own { self.pseudo(Pseudo::Region, node) } else { region };
        let zone = Unknown::token(Source::Zone(None));
        let item = zone.derived(self.env(), Operation::Call(Function::GetAZs), named, 0).at(self.env(), node);
        Outcome::new(region, Run { item, min: 2, input: None }.list(self.env()))
    }
}

fn is_zones(items: &[Value]) -> bool {
    let is_zone = |item: Value| matches!(item.unknown(), Some(Unknown { source: Source::Zone(_), .. }));
    matches!(items, [Value { kind: Kind::Run(run), .. }] if is_zone(run.item))
}
