//! What an editor offers in a template: hover, completion, navigation, renaming and an outline.
//!
//! Byte offsets go in and plain data comes out. Nothing here knows of a protocol, of files or of threads, and any
//! offset into any text is a fair question.

mod outline;

use stackproof_eval::Host;
use stackproof_syntax::{Document, Span};

pub use outline::{Symbol, SymbolKind, outline};

/// The template that a question is about, and its surroundings.
#[derive(Clone, Copy)]
pub struct Site<'a> {
    pub host: &'a dyn Host,
    pub document: &'a Document,
    /// Every template of the workspace.
    pub templates: &'a [&'a Document],
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    /// As [`Document::name`] has it.
    pub file: String,
    pub span: Span,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hover {
    pub span: Span,
    pub markdown: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CompletionKind {
    Type,
    Property,
    Value,
    Name,
    Attribute,
    Function,
    Keyword,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Completion {
    pub label: String,
    pub kind: CompletionKind,
    pub detail: Option<String>,
    /// Within one line, and around the cursor.
    pub replaces: Span,
    /// Plain text, not a snippet.
    pub text: String,
}

pub fn hover(_: &Site, _: u32) -> Option<Hover> {
    None
}

pub fn complete(_: &Site, _: u32) -> Vec<Completion> {
    Vec::new()
}

pub fn definition(_: &Site, _: u32) -> Vec<Place> {
    Vec::new()
}

pub fn references(_: &Site, _: u32, _with_declaration: bool) -> Vec<Place> {
    Vec::new()
}

pub fn renamable(_: &Site, _: u32) -> Option<Span> {
    None
}

pub fn rename(_: &Site, _: u32, _new_name: &str) -> Result<Vec<(Place, String)>, String> {
    Err("there is no name here to rename".to_owned())
}
