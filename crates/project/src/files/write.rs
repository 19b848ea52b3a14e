//! Prepares the replacement of a file, which a rename then makes in one step.

use std::fs::{File, Metadata};
use std::io::{self, ErrorKind, Write};
use std::path::Path;

use tempfile::TempPath;

/// `content`, synced, beside `target`, with the owner and permissions of the `old` file. Dropping the path removes it.
pub(crate) fn draft(target: &Path, old: Option<&Metadata>, content: &[u8]) -> io::Result<TempPath> {
    let folder = target.parent().ok_or(ErrorKind::NotFound)?;
    let mut builder = tempfile::Builder::new();
    builder.prefix(".stackproof-");
    let (mut file, path) = match old {
        // Private until it has the old file's permissions.
        Some(_) => builder.tempfile_in(folder)?.into_parts(),
        None => builder.make_in(folder, |path| File::create_new(path))?.into_parts(),
    };
    file.write_all(content)?;
    if let Some(old) = old {
        #[cfg(unix)]
        {
            use std::os::unix::fs::{MetadataExt, fchown};
            // Only root may give a file away, but anyone may keep a group of theirs.
            fchown(&file, None, Some(old.gid())).ok();
            fchown(&file, Some(old.uid()), None).ok();
        }
        file.set_permissions(old.permissions())?;
    }
    file.sync_all()?;
    Ok(path)
}
