//! Comparisons, which are decided only if they come out the same whatever the unknown parts are.

use stackproof_constraints::{Comparison, Expression, Pattern};
use stackproof_eval::{Case, HOLE, NAME_HOLE, Predicate, Source, Truth};
use stackproof_schema::Types;

use crate::{Datum, Evaluator, concrete};

impl<'a> Evaluator<'a> {
    pub(crate) fn compare(
        &self,
        comparison: Comparison,
        [left, right]: &'static [Expression; 2],
        when: Predicate<'a>,
    ) -> Truth<'a> {
        self.with_scalars(left, when, |lefts| self.compare_each(comparison, lefts, right))
    }

    fn compare_each(
        &self,
        comparison: Comparison,
        lefts: &[(Predicate<'a>, Datum<'a>)],
        right: &'static Expression,
    ) -> Truth<'a> {
        let mut truth = self.undecided();
        for &(when, left) in lefts.iter().rev() {
            let is_list =
                matches!(left, Datum::List(..)) || left.case().is_some_and(|it| it.value.types() == Types::ARRAY);
            let next = match (comparison, right) {
                _ if matches!(left, Datum::Missing) => continue,
                // Empty text is often taken for no value.
                (Comparison::In, _) if left.known_text() == Some("") => continue,
                (Comparison::In, Expression::List(items)) if let Some(answer) = is_among_texts(left, items) => {
                    self.judge(&[(when, left)], |_| answer)
                }
                (Comparison::In, Expression::List(items)) => {
                    let mut any = Truth { yes: self.env.never(), no: when };
                    for item in items {
                        let next = self.compare_with(Comparison::Equal, left, item, when & !any.yes);
                        any = Truth { yes: any.yes | next.yes, no: any.no & next.no };
                    }
                    any
                }
                (Comparison::In, _) => self.is_among(left, self.list(right, when), when),
                (Comparison::Contains, _) if is_list => {
                    let mut any = self.undecided();
                    for (when, item) in self.scalars(right, when) {
                        let next = self.is_among(item, self.items_of(left, when), when);
                        any = Truth { yes: any.yes | next.yes, no: any.no | next.no };
                    }
                    any
                }
                _ => self.compare_with(comparison, left, right, when),
            };
            truth = Truth { yes: truth.yes | next.yes, no: truth.no | next.no };
        }
        truth
    }

    fn compare_with(
        &self,
        comparison: Comparison,
        left: Datum<'a>,
        right: &'static Expression,
        when: Predicate<'a>,
    ) -> Truth<'a> {
        match (right, left.known_text()) {
            // The usual case, which needs no copy of the literal.
            (Expression::Text(right), Some(left)) if comparison == Comparison::Equal => {
                let is_decided = !left.is_empty() || right.is_empty();
                Truth { yes: when.only_if(left == right), no: when.only_if(is_decided && left != right) }
            }
            _ => self.with_scalars(right, when, |rights| self.judge(rights, |right| holds(comparison, left, right))),
        }
    }

    /// Whether a value of the deployed resource and one of the new differ. What is missing has an empty value.
    pub(crate) fn differs(&self, old: &'static Expression, new: &'static Expression, when: Predicate<'a>) -> Truth<'a> {
        let mut truth = self.undecided();
        let case_of = |datum: Datum<'a>, when| match datum {
            Datum::Resource(resource) => Some(resource.properties().and(when)),
            _ => datum.case().map(|case| Case { when, ..case }),
        };
        for (when, old) in self.value(old, when) {
            for (when, new) in self.value(new, when) {
                let next = match (old, new, case_of(old, when).zip(case_of(new, when)).zip(self.deployed)) {
                    (Datum::Missing, other, _) | (other, Datum::Missing, _) => self.are_set(&[(when, other)]),
                    (.., Some(((old, new), deployed))) => (deployed.differs)(old, new),
                    _ => self.judge(&[(when, new)], |new| are_equal(old, new).map(|is_equal| !is_equal)),
                };
                truth = Truth { yes: truth.yes | next.yes, no: truth.no | next.no };
            }
        }
        truth
    }

    fn is_among(&self, value: Datum<'a>, list: crate::Items<'a>, when: Predicate<'a>) -> Truth<'a> {
        let mut truth = Truth { yes: self.env.never(), no: when & !list.more };
        for (present, item) in concrete(list.items) {
            match are_equal(value, item) {
                Some(true) => truth = Truth { yes: truth.yes | present, no: truth.no & !present },
                Some(false) => {}
                None => truth.no &= !present,
            }
        }
        truth
    }

    pub(crate) fn matches(&self, text: Datum<'a>, pattern: &Pattern) -> Option<bool> {
        match text.number_or_text().as_deref() {
            Some("") => None,
            Some(known) => pattern.get().is_found_in(known),
            None => {
                let text = text.partial_text()?;
                let pieces: Vec<_> = text.marked().split([HOLE, NAME_HOLE]).map(str::to_owned).collect();
                let is_all_unknown = pieces.iter().all(String::is_empty);
                if is_all_unknown || pattern.get().could_be_found_in(&pieces) { None } else { Some(false) }
            }
        }
    }
}

