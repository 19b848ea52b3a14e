//! From the paths of a command line to parsed documents.
//!
//! `scope` says what the paths cover, and `discover` tells templates from other files by their `looks`. The `cache`
//! keeps each file that was read, unless it is `foreign`, and `dir_cache` the listings of folders.
//! `snippets` finds the files that are only pieces of a template.

pub mod cache;
pub mod cfndsl;
mod dir_cache;
pub mod discover;
pub mod foreign;
pub mod listing;
pub mod looks;
pub mod paths;
pub mod read;
pub mod scope;
pub(crate) mod snippets;
