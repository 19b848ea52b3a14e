//! The files as the editor has them, and what was last found in them.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use gen_lsp_types::{TextDocumentContentChangeEvent, TextDocumentItem, Uri};
use stackproof_commands::{Settings, check_again, fix};
use stackproof_diagnostics::Finding;
use stackproof_workspace::fs::Disk;
use stackproof_workspace::{FileCache, Project, ResultCache, Source};

use crate::addresses::{self, Folder};
use crate::{Setup, text};

/// A file that is open in the editor.
pub struct Buffer {
    pub uri: Uri,
    pub version: i32,
    text: String,
}

#[derive(Default)]
pub struct Workspace {
    folders: Vec<Folder>,
    /// By canonical path.
    buffers: BTreeMap<PathBuf, Buffer>,
    /// The paths of the buffers, by the URIs that they were opened under.
    paths: BTreeMap<String, PathBuf>,
    setup: Setup,
    cache: FileCache,
    results: ResultCache,
    pub findings: Vec<Finding>,
}

impl Workspace {
    /// Configuration is read in the first folder, and files are named from there.
    pub fn change_folders(&mut self, added: &[Uri], removed: &[Uri]) {
        let removed: Vec<_> = removed.iter().filter_map(Folder::at).map(|folder| folder.path).collect();
        self.folders.retain(|folder| !removed.contains(&folder.path));
        self.folders.extend(added.iter().filter_map(Folder::at).filter(|folder| folder.path.is_dir()));
        let texts = self.buffers.iter().map(|(path, buffer)| (path.clone(), buffer.text.clone()));
        self.cache = FileCache::refreshable(self.disk()).with_texts(texts);
    }

    /// The saved files, seen from the first folder.
    pub fn disk(&self) -> Disk {
        self.folders.first().map_or_else(Disk::default, |first| Disk::at(first.path.clone()))
    }

    pub fn configure(&mut self, setup: Setup) {
        (self.setup, self.results) = (setup, ResultCache::default());
        self.note_buffers();
    }

    pub fn open(&mut self, TextDocumentItem { uri, version, text, .. }: TextDocumentItem) {
        let Some(path) = addresses::path(&uri) else { return };
        // Some clients watch no files, so this may be the only chance to notice a checkout.
        self.cache = self.cache.refreshed(&[]).with_texts([(path.clone(), text.clone())]);
        self.paths.insert(uri.0.clone(), path.clone());
        self.buffers.insert(path, Buffer { uri, version, text });
        self.note_buffers();
    }

    pub fn edit(&mut self, uri: &Uri, version: i32, changes: Vec<TextDocumentContentChangeEvent>) {
        let Some((path, buffer)) = self.paths.get(&uri.0).and_then(|it| Some((it, self.buffers.get_mut(it)?))) else {
            return;
        };
        changes.into_iter().for_each(|change| text::apply(&mut buffer.text, change));
        buffer.version = version;
        self.cache = self.cache.with_texts([(path.clone(), buffer.text.clone())]);
    }

    pub fn close(&mut self, uri: &Uri) {
        let Some(path) = self.paths.remove(&uri.0) else { return };
        self.buffers.remove(&path);
        self.cache = self.cache.refreshed(&[path]);
        self.note_buffers();
    }

    pub fn look_at_disk(&mut self) {
        self.cache = self.cache.refreshed(&[]);
    }

    /// An open template is checked even if it is ignored by git, unsaved, or outside the folders.
    fn note_buffers(&mut self) {
        self.setup.settings.inputs.candidates = self.buffers.keys().cloned().collect();
    }

    fn run(&self) -> (Vec<PathBuf>, &Settings) {
        let first = if self.setup.paths.is_empty() { &[".".into()][..] } else { &self.setup.paths };
        let others = self.folders.iter().skip(1).map(|folder| &folder.path);
        (first.iter().filter(|_| !self.folders.is_empty()).chain(others).cloned().collect(), &self.setup.settings)
    }

    pub fn check(&mut self) {
        let (paths, settings) = self.run();
        let mut report = check_again(&self.cache, &paths, settings, &self.results);
        self.findings = std::mem::take(&mut report.findings);
        for finding in self.findings.iter_mut().filter(|finding| report.reveals_secret(finding)) {
            finding.fix = None;
        }
    }

    /// The changes that `stackproof fix` would make for the findings in one file.
    pub fn repair(&self, name: &str) -> Vec<fix::Change> {
        let ((paths, settings), results) = (self.run(), &self.results);
        let options = fix::Options { is_dry_run: true, only_in: Some(name), ..fix::Options::default() };
        fix::run_again(&self.cache, &paths, settings, options, results).map(|it| it.changes).unwrap_or_default()
    }

    pub fn project(&self) -> Project<'_> {
        let (paths, settings) = self.run();
        Project::reopen(&self.cache, &paths, &settings.inputs, Some(&self.results))
    }

    pub fn buffers(&self) -> impl Iterator<Item = &Buffer> {
        self.buffers.values()
    }

    /// The file at `uri`, if the last run has read it.
    pub fn source_at(&self, uri: &Uri) -> Option<&Source> {
        self.cache.opened(&self.paths.get(&uri.0).cloned().or_else(|| addresses::path(uri))?)
    }

    /// The text of the file that findings call `name`.
    pub fn text_of(&self, name: &str) -> Option<&str> {
        self.cache.source(name).map(|source| source.document.own_text())
    }

    pub fn uri_of(&self, name: &str) -> Option<Uri> {
        let path = self
            .cache
            .source(name)
            .map_or_else(|| self.cache.fs().identity(Path::new(name)), |source| source.path.clone());
        self.buffers.get(&path).map(|buffer| buffer.uri.clone()).or_else(|| addresses::uri(&path, &self.folders))
    }
}
