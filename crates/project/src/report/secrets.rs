//! Keeps the defaults of `NoEcho` parameters out of the lines that a report shows.

use std::collections::BTreeMap;

use stackproof_syntax::{Document, Node, Span};

/// In order of place.
pub(crate) fn spans(template: &Document) -> Vec<Span> {
    let is_secret = |parameter: &Node| {
        parameter.get("NoEcho").and_then(Node::text).is_some_and(|flag| flag.eq_ignore_ascii_case("true"))
    };
    let parameters = template.root().get("Parameters").into_iter().flat_map(Node::entries).map(|(_, body)| body);
    let defaults = parameters.filter(is_secret).filter_map(|parameter| parameter.get("Default"));
    let mut spans: Vec<_> = defaults.filter(|default| default.text() != Some("")).map(Node::span).collect();
    spans.sort();
    spans
}

/// The secrets of cfndsl templates, by the file that they are written in.
pub(crate) fn of_programs<'d>(templates: impl Iterator<Item = &'d Document>) -> BTreeMap<String, Vec<Span>> {
    let mut by_file = BTreeMap::<_, Vec<_>>::new();
    for template in templates.filter(|template| template.is_generated()) {
        for (file, span) in spans(template).into_iter().map(|span| template.locate(span)) {
            by_file.entry(file.to_owned()).or_default().push(span);
        }
    }
    by_file.values_mut().for_each(|spans| spans.sort());
    by_file
}

/// `text` with marks in the place of `secrets`. Every offset, line and column stays true.
pub(crate) fn masked(text: &str, secrets: &[Span]) -> String {
    const MARKS_BY_LENGTH: [char; 4] = ['*', '·', '•', '𐄁'];
    let mark = |c: char| if matches!(c, '\n' | '\r') { c } else { MARKS_BY_LENGTH[c.len_utf8() - 1] };
    let mut masked = text.to_owned();
    for (range, secret) in secrets.iter().filter_map(|span| Some((span.range(), text.get(span.range())?))) {
        masked.replace_range(range, &secret.chars().map(mark).collect::<String>());
    }
    masked
}
