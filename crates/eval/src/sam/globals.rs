//! Merges `Globals` into a resource's properties: maps merge, lists append, and anything else is overridden.

use stackproof_syntax::{Node, NodeKind};

use super::written::{is_computed, is_expanded};
use crate::functions::Scope;
use crate::{Entry, Kind, Owner, Resource, Value};

impl<'a> Resource<'a> {
    /// The part of `Globals` for its type.
    pub fn globals(&self) -> Option<Node<'a>> {
        let kind = self.type_name.strip_prefix("AWS::Serverless::")?;
        let section = self.stack.section("Globals")?;
        section.get(kind).or(Some(section).filter(|&section| is_expanded(section)))
    }

    /// Whether it takes `property` from `Globals`. One that its type lacks is an issue of `Globals` alone.
    pub(super) fn inherits(&self, property: &str) -> bool {
        let ignored = self.node.get("IgnoreGlobals").filter(|_| self.origin.is_none());
        !ignored.is_some_and(|names| names.text() == Some("*") || names.items().any(|it| it.text() == Some(property)))
            && self.schema.is_some_and(|known| known.schema().property(property).is_some())
    }
}

/// The map `own` with the globals that apply. Only those are evaluated, and on behalf of `resource`.
pub(crate) fn with_globals<'a>(resource: &'a Resource<'a>, globals: Node<'a>, own: Value<'a>) -> Value<'a> {
    let scope = Scope::new(resource.stack, Owner::Resource(resource), resource.exists());
    if is_expanded(globals) {
        return scope.anything(own.node);
    }
    if let Some(schema) = resource.schema.map(|known| known.schema())
        && globals.entries().filter_map(|(key, _)| key.text()).any(|name| schema.property(name).is_none())
    {
        // An unknown key may be a misspelling of any property, and is reported as that.
        schema.properties().iter().for_each(|(property, _)| scope.env().note_misspelt(own.node, property));
    }
    merge_maps(&scope, globals, own, &|name| resource.inherits(name))
}

fn merge_maps<'a>(scope: &Scope<'a>, global: Node<'a>, own: Value<'a>, takes: &dyn Fn(&str) -> bool) -> Value<'a> {
    let mut entries = own.entries().to_vec();
    for (key, node) in global.entries() {
        let Some(name) = key.text().filter(|name| takes(name)) else { continue };
        match entries[..own.entries().len()].iter_mut().find(|entry| entry.name == name) {
            Some(entry) => entry.value = merge(scope, node, entry.value),
            None => entries.push(Entry { name, value: scope.eval(node) }),
        }
    }
    Value::new(Kind::Map(scope.env().slice(&entries)), own.node)
}

fn merge<'a>(scope: &Scope<'a>, global: Node<'a>, own: Value<'a>) -> Value<'a> {
    match (global.kind(), own.kind) {
        _ if own.call.is_some() || is_computed(global) => own,
        (NodeKind::Map, Kind::Map(_)) if is_expanded(global) => scope.anything(own.node),
        (NodeKind::Map, Kind::Map(_)) => merge_maps(scope, global, own, &|_| true),
        (NodeKind::List, Kind::List(items)) => {
            let all: Vec<_> = global.items().map(|item| scope.eval(item)).chain(items.iter().copied()).collect();
            Value::new(Kind::List(scope.env().slice(&all)), own.node)
        }
        _ => own,
    }
}
