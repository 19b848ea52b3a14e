//! Where an expression stands, and how its issues and references are recorded.

use stackproof_schema::Types;
use stackproof_syntax::{Node, NodeKind};

use super::{Bindings, Function};
use crate::env::STEPS_PER_ITEM;
use crate::{
    Case, Confidence, Environment, EvalIssue, EvalIssueKind, Owner, Predicate, Reference, Stack, Target, Value,
};

/// The places that limit which functions may be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FunctionContext {
    Value,
    Condition,
    Rule,
    ImportName,
    ExportName,
    MappingKey,
    /// The collection of `Fn::ForEach`, or another thing that the transform must settle.
    Transform,
}

impl FunctionContext {
    pub(super) fn admits(self, function: Function) -> bool {
        use Function::*;
        match function {
            Contains | EachMemberEquals | EachMemberIn | RefAll | ValueOf | ValueOfAll => self == Self::Rule,
            Condition | And | Or | Not | Equals => matches!(self, Self::Condition | Self::Rule),
            ImportValue | GetStackOutput => self == Self::Value,
            GetAZs => !matches!(self, Self::ImportName | Self::ExportName),
            _ => true,
        }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Scope<'a> {
    pub stack: &'a Stack<'a>,
    pub owner: Owner<'a>,
    pub place: FunctionContext,
    /// The inputs under which the entry exists.
    pub entry: Predicate<'a>,
    /// The inputs under which the enclosing `Fn::If` branches are taken.
    pub branches: Predicate<'a>,
    pub bindings: Bindings<'a>,
    pub(super) in_branch: bool,
    /// Whether it is in the value of a mapping.
    pub(super) in_mapping: bool,
    pub(super) function: Option<Function>,
    is_quiet: bool,
}

impl<'a> Scope<'a> {
    pub fn new(stack: &'a Stack<'a>, owner: Owner<'a>, entry: Predicate<'a>) -> Self {
        let (place, branches) = (FunctionContext::Value, stack.env.always());
        Self {
            stack,
            owner,
            place,
            entry,
            branches,
            bindings: None,
            in_branch: false,
            in_mapping: false,
            function: None,
            is_quiet: false,
        }
    }

    pub fn env(&self) -> &'a Environment<'a> {
        self.stack.env
    }

    /// The inputs under which CloudFormation evaluates the expression.
    pub fn live(&self) -> Predicate<'a> {
        self.entry & self.branches
    }

    /// The stricter place stays, so that a mapping key within a condition is still within a condition.
    pub fn at(&self, place: FunctionContext) -> Self {
        Self { place: if self.place == FunctionContext::Value { place } else { self.place }, ..*self }
    }

    pub fn bound(&self, bindings: Bindings<'a>) -> Self {
        Self { bindings, ..*self }
    }

    /// A scope that records which names are used, and no issues.
    pub fn quietly(&self) -> Self {
        Self { is_quiet: true, ..*self }
    }

    pub fn is_quiet(&self) -> bool {
        self.is_quiet
    }

    pub(super) fn within(&self, function: Function) -> Self {
        Self { function: Some(function), ..*self }
    }

    pub fn anything(&self, node: Node<'a>) -> Value<'a> {
        Value::anything(self.env(), node)
    }

    /// `value` under every input.
    pub fn case(&self, value: Value<'a>) -> Case<'a> {
        Case::new(self.env().alloc(value), self.env().always())
    }

    /// An issue that applies wherever the expression is evaluated.
    pub fn issue(&self, node: Node<'a>, kind: EvalIssueKind<'a>) -> EvalIssue<'a> {
        let (function, owner, live) = (self.function, self.owner, self.live());
        EvalIssue {
            kind,
            function,
            owner,
            node,
            span: node.span(),
            reach: live,
            when: live,
            confidence: Confidence::Certain,
        }
    }

    /// An issue that applies where the expression is evaluated and `when` holds.
    pub fn issue_when(&self, when: Predicate<'a>, node: Node<'a>, kind: EvalIssueKind<'a>) -> EvalIssue<'a> {
        self.issue(node, kind).when(self.live() & when)
    }

    /// An issue of `case`. What is written in the template is at fault even where it is never evaluated.
    pub fn issue_of(&self, case: Case<'a>, kind: EvalIssueKind<'a>) -> EvalIssue<'a> {
        let issue = self.issue_when(case.when, case.node(), kind);
        if case.is_literal() { issue.always() } else { issue }
    }

    pub fn record(&self, issue: EvalIssue<'a>) {
        if !self.is_quiet && issue.when.is_possible() {
            self.stack.issues.borrow_mut().push(issue);
        }
    }

    pub fn refer(&self, target: Target<'a>, node: Node<'a>, name: &'a str) {
        self.env().work(STEPS_PER_ITEM);
        let when = self.live().only_if(!self.is_quiet);
        let (owner, function, in_branch) = (self.owner, self.function, self.in_branch);
        self.stack.references.borrow_mut().push(Reference {
            owner,
            target,
            function,
            node,
            name,
            when,
            in_branch,
            is_quiet: self.is_quiet,
        });
    }

    /// Records that `node` is not what the function takes, unless a syntax error already explains that.
    pub fn malformed<T>(&self, node: Node<'a>, expected: &'static str) -> Option<T> {
        if !node.is_damaged() && !matches!(node.kind(), NodeKind::Unknown | NodeKind::Null) {
            self.record(self.issue(node, EvalIssueKind::Malformed { expected, found: None }).always());
        }
        None
    }

    /// Records that the value of an argument is not what the function takes.
    pub fn malformed_value(&self, case: Case<'a>, expected: &'static str) {
        self.record(self.issue_of(case, EvalIssueKind::Malformed { expected, found: Some(case) }));
    }

    /// The `N` items of the list `argument`.
    pub(super) fn arguments<const N: usize>(
        &self,
        argument: Node<'a>,
        expected: &'static str,
    ) -> Option<[Node<'a>; N]> {
        let mut items = argument.items();
        if items.len() != N {
            return self.malformed(argument, expected);
        }
        Some(std::array::from_fn(|_| items.next().unwrap_or(argument)))
    }

    /// `value`, or an unknown in its place where it has none of the `expected` types.
    pub fn require(&self, value: Value<'a>, expected: Types, role: &'static str) -> Value<'a> {
        if expected.contains(value.types()) {
            return value;
        }
        let mut result = value;
        for found in self.case(value).arms() {
            let types = found.value.types();
            if !types.is_empty() && !types.intersects(expected) {
                self.record(self.issue_of(found, EvalIssueKind::WrongType { role, expected, found }));
                result = Value { call: value.call, ..self.anything(value.node) };
            }
        }
        result
    }

    pub fn text(&self, node: Node<'a>, role: &'static str) -> Value<'a> {
        self.require(self.eval(node), Types::STRING, role)
    }

    /// Applies `function` to each alternative of `value`.
    pub(super) fn map_arms(
        &self,
        value: Value<'a>,
        node: Node<'a>,
        function: impl Fn(Case<'a>) -> Value<'a>,
    ) -> Value<'a> {
        let arms = self.case(value).arms().into_iter().map(|arm| (arm.when, function(arm)));
        Value::partial_choice(self.env(), arms.collect(), node)
    }
}
