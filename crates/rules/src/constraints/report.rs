//! Makes a finding of a constraint that fails: its place, its words and its repair.

use stackproof_constraint_eval::{Datum, Evaluator};
use stackproof_constraints::{Check, Condition, Expression, Function as Builtin, Quantifier, Record, Repair, Severity};
use stackproof_diagnostics::Finding;
use stackproof_syntax::PathStep;

use super::{catalog, rule_of};
use crate::prelude::*;
use crate::support::add_dependency;

/// A check that fails at more values than this, each under other inputs, is reported at the first ones.
const MAX_FINDINGS: usize = 4;

pub(super) fn level_of(record: &Record) -> Level {
    match record.severity() {
        Severity::Error => Level::Error,
        Severity::Warning => Level::Warning,
        Severity::Note => Level::Note,
    }
}

/// Gives a finding of Rust code the source of its record, and no graver a level than the evidence supports.
pub(crate) fn describe_coded(finding: &mut Finding) {
    if finding.source.is_none()
        && let Some(record) = catalog().coded_record(&finding.check.name)
    {
        finding.level = finding.level.max(level_of(&record));
        finding.source = Some(record.link());
    }
}

/// The values of the template that made a check fail, the most telling first.
struct Causes<'e, 'a> {
    evaluator: &'e Evaluator<'a>,
    /// Each with whether it matters only that it is there.
    found: Vec<(Case<'a>, bool)>,
    /// The maps that lack something.
    lacking: Vec<Case<'a>>,
    /// A safeguard is skipped for one resource at a time, so its finding never goes to `Globals` or the like.
    stays_in_resource: bool,
}

impl<'e, 'a> Causes<'e, 'a> {
    fn of(check: &'static Check, evaluator: &'e Evaluator<'a>, broken: Predicate<'a>) -> Self {
        let mut causes = Self { evaluator, found: Vec::new(), lacking: Vec::new(), stays_in_resource: false };
        catalog().report_of(check).point.iter().for_each(|point| causes.of_value(point, broken, false));
        match &check.condition {
            Condition::Require(test) => causes.of_test(test, false, broken),
            Condition::Unique(keys) => keys.iter().rev().for_each(|key| causes.of_value(key, broken, false)),
        }
        causes.prefer_inner_map(check);
        check.when.iter().for_each(|test| causes.of_test(test, true, broken));
        causes
    }

    /// Adds what made `test` come out as `outcome` under `when`.
    fn of_test(&mut self, test: &'static Expression, outcome: bool, when: Predicate<'a>) {
        let evaluator = self.evaluator;
        let with_outcome = |test, when| {
            let Truth { yes, no } = evaluator.test(test, when);
            Some(if outcome { yes } else { no }).filter(|when| when.is_possible())
        };
        match test {
            Expression::Not(inner) => self.of_test(inner, !outcome, when),
            Expression::And(tests) | Expression::Or(tests) => {
                for test in tests {
                    with_outcome(test, when).into_iter().for_each(|when| self.of_test(test, outcome, when));
                }
            }
            Expression::Over { quantifier, list, slot, body }
                if *quantifier == if outcome { Quantifier::Any } else { Quantifier::All } =>
            {
                for (present, item) in evaluator.list(list, when).items {
                    evaluator.bind(*slot, item);
                    if let Some(when) = with_outcome(body, present) {
                        self.of_test(body, outcome, when);
                        self.add(item, when, false);
                        break;
                    }
                }
                self.of_value(list, when, false);
            }
            Expression::Over { quantifier: Quantifier::EveryPair, list, slot, body } => {
                let clash = evaluator.every_pair(evaluator.list(list, when), *slot, body, when).1;
                clash
                    .into_iter()
                    .for_each(|(when, pair)| pair.into_iter().for_each(|item| self.add(item, when, false)));
                self.of_value(list, when, false);
            }
            Expression::Call(Builtin::Unique, arguments) => {
                let clash = evaluator.unique(evaluator.list(&arguments[0], when), when).1;
                clash
                    .into_iter()
                    .for_each(|(when, pair)| pair.into_iter().for_each(|item| self.add(item, when, false)));
                self.of_value(&arguments[0], when, false);
            }
            _ => self.of_value(test, when, false),
        }
    }

