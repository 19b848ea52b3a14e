//! Checks values against schemas, for every input at once.
//!
//! Each keyword yields the predicate under which it is broken, so independent conditions add up rather than multiply.
//! A value that is unknown neither breaks a keyword nor satisfies it, which matters under `not`, `if` and `oneOf`.

mod alternatives;
mod bounds;
pub mod formats;
mod lists;
mod maps;
pub mod meaning;
pub mod newcomers;
mod other_type;
mod scalars;
mod violation;

pub use other_type::suggested_type;
use stackproof_eval::{Case, Kind, Limit, Predicate, Source};
use stackproof_schema::{Keyword, ResourceType, Schema, Types};
pub use violation::{Bound, Measure, Violation, ViolationKind};

pub fn validate<'a>(case: Case<'a>, schema: Schema) -> Vec<Violation<'a>> {
    let mut validator = Validator::default();
    validator.value(case, schema);
    validator.violations
}

pub fn validate_format<'a>(case: Case<'a>, format: &'static str) -> Vec<Violation<'a>> {
    let mut validator = Validator::default();
    validator.format(case, format);
    validator.violations
}

/// Checks the `properties` of a resource. If `is_strict`, a scalar that CloudFormation would convert must be written in
/// the right type all the same.
pub fn validate_properties<'a>(properties: Case<'a>, of: ResourceType, is_strict: bool) -> Vec<Violation<'a>> {
    let mut validator = Validator { is_strict, type_name: of.name(), ..Validator::default() };
    validator.value(properties, of.schema());
    validator.violations
}

#[derive(Default)]
struct Validator<'a> {
    violations: Vec<Violation<'a>>,
    /// The inputs under which an unknown value leaves the verdict open. Only kept while an alternative is tried.
    unsure: Option<Predicate<'a>>,
    /// The inputs under which nothing is broken so far. Kept in place of `violations` where only the verdict counts.
    unbroken: Option<Predicate<'a>>,
    /// The type of the resource whose properties are checked, or empty.
    type_name: &'a str,
    /// The nearest key above the value.
    key: &'a str,
    /// Whether a scalar that CloudFormation would convert must be written in the right type all the same.
    is_strict: bool,
}

impl<'a> Validator<'a> {
    #[inline(always)]
    fn value(&mut self, case: Case<'a>, schema: Schema) {
        match case.value.kind {
            _ if schema.is_any() || self.has_verdict() => {}
            Kind::Choice(_) => self.choice(case, schema),
            _ if case.when.is_possible() => self.arm(case, schema),
            _ => {}
        }
    }

    #[inline(never)]
    fn choice(&mut self, case: Case<'a>, schema: Schema) {
        case.each_arm(&mut |arm| self.arm(arm, schema));
    }

    #[inline(always)]
    fn arm(&mut self, case: Case<'a>, schema: Schema) {
        match case.value.kind {
            Kind::Absent | Kind::Choice(_) | Kind::Run(_) => {}
            Kind::Map(_) | Kind::List(_) => self.collection(case, schema),
            Kind::Text(_) if !case.value.holds_dynamic_reference() => self.scalar(case, schema),
            _ => self.partly_known(case, schema),
        }
    }

    #[inline(never)]
    fn partly_known(&mut self, case: Case<'a>, schema: Schema) {
        // Expanding the choices in a text is costly, and most schemas ask only for a string of some length.
        let has_holes = matches!(case.value.kind, Kind::Holes(_));
        if !has_holes || !schema.keywords().all(|keyword| holds_for_every_expansion(case, keyword)) {
            case.cases().iter().for_each(|&case| self.scalar(case, schema));
        }
    }

    #[inline(never)]
    fn collection(&mut self, case: Case<'a>, schema: Schema) {
        let is_map = matches!(case.value.kind, Kind::Map(_));
        for keyword in schema.keywords() {
            match keyword {
                _ if self.has_verdict() => return,
                Keyword::Type(types) if !types.intersects(case.value.types()) => {
                    return self.violate(case, ViolationKind::Type(types, schema));
                }
                Keyword::Enum(_) | Keyword::EnumCaseInsensitive(_) => {
                    return self.violate(case, ViolationKind::Type(Types::STRING, schema));
                }
                _ if self.combination(case, keyword) => {}
                _ if is_map => self.map_keyword(case, keyword, schema),
                _ => self.list_keyword(case, keyword),
            }
        }
    }

    /// Whether only the verdict counts, and nothing can change it any more.
    fn has_verdict(&self) -> bool {
        self.unbroken.is_some_and(Predicate::is_never)
    }

    fn violate(&mut self, case: Case<'a>, kind: ViolationKind<'a>) {
        self.violate_when(case.when, case, kind);
    }

    fn violate_when(&mut self, when: Predicate<'a>, case: Case<'a>, kind: ViolationKind<'a>) {
        if when.is_possible() && self.violations.len() <= Limit::Findings.amount() {
            self.record(Violation::new(case, when, kind));
        }
    }

    fn record(&mut self, violation: Violation<'a>) {
        match &mut self.unbroken {
            Some(unbroken) => *unbroken &= !violation.when.only_if(!violation.is_free_form),
            None => self.violations.push(violation),
        }
    }

    /// Records a violation that the service may let pass.
    fn doubt(&mut self, case: Case<'a>, kind: ViolationKind<'a>, why: &'static str) {
        self.record(Violation { doubt: Some(why), ..Violation::new(case, case.when, kind) });
    }

    fn unsure(&mut self, when: impl FnOnce() -> Predicate<'a>) {
        if let Some(unsure) = &mut self.unsure {
            *unsure |= when();
        }
    }
}

/// Whether a scalar may be JSON text, which properties of free form take in place of a map.
fn may_be_json(case: Case) -> bool {
    matches!(case.source(), Some(Source::Json(_)))
        || case.parts()[0].text().map_or_else(|| !meaning::is_arn(case), |text| text.trim_start().starts_with('{'))
}

/// Whether text with holes satisfies `keyword` whichever way its choices fall.
fn holds_for_every_expansion(case: Case, keyword: Keyword) -> bool {
    match keyword {
        Keyword::Type(types) => types.contains(Types::STRING),
        // What a dynamic reference stands for has another length.
        _ if case.value.holds_dynamic_reference() => false,
        Keyword::MinLength(limit) => case.value.length().min >= limit as usize,
        Keyword::MaxLength(limit) => case.value.length().max.is_some_and(|max| max <= limit as usize),
        _ => false,
    }
}
