//! What `fix --unsafe` guesses, and what it leaves for the author.

use std::fs;

use crate::Folder;

fn resource(type_name: &str, properties: &str) -> String {
    let lines: String = properties.lines().map(|line| format!("      {line}\n")).collect();
    format!("Resources:\n  A:\n    Type: AWS::{type_name}\n    Properties:\n{lines}")
}

fn messages(folder: &Folder) -> Vec<String> {
    let findings = folder.run("check --format json --ignore-checks W3002 -- t.yaml").findings();
    findings.iter().map(|finding| finding["Message"].as_str().unwrap().to_owned()).collect()
}

fn after(command: &str, folder: &Folder) -> String {
    folder.run(&format!("{command} t.yaml"));
    fs::read_to_string(folder.0.path().join("t.yaml")).unwrap()
}

/// Checks that `broken` has one finding, whose message holds `words`, and that only `--unsafe` makes it `meant`.
#[track_caller]
fn guesses(broken: &str, words: &str, meant: &str) {
    guesses_in(&Folder::with(&[("t.yaml", broken)]), broken, words, meant);
}

#[track_caller]
fn guesses_in(folder: &Folder, broken: &str, words: &str, meant: &str) {
    let found = messages(folder);
    assert!(found.len() == 1 && found[0].contains(words), "{found:?}");
    assert_eq!(after("fix", folder), broken);
    assert_eq!(after("fix --unsafe", folder), meant);
    assert_eq!(messages(folder), [""; 0]);
}

#[track_caller]
fn stays_an_error(broken: &str) {
    let folder = Folder::with(&[("t.yaml", broken)]);
    assert_eq!(after("fix --unsafe", &folder), broken);
    assert_eq!(folder.run("check t.yaml").status & 2, 2);
}

fn log_group(days: i32) -> String {
    resource("Logs::LogGroup", &format!("RetentionInDays: {days}"))
}

#[test]
fn an_amount_is_rounded_up() {
    for (asked, given) in [(10, 14), (35, 60), (360, 365), (730, 731), (2555, 2557)] {
        guesses(&log_group(asked), "is not allowed", &log_group(given));
    }
    for asked in [0, -1, 9999] {
        stays_an_error(&log_group(asked));
    }
}

#[test]
fn numbers_are_listed_in_order_around_the_one_asked_for() {
    let report = Folder::with(&[("t.yaml", log_group(730))]).run("check t.yaml").stdout;
    assert!(report.contains("`400`, `545`, `731`, `1096`"), "{report}");
}

#[test]
fn a_default_is_not_swapped_for_another_number() {
    for (default, allowed) in [("'730'", "'30', '731'"), ("100GB", "10GB, 500GB")] {
        let parameter = format!("Parameters:\n  P: {{Type: String, Default: {default}, AllowedValues: [{allowed}]}}\n");
        stays_an_error(&(parameter + &resource("SNS::Topic", "DisplayName: !Ref P")));
    }
}

#[test]
fn a_name_is_not_swapped_for_its_opposite_or_its_neighbour() {
    for (written, declared) in [("Topic3", "Topic1"), ("TopicC", "TopicA"), ("MinAlerts", "MaxAlerts")] {
        let topic = resource("SNS::Topic", &format!("DisplayName: !Ref {written}"));
        stays_an_error(&format!("{topic}  {declared}:\n    Type: AWS::SNS::Topic\n"));
    }
    stays_an_error(&resource(
        "Lambda::Function",
        "Role: !ImportValue r\nPackageType: Image\nCode: {ImageUri: !ImportValue i}\nTracingConfig: {Mode: Inactive}",
    ));
}

#[test]
fn an_empty_key_is_removed_only_if_nothing_is_lost() {
    stays_an_error(&resource("SQS::Queue", "DelaySeconds: 1\nKmsMasterKeyId:"));
    stays_an_error("Resources:\n  A:\n    Type: AWS::S3::Bucket\n    DeletionPolicy:\n");
    guesses(&resource("SQS::Queue", "DelaySeconds: 1\nTags:"), "no value", &resource("SQS::Queue", "DelaySeconds: 1"));
}

#[test]
fn a_variable_that_names_nothing_is_not_deployed_as_text() {
    stays_an_error(&resource("SSM::Parameter", "Type: String\nValue: !Sub s3://${DataBucket}/in"));
}

