//! Known values as JSON.

use serde_json::{Number, Value as Json};
use stackproof_syntax::{Node, NodeKind};

use super::{Kind, Value};
use crate::Function;

impl Value<'_> {
    /// The value as JSON, if every part of it is known.
    pub fn to_json(&self) -> Option<Json> {
        self.json_with(&mut |_| None)
    }

    /// The value as JSON, with `unsettled` standing in for each part that is not known.
    pub(crate) fn json_with(&self, unsettled: &mut dyn FnMut(&Self) -> Option<Json>) -> Option<Json> {
        let is_present = |value: &Self| !matches!(value.kind, Kind::Absent);
        // A computed list with unknown items cannot be written out item by item.
        if self.call.is_some() && matches!(self.kind, Kind::List(_) | Kind::Map(_)) {
            return Self { call: None, ..*self }.to_json().or_else(|| unsettled(self));
        }
        match self.kind {
            Kind::Text(text) => Some(self.scalar(text)),
            Kind::List(items) => {
                items.iter().filter(|item| is_present(item)).map(|item| item.json_with(unsettled)).collect()
            }
            Kind::Map(entries) => {
                let present = entries.iter().filter(|entry| is_present(&entry.value));
                present.map(|entry| Some((entry.name, entry.value.json_with(unsettled)?))).collect()
            }
            _ => unsettled(self),
        }
    }

    /// Numbers and booleans that are written in place keep their type. Functions give strings.
    fn scalar(&self, text: &str) -> Json {
        let is_typed =
            self.call.is_none() && matches!(self.node.kind(), NodeKind::Bool | NodeKind::Int | NodeKind::Float);
        let typed = is_typed.then(|| text.parse::<Json>().ok()).flatten();
        if let Some(json) = typed.filter(|json| serde_json::to_string(json).is_ok_and(|spelt| spelt == text)) {
            return json;
        }
        // A property gets `1.50` as it is spelt, which only a string preserves. In a JSON text its type matters more.
        if is_typed
            && is_in_json_text(self.node)
            && let Some(number) = number(self.node.kind(), text)
        {
            return number.into();
        }
        text.into()
    }
}

fn is_in_json_text(node: Node) -> bool {
    let mut keys = node.ancestors().filter_map(|node| node.key()?.text());
    keys.any(|key| key == Function::ToJsonString.name())
}

/// A number in any of YAML's spellings but base 60. `None` too for a whole number that would lose digits.
fn number(kind: NodeKind, text: &str) -> Option<Number> {
    let digits = text.replace('_', "");
    if kind == NodeKind::Float {
        return Number::from_f64(digits.parse().ok()?);
    }
    let (prefix, radix) = [("0x", 16), ("0b", 2)].into_iter().find(|(it, _)| digits.contains(it)).unwrap_or(("", 10));
    Number::from_i128(i128::from_str_radix(&digits.replacen(prefix, "", 1), radix).ok()?)
}
