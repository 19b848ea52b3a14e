use super::written::{refuse_if, written_kind};
use super::{FUNCTION, HTTP_API, REST_API, STATE_MACHINE, api_of, event_parts, literal};
use crate::prelude::*;
use crate::support::Test::*;
use crate::support::{Refused, refuse};

rule! {
    /// An event or an API names an authorizer or a model that the API does not define.
    ///
    /// SAM looks only in the `Auth` and `Models` of the API that the event belongs to. Without `RestApiId` or `ApiId`,
    /// that is the implicit API, which `Globals` configures. An HTTP API has `AWS_IAM` only with `EnableIamAuthorizer`,
    /// and each of its authorizers has the settings of either a JWT or a Lambda authorizer.
    ///
    /// ```diff
    ///   Transform: AWS::Serverless-2016-10-31
    ///   Resources:
    ///     Shop:
    ///       Type: AWS::Serverless::Api
    ///       Properties:
    ///         StageName: live
    ///         Auth:
    /// -         DefaultAuthorizer: Customer
    /// +         DefaultAuthorizer: Customers
    ///           Authorizers:
    ///             Customers: {UserPoolArn: !ImportValue customer-pool}
    /// ```
    name: "sam-authorizer",
    ids: ["E0001"],
    aws: [
        "Unable to set Authorizer {name} on API method",
        "because the related API does not define any Authorizers",
        "was not defined in 'Authorizers'",
        "'NONE' is only a valid value when a DefaultAuthorizer on the API is specified",
        "Unable to set ApiKeyRequired [False] on API method",
        "Unable to set RequestModel {name} on API method",
        "Authorizer must specify Identity with at least one of Headers, QueryStrings, StageVariables, or Context",
        "OAuth2 Authorizer must define 'IdentitySource'",
        "DefaultAuthorizer is not a string",
        "is only supported for {kind} Authorizer",
        "'Auth' section requires either an explicit 'Authorizer' set or a 'DefaultAuthorizer'",
    ],
    hooks: [
        Hook::Property(FUNCTION, "Events/*", check_event),
        Hook::Property(STATE_MACHINE, "Events/*", check_event),
        Hook::Property(REST_API, "", check_default),
        Hook::Property(HTTP_API, "", check_default),
        Hook::Property(REST_API, "Auth/Authorizers/*", check_identity),
        Hook::Property(HTTP_API, "Auth/Authorizers/*", check_kind),
    ],
}

const IAM: &str = "AWS_IAM";
const JWT_KEYS: &[&str] = &["AuthorizationScopes", "IdentitySource"];
const LAMBDA_KEYS: &[&str] = &[
    "AuthorizerPayloadFormatVersion",
    "EnableFunctionDefaultPermissions",
    "EnableSimpleResponses",
    "FunctionArn",
    "FunctionInvokeRole",
    "Identity",
];

fn check_default<'a>(cx: &Context<'a>, api: Case<'a>) {
    let name = api.field("Auth").and_then(|auth| auth.field("DefaultAuthorizer"));
    // A REST API looks the default up only where there are authorizers.
    let is_read = |resource: &&Resource| resource.type_name == HTTP_API || api.has("Auth/Authorizers").is_possible();
    if let (Some(name), Some(resource)) = (name, cx.resource().filter(is_read)) {
        check_defined(cx, resource, name, "Auth/Authorizers", "authorizer");
        refuse_if(cx, name);
    }
}

