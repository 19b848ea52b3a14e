use crate::prelude::*;
use crate::support::form::{self, Keys, Shape};

rule! {
    /// The top level has an unknown section, a section that is not a map, or no resources.
    ///
    /// CloudFormation refuses the template. An unknown section is most often a resource that lost its indentation.
    /// The sections of Rain and of the AWS CLI's modules are accepted where the template is written for those tools.
    ///
    /// ```diff
    ///   Resources:
    ///     Jobs:
    ///       Type: AWS::SQS::Queue
    /// - Alerts:
    /// -   Type: AWS::SNS::Topic
    /// +   Alerts:
    /// +     Type: AWS::SNS::Topic
    /// ```
    ///
    /// ```diff E2001
    ///   Resources:
    ///     Jobs: {Type: AWS::SQS::Queue}
    /// - Parameters: []
    /// + Parameters: {}
    /// ```
    ///
    /// ```diff E3001
    ///   Resources:
    /// -   - Jobs:
    /// -       Type: AWS::SQS::Queue
    /// +   Jobs:
    /// +     Type: AWS::SQS::Queue
    /// ```
    ///
    /// ```diff E6003
    ///   Resources:
    ///     Jobs: {Type: AWS::SQS::Queue}
    ///   Outputs:
    /// -   - Region: {Value: !Ref AWS::Region}
    /// +   Region: {Value: !Ref AWS::Region}
    /// ```
    ///
    /// ```diff E7001
    ///   Resources:
    ///     Jobs: {Type: AWS::SQS::Queue}
    /// - Mappings: []
    /// + Mappings: {}
    /// ```
    ///
    /// ```diff E8001
    ///   Resources:
    ///     Jobs: {Type: AWS::SQS::Queue}
    /// - Conditions: []
    /// + Conditions: {}
    /// ```
    name: "template-sections",
    ids: ["E1001", "E2001", "E3001", "E6003", "E7001", "E8001", "E3724"],
    aws: [
        "Invalid template property or properties [{keys}]",
        "At least one Resources member must be defined",
        "unsupported structure",
    ],
    hooks: [Hook::Stack(check)],
}

const SECTIONS: Keys = Keys { of: "a template", known: &vocabulary::names(vocabulary::TEMPLATE) };

const MAPS: &[(&str, &str)] = &[
    ("Parameters", "E2001"),
    ("Resources", "E3001"),
    ("Outputs", "E6003"),
    ("Mappings", "E7001"),
    ("Conditions", "E8001"),
    ("Globals", "E1001"),
    ("Hooks", "E1001"),
];

fn check(cx: &Context) {
    let root = cx.root();
    if root.kind() != NodeKind::Map {
        if cx.stack.document.diagnostics().is_empty() {
            let first_line = root.source().lines().next().unwrap_or_default();
            cx.error(At::from(root).text(first_line), "a template must be a map of sections, such as `Resources`")
                .check("type");
        }
        return;
    }
    if let Some((key, _)) = root.entries().next().filter(|_| is_something_else(root)) {
        cx.error(key, "this file has none of the sections of a template").check("no-sections");
        return;
    }
    let mut has_stray_resource = false;
    for (key, node) in root.entries().filter(|&(key, _)| SECTIONS.is_stray(root, key)) {
        let name = key.text().unwrap_or_default();
        if is_resource(node) {
            has_stray_resource = true;
            cx.error(key, format_args!("the resource {} is outside `Resources`", quote(name)))
                .check("outside-resources")
                .help("indent it under `Resources`")
                .safe_fix("move it under `Resources`", || {
                    let strays =
                        root.entries().filter(|&(key, node)| SECTIONS.is_stray(root, key) && is_resource(node));
                    let has_home = root.get("Resources").is_some() || lacks(cx, "Resources");
                    form::move_under("Resources", node, strays.map(|(_, node)| node)).filter(|_| has_home)
                });
        } else if !is_for_preprocessor(name, node) && !is_users_own(cx, name) {
            cx.error(key, format_args!("{} is not a section of a template", quote(name)))
                .check("unknown")
                .correct(key, SECTIONS.known.iter().copied());
        }
    }
    for &(name, id) in MAPS {
        if let Some(section) = root.get(name) {
            form::misshapen(cx, Level::Error, section, Shape::Map).map(|draft| draft.id(id).also_as("E1001"));
        }
    }
    check_globals(cx);
    let is_merged = cx.stack.documents().count() > 1 && cx.stack.resources().len() > 0;
    if !has_stray_resource && !is_merged && root.get("Modules").is_none() {
        check_resources(cx);
    }
}

fn is_users_own(cx: &Context, name: &str) -> bool {
    crate::options::option(cx, "E1001", "sections")
        .is_some_and(|sections| sections.values.iter().any(|section| section == name))
}

fn is_resource(node: Node) -> bool {
    node.get("Type").and_then(Node::text).and_then(stackproof_schema::resource_type).is_some()
}

/// Whether the file is data of another kind, whose every key would be a finding.
fn is_something_else(root: Node) -> bool {
    root.entries().all(|(key, node)| {
        let name = key.text().unwrap_or_default();
        SECTIONS.is_stray(root, key)
            && SECTIONS.suggestion(root, name).is_none()
            && !is_resource(node)
            && !is_for_preprocessor(name, node)
    })
}

fn is_for_preprocessor(name: &str, section: Node) -> bool {
    let mentions = |sign| section.document().content().contains(sign);
    match name {
        "Rain" => section.get("Constants").or(section.get("Packages")).is_some() || mentions("Rain::"),
        "Modules" | "Packages" => section.entries().any(|(_, entry)| entry.get("Source").is_some()),
        "Constants" => mentions("Const::") || mentions("Constant::") || mentions("Rain::"),
        _ => false,
    }
}

fn check_globals(cx: &Context) {
    let Some((key, _)) = cx.root().entry("Globals").filter(|_| !cx.stack.transforms.serverless) else { return };
    // With a serverless resource, the missing transform is reported there.
    if !cx.stack.resources().any(Resource::is_serverless) && !super::transform_section::may_be_lost(cx) {
        cx.error(key, "`Globals` is a section only under the SAM transform")
            .check("globals")
            .id("E3724")
            .help("add `Transform: AWS::Serverless-2016-10-31`")
            .unsafe_fix(super::transform_section::ADD_SERVERLESS, || super::transform_section::add_serverless(cx));
    }
}

fn check_resources(cx: &Context) {
    let root = cx.root();
    match root.entry("Resources") {
        Some((key, section)) if section.kind() == NodeKind::Map && section.is_empty() && !form::is_unsure(section) => {
            cx.error(key, "`Resources` is empty, and a template needs at least one").check("empty-resources");
        }
        None if SECTIONS.lacks(root, "Resources") => {
            let first_key = root.entries().next().map_or(root, |(key, _)| key);
            cx.error(first_key, "the template has no `Resources`").check("missing-resources");
        }
        _ => {}
    }
}

/// Whether the top level surely lacks this section.
pub fn lacks(cx: &Context, section: &str) -> bool {
    SECTIONS.lacks(cx.root(), section)
}

/// Whether the template surely declares no parameter of this name.
pub fn lacks_parameter(cx: &Context, name: &str) -> bool {
    let is_whole =
        |section: Node| section.kind() == NodeKind::Map && !form::is_unsure(section) && !form::has_directive(section);
    cx.stack.parameter(name).is_none()
        && cx.stack.section("Parameters").map_or_else(|| lacks(cx, "Parameters"), is_whole)
}
