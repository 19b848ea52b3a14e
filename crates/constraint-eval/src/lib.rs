//! Works out the expressions of constraints for all inputs at once. `select` picks those that a resource can break.
//!
//! A value is a list of alternatives, each with the inputs under which it applies. Inputs that no alternative covers are
//! those under which the value is unknown, and a test of it is then neither true nor false.

mod compare;
mod datum;
mod links;
mod lists;
mod scalars;
mod select;

use std::cell::{Cell, RefCell};

use rustc_hash::FxHashMap;
use smallvec::{SmallVec, smallvec};
use stackproof_constraints::{Expression, Function as Builtin, Quantifier, Slot};
use stackproof_eval::{Case, Environment, Kind, Predicate, Resource, Truth, Value};

pub use datum::{Alternatives, Datum};
use datum::{add_arms, concrete, flags, is_concrete};
pub use lists::{Items, MAX_ITEMS_READ};

/// The deployed version of a resource that is updated in place.
#[derive(Clone, Copy)]
pub struct Deployed<'a> {
    pub resource: &'a Resource<'a>,
    /// Where an old and a new value surely differ, and where they surely do not.
    pub differs: &'a dyn Fn(Case<'a>, Case<'a>) -> Truth<'a>,
}

pub struct Evaluator<'a> {
    pub resource: &'a Resource<'a>,
    pub deployed: Option<Deployed<'a>>,
    env: &'a Environment<'a>,
    slots: RefCell<SmallVec<[Datum<'a>; 8]>>,
    /// The data that each JSON text spells, by the address of its value. Many checks read the same text.
    parsed: RefCell<FxHashMap<*const Value<'a>, Alternatives<'a>>>,
    /// What `find_all` gave, by pattern and text.
    found: RefCell<FxHashMap<(&'a str, &'a str), Option<Datum<'a>>>>,
    items_read: Cell<usize>,
}

impl<'a> Evaluator<'a> {
    pub fn new(resource: &'a Resource<'a>) -> Self {
        let slots = RefCell::new(smallvec![Datum::Resource(resource)]);
        let (parsed, found, items_read) = Default::default();
        Self { resource, deployed: None, env: resource.stack.env, slots, parsed, found, items_read }
    }

    pub fn bind(&self, slot: Slot, datum: Datum<'a>) {
        let (mut slots, slot) = (self.slots.borrow_mut(), usize::from(slot));
        if slot >= slots.len() {
            slots.resize(slot + 1, Datum::Missing);
        }
        slots[slot] = datum;
    }

