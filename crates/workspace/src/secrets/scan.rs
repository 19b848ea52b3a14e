//! Finds secrets in the text of a template, for what its tree lacks: comments, the first of two equal keys, and
//! whatever a syntax error has lost or moved.
//!
//! The text is read as a flat row of keys, since its indentation and brackets may be wrong. A key that opens a map
//! starts a declaration, and the keys up to the next such key belong to it.

use memchr::memmem;
use stackproof_eval::secrets::PUBLIC_KEYS;
use stackproof_syntax::{Document, Span, SyntaxDiagnosticKind};

pub(super) const VALUE_KEYS: [&str; 2] = ["Default", "AllowedValues"];
const BREAKS: [char; 2] = ['\n', '\r'];
const BLANKS: [char; 2] = [' ', '\t'];
const QUOTES: [char; 6] = ['"', '\'', '“', '”', '‘', '’'];

/// The declaration of a parameter that asks for `NoEcho`.
pub(super) struct Secret<'t> {
    pub name: &'t str,
    pub values: Vec<Span>,
}

struct Key<'t> {
    name: &'t str,
    start: usize,
    /// Where its value starts.
    value: usize,
    /// That of its line.
    indent: usize,
    starts_line: bool,
    opens_map: bool,
}

impl Key<'_> {
    fn is_among(&self, names: &[&str]) -> bool {
        names.iter().any(|name| name.eq_ignore_ascii_case(self.name))
    }

    fn is_known(&self) -> bool {
        self.is_among(&VALUE_KEYS) || self.is_among(&PUBLIC_KEYS)
    }
}

/// Whether the tree of `template` may lack some of its keys.
pub(super) fn has_lost_keys(template: &Document) -> bool {
    template.diagnostics().iter().any(|it| {
        matches!(
            it.kind,
            SyntaxDiagnosticKind::Malformed | SyntaxDiagnosticKind::DuplicateKey | SyntaxDiagnosticKind::Limit
        )
    })
}

pub(super) fn secrets(template: &Document) -> Vec<Secret<'_>> {
    if template.is_generated() {
        return Vec::new();
    }
    let text = template.text();
    let follows_no = |&at: &usize| text.as_bytes()[at.saturating_sub(2)..at].eq_ignore_ascii_case(b"no");
    let places = |ending: &'static str| memmem::find_iter(text.as_bytes(), ending).filter(follows_no);
    let Some(last_no_echo) = ["Echo", "echo", "ECHO"].into_iter().flat_map(places).max() else { return Vec::new() };
    let keys = keys(text, last_no_echo);
    let (mut secrets, mut next) = (Vec::new(), 0);
    for declaration in keys.chunk_by(|_, key| !key.opens_map) {
        next += declaration.len();
        if declaration.iter().any(|key| turns_echo_off(text, key)) {
            let end = keys.get(next).map_or(text.len(), |key| key.start);
            secrets.push(Secret { name: declaration[0].name, values: values(&text[..end], declaration) });
        }
    }
    secrets
}

/// Code in a template may have a `NoEcho` too, but then with a variable for its value.
fn turns_echo_off(text: &str, key: &Key) -> bool {
    let flag = || word(text[key.value..].trim_start_matches(|c: char| !c.is_alphanumeric()));
    key.is_among(&["NoEcho"]) && ["true", "yes", "on", "1"].iter().any(|word| flag().eq_ignore_ascii_case(word))
}

/// The values of the keys that are not public. `text` ends where `declaration` does.
fn values(text: &str, declaration: &[Key]) -> Vec<Span> {
    let header = &declaration[0];
    let is_in_braces = text[header.value..].starts_with('{');
    // Without a `Type`, this may be no parameter.
    let has_type = declaration.iter().any(|key| key.is_among(&["Type"]));
    let (mut spans, mut index) = (Vec::new(), 0);
    while let Some(key) = declaration.get(index) {
        index += 1;
        let is_misspelt = has_type && !key.is_known() && !key.opens_map && (is_in_braces || key.indent > header.indent);
        if !is_misspelt && !key.is_among(&VALUE_KEYS) {
            continue;
        }
        let is_part_of_value =
            |next: &&Key| !next.is_known() && if next.starts_line { next.indent > key.indent } else { !is_in_braces };
        index += declaration[index..].iter().take_while(is_part_of_value).count();
        let end = declaration.get(index).map_or(text.len(), |next| next.start);
        let value = written_value(&text[key.value.min(end)..end], key.indent, is_in_braces);
        if !value.trim_matches(QUOTES).is_empty() {
            spans.push(Span::new(key.value, key.value + value.len()));
        }
    }
    spans
}

