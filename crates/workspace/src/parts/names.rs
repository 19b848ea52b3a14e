//! The names that a file declares, and those that it uses without declaring them, read from its tree alone.

use rustc_hash::{FxBuildHasher, FxHashSet};
use stackproof_eval::Transforms;
use stackproof_eval::vocabulary::SERVERLESS_TRANSFORM;
use stackproof_syntax::{Document, Node};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Kind {
    /// A parameter or a resource.
    Value,
    Condition,
    Mapping,
    Output,
    /// The SAM transform, which every `AWS::Serverless` resource uses.
    Transform,
}

pub(super) type Name<'d> = (Kind, &'d str);

const SAM: Name = (Kind::Transform, SERVERLESS_TRANSFORM);
const SECTIONS: [(&str, Kind); 5] = [
    ("Parameters", Kind::Value),
    ("Conditions", Kind::Condition),
    ("Mappings", Kind::Mapping),
    ("Resources", Kind::Value),
    ("Outputs", Kind::Output),
];

pub(super) struct Names<'d> {
    pub declared: FxHashSet<Name<'d>>,
    /// Used but not declared, in order.
    pub missing: Vec<Name<'d>>,
    /// The parameters, conditions and mappings that the file itself does not use.
    pub unused: FxHashSet<Name<'d>>,
    pub has_parameters: bool,
    pub has_resources: bool,
}

impl<'d> Names<'d> {
    pub fn of(document: &'d Document) -> Self {
        let root = document.root();
        let entries = |section| root.get(section).into_iter().flat_map(Node::entries);
        let names = |(section, kind): (&'static str, Kind)| {
            entries(section).filter_map(move |(key, _)| Some((kind, key.text()?)))
        };
        let count = SECTIONS.into_iter().filter_map(|(section, _)| root.get(section)).map(Node::len).sum();
        let mut declared = FxHashSet::with_capacity_and_hasher(count, FxBuildHasher);
        declared.extend(SECTIONS.into_iter().flat_map(names));
        if Transforms::listed(root).any(|it| it.text() == Some(SERVERLESS_TRANSFORM)) {
            declared.insert(SAM);
        }

        let mut used = FxHashSet::with_capacity_and_hasher(count, FxBuildHasher);
        each_use(document, &mut |kind, written, node| {
            // Most uses are of a name that was used before.
            if !used.contains(&(kind, written))
                && let Some(name) = name_in(written)
                && (declared.contains(&(kind, name)) || node.is_reached() && !is_loop_variable(name, node))
            {
                used.insert((kind, name));
            }
        });
        let mut serverless = FxHashSet::default();
        for (key, resource) in entries("Resources") {
            if resource.get("Type").and_then(Node::text).is_some_and(|it| it.starts_with("AWS::Serverless::")) {
                serverless.extend(key.text());
                used.insert(SAM);
            }
        }
        // SAM names what it generates after the resource that it comes from.
        let is_generated = |name: &str| {
            let mut prefixes = name.char_indices().map(|(at, _)| &name[..at]);
            !serverless.is_empty() && (name.starts_with("Serverless") || prefixes.any(|it| serverless.contains(it)))
        };
        let mut missing: Vec<_> = used.difference(&declared).copied().collect();
        missing.retain(|&(kind, name)| kind != Kind::Value || !is_generated(name));
        missing.sort();
        Self {
            missing,
            unused: SECTIONS.into_iter().take(3).flat_map(names).filter(|name| !used.contains(name)).collect(),
            declared,
            has_parameters: entries("Parameters").next().is_some(),
            has_resources: entries("Resources").next().is_some(),
        }
    }
}

/// Whether both sets have more than `allowed` names that only one part may declare.
pub(super) fn clash<'d>(a: &FxHashSet<Name<'d>>, b: &FxHashSet<Name<'d>>, allowed: usize) -> bool {
    a.intersection(b).filter(|(kind, _)| *kind != Kind::Transform).nth(allowed).is_some()
}

/// Visits the text of each use of a name, with the node that it is in.
fn each_use<'d>(document: &'d Document, visit: &mut impl FnMut(Kind, &'d str, Node<'d>)) {
    for (key, value) in document.single_entries() {
        let first = || value.item(0).unwrap_or(value).text().unwrap_or_default();
        match key.bytes().unwrap_or_default() {
            b"Ref" | b"Fn::GetAtt" => visit(Kind::Value, first(), key),
            b"Condition" | b"Fn::If" => visit(Kind::Condition, first(), key),
            b"Fn::FindInMap" => visit(Kind::Mapping, first(), key),
            b"Fn::Sub" => variables(first(), value.item(1)).for_each(|name| visit(Kind::Value, name, key)),
            _ => {}
        }
    }
    let sections = ["Resources", "Outputs"].into_iter().filter_map(|name| document.root().get(name));
    sections.for_each(|section| each_use_in_attributes(section, visit));
}

/// The same for the `Condition` and `DependsOn` of the entries in a section or a loop.
fn each_use_in_attributes<'d>(entries: Node<'d>, visit: &mut impl FnMut(Kind, &'d str, Node<'d>)) {
    for (_, body) in entries.entries() {
        let awaited = body.get("DependsOn").into_iter().flat_map(|names| names.items().chain([names]));
        let uses = awaited.map(|name| (Kind::Value, name)).chain(body.get("Condition").map(|it| (Kind::Condition, it)));
        uses.for_each(|(kind, name)| visit(kind, name.text().unwrap_or_default(), name));
        if let Some(looped) = body.item(2) {
            each_use_in_attributes(looped, visit);
        }
    }
}

/// The name that is `written`, without any attribute after it.
fn name_in(written: &str) -> Option<&str> {
    /// CloudFormation's limit on the length of a logical id.
    const MAX_LENGTH: usize = 255;
    let length = written.bytes().take_while(|byte| byte.is_ascii_alphanumeric() || *byte == b'_').count();
    let is_name = (1..=MAX_LENGTH).contains(&length) && matches!(written.as_bytes().get(length), None | Some(b'.'));
    is_name.then(|| &written[..length])
}

/// The variables in the text of a `Fn::Sub`, but not those of its `own` map.
fn variables<'d>(text: &'d str, own: Option<Node<'d>>) -> impl Iterator<Item = &'d str> {
    let own: FxHashSet<_> = own.into_iter().flat_map(Node::entries).filter_map(|(key, _)| key.text()).collect();
    memchr::memchr_iter(b'$', text.as_bytes()).filter_map(move |dollar| {
        let rest = text[dollar..].strip_prefix("${")?;
        let end = memchr::memchr2(b'}', b'$', rest.as_bytes())?;
        Some(&rest[..end]).filter(|name| rest[end..].starts_with('}') && !own.contains(name))
    })
}

/// Whether a loop around `node` declares `name`.
fn is_loop_variable(name: &str, node: Node) -> bool {
    let is_loop = |node: &Node| node.key().and_then(Node::text).is_some_and(|key| key.starts_with("Fn::ForEach::"));
    node.ancestors().filter(is_loop).any(|it| it.item(0).and_then(Node::text) == Some(name))
}
