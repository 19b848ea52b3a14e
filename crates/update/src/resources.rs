//! How the two versions of a resource differ, and which of its attributes change with that.

use rustc_hash::FxHashMap;
use stackproof_eval::{Case, Facing, Resource, align};
use stackproof_syntax::PathStep;

use crate::facts::Replacement;
use crate::fingerprint::differs_only_in_order;
use crate::replacement::{Replacements, deployed_type};
use crate::update::{Pair, Update};
use crate::values::Differs;

/// The keys beside `Properties` whose change is an update. `DependsOn`, `UpdatePolicy` and `CreationPolicy` are not.
const UPDATED_KEYS: [&str; 3] = ["Metadata", "DeletionPolicy", "UpdateReplacePolicy"];
/// The properties of a function that SAM hashes into the id of its version.
const PUBLISHED_BY_SAM: [&str; 4] = ["Code", "Environment", "MemorySize", "SnapStart"];
/// Attributes that are computed afresh when one of these properties is modified.
const RECOMPUTED: &[(&str, &str, &[&str])] = &[
    ("AWS::EC2::LaunchTemplate", "LatestVersionNumber", &["LaunchTemplateData", "VersionDescription"]),
    ("AWS::StepFunctions::StateMachine", "StateMachineRevisionId", &["Definition", "DefinitionString"]),
];
/// A chain of references may be as long as the template. Each link needs this much of the thread's stack at most.
const STACK_PER_LINK: usize = 256 << 10;

pub(crate) struct Difference<'a> {
    pub properties: Vec<PropertyDifference<'a>>,
    /// It includes `replaced`.
    pub modified: Differs<'a>,
    pub replaced: Differs<'a>,
}

pub(crate) struct PropertyDifference<'a> {
    pub path: Vec<PathStep<'a>>,
    /// Whether the path starts at `Properties`, and not beside it.
    pub is_property: bool,
    pub facing: Facing<'a>,
    pub differs: Differs<'a>,
    /// The part of `differs` that replaces the resource.
    pub replaces: Differs<'a>,
}

impl<'a> PropertyDifference<'a> {
    pub fn is_below(&self, properties: &[&str]) -> bool {
        self.is_property && matches!(self.path.first(), Some(PathStep::Key(key)) if properties.contains(key))
    }

    /// The top-level property, if this is an edit to an item of a list in it.
    fn list_around(&self) -> Option<&'a str> {
        let [PathStep::Key(name), rest @ ..] = &self.path[..] else { return None };
        (self.differs.through.is_none() && rest.iter().any(|step| matches!(step, PathStep::Index(_)))).then_some(name)
    }
}

impl<'a> Difference<'a> {
    /// How the named properties change.
    pub fn of(&self, properties: &[&str]) -> Differs<'a> {
        let same = Differs::surely(self.modified.maybe.only_if(false));
        self.properties.iter().filter(|it| it.is_below(properties)).fold(same, |all, it| all | it.differs)
    }
}

/// The property that `Ref` or an attribute repeats, if the template may set it.
pub(crate) fn mirrored_property<'a>(resource: &'a Resource<'a>, attribute: Option<&'a str>) -> Option<&'a str> {
    let resource = resource.plain();
    let schema = resource.schema.filter(|_| !resource.is_custom() && !resource.is_serverless())?;
    let name = attribute.or_else(|| schema.ref_property())?;
    (resource.properties().field(name).is_some() && !schema.read_only().contains(name)).then_some(name)
}

/// Whether no two resources share this attribute.
pub(crate) fn is_identifier(resource: &Resource, attribute: Option<&str>) -> bool {
    let is_unique = |name: &str| {
        let is_shared = ["HostedZone", "Owner", "Zone", "Vpc", "Kms", "Role"].iter().any(|word| name.contains(word));
        let type_word = resource.type_name.rsplit("::").next().unwrap_or_default();
        let is_own = name.get(..type_word.len()).is_some_and(|start| start.eq_ignore_ascii_case(type_word));
        let endings = ["Arn", "ARN", "Id", "Name", "Url", "URL", "Address", "Version"];
        endings.iter().any(|ending| name.ends_with(ending)) && (is_own || !is_shared) && !name.starts_with("Outputs.")
    };
    !resource.is_custom() && !resource.is_module() && attribute.is_none_or(is_unique)
}

impl<'a> Update<'a> {
    pub fn difference(&'a self, pair: &'a Pair<'a>) -> &'a Difference<'a> {
        if let Some(known) = pair.difference.get() {
            return known;
        }
        let nothing = || Difference { properties: Vec::new(), modified: self.same(), replaced: self.same() };
        // `check` reports a cycle of references.
        if pair.is_being_compared.replace(true) {
            return self.env.alloc(nothing());
        }
        let compare = |(old, new)| {
            stacker::maybe_grow(STACK_PER_LINK, 16 * STACK_PER_LINK, || self.compare_resources(pair, old, new))
        };
        let difference = pair.both().map_or_else(nothing, compare);
        pair.difference.get_or_init(|| difference)
    }

