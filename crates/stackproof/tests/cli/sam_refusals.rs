//! What the SAM transform refuses as written, and its near neighbours that it takes.
//!
//! The verdicts are those of aws-sam-translator 1.115.0.

use super::Folder;

const CODE: &str = "CodeUri: 's3://code/worker.zip', Handler: app.main, Runtime: python3.14";
const NO_VALUE: &str = "!Ref 'AWS::NoValue'";
const ROLE_ARN: &str = "'arn:aws:iam::123456789012:role/worker'";

/// Asserts that `resources` give one error whose message holds `expected`, or none if that is empty.
#[track_caller]
fn assert_verdict(resources: &[&str], expected: &str) {
    let template = format!(
        "Transform: AWS::Serverless-2016-10-31\nParameters:\n  Stage: {{Type: String}}\n\
         Conditions:\n  IsLive: !Equals [!Ref Stage, live]\nResources:\n  {}\n",
        resources.join("\n  ")
    );
    let findings = Folder::with(&[("template.yaml", &template)]).run("check --format json .").findings();
    let errors = findings.iter().filter(|finding| finding["Level"] == "Error");
    let messages: Vec<_> = errors.map(|finding| finding["Message"].as_str().unwrap()).collect();
    match messages[..] {
        [] => assert_eq!(expected, "", "no error in\n{template}"),
        [only] if !expected.is_empty() => assert!(only.contains(expected), "{only}\n{template}"),
        _ => panic!("{messages:?}\n{template}"),
    }
}

fn worker(properties: &str) -> String {
    format!("Worker: {{Type: 'AWS::Serverless::Function', Properties: {{{CODE}, {properties}}}}}")
}

fn event(kind: &str, properties: &str) -> String {
    worker(&format!("Events: {{Source: {{Type: {kind}, Properties: {{{properties}}}}}}}"))
}

fn connector(source: &str, destination: &str, permissions: &str) -> String {
    format!(
        "Access: {{Type: 'AWS::Serverless::Connector', Properties: \
         {{Source: {{{source}}}, Destination: {{{destination}}}, Permissions: [{permissions}]}}}}"
    )
}

#[test]
fn no_value_counts_as_written() {
    let queue = format!("!If [IsLive, 'arn:aws:sqs:us-east-1:123456789012:failed', {NO_VALUE}]");
    assert_verdict(&[&worker(&format!("Role: {ROLE_ARN}, DeadLetterQueue: {{Type: SQS, TargetArn: {queue}}}"))], "");
    assert_verdict(&[&worker("DeadLetterQueue: {Type: SQS}")], "needs a `TargetArn`");
    assert_verdict(&[&event("Schedule", &format!("Schedule: rate(1 hour), DeadLetterConfig: {{Arn: {queue}}}"))], "");
    let preference = format!("DeploymentPreference: {{Type: !If [IsLive, Canary10Percent5Minutes, {NO_VALUE}]}}");
    assert_verdict(&[&worker(&format!("AutoPublishAlias: live, {preference}"))], "");
}

#[test]
fn an_empty_map_counts_as_not_set() {
    assert_verdict(&[&worker("FunctionUrlConfig: {}, ProvisionedConcurrencyConfig: {}")], "");
    assert_verdict(&[&worker("FunctionUrlConfig: {InvokeMode: BUFFERED}")], "lacks `AuthType`");
}

#[test]
fn a_key_that_the_schema_lacks_may_hold_a_choice() {
    assert_verdict(&[&event("CloudWatchEvent", "Pattern: {source: [oven]}, RuleName: !If [IsLive, a, b]")], "");
}

#[test]
fn a_connector_joins_only_some_types_with_some_permissions() {
    let others =
        ["Jobs: {Type: 'AWS::SQS::Queue'}", "News: {Type: 'AWS::SNS::Topic'}", "Logs: {Type: 'AWS::Logs::LogGroup'}"];
    for (source, destination, permissions, expected) in [
        ("Worker", "Jobs", "Read, Write", ""),
        ("Jobs", "Worker", "Read, Write", ""),
        ("Jobs", "Worker", "Read", "only together with `Write`"),
        ("Worker", "News", "Read", "has no permission `Read`"),
        ("Worker", "News", "", "at least one item"),
        ("Worker", "Logs", "Write", "SAM has no connector from `AWS::Lambda::Function` to `AWS::Logs::LogGroup`"),
    ] {
        let connector = connector(&format!("Id: {source}"), &format!("Id: {destination}"), permissions);
        assert_verdict(&[&others[..], &[&worker("Timeout: 3"), &connector]].concat(), expected);
    }
}