#[test]
fn a_body_that_is_level_with_its_name_is_indented() {
    let meant = resource("SSM::Parameter", "Type: String\nValue: |\n  # one\n\n  two")
        + "  # The queue.\n  B:\n    Type: AWS::SQS::Queue\nOutputs:\n  Name:\n    Value: !Ref A\n";
    let (top, rest) = meant.split_once("  # The").unwrap();
    let broken = format!("{}  # The{rest}", top.replace("\n    ", "\n  "));
    guesses(&broken, "the body of `A` is not indented under its name", &meant);
    guesses(&meant.replace("    Value: !Ref", "  Value: !Ref"), "the body of `Name`", &meant);
    guesses(&meant.replace("    Type: AWS::SQS", "  Type: AWS::SQS"), "the body of `B`", &meant);
    guesses(&meant.replace("  B:", "    B:"), "`B` is indented too much", &meant);
}

#[test]
fn properties_that_are_level_too_go_under_properties() {
    let meant = resource("SSM::Parameter", "Type: String\nTags:\n  team: a\nValue: b")
        + "    DependsOn: B\n  B:\n    Type: AWS::SQS::Queue\n";
    let (top, rest) = meant.split_once("  B:").unwrap();
    let broken = format!("{}  B:{rest}", top.replace("\n    ", "\n  ").replace("\n    ", "\n  "));
    guesses(&broken, "the body of `A` is not indented under its name", &meant);
}

#[test]
fn later_items_without_dashes_get_them() {
    let tags = resource("SQS::Queue", "Tags:\n  - Key: a\n    Value: b\n  - Key: c\n    Value: d");
    guesses(&tags.replace("- Key: c", "  Key: c"), "are missing their dashes", &tags);
    let groups = "ImageId: !ImportValue i\nSecurityGroupIds:\n  - sg-0a1b2c3d\n  - sg-1a1b2c3d";
    let groups = resource("EC2::Instance", groups);
    let waits = "Resources:\n  A:\n    Type: AWS::SQS::Queue\n    DependsOn:\n      - B\n      - C\n  \
                 B: {Type: AWS::SQS::Queue}\n  C: {Type: AWS::SQS::Queue}\n";
    guesses(&waits.replace("- C", "  C"), "there is no resource `B C`", waits);
    guesses(&groups.replace("- sg-1", "sg-1"), "expected a list item", &groups);
}

#[test]
fn each_level_body_is_one_finding() {
    let broken = "Resources:\n  A:\n  Type: AWS::SQS::Queue\n  B:\n  Type: AWS::SNS::Topic\n  DependsOn:\n  - A\n";
    let folder = Folder::with(&[("t.yaml", broken)]);
    assert_eq!(messages(&folder).len(), 2);
    let meant =
        "Resources:\n  A:\n    Type: AWS::SQS::Queue\n  B:\n    Type: AWS::SNS::Topic\n    DependsOn:\n    - A\n";
    assert_eq!(after("fix --unsafe", &folder), meant);
}

#[test]
fn values_without_dashes_become_a_list() {
    let lists = [
        ("sg-0a1b2c3d\n  sg-1a1b2c3d", "must be a list"),
        ("'sg-0a1b2c3d'\n  \"sg-1a1b2c3d\" # web", "are missing their dashes"),
        ("!ImportValue a\n  !ImportValue b\n  sg-1a1b2c3d", "are missing their dashes"),
        ("sg-0a1b2c3d\n  !ImportValue b", "must be a list"),
    ];
    for (items, words) in lists {
        let broken = format!("ImageId: ami-0a1b2c3d\nSecurityGroupIds:\n  {items}");
        let meant = broken.replace("\n  ", "\n  - ");
        let [broken, meant] =
            [broken, meant].map(|it| resource("EC2::Instance", &it.replace("ami-0a1b2c3d", "!ImportValue i")));
        guesses(&broken, words, &meant);
    }
}

#[test]
fn maps_without_dashes_all_stay() {
    let broken = "Tags:\n  Key: a\n  Value: b\n  Key: c\n  Value: |\n    d\n  Key: e\n  Value: f";
    let meant = "Tags:\n  - Key: a\n    Value: b\n  - Key: c\n    Value: |\n      d\n  - Key: e\n    Value: f";
    guesses(&resource("SQS::Queue", broken), "must be a list", &resource("SQS::Queue", meant));
}

#[test]
fn statements_without_dashes_all_stay() {
    let statement =
        |effect: &str| format!("    - Effect: {effect}\n      Action: sqs:SendMessage\n      Resource: '*'\n");
    let policy =
        format!("PolicyDocument:\n  Version: '2012-10-17'\n  Statement:\n{}{}", statement("Deny"), statement("Allow"));
    let broken = policy.replace("      ", "    ").replace("- ", "");
    guesses(
        &resource("IAM::ManagedPolicy", &broken),
        "are missing their dashes",
        &resource("IAM::ManagedPolicy", &policy),
    );
}

