//! Looks for the other parts around files that a run has without their folder. It gives up on a large folder.

use std::collections::BTreeSet;
use std::ffi::OsStr;
use std::path::PathBuf;

use memchr::memmem;
use rustc_hash::{FxHashMap, FxHashSet};

use super::{Candidate, LEVELS};
use crate::files::cache::FileCache;
use crate::files::looks::is_template;
use crate::files::scope::Scope;

/// A folder with more files and folders below it is not searched.
const MAX_ENTRIES: usize = 256;
/// So many of a file's unused names are looked for.
const MAX_NAMES: usize = 8;

/// The YAML and JSON files around those `candidates` that seem incomplete.
pub(super) fn files(cache: &FileCache, scope: &Scope, candidates: &[Candidate]) -> Vec<PathBuf> {
    // The folders are canonical, so their spelling tells them apart, which is far quicker than their components.
    let mut listings = FxHashMap::<&OsStr, Option<Vec<PathBuf>>>::default();
    let mut wanted = FxHashSet::default();
    for Candidate { source, names } in candidates {
        let lacks_something = !names.missing.is_empty() || !names.has_resources;
        if !lacks_something && (names.unused.is_empty() || scope.walks(&source.path)) {
            continue;
        }
        // A file of sections that nobody named is no reason to search.
        if !scope.files.contains_key(&source.path) && !is_template(&source.document) {
            continue;
        }
        // A file that lacks nothing can only be the main part, which has the others beside or below it.
        let folders = scope.folders_around(&source.path).take(if lacks_something { LEVELS } else { 1 });
        let mut widest = None;
        for folder in folders.filter(|it| !scope.walks(it)) {
            if listings
                .entry(folder.as_os_str())
                .or_insert_with(|| crate::files::listing::list_if_small(cache.fs(), folder, MAX_ENTRIES))
                .is_none()
            {
                break;
            }
            widest = Some(folder.as_os_str());
        }
        let Some(folder) = widest.filter(|folder| !wanted.contains(folder)) else { continue };
        let uses_its_names = |path: &PathBuf| {
            let mut unused: Vec<_> = names.unused.iter().map(|(_, name)| *name).collect();
            unused.sort_unstable();
            let text = cache.read(path).unwrap_or_default();
            unused.iter().take(MAX_NAMES).any(|name| only_uses(&text, name))
        };
        let mut others = listings[folder].iter().flatten().filter(|path| !scope.files.contains_key(*path));
        if lacks_something || others.any(uses_its_names) {
            wanted.insert(folder);
        }
    }
    let files = wanted.into_iter().flat_map(|folder| listings[folder].iter().flatten());
    BTreeSet::from_iter(files.filter(|path| !scope.excluded.contains(*path))).into_iter().cloned().collect()
}

/// Whether `text` has `name`, but never as a key. That is far cheaper to learn than what the text means.
fn only_uses(text: &[u8], name: &str) -> bool {
    let is_key = |at: usize| matches!(text[at + name.len()..], [b':', ..] | [b'"', b':', ..]);
    let mut places = memmem::find_iter(text, name).peekable();
    places.peek().is_some() && !places.any(is_key)
}
