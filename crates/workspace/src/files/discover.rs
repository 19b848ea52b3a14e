//! Tells the templates in a folder from its other files.

use std::path::{Path, PathBuf};

use super::cache::{FileCache, Source};
use super::listing::list;
pub use super::looks::is_template;
use super::read::{Failure, read_text};
use super::scope::Scope;
use super::{cfndsl, looks};
use crate::fs::FileSystem;

/// What a file that nobody named turns out to be.
pub enum Found<'l> {
    Template(&'l Source),
    /// No template by itself, but a build may merge it into one.
    Sections(&'l Source),
    BrokenTemplate(&'l Failure),
    /// It could not be read far enough to tell.
    Unknown(&'l Failure),
    Other,
}

pub fn examine<'l>(cache: &'l FileCache, scope: &Scope, path: &Path) -> Found<'l> {
    let is_ruby = cfndsl::is_ruby(path);
    let is_wanted = |bytes: &[u8]| match is_ruby {
        true => cfndsl::looks_like_template(bytes),
        false => looks::may_be_template(bytes) || looks::starts_with_section(bytes),
    };
    let looks_like_one = || is_ruby || cache.read(path).is_ok_and(|bytes| looks::is_template_in_any_encoding(&bytes));
    match cache.open_if(path, scope, is_wanted) {
        Some(Ok(source)) if is_template(&source.document) => Found::Template(source),
        Some(Ok(source)) if looks::has_only_sections(&source.document) => Found::Sections(source),
        Some(Err(failure @ Failure::Panic(_))) => Found::BrokenTemplate(failure),
        Some(Err(failure @ Failure::Io(_))) => Found::Unknown(failure),
        Some(Err(failure)) if looks_like_one() => Found::BrokenTemplate(failure),
        _ => Found::Other,
    }
}

/// Whether the canonical `path` is a cfndsl template, or a folder with one below it.
pub fn holds_ruby_template(fs: &dyn FileSystem, path: &Path) -> bool {
    let is_template = |path: &PathBuf| {
        cfndsl::is_ruby(path) && read_text(fs, path).is_ok_and(|it| cfndsl::looks_like_template(it.as_bytes()))
    };
    if fs.is_dir(path) { list(fs, path).files.iter().any(is_template) } else { cfndsl::is_ruby(path) }
}
