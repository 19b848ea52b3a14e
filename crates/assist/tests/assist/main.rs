//! The features as an editor uses them. A `¦` in a template is the cursor.

mod any_text;
mod completion;
mod hover;
mod navigation;
mod renaming;
mod workspace;
