use super::written::refuse_if;
use super::{FUNCTION, HTTP_API, REST_API, STATE_MACHINE, api_of, event_parts, literal};
use crate::prelude::*;
use crate::support::Test::*;
use crate::support::{Refused, refuse};

rule! {
    /// An event or an API names an authorizer or a model that the API does not define.
    ///
    /// SAM looks only in the `Auth` and `Models` of the API that the event belongs to. Without `RestApiId` or `ApiId`,
    /// that is the implicit API, which `Globals` configures.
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
    ],
    hooks: [
        Hook::Property(FUNCTION, "Events/*", check_event),
        Hook::Property(STATE_MACHINE, "Events/*", check_event),
        Hook::Property(REST_API, "", check_default),
        Hook::Property(HTTP_API, "", check_default),
        Hook::Property(REST_API, "Auth/Authorizers/*", check_identity),
        Hook::Property(HTTP_API, "Auth/Authorizers/*", |cx, authorizer| refuse(cx, authorizer, &[NO_SOURCE])),
    ],
}

const NO_SOURCE: Refused =
    Refused(&[Set("JwtConfiguration"), Unwritten("IdentitySource")], "`JwtConfiguration` needs an `IdentitySource`");

fn check_default<'a>(cx: &Context<'a>, api: Case<'a>) {
    let name = api.field("Auth").and_then(|auth| auth.field("DefaultAuthorizer"));
    // SAM looks the default up only where there are authorizers.
    if let (Some(name), Some(resource)) = (name.filter(|_| api.has("Auth/Authorizers").is_possible()), cx.resource()) {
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
        None => {}
    }
    if let Some(flag) = auth.field("ApiKeyRequired").filter(|flag| flag.is_literal() && flag.boolean() == Some(false)) {
        waived(flag, "`false`", "ApiKeyRequired");
    }
}

fn check_defined<'a>(cx: &Context<'a>, api: &'a Resource<'a>, name: Case<'a>, path: &str, noun: &str) {
    let Some(text) = literal(name).filter(|text| *text != "AWS_IAM" && !text.contains('/')) else { return };
    let missing = api.properties().lacks(&format!("{path}/{text}"));
    if missing.is_never() {
        return;
    }
    let defined = api.properties().at_path(path);
    let suggestion = nearest(text, defined.iter().flat_map(|map| map.fields()).map(|(name, _)| name));
    cx.error(At::from(name).when(missing), format_args!("{} defines no {noun} {}", quote(api.name), quote(text)))
        .check("undefined")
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
