//! A handle for walking the tree.

use std::hash::{Hash, Hasher};
use std::{fmt, iter, ptr};

use crate::tree::Record;
use crate::{Document, NodeId, NodeKind, Span, Style};

/// A node of a document. Two are equal when they are the same node, not when they hold the same value.
#[derive(Clone, Copy)]
pub struct Node<'a> {
    document: &'a Document,
    id: NodeId,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum PathStep<'a> {
    Key(&'a str),
    Index(usize),
}

impl<'a> Node<'a> {
    #[inline]
    pub(crate) fn new(document: &'a Document, id: NodeId) -> Self {
        Self { document, id }
    }

    #[inline]
    fn record(self) -> &'a Record {
        self.document.tree.record(self.id)
    }

    #[inline]
    fn children(self) -> &'a [NodeId] {
        self.document.tree.children(self.id)
    }

    #[inline]
    fn children_if(self, kind: NodeKind) -> &'a [NodeId] {
        if self.kind() == kind { self.children() } else { &[] }
    }

    #[inline]
    fn child(self, slot: usize) -> Option<Self> {
        self.children().get(slot).map(|&id| self.document.node(id))
    }

    #[inline]
    fn slot(self) -> usize {
        self.record().slot as usize
    }

    /// Whether it is part of the tree, and not something that the reader dropped, such as a repeated key's value.
    pub fn is_reached(self) -> bool {
        let mut node = self;
        while let Some(parent) = node.parent().filter(|parent| parent.children().get(node.slot()) == Some(&node.id)) {
            node = parent;
        }
        node.id == self.document.root().id
    }

    pub(crate) fn child_at(self, offset: u32) -> Option<Self> {
        let (document, children) = (self.document, self.document.children_by_place(self.id));
        let next = children.partition_point(|&id| document.node(id).span().end <= offset);
        children.get(next).map(|&id| document.node(id)).filter(|child| child.span().contains(offset))
    }

    #[inline]
    pub fn document(self) -> &'a Document {
        self.document
    }

    #[inline]
    pub fn id(self) -> NodeId {
        self.id
    }

    #[inline]
    pub fn span(self) -> Span {
        self.record().span
    }

    #[inline]
    pub fn kind(self) -> NodeKind {
        self.record().kind
    }

    #[inline]
    pub fn style(self) -> Style {
        self.record().style
    }

    /// The text that CloudFormation sees in a string, number or boolean: `yes` gives `true`.
    #[inline]
    pub fn text(self) -> Option<&'a str> {
        self.document.tree.text(self.id, self.document.text())
    }

    /// The bytes of [`Self::text`], which are quicker to get.
    #[inline]
    pub fn bytes(self) -> Option<&'a [u8]> {
        self.document.tree.bytes(self.record(), self.document.text())
    }

    /// The node as it is written.
    pub fn source(self) -> &'a str {
        &self.document.text()[self.span().range()]
    }

    /// The number of items or entries; 0 for a scalar.
    #[inline]
    pub fn len(self) -> usize {
        self.children().len() >> usize::from(self.kind() == NodeKind::Map)
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.children().is_empty()
    }

    #[inline]
    pub fn items(self) -> impl ExactSizeIterator<Item = Node<'a>> + DoubleEndedIterator + Clone + use<'a> {
        self.children_if(NodeKind::List).iter().map(move |&id| self.document.node(id))
    }

    #[inline]
    pub fn item(self, index: usize) -> Option<Self> {
        self.children_if(NodeKind::List).get(index).map(|&id| self.document.node(id))
    }

    /// Keys and values. Every key has a text, and no two have the same.
    #[inline]
    pub fn entries(
        self,
    ) -> impl ExactSizeIterator<Item = (Node<'a>, Node<'a>)> + DoubleEndedIterator + Clone + use<'a> {
        let (pairs, _) = self.children_if(NodeKind::Map).as_chunks();
        pairs.iter().map(move |&[key, value]| (self.document.node(key), self.document.node(value)))
    }

    /// Searches the entries one by one; index a large map rather than asking it for each of its keys.
    #[inline]
    pub fn entry(self, key: &str) -> Option<(Self, Self)> {
        let &[key, value] = self.document.tree.entry(self.id, self.document.text(), key)?;
        Some((self.document.node(key), self.document.node(value)))
    }

    #[inline]
    pub fn get(self, key: &str) -> Option<Self> {
        self.entry(key).map(|(_, value)| value)
    }

    #[inline]
    pub fn parent(self) -> Option<Self> {
        let parent = self.record().parent;
        (parent != self.id).then(|| self.document.node(parent))
    }

    /// This node, its parent, and so on.
    #[inline]
    pub fn ancestors(self) -> impl Iterator<Item = Self> + Clone {
        iter::successors(Some(self), |node| node.parent())
    }

    /// Whether this is `outer` or a part of it.
    pub fn is_within(self, outer: Self) -> bool {
        self.ancestors().any(|node| node == outer)
    }

    /// The value whose key this is.
    pub fn value(self) -> Option<Self> {
        self.parent()
            .filter(|parent| parent.kind() == NodeKind::Map && self.slot().is_multiple_of(2))?
            .child(self.slot() + 1)
    }

    /// The key whose value this is.
    #[inline]
    pub fn key(self) -> Option<Self> {
        self.parent().filter(|parent| parent.kind() == NodeKind::Map && self.slot() % 2 == 1)?.child(self.slot() - 1)
    }

    /// This node and all below it, keys too, parents first.
    #[inline]
    pub fn descendants(self) -> impl Iterator<Item = Node<'a>> + use<'a> {
        Descendants { document: self.document, next: Some(self.id), siblings: &[], outer: Vec::new() }
    }

    /// Whether both hold the same data in the same order, however it is laid out or quoted.
    pub fn has_same_content(self, other: Node) -> bool {
        fn content(node: Node<'_>) -> (NodeKind, usize, Option<&str>) {
            (node.kind(), node.len(), node.text())
        }
        self.descendants().map(content).eq(other.descendants().map(content))
    }

    /// The way here from the root. A key has the path of its value.
    pub fn path(self) -> Vec<PathStep<'a>> {
        let mut steps = Vec::with_capacity(self.ancestors().skip(1).count());
        let mut node = self;
        while let Some(parent) = node.parent() {
            steps.push(match parent.kind() {
                NodeKind::Map => PathStep::Key(parent.child(node.slot() & !1).and_then(Self::text).unwrap_or_default()),
                _ => PathStep::Index(node.slot()),
            });
            node = parent;
        }
        steps.reverse();
        steps
    }

    /// Where `needle` first stands in the node's source. As a variable, `${needle}`, it goes before other mentions.
    pub fn find(&self, needle: &str) -> Option<Span> {
        let source = self.source();
        let places = || source.match_indices(needle).map(|(at, _)| at);
        let is_variable =
            |&at: &usize| source[..at].ends_with("${") && source[at + needle.len()..].starts_with(['}', '.']);
        let start = self.span().start as usize + places().find(is_variable).or_else(|| places().next())?;
        Some(Span::new(start, start + needle.len()))
    }

    /// Whether recovery may have lost or misplaced entries of this collection, so that nothing can be called missing.
    #[inline]
    pub fn is_damaged(self) -> bool {
        self.record().damaged
    }
}

