//! How often, and under which ids, a user hears of one doubt.

use crate::Folder;

fn ids(text: &str) -> Vec<String> {
    let findings = Folder::with(&[("t.yaml", text)]).run("-f json").findings();
    findings.iter().map(|finding| finding["Rule"]["Id"].as_str().unwrap().to_owned()).collect()
}

#[test]
fn a_count_that_does_not_bind_its_list_is_one_warning() {
    let topic = |n| {
        format!(
            "  T{n}:\n    Type: AWS::SNS::Topic\n    Condition: Many\n    Properties: {{DisplayName: !Select [{n}, !Ref Names]}}\n"
        )
    };
    let head = "Parameters:\n  Names: {Type: CommaDelimitedList}\n  Count: {Type: Number, AllowedValues: [1, 3]}\n\
                Conditions:\n  Many: !Equals [!Ref Count, 3]\nResources:\n";
    assert_eq!(ids(&format!("{head}{}{}", topic(1), topic(2))), ["E1017"]);
}

#[test]
fn a_retired_instance_type_is_reported_only_as_the_default() {
    let host = |default| {
        ids(&format!(
            "Parameters:\n  Size: {{Type: String, Default: {default}, AllowedValues: [t3.micro, g2.2xlarge]}}\n  \
             Image: {{Type: AWS::EC2::Image::Id}}\nResources:\n  Host:\n    Type: AWS::EC2::Instance\n    \
             Properties: {{ImageId: !Ref Image, InstanceType: !Ref Size}}\n"
        ))
    };
    assert!(host("t3.micro").is_empty());
    assert_eq!(host("g2.2xlarge"), ["E3628"]);
}

#[test]
fn zones_of_null_also_carry_the_id_of_the_select_around_them() {
    let found = ids("Resources:\n  Alerts:\n    Type: AWS::SNS::Topic\n    Properties:\n      \
                     DisplayName: {'Fn::Select': [0, {'Fn::GetAZs': null}]}\n");
    assert_eq!(found, ["E1015", "E1017"]);
}

/// The level, id and message of each finding.
fn verdicts(text: &str) -> Vec<String> {
    let findings = Folder::with(&[("t.yaml", text)]).run("-f json").findings();
    let verdict = |it: &serde_json::Value| {
        [&it["Level"], &it["Rule"]["Id"], &it["Message"]].map(|part| part.as_str().unwrap()).join(" ")
    };
    findings.iter().map(verdict).collect()
}

fn assert_one(text: &str, beginning: &str) {
    let found = verdicts(text);
    assert!(matches!(&found[..], [only] if only.starts_with(beginning)), "{found:?}");
}

fn resource(type_name: &str, properties: &str) -> String {
    format!("Resources:\n  It:\n    Type: AWS::{type_name}\n    Properties: {{{properties}}}\n")
}

#[test]
fn a_select_in_a_condition_is_not_repeated_under_it() {
    let text = "Parameters:\n  Names: {Type: CommaDelimitedList}\n\
                Conditions:\n  Third: !Not [!Equals [!Select [2, !Ref Names], '']]\nResources:\n  \
                Alerts: {Type: AWS::SNS::Topic, Condition: Third, Properties: {DisplayName: !Select [2, !Ref Names]}}\n";
    assert_one(text, "Warning E1017");
    assert_eq!(ids(&format!("{text}Outputs:\n  Always: {{Value: !Select [2, !Ref Names]}}\n")), ["E1017", "E1017"]);
}

#[test]
fn a_short_default_is_not_also_a_list_that_may_be_short() {
    let topic = resource("SNS::Topic", "DisplayName: !Select [2, !Ref Names]");
    assert_one(&format!("Parameters:\n  Names: {{Type: CommaDelimitedList, Default: 'a,b'}}\n{topic}"), "Error E1017");
}

#[test]
fn a_free_form_key_is_one_warning_however_often_it_is_looked_up() {
    let head = "Parameters:\n  Stage: {Type: String}\nMappings:\n  Stages: {live: {Name: a, Delay: 5}}\n";
    let lookups =
        "QueueName: !FindInMap [Stages, !Ref Stage, Name], DelaySeconds: !FindInMap [Stages, !Ref Stage, Delay]";
    assert_one(&format!("{head}{}", resource("SQS::Queue", lookups)), "Warning E1011");
}

