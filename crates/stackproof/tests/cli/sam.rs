//! What the SAM transform and the SAM CLI accept, and permissions that a template does not spell out.

use super::Folder;

const NONE: [&str; 0] = [];
const WORKER: &str = "\
Transform: AWS::Serverless-2016-10-31
Resources:
  Worker:
    Type: AWS::Serverless::Function
    Properties:
      Runtime: python3.14
      Handler: index.run
      InlineCode: pass
";

/// The names of the rules that report at `level`.
fn reported(level: &str, files: &[(&str, &str)]) -> Vec<String> {
    let findings = Folder::with(files).run("check --format json .").findings();
    let at_level = findings.iter().filter(|finding| finding["Level"] == level);
    at_level.map(|finding| finding["Rule"]["Name"].as_str().unwrap().to_owned()).collect()
}

fn errors(template: &str) -> Vec<String> {
    reported("Error", &[("template.yaml", template)])
}

fn with_event(kind: &str, properties: &str) -> String {
    format!("{WORKER}      Events:\n        Source: {{Type: {kind}, Properties: {{{properties}}}}}\n")
}

#[test]
fn an_event_takes_the_properties_that_the_translator_lists_for_its_type() {
    let topic = "Topic: 'arn:aws:sns:us-east-1:123456789012:news'";
    for (kind, properties) in [
        ("CloudWatchEvent", "Pattern: {source: [oven]}, RetryPolicy: {MaximumRetryAttempts: 3}"),
        ("CloudWatchEvent", "Pattern: {source: [oven]}, DeadLetterConfig: {Type: SQS}, Target: {Id: a}"),
        ("EventBridgeRule", "Pattern: {source: [oven]}, Enabled: false"),
        ("Schedule", "Schedule: rate(1 hour), RuleName: hourly"),
        ("SNS", &format!("{topic}, RedrivePolicy: {{deadLetterTargetArn: 'arn:aws:sqs:us-east-1:123456789012:a'}}")),
    ] {
        let template = with_event(kind, properties);
        assert_eq!(errors(&template), NONE, "{properties}");
        assert_eq!(reported("Warning", &[("template.yaml", &template)]), NONE, "{properties}");
    }
    assert_eq!(errors(&with_event("SNS", &format!("{topic}, RuleName: a"))), ["unknown-property"]);
}

#[test]
fn a_key_of_another_polled_event_is_an_error_only_where_it_is_known_to_fail() {
    let queue = |more| with_event("SQS", &format!("Queue: 'arn:aws:sqs:us-east-1:123456789012:jobs', {more}"));
    assert_eq!(errors(&queue("MaximumRetryAttempts: 2")), ["unknown-property"]);
    assert_eq!(errors(&queue("ConsumerGroupId: a")), ["unknown-property"]);
    assert_eq!(errors(&queue("ProvisionedPollerConfig: {MinimumPollers: 2}")), NONE);
    assert_eq!(reported("Warning", &[("template.yaml", &queue("TumblingWindowInSeconds: 5"))]), ["unknown-property"]);
}

#[test]
fn globals_takes_the_sections_that_the_translator_lists() {
    assert_eq!(errors(&format!("{WORKER}Globals:\n  NetworkConnector: {{PropagateTags: true}}\n")), NONE);
    assert_eq!(errors(&format!("{WORKER}Globals:\n  NetworkConnector: {{Name: a}}\n")), ["sam-globals"]);
}

#[test]
fn a_reference_in_a_dropped_key_makes_no_cycle() {
    let api = |entry| {
        let properties = format!("{{StageName: live, EndpointConfiguration: {{Type: PRIVATE, {entry}}}}}");
        errors(&format!("{WORKER}  Shop: {{Type: AWS::Serverless::Api, Properties: {properties}}}\n"))
    };
    let is_cycle = |name: &String| name == "circular-dependency";
    assert!(!api("Label: !Ref Shop").iter().any(is_cycle));
    assert!(api("VPCEndpointIds: [!Ref Shop]").iter().any(is_cycle));
}

