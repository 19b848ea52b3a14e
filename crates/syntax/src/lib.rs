//! Reads YAML, as CloudFormation reads it, and JSON into one flat tree with byte spans.
//!
//! Reading never fails. What CloudFormation would refuse becomes a [`SyntaxDiagnostic`], and the tree holds what the author
//! most likely meant, so that the rest of the file can still be checked.
//!
//! ```
//! use stackproof_syntax::Document;
//!
//! let document = Document::parse("t.yaml", "IsLive: !Equals[!Ref Stage, live]\n".to_owned());
//! let operands = document.root().get("IsLive").and_then(|call| call.get("Fn::Equals")).unwrap();
//! assert_eq!(operands.len(), 2);
//! assert_eq!(document.diagnostics()[0].message, "missing space after `!Equals`");
//! ```

mod builder;
mod compare;
mod diagnostic;
mod document;
pub mod edit;
mod embedded;
mod encoding;
mod file;
mod generated;
mod json;
mod lookalikes;
mod node;
mod position;
mod read;
mod resolve;
mod span;
mod tree;

pub use compare::is_same_text;
pub use diagnostic::{Repair, SyntaxDiagnostic, SyntaxDiagnosticKind};
pub use document::{Document, Format};
pub use encoding::{Encoding, MAX_FILE_BYTES, ReadError, decode};
pub use file::{decode_lines, read_bounded, read_file, read_lines};
pub use generated::{Generator, Trail};
pub use node::{Node, PathStep};
pub use position::{LineIndex, Position};
pub use read::{MAX_ALIAS_NODES, MAX_DEPTH, MAX_KEYS, MAX_NODES, MAX_SLIPS};
pub use span::{Edit, Span, apply_edits};
pub use tree::{NodeId, NodeKind, Style};
