//! Files that a build merges, rewrites or skips, and how often each format lists a finding.

use std::fs;

use crate::{CLEAN, Folder};

const MAIN: &str = "\
Parameters:
  Stage: {Type: String, AllowedValues: [test, live]}
Conditions:
  IsLive: !Equals [!Ref Stage, live]
Resources:
  Alerts: {Type: AWS::SNS::Topic}
";
const JOBS: &str = "Resources:\n  Jobs: {Type: AWS::SQS::Queue, Properties: {QueueName: !Sub '${Stage}-jobs'}}\n";
const FEED: &str = "\
Resources:
  Feed:
    Type: AWS::SNS::Subscription
    Condition: IsLive
    Properties: {Protocol: sqs, TopicArn: !Ref Alerts, Endpoint: !GetAtt Jobs.Arn}
";

fn parts(main: &str, feed: &str) -> Folder {
    Folder::with(&[("app/main.yaml", main), ("app/queues/jobs.yaml", JOBS), ("app/feeds/feed.yaml", feed)])
}

fn error_files(folder: &Folder, paths: &str) -> Vec<String> {
    let findings = folder.run(&format!("check -f json {paths}")).findings();
    let errors = findings.iter().filter(|it| it["Level"] == "Error");
    errors.map(|it| it["Filename"].as_str().unwrap().to_owned()).collect()
}

#[test]
fn parts_are_one_template_however_they_are_named() {
    let folder = parts(MAIN, FEED);
    for paths in [".", "app/feeds", "app/main.yaml", "app/queues/jobs.yaml", "app/main.yaml app/feeds/feed.yaml"] {
        assert_eq!(folder.run(&format!("check -f json {paths}")).places(), [""; 0], "{paths}");
    }
}

#[test]
fn a_mistake_is_reported_in_its_part_if_that_is_named() {
    for (right, wrong) in [("Jobs.Arn", "Jobs.Address"), ("!Ref Alerts", "!Ref Nowhere")] {
        let folder = parts(MAIN, &FEED.replace(right, wrong));
        assert_eq!(error_files(&folder, "."), ["app/feeds/feed.yaml"]);
        assert_eq!(error_files(&folder, "app/feeds/feed.yaml"), ["app/feeds/feed.yaml"]);
        assert_eq!(error_files(&folder, "app/queues/jobs.yaml"), [""; 0]);
    }
}

#[test]
fn a_part_may_hold_only_parameters() {
    let folder = Folder::with(&[
        ("inputs.yaml", "AWSTemplateFormatVersion: '2010-09-09'\nParameters:\n  Stage: {Type: String}\n"),
        ("jobs.yaml", JOBS),
    ]);
    assert_eq!(error_files(&folder, "."), [""; 0]);
}

