//! A text together with its tree and its syntax errors.

use std::collections::HashMap;
use std::fmt;
use std::sync::OnceLock;

use crate::edit::{Habits, repair_aliases};
use crate::generated::Origins;
use crate::lookalikes::read_with_lookalikes;
use crate::position::LineIndex;
use crate::read::{Reading, read_literally};
use crate::tree::Tree;
use crate::{Node, NodeId, Position, SyntaxDiagnostic, SyntaxDiagnosticKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Format {
    Yaml,
    Json,
    /// A cfndsl template, whose tree is what it generates.
    Ruby,
}

pub struct Document {
    name: String,
    text: String,
    format: Format,
    pub(crate) tree: Tree,
    root: NodeId,
    diagnostics: Vec<SyntaxDiagnostic>,
    lookalikes: Vec<SyntaxDiagnostic>,
    lines: OnceLock<LineIndex>,
    habits: OnceLock<Habits>,
    reordered: OnceLock<HashMap<NodeId, Vec<NodeId>>>,
    pub(crate) origins: Option<Box<Origins>>,
    pub(crate) embedded: crate::embedded::Embedded,
    pub(crate) is_embedded: bool,
}

impl Document {
    /// Reads `text` as JSON if it opens like JSON, and otherwise as YAML.
    pub fn parse(name: impl Into<String>, text: String) -> Self {
        let name = name.into();
        let (mut reading, lookalikes) = read_with_lookalikes(&name, &text);
        let has_aliases = reading
            .diagnostics
            .iter()
            .any(|diagnostic| matches!(diagnostic.kind, SyntaxDiagnosticKind::Alias | SyntaxDiagnosticKind::Merge));
        if has_aliases && reading.is_well_formed() {
            repair_aliases(&Self::new(String::new(), text.clone(), read_literally(&text)), &mut reading.diagnostics);
        }
        Self { lookalikes, ..Self::new(name, text, reading) }
    }

    pub(crate) fn new(name: String, text: String, Reading { format, mut tree, root, diagnostics }: Reading) -> Self {
        tree.index(&text);
        let (lines, habits, reordered) = Default::default();
        Self {
            name,
            text,
            format,
            tree,
            root,
            diagnostics,
            lookalikes: Vec::new(),
            lines,
            habits,
            reordered,
            origins: None,
            embedded: OnceLock::new(),
            is_embedded: false,
        }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    #[inline]
    pub fn text(&self) -> &str {
        &self.text
    }

    #[inline]
    pub fn format(&self) -> Format {
        self.format
    }

    #[inline]
    pub fn root(&self) -> Node<'_> {
        self.node(self.root)
    }

    /// The syntax errors, in the order of the text.
    pub fn diagnostics(&self) -> &[SyntaxDiagnostic] {
        &self.diagnostics
    }

    /// In a well-formed text, the curly quotes and full-width punctuation that the tree holds as text although they
    /// seem meant as syntax, in order. In a malformed text they are among the syntax errors.
    pub fn lookalikes(&self) -> &[SyntaxDiagnostic] {
        &self.lookalikes
    }

    /// The line and column within the file that `offset` is in.
    pub fn position(&self, offset: u32) -> Position {
        if let Some(origins) = &self.origins {
            return origins.position(&self.text, offset);
        }
        let text = self.text.as_bytes();
        self.lines.get_or_init(|| LineIndex::new(text)).position(text, offset as usize)
    }

    pub(crate) fn habits(&self) -> &Habits {
        self.habits.get_or_init(|| Habits::of(self))
    }

    /// The children of a node in the order of the text, with none inside another.
    pub(crate) fn children_by_place(&self, id: NodeId) -> &[NodeId] {
        self.reordered.get_or_init(|| self.tree.reordered()).get(&id).map_or(self.tree.children(id), Vec::as_slice)
    }

    #[inline]
    pub fn node(&self, id: NodeId) -> Node<'_> {
        Node::new(self, id)
    }

    /// A bound on [`NodeId::index`].
    pub fn node_count(&self) -> usize {
        self.tree.records.len()
    }

    /// The innermost node around `offset`, or the root.
    pub fn node_at(&self, offset: u32) -> Node<'_> {
        let mut node = self.root();
        if self.is_generated() {
            // A value may be written far from what holds it.
            let around = self.tree.ids().map(|id| self.node(id)).filter(|node| node.span().contains(offset));
            return around.min_by_key(|node| node.span().range().len()).unwrap_or(node);
        }
        while let Some(child) = node.child_at(offset) {
            node = child;
        }
        node
    }

    /// Reads its memory from end to end. In a large project it has left the processor's cache since it was parsed, and
    /// this brings it back far sooner than a walk of the tree, which waits for each node.
    pub fn preload(&self) {
        fn touch<T: Copy>(items: &[T]) {
            const CACHE_LINE: usize = 64;
            items.iter().step_by(CACHE_LINE / size_of::<T>()).for_each(|&item| _ = std::hint::black_box(item));
        }
        touch(&self.tree.records);
        touch(&self.tree.children);
        touch(&self.tree.lengths);
        touch(self.text.as_bytes());
    }

    /// Every node, parents before their children, in the order of the text.
    pub fn nodes(&self) -> impl Iterator<Item = Node<'_>> {
        self.root().descendants()
    }

    /// Two texts, of which one holds the text of any scalar. What neither contains is in no key or value.
    pub fn scalar_texts(&self) -> [&str; 2] {
        [&self.text, &self.tree.decoded]
    }

    /// The strings whose bytes pass `test`, but no keys, in no particular order.
    pub fn strings_where(&self, test: impl Fn(&[u8]) -> bool) -> impl Iterator<Item = Node<'_>> {
        let strings = self.tree.strings.iter().map(|&(id, _)| self.node(id));
        strings.filter(move |node| node.bytes().is_some_and(&test) && node.is_reached())
    }

    /// Like [`Self::strings_where`], and quicker, for those that begin with a `prefix` that is not empty.
    pub fn strings_starting<'a>(
        &'a self,
        prefix: &'a str,
        test: impl Fn(&str) -> bool,
    ) -> impl Iterator<Item = Node<'a>> {
        let initial = prefix.bytes().next();
        let strings = self.tree.strings.iter().filter(move |it| Some(it.1) == initial).map(|&(id, _)| self.node(id));
        strings.filter(move |node| {
            node.text().is_some_and(|text| text.starts_with(prefix) && test(text)) && node.is_reached()
        })
    }

    /// Like [`Self::nodes_where`], and quicker, among the numbers, booleans and nulls.
    pub fn typed_scalars_where<'a>(&'a self, test: impl Fn(Node<'a>) -> bool) -> impl Iterator<Item = Node<'a>> {
        self.tree.typed.iter().map(|&id| self.node(id)).filter(move |&node| test(node) && node.is_reached())
    }

    /// The key and value of each map that has one entry, as functions do, in no particular order. Some may not be
    /// [reached](Node::is_reached).
    pub fn single_entries(&self) -> impl Iterator<Item = (Node<'_>, Node<'_>)> {
        self.tree.single_entries().map(|&[key, value]| (self.node(key), self.node(value)))
    }

    /// The nodes that pass `test`, in no particular order. Where few do, this is much quicker than [`Self::nodes`].
    pub fn nodes_where<'a>(&'a self, test: impl Fn(Node<'a>) -> bool) -> impl Iterator<Item = Node<'a>> {
        self.tree.ids().map(|id| self.node(id)).filter(move |&node| test(node) && node.is_reached())
    }
}

impl fmt::Debug for Document {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Document").field("name", &self.name).field("format", &self.format).finish_non_exhaustive()
    }
}
