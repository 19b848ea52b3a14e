//! The one place that reads templates. Each is read and parsed once, whichever thread asks first.

#[cfg(feature = "cfndsl")]
mod ruby;
#[cfg(feature = "cfndsl")]
mod ruby_document;

use std::io;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};

use elsa::sync::FrozenMap;
use rustc_hash::FxHashMap;
use stackproof_syntax::{Document, Encoding, decode};

use super::dir_cache::{DirCache, next_version};
use super::read::Failure;
use super::scope::Scope;
use super::{cfndsl, foreign};
use crate::files::looks::may_lead_to_files;
use crate::fs::STANDARD_INPUT;
use crate::fs::{Disk, FileSystem, Metadata, Overlay};
use crate::workers;

/// What is known of one file.
#[derive(Default)]
struct Slot {
    source: OnceLock<Result<Arc<Source>, Failure>>,
    /// Set once its bytes were turned down unparsed.
    is_unwanted: AtomicBool,
    /// Taken before it was read, if the cache is to be refreshed.
    stamp: Option<Metadata>,
}

/// Files by canonical path. It only grows, so what it hands out lives as long as it does.
pub struct FileCache {
    by_path: FrozenMap<PathBuf, Arc<Slot>>,
    by_name: FrozenMap<String, Arc<Source>>,
    /// The files that went into cfndsl templates, by name.
    parts: FrozenMap<String, Arc<Source>>,
    fs: Arc<Overlay>,
    dirs: Arc<DirCache>,
    takes_stamps: bool,
}

pub struct Source {
    /// Canonical, or [`STANDARD_INPUT`].
    pub path: PathBuf,
    pub document: Document,
    pub encoding: Encoding,
    /// No other reading of a file in this process has the same.
    pub version: u64,
    pub may_lead_to_files: bool,
    /// The parameter files and required files of a cfndsl template.
    parts: Vec<Arc<Source>>,
}

impl Slot {
    fn opened(&self) -> Option<&Source> {
        self.source.get()?.as_deref().ok()
    }
}

impl Source {
    fn new(path: &Path, document: Document, encoding: Encoding, parts: Vec<Arc<Self>>) -> Self {
        let may_lead_to_files = may_lead_to_files(&document);
        Self { path: path.to_owned(), document, encoding, version: next_version(), may_lead_to_files, parts }
    }
}

/// Reads the disk, from the working folder of the process.
impl Default for FileCache {
    fn default() -> Self {
        Self::new(Disk::default())
    }
}

impl FileCache {
    pub fn new(fs: impl FileSystem + 'static) -> Self {
        let (by_path, by_name, parts, dirs) = Default::default();
        Self { by_path, by_name, parts, fs: Arc::new(Overlay::new(Arc::new(fs))), dirs, takes_stamps: false }
    }

    /// A cache that notes the size and time of each file, so that [`Self::refreshed`] keeps those that are unchanged.
    pub fn refreshable(fs: impl FileSystem + 'static) -> Self {
        Self { takes_stamps: true, ..Self::new(fs) }
    }

    /// Its file system, with the edited texts in front.
    pub fn fs(&self) -> &dyn FileSystem {
        &*self.fs
    }

    pub fn overlay(&self) -> &Arc<Overlay> {
        &self.fs
    }

    /// A cache for a caller that has read standard input itself.
    pub fn with_input(bytes: &[u8]) -> Self {
        let mut cache = Self::default();
        Arc::make_mut(&mut cache.fs).texts.insert(STANDARD_INPUT.into(), bytes.into());
        cache
    }

    /// A cache in which these files hold these texts. It shares the other documents that were parsed so far.
    pub fn with_texts(&self, texts: impl IntoIterator<Item = (PathBuf, String)>) -> Self {
        let changed: FxHashMap<_, _> =
            texts.into_iter().map(|(path, text)| (self.fs().identity(&path), text.into_bytes().into())).collect();
        let mut cache = self.sharing(|path, slot| {
            let mut parts = slot.opened().into_iter().flat_map(|source| &source.parts);
            !changed.contains_key(path) && !parts.any(|part| changed.contains_key(&part.path))
        });
        Arc::make_mut(&mut cache.fs).texts.extend(changed);
        cache
    }

    /// A cache that reads changed files again, and drops the edited texts of the files in `released`.
    pub fn refreshed(&self, released: &[PathBuf]) -> Self {
        // What a Ruby file generates depends on other files, and on the configuration.
        let mut cache = self.sharing(|path, slot| {
            !cfndsl::is_ruby(path)
                && !released.iter().any(|it| it == path)
                && (self.has_text(path) || self.takes_stamps && slot.stamp == self.fs.metadata(path).ok())
        });
        Arc::make_mut(&mut cache.fs).texts.retain(|path, _| !released.contains(path));
        cache.dirs = Arc::new(DirCache::refreshed());
        cache
    }

    /// A cache with the same texts, which knows as much of the files that `keeps` accepts.
    fn sharing(&self, keeps: impl Fn(&Path, &Slot) -> bool) -> Self {
        let cache =
            Self { fs: self.fs.clone(), dirs: self.dirs.clone(), takes_stamps: self.takes_stamps, ..Self::default() };
        for (path, slot) in self.by_path.clone().into_tuple_vec().into_iter().filter(|(path, slot)| keeps(path, slot)) {
            if let Some(Ok(source)) = slot.source.get() {
                cache.register(source.clone());
            } else if slot.source.get().is_none() && !slot.is_unwanted.load(Ordering::Relaxed) {
                continue;
            }
            // A slot that is still empty must not be filled for one cache from the texts of another.
            let unwanted = || Arc::new(Slot { is_unwanted: true.into(), stamp: slot.stamp, ..Slot::default() });
            cache.by_path.insert(path, if slot.source.get().is_some() { slot.clone() } else { unwanted() });
        }
        cache
    }