    fn of_value(&mut self, value: &'static Expression, when: Predicate<'a>, is_presence: bool) {
        match value {
            Expression::Variable(_) | Expression::Key(..) | Expression::Call(Builtin::At, _) => {
                let before = self.found.len();
                let values = self.evaluator.scalars(value, when);
                values.into_iter().for_each(|(when, datum)| self.add(datum, when, is_presence));
                let mut start = value;
                while let Expression::Key(map, _) = start {
                    start = map;
                    if self.found.len() == before {
                        self.lacking.extend(self.evaluator.value(map, when).iter().filter_map(|(_, it)| it.case()));
                    }
                }
                match start {
                    Expression::Variable(_) => {}
                    Expression::Call(Builtin::At, arguments) => self.of_value(&arguments[0], when, false),
                    _ => self.of_value(start, when, false),
                }
            }
            Expression::Over { list, .. } => self.of_value(list, when, false),
            _ => {
                let is_presence = matches!(value, Expression::Call(Builtin::Has | Builtin::CountSet, _));
                value.operands().into_iter().for_each(|operand| self.of_value(operand, when, is_presence));
            }
        }
    }

    fn add(&mut self, datum: Datum<'a>, when: Predicate<'a>, is_presence: bool) {
        let is_key = is_presence || matches!(datum, Datum::Entry(..));
        self.found.extend(datum.case().map(|case| (Case { when, ..case }, is_key)));
    }

    /// A property that is missing further down is reported at the map that lacks it, not at what calls for it.
    fn prefer_inner_map(&mut self, check: &'static Check) {
        let place = self.evaluator.variable(check.steps.len() as u8).case();
        let place = place.unwrap_or_else(|| self.evaluator.resource.properties()).node();
        let is_inner = |map: &&Case| map.node().ancestors().skip(1).any(|it| it == place);
        if self.found.is_empty() {
            self.found.extend(self.lacking.first().filter(is_inner).map(|map| (*map, true)));
        }
    }

    /// Whether `case` is written outside the resource that is checked, where no finding may go.
    fn is_elsewhere(&self, case: Case<'a>) -> bool {
        let own = self.evaluator.resource.as_written().node;
        let is_inside = case.node().is_within(own);
        let is_in_resources = || case.node().path().first() == Some(&PathStep::Key("Resources"));
        !is_inside
            && (self.stays_in_resource || is_in_resources() || !std::ptr::eq(case.node().document(), own.document()))
    }

    /// Where the finding goes, and the inputs under which it is there.
    fn place(&self, check: &'static Check, broken: Predicate<'a>) -> (At<'a>, Predicate<'a>) {
        if let Some(&(case, is_presence)) = self.found.iter().find(|(case, _)| !self.is_elsewhere(*case)) {
            let is_collection = matches!(case.value.kind, Kind::Map(_) | Kind::List(_));
            let at = if is_collection {
                At::head(case)
            } else if is_presence {
                At::key(case)
            } else {
                case.into()
            };
            return (at, case.when & broken);
        }
        let steps = (1..=check.steps.len() as u8).rev().filter_map(|slot| self.evaluator.variable(slot).case());
        let mut maps = self.lacking.iter().copied().chain(steps).filter(|map| !self.is_elsewhere(*map));
        (At::head(maps.next().unwrap_or_else(|| self.evaluator.resource.properties())), broken)
    }
}

pub(super) fn report_broken<'a>(
    cx: &Context<'a>,
    check: &'static Check,
    evaluator: &Evaluator<'a>,
    reach: Predicate<'a>,
    mut broken: Predicate<'a>,
) {
    for _ in 0..MAX_FINDINGS {
        let Some((_, reported)) = report(cx, check, evaluator, (reach, broken)) else { return };
        broken &= !reported;
        if broken.is_never() {
            return;
        }
    }
}

pub(super) fn report_repeated<'a>(
    cx: &Context<'a>,
    check: &'static Check,
    evaluator: &Evaluator<'a>,
    inputs: (Predicate<'a>, Predicate<'a>),
    first: Node<'a>,
) {
    if let Some((draft, _)) = report(cx, check, evaluator, inputs) {
        draft.about(evaluator.resource).related(first, "this one has it already");
    }
}

