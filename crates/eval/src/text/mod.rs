//! Questions about text that is only partly known: as plain text, as an ARN and as JSON.

mod arn;
mod json;
mod partial;
mod search;
#[cfg(test)]
mod tests;

pub use arn::Arn;
pub use json::{JsonError, JsonText};
pub use partial::{HOLE, NAME_HOLE, PartialText};
pub use search::{first_step, has_brace, parse_number};
pub(crate) use search::{split_at_byte, steps};