#[test]
fn a_connector_lets_a_bucket_notify_its_destination_only() {
    let template = |destination| {
        format!(
            "{WORKER}  Other: {{Type: AWS::Serverless::Function, Properties: {{PackageType: Image, ImageUri: other}}}}
  MayCall:
    Type: AWS::Serverless::Connector
    Properties:
      Source: {{Type: AWS::S3::Bucket, Arn: 'arn:aws:s3:::photos'}}
      Destination: {{Id: {destination}}}
      Permissions: [Write]
  Photos:
    Type: AWS::S3::Bucket
    DependsOn: MayCall
    Properties:
      BucketName: photos
      NotificationConfiguration:
        LambdaConfigurations: [{{Event: 's3:ObjectCreated:Put', Function: !GetAtt Worker.Arn}}]
"
        )
    };
    assert_eq!(errors(&template("Worker")), NONE);
    assert_eq!(errors(&template("Other")), ["bucket-notification-permission"]);
}

#[test]
fn a_custom_resource_may_grant_a_role_that_it_knows_of_in_time() {
    let template = |more| {
        format!(
            "Resources:
  Failed: {{Type: AWS::SQS::Queue}}
  Runner:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Statement: [{{Effect: Allow, Principal: {{Service: lambda.amazonaws.com}}, Action: 'sts:AssumeRole'}}]
  Grant:
    Type: Custom::Grant
    Properties: {{ServiceToken: 'arn:aws:lambda:us-east-1:123456789012:function:grant', {more}}}
  Worker:
    Type: AWS::Lambda::Function
    Properties:
      Runtime: python3.14
      Handler: index.main
      Role: !GetAtt Runner.Arn
      Code: {{ZipFile: pass}}
      DeadLetterConfig: {{TargetArn: !GetAtt Failed.Arn}}
"
        )
    };
    assert_eq!(errors(&template("Role: !Ref Runner")), NONE);
    assert_eq!(errors(&template("Queue: !Ref Failed")), ["role-lacks-permission"]);
    assert_eq!(errors(&template("Role: !Ref Runner, After: !Ref Worker")), ["role-lacks-permission"]);
}

fn deployed(overrides: &str, files: &[(&str, &str)]) -> Vec<String> {
    let template = "Parameters:\n  Stage: {Type: String, AllowedValues: [dev, live]}\n\
                    Resources:\n  Jobs: {Type: AWS::SQS::Queue, Properties: {QueueName: !Ref Stage}}\n";
    let config = format!("default:\n  deploy:\n    parameters:\n      parameter_overrides: {overrides}\n");
    reported("Error", &[&[("template.yaml", template), ("samconfig.yaml", &config)], files].concat())
}

#[test]
fn overrides_come_from_files_and_the_last_value_wins() {
    let files = [
        ("good.yaml", "Stage: dev\n"),
        ("more/outer.yaml", "$include: [file://bad.toml]\n"),
        ("more/bad.toml", "Stage = 'old'\n"),
        ("loop.yaml", "- file://loop.yaml\n"),
    ];
    for good in [
        "[Stage=old, file://good.yaml]",
        "{$include: file://good.yaml}",
        "[Stage=old, file://absent.yaml]",
        "{Stage: '\"dev\"'}",
    ] {
        assert_eq!(deployed(good, &files), NONE, "{good}");
    }
    for bad in ["[file://good.yaml, Stage=old]", "[Stage=dev, file://more/outer.yaml]"] {
        assert_eq!(deployed(bad, &files), ["refused-parameter"], "{bad}");
    }
    assert_eq!(deployed("file://loop.yaml", &files), ["bad-deployment-file"]);
}

#[test]
fn samconfig_toml_is_read_instead_of_samconfig_yaml() {
    let toml = |stage| format!("[default.deploy.parameters]\nparameter_overrides = 'Stage={stage}'\n");
    assert_eq!(deployed("Stage=old", &[("samconfig.toml", &toml("dev"))]), NONE);
    assert_eq!(deployed("Stage=dev", &[("samconfig.toml", &toml("old"))]), ["refused-parameter"]);
}
