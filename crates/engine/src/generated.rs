//! What is different about findings in a template that a program generates: one expression may give many nodes.

use rustc_hash::{FxHashMap, FxHashSet};
use stackproof_syntax::edit::Change;
use stackproof_syntax::{Edit, Node, Span};

use super::Draft;
use stackproof_diagnostics::Fix;
use stackproof_diagnostics::file_edit;

/// Deep recursion would bury the finding.
const LONGEST_TRAIL: usize = 6;

/// For each edit of an expression that is evaluated several times, the nodes that it would repair.
#[derive(Default)]
pub(super) struct FixVotes<'a>(FxHashMap<(String, Edit), FxHashSet<Node<'a>>>);

impl<'a> FixVotes<'a> {
    pub fn add(&mut self, change: &Change<'a>) {
        for (node, edit) in change.of_generated().filter(|(node, _)| node.evaluations() > 1) {
            self.0.entry(file_edit(node.document(), edit)).or_default().insert(node);
        }
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether every evaluation of what `fix` edits wants that edit.
    pub fn agree_on(&self, fix: &Fix) -> bool {
        let mut voters = fix.edits.iter().filter_map(|edit| self.0.get(edit));
        voters.all(|nodes| nodes.iter().all(|node| node.evaluations() <= nodes.len()))
    }
}

impl<'a> Draft<'_, 'a> {
    /// Shows the calls and rounds that led to a place in the document of `node`.
    pub fn trail(self, node: Node<'a>, steps: impl Iterator<Item = (Span, &'a str)>) -> Self {
        steps.take(LONGEST_TRAIL).fold(self, |draft, (span, what)| draft.related_span(node, span, what))
    }

    /// Shows how the program came to make `node`, and where it uses a value that is written elsewhere.
    pub(super) fn generated_at(self, node: Node<'a>) -> Self {
        let document = node.document();
        let file = |node: Node| document.locate(node.span()).0;
        let mut keys = node.ancestors().filter_map(Node::key);
        let user = keys.find(|key| file(*key) == document.name()).filter(|_| file(node) != document.name());
        let traced = [Some(node), node.key(), user].into_iter().flatten().find(|it| it.trail().next().is_some());
        self.and(user, |draft, key| draft.related(key, "used here")).trail(node, traced.unwrap_or(node).trail())
    }
}
