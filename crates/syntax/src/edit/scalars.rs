//! Changes the text of a scalar or key.

use super::quoting::{can_be_plain, escaped, plain_or_quoted, quoted};
use super::source::{end, is_block_scalar, is_in_flow, is_intact, line_end, start};
use super::{Change, Fragment, replace};
use crate::resolve::resolve;
use crate::{Node, NodeKind, Span, Style};

/// Gives a scalar or a key another text, in the same quotes. The key of a short form takes a function's long name.
pub fn set_text<'a>(node: Node<'a>, text: &str) -> Option<Change<'a>> {
    if node.document().is_generated() {
        return super::ruby::set_text(node, text);
    }
    node.text().filter(|_| is_intact(node))?;
    let is_tag = node.key().is_none() && node.parent().is_some_and(|parent| parent.style() == Style::Tagged);
    let quotes = node.document().habits().quotes;
    let written = match node.style() {
        _ if is_tag => tag(text),
        Style::Literal | Style::Folded => return replace(node, Fragment::text(text)),
        Style::Plain if node.kind() != NodeKind::Str && resolve(text) == (node.kind(), None) => text.to_owned(),
        Style::Plain if node.document().format() == crate::Format::Json => quoted(text, quotes),
        Style::Plain => plain_or_quoted(text, is_in_flow(node), quotes),
        style => quoted(text, style),
    };
    Some(Change::new(node.document(), node.span(), &written))
}

/// Replaces each `old` in the text of a scalar.
pub fn replace_in_text<'a>(node: Node<'a>, old: &str, new: &str) -> Option<Change<'a>> {
    if node.document().is_generated() {
        return super::ruby::replace_in_text(node, old, new);
    }
    let text = node.text().filter(|text| !old.is_empty() && text.contains(old) && is_intact(node))?;
    let (document, style, wanted) = (node.document(), node.style(), text.replace(old, new));
    let body = match style {
        Style::Plain => node.span().range(),
        _ if is_block_scalar(node) => line_end(document.text(), start(node))..end(node),
        _ => start(node) + 1..end(node) - 1,
    };
    let (old_source, new_source) = (escaped(old, style), escaped(new, style));
    let places = document.text()[body.clone()].match_indices(&old_source).map(|(at, _)| body.start + at);
    let fits = style == Style::DoubleQuoted || !new.contains(char::is_control);
    let stays_plain = style != Style::Plain || can_be_plain(&wanted, is_in_flow(node));
    if fits && stays_plain && places.clone().count() == text.matches(old).count() {
        return Some(
            places.map(|at| Change::new(document, Span::new(at, at + old_source.len()), &new_source)).collect(),
        );
    }
    if node.source().contains('\n') { None } else { set_text(node, &wanted) }
}

/// Puts a plain scalar in quotes, so that it is the characters that are written.
pub fn quote(node: Node<'_>) -> Option<Change<'_>> {
    if node.document().is_generated() {
        return super::ruby::quote(node);
    }
    let is_bare = node.style() == Style::Plain && !node.span().is_empty() && !node.source().contains('\n');
    let document = node.document();
    (is_bare && is_intact(node))
        .then(|| Change::new(document, node.span(), &quoted(node.source(), document.habits().quotes)))
}

pub(super) fn tag(function: &str) -> String {
    format!("!{}", function.trim_start_matches("Fn::"))
}

/// Takes the quotes off a number or a boolean.
pub fn unquote(node: Node<'_>) -> Option<Change<'_>> {
    let is_quoted = matches!(node.style(), Style::SingleQuoted | Style::DoubleQuoted);
    let text = node.text().filter(|_| is_quoted && is_intact(node) && !node.document().is_generated())?;
    let is_plain = matches!(text, "true" | "false") || text.parse::<i64>().is_ok_and(|it| it.to_string() == text);
    is_plain.then(|| Change::new(node.document(), node.span(), text))
}
