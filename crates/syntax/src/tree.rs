//! How a tree is stored: one table of nodes, one of children, and the text of the scalars that needed decoding.

use std::cmp::Reverse;
use std::collections::HashMap;

use crate::{Span, is_same_text};

/// Names a node within its document.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct NodeId(pub(crate) u32);

impl NodeId {
    /// A number below [`Document::node_count`](crate::Document::node_count), for tables kept beside the tree.
    #[inline]
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum NodeKind {
    Null,
    Bool,
    Int,
    Float,
    Str,
    List,
    Map,
    /// Recovery could not tell what was meant.
    Unknown,
}

/// How a node is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Style {
    Plain,
    SingleQuoted,
    DoubleQuoted,
    Literal,
    Folded,
    Flow,
    Block,
    /// A short form such as `!Ref Name`, held as the map of one entry that it stands for.
    Tagged,
}

/// Where a node's content lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Store {
    Nowhere,
    Source,
    Decoded,
    Children,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Record {
    pub span: Span,
    /// A range in the table that `store` names.
    pub content: Span,
    /// The root is its own parent.
    pub parent: NodeId,
    /// The node's place among its parent's children.
    pub slot: u32,
    pub store: Store,
    pub kind: NodeKind,
    pub style: Style,
    pub damaged: bool,
}

/// Children come before their parents in `records`, which may also hold nodes that the root does not reach.
#[derive(Debug, Default)]
pub(crate) struct Tree {
    pub records: Vec<Record>,
    /// A map's children are its keys and values in turn.
    pub children: Vec<NodeId>,
    pub decoded: String,
    /// For each of `children`, the low byte of the length of its text. Most keys are told apart by that alone.
    pub lengths: Vec<u8>,
    /// The strings that are no keys, each with its first byte.
    pub strings: Vec<(NodeId, u8)>,
    /// The numbers, booleans and nulls.
    pub typed: Vec<NodeId>,
}

impl Tree {
    pub fn ids(&self) -> impl Iterator<Item = NodeId> + use<> {
        (0..self.records.len() as u32).map(NodeId)
    }

    #[inline]
    pub fn record(&self, id: NodeId) -> &Record {
        &self.records[id.index()]
    }

    #[inline]
    pub fn children(&self, id: NodeId) -> &[NodeId] {
        let record = self.record(id);
        if record.store == Store::Children { &self.children[record.content.range()] } else { &[] }
    }

    /// Fills `lengths`, `strings` and `typed`, once the tree is complete.
    pub fn index(&mut self, source: &str) {
        let length = |&id| self.record(id).content.end.wrapping_sub(self.record(id).content.start) as u8;
        self.lengths = self.children.iter().map(length).collect();
        let (mut strings, mut typed) = (Vec::with_capacity(self.records.len() / 3), Vec::new());
        let is_key =
            |record: &Record| record.slot.is_multiple_of(2) && self.record(record.parent).kind == NodeKind::Map;
        for (id, record) in self.ids().zip(&self.records) {
            match record.kind {
                NodeKind::Str if !is_key(record) => {
                    strings.push((id, self.bytes(record, source).and_then(<[u8]>::first).map_or(0, |first| *first)));
                }
                NodeKind::Null | NodeKind::Bool | NodeKind::Int | NodeKind::Float => typed.push(id),
                _ => {}
            }
        }
        (self.strings, self.typed) = (strings, typed);
    }

    pub fn single_entries(&self) -> impl Iterator<Item = &[NodeId; 2]> {
        let maps = self.records.iter().filter(|record| record.kind == NodeKind::Map);
        maps.filter_map(|map| self.children[map.content.range()].as_array())
    }

    /// The key and value of the entry of `map` whose key is `text`.
    pub fn entry(&self, map: NodeId, source: &str, text: &str) -> Option<&[NodeId; 2]> {
        let map = self.record(map);
        if map.kind != NodeKind::Map {
            return None;
        }
        let (mut place, lengths) = (map.content.start as usize, &self.lengths[..map.content.end as usize]);
        while let Some(&length) = lengths.get(place) {
            if length == text.len() as u8
                && let Some(entry) = self.entry_if_named(place, source, text)
            {
                return Some(entry);
            }
            place += 2;
        }
        None
    }

    /// Kept out of line, so that the search for a length needs few registers.
    #[inline(never)]
    fn entry_if_named(&self, place: usize, source: &str, text: &str) -> Option<&[NodeId; 2]> {
        let entry = self.children[place..].first_chunk()?;
        is_same_text(self.bytes(self.record(entry[0]), source)?, text).then_some(entry)
    }

    /// For each collection whose children are not in the order of the text, those children in that order.
    ///
    /// What an alias brings in keeps the spans of its original, and gives way to a sibling that is written there.
    pub fn reordered(&self) -> HashMap<NodeId, Vec<NodeId>> {
        let span = |id: &NodeId| self.record(*id).span;
        let is_in_order = |id: &NodeId| self.children(*id).is_sorted_by(|a, b| span(a).end <= span(b).start);
        let in_order = |id| {
            let mut children = self.children(id).to_vec();
            children.sort_by_key(|child| (span(child).start, Reverse(span(child).end), *child));
            children.dedup_by(|later, kept| span(later).end <= span(kept).end);
            (id, children)
        };
        self.ids().filter(|id| !is_in_order(id)).map(in_order).collect()
    }

    /// The table that holds a scalar's text.
    #[inline(always)]
    fn table<'a>(&'a self, record: &Record, source: &'a str) -> Option<&'a str> {
        if record.store == Store::Source {
            return Some(source);
        }
        (record.store == Store::Decoded).then_some(&self.decoded)
    }

    #[inline(always)]
    pub fn text<'a>(&'a self, id: NodeId, source: &'a str) -> Option<&'a str> {
        let record = self.record(id);
        self.table(record, source)?.get(record.content.range())
    }

    /// Like [`Self::text`], but without its check for whole characters.
    #[inline(always)]
    pub fn bytes<'a>(&'a self, record: &Record, source: &'a str) -> Option<&'a [u8]> {
        self.table(record, source)?.as_bytes().get(record.content.range())
    }
}
