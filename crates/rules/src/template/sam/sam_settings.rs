use super::written::refuse_function;
use super::{FUNCTION, HTTP_API, REST_API, STATE_MACHINE, event_parts, literal};
use crate::prelude::*;
use crate::support::Test::*;
use crate::support::{Refused, Test, refuse};

rule! {
    /// A SAM resource has properties that exclude each other, or one without another that it needs.
    ///
    /// The transform refuses the template before any resource is created. It evaluates no functions, so an alias has to
    /// be named in plain text or by a parameter.
    ///
    /// ```diff
    ///   Transform: AWS::Serverless-2016-10-31
    ///   Resources:
    ///     Worker:
    ///       Type: AWS::Serverless::Function
    ///       Properties:
    ///         CodeUri: worker/
    ///         Handler: app.main
    ///         Runtime: python3.14
    /// +       AutoPublishAlias: live
    ///         DeploymentPreference: {Type: AllAtOnce}
    /// ```
    name: "sam-settings",
    ids: ["E0001"],
    aws: [
        "'DeploymentPreference' requires AutoPublishAlias property to be specified",
        "To set ProvisionedConcurrencyConfig AutoPublishALias must be defined on the function",
        "'AutoPublishAlias' must be a string or a Ref to a template parameter",
        "Specify either {one} or {other} property and not both",
        "Either 'Definition' or 'DefinitionUri' property must be specified",
        "works only with inline Swagger specified in 'DefinitionBody' property",
        "works only with inline OpenApi specified in",
        "HostedZoneId or HostedZoneName is required to enable Route53 support on Custom Domains",
        "Missing required property 'StartingPosition'",
        "State and Enabled Properties cannot both be specified",
        "You can either define 'Arn' or 'Type' property of DeadLetterConfig",
    ],
    hooks: [
        Hook::Property(FUNCTION, "", |cx, function| refuse(cx, function, FUNCTIONS)),
        Hook::Property(FUNCTION, "", check_alias),
        Hook::Property(FUNCTION, "", check_tenant_events),
        Hook::Property("AWS::Serverless::CapacityProvider", "InstanceRequirements", |cx, it| refuse(cx, it, INSTANCES)),
        Hook::Property(FUNCTION, "EventInvokeConfig/DestinationConfig/*", |cx, it| refuse(cx, it, DESTINATIONS)),
        Hook::Property(FUNCTION, "Events/*", check_event),
        Hook::Property(STATE_MACHINE, "", |cx, machine| refuse(cx, machine, STATE_MACHINES)),
        Hook::Property(STATE_MACHINE, "Events/*", check_event),
        Hook::Property(REST_API, "", |cx, api| check_api(cx, api, REST_INLINE_ONLY)),
        Hook::Property(HTTP_API, "", |cx, api| check_api(cx, api, HTTP_INLINE_ONLY)),
    ],
}

const NO_ALIAS: Test = Unset("AutoPublishAlias");