#[test]
fn each_section_may_have_a_file_of_its_own_far_from_the_resources() {
    let function = "\
Transform: AWS::Serverless-2016-10-31
Resources:
  Worker: {Type: AWS::Serverless::Function, Condition: IsLive, Properties: {CodeUri: src}}
";
    let project = |conditions| {
        Folder::with(&[
            ("infra/config/parameters.yaml", "# Inputs\nParameters:\n  Stage: {Type: String}\n"),
            ("infra/config/conditions.json", conditions),
            ("infra/config/deployed.json", r#"{"Outputs": {"Address": "https://example.com"}}"#),
            ("infra/config/expiry.json", r#"{"Rules": [{"Status": "Enabled"}]}"#),
            ("infra/config/globals.yaml", "---\nGlobals:\n  Function: {Runtime: python3.13, Handler: app.run}\n"),
            ("infra/resources/shop/orders/jobs.yaml", JOBS),
            ("infra/resources/shop/orders/worker.yaml", function),
        ])
    };
    let folder = project(r#"{"Conditions": {"IsLive": {"Fn::Equals": [{"Ref": "Stage"}, "live"]}}}"#);
    for paths in [".", "infra/resources", "infra/config/globals.yaml", "infra/resources/shop/orders/jobs.yaml"] {
        assert_eq!(folder.run(&format!("check -f json {paths}")).places(), [""; 0], "{paths}");
    }
    let folder = project(r#"{"Conditions": {"IsLive": {"Fn::Equals": [{"Ref": "Stag"}, "live"]}}}"#);
    assert_eq!(error_files(&folder, "."), ["infra/config/conditions.json"]);
    assert_eq!(error_files(&folder, "infra/resources"), [""; 0]);
}

#[test]
fn parts_may_share_only_the_transform_or_a_name_that_sam_generates() {
    let function = "\
Resources:
  Worker: {Type: AWS::Serverless::Function, Properties: {CodeUri: src, Runtime: python3.13, Handler: app.run}}
";
    let folder = Folder::with(&[
        ("head.yaml", "Transform: AWS::Serverless-2016-10-31\nAWSTemplateFormatVersion: '2010-09-09'\n"),
        ("worker.yaml", function),
        (
            "role.yaml",
            "Resources:\n  Name: {Type: AWS::SSM::Parameter, Properties: {Type: String, Value: !Ref WorkerRole}}\n",
        ),
    ]);
    assert_eq!(error_files(&folder, "."), [""; 0]);
}

#[test]
fn values_of_parameters_and_unused_sections_are_neither_parts_nor_templates() {
    let folder = Folder::with(&[
        ("values.json", r#"{"Parameters": {"Stage": "live"}}"#),
        ("zones.yaml", "Mappings:\n  Zones: {a: {b: !Ref Nowhere}}\n"),
        ("jobs.yaml", JOBS),
    ]);
    assert_eq!(error_files(&folder, "."), ["jobs.yaml"]);
    assert!(folder.run("check .").stderr.starts_with("Checked 1 file:"));
}

#[test]
fn a_part_that_repeats_one_name_of_many_gets_one_warning() {
    let topics = ["Alerts", "Orders", "Refunds"].map(|name| format!("  {name}: {{Type: AWS::SNS::Topic}}\n")).concat();
    let folder = Folder::with(&[
        ("main.yaml", &MAIN.replace("Alerts", "Audit")),
        ("jobs.yaml", &format!("{JOBS}  Alerts: {{Type: AWS::SNS::Topic, Condition: IsLive}}\n")),
        ("keys.yaml", &JOBS.replace("Jobs:", "Keys:").replace("-jobs", "-keys")),
        ("topics.yaml", &format!("{}{topics}", JOBS.replace("Jobs:", "Mail:").replace("-jobs", "-mail"))),
    ]);
    let findings = folder.run("check -f json .").findings();
    let found = Vec::from_iter(findings.iter().map(|it| [&it["Level"], &it["Message"]]));
    assert_eq!(found, [["Warning", "another part of this template also declares `Alerts`"]]);
}

#[test]
fn a_name_of_a_whole_template_nearby_stays_undefined() {
    let whole = format!("{MAIN}  Audit: {{Type: AWS::SNS::Topic, Condition: IsLive}}\n");
    let folder = Folder::with(&[("whole.yaml", whole.as_str()), ("jobs.yaml", JOBS)]);
    for paths in [".", "jobs.yaml"] {
        assert_eq!(error_files(&folder, paths), ["jobs.yaml"]);
    }
}

#[test]
fn a_nested_stack_is_no_part_of_its_parent() {
    let parent = "\
Parameters: {Stage: {Type: String}}
Resources:
  Child: {Type: AWS::CloudFormation::Stack, Properties: {TemplateURL: jobs.yaml}}
";
    assert_eq!(error_files(&Folder::with(&[("parent.yaml", parent), ("jobs.yaml", JOBS)]), "."), ["jobs.yaml"]);
}

#[test]
fn fix_changes_only_what_is_wrong_in_parts() {
    let broken = FEED.replace("Protocol", "protocol");
    for command in ["fix .", "fix --unsafe .", "fix --unsafe app/main.yaml app/feeds/feed.yaml"] {
        let folder = parts(MAIN, &broken);
        folder.run(command);
        let texts = ["main.yaml", "queues/jobs.yaml", "feeds/feed.yaml"]
            .map(|name| fs::read_to_string(folder.0.path().join("app").join(name)).unwrap());
        assert_eq!(texts, [MAIN, JOBS, FEED], "{command}");
    }
}

#[test]
fn files_that_a_tool_rewrites_or_skips_are_counted() {
    let bound = "Resources:\n  Alerts: {Type: AWS::SNS::Topic, OrganizationBinding: !Ref Shops}\n";
    let versioned = format!("AWSTemplateFormatVersion: 2010-09-09-OC\n{JOBS}");
    let manifest = r#"{"artifacts": {"Empty": {"type": "aws:cloudformation:stack",
        "properties": {"templateFile": "Empty.template.json"}}}}"#;
    let service = "service: shop\nresources:\n  - ${file(./parts/jobs.yml)}\n";
    for files in [
        &[("t.yaml", bound)][..],
        &[("t.yaml", &versioned)],
        &[("manifest.json", manifest), ("Empty.template.json", "{}")],
        &[("serverless.yml", service), ("parts/jobs.yml", JOBS)],
        &[
            (".chalice/config.json", "{}"),
            ("extra.yaml", &format!("{JOBS}  RestAPI: {{Properties: {{Name: shop}}}}\n")),
        ],
    ] {
        let outcome = Folder::with(&[files, &[("clean.yaml", CLEAN)]].concat()).run("check .");
        assert_eq!((outcome.status, outcome.stdout.as_str()), (0, ""), "{files:?}");
        assert!(outcome.stderr.contains("1 file could not be checked"), "{}", outcome.stderr);
    }
    let folder = Folder::with(&[("serverless.yml", service), ("other/jobs.yml", JOBS)]);
    assert_eq!(error_files(&folder, "."), ["other/jobs.yml"]);
}

#[test]
fn only_the_formats_of_cfn_lint_repeat_a_finding() {
    let cycle = "Resources:\n  A: {Type: AWS::SQS::Queue, DependsOn: B}\n  B: {Type: AWS::SQS::Queue, DependsOn: A}\n";
    let folder = Folder::with(&[("t.yaml", cycle)]);
    assert_eq!(folder.run("check -f json t.yaml").findings().len(), 2);
    assert_eq!(folder.run("check -f github t.yaml").stdout.lines().count(), 1);
    assert_eq!(folder.run("check -f sarif t.yaml").json()["runs"][0]["results"].as_array().unwrap().len(), 1);
}
