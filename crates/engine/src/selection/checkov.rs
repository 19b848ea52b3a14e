//! The skips that checkov reads, in the comments of a resource and in its `Metadata`.
//!
//! <https://github.com/bridgecrewio/checkov/blob/3.4.5/checkov/cloudformation/context_parser.py>

use stackproof_syntax::Node;

const TOOLS: [&str; 3] = ["checkov", "bridgecrew", "cortex"];

pub(super) fn is_id(id: &str) -> bool {
    id.starts_with("CKV")
}

/// Whether the resource that `node` is in, or is the name of, skips `id`.
pub(super) fn skips(node: Node, id: &str) -> bool {
    let Some(all) = node.document().root().get("Resources") else { return false };
    let mut around = node.ancestors();
    let Some(member) = around.find(|node| node.parent() == Some(all)) else { return false };
    let resource = member.value().unwrap_or(member);
    let Some(key) = resource.key() else { return false };
    let listed = TOOLS.iter().filter_map(|tool| resource.get("Metadata")?.get(tool)?.get("skip")).flat_map(Node::items);
    listed.filter_map(|skip| skip.get("id")?.text()).chain(commented_ids(key, resource)).any(|skipped| skipped == id)
}

/// The ids after each `checkov:skip=` in the lines of a resource, with the comments that follow its last value.
fn commented_ids<'a>(key: Node<'a>, resource: Node<'a>) -> impl Iterator<Item = &'a str> {
    let (text, end) = (key.document().text(), resource.span().end as usize);
    let own = text.get(key.span().start as usize..end).unwrap_or_default();
    let rest = text.get(end..).unwrap_or_default().trim_start_matches([' ', '\t', ',', '}', ']']);
    // Anything but a comment belongs to the next resource. In minified JSON, that line is the whole rest of the file.
    let rest = if rest.starts_with(['#', '\n', '\r']) { rest } else { "" };
    let mut after = rest.split(['\n', '\r']);
    let last_line = after.next();
    let trailing = after.take_while(|line| line.trim_start().starts_with('#') || line.trim().is_empty());
    let own = if own.contains(":skip=") { own } else { "" };
    own.lines().chain(last_line).chain(trailing).filter(|line| line.contains('=')).flat_map(|line| {
        let directive = line.split_once(":skip=").filter(|(before, _)| TOOLS.iter().any(|tool| before.ends_with(tool)));
        let ids = directive.map_or("", |(_, rest)| rest.trim_start());
        ids.split(|c: char| !c.is_ascii_alphanumeric() && !"_-,".contains(c)).next().unwrap_or_default().split(',')
    })
}
