//! What the paths of a command line cover: where a project ends, and what its files are called.

use std::collections::BTreeMap;
use std::ffi::{OsStr, OsString};
use std::path::{Component, Path, PathBuf};
use std::sync::{Arc, Mutex};

use rustc_hash::{FxHashMap, FxHashSet};

use crate::fs::{FileKind, FileSystem, STANDARD_INPUT, git_root_by};
use crate::{name_of, workers};

pub struct Scope {
    fs: Arc<dyn FileSystem>,
    /// Each by its canonical path, with the first way in which the user wrote it.
    pub files: FxHashMap<PathBuf, PathBuf>,
    pub folders: BTreeMap<PathBuf, PathBuf>,
    pub excluded: FxHashSet<PathBuf>,
    /// The parameter files that are named for every cfndsl template.
    pub cfndsl_variables: Vec<PathBuf>,
    /// Files and folders whose findings are not wanted.
    ignored: FxHashSet<PathBuf>,
    working_folder: PathBuf,
    /// Where a project ends if there is no git root.
    bounds: FxHashSet<PathBuf>,
    has_absolute_paths: bool,
    /// For each folder that was asked about, how many levels above it the root of its project is.
    root_heights: ByPath<usize>,
    /// Whether something is at a path. The files of a run ask the same of the folders above them.
    present: ByPath<bool>,
}

/// Answers that all threads share. A path counts as it is spelt, which is far quicker to hash.
#[derive(Default)]
struct ByPath<T>(Mutex<FxHashMap<OsString, T>>);

impl<T: Copy> ByPath<T> {
    fn get_or(&self, path: &Path, work_out: impl FnOnce() -> T) -> T {
        let answers = || workers::lock(&self.0);
        let known = answers().get(path.as_os_str()).copied();
        known.unwrap_or_else(|| {
            let answer = work_out();
            answers().insert(path.into(), answer);
            answer
        })
    }
}

/// The folder that `path` is in, as it is written.
fn folder_name(path: &Path) -> Option<&OsStr> {
    path.parent().map(Path::as_os_str)
}

/// The identity of each of `paths`, which share a folder, and whether it is a folder itself.
fn identify(fs: &dyn FileSystem, paths: &[PathBuf]) -> Vec<(PathBuf, bool)> {
    /// For so many files, listing their folder is quicker than following each path.
    const MANY: usize = 8;
    let folder = paths[0].parent().filter(|_| paths.len() >= MANY).map(|it| fs.identity(&Path::new(".").join(it)));
    let entries = folder.iter().filter_map(|folder| fs.read_dir(folder).ok()).flatten();
    let files: FxHashSet<_> = entries.filter(|(_, kind)| *kind == FileKind::File).map(|(name, _)| name).collect();
    let identify = |path: &PathBuf| match folder.as_ref().zip(path.file_name()) {
        _ if path == STANDARD_INPUT => (path.clone(), false),
        Some((folder, name)) if files.contains(name) => (folder.join(name), false),
        _ => (fs.identity(path), fs.is_dir(path)),
    };
    paths.iter().map(identify).collect()
}

impl Scope {
    pub fn new(fs: Arc<dyn FileSystem>, paths: &[PathBuf], excluded: &[PathBuf]) -> Self {
        let excluded: FxHashSet<_> = excluded.iter().map(|path| fs.identity(path)).collect();
        let (mut files, mut folders) = (FxHashMap::default(), BTreeMap::new());
        let neighbours: Vec<_> = paths.chunk_by(|a, b| folder_name(a) == folder_name(b)).collect();
        let found = workers::map(&neighbours, |paths| identify(&*fs, paths));
        for (path, (canonical, is_folder)) in paths.iter().zip(found.into_iter().flatten()) {
            match is_folder {
                true => folders.entry(canonical).or_insert_with(|| path.clone()),
                false => files.entry(canonical).or_insert_with(|| path.clone()),
            };
        }
        files.retain(|path, _| !excluded.contains(path));
        let working_folder = fs.working_folder();
        let around_files = files.keys().filter(|path| path.is_absolute()).filter_map(|path| path.parent());
        let bounds = around_files.chain(folders.keys().chain([&working_folder]).map(PathBuf::as_path));
        let bounds = bounds.map(Path::to_owned).collect();
        let has_absolute_paths = paths.iter().any(|path| path.is_absolute());
        Self {
            fs,
            files,
            folders,
            excluded,
            cfndsl_variables: Vec::new(),
            ignored: FxHashSet::default(),
            working_folder,
            bounds,
            has_absolute_paths,
            root_heights: ByPath::default(),
            present: ByPath::default(),
        }
    }

