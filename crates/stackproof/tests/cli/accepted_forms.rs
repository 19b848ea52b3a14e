//! Keys and shapes that CloudFormation accepts, or is not known to refuse, are no errors.

use std::fs;

use crate::{CLEAN, Folder};

const ASSERTIONS: &str = "Assertions: [{Assert: !Equals [!Ref 'AWS::Region', eu-west-1]}]";

/// Each finding as `level id`.
fn verdicts(text: &str) -> Vec<String> {
    let findings = Folder::with(&[("t.yaml", text)]).run("-f json").findings();
    findings.iter().map(|found| format!("{} {}", found["Level"], found["Rule"]["Id"]).replace('"', "")).collect()
}

fn with_rule(keys: &str) -> Vec<String> {
    verdicts(&format!("Rules:\n  InIreland: {{{keys}}}\n{CLEAN}"))
}

#[test]
fn a_rule_may_have_a_description_of_its_own() {
    assert!(with_rule(&format!("AssertDescription: Ireland only, {ASSERTIONS}")).is_empty());
    assert_eq!(with_rule("AssertDescription: Ireland only"), ["Error E1700"]);
}

#[test]
fn an_unknown_key_of_a_rule_is_an_error_only_without_assertions() {
    assert_eq!(with_rule(&format!("Owner: billing, {ASSERTIONS}")), ["Warning E1700"]);
    assert_eq!(with_rule(&ASSERTIONS.replace("Assertions", "Assertion")), ["Error E1700"]);
}

#[test]
fn an_unknown_key_of_an_export_is_an_error_only_without_a_name() {
    let export = |keys| verdicts(&format!("{CLEAN}Outputs:\n  Url: {{Value: !Ref Jobs, Export: {{{keys}}}}}\n"));
    assert_eq!(export("Name: jobs, Description: The queue"), ["Warning E6001"]);
    assert_eq!(export("name: jobs"), ["Error E6001"]);
}

#[test]
fn an_unknown_key_of_a_transform_is_an_error_only_without_a_name() {
    let transform = |keys| verdicts(&format!("Transform: {{{keys}}}\n{CLEAN}"));
    assert_eq!(transform("Name: 'AWS::LanguageExtensions', Owner: billing"), ["Warning E1005"]);
    assert_eq!(transform("name: 'AWS::LanguageExtensions'"), ["Error E1005"]);
}

#[test]
fn a_list_in_a_mapping_may_hold_maps_but_no_functions() {
    let tags = |item| {
        verdicts(&format!(
            "Mappings:\n  Stages: {{live: {{Tags: [{item}]}}}}\n{CLEAN}    \
             Properties: {{Tags: !FindInMap [Stages, live, Tags]}}\n"
        ))
    };
    assert!(tags("{Key: owner, Value: billing}").is_empty());
    assert!(tags("!Ref 'AWS::NoValue'").contains(&"Warning E7001".to_owned()));
}

#[test]
fn zones_of_null_are_repaired_and_the_bare_short_form_is_fine() {
    let topic = |zones| {
        format!(
            "Resources:\n  Alerts:\n    Type: AWS::SNS::Topic\n    Properties:\n      \
             DisplayName: !Select\n        - 0\n        - {zones}\n"
        )
    };
    assert!(verdicts(&topic("!GetAZs")).is_empty());

    let folder = Folder::with(&[("t.yaml", topic("Fn::GetAZs:"))]);
    assert_eq!(folder.run("check").status, 4);
    folder.run("fix");
    let repaired = fs::read_to_string(folder.0.path().join("t.yaml")).unwrap();
    assert_eq!(repaired.replace('\'', "\""), topic("Fn::GetAZs: \"\""));
}

#[test]
fn text_around_a_parameter_is_no_error_if_only_its_default_gives_a_listed_value() {
    let with_default = |default: &str| {
        verdicts(&format!(
            "Parameters:\n  Scope: {{Type: String, Default: {default}}}\n{CLEAN}  Logs:
    Type: AWS::Logs::LogGroup
    Properties: {{LogGroupClass: !Sub '${{Scope}}_ACCESS'}}\n"
        ))
    };
    assert!(with_default("INFREQUENT").is_empty());
    assert_eq!(with_default("RARE"), ["Error W1031"]);
}

#[test]
fn a_log_group_is_not_judged_while_logging_is_off() {
    let with_level = |level: &str| {
        verdicts(&format!(
            "Resources:
  Orders:
    Type: AWS::StepFunctions::StateMachine
    Properties:
      RoleArn: !ImportValue role
      Definition: {{StartAt: Done, States: {{Done: {{Type: Succeed}}}}}}
      LoggingConfiguration:
        Level: '{level}'
        Destinations:
          - CloudWatchLogsLogGroup:
              LogGroupArn: !Sub arn:${{AWS::Partition}}:logs:${{AWS::Region}}:${{AWS::AccountId}}:log-group:orders\n"
        ))
    };
    assert!(with_level("OFF").is_empty());
    assert!(matches!(&with_level("ALL")[..], [only] if only.starts_with("Error")));
}

#[test]
fn ecs_takes_any_protocol_of_a_port_for_tcp() {
    let task = |port: &str| {
        format!(
            "Resources:
  Web:
    Type: AWS::ECS::TaskDefinition
    Properties:
      ContainerDefinitions: [{{Name: web, Image: nginx, Memory: 256, PortMappings: [{{ContainerPort: 80, {port}}}]}}]\n"
        )
    };
    assert!(verdicts(&task("Protocol: udp")).is_empty());
    for protocol in ["TCP", "UDP", "http"] {
        assert_eq!(verdicts(&task(&format!("Protocol: {protocol}"))), ["Warning E3030"]);
    }
    assert_eq!(verdicts(&task("Name: web, AppProtocol: tcp")), ["Error E3030"]);
}