const FUNCTIONS: &[Refused] = &[
    Refused(
        &[Set("DeploymentPreference"), NO_ALIAS, Unset("DeploymentPreference/Enabled")],
        "`DeploymentPreference` needs `AutoPublishAlias`",
    ),
    Refused(&[On("DeploymentPreference/Enabled"), NO_ALIAS], "`DeploymentPreference` needs `AutoPublishAlias`"),
    Refused(
        &[Set("ProvisionedConcurrencyConfig"), NO_ALIAS],
        "`ProvisionedConcurrencyConfig` needs `AutoPublishAlias`",
    ),
    Refused(
        &[
            Set("DeploymentPreference"),
            Unwritten("DeploymentPreference/Type"),
            Unset("DeploymentPreference/Enabled"),
            Set("AutoPublishAlias"),
        ],
        "`DeploymentPreference` needs a `Type`",
    ),
    Refused(&[Set("DeadLetterQueue"), Unset("DeadLetterQueue/Type")], "`DeadLetterQueue` needs a `Type`"),
    Refused(&[Set("DeadLetterQueue"), Unwritten("DeadLetterQueue/TargetArn")], "`DeadLetterQueue` needs a `TargetArn`"),
    Refused(&[Set("VersionDeletionPolicy"), NO_ALIAS], "`VersionDeletionPolicy` needs `AutoPublishAlias`"),
    Refused(
        &[Set("ProvisionedConcurrencyConfig"), Set("CapacityProviderConfig")],
        "a function with `CapacityProviderConfig` cannot have `ProvisionedConcurrencyConfig`",
    ),
    Refused(
        &[Set("FunctionScalingConfig"), Unwritten("CapacityProviderConfig")],
        "`FunctionScalingConfig` needs `CapacityProviderConfig`",
    ),
    Refused(
        &[Set("VpcConfig"), Set("CapacityProviderConfig")],
        "a function with `CapacityProviderConfig` cannot have `VpcConfig`",
    ),
    Refused(
        &[Set("FunctionUrlConfig"), Set("TenancyConfig")],
        "a function with `TenancyConfig` cannot have `FunctionUrlConfig`",
    ),
    Refused(&[Set("SnapStart"), Set("TenancyConfig")], "a function with `TenancyConfig` cannot use `SnapStart`"),
    Refused(
        &[Set("ProvisionedConcurrencyConfig"), Set("TenancyConfig")],
        "a function with `TenancyConfig` cannot have `ProvisionedConcurrencyConfig`",
    ),
];

const INSTANCES: &[Refused] =
    &[Refused(&[Set("AllowedTypes"), Set("ExcludedTypes")], "`AllowedTypes` and `ExcludedTypes` exclude each other")];

const DESTINATIONS: &[Refused] = &[
    Refused(&[Set("Destination"), Unset("Type")], "a destination needs a `Type`, from which SAM writes the policy"),
    Refused(
        &[Is("Type", &["Lambda", "EventBridge", "S3Bucket"]), Unset("Destination")],
        "this type needs a `Destination`: SAM generates only queues and topics",
    ),
];

const STATE_MACHINES: &[Refused] = &[
    Refused(&[Set("DefinitionUri"), Set("Definition")], "`DefinitionUri` and `Definition` exclude each other"),
    Refused(&[Unset("DefinitionUri"), Unset("Definition")], "a state machine needs `Definition` or `DefinitionUri`"),
    Refused(&[Set("DefinitionUri/Bucket"), Unset("DefinitionUri/Key")], "`Bucket` needs a `Key`"),
    Refused(&[Set("DefinitionUri/Key"), Unset("DefinitionUri/Bucket")], "`Key` needs a `Bucket`"),
    Refused(&[Set("Policies"), Set("Role")], "`Policies` and `Role` exclude each other"),
    Refused(&[Set("DeploymentPreference"), NO_ALIAS], "`DeploymentPreference` needs `AutoPublishAlias`"),
    Refused(&[On("UseAliasAsEventTarget"), NO_ALIAS], "`UseAliasAsEventTarget` needs `AutoPublishAlias`"),
];

const APIS: &[Refused] = &[
    Refused(
        &[Set("EndpointConfiguration/VPCEndpointIds"), Set("EndpointConfiguration/VpcEndpointIds")],
        "`VPCEndpointIds` and `VpcEndpointIds` exclude each other",
    ),
    Refused(&[Set("DefinitionUri"), Set("DefinitionBody")], "`DefinitionUri` and `DefinitionBody` exclude each other"),
    Refused(&[On("MergeDefinitions"), Set("DefinitionUri")], "`MergeDefinitions` cannot merge into a `DefinitionUri`"),
    Refused(
        &[Set("Domain/Route53"), Unset("Domain/Route53/HostedZoneId"), Unset("Domain/Route53/HostedZoneName")],
        "`Route53` needs `HostedZoneId` or `HostedZoneName`",
    ),
];

