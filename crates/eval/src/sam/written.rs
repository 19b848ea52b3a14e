//! Properties as the transform sees them: unevaluated, with `Globals` behind them.

use stackproof_syntax::{Node, NodeKind};

use crate::text::{first_step, steps};
use crate::{Function, Resource};

pub(super) fn is_computed(node: Node) -> bool {
    Function::called_by(node).is_some()
}

/// Whether an include, a loop, a function or a syntax error hides some of the keys of this map.
pub fn is_expanded(node: Node) -> bool {
    let is_directive = |name: &[u8]| name.starts_with(b"Fn::") || name == b"Ref";
    node.is_damaged()
        || node.kind() == NodeKind::Unknown
        || node.entries().any(|(key, _)| key.bytes().is_some_and(is_directive))
}

/// The entries of a map that have a name.
pub(super) fn named<'a>(map: Option<Node<'a>>) -> impl Iterator<Item = (&'a str, Node<'a>)> {
    map.into_iter().flat_map(Node::entries).filter_map(|(key, node)| Some((key.text()?, node)))
}

/// What stands at `path`, or the function that stands on the way to it.
pub(super) fn at<'a>(node: Node<'a>, path: &str) -> Option<Node<'a>> {
    let found = steps(path).try_fold(node, |node, key| node.get(key).or(Some(node).filter(|&it| is_expanded(it))));
    found.filter(|node| node.kind() != NodeKind::Null)
}

impl<'a> Resource<'a> {
    pub(super) fn written(&self, path: &str) -> Option<Node<'a>> {
        let own = self.node.get("Properties").filter(|_| self.origin.is_none()).and_then(|own| at(own, path));
        own.or_else(|| at(self.globals()?, path).filter(|_| self.inherits(first_step(path).0)))
    }

    /// The entries of the map at `path`, its own and the global ones.
    pub(super) fn written_entries(&self, path: &str) -> impl Iterator<Item = (&'a str, Node<'a>)> + use<'a> {
        let own = self.written(path);
        let global = self.globals().and_then(|globals| at(globals, path)).filter(|&global| Some(global) != own);
        let is_new = move |(name, _): &(&str, Node)| own.is_some_and(|own| own.get(name).is_none());
        named(own).chain(named(global).filter(is_new))
    }
}
