//! Evaluates expressions. Each family of functions has a file.
//!
//! A value does not depend on the predicate under which it is evaluated; only its issues do. Both branches of `Fn::If`
//! are always evaluated, since CloudFormation checks their form either way.

mod attribute;
mod cidr;
mod compound;
mod extensions;
mod logic;
mod lookup;
mod loops;
mod made;
mod name;
mod probe;
mod pseudo;
mod reference;
mod scope;
mod select;
mod split;
mod text;

pub use compound::{Compound, CompoundPart};
pub use loops::is_directive;
pub(crate) use loops::{Bindings, Member, is_rewritten};
pub use name::Function;
pub use pseudo::Pseudo;
pub use scope::FunctionContext;
pub(crate) use scope::Scope;
use stackproof_syntax::{Node, NodeKind, Style};
pub use text::{Piece, sub_pieces};

use crate::env::STEPS_PER_ITEM;
use crate::{Call, Entry, EvalIssueKind, Kind, Parameter, Value};

/// What a function gives back.
pub(crate) struct Outcome<'a> {
    argument: Value<'a>,
    result: Value<'a>,
    parameter: Option<&'a Parameter<'a>>,
}

impl<'a> Outcome<'a> {
    pub fn new(argument: Value<'a>, result: Value<'a>) -> Option<Self> {
        Some(Self { argument, result, parameter: None })
    }

    fn at(self, scope: Scope<'a>, function: Function, node: Node<'a>) -> Value<'a> {
        let Self { argument, result, parameter } = self;
        Value { kind: result.kind, node, call: Some(scope.env().alloc(Call { function, argument, result, parameter })) }
    }
}

/// A value that is written once may be used any number of times, and the rules read it at each.
fn cost_of_use(value: &Value) -> usize {
    match value.kind {
        Kind::Text(text) => text.len() / 2,
        Kind::List(items) => items.iter().map(|item| STEPS_PER_ITEM + cost_of_use(item)).sum(),
        Kind::Unknown(unknown) => unknown.default.map_or(0, |(_, default)| cost_of_use(default)),
        _ => 0,
    }
}

impl<'a> Scope<'a> {
    #[inline(always)]
    pub(crate) fn eval(&self, node: Node<'a>) -> Value<'a> {
        match node.text() {
            Some(text) => Value::new(Kind::Text(text), node),
            None => self.eval_deeper(node),
        }
    }

    /// Kept out of line, so that a scalar costs no call.
    #[inline(never)]
    fn eval_deeper(&self, node: Node<'a>) -> Value<'a> {
        self.env().deeper(|| self.collection(node)).unwrap_or_else(|| self.anything(node))
    }

    fn collection(&self, node: Node<'a>) -> Value<'a> {
        match node.kind() {
            // A mapping or a nested template may be used many times, and each member takes memory.
            _ if !self.env().work(node.len()) => self.anything(node),
            NodeKind::List => self.list(node, node.items().map(|item| self.eval(item))),
            NodeKind::Map => self.map_or_call(node),
            _ => self.anything(node),
        }
    }

    pub(crate) fn list(&self, node: Node<'a>, items: impl ExactSizeIterator<Item = Value<'a>>) -> Value<'a> {
        Value::new(Kind::List(self.env().arena.alloc_slice_fill_iter(items)), node)
    }

    fn map_or_call(&self, node: Node<'a>) -> Value<'a> {
        let name_of = |key: Node<'a>| key.text().unwrap_or_default();
        let is_special = |name: &str| match name {
            "Ref" => node.len() == 1,
            "Condition" => node.style() == Style::Tagged,
            name => name.starts_with("Fn::") || name.starts_with("Rain::"),
        };
        let special = node.entries().find(|&(key, _)| match key.bytes().unwrap_or_default() {
            [b'C' | b'F' | b'R', ..] => is_special(name_of(key)),
            _ => false,
        });
        match special.map(|(key, argument)| (key, name_of(key), argument)) {
            None => {
                let entries = node.entries().map(|(key, value)| Entry { name: name_of(key), value: self.eval(value) });
                Value::new(Kind::Map(self.env().arena.alloc_slice_fill_iter(entries)), node)
            }
            Some((key, name, argument)) if node.len() == 1 && !is_directive(name) => match Function::named(name) {
                Some(function) => self.within(function).call(function, node, argument),
                None => {
                    self.record(self.issue(key, EvalIssueKind::UnknownFunction { name }).always());
                    self.quietly().eval(argument);
                    self.anything(node)
                }
            },
            Some(_) => self.expanded_map(node),
        }
    }

    fn call(&self, function: Function, node: Node<'a>, argument: Node<'a>) -> Value<'a> {
        let outcome = match function {
            _ if !self.place.admits(function) => {
                self.record(self.issue(node, EvalIssueKind::Misplaced { place: self.place }).always());
                None
            }
            // A macro may put anything in the argument's place.
            _ if argument.kind() == NodeKind::Unknown || is_rewritten(argument) => None,
            Function::If => return self.branch(node, argument),
            Function::Ref => self.reference(node, argument),
            Function::GetAtt => self.get_attribute(node, argument),
            Function::Sub => self.substitute(node, argument),
            Function::Join => self.join(node, argument),
            Function::Base64 => self.base64(node, argument),
            Function::Split => self.split(node, argument),
            Function::Select => self.select(node, argument),
            Function::FindInMap => self.find_in_map(node, argument),
            Function::Cidr => self.cidr(node, argument),
            Function::GetAZs => self.zones(node, argument),
            Function::ImportValue => self.import(node, argument),
            Function::GetStackOutput => self.stack_output(node, argument),
            Function::Length => self.length(node, argument),
            Function::ToJsonString => self.json_string(node, argument),
            // What is left reads the account, or is a test within a test.
            _ => None,
        };
        let is_shared = matches!(function, Function::Ref | Function::FindInMap | Function::GetAtt);
        let outcome = outcome.filter(|outcome| !is_shared || self.env().work(cost_of_use(&outcome.result)));
        let outcome = outcome.unwrap_or_else(|| {
            // Names in a broken call still count as used.
            Outcome { argument: self.quietly().eval(argument), result: self.anything(node), parameter: None }
        });
        outcome.at(*self, function, node)
    }
}
