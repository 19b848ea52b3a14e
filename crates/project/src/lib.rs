//! Checks or renders a project: finds its templates, links them, and spreads the work over threads.
//!
//! A [`Library`] holds the files. A [`Project`] works out which of them are roots and what these export, and is the
//! evaluator's way from one file to another. [`check`] runs the rules over each root and joins what they find.
//!
//! Nothing here prints. Whatever goes wrong with a file is part of the [`Report`], and the other files go on.

mod baseline;
mod cfndsl;
mod check;
pub mod config;
mod contents;
mod coverage;
pub mod declared;
mod discover;
mod explain;
pub mod fix;
mod given;
pub mod graph;
mod ignores;
mod library;
mod links;
mod memory;
mod nesting;
mod outcome;
mod paths;
mod project;
mod render;
mod report;
mod scope;
mod secrets;
mod stand_ins;
pub mod workers;

pub use baseline::{Baseline, BaselineError, Baselined};
pub use check::{Settings, check, check_again, check_in, templates};
pub use explain::{Explained, NamedResource, explain};
pub use given::{Assignment, Given};
pub use library::{Library, STANDARD_INPUT, Source, identity};
pub use memory::Memory;
pub use paths::name_of;
pub use project::{Origin, Project, Root};
pub use render::{Rendered, SeveralDeployments, Stage, render};
pub use report::Report;
