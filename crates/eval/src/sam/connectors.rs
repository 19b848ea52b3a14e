//! The policies and permissions that connectors generate.

use stackproof_syntax::Node;

use super::STATE_MACHINE_TYPE;
use super::connector_ends::{Connection, End, logical_id};
use super::connector_profiles::{Grant, QUEUE, Side, VARIABLES};
use super::functions::{PERMISSION, ROLE};
use super::generator::Generator;
use super::make::{Make, value};
use crate::{Pseudo, Resource, Value};

const TOPIC: &str = "AWS::SNS::Topic";
pub(super) const GRAPHQL_API: &str = "AWS::AppSync::GraphQLApi";

impl<'a> End<'a> {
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
            ("ResourceId" | "QueueUrl", _) | ("Arn", TOPIC | STATE_MACHINE_TYPE | GRAPHQL_API) => {
                make.reference(resource)
            }
            _ => make.attribute(resource, name),
        }
    }

    /// The name of the role with which it reaches `other`.
    fn role_name(self, make: Make<'a>, other: Self) -> Option<Value<'a>> {
        let Some(resource) = self.resource else { return self.given(make, "RoleName") };
        if resource.type_name == ROLE {
            return Some(make.reference(resource));
        }
        let stack = resource.stack;
        let role = match self.written_role(other) {
            Some(arn) => logical_id(arn).and_then(|id| stack.resource(id).or(stack.generated_resource(id))),
            None => stack.generated_resource(&format!("{}Role", resource.name)),
        };
        Some(make.reference(role?))
    }
}

/// A connection with the grants that its permissions ask for.
#[derive(Clone, Copy)]
struct Granted<'a> {
    connection: Connection<'a>,
    grants: &'a [Grant],
}

impl<'a> Granted<'a> {
    fn arn(self, make: Make<'a>, pattern: &'a str) -> Value<'a> {
        let used = VARIABLES.into_iter().filter(|(variable, ..)| pattern.contains(variable));
        let used: Vec<_> =
            used.map(|(variable, side, name)| (variable, self.connection.end(side).fact(make, name))).collect();
        match used[..] {
            [(variable, value)] if pattern.len() == variable.len() + "${}".len() => value,
            _ => make.sub(pattern, &used),
        }
    }

    fn managed_policy(self, make: Make<'a>, grantee: Side) -> Value<'a> {
        let statement = |grant: &Grant| {
            let actions: Vec<&'a str> = grant.actions.split(',').collect();
            let resources: Vec<_> = grant.resources.split(',').map(|pattern| self.arn(make, pattern)).collect();
            value!(make, {"Effect": "Allow", "Action": actions, "Resource": resources})
        };
        let [end, other] = self.connection.from(grantee);
        let role = end.role_name(make, other);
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
            "Resource": self.connection.destination.fact(make, "Arn"),
            "Condition": {"ArnEquals": {"aws:SourceArn": self.arn(make, grant.resources)}},
        });
        value!(make, {
            "PolicyDocument": {"Version": "2012-10-17", "Statement": [statement]},
            property: [self.connection.destination.fact(make, fact)],
        })
    }

    fn permission(self, make: Make<'a>) -> Value<'a> {
        let grant = self.grants[0];
        value!(make, {
            "Action": grant.actions,
            "FunctionName": self.connection.destination.fact(make, "Arn"),
            "Principal": grant.grantee,
            "SourceArn": self.arn(make, grant.resources),
            // A bucket's ARN names no account.
            "SourceAccount": (self.connection.source.type_name == "AWS::S3::Bucket").then_some(Pseudo::AccountId),
        })
    }
}

impl<'a> Generator<'a> {
    /// Comes last, since a connector may name a generated resource.
    pub fn connectors(&mut self) {
        for connector in self.stack.connectors() {
            let permissions: Vec<_> =
                connector.permissions().into_iter().flat_map(Node::items).filter_map(Node::text).collect();
            let id = [connector.owner.name, connector.name].concat();
            for (index, connection) in connector.numbered_connections(|id| self.named(id)) {
                let number = index.map(|index| format!("Destination{index}")).unwrap_or_default();
                self.connect(connector.owner, [&id, &number], connector.node, connection, &permissions);
            }
        }
    }

    /// Adds the policy or permission for one destination. Its id is `id`, its kind, and `number`.
    pub fn connect(
        &mut self,
        owner: &'a Resource<'a>,
        [id, number]: [&str; 2],
        node: Node<'a>,
        connection: Connection<'a>,
        permissions: &[&str],
    ) {
        let Some(profile) = connection.profile() else { return };
        let grants: Vec<_> = profile.grants.iter().copied().filter(|it| permissions.contains(&it.permission)).collect();
        if grants.is_empty() {
            return;
        }
        let granted = Granted { connection, grants: self.stack.env.slice(&grants) };
        let mut add = |suffix, type_name| self.add(owner, &[id, suffix, number], type_name, node);
        match (profile.grantee(), connection.destination.type_name) {
            (Some(grantee), _) => {
                let policy = add("Policy", "AWS::IAM::ManagedPolicy");
                self.define(policy, move |make| granted.managed_policy(make, grantee));
            }
            (_, QUEUE) => {
                let policy = add("QueuePolicy", "AWS::SQS::QueuePolicy");
                self.define(policy, move |make| granted.resource_policy(make, "Queues", "QueueUrl"));
            }
            (_, TOPIC) => {
                let policy = add("TopicPolicy", "AWS::SNS::TopicPolicy");
                self.define(policy, move |make| granted.resource_policy(make, "Topics", "Arn"));
            }
            _ => {
                let permission = add("WriteLambdaPermission", PERMISSION);
                self.define(permission, move |make| granted.permission(make));
            }
        }
    }
}
