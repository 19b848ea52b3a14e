//! The values that an expression works on, and their alternatives.

use std::borrow::Cow;

use smallvec::SmallVec;
use stackproof_eval::{Case, HOLE, Kind, NAME_HOLE, PartialText, Predicate, Resource, Truth, Value, parse_number};
use stackproof_schema::Types;

#[derive(Clone, Copy)]
pub enum Datum<'a> {
    Missing,
    /// A value of the template that is no choice.
    Case(Case<'a>),
    Resource(&'a Resource<'a>),
    /// Text that may have [holes](PartialText::marked).
    Text(&'a str),
    /// A number between two bounds, which are equal if it is known.
    Number(f64, f64),
    Flag(bool),
    /// Items, and the inputs under which there may be more.
    List(&'a [(Predicate<'a>, Self)], Predicate<'a>),
    /// A key of a map with its value, as `key` and `value`.
    Entry(&'a (&'a str, Case<'a>)),
}

pub type Alternatives<'a> = SmallVec<[(Predicate<'a>, Datum<'a>); 2]>;

pub(crate) fn add_arms<'a>(case: Case<'a>, values: &mut Alternatives<'a>) {
    case.each_arm(&mut |arm| {
        values.push((arm.when, if matches!(arm.value.kind, Kind::Absent) { Datum::Missing } else { Datum::Case(arm) }));
    });
}

/// Text that can be put together in more ways than this is judged by its fixed parts.
const MAX_TEXTS: usize = 64;

fn combinations(text: Case) -> usize {
    let arms = |part: &Value| if let Kind::Choice(arms) = part.kind { arms.len() } else { 1 };
    let Kind::Holes(parts) = text.value.kind else { return 1 };
    parts.iter().map(arms).fold(1, usize::saturating_mul)
}

pub(crate) fn is_concrete(datum: Datum) -> bool {
    let Datum::Case(case) = datum else { return true };
    match case.value.kind {
        Kind::Text(_) => !case.value.holds_dynamic_reference(),
        kind => matches!(kind, Kind::Map(_) | Kind::List(_)),
    }
}

pub(crate) fn concrete(values: Alternatives<'_>) -> Alternatives<'_> {
    if values.iter().all(|&(_, datum)| is_concrete(datum)) {
        return values;
    }
    let mut all = Alternatives::new();
    for (when, datum) in values {
        match datum {
            Datum::Case(case) if case.value.types().intersects(Types::STRING) && combinations(case) <= MAX_TEXTS => {
                all.extend(Case { when, ..case }.cases().into_iter().map(|case| (case.when, Datum::Case(case))));
            }
            _ => all.push((when, datum)),
        }
    }
    all
}

pub(crate) fn flags(Truth { yes, no }: Truth<'_>) -> Alternatives<'_> {
    [(yes, Datum::Flag(true)), (no, Datum::Flag(false))].into_iter().filter(|(when, _)| when.is_possible()).collect()
}

impl<'a> Datum<'a> {
    pub fn case(self) -> Option<Case<'a>> {
        match self {
            Self::Case(case) | Self::Entry(&(_, case)) => Some(case),
            _ => None,
        }
    }

    pub fn known_text(self) -> Option<&'a str> {
        match self {
            Self::Case(case) => case.text(),
            Self::Text(text) if text.is_ascii() || !text.contains([HOLE, NAME_HOLE]) => Some(text),
            Self::Flag(flag) => Some(if flag { "true" } else { "false" }),
            _ => None,
        }
    }

    pub fn number_or_text(self) -> Option<Cow<'a, str>> {
        match self {
            Self::Number(least, most) if least == most => Some(least.to_string().into()),
            _ => self.known_text().map(Into::into),
        }
    }

    /// `None` if it is no text at all.
    pub(crate) fn partial_text(self) -> Option<PartialText<Cow<'a, str>>> {
        match self {
            Self::Case(case) if case.value.types().intersects(Types::STRING) => Some(PartialText::borrowing(case)),
            Self::Text(text) => Some(PartialText::new(text.into())),
            _ => self.number_or_text().map(PartialText::new),
        }
    }

    /// The least and the most that it can be.
    pub(crate) fn bounds(self) -> Option<(f64, f64)> {
        match self {
            Self::Number(least, most) => Some((least, most)),
            _ => parse_number(self.known_text()?).map(|it| (it, it)),
        }
    }

    pub(crate) fn flag(self) -> Option<bool> {
        let text = self.known_text()?;
        if text.eq_ignore_ascii_case("true") { Some(true) } else { text.eq_ignore_ascii_case("false").then_some(false) }
    }

    /// The resource that it is, or whose `Ref` or attribute it is.
    pub fn resource(self) -> Option<&'a Resource<'a>> {
        match self {
            Self::Resource(resource) => Some(resource),
            _ => self.case()?.resource(),
        }
    }
}
