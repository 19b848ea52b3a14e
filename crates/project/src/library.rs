//! The one place that reads templates. Each is read and parsed once, whichever thread asks first.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use elsa::sync::FrozenMap;
use rustc_hash::FxHashMap;
use stackproof_syntax::{Document, Encoding, MAX_FILE_BYTES, Position, ReadError, decode};

use crate::cfndsl;
use crate::scope::Scope;

/// The path that stands for standard input, and its name in findings.
pub const STANDARD_INPUT: &str = "-";

pub(crate) const START: Position = Position { line: 1, column: 1 };

type Slot = OnceLock<Result<Arc<Source>, Failure>>;

/// Files by canonical path. It only grows, so what it hands out lives as long as it does.
#[derive(Default)]
pub struct Library {
    by_path: FrozenMap<PathBuf, Box<Slot>>,
    by_name: FrozenMap<String, Arc<Source>>,
    /// The files that went into cfndsl templates, by name.
    parts: FrozenMap<String, Arc<Source>>,
    /// Texts that stand in for what is on disk.
    texts: FxHashMap<PathBuf, Arc<[u8]>>,
}

pub struct Source {
    /// Canonical, or [`STANDARD_INPUT`].
    pub path: PathBuf,
    pub document: Document,
    pub encoding: Encoding,
    /// The parameter files and required files of a cfndsl template.
    parts: Vec<Arc<Source>>,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum Failure {
    #[error("the file cannot be read: {0}")]
    Io(#[from] io::Error),
    #[error(transparent)]
    Content(#[from] ReadError),
    #[error("its parameter file `{0}` cannot be used: {1}")]
    Variables(String, String),
}

impl Failure {
    pub fn position(&self) -> Position {
        match self {
            Self::Io(_) | Self::Variables(..) => START,
            Self::Content(error) => Position { line: error.line(), column: error.column() },
        }
    }
}

/// What identifies the file at `path`. A pipe or a missing file has no canonical path, and keeps its own.
pub(crate) fn identity(path: &Path) -> PathBuf {
    let canonical = (path != STANDARD_INPUT).then(|| dunce::canonicalize(path).ok());
    canonical.flatten().unwrap_or_else(|| path.to_owned())
}

impl Library {
    /// A library for a caller that has read standard input itself.
    pub fn with_input(bytes: &[u8]) -> Self {
        Self { texts: FxHashMap::from_iter([(STANDARD_INPUT.into(), bytes.into())]), ..Self::default() }
    }

    /// A library in which these files hold these texts. It shares the other documents that were parsed so far.
    pub fn with_texts(&self, texts: impl IntoIterator<Item = (PathBuf, String)>) -> Self {
        let changed: FxHashMap<_, _> =
            texts.into_iter().map(|(path, text)| (identity(&path), text.into_bytes().into())).collect();
        let mut library = Self { texts: self.texts.clone(), ..Self::default() };
        for path in self.by_path.keys_cloned().into_iter().filter(|path| !changed.contains_key(path)) {
            if let Some(Ok(source)) = self.by_path.get(&path).and_then(OnceLock::get)
                && !source.parts.iter().any(|part| changed.contains_key(&part.path))
            {
                library.slot(&path).get_or_init(|| Ok(library.shelve(source.clone())));
            }
        }
        library.texts.extend(changed);
        library
    }

    /// The file that findings call `name`.
    pub fn source(&self, name: &str) -> Option<&Source> {
        self.by_name.get(name).or_else(|| self.parts.get(name))
    }

    /// The file at the canonical `path`. `scope` names it, unless it is already open.
    pub(crate) fn open(&self, path: &Path, scope: &Scope) -> Result<&Source, &Failure> {
        self.slot(path).get_or_init(|| self.parse(path, scope, self.read(path)?)).as_deref()
    }

    /// Like [`Self::open`], but a file whose bytes are not `wanted` is neither parsed nor kept.
    pub(crate) fn open_if(
        &self,
        path: &Path,
        scope: &Scope,
        wanted: impl FnOnce(&[u8]) -> bool,
    ) -> Option<Result<&Source, &Failure>> {
        if let Some(source) = self.opened(path) {
            return Some(Ok(source));
        }
        let bytes = self.read(path);
        let is_wanted = bytes.as_deref().map_or(true, wanted);
        is_wanted.then(|| self.slot(path).get_or_init(|| self.parse(path, scope, bytes?)).as_deref())
    }

    /// The file at the canonical `path`, if it has been read already.
    pub(crate) fn opened(&self, path: &Path) -> Option<&Source> {
        self.by_path.get(path)?.get()?.as_deref().ok()
    }

    fn slot(&self, path: &Path) -> &Slot {
        self.by_path.get(path).unwrap_or_else(|| self.by_path.insert(path.to_owned(), Box::default()))
    }

    fn parse(&self, path: &Path, scope: &Scope, bytes: Vec<u8>) -> Result<Arc<Source>, Failure> {
        let (text, encoding) = decode(bytes)?;
        let (document, parts) = match cfndsl::is_ruby(path) {
            true => cfndsl::read(self, scope, path, text)?,
            false => (Document::parse(scope.name(path), text), Vec::new()),
        };
        let parts = parts.into_iter().map(Arc::new).collect();
        Ok(self.shelve(Arc::new(Source { path: path.to_owned(), document, encoding, parts })))
    }

    /// The file at the canonical `path` as mere text. It takes no slot, so templates may require each other.
    pub(crate) fn read_part(&self, path: &Path, name: &str, is_data: bool) -> Result<Source, Failure> {
        let (text, encoding) = decode(self.read(path)?)?;
        Ok(Source {
            path: path.to_owned(),
            document: Document::unread(name, &text, is_data),
            encoding,
            parts: Vec::new(),
        })
    }

    fn shelve(&self, source: Arc<Source>) -> Arc<Source> {
        self.by_name.insert(source.document.name().to_owned(), source.clone());
        for part in &source.parts {
            self.parts.insert(part.document.name().to_owned(), part.clone());
        }
        source
    }

    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        self.texts.get(path).map_or_else(|| read_bytes(path), |text| Ok(text.to_vec()))
    }
}

/// The text of a file that is not kept, such as one that holds the values of parameters.
pub(crate) fn read_text(path: &Path) -> Result<String, Failure> {
    Ok(decode(read_bytes(path)?)?.0)
}

fn read_bytes(path: &Path) -> io::Result<Vec<u8>> {
    if path == STANDARD_INPUT {
        return read_bounded(io::stdin().lock(), 0);
    }
    let file = File::open(path)?;
    let size = file.metadata()?.len();
    read_bounded(file, size.min(MAX_FILE_BYTES as u64) as usize)
}

/// Stops one byte past the limit, which `decode` refuses.
fn read_bounded(source: impl Read, expected_size: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::with_capacity(expected_size + 1);
    source.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn new_texts_replace_their_files_and_share_the_rest() {
        let text = |name: &str, text: &str| (PathBuf::from(name), text.to_owned());
        fn open<'l>(library: &'l Library, name: &str) -> &'l Document {
            &library.open(Path::new(name), &Scope::new(&[], &[])).unwrap().document
        }
        let before = Library::default().with_texts([text("kept", "A: 1"), text("edited", "B: 1")]);
        let (kept, edited) = (open(&before, "kept"), open(&before, "edited"));
        let after = before.with_texts([text("edited", "B: 2")]);
        assert!(std::ptr::eq(kept, &after.source("kept").unwrap().document));
        assert_eq!((edited.text(), open(&after, "edited").text()), ("B: 1", "B: 2"));
    }
}
