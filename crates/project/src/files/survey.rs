//! Remembers what was seen of the disk besides the templates, and tells one sight of it from another.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::SystemTime;

use elsa::sync::FrozenMap;

use super::discover::{self, Listing};
use crate::declared::{self, Declared};

/// No stand-in text changes it, so libraries share it until one looks at the disk afresh.
#[derive(Default)]
pub(crate) struct Survey {
    /// It differs between surveys that may have seen different files.
    pub version: u64,
    listings: FrozenMap<PathBuf, Box<Listing>>,
    declared: FrozenMap<(PathBuf, Option<Vec<PathBuf>>), Box<Declared>>,
}

impl Survey {
    pub fn afresh() -> Self {
        Self { version: next_version(), ..Self::default() }
    }

    pub fn listing(&self, folder: &Path) -> &Listing {
        let list = || self.listings.insert(folder.to_owned(), Box::new(discover::list(folder)));
        self.listings.get(folder).unwrap_or_else(list)
    }

    /// What the `candidates` below a project's `root` declare. With `None`, only its configuration is read.
    pub fn declared(&self, root: PathBuf, candidates: Option<Vec<PathBuf>>) -> Declared {
        let read = |(root, candidates): &(PathBuf, Option<Vec<PathBuf>>)| {
            Box::new(declared::read(root, candidates.as_deref().unwrap_or_default(), candidates.is_none()))
        };
        self.declared.insert_with_key((root, candidates), read).clone()
    }
}

/// What changes when a file on disk does.
pub(super) type Stamp = (SystemTime, u64);

pub(super) fn stamp(path: &Path) -> Option<Stamp> {
    let metadata = path.metadata().ok()?;
    Some((metadata.modified().ok()?, metadata.len()))
}

/// A number that this process has not handed out before.
pub(super) fn next_version() -> u64 {
    static LAST: AtomicU64 = AtomicU64::new(0);
    LAST.fetch_add(1, Ordering::Relaxed) + 1
}
