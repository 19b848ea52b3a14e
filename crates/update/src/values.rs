//! Whether two values differ, when parts of them are not known.
//!
//! Text is compared from both ends, an unknown part being equal to itself. Take `${Stage}-orders` and `${Stage}-sales`:
//! `order` and `sale` are left, so they surely differ. Of `${Table}` and `orders` nothing matches, so the table's name is
//! put in its place, and they are compared again. What stays open may differ.

use std::ops::{BitOr, BitOrAssign};

use stackproof_eval::{
    Case, Export, Facing, Kind, Part, Predicate, Resource, Source, SymbolicText, Unknown, Value, align,
};

use crate::resources::{is_identifier, mirrored_property};
use crate::update::Update;

/// How many times names and alternatives are put in the place of what is unknown.
const MAX_SUBSTITUTIONS: u8 = 4;

/// The inputs under which something surely differs, and those under which it may. The latter include the former.
#[derive(Clone, Copy)]
pub(crate) struct Differs<'a> {
    pub surely: Predicate<'a>,
    pub maybe: Predicate<'a>,
    /// A resource whose change carries over, where the value is written as before.
    pub through: Option<(&'a Resource<'a>, Option<&'a str>)>,
}

impl<'a> Differs<'a> {
    pub fn surely(when: Predicate<'a>) -> Self {
        Self { surely: when, maybe: when, through: None }
    }

    pub fn maybe(when: Predicate<'a>) -> Self {
        Self::surely(when).surely_if(false)
    }

    pub fn surely_if(self, is_sure: bool) -> Self {
        Self { surely: self.surely.only_if(is_sure), ..self }
    }

    pub fn and(self, when: Predicate<'a>) -> Self {
        Self { surely: self.surely & when, maybe: self.maybe & when, ..self }
    }
}

impl BitOr for Differs<'_> {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        let is_first = self.maybe.is_possible() && (self.surely.is_possible() || other.surely.is_never());
        let through = if is_first { self.through } else { other.through };
        Self { surely: self.surely | other.surely, maybe: self.maybe | other.maybe, through }
    }
}

impl BitOrAssign for Differs<'_> {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

#[derive(Clone)]
enum Token<'a> {
    Character(char),
    /// With its identity, if it has one.
    Hole(&'a Value<'a>, Option<String>),
}

fn add_tokens<'a>(value: &'a Value<'a>, tokens: &mut Vec<Token<'a>>) {
    match value.kind {
        Kind::Text(text) => tokens.extend(text.chars().map(Token::Character)),
        Kind::Holes(parts) => parts.iter().for_each(|part| add_tokens(part, tokens)),
        _ => tokens.push(Token::Hole(value, value.comparable_identity())),
    }
}

fn tokens<'a>(value: &'a Value<'a>) -> Vec<Token<'a>> {
    let mut tokens = Vec::new();
    add_tokens(value, &mut tokens);
    tokens
}

impl<'a> Token<'a> {
    fn is_same(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Character(a), Self::Character(b)) => a == b,
            // What a macro or packaging makes of the same expression is taken to be the same.
            (Self::Hole(a, None), Self::Hole(b, None)) => a.has_same_outline(b),
            (Self::Hole(a, name), Self::Hole(b, other_name)) => {
                let both = a.unknown().zip(b.unknown());
                let is_same_secret = both.and_then(|(a, b)| a.is_same_secret(b));
                is_same_secret
                    .unwrap_or_else(|| name == other_name && both.is_none_or(|(a, b)| stored_key(a) == stored_key(b)))
            }
            _ => false,
        }
    }

    fn hole(&self) -> Option<&'a Value<'a>> {
        if let Self::Hole(value, _) = self { Some(value) } else { None }
    }
}

/// For a value of Parameter Store, the key that is given.
fn stored_key(unknown: &Unknown) -> Option<String> {
    let Source::Parameter(parameter) = unknown.source else { return None };
    parameter.stored_type?;
    let takes_default = parameter.stack.deployment.uses_defaults || parameter.stack.parent.is_some();
    let passed = parameter.passed().first().map(|passed| passed.value.identity());
    passed.or(parameter.given().or(parameter.default.filter(|_| takes_default)).map(str::to_owned))
}

