//! Templates that deploy although they resemble a fault, each beside the fault that it resembles.

use stackproof_diagnostics::Level;
use stackproof_engine::Selection;
use stackproof_eval::Deployment;

use crate::project::Project;

const SAM: &str = "Transform: AWS::Serverless-2016-10-31";

/// The gravest level among the findings on one resource `R` in Seoul. `head` precedes it, and `tail` follows it.
fn gravest(head: &str, kind: &str, properties: &str, tail: &str) -> Option<Level> {
    let text = format!("{head}\nResources:\n  R: {{Type: \"AWS::{kind}\", Properties: {properties}}}\n  {tail}\n");
    let deployment = Deployment { regions: vec!["ap-northeast-2".to_owned()], ..Deployment::default() };
    let findings = Project::new(&text).check(&stackproof_rules::checker(Selection::default()), &deployment);
    assert!(findings.iter().all(|finding| finding.id != "E0000"), "{text}");
    findings.iter().map(|finding| finding.level).filter(|level| *level != Level::Note).min()
}

#[test]
fn only_free_json_has_a_length() {
    let long = "a".repeat(6000);
    let cors = format!("{{CorsConfiguration: {{CorsRules: [{{AllowedMethods: [GET], AllowedOrigins: [{long}]}}]}}}}");
    assert_eq!(gravest("", "S3::Bucket", &cors, ""), None);
    let group = |text: &str| {
        gravest(
            "",
            "EMR::Cluster",
            &format!("{{Name: a, JobFlowRole: a, ServiceRole: a, Instances: {{}}, AdditionalInfo: {{a: {text}}}}}"),
            "",
        )
    };
    assert_eq!([group("a"), group(&long.repeat(2))], [None, Some(Level::Error)]);
}

#[test]
fn a_comma_may_follow_a_field_of_a_schedule() {
    let rule = |fields| gravest("", "Events::Rule", &format!("{{ScheduleExpression: 'cron({fields})'}}"), "");
    assert_eq!([rule("5, 0, 1, *, ?, *"), rule("5, 0, 1, *, *, *")], [None, Some(Level::Error)]);
}

#[test]
fn a_type_that_the_region_lacks_is_an_error_only_as_the_default() {
    let instance = |default| {
        let head =
            format!("Parameters: {{P: {{Type: String, Default: {default}, AllowedValues: [t1.micro, t3.micro]}}}}");
        gravest(&head, "EC2::Instance", "{ImageId: !ImportValue image, InstanceType: !Ref P}", "")
    };
    assert_eq!(["t3.micro", "t1.micro"].map(instance), [Some(Level::Warning), Some(Level::Error)]);
}

#[test]
fn a_default_may_ask_to_be_filled_in() {
    let table = |default| {
        let head = format!("Parameters: {{P: {{Type: String, Default: '{default}'}}}}");
        gravest(&head, "EC2::RouteTable", "{VpcId: !Ref P}", "")
    };
    assert_eq!(["VPC_ID", "<your VPC>", "shop-vpc-id-123456789"].map(table), [Some(Level::Warning); 3]);
    assert_eq!(table("subnet-12345678"), Some(Level::Error));
}

#[test]
fn sam_drops_an_unknown_key_of_an_authorizer() {
    let api = |auth: &str| gravest(SAM, "Serverless::Api", &format!("{{StageName: live, Auth: {auth}}}"), "");
    assert_eq!(
        api("{Authorizers: {A: {FunctionArn: !ImportValue f, EnableSimpleResponses: true}}}"),
        Some(Level::Warning)
    );
    assert_eq!(api("{EnableSimpleResponses: true}"), Some(Level::Error));
}

#[test]
fn an_event_may_name_a_plain_api() {
    let function = |api| {
        let event = format!("{{Type: Api, Properties: {{RestApiId: {api}, Path: /, Method: get}}}}");
        let properties = format!("{{CodeUri: a/, Handler: a.b, Runtime: python3.14, Events: {{E: {event}}}}}");
        gravest(SAM, "Serverless::Function", &properties, "A: {Type: AWS::ApiGateway::RestApi, Properties: {Name: a}}")
    };
    assert_eq!(["!Ref A", "!ImportValue api"].map(function), [Some(Level::Warning), Some(Level::Error)]);
}

#[test]
fn a_state_of_a_sam_machine_may_discard_its_result() {
    let definition = "{StartAt: A, States: {A: {Type: Pass, ResultPath: null, End: true}}}";
    let properties = format!("{{Definition: {definition}}}");
    assert_eq!(gravest(SAM, "Serverless::StateMachine", &properties, ""), None);
}

#[test]
fn a_class_may_be_offered_under_one_licence_only() {
    let instance = |licence| {
        let properties = format!(
            "{{Engine: oracle-se2, DBInstanceClass: db.r5b.xlarge, LicenseModel: {licence}, DBSnapshotIdentifier: a}}"
        );
        gravest("", "RDS::DBInstance", &properties, "")
    };
    let licences = ["bring-your-own-license", "!ImportValue licence", "license-included"];
    assert_eq!(licences.map(instance), [None, None, Some(Level::Warning)]);
}

#[test]
fn a_label_holds_only_its_default() {
    let form = |interface: String| {
        let head =
            format!("Metadata: {{AWS::CloudFormation::Interface: {interface}}}\nParameters: {{P: {{Type: String}}}}");
        let checker =
            stackproof_rules::checker(Selection { include: vec!["E4001".to_owned()], ..Selection::default() });
        let text = format!("{head}\nResources: {{Jobs: {{Type: AWS::SQS::Queue}}}}\n");
        Project::new(&text).check(&checker, &Deployment::default()).first().map(|finding| finding.level)
    };
    for (label, level) in [("{default: a}", None), ("{Type: a}", Some(Level::Note)), ("a", None)] {
        assert_eq!(form(format!("{{ParameterLabels: {{P: {label}}}}}")), level);
        assert_eq!(form(format!("{{ParameterGroups: [{{Label: {label}, Parameters: [P]}}]}}")), level);
    }
}

#[test]
fn a_computed_name_in_get_att_is_said_to_need_the_transform() {
    let text = "Resources: {A: {Type: AWS::SQS::Queue}}\nOutputs: {B: {Value: !GetAtt [!Join ['', [A]], Arn]}}\n";
    let findings = Project::new(text).check(&stackproof_rules::checker(Selection::default()), &Deployment::default());
    assert!(findings.iter().any(|finding| finding.message.contains("needs `AWS::LanguageExtensions`")));
}