    fn compare_resources(&'a self, pair: &'a Pair<'a>, old: &'a Resource<'a>, new: &'a Resource<'a>) -> Difference<'a> {
        if deployed_type(old) != deployed_type(new) {
            let always = Differs::surely(pair.kept);
            return Difference { properties: Vec::new(), modified: always, replaced: always };
        }
        let mut properties = Vec::new();
        let mut add = |path: Vec<PathStep<'a>>, is_property, facing, differs: Differs<'a>| {
            properties.push(PropertyDifference { path, is_property, facing, differs, replaces: self.same() });
        };
        align(old.properties().and(pair.kept), new.properties(), &mut |path, facing| {
            let is_address = pair.is_followed && matches!(path, [PathStep::Key("TemplateURL" | "Location"), ..]);
            let differs = self.compare_facing(facing);
            if differs.maybe.is_possible() && !is_address {
                add(path.to_vec(), true, facing, differs);
            }
        });
        let absent = Case::new(
            self.env.alloc(stackproof_eval::Value { kind: stackproof_eval::Kind::Absent, node: new.key, call: None }),
            pair.kept,
        );
        for key in UPDATED_KEYS {
            let [before, after] = [old, new].map(|it| it.body().field(key).map_or(absent, |it| it.and(pair.kept)));
            align(before, after, &mut |path, facing| {
                let differs = self.compare_facing(facing);
                if differs.maybe.is_possible() {
                    add([&[PathStep::Key(key)], path].concat(), false, facing, differs);
                }
            });
        }

        let mut difference = Difference { properties, modified: self.same(), replaced: self.new_version(pair) };
        let replacements = std::cell::LazyCell::new(|| Replacements::of(old, new));
        let mut reordered = FxHashMap::default();
        for property in &mut difference.properties {
            difference.modified |= property.differs;
            let (replacement, when) = replacements.at(property);
            if replacement != Replacement::InPlace {
                let only_moves = |name| *reordered.entry(name).or_insert_with(|| is_reordered(old, new, name));
                let is_sure = replacement == Replacement::Replaces && !property.list_around().is_some_and(only_moves);
                property.replaces = property.differs.and(when).surely_if(is_sure);
                difference.replaced |= property.replaces;
            }
        }
        difference.modified |= difference.replaced;
        difference
    }

    /// SAM publishes a new version of a function when certain of its properties change.
    fn new_version(&'a self, version: &Pair<'a>) -> Differs<'a> {
        let resource = version.resource();
        let source = resource.origin.filter(|_| resource.type_name == "AWS::Lambda::Version").map(|it| it.sources[0]);
        let Some((function, pair)) = source.and_then(|it| Some((it, self.pair_of(it)?))) else { return self.same() };
        let (difference, on_any) =
            (self.difference(pair), function.properties().is_true("AutoPublishAliasAllProperties"));
        let changed = difference.of(&PUBLISHED_BY_SAM) | difference.modified.and(on_any.yes);
        Differs { through: Some((function, None)), ..changed.and(version.kept) }
    }

    /// How the `Ref` or an attribute of a resource changes.
    pub fn attribute_change(&'a self, resource: &'a Resource<'a>, attribute: Option<&'a str>) -> Differs<'a> {
        let Some(pair) = self.pair_of(resource) else { return self.same() };
        let (resource, difference) = (resource.plain(), self.difference(pair));
        if difference.modified.maybe.is_never() {
            return self.same();
        }
        let replaced = difference.replaced.surely_if(is_identifier(resource, attribute));
        let mut recomputed =
            RECOMPUTED.iter().filter(|(of, name, _)| *of == resource.type_name && Some(*name) == attribute);
        let changed = match (mirrored_property(resource, attribute), recomputed.next()) {
            (Some(name), _) => difference.of(&[name]) | replaced.and(!resource.properties().has(name)),
            (_, Some((.., properties))) => difference.of(properties) | replaced,
            // Code of the user's, or a template that is not at hand, decides.
            _ if resource.is_custom() || resource.is_nested_stack() && attribute.is_some() && !pair.is_followed => {
                let properties = difference.properties.iter().filter(|it| it.is_property);
                properties.fold(replaced, |all, it| all | it.differs).surely_if(false)
            }
            // An ARN that holds the same name may well stay.
            _ => replaced.surely_if(self.keeps_name(pair).is_never()),
        };
        Differs { through: Some((resource, attribute)), ..changed }
    }

    /// The inputs under which a resource has the same name of its own in both versions.
    fn keeps_name(&'a self, pair: &'a Pair<'a>) -> stackproof_eval::Predicate<'a> {
        let resource = pair.resource();
        let Some(names) = stackproof_rules::naming_properties(resource) else { return self.env.never() };
        let is_named = names.iter().fold(pair.kept, |all, name| all & resource.properties().has(name));
        is_named & !self.difference(pair).of(&names).maybe & self.difference(pair).replaced.maybe
    }
}

/// Nothing says whether CloudFormation minds the order of a list.
fn is_reordered<'a>(old: &'a Resource<'a>, new: &'a Resource<'a>, name: &str) -> bool {
    let both = old.properties().field(name).zip(new.properties().field(name));
    both.is_some_and(|(old, new)| differs_only_in_order(old.value, new.value))
}