struct Descendants<'a> {
    document: &'a Document,
    next: Option<NodeId>,
    /// What follows `next` and all below it, and then what follows in the collections further out, innermost last.
    siblings: &'a [NodeId],
    outer: Vec<&'a [NodeId]>,
}

impl<'a> Iterator for Descendants<'a> {
    type Item = Node<'a>;

    #[inline(always)]
    fn next(&mut self) -> Option<Node<'a>> {
        let node = self.document.node(self.next?);
        let children = node.children();
        if !children.is_empty() {
            if !self.siblings.is_empty() {
                self.outer.push(self.siblings);
            }
            self.siblings = children;
        } else if self.siblings.is_empty() {
            self.siblings = self.outer.pop().unwrap_or_default();
        }
        self.next = self.siblings.split_off_first().copied();
        Some(node)
    }
}

impl PartialEq for Node<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id && ptr::eq(self.document, other.document)
    }
}

impl Eq for Node<'_> {}

impl Hash for Node<'_> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        ptr::hash(self.document, state);
        self.id.hash(state);
    }
}

/// Shows the value in one line, much like JSON, with `?` for the unknown.
impl fmt::Debug for Node<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.kind() {
            NodeKind::List => f.debug_list().entries(self.items()).finish(),
            NodeKind::Map => f.debug_map().entries(self.entries()).finish(),
            NodeKind::Str => write!(f, "{:?}", self.text().unwrap_or_default()),
            NodeKind::Unknown => f.write_str("?"),
            _ => f.write_str(self.text().unwrap_or("null")),
        }
    }
}
