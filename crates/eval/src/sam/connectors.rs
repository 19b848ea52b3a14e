//! The policies and permissions that connectors generate.

use stackproof_syntax::Node;

use super::BECOMES;
use super::functions::{PERMISSION, ROLE};
use super::generator::Generator;
use super::make::{Make, Recipe, value};
use super::written::{at, is_expanded, named};
use crate::{Pseudo, Resource, Value};

const CONNECTOR: &str = "AWS::Serverless::Connector";
const QUEUE: &str = "AWS::SQS::Queue";
const TOPIC: &str = "AWS::SNS::Topic";
const STATE_MACHINE: &str = "AWS::StepFunctions::StateMachine";
pub(super) const GRAPHQL_API: &str = "AWS::AppSync::GraphQLApi";

/// A line of `connector_profiles.txt`.
#[derive(Clone, Copy)]
struct Grant {
    grantee: &'static str,
    permission: &'static str,
    actions: &'static str,
    resources: &'static str,
}

fn profile(source: &str, destination: &str) -> impl Iterator<Item = Grant> {
    include_str!("connector_profiles.txt").lines().filter_map(move |line| {
        let columns = line.strip_prefix(source)?.strip_prefix(' ')?.strip_prefix(destination)?.strip_prefix(' ')?;
        let mut columns = columns.split(' ');
        let mut next = || columns.next();
        Some(Grant { grantee: next()?, permission: next()?, actions: next()?, resources: next()? })
    })
}

/// The source or a destination.
#[derive(Clone, Copy)]
pub(super) struct End<'a> {
    /// The plain type, also of a SAM resource.
    pub type_name: &'a str,
    /// The resource or its role, unless the end is described by its type and ARN.
    pub resource: Option<&'a Resource<'a>>,
    pub description: Option<Node<'a>>,
    /// The ARN, in a connector that SAM makes up.
    pub arn: Option<Recipe<'a>>,
}

fn plain_type(type_name: &str) -> &str {
    BECOMES.iter().find(|(serverless, _)| *serverless == type_name).map_or(type_name, |(_, plain)| plain)
}

/// The id in a `Ref` or `Fn::GetAtt`.
fn logical_id<'a>(node: Node<'a>) -> Option<&'a str> {
    let argument = node.get("Ref").or(node.get("Fn::GetAtt"))?;
    argument.items().next().unwrap_or(argument).text()?.split('.').next()
}

impl<'a> End<'a> {
    pub fn of(type_name: &'a str, resource: &'a Resource<'a>) -> Self {
        Self { type_name, resource: Some(resource), description: None, arn: None }
    }

    fn given(self, make: Make<'a>, name: &str) -> Option<Value<'a>> {
        Some(make.scope.eval(self.description?.get(name)?))
    }

    /// Its `Arn`, `Name`, `QueueUrl`, `ResourceId` or `Qualifier`.
    fn fact(self, make: Make<'a>, name: &'a str) -> Value<'a> {
        if let Some(given) = self.given(make, name) {
            return given;
        }
        if let ("Arn", Some(arn)) = (name, self.arn) {
            return arn(make);
        }
        let Some(resource) = self.resource else { return make.unknown() };
        match (name, self.type_name) {
            ("Qualifier", _) => make.value("*"),
            ("ResourceId", GRAPHQL_API) => make.attribute(resource, "ApiId"),
            ("ResourceId" | "QueueUrl", _) | ("Arn", TOPIC | STATE_MACHINE | GRAPHQL_API) => make.reference(resource),
            _ => make.attribute(resource, name),
        }
    }

    /// The name of the role with which it reaches `other`.
    fn role_name(self, make: Make<'a>, other: Self) -> Option<Value<'a>> {
        let Some(resource) = self.resource else { return self.given(make, "RoleName") };
        if resource.type_name == ROLE {
            return Some(make.reference(resource));
        }
        let is_other = |target: &Node<'a>| match other.resource {
            Some(other) => target.get("Arn").and_then(logical_id) == Some(other.name),
            None => target.get("Arn").is_some_and(|arn| {
                let given = other.description.and_then(|it| it.get("Arn"));
                given.is_some_and(|given| (arn.text(), logical_id(arn)) == (given.text(), logical_id(given)))
            }),
        };
        let written = match resource.written("Targets") {
            Some(targets) => targets.items().find(is_other)?.get("RoleArn"),
            None => ["Role", "RoleArn", "ServiceRoleArn"].into_iter().find_map(|name| resource.written(name)),
        };
        let stack = resource.stack;
        let role = match written {
            Some(arn) => logical_id(arn).and_then(|id| stack.resource(id).or(stack.generated_resource(id))),
            None => stack.generated_resource(&format!("{}Role", resource.name)),
        };
        Some(make.reference(role?))
    }
}

/// A connector's source with one of its destinations.
#[derive(Clone, Copy)]
struct Connection<'a> {
    source: End<'a>,
    destination: End<'a>,
    grants: &'a [Grant],
}

