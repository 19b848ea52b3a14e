//! The baseline on disk: a line with the format's version, and then a line for each key, in order.

use std::fmt::Write as _;
use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use stackproof_syntax::{decode, read_file};

use super::{Baseline, Counts, Key};
use crate::files::paths::identity;
use crate::files::write;

const HEADER: &str = "stackproof baseline, version ";
/// Raise it when an older release would misread the file. Every older version must still be read.
const VERSION: u32 = 1;

/// No message quotes the file, which may be some other one that was named by mistake.
#[derive(Debug, thiserror::Error)]
#[error("the baseline `{}` {trouble}", .path.display())]
pub struct BaselineError {
    path: PathBuf,
    trouble: Trouble,
}

#[derive(Debug, thiserror::Error)]
enum Trouble {
    #[error("does not exist; `--write-baseline` makes one")]
    Absent,
    #[error("cannot be read: {0}")]
    Unreadable(String),
    #[error("cannot be written: {0}")]
    Unwritable(io::Error),
    #[error("is no baseline: its first line must be `{HEADER}{VERSION}`")]
    Foreign,
    #[error("has format version {0}, and this stackproof reads up to {VERSION}; use a newer release")]
    Newer(u32),
    #[error("has a mistake in line {0}, which must hold a file, a rule, a path and a count")]
    Line(usize),
}

impl Baseline {
    /// For a run that hides what the file lists.
    pub fn read(path: &Path) -> Result<Self, BaselineError> {
        Self::open(path, false).map_err(|trouble| BaselineError { path: path.to_owned(), trouble })
    }

    /// For a run that takes in all its findings. The file need not exist yet.
    pub fn read_to_renew(path: &Path) -> Result<Self, BaselineError> {
        Self::open(path, true).map_err(|trouble| BaselineError { path: path.to_owned(), trouble })
    }

    fn open(path: &Path, is_renewed: bool) -> Result<Self, Trouble> {
        let counts = match fs::metadata(path) {
            Err(error) if error.kind() == ErrorKind::NotFound && is_renewed => Counts::new(),
            Err(error) if error.kind() == ErrorKind::NotFound => return Err(Trouble::Absent),
            Ok(metadata) if !metadata.is_file() => {
                return Err(Trouble::Unreadable("it is no ordinary file".to_owned()));
            }
            _ => match decode(read_file(path).map_err(|error| Trouble::Unreadable(error.to_string()))?) {
                Ok((text, _)) => parse(&text)?,
                Err(error) if error.is_empty_file() => Counts::new(),
                Err(error) => return Err(Trouble::Unreadable(error.to_string())),
            },
        };
        let folder = identity(&Path::new(".").join(path.parent().unwrap_or(path)));
        Ok(Self { path: path.to_owned(), folder, counts, is_renewed })
    }

    /// The file is whole at every moment.
    pub fn write(&self) -> Result<(), BaselineError> {
        self.replace().map_err(|error| BaselineError { path: self.path.clone(), trouble: Trouble::Unwritable(error) })
    }

    fn replace(&self) -> io::Result<()> {
        // A link stays a link.
        let target = dunce::canonicalize(&self.path).unwrap_or_else(|_| Path::new(".").join(&self.path));
        let draft = write::draft(&target, fs::metadata(&target).ok().as_ref(), print(&self.counts).as_bytes())?;
        draft.persist(target).map_err(|failure| failure.error)
    }
}

fn print(counts: &Counts) -> String {
    let mut text = format!("{HEADER}{VERSION}\n");
    for (Key { file, path, rule }, count) in counts {
        _ = writeln!(text, "{file}  {path}  {rule}  {count}");
    }
    text
}

fn parse(text: &str) -> Result<Counts, Trouble> {
    let mut lines = text.lines().map(str::trim).zip(1..).filter(|(line, _)| !line.is_empty());
    let version = lines.next().and_then(|(line, _)| line.strip_prefix(HEADER)?.parse().ok());
    match version {
        Some(VERSION) => {}
        Some(newer @ 1..) => return Err(Trouble::Newer(newer)),
        _ => return Err(Trouble::Foreign),
    }
    let mut counts = Counts::new();
    for (line, number) in lines {
        let (key, count) = parse_line(line).ok_or(Trouble::Line(number))?;
        // A merge may have kept the line of both sides.
        let known = counts.entry(key).or_default();
        *known = count.max(*known);
    }
    Ok(counts)
}

/// From the right, since only the file's name may hold spaces.
fn parse_line(line: &str) -> Option<(Key, usize)> {
    fn last_word(text: &str) -> Option<(&str, &str)> {
        text.rsplit_once([' ', '\t']).map(|(rest, word)| (rest.trim_end(), word))
    }
    let (rest, count) = last_word(line)?;
    let (rest, rule) = last_word(rest)?;
    let (file, path) = last_word(rest).filter(|(_, path)| path.starts_with('/'))?;
    let key = Key { file: file.replace('\\', "/"), path: path.to_owned(), rule: rule.to_owned() };
    Some((key, count.parse::<u32>().ok().filter(|&count| count > 0)? as usize))
}
