//! What AWS's services refuse, as data: the language of constraints, its compiler, and the compiled catalog.
//!
//! A constraint is a record in a service's YAML file. [`compile`] checks the records against the schemas and makes one
//! blob of them. A [`Catalog`] reads that in place, and decodes a constraint only when a resource has the properties
//! that it needs. Nothing here evaluates a template. `docs/constraints.md` describes the language.

mod catalog;
mod compile;
mod example;
mod expression;
mod function;
mod record;

pub use catalog::{Catalog, Check, Condition, KeyTree, Repair, Report, Step, Table, Triggered};
pub use compile::{SourceFile, alternatives, compile, property_count};
pub use example::Examples;
pub use expression::{Arithmetic, Comparison, Expression, Pattern, Quantifier, Slot};
pub use function::Function;
pub use record::{Evidence, Record, Severity};
