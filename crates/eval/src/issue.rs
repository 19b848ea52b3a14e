//! What stops an evaluation. These are facts; the rules put them into words.

use stackproof_schema::Types;
use stackproof_syntax::{Node, Span};

use crate::{Case, Function, FunctionContext, Owner, Predicate, Resource, Stack};

#[derive(Clone, Copy)]
pub struct EvalIssue<'a> {
    pub kind: EvalIssueKind<'a>,
    /// The function that failed, or `None` for a key such as `DependsOn`.
    pub function: Option<Function>,
    pub owner: Owner<'a>,
    pub node: Node<'a>,
    /// The part of `node` at fault.
    pub span: Span,
    /// The inputs under which the function is evaluated at all.
    pub reach: Predicate<'a>,
    /// The inputs under which it fails.
    pub when: Predicate<'a>,
    pub confidence: Confidence,
}

/// How sure it is that an issue stops a deployment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Confidence {
    /// It fails with values that the template itself names.
    Certain,
    /// It fails for some value that a deployer is free to pass.
    FreeForm,
    /// It depends on the account, or on behaviour that nobody has recorded.
    Doubtful,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Namespace {
    /// Parameters, pseudo parameters and resources: what `Ref` takes.
    Values,
    Resources,
    Conditions,
    Mappings,
}

#[derive(Clone, Copy)]
pub enum EvalIssueKind<'a> {
    /// The arguments are not of the form that the function takes.
    Malformed {
        expected: &'static str,
        /// The argument's value, if the fault is in that rather than in how it is written.
        found: Option<Case<'a>>,
    },
    UnknownFunction {
        name: &'a str,
    },
    /// The function belongs to `AWS::LanguageExtensions`, which the template does not declare.
    NeedsExtensions,
    /// The function may not stand in this place.
    Misplaced {
        place: FunctionContext,
    },
    /// The function does not take `inner` as this argument.
    Nested {
        inner: Function,
    },
    WrongType {
        role: &'static str,
        expected: Types,
        found: Case<'a>,
    },
    Undefined {
        namespace: Namespace,
        name: &'a str,
    },
    /// A resource is named where only values that are known before any resource exists may be.
    TooEarly {
        name: &'a str,
        place: FunctionContext,
    },
    UnknownAttribute {
        resource: &'a Resource<'a>,
        attribute: &'a str,
    },
    /// `${…}` holds something that is not a name.
    IllegalVariable {
        text: &'a str,
    },
    /// `Fn::Sub` of this text has no variable.
    NothingToSubstitute {
        text: Node<'a>,
    },
    UnusedVariable {
        name: &'a str,
    },
    /// `index` is `None` where a free-form parameter supplies it.
    OutOfRange {
        index: Option<i64>,
        list: Case<'a>,
    },
    /// `among` is the level of the mapping that lacks `key`.
    MissingKey {
        key: Case<'a>,
        among: Node<'a>,
        in_untaken_branch: bool,
    },
    /// Another stack has no output of this name, or not under these inputs.
    MissingOutput {
        stack: &'a Stack<'a>,
        name: &'a str,
    },
    /// `Fn::Cidr` cannot cut `count` blocks of `host_bits` from `block`.
    BlocksDoNotFit {
        block: &'a str,
        count: u32,
        host_bits: Case<'a>,
    },
    /// Conditions that are defined by each other, in order.
    ConditionCycle {
        chain: &'a [&'a str],
    },
    /// `Fn::ForEach` makes the key `name` twice.
    RepeatedKey {
        name: &'a str,
    },
    /// `Fn::If` never takes this branch. `holds` is the value that `condition` always has here.
    DeadBranch {
        condition: &'a str,
        holds: bool,
    },
    /// `Fn::Equals` gives `holds` for every input.
    ConstantComparison {
        holds: bool,
    },
}

impl<'a> EvalIssue<'a> {
    pub(crate) fn when(self, when: Predicate<'a>) -> Self {
        Self { when, ..self }
    }

    /// For issues of form, which CloudFormation finds without evaluating anything.
    pub(crate) fn always(self) -> Self {
        let always = self.when.env.always();
        Self { reach: always, when: always, ..self }
    }

    pub(crate) fn confidence(self, confidence: Confidence) -> Self {
        Self { confidence, ..self }
    }

    /// Narrows the span to where `text` stands in the node.
    pub(crate) fn at_text(self, text: &str) -> Self {
        // The search, and the repair that a rule offers, each read the whole node.
        const BYTES_PER_STEP: usize = 16;
        self.when.env.work(self.node.source().len() / BYTES_PER_STEP);
        Self { span: self.node.find(text).unwrap_or(self.span), ..self }
    }
}

impl<'a> Stack<'a> {
    /// The issues of the entries that have been evaluated so far.
    pub fn issues(&self) -> Vec<EvalIssue<'a>> {
        self.issues.borrow().to_vec()
    }

    /// The inputs under which a mapping lacks a key that these entries look up, be it a region that nobody named.
    pub fn lacks_mapping_key(&self) -> Predicate<'a> {
        self.missed_lookups.borrow().iter().fold(self.env.never(), |any, &[made, missed]| any | made & missed)
    }
}
