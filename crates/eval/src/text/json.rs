//! Reads a JSON object out of text with holes.
//!
//! Each hole passes through the parser as a private-use character that encodes its position among the parts of the
//! text. So `!Sub '{"Resource": "${Queue.Arn}"}'` gives a map whose `Resource` is still the queue's ARN.

use serde_json::Value as Json;

use super::HOLE;
use crate::{Case, Entry, Kind, Value};

/// The code of the character for the first part. The rest of Unicode from here on is for private use.
const FIRST_MARK: usize = 0xF_0000;
const MAX_PARTS: usize = 0x2_0000;

pub struct JsonText<'a> {
    whole: Case<'a>,
    json: Json,
    /// Nothing follows the object, and every hole is inside a string.
    is_exact: bool,
}

/// The text is not JSON, whatever its holes hold.
pub struct JsonError {
    pub message: String,
    /// The line of the text at which reading stopped, trimmed.
    pub line: String,
}

impl<'a> JsonText<'a> {
    /// `None` if the value is not text that opens with `{`, or if its holes leave open whether it is JSON.
    pub fn parse(whole: Case<'a>) -> Option<Result<Self, JsonError>> {
        if !matches!(whole.value.kind, Kind::Text(_) | Kind::Holes(_)) || whole.parts().len() > MAX_PARTS {
            return None;
        }
        let opening = whole.parts().iter().map(|part| part.text().map(str::trim_start)).find(|text| *text != Some(""));
        if !opening??.starts_with('{') {
            return None;
        }
        let mut marked = String::new();
        for (index, part) in whole.parts().iter().enumerate() {
            match part.text() {
                Some(known) => marked.push_str(known),
                None => marked.push(char::from_u32(u32::try_from(FIRST_MARK + index).ok()?)?),
            }
        }
        let (text, is_shape_known) = quote_holes(whole, &marked);
        // Services stop reading at the end of the first value.
        let mut values = serde_json::Deserializer::from_str(&text).into_iter();
        match values.next()? {
            Ok(json) => Some(Ok(Self { whole, json, is_exact: is_shape_known && values.next().is_none() })),
            Err(error) if is_shape_known && !marked.contains("{{resolve:") => {
                let line = text.lines().nth(error.line().saturating_sub(1)).unwrap_or_default().trim();
                Some(Err(JsonError { message: error.to_string(), line: line.to_owned() }))
            }
            Err(_) => None,
        }
    }

    /// The map that JSON text spells, all of whose parts have the text's position. Any other value is given back.
    pub fn as_map(whole: Case<'a>) -> Case<'a> {
        let Some(Ok(text @ Self { is_exact: true, .. })) = Self::parse(whole) else { return whole };
        match text.value(&text.json) {
            Some(map) => Case::new(whole.env().alloc(map), whole.when),
            None => whole.and(whole.env().never()),
        }
    }

    /// Like [`Self::as_map`], but known text may also spell a list.
    pub fn as_data(whole: Case<'a>) -> Case<'a> {
        let Some(json @ Json::Array(_)) = whole.text().and_then(|text| text.parse().ok()) else {
            return Self::as_map(whole);
        };
        let text = Self { whole, json, is_exact: true };
        text.value(&text.json).map_or(whole, |list| Case::new(whole.env().alloc(list), whole.when))
    }

    /// As plain data, with [`HOLE`] in its strings for what is unknown.
    pub fn into_plain(mut self) -> Json {
        let json = self.json.take();
        if self.whole.text().is_some() { json } else { self.plain(json) }
    }

    fn plain(&self, json: Json) -> Json {
        match json {
            Json::String(string) => self.with_holes(&string).into(),
            Json::Array(items) => items.into_iter().map(|item| self.plain(item)).collect(),
            Json::Object(map) => map.into_iter().map(|(key, json)| (self.with_holes(&key), self.plain(json))).collect(),
            other => other,
        }
    }

    fn with_holes(&self, string: &str) -> String {
        if string.is_ascii() {
            return string.to_owned();
        }
        string.chars().map(|c| if hole(self.whole, c).is_some() { HOLE } else { c }).collect()
    }

    /// `None` once the budget for text is spent.
    fn value(&self, json: &Json) -> Option<Value<'a>> {
        let env = self.whole.env();
        let kind = match json {
            Json::Null => Kind::Absent,
            Json::Array(items) => {
                Kind::List(env.slice(&items.iter().map(|item| self.value(item)).collect::<Option<Vec<_>>>()?))
            }
            Json::Object(map) => {
                let mut entries = Vec::new();
                for (name, json) in map {
                    entries.push(Entry { name: env.text(&self.with_holes(name))?, value: self.value(json)? });
                }
                Kind::Map(env.slice(&entries))
            }
            Json::String(string) => self.string(string)?,
            other => Kind::Text(env.text(&other.to_string())?),
        };
        Some(Value::new(kind, self.whole.node()))
    }

    /// Puts the unknown parts back in a string.
    fn string(&self, string: &str) -> Option<Kind<'a>> {
        let (env, node) = (self.whole.env(), self.whole.node());
        let (mut parts, mut start, has_holes) = (Vec::new(), 0, !string.is_ascii());
        for (at, c) in string.char_indices().take_while(|_| has_holes) {
            let Some(part) = hole(self.whole, c) else { continue };
            if start < at {
                parts.push(Value::new(Kind::Text(env.text(&string[start..at])?), node));
            }
            parts.push(Value::new(part.kind, node));
            start = at + c.len_utf8();
        }
        if start < string.len() || parts.is_empty() {
            parts.push(Value::new(Kind::Text(env.text(&string[start..])?), node));
        }
        Some(if let [only] = parts[..] { only.kind } else { Kind::Holes(env.slice(&parts)) })
    }
}

/// The unknown part of `whole` that `c` marks.
fn hole(whole: Case<'_>, c: char) -> Option<&Value<'_>> {
    let index = (c as usize).checked_sub(FIRST_MARK)?;
    whole.parts().get(index).filter(|part| part.text().is_none())
}

/// Makes a string of each hole or `${placeholder}` that stands outside one, and says whether there was none.
fn quote_holes(whole: Case, marked: &str) -> (String, bool) {
    let (mut text, mut in_string, mut is_shape_known) = (String::with_capacity(marked.len()), false, true);
    let mut characters = marked.chars();
    loop {
        let rest = characters.as_str();
        let plain = rest.bytes().position(|byte| matches!(byte, b'"' | b'\\' | b'$' | 0x80..)).unwrap_or(rest.len());
        text.push_str(&rest[..plain]);
        characters = rest[plain..].chars();
        let Some(c) = characters.next() else { break };
        if in_string && c == '\\' {
            let escaped = characters.next();
            is_shape_known &= escaped.is_none_or(|c| hole(whole, c).is_none());
            text.push(c);
            text.extend(escaped);
        } else if !in_string && (c == '$' || hole(whole, c).is_some()) {
            if c == '$' {
                characters.find(|&c| c == '}');
            }
            text.extend(['"', HOLE, '"']);
            is_shape_known = false;
        } else {
            in_string ^= c == '"';
            text.push(c);
        }
    }
    (text, is_shape_known)
}
