//! Times the language server: types a character at the end of a random line, and takes it back with the next edit.

#[path = "../../tests/cli/server/client.rs"]
mod client;

use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use serde_json::json;

use crate::PROGRAM;

const EDITS: usize = 200;

/// The 95th percentile of the time from an edit of `file` to its findings, with `folder` as the workspace.
pub fn time(folder: &Path, file: &Path) -> Duration {
    let (name, text) = (file.strip_prefix(folder).unwrap().to_string_lossy(), fs::read_to_string(file).unwrap());
    let ends: Vec<_> = text.lines().map(|line| line.encode_utf16().count()).collect();
    let mut client = client::Client::start(Command::new(PROGRAM).arg("server"), folder);
    client.open(&name, &text);
    let (mut random, mut times) = (fastrand::Rng::with_seed(1), Vec::new());
    while times.len() < EDITS {
        let line = random.usize(..ends.len());
        let at = |more| json!({ "line": line, "character": ends[line] + more });
        for (removed, typed) in [(0, "x"), (1, "")] {
            let start = Instant::now();
            client.change(&name, json!({ "range": { "start": at(0), "end": at(removed) }, "text": typed }));
            times.push(start.elapsed());
        }
    }
    client.stop();
    times.sort();
    times[EDITS * 95 / 100]
}
