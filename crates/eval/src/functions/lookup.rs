//! `Fn::FindInMap`.

use rustc_hash::FxHashMap;
use stackproof_syntax::{Node, NodeKind};

use super::{Function, FunctionContext, Outcome, Scope};
use crate::{Case, Confidence, Entry, EvalIssueKind, Kind, Namespace, Predicate, Source, Target, Value};

/// The parts of a mapping that the keys so far lead to.
type Rows<'a> = Vec<(Predicate<'a>, Node<'a>)>;

impl<'a> Scope<'a> {
    pub(super) fn find_in_map(&self, node: Node<'a>, argument: Node<'a>) -> Option<Outcome<'a>> {
        let env = self.env();
        let fallback = argument.item(3).and_then(|option| option.get("DefaultValue").filter(|_| option.len() == 1));
        if argument.items().len() != 3 + usize::from(fallback.is_some()) {
            return self.malformed(argument, "a mapping's name, two keys, and at most a `DefaultValue`");
        }
        let mut parts: Vec<_> = argument.items().take(3).map(|part| self.mapping_key(part)).collect();
        let fallback = fallback.map(|value| self.eval(value));

        let (mut rows, mut missed) = (self.mappings_named(parts[0]), env.never());
        for key in [parts[1], parts[2]] {
            let (keys, mut next) = (self.case(key).cases(), Rows::new());
            for (when, among) in rows {
                for key in keys.iter().map(|key| key.and(when)).filter(|key| key.when.is_possible()) {
                    let miss = key.and(self.look_up(key, among, &mut next));
                    missed |= miss.when;
                    if fallback.is_none() && miss.when.is_possible() {
                        self.record_miss(miss, among);
                    }
                }
            }
            rows = next;
        }

        let mut arms = merge_equal(rows.into_iter().map(|(when, leaf)| (when, self.mapping_value(leaf))).collect());
        if let Some(value) = fallback {
            arms.push((missed, value));
            parts.push(Value::new(Kind::Map(env.slice(&[Entry { name: "DefaultValue", value }])), value.node));
        }
        Outcome::new(self.list(argument, parts.into_iter()), Value::partial_choice(env, arms, node))
    }

    /// A lookup inside a mapping is an error of its own. It is not followed, since it may lead back to itself.
    fn mapping_value(&self, leaf: Node<'a>) -> Value<'a> {
        let mut scope = self.quietly();
        scope.in_mapping = true;
        if self.in_mapping { self.anything(leaf) } else { scope.eval(leaf) }
    }

    fn mapping_key(&self, node: Node<'a>) -> Value<'a> {
        if let Some((inner @ (Function::If | Function::Sub), _)) = Function::called_by(node)
            && !self.stack.transforms.language_extensions
        {
            self.record(self.issue(node, EvalIssueKind::Nested { inner }).always());
        }
        self.at(FunctionContext::MappingKey).text(node, "a key")
    }

    fn mappings_named(&self, name: Value<'a>) -> Rows<'a> {
        let mut rows = Rows::new();
        if name.text().is_none() || name.call.is_some() {
            self.refer(Target::AnyMapping, name.node, "");
        }
        for case in self.case(name).cases() {
            let Some(text) = case.text() else { continue };
            match self.stack.mapping(text) {
                Some(mapping) => {
                    self.refer(Target::Mapping(mapping), name.node, text);
                    rows.push((case.when, mapping.node));
                }
                None => {
                    let mut scope = *self;
                    scope.branches &= case.when;
                    scope.undefined(Namespace::Mappings, text, name.node);
                }
            }
        }
        rows
    }

    /// Adds what `key` finds in `among` to `found`, and gives the inputs under which it surely finds nothing.
    fn look_up(&self, key: Case<'a>, among: Node<'a>, found: &mut Rows<'a>) -> Predicate<'a> {
        let is_opaque = |key: Node| key.text().is_some_and(|name| name.starts_with("Fn::"));
        let is_complete =
            || among.kind() == NodeKind::Map && !among.is_damaged() && !among.entries().any(|(key, _)| is_opaque(key));
        if let Some(text) = key.text() {
            found.extend(among.get(text).map(|row| (key.when, row)));
            return key.when.only_if(among.get(text).is_none() && is_complete());
        }
        let row = |(name, row): (Node<'a>, Node<'a>)| Some((key.equals(name.text()?)?, row));
        let Some(rows) = among.entries().map(row).collect::<Option<Rows>>().filter(|_| self.env().work(among.len()))
        else {
            return self.env().never();
        };
        let hit = rows.iter().rev().fold(self.env().never(), |any, (when, _)| any | *when);
        found.extend(rows.into_iter().filter(|(when, _)| when.is_possible()));
        (!hit).only_if(is_complete())
    }

    fn record_miss(&self, key: Case<'a>, among: Node<'a>) {
        if !self.is_quiet() {
            self.stack.missed_lookups.borrow_mut().push([self.live(), key.when]);
        }
        let confidence = match key.value.unknown() {
            _ if key.text().is_some() => Confidence::Certain,
            Some(unknown) if unknown.secret.is_some() => Confidence::Certain,
            Some(unknown) if matches!(unknown.source, Source::Parameter(_)) => Confidence::FreeForm,
            // A region that nobody named is no finding.
            _ => return,
        };
        let issue =
            |in_untaken_branch| self.issue(key.node(), EvalIssueKind::MissingKey { key, among, in_untaken_branch });
        self.record(issue(false).when(self.live() & key.when).confidence(confidence));
        if confidence == Confidence::Certain && self.in_branch {
            let untaken = self.entry & !self.branches;
            self.record(
                crate::EvalIssue { reach: untaken, ..issue(true) }
                    .when(untaken & key.when)
                    .confidence(Confidence::Doubtful),
            );
        }
    }
}

/// Joins the arms that give the same text, so that a table of 300 rows and two values makes two cases.
pub(super) fn merge_equal<'a>(arms: Vec<(Predicate<'a>, Value<'a>)>) -> Vec<(Predicate<'a>, Value<'a>)> {
    if arms.len() < 2 {
        return arms;
    }
    let (mut merged, mut index_of) = (Vec::<(Predicate, Value)>::new(), FxHashMap::default());
    // Later values are lower in the diagram, so going backwards adds one node for each.
    for (when, value) in arms.into_iter().rev() {
        match value.text().map_or(merged.len(), |text| *index_of.entry(text).or_insert(merged.len())) {
            index if index == merged.len() => merged.push((when, value)),
            index => merged[index] = (merged[index].0 | when, value),
        }
    }
    merged.reverse();
    merged
}
