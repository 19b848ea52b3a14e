//! The places where the transform reads a value itself, and fails if it finds a function or a quoted number or boolean.
//!
//! aws-sam-translator 1.115.0 was run with such values at these places, and refused them. Left out are places where that
//! depends on the rest of the template, and `CodeUri` and the like, which `sam build` replaces.

use super::schema_gaps::POLLED_EVENTS;
use super::written::{refuse_function, refuse_if, refuse_quotes, written_at};
use super::{api_of, event_parts};
use crate::prelude::*;

/// Paths in the properties of some types of resource or event.
struct Places {
    of: &'static [&'static str],
    no_function: &'static [&'static str],
    /// They take some functions, but no `Fn::If`.
    no_if: &'static [&'static str],
    /// They take a number or a boolean, but not as text.
    no_quotes: &'static [&'static str],
}

const NONE: Places = Places { of: &[], no_function: &[], no_if: &[], no_quotes: &[] };

const RESOURCES: &[Places] = &[
    Places {
        of: &["Function", "StateMachine"],
        no_function: &["Events", "Events/*", "Events/*/Type", "Events/*/Properties"],
        no_quotes: &["PropagateTags"],
        ..NONE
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
        no_if: &["DeploymentPreference/PassthroughCondition", "EventInvokeConfig/DestinationConfig/*/Type"],
        no_quotes: &[
            "AutoPublishAliasAllProperties",
            "FunctionUrlConfig/Cors/AllowCredentials",
            "FunctionUrlConfig/Cors/MaxAge",
        ],
    },
    Places {
        of: &["StateMachine"],
        no_function: &["AutoPublishAlias", "UseAliasAsEventTarget"],
        no_quotes: &["UseAliasAsEventTarget"],
        ..NONE
    },
    Places {
        of: &["Api", "HttpApi", "WebSocketApi"],
        no_function: &["Domain", "Domain/Route53"],
        no_if: &["Domain/EndpointConfiguration"],
        no_quotes: &["DisableExecuteApiEndpoint", "FailOnWarnings", "PropagateTags"],
    },
    Places {
        of: &["Api", "HttpApi"],
        no_function: &[
            "Auth",
            "Auth/Authorizers",
            "Auth/Authorizers/*/Identity/Context",
            "Auth/Authorizers/*/Identity/QueryStrings",
            "Auth/Authorizers/*/Identity/StageVariables",
            "Domain/MutualTlsAuthentication",
        ],
        no_if: &[
            "Auth/Authorizers/*/AuthorizationScopes",
            "Auth/Authorizers/*/Identity/Context/*",
            "Auth/Authorizers/*/Identity/QueryStrings/*",
            "Auth/Authorizers/*/Identity/StageVariables/*",
            "Domain/BasePath/*",
        ],
        ..NONE
    },
    Places {
        of: &["Api"],
        no_function: &[
            "Auth/Authorizers/*/DisableFunctionDefaultPermissions",
            "Auth/UsagePlan",
            "GatewayResponses",
            "GatewayResponses/*",
            "GatewayResponses/*/ResponseParameters",
            "GatewayResponses/*/StatusCode",
            "MergeDefinitions",
            "OpenApiVersion",
        ],
        no_if: &["Auth/Authorizers/*/FunctionPayloadType", "Auth/UsagePlan/CreateUsagePlan"],
        no_quotes: &[
            "AlwaysDeploy",
            "Auth/Authorizers/*/DisableFunctionDefaultPermissions",
            "CacheClusterEnabled",
            "MergeDefinitions",
            "MinimumCompressionSize",
            "TracingEnabled",
        ],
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
        no_quotes: &["Auth/Authorizers/*/EnableFunctionDefaultPermissions"],
    },
    Places {
        of: &["WebSocketApi"],
        no_function: &["Auth", "Routes", "Routes/*"],
        no_if: &["Auth/AuthType"],
        no_quotes: &["DisableSchemaValidation"],
    },
    Places {
        of: &["SimpleTable"],
        no_function: &["PrimaryKey", "PrimaryKey/Name", "PrimaryKey/Type"],
        no_quotes: &["ProvisionedThroughput/*"],
        ..NONE
    },
    Places { of: &["LayerVersion"], no_if: &["RetentionPolicy"], no_quotes: &["PublishLambdaVersion"], ..NONE },
    Places {
        of: &["Connector"],
        no_function: &[
            "Destination",
            "Destination/*/Id",
            "Destination/*/Type",
            "Destination/Id",
            "Destination/Type",
            "Permissions",
            "Permissions/*",
            "Source",
            "Source/Id",
            "Source/Type",
        ],
        ..NONE
    },
    Places {
        of: &["GraphQLApi"],
        no_function: &[
            "ApiKeys",
            "ApiKeys/*",
            "Auth",
            "Auth/Additional",
            "Auth/Additional/*",
            "Auth/Additional/*/LambdaAuthorizer",
            "Auth/Additional/*/OpenIDConnect",
            "Auth/Additional/*/Type",
            "Auth/Additional/*/UserPool",
            "Auth/LambdaAuthorizer",
            "Auth/Type",
            "Auth/UserPool",
            "Cache",
            "DataSources",
            "DataSources/*",
            "DataSources/*/*",
            "DataSources/DynamoDb/*/DeltaSync",
            "DomainName",
            "Functions",
            "Functions/*",
            "Functions/*/Runtime",
            "Logging",
            "Resolvers",
            "Resolvers/*",
            "Resolvers/*/*",
            "Resolvers/*/*/Caching",
            "Resolvers/*/*/Caching/CachingKeys",
            "Resolvers/*/*/FieldName",
            "Resolvers/*/*/Pipeline",
            "Resolvers/*/*/Pipeline/*",
            "Resolvers/*/*/Runtime",
            "SchemaInline",
            "XrayEnabled",
        ],
        ..NONE
    },
    Places {
        of: &["CapacityProvider"],
        no_function: &["InstanceRequirements", "PropagateTags", "ScalingConfig", "VpcConfig"],
        ..NONE
    },
    Places { of: &["Application"], no_quotes: &["TimeoutInMinutes"], ..NONE },
];