fn check_event<'a>(cx: &Context<'a>, event: Case<'a>) {
    let Some((kind, properties)) = event_parts(event) else { return };
    let Some(api) = api_of(cx.stack, kind, properties).filter(|api| api.is_defined_by_events()) else { return };
    if let Some(model) = properties.field("RequestModel").and_then(|model| model.field("Model")) {
        check_defined(cx, api, model, "Models", "model");
    }
    let Some(auth) = properties.field("Auth") else { return };
    let waived = |value: Case<'a>, what: &str, default: &str| {
        let message = format_args!("{} has no `{default}` for {what} to override", quote(api.name));
        cx.error(At::from(value).when(api.properties().lacks(&format!("Auth/{default}"))), message)
            .check("no-default")
            .help("remove this");
    };
    match auth.field("Authorizer") {
        Some(name) if literal(name) == Some("NONE") => waived(name, "`NONE`", "DefaultAuthorizer"),
        Some(name) => check_defined(cx, api, name, "Auth/Authorizers", "authorizer"),
        None if kind == "HttpApi" && auth.fields().next().is_some() => {
            let no_default = api.properties().lacks("Auth/DefaultAuthorizer") & auth.lacks("Authorizer");
            let message =
                format_args!("`Auth` needs an `Authorizer`, as {} has no `DefaultAuthorizer`", quote(api.name));
            cx.error(At::key(auth).when(no_default), message).check("no-authorizer");
        }
        None => {}
    }
    if let Some(flag) = auth.field("ApiKeyRequired").filter(|flag| flag.is_literal() && flag.boolean() == Some(false)) {
        waived(flag, "`false`", "ApiKeyRequired");
    }
}

fn check_defined<'a>(cx: &Context<'a>, api: &'a Resource<'a>, name: Case<'a>, path: &str, noun: &str) {
    let Some(text) = literal(name).filter(|text| !text.contains('/')) else { return };
    let mut missing = api.properties().lacks(&format!("{path}/{text}"));
    if text == IAM {
        missing &= api.properties().is_true("Auth/EnableIamAuthorizer").no.only_if(api.type_name == HTTP_API);
    }
    if missing.is_never() {
        return;
    }
    let defined = api.properties().at_path(path);
    let suggestion = nearest(text, defined.iter().flat_map(|map| map.fields()).map(|(name, _)| name));
    cx.error(At::from(name).when(missing), format_args!("{} defines no {noun} {}", quote(api.name), quote(text)))
        .check("undefined")
        .and((text == IAM).then_some("set `EnableIamAuthorizer: true` in the API's `Auth`"), Draft::help)
        .and(api.origin, |draft, _| draft.note("an event that names no API belongs to the implicit one"))
        .respell(name.node(), text, suggestion);
}

fn check_identity<'a>(cx: &Context<'a>, authorizer: Case<'a>) {
    let Some(kind) = authorizer.field("FunctionPayloadType").filter(|&kind| literal(kind) == Some("REQUEST")) else {
        return;
    };
    let sources = ["Identity/Headers", "Identity/QueryStrings", "Identity/StageVariables", "Identity/Context"];
    let cached = authorizer.is("Identity/ReauthorizeEvery", &["0"]).no;
    let unkeyed = sources.into_iter().fold(cached, |all, source| all & authorizer.lacks(source));
    cx.error(At::from(kind).when(unkeyed), "a `REQUEST` authorizer needs an `Identity` for caching")
        .check("identity")
        .help("list `Headers`, `QueryStrings`, `StageVariables` or `Context`, or set `ReauthorizeEvery: 0`");
}

/// An authorizer of an HTTP API checks tokens if it has a `JwtConfiguration`, and calls a function if not.
fn check_kind<'a>(cx: &Context<'a>, authorizer: Case<'a>) {
    const NO_SOURCE: Refused = Refused(
        &[Set("JwtConfiguration"), Unwritten("IdentitySource")],
        "`JwtConfiguration` needs an `IdentitySource`",
    );
    refuse(cx, authorizer, &[NO_SOURCE]);
    let (kind, refused) = match (authorizer.field("JwtConfiguration"), authorizer.field("FunctionArn")) {
        (Some(_), _) => ("JwtConfiguration", LAMBDA_KEYS),
        (None, Some(_)) => ("FunctionArn", JWT_KEYS),
        (None, None) => return,
    };
    let is_given = |value: &Case| written_kind(*value) != Some(NodeKind::Null);
    for (name, value) in authorizer.fields().filter(|(name, value)| refused.contains(name) && is_given(value)) {
        cx.error(At::key(value), format_args!("an authorizer with `{kind}` takes no `{name}`")).check("other-kind");
    }
}