/// The answer for text and a list of literal texts, which may be long. `None` for other operands.
fn is_among_texts(value: Datum, items: &[Expression]) -> Option<Option<bool>> {
    fn text_of(item: &Expression) -> Option<&str> {
        if let Expression::Text(text) = item { Some(text) } else { None }
    }
    if !matches!(value, Datum::Case(_) | Datum::Text(_)) || items.iter().any(|item| text_of(item).is_none()) {
        return None;
    }
    let mut texts = items.iter().filter_map(text_of);
    if let Some(known) = value.known_text() {
        return Some(Some(texts.any(|text| text == known)));
    }
    let partial = value.partial_text()?;
    Some(texts.all(|text| partial.equals(text) == Some(false)).then_some(false))
}

fn holds<'a>(comparison: Comparison, left: Datum<'a>, right: Datum<'a>) -> Option<bool> {
    if let Comparison::Less | Comparison::LessOrEqual = comparison {
        let ((left_least, left_most), (right_least, right_most)) = (left.bounds()?, right.bounds()?);
        let is_less = |a: f64, b: f64| a < b || a == b && comparison == Comparison::LessOrEqual;
        let is_possible = is_less(left_least, right_most);
        return (is_possible == is_less(left_most, right_least)).then_some(is_possible);
    }
    if let Comparison::Equal | Comparison::In = comparison {
        return are_equal(left, right);
    }
    let (text, part) = (left.partial_text().filter(|text| !text.marked().is_empty())?, right.number_or_text()?);
    match comparison {
        Comparison::Starts => text.starts_with(&part),
        Comparison::Ends => text.ends_with(&part),
        _ => text.contains(&part),
    }
}

fn are_equal<'a>(left: Datum<'a>, right: Datum<'a>) -> Option<bool> {
    match (left, right) {
        (Datum::Missing, _) | (_, Datum::Missing) => None,
        (Datum::Resource(_), _) | (_, Datum::Resource(_)) => {
            Some(std::ptr::eq(left.resource()?.plain(), right.resource()?.plain()))
        }
        (Datum::Flag(_), _) | (_, Datum::Flag(_)) => Some(left.flag()? == right.flag()?),
        (Datum::Number(..), _) | (_, Datum::Number(..)) => {
            let (left, right) = (left.bounds()?, right.bounds()?);
            let are_apart = left.1 < right.0 || right.1 < left.0;
            if are_apart { Some(false) } else { (left.0 == left.1 && right.0 == right.1).then_some(true) }
        }
        _ => match (left.known_text(), right.known_text()) {
            (Some(left), Some(right)) => Some(left == right),
            (Some(known), None) => right.partial_text()?.equals(known),
            (None, Some(known)) => left.partial_text()?.equals(known),
            (None, None) => are_same_unknown(left.case()?, right.case()?),
        },
    }
}

fn are_same_unknown<'a>(left: Case<'a>, right: Case<'a>) -> Option<bool> {
    if left.value.identity() == right.value.identity() {
        return Some(true);
    }
    // Two resources of one type have different ids, but may well share another attribute.
    let id_of = |case: Case<'a>| match case.source()? {
        Source::Resource { resource, attribute: attribute @ (None | Some("Arn")) } if !resource.is_custom() => {
            Some((resource.type_name, attribute))
        }
        _ => None,
    };
    (id_of(left)? == id_of(right)?).then_some(false)
}