const EVENTS: &[Places] = &[
    Places {
        of: &["Api"],
        no_if: &["Method", "Path", "RestApiId"],
        no_quotes: &["TimeoutInMillis", "UnescapeMappingTemplate"],
        ..NONE
    },
    Places { of: &["HttpApi"], no_if: &["ApiId", "Method", "Path"], no_quotes: &["TimeoutInMillis"], ..NONE },
    Places { of: &["Cognito"], no_function: &["Trigger", "Trigger/*"], no_if: &["UserPool"], ..NONE },
    Places { of: &["S3"], no_function: &["Events", "Events/*"], no_if: &["Bucket"], ..NONE },
    Places {
        of: &["SNS"],
        no_function: &["SqsSubscription", "SqsSubscription/QueuePolicyLogicalId"],
        no_quotes: &["SqsSubscription"],
        ..NONE
    },
    Places {
        of: &["CloudWatchEvent", "EventBridgeRule", "Schedule", "ScheduleV2"],
        no_function: &["DeadLetterConfig", "DeadLetterConfig/Type"],
        ..NONE
    },
    Places { of: &["ScheduleV2"], no_function: &["OmitName"], no_quotes: &["OmitName"], ..NONE },
    Places {
        of: &["DynamoDB", "Kinesis", "MSK"],
        no_function: &["DestinationConfig", "DestinationConfig/OnFailure/Type"],
        ..NONE
    },
    Places {
        of: &["DocumentDB", "MQ", "SelfManagedKafka"],
        no_function: &[
            "SourceAccessConfigurations",
            "SourceAccessConfigurations/*",
            "SourceAccessConfigurations/*/Type",
        ],
        ..NONE
    },
    Places { of: &["MQ"], no_function: &["DynamicPolicyName"], ..NONE },
    Places {
        of: &["MSK", "SelfManagedKafka"],
        no_function: &["SchemaRegistryConfig", "SchemaRegistryConfig/AccessConfigs/*"],
        ..NONE
    },
    Places { of: &["DocumentDB", "MQ"], no_function: &["SecretsManagerKmsKeyId"], ..NONE },
    Places { of: &["CloudWatchEvent", "EventBridgeRule", "Schedule"], no_quotes: &["Enabled"], ..NONE },
    Places {
        of: POLLED_EVENTS,
        no_quotes: &[
            "BatchSize",
            "BisectBatchOnFunctionError",
            "Enabled",
            "MaximumBatchingWindowInSeconds",
            "MaximumRecordAgeInSeconds",
            "MaximumRetryAttempts",
            "ParallelizationFactor",
            "TumblingWindowInSeconds",
        ],
        ..NONE
    },
];

/// What the transform reads only if it writes the event's route into the API's definition.
const ROUTES: &[Places] = &[
    Places { of: &["Api", "HttpApi"], no_function: &["Auth/AuthorizationScopes", "Auth/Authorizer"], ..NONE },
    Places {
        of: &["Api"],
        no_function: &[
            "RequestModel/Model",
            "RequestModel/ValidateBody",
            "RequestModel/ValidateParameters",
            "RequestParameters",
            "RequestParameters/*",
            "RequestParameters/*/*",
        ],
        ..NONE
    },
];

pub(super) fn check<'a>(cx: &Context<'a>, resource: &'a Resource<'a>) {
    let Some(kind) = resource.type_name.strip_prefix("AWS::Serverless::") else { return };
    let properties = resource.properties();
    check_places(cx, RESOURCES, kind, properties);
    for (kind, event) in written_at(properties, "Events/*").into_iter().filter_map(event_parts) {
        check_places(cx, EVENTS, kind, event);
        if api_of(cx.stack, kind, event).is_some_and(Resource::is_defined_by_events) {
            check_places(cx, ROUTES, kind, event);
        }
    }
}

fn check_places<'a>(cx: &Context<'a>, table: &[Places], kind: &str, properties: Case<'a>) {
    let at = |paths: &'static [&str]| paths.iter().flat_map(move |path| written_at(properties, path));
    for places in table.iter().filter(|places| places.of.contains(&kind)) {
        at(places.no_function).for_each(|value| refuse_function(cx, value));
        at(places.no_if).for_each(|value| refuse_if(cx, value));
        at(places.no_quotes).for_each(|value| refuse_quotes(cx, value));
    }
}
