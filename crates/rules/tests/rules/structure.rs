//! The rules for sections, parameters and outputs: one finding for one cause, and none for what deploys.

use stackproof_diagnostics::{Finding, Level};
use stackproof_engine::Selection;
use stackproof_eval::Deployment;
use stackproof_syntax::Document;

const QUEUE: &str = "Resources: {Jobs: {Type: AWS::SQS::Queue}}\n";
const STAGE: &str = "Parameters: {Stage: {Type: String, AllowedValues: [test, prod], Default: test}}
Conditions: {IsProd: !Equals [!Ref Stage, prod], IsTest: !Equals [!Ref Stage, test]}\n";

fn errors_with(text: &str, deployment: &Deployment) -> Vec<Finding> {
    let checked =
        stackproof_rules::checker(Selection::default()).check(&Document::parse("t.yaml", text.to_owned()), deployment);
    checked.findings.into_iter().filter(|finding| finding.level == Level::Error).collect()
}

fn errors(text: &str) -> Vec<&'static str> {
    errors_with(text, &Deployment::default()).iter().map(|finding| finding.rule.name).collect()
}

#[test]
fn one_cause_gives_one_error() {
    for (text, rule) in [
        ("Resource: {Jobs: {Type: AWS::SQS::Queue}}", "template-sections"),
        ("Jobs: {Type: AWS::SQS::Queue}", "template-sections"),
        ("Resources:", "null-value"),
        ("Resources: {Jobs: {Type: }}", "null-value"),
        ("Resources: {Jobs: {Typ: AWS::SQS::Queue}}", "resource-keys"),
        ("Resources: {Jobs: {Type: AWS::SQS::Queue}, Properties: {DelaySeconds: 1}}", "resource-keys"),
        ("Resources: {Files: {Type: Aws::S3::Bucket}}", "unknown-resource-type"),
        ("Resources: {Files: {Type: 'AWS:S3::Bucket'}}", "unknown-resource-type"),
        (
            "Globals: {}\nResources: {A: {Type: AWS::Serverless::SimpleTable}, B: {Type: AWS::Serverless::SimpleTable}}",
            "unknown-resource-type",
        ),
        (&format!("{QUEUE}Outputs: {{Url: {{value: x}}}}"), "output-keys"),
        (
            &format!("{QUEUE}Parameters: {{N: {{Type: Number, MinValue: 9, MaxValue: 1, Default: 5}}}}"),
            "parameter-constraints",
        ),
    ] {
        assert_eq!(errors(text), [rule], "{text}");
    }
}

#[test]
fn what_others_expand_is_accepted() {
    for text in [
        "Resources: {Monitor: {Type: Acme::Watch::Monitor}, Files: {Type: Acme::S3::Bucket::MODULE}}",
        "Resources: {Fn::Transform: {Name: AWS::Include, Parameters: {Location: s3://bucket/more.yaml}}}",
        "Modules: {Files: {Source: ./files.yaml}}",
    ] {
        assert_eq!(errors(text), [""; 0], "{text}");
    }
}

#[test]
fn a_cycle_needs_guards_that_hold_together() {
    let template = |back| {
        format!(
            "{STAGE}Resources:
  A: {{Type: AWS::SQS::Queue, Properties: {{QueueName: !If [IsProd, !GetAtt B.QueueName, a]}}}}
  B: {{Type: AWS::SQS::Queue, Properties: {{QueueName: !If [{back}, !GetAtt A.QueueName, b]}}}}"
        )
    };
    assert_eq!(errors(&template("IsProd")), ["circular-dependency"]);
    assert_eq!(errors(&template("IsTest")), [""; 0]);
}

#[test]
fn a_long_cycle_is_one_finding() {
    const LENGTH: usize = 15_000;
    let link = |n| format!("  Q{n}: {{Type: AWS::SQS::Queue, DependsOn: Q{}}}\n", (n + 1) % LENGTH);
    let text = "Resources:\n".to_owned() + &(0..LENGTH).map(link).collect::<String>();
    assert_eq!(errors(&text), ["too-many-entries", "circular-dependency"]);
}

#[test]
fn exclusive_outputs_may_share_an_export_name() {
    let template = |second| {
        format!(
            "{STAGE}{QUEUE}Outputs:
  A: {{Condition: IsProd, Value: a, Export: {{Name: !Sub '${{AWS::StackName}}-url'}}}}
  B: {{Condition: {second}, Value: b, Export: {{Name: !Join ['-', [!Ref 'AWS::StackName', url]]}}}}"
        )
    };
    assert_eq!(errors(&template("IsProd")), ["repeated-export"]);
    assert_eq!(errors(&template("IsTest")), [""; 0]);
}

#[test]
fn a_refused_secret_is_not_shown() {
    let text = format!("{QUEUE}Parameters: {{Password: {{Type: String, NoEcho: true, MinLength: 12}}}}");
    let given = Deployment { parameters: vec![("Password".into(), "hunter2".into())], ..Deployment::default() };
    let messages: Vec<_> = errors_with(&text, &given).into_iter().map(|finding| finding.message).collect();
    assert_eq!(messages, ["`Password` must have at least 12 characters, but the value given is refused"]);
}

#[test]
fn a_typed_name_deploys_although_it_is_not_documented() {
    let errors_of = |type_name| errors(&format!("{QUEUE}Parameters: {{Key: {{Type: '{type_name}'}}}}"));
    assert_eq!(errors_of("AWS::SecretsManager::Secret::Name<String>"), [""; 0]);
    assert_eq!(errors_of("AWS::SecretsManager::Secret::Name"), ["parameter-type"]);
}
