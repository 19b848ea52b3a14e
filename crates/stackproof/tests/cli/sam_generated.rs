//! What SAM's APIs, connectors, state machines, tables and layers become.

use serde_json::{Value, json};

use crate::Folder;

fn folder(resources: &str) -> Folder {
    Folder::with(&[("t.yaml", format!("Transform: AWS::Serverless-2016-10-31\nResources:\n{resources}").as_str())])
}

fn transformed(resources: &str) -> Value {
    folder(resources).run("render t.yaml --transformed -f json -r eu-west-1").json()["Resources"].take()
}

#[test]
fn a_simple_table_has_one_key_and_a_layer_is_named_after_its_id() {
    let made = transformed(
        "  Orders: {Type: AWS::Serverless::SimpleTable, Properties: {PrimaryKey: {Name: serial, Type: Number}}}
  Shared: {Type: AWS::Serverless::LayerVersion, Properties: {ContentUri: s3://builds/lib/shared.zip}}",
    );
    let keys = &made["Orders"]["Properties"]["AttributeDefinitions"];
    assert_eq!(*keys, json!([{ "AttributeName": "serial", "AttributeType": "N" }]));
    let content = json!({ "S3Bucket": "builds", "S3Key": "lib/shared.zip" });
    assert_eq!(made["Shared"]["Properties"], json!({ "Content": content, "LayerName": "Shared" }));
}

#[test]
fn an_api_gets_a_stage() {
    let made = transformed("  Shop: {Type: AWS::Serverless::Api, Properties: {StageName: live, Variables: {tier: a}}}");
    let stage = &made["ShopliveStage"]["Properties"];
    assert_eq!((&stage["RestApiId"], &stage["Variables"]), (&json!({ "Ref": "Shop" }), &json!({ "tier": "a" })));
}

#[test]
fn a_connector_lets_a_topic_write_to_a_queue() {
    let made = transformed(
        "  Jobs: {Type: AWS::SQS::Queue}
  News:
    Type: AWS::SNS::Topic
    Connectors: {Feed: {Properties: {Destination: {Id: Jobs}, Permissions: [Write]}}}",
    );
    let statement = &made["NewsFeedQueuePolicy"]["Properties"]["PolicyDocument"]["Statement"][0];
    assert_eq!(statement["Action"], "sqs:SendMessage");
    assert_eq!(statement["Condition"], json!({ "ArnEquals": { "aws:SourceArn": { "Ref": "News" } } }));
}

#[test]
fn a_fault_in_a_state_machine_is_reported_once_where_it_is_written() {
    let machine = "  Flow:
    Type: AWS::Serverless::StateMachine
    Properties:
      Definition:
        StartAt: Missing
        States: {Done: {Type: Succeed}}
      Events:
        Nightly: {Type: Schedule, Properties: {Schedule: rate(1 day)}}";
    let places = folder(machine).run("check t.yaml -f json").places();
    assert!(!places.is_empty() && places.iter().all(|place| !place.starts_with("t.yaml:6:")), "{places:?}");
    let target = &transformed(machine)["FlowNightly"]["Properties"]["Targets"][0];
    assert_eq!((&target["Arn"], &target["Id"]), (&json!({ "Ref": "Flow" }), &json!("FlowNightlyStepFunctionsTarget")));
}

#[test]
fn a_logging_stage_waits_through_its_api() {
    let warns = |depends_on: &str| {
        let resources = format!(
            "  Account: {{Type: AWS::ApiGateway::Account}}
  Shop:
    Type: AWS::Serverless::Api
    {depends_on}
    Properties:
      StageName: live
      MethodSettings: [{{HttpMethod: '*', ResourcePath: '/*', LoggingLevel: INFO}}]"
        );
        folder(&resources).run("check t.yaml -f json").places().iter().any(|place| place.ends_with("WP5316"))
    };
    assert!(warns("") && !warns("DependsOn: Account"));
}

/// A function `Work` with these further properties.
fn function(properties: &str) -> String {
    format!(
        "  Work:
    Type: AWS::Serverless::Function
    Properties:
      Runtime: python3.13
      Handler: index.run
      InlineCode: pass
      {properties}\n"
    )
}

fn ids(resources: &Value) -> Vec<&str> {
    let mut ids: Vec<_> = resources.as_object().unwrap().keys().map(String::as_str).collect();
    ids.sort_unstable();
    ids
}

#[test]
fn a_queue_event_gives_a_mapping_and_a_managed_policy() {
    let events = "Events: {Jobs: {Type: SQS, Properties: {Queue: 'arn:aws:sqs:eu-west-1:111122223333:jobs'}}}";
    let made = transformed(&function(events));
    assert_eq!(made["WorkJobs"]["Properties"]["FunctionName"], json!({ "Ref": "Work" }));
    let policies = &made["WorkRole"]["Properties"]["ManagedPolicyArns"];
    assert_eq!(policies[1], "arn:aws:iam::aws:policy/service-role/AWSLambdaSQSQueueExecutionRole");
}

#[test]
fn kafka_events_with_the_same_needs_share_a_policy() {
    let event = "{Type: SelfManagedKafka, Properties: {KafkaBootstrapServers: ['k.example.com:9092'], Topics: [t],
          SourceAccessConfigurations: [{Type: BASIC_AUTH, URI: 'arn:aws:secretsmanager:eu-west-1:111122223333:secret:k'}]}}";
    let made = transformed(&function(&format!("Events:\n        One: {event}\n        Two: {event}")));
    let policies = made["WorkRole"]["Properties"]["Policies"].as_array().unwrap();
    assert_eq!(policies.len(), 1);
    assert_eq!(policies[0]["PolicyDocument"]["Statement"][0]["Action"], json!(["secretsmanager:GetSecretValue"]));
}