#[test]
fn an_empty_default_that_is_split_is_left_to_whoever_turns_its_feature_on() {
    let text = |default| {
        format!(
            "Parameters:\n  Groups: {{Type: String, Default: ''}}\n  Subnet: {{Type: AWS::EC2::Subnet::Id}}\n  \
             InVpc: {{Type: String, Default: {default}, AllowedValues: [true, false]}}\n\
             Conditions:\n  IsInVpc: !Equals [!Ref InVpc, true]\n{}    Condition: IsInVpc\n",
            resource("EC2::NetworkInterface", "SubnetId: !Ref Subnet, GroupSet: !Split [',', !Ref Groups]")
        )
    };
    assert_one(&text(false), "Warning W1033 the deployment fails unless");
    assert_one(&text(true), "Warning W1033 the deployment fails unless");
}

#[test]
fn a_mark_for_a_release_script_is_no_error() {
    for (name, level) in [
        ("'%%DIST_BUCKET%%-files'", "Warning"),
        ("!Sub '%BUCKET%-${AWS::Region}'", "Warning"),
        ("<BUCKET_TOKEN>-files", "Warning"),
        ("100%FILES", "Error"),
    ] {
        let found = verdicts(&resource("S3::Bucket", &format!("BucketName: {name}")));
        assert!(!found.is_empty() && found.iter().all(|it| it.starts_with(level)), "{found:?}");
    }
}

#[test]
fn a_mark_for_a_release_script_breaks_no_constraint_of_a_service() {
    let policy = "PolicyDocument: {Statement: [{Effect: Allow, Action: 's3:GetObject', Resource: '*'}]}";
    for (name, level) in [("'%%SOLUTION_ID%%-reads'", "Warning"), ("100%reads", "Error")] {
        let found = verdicts(&resource("IAM::Group", &format!("Policies: [{{PolicyName: {name}, {policy}}}]")));
        assert!(!found.is_empty() && found.iter().all(|it| it.starts_with(level)), "{found:?}");
    }
}

#[test]
fn a_region_that_a_mapping_leaves_without_a_value_is_an_error_only_if_named() {
    let text = |rows: &str| {
        let instance = resource("EC2::Instance", "ImageId: !FindInMap [Images, !Ref AWS::Region, Id]");
        format!("Mappings:\n  Images: {{us-east-1: {{Id: ami-0a1b2c3d}}, {rows}}}\n{instance}")
    };
    for entry in ["NOT_SUPPORTED", "''", "Enter an id here"] {
        let row = format!("us-east-2: {{Id: {entry}}}");
        assert_one(&text(&row), "Warning W1034");
        assert_one(
            &format!("Metadata: {{cfn-lint: {{config: {{regions: [us-east-2]}}}}}}\n{}", text(&row)),
            "Error W1034",
        );
        // It hides no slip in another row.
        let found = verdicts(&text(&format!("{row}, us-west-2: {{Id: amo-0a1b2c3d}}")));
        assert!(found.iter().any(|it| it.starts_with("Error") && it.contains("amo-")), "{found:?}");
    }
}

#[test]
fn a_question_mark_for_the_hour_is_no_error() {
    assert_one(&resource("Events::Rule", "ScheduleExpression: 'cron(* * * * * *)'"), "Error E3027");
}

#[test]
fn a_dynamic_reference_may_name_its_secret_by_arn() {
    let statement = "{Effect: Allow, Action: 'sqs:SendMessage', Resource: !Sub '{{resolve:secretsmanager:${Arn}}}'}";
    let policy =
        resource("IAM::ManagedPolicy", &format!("PolicyDocument: {{Version: '2012-10-17', Statement: [{statement}]}}"));
    assert_eq!(verdicts(&format!("{policy}  Arn: {{Type: AWS::SecretsManager::Secret}}\n")), [""; 0]);
}

#[test]
fn the_order_that_the_cdk_writes_is_no_warning() {
    let text = resource(
        "ApiGateway::Stage",
        "RestApiId: !Ref Api, MethodSettings: [{ResourcePath: '/*', HttpMethod: '*', LoggingLevel: INFO}]",
    ) + "    DependsOn: Api\n  Api: {Type: AWS::ApiGateway::RestApi, Properties: {Name: shop}}\n  \
           Account: {Type: AWS::ApiGateway::Account}\n";
    assert_eq!(ids(&text), ["WP5316"]);
    assert_eq!(ids(&format!("{text}  CDKMetadata: {{Type: AWS::CDK::Metadata}}\n")), [""; 0]);
}

#[test]
fn an_item_is_not_called_the_result() {
    let found = verdicts(&resource("SQS::Queue", "Tags: !GetAZs ''"));
    assert!(found[0].ends_with("an item of the result of `Fn::GetAZs` is a string"), "{found:?}");
}

