//! Repairs the files of a run.
//!
//! `batch` picks the repairs of one round, and `places` follows offsets through their edits. `judge` says what became
//! of each finding, and `proof` whether safe repairs were safe. `rounds` goes on until nothing is left, and takes back
//! what did harm. All of that happens in memory, in a `state`: `bounds` says which files may change, and only `disk`
//! changes them. `lines` compares a file with its repaired text.

mod batch;
mod bounds;
mod disk;
mod judge;
mod lines;
mod places;
mod proof;
mod rounds;
mod state;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::path::PathBuf;

use stackproof_diagnostics::{Finding, Level};
use stackproof_syntax::Encoding;
use stackproof_workspace::files::cache::FileCache;
use stackproof_workspace::fs::STANDARD_INPUT;
use stackproof_workspace::{Project, ResultCache};

use crate::{Report, Settings, check_again};
use bounds::Bounds;
pub use bounds::Obstacle;
pub use disk::WriteError;
pub use lines::diff_lines;
use proof::Prover;
use rounds::Repairer;
use state::State;

#[derive(Clone, Copy, Debug, Default)]
pub struct Options<'o> {
    /// Also make the repairs that guess at intent.
    pub guesses: bool,
    pub errors_only: bool,
    /// Write nothing.
    pub is_dry_run: bool,
    /// Repair only the findings in the file of this name.
    pub only_in: Option<&'o str>,
}

impl Options<'_> {
    /// Whether `finding` has a repair that these options ask for.
    fn wants(self, finding: &Finding) -> bool {
        finding.fix.as_ref().is_some_and(|fix| fix.is_safe || self.guesses)
            && (finding.level == Level::Error || !self.errors_only)
            && self.only_in.is_none_or(|name| finding.location.file == name)
    }
}

pub struct Outcome {
    /// On the files as they were.
    pub before: Report,
    /// On the repaired texts. A finding whose repair was taken back or skipped no longer offers it, and one
    /// whose repair could not be proved safe offers it as unsafe.
    pub after: Report,
    /// In order of file, then of line.
    pub repairs: Vec<Repair>,
    /// In order of name.
    pub changes: Vec<Change>,
    /// By name, the files that a repair needed but could not have.
    pub left_alone: BTreeMap<String, Obstacle>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Repair {
    pub file: String,
    /// In the file as it was.
    pub line: u32,
    pub rule: &'static str,
    pub title: String,
}

pub struct Change {
    pub name: String,
    /// Canonical, or [`STANDARD_INPUT`].
    pub path: PathBuf,
    pub encoding: Encoding,
    pub before: String,
    pub after: String,
    /// Both texts, with marks in the place of their secrets.
    pub masked: [String; 2],
}

impl Change {
    pub fn is_input(&self) -> bool {
        self.path.as_path() == STANDARD_INPUT
    }
}

/// Repairs what a check finds. A change to standard input is left for the caller to print.
pub fn run(cache: &FileCache, paths: &[PathBuf], settings: &Settings, options: Options) -> Result<Outcome, WriteError> {
    run_again(cache, paths, settings, options, &ResultCache::default())
}

/// Like [`run`], with what `results` holds of earlier runs.
pub fn run_again(
    cache: &FileCache,
    paths: &[PathBuf],
    settings: &Settings,
    options: Options,
    results: &ResultCache,
) -> Result<Outcome, WriteError> {
    let check = |cache: &FileCache| check_again(cache, paths, settings, results);
    let before = check(cache);
    let mut bounds = Bounds::new(cache.fs(), paths, options.is_dry_run);
    let open = || {
        (
            Project::reopen(cache, paths, &settings.inputs, Some(results)),
            stackproof_rules::checker(settings.selection.clone()),
        )
    };
    let prover = Prover::new(&open);
    // A guess may change what deploys, so there is nothing to prove.
    let prover = Some(&prover).filter(|_| !options.guesses);
    loop {
        let allows = &mut |finding: &Finding, cache: &FileCache| options.wants(finding) && bounds.allow(finding, cache);
        let mut repairer = Repairer { check: &check, allows, prover, unproved: Default::default() };
        let end = repairer.settle(State::new(cache, &before));
        let unproved = repairer.unproved;
        let changes = end.changes(&before);
        let on_disk: Vec<_> = changes.iter().filter(|it| !options.is_dry_run && !it.is_input()).collect();
        let obstacles = disk::replace_all(&on_disk)?;
        if obstacles.is_empty() {
            let (mut after, mut repairs) = (end.report.as_ref().clone(), end.repairs.clone());
            repairs.sort();
            for finding in after.findings.iter_mut().filter(|finding| options.wants(finding)) {
                if unproved.contains(&end.id(finding)) {
                    finding.fix.iter_mut().for_each(|fix| fix.is_safe = false);
                } else {
                    let title = finding.fix.take().map(|fix| fix.title);
                    finding.help = finding.help.take().or(title);
                }
            }
            return Ok(Outcome { before, after, repairs, changes, left_alone: bounds.obstacles() });
        }
        // Repairs in other files may lean on those that cannot be made, so all are worked out again.
        bounds.exclude(obstacles);
    }
}