fn parent_and_child(read: &str, outputs: &str) -> (String, Folder) {
    let parent = resource("CloudFormation::Stack", "TemplateURL: child.yaml")
        + &format!(
            "Outputs:\n  One: {{Value: !GetAtt A.Outputs.{read}}}\n  Two: {{Value: !Sub 'x${{A.Outputs.{read}}}'}}\n"
        );
    let child =
        format!("Resources:\n  Q: {{Type: AWS::SQS::Queue}}\n  T: {{Type: AWS::SNS::Topic}}\nOutputs: {{{outputs}}}\n");
    let folder = Folder::with(&[("t.yaml", &parent), ("child.yaml", &child)]);
    (parent, folder)
}

#[test]
fn a_renamed_output_is_read_by_its_new_name() {
    for (outputs, renamed) in [
        ("Jobs: {Value: !GetAtt Q.Arn}", "Jobs"),
        ("JobQueueArn: {Value: !GetAtt Q.Arn}, JobQueueUrl: {Value: !Ref Q}, Alerts: {Value: !Ref T}", "JobQueueArn"),
    ] {
        let (parent, folder) = parent_and_child("QueueArn", outputs);
        guesses_in(&folder, &parent, "has no output `QueueArn`", &parent.replace("QueueArn", renamed));
    }
}

#[test]
fn a_missing_output_is_not_swapped_for_something_else() {
    for outputs in [
        "JobsUrl: {Value: !Ref Q}",
        "AlertsArn: {Value: !Ref T}",
        "FirstQueueArn: {Value: !GetAtt Q.Arn}, SecondQueueArn: {Value: !GetAtt Q.Arn}",
    ] {
        let (parent, folder) = parent_and_child("QueueArn", outputs);
        assert_eq!(after("fix --unsafe", &folder), parent);
    }
}

#[test]
fn properties_of_another_type_change_the_type() {
    let user =
        "  B:\n    Type: AWS::EC2::Instance\n    Properties: {ImageId: !ImportValue i, IamInstanceProfile: !Ref A}\n";
    let [broken, meant] = ["IAM::Role", "IAM::InstanceProfile"].map(|it| resource(it, "Path: /\nRoles: [web]") + user);
    guesses(&broken, "properties of `AWS::IAM::InstanceProfile`", &meant);
    stays_an_error(&resource("SQS::Queue", "DelaySeconds: 1\nTopicName: a"));
}

#[test]
fn a_version_that_ends_in_zero_is_quoted() {
    let cluster = |version: &str| {
        resource(
            "EKS::Cluster",
            &format!(
                "Version: {version}\nRoleArn: !ImportValue r\nResourcesVpcConfig: {{SubnetIds: !Split [',', !ImportValue s]}}"
            ),
        )
    };
    guesses(&cluster("1.30"), "YAML reads `1.30` as `1.3`", &cluster("\"1.30\"").replace('"', "'"));
    let default = |name: &str, value: &str| {
        format!("Parameters:\n  {name}: {{Type: String, Default: {value}}}\n")
            + &resource("SNS::Topic", &format!("DisplayName: !Ref {name}"))
    };
    guesses(&default("DbVersion", "17.10"), "as `17.1`", &default("DbVersion", "\"17.10\""));
    for harmless in [default("DbVersion", "8.0"), default("Price", "0.50")] {
        assert_eq!(messages(&Folder::with(&[("t.yaml", harmless)])), [""; 0]);
    }
}

#[test]
fn curly_quotes_in_a_template_that_deploys_are_a_guess() {
    let topic = |quoted: &str| resource("SNS::Topic", &format!("DisplayName: !Join [{quoted}, [a, b]]"));
    guesses(&topic("“”"), "`“` is a curly quote", &topic("\"\""));
    guesses(&topic("‘-’"), "`‘` is a curly quote", &topic("'-'"));
}

#[test]
fn curly_quotes_that_make_a_template_fail_are_all_replaced() {
    let record = "HostedZoneName: example.com.\nName: example.com.\nType: TXT\nTTL: '300'\nComment: !Join [“”, [a, b]]\n\
                  ResourceRecords: [“v=spf1 -all”]";
    let folder = Folder::with(&[("t.yaml", resource("Route53::RecordSet", record))]);
    assert!(folder.run("check t.yaml").stdout.contains("curly quote"));
    let meant = record.replace("“”", "\"\"").replace('“', "'\"").replace('”', "\"'");
    assert_eq!(after("fix", &folder), resource("Route53::RecordSet", &meant));
}