#[test]
fn a_list_within_a_ref_is_repaired_in_one_step() {
    let text = resource("EC2::NetworkInterface", "SubnetId: subnet-0000000a, GroupSet: {Ref: [Web]}")
        + "  Web: {Type: AWS::EC2::SecurityGroup, Properties: {GroupDescription: web}}\n";
    let findings = Folder::with(&[("t.yaml", &text)]).run("-f json").findings();
    assert_eq!(findings[0]["Fix"]["Title"], "put the list around the `Ref`");
    assert_eq!(findings[0]["Fix"]["Safe"], true);
}

#[test]
fn a_default_that_is_to_be_replaced_is_no_error() {
    let bucket = resource("S3::Bucket", "BucketName: !Ref Name");
    let with = |rest: &str| verdicts(&format!("Parameters:\n  Name: {{Type: String, {rest}}}\n{bucket}"));
    for rest in ["Default: files-YOUR_ACCOUNT", "Default: <RELEASE_BUCKET>, AllowedPattern: '[a-z]{3,9}'"] {
        let found = with(rest);
        assert!(!found.is_empty() && found.iter().all(|it| it.starts_with("Warning")), "{found:?}");
    }
    assert!(with("Default: RELEASE, AllowedPattern: '[a-z]{3,9}'")[0].starts_with("Error E2015"));
}

#[test]
fn an_empty_default_stays_a_stand_in_behind_a_nested_stack() {
    let head = "Parameters:\n  Name: {Type: String, Default: ''}\n";
    let child = format!("{head}{}Outputs:\n  Name: {{Value: !Ref Name}}\n", resource("SNS::Topic", ""));
    let parent = format!(
        "{head}  Share: {{Type: String, Default: never, AllowedValues: [never, always]}}\n\
         Conditions:\n  IsShared: !Equals [!Ref Share, always]\n{}\
         Outputs:\n  Name: {{Condition: IsShared, Value: !GetAtt It.Outputs.Name, Export: {{Name: shared}}}}\n",
        resource("CloudFormation::Stack", "TemplateURL: child.yaml, Parameters: {Name: !Ref Name}")
    );
    let folder = Folder::with(&[("parent.yaml", &parent), ("child.yaml", &child)]);
    let findings = folder.run("parent.yaml -f json -i needs-packaging").findings();
    assert!(
        matches!(&findings[..], [only] if only["Level"] == "Warning" && only["Rule"]["Id"] == "EP2001"),
        "{findings:?}"
    );
}

#[test]
fn the_fields_of_one_value_are_not_a_list_that_may_be_short() {
    let text = |delimiter| {
        let topic = resource("SNS::Topic", &format!("DisplayName: !Select [1, !Split ['{delimiter}', !Ref Text]]"));
        format!("Parameters:\n  Text: {{Type: String}}\n{topic}")
    };
    assert_eq!(verdicts(&text('=')), [""; 0]);
    assert_one(&text(','), "Warning E1017");
}

#[test]
fn a_state_machine_may_name_its_log_group_by_arn_alone() {
    let logging = "LoggingConfiguration: {Level: ALL, Destinations: [{CloudWatchLogsLogGroup: !GetAtt Logs.Arn}]}";
    let definition = "DefinitionS3Location: {Bucket: flows, Key: order.json}";
    let machine =
        resource("StepFunctions::StateMachine", &format!("RoleArn: !ImportValue role, {definition}, {logging}"));
    assert_one(&format!("{machine}  Logs: {{Type: AWS::Logs::LogGroup}}\n"), "Warning E1010");
}

#[test]
fn a_size_that_no_subnet_fits_is_one_error_where_they_share_it() {
    let errors = |bits: &str| {
        let subnet = |index: usize| {
            let block = format!("!Select [{index}, !Cidr [10.0.0.0/16, {}, {bits}]]", index + 3);
            format!(
                "  S{index}: {{Type: AWS::EC2::Subnet, Properties: {{VpcId: !ImportValue vpc, CidrBlock: {block}}}}}\n"
            )
        };
        let head = "Parameters:\n  Bits: {Type: Number, Default: 8, AllowedValues: [8, 15]}\nResources:\n";
        let template = head.to_owned() + &(0..3).map(subnet).collect::<String>();
        let findings = Folder::with(&[("t.yaml", template)]).run("check -f json").findings();
        findings.iter().filter(|finding| finding["Rule"]["Name"] == "blocks-do-not-fit").count()
    };
    assert_eq!([errors("!Ref Bits"), errors("15"), errors("8")], [1, 3, 0]);
}
