//! Values: what an expression is, for every input at once.

mod case;
mod compare;
mod expand;
mod identity;
mod json;
mod list;
mod query;
mod unknown;

pub use case::{Case, Cases};
pub(crate) use identity::{Derivation, Operation};
pub use list::Run;
pub(crate) use list::pick;
use rustc_hash::{FxBuildHasher, FxHashSet};
use stackproof_schema::Types;
use stackproof_syntax::{Node, is_same_text};
pub use unknown::{Length, Source, Unknown};

use crate::predicate::Variable;
use crate::{Environment, Function, Parameter, Predicate};

#[derive(Clone, Copy)]
pub struct Value<'a> {
    pub kind: Kind<'a>,
    /// Where it is written.
    pub node: Node<'a>,
    /// The function that gave it; `None` for a literal.
    pub call: Option<&'a Call<'a>>,
}

#[derive(Clone, Copy)]
pub enum Kind<'a> {
    /// `AWS::NoValue`.
    Absent,
    /// Any scalar: CloudFormation treats numbers and booleans as text.
    Text(&'a str),
    /// Parts to be put end to end, not all of them known.
    Holes(&'a [Value<'a>]),
    List(&'a [Value<'a>]),
    /// Inside a list: some number of items.
    Run(&'a Run<'a>),
    Map(&'a [Entry<'a>]),
    /// Alternatives whose predicates exclude each other.
    Choice(&'a [(Predicate<'a>, Value<'a>)]),
    Unknown(&'a Unknown<'a>),
}

#[derive(Clone, Copy)]
pub struct Entry<'a> {
    pub name: &'a str,
    pub value: Value<'a>,
}

pub struct Call<'a> {
    pub function: Function,
    /// The argument, evaluated.
    pub argument: Value<'a>,
    /// The result as it stood before the function passed it on: in a parameter, a mapping or another stack.
    pub result: Value<'a>,
    /// The parameter that a `Ref` names.
    pub parameter: Option<&'a Parameter<'a>>,
}

impl<'a> Value<'a> {
    #[inline]
    pub(crate) fn new(kind: Kind<'a>, node: Node<'a>) -> Self {
        Self { kind, node, call: None }
    }

    /// A value about which nothing is known, so that no rule objects to it.
    pub(crate) fn anything(env: &Environment<'a>, node: Node<'a>) -> Self {
        Unknown::of(Types::ALL, Source::Opaque).at(env, node)
    }

    pub(crate) fn some_text(env: &Environment<'a>, node: Node<'a>) -> Self {
        Unknown::text(Source::Opaque).at(env, node)
    }

    /// Computed text, or unknown text once the budget is spent.
    pub(crate) fn computed(env: &Environment<'a>, text: &str, node: Node<'a>) -> Self {
        env.text(text).map_or_else(|| Self::some_text(env, node), |text| Self::new(Kind::Text(text), node))
    }

    /// The choice between `arms`. Where none applies the evaluation has failed, and the value is unknown.
    pub(crate) fn partial_choice(env: &'a Environment<'a>, arms: Vec<(Predicate<'a>, Self)>, node: Node<'a>) -> Self {
        Self::choice_or(env, arms, Self::anything(env, node))
    }

    /// The choice between `arms`, and `otherwise` where none applies.
    pub(crate) fn choice_or(env: &'a Environment<'a>, mut arms: Vec<(Predicate<'a>, Self)>, otherwise: Self) -> Self {
        let covered = arms.iter().rev().fold(env.never(), |all, (when, _)| all | *when);
        if !covered.is_always() {
            arms.push((!covered, otherwise));
        }
        Self::choice(env, arms, otherwise.node)
    }

    /// The choice between `arms`, one of which always applies.
    pub(crate) fn choice(env: &Environment<'a>, mut arms: Vec<(Predicate<'a>, Self)>, node: Node<'a>) -> Self {
        arms.retain(|(when, _)| when.is_possible());
        match arms[..] {
            [] => Self::anything(env, node),
            [(when, only)] if when.is_always() => only,
            _ => Self::new(Kind::Choice(env.slice(&arms)), node),
        }
    }

    /// The choice between the scalars `allowed`, by the value of `variable`.
    pub(crate) fn one_of(env: &'a Environment<'a>, variable: Variable, allowed: &[Node<'a>], node: Node<'a>) -> Self {
        let arm =
            |&node: &Node<'a>| node.text().map(|text| (env.text_is(variable, text), Self::new(Kind::Text(text), node)));
        let mut seen = FxHashSet::with_capacity_and_hasher(allowed.len(), FxBuildHasher);
        let mut arms = Vec::with_capacity(allowed.len());
        arms.extend(allowed.iter().filter(|node| seen.insert(node.text())).filter_map(arm));
        Self::choice(env, arms, node)
    }

    #[inline]
    pub fn text(&self) -> Option<&'a str> {
        match self.kind {
            Kind::Text(text) => Some(text),
            _ => None,
        }
    }

    pub fn function(&self) -> Option<Function> {
        self.call.map(|call| call.function)
    }

    pub fn unknown(&self) -> Option<&'a Unknown<'a>> {
        match self.kind {
            Kind::Unknown(unknown) => Some(unknown),
            _ => None,
        }
    }

    #[inline]
    pub fn entries(&self) -> &'a [Entry<'a>] {
        match self.kind {
            Kind::Map(entries) => entries,
            _ => &[],
        }
    }

    #[inline]
    pub fn get(&self, name: &str) -> Option<&'a Self> {
        self.entries().iter().find(|entry| is_same_text(entry.name, name)).map(|entry| &entry.value)
    }

    /// The JSON types that it may have. Text counts as a string, whatever it spells.
    #[inline]
    pub fn types(&self) -> Types {
        match self.kind {
            Kind::Absent => Types::empty(),
            Kind::Text(_) | Kind::Holes(_) => Types::STRING,
            Kind::List(_) => Types::ARRAY,
            Kind::Run(run) => Self::types_of([&run.item]),
            Kind::Map(_) => Types::OBJECT,
            Kind::Choice(arms) => Self::types_of(arms.iter().map(|(_, arm)| arm)),
            Kind::Unknown(unknown) => unknown.types,
        }
    }

    #[inline(never)]
    fn types_of<'v>(values: impl IntoIterator<Item = &'v Self>) -> Types
    where
        'a: 'v,
    {
        values.into_iter().fold(Types::empty(), |types, value| types | value.types())
    }

    /// Whether, in a list or a map, it is exactly one member for all inputs. A choice never counts as one.
    pub fn is_one_member(&self) -> bool {
        !matches!(self.kind, Kind::Absent | Kind::Choice(_) | Kind::Run(_))
    }

    /// The inputs under which it is `AWS::NoValue`.
    pub fn absence(&self, env: &'a Environment<'a>) -> Predicate<'a> {
        match self.kind {
            Kind::Absent => env.always(),
            Kind::Choice(arms) => arms.iter().fold(env.never(), |all, (when, arm)| all | *when & arm.absence(env)),
            _ => env.never(),
        }
    }

    /// This value, then each place that it was passed on from.
    pub fn trail(&'a self) -> impl Iterator<Item = &'a Self> {
        std::iter::successors(Some(self), |value| value.call.map(|call| &call.result))
    }
}
