//! Tells the templates in a folder from its other files.

use std::path::{Path, PathBuf};

use ignore::{DirEntry, Error, WalkBuilder};
use memchr::memmem;
use stackproof_syntax::Document;

use super::cfndsl;
use super::library::{Library, Source};
use super::read::Failure;
use super::scope::{Scope, git_root};

const EXTENSIONS: [&str; 4] = ["yaml", "yml", "json", "template"];
const VERSION_KEY: &str = "AWSTemplateFormatVersion";

#[derive(Default)]
pub(crate) struct Listing {
    /// In order of path.
    pub files: Vec<PathBuf>,
    pub unlisted_folders: Vec<PathBuf>,
}

/// The user's own files below the canonical `folder`. Symbolic links are not followed.
pub(crate) fn list(folder: &Path) -> Listing {
    let mut walk = WalkBuilder::new(folder);
    // Only what is committed decides, so that every machine checks the same files.
    walk.standard_filters(false).git_ignore(true).parents(true).require_git(git_root(folder).is_some());
    let mut listing = Listing::default();
    for entry in walk.filter_entry(|entry| !is_foreign(entry)).build() {
        match entry {
            Ok(entry) if entry.file_type().is_some_and(|kind| kind.is_file()) => listing.files.push(entry.into_path()),
            Err(Error::WithPath { path, err }) if err.is_io() => listing.unlisted_folders.push(path),
            _ => {}
        }
    }
    listing.files.sort();
    listing
}

/// Hidden folders, which hold what tools build, and installed packages are not the user's to mend.
fn is_foreign(entry: &DirEntry) -> bool {
    let name = entry.file_name().as_encoded_bytes();
    let holds_packages =
        || matches!(name, b"node_modules" | b"site-packages") || entry.path().join("pyvenv.cfg").exists();
    entry.file_type().is_some_and(|kind| kind.is_dir()) && (name.starts_with(b".") || holds_packages())
}

pub(crate) fn has_template_extension(path: &Path) -> bool {
    path.extension().is_some_and(|found| EXTENSIONS.iter().any(|extension| found.eq_ignore_ascii_case(extension)))
}

/// What a file that nobody named turns out to be.
pub(crate) enum Found<'l> {
    Template(&'l Source),
    BrokenTemplate(&'l Failure),
    /// It could not be read far enough to tell.
    Unknown(&'l Failure),
    Other,
}

pub(crate) fn examine<'l>(library: &'l Library, scope: &Scope, path: &Path) -> Found<'l> {
    let mut has_look = false;
    let may_be_template = |bytes: &[u8]| {
        if cfndsl::is_ruby(path) {
            has_look = cfndsl::looks_like_template(bytes);
            return has_look;
        }
        let has = |word: &str| memmem::find(bytes, word.as_bytes()).is_some();
        let has_words = has("Resources") && has("::") || has(VERSION_KEY);
        has_look = has_words && looks_like_template(bytes);
        has_words || matches!(bytes, [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..])
    };
    match library.open_if(path, scope, may_be_template) {
        Some(Ok(source)) if is_template(&source.document) => Found::Template(source),
        Some(Err(failure @ Failure::Panic(_))) => Found::BrokenTemplate(failure),
        Some(Err(failure)) if has_look => Found::BrokenTemplate(failure),
        Some(Err(failure @ Failure::Io(_))) => Found::Unknown(failure),
        _ => Found::Other,
    }
}

pub(crate) fn is_template(document: &Document) -> bool {
    let root = document.root();
    let mut resources = root.get("Resources").into_iter().flat_map(|section| section.entries());
    root.get(VERSION_KEY).is_some()
        || document.is_generated() && cfndsl::looks_like_template(document.own_text().as_bytes())
        || resources.any(|(_, body)| body.get("Type").and_then(|name| name.text()).is_some_and(|t| t.contains("::")))
        || !document.slips().is_empty() && looks_like_template(document.text().as_bytes())
}

/// For a text that does not parse: whether one of its outermost lines opens a section that only templates have.
fn looks_like_template(bytes: &[u8]) -> bool {
    let lines = || bytes.split(|&byte| byte == b'\n');
    let is_json = bytes.trim_ascii_start().starts_with(b"{");
    let before_quote = |line| <[u8]>::iter(line).position(|&byte| byte == b'"').map(|at| &line[..=at]);
    let margin: &[u8] = lines().filter(|_| is_json).find_map(before_quote).unwrap_or_default();
    let has_section = |name: &str| {
        let mut after_name = lines().filter_map(|line| line.strip_prefix(margin)?.strip_prefix(name.as_bytes()));
        after_name.any(|rest| matches!(rest, [b':' | b'"', ..]))
    };
    has_section("Resources") && memmem::find(bytes, b"AWS::").is_some() || has_section(VERSION_KEY)
}

/// Whether the text has one of `words`, which is far cheaper to learn than what it means.
pub(crate) fn mentions(document: &Document, words: &[&str]) -> bool {
    words.iter().any(|word| memmem::find(document.content().as_bytes(), word.as_bytes()).is_some())
}
