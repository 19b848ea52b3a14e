//! Keywords that combine schemas: `allOf`, `anyOf`, `oneOf`, `not`, `if` and `contains`.

use stackproof_eval::{Case, Kind, Predicate};
use stackproof_schema::{Keyword, Schema, Schemas, Types};

use super::{Validator, Violation, ViolationKind};

/// How a value fares against one alternative.
struct Verdict<'a> {
    /// Where it breaks the alternative, doubtful cases included.
    broken: Predicate<'a>,
    /// Where it surely satisfies it.
    holds: Predicate<'a>,
}

impl<'a> Validator<'a> {
    /// Applies `keyword` if it combines schemas, and says whether it does.
    #[inline(always)]
    pub(super) fn combination(&mut self, case: Case<'a>, keyword: Keyword) -> bool {
        use Keyword::*;
        let combines = matches!(keyword, Never | AllOf(_) | AnyOf(_) | OneOf(_) | Not(_) | If { .. });
        if combines {
            self.combine(case, keyword);
        }
        combines
    }

    fn combine(&mut self, case: Case<'a>, keyword: Keyword) {
        match keyword {
            Keyword::Never => self.violate(case, ViolationKind::Forbidden { with: Vec::new() }),
            Keyword::AllOf(schemas) => schemas.iter().for_each(|schema| self.value(case, schema)),
            Keyword::AnyOf(schemas) => self.alternatives(case, schemas, false),
            Keyword::OneOf(schemas) => self.alternatives(case, schemas, true),
            Keyword::Not(schema) => {
                let verdict = self.decide(case, schema);
                if verdict.holds.is_possible() {
                    let mut involved = Vec::new();
                    collect_required(case, schema, &mut involved);
                    let last = involved.pop().unwrap_or(case);
                    self.violate_when(verdict.holds, last, ViolationKind::Forbidden { with: involved });
                }
            }
            Keyword::If { test, then, otherwise } => {
                let verdict = self.decide(case, test);
                for (when, schema) in [(verdict.holds, then), (verdict.broken, otherwise)] {
                    self.narrowed(case, when, schema);
                }
            }
            _ => {}
        }
    }

    /// Validates under `when`, which is part of what causes any violation rather than of what reaches it.
    fn narrowed(&mut self, case: Case<'a>, when: Predicate<'a>, schema: Option<Schema>) {
        let Some(schema) = schema.filter(|_| when.is_possible()) else { return };
        if self.unbroken.is_some() {
            return self.value(case.and(when), schema);
        }
        let before = self.violations.len();
        self.value(case, schema);
        let found = self.violations.split_off(before);
        self.forward(found, when);
    }

    fn forward(&mut self, violations: Vec<Violation<'a>>, when: Predicate<'a>) {
        let narrowed = violations.into_iter().map(|violation| Violation { when: violation.when & when, ..violation });
        self.violations.extend(narrowed.filter(|violation| violation.when.is_possible()));
    }

    /// Checks `case` against one alternative, and reports nothing.
    fn attempt(&self, case: Case<'a>, schema: Schema, unbroken: Option<Predicate<'a>>) -> Self {
        let mut attempt = Self { violations: Vec::new(), unsure: Some(case.env().never()), unbroken, ..*self };
        attempt.value(case, schema);
        attempt.violations.retain(|violation| !violation.is_free_form);
        attempt
    }