#[test]
fn a_branch_without_a_role_gets_one() {
    let resources = function("Role: !If [HasRole, !Ref Given, !Ref AWS::NoValue]")
        + "Parameters: {Given: {Type: String, Default: ''}}
Conditions: {HasRole: !Not [!Equals [!Ref Given, '']]}";
    assert_eq!(ids(&transformed(&resources)), ["Work", "WorkRole"]);
    let given = "render t.yaml --transformed -f json --parameters Given=arn:aws:iam::111122223333:role/work";
    assert_eq!(ids(&folder(&resources).run(given).json()["Resources"]), ["Work"]);
    assert_eq!(folder(&resources).run("check t.yaml -f json").places(), [""; 0]);
}

#[test]
fn the_default_route_s_permission_covers_the_other_routes() {
    let events = "Events: {Rest: {Type: HttpApi}, Items: {Type: HttpApi, Properties: {Path: /items, Method: get}}}";
    let made = transformed(&function(events));
    assert!(made["WorkRestPermission"].is_object() && made["WorkItemsPermission"].is_null(), "{made}");
}

#[test]
fn propagated_tags_reach_the_role_and_the_implicit_api() {
    let made = transformed(&function(
        "PropagateTags: true
      Tags: {team: shop}
      Events: {Items: {Type: Api, Properties: {Path: /items, Method: get}}}",
    ));
    for id in ["Work", "WorkRole", "ServerlessRestApi", "ServerlessRestApiProdStage"] {
        assert_eq!(made[id]["Properties"]["Tags"], json!([{ "Key": "team", "Value": "shop" }]), "{id}");
    }
}

#[test]
fn a_websocket_api_gets_a_stage_and_three_resources_for_each_route() {
    let api = "  Chat:
    Type: AWS::Serverless::WebSocketApi
    Properties:
      RouteSelectionExpression: $request.body.action
      Routes: {sendText: {FunctionArn: !GetAtt Work.Arn}}";
    let resources = function("") + api;
    let parts = ["ChatDefaultStage", "ChatSendtextIntegration", "ChatSendtextPermission", "ChatSendtextRoute"];
    assert_eq!(ids(&transformed(&resources))[1..5], parts);
    assert_eq!(folder(&resources).run("check t.yaml -f json").places(), [""; 0]);
}

