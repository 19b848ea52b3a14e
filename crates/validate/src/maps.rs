//! Keywords about maps.

use std::cell::LazyCell;

use stackproof_eval::{Case, Kind, Predicate, Value};
use stackproof_schema::{Keyword, Members, Names, Others, Schema};

use super::meaning::emptiness;
use super::{Bound, Measure, Validator, ViolationKind};
use stackproof_diagnostics::nearest;

/// Where `map` surely has `name`, and it is not empty.
fn has<'a>(map: Case<'a>, name: &str) -> Predicate<'a> {
    map.field(name).map_or(map.env().never(), |field| map.when & !field.value.absence(map.env()) & !emptiness(field))
}

/// Where `map` surely lacks `name`.
fn lacks<'a>(map: Case<'a>, name: &str) -> Predicate<'a> {
    match map.value.get(name) {
        Some(value) => map.when & value.absence(map.env()),
        None => map.when.only_if(!map.env().may_hold(map.value.node, name)),
    }
}

/// Whether `schema` takes any JSON. On a map with declared members, a `maxLength` is a mistake that nothing enforces.
fn is_free_json(schema: Schema) -> bool {
    !schema.keywords().any(|keyword| matches!(keyword, Keyword::Members(_)))
}

impl<'a> Validator<'a> {
    pub(super) fn map_keyword(&mut self, map: Case<'a>, keyword: Keyword, schema: Schema) {
        match keyword {
            Keyword::Members(members) => self.members(map, members, schema),
            Keyword::PropertyNames(schema) => {
                map.fields().for_each(|(name, field)| self.value(key_as_value(name, field), schema))
            }
            Keyword::MinProperties(limit) => self.count(map, Measure::Keys, Bound::AtLeast, limit),
            Keyword::MaxProperties(limit) => self.count(map, Measure::Keys, Bound::AtMost, limit),
            Keyword::Required(names) => self.required(map, names, |needed| (map, ViolationKind::Missing(needed))),
            Keyword::RequiredOr(names) => self.at_least_one(map, names, false),
            Keyword::RequiredXor(names) => {
                self.at_least_one(map, names, true);
                self.at_most_one(map, names);
            }
            Keyword::DependentRequired(name, names) => {
                if let Some(field) = map.field(name) {
                    self.required(map.and(has(map, name)), names, |needed| {
                        (field, ViolationKind::Needs { name, needed })
                    });
                }
            }
            Keyword::DependentExcluded(by, names) => {
                let Some(other) = map.field(by) else { return };
                // Schemas often state an exclusion from both sides. It is reported at the later key.
                let is_mirrored = |name| {
                    schema.keywords().any(|keyword| matches!(keyword, Keyword::DependentExcluded(key, names) if key == name && names.contains(by)))
                };
                for (name, field) in names.iter().filter_map(|name| Some((name, map.field(name)?))) {
                    if field.value.node.span() > other.value.node.span() || !is_mirrored(name) {
                        self.violate_when(
                            has(map, by) & has(map, name),
                            field,
                            ViolationKind::Excluded { name, by, other },
                        );
                    }
                }
            }
            // A map where JSON text is wanted counts as that text.
            Keyword::MaxLength(limit) if map.value.node.source().len() > limit as usize && is_free_json(schema) => {
                let found = json_length(map.value) as f64;
                let kind = ViolationKind::Bound {
                    measure: Measure::Characters,
                    bound: Bound::AtMost,
                    limit: limit.into(),
                    found: Some(found),
                };
                self.violate_when(map.when.only_if(found > limit.into()), map, kind);
            }
            _ => {}
        }
    }

