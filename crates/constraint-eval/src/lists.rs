//! Lists, whose items may each be there under only some inputs.

use rustc_hash::FxHashMap;
use smallvec::{SmallVec, smallvec};
use stackproof_constraints::{Expression, Function as Builtin, Quantifier, Slot};
use stackproof_eval::{Case, Environment, Kind, Predicate, Truth, Value};
use stackproof_schema::Types;

use crate::{Alternatives, Datum, Evaluator, add_arms, concrete};

/// Past this many items, pairs are not compared and the items that may be absent are not counted.
const MAX_COMBINED: usize = 256;

/// How many items the constraints of one resource may read. Some read a whole list again for each of its items.
pub const MAX_ITEMS_READ: usize = 2_000_000;

pub struct Items<'a> {
    /// In order. The alternatives of one item stand side by side.
    pub items: Alternatives<'a>,
    /// The inputs under which there may be others, of which nothing is known.
    pub more: Predicate<'a>,
}

/// An item at fault, and the earlier one that it clashes with.
pub type Clash<'a> = Option<(Predicate<'a>, [Datum<'a>; 2])>;

impl<'a> Items<'a> {
    pub(crate) fn into_datum(self, env: &'a Environment<'a>) -> Datum<'a> {
        Datum::List(env.slice(&self.items), self.more)
    }

    fn append(&mut self, other: Self) {
        self.items.extend_from_slice(&other.items);
        self.more |= other.more;
    }

    /// Adds the alternatives of one item that is looked at under `when`. A missing one is left out.
    fn push(&mut self, values: Alternatives<'a>, when: Predicate<'a>) {
        self.more |= values.iter().rfold(when, |unknown, (known, _)| unknown & !*known);
        self.items.extend(values.into_iter().filter(|(_, datum)| !matches!(datum, Datum::Missing)));
    }
}

impl<'a> Evaluator<'a> {
    /// Once it has, the items of every list are unknown.
    pub fn has_read_too_much(&self) -> bool {
        self.items_read.get() > MAX_ITEMS_READ
    }