#[test]
fn lookalikes_of_every_sort_are_named_and_replaced() {
    let yaml =
        resource("SNS::Topic", "DisplayName: !Join [\",\", [a, 'b']]\nTags:\n  - {Key: a, Value: b}\nTopicName: \"c\"");
    let json = "{\n  \"Resources\": {\n    \"A\": {\"Type\":\"AWS::SQS::Queue\"},\n    \"B\": {\"Type\": \"AWS::SQS::Queue\", \
                \"DependsOn\": [\"A\"]}\n  }\n}\n";
    let diagnostics = [
        (&*yaml, "\",\"", "“,”"),
        (&yaml, "\"c\"", "\"c”"),
        (&yaml, "Type: ", "Type："),
        (&yaml, "Properties:", "Properties："),
        (&yaml, "TopicName: ", "TopicName："),
        (&yaml, "a, Value", "a， Value"),
        (&yaml, "- {", "– {"),
        (&yaml, "{Key: a, Value: b}", "｛Key: a, Value: b｝"),
        (&yaml, "      TopicName", "\u{3000}\u{3000}\u{3000}TopicName"),
        (json, "\":\"AWS::SQS::Queue\"},", "\"：\"AWS::SQS::Queue\"}，"),
        (json, "\"Resources\"", "“Resources”"),
        (json, "[\"A\"]", "［‘A’］"),
        (json, "\"B\"", "\"B”"),
        (json, "{", "｛"),
    ];
    for (meant, ascii, lookalike) in diagnostics {
        let folder = Folder::with(&[("t.yaml", meant.replace(ascii, lookalike))]);
        let report = folder.run("check t.yaml").stdout;
        assert!(["curly", "full-width", "typographic"].iter().any(|name| report.contains(name)), "{report}");
        assert_eq!(after("fix", &folder), meant, "{report}");
    }
}

#[test]
fn lookalikes_inside_text_are_left_alone() {
    let texts = [
        "say “hi”， it’s late",
        "“A” or “B”",
        "\"“quoted”\"",
        "'注意：你好，世界'",
        "【重要】 queue",
        "|\n  “one”\n  Key：value",
        "one\n  “two”",
        "\n  AWS：很好",
        "!Join ['', [你好，世界, \"a，b\"]] # “c”",
    ];
    for text in texts {
        let template = resource("SSM::Parameter", &format!("Type: String\nValue: {text}"));
        assert_eq!(messages(&Folder::with(&[("t.yaml", &template)])), [""; 0], "{text}");
        let folder = Folder::with(&[("t.yaml", template.replace("Type: String", "Type：String"))]);
        assert_eq!(after("fix --unsafe", &folder), template);
    }
}

#[test]
fn an_alias_that_is_written_out_keeps_the_end_of_a_block_scalar() {
    let rendered = |folder: &Folder, name: &str| {
        folder.run("render --format json t.yaml").json()["Resources"][name]["Properties"]["Value"].clone()
    };
    for (header, value) in [("|", "text\n"), ("|+", "text\n\n"), ("|-", "text"), (">+", "text\n\n"), ("|2", "text\n")] {
        for alias in ["*all", "\n      <<: *all", "\n      Type: String\n      Value: *value"] {
            for ending in ["", "\n", "\n\n\n", "\n          # note\n"] {
                let (all, one) = if alias.contains("*all") { (" &all", "") } else { ("", "&value ") };
                let template = format!(
                    "Resources:\n  A:\n    Type: AWS::SSM::Parameter\n    Properties:{all}\n      Type: String\n      \
                     Value: {one}{header}\n        text\n\n  B:\n    Type: AWS::SSM::Parameter\n    Properties: {alias}{ending}"
                );
                let folder = Folder::with(&[("t.yaml", template)]);
                let fixed = after("fix", &folder);
                assert!(!fixed.contains('*'), "{fixed}");
                assert_eq!([rendered(&folder, "A"), rendered(&folder, "B")], [value, value], "{fixed}");
            }
        }
    }
}

#[test]
fn a_list_inside_a_list_is_taken_out_or_left_but_never_joined() {
    let with_groups = |groups: &str| {
        let head = "Parameters:\n  Groups: {Type: CommaDelimitedList}\n\
                    Conditions:\n  InIreland: !Equals [!Ref 'AWS::Region', eu-west-1]\n";
        let properties = format!("ImageId: !ImportValue image\nSecurityGroupIds: {groups}");
        head.to_owned() + &resource("EC2::Instance", &properties)
    };
    let optional = "!If [InIreland, !Ref Groups, !Ref 'AWS::NoValue']";
    guesses(&with_groups(&format!("[{optional}]")), "must be a string", &with_groups(optional));
    stays_an_error(&with_groups("[!ImportValue group, !Ref Groups]"));
    stays_an_error(&with_groups("[!If [InIreland, !Ref Groups, !ImportValue group]]"));
}
