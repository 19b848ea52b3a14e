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
        gather_uses(root, &mut used);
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

fn gather_uses<'d>(node: Node<'d>, used: &mut FxHashSet<Name<'d>>) {
    for (key, value) in node.entries() {
        let first = || value.item(0).unwrap_or(value).text();
        match key.bytes().unwrap_or_default() {
            b"Ref" | b"Fn::GetAtt" => add(Kind::Value, first(), used),
            b"DependsOn" => value.items().chain([value]).for_each(|item| add(Kind::Value, item.text(), used)),
            b"Condition" | b"Fn::If" => add(Kind::Condition, first(), used),
            b"Fn::FindInMap" => add(Kind::Mapping, first(), used),
            b"Fn::Sub" => add_variables(first().unwrap_or_default(), value.item(1), used),
            key if key.starts_with(b"Fn::ForEach::") => {
                // The loop declares its variable.
                let variable = (Kind::Value, first().unwrap_or_default());
                let is_used_outside = used.contains(&variable);
                gather_uses(value, used);
                if !is_used_outside {
                    used.remove(&variable);
                }
                continue;
            }
            _ => {}
        }
        if !value.is_empty() {
            gather_uses(value, used);
        }
    }
    node.items().filter(|item| !item.is_empty()).for_each(|item| gather_uses(item, used));
}

/// Adds the name that is `written`, without any attribute after it.
fn add<'d>(kind: Kind, written: Option<&'d str>, used: &mut FxHashSet<Name<'d>>) {
    /// CloudFormation's limit on the length of a logical id.
    const MAX_LENGTH: usize = 255;
    let text = written.unwrap_or_default();
    let length = text.bytes().take_while(|byte| byte.is_ascii_alphanumeric() || *byte == b'_').count();
    if (1..=MAX_LENGTH).contains(&length) && matches!(text.as_bytes().get(length), None | Some(b'.')) {
        used.insert((kind, &text[..length]));
    }
}

/// Adds the variables in the text of a `Fn::Sub`, but not those of its `own` map.
#[inline(never)]
fn add_variables<'d>(text: &'d str, own: Option<Node<'d>>, used: &mut FxHashSet<Name<'d>>) {
    let own: FxHashSet<_> = own.into_iter().flat_map(Node::entries).filter_map(|(key, _)| key.text()).collect();
    for dollar in memchr::memchr_iter(b'$', text.as_bytes()) {
        if let Some(rest) = text[dollar..].strip_prefix("${")
            && let Some(end) = memchr::memchr2(b'}', b'$', rest.as_bytes())
            && rest[end..].starts_with('}')
            && !own.contains(&rest[..end])
        {
            add(Kind::Value, Some(&rest[..end]), used);
        }
    }
}
