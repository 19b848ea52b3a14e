//! Completion. The word at the cursor is swapped for a mark, and where that lands in the tree says what fits.

mod cursor;
mod names;
mod structure;

use std::collections::HashSet;

use stackproof_syntax::{Document, Node, NodeKind, Span, Style};

use crate::Site;
use crate::position::{Slot, is_key};
use cursor::{Cursor, MARK};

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

/// A word that fits, before it is spelt for its place.
struct Offer {
    word: String,
    kind: CompletionKind,
    detail: String,
    /// The part of the cursor's word that it takes the place of, if not all.
    part: Option<Span>,
}

impl Offer {
    fn new(kind: CompletionKind, word: impl Into<String>, detail: impl Into<String>) -> Self {
        Self { word: word.into(), kind, detail: detail.into(), part: None }
    }
}

/// Everything that fits at `offset`, best first. What does not begin as the typed word does is last, not left out.
pub fn complete(site: &Site, offset: u32) -> Vec<Completion> {
    if site.document.is_generated() {
        return Vec::new();
    }
    let cursor = Cursor::new(site.document, offset);
    let written = cursor.as_written();
    let is_flow_list = |node: Node| node.kind() == NodeKind::List && node.style() == Style::Flow;
    let is_item = cursor.marked(&written).and_then(Node::parent).is_some_and(is_flow_list);
    let as_key = (cursor.may_be_key() && !is_item).then(|| cursor.as_key());
    // A word by itself on a line may become a key or stay a value. Functions fit either way, so they do not decide.
    let readings = as_key.iter().chain([&written]).map(|copy| completions(site, &cursor, copy));
    let is_specific = |found: &[Completion]| found.iter().any(|it| it.kind != CompletionKind::Function);
    let mut best = Vec::new();
    for found in readings {
        if is_specific(&found) {
            return found;
        }
        if best.is_empty() {
            best = found;
        }
    }
    best
}

fn completions(site: &Site, cursor: &Cursor, copy: &Document) -> Vec<Completion> {
    let Some(node) = cursor.marked(copy) else { return Vec::new() };
    let text = node.text().unwrap_or_default();
    let offers = match Slot::of(node) {
        _ if cursor.is_tag && node.style() == Style::Plain && text.starts_with(MARK) => structure::tags(node),
        _ if cursor.is_tag => Vec::new(),
        Some(slot) if text == MARK || slot == Slot::Text => {
            site.ask(copy, |stack| names::offers(stack, stack.document.node(node.id()), slot, cursor))
        }
        _ if text != MARK => Vec::new(),
        _ if is_key(node) => structure::keys(site, node),
        _ => structure::values(node, !cursor.is_json() && cursor.quote.is_none()),
    };
    let mut seen = HashSet::new();
    let fresh = offers.into_iter().filter(|offer| !offer.word.contains(MARK) && seen.insert(offer.word.clone()));
    let mut found: Vec<_> = fresh.map(|offer| spell(offer, cursor, node)).collect();
    found.sort_by_cached_key(|it| {
        let typed = &site.document.text()[it.replaces.start as usize..cursor.offset];
        !it.label.to_lowercase().starts_with(&typed.to_lowercase())
    });
    found
}

fn spell(Offer { word, kind, detail, part }: Offer, cursor: &Cursor, node: Node) -> Completion {
    let is_bare = cursor.quote.is_none() && part.is_none() && node.text() == Some(MARK);
    let mut text = match cursor.is_json() {
        _ if !is_bare || word.starts_with('!') && kind == CompletionKind::Function => word.clone(),
        true if kind == CompletionKind::Value && matches!(&*word, "true" | "false") => word.clone(),
        false if is_plain(&word) => word.clone(),
        _ => format!("\"{}\"", word.replace('\\', "\\\\").replace('"', "\\\"")),
    };
    if is_key(node) && cursor.quote.is_none() && !cursor.is_tag && !cursor.has_colon() {
        text.push_str(": ");
    } else if !cursor.is_json() && cursor.before().ends_with(':') && is_bare {
        text.insert(0, ' ');
    }
    let mut replaces = part.unwrap_or(cursor.word);
    replaces.start -= u32::from(cursor.is_tag);
    Completion { label: word, kind, detail: Some(detail).filter(|detail| !detail.is_empty()), replaces, text }
}

/// Whether YAML reads `word` without quotes as that very text, also within brackets.
fn is_plain(word: &str) -> bool {
    let is_simple = |c: char| c.is_ascii_alphanumeric() || "_.:-<>/".contains(c);
    word.chars().all(is_simple)
        && Document::parse("", format!("a: {word}")).root().get("a").and_then(Node::text) == Some(word)
}
