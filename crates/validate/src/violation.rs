//! The ways in which a value can break a schema.

use stackproof_eval::{Case, Predicate};
use stackproof_schema::{Members, Names, Pattern, Schema, Types};

#[derive(Clone)]
pub struct Violation<'a> {
    pub case: Case<'a>,
    pub when: Predicate<'a>,
    pub kind: ViolationKind<'a>,
    /// Why the service may let it pass, if it may. This becomes a note of the warning.
    pub doubt: Option<&'static str>,
    /// It takes a value that a parameter's declared bounds admit, but that the template does not name.
    pub is_free_form: bool,
    /// What else the same value breaks.
    pub also: Vec<ViolationKind<'a>>,
}

impl<'a> Violation<'a> {
    pub fn new(case: Case<'a>, when: Predicate<'a>, kind: ViolationKind<'a>) -> Self {
        Self { case, when, kind, doubt: None, is_free_form: false, also: Vec::new() }
    }
}

#[derive(Clone)]
pub enum ViolationKind<'a> {
    /// With the schema of what is wanted.
    Type(Types, Schema),
    NotListed(Names),
    Pattern(Pattern),
    /// It is none of these formats.
    Format(Vec<&'static str>),
    /// A resource's name or id stands where its ARN, which `attribute` gives, is needed.
    NotAnArn {
        attribute: &'static str,
    },
    Bound {
        measure: Measure,
        bound: Bound,
        limit: f64,
        found: Option<f64>,
    },
    /// With the earlier item, and the keys in which they agree if it is not the whole.
    Repeated {
        first: Case<'a>,
        keys: Option<Names>,
    },
    NothingMatches,
    /// The case is the value under the key.
    UnknownKey {
        name: &'a str,
        members: Members,
        suggestion: Option<&'static str>,
    },
    /// The resource's properties are those of the type `suggestion`. The case is the first value that `written` lacks.
    OtherType {
        written: &'static str,
        suggestion: &'static str,
    },
    Missing(Vec<&'static str>),
    /// One of these must be there; `exactly_one` if no more may be.
    NoneOf {
        names: Vec<&'static str>,
        exactly_one: bool,
        /// Whether the schema says so with `anyOf` or `oneOf`.
        is_by_alternatives: bool,
    },
    /// The case is the value under the later key.
    SeveralOf {
        names: [&'static str; 2],
        first: Case<'a>,
    },
    /// The case is the value under `name`.
    Needs {
        name: &'static str,
        needed: Vec<&'static str>,
    },
    /// The case is the value under `name`.
    Excluded {
        name: &'static str,
        by: &'static str,
        other: Case<'a>,
    },
    /// It has none of the allowed forms; `exactly_one` under `oneOf`.
    NoAlternative {
        exactly_one: bool,
    },
    SeveralAlternatives,
    /// It may not be there, or not with these values beside it.
    Forbidden {
        with: Vec<Case<'a>>,
    },
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Measure {
    Characters,
    Value,
    Items,
    DistinctItems,
    Keys,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bound {
    AtLeast,
    AtMost,
    Above,
    Below,
    MultipleOf,
}

impl Measure {
    fn check_name(self) -> &'static str {
        match self {
            Self::Characters => "length",
            Self::Value => "value",
            Self::Items => "items",
            Self::DistinctItems => "distinct-items",
            Self::Keys => "keys",
        }
    }
}

impl Bound {
    fn check_name(self) -> &'static str {
        match self {
            Self::AtLeast | Self::Above => "min",
            Self::AtMost | Self::Below => "max",
            Self::MultipleOf => "multiple",
        }
    }

    pub fn admits(self, limit: f64, value: f64) -> bool {
        match self {
            Self::AtLeast => value >= limit,
            Self::AtMost => value <= limit,
            Self::Above => value > limit,
            Self::Below => value < limit,
            Self::MultipleOf => ((value / limit).round() * limit - value).abs() < 1e-9,
        }
    }
}

impl ViolationKind<'_> {
    /// The name of its [`Check`](stackproof_diagnostics::Check): the schema's keyword, and the properties that it ties together.
    pub fn check_name(&self) -> String {
        match self {
            Self::Type(..) => "type".to_owned(),
            Self::NotListed(_) => "enum".to_owned(),
            Self::Pattern(_) => "pattern".to_owned(),
            Self::Format(_) => "format".to_owned(),
            Self::NotAnArn { .. } => "arn".to_owned(),
            Self::Bound { measure, bound, .. } => format!("{}-{}", bound.check_name(), measure.check_name()),
            Self::Repeated { .. } => "unique".to_owned(),
            Self::NothingMatches => "contains".to_owned(),
            Self::UnknownKey { .. } => "unknown-key".to_owned(),
            Self::OtherType { .. } => "other-type".to_owned(),
            Self::Missing(_) => "missing".to_owned(),
            Self::NoneOf { names, .. } => format!("one-of:{}", sorted(names)),
            Self::SeveralOf { names, .. } => format!("only-one-of:{}", sorted(names)),
            Self::Needs { .. } => "needs".to_owned(),
            Self::Excluded { name, by, .. } => format!("excluded:{}", sorted(&[name, by])),
            Self::NoAlternative { .. } => "no-form".to_owned(),
            Self::SeveralAlternatives => "several-forms".to_owned(),
            Self::Forbidden { .. } => "forbidden".to_owned(),
        }
    }

    /// The properties that are all required, and absent.
    pub fn lacking(&self) -> &[&'static str] {
        match self {
            Self::Missing(names) | Self::Needs { needed: names, .. } => names,
            _ => &[],
        }
    }

    /// Whether it is about what a scalar says, as opposed to the form of the template.
    pub fn is_about_text(&self) -> bool {
        matches!(
            self,
            Self::NotListed(_)
                | Self::Pattern(_)
                | Self::Format(_)
                | Self::Bound { measure: Measure::Characters | Measure::Value, .. }
        )
    }
}

/// The same text in whichever order the template or the schema has the names.
fn sorted(names: &[&str]) -> String {
    let mut names = names.to_vec();
    names.sort_unstable();
    names.join("+")
}