    pub fn has_text(&self, path: &Path) -> bool {
        self.fs.texts.contains_key(path)
    }

    pub fn dirs(&self) -> &DirCache {
        &self.dirs
    }

    /// The file that findings call `name`.
    pub fn source(&self, name: &str) -> Option<&Source> {
        self.by_name.get(name).or_else(|| self.parts.get(name))
    }

    /// Whether the file at the canonical `path` went into a cfndsl template.
    pub fn has_part(&self, path: &Path) -> bool {
        self.parts.keys_cloned().iter().filter_map(|name| self.parts.get(name)).any(|part| part.path == path)
    }

    /// The file at the canonical `path`. `scope` names it, unless it is already open.
    pub fn open(&self, path: &Path, scope: &Scope) -> Result<&Source, &Failure> {
        self.slot(path).source.get_or_init(|| self.parse(path, scope, self.read(path)?)).as_deref()
    }

    /// Like [`Self::open`], but a file whose bytes are not `wanted` is neither parsed nor kept.
    pub fn open_if(
        &self,
        path: &Path,
        scope: &Scope,
        wanted: impl FnOnce(&[u8]) -> bool,
    ) -> Option<Result<&Source, &Failure>> {
        let slot = self.slot(path);
        if let Some(source) = slot.opened() {
            return Some(Ok(source));
        }
        if slot.is_unwanted.load(Ordering::Relaxed) {
            return None;
        }
        let bytes = self.read(path);
        let is_wanted = bytes.as_deref().map_or(true, wanted);
        slot.is_unwanted.store(!is_wanted, Ordering::Relaxed);
        is_wanted.then(|| slot.source.get_or_init(|| self.parse(path, scope, bytes?)).as_deref())
    }

    /// The file at the canonical `path`, if it has been read already.
    pub fn opened(&self, path: &Path) -> Option<&Source> {
        self.by_path.get(path)?.opened()
    }

    fn slot(&self, path: &Path) -> &Slot {
        self.by_path.get(path).unwrap_or_else(|| {
            let stamp = self.takes_stamps.then(|| self.fs.metadata(path).ok()).flatten();
            self.by_path.insert(path.to_owned(), Arc::new(Slot { stamp, ..Slot::default() }))
        })
    }

    fn parse(&self, path: &Path, scope: &Scope, bytes: Vec<u8>) -> Result<Arc<Source>, Failure> {
        let (text, encoding) = decode(bytes)?;
        let name = scope.name(path);
        let read = || {
            workers::panic_if_asked("read", &name);
            match cfndsl::is_ruby(path) {
                #[cfg(feature = "cfndsl")]
                true => ruby::read(self, scope, path, text),
                #[cfg(not(feature = "cfndsl"))]
                true => Err(Failure::NoRuby),
                false => Ok((parse_template(path, scope, &name, text)?, Vec::new())),
            }
        };
        let (document, parts) = workers::contain_panic(&name, read).map_err(Failure::Panic)??;
        let parts = parts.into_iter().map(Arc::new).collect();
        Ok(self.register(Arc::new(Source::new(path, document, encoding, parts))))
    }

    /// The file at the canonical `path` as mere text. It takes no slot, so templates may require each other.
    pub fn read_part(&self, path: &Path, name: &str, is_data: bool) -> Result<Source, Failure> {
        let (text, encoding) = decode(self.read(path)?)?;
        Ok(Source::new(path, Document::unread(name, &text, is_data), encoding, Vec::new()))
    }

    fn register(&self, source: Arc<Source>) -> Arc<Source> {
        self.by_name.insert(source.document.name().to_owned(), source.clone());
        for part in &source.parts {
            self.parts.insert(part.document.name().to_owned(), part.clone());
        }
        source
    }

    pub fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        self.fs.read(path)
    }
}

fn parse_template(path: &Path, scope: &Scope, name: &str, text: String) -> Result<Document, Failure> {
    let document = Document::parse(name, text);
    match foreign::recognise(scope, path, &document) {
        Some((why, at)) => Err(Failure::Foreign(why, at)),
        None => Ok(document),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn new_texts_replace_their_files_and_share_the_rest() {
        let text = |name: &str, text: &str| (PathBuf::from(name), text.to_owned());
        fn open<'l>(cache: &'l FileCache, name: &str) -> &'l Document {
            &cache.open(Path::new(name), &Scope::new(cache.overlay().clone(), &[], &[])).unwrap().document
        }
        let before = FileCache::default().with_texts([text("kept", "A: 1"), text("edited", "B: 1")]);
        let (kept, edited) = (open(&before, "kept"), open(&before, "edited"));
        let after = before.with_texts([text("edited", "B: 2")]);
        assert!(std::ptr::eq(kept, &after.source("kept").unwrap().document));
        assert_eq!((edited.text(), open(&after, "edited").text()), ("B: 1", "B: 2"));
    }
}
