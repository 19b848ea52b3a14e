//! What a template means: the one place that knows the intrinsic functions.
//!
//! A [`Stack`] is a template with a value for each parameter. Values that the deployer has yet to choose are
//! variables, so one evaluation covers every input: a [`Value`] may be a choice between values under [`Predicate`]s, and
//! a [`Case`] is one of those alternatives. Entries are evaluated on first use. Whatever cannot be evaluated is
//! recorded as an [`EvalIssue`] and becomes an unknown value, so that it sets off nothing more.

mod arena;
mod difference;
mod env;
mod exporters;
mod functions;
mod issue;
mod links;
mod predicate;
mod render;
mod sam;
pub mod secrets;
mod stack;
mod text;
mod value;
pub mod vocabulary;

pub use arena::{Arena, with_arena};
pub use difference::{Difference, Facing, Subject, align, differences, may_differ};
pub use env::{Deployment, Environment, Limit};
pub use functions::{Compound, CompoundPart, Function, FunctionContext, Piece, Pseudo, is_directive, sub_pieces};
pub use issue::{Confidence, EvalIssue, EvalIssueKind, Namespace};
pub use links::{Address, Alone, Export, Exports, Host, Import, Link, Match, Nesting, Part, SymbolicText, Wanted};
pub use predicate::{Predicate, Truth, Witness};
pub use render::NESTED_STACKS_KEY;
pub use sam::{Connection, Connector, Dependency, Origin, Profile, Side, is_expanded};
pub use stack::placeholder::is_placeholder;
pub use stack::{
    Assertion, Condition, Constraints, Declaration, ID_TYPES, MAX_SEARCHED_RESOURCES, Mapping, Output, Owner,
    Parameter, Reference, Refusal, Resource, Stack, Target, Transforms,
};
pub use text::{Arn, HOLE, JsonError, JsonText, NAME_HOLE, PartialText, first_step, has_brace, parse_number};
pub use value::{Call, Case, Cases, Entry, Kind, Length, Run, Source, Unknown, Value};
