//! Runs the real binary, in a folder of its own for each test.

mod accepted_forms;
mod all_inputs;
mod baseline;
mod baseline_identity;
mod builds;
mod calls;
mod cases;
#[cfg(feature = "cfndsl")]
mod cfndsl;
mod configuration;
mod constraints;
mod constructs;
mod custom;
mod declared;
mod derived_values;
mod described_parameters;
mod diff;
mod diff_cases;
mod diff_files;
mod diff_git;
mod diff_properties;
mod diff_security;
mod diff_verdicts;
mod docs;
mod escalation_and_credentials;
mod examples;
mod explain;
mod explain_meanings;
mod features;
mod fix;
mod fix_guesses;
#[cfg(unix)]
mod fix_on_disk;
mod fix_proof;
mod fix_properties;
mod foreign;
mod formats;
mod generate;
mod given;
mod graph;
mod graph_parts;
mod growth;
#[cfg(feature = "guard")]
mod guard;
#[cfg(feature = "guard")]
mod guard_combinations;
mod guide;
mod hardening;
mod ignores;
mod inputs;
mod json;
mod large_trees;
mod levels;
mod long_runs;
mod macros;
mod noise;
mod open_ports;
mod plain_messages;
mod project;
mod real_regions;
mod render;
mod render_nested;
mod safety;
mod sam;
mod sam_generated;
mod sam_refusals;
#[cfg(feature = "server")]
mod server;
mod silence;
mod snippets;
mod stack_sets;
mod suppression;
mod text;
#[cfg(feature = "update")]
mod update;
mod wanted;

use std::fs;
use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

const CLEAN: &str = "Resources:\n  Jobs:\n    Type: AWS::SQS::Queue\n";
/// One error, at line 5, column 18.
const WITH_ERROR: &str =
    "Resources:\n  Jobs:\n    Type: AWS::SQS::Queue\n    Properties:\n      QueueName: !Join['-', [a, b]]\n";
/// One warning, at line 4, column 3.
const WITH_WARNING: &str = "Resources:\n  Jobs:\n    Type: AWS::SQS::Queue\n  Jobs:\n    Type: AWS::SNS::Topic\n";

struct Folder(TempDir);

struct Outcome {
    status: i32,
    stdout: String,
    stderr: String,
}

impl Folder {
    fn with<T: AsRef<[u8]>>(files: &[(&str, T)]) -> Self {
        let folder = TempDir::new().unwrap();
        for (name, content) in files {
            let path = folder.path().join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, content).unwrap();
        }
        Self(folder)
    }

    fn empty() -> Self {
        Self::with::<&str>(&[])
    }

    fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_stackproof"));
        command.args(arguments.split_whitespace()).current_dir(self.0.path());
        command.env_remove("CLICOLOR_FORCE").env_remove("NO_COLOR");
        command.env_remove("AWS_REGION").env_remove("AWS_DEFAULT_REGION");
        command.envs(["HOME", "USERPROFILE"].map(|variable| (variable, self.0.path().join("home"))));
        command.env("STACKPROOF_CACHE_DIR", self.0.path().join(".cache"));
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    fn run(&self, arguments: &str) -> Outcome {
        Outcome::of(&mut self.command(arguments), "")
    }
}

impl Outcome {
    fn of(command: &mut Command, input: &str) -> Self {
        let mut child = command.spawn().unwrap();
        child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
        let output = child.wait_with_output().unwrap();
        let [stdout, stderr] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Self { status: output.status.code().unwrap(), stdout, stderr }
    }

    fn json(&self) -> Value {
        serde_json::from_str(&self.stdout).unwrap()
    }

    fn findings(&self) -> Vec<Value> {
        serde_json::from_str(&self.stdout).unwrap()
    }

    /// Each finding of a JSON report as `file:line:column id`.
    fn places(&self) -> Vec<String> {
        let place = |finding: &Value| {
            let (file, id, start) = (&finding["Filename"], &finding["Rule"]["Id"], &finding["Location"]["Start"]);
            format!("{file}:{}:{} {id}", start["LineNumber"], start["ColumnNumber"]).replace('"', "")
        };
        self.findings().iter().map(place).collect()
    }
}
