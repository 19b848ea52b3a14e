//! Keeps a template's text from being read as Markdown.

const MAX_CHARACTERS: usize = 400;

/// One line of bounded length, with nothing that a terminal or a display would act on.
fn line(text: &str) -> String {
    let is_hidden = |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let mut line: String = text.chars().take(MAX_CHARACTERS).map(|c| if is_hidden(c) { ' ' } else { c }).collect();
    line.extend(text.chars().nth(MAX_CHARACTERS).map(|_| '…'));
    line
}

pub(super) fn code(text: &str) -> String {
    let text = line(text);
    let longest_run = text.split(|c| c != '`').map(str::len).max().unwrap_or(0);
    let (fence, padding) = ("`".repeat(longest_run + 1), if longest_run > 0 || text.is_empty() { " " } else { "" });
    format!("{fence}{padding}{text}{padding}{fence}")
}

pub(super) fn prose(text: &str) -> String {
    line(text.trim()).chars().flat_map(|c| c.is_ascii_punctuation().then_some('\\').into_iter().chain([c])).collect()
}

/// The first of `words` as code, and how many more there are.
pub(super) fn codes<'w>(words: impl IntoIterator<Item = &'w str>) -> String {
    const SHOWN: usize = 20;
    let mut words = words.into_iter();
    let shown: Vec<_> = words.by_ref().take(SHOWN).map(code).collect();
    match words.count() {
        0 => shown.join(", "),
        more => format!("{} and {more} more", shown.join(", ")),
    }
}

pub(super) fn list(items: impl IntoIterator<Item = String>) -> String {
    items.into_iter().map(|item| format!("- {item}")).collect::<Vec<_>>().join("\n")
}

/// Joins the paragraphs that are not empty.
pub(super) fn paragraphs(parts: impl IntoIterator<Item = String>) -> String {
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n\n")
}
