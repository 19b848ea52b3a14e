//! Connectors as they are written: what each joins, and with which permissions.

use stackproof_syntax::Node;

use super::BECOMES;
use super::connector_profiles::{Profile, Side};
use super::make::Recipe;
use super::written::{at, is_expanded, named};
use crate::{Resource, Stack};

const CONNECTOR: &str = "AWS::Serverless::Connector";

/// The source or a destination.
#[derive(Clone, Copy)]
pub struct End<'a> {
    /// The plain type, also of a SAM resource.
    pub type_name: &'a str,
    /// The resource or its role, unless the end is described by its type and ARN.
    pub resource: Option<&'a Resource<'a>>,
    pub description: Option<Node<'a>>,
    /// The ARN, in a connector that SAM makes up.
    pub(super) arn: Option<Recipe<'a>>,
}

/// The id in a `Ref` or `Fn::GetAtt`.
pub(super) fn logical_id<'a>(node: Node<'a>) -> Option<&'a str> {
    let argument = node.get("Ref").or(node.get("Fn::GetAtt"))?;
    argument.items().next().unwrap_or(argument).text()?.split('.').next()
}

impl<'a> End<'a> {
    pub(super) fn of(type_name: &'a str, resource: Option<&'a Resource<'a>>) -> Self {
        let plain = BECOMES.iter().find(|(serverless, _)| *serverless == type_name);
        Self { type_name: plain.map_or(type_name, |(_, plain)| plain), resource, description: None, arn: None }
    }

    /// The ARN, as its resource writes it, of the role with which it reaches `other`.
    pub(super) fn written_role(self, other: Self) -> Option<Node<'a>> {
        let is_other = |target: &Node<'a>| match other.resource {
            Some(other) => target.get("Arn").and_then(logical_id) == Some(other.name),
            None => target.get("Arn").is_some_and(|arn| {
                let given = other.description.and_then(|it| it.get("Arn"));
                given.is_some_and(|given| (arn.text(), logical_id(arn)) == (given.text(), logical_id(given)))
            }),
        };
        let resource = self.resource?;
        match resource.written("Targets") {
            Some(targets) => targets.items().find(is_other)?.get("RoleArn"),
            None => ["Role", "RoleArn", "ServiceRoleArn"].into_iter().find_map(|name| resource.written(name)),
        }
    }
}

/// A connector's source with one of its destinations.
#[derive(Clone, Copy)]
pub struct Connection<'a> {
    pub source: End<'a>,
    pub destination: End<'a>,
}

impl<'a> Connection<'a> {
    pub fn end(self, side: Side) -> End<'a> {
        if side == Side::Source { self.source } else { self.destination }
    }

    pub fn profile(self) -> Option<Profile> {
        Profile::of(self.source.type_name, self.destination.type_name)
    }

    /// The end at `side`, and then the other.
    pub(super) fn from(self, side: Side) -> [End<'a>; 2] {
        if side == Side::Source { [self.source, self.destination] } else { [self.destination, self.source] }
    }

    /// The role of the end at `side`, if it is written as anything but a `Ref` or `Fn::GetAtt`. SAM finds no name in that.
    pub fn nameless_role(self, side: Side) -> Option<Node<'a>> {
        let [end, other] = self.from(side);
        end.written_role(other).filter(|&role| logical_id(role).is_none())
    }
}

/// A resource of the type `AWS::Serverless::Connector`, or an entry in the `Connectors` of any resource.
pub struct Connector<'a> {
    pub(super) owner: &'a Resource<'a>,
    /// The name under `Connectors`, or else empty.
    pub(super) name: &'a str,
    pub node: Node<'a>,
}

impl<'a> Connector<'a> {
    fn is_embedded(&self) -> bool {
        self.node != self.owner.node
    }

    pub fn permissions(&self) -> Option<Node<'a>> {
        at(self.node, "Properties/Permissions")
    }

    /// The maps that describe its ends.
    pub fn descriptions(&self) -> impl Iterator<Item = Node<'a>> {
        let source = at(self.node, "Properties/Source").filter(|_| !self.is_embedded());
        source.into_iter().chain(self.destinations().map(|(_, node)| node))
    }

    /// Each with its index, if they are listed.
    fn destinations(&self) -> impl Iterator<Item = (Option<usize>, Node<'a>)> + use<'a> {
        let written = at(self.node, "Properties/Destination").filter(|&it| !is_expanded(it));
        let listed = written.into_iter().flat_map(Node::items).enumerate().map(|(index, item)| (Some(index), item));
        listed.chain(written.filter(|it| it.items().next().is_none()).map(|only| (None, only)))
    }

    /// Those whose ends are both known, each with the index of its destination.
    pub(super) fn numbered_connections(
        &self,
        generated: impl Fn(&str) -> Option<&'a Resource<'a>>,
    ) -> Vec<(Option<usize>, Connection<'a>)> {
        let end = |description: Node<'a>| {
            let resource = match description.get("Id").and_then(Node::text) {
                Some(id) => Some(self.owner.stack.resource(id).or_else(|| generated(id))?),
                None => None,
            };
            let type_name = resource.map(|it| it.type_name).or_else(|| description.get("Type")?.text())?;
            Some(End { description: Some(description), ..End::of(type_name, resource) })
        };
        let source = if self.is_embedded() {
            let description = at(self.node, "Properties/SourceReference");
            Some(End { description, ..End::of(self.owner.type_name, Some(self.owner)) })
        } else {
            at(self.node, "Properties/Source").and_then(end)
        };
        let connect = |(index, node)| Some((index, Connection { source: source?, destination: end(node)? }));
        self.destinations().filter_map(connect).collect()
    }

    /// Those whose ends are both known.
    pub fn connections(&self) -> impl Iterator<Item = Connection<'a>> {
        self.numbered_connections(|id| self.owner.stack.generated_resource(id)).into_iter().map(|(_, it)| it)
    }
}

impl<'a> Stack<'a> {
    pub fn connectors(&self) -> impl Iterator<Item = Connector<'a>> + use<'a> {
        self.resources().filter(|resource| !resource.is_pattern).flat_map(|owner| {
            let own = (owner.type_name == CONNECTOR).then_some(("", owner.node));
            own.into_iter().chain(named(owner.node.get("Connectors"))).map(move |(name, node)| Connector {
                owner,
                name,
                node,
            })
        })
    }
}
