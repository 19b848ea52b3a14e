//! `Fn::ForEach` and macros: maps whose entries are not the ones that are written.

use rustc_hash::FxHashMap;
use stackproof_schema::Types;
use stackproof_syntax::{Node, NodeKind};

use super::{Function, FunctionContext, Scope};
use crate::env::STEPS_PER_ITEM;
use crate::vocabulary::is_include_for_build;
use crate::{Entry, EvalIssueKind, Kind, Predicate, Value};

const LOOP_PREFIX: &str = "Fn::ForEach";

pub(crate) struct Binding<'a> {
    name: &'a str,
    value: Value<'a>,
    collection: Node<'a>,
    outer: Bindings<'a>,
}

/// The variables of the enclosing loops, innermost first.
pub(crate) type Bindings<'a> = Option<&'a Binding<'a>>;

/// One entry of a map, after expansion.
#[derive(Clone, Copy)]
pub(crate) struct Member<'a> {
    pub name: &'a str,
    pub key: Node<'a>,
    pub node: Node<'a>,
    pub bindings: Bindings<'a>,
    /// The inputs under which a loop makes it.
    pub made: Predicate<'a>,
    /// Whether it stands for the entries of a loop whose collection is unknown.
    pub is_pattern: bool,
}

#[derive(Default)]
pub(crate) struct Members<'a> {
    pub all: Vec<Member<'a>>,
    /// Whether there may be more: from a macro, or a loop over an unknown collection.
    pub is_open: bool,
}

/// Whether a key is replaced by a macro, a loop or a preprocessor.
pub fn is_directive(name: &str) -> bool {
    name.starts_with(LOOP_PREFIX) || is_macro(name)
}

fn is_macro(name: &str) -> bool {
    name == "Fn::Transform"
        || name.strip_prefix("Fn::").unwrap_or(name).starts_with("Rain::")
        || is_include_for_build(name)
}

/// The steps that a loop pays for each copy of `fragment`, which the rules read as if it were written out.
fn cost_of_round(fragment: Node) -> usize {
    fragment.descendants().map(|node| STEPS_PER_ITEM + node.text().map_or(0, str::len) / 16).sum()
}

/// Whether a macro or a preprocessor replaces `node`.
pub(crate) fn is_rewritten(node: Node) -> bool {
    node.entries().any(|(key, _)| key.text().is_some_and(is_macro))
}