    #[inline]
    pub fn variable(&self, slot: Slot) -> Datum<'a> {
        self.slots.borrow().get(usize::from(slot)).copied().unwrap_or(Datum::Missing)
    }

    fn undecided(&self) -> Truth<'a> {
        Truth { yes: self.env.never(), no: self.env.never() }
    }

    /// Among the inputs `when`, those under which `expression` is surely true and surely false.
    pub fn test(&self, expression: &'static Expression, when: Predicate<'a>) -> Truth<'a> {
        let mut truth = self.undecided();
        match expression {
            _ if when.is_never() => {}
            Expression::Not(test) => {
                let Truth { yes, no } = self.test(test, when);
                truth = Truth { yes: no, no: yes };
            }
            Expression::And(tests) => {
                truth.yes = when;
                for test in tests {
                    let next = self.test(test, when & !truth.no);
                    truth = Truth { yes: truth.yes & next.yes, no: truth.no | next.no };
                }
            }
            Expression::Or(tests) => {
                truth.no = when;
                for test in tests {
                    let next = self.test(test, when & !truth.yes);
                    truth = Truth { yes: truth.yes | next.yes, no: truth.no & next.no };
                }
            }
            Expression::Compare(comparison, operands) => truth = self.compare(*comparison, operands, when),
            Expression::Matches(text, pattern) => {
                truth = self.with_scalars(text, when, |texts| self.judge(texts, |text| self.matches(text, pattern)));
            }
            Expression::Over { quantifier: all @ (Quantifier::All | Quantifier::Any), list, slot, body } => {
                truth = self.quantify(*all == Quantifier::All, self.list(list, when), *slot, body, when);
            }
            Expression::Over { quantifier: Quantifier::EveryPair, list, slot, body } => {
                truth = self.every_pair(self.list(list, when), *slot, body, when).0;
            }
            Expression::Call(Builtin::Has, arguments) => truth = self.has(&arguments[0], when),
            Expression::Call(Builtin::Present, arguments) => {
                let is_present =
                    |datum| (!matches!(datum, Datum::List(..))).then_some(!matches!(datum, Datum::Missing));
                truth = self.with_value(&arguments[0], when, |values| self.judge(values, is_present));
            }
            Expression::Call(Builtin::Differs, arguments) => truth = self.differs(&arguments[0], &arguments[1], when),
            Expression::Call(Builtin::Unique, arguments) => truth = self.unique(self.list(&arguments[0], when), when).0,
            // A flag that is missing is off, but a test of what is missing is not decided.
            _ => {
                let if_missing = !matches!(expression, Expression::Call(function, _) if function.is_test());
                let is_on = |datum| match datum {
                    Datum::Missing => if_missing.then_some(false),
                    other => other.flag(),
                };
                truth = self.with_scalars(expression, when, |values| self.judge(values, is_on));
            }
        }
        truth
    }

    fn judge(&self, values: &[(Predicate<'a>, Datum<'a>)], test: impl Fn(Datum<'a>) -> Option<bool>) -> Truth<'a> {
        let mut truth = self.undecided();
        // Alternatives come in the order of the diagram's tests, and a union grows cheapest from the last.
        for &(when, datum) in values.iter().rev() {
            match test(datum) {
                Some(true) => truth.yes |= when,
                Some(false) => truth.no |= when,
                None => {}
            }
        }
        truth
    }

    /// Some services take empty text or an empty list for no value, and some do not, so those are not decided.
    fn has(&self, expression: &'static Expression, when: Predicate<'a>) -> Truth<'a> {
        self.with_value(expression, when, |values| self.are_set(values))
    }

    fn are_set(&self, values: &[(Predicate<'a>, Datum<'a>)]) -> Truth<'a> {
        let mut truth = self.undecided();
        for &(when, datum) in values.iter().rev() {
            match datum {
                Datum::Missing => truth.no |= when,
                Datum::List(items, more) => {
                    let any = items.iter().fold(self.env.never(), |any, (present, _)| any | *present);
                    truth = Truth { yes: truth.yes | when & any, no: truth.no | when & !any & !more };
                }
                Datum::Case(case) if matches!(case.value.kind, Kind::List(_)) => {
                    truth.yes |= when & !case.longer_than(0).no;
                }
                Datum::Case(case) if case.value.unknown().is_some() => {
                    let blank = case.cases().into_iter().filter(|case| case.text() == Some(""));
                    truth.yes |= blank.fold(when, |when, blank| when & !blank.when);
                }
                other => truth.yes |= when.only_if(other.known_text() != Some("")),
            }
        }
        truth
    }

    /// The value of a literal, a variable or a path, if it is the same for all inputs. Most are, and need no list.
    #[inline(always)]
    fn single(&self, expression: &'static Expression, when: Predicate<'a>) -> Option<Datum<'a>> {
        match expression {
            Expression::Text(text) => Some(Datum::Text(text)),
            Expression::Number(number) => Some(Datum::Number(*number, *number)),
            Expression::Flag(flag) => Some(Datum::Flag(*flag)),
            Expression::Variable(slot) => match self.variable(*slot) {
                Datum::Case(case) => Some(Datum::Case(Case { when, ..case })),
                other => Some(other),
            },
            Expression::Key(map, name) => self.single_property(map, name, when),
            _ => None,
        }
    }

    fn single_property(&self, map: &'static Expression, name: &str, when: Predicate<'a>) -> Option<Datum<'a>> {
        match self.property(self.single(map, when)?, name, when)? {
            Datum::Case(case) if matches!(case.value.kind, Kind::Choice(_)) || case.when != when => None,
            Datum::Case(case) if matches!(case.value.kind, Kind::Absent) => Some(Datum::Missing),
            other => Some(other),
        }
    }

    /// Lends `read` what [`Self::value`] gives.
    #[inline]
    fn with_value<R>(
        &self,
        expression: &'static Expression,
        when: Predicate<'a>,
        read: impl FnOnce(&[(Predicate<'a>, Datum<'a>)]) -> R,
    ) -> R {
        match self.single(expression, when) {
            Some(datum) if when.is_possible() => read(&[(when, datum)]),
            _ => read(&self.value(expression, when)),
        }
    }

    /// Lends `read` what [`Self::scalars`] gives.
    #[inline]
    fn with_scalars<R>(
        &self,
        expression: &'static Expression,
        when: Predicate<'a>,
        read: impl FnOnce(&[(Predicate<'a>, Datum<'a>)]) -> R,
    ) -> R {
        match self.single(expression, when) {
            Some(datum) if when.is_possible() && is_concrete(datum) => read(&[(when, datum)]),
            _ => read(&self.scalars(expression, when)),
        }
    }

    /// The alternatives of `expression` among the inputs `when`.
    pub fn value(&self, expression: &'static Expression, when: Predicate<'a>) -> Alternatives<'a> {
        let only = |datum| smallvec![(when, datum)];
        match expression {
            _ if when.is_never() => Alternatives::new(),
            _ if let Some(datum) = self.single(expression, when) => only(datum),
            Expression::Key(map, name) => {
                let mut values = Alternatives::new();
                self.with_value(map, when, |maps| {
                    maps.iter().for_each(|&(when, map)| self.add_property(map, name, when, &mut values));
                });
                values
            }
            Expression::If(parts) => {
                let Truth { yes, no } = self.test(&parts[0], when);
                self.value(&parts[1], yes).into_iter().chain(self.value(&parts[2], no)).collect()
            }
            Expression::Default(both) => {
                let or_default = |(when, datum)| match datum {
                    Datum::Missing => self.value(&both[1], when),
                    _ => smallvec![(when, datum)],
                };
                self.value(&both[0], when).into_iter().flat_map(or_default).collect()
            }
            Expression::Lookup { table, key } => {
                let look_up = |(when, key): (Predicate<'a>, Datum<'a>)| {
                    let text = key.number_or_text();
                    match table.iter().find(|(name, _)| Some(name.as_str()) == text.as_deref()) {
                        Some((_, value)) => self.value(value, when),
                        None if text.is_some() || matches!(key, Datum::Missing) => smallvec![(when, Datum::Missing)],
                        None => Alternatives::new(),
                    }
                };
                self.scalars(key, when).into_iter().flat_map(look_up).collect()
            }
            Expression::Compute(operator, operands) => {
                self.apply(&operands[..], when, &|values| scalars::compute(*operator, values[0], values[1]))
            }
            Expression::List(_) | Expression::Over { quantifier: Quantifier::Filter | Quantifier::Map, .. } => {
                only(self.list(expression, when).into_datum(self.env))
            }
            Expression::Call(function, arguments)
                if !matches!(function, Builtin::Has | Builtin::Present | Builtin::Unique | Builtin::Differs) =>
            {
                self.call(expression, *function, arguments, when)
            }
            _ => flags(self.test(expression, when)),
        }
    }

    fn call(
        &self,
        call: &'static Expression,
        function: Builtin,
        arguments: &'static [Expression],
        when: Predicate<'a>,
    ) -> Alternatives<'a> {
        use Builtin::*;
        match function {
            Size => self.size(&arguments[0], when),
            Sum => self.sum(self.list(&arguments[0], when), when),
            CountSet => self.count(arguments.iter().map(|argument| self.has(argument, when)), when),
            At => self.at(&arguments[0], &arguments[1], when),
            Tuple => {
                let named = |(when, name): (_, String)| Some((when, self.text(&name)?));
                self.identities(arguments, when).into_iter().filter_map(named).collect()
            }
            Target | Resources | Referrers | WaitsFor | Body | Region | Partition | Account => {
                self.link(function, arguments, when)
            }
            Previous => self.deployed.iter().map(|deployed| (when, Datum::Resource(deployed.resource))).collect(),
            Generated => smallvec![(when, Datum::Flag(self.resource.origin.is_some()))],
            Json => self.value(&arguments[0], when).into_iter().flat_map(|(when, it)| self.json(it, when)).collect(),
            _ if function.reads_list() => smallvec![(when, self.list(call, when).into_datum(self.env))],
            _ => self.apply(arguments, when, &|values| self.call_on_scalars(function, values)),
        }
    }

    /// Calls `function` on each combination of the arguments' alternatives. A missing argument makes the result so.
    fn apply(
        &self,
        arguments: &'static [Expression],
        when: Predicate<'a>,
        function: &dyn Fn(&[Datum<'a>]) -> Option<Datum<'a>>,
    ) -> Alternatives<'a> {
        let mut results = Alternatives::new();
        self.each_combination(arguments, when, &mut SmallVec::new(), &mut |when, values| {
            let is_missing = values.iter().any(|value| matches!(value, Datum::Missing));
            results.extend(if is_missing { Some(Datum::Missing) } else { function(values) }.map(|it| (when, it)));
        });
        results
    }

    fn each_combination(
        &self,
        arguments: &'static [Expression],
        when: Predicate<'a>,
        chosen: &mut SmallVec<[Datum<'a>; 3]>,
        visit: &mut dyn FnMut(Predicate<'a>, &[Datum<'a>]),
    ) {
        let Some((first, rest)) = arguments.split_first() else { return visit(when, chosen) };
        self.with_scalars(first, when, |values| {
            for &(when, datum) in values {
                chosen.push(datum);
                self.each_combination(rest, when, chosen, visit);
                chosen.pop();
            }
        });
    }

    /// Like [`Self::value`], with text as concrete as it can be made.
    pub fn scalars(&self, expression: &'static Expression, when: Predicate<'a>) -> Alternatives<'a> {
        concrete(self.value(expression, when))
    }

    /// `None` once the budget for text is spent.
    fn text(&self, text: &str) -> Option<Datum<'a>> {
        self.env.text(text).map(Datum::Text)
    }

    /// The property of `map`, which may be a choice. `None` if it is not known.
    #[inline(always)]
    fn property(&self, map: Datum<'a>, name: &str, when: Predicate<'a>) -> Option<Datum<'a>> {
        let map = match map {
            Datum::Missing => return Some(Datum::Missing),
            Datum::Entry((key, _)) if name == "key" => return Some(Datum::Text(key)),
            Datum::Entry(&(_, value)) => return Some(Datum::Case(Case { when, ..value })),
            Datum::Resource(resource) => resource.properties().and(when),
            Datum::Case(map) => Case { when, ..map },
            _ => return None,
        };
        match map.field(name) {
            Some(field) => Some(Datum::Case(field)),
            None if !matches!(map.value.kind, Kind::Map(_)) || self.env.may_hold(map.value.node, name) => None,
            None => (map.when == when).then_some(Datum::Missing),
        }
    }

    fn add_property(&self, map: Datum<'a>, name: &str, when: Predicate<'a>, values: &mut Alternatives<'a>) {
        if let Datum::Resource(resource) = map {
            return resource.properties().and(when).each_arm(&mut |properties| {
                self.add_property(Datum::Case(properties), name, properties.when, values);
            });
        }
        match self.property(map, name, when) {
            Some(Datum::Case(field)) => add_arms(field, values),
            other => values.extend(other.map(|datum| (when, datum))),
        }
    }
}
