//! What the SAM transform does to a template: it merges `Globals` in, generates resources, and links them.
//!
//! The transform works on the template as written, before any function is evaluated, and so does this module.
//! Generated resources can be named and waited for, but are not among [`Stack::resources`]. Their properties are
//! computed on first use, from the evaluated properties of their source: see [`make`].

mod api_properties;
mod apis;
mod connector_ends;
mod connector_profiles;
mod connectors;
mod dependencies;
mod event_grants;
mod event_properties;
mod events;
mod function_properties;
mod functions;
mod generator;
mod globals;
mod graphql_apis;
mod layers;
mod make;
mod plain;
mod policy_templates;
mod roles;
mod s3_locations;
mod state_machines;
mod tables;
mod tags;
mod websocket_apis;
mod written;

pub use connector_ends::{Connection, Connector};
pub use connector_profiles::{Profile, Side};
pub use dependencies::Dependency;
pub(crate) use dependencies::Waits;
pub(crate) use generator::Expansion;
pub(crate) use globals::with_globals;
pub(crate) use make::Recipe;
use stackproof_schema::ResourceType;
use stackproof_syntax::Node;
pub use written::is_expanded;

use crate::vocabulary::sam::{FUNCTION, HTTP_API, REST_API, STATE_MACHINE};
use crate::{Resource, Stack};

/// Why a generated resource exists.
#[derive(Clone, Copy)]
pub struct Origin<'a> {
    /// The resources that call for it. It exists when any of them does.
    pub sources: &'a [&'a Resource<'a>],
    /// What is written that calls for it.
    pub node: Node<'a>,
    /// Whether the resource's name is its whole id. If not, a hash or a parameter's value follows.
    pub is_exact: bool,
    /// The property of the source that makes the resource needless where it has a value.
    pub(crate) unless: Option<&'static str>,
}

const STATE_MACHINE_TYPE: &str = "AWS::StepFunctions::StateMachine";

/// The plain type that takes over the id of each SAM type.
const BECOMES: &[(&str, &str)] = &[
    (FUNCTION, "AWS::Lambda::Function"),
    (STATE_MACHINE, STATE_MACHINE_TYPE),
    (REST_API, "AWS::ApiGateway::RestApi"),
    (HTTP_API, "AWS::ApiGatewayV2::Api"),
    ("AWS::Serverless::WebSocketApi", "AWS::ApiGatewayV2::Api"),
    ("AWS::Serverless::SimpleTable", "AWS::DynamoDB::Table"),
    ("AWS::Serverless::LayerVersion", "AWS::Lambda::LayerVersion"),
    ("AWS::Serverless::GraphQLApi", "AWS::AppSync::GraphQLApi"),
];

/// What may follow a SAM resource's name and a dot: its type, the member, the member's type, and what generates it.
const MEMBERS: &[(&str, &str, &str, &str)] = &[
    (FUNCTION, "Alias", "AWS::Lambda::Alias", "AutoPublishAlias"),
    (FUNCTION, "Version", "AWS::Lambda::Version", "AutoPublishAlias"),
    (FUNCTION, "DestinationQueue", "AWS::SQS::Queue", "EventInvokeConfig"),
    (FUNCTION, "DestinationTopic", "AWS::SNS::Topic", "EventInvokeConfig"),
    (REST_API, "Stage", "AWS::ApiGateway::Stage", "StageName"),
    (REST_API, "Deployment", "AWS::ApiGateway::Deployment", "StageName"),
    (REST_API, "DomainName", "AWS::ApiGateway::DomainName", "Domain"),
    (REST_API, "DomainNameV2", "AWS::ApiGateway::DomainNameV2", "Domain"),
    (REST_API, "UsagePlan", "AWS::ApiGateway::UsagePlan", "Auth.UsagePlan"),
    (REST_API, "UsagePlanKey", "AWS::ApiGateway::UsagePlanKey", "Auth.UsagePlan"),
    (REST_API, "ApiKey", "AWS::ApiGateway::ApiKey", "Auth.UsagePlan"),
    (HTTP_API, "Stage", "AWS::ApiGatewayV2::Stage", "StageName"),
    (HTTP_API, "DomainName", "AWS::ApiGatewayV2::DomainName", "Domain"),
];

impl<'a> Resource<'a> {
    /// The type that is deployed under its id, which decides its `Ref` and attributes.
    pub fn deployed_type(&self) -> Option<ResourceType> {
        match BECOMES.iter().find(|(serverless, _)| *serverless == self.type_name) {
            Some((_, plain)) => stackproof_schema::resource_type(plain),
            None => self.schema,
        }
    }

    /// The property without which there is no `member`, as in `Function.Alias`.
    pub fn generator_of(&self, member: &str) -> Option<&'static str> {
        MEMBERS.iter().find(|(of, name, ..)| *of == self.type_name && *name == member).map(|&(.., property)| property)
    }
}

impl<'a> Stack<'a> {
    /// The resources that SAM adds.
    pub fn generated(&self) -> &'a [&'a Resource<'a>] {
        self.expansion.get().map_or(&[], |expansion| expansion.resources)
    }

    /// The generated resource with this id, or with a name such as `Function.Alias`.
    pub fn generated_resource(&self, name: &str) -> Option<&'a Resource<'a>> {
        self.expansion.get()?.find(name)
    }

    /// The ids and dotted names by which generated resources can be reached.
    pub fn generated_names(&self) -> impl Iterator<Item = &'a str> {
        self.expansion.get().map_or(&[][..], |expansion| expansion.names).iter().map(|(name, _)| *name)
    }

    /// The APIs that SAM makes for events that name none. Their properties are those of `Globals`.
    pub fn implicit_apis(&self) -> impl Iterator<Item = &'a Resource<'a>> {
        self.generated().iter().copied().filter(|resource| resource.is_serverless())
    }
}
