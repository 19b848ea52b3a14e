//! The commands. Each has its `Arguments` and a `run` that gives the exit status; an `Err` is a usage error.

pub mod check;
mod diff;
mod explain;
mod fix;
mod graph;
mod inventory;
mod render;
mod rule;
mod server;

use std::process::ExitCode;

use stackproof_commands::Report;
use stackproof_diagnostics::Level;
use stackproof_workspace::config::Threshold;

// A run needs the flags of only one command.
#[derive(clap::Subcommand)]
#[command(defer = true)]
pub enum Command {
    /// Report what will fail to deploy
    Check(check::Arguments),
    /// Repair templates in place
    Fix(fix::Arguments),
    /// Find the lines behind an error from AWS
    Explain(explain::Arguments),
    /// Print the stack that a template would deploy
    Render(render::Arguments),
    /// Show what an update would replace, delete or fail on
    Diff(diff::Arguments),
    /// Show the stacks, the values that they pass each other, and the order to deploy them in
    Graph(graph::Arguments),
    /// List the rules, or show the page of one
    Rule(rule::Arguments),
    /// Run the language server, on standard input and output
    Server(server::Arguments),
}

impl Command {
    pub fn run(self) -> anyhow::Result<ExitCode> {
        match self {
            Self::Check(arguments) => check::run(arguments),
            Self::Fix(arguments) => fix::run(arguments),
            Self::Explain(arguments) => explain::run(arguments),
            Self::Render(arguments) => render::run(arguments),
            Self::Diff(arguments) => diff::run(arguments),
            Self::Graph(arguments) => graph::run(arguments),
            Self::Rule(arguments) => rule::run(&arguments),
            Self::Server(arguments) => server::run(&arguments),
        }
    }
}

fn exit_status(report: &Report) -> ExitCode {
    exit_status_from(Threshold::default(), report)
}

fn exit_status_from(Threshold(lowest): Threshold, report: &Report) -> ExitCode {
    let bit = |level| match level {
        _ if Some(level) > lowest => 0,
        Level::Error => 2,
        Level::Warning => 4,
        Level::Note => 8,
    };
    report.findings.iter().fold(0_u8, |status, finding| status | bit(finding.level)).into()
}
