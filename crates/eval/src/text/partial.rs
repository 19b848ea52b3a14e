//! Text with holes: `!Sub ${Name}.fifo` is a hole and then `.fifo`.

use std::borrow::Cow;
use std::ops::Deref;

use crate::{Case, Length, Source, Value};

/// Marks a part of which nothing is known. It is a private-use character, which no name or expression holds.
pub const HOLE: char = '\u{e000}';
/// Marks an unknown name, which holds no colon or slash.
pub const NAME_HOLE: char = '\u{e001}';
const HOLES: [char; 2] = [HOLE, NAME_HOLE];

/// A test gives `Some` if its answer is the same however the holes are filled, and otherwise `None`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PartialText<Text = String>(Text);

impl<'a> PartialText<Cow<'a, str>> {
    /// Like [`PartialText::of`], with no copy of a text that is known.
    #[inline]
    pub fn borrowing(case: Case<'a>) -> Self {
        let known = case.text().filter(|_| !case.value.holds_dynamic_reference());
        Self(known.map_or_else(|| PartialText::of(case).0.into(), Cow::Borrowed))
    }
}

impl PartialText {
    /// A dynamic reference hides the whole text, unless that is JSON.
    pub fn of(case: Case) -> Self {
        if case.value.holds_dynamic_reference() && !case.parts()[0].text().is_some_and(|text| text.contains('"')) {
            return Self::unknown();
        }
        let length = |part: &Value| part.text().map_or(HOLE.len_utf8(), str::len);
        let mut marked = String::with_capacity(case.parts().iter().map(length).sum());
        for part in case.parts() {
            match part.text() {
                Some(known) => marked.push_str(known),
                None => marked.push(HOLE),
            }
        }
        Self(marked)
    }

    /// With a typical value for the region, the account and the like. It shows the form of a text, not its content.
    pub fn sampled(case: Case) -> Self {
        let mut marked = String::new();
        for part in case.parts() {
            match part.text().or_else(|| part.unknown()?.sample()) {
                Some(known) if !part.holds_dynamic_reference() => marked.push_str(known),
                _ if is_bucket_name(part) => marked.push(NAME_HOLE),
                _ => marked.push(HOLE),
            }
        }
        Self(marked)
    }

    pub fn unknown() -> Self {
        Self(HOLE.into())
    }

    /// From text in which [`HOLE`] and [`NAME_HOLE`] mark the holes.
    pub fn from_marked(marked: impl Into<String>) -> Self {
        Self(marked.into())
    }
}

impl<Text: Deref<Target = str>> PartialText<Text> {
    pub fn new(marked: Text) -> Self {
        Self(marked)
    }

    pub fn marked(&self) -> &str {
        &self.0
    }

    /// For a caller that scans the characters itself.
    pub fn into_marked(self) -> Text {
        self.0
    }

    /// The text, if it has no holes.
    pub fn known(&self) -> Option<&str> {
        if !self.0.is_ascii() && self.0.contains(HOLES) { None } else { Some(&self.0) }
    }

    pub fn equals(&self, text: &str) -> Option<bool> {
        if let Some(known) = self.known() {
            return Some(known == text);
        }
        let mut pieces = self.0.split(HOLES);
        let (first, last) = (pieces.next()?, pieces.next_back()?);
        let Some(mut rest) = text.strip_prefix(first).and_then(|rest| rest.strip_suffix(last)) else {
            return Some(false);
        };
        for piece in pieces {
            let Some((_, after)) = rest.split_once(piece) else { return Some(false) };
            rest = after;
        }
        None
    }

    pub fn starts_with(&self, prefix: &str) -> Option<bool> {
        let same = self.0.bytes().zip(prefix.bytes()).take_while(|(own, other)| own == other).count();
        let meets_hole = same < prefix.len() && self.0.get(same..).is_some_and(|rest| rest.starts_with(HOLES));
        (!meets_hole).then_some(same == prefix.len())
    }

    pub fn ends_with(&self, suffix: &str) -> Option<bool> {
        match self.0.rsplit_once(HOLES) {
            Some((_, end)) if end.len() < suffix.len() && suffix.ends_with(end) => None,
            _ => Some(self.0.ends_with(suffix)),
        }
    }

    pub fn contains(&self, text: &str) -> Option<bool> {
        if self.0.contains(text) { Some(true) } else { self.known().map(|_| false) }
    }

    /// The parts between separators, or `None` if a hole may hold one.
    pub fn split(&self, separator: char) -> Option<Vec<PartialText>> {
        if self.0.contains(HOLE) || self.0.contains(NAME_HOLE) && !matches!(separator, ':' | '/') {
            return None;
        }
        Some(self.0.split(separator).map(PartialText::from_marked).collect())
    }

    /// Bounds on the number of characters.
    pub fn length(&self) -> Length {
        let min = self.0.chars().filter(|c| !HOLES.contains(c)).count();
        Length { min, max: self.known().map(|_| min) }
    }
}

fn is_bucket_name(part: &Value) -> bool {
    matches!(part.unknown().map(|unknown| unknown.source),
        Some(Source::Resource { resource, attribute: None }) if resource.type_name == "AWS::S3::Bucket")
}
