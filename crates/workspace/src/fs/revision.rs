//! The files of a git repository as they are in one commit. The working tree and the index are not touched.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::io::{self, BufRead, BufReader, ErrorKind, Read, Write};
use std::path::{Component, Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::sync::{Mutex, PoisonError};

use stackproof_syntax::MAX_FILE_BYTES;

use super::{DISK, FileKind, FileSystem, Metadata};

/// As many symbolic links as Linux follows in one path.
const MAX_LINKS: usize = 40;

#[derive(Debug, thiserror::Error)]
pub enum RevisionError {
    #[error("cannot run `git`")]
    NoGit(#[from] io::Error),
    #[error("give the old and the new side, since git has no repository to compare with; it says: {0}")]
    NoRepository(String),
    #[error("this branch has no commit yet; make one, or give the old and the new side")]
    NoCommit,
    #[error("git knows no commit `{0}`")]
    Unknown(String),
    #[error("this shallow clone has no commit `{0}`; fetch it, or check out with `fetch-depth: 0`")]
    Shallow(String),
    #[error("git cannot list the files of `{0}`: {1}")]
    Unlisted(String, String),
}

enum Entry {
    /// With the id of its content.
    File(String),
    Symlink(String),
    Folder(Vec<(OsString, FileKind)>),
}

/// Its paths are those of the working tree. What lies outside the repository, or in a submodule, is read from the disk.
pub struct Revision {
    root: PathBuf,
    working_folder: PathBuf,
    entries: BTreeMap<PathBuf, Entry>,
    submodules: Vec<PathBuf>,
    /// `git cat-file --batch`, and its output.
    contents: Mutex<(Child, BufReader<ChildStdout>)>,
}

fn git(folder: &Path, arguments: &[&str]) -> Command {
    let mut command = Command::new("git");
    // The repository's settings may name a program as the monitor.
    command.args(["-c", "core.fsmonitor=false"]);
    // A partial clone would otherwise reach for the network.
    command.args(arguments).current_dir(folder).env("GIT_NO_LAZY_FETCH", "1").stdin(Stdio::null());
    command
}

/// What git prints, or else the first line of its complaint.
fn ask(folder: &Path, arguments: &[&str]) -> io::Result<Result<String, String>> {
    let output = git(folder, arguments).output()?;
    let [answer, complaint] = [output.stdout, output.stderr].map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
    Ok(if output.status.success() { Ok(answer) } else { Err(complaint.lines().next().unwrap_or_default().to_owned()) })
}

impl Revision {
    /// The commit `name` of the repository that `folder` is in.
    pub fn open(folder: &Path, name: &str) -> Result<Self, RevisionError> {
        let facts = ask(folder, &["rev-parse", "--is-shallow-repository", "--show-toplevel"])?
            .map_err(RevisionError::NoRepository)?;
        let (is_shallow, root) = facts.trim_end_matches(['\r', '\n']).split_once('\n').unwrap_or_default();
        let root = DISK.canonicalize(Path::new(root))?;
        let Ok(commit) = ask(folder, &["rev-parse", "--verify", "--end-of-options", &format!("{name}^{{commit}}")])?
        else {
            if name == "HEAD" {
                return Err(RevisionError::NoCommit);
            }
            let error = if is_shallow.trim() == "true" { RevisionError::Shallow } else { RevisionError::Unknown };
            return Err(error(name.to_owned()));
        };
        let listing = ask(folder, &["ls-tree", "-r", "-t", "-z", "--full-tree", commit.trim()])?;
        let listing = listing.map_err(|why| RevisionError::Unlisted(name.to_owned(), why))?;

        let mut child = git(folder, &["cat-file", "--batch"])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()?;
        let output = BufReader::new(child.stdout.take().ok_or(io::Error::from(ErrorKind::BrokenPipe))?);
        let mut revision = Self {
            entries: [root.clone(), root.join(".git")].map(|path| (path, Entry::Folder(Vec::new()))).into(),
            root,
            working_folder: DISK.working_folder(),
            submodules: Vec::new(),
            contents: Mutex::new((child, output)),
        };
        listing.split_terminator('\0').for_each(|line| _ = revision.add(line));
        Ok(revision)
    }

    /// Takes a line of `git ls-tree`, in which a folder comes before what it holds.
    fn add(&mut self, line: &str) -> Option<()> {
        let (facts, path) = line.split_once('\t')?;
        let (mode, id, path) = (facts.get(..6)?, facts.rsplit(' ').next()?.to_owned(), self.root.join(path));
        let (entry, kind) = match mode {
            "040000" | "160000" => (Entry::Folder(Vec::new()), FileKind::Folder),
            "120000" => (Entry::Symlink(id), FileKind::Symlink),
            _ => (Entry::File(id), FileKind::File),
        };
        if let Some(Entry::Folder(siblings)) = self.entries.get_mut(path.parent()?) {
            siblings.push((path.file_name()?.to_owned(), kind));
        }
        self.submodules.extend((mode == "160000").then(|| path.clone()));
        self.entries.insert(path, entry);
        Some(())
    }

    /// The canonical paths of its files.
    pub fn files(&self) -> impl Iterator<Item = &Path> {
        self.entries.iter().filter(|(_, entry)| matches!(entry, Entry::File(_))).map(|(path, _)| path.as_path())
    }

    /// The files of the working tree that it lacks, except those that git ignores.
    pub fn added_files(&self) -> Result<Vec<PathBuf>, RevisionError> {
        let listing = ask(&self.root, &["ls-files", "-z", "--cached", "--others", "--exclude-standard"])?;
        let listing = listing.map_err(|why| RevisionError::Unlisted(self.root.display().to_string(), why))?;
        let paths = listing.split_terminator('\0').map(|path| self.root.join(path));
        let is_file = |path: &Path| path.symlink_metadata().is_ok_and(|it| it.is_file());
        Ok(paths.filter(|path| !self.entries.contains_key(path) && is_file(path)).collect())
    }

    /// Whether it lacks `path` because git ignores that, as it usually does the output of a build.
    pub fn ignores(&self, path: &Path) -> bool {
        if self.canonicalize(path).is_ok() {
            return false;
        }
        let mut command = git(&self.root, &["check-ignore", "--quiet", "--"]);
        command.arg(self.working_folder.join(path)).output().is_ok_and(|output| output.status.success())
    }

    fn is_on_disk(&self, path: &Path) -> bool {
        !path.starts_with(&self.root) || self.submodules.iter().any(|submodule| path.starts_with(submodule))
    }

    fn content(&self, id: &str) -> io::Result<Vec<u8>> {
        let (child, output) = &mut *crate::workers::lock(&self.contents);
        child.stdin.as_mut().ok_or(ErrorKind::BrokenPipe)?.write_all(format!("{id}\n").as_bytes())?;
        let mut header = String::new();
        output.read_line(&mut header)?;
        let size = header.trim_end().rsplit(' ').next().and_then(|size| size.parse::<u64>().ok());
        let size = size.ok_or_else(|| io::Error::other("this clone lacks its content"))?;
        let kept = size.min(MAX_FILE_BYTES as u64 + 1);
        let mut bytes = vec![0; kept as usize];
        output.read_exact(&mut bytes)?;
        // The content ends with a line break.
        io::copy(&mut output.take(size - kept + 1), &mut io::sink())?;
        Ok(bytes)
    }

    fn resolve(&self, path: &Path, links: &mut usize) -> io::Result<PathBuf> {
        if self.entries.get(path).is_some_and(|entry| !matches!(entry, Entry::Symlink(_))) {
            return Ok(path.components().collect());
        }
        let mut resolved = PathBuf::new();
        for part in self.working_folder.join(path).components() {
            match part {
                Component::ParentDir => _ = resolved.pop(),
                _ => resolved.push(part),
            }
            match self.entries.get(&resolved) {
                _ if matches!(part, Component::Prefix(_)) => {}
                _ if self.is_on_disk(&resolved) => resolved = DISK.canonicalize(&resolved)?,
                Some(Entry::Symlink(id)) if *links < MAX_LINKS => {
                    *links += 1;
                    let target = String::from_utf8_lossy(&self.content(id)?).into_owned();
                    resolved = self.resolve(&resolved.with_file_name("").join(target), links)?;
                }
                Some(Entry::File(_) | Entry::Folder(_)) => {}
                // The run has to stand somewhere, also in a folder that is new.
                None if self.working_folder.starts_with(&resolved) => {}
                _ => return Err(ErrorKind::NotFound.into()),
            }
        }
        Ok(resolved)
    }
}

impl Drop for Revision {
    fn drop(&mut self) {
        // Waiting closes its input, on which it ends.
        _ = self.contents.get_mut().unwrap_or_else(PoisonError::into_inner).0.wait();
    }
}

impl FileSystem for Revision {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        let path = self.canonicalize(path)?;
        match self.entries.get(&path) {
            _ if self.is_on_disk(&path) => DISK.read(&path),
            Some(Entry::File(id)) => self.content(id),
            _ => Err(ErrorKind::IsADirectory.into()),
        }
    }

    /// A commit does not change, so the size is not needed to tell that.
    fn metadata(&self, path: &Path) -> io::Result<Metadata> {
        let path = self.canonicalize(path)?;
        match self.entries.get(&path) {
            _ if self.is_on_disk(&path) => DISK.metadata(&path),
            Some(Entry::File(_)) => Ok(Metadata::new(FileKind::File, 0)),
            _ => Ok(Metadata::new(FileKind::Folder, 0)),
        }
    }

    fn is_symlink(&self, path: &Path) -> bool {
        matches!(self.entries.get(&self.working_folder.join(path)), Some(Entry::Symlink(_)))
    }

    fn canonicalize(&self, path: &Path) -> io::Result<PathBuf> {
        self.resolve(path, &mut 0)
    }

    fn read_dir(&self, path: &Path) -> io::Result<Vec<(OsString, FileKind)>> {
        let path = self.canonicalize(path)?;
        match self.entries.get(&path) {
            _ if self.is_on_disk(&path) => DISK.read_dir(&path),
            Some(Entry::Folder(entries)) => Ok(entries.clone()),
            Some(_) => Err(ErrorKind::NotADirectory.into()),
            None => Ok(Vec::new()),
        }
    }

    fn disk_path(&self, _: &Path) -> Option<PathBuf> {
        None
    }
}
