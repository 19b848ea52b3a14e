//! From the paths of a command line to parsed documents.
//!
//! `scope` says what the paths cover, `discover` tells templates from other files, and `contents` gathers them. The
//! `library` keeps each file that was read, and its `survey` what else was seen of the disk.

pub(crate) mod cfndsl;
pub(crate) mod contents;
pub(crate) mod discover;
pub(crate) mod library;
pub(crate) mod paths;
pub(crate) mod read;
pub(crate) mod scope;
mod survey;
pub(crate) mod write;
