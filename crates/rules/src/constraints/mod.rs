//! Runs the constraints of `constraints/*.yaml`, which say what AWS's services refuse.
//!
//! `run` has them evaluated, and `report` makes a finding of one that fails. `update` runs those on updates. `verify`
//! holds each to its examples.

pub mod pages;
mod report;
mod run;
mod service_constraint;
mod update;
mod verify;

use std::sync::{LazyLock, OnceLock};

pub(crate) use report::describe_coded;
pub(crate) use run::{check_hardening, check_resource, check_stack};
use rustc_hash::FxHashMap;
pub(crate) use service_constraint::LINT;
pub use stackproof_constraint_eval::Deployed;
pub use stackproof_constraints::{Catalog, Evidence, Record, Severity, property_count};
use stackproof_diagnostics::Rule;
pub use update::{Refusal, refusals};
pub use verify::{Verdict, checkers, verify};

static CATALOG: OnceLock<Catalog> = OnceLock::new();

pub fn catalog() -> &'static Catalog {
    CATALOG.get_or_init(|| Catalog::new(include_bytes!(concat!(env!("OUT_DIR"), "/constraints.bin"))))
}

/// Puts `catalog` in the place of the built-in one, to try records without a build. It must come before any check.
pub fn install(catalog: Catalog) {
    assert!(CATALOG.set(catalog).is_ok(), "the built-in constraints are in use already");
}

/// The constraint called `name`.
pub fn find(name: &str) -> Option<Record> {
    catalog().record(name).filter(|record| !record.is_example_only)
}

/// Every record, in order of name. A check does not need them.
pub fn records() -> &'static [Record] {
    static RECORDS: LazyLock<Vec<Record>> = LazyLock::new(|| catalog().records().collect());
    &RECORDS
}

/// The records that findings are named after.
pub fn all() -> impl Iterator<Item = &'static Record> {
    records().iter().filter(|record| !record.is_example_only)
}

/// The constraints of a resource type.
pub fn of_type(type_name: &str) -> impl Iterator<Item = &'static Record> {
    all().filter(move |record| record.types.iter().any(|name| name == type_name))
}

/// The rule that `record` belongs to, and the id of its findings.
pub fn rule_of(record: &Record) -> (&'static Rule, &'static str) {
    static BY_NAME: LazyLock<FxHashMap<&str, &Rule>> =
        LazyLock::new(|| crate::rules().map(|rule| (rule.name, rule)).collect());
    let named = record.rule.as_deref().and_then(|name| BY_NAME.get(name).copied());
    let Some(rule) = named else { return (LINT.rule, LINT.rule.ids[record.severity() as usize]) };
    (rule, rule.ids.iter().find(|id| Some(**id) == record.id.as_deref()).unwrap_or(&rule.ids[0]))
}
