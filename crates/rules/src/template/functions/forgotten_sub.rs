use crate::prelude::*;
use crate::support::fold_into_errors;
use stackproof_diagnostics::Finding;
use stackproof_eval::has_brace;
use stackproof_syntax::Document;

use crate::repair::substitution::{add_sub, is_declared, lacking_dollar, variables};

rule! {
    /// Text names a parameter or a resource as a variable, but nothing replaces it.
    ///
    /// Only `Fn::Sub` replaces `${Name}`, and only with the `$`. Elsewhere the text deploys as it is written.
    ///
    /// ```diff
    ///   Resources:
    ///     Alerts:
    ///       Type: AWS::SNS::Topic
    /// -     Properties: {DisplayName: "alerts of ${AWS::StackName}"}
    /// +     Properties: {DisplayName: !Sub "alerts of ${AWS::StackName}"}
    /// ```
    name: "forgotten-sub",
    ids: ["E1029"],
    hooks: [Hook::Stack(check), Hook::Findings(fold_forgotten_subs)],
}

/// Keys below which `${…}` is another service's own variable, or prose.
const FOREIGN: &[&str] = &[
    "Body",
    "DefinitionBody",
    "TemplateBody",
    "BuildSpec",
    "DefinitionSubstitutions",
    "Description",
    "ConstraintDescription",
];

fn check(cx: &Context) {
    for node in cx.stack.documents().flat_map(|it| it.strings_where(has_brace)) {
        let text = node.text().unwrap_or_default();
        let is_sub = |node: Node| node.key().and_then(Node::text) == Some("Fn::Sub");
        if is_sub(node) || node.parent().is_some_and(|list| is_sub(list) && list.item(0) == Some(node)) {
            // Braces around other names are too common in paths and scripts.
            if let Some(name) = lacking_dollar(cx.stack, text).filter(|name| Pseudo::named(name).is_some()) {
                cx.warning(
                    At::from(node).text(&format!("{{{name}}}")),
                    format_args!("`{{{name}}}` is missing its `$`"),
                )
                .check("missing-dollar")
                .add_dollar(cx.stack, node);
            }
        } else if let Some(name) = variables(text)
            .find(|name| is_declared(cx.stack, name) || is_definition_variable(node, name))
            .filter(|name| is_ours(node, name) && !is_excluded(cx, name) && !is_split_delimiter(node))
        {
            cx.warning(
                At::from(node).text(&format!("${{{name}}}")),
                format_args!("`${{{name}}}` is not replaced outside `Fn::Sub`"),
            )
            .check("outside-sub")
            .unsafe_fix("put it in `Fn::Sub`", || add_sub(cx.stack, node));
        }
    }
}

/// Whether `name` stands in a state machine's definition, all of whose substitutions are written out.
fn is_definition_variable(node: Node, name: &str) -> bool {
    let is_definition =
        |node: &Node| matches!(node.key().and_then(Node::text), Some("Definition" | "DefinitionString"));
    let is_machine = |properties: &Node| {
        let type_name = properties.parent().and_then(|resource| resource.get("Type")?.text());
        matches!(type_name, Some("AWS::StepFunctions::StateMachine" | "AWS::Serverless::StateMachine"))
    };
    let is_written = |names: Node| names.kind() == NodeKind::Map && Function::called_by(names).is_none();
    let definitions = node.ancestors().filter(is_definition);
    // A name in capitals is more likely a variable of a command that a state runs.
    name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
        && name.contains(|c: char| c.is_ascii_lowercase())
        && !node
            .path()
            .iter()
            .any(|step| matches!(step, stackproof_syntax::PathStep::Key(key) if key.starts_with("Fn::ForEach")))
        && definitions
            .filter_map(Node::parent)
            .find(is_machine)
            .is_some_and(|properties| properties.get("DefinitionSubstitutions").is_none_or(is_written))
}

/// Splitting at `${Name}` and joining with a value is how a variable in a mapping's text gets replaced.
fn is_split_delimiter(node: Node) -> bool {
    let Some(arguments) = node.parent() else { return false };
    arguments.key().and_then(Node::text) == Some("Fn::Split") && arguments.item(0) == Some(node)
}

fn is_excluded(cx: &Context, name: &str) -> bool {
    crate::options::option(cx, "E1029", "custom_excludes")
        .is_some_and(|excludes| excludes.matches(&format!("${{{name}}}")))
}

fn is_ours(node: Node, name: &str) -> bool {
    let keys: Vec<_> = node.ancestors().filter_map(|node| node.key()?.text()).collect();
    let mut properties = node.ancestors().filter(|node| node.key().and_then(Node::text) == Some("Properties"));
    let is_substituted =
        properties.any(|node| node.get("DefinitionSubstitutions").is_some_and(|names| names.get(name).is_some()));
    matches!(keys.last(), Some(&("Resources" | "Outputs" | "Conditions" | "Globals")))
        && !keys.iter().any(|key| FOREIGN.contains(key))
        && !is_substituted
}

/// Folds the warning about a forgotten `Fn::Sub` into the error that the unreplaced text causes.
fn fold_forgotten_subs(findings: &mut Vec<Finding>, _: &Document) {
    fold_into_errors(findings, &RULE);
}