/// Also gives the part of `broken` that the finding is about. `None` if its rule is not to run.
fn report<'c, 'a>(
    cx: &'c Context<'a>,
    check: &'static Check,
    evaluator: &Evaluator<'a>,
    (reach, broken): (Predicate<'a>, Predicate<'a>),
) -> Option<(Draft<'c, 'a>, Predicate<'a>)> {
    let record = catalog().record_of(check);
    let (rule, id) = rule_of(record);
    if !cx.starts(rule) {
        return None;
    }
    let causes = Causes { stays_in_resource: record.is_about_hardening(), ..Causes::of(check, evaluator, broken) };
    let (at, when) = causes.place(check, broken);
    let (message, when) = message(check, evaluator, when);
    let mut draft = cx.report(level_of(record), at.reached(reach).when(when), message);
    draft = draft.id(id).constraint(&record.name, record.link()).softer_with_free_form_value();
    for &(case, _) in causes.found.iter().filter(|(case, _)| (case.when & when).is_possible()).take(3) {
        let is_scalar = !matches!(case.value.kind, Kind::Map(_) | Kind::List(_));
        if is_scalar || causes.is_elsewhere(case) {
            draft = draft.related(if is_scalar { case.node() } else { case.key() }, "set here").origin(case);
        }
    }
    draft = draft.and(record.help.as_ref(), Draft::help);
    Some((
        draft.and(catalog().report_of(check).repair.as_ref(), |draft, repair| offer(draft, repair, evaluator, when)),
        when,
    ))
}

/// The message of `check`, and the part of `when` under which it has these values.
pub(super) fn message<'a>(
    check: &'static Check,
    evaluator: &Evaluator<'a>,
    mut when: Predicate<'a>,
) -> (String, Predicate<'a>) {
    let mut message = String::new();
    let (placeholders, end) = &catalog().report_of(check).message;
    for (text, value) in placeholders {
        let first = evaluator.scalars(value, when).into_iter().next();
        when = first.map_or(when, |(when, _)| when);
        message += text;
        message += &first.map_or("not known".to_owned(), |(_, datum)| shown(datum));
    }
    message += end;

    (message, when)
}

/// The value in the checked resource that is most to blame.
pub(super) fn culprit<'a>(check: &'static Check, evaluator: &Evaluator<'a>, broken: Predicate<'a>) -> Option<Case<'a>> {
    let causes = Causes::of(check, evaluator, broken);
    causes.found.iter().map(|(case, _)| *case).find(|case| !causes.is_elsewhere(*case))
}

fn shown(datum: Datum) -> String {
    match (datum, datum.number_or_text()) {
        (Datum::Missing, _) => "not set".to_owned(),
        (_, Some(text)) if text.parse::<f64>().is_ok_and(f64::is_finite) => text.into_owned(),
        (_, Some(text)) => quote(&text),
        (Datum::Number(least, _), _) => format!("at least {least}"),
        (Datum::Resource(resource), _) => quote(resource.name),
        (Datum::Case(case), _) => wording::value(case),
        (Datum::Entry((key, _)), _) => quote(key),
        (Datum::Text(text), _) => quote(&text.replace([HOLE, NAME_HOLE], "${…}")),
        (Datum::List(items, _), _) => listed(items.iter().filter_map(|(_, item)| item.known_text()), "and"),
        (Datum::Flag(flag), _) => quote(&flag.to_string()),
    }
}

fn offer<'c, 'a>(
    draft: Draft<'c, 'a>,
    (repair, is_safe): &'static (Repair, bool),
    evaluator: &Evaluator<'a>,
    when: Predicate<'a>,
) -> Draft<'c, 'a> {
    let only = |expression| match evaluator.scalars(expression, when)[..] {
        [(_, datum)] => Some(datum),
        _ => None,
    };
    // What SAM generates is not written where it stands.
    let written = |expression| match only(expression)? {
        _ if evaluator.resource.origin.is_some() => None,
        Datum::Resource(resource) => resource.node.get("Properties"),
        datum => datum.case().filter(|case| case.is_literal()).map(Case::node),
    };
    let is_safe = *is_safe && draft.is_error();
    match repair {
        Repair::Set { property, to } => {
            let Some(text) = only(to).and_then(Datum::number_or_text) else { return draft };
            match (only(property), property) {
                (Some(Datum::Missing), Expression::Key(map, name)) => {
                    draft.fix_as(is_safe, format_args!("add `{name}: {text}`"), || {
                        edit::insert_entry(written(map)?, name, Fragment::text(text.as_ref()), None)
                    })
                }
                _ => draft.fix_as(is_safe, format_args!("write {}", quote(&text)), || {
                    edit::set_text(written(property)?, &text)
                }),
            }
        }
        Repair::Remove(property) => draft.fix_as(is_safe, "remove it", || edit::remove(written(property)?)),
        Repair::WaitFor(other) => draft.and(only(other).and_then(Datum::resource), |draft, other| {
            draft.fix_as(is_safe, format_args!("wait for {}", quote(other.name)), || {
                add_dependency(evaluator.resource.as_written(), other.name)
            })
        }),
    }
}
