//! Keywords about text and numbers. The case is one alternative: text, text with holes, or an unknown.

use std::cell::RefCell;

use rustc_hash::FxHashMap;
use stackproof_eval::{Case, Kind};
use stackproof_schema::{Keyword, Names, Pattern, Schema, Types};
use stackproof_syntax::NodeKind;

use super::newcomers::is_newcomer;
use super::{Bound, Validator, Violation, ViolationKind, may_be_json};

const SCALARS: Types = Types::STRING.union(Types::INTEGER).union(Types::NUMBER).union(Types::BOOLEAN);

impl<'a> Validator<'a> {
    pub(super) fn scalar(&mut self, case: Case<'a>, schema: Schema) {
        if case.text().is_none() {
            self.unsure(|| case.when);
            if self.name_for_arn(case, schema) {
                return;
            }
        }
        let before = self.violations.len();
        for keyword in schema.keywords() {
            match keyword {
                Keyword::Type(types)
                    if !has_type(case, types, schema) || self.is_strict && is_converted(case, types) =>
                {
                    self.violate(case, ViolationKind::Type(types, schema))
                }
                Keyword::Type(Types::STRING)
                    if case.resource().is_some() && !case.value.types().contains(Types::STRING) =>
                {
                    let why = "some resource types are handed an attribute unconverted, and refuse it";
                    self.doubt(case, ViolationKind::Type(Types::STRING, schema), why);
                }
                Keyword::Enum(names) if !may_be_listed(case, names, false) => self.not_listed(case, names),
                Keyword::EnumCaseInsensitive(names) if !may_be_listed(case, names, true) => {
                    self.not_listed(case, names)
                }
                Keyword::Pattern(pattern) if !may_match(case, pattern) => {
                    self.violate(case, ViolationKind::Pattern(pattern))
                }
                Keyword::Format(format) => self.format(case, format),
                Keyword::MinLength(limit) => self.length(case, Bound::AtLeast, limit as usize),
                Keyword::MaxLength(limit) => self.length(case, Bound::AtMost, limit as usize),
                Keyword::Minimum(limit) => self.magnitude(case, Bound::AtLeast, limit),
                Keyword::Maximum(limit) => self.magnitude(case, Bound::AtMost, limit),
                Keyword::ExclusiveMinimum(limit) => self.magnitude(case, Bound::Above, limit),
                Keyword::ExclusiveMaximum(limit) => self.magnitude(case, Bound::Below, limit),
                Keyword::MultipleOf(limit) => self.magnitude(case, Bound::MultipleOf, limit),
                _ => drop(self.combination(case, keyword)),
            }
            if self.violations.len() == before {
                continue;
            }
            // One wrong value is one finding, however many keywords it breaks.
            let is_sure = |violation: &Violation<'a>| violation.when == case.when && violation.doubt.is_none();
            if let Some(first) = self.violations[before..].iter().position(is_sure).map(|index| before + index) {
                if !case.is_literal() || !self.violations[first].kind.is_about_text() {
                    return;
                }
                let later = self.violations.split_off(first + 1);
                self.violations[first].also.extend(later.into_iter().filter(is_sure).map(|other| other.kind));
                // A bound says more than that the text lacks its format.
                let Violation { kind, also, .. } = &mut self.violations[first];
                if let (ViolationKind::Format(_), Some(bound @ ViolationKind::Bound { .. })) = (&*kind, also.last_mut())
                {
                    std::mem::swap(kind, bound);
                }
            }
        }
    }

    fn not_listed(&mut self, case: Case<'a>, names: Names) {
        // Where only the verdict counts, a doubt breaks the alternative too.
        if self.unbroken.is_none() && case.text().is_some_and(|text| is_newcomer(self.key, text, names)) {
            self.doubt(case, ViolationKind::NotListed(names), "AWS may have added it since this list was made");
        } else {
            self.violate(case, ViolationKind::NotListed(names));
        }
    }
}

fn is_converted(case: Case, types: Types) -> bool {
    let written = match case.node().kind() {
        NodeKind::Str => Types::STRING,
        NodeKind::Bool => Types::BOOLEAN,
        NodeKind::Int => Types::INTEGER.union(Types::NUMBER),
        NodeKind::Float => Types::NUMBER,
        _ => return false,
    };
    case.is_literal() && types.intersects(SCALARS) && !types.intersects(written)
}

/// CloudFormation converts between strings, numbers and booleans wherever the text allows.
fn has_type(case: Case, types: Types, schema: Schema) -> bool {
    let own = case.value.types();
    if types.contains(Types::STRING) && own.intersects(SCALARS) || own.intersects(types) {
        return true;
    }
    let is_json = types.contains(Types::OBJECT)
        && schema.properties().is_empty()
        && own.contains(Types::STRING)
        && may_be_json(case);
    is_json
        || match case.value.kind {
            Kind::Text(_) => match case.number() {
                Some(number) => {
                    types.contains(Types::NUMBER) || types.contains(Types::INTEGER) && number.fract() == 0.0
                }
                None => types.contains(Types::BOOLEAN) && case.boolean().is_some(),
            },
            _ => own.intersects(SCALARS) && types.intersects(SCALARS),
        }
}

fn may_be_listed(case: Case, names: Names, ignores_case: bool) -> bool {
    let Some(text) = case.text() else {
        let is_spelt = matches!(case.value.kind, Kind::Holes(_)) && !ignores_case;
        // A free-form parameter is not at fault because only its default fits, so all its values count here.
        let case = Case { when: case.env().always(), ..case };
        return !is_spelt || names.iter().any(|name| case.equals(name).is_none_or(|when| when.is_possible()));
    };
    let is_loose = || ignores_case || case.boolean().is_some();
    let number = || case.number();
    names.contains(text)
        || is_loose()
            && names.iter().any(|name| name.eq_ignore_ascii_case(text) && (ignores_case || name == name.to_lowercase()))
        || number().is_some_and(|number| names.iter().any(|name| name.parse() == Ok(number)))
}

fn may_match(case: Case, pattern: Pattern) -> bool {
    match case.value.kind {
        Kind::Text(text) => pattern.matches(text) != Some(false),
        Kind::Holes(_) => pattern.could_match(&super::meaning::known_pieces(case)),
        _ => !super::meaning::is_arn(case) || takes_arns(pattern),
    }
}

fn takes_arns(pattern: Pattern) -> bool {
    thread_local! {
        /// Each role of a project asks the same, and a match across a gap is slow.
        static ANSWERS: RefCell<FxHashMap<Pattern, bool>> = RefCell::default();
    }
    let work_out = || pattern.could_match(&["arn:aws:".to_owned(), String::new()]);
    ANSWERS.with_borrow_mut(|answers| *answers.entry(pattern).or_insert_with(work_out))
}
