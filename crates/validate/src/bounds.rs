//! Bounds on lengths and numbers, also where only a parameter's declared bounds are known.

use stackproof_eval::{Case, Parameter, Predicate, Source, Value};

use super::{Bound, Measure, Validator, Violation, ViolationKind};

impl<'a> Validator<'a> {
    pub(super) fn length(&mut self, case: Case<'a>, bound: Bound, limit: usize) {
        // A text has at most as many characters as bytes, and at least a quarter as many.
        match (case.text(), bound) {
            (Some(text), Bound::AtMost) if text.len() <= limit => return,
            (Some(text), Bound::AtLeast) if text.len() >= 4 * limit => return,
            _ => {}
        }
        let kind = |found: usize| ViolationKind::Bound {
            measure: Measure::Characters,
            bound,
            limit: limit as f64,
            found: Some(found as f64),
        };
        let length = case.value.length();
        match bound {
            Bound::AtMost if length.min > limit => self.violate(case, kind(length.min)),
            Bound::AtMost => {
                if let Some((when, longest)) = at_longest(case, limit) {
                    self.admitted(when, case, kind(longest));
                }
            }
            _ => length.max.into_iter().filter(|&max| max < limit).for_each(|max| self.violate(case, kind(max))),
        }
    }

    pub(super) fn magnitude(&mut self, case: Case<'a>, bound: Bound, limit: f64) {
        let kind = |found| ViolationKind::Bound { measure: Measure::Value, bound, limit, found: Some(found) };
        if let Some(number) = case.number().filter(|&number| !bound.admits(limit, number)) {
            return self.violate(case, kind(number));
        }
        let Some(parameter) = declared(case.value) else { return };
        let extreme = match bound {
            Bound::AtLeast | Bound::Above => parameter.constraints().min_value,
            Bound::AtMost | Bound::Below => parameter.constraints().max_value,
            Bound::MultipleOf => None,
        };
        if let Some(extreme) = extreme.filter(|&extreme| !bound.admits(limit, extreme))
            && let Some(when) = case.equals(&extreme.to_string())
        {
            self.admitted(when, case, kind(extreme));
        }
    }

    fn admitted(&mut self, when: Predicate<'a>, case: Case<'a>, kind: ViolationKind<'a>) {
        if when.is_possible() {
            self.record(Violation { is_free_form: true, ..Violation::new(case, when, kind) });
        }
    }
}

/// The parameter whose declared constraints bind this value.
fn declared<'a>(value: &Value<'a>) -> Option<&'a Parameter<'a>> {
    match value.unknown()?.source {
        Source::Parameter(parameter) if parameter.stored_type.is_none() && !parameter.is_secret => Some(parameter),
        _ => None,
    }
}

/// The inputs that make every bounded parameter in a text as long as it may be, if that takes it past `limit`.
fn at_longest(case: Case<'_>, limit: usize) -> Option<(Predicate<'_>, usize)> {
    let declared_max = |part| declared(part).and(part.length().max);
    let longest = case.parts().iter().map(|part| declared_max(part).unwrap_or_else(|| part.length().min)).sum();
    if longest <= limit {
        return None;
    }
    let mut when = case.when;
    for part in case.parts() {
        if let Some((parameter, max)) = declared(part).zip(declared_max(part)) {
            when = Case::new(part, when).equals(&parameter.constraints().example_of_length(max)?)?;
        }
    }
    Some((when, longest))
}
