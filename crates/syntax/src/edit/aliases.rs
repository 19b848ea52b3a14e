//! Writes out aliases and merge keys.
//!
//! The work is done on a second reading of the text, in which `*name` is a plain word and `<<` an ordinary key.

use std::collections::{HashMap, HashSet};

use super::source::{end, has_comment, indent, is_in_flow, line_end, line_start, margin, start};
use super::write::Writer;
use super::{Change, remove, replace};
use crate::{Document, Edit, MAX_FILE_BYTES, Node, NodeKind, Span, Style, SyntaxDiagnostic, SyntaxDiagnosticKind};

/// Gives each alias and merge key its repair. The first one's does all of them, so that it can drop the anchors too.
/// What copies another alias or an anchor has none until that is written out.
pub(crate) fn repair_aliases(literal: &Document, diagnostics: &mut [SyntaxDiagnostic]) {
    let originals = diagnostics.iter().filter(|diagnostic| diagnostic.kind == SyntaxDiagnosticKind::Alias);
    let originals =
        originals.filter_map(|diagnostic| Some((diagnostic.span, diagnostic.related.as_ref()?.0))).collect();
    let expander = Expander { literal, originals };
    let (mut all, mut anchors, mut needed, mut size) = (Vec::new(), Vec::new(), HashSet::new(), 0);
    for diagnostic in diagnostics
        .iter_mut()
        .filter(|diagnostic| matches!(diagnostic.kind, SyntaxDiagnosticKind::Alias | SyntaxDiagnosticKind::Merge))
    {
        let anchor = expander.anchor_of(diagnostic.span);
        let Some(change) = (size < MAX_FILE_BYTES).then(|| expander.written_out(diagnostic.span)).flatten() else {
            needed.extend(anchor);
            continue;
        };
        let edits: Vec<_> = change.edits().map(|(_, edit)| edit.clone()).collect();
        size += edits.iter().map(|edit| edit.text.len()).sum::<usize>();
        anchors.extend(anchor);
        all.extend(edits.clone());
        diagnostic.repair("expand it", true, edits);
    }
    all.extend(anchors.into_iter().filter(|anchor| !needed.contains(anchor)).map(Edit::delete));
    all.sort_by_key(|edit| edit.span);
    all.dedup();
    if let Some(first) = diagnostics.iter_mut().find_map(|diagnostic| diagnostic.repair.as_mut()) {
        first.edits = all;
    }
}

struct Expander<'a> {
    literal: &'a Document,
    /// What each alias stands for.
    originals: HashMap<Span, Span>,
}

impl<'a> Expander<'a> {
    fn written_out(&self, place: Span) -> Option<Change<'a>> {
        let node = Some(self.literal.node_at(place.start)).filter(|node| node.span() == place)?;
        let parent = node.parent()?;
        let is_merged = |value: Node| value.key().is_some_and(|key| key.source() == "<<");
        match parent.kind() {
            NodeKind::List if is_merged(parent) => self.merged(parent),
            NodeKind::Map if is_merged(node) => self.merged(node),
            NodeKind::Map if node.key().is_none() => self.merged(parent.get("<<").filter(|_| node.source() == "<<")?),
            _ => replace(node, self.resolved(node)?),
        }
    }

    /// The node itself, or what it is an alias of, if that can be copied as it stands.
    fn resolved(&self, node: Node<'a>) -> Option<Node<'a>> {
        let original = match self.originals.get(&node.span()) {
            // In the first reading, a block that ends in an alias stops short of it, so only the starts agree.
            Some(&span) => self
                .literal
                .node_at(span.start)
                .ancestors()
                .take_while(|node| node.span().start == span.start)
                .last()?,
            None => node,
        };
        let text = self.literal.text();
        let is_anchor = |at: usize| {
            self.literal.node_at(at as u32).text().is_none()
                && !has_comment(self.literal, Span::new(line_start(text, at), at))
        };
        let has_anchor = original.source().match_indices('&').any(|(at, _)| is_anchor(start(original) + at));
        let is_pending = |inner: Node| self.originals.contains_key(&inner.span()) || inner.source() == "<<";
        (!has_anchor && !original.descendants().any(is_pending)).then_some(original)
    }

    /// Replaces `<<: value` by the entries that it brings and that no other overrides.
    fn merged(&self, value: Node<'a>) -> Option<Change<'a>> {
        let (map, in_flow) = (value.parent()?, is_in_flow(value));
        // Of two merge keys in one map, this reading has only the last.
        let is_inside = |diagnostic: &SyntaxDiagnostic| map.span().contains(diagnostic.span.start);
        if self.literal.diagnostics().iter().any(is_inside) {
            return None;
        }
        let mut taken: HashSet<_> = map.entries().map(|(key, _)| key.text()).collect();
        let (mut writer, mut entries) = (Writer::like(value), Vec::new());
        for source in value.items().chain((value.kind() != NodeKind::List).then_some(value)) {
            let source =
                self.resolved(source).filter(|map| map.kind() == NodeKind::Map && map.style() != Style::Tagged)?;
            for (key, value) in source.entries().filter(|(key, _)| taken.insert(key.text())) {
                entries.push(writer.entry(key.text()?, &value.into(), in_flow)?);
            }
        }
        if entries.is_empty() {
            return remove(value);
        }
        let span = Span::new(start(value.key()?), end(value));
        let written = indent(&entries.join(if in_flow { ", " } else { "\n" }), &margin(map));
        writer.spares_comments(span).then(|| Change::new(self.literal, span, &written))
    }

    /// The `&name` that an alias refers to, with the blanks that would be left over.
    fn anchor_of(&self, alias: Span) -> Option<Span> {
        let (text, original) = (self.literal.text(), self.originals.get(&alias)?);
        let label = text[alias.range()].replacen('*', "&", 1);
        let from = text[..original.start as usize].rfind(&label)?;
        let to = from + label.len();
        let rest = text[to..line_end(text, to)].trim_start();
        Some(match rest.is_empty() || rest.starts_with('#') {
            true => Span::new(text[..from].trim_end_matches(' ').len(), to),
            false => Span::new(from, line_end(text, to) - rest.len()),
        })
    }
}