/// What SAM writes into an API's definition, and so cannot apply to one that is in a file.
const REST_INLINE_ONLY: &[&str] = &["Auth", "Cors", "GatewayResponses", "Models"];
const HTTP_INLINE_ONLY: &[&str] =
    &["Auth", "CorsConfiguration", "Description", "DisableExecuteApiEndpoint", "Name", "Tags"];

const RULE_EVENTS: &[Refused] = &[
    Refused(&[Set("Enabled"), Set("State")], "`Enabled` and `State` exclude each other"),
    Refused(&[Set("DeadLetterConfig/Type"), Set("DeadLetterConfig/Arn")], "`Type` and `Arn` exclude each other"),
    Refused(
        &[Set("DeadLetterConfig"), Unset("DeadLetterConfig/Type"), Unwritten("DeadLetterConfig/Arn")],
        "`DeadLetterConfig` needs `Arn`, or `Type: SQS` to have a queue generated",
    ),
];

fn check_event<'a>(cx: &Context<'a>, event: Case<'a>) {
    const NO_START: Refused = Refused(&[Unset("StartingPosition")], "an event from a stream needs `StartingPosition`");
    const NO_SCHEDULE: Refused = Refused(&[Unset("Schedule")], "a `Schedule` event needs a `Schedule`");
    const NO_EXPRESSION: Refused =
        Refused(&[Unset("ScheduleExpression")], "a `ScheduleV2` event needs a `ScheduleExpression`");
    const NAMED: Refused = Refused(&[Set("Name"), On("OmitName")], "`Name` and `OmitName` exclude each other");
    match event_parts(event) {
        Some((kind @ ("Schedule" | "ScheduleV2" | "CloudWatchEvent" | "EventBridgeRule"), properties)) => {
            refuse(cx, properties, RULE_EVENTS);
            match kind {
                "Schedule" => refuse(cx, properties, &[NO_SCHEDULE]),
                "ScheduleV2" => refuse(cx, properties, &[NO_EXPRESSION, NAMED]),
                _ => {}
            }
        }
        Some(("Kinesis" | "DynamoDB" | "MSK", properties)) => refuse(cx, properties, &[NO_START]),
        _ => {}
    }
}

fn check_tenant_events<'a>(cx: &Context<'a>, function: Case<'a>) {
    for kind in function.and(function.has("TenancyConfig/*")).at_path("Events/*/Type") {
        if let Some(name) = literal(kind).filter(|name| !matches!(*name, "Api" | "HttpApi")) {
            let message = format_args!("a function with `TenancyConfig` takes only API events, not {}", quote(name));
            cx.error(kind, message).check("tenant-event");
        }
    }
}

fn check_api<'a>(cx: &Context<'a>, api: Case<'a>, inline_only: &[&str]) {
    refuse(cx, api, APIS);
    let Some(file) = api.field("DefinitionUri").filter(|_| api.field("DefinitionBody").is_none()) else { return };
    for (name, value) in
        api.fields().filter(|(name, value)| inline_only.contains(name) && !matches!(value.value.kind, Kind::Map([])))
    {
        cx.error(At::key(value), format_args!("`{name}` works only with a definition in the template"))
            .check("inline-definition")
            .related(file.key(), "this one is in a file")
            .help("bring the file in with `AWS::Include` under `DefinitionBody`");
    }
}

fn check_alias<'a>(cx: &Context<'a>, function: Case<'a>) {
    let Some(alias) = function.field("AutoPublishAlias") else { return };
    let is_legal = |name: &str| {
        name.chars().all(|c| c.is_ascii_alphanumeric() || "-_".contains(c)) && !name.chars().all(|c| c.is_ascii_digit())
    };
    if let Some(name) = literal(alias).filter(|name| !name.is_empty() && !is_legal(name)) {
        cx.error(alias, format_args!("{} is not a valid alias name", quote(name)))
            .check("alias-name")
            .help("use letters, digits, `-` and `_`, and not digits alone");
    } else if !matches!(Function::called_by(alias.node()), Some((Function::Ref, _))) {
        refuse_function(cx, alias);
    }
}
