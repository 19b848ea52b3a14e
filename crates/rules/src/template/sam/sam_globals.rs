use stackproof_schema::Schema;

use super::schema_gaps::other_globals;
use crate::prelude::*;

rule! {
    /// `Globals` holds something that SAM does not take there, or `IgnoreGlobals` names something that is not global.
    ///
    /// Only some properties of some types can be global. `Role`, `Policies`, `FunctionName`, `Events` and `StageName`
    /// are not among them.
    ///
    /// ```diff
    ///   Transform: AWS::Serverless-2016-10-31
    ///   Globals:
    ///     Function:
    ///       Timeout: 10
    /// -     Policies: [AmazonS3ReadOnlyAccess]
    ///   Resources:
    ///     Worker:
    ///       Type: AWS::Serverless::Function
    ///       Properties:
    ///         CodeUri: worker/
    ///         Handler: app.main
    ///         Runtime: python3.14
    /// +       Policies: [AmazonS3ReadOnlyAccess]
    /// ```
    name: "sam-globals",
    ids: ["E3724"],
    aws: [
        "'Globals' section is invalid",
        "is not a supported property of {section}. Must be one of the following values",
        "Unable to ignore global properties",
    ],
    hooks: [Hook::Stack(check)],
}

fn check(cx: &Context) {
    let Some(globals) = cx.stack.section("Globals").filter(|_| cx.stack.transforms.serverless) else { return };
    let Some(schema) = stackproof_schema::named_schema("other/sam/globals") else { return };
    for (kind, key, section) in named_entries(cx, globals, "`Globals`") {
        let own = schema.property(kind).into_iter().flat_map(names);
        let supported: Vec<_> = own.chain(other_globals(kind).iter().copied()).collect();
        if supported.is_empty() {
            let suggestion = nearest(kind, names(schema));
            cx.error(key, format_args!("`Globals` has no section {}", quote(kind)))
                .check("unknown-section")
                .help(format_args!("it takes {}", listed(names(schema), "and")))
                .respell(key, kind, suggestion);
            continue;
        }
        for (name, key, _) in named_entries(cx, section, &quote(kind)) {
            if !supported.contains(&name) {
                report_property(cx, kind, name, key, &supported);
            }
        }
    }
    cx.stack.resources().for_each(|resource| check_ignored(cx, resource));
}

fn names(schema: Schema) -> impl Iterator<Item = &'static str> {
    schema.properties().iter().map(|(name, _)| name)
}

/// The entries of what has to be a map, directives aside.
fn named_entries<'a>(cx: &Context<'a>, map: Node<'a>, subject: &str) -> Vec<(&'a str, Node<'a>, Node<'a>)> {
    if !matches!(map.kind(), NodeKind::Map | NodeKind::Unknown) && !map.is_damaged() {
        cx.error(map.key().unwrap_or(map), format_args!("{subject} must be a map")).check("type");
    }
    let named = map.entries().filter_map(|(key, value)| Some((key.text()?, key, value)));
    named.filter(|(name, ..)| !name.starts_with("Fn::")).collect()
}

fn report_property<'a>(cx: &Context<'a>, kind: &str, name: &str, key: Node<'a>, supported: &[&'static str]) {
    let resource_type = stackproof_schema::resource_type(&format!("AWS::Serverless::{kind}"));
    if resource_type.is_some_and(|known| known.schema().property(name).is_some()) {
        cx.error(key, format_args!("{} cannot be set in `Globals`", quote(name)))
            .check("unsupported-property")
            .help("set it on each resource");
    } else {
        cx.error(key, format_args!("`Globals.{kind}` has no property {}", quote(name)))
            .check("unknown-property")
            .respell(key, name, nearest(name, supported.iter().copied()));
    }
}

fn check_ignored<'a>(cx: &Context<'a>, resource: &'a Resource<'a>) {
    let (Some(ignored), Some(globals)) = (resource.node.get("IgnoreGlobals"), resource.globals()) else { return };
    let global_names = || globals.entries().filter_map(|(key, _)| key.text());
    if ignored.text().is_some_and(|text| text != "*") {
        cx.error(ignored, "`IgnoreGlobals` must be `\"*\"` or a list of property names").check("ignore-globals-type");
    }
    for item in ignored.items() {
        if let Some(name) = item.text()
            && !global_names().any(|global| global == name || global.starts_with("Fn::"))
        {
            cx.error(item, format_args!("{} is not set in `Globals`, so it cannot be ignored", quote(name)))
                .check("ignore-globals-name")
                .respell(item, name, nearest(name, global_names()));
        }
    }
}
