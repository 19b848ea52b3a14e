//! The functions of text, numbers, ARNs and addresses. Each gives `None` where its result is unknown.

use std::borrow::Cow;
use std::cell::RefCell;
use std::net::IpAddr;

use ipnet::IpNet;
use regex_lite::Regex;
use rustc_hash::FxHashMap;
use stackproof_constraints::{Arithmetic, Function as Builtin};
use stackproof_eval::{Arn, Case, HOLE, JsonText, Kind, NAME_HOLE, PartialText, Predicate, Source, parse_number};
use stackproof_schema::Types;

use crate::{Alternatives, Datum, Evaluator};

thread_local! {
    /// The patterns of `find_all`, of which the records have only so many.
    static PATTERNS: RefCell<FxHashMap<String, Option<Regex>>> = RefCell::default();
}

fn number<'a>(number: f64) -> Datum<'a> {
    Datum::Number(number, number)
}

pub(crate) fn compute<'a>(operator: Arithmetic, left: Datum<'a>, right: Datum<'a>) -> Option<Datum<'a>> {
    let (left, right) = (left.bounds()?, right.bounds()?);
    let result = match operator {
        Arithmetic::Add => return Some(Datum::Number(left.0 + right.0, left.1 + right.1)),
        Arithmetic::Subtract => return Some(Datum::Number(left.0 - right.1, left.1 - right.0)),
        _ if left.0 != left.1 || right.0 != right.1 => return None,
        Arithmetic::Multiply => left.0 * right.0,
        Arithmetic::Divide => left.0 / right.0,
        Arithmetic::Remainder => left.0 % right.0,
    };
    result.is_finite().then_some(number(result))
}

impl<'a> Evaluator<'a> {
    pub(crate) fn call_on_scalars(&self, function: Builtin, arguments: &[Datum<'a>]) -> Option<Datum<'a>> {
        use Builtin::*;
        let first = *arguments.first()?;
        let is_of = |types: Types| match first {
            Datum::Case(case) if case.value.types() == Types::ALL => None,
            Datum::Case(case) => Some(Datum::Flag(case.value.types().intersects(types))),
            Datum::List(..) => Some(Datum::Flag(types == Types::ARRAY)),
            _ => Some(Datum::Flag(types == Types::STRING)),
        };
        match function {
            IsText => is_of(Types::STRING),
            IsList => is_of(Types::ARRAY),
            IsMap => is_of(Types::OBJECT),
            IsLiteral => Some(Datum::Flag(first.case()?.is_literal())),
            IsJson => is_json(first).map(Datum::Flag),
            TypeOf => first.resource().map(|resource| Datum::Text(resource.type_name)),
            AttributeOf => match first.case()?.source()? {
                Source::Resource { attribute, .. } => Some(Datum::Text(attribute.unwrap_or("Ref"))),
                _ => None,
            },
            Floor => first.bounds().map(|(least, most)| Datum::Number(least.floor(), most.floor())),
            Length | Bytes => length(first, function == Bytes),
            IsArn => first.partial_text().filter(|it| !it.marked().is_empty())?.starts_with("arn:").map(Datum::Flag),
            ArnPartition | ArnService | ArnRegion | ArnAccount | ArnResource => self.arn_field(function, first),
            Join => {
                let parts: Option<Vec<_>> =
                    arguments.iter().map(|part| Some(part.partial_text()?.into_marked())).collect();
                self.text(&parts?.concat())
            }
            FindAll => self.find_all(first.known_text().filter(|text| !text.is_empty())?, arguments[1].known_text()?),
            Lower | Upper | Trim | Split | Before | After | BeforeLast | AfterLast => {
                self.of_partial_text(function, &first.partial_text()?, arguments.get(1).and_then(|it| it.known_text()))
            }
            _ => {
                self.of_known_text(function, &first.number_or_text().filter(|text| !text.is_empty())?, &arguments[1..])
            }
        }
    }

    fn texts<'t>(&self, texts: impl Iterator<Item = &'t str>) -> Option<Datum<'a>> {
        let items: Option<Vec<_>> = texts.map(|text| Some((self.env.always(), self.text(text)?))).collect();
        Some(Datum::List(self.env.slice(&items?), self.env.never()))
    }

