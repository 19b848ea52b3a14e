//! Which resource waits for which, once the transform has moved properties into resources of their own.

use rustc_hash::FxHashSet;
use stackproof_syntax::PathStep;

use super::{FUNCTION, HTTP_API, REST_API, STATE_MACHINE};
use crate::{Owner, Reference, Resource, Stack, Target};

#[derive(Clone, Copy)]
pub struct Dependency<'a> {
    pub from: &'a Resource<'a>,
    pub to: &'a Resource<'a>,
    pub reference: Reference<'a>,
    /// Whether the transform adds it. Its reference then stands at what calls for it.
    pub is_implied: bool,
}

/// Which resource waits directly for which, as sorted pairs of names.
pub(crate) struct Waits<'a> {
    forward: &'a [(&'a str, &'a str)],
    backward: &'a [(&'a str, &'a str)],
}

impl<'a> Stack<'a> {
    /// The waits of the entries evaluated so far, among written and generated resources.
    pub fn dependencies(&self) -> Vec<Dependency<'a>> {
        let expansion = self.expansion.get();
        let references = self.references.borrow();
        let written = references.iter().filter_map(|&reference| match (reference.owner, reference.target) {
            (Owner::Resource(owner), Target::Resource { resource: to, .. }) if reference.when.is_possible() => {
                let from = if expansion.is_some() { holder(owner, reference)? } else { owner };
                Some(Dependency { from, to, reference, is_implied: false })
            }
            _ => None,
        });
        let implied = expansion.into_iter().flat_map(|expansion| expansion.implied).map(|&(from, to, node)| {
            let reference = Reference {
                owner: Owner::Resource(from),
                target: Target::Resource { resource: to, attribute: None },
                function: None,
                node,
                name: to.name,
                when: from.exists() & to.exists(),
                in_branch: false,
                is_quiet: false,
            };
            Dependency { from, to, reference, is_implied: true }
        });
        let mut all = Vec::with_capacity(references.len());
        all.extend(written);
        // Whether an implied one exists may evaluate a condition, which records references.
        drop(references);
        all.extend(implied);
        all
    }

    /// The names of the resources that the one called `name` waits for directly. It evaluates every resource.
    pub fn needs(&'a self, name: &str) -> impl Iterator<Item = &'a str> {
        partners(self.waits().forward, name)
    }

    /// The reverse of [`Self::needs`].
    pub fn needed_by(&'a self, name: &str) -> impl Iterator<Item = &'a str> {
        partners(self.waits().backward, name)
    }

    fn waits(&'a self) -> &'a Waits<'a> {
        self.waits.get_or_init(|| {
            for resource in self.resources().chain(self.implicit_apis()) {
                resource.properties();
            }
            let all = self.dependencies();
            let sorted = |pair: fn(&Dependency<'a>) -> (&'a str, &'a str)| {
                let mut pairs: Vec<_> = all.iter().map(pair).collect();
                pairs.sort_unstable();
                pairs.dedup();
                self.env.slice(&pairs)
            };
            Waits {
                forward: sorted(|it| (it.from.name, it.to.name)),
                backward: sorted(|it| (it.to.name, it.from.name)),
            }
        })
    }
}

impl<'a> Resource<'a> {
    /// The names of the resources that it waits for, however indirectly. It evaluates the whole stack.
    pub fn awaited(&self) -> FxHashSet<&'a str> {
        let (mut found, mut pending) = (FxHashSet::default(), vec![self.name]);
        while let Some(name) = pending.pop() {
            pending.extend(self.stack.needs(name).filter(|name| found.insert(*name)));
        }
        found
    }

    /// A direct `DependsOn` spares the search.
    pub fn waits_for_any(&'a self, others: &[&'a Self]) -> bool {
        let names: Vec<_> = others.iter().map(|other| other.name).collect();
        self.body().is("DependsOn/?", &names).yes.is_possible() || {
            let awaited = self.awaited();
            names.iter().any(|name| awaited.contains(name))
        }
    }
}

fn partners<'a>(pairs: &'a [(&'a str, &'a str)], name: &str) -> impl Iterator<Item = &'a str> {
    let first = pairs.partition_point(|(own, _)| *own < name);
    pairs[first..].iter().take_while(move |(own, _)| *own == name).map(|(_, other)| *other)
}

