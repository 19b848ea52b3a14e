//! Lists the functions that a small check runs, so that the linker can put them side by side.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use walkdir::WalkDir;

pub const FILE: &str = "crates/stackproof/hot-functions.txt";
const TEMPLATES: [&str; 2] = ["crates/stackproof/tests/cases/deploys", "crates/stackproof/tests/cases/services"];
/// A function is listed if the checks of at least one in so many templates run it.
const RARITY: usize = 7;

/// The start of each function's symbol, one on a line.
pub fn generate(root: &Path) -> Result<Vec<u8>> {
    let build = ["build", "--release", "--config", "profile.release.strip=false", "--target-dir", "target/symbols"];
    ensure!(Command::new(env!("CARGO")).args(build).current_dir(root).status()?.success(), "the build failed");
    let binary = root.join("target/symbols/release/stackproof");

    let files = TEMPLATES.into_iter().flat_map(|folder| WalkDir::new(root.join(folder))).flatten();
    let templates: Vec<_> = files.filter(|file| file.path().extension().is_some_and(|it| it == "yaml")).collect();
    let mut counts = BTreeMap::<_, usize>::new();
    for template in &templates {
        for symbol in functions_run(&binary, template.path())? {
            *counts.entry(symbol).or_default() += 1;
        }
    }
    counts.retain(|_, count| *count * RARITY >= templates.len());
    Ok(counts.into_keys().flat_map(|symbol| (symbol + "\n").into_bytes()).collect())
}

fn functions_run(binary: &Path, template: &Path) -> Result<BTreeSet<String>> {
    let profile = tempfile::NamedTempFile::new()?;
    Command::new("valgrind")
        .args(["--tool=callgrind", "--demangle=no", "--compress-strings=no", "--separate-recs=1"])
        .arg(format!("--callgrind-out-file={}", profile.path().display()))
        .args([binary, Path::new("check"), template])
        .output()
        .context("cannot run valgrind")?;
    let text = fs::read_to_string(profile.path())?;
    let symbols = text.lines().filter_map(|line| line.strip_prefix("fn=")).filter(|name| name.starts_with("_ZN"));
    // The hash at the end of a symbol changes with any edit.
    Ok(symbols.filter_map(|symbol| Some(symbol.rsplit_once("17h")?.0.to_owned())).collect())
}
