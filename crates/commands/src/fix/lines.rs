//! Which lines of a file its repairs change.

use std::time::{Duration, Instant};

use similar::DiffOp;
use similar::algorithms::{Capture, Compact, Replace, myers};

/// Past this, the diff is still right but no longer the shortest.
const DEADLINE: Duration = Duration::from_secs(1);

/// The runs of lines that stay and that change, in order.
pub fn diff_lines(before: &[&str], after: &[&str]) -> Vec<DiffOp> {
    // `TextDiff` would bring in all of the library's algorithms, which make a megabyte of code.
    let mut hook = Compact::new(Replace::new(Capture::new()), before, after);
    let deadline = Some(Instant::now() + DEADLINE);
    let Ok(()) = myers::diff_deadline(&mut hook, before, 0..before.len(), after, 0..after.len(), deadline);
    hook.into_inner().into_inner().into_ops()
}
