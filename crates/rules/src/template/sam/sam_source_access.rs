use super::written::{require_kind, require_one_of, written_at};
use super::{FUNCTION, event_parts, literal};
use crate::prelude::*;
use crate::support::Test::*;
use crate::support::{Refused, refuse};

rule! {
    /// SAM cannot write a function's policy from the settings of an MQ, DocumentDB or Kafka event.
    ///
    /// For a function without a `Role`, it reads the secrets from `SourceAccessConfigurations`. MQ and DocumentDB need
    /// one `BASIC_AUTH`. A self-managed Kafka cluster takes one way to sign in, and subnets only with security groups.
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
    ///         Events:
    ///           Orders:
    ///             Type: MQ
    ///             Properties:
    ///               Broker: !ImportValue orders-broker
    ///               Queues: [orders]
    ///               SourceAccessConfigurations:
    ///                 - {Type: VIRTUAL_HOST, URI: shop}
    /// +               - {Type: BASIC_AUTH, URI: !ImportValue orders-login}
    /// ```
    name: "sam-source-access",
    ids: ["E0001"],
    aws: [
        "specified in SourceAccessConfigurations",
        "in SourceAccessConfigurations for SelfManagedKafka must be both provided",
        "Missing required field {name} in SchemaRegistryConfig",
    ],
    hooks: [Hook::Property(FUNCTION, "", check)],
}

const ACCESS: &str = "SourceAccessConfigurations";
const KAFKA_LOGINS: &[&str] = &[
    "SASL_SCRAM_256_AUTH",
    "SASL_SCRAM_512_AUTH",
    "BASIC_AUTH",
    "CLIENT_CERTIFICATE_TLS_AUTH",
    "OAUTHBEARER_AUTH",
    "IAM_AUTH",
    "IAM_OAUTHBEARER_AUTH",
];
const OTHER_KAFKA_ACCESS: &[&str] = &[
    "VPC_SUBNET",
    "VPC_SECURITY_GROUP",
    "SERVER_ROOT_CA_CERTIFICATE",
    "OAUTHBEARER_SCOPE",
    "OAUTHBEARER_AUDIENCE",
    "OAUTHBEARER_LOGICAL_CLUSTER",
    "OAUTHBEARER_IDENTITY_POOL",
];

const KAFKA: &[Refused] = &[
    Refused(&[Unwritten("KafkaBootstrapServers")], "a `SelfManagedKafka` event needs `KafkaBootstrapServers`"),
    Refused(
        &[Is(TYPES, &["VPC_SUBNET"]), IsNot(TYPES, &["VPC_SECURITY_GROUP"])],
        "`VPC_SUBNET` needs a `VPC_SECURITY_GROUP` beside it",
    ),
    Refused(
        &[Is(TYPES, &["VPC_SECURITY_GROUP"]), IsNot(TYPES, &["VPC_SUBNET"])],
        "`VPC_SECURITY_GROUP` needs a `VPC_SUBNET` beside it",
    ),
];
const TYPES: &str = "SourceAccessConfigurations/*/Type";

/// After `get_policy_statements` of each event source in the translator's `pull.py`.
fn check<'a>(cx: &Context<'a>, function: Case<'a>) {
    if function.field("Role").is_some() {
        return;
    }
    for (kind, event) in function.at_path("Events/*").into_iter().filter_map(event_parts) {
        match kind {
            "MQ" => check_basic_auth(cx, event, &["BASIC_AUTH", "VIRTUAL_HOST"]),
            "DocumentDB" => check_basic_auth(cx, event, &["BASIC_AUTH"]),
            "SelfManagedKafka" => {
                refuse(cx, event, KAFKA);
                check_kafka_access(cx, event);
                check_one_login(cx, event, KAFKA_LOGINS);
                check_registry(cx, event);
            }
            "MSK" => {
                for access in written_at(event, ACCESS) {
                    require_kind(cx, access, &[NodeKind::List, NodeKind::Null], "a list");
                }
                check_registry(cx, event);
            }
            _ => {}
        }
    }
}

fn check_basic_auth<'a>(cx: &Context<'a>, event: Case<'a>, supported: &[&str]) {
    const NO_LOGIN: Refused = Refused(
        &[Set(ACCESS), IsNot(TYPES, &["BASIC_AUTH"])],
        "`SourceAccessConfigurations` needs an item with `Type: BASIC_AUTH`",
    );
    const NO_SECRET: Refused = Refused(&[Is("Type", &["BASIC_AUTH"]), Unset("URI")], "`BASIC_AUTH` needs a `URI`");
    for kind in written_at(event, TYPES) {
        if let Some(text) = literal(kind).filter(|text| !supported.contains(text)) {
            let choices = listed(supported.iter().copied(), "or");
            cx.error(kind, format_args!("`Type` must be {choices} for this event, not {}", quote(text))).check("type");
            return;
        }
    }
    refuse(cx, event, &[NO_LOGIN]);
    for access in written_at(event, "SourceAccessConfigurations/*") {
        refuse(cx, access, &[NO_SECRET]);
    }
    check_one_login(cx, event, &["BASIC_AUTH"]);
}

fn check_kafka_access<'a>(cx: &Context<'a>, event: Case<'a>) {
    const NO_URI: Refused = Refused(
        &[Set("Type"), IsNot("Type", &["IAM_AUTH", "IAM_OAUTHBEARER_AUTH"]), Unwritten("URI")],
        "this `Type` needs a `URI`",
    );
    for access in written_at(event, "SourceAccessConfigurations/*") {
        refuse(cx, access, &[NO_URI]);
    }
    for kind in written_at(event, TYPES) {
        require_one_of(cx, kind, &[KAFKA_LOGINS, OTHER_KAFKA_ACCESS].concat());
    }
}

fn check_one_login<'a>(cx: &Context<'a>, event: Case<'a>, kinds: &[&str]) {
    let is_login = |kind: &Case| literal(*kind).is_some_and(|text| kinds.contains(&text));
    let mut logins = written_at(event, TYPES).into_iter().filter(is_login);
    if let (Some(first), Some(second)) = (logins.next(), logins.next()) {
        cx.error(second, "`SourceAccessConfigurations` takes only one way to sign in")
            .check("second-login")
            .related(first.node(), "the first");
    }
}

fn check_registry<'a>(cx: &Context<'a>, event: Case<'a>) {
    let Some(registry) = event.field("SchemaRegistryConfig").filter(|it| it.fields().next().is_some()) else { return };
    for name in ["SchemaRegistryURI", "EventRecordFormat", "SchemaValidationConfigs"] {
        if registry.field(name).is_none() {
            cx.error(
                At::key(registry).when(registry.lacks(name)),
                format_args!("`SchemaRegistryConfig` needs `{name}`"),
            )
            .check(name);
        }
    }
}
