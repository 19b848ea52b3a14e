//! Runs rules over a template. It knows none of them in particular.
//!
//! The `plan` sorts the hooks of the selected rules, and the `walk` calls each with a [`Context`]. There a rule writes a
//! [`Draft`]; `filing` keeps it or joins it to its duplicate, `level` says how severe it is, and `replay` confirms its witness.

mod checker;
mod context;
mod draft;
mod filing;
mod generated;
mod halves;
mod level;
mod link_summary;
mod lint;
mod listing;
pub mod marks;
mod missing_dashes;
mod plan;
mod replay;
mod selection;
mod transformed;
mod walk;
pub mod wording;

pub use checker::{Checked, Checker};
pub use context::{At, Context};
pub use draft::Draft;
pub use halves::{CheckedHalf, Half};
pub use level::allow_for_replaced_default;
pub use link_summary::{Dependency, LinkSummary, matches as matching_exports};
pub use lint::{Hook, Lint, Lints, UserCheck, UserRule};
pub use selection::{
    Rank, Ranks, RuleOption, Security, Selection, directives, is_true, regions_named, template_regions,
};
