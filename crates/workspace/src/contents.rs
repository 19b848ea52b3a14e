//! Reads the files that a run names, and the templates in its folders.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use rustc_hash::FxHashSet;
use stackproof_diagnostics::{Location, Unchecked};

use crate::files::cache::{FileCache, Source};
use crate::files::discover::{self, Found};
use crate::files::foreign::Foreign;
use crate::files::read::{Failure, START};
use crate::files::scope::Scope;
use crate::files::snippets;
use crate::parts::Candidate;
use crate::{deployments, workers};

static SNIPPET: Failure = Failure::Foreign(Foreign::Snippet, START);

/// For each project root, the files below it that may declare deployments. `None` where no folder was walked.
pub type Declarations = BTreeMap<PathBuf, Option<Vec<PathBuf>>>;

/// What the paths of a run name or hold.
#[derive(Default)]
pub struct Contents<'l> {
    pub templates: Vec<&'l Source>,
    pub possible_parts: Vec<Candidate<'l>>,
    pub unreadable: BTreeMap<String, &'l Failure>,
    pub unchecked: Vec<Unchecked>,
    pub declarations: Declarations,
}

impl<'l> Contents<'l> {
    pub fn of(cache: &'l FileCache, scope: &Scope, candidates: &[PathBuf]) -> Self {
        let mut contents = Self::default();
        let mut paths: Vec<_> = scope.files.keys().chain(candidates).cloned().collect();
        for folder in scope.folders.keys() {
            let listing = cache.dirs().listing(cache.fs(), folder);
            for path in &listing.unlisted_folders {
                match path == folder {
                    true => _ = contents.unreadable.insert(scope.name(path), &Failure::Unlisted),
                    false => contents.unchecked.push(unchecked_file(scope, path, Failure::Unlisted.to_string())),
                }
            }
            let declarations = contents.declarations.entry(scope.root_of(folder).to_owned()).or_default();
            let files = listing.files.iter().filter(|path| !scope.excluded.contains(*path));
            declarations
                .get_or_insert_default()
                .extend(files.clone().filter(|path| deployments::is_candidate(path)).cloned());
            paths.extend(files.filter(|path| crate::files::listing::is_candidate(path)).cloned());
        }
        paths.retain(|path| !scope.ignores(path));
        for paths in contents.declarations.values_mut().flatten().chain([&mut paths]) {
            paths.sort_by(|a, b| a.as_os_str().cmp(b.as_os_str()));
            paths.dedup();
        }
        // A file that is named is a template whatever it holds, unless it turns out to be a snippet.
        let found = workers::map(&paths, |path| {
            let found = match scope.files.contains_key(path) {
                true => cache.open(path, scope).map_or_else(Found::BrokenTemplate, Found::Template),
                false => discover::examine(cache, scope, path),
            };
            // Its names are read now, while its tree is in the processor's cache.
            (Candidate::of(&found), found)
        });
        for (path, (candidate, found)) in paths.iter().zip(found) {
            contents.possible_parts.extend(candidate);
            match found {
                Found::Template(source) => contents.templates.push(source),
                Found::BrokenTemplate(failure) => _ = contents.unreadable.insert(scope.name(path), failure),
                Found::Unknown(failure) => contents.unchecked.push(unchecked_file(scope, path, failure.to_string())),
                Found::Sections(_) | Found::Other => {}
            }
        }
        for snippet in snippets::take_from(&mut contents.templates, scope) {
            contents.unreadable.insert(snippet.document.name().to_owned(), &SNIPPET);
        }
        // A template declares no deployment, and need not be read again to learn that.
        let templates: FxHashSet<_> = contents.templates.iter().map(|source| &source.path).collect();
        for candidates in contents.declarations.values_mut().flatten() {
            candidates.retain(|path| !templates.contains(path));
        }
        contents
    }
}

fn unchecked_file(scope: &Scope, path: &Path, reason: String) -> Unchecked {
    Unchecked { location: Location::without_text(&scope.name(path), START), reason }
}