impl<'a> Scope<'a> {
    fn loop_variables(&self) -> impl Iterator<Item = &'a Binding<'a>> + use<'a> {
        std::iter::successors(self.bindings, |binding| binding.outer)
    }

    /// What tells this round of the enclosing loops from the others.
    pub(super) fn loop_values(&self) -> Vec<String> {
        // An unknown item goes by its collection, which another version of the template writes alike.
        let name =
            |it: &Binding| it.value.text().map_or_else(|| format!("\0{}", it.collection.source()), str::to_owned);
        self.loop_variables().map(name).collect()
    }

    pub(super) fn binding(&self, name: &str) -> Option<Value<'a>> {
        self.loop_variables().find(|binding| binding.name == name).map(|binding| binding.value)
    }

    /// `text` with `${Variable}` and `&{Variable}` replaced; `None` if it uses a variable that is unknown.
    pub(super) fn with_loop_variables(&self, text: &'a str) -> Option<&'a str> {
        if self.bindings.is_none() {
            return Some(text);
        }
        let (mut result, mut rest) = (String::with_capacity(text.len()), text);
        while let Some(open) = rest.find('{') {
            let (before, after) = (&rest[..open], &rest[open + 1..]);
            let variable = self
                .loop_variables()
                .find_map(|binding| Some((binding, after.strip_prefix(binding.name)?.strip_prefix('}')?)));
            match (before.strip_suffix(['$', '&']), variable) {
                (Some(plain), Some((binding, after))) => {
                    result.push_str(plain);
                    result.extend(
                        binding.value.text()?.chars().filter(|c| before.ends_with('$') || c.is_ascii_alphanumeric()),
                    );
                    rest = after;
                }
                _ => {
                    result.push_str(&rest[..=open]);
                    rest = after;
                }
            }
        }
        self.env().text(&(result + rest))
    }

    pub(crate) fn members_of(&self, map: Node<'a>) -> Members<'a> {
        let mut members = Members { all: Vec::with_capacity(map.len()), is_open: map.is_damaged() };
        self.gather(map, self.env().always(), false, &mut members);
        if members.all.iter().any(|member| member.bindings.is_some()) {
            self.merge_repeats(&mut members.all);
        }
        members
    }

    fn gather(&self, map: Node<'a>, made: Predicate<'a>, in_loop: bool, members: &mut Members<'a>) {
        for (key, node) in map.entries() {
            let written = key.text().unwrap_or_default();
            if written.starts_with(LOOP_PREFIX) {
                let unrolled = self.within(Function::ForEach).unroll(key, node, made, members);
                members.is_open |= unrolled.is_none();
            } else if let Some(included) = self.included(written, node).filter(|root| root.kind() == NodeKind::Map) {
                members.is_open |= self.env().deeper(|| self.gather(included, made, in_loop, members)).is_none();
            } else if is_macro(written) {
                self.quietly().eval(node);
                self.stack.note_unchecked(key);
                if is_include_for_build(written) {
                    self.record(self.issue(key, EvalIssueKind::UnknownFunction { name: written }).always());
                }
                members.is_open = true;
            } else {
                let name = if in_loop { self.with_loop_variables(written) } else { Some(written) };
                let (bindings, is_pattern) = (self.bindings, name.is_none());
                members.all.push(Member { name: name.unwrap_or(written), key, node, bindings, made, is_pattern });
            }
        }
    }

    /// Gives `None` unless every entry that the loop makes is known.
    fn unroll(&self, key: Node<'a>, argument: Node<'a>, made: Predicate<'a>, members: &mut Members<'a>) -> Option<()> {
        const EXPECTED: &str = "a variable's name, a collection and a map of what to repeat";
        self.needs_extensions(key);
        let [variable, collection, fragment] = self.arguments(argument, EXPECTED)?;
        let Some(name) = variable.text().filter(|_| fragment.kind() == NodeKind::Map) else {
            return self.malformed(argument, EXPECTED);
        };
        let lists = self.require(self.at(FunctionContext::Transform).eval(collection), Types::ARRAY, "the collection");
        let cost = cost_of_round(fragment);
        let mut repeat = |value, made| {
            let binding = self.env().alloc(Binding { name, value, collection, outer: self.bindings });
            let is_within_limits = self.env().loop_entry() && self.env().work(cost);
            is_within_limits.then(|| self.bound(Some(binding)).gather(fragment, made, true, members))
        };
        let mut unknown = self.env().never();
        for list in self.case(lists).and(made).arms() {
            unknown |= list.when.only_if(list.has_run() || !matches!(list.value.kind, Kind::List(_)));
            for item in list.items().filter(|_| !list.has_run()).flat_map(|item| item.cases()) {
                match item.text() {
                    Some(_) => repeat(*item.value, item.when)?,
                    None => unknown |= item.when,
                }
            }
        }
        if unknown.is_never() {
            return Some(());
        }
        repeat(Value::some_text(self.env(), variable), unknown);
        None
    }

    /// The alternatives of a collection may each make the same key; one collection may not make it twice.
    fn merge_repeats(&self, members: &mut Vec<Member<'a>>) {
        let (mut kept, mut index_of) = (Vec::<Member>::with_capacity(members.len()), FxHashMap::default());
        for member in members.drain(..) {
            let index = if member.is_pattern { kept.len() } else { *index_of.entry(member.name).or_insert(kept.len()) };
            match kept.get_mut(index) {
                None => kept.push(member),
                Some(first) => {
                    let kind = EvalIssueKind::RepeatedKey { name: member.name };
                    self.record(self.within(Function::ForEach).issue_when(first.made & member.made, member.key, kind));
                    first.made |= member.made;
                }
            }
        }
        *members = kept;
    }

    /// A map with loops, macros, or function keys that are not alone.
    pub(super) fn expanded_map(&self, node: Node<'a>) -> Value<'a> {
        if let Some(included) =
            node.entries().find_map(|(key, call)| self.included(key.text()?, call)).filter(|_| node.len() == 1)
        {
            return self.eval(included);
        }
        let (env, members) = (self.env(), self.members_of(node));
        let entry = |member: &Member<'a>| {
            let mut scope = if members.is_open { self.quietly() } else { *self }.bound(member.bindings);
            scope.branches &= member.made;
            let value = match Function::named(member.name).filter(|_| member.name.starts_with("Fn::")) {
                Some(function) => scope.quietly().within(function).call(function, member.node, member.node),
                None => scope.eval(member.node),
            };
            let arms = vec![(member.made, value), (!member.made, Value::new(Kind::Absent, member.node))];
            Entry { name: member.name, value: Value::choice(env, arms, member.node) }
        };
        let entries = env.arena.alloc_slice_fill_iter(members.all.iter().map(entry));
        if members.is_open { self.anything(node) } else { Value::new(Kind::Map(entries), node) }
    }
}
