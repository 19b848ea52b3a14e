//! How a rule is bound to the parts of a template that it checks.

use std::sync::Arc;

use stackproof_diagnostics::{Finding, Rule};
use stackproof_eval::{Case, EvalIssue, Host, Output, Parameter, Reference, Resource};
use stackproof_syntax::{Document, SyntaxDiagnostic};
use stackproof_validate::Violation;

use crate::{Context, LinkSummary};

/// A rule with the code that checks it.
pub struct Lint {
    pub rule: &'static Rule,
    pub hooks: &'static [Hook],
}

/// The built-in rules, as the engine needs them.
pub struct Lints {
    pub all: Vec<&'static Lint>,
    /// The ways in which a resource breaks its schema, for [`Hook::Violation`].
    pub violations_of: for<'a> fn(&Context<'a>, &'a Resource<'a>) -> Vec<Violation<'a>>,
    /// Checks that are data, and report under several rules. They call [`Context::starts`] before each finding.
    pub check_resource: for<'a> fn(&Context<'a>, &'a Resource<'a>),
    /// The same, once for a stack.
    pub check_stack: for<'a> fn(&Context<'a>),
    /// Adds to a finding what is known about its check.
    pub describe: fn(&mut Finding),
}

/// When a rule runs. It costs nothing on a template that lacks what it is bound to.
#[derive(Clone, Copy)]
pub enum Hook {
    /// For each syntax error that the reader recovered from.
    Syntax(for<'a> fn(&Context<'a>, &'a Document, &'a SyntaxDiagnostic)),
    /// Once, after every entry is evaluated.
    Stack(for<'a> fn(&Context<'a>)),
    /// Once for a root, after the imports of every stack that it nests are on record.
    Tree(for<'a> fn(&Context<'a>)),
    /// For each thing that stopped the evaluator.
    Issue(for<'a> fn(&Context<'a>, EvalIssue<'a>)),
    /// For each use of a name.
    Reference(for<'a> fn(&Context<'a>, Reference<'a>)),
    Parameter(for<'a> fn(&Context<'a>, &'a Parameter<'a>)),
    Output(for<'a> fn(&Context<'a>, &'a Output<'a>)),
    EveryResource(for<'a> fn(&Context<'a>, &'a Resource<'a>)),
    /// For each way in which a resource's properties break their schema.
    Violation(for<'a> fn(&Context<'a>, &Violation<'a>)),
    /// For each alternative at a path ([`Case::at_path`]) in the properties of a resource of one type.
    /// The empty path is `Properties` itself.
    Property(&'static str, &'static str, for<'a> fn(&Context<'a>, Case<'a>)),
    /// For each way in which what stands at a type and path breaks a [named schema](stackproof_schema::named_schema).
    Schema(&'static str, &'static str, &'static str, for<'a> fn(&Context<'a>, &Violation<'a>)),
    /// Once for a run, with what each root exports and imports.
    BetweenRoots(fn(&dyn Host, &[&LinkSummary]) -> Vec<Finding>),
    /// Once for a root, with all its findings, to fold those that have one cause. It runs even if the rule is off.
    Findings(fn(&mut Vec<Finding>, &Document)),
}

/// A rule that the user supplies.
#[derive(Clone)]
pub struct UserRule {
    pub rule: &'static Rule,
    pub check: Arc<dyn UserCheck>,
}

pub trait UserCheck: Send + Sync {
    /// It runs for each resource of this type, or else once for a stack.
    fn resource_type(&self) -> Option<&str>;

    /// Whether it judges plain values itself, so that its witnesses need no replay.
    fn judges_plain_values(&self) -> bool {
        false
    }

    fn check<'a>(&self, cx: &Context<'a>);
}

impl std::fmt::Debug for UserRule {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.rule.ids.fmt(f)
    }
}