    fn no_items(&self) -> Items<'a> {
        Items { items: Alternatives::new(), more: self.env.never() }
    }

    /// The items of `expression`. What is missing has none, and any other value that is no list is the only one.
    pub fn list(&self, expression: &'static Expression, when: Predicate<'a>) -> Items<'a> {
        let mut list = self.no_items();
        match expression {
            Expression::List(items) => items.iter().for_each(|item| list.push(self.value(item, when), when)),
            Expression::Call(Builtin::Items, arguments) => return self.list(&arguments[0], when),
            Expression::Call(Builtin::Concat, lists) => {
                lists.iter().for_each(|other| list.append(self.list(other, when)));
            }
            Expression::Call(Builtin::Flatten, arguments) => {
                let outer = self.list(&arguments[0], when);
                list.more = outer.more;
                outer.items.into_iter().for_each(|(when, inner)| list.append(self.items_of(inner, when)));
            }
            Expression::Call(part @ (Builtin::Keys | Builtin::Values | Builtin::Entries), arguments) => {
                list.more = when;
                for (when, map) in self.value(&arguments[0], when) {
                    let Some(fields) = self.fields_of(map, when) else { continue };
                    list.more &= !when;
                    list.items.extend(fields.into_iter().map(|(name, value)| match part {
                        Builtin::Keys => (value.when, Datum::Text(name)),
                        Builtin::Values => (value.when, Datum::Case(value)),
                        _ => (value.when, Datum::Entry(self.env.alloc((name, value)))),
                    }));
                }
            }
            Expression::Over { quantifier: kind @ (Quantifier::Filter | Quantifier::Map), list: all, slot, body } => {
                let all = self.list(all, when);
                list.more = all.more;
                for (when, item) in all.items {
                    self.bind(*slot, item);
                    if *kind == Quantifier::Map {
                        list.push(self.value(body, when), when);
                        continue;
                    }
                    let Truth { yes, no } = self.test(body, when);
                    list.items.extend(yes.is_possible().then_some((yes, item)));
                    list.more |= when & !yes & !no;
                }
            }
            _ => self.with_value(expression, when, |values| {
                list.more = values.iter().rfold(when, |unknown, (known, _)| unknown & !*known);
                values.iter().for_each(|&(when, datum)| list.append(self.items_of(datum, when)));
            }),
        }
        list
    }

    pub(crate) fn items_of(&self, datum: Datum<'a>, when: Predicate<'a>) -> Items<'a> {
        let mut list = self.no_items();
        match datum {
            Datum::Missing => {}
            Datum::List(items, more) => {
                list.items.extend(items.iter().map(|&(present, item)| (present & when, item)));
                list.items.retain(|(present, _)| present.is_possible());
                list.more = more & when;
            }
            Datum::Case(case) if matches!(case.value.kind, Kind::List(_)) => {
                let Kind::List(items) = case.value.kind else { return list };
                self.items_read.update(|read| read + items.len());
                if self.has_read_too_much() {
                    return Items { more: when, ..list };
                }
                for item in items {
                    match item.kind {
                        Kind::Run(_) => list.more = when,
                        _ => add_arms(Case { when, ..case }.inner(item), &mut list.items),
                    }
                }
                list.items.retain(|(_, item)| !matches!(item, Datum::Missing));
            }
            Datum::Case(case) if case.value.types().contains(Types::ARRAY) => list.more = when,
            _ => list.items.push((when, datum)),
        }
        list
    }

    /// `None` unless all entries are known.
    fn fields_of(&self, map: Datum<'a>, when: Predicate<'a>) -> Option<Vec<(&'a str, Case<'a>)>> {
        let map = match map {
            Datum::Missing => return Some(Vec::new()),
            Datum::Resource(resource) => resource.properties().and(when),
            _ => Case { when, ..map.case()? },
        };
        if !matches!(map.value.kind, Kind::Map(_)) || map.value.node.is_damaged() {
            return None;
        }
        let arms = map.fields().flat_map(|(name, field)| field.arms().into_iter().map(move |arm| (name, arm)));
        Some(arms.filter(|(_, arm)| !matches!(arm.value.kind, Kind::Absent)).collect())
    }

    pub(crate) fn quantify(
        &self,
        is_all: bool,
        list: Items<'a>,
        slot: Slot,
        body: &'static Expression,
        when: Predicate<'a>,
    ) -> Truth<'a> {
        // For `all`, one item that fails settles it, and it takes every item to hold. For `any` it is the reverse.
        let (mut by_one, mut by_every) = (self.env.never(), when & !list.more);
        for &(present, item) in &list.items {
            self.bind(slot, item);
            let Truth { yes, no } = self.test(body, present);
            let (settles, agrees) = if is_all { (no, yes) } else { (yes, no) };
            by_one |= settles;
            by_every &= !present | agrees;
        }
        if is_all { Truth { yes: by_every, no: by_one } } else { Truth { yes: by_one, no: by_every } }
    }

    pub fn every_pair(
        &self,
        list: Items<'a>,
        slot: Slot,
        body: &'static Expression,
        when: Predicate<'a>,
    ) -> (Truth<'a>, Clash<'a>) {
        if list.items.len() > MAX_COMBINED {
            return (self.undecided(), None);
        }
        let (mut truth, mut clash) = (Truth { yes: when & !list.more, no: self.env.never() }, None);
        for (index, &(has_later, later)) in list.items.iter().enumerate() {
            for &(has_earlier, earlier) in &list.items[..index] {
                self.bind(slot, earlier);
                self.bind(slot + 1, later);
                let both = has_earlier & has_later;
                let Truth { yes, no } = self.test(body, both);
                truth = Truth { yes: truth.yes & (!both | yes), no: truth.no | no };
                clash = clash.or(no.is_possible().then_some((no, [later, earlier])));
            }
        }
        (truth, clash)
    }

    pub fn unique(&self, list: Items<'a>, when: Predicate<'a>) -> (Truth<'a>, Clash<'a>) {
        let (mut truth, mut clash) = (Truth { yes: when & !list.more, no: self.env.never() }, None);
        if list.items.len() < 2 {
            return (truth, clash);
        }
        let mut seen = FxHashMap::default();
        for (present, item) in concrete(list.items) {
            truth.yes &= !present.only_if(item.known_text().is_none());
            let Some(name) = identity(item).filter(|name| !name.is_empty()) else { continue };
            let (earlier, first) = seen.entry(name).or_insert((self.env.never(), item));
            let both = *earlier & present;
            truth = Truth { yes: truth.yes & !both, no: truth.no | both };
            clash = clash.or(both.is_possible().then_some((both, [item, *first])));
            *earlier |= present;
        }
        (truth, clash)
    }

    /// A name for each combination of the values of `keys`, which is equal only if they surely all are.
    pub fn identities(&self, keys: &'static [Expression], when: Predicate<'a>) -> Vec<(Predicate<'a>, String)> {
        let mut names = Vec::new();
        self.each_combination(keys, when, &mut SmallVec::new(), &mut |when, values| {
            let parts: Option<Vec<_>> = values.iter().map(|value| identity(*value)).collect();
            names.extend(parts.map(|parts| (when, parts.join("\n"))));
        });
        names
    }

    /// The number of items of a list, or of entries of a map.
    pub(crate) fn size(&self, expression: &'static Expression, when: Predicate<'a>) -> Alternatives<'a> {
        let mut sizes = Alternatives::new();
        for (when, datum) in self.value(expression, when) {
            if let Datum::Case(case) = datum
                && let Some(size) = fixed_size(case)
            {
                sizes.push((when, Datum::Number(size as f64, size as f64)));
                continue;
            }
            let list = match datum.case().filter(|case| matches!(case.value.kind, Kind::Map(_))) {
                Some(_) => {
                    let Some(fields) = self.fields_of(datum, when) else { continue };
                    // The alternatives of one entry count as one.
                    let present =
                        |arms: &[(&str, Case<'a>)]| arms.iter().rfold(self.env.never(), |any, it| any | it.1.when);
                    let entries = fields.chunk_by(|a, b| a.0 == b.0).map(|arms| (present(arms), datum));
                    Items { items: entries.collect(), ..self.no_items() }
                }
                None => self.items_of(datum, when),
            };
            let one = Datum::Number(1.0, 1.0);
            sizes.extend(
                self.sum(Items { items: list.items.iter().map(|(when, _)| (*when, one)).collect(), ..list }, when),
            );
        }
        sizes
    }

    /// How many of `tests` hold.
    pub(crate) fn count(&self, tests: impl Iterator<Item = Truth<'a>>, when: Predicate<'a>) -> Alternatives<'a> {
        let mut terms = self.no_items();
        for Truth { yes, no } in tests {
            terms.items.extend([(yes, Datum::Number(1.0, 1.0)), (when & !yes & !no, Datum::Number(0.0, 1.0))]);
        }
        self.sum(terms, when)
    }

    /// The sum of amounts, which are taken not to be negative.
    pub(crate) fn sum(&self, list: Items<'a>, when: Predicate<'a>) -> Alternatives<'a> {
        const ANY: (f64, f64) = (0.0, f64::INFINITY);
        let terms = concrete(list.items).into_iter().map(|(present, item)| (present, item.bounds().unwrap_or(ANY)));
        let mut sums: SmallVec<[_; 2]> = smallvec![(when, (0.0, 0.0))];
        for (present, (least, most)) in terms.chain([(list.more, ANY)]).filter(|(present, _)| present.is_possible()) {
            for (when, sum) in std::mem::take(&mut sums) {
                for (when, sum) in [(when & present, (sum.0 + least, sum.1 + most)), (when & !present, sum)] {
                    match sums.iter_mut().find(|(_, other)| *other == sum) {
                        Some((known, _)) => *known |= when,
                        None => sums.extend(when.is_possible().then_some((when, sum))),
                    }
                }
            }
            if sums.len() > MAX_COMBINED {
                return Alternatives::new();
            }
        }
        sums.into_iter().map(|(when, (least, most))| (when, Datum::Number(least, most))).collect()
    }

    /// The entry of a map under a computed key, or an item of a list. A negative index counts from the end.
    pub(crate) fn at(
        &self,
        collection: &'static Expression,
        key: &'static Expression,
        when: Predicate<'a>,
    ) -> Alternatives<'a> {
        let mut values = Alternatives::new();
        for (when, key) in self.scalars(key, when) {
            let Datum::Number(index, _) = key else {
                for (when, map) in self.value(collection, when) {
                    key.known_text().into_iter().for_each(|name| self.add_property(map, name, when, &mut values));
                }
                continue;
            };
            let mut list = self.list(collection, when);
            let wanted = if index < 0.0 { -index - 1.0 } else { index } as usize;
            if index < 0.0 {
                list.items.reverse();
            }
            // For each number up to the wanted one, the inputs under which so many items have come.
            let mut counts = vec![self.env.never(); wanted.min(MAX_COMBINED) + 1];
            counts[0] = when & !list.more;
            for (present, item) in list.items {
                let found = counts[counts.len() - 1] & present;
                values.extend(found.is_possible().then_some((found, item)));
                for count in (0..counts.len()).rev() {
                    let arrives = if count > 0 { counts[count - 1] & present } else { self.env.never() };
                    counts[count] = counts[count] & !present | arrives;
                }
            }
            let is_short = counts.into_iter().fold(self.env.never(), |any, count| any | count);
            values.extend(is_short.is_possible().then_some((is_short, Datum::Missing)));
        }
        values
    }
}

/// The size of a list or a map whose members are there for all inputs.
fn fixed_size(collection: Case) -> Option<usize> {
    match collection.value.kind {
        Kind::List(items) => items.iter().all(Value::is_one_member).then_some(items.len()),
        Kind::Map(entries) if !collection.value.node.is_damaged() => {
            entries.iter().all(|entry| entry.value.is_one_member()).then_some(entries.len())
        }
        _ => None,
    }
}

/// A name that is equal only for values that surely are.
fn identity(datum: Datum) -> Option<String> {
    match datum {
        Datum::Case(case) => Some(case.value.identity()),
        Datum::Resource(resource) => Some(format!("\0{resource:p}")),
        _ => datum.number_or_text().map(Into::into),
    }
}
