use super::schema_gaps::POLLED_EVENTS;
use super::written::{refuse_function, require_kind, require_one_of, written_at, written_kind};
use super::{FUNCTION, REST_API, STATE_MACHINE, event_parts, literal};
use crate::prelude::*;

rule! {
    /// A value that SAM reads itself is not written as the transform needs it.
    ///
    /// Unlike CloudFormation, the transform converts no types, and evaluates neither functions nor dynamic references.
    /// It also keeps a few tag keys for itself.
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
    ///         FunctionUrlConfig:
    ///           AuthType: AWS_IAM
    /// -         Cors: {MaxAge: "600"}
    /// +         Cors: {MaxAge: 600}
    /// ```
    name: "sam-written-value",
    ids: ["E0001"],
    aws: [
        "QueueLogicalId must be a string",
        "is a reserved Tag key name and cannot be set on your resource",
        "Unsupported dynamic reference detected in",
        "Property 'SemanticVersion' cannot be blank",
        "StageName cannot be empty",
    ],
    hooks: [
        Hook::EveryResource(super::strict_places::check),
        Hook::Property(FUNCTION, "", check_function),
        Hook::Property(FUNCTION, "Events/*", check_event),
        Hook::Property(FUNCTION, "Tags", check_tags),
        Hook::Property(STATE_MACHINE, "Events/*", check_event),
        Hook::Property(APPLICATION, "Location", check_application),
        Hook::Property(APPLICATION, "Tags", check_tags),
        Hook::Property(REST_API, "", check_api),
        Hook::Property("AWS::Serverless::SimpleTable", "PrimaryKey/Type", |cx, kind| {
            require_one_of(cx, kind, &["String", "Number", "Binary"])
        }),
        Hook::Property("AWS::Serverless::WebSocketApi", "Auth/AuthType", |cx, kind| {
            require_one_of(cx, kind, &["AWS_IAM", "CUSTOM", "NONE"])
        }),
    ],
}

const APPLICATION: &str = "AWS::Serverless::Application";
const RESERVED_TAGS: &[&str] = &["lambda:createdBy", "serverlessrepo:applicationId", "serverlessrepo:semanticVersion"];

fn refuse_blank<'a>(cx: &Context<'a>, value: Case<'a>) {
    if literal(value) == Some("") || written_kind(value) == Some(NodeKind::Null) {
        cx.error(At::key(value), format_args!("{} cannot be blank", wording::place(value))).check("blank");
    }
}

/// Reports a reference to a stored parameter whose name is a path.
fn refuse_dynamic_reference<'a>(cx: &Context<'a>, value: Case<'a>) {
    let Some((_, rest)) = literal(value).and_then(|text| text.split_once("{{resolve:ssm:")) else { return };
    if rest.split_once("}}").is_some_and(|(name, _)| name.contains('/')) {
        let message = format_args!("SAM does not resolve a dynamic reference in {}", wording::place(value));
        cx.error(value.node(), message).check("dynamic-reference");
    }
}

fn check_function<'a>(cx: &Context<'a>, function: Case<'a>) {
    let at = |path| written_at(function, path).into_iter();
    at("Role").for_each(|role| require_kind(cx, role, &[NodeKind::Str, NodeKind::Null], "a string"));
    at("VersionDeletionPolicy").for_each(|policy| require_one_of(cx, policy, &["Delete", "Retain"]));
    at("CodeUri").for_each(|uri| refuse_dynamic_reference(cx, uri));
    at("DeadLetterQueue/Type").for_each(|kind| require_one_of(cx, kind, &["SNS", "SQS"]));
    at("FunctionUrlConfig/AuthType").for_each(|kind| require_one_of(cx, kind, &["AWS_IAM", "NONE"]));
    if function.field("DeploymentPreference").is_some() {
        at("AutoPublishAlias").for_each(|alias| refuse_blank(cx, alias));
    }
}

fn check_event<'a>(cx: &Context<'a>, event: Case<'a>) {
    let Some((kind, properties)) = event_parts(event) else { return };
    let at = |path| written_at(properties, path).into_iter();
    if matches!(kind, "Schedule" | "ScheduleV2" | "CloudWatchEvent" | "EventBridgeRule") {
        at("DeadLetterConfig/Type").for_each(|kind| require_one_of(cx, kind, &["SQS"]));
        if at("DeadLetterConfig/Arn").next().is_none() {
            at("DeadLetterConfig/QueueLogicalId").for_each(|id| refuse_function(cx, id));
        }
    } else if POLLED_EVENTS.contains(&kind) {
        at("DestinationConfig/OnFailure/Type")
            .for_each(|kind| require_one_of(cx, kind, &["SQS", "SNS", "S3", "Kafka"]));
        at("SchemaRegistryConfig/EventRecordFormat")
            .filter(|_| matches!(kind, "MSK" | "SelfManagedKafka"))
            .for_each(|format| require_one_of(cx, format, &["JSON", "SOURCE"]));
    }
}

fn check_tags<'a>(cx: &Context<'a>, tags: Case<'a>) {
    for (key, value) in tags.fields().filter(|(key, _)| tags.is_literal() && RESERVED_TAGS.contains(key)) {
        cx.error(At::key(value), format_args!("SAM keeps the tag key `{key}` for itself")).check("reserved-tag");
    }
}

fn check_application<'a>(cx: &Context<'a>, location: Case<'a>) {
    for id in written_at(location, "ApplicationId") {
        refuse_blank(cx, id);
        refuse_dynamic_reference(cx, id);
    }
    for version in written_at(location, "SemanticVersion") {
        refuse_blank(cx, version);
    }
}

fn check_api<'a>(cx: &Context<'a>, api: Case<'a>) {
    for name in written_at(api, "StageName") {
        refuse_blank(cx, name);
    }
}
