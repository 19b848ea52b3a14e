//! Checks on the parts of a template that are read as written: their shapes and their keys.
//!
//! Each is silent where another finding explains the place, or a macro may rewrite it.

pub use stackproof_eval::is_directive;

use crate::base::*;
use crate::repair::spelling::RepairSpelling;

#[derive(Clone, Copy, PartialEq)]
pub enum Shape {
    Text,
    List,
    Map,
}

impl Shape {
    fn of(node: Node) -> Self {
        match node.kind() {
            NodeKind::List => Self::List,
            NodeKind::Map => Self::Map,
            _ => Self::Text,
        }
    }

    fn noun(self) -> &'static str {
        match self {
            Self::Text => "plain text",
            Self::List => "a list",
            Self::Map => "a map",
        }
    }
}

pub fn has_directive(map: Node) -> bool {
    map.entries().any(|(key, _)| key.text().is_some_and(is_directive))
}

/// Whether the reader may have lost or misplaced something in or around `node`.
pub fn is_unsure(node: Node) -> bool {
    node.kind() == NodeKind::Unknown || node.is_damaged() || node.parent().is_some_and(Node::is_damaged)
}

/// Where a finding about all of `node` goes: a collection may span pages, so its key stands for it.
pub fn head(node: Node) -> Node {
    node.key().filter(|_| Shape::of(node) != Shape::Text && Function::called_by(node).is_none()).unwrap_or(node)
}

/// Reports a `node` that is surely not of `shape`.
pub fn misshapen<'c, 'a>(cx: &'c Context<'a>, level: Level, node: Node<'a>, shape: Shape) -> Option<Draft<'c, 'a>> {
    if Shape::of(node) == shape || node.kind() == NodeKind::Null || is_unsure(node) || has_directive(node) {
        return None;
    }
    let name = |node: Node| quote(node.key().and_then(Node::text).unwrap_or_default());
    let subject = match (node.key(), node.parent()) {
        (Some(_), _) => name(node),
        (None, Some(list)) => format!("an item of {}", name(list)),
        (None, None) => "a template".to_owned(),
    };
    let found = match Function::called_by(node) {
        Some((function, _)) => format!("a call of `{function}`"),
        None => Shape::of(node).noun().to_owned(),
    };
    Some(
        cx.report(level, head(node), format_args!("{subject} must be {}, but this is {found}", shape.noun()))
            .check("type"),
    )
}

/// Whether `node` is of `shape`. If it surely is not, that is an error with this `id`.
pub fn expect<'a>(cx: &Context<'a>, id: &'static str, node: Node<'a>, shape: Shape) -> bool {
    misshapen(cx, Level::Error, node, shape).map(|draft| draft.id(id));
    Shape::of(node) == shape && !matches!(node.kind(), NodeKind::Null | NodeKind::Unknown)
}

/// Moves entries under the key `home` beside them, which is added if it is missing. The repair of the first moves them
/// all, so that they keep their order.
pub fn move_under<'a>(home: &str, value: Node<'a>, mut all: impl Iterator<Item = Node<'a>>) -> Option<Change<'a>> {
    let is_first = all.next() == Some(value);
    let moved: Vec<_> = std::iter::once(value).chain(all.take_while(|_| is_first)).collect();
    match value.parent()?.get(home) {
        Some(into) => edit::move_entries(&moved, into),
        None => edit::nest_entries(&moved, home).filter(|_| is_first),
    }
}

/// The level of an unknown key in a map that is only known to be refused without its `required` key.
pub fn level_beside(map: Node, required: &str) -> Level {
    if map.get(required).is_some() { Level::Warning } else { Level::Error }
}

/// The keys that a kind of map takes.
pub struct Keys {
    /// The kind of map: "an output".
    pub of: &'static str,
    pub known: &'static [&'static str],
}

impl Keys {
    /// Whether `key` surely does not belong in `map`.
    pub fn is_stray(&self, map: Node, key: Node) -> bool {
        let name = key.text().unwrap_or_default();
        !self.known.contains(&name) && !is_directive(name) && (!is_unsure(map) || self.suggestion(map, name).is_some())
    }

    /// The keys of `map` that do not belong, with their names.
    pub fn strays<'a>(&self, map: Node<'a>) -> impl Iterator<Item = (Node<'a>, &'a str)> {
        map.entries().filter(move |&(key, _)| self.is_stray(map, key)).filter_map(|(key, _)| Some((key, key.text()?)))
    }

    /// The key that `map` lacks and `name` is a misspelling of.
    pub fn suggestion(&self, map: Node, name: &str) -> Option<&'static str> {
        nearest(name, self.known.iter().copied()).filter(|known| map.get(known).is_none())
    }

    pub fn report<'c, 'a>(&self, cx: &'c Context<'a>, level: Level, key: Node<'a>) -> Draft<'c, 'a> {
        let name = key.text().unwrap_or_default();
        cx.report(level, key, format_args!("{} is not a key of {}", quote(name), self.of))
            .check("unknown-key")
            .help(format_args!("{} takes {}", self.of, listed(self.known.iter().copied(), "and")))
            .correct(key, self.known.iter().copied())
    }

    /// Reports each key that does not belong as an error with this `id`.
    pub fn check<'a>(&self, cx: &Context<'a>, id: &'static str, map: Node<'a>) {
        for (key, _) in self.strays(map) {
            self.report(cx, Level::Error, key).id(id);
        }
    }

    /// Reports each key that does not belong, as a warning if it stands beside the `required` one.
    pub fn check_beside<'a>(&self, cx: &Context<'a>, id: &'static str, map: Node<'a>, required: &str) {
        for (key, _) in self.strays(map) {
            self.report(cx, level_beside(map, required), key).id(id);
        }
    }

    /// Whether `map` surely lacks `key`, and has no misspelling of it either.
    pub fn lacks(&self, map: Node, key: &str) -> bool {
        map.kind() == NodeKind::Map
            && map.get(key).is_none()
            && !is_unsure(map)
            && !has_directive(map)
            && self.strays(map).all(|(_, name)| self.suggestion(map, name) != Some(key))
    }

    /// Reports a `map` that surely lacks `key` as an error with this `id`.
    pub fn require<'a>(&self, cx: &Context<'a>, id: &'static str, map: Node<'a>, key: &str) {
        if self.lacks(map, key) {
            let subject = map.key().and_then(Node::text).map_or_else(|| self.of.to_owned(), quote);
            cx.error(head(map), format_args!("{subject} has no `{key}`")).check(format_args!("missing:{key}")).id(id);
        }
    }
}
