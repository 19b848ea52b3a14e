//! Gets the bytes of a file, up to the limit, and says what can go wrong with one.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use stackproof_rules::Location;
use stackproof_syntax::{MAX_FILE_BYTES, Position, ReadError, decode};

/// The path that stands for standard input, and its name in findings.
pub const STANDARD_INPUT: &str = "-";

pub(crate) const START: Position = Position { line: 1, column: 1 };

#[derive(Debug, thiserror::Error)]
pub(crate) enum Failure {
    #[error("the file cannot be read: {0}")]
    Io(#[from] io::Error),
    #[error(transparent)]
    Content(#[from] ReadError),
    #[error("its parameter file `{0}` cannot be used: {1}")]
    Variables(String, String),
    /// A line of the configuration that it needs has a mistake.
    #[error("{1}")]
    Misconfigured(Box<Location>, String),
}

impl Failure {
    pub fn position(&self) -> Position {
        match self {
            Self::Io(_) | Self::Variables(..) | Self::Misconfigured(..) => START,
            Self::Content(error) => Position { line: error.line(), column: error.column() },
        }
    }
}

/// The text of a file that is not kept, such as one that holds the values of parameters.
pub(crate) fn read_text(path: &Path) -> Result<String, Failure> {
    Ok(decode(read_bytes(path)?)?.0)
}

pub(super) fn read_bytes(path: &Path) -> io::Result<Vec<u8>> {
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
