//! The places where the transform reads a value itself, and fails if it finds a function.
//!
//! aws-sam-translator 1.115.0 was run with functions at these places, and refused them. Left out are places where that
//! depends on the rest of the template, and `CodeUri` and the like, which `sam build` replaces.

use super::event_parts;
use super::written::{refuse_function, written_at};
use crate::prelude::*;

/// Types of resources or events, and the paths in their properties that take no function, or take some but no `Fn::If`.
struct Places {
    of: &'static [&'static str],
    no_function: &'static [&'static str],
    no_if: &'static [&'static str],
}

const RESOURCES: &[Places] = &[
    Places {
        of: &["Function", "StateMachine"],
        no_function: &["Events", "Events/*", "Events/*/Type", "Events/*/Properties"],
        no_if: &[],
    },
    Places {
        of: &["Function"],
        no_function: &[
            "AutoPublishAliasAllProperties",
            "CapacityProviderConfig",
            "DeadLetterQueue",
            "DeadLetterQueue/Type",
            "DeploymentPreference",
            "EventInvokeConfig/DestinationConfig/OnFailure",
            "EventInvokeConfig/DestinationConfig/OnSuccess",
            "PackageType",
        ],
        no_if: &[
            "AutoPublishAlias",
            "DeploymentPreference/PassthroughCondition",
            "EventInvokeConfig/DestinationConfig/*/Type",
        ],
    },
    Places { of: &["StateMachine"], no_function: &["AutoPublishAlias", "UseAliasAsEventTarget"], no_if: &[] },
    Places {
        of: &["Api", "HttpApi", "WebSocketApi"],
        no_function: &["Domain", "Domain/Route53"],
        no_if: &["Domain/EndpointConfiguration"],
    },
    Places {
        of: &["Api", "HttpApi"],
        no_function: &["Auth", "Auth/Authorizers", "Domain/MutualTlsAuthentication"],
        no_if: &["Auth/Authorizers/*/AuthorizationScopes", "Domain/BasePath/*"],
    },
    Places {
        of: &["Api"],
        no_function: &[
            "Auth/UsagePlan",
            "GatewayResponses",
            "GatewayResponses/*",
            "GatewayResponses/*/ResponseParameters",
            "GatewayResponses/*/StatusCode",
            "MergeDefinitions",
            "OpenApiVersion",
        ],
        no_if: &["Auth/Authorizers/*/FunctionPayloadType", "Auth/UsagePlan/CreateUsagePlan"],
    },
    Places {
        of: &["HttpApi"],
        no_function: &[
            "Auth/Authorizers/*",
            "Auth/Authorizers/*/EnableFunctionDefaultPermissions",
            "Auth/Authorizers/*/Identity/Headers",
            "Auth/Authorizers/*/Identity/Headers/*",
        ],
        no_if: &["Auth/DefaultAuthorizer"],
    },
    Places { of: &["WebSocketApi"], no_function: &["Auth", "Routes", "Routes/*"], no_if: &["Auth/AuthType"] },
    Places { of: &["SimpleTable"], no_function: &["PrimaryKey", "PrimaryKey/Name", "PrimaryKey/Type"], no_if: &[] },
    Places { of: &["LayerVersion"], no_function: &[], no_if: &["RetentionPolicy"] },
    Places {
        of: &["Connector"],
        no_function: &[
            "Destination",
            "Destination/Id",
            "Destination/Type",
            "Permissions",
            "Permissions/*",
            "Source",
            "Source/Id",
            "Source/Type",
        ],
        no_if: &[],
    },
    Places {
        of: &["GraphQLApi"],
        no_function: &[
            "ApiKeys",
            "ApiKeys/*",
            "Auth",
            "Auth/Additional",
            "Auth/Additional/*",
            "Auth/Additional/*/Type",
            "Auth/Type",
            "Cache",
            "DataSources",
            "DataSources/*",
            "DataSources/*/*",
            "DomainName",
            "Functions",
            "Functions/*",
            "Logging",
            "Resolvers",
            "Resolvers/*",
            "Resolvers/*/*",
            "Resolvers/*/*/Pipeline",
            "Resolvers/*/*/Pipeline/*",
            "SchemaInline",
            "XrayEnabled",
        ],
        no_if: &[],
    },
];

const EVENTS: &[Places] = &[
    Places { of: &["Api"], no_function: &[], no_if: &["Method", "Path", "RestApiId"] },
    Places { of: &["HttpApi"], no_function: &[], no_if: &["ApiId", "Method", "Path"] },
    Places { of: &["Cognito"], no_function: &["Trigger", "Trigger/*"], no_if: &["UserPool"] },
    Places { of: &["S3"], no_function: &["Events", "Events/*"], no_if: &["Bucket"] },
    Places { of: &["SNS"], no_function: &["SqsSubscription"], no_if: &[] },
    Places {
        of: &["CloudWatchEvent", "EventBridgeRule", "Schedule", "ScheduleV2"],
        no_function: &["DeadLetterConfig", "DeadLetterConfig/Type"],
        no_if: &[],
    },
    Places { of: &["ScheduleV2"], no_function: &["OmitName"], no_if: &[] },
    Places {
        of: &["DynamoDB", "Kinesis", "MSK"],
        no_function: &["DestinationConfig", "DestinationConfig/OnFailure/Type"],
        no_if: &[],
    },
    Places {
        of: &["DocumentDB", "MQ", "SelfManagedKafka"],
        no_function: &[
            "SourceAccessConfigurations",
            "SourceAccessConfigurations/*",
            "SourceAccessConfigurations/*/Type",
        ],
        no_if: &[],
    },
    Places { of: &["DocumentDB", "MQ"], no_function: &["SecretsManagerKmsKeyId"], no_if: &[] },
];

pub(super) fn check<'a>(cx: &Context<'a>, resource: &'a Resource<'a>) {
    let Some(kind) = resource.type_name.strip_prefix("AWS::Serverless::") else { return };
    let properties = resource.properties();
    check_places(cx, RESOURCES, kind, properties);
    for (kind, event) in written_at(properties, "Events/*").into_iter().filter_map(event_parts) {
        check_places(cx, EVENTS, kind, event);
    }
}

fn check_places<'a>(cx: &Context<'a>, table: &[Places], kind: &str, properties: Case<'a>) {
    let is_if = |value: &Case| matches!(Function::called_by(value.node()), Some((Function::If, _)));
    let at = |paths: &'static [&str]| paths.iter().flat_map(move |path| written_at(properties, path));
    for places in table.iter().filter(|places| places.of.contains(&kind)) {
        at(places.no_function).chain(at(places.no_if).filter(is_if)).for_each(|value| refuse_function(cx, value));
    }
}
