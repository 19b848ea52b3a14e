use super::literal;
use super::written::{is_spelt_out, written_at};
use crate::prelude::*;
use crate::support::Test::*;
use crate::support::{Refused, refuse};

rule! {
    /// A SAM GraphQL API lacks a part that the transform needs, or names one that it does not define.
    ///
    /// Every resolver is a `Pipeline` of the API's own `Functions`. A function has code, a `Runtime` and a `DataSource`,
    /// or else only the `Id` of one that exists. A `DataSource` in plain text is `NONE` or one of the API's `DataSources`.
    ///
    /// ```diff
    ///   Transform: AWS::Serverless-2016-10-31
    ///   Resources:
    ///     Shop:
    ///       Type: AWS::Serverless::GraphQLApi
    ///       Properties:
    ///         SchemaUri: shop.graphql
    ///         Auth: {Type: AWS_IAM}
    ///         Functions:
    ///           listOrders:
    ///             DataSource: NONE
    ///             CodeUri: orders.js
    ///             Runtime: {Name: APPSYNC_JS, Version: 1.0.0}
    ///         Resolvers:
    ///           Query:
    ///             orders:
    /// -             Pipeline: [listOrder]
    /// +             Pipeline: [listOrders]
    /// ```
    name: "sam-graphql",
    ids: ["E0001"],
    aws: [
        "One of 'SchemaInline' or 'SchemaUri' must be set",
        "Both {one} and {other} cannot be defined at the same time",
        "has more than one authentication configuration defined",
        "must be defined if type is",
        "'Id' cannot be defined with other properties in Function",
        "Either define DataSource {name} in 'DataSources'",
        "'Runtime' must be defined as a property in",
        "must have Pipeline defined. Unit resolvers are not supported",
    ],
    hooks: [Hook::Property("AWS::Serverless::GraphQLApi", "", check)],
}

const SCHEMA: &[Refused] = &[
    Refused(&[Unwritten("SchemaInline"), Unwritten("SchemaUri")], "a GraphQL API needs `SchemaInline` or `SchemaUri`"),
    Refused(&[Set("SchemaInline"), Set("SchemaUri")], "`SchemaInline` and `SchemaUri` exclude each other"),
];

const AUTH: &[Refused] = &[
    Refused(&[Is("Type", &["AWS_LAMBDA"]), Unwritten("LambdaAuthorizer")], "`AWS_LAMBDA` needs a `LambdaAuthorizer`"),
    Refused(&[Is("Type", &["OPENID_CONNECT"]), Unwritten("OpenIDConnect")], "`OPENID_CONNECT` needs `OpenIDConnect`"),
    Refused(
        &[Is("Type", &["AMAZON_COGNITO_USER_POOLS"]), Unwritten("UserPool")],
        "`AMAZON_COGNITO_USER_POOLS` needs a `UserPool`",
    ),
    Refused(
        &[Set("LambdaAuthorizer"), Set("OpenIDConnect")],
        "`LambdaAuthorizer` and `OpenIDConnect` exclude each other",
    ),
    Refused(&[Set("LambdaAuthorizer"), Set("UserPool")], "`LambdaAuthorizer` and `UserPool` exclude each other"),
    Refused(&[Set("OpenIDConnect"), Set("UserPool")], "`OpenIDConnect` and `UserPool` exclude each other"),
];

const TWO_CODES: Refused =
    Refused(&[Set("InlineCode"), Set("CodeUri")], "`InlineCode` and `CodeUri` exclude each other");

const FUNCTIONS: &[Refused] = &[
    TWO_CODES,
    Refused(&[Unwritten("InlineCode"), Unwritten("CodeUri")], "a function needs `InlineCode` or `CodeUri`"),
    Refused(&[Unwritten("DataSource")], "a function needs a `DataSource`"),
    Refused(&[Unwritten("Runtime")], "a function needs a `Runtime`"),
];

const RESOLVERS: &[Refused] = &[
    TWO_CODES,
    Refused(&[Unwritten("Pipeline")], "a resolver needs a `Pipeline`: SAM makes no unit resolvers"),
    Refused(&[Set("InlineCode"), Unwritten("Runtime")], "`InlineCode` needs a `Runtime`"),
    Refused(&[Set("CodeUri"), Unwritten("Runtime")], "`CodeUri` needs a `Runtime`"),
];

/// After `SamGraphQLApi` in aws-sam-translator 1.115.0.
fn check<'a>(cx: &Context<'a>, api: Case<'a>) {
    let at = |path| written_at(api, path).into_iter();
    refuse(cx, api, SCHEMA);
    at("Auth").chain(at("Auth/Additional/*")).for_each(|auth| refuse(cx, auth, AUTH));
    at("Functions/*").for_each(|function| check_function(cx, api, function));
    at("Resolvers/*/*").for_each(|resolver| refuse(cx, resolver, RESOLVERS));
    at("Resolvers/*/*/Pipeline/*").for_each(|name| check_defined(cx, api, name, "Functions", &["Functions"]));
}

fn check_function<'a>(cx: &Context<'a>, api: Case<'a>, function: Case<'a>) {
    if function.field("Id").is_none() {
        refuse(cx, function, FUNCTIONS);
        let is_named = |source: &Case| literal(*source).is_some_and(|name| !name.eq_ignore_ascii_case("NONE"));
        if let Some(source) = function.field("DataSource").filter(is_named) {
            check_defined(cx, api, source, "DataSources", &["DataSources/DynamoDb", "DataSources/Lambda"]);
        }
    } else if let Some((name, value)) = function.fields().find(|(name, _)| *name != "Id")
        && is_spelt_out(function.node(), NodeKind::Map)
    {
        cx.error(At::key(value), format_args!("a function takes no {} beside `Id`", quote(name))).check("beside-id");
    }
}

/// Reports `name` unless it is a key of one of the `maps` under `property`.
fn check_defined<'a>(cx: &Context<'a>, api: Case<'a>, name: Case<'a>, property: &str, maps: &[&str]) {
    let Some(text) = literal(name).filter(|text| !text.is_empty() && !text.contains(['/', '*', '?'])) else { return };
    let missing = maps.iter().fold(name.when, |all, map| all & api.lacks(&format!("{map}/{text}")));
    if missing.is_possible() {
        let defined = maps.iter().flat_map(|map| api.at_path(map)).flat_map(Case::fields).map(|(name, _)| name);
        cx.error(At::from(name).when(missing), format_args!("`{property}` defines no {}", quote(text)))
            .check("undefined")
            .respell(name.node(), text, nearest(text, defined));
    }
}
