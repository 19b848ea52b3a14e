//! Reads `Metadata: cfn-lint: config:` of templates and resources. Mistakes are passed over: a rule reports them.

use stackproof_syntax::{Document, Node, PathStep};

use super::RuleOption;

const ALL_REGIONS: &str = "ALL_REGIONS";
/// A map with more is no resource, and need not be searched for each finding.
const MOST_RESOURCE_KEYS: usize = 20;

/// The settings of a template's root or of a resource.
pub fn config(holder: Node) -> Option<Node> {
    holder.get("Metadata")?.get("cfn-lint")?.get("config")
}

pub(super) fn words<'a>(config: Node<'a>, key: &str) -> impl Iterator<Item = &'a str> + use<'a> {
    config.get(key).into_iter().flat_map(Node::items).filter_map(Node::text)
}

/// Each with the key that sets it.
pub fn options(config: Node) -> impl Iterator<Item = (Node, RuleOption)> {
    config.get("configure_rules").into_iter().flat_map(Node::entries).flat_map(|(rule, settings)| {
        settings.entries().filter_map(move |(key, value)| {
            let values = value.text().into_iter().chain(value.items().filter_map(Node::text));
            let (rule, name) = (rule.text()?.to_owned(), key.text()?.to_owned());
            Some((key, RuleOption { rule, key: name, values: values.map(str::to_owned).collect() }))
        })
    })
}

/// What the resource that `node` is in, or is the name of, ignores. It may stand in a loop.
pub(super) fn ignored_around<'a>(node: Node<'a>) -> impl Iterator<Item = &'a str> {
    let is_key = |map: &Node| node.key().is_none() && Some(*map) == node.document().root().get("Resources");
    let named = node.parent().filter(is_key).and_then(|_| node.value());
    let holders = named.into_iter().chain(node.ancestors());
    let configs =
        holders.filter(|holder| holder.parent().is_some() && holder.len() <= MOST_RESOURCE_KEYS).filter_map(config);
    let of_resources = configs.filter(|config| matches!(config.path().first(), Some(PathStep::Key("Resources"))));
    of_resources.flat_map(|config| words(config, "ignore_checks"))
}

/// The regions that `name` stands for: itself, all of them, or none if there is no such region.
pub fn regions_named(name: &str) -> Vec<String> {
    let regions = stackproof_schema::regions().map(|region| region.name());
    regions.filter(|region| name == ALL_REGIONS || name == *region).map(str::to_owned).collect()
}

/// The regions that a template asks to be checked for.
pub fn template_regions(document: &Document) -> Vec<String> {
    config(document.root()).into_iter().flat_map(|config| words(config, "regions")).flat_map(regions_named).collect()
}
