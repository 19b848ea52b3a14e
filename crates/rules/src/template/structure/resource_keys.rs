use crate::prelude::*;
use crate::support::form::{self, Keys, Shape};

rule! {
    /// A resource is not a map, has no `Type`, or has an unknown key beside it.
    ///
    /// The usual cause is a property that is indented outside `Properties`. CloudFormation refuses that. SAM drops it without
    /// a word on its own types, so the stack deploys without the setting.
    ///
    /// ```diff
    ///   Resources:
    ///     Jobs:
    ///       Type: AWS::SQS::Queue
    /// -     DelaySeconds: 30
    /// +     Properties:
    /// +       DelaySeconds: 30
    /// ```
    ///
    /// ```diff W3001
    ///   Transform: AWS::Serverless-2016-10-31
    ///   Resources:
    ///     Orders:
    ///       Type: AWS::Serverless::SimpleTable
    /// -     TableName: orders
    /// +     Properties:
    /// +       TableName: orders
    /// ```
    name: "resource-keys",
    ids: ["E3001", "W3001"],
    aws: [
        "Any Resources member must be an object",
        "Every Resources object must contain a Type",
        "Invalid template resource property '{key}'",
    ],
    hooks: [Hook::EveryResource(check)],
}

const KEYS: Keys = Keys { of: "a resource", known: &vocabulary::RESOURCE_KEYS };
const SERVERLESS_KEYS: &[&str] = &["Connectors", "IgnoreGlobals"];

fn check<'a>(cx: &Context<'a>, resource: &'a Resource<'a>) {
    let node = resource.node;
    if KEYS.known.contains(&resource.name) && is_outdented(resource) {
        if !form::is_unsure(node) {
            let may_be_section = matches!(resource.name, "Description" | "Metadata");
            cx.error(resource.key, format_args!("`{}` is where a resource's logical id belongs", resource.name))
                .check("missing-name")
                .help("indent it under its resource")
                .fix_as(!may_be_section, "move it into the resource above", || {
                    edit::move_entry(node, resource_above(node)?)
                });
        }
        return;
    }
    if !form::expect(cx, "E3001", node, Shape::Map) {
        return;
    }
    match node.get("Type") {
        Some(name) if form::has_directive(name) => return,
        Some(name) => drop(form::expect(cx, "E3001", name, Shape::Text)),
        // Whatever else stands in a map without a type may not be meant for a resource at all.
        None if KEYS.lacks(node, "Type") => {
            if !cx.stack.resource("Type").is_some_and(is_outdented) {
                KEYS.require(cx, "E3001", node, "Type");
            }
            return;
        }
        None => {}
    }
    for (key, name) in KEYS.strays(node) {
        check_stray(cx, resource, key, name);
    }
}

fn resource_above(entry: Node<'_>) -> Option<Node<'_>> {
    let above = entry.parent()?.entries().map(|(_, other)| other).take_while(|&other| other != entry);
    above.filter(|other| other.key().and_then(Node::text).is_some_and(|name| !KEYS.known.contains(&name))).last()
}

/// Whether an entry that is named like a resource's key is not itself a resource.
fn is_outdented(resource: &Resource) -> bool {
    resource.node.kind() != NodeKind::Null && !resource.type_name.contains("::") && !resource.is_module()
}

fn check_stray<'a>(cx: &Context<'a>, resource: &Resource<'a>, key: Node<'a>, name: &str) {
    if SERVERLESS_KEYS.contains(&name) {
        return;
    }
    let (level, id) = if resource.is_serverless() { (Level::Warning, "W3001") } else { (Level::Error, "E3001") };
    let is_property = |name: &str| resource.schema.is_some_and(|schema| schema.schema().property(name).is_some());
    let (node, is_refused) = (resource.node, level == Level::Error);
    let draft = if is_property(name) {
        cx.report(level, key, format_args!("the property {} is outside `Properties`", quote(name)))
            .check("outside-properties")
            .help("indent it under `Properties`")
            .fix_as(is_refused, "move it under `Properties`", || {
                let strays =
                    KEYS.strays(node).filter(|(_, name)| is_property(name)).filter_map(|(_, name)| node.get(name));
                let has_home = node.get("Properties").is_some() || KEYS.lacks(node, "Properties");
                form::move_under("Properties", node.get(name)?, strays).filter(|_| has_home)
            })
    } else if key.value().and_then(|node| node.get("Type")?.text()).is_some_and(|name| name.contains("::")) {
        cx.report(level, key, format_args!("the resource {} is nested inside {}", quote(name), quote(resource.name)))
            .check("nested-resource")
            .help("indent it as far as the other resources")
            .fix_as(is_refused, "move it out", || edit::move_entry(node.get(name)?, node.parent()?))
    } else {
        KEYS.report(cx, level, key)
    };
    draft.id(id).and(resource.is_serverless().then_some("SAM ignores it"), |draft, note| draft.note(note));
}

/// Notes the properties that are written in the wrong place, so that no rule calls them missing as well.
pub fn note_stray_properties<'a>(resource: &'a Resource<'a>) {
    let note = |name| resource.stack.env.note_misspelt(resource.properties().value.node, name);
    for (key, name) in KEYS.strays(resource.node) {
        match key.value().filter(|_| KEYS.suggestion(resource.node, name) == Some("Properties")) {
            Some(properties) => properties.entries().filter_map(|(key, _)| key.text()).for_each(note),
            None => note(name),
        }
    }
}