/// `text` without the comments and the punctuation that follow a value whose key has this `indent`.
fn written_value(text: &str, indent: usize, is_in_braces: bool) -> &str {
    let (mut end, mut at) = (0, 0);
    for line in text.split_inclusive(BREAKS) {
        let content = line.trim_start();
        let is_remark = at > 0 && content.starts_with('#') && line.len() - content.len() <= indent;
        at += line.len();
        if !is_remark && !content.is_empty() {
            end = at;
        }
    }
    text[..end].trim_end_matches(|c: char| c.is_whitespace() || is_in_braces && matches!(c, ',' | '}'))
}

/// The keys at the start of a line, or after a brace or a comma. Those that matter most may stand anywhere.
/// The search ends once a declaration has started after `offset`.
fn keys(text: &str, offset: usize) -> Vec<Key<'_>> {
    let (mut keys, mut starts, mut line_start) = (Vec::new(), Vec::new(), 0);
    let is_key = |end: usize| text[end..].trim_start_matches(QUOTES).starts_with(':');
    let places_of =
        |name: &'static str| memmem::find_iter(text.as_bytes(), name).filter(move |at| is_key(at + name.len()));
    let mut anywhere: Vec<_> = VALUE_KEYS.into_iter().chain(["NoEcho"]).flat_map(places_of).collect();
    anywhere.sort_unstable_by(|a, b| b.cmp(a));
    for line_end in memchr::memchr2_iter(b'\n', b'\r', text.as_bytes()).map(|at| at + 1).chain([text.len()]) {
        let line = &text[line_start..line_end];
        let indent = line.len() - line.trim_start().len();
        // A value that is commented out is still a secret.
        let content = line[indent..].trim_start_matches(['#', '-', ' ']);
        let is_remark = line[indent..].starts_with('#');
        let first = line_end - content.len();
        starts.extend(memchr::memchr2_iter(b'{', b',', content.as_bytes()).map(|at| first + at + 1));
        starts.push(first);
        starts.extend(std::iter::from_fn(|| anywhere.pop_if(|at| *at < line_end)));
        starts.sort_unstable();
        for at in starts.drain(..) {
            let key = key_at(&text[..line_end], at, indent, at == first);
            let is_new = |key: &Key| keys.last().is_none_or(|last: &Key| last.value != key.value);
            let key = key.filter(is_new).filter(|key| !is_remark || key.is_among(&VALUE_KEYS));
            keys.extend(key);
        }
        if keys.last().is_some_and(|key| key.opens_map && key.start > offset) {
            break;
        }
        line_start = line_end;
    }
    keys
}

/// `text` ends with the line that `at` is in.
fn key_at(text: &str, at: usize, indent: usize, starts_line: bool) -> Option<Key<'_>> {
    let written = text[at..].trim_start_matches(BLANKS);
    let unquoted = written.trim_start_matches(QUOTES);
    let name = word(unquoted);
    let after = unquoted[name.len()..].trim_start_matches(QUOTES).trim_start_matches(BLANKS);
    let value = after.strip_prefix([':', '=', ';', '：']).unwrap_or(after).trim_start_matches(BLANKS);
    let (start, value_start) = (text.len() - written.len(), text.len() - value.len());
    let mut key = Key { name, start, value: value_start, indent, starts_line, opens_map: false };
    if key.is_known() {
        return Some(key);
    }
    key.opens_map = value.is_empty() || value.starts_with(['{', '#', '&', '\n', '\r']);
    let is_quoted = unquoted.len() < written.len();
    let is_spaced = value.len() + 1 < after.len() || key.opens_map;
    (!name.is_empty() && after.starts_with(':') && (is_quoted || is_spaced)).then_some(key)
}

fn word(text: &str) -> &str {
    &text[..text.find(|c: char| !c.is_alphanumeric() && !matches!(c, '_' | '-' | '.')).unwrap_or(text.len())]
}
