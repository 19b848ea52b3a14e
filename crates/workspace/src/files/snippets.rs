//! Recognises a named file that is no template, but a piece that another file includes.

use std::path::Path;

use rustc_hash::{FxHashMap, FxHashSet};
use stackproof_syntax::Document;

use super::cache::Source;
use super::includes;
use super::listing::has_template_extension;
use super::looks::is_template;
use super::read::read_text;
use super::scope::Scope;
use crate::fs::{FileKind, FileSystem};

/// How many folders are searched for the including file, from the snippet's own upwards.
const FOLDERS: usize = 4;
/// Of a folder with more YAML and JSON files, only those of the run are searched.
const MAX_FILES: usize = 256;

/// Takes the snippets out of `templates`. A snippet has no `Resources`, so the name of its file is evidence enough.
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
        let root = scope.root_of(scope.folder_of(path));
        let mut folders = path.ancestors().skip(1).take(FOLDERS).take_while(|folder| folder.starts_with(root));
        in_run.contains(name)
            || folders
                .any(|it| by_folder.entry(it).or_insert_with(|| included_in_folder(scope.fs(), it)).contains(name))
    };
    templates.extract_if(.., |source| is_no_template(source) && is_included(&source.path)).collect()
}

fn included_names(document: &Document) -> Vec<String> {
    includes::of(document).iter().filter_map(|include| include.file_name().map(str::to_owned)).collect()
}

/// The names of the files that those in `folder` include. The cache keeps no foreign file, so they are read past it.
fn included_in_folder(fs: &dyn FileSystem, folder: &Path) -> FxHashSet<String> {
    let entries = fs.read_dir(folder).into_iter().flatten().filter(|(_, kind)| *kind == FileKind::File);
    let files: Vec<_> = entries.map(|(name, _)| folder.join(name)).filter(|it| has_template_extension(it)).collect();
    let texts = files.iter().filter(|_| files.len() <= MAX_FILES).filter_map(|path| read_text(fs, path).ok());
    texts
        .filter(|text| text.contains(includes::WORD))
        .flat_map(|text| included_names(&Document::parse("", text)))
        .collect()
}
