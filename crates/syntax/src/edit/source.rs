//! Where a node stands among the lines and comments of its text, and whether it may be touched.

use crate::{Document, Format, Node, NodeKind, Span, Style, SyntaxDiagnosticKind};

pub(super) fn start(node: Node) -> usize {
    node.span().start as usize
}

pub(super) fn end(node: Node) -> usize {
    node.span().end as usize
}

pub(super) fn line_start(text: &str, at: usize) -> usize {
    memchr::memrchr(b'\n', &text.as_bytes()[..at]).map_or(0, |newline| newline + 1)
}

pub(super) fn line_end(text: &str, at: usize) -> usize {
    text[at..].find(['\r', '\n']).map_or(text.len(), |length| at + length)
}

pub(super) fn column(text: &str, at: usize) -> usize {
    at - line_start(text, at)
}

/// The blanks that open the line of `at`.
pub(super) fn indentation(text: &str, at: usize) -> &str {
    let line = &text[line_start(text, at)..at];
    &line[..line.len() - line.trim_start().len()]
}

pub(super) fn opens_line(text: &str, at: usize) -> bool {
    let before = text[..at].trim_end_matches([' ', '\t']);
    before.is_empty() || before.ends_with('\n')
}

/// Puts `margin` before every line but the first.
pub(super) fn indent(text: &str, margin: &str) -> String {
    shift(text, 0, margin)
}

/// Gives every line but the first `margin` in place of up to `width` blanks. The lines then end in `\n`.
pub(super) fn shift(text: &str, width: usize, margin: &str) -> String {
    let mut lines = text.split('\n').map(|line| line.trim_end_matches('\r'));
    let mut shifted = lines.next().unwrap_or_default().to_owned();
    for line in lines {
        let line = &line[line.bytes().take(width).take_while(|byte| b" \t".contains(byte)).count()..];
        shifted.extend(["\n", if line.is_empty() { "" } else { margin }, line]);
    }
    shifted
}

#[inline]
pub(super) fn is_call(node: Node) -> bool {
    let mut entries = node.entries();
    entries.len() == 1
        && matches!(entries.next().and_then(|(key, _)| key.bytes()), Some(b"Ref" | [b'F', b'n', b':', b':', ..]))
}

pub(super) fn is_block_scalar(node: Node) -> bool {
    matches!(node.style(), Style::Literal | Style::Folded)
}

/// The list or map that holds a node, past any tag.
pub(super) fn holder(node: Node<'_>) -> Option<Node<'_>> {
    node.ancestors().skip(1).find(|outer| outer.style() != Style::Tagged)
}

pub(super) fn is_in_flow(node: Node) -> bool {
    node.document().format() == Format::Json || holder(node).is_some_and(|holder| holder.style() == Style::Flow)
}

/// What the later lines of a node are indented against.
pub(super) fn margin(node: Node) -> String {
    let text = node.document().text();
    match holder(node) {
        _ if node.style() == Style::Block => " ".repeat(column(text, start(node))),
        Some(holder) if !is_in_flow(node) => " ".repeat(column(text, start(holder))),
        _ => indentation(text, start(node)).to_owned(),
    }
}

pub(super) fn values(node: Node<'_>) -> impl DoubleEndedIterator<Item = Node<'_>> {
    node.items().chain(node.entries().map(|(_, value)| value))
}

pub(super) fn last_leaf(node: Node<'_>) -> Node<'_> {
    values(node).next_back().map_or(node, last_leaf)
}

/// Where the key or dash of a value starts, or the value itself in a flow list.
pub(super) fn entry_start(value: Node) -> Option<usize> {
    match value.key() {
        Some(key) => Some(start(key)),
        None if is_in_flow(value) => Some(start(value)),
        None => value.document().text()[..start(value)].trim_end().strip_suffix('-').map(str::len),
    }
}

/// The offset of each comment within `span`.
pub(super) fn comments(document: &Document, span: Span) -> impl Iterator<Item = u32> {
    let text = document.text();
    text[span.range()].match_indices('#').map(move |(at, _)| span.start + at as u32).filter(move |&at| {
        let node = document.node_at(at);
        node.text().is_none() || is_block_scalar(node) && line_end(text, start(node)) > at as usize
    })
}

pub(super) fn has_comment(document: &Document, span: Span) -> bool {
    comments(document, span).next().is_some()
}

/// Whether a node is what the text says, and no alias shares it. A copy has the spans of its original.
pub(super) fn is_sound(node: Node) -> bool {
    let holds = |outer: Span| outer.start <= node.span().start && node.span().end <= outer.end;
    !node.is_damaged() && node.kind() != NodeKind::Unknown && !aliased(node.document()).any(holds)
}

/// Whether a node can be taken out or moved as a whole.
pub(super) fn is_intact(node: Node) -> bool {
    let document = node.document();
    let mut trouble = document.diagnostics().iter().map(|diagnostic| diagnostic.span).chain(aliased(document));
    is_sound(node)
        && is_sound(last_leaf(node))
        && !trouble.any(|span| span.start < node.span().end && node.span().start < span.end)
}

fn aliased(document: &Document) -> impl Iterator<Item = Span> {
    let aliases = document.diagnostics().iter().filter(|diagnostic| diagnostic.kind == SyntaxDiagnosticKind::Alias);
    aliases.filter_map(|diagnostic| diagnostic.related.as_ref().map(|&(original, _)| original))
}

/// Whether the line breaks after a node are part of its value, so that no line can be put there.
pub(super) fn has_open_end(node: Node) -> bool {
    let leaf = last_leaf(node);
    if !is_block_scalar(leaf) {
        return false;
    }
    let header = leaf.source().split_whitespace().next().unwrap_or_default();
    header.contains('+') || !header.contains('-') && end(leaf) == leaf.document().text().len()
}

/// The end of a node's last line, if another line may follow there.
pub(super) fn after(node: Node) -> Option<usize> {
    (is_sound(last_leaf(node)) && !has_open_end(node)).then(|| line_end(node.document().text(), end(node)))
}

/// The lines from the one of `from` to the one of `to`, with their line break.
pub(super) fn whole_lines(text: &str, from: usize, to: usize) -> Span {
    let end = line_end(text, to);
    Span::new(line_start(text, from), text[end..].find('\n').map_or(end, |length| end + length + 1))
}