    fn members(&mut self, map: Case<'a>, members: Members, whole: Schema) {
        let (outer_key, named) = (self.key, members.named());
        let absent: LazyCell<Vec<_>, _> =
            LazyCell::new(|| named.iter().map(|(name, _)| name).filter(|name| map.value.get(name).is_none()).collect());
        for (name, field) in map.fields() {
            if self.has_verdict() {
                break;
            }
            let mut is_known = false;
            if let Some(schema) = named.get(name) {
                (self.key, is_known) = (name, true);
                self.value(field, schema);
            }
            self.key = "";
            if is_known {
                continue;
            }
            for (_, schema) in members.patterned().filter(|(pattern, _)| pattern.matches(name) != Some(false)) {
                is_known = true;
                self.value(field, schema);
            }
            match members.others() {
                _ if is_known => {}
                Others::Allowed => {}
                Others::Match(schema) => self.value(field, schema),
                Others::Refused => {
                    let suggestion = self.unbroken.is_none().then(|| nearest(name, absent.iter().copied())).flatten();
                    if let Some(suggestion) = suggestion.filter(|_| self.unsure.is_none()) {
                        map.env().note_misspelt(map.value.node, suggestion);
                    }
                    let before = self.violations.len();
                    self.violate_when(
                        map.when & !field.value.absence(map.env()),
                        field,
                        ViolationKind::UnknownKey { name, members, suggestion },
                    );
                    let is_required = |name: &&str| {
                        whole
                            .keywords()
                            .any(|keyword| matches!(keyword, Keyword::Required(names) if names.contains(name)))
                    };
                    if let Some((violation, suggestion)) =
                        self.violations.get_mut(before).zip(suggestion.filter(is_required))
                    {
                        violation.also.push(ViolationKind::Missing(vec![suggestion]));
                    }
                }
            }
        }
        self.key = outer_key;
    }

    /// Names that are missing under the same inputs make one violation.
    fn required(
        &mut self,
        map: Case<'a>,
        names: Names,
        kind: impl Fn(Vec<&'static str>) -> (Case<'a>, ViolationKind<'a>),
    ) {
        let mut groups: Vec<(Predicate<'a>, Vec<&'static str>)> = Vec::new();
        for name in names.iter() {
            let when = lacks(map, name);
            self.unsure(|| map.when & !when & !has(map, name));
            if when.is_never() {
                continue;
            }
            match groups.iter_mut().find(|(other, _)| *other == when) {
                Some((_, names)) => names.push(name),
                None => groups.push((when, vec![name])),
            }
        }
        for (when, names) in groups {
            let (case, kind) = kind(names);
            self.violate_when(when, case, kind);
        }
    }

    fn at_least_one(&mut self, map: Case<'a>, names: Names, exactly_one: bool) {
        let none = names.iter().fold(map.when, |none, name| none & lacks(map, name));
        if none.is_possible() {
            self.violate_when(
                none,
                map,
                ViolationKind::NoneOf { names: names.iter().collect(), exactly_one, is_by_alternatives: false },
            );
        }
    }

    fn at_most_one(&mut self, map: Case<'a>, names: Names) {
        let present = || map.fields().filter_map(|(key, field)| Some((names.iter().find(|name| *name == key)?, field)));
        for (index, (second, field)) in present().enumerate() {
            for (name, first) in present().take(index) {
                self.violate_when(
                    has(map, name) & has(map, second),
                    field,
                    ViolationKind::SeveralOf { names: [name, second], first },
                );
            }
        }
    }
}

fn key_as_value<'a>(name: &'a str, field: Case<'a>) -> Case<'a> {
    Case::new(field.env().alloc(Value { kind: Kind::Text(name), node: field.key(), call: None }), field.when)
}

/// The least length of a value as compact JSON.
fn json_length(value: &Value) -> usize {
    match value.kind {
        Kind::Absent | Kind::Run(_) => 0,
        Kind::List(items) => {
            1 + items.iter().map(json_length).filter(|&length| length > 0).map(|length| length + 1).sum::<usize>()
        }
        Kind::Map(entries) => {
            let present =
                entries.iter().map(|entry| (entry.name, json_length(&entry.value))).filter(|(_, length)| *length > 0);
            1 + present.map(|(name, length)| name.len() + length + 4).sum::<usize>()
        }
        Kind::Choice(arms) => arms.iter().map(|(_, arm)| json_length(arm)).min().unwrap_or(0),
        _ => value.length().min + 2,
    }
}
