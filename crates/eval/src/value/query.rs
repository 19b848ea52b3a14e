//! Questions that rules ask about a value, answered for every input at once.
//!
//! A path is keys joined by `/`. `*` stands for every item of a list or value of a map, and `?` for every item of
//! a list or else the value itself, as in IAM policies. Each predicate that comes back lies within the case's own.

use super::{Case, Cases, Kind, Value, pick};
use crate::text::first_step;
use crate::{Predicate, Truth};

/// Where a path leads for one alternative.
enum End<'a> {
    Found(Case<'a>),
    Missing,
    /// It leads into a value that is unknown or of another type.
    Hidden(Predicate<'a>),
}

impl<'a> Case<'a> {
    fn follow(mut self, mut path: &str, visit: &mut impl FnMut(End<'a>)) {
        while self.when.is_possible() {
            let (step, rest) = first_step(path);
            (self, path) = match (step, self.value.kind) {
                (_, Kind::Choice(_)) => return self.each_arm(&mut |arm| arm.follow(path, visit)),
                (_, Kind::Absent) => return visit(End::Missing),
                ("", _) => return visit(End::Found(self)),
                ("*" | "?", Kind::List(_)) => return self.items().for_each(|item| item.follow(rest, visit)),
                ("?", _) => (self, rest),
                ("*", Kind::Map(_)) => return self.fields().for_each(|(_, field)| field.follow(rest, visit)),
                (_, Kind::Map(_)) => match self.field(step) {
                    Some(field) => (field, rest),
                    None if self.env().may_hold(self.value.node, step) => return visit(End::Hidden(self.when)),
                    None => return visit(End::Missing),
                },
                _ => return visit(End::Hidden(self.when)),
            };
        }
    }

    /// Everything that may stand at `path`, each as concrete as it can be made.
    pub fn concrete_at(self, path: &str) -> Cases<'a> {
        let mut found = Cases::new();
        self.each_at(path, &mut |case| case.add_cases(&mut found));
        found
    }

    /// As [`concrete_at`](Self::concrete_at), but text with holes and parameters with defaults stay whole. This is cheaper.
    pub fn at_path(self, path: &str) -> Cases<'a> {
        let mut found = Cases::new();
        self.each_at(path, &mut |case| found.push(case));
        found
    }

    /// Visits what [`at_path`](Self::at_path) gives.
    pub fn each_at(self, path: &str, visit: &mut dyn FnMut(Self)) {
        self.follow(path, &mut |end| {
            if let End::Found(case) = end {
                visit(case);
            }
        });
    }

    fn any_end(self, path: &str, judge: impl Fn(Self) -> Truth<'a>) -> Truth<'a> {
        let (mut yes, mut maybe) = (self.env().never(), self.env().never());
        self.follow(path, &mut |end| match end {
            End::Found(case) => {
                let answer = judge(case);
                yes |= answer.yes;
                maybe |= case.when & !answer.no;
            }
            End::Hidden(when) => maybe |= when,
            End::Missing => {}
        });
        Truth { yes, no: self.when & !maybe }
    }

    /// Whether anything at `path` passes `test`, which answers `None` where it cannot tell.
    pub fn any(self, path: &str, test: impl Fn(Self) -> Option<bool>) -> Truth<'a> {
        self.any_end(path, |found| {
            let mut truth = Truth { yes: self.env().never(), no: self.env().never() };
            for case in found.cases().into_iter().rev() {
                match test(case) {
                    Some(true) => truth.yes |= case.when,
                    Some(false) => truth.no |= case.when,
                    None => {}
                }
            }
            truth
        })
    }

    pub fn presence(self, path: &str) -> Truth<'a> {
        self.any_end(path, |found| Truth { yes: found.when, no: self.env().never() })
    }

    /// Where something surely stands at `path`.
    pub fn has(self, path: &str) -> Predicate<'a> {
        self.presence(path).yes
    }

    /// Where surely nothing stands at `path`.
    pub fn lacks(self, path: &str) -> Predicate<'a> {
        self.presence(path).no
    }

    /// Whether something at `path` is one of `texts`. `no` includes its being absent.
    pub fn is(self, path: &str, texts: &[&str]) -> Truth<'a> {
        self.any(path, |case| case.text().map(|text| texts.contains(&text)))
    }

    /// Whether the flag at `path` is on. `no` includes its being absent.
    pub fn is_true(self, path: &str) -> Truth<'a> {
        self.any(path, Self::boolean)
    }

    /// Whether this list or map has more than `count` members.
    pub fn longer_than(self, count: usize) -> Truth<'a> {
        let env = self.env();
        let of_members = |members: &[_]| {
            let picked = pick(env, members, count, self.value.node);
            Truth { yes: self.when & !picked.short & !picked.unsure, no: self.when & picked.short }
        };
        let known = |longer: bool| Truth { yes: self.when.only_if(longer), no: self.when.only_if(!longer) };
        match self.value.kind {
            Kind::List(items) if items.iter().all(Value::is_one_member) => known(items.len() > count),
            Kind::List(items) if items.len() <= count && !self.has_run() => known(false),
            Kind::List(items) => of_members(items),
            Kind::Map(entries) if entries.len() <= count => known(false),
            Kind::Map(entries) => of_members(&entries.iter().map(|entry| entry.value).collect::<Vec<_>>()),
            _ => Truth { yes: env.never(), no: env.never() },
        }
    }

    /// Whether this is a list whose items cannot all be enumerated.
    pub fn has_run(self) -> bool {
        matches!(self.value.kind, Kind::List(items) if items.iter().any(|item| matches!(item.kind, Kind::Run(_))))
    }
}
