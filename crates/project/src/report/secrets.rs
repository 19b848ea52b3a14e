//! Keeps what a template writes down for `NoEcho` parameters out of the lines and messages that a run shows.

use std::collections::BTreeMap;

use stackproof_eval::Parameter;
use stackproof_rules::{Finding, Location, Step};
use stackproof_syntax::{Document, Node, SlipKind, Span};

/// Any other key of a parameter may hold its value: `Default`, `AllowedValues`, or a misspelling of those.
const PUBLIC_KEYS: [&str; 9] = [
    "AllowedPattern",
    "ConstraintDescription",
    "Description",
    "MaxLength",
    "MaxValue",
    "MinLength",
    "MinValue",
    "NoEcho",
    "Type",
];
/// A shorter word may be part of a secret by chance.
const SHORTEST_QUOTE: usize = 4;

/// The secrets in the declarations of parameters.
pub(crate) fn declared(template: &Document) -> Vec<Span> {
    let parameters = template.root().get("Parameters").into_iter().flat_map(Node::entries).map(|(_, body)| body);
    let parameters: Vec<_> = parameters.filter(|&body| Parameter::declares_secret(body)).collect();
    let values = parameters.iter().flat_map(|parameter| parameter.entries());
    let values = values
        .filter(|(key, value)| !PUBLIC_KEYS.contains(&key.text().unwrap_or_default()) && value.text() != Some(""));
    let bodies = merged(parameters.iter().map(|parameter| parameter.span()).collect());
    values.map(|(_, value)| value.span()).chain(repeated_defaults(template, &bodies)).collect()
}

/// The tree holds only one value of a repeated key, so the other is taken to fill the rest of its line.
fn repeated_defaults<'d>(template: &'d Document, bodies: &'d [Span]) -> impl Iterator<Item = Span> + 'd {
    let repeats = template.slips().iter().filter(|slip| slip.kind == SlipKind::DuplicateKey);
    let keys = repeats.flat_map(|slip| slip.related.iter().map(|(span, _)| *span).chain([slip.span]));
    keys.filter_map(|key| {
        let (text, body) = (template.text(), overlapped(bodies, key)?);
        let rest = text.get(key.end as usize..body.end as usize).filter(|_| text[key.range()].contains("Default"))?;
        let value = rest.trim_start_matches([':', ' ', '\t', '\n', '\r']);
        let start = body.end as usize - value.len();
        Some(Span::new(start, start + value.find(['\n', '\r']).unwrap_or(value.len())))
    })
}

/// By file, the secrets that its own tree does not tell: those of cfndsl templates, and those `passed` to a child.
pub(crate) fn by_file<'d>(
    templates: impl Iterator<Item = &'d Document>,
    passed: Vec<Location>,
) -> BTreeMap<String, Vec<Span>> {
    let programs = templates.filter(|template| template.is_generated());
    let generated = programs.flat_map(|it| declared(it).into_iter().map(|span| it.locate(span)));
    let mut by_file = BTreeMap::<_, Vec<_>>::new();
    for (file, span) in generated.map(|(file, span)| (file.to_owned(), span)) {
        by_file.entry(file).or_default().push(span);
    }
    passed.into_iter().for_each(|at| by_file.entry(at.file).or_default().push(at.span));
    by_file
}

/// In order of place, and apart from each other.
pub(crate) fn merged(mut spans: Vec<Span>) -> Vec<Span> {
    spans.sort();
    spans.dedup_by(|next, kept| {
        let overlaps = next.start < kept.end;
        kept.end = if overlaps { kept.end.max(next.end) } else { kept.end };
        overlaps
    });
    spans
}

/// The first of the [`merged`] `spans` that `span` reaches into.
pub(crate) fn overlapped(spans: &[Span], span: Span) -> Option<Span> {
    spans.get(spans.partition_point(|it| it.end <= span.start)).copied().filter(|it| it.start < span.end)
}

/// Masks what `finding` quotes of the `secret` that it stands at. No rule has to know of secrets for that.
pub(crate) fn withhold(finding: &mut Finding, secret: &str) {
    let is_part = |text: &str| text.len() >= SHORTEST_QUOTE && secret.contains(text.trim_end_matches('…'));
    let title = finding.fix.iter_mut().map(|fix| &mut fix.title);
    for text in finding.notes.iter_mut().chain(&mut finding.help).chain(title).chain([&mut finding.message]) {
        let pieces = text.split('`').enumerate().map(|(at, it)| if at % 2 == 1 && is_part(it) { "****" } else { it });
        *text = pieces.collect::<Vec<_>>().join("`");
    }
    // Unquoted, a secret in braces reads as a map.
    finding.path.pop_if(|step| secret.starts_with('{') && matches!(step, Step::Key(key) if is_part(key)));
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