    fn verdict(&self, case: Case<'a>, schema: Schema) -> Verdict<'a> {
        let Self { unbroken, unsure, .. } = self.attempt(case, schema, Some(case.when));
        let (unbroken, unsure) = (unbroken.unwrap_or(case.when), unsure.unwrap_or(case.when));
        Verdict { holds: unbroken & !unsure, broken: case.when & !unbroken }
    }

    /// A verdict on which something else depends: where it is undecided, so is the caller.
    fn decide(&mut self, case: Case<'a>, schema: Schema) -> Verdict<'a> {
        let verdict = self.verdict(case, schema);
        self.unsure(|| case.when & !verdict.holds & !verdict.broken);
        verdict
    }

    pub(super) fn contains(&mut self, list: Case<'a>, schema: Schema) {
        let (mut none, mut some) = (list.when.only_if(!list.has_run()), list.env().never());
        for item in list.items() {
            let (verdict, absent) = (self.verdict(item, schema), item.value.absence(list.env()));
            none &= verdict.broken | absent;
            some |= verdict.holds & !absent;
        }
        self.unsure(|| list.when & !none & !some);
        self.violate_when(none, list, ViolationKind::NothingMatches);
    }

    fn alternatives(&mut self, case: Case<'a>, schemas: Schemas, exactly_one: bool) {
        // Conversion lets one scalar satisfy several alternatives without harm.
        let counts_matches = exactly_one && matches!(case.value.kind, Kind::Map(_));
        let never = case.env().never();
        let (mut none, mut some, mut several) = (case.when, never, never);
        for schema in schemas.iter() {
            let verdict = self.verdict(case, schema);
            none &= verdict.broken;
            several |= some & verdict.holds;
            some |= verdict.holds;
            if none.is_never() && !counts_matches && self.unsure.is_none() {
                return;
            }
        }
        self.unsure(|| case.when & !none & !some);
        self.violate_when(several.only_if(counts_matches), case, ViolationKind::SeveralAlternatives);
        if self.unbroken.is_some() {
            self.violate_when(none, case, ViolationKind::NoAlternative { exactly_one });
        } else if none.is_possible() {
            let attempts = schemas.iter().map(|schema| self.attempt(case, schema, None));
            self.explain(case, attempts.collect(), none, exactly_one);
        }
    }

    /// Reports the alternative that the author most likely meant, or else what they all ask for.
    fn explain(&mut self, case: Case<'a>, mut attempts: Vec<Self>, none: Predicate<'a>, exactly_one: bool) {
        let is_here = |violation: &Violation<'a>| std::ptr::eq(violation.case.value, case.value);
        let wanted_type = |attempt: &Self| match attempt.violations[..] {
            [ref only @ Violation { kind: ViolationKind::Type(types, schema), .. }] if is_here(only) => {
                Some((types, schema))
            }
            _ => None,
        };
        if let Some(wanted) =
            attempts.iter().map(wanted_type).collect::<Option<Vec<_>>>().filter(|wanted| !wanted.is_empty())
        {
            let types = wanted.iter().fold(Types::empty(), |all, (types, _)| all | *types);
            return self.violate_when(none, case, ViolationKind::Type(types, wanted[0].1));
        }
        attempts.retain(|attempt| wanted_type(attempt).is_none());
        // Beside formats, a list of values is only there to admit empty text.
        let is_format =
            |attempt: &Self| matches!(attempt.violations[..], [Violation { kind: ViolationKind::Format(_), .. }]);
        if attempts.iter().any(is_format) {
            attempts.retain(is_format);
        }

        let all = || attempts.iter().flat_map(|attempt| &attempt.violations);
        let may_pass = |attempt: &&Self| attempt.violations.iter().all(|violation| violation.doubt.is_some());
        let doubt = attempts.iter().filter(may_pass).find_map(|attempt| attempt.violations.first()?.doubt);
        let names_of = |pick: fn(&ViolationKind<'a>) -> Option<Vec<&'static str>>| -> Option<Vec<_>> {
            let mut names = all()
                .map(|violation| pick(&violation.kind).filter(|_| is_here(violation)))
                .collect::<Option<Vec<_>>>()?
                .concat();
            let mut seen = rustc_hash::FxHashSet::default();
            names.retain(|name| seen.insert(*name));
            Some(names).filter(|_| attempts.len() > 1)
        };
        let missing =
            names_of(|kind| if let ViolationKind::Missing(names) = kind { Some(names.clone()) } else { None });
        let formats = names_of(|kind| if let ViolationKind::Format(names) = kind { Some(names.clone()) } else { None });
        let kind = match (missing, formats) {
            (Some(names), _) => ViolationKind::NoneOf { names, exactly_one, is_by_alternatives: true },
            (_, Some(names)) => ViolationKind::Format(names),
            _ => {
                // A wrong tag such as `Type` rules an alternative out more than any number of other issues.
                let cost = |attempt: &Self| {
                    attempt
                        .violations
                        .iter()
                        .map(|violation| if matches!(violation.kind, ViolationKind::NotListed(_)) { 100 } else { 1 })
                        .sum::<usize>()
                };
                attempts.sort_by_key(cost);
                // Alternatives that refuse the same keys agree on what is wrong.
                let strays = |attempt: &Self| -> Option<Vec<_>> {
                    let is_stray = |violation: &Violation| matches!(violation.kind, ViolationKind::UnknownKey { .. });
                    attempt
                        .violations
                        .iter()
                        .map(|violation| is_stray(violation).then(|| violation.case.key()))
                        .collect()
                };
                let agree = |best, next| strays(best).is_some_and(|keys| Some(keys) == strays(next));
                let is_tie =
                    matches!(&attempts[..], [best, next, ..] if cost(best) == cost(next) && !agree(best, next));
                if !attempts.is_empty() && (!is_tie || !matches!(case.value.kind, Kind::Map(_))) {
                    return self.forward(attempts.swap_remove(0).violations, none);
                }
                ViolationKind::NoAlternative { exactly_one }
            }
        };
        self.violations.push(Violation { doubt, ..Violation::new(case, none, kind) });
    }
}

/// The values that a `not` is about: those that its schema requires.
fn collect_required<'a>(case: Case<'a>, schema: Schema, found: &mut Vec<Case<'a>>) {
    for keyword in schema.keywords() {
        match keyword {
            Keyword::Required(names) => found.extend(names.iter().filter_map(|name| case.field(name))),
            Keyword::AllOf(schemas) => schemas.iter().for_each(|schema| collect_required(case, schema, found)),
            _ => {}
        }
    }
}