#[test]
fn an_end_without_an_id_gives_what_the_policy_needs() {
    let queue = "Type: 'AWS::SQS::Queue', Arn: !ImportValue jobs";
    let topic = "Type: 'AWS::SNS::Topic', Arn: !ImportValue news";
    let function = "Type: 'AWS::Lambda::Function'";
    for (source, destination, expected) in [
        (topic, &*format!("{queue}, QueueUrl: !ImportValue jobs-url"), ""),
        (topic, queue, "needs `QueueUrl`"),
        (&format!("{function}, RoleName: worker"), queue, ""),
        (function, queue, "needs `RoleName`"),
        ("Id: Worker, RoleName: worker", queue, "no `RoleName` beside `Id`"),
        ("Id: Worker", "Arn: !ImportValue jobs", "needs an `Id` or a `Type`"),
    ] {
        assert_verdict(&[&worker("Timeout: 3"), &connector(source, destination, "Write")], expected);
    }
}

#[test]
fn only_the_end_that_gets_the_policy_needs_a_named_role() {
    let (function, topic) = (worker(&format!("Role: {ROLE_ARN}")), "News: {Type: 'AWS::SNS::Topic'}");
    assert_verdict(&[&function, topic, &connector("Id: Worker", "Id: News", "Write")], "cannot attach its policy");
    assert_verdict(&[&function, topic, &connector("Id: News", "Id: Worker", "Write")], "");
}

#[test]
fn a_choice_of_policies_is_between_single_ones_of_one_kind() {
    let (managed, template) = ("AWSXrayWriteOnlyAccess", "{SQSPollerPolicy: {QueueName: jobs}}");
    for (first, second, expected) in [
        (managed, "!ImportValue policy", ""),
        (NO_VALUE, template, ""),
        (&*format!("!If [IsLive, {managed}, {NO_VALUE}]"), managed, ""),
        (managed, template, "between a managed policy and a policy template"),
        (&format!("[{managed}]"), NO_VALUE, "cannot choose a list"),
        (&format!("!If [IsLive, {template}, {NO_VALUE}]"), NO_VALUE, "nested `Fn::If`"),
    ] {
        assert_verdict(&[&worker(&format!("Policies: !If [IsLive, {first}, {second}]"))], expected);
    }
}

#[test]
fn an_authorizer_is_named_in_plain_text_where_sam_writes_the_route() {
    let route = "Path: /, Method: get, Auth: {Authorizer: !If [IsLive, AWS_IAM, NONE]}";
    assert_verdict(&[&event("Api", route)], "does not evaluate `Fn::If`");
    let api =
        "Shop: {Type: 'AWS::Serverless::Api', Properties: {StageName: live, DefinitionUri: 's3://code/shop.yaml'}}";
    assert_verdict(&[&event("Api", &format!("RestApiId: !Ref Shop, {route}")), api], "");
}

#[test]
fn kafka_access_has_a_known_type_and_mostly_a_uri() {
    for (access, expected) in [
        ("{Type: IAM_AUTH}", ""),
        ("{Type: BASIC_AUTH, URI: !ImportValue login}", ""),
        ("{Type: BASIC_AUTH}", "needs a `URI`"),
        ("{Type: IAM_AUTH}, {Type: OAUTHBEARER_AUTH, URI: !ImportValue login}", "only one way to sign in"),
    ] {
        let cluster = "KafkaBootstrapServers: ['kafka.example.com:9092'], Topics: [orders], StartingPosition: LATEST";
        assert_verdict(
            &[&event("SelfManagedKafka", &format!("{cluster}, SourceAccessConfigurations: [{access}]"))],
            expected,
        );
    }
}

