//! Properties that need or exclude each other, as tables.

use std::fmt;

use crate::base::*;
use stackproof_validate::meaning::emptiness;

/// A statement about the value at a path. One that rests on an unknown value neither holds nor fails.
#[derive(Clone, Copy)]
pub enum Test {
    /// It is there, and is no empty text, list or map.
    Set(&'static str),
    Unset(&'static str),
    /// It is not even written as `AWS::NoValue`, which the SAM transform takes for a value.
    Unwritten(&'static str),
    Is(&'static str, &'static [&'static str]),
    /// It is something else, or not set.
    IsNot(&'static str, &'static [&'static str]),
    On(&'static str),
}

impl Test {
    fn path(self) -> &'static str {
        let (Self::Set(path)
        | Self::Unset(path)
        | Self::Unwritten(path)
        | Self::Is(path, _)
        | Self::IsNot(path, _)
        | Self::On(path)) = self;
        path
    }

    pub fn holds<'a>(self, map: Case<'a>) -> Predicate<'a> {
        match self {
            Self::Set(path) => {
                let is_set = map.has(path);
                let values = map.and(is_set).at_path(path).into_iter();
                let is_empty_map = |value: Case<'a>| value.when.only_if(matches!(value.value.kind, Kind::Map([])));
                values.fold(is_set, |is_set, value| is_set & !emptiness(value) & !is_empty_map(value))
            }
            Self::Unset(path) => map.lacks(path),
            Self::Unwritten(path) => map.lacks(path).only_if(path.split('/').try_fold(map, Case::field).is_none()),
            Self::Is(path, texts) => map.is(path, texts).yes,
            Self::IsNot(path, texts) => map.is(path, texts).no,
            Self::On(path) => map.is_true(path).yes,
        }
    }
}

/// A combination that the service refuses: all of its tests hold. The finding goes to the first property that is
/// written, the others become related places, and the text is its message.
pub struct Refused(pub &'static [Test], pub &'static str);

impl Refused {
    pub fn report<'c, 'a>(&self, cx: &'c Context<'a>, level: Level, map: Case<'a>) -> Option<Draft<'c, 'a>> {
        let when = self
            .0
            .iter()
            .try_fold(map.when, |all, test| Some(test.holds(map.and(all))).filter(|when| when.is_possible()))?;
        // By key, so that the place is the same whichever branch supplies the value.
        let mut places = self.0.iter().filter_map(|test| Some(map.and(when).at_path(test.path()).first()?.key()));
        let at = places.next().map_or(At::head(map), |key| At::from(key).reached(map.when));
        let draft = cx.report(level, at.when(when), self).check(CheckName(self.0)).softer_with_free_form_value();
        Some(places.fold(draft, |draft, key| draft.related(key, "set here")))
    }
}

/// Names a combination by the properties that it tests, as in `Engine+no-AllocatedStorage`.
struct CheckName(&'static [Test]);

impl fmt::Display for CheckName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, test) in self.0.iter().enumerate() {
            let separator = if index == 0 { "" } else { "+" };
            let state = match test {
                Test::Set(_) | Test::On(_) => "",
                Test::Unset(_) | Test::Unwritten(_) => "no-",
                Test::Is(..) => "is-",
                Test::IsNot(..) => "other-",
            };
            write!(f, "{separator}{state}{}", test.path())?;
        }
        Ok(())
    }
}

impl fmt::Display for Refused {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.1)
    }
}

/// Reports each combination of `table` that `map` has as an error.
pub fn refuse<'a>(cx: &Context<'a>, map: Case<'a>, table: &[Refused]) {
    for refused in table {
        refused.report(cx, Level::Error, map);
    }
}
