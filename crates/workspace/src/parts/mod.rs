//! Finds the files that a build merges into one template, by the names that they take from each other.
//!
//! `names` reads what each file declares and lacks, `nearby` brings in the files around one that is named alone, and
//! `groups` decides which belong together. As in `rain merge`, sections are joined, and a name is to be declared once:
//! <https://github.com/aws-cloudformation/rain/blob/main/internal/cmd/merge/util.go>.

mod groups;
mod names;
mod nearby;

use std::path::PathBuf;

use rustc_hash::{FxHashMap, FxHashSet};
use stackproof_syntax::Document;

use crate::deployments::DeclaredStack;
use crate::files::cache::{FileCache, Source};
use crate::files::discover::{self, Found};
use crate::files::looks::is_template_or_part;
use crate::files::scope::Scope;
use crate::workers;
use names::Names;

/// Two parts share one of so many folders, counted from the folder of each upwards.
const LEVELS: usize = 5;

/// A file that may be a part.
pub struct Candidate<'l> {
    source: &'l Source,
    names: Names<'l>,
}

impl<'l> Candidate<'l> {
    pub fn of(found: &Found<'l>) -> Option<Self> {
        let (&Found::Template(source) | &Found::Sections(source)) = found else { return None };
        let is_written = source.path.is_absolute() && !source.document.is_generated();
        (is_written && is_template_or_part(&source.document))
            .then(|| Self { source, names: Names::of(&source.document) })
    }
}

/// The merged templates of a run. Each goes by the name of its main part.
#[derive(Default)]
pub struct Parts<'l> {
    /// By the name of a main part, the others, in order of path.
    others: FxHashMap<&'l str, Vec<&'l Document>>,
    /// By the name of any part, that of its main part.
    mains: FxHashMap<&'l str, &'l str>,
    /// Every part.
    pub sources: Vec<&'l Source>,
    /// The names of the parts that the paths of the run neither name nor hold.
    pub outside: FxHashSet<&'l str>,
}

impl<'l> Parts<'l> {
    /// `files` are those that the paths of the run name or hold. A template that one of `stacks` deploys is whole.
    pub fn find(cache: &'l FileCache, scope: &Scope, mut files: Vec<Candidate<'l>>, stacks: &[DeclaredStack]) -> Self {
        let deployed: FxHashSet<_> = stacks.iter().map(|stack| &stack.template).collect();
        let inside: FxHashSet<_> = files.iter().map(|file| &file.source.path).collect();
        files.retain(|file| !deployed.contains(&file.source.path));
        let mut around = nearby::files(cache, scope, &files);
        around.retain(|path| !inside.contains(path) && !deployed.contains(path));
        let examine = |path: &PathBuf| Candidate::of(&discover::examine(cache, scope, path));
        files.extend(workers::map(&around, examine).into_iter().flatten());

        let mut parts = Self::default();
        if files.iter().all(|file| file.names.missing.is_empty()) {
            return parts;
        }
        files.sort_by_key(|file| &file.source.path);
        for mut members in groups::of(&files) {
            members.sort_unstable();
            let sources: Vec<_> = members.into_iter().map(|index| files[index].source).collect();
            if sources.iter().any(|source| inside.contains(&source.path)) {
                let outside = sources.iter().filter(|source| !inside.contains(&source.path));
                parts.outside.extend(outside.map(|source| source.document.name()));
                parts.add(sources.iter().map(|source| &source.document).collect());
                parts.sources.extend(sources);
            }
        }
        parts
    }

    fn add(&mut self, mut documents: Vec<&'l Document>) {
        let lacks = |it: &Document| ["Transform", "Globals", "Parameters"].map(|name| it.root().get(name).is_none());
        let Some(main) = documents.iter().min_by_key(|it| lacks(it)).map(|it| it.name()) else { return };
        self.mains.extend(documents.iter().map(|it| (it.name(), main)));
        documents.retain(|it| it.name() != main);
        self.others.insert(main, documents);
    }

    /// The files that are merged into the one called `main`.
    pub fn merged_into(&self, main: &str) -> &[&'l Document] {
        self.others.get(main).map_or(&[], Vec::as_slice)
    }

    /// The name of the template that the file called `name` is a part of, or else its own.
    pub fn template_of<'n>(&self, name: &'n str) -> &'n str
    where
        'l: 'n,
    {
        self.mains.get(name).copied().unwrap_or(name)
    }
}
