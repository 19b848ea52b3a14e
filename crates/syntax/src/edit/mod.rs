//! The smallest change to a text that gives its tree another shape, written in the text's own style.
//!
//! Every function gives `None` where it cannot work cleanly: on a node that recovery guessed at, on one that an alias
//! shares, or where a comment would be lost.
//!
//! ```
//! use stackproof_syntax::edit::{self, Fragment};
//! use stackproof_syntax::{Document, apply_edits};
//!
//! let document = Document::parse("t.yaml", "Value: !Ref Subnets # all\n".to_owned());
//! let value = document.root().get("Value").unwrap();
//! let joined = Fragment::call("Fn::Join", Fragment::List(vec![Fragment::text(","), value.into()]));
//! let change = edit::replace(value, joined).unwrap();
//! let edited = apply_edits(document.text(), change.edits().map(|(_, edit)| edit));
//! assert_eq!(edited, "Value: !Join [\",\", !Ref Subnets] # all\n");
//! ```

mod aliases;
mod dashes;
mod entries;
mod habits;
mod moves;
mod quoting;
mod replace;
mod ruby;
mod scalars;
mod source;
mod write;

pub(crate) use aliases::repair_aliases;
pub use dashes::add_dashes;
pub use entries::{append_item, insert_entry, remove};
pub(crate) use habits::Habits;
pub use moves::{move_entries, move_entry, nest_entries};
pub use replace::replace;
pub use scalars::{quote, replace_in_text, set_text, unquote};

use crate::{Document, Edit, Node, Span};

/// Edits that belong together, in one document or several.
#[derive(Clone, Debug, Default)]
pub struct Change<'a> {
    edits: Vec<(&'a Document, Edit)>,
    /// In a generated document, the node that each edit is for.
    subjects: Vec<Node<'a>>,
}

impl<'a> Change<'a> {
    /// Puts `text`, whose lines end in `\n`, in the place of `span`. What the two have in common at either end stays.
    fn new(document: &'a Document, span: Span, text: &str) -> Self {
        let (old, new) = (&document.text()[span.range()], text.replace('\n', document.habits().newline));
        let is_shared = |(a, b): &(char, char)| a == b && !matches!(a, '\r' | '\n');
        let head: usize = old.chars().zip(new.chars()).take_while(is_shared).map(|(c, _)| c.len_utf8()).sum();
        let from_end = old[head..].chars().rev().zip(new[head..].chars().rev());
        let tail: usize = from_end.take_while(is_shared).map(|(c, _)| c.len_utf8()).sum();
        // An insertion at the very edge could not be told from a neighbour's, so then the whole span is named.
        let (head, tail) = if head + tail == old.len() && (head == 0 || tail == 0) { (0, 0) } else { (head, tail) };
        let span = Span::new(span.start as usize + head, span.end as usize - tail);
        Self { edits: vec![(document, Edit::replace(span, &new[head..new.len() - tail]))], subjects: Vec::new() }
    }

    fn insert(document: &'a Document, at: usize, text: &str) -> Self {
        Self::new(document, Span::new(at, at), text)
    }

    #[must_use]
    pub fn and(mut self, other: Self) -> Self {
        self.edits.extend(other.edits);
        self.subjects.extend(other.subjects);
        self
    }

    /// The edits of a program, each with its node. The same expression may have given other nodes too.
    pub fn of_generated(&self) -> impl Iterator<Item = (Node<'a>, &Edit)> {
        let edits = self.edits().filter(|(document, _)| document.is_generated());
        self.subjects.iter().copied().zip(edits.map(|(_, edit)| edit))
    }

    /// Whether it edits what a program may also use in ways that the tree does not show.
    pub fn may_reach_further(&self) -> bool {
        !self.subjects.iter().copied().all(ruby::is_in_place)
    }

    pub fn edits(&self) -> impl Iterator<Item = (&'a Document, &Edit)> {
        self.edits.iter().map(|(document, edit)| (*document, edit))
    }
}

impl<'a> FromIterator<Change<'a>> for Change<'a> {
    fn from_iter<I: IntoIterator<Item = Self>>(changes: I) -> Self {
        changes.into_iter().fold(Self::default(), Self::and)
    }
}

/// A value to write, whatever the style.
#[derive(Clone, Debug)]
pub enum Fragment<'a> {
    /// A string, in quotes only where it needs them.
    Text(String),
    /// A node as it is written, with its comments.
    Keep(Node<'a>),
    List(Vec<Fragment<'a>>),
    Map(Vec<(String, Fragment<'a>)>),
    /// An intrinsic function by its long name, such as `Ref` or `Fn::Join`, with its argument.
    Call(&'static str, Box<Fragment<'a>>),
}

impl Fragment<'_> {
    pub fn text(text: impl Into<String>) -> Self {
        Self::Text(text.into())
    }

    pub fn call(name: &'static str, argument: Self) -> Self {
        Self::Call(name, Box::new(argument))
    }
}

impl<'a> From<Node<'a>> for Fragment<'a> {
    fn from(node: Node<'a>) -> Self {
        Self::Keep(node)
    }
}
