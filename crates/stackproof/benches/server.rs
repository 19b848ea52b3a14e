//! Times keystrokes through the real language server: `cargo bench --bench server -- FOLDER FILE [EDITS]`.
//!
//! It types a character at the end of a random line of FILE, and takes it back with the next edit.

#[path = "../tests/cli/server/client.rs"]
mod client;

use std::process::Command;
use std::time::Instant;
use std::{env, fs, path};

use serde_json::json;

fn main() {
    let arguments: Vec<_> = env::args().skip(1).filter(|word| word != "--bench").collect();
    let [folder, name, rest @ ..] = &arguments[..] else { return println!("give a FOLDER, and a FILE in it") };
    let edits = rest.first().map_or(1_000, |count| count.parse().unwrap());
    let folder = path::absolute(folder).unwrap();
    let text = fs::read_to_string(folder.join(name)).unwrap();
    let ends: Vec<_> = text.lines().map(|line| line.encode_utf16().count()).collect();

    let mut client = client::Client::start(Command::new(env!("CARGO_BIN_EXE_stackproof")).arg("server"), &folder);
    client.open(name, &text);
    let (mut random, mut line, mut times) = (fastrand::Rng::with_seed(1), 0, Vec::new());
    for edit in 0..edits {
        let (removed, typed) = if edit % 2 == 0 { (0, "x") } else { (1, "") };
        line = if removed == 0 { random.usize(..ends.len()) } else { line };
        let at = |more| json!({ "line": line, "character": ends[line] + more });
        let start = Instant::now();
        client.change(name, json!({ "range": { "start": at(0), "end": at(removed) }, "text": typed }));
        times.push(start.elapsed());
        if (edit + 1) % (edits / 5).max(1) == 0 {
            let status = fs::read_to_string(format!("/proc/{}/status", client.server.id())).unwrap_or_default();
            let memory = status.lines().find_map(|line| line.strip_prefix("VmRSS:")).unwrap_or("unknown");
            println!("memory after {} edits: {}", edit + 1, memory.trim());
        }
    }
    times.sort();
    println!("median {:.1?}, 95th percentile {:.1?}", times[edits / 2], times[edits * 95 / 100]);
    client.stop();
}