#[test]
fn a_graphql_data_source_gets_a_role_with_what_it_asks_for() {
    let made = transformed(
        "  Graph:
    Type: AWS::Serverless::GraphQLApi
    Properties:
      Auth: {Type: AWS_IAM}
      SchemaInline: 'type Query { order: String }'
      DataSources: {DynamoDb: {Orders: {TableName: orders, Permissions: [Read]}}}",
    );
    let policy = &made["GraphOrdersDynamoDBDataSourceToTableConnectorPolicy"]["Properties"];
    assert_eq!(policy["Roles"], json!([{ "Ref": "GraphOrdersDynamoDBDataSourceRole" }]));
    assert_eq!(policy["PolicyDocument"]["Statement"].as_array().unwrap().len(), 1);
    assert!(made["GraphCloudWatchRole"].is_object());
}

#[test]
fn a_state_machine_s_schedule_may_start_it() {
    let made = transformed(
        "  Flow:
    Type: AWS::Serverless::StateMachine
    Properties:
      DefinitionUri: s3://builds/flow.json
      Events: {Nightly: {Type: ScheduleV2, Properties: {ScheduleExpression: rate(1 day)}}}",
    );
    let statement = &made["FlowNightlyRole"]["Properties"]["Policies"][0]["PolicyDocument"]["Statement"][0];
    assert_eq!(
        *statement,
        json!({ "Action": "states:StartExecution", "Effect": "Allow", "Resource": { "Ref": "Flow" } })
    );
}

#[test]
fn a_repair_of_a_generated_resource_only_replaces_a_written_value() {
    let repairs = |resources: &str| -> Vec<bool> {
        let findings = folder(resources).run("check t.yaml -f json").findings();
        findings.iter().map(|finding| !finding["Fix"].is_null()).collect()
    };
    let schedule = "Events: {Nightly: {Type: Schedule, Properties: {Schedule: rate(1 days)}}}";
    assert_eq!(repairs(&function(schedule)), [true]);
    // The repair of the plain mapping adds a property.
    let batches = "Queue: 'arn:aws:sqs:eu-west-1:111122223333:jobs', BatchSize: 50";
    let mapping = format!("Events: {{Jobs: {{Type: SQS, Properties: {{{batches}}}}}}}");
    assert_eq!(repairs(&function(&mapping)), [false]);
}

#[test]
fn a_function_cannot_disable_a_schedule_unless_the_language_extensions_run_first() {
    const SAM: &str = "AWS::Serverless-2016-10-31";
    let state_and_warnings = |transforms: &str, setting: &str| {
        let template = format!(
            "Transform: [{transforms}]
Parameters:
  Active: {{Type: String, Default: 'false', AllowedValues: ['true', 'false']}}
Conditions:
  IsActive: !Equals [!Ref Active, 'true']
Resources:
  Billing:
    Type: AWS::Serverless::Function
    Properties:
      InlineCode: 'def main(event, context): pass'
      Handler: index.main
      Runtime: python3.14
      Events: {{Nightly: {{Type: Schedule, Properties: {{Schedule: rate(1 day), {setting}}}}}}}\n"
        );
        let folder = Folder::with(&[("t.yaml", &template)]);
        let made = folder.run("render t.yaml --transformed -f json -r eu-west-1").json();
        let state = made["Resources"]["BillingNightly"]["Properties"]["State"].as_str().unwrap().to_owned();
        let findings = folder.run("check -f json t.yaml").findings();
        (state, findings.iter().filter(|finding| finding["Rule"]["Id"] == "WP5505").count())
    };
    let extended = format!("AWS::LanguageExtensions, {SAM}");
    for (transforms, setting, state, warnings) in [
        (SAM, "Enabled: false", "DISABLED", 0),
        (SAM, "Enabled: !Ref Active", "ENABLED", 1),
        (SAM, "Enabled: !If [IsActive, true, false]", "ENABLED", 1),
        (SAM, "Enabled: !If [IsActive, true, !Ref 'AWS::NoValue']", "ENABLED", 0),
        (SAM, "State: !If [IsActive, ENABLED, DISABLED]", "DISABLED", 0),
        (&extended, "Enabled: !If [IsActive, true, false]", "DISABLED", 0),
    ] {
        assert_eq!(state_and_warnings(transforms, setting), (state.to_owned(), warnings), "{setting}");
    }
}