fn is_empty(value: &Value) -> bool {
    match value.kind {
        Kind::Text(text) => text.is_empty(),
        Kind::List(items) => items.iter().all(|item| matches!(item.kind, Kind::Absent)),
        Kind::Map(entries) => entries.iter().all(|entry| matches!(entry.value.kind, Kind::Absent)),
        _ => false,
    }
}

/// Nothing says whether an empty value is other than none.
fn is_set(value: &Value) -> bool {
    match value.kind {
        Kind::Absent => false,
        Kind::Holes(_) => true,
        Kind::List(items) if items.iter().any(is_set) => true,
        Kind::Map(entries) if entries.iter().any(|entry| is_set(&entry.value)) => true,
        _ => !is_empty(value) && value.comparable_identity().is_some(),
    }
}

fn is_collection(case: Case) -> bool {
    matches!(case.value.kind, Kind::Map(_) | Kind::List(_) | Kind::Run(_))
}

impl<'a> Update<'a> {
    pub fn same(&self) -> Differs<'a> {
        Differs::surely(self.env.never())
    }

    pub fn compare(&'a self, old: Case<'a>, new: Case<'a>) -> Differs<'a> {
        let mut differs = self.same();
        align(old, new, &mut |_, facing| differs |= self.compare_facing(facing));
        differs
    }

    pub fn compare_facing(&'a self, Facing { old, new, when }: Facing<'a>) -> Differs<'a> {
        let (Some(old), Some(new)) = (old, new) else {
            return Differs::surely(when).surely_if(old.or(new).is_some_and(|it| is_set(it.value)));
        };
        match (old.text(), new.text()) {
            (Some(before), Some(after)) if before == after => self.same(),
            (Some(_), Some(_)) => {
                let reads_alike = old.boolean().is_some() && old.boolean() == new.boolean();
                let is_looked_up = old.value.holds_dynamic_reference() || new.value.holds_dynamic_reference();
                Differs::surely(when).surely_if(!reads_alike && !is_looked_up)
            }
            _ => {
                let differs = self.compare_tokens(&tokens(old.value), &tokens(new.value), when, MAX_SUBSTITUTIONS);
                let is_text = |it: Case| !is_collection(it) && !it.value.holds_dynamic_reference();
                differs.surely_if(differs.through.is_some() || is_text(old) && is_text(new))
            }
        }
    }

    fn compare_tokens(&'a self, old: &[Token<'a>], new: &[Token<'a>], when: Predicate<'a>, budget: u8) -> Differs<'a> {
        let start = old.iter().zip(new).take_while(|(a, b)| a.is_same(b)).count();
        let from_the_end = old[start..].iter().rev().zip(new[start..].iter().rev());
        let end = from_the_end.take_while(|(a, b)| a.is_same(b)).count();
        let mut differs = self.compare_rests(&old[start..old.len() - end], &new[start..new.len() - end], when, budget);
        for hole in new[..start].iter().chain(&new[new.len() - end..]).filter_map(Token::hole) {
            differs |= self.carried_over(hole, when);
        }
        differs
    }

    /// `old` and `new` neither begin nor end alike.
    fn compare_rests(&'a self, old: &[Token<'a>], new: &[Token<'a>], when: Predicate<'a>, budget: u8) -> Differs<'a> {
        use Token::{Character, Hole};
        let is_never_empty = |token: &Token| token.hole().is_none_or(|hole| hole.length().min > 0);
        match (old, new) {
            ([], []) => return self.same(),
            ([Character(_), ..], [Character(_), ..]) | ([.., Character(_)], [.., Character(_)]) => {
                return Differs::surely(when);
            }
            ([], rest) | (rest, []) if rest.iter().any(is_never_empty) => return Differs::surely(when),
            ([Hole(old, _)], [Hole(new, _)]) if let Some(differs) = self.compare_holes(old, new, when) => {
                return differs;
            }
            _ => {}
        }
        let Some(budget) = budget.checked_sub(1) else { return Differs::maybe(when) };
        let (named_old, named_new) = (self.with_names(old, 0, when), self.with_names(new, 1, when));
        if named_old.is_some() || named_new.is_some() {
            return self.compare_tokens(
                named_old.as_deref().unwrap_or(old),
                named_new.as_deref().unwrap_or(new),
                when,
                budget,
            );
        }
        let new_ids = new.iter().filter_map(Token::hole).fold(self.env.never(), |any, hole| any | self.is_new_id(hole));
        Differs::surely(when & new_ids) | self.compare_alternatives(old, new, when & !new_ids, budget)
    }

    /// `None` if nothing can be said of the two as they stand.
    fn compare_holes(&'a self, old: &'a Value<'a>, new: &'a Value<'a>, when: Predicate<'a>) -> Option<Differs<'a>> {
        let (old, new) = (old.unknown()?, new.unknown()?);
        let inside = |old, new| self.compare(Case::new(old, when), Case::new(new, when));
        if let (Some(old), Some(new)) = (old.decoded(), new.decoded()) {
            return Some(inside(old, new));
        }
        match (old.source, new.source) {
            _ if old.is_same_secret(new).is_some() => Some(Differs::surely(when)),
            (Source::Json(old), Source::Json(new)) => Some(inside(old, new)),
            (Source::Zone(Some(old)), Source::Zone(Some(new))) if old != new => Some(Differs::surely(when)),
            (Source::Resource { resource: a, attribute }, Source::Resource { resource: b, attribute: other }) => {
                let are_generated = [a, b].iter().all(|it| mirrored_property(it, attribute).is_none());
                let is_one_kind = a.plain().type_name == b.plain().type_name && attribute == other;
                (is_one_kind && are_generated && is_identifier(b, attribute)).then(|| Differs::surely(when))
            }
            (Source::Import(old), Source::Import(new)) => {
                let [old, new] = [(old, 0), (new, 1)].map(|(name, side)| self.export_named(name, side, when));
                let (old, new) = (old?, new?);
                let is_id = |export: &Export| matches!(export.value.0[..], [Part::Token(_)]);
                let is_one_template = old.template.rsplit('/').next() == new.template.rsplit('/').next();
                let is_same = is_one_template && old.resource == new.resource;
                (is_id(old) && is_id(new) && old.resource.is_some() && new.resource.is_some())
                    .then(|| Differs::surely(when.only_if(!is_same)))
            }
            _ => None,
        }
    }

    /// The one export that the version `side` surely reads under `name`.
    fn export_named(&self, name: &'a Value<'a>, side: usize, when: Predicate<'a>) -> Option<&'a Export> {
        let [name] = Case::new(name, when).cases()[..] else { return None };
        let found = self.versions[side].host.exports()?.matching(&SymbolicText::of(name), &self.env.deployment.regions);
        if let ([only], true) = (&found.exports[..], found.is_certain) { Some(only) } else { None }
    }

    /// `tokens` with what the template states in the place of each reference to it. `None` if there is no such one.
    fn with_names(&self, tokens: &[Token<'a>], side: usize, when: Predicate<'a>) -> Option<Vec<Token<'a>>> {
        let stated = |hole: &'a Value<'a>| match hole.unknown()?.source {
            Source::Resource { resource, attribute } => {
                let property = mirrored_property(resource, attribute)?;
                let value = resource.plain().properties().field(property)?.value;
                (value.absence(self.env) & when).is_never().then(|| self::tokens(value))
            }
            Source::Import(name) => match &self.export_named(name, side, when)?.value.0[..] {
                [Part::Text(text)] => Some(text.chars().map(Token::Character).collect()),
                _ => None,
            },
            _ => None,
        };
        let (mut named, mut has_name) = (Vec::new(), false);
        for token in tokens {
            let name = token.hole().and_then(stated);
            has_name |= name.is_some();
            named.extend(name.unwrap_or_else(|| vec![token.clone()]));
        }
        has_name.then_some(named)
    }

    /// The inputs under which `hole` is an id that AWS makes up during the update.
    fn is_new_id(&'a self, hole: &'a Value<'a>) -> Predicate<'a> {
        let Some(Source::Resource { resource, attribute }) = hole.unknown().map(|unknown| unknown.source) else {
            return self.env.never();
        };
        let is_made_up =
            is_identifier(resource, attribute) && stackproof_rules::naming_properties(resource.plain()).is_none();
        match self.pair_of(resource) {
            Some(pair) if is_made_up => pair.added | self.difference(pair).replaced.surely,
            _ => self.env.never(),
        }
    }

    /// Spells out the choices in both, and the parameters at their defaults.
    fn compare_alternatives(
        &'a self,
        old: &[Token<'a>],
        new: &[Token<'a>],
        when: Predicate<'a>,
        budget: u8,
    ) -> Differs<'a> {
        let (old_cases, mut differs) = (Case::new(self.joined(old), when).cases(), self.same());
        let (new, mut covered) = (self.joined(new), self.env.never());
        for old in &old_cases {
            let new_cases = Case::new(new, old.when).cases();
            for new in &new_cases {
                let equal = match (old.text(), new.text()) {
                    (_, Some(text)) => old.equals(text),
                    (Some(text), _) => new.equals(text),
                    _ => None,
                };
                covered |= new.when;
                differs |= match equal {
                    Some(equal) => Differs::surely(new.when & !equal),
                    None => self.compare_tokens(&tokens(old.value), &tokens(new.value), new.when, budget),
                };
            }
        }
        differs | Differs::maybe(when & !covered)
    }

    fn joined(&self, tokens: &[Token<'a>]) -> &'a Value<'a> {
        let node = self.roots[1].document.root();
        let part = |run: &[Token<'a>]| match run {
            [Token::Hole(value, _)] => **value,
            _ => {
                let text: String =
                    run.iter().filter_map(|it| if let Token::Character(c) = it { Some(c) } else { None }).collect();
                Value { kind: Kind::Text(self.env.text(&text).unwrap_or_default()), node, call: None }
            }
        };
        let parts = tokens.chunk_by(|a, b| a.hole().is_none() && b.hole().is_none()).map(part);
        self.env.alloc(Value::concat(self.env, parts, node))
    }

    /// How a value of the new version that is written as before changes with the resources that it names.
    fn carried_over(&'a self, value: &'a Value<'a>, when: Predicate<'a>) -> Differs<'a> {
        let all = |values: &mut dyn Iterator<Item = (Predicate<'a>, &'a Value<'a>)>| {
            values.fold(self.same(), |differs, (when, value)| differs | self.carried_over(value, when))
        };
        match value.kind {
            Kind::Absent | Kind::Text(_) => self.same(),
            Kind::Holes(parts) | Kind::List(parts) => all(&mut parts.iter().map(|part| (when, part))),
            Kind::Map(entries) => all(&mut entries.iter().map(|entry| (when, &entry.value))),
            Kind::Choice(_) => all(&mut Case::new(value, when).arms().into_iter().map(|arm| (arm.when, arm.value))),
            Kind::Run(run) => self.carried_over(&run.item, when),
            Kind::Unknown(unknown) => match (unknown.source, unknown.input()) {
                (Source::Resource { resource, attribute }, _) => self.attribute_change(resource, attribute).and(when),
                // A part of a value that changes may stay as it is.
                (_, Some(input)) => self.carried_over(input, when).surely_if(unknown.decoded().is_some()),
                (Source::Json(inner), _) => self.carried_over(inner, when),
                (Source::Joined(run, _), _) => self.carried_over(&run.item, when),
                (Source::Import(inner) | Source::DynamicReference(inner), _) => {
                    self.carried_over(inner, when).surely_if(false)
                }
                _ => self.same(),
            },
        }
    }
}