    fn find_all(&self, text: &'a str, source: &'a str) -> Option<Datum<'a>> {
        let search = |patterns: &mut FxHashMap<String, Option<Regex>>| {
            let pattern = patterns.entry(source.to_owned()).or_insert_with(|| Regex::new(source).ok()).as_ref()?;
            if pattern.captures_len() == 1 {
                return self.texts(pattern.find_iter(text).map(|found| found.as_str()));
            }
            self.texts(pattern.captures_iter(text).filter_map(|found| Some(found.get(1).or(found.get(0))?.as_str())))
        };
        *self.found.borrow_mut().entry((source, text)).or_insert_with(|| PATTERNS.with_borrow_mut(search))
    }

    fn of_partial_text(
        &self,
        function: Builtin,
        text: &PartialText<Cow<str>>,
        separator: Option<&str>,
    ) -> Option<Datum<'a>> {
        let marked = text.marked();
        let is_known = |part: &&str| !part.contains([HOLE, NAME_HOLE]);
        // A hole may hold the separator, so the part that is searched has to be known.
        let (cut, is_first) = match function {
            Builtin::Lower => return self.text(&marked.to_lowercase()),
            Builtin::Upper => return self.text(&marked.to_uppercase()),
            Builtin::Trim => return self.text(marked.trim()),
            Builtin::Split => return self.texts(text.known()?.split(separator?)),
            Builtin::Before | Builtin::After => (marked.split_once(separator?), function == Builtin::Before),
            _ => (marked.rsplit_once(separator?), function == Builtin::BeforeLast),
        };
        let Some((before, after)) = cut else {
            let whole = text.known()?;
            return if function == Builtin::Before || function == Builtin::AfterLast {
                self.text(whole)
            } else {
                Some(Datum::Missing)
            };
        };
        let searched = if matches!(function, Builtin::Before | Builtin::After) { before } else { after };
        if is_known(&searched) { self.text(if is_first { before } else { after }) } else { None }
    }

    fn of_known_text(&self, function: Builtin, text: &str, others: &[Datum<'a>]) -> Option<Datum<'a>> {
        let other = |index: usize| others.get(index)?.known_text();
        let as_number = || parse_number(text);
        let network = |text: &str| text.parse::<IpNet>().ok().or_else(|| Some(text.parse::<IpAddr>().ok()?.into()));
        Some(match function {
            Builtin::Words => self.texts(text.split_whitespace())?,
            Builtin::Replace => self.text(&text.replace(other(0)?, other(1)?))?,
            Builtin::IsOlder => Datum::Flag(is_older(text, &others.first()?.number_or_text()?)?),
            Builtin::IsNumber => Datum::Flag(as_number().is_some()),
            Builtin::IsInteger => Datum::Flag(as_number().is_some_and(|number| number.fract() == 0.0)),
            Builtin::Time => {
                let time = humantime::parse_rfc3339_weak(text).ok()?;
                number(time.duration_since(std::time::UNIX_EPOCH).ok()?.as_secs_f64())
            }
            Builtin::IsRegion => Datum::Flag(stackproof_schema::region(text).is_some()),
            Builtin::PartitionOf => Datum::Text(stackproof_schema::region(text)?.partition()),
            Builtin::IsIp => Datum::Flag(text.parse::<IpAddr>().is_ok()),
            Builtin::IsCidr => Datum::Flag(text.parse::<IpNet>().is_ok()),
            Builtin::IpVersion => number(if network(text)?.addr().is_ipv4() { 4.0 } else { 6.0 }),
            Builtin::PrefixLength => number(network(text)?.prefix_len().into()),
            Builtin::HasHostBits => Datum::Flag(network(text)? != network(text)?.trunc()),
            Builtin::CidrContains => Datum::Flag(network(text)?.contains(&network(other(0)?)?.trunc())),
            _ => return None,
        })
    }

    fn arn_field(&self, field: Builtin, value: Datum<'a>) -> Option<Datum<'a>> {
        let arn = match value {
            Datum::Case(case) => Arn::of(case)?,
            _ => Arn::parse(PartialText::from_marked(value.partial_text()?.into_marked()))?,
        };
        let text = match field {
            Builtin::ArnPartition => arn.partition(),
            Builtin::ArnService => arn.service(),
            Builtin::ArnRegion => arn.region(),
            Builtin::ArnAccount => arn.account(),
            _ => arn.resource(),
        };
        self.text(text.marked())
    }

    /// The data that JSON text spells. A map or a list is given back.
    pub(crate) fn json(&self, value: Datum<'a>, when: Predicate<'a>) -> Alternatives<'a> {
        let Datum::Case(case) = value else {
            return matches!(value, Datum::Missing).then_some((when, value)).into_iter().collect();
        };
        if matches!(case.value.kind, Kind::Map(_) | Kind::List(_)) {
            return Alternatives::from_elem((when, value), 1);
        }
        let parse = || {
            // Text with holes is read as it is: spelling out each combination of its parts would multiply the work.
            let whole = Case { when: when | !when, ..case };
            let texts = if whole.parameter().is_some() { whole.cases().to_vec() } else { vec![whole] };
            let data = texts.into_iter().map(JsonText::as_data);
            let data = data.filter(|data| matches!(data.value.kind, Kind::Map(_) | Kind::List(_)));
            data.map(|data| (data.when, Datum::Case(data))).collect()
        };
        let mut parsed = self.parsed.borrow_mut();
        let all = parsed.entry(case.value).or_insert_with(parse).iter().filter_map(|(_, data)| data.case());
        all.map(|data| data.and(when))
            .filter(|data| data.when.is_possible())
            .map(|it| (it.when, Datum::Case(it)))
            .collect()
    }
}

fn length(value: Datum, in_bytes: bool) -> Option<Datum> {
    if let Some(text) = value.number_or_text() {
        return Some(number(if in_bytes { text.len() } else { text.chars().count() } as f64));
    }
    // Of an unknown part only the least length counts: what a deployer may pass is for the parameter to bound.
    let least = match value {
        Datum::Case(case) if case.value.types() == Types::STRING => case.value.length().min,
        _ => value.partial_text()?.length().min,
    };
    Some(Datum::Number(least as f64, f64::INFINITY))
}

/// Compares versions by their numbers. `None` if those of one begin the other's, as `16` does `16.4`.
fn is_older(version: &str, other: &str) -> Option<bool> {
    let numbers = |text: &str| -> Vec<u64> { text.split(|c: char| !c.is_ascii_digit()).flat_map(str::parse).collect() };
    let (own, others) = (numbers(version), numbers(other));
    let first_difference = own.iter().zip(&others).find(|(a, b)| a != b);
    first_difference.map(|(a, b)| a < b).or((own == others).then_some(false))
}

fn is_json(value: Datum) -> Option<bool> {
    let case = value.case()?;
    match (case.value.kind, case.text()) {
        (Kind::Map(_) | Kind::List(_), _) => Some(true),
        (_, Some("")) => None,
        (_, Some(text)) if !text.trim_start().starts_with('{') => {
            Some(serde_json::from_str::<serde_json::Value>(text).is_ok())
        }
        _ => JsonText::parse(case).map(|parsed| parsed.is_ok()),
    }
}