#[test]
fn a_graphql_api_defines_what_it_names() {
    let code = "CodeUri: 's3://code/orders.js', Runtime: {Name: APPSYNC_JS, Version: 1.0.0}";
    for (function, resolver, expected) in [
        (&*format!("DataSource: none, {code}"), "Pipeline: [list]", ""),
        (&format!("DataSource: Orders, {code}"), &format!("Pipeline: [list], {code}"), ""),
        (&format!("DataSource: !ImportValue orders, {code}"), "Pipeline: [list]", ""),
        ("Id: !ImportValue list", "Pipeline: [list]", ""),
        (&format!("DataSource: Order, {code}"), "Pipeline: [list]", "`DataSources` defines no `Order`"),
        ("Id: !ImportValue list", "Pipeline: [lists]", "`Functions` defines no `lists`"),
        ("Id: !ImportValue list, DataSource: NONE", "Pipeline: [list]", "beside `Id`"),
        ("Id: !ImportValue list", code, "needs a `Pipeline`"),
        ("Id: !ImportValue list", "Pipeline: [list], CodeUri: 's3://code/orders.js'", "needs a `Runtime`"),
    ] {
        let api = format!(
            "Shop: {{Type: 'AWS::Serverless::GraphQLApi', Properties: {{SchemaUri: 's3://code/shop.graphql', \
             Auth: {{Type: AWS_IAM}}, DataSources: {{DynamoDb: {{Orders: {{TableName: orders}}}}}}, \
             Functions: {{list: {{{function}}}}}, Resolvers: {{Query: {{orders: {{{resolver}}}}}}}}}}}"
        );
        assert_verdict(&[&api], expected);
    }
}

/// An API with this `Auth`, and a function behind it with its own.
fn assert_auth_verdict(kind: &str, auth: &str, own: &str, expected: &str) {
    let api = format!("Shop: {{Type: 'AWS::Serverless::{kind}', Properties: {{StageName: live, Auth: {{{auth}}}}}}}");
    let id = if kind == "Api" { "RestApiId" } else { "ApiId" };
    assert_verdict(&[&api, &event(kind, &format!("{id}: !Ref Shop, Path: /, Method: get, Auth: {{{own}}}"))], expected);
}

#[test]
fn a_rest_authorizer_ignores_the_keys_of_other_kinds() {
    for (authorizer, expected) in [
        ("FunctionArn: !ImportValue guard, FunctionPayloadType: TOKEN, Identity: {Headers: [Token]}", ""),
        ("FunctionArn: !ImportValue guard, Identity: {Header: Token, Headers: [Token]}", ""),
        ("UserPoolArn: !ImportValue pool, Identity: {Headers: [Token]}", ""),
        (
            "FunctionArn: !ImportValue guard, FunctionPayloadType: REQUEST, Identity: {Header: Token}",
            "needs an `Identity`",
        ),
    ] {
        assert_auth_verdict("Api", &format!("Authorizers: {{Guard: {{{authorizer}}}}}"), "Authorizer: Guard", expected);
    }
}

#[test]
fn an_http_authorizer_is_of_one_kind() {
    let jwt = "JwtConfiguration: {issuer: 'https://id.example.com', audience: [shop]}";
    let lambda = "FunctionArn: !ImportValue guard, AuthorizerPayloadFormatVersion: '2.0'";
    let source = "IdentitySource: $request.header.Authorization";
    for (authorizer, expected) in [
        (format!("{jwt}, {source}"), ""),
        (format!("{lambda}, EnableSimpleResponses: true"), ""),
        (jwt.to_owned(), "needs an `IdentitySource`"),
        (format!("{jwt}, {source}, EnableSimpleResponses: true"), "takes no `EnableSimpleResponses`"),
        (format!("{lambda}, {source}"), "takes no `IdentitySource`"),
    ] {
        assert_auth_verdict(
            "HttpApi",
            &format!("Authorizers: {{Guard: {{{authorizer}}}}}"),
            "Authorizer: Guard",
            expected,
        );
    }
}

#[test]
fn only_an_http_api_has_to_enable_iam() {
    assert_auth_verdict("Api", "", "Authorizer: AWS_IAM", "");
    assert_auth_verdict("HttpApi", "EnableIamAuthorizer: true", "Authorizer: AWS_IAM", "");
    assert_auth_verdict("HttpApi", "", "Authorizer: AWS_IAM", "defines no authorizer `AWS_IAM`");
    assert_auth_verdict("HttpApi", "DefaultAuthorizer: AWS_IAM", "", "defines no authorizer `AWS_IAM`");
    assert_auth_verdict("HttpApi", "", "AuthorizationScopes: [read]", "`Auth` needs an `Authorizer`");
}