    pub fn fs(&self) -> &dyn FileSystem {
        &*self.fs
    }

    pub fn with_cfndsl_variables(mut self, paths: &[PathBuf]) -> Self {
        self.cfndsl_variables = paths.iter().map(|path| self.fs.identity(path)).collect();
        self.files.retain(|path, _| !self.cfndsl_variables.contains(path));
        self.excluded.extend(self.cfndsl_variables.iter().cloned());
        self
    }

    pub fn ignoring(self, paths: &[PathBuf]) -> Self {
        Self { ignored: paths.iter().map(|path| self.fs.identity(path)).collect(), ..self }
    }

    pub fn ignores_any(&self) -> bool {
        !self.ignored.is_empty()
    }

    pub fn ignores(&self, path: &Path) -> bool {
        !self.ignored.is_empty() && path.ancestors().any(|path| self.ignored.contains(path))
    }

    pub fn ignores_name(&self, name: &str) -> bool {
        !self.ignored.is_empty() && self.ignores(&self.fs.identity(Path::new(name)))
    }

    /// The folder that the relative paths in `file` start from.
    pub fn folder_of<'s>(&'s self, file: &'s Path) -> &'s Path {
        file.parent().filter(|_| file.is_absolute()).unwrap_or(&self.working_folder)
    }

    pub fn exists(&self, path: &Path) -> bool {
        self.present.get_or(path, || self.fs.exists(path))
    }

    /// The root of the project that `folder` is in. Its templates lead to nothing outside.
    pub fn root_of<'f>(&self, folder: &'f Path) -> &'f Path {
        let outermost_bound = || folder.ancestors().filter(|folder| self.bounds.contains(*folder)).last();
        let height = self.root_heights.get_or(folder, || {
            let root = git_root_by(folder, |path| self.exists(path)).or_else(outermost_bound).unwrap_or(folder);
            folder.ancestors().take_while(|it| it.as_os_str() != root.as_os_str()).count()
        });
        folder.ancestors().nth(height).unwrap_or(folder)
    }

    /// The folder of the canonical `file` and those above it, up to the root of its project.
    pub fn folders_around<'f>(&self, file: &'f Path) -> impl Iterator<Item = &'f Path> + use<'f> {
        // Both are ancestors of the file, so their lengths tell.
        let shortest = self.root_of(self.folder_of(file)).as_os_str().len();
        file.ancestors().skip(1).take_while(move |it| it.is_absolute() && it.as_os_str().len() >= shortest)
    }

    /// Whether `path` is below a folder that was named.
    pub fn walks(&self, path: &Path) -> bool {
        !self.folders.is_empty() && path.ancestors().any(|folder| self.folders.contains_key(folder))
    }

    /// The canonical `path` as the user wrote it, or would.
    pub fn spelling(&self, path: &Path) -> PathBuf {
        let is_near = path.starts_with(&self.working_folder);
        let below_folder = |folder| {
            let written = self.folders.get(folder)?;
            let is_detour = is_near && written.components().any(|part| part == Component::ParentDir);
            let whole = written.join(path.strip_prefix(folder).ok().filter(|_| !is_detour)?);
            Some(whole.strip_prefix(".").unwrap_or(&whole).to_owned())
        };
        let relative =
            || pathdiff::diff_paths(path, &self.working_folder).filter(|_| is_near || !self.has_absolute_paths);
        let known = self.files.get(path).cloned().or_else(|| path.ancestors().find_map(below_folder));
        let spelling = known.or_else(relative).unwrap_or_else(|| path.to_owned());
        if spelling.as_os_str().is_empty() && path.is_absolute() { ".".into() } else { spelling }
    }

    pub fn name(&self, path: &Path) -> String {
        name_of(&self.spelling(path))
    }
}
