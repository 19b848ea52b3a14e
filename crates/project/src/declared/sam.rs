//! The SAM CLI's `samconfig`: one stack for each environment that says how to deploy.

use std::path::{Path, PathBuf};

use rustc_hash::{FxHashMap, FxHashSet};
use stackproof_rules::Location;
use stackproof_syntax::Document;

use super::draft::Draft;
use super::has_extension;
use super::item::{Content, Entry, Item, has_placeholder};
use super::reader::{Absence, Reader};
use crate::files::read::read_text;
use crate::given::Assignment;

const DEFAULT_TEMPLATES: [&str; 3] = ["template.yaml", "template.yml", "template.json"];
/// Words in the path of a template that a build writes.
const BUILD_WORDS: [&str; 9] = ["sam", "build", "built", "dist", "out", "output", "target", "packaged", "generated"];

pub(super) fn is_named_so(path: &Path) -> bool {
    path.file_stem().is_some_and(|stem| stem == "samconfig") && has_extension(path, &["toml", "yaml", "yml"])
}

pub(super) fn read(reader: &mut Reader, path: &Path) {
    let file = reader.open(path).and_then(|text| reader.parse(path, &text));
    let (Some(file), Some(folder)) = (file, path.parent()) else { return };
    let mut names_by_template = FxHashMap::default();
    for environment in file.entries() {
        let [name, region, overrides] = ["stack_name", "region", "parameter_overrides"]
            .map(|key| setting(environment, "deploy", key).or_else(|| setting(environment, "global", key)));
        if name.or(region).or(overrides).is_none() {
            continue;
        }
        let mut draft = Draft::default();
        draft.read_name(reader, name);
        draft.read_region(reader, region);
        if let Some(overrides) = overrides {
            read_overrides(reader, &mut draft, &overrides.value);
        }
        let Some(template) = template(reader, environment, folder) else { continue };
        // The SAM CLI passes only the overrides that the template declares.
        let names = names_by_template.entry(template.clone()).or_insert_with(|| parameter_names(&template));
        draft.parameters.retain(|name, _| names.contains(name));
        draft.declare(reader, template, &environment.at);
    }
}

fn setting<'i>(environment: &'i Entry, command: &str, key: &str) -> Option<&'i Entry> {
    environment.value.get(command)?.get("parameters")?.entry(key)
}

fn template(reader: &mut Reader, environment: &Entry, folder: &Path) -> Option<PathBuf> {
    let named = |command| ["template_file", "template"].into_iter().find_map(|key| setting(environment, command, key));
    let Some(entry) = ["deploy", "global", "build"].into_iter().find_map(named) else {
        let name = DEFAULT_TEMPLATES.into_iter().find(|name| folder.join(name).is_file());
        return reader.find(&environment.at, name.unwrap_or(DEFAULT_TEMPLATES[0]), &[folder], Absence::Normal);
    };
    let text = entry.value.text().unwrap_or_default();
    let packaged = setting(environment, "package", "output_template_file").and_then(|entry| entry.value.text());
    let is_built =
        packaged == Some(text) || text.split(|c: char| !c.is_alphanumeric()).any(|word| BUILD_WORDS.contains(&word));
    reader.template(entry, &[folder], if is_built { Absence::Normal } else { Absence::Mistake })
}

fn parameter_names(template: &Path) -> FxHashSet<String> {
    let document = Document::parse("", read_text(template).unwrap_or_default());
    let entries = document.root().get("Parameters").into_iter().flat_map(|section| section.entries());
    entries.filter_map(|(name, _)| name.text().map(str::to_owned)).collect()
}

fn read_overrides(reader: &mut Reader, draft: &mut Draft, overrides: &Item) {
    match &overrides.content {
        Content::Text(text) => read_words(reader, draft, text, &overrides.at),
        Content::List(items) => items.iter().for_each(|item| read_overrides(reader, draft, item)),
        Content::Map(entries) => entries.iter().for_each(|entry| draft.read_parameter(reader, entry)),
        Content::Unknown => draft.is_partial = true,
    }
}

fn read_words(reader: &mut Reader, draft: &mut Draft, text: &str, at: &Location) {
    let words = words(text);
    let assignments: Vec<_> = words.iter().filter_map(|word| Assignment::parse(word)).collect();
    if assignments.len() == words.len() {
        return assignments.iter().for_each(|assignment| draft.assign(assignment, at));
    }
    draft.is_partial = true;
    if assignments.is_empty() && !text.contains(['=', '$']) && !text.contains("file://") && !has_placeholder(text) {
        reader.mistake(at, "expected overrides of the form `Name=Value`");
    } else {
        reader.gap(at, "these overrides are not all of the form `Name=Value`, so they are not checked");
    }
}

/// Splits at white space. Unlike in a shell, a quote opens only after `=`, and most backslashes stand for themselves.
fn words(text: &str) -> Vec<String> {
    let (mut words, mut word, mut quote) = (Vec::new(), String::new(), None);
    let mut characters = text.chars().peekable();
    while let Some(character) = characters.next() {
        match character {
            '\\' => word.push(characters.next_if(|next| matches!(next, ' ' | '"' | '\'')).unwrap_or('\\')),
            _ if quote == Some(character) => quote = None,
            '"' | '\'' if quote.is_none() && word.ends_with('=') => quote = Some(character),
            _ if quote.is_none() && character.is_whitespace() => words.push(std::mem::take(&mut word)),
            _ => word.push(character),
        }
    }
    words.push(word);
    words.retain(|word| !word.is_empty());
    words
}

#[cfg(test)]
mod tests {
    #[test]
    fn splits_overrides_as_the_sam_cli_quotes_them() {
        let words = super::words("A=\"b c\"  B='' C=it's\nD=a\\ b E=\"\\d \\\"x\\\"\"");
        assert_eq!(words, ["A=b c", "B=", "C=it's", "D=a b", "E=\\d \"x\""]);
    }
}
