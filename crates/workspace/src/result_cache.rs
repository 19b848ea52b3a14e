//! Keeps what was worked out for each root, so that a later run over edited texts repeats only what they touch.
//!
//! The work on a root gets a host that notes what is asked of it. The result stands while every answer would.

use std::cell::{Cell, RefCell};
use std::hash::{BuildHasher, Hash};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, OnceLock};

use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};
use stackproof_engine::Checked;
use stackproof_eval::{Address, Deployment, Export, Exports, Host, Link};
use stackproof_syntax::Document;

use crate::deployments::{self, FoundDeployments};
use crate::files::cache::FileCache;
use crate::links::Links;
use crate::root::Root;
use crate::workers::lock;

/// For runs with the same settings.
#[derive(Default)]
pub struct ResultCache {
    exports: CacheMap<Vec<Export>>,
    checks: CacheMap<Checked>,
    /// By the root of each project.
    deployments: Mutex<FxHashMap<PathBuf, (u64, FoundDeployments)>>,
}

impl ResultCache {
    /// What the `candidates` below `root` declare. They are read again after a refresh or an edit to one.
    pub(super) fn deployments(
        &self,
        cache: &FileCache,
        root: &Path,
        candidates: Option<&[PathBuf]>,
    ) -> FoundDeployments {
        let is_read = |path: &PathBuf| {
            path.extension().is_some_and(|it| it == "toml") || candidates.is_some_and(|all| all.contains(path))
        };
        let edited: Vec<_> = cache.overlay().texts.iter().filter(|(path, _)| is_read(path)).collect();
        let version = digest((cache.dirs().version, candidates, edited));
        if let Some((then, found)) = lock(&self.deployments).get(root)
            && *then == version
        {
            return found.clone();
        }
        let found = deployments::read(cache.fs(), root, candidates);
        lock(&self.deployments).insert(root.to_owned(), (version, found.clone()));
        found
    }
}

type Key = (String, Deployment);
type CacheMap<T> = Mutex<FxHashMap<Key, Arc<(T, Reads)>>>;

/// What a result rests on.
struct Reads {
    /// The name and version of each file.
    files: Vec<(String, Option<u64>)>,
    /// The digest of the names of the files that are merged into the root.
    parts: u64,
    /// The [`CacheSession::layout`], if it looked for other files.
    layout: Option<u64>,
    /// The digest of the exports with each imported name; under `None`, of them all.
    exports: Vec<(Option<String>, u64)>,
}

/// One run's use of a [`ResultCache`]. Without one, it does all the work and notes nothing.
pub struct CacheSession<'m> {
    results: Option<&'m ResultCache>,
    /// A digest of all that decides where an address leads, and which stacks are checked by themselves.
    layout: u64,
    all_exports: OnceLock<u64>,
}

impl<'m> CacheSession<'m> {
    pub fn new(results: Option<&'m ResultCache>, links: &Links, roots: &[Root]) -> Self {
        let mut layout = 0;
        if let Some(results) = results {
            let keys: Vec<_> = roots.iter().map(|root| (root.document.name(), &root.deployment)).collect();
            layout = digest((links.cache.dirs().version, &links.url_prefixes, &keys));
            let current: FxHashSet<_> = keys.into_iter().collect();
            lock(&results.exports).retain(|(name, deployment), _| current.contains(&(name, deployment)));
            lock(&results.checks).retain(|(name, deployment), _| current.contains(&(name, deployment)));
        }
        Self { results, layout, all_exports: OnceLock::new() }
    }

    pub fn exports(&self, links: &Links, root: &Root, work: impl FnOnce(&dyn Host) -> Vec<Export>) -> Vec<Export> {
        self.cached(self.results.map(|results| &results.exports), links, root, work, |_| Vec::new())
    }

    pub fn check(&self, links: &Links, root: &Root, work: impl FnOnce(&dyn Host) -> Checked) -> Checked {
        self.cached(self.results.map(|results| &results.checks), links, root, work, |it| {
            it.link_summary.imported.clone()
        })
    }

    fn cached<T: Clone>(
        &self,
        map: Option<&CacheMap<T>>,
        links: &Links,
        root: &Root,
        work: impl FnOnce(&dyn Host) -> T,
        imported: impl FnOnce(&T) -> Vec<Option<String>>,
    ) -> T {
        let Some(map) = map else { return work(links) };
        let key = (root.document.name().to_owned(), root.deployment.clone());
        let kept = lock(map).get(&key).cloned();
        let parts = digest(links.parts.merged_into(&key.0).iter().map(|part| part.name()).collect::<Vec<_>>());
        if let Some(kept) = kept.filter(|kept| kept.1.parts == parts && self.still_holds(&kept.1, links)) {
            return kept.0.clone();
        }
        let host = RecordingHost { links, files: RefCell::default(), has_searched: Cell::new(false) };
        host.note(root.document.name());
        let result = work(&host);
        let mut names = imported(&result);
        // A child that is only asked for its outputs may import too.
        names.extend((host.has_searched.get() && root.deployment.is_shallow).then_some(None));
        let reads = Reads {
            parts,
            layout: host.has_searched.get().then_some(self.layout),
            files: host.files.take().into_iter().map(|name| (name.clone(), version(links, &name))).collect(),
            exports: names.into_iter().map(|name| (name.clone(), self.digest_of(links, name.as_deref()))).collect(),
        };
        lock(map).insert(key, Arc::new((result.clone(), reads)));
        result
    }

    fn still_holds(&self, reads: &Reads, links: &Links) -> bool {
        reads.layout.is_none_or(|layout| layout == self.layout)
            && reads.files.iter().all(|(name, then)| version(links, name) == *then)
            && reads.exports.iter().all(|(name, then)| self.digest_of(links, name.as_deref()) == *then)
    }

    fn digest_of(&self, links: &Links, name: Option<&str>) -> u64 {
        let Some(exports) = &links.exports else { return 0 };
        let add = |sum, export: &Export| digest((sum, export.meaning()));
        match name {
            Some(name) => exports.with_pattern(name).fold(1, add),
            None => *self.all_exports.get_or_init(|| exports.all().iter().fold(1, add)),
        }
    }
}

fn digest(value: impl Hash) -> u64 {
    FxBuildHasher.hash_one(value)
}

fn version(links: &Links, name: &str) -> Option<u64> {
    links.cache.source(name).map(|source| source.version)
}

struct RecordingHost<'h> {
    links: &'h Links<'h>,
    files: RefCell<FxHashSet<String>>,
    has_searched: Cell<bool>,
}

impl RecordingHost<'_> {
    fn note(&self, name: &str) {
        self.files.borrow_mut().insert(name.to_owned());
    }
}

impl Host for RecordingHost<'_> {
    fn locate(&self, from: &Document, address: Address) -> Result<Link<'_>, String> {
        self.has_searched.set(true);
        self.links.file_behind(from, address).inspect(|name| self.note(name));
        self.links.locate(from, address)
    }

    fn exports(&self) -> Option<&Exports> {
        self.links.exports()
    }

    fn document(&self, name: &str) -> Option<&Document> {
        self.note(name);
        self.links.document(name)
    }

    fn merged_into(&self, main: &Document) -> Vec<&Document> {
        let parts = self.links.merged_into(main);
        parts.iter().for_each(|part| self.note(part.name()));
        parts
    }

    fn checks_by_itself(&self, document: &Document) -> bool {
        self.links.checks_by_itself(document)
    }
}
