//! Finds a mark that stands outside the text of any value: on a line of its own, in a key, or in place of a value.
//!
//! Such a file is seldom valid YAML or JSON, and its tree is only a guess. So the lines are scanned as they are.

use stackproof_syntax::SyntaxDiagnosticKind::{Alias, DuplicateKey, Merge};
use stackproof_syntax::{Document, NodeKind, PathStep, Style};

use super::Language;
use super::marks::{Marks, find_opener, may_open};

/// These services read `{{ name }}` themselves, so there it only lacks its quotes.
const SERVICES_WITH_PLACEHOLDERS: [&str; 4] = ["AWS::SSM", "AWS::ImageBuilder::", "AWS::SES::", "AWS::Pinpoint"];

pub(super) fn first_mark(marks: &Marks) -> Option<(Language, u32)> {
    let document = marks.document;
    let text = document.text().as_bytes();
    let is_broken = document.diagnostics().iter().any(|it| !matches!(it.kind, Alias | Merge | DuplicateKey));
    if !is_broken && (!marks.source_has_opener || has_openers_only_in_text(document)) {
        return None;
    }
    let mut scanner = Scanner { document, marks, owner_column: 0, is_in_text: false, flow_depth: 0 };
    let mut start = 0;
    for end in memchr::memchr2_iter(b'\n', b'\r', text).chain([text.len()]) {
        if let Some(found) = scanner.scan(&text[start..end], start) {
            return Some(found);
        }
        start = end + 1;
    }
    None
}

/// Scripts and documents hold many marks as data, and the tree tells that far sooner than a scan of the lines.
fn has_openers_only_in_text(document: &Document) -> bool {
    let mut start = 0;
    while let Some(opener) = find_opener(&document.text().as_bytes()[start..]) {
        let node = document.node_at((start + opener) as u32);
        if node.kind() != NodeKind::Str || node.style() == Style::Plain {
            return false;
        }
        start = (node.span().end as usize).max(start + opener + 1);
    }
    true
}

struct Scanner<'d> {
    document: &'d Document,
    marks: &'d Marks<'d>,
    /// The column of the latest key or dash.
    owner_column: usize,
    /// Whether a block scalar or a quoted text goes on, as it does in the lines that are deeper than its owner.
    is_in_text: bool,
    flow_depth: usize,
}

impl Scanner<'_> {
    /// `start` is the offset of the line.
    fn scan(&mut self, line: &[u8], start: usize) -> Option<(Language, u32)> {
        let indent = line.len() - line.trim_ascii_start().len();
        if indent == line.len() || self.is_in_text && indent > self.owner_column {
            return None;
        }
        self.is_in_text = false;
        let mut at = indent;
        while at < line.len() {
            // A variable is good plain text, except where a flow or a line begins with it in a broken file.
            let takes_variable = (at == indent || self.flow_depth > 0) && !self.document.diagnostics().is_empty();
            if let Some(language) = self.mark_at(start + at)
                && (language != Language::Variables || takes_variable && line[at] == b'$')
            {
                return Some((language, (start + at) as u32));
            }
            let rest = &line[at..];
            let length = match rest {
                [b'#', ..] | [b'/', b'/', ..] => return None,
                [b'|' | b'>', ..] => {
                    self.is_in_text = true;
                    return None;
                }
                [b'-'] | [b'-', b' ', ..] => {
                    self.owner_column = at;
                    1
                }
                [b'[' | b'{', ..] => {
                    self.flow_depth += 1;
                    1
                }
                [b']' | b'}', ..] => {
                    self.flow_depth = self.flow_depth.saturating_sub(1);
                    1
                }
                [b' ' | b'\t' | b',' | b':', ..] => 1,
                [b'!' | b'&', ..] => rest.iter().take_while(|byte| !b" \t[".contains(byte)).count(),
                [b'"' | b'\'', ..] => {
                    let Some(length) = quoted_length(rest) else {
                        self.is_in_text = true;
                        return None;
                    };
                    if rest.get(length) == Some(&b':') {
                        self.owner_column = at;
                    }
                    length
                }
                _ => {
                    let length = self.plain_length(rest);
                    if rest.get(length) == Some(&b':') {
                        self.owner_column = at;
                        if let Some(found) = self.mark_in_key(start + at, length) {
                            return Some(found);
                        }
                    }
                    length
                }
            };
            at += length;
        }
        None
    }

    fn plain_length(&self, text: &[u8]) -> usize {
        let ends_at = |at: &usize| match text[*at..] {
            [b':'] | [b':', b' ' | b'\t', ..] | [b' ', b'#', ..] => true,
            [b',' | b']' | b'}', ..] => self.flow_depth > 0,
            _ => false,
        };
        (1..text.len()).find(ends_at).unwrap_or(text.len())
    }

    /// The keys of `Fn::ForEach` and of some properties hold `${Name}`, so variables do not count here.
    fn mark_in_key(&self, start: usize, length: usize) -> Option<(Language, u32)> {
        let mut found = (start..start + length).filter_map(|at| Some((self.mark_at(at)?, at as u32)));
        found.find(|(language, _)| *language != Language::Variables)
    }

    #[inline]
    fn mark_at(&self, offset: usize) -> Option<Language> {
        let rest = Some(&self.document.text().as_bytes()[offset..]).filter(|rest| may_open(rest[0]))?;
        let mark = self.marks.at_start(rest)?;
        if mark.name.is_some() && self.takes_placeholders(offset) {
            return None;
        }
        Some(mark.language)
    }

    fn takes_placeholders(&self, offset: usize) -> bool {
        let path = self.document.node_at(offset as u32).path();
        // The properties themselves, such as a document's `Name`, take none.
        let [PathStep::Key("Resources"), PathStep::Key(id), _, _, _, ..] = path[..] else { return false };
        let type_name = self.document.root().get("Resources").and_then(|all| all.get(id)?.get("Type")?.text());
        type_name.is_some_and(|name| SERVICES_WITH_PLACEHOLDERS.iter().any(|service| name.starts_with(service)))
    }
}

/// With both quotes. `None` if the line ends first.
fn quoted_length(text: &[u8]) -> Option<usize> {
    let quote = text[0];
    let mut at = 1;
    while at < text.len() {
        if text[at] == quote {
            return Some(at + 1);
        }
        at += if quote == b'"' && text[at] == b'\\' { 2 } else { 1 };
    }
    None
}