/// The resource that `reference` ends up in. `None` where it is dropped, or goes to one that we do not follow.
fn holder<'a>(owner: &'a Resource<'a>, reference: Reference<'a>) -> Option<&'a Resource<'a>> {
    if !owner.is_serverless() && owner.node.get("Connectors").is_none() {
        return Some(owner);
    }
    let (path, own_path) = (reference.node.path(), owner.node.path());
    let key = |step: &PathStep<'a>| if let PathStep::Key(key) = step { *key } else { "" };
    let keys: Vec<_> = match path.strip_prefix(&own_path[..]) {
        Some(inner) => inner.iter().map(key).collect(),
        None if path.first().map(key) == Some("Globals") => {
            std::iter::once("Properties").chain(path.iter().skip(2).map(key)).collect()
        }
        None => return None,
    };
    let part = |suffix: &[&str]| owner.stack.generated_resource(&[owner.name, &suffix.concat()].concat());
    let property = match keys[..] {
        ["Connectors", ..] => return None,
        ["Properties", ref property @ ..] => property,
        _ => return Some(owner),
    };
    if is_dropped(owner, property) {
        return None;
    }
    match (owner.type_name, property) {
        (
            FUNCTION | STATE_MACHINE,
            ["Policies" | "AssumeRolePolicyDocument" | "PermissionsBoundary" | "RolePath", ..],
        ) => part(&["Role"]),
        (FUNCTION | STATE_MACHINE, ["Events", event, ..]) => part(&[event]),
        (FUNCTION, ["EventInvokeConfig", _, _, "Destination", ..]) => {
            part(&["Role"]).or_else(|| part(&["EventInvokeConfig"]))
        }
        (FUNCTION, ["FunctionUrlConfig", ..]) => part(&["Url"]),
        (FUNCTION, ["DeploymentPreference", "Hooks", ..]) => part(&["DeploymentGroup"]).and(part(&[".Alias"])),
        (FUNCTION, ["DeploymentPreference", ..]) => part(&["DeploymentGroup"]),
        (FUNCTION, ["ProvisionedConcurrencyConfig", ..]) => part(&[".Alias"]),
        (FUNCTION, ["VersionDescription", ..]) => part(&[".Version"]),
        (FUNCTION | STATE_MACHINE, ["EventInvokeConfig" | "DeploymentPreference", ..]) => None,
        (REST_API | HTTP_API, ["Domain", ..] | ["Auth", "UsagePlan" | "ResourcePolicy", ..]) => None,
        (REST_API | HTTP_API, [name, ..]) if STAGE_PROPERTIES.contains(name) => part(&[".Stage"]),
        ("AWS::Serverless::GraphQLApi" | "AWS::Serverless::WebSocketApi" | "AWS::Serverless::Connector", _) => None,
        _ => Some(owner),
    }
}

/// Whether `path` leads through a key that the transform leaves behind when it picks from a map.
fn is_dropped(owner: &Resource, path: &[&str]) -> bool {
    let (key, picked): (_, &[&str]) = match (owner.type_name, path) {
        (REST_API, ["EndpointConfiguration", key, ..]) if owner.written("EndpointConfiguration/Type").is_some() => {
            (key, &["Type", "VPCEndpointIds", "VpcEndpointIds", "IpAddressType"])
        }
        (FUNCTION, ["DeadLetterQueue", key, ..]) => (key, &["Type", "TargetArn"]),
        (FUNCTION, ["FunctionUrlConfig", key, ..]) => (key, &["AuthType", "Cors", "InvokeMode"]),
        (FUNCTION | STATE_MACHINE, ["Events", _, key, ..]) => (key, &["Type", "Properties"]),
        ("AWS::Serverless::SimpleTable", ["PrimaryKey", key, ..]) => (key, &["Name", "Type"]),
        _ => return false,
    };
    let is_function = key.is_empty() || *key == "Ref" || key.starts_with("Fn::");
    !is_function && !picked.contains(key)
}

const STAGE_PROPERTIES: &[&str] = &[
    "AccessLogSetting",
    "AccessLogSettings",
    "CacheClusterEnabled",
    "CacheClusterSize",
    "CanarySetting",
    "DefaultRouteSettings",
    "MethodSettings",
    "RouteSettings",
    "StageName",
    "StageVariables",
    "Tags",
    "TracingEnabled",
    "Variables",
];
