//! Puts in quotes the values of a parameter that YAML misreads.

use stackproof_syntax::PathStep::Key;

use crate::base::*;

pub(crate) const TITLE: &str = "put the values in quotes";

/// Quotes the allowed values, the default and what the parameter is compared with, which have to stay equal.
pub(crate) fn quote_values<'a>(parameter: &Parameter<'a>) -> Option<Change<'a>> {
    let is_reference = |node: Node| node.get("Ref").and_then(Node::text) == Some(parameter.name);
    let sections = ["Conditions", "Rules"].into_iter().filter_map(|name| parameter.stack.section(name));
    let comparisons = sections.flat_map(Node::descendants).filter_map(|node| node.get("Fn::Equals"));
    let compared = comparisons.filter(|operands| operands.items().any(is_reference)).flat_map(Node::items);
    let values = parameter.constraints().allowed.iter().copied().chain(parameter.node.get("Default")).chain(compared);
    let is_misread = |node: &Node| {
        let is_converted = node.kind() != NodeKind::Str && node.text().is_some_and(|text| text != node.spelling());
        is_converted || without_final_zeros(*node).is_some()
    };
    values.filter(is_misread).map(edit::quote).collect()
}

/// What is left of an unquoted version once it is read as a number: `17.1` of `17.10`.
pub(crate) fn shortened_version(node: Node<'_>) -> Option<&str> {
    let shortened = without_final_zeros(node)?;
    let is_about_version = |name: &str| ["version", "release"].iter().any(|word| name.to_lowercase().contains(word));
    let is_version = match node.path()[..] {
        [Key("Resources" | "Globals"), _, ref steps @ ..] | [Key("Parameters" | "Mappings"), ref steps @ ..] => {
            steps.iter().any(|step| matches!(step, Key(name) if is_about_version(name)))
        }
        _ => false,
    };
    is_version.then_some(shortened)
}

/// `None` for `8.0`, which stays as it is.
fn without_final_zeros(node: Node<'_>) -> Option<&str> {
    if node.kind() != NodeKind::Float || node.document().is_generated() {
        return None;
    }
    let shortened = node.spelling().trim_end_matches('0');
    let is_decimal = shortened.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.');
    (is_decimal && shortened != node.spelling() && !shortened.ends_with('.')).then_some(shortened)
}
