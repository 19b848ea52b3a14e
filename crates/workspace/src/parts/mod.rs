//! Finds the files that a build merges into one template, by the names that they take from each other.
//!
//! `names` reads what each file declares and lacks, `nearby` brings in the files around one that is named alone, and
//! `groups` decides which belong together. As in `rain merge`, sections are joined, and a name is to be declared once:
//! <https://github.com/aws-cloudformation/rain/blob/main/internal/cmd/merge/util.go>.

mod groups;
mod names;
mod nearby;

use rustc_hash::{FxHashMap, FxHashSet};
use stackproof_syntax::Document;

use crate::deployments::DeclaredStack;
use crate::files::cache::{FileCache, Source};
use crate::files::scope::Scope;
use crate::workers;
use names::Names;

/// Two parts share one of so many folders, counted from the folder of each upwards.
const LEVELS: usize = 5;

struct Candidate<'l> {
    source: &'l Source,
    names: Names<'l>,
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
    /// A template that one of `stacks` deploys is whole. A file of `sections` is checked only if it is a part.
    pub fn find(
        cache: &'l FileCache,
        scope: &Scope,
        templates: &[&'l Source],
        sections: &[&'l Source],
        stacks: &[DeclaredStack],
    ) -> Self {
        let deployed: FxHashSet<_> = stacks.iter().map(|stack| &stack.template).collect();
        let candidates = |mut sources: Vec<&'l Source>| {
            sources.retain(|it| it.path.is_absolute() && !it.document.is_generated() && !deployed.contains(&it.path));
            workers::map(&sources, |&source| Candidate { source, names: Names::of(&source.document) })
        };
        let mut files = candidates(templates.to_vec());
        let inside: FxHashSet<_> = templates.iter().chain(sections).map(|source| &source.path).collect();
        let (mut around, mut seen) = (nearby::templates(cache, scope, &files), FxHashSet::default());
        around.retain(|&source| !inside.contains(&source.path) && seen.insert(&source.path));
        files.extend(candidates(around));

        let mut parts = Self::default();
        if files.iter().all(|file| file.names.missing.is_empty()) {
            return parts;
        }
        files.extend(candidates(sections.to_vec()));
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
