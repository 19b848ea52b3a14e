//! Names that stand as plain text, which the evaluator has no reason to follow.

use stackproof_eval::Stack;
use stackproof_syntax::Node;
use stackproof_syntax::PathStep::{Index, Key};

use super::{Mention, Sort};
use crate::position::{Route, Slot};

/// What comes before a logical id in the commands and files of the helper scripts, such as `cfn-signal`.
const SCRIPT_PREFIXES: [&str; 4] = ["--resource ", "--resource=", " -r ", "path=Resources."];
const MAX_COMMAND_BYTES: usize = 300;

pub(super) fn mentions<'a>(stack: &'a Stack<'a>) -> Vec<Mention<'a>> {
    let mut found = Vec::new();
    for node in stack.document.nodes() {
        let Some(text) = node.text() else { continue };
        if let Some(parameter) = stack.parameter(text).filter(|_| Slot::of(node) == Some(Slot::Parameter)) {
            found.push(Mention::of(Sort::Parameter, parameter).in_node(node));
        }
        if let Some(resource) = stack.resource(text).filter(|_| takes_logical_id(node)) {
            found.push(Mention::of(Sort::Resource, resource).in_node(node));
        }
        let named = |name| Some(Mention::of(Sort::Resource, stack.resource(name)?).in_source(node, name));
        found.extend(in_scripts(node).filter_map(named));
    }
    found
}

/// Whether a transform reads this node as a logical id.
fn takes_logical_id(node: Node) -> bool {
    let route = Route::to(node);
    let type_name = route.entry().and_then(|entry| entry.get("Type")?.text()).unwrap_or_default();
    let is_value = node.key().is_some() || matches!(route.steps.last(), Some(Index(_)));
    is_value
        && match route.steps[..] {
            [Key("Hooks"), _, Key("Properties"), Key("Applications"), ..] => true,
            [Key("Resources"), _, Key("Connectors"), .., Key("Id")] => true,
            [Key("Resources"), _, Key("Properties"), Key("Source" | "Destination"), .., Key("Id")] => {
                type_name == "AWS::Serverless::Connector"
            }
            [Key("Resources"), _, _, Key("Events"), _, _, Key("RestApiId" | "ApiId")] => {
                type_name.starts_with("AWS::Serverless::")
            }
            _ => false,
        }
}

/// The words that a helper script may be given as a logical id, as slices of the node's source.
fn in_scripts(node: Node<'_>) -> impl Iterator<Item = &str> {
    let source = node.source();
    let starts = SCRIPT_PREFIXES.into_iter().flat_map(move |prefix| {
        // Many commands have a `-r`.
        let is_meant = move |at: usize| {
            let command =
                source[source.floor_char_boundary(at.saturating_sub(MAX_COMMAND_BYTES))..at].rsplit('\n').next();
            prefix != " -r " || command.is_some_and(|command| command.contains("cfn-"))
        };
        source.match_indices(prefix).filter(move |(at, _)| is_meant(*at)).map(|(at, prefix)| at + prefix.len())
    });
    // `Fn::Join` may have the option in one item and its value in the next.
    let previous = || match node.path().last()? {
        Index(index) => node.parent()?.item(index.checked_sub(1)?)?.text(),
        Key(_) => None,
    };
    let is_value = node.key().is_none() && previous().is_some_and(|text| text.trim_end().ends_with("--resource"));
    starts.chain(is_value.then_some(0)).map(move |start| {
        let rest = source[start..].trim_start_matches([' ', '"', '\'', '\\']);
        rest.split(|c: char| !c.is_ascii_alphanumeric()).next().unwrap_or(rest)
    })
}
