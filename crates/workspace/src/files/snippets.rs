//! Recognises the files that are only pieces of a template: a snippet that another file includes, and the sections
//! that a script puts around bare resources.

use std::path::{Path, PathBuf};

use rustc_hash::{FxHashMap, FxHashSet};
use stackproof_eval::vocabulary::{PART_OF_INCLUDE, is_include_for_build};
use stackproof_syntax::{Document, Node};

use super::cache::Source;
use super::listing::{has_template_extension, list_if_small};
use super::looks::{INCLUDE, VERSION_KEY, is_other_section, is_resource, is_template, mentions};
use super::read::read_text;
use super::scope::Scope;
use crate::fs::{FileKind, FileSystem};

/// How many folders are searched for the including file, from the snippet's own upwards.
const FOLDERS: usize = 4;
/// A folder with more files is not searched.
const MAX_FILES: usize = 256;

/// Takes the snippets out of `templates`. One is no template by itself, so the name of its file is evidence enough.
pub fn take_from<'l>(templates: &mut Vec<&'l Source>, scope: &Scope) -> Vec<&'l Source> {
    let is_no_template = |Source { document, .. }: &Source| {
        document.root().get("Resources").is_none() && !document.is_generated() && !is_template(document)
    };
    if !templates.iter().any(|source| is_no_template(source)) {
        return Vec::new();
    }
    let in_run: FxHashSet<_> = templates.iter().flat_map(|source| included_names(&source.document)).collect();
    let mut by_folder = FxHashMap::default();
    let mut is_included = |path: &'l Path| {
        let name = path.file_name().and_then(|name| name.to_str()).unwrap_or_default();
        let mut folders = scope.folders_around(path).take(FOLDERS);
        in_run.contains(name)
            || folders
                .any(|it| by_folder.entry(it).or_insert_with(|| included_in_folder(scope.fs(), it)).contains(name))
    };
    templates.extract_if(.., |source| is_no_template(source) && is_included(&source.path)).collect()
}

/// Whether `source` has other sections but no `Resources`, and a file beside or below it has nothing but resources.
pub fn lacks_only_resources(source: &Source, fs: &dyn FileSystem) -> bool {
    let is_section = |key: Node| key.text().is_some_and(|key| key == VERSION_KEY || is_other_section(key));
    let holds_resources = |document: Document| has_only(&document, |_, body| is_resource(body));
    let files = || list_if_small(fs, source.path.parent().filter(|it| it.is_absolute())?, MAX_FILES);
    has_only(&source.document, |key, _| is_section(key))
        && files().is_some_and(|files| documents(fs, files, "AWS::").any(holds_resources))
}

/// Whether `document` is a well-formed map whose entries all pass `test`.
fn has_only(document: &Document, test: impl Fn(Node, Node) -> bool) -> bool {
    let mut entries = document.root().entries();
    entries.len() > 0 && document.diagnostics().is_empty() && entries.all(|(key, value)| test(key, value))
}

/// The `files` that have `word`. They are read past the cache, which would keep them for the whole run.
fn documents(fs: &dyn FileSystem, files: Vec<PathBuf>, word: &str) -> impl Iterator<Item = Document> {
    let texts = files.into_iter().filter_map(|path| read_text(fs, &path).ok());
    texts.filter(move |text| text.contains(word)).map(|text| Document::parse("", text))
}

fn included_in_folder(fs: &dyn FileSystem, folder: &Path) -> FxHashSet<String> {
    let entries = fs.read_dir(folder).into_iter().flatten().filter(|(_, kind)| *kind == FileKind::File);
    let files: Vec<_> = entries.map(|(name, _)| folder.join(name)).filter(|it| has_template_extension(it)).collect();
    if files.len() > MAX_FILES {
        return FxHashSet::default();
    }
    documents(fs, files, PART_OF_INCLUDE).flat_map(|document| included_names(&document)).collect()
}

/// The last segment of each path or URL that `document` includes.
fn included_names(document: &Document) -> Vec<String> {
    if !mentions(document, &[PART_OF_INCLUDE]) {
        return Vec::new();
    }
    let calls = document.nodes_where(|node| node.text().is_some_and(|it| it == INCLUDE || is_include_for_build(it)));
    let arguments = calls.filter_map(|name| name.value().or_else(|| name.parent()?.get("Parameters")?.get("Location")));
    let texts = arguments.filter_map(|it| it.get("location").or(it.get("Fn::Sub")).unwrap_or(it).text());
    // One call may name several files, each with a flag or a query.
    let locations = texts.flat_map(|text| text.split(',')).filter_map(|it| it.trim().split(['#', '?', '|']).next());
    locations.filter_map(|location| location.rsplit('/').next()).map(str::to_owned).collect()
}