impl<'a> Connection<'a> {
    fn arn(self, make: Make<'a>, pattern: &'a str) -> Value<'a> {
        let variables = [
            ("SourceArn", self.source, "Arn"),
            ("SourceResourceId", self.source, "ResourceId"),
            ("SourceQualifier", self.source, "Qualifier"),
            ("DestinationArn", self.destination, "Arn"),
            ("DestinationName", self.destination, "Name"),
        ];
        let used = variables.into_iter().filter(|(variable, ..)| pattern.contains(variable));
        let used: Vec<_> = used.map(|(variable, end, name)| (variable, end.fact(make, name))).collect();
        match used[..] {
            [(variable, value)] if pattern.len() == variable.len() + "${}".len() => value,
            _ => make.sub(pattern, &used),
        }
    }

    fn managed_policy(self, make: Make<'a>) -> Value<'a> {
        let statement = |grant: &Grant| {
            let actions: Vec<&'a str> = grant.actions.split(',').collect();
            let resources: Vec<_> = grant.resources.split(',').map(|pattern| self.arn(make, pattern)).collect();
            value!(make, {"Effect": "Allow", "Action": actions, "Resource": resources})
        };
        let role = match self.grants[0].grantee {
            "source" => self.source.role_name(make, self.destination),
            _ => self.destination.role_name(make, self.source),
        };
        value!(make, {
            "PolicyDocument": {"Version": "2012-10-17", "Statement": make.list(self.grants.iter().map(statement))},
            "Roles": [role.unwrap_or_else(|| make.unknown())],
        })
    }

    /// The policy of a queue or topic, which it names under `property` by its `fact`.
    fn resource_policy(self, make: Make<'a>, property: &'a str, fact: &'a str) -> Value<'a> {
        let grant = self.grants[0];
        let statement = value!(make, {
            "Effect": "Allow",
            "Principal": {"Service": grant.grantee},
            "Action": grant.actions,
            "Resource": self.destination.fact(make, "Arn"),
            "Condition": {"ArnEquals": {"aws:SourceArn": self.arn(make, grant.resources)}},
        });
        value!(make, {
            "PolicyDocument": {"Version": "2012-10-17", "Statement": [statement]},
            property: [self.destination.fact(make, fact)],
        })
    }

    fn permission(self, make: Make<'a>) -> Value<'a> {
        let grant = self.grants[0];
        value!(make, {
            "Action": grant.actions,
            "FunctionName": self.destination.fact(make, "Arn"),
            "Principal": grant.grantee,
            "SourceArn": self.arn(make, grant.resources),
            // A bucket's ARN names no account.
            "SourceAccount": (self.source.type_name == "AWS::S3::Bucket").then_some(Pseudo::AccountId),
        })
    }
}

impl<'a> Generator<'a> {
    /// Comes last, since a connector may name a generated resource.
    pub fn connectors(&mut self) {
        for resource in self.stack.resources().filter(|resource| !resource.is_pattern) {
            if resource.type_name == CONNECTOR {
                let source = at(resource.node, "Properties/Source").and_then(|node| self.end(node));
                self.connector(resource, resource.name, resource.node, source);
            }
            for (name, node) in named(resource.node.get("Connectors")) {
                let description = at(node, "Properties/SourceReference");
                let source = End { description, ..End::of(plain_type(resource.type_name), resource) };
                self.connector(resource, &[resource.name, name].concat(), node, Some(source));
            }
        }
    }

    fn end(&self, description: Node<'a>) -> Option<End<'a>> {
        let resource = match description.get("Id").and_then(Node::text) {
            Some(id) => Some(self.stack.resource(id).or_else(|| self.named(id))?),
            None => None,
        };
        let type_name = resource.map(|it| it.type_name).or_else(|| description.get("Type")?.text())?;
        Some(End { type_name: plain_type(type_name), resource, description: Some(description), arn: None })
    }

    fn connector(&mut self, owner: &'a Resource<'a>, id: &str, node: Node<'a>, source: Option<End<'a>>) {
        let (destination, permissions) = (at(node, "Properties/Destination"), at(node, "Properties/Permissions"));
        let (Some(source), Some(destination), Some(permissions)) = (source, destination, permissions) else { return };
        if is_expanded(destination) {
            return;
        }
        let permissions: Vec<_> = permissions.items().filter_map(Node::text).collect();
        let numbered = destination.items().enumerate().map(|(index, item)| (format!("Destination{index}"), item));
        for (number, destination) in numbered.chain([(String::new(), destination)]) {
            let Some(destination) = self.end(destination) else { continue };
            self.connect(owner, [id, &number], node, [source, destination], &permissions);
        }
    }

    /// Adds the policy or permission for one destination. Its id is `id`, its kind, and `number`.
    pub fn connect(
        &mut self,
        owner: &'a Resource<'a>,
        [id, number]: [&str; 2],
        node: Node<'a>,
        [source, destination]: [End<'a>; 2],
        permissions: &[&str],
    ) {
        let is_asked = |grant: &Grant| permissions.contains(&grant.permission);
        let grants: Vec<_> = profile(source.type_name, destination.type_name).filter(is_asked).collect();
        let Some(first) = grants.first() else { return };
        let connection = Connection { source, destination, grants: self.stack.env.slice(&grants) };
        let mut add = |suffix, type_name| self.add(owner, &[id, suffix, number], type_name, node);
        match (first.grantee, destination.type_name) {
            ("source" | "destination", _) => {
                let policy = add("Policy", "AWS::IAM::ManagedPolicy");
                self.define(policy, move |make| connection.managed_policy(make));
            }
            (_, QUEUE) => {
                let policy = add("QueuePolicy", "AWS::SQS::QueuePolicy");
                self.define(policy, move |make| connection.resource_policy(make, "Queues", "QueueUrl"));
            }
            (_, TOPIC) => {
                let policy = add("TopicPolicy", "AWS::SNS::TopicPolicy");
                self.define(policy, move |make| connection.resource_policy(make, "Topics", "Arn"));
            }
            _ => {
                let permission = add("WriteLambdaPermission", PERMISSION);
                self.define(permission, move |make| connection.permission(make));
            }
        }
    }
}
