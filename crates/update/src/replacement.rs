//! Whether the change of a property replaces its resource.

use std::cell::OnceCell;

use rustc_hash::FxHashMap;
use stackproof_eval::{Case, Kind, Predicate, Resource};
use stackproof_syntax::PathStep;

use crate::facts::{self, Replacement};
use crate::resources::PropertyDifference;

/// The type as CloudFormation compares it. A SAM type counts as what it becomes.
pub(crate) fn deployed_type<'a>(resource: &'a Resource<'a>) -> &'a str {
    match resource.deployed_type() {
        _ if resource.is_nested_stack() => "AWS::CloudFormation::Stack",
        Some(plain) if resource.is_serverless() => plain.name(),
        _ => resource.type_name,
    }
}

pub(crate) struct Replacements<'a> {
    old: &'a Resource<'a>,
    new: &'a Resource<'a>,
    /// Of equal paths, the last counts.
    paths: Vec<(&'static str, Replacement)>,
    /// What [`Self::attribute_type_changes`] gives.
    retyped: OnceCell<Predicate<'a>>,
}

impl<'a> Replacements<'a> {
    pub fn of(old: &'a Resource<'a>, new: &'a Resource<'a>) -> Self {
        let mut paths = Vec::new();
        if let Some(schema) = new.schema {
            paths.extend(schema.lacks_update_handler().then_some(("", Replacement::Replaces)));
            paths.extend(schema.conditional_create_only().iter().map(|path| (path, Replacement::MayReplace)));
            paths.extend(schema.create_only().iter().map(|path| (path, Replacement::Replaces)));
            paths.extend(facts::replacements(schema.name()));
        }
        Self { old, new, paths, retyped: OnceCell::new() }
    }

    /// How `property` is changed, and the inputs under which that is so. Under others it is changed in place.
    pub fn at(&self, property: &PropertyDifference<'a>) -> (Replacement, Predicate<'a>) {
        let always = property.facing.when;
        if !property.is_property {
            return (Replacement::InPlace, always);
        }
        if let Some(special) = self.special(property) {
            return special;
        }
        let (mut above, mut below) = ((0, Replacement::InPlace), Replacement::InPlace);
        for &(pattern, replacement) in &self.paths {
            match rest_of(pattern, &property.path) {
                Some("") if pattern.len() >= above.0 => above = (pattern.len(), replacement),
                // A whole map comes or goes, with or without the property that matters.
                Some(rest) if !rest.is_empty() => below = below.max(replacement.min(holds(property, rest))),
                _ => {}
            }
        }
        (above.1.max(below), always)
    }

    /// The cases that hang on more than the path. The sources are the reference pages of the types.
    fn special(&self, property: &PropertyDifference<'a>) -> Option<(Replacement, Predicate<'a>)> {
        use PathStep::{Index, Key};
        let when = property.facing.when;
        match (self.new.type_name.strip_prefix("AWS::")?, &property.path[..]) {
            ("DynamoDB::Table" | "DynamoDB::GlobalTable", [Key("AttributeDefinitions"), Index(_), ..]) => {
                let changes = *self.retyped.get_or_init(|| self.attribute_type_changes());
                Some((Replacement::Replaces, (when & changes).only_if(property.path.len() == 3)))
            }
            ("OpenSearchService::Domain", [Key("EngineVersion")])
            | ("Elasticsearch::Domain", [Key("ElasticsearchVersion")]) => {
                Some((Replacement::Replaces, when & self.new.body().is_true("UpdatePolicy/EnableVersionUpgrade").no))
            }
            // Dropping the snapshot that an instance came from leaves it as it is.
            ("RDS::DBInstance", [Key("DBSnapshotIdentifier")]) => {
                let is_dropped = property.facing.new.is_none_or(|new| new.text() == Some(""));
                Some((Replacement::Replaces, when.only_if(!is_dropped)))
            }
            // These engines are upgraded to their successors in place.
            ("RDS::DBInstance" | "RDS::DBCluster", [Key("Engine")]) => {
                let engine = property.facing.old?.text()?.to_ascii_lowercase();
                (engine == "aurora" || engine.starts_with("oracle")).then_some((Replacement::MayReplace, when))
            }
            ("AutoScaling::AutoScalingGroup", [Key(name), ..])
                if self.new.schema?.conditional_create_only().contains(name) =>
            {
                let replaces = self.new.body().is_true("UpdatePolicy/AutoScalingReplacingUpdate/WillReplace");
                Some((Replacement::Replaces, when & replaces.yes))
            }
            _ => None,
        }
    }

    /// The inputs under which an attribute of a table keeps its name and gets another type.
    fn attribute_type_changes(&self) -> Predicate<'a> {
        let attributes = |table: &'a Resource<'a>| {
            table.properties().at_path("AttributeDefinitions/*").into_iter().flat_map(|attribute| {
                let name = attribute.field("AttributeName").map(|it| it.value.identity());
                let types = attribute.concrete_at("AttributeType").into_iter();
                types.filter_map(move |it| Some((name.clone(), it.text()?, it.when)))
            })
        };
        let never = self.new.stack.env.never();
        let mut old_types = FxHashMap::<_, FxHashMap<_, _>>::default();
        for (name, old_type, when) in attributes(self.old) {
            *old_types.entry(name).or_default().entry(old_type).or_insert(never) |= when;
        }
        let mut changes = never;
        for (name, new_type, when) in attributes(self.new) {
            for (old_type, before) in old_types.get(&name).into_iter().flatten() {
                changes |= (*before & when).only_if(*old_type != new_type);
            }
        }
        changes
    }
}

/// What is left of `pattern` past `path`. It is empty if the path lies at or below it, and `None` if they part.
fn rest_of<'p>(mut pattern: &'p str, path: &[PathStep]) -> Option<&'p str> {
    for step in path {
        let (first, rest) = pattern.split_once('/').unwrap_or((pattern, ""));
        match step {
            _ if pattern.is_empty() => break,
            _ if first == "*" => pattern = rest,
            PathStep::Key(key) if *key == first => pattern = rest,
            PathStep::Key(_) => return None,
            PathStep::Index(_) => {}
        }
    }
    Some(pattern)
}

/// The most that can come of `path` within the values of `property`.
fn holds(property: &PropertyDifference, path: &str) -> Replacement {
    let of = |value: Case| match value.value.kind {
        Kind::Map(_) | Kind::List(_) if value.has(path).is_possible() => Replacement::Replaces,
        Kind::Map(_) | Kind::List(_) => Replacement::InPlace,
        _ => Replacement::MayReplace,
    };
    property.facing.old.into_iter().chain(property.facing.new).map(of).max().unwrap_or(Replacement::InPlace)
}
