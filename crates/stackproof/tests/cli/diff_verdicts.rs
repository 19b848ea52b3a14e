//! Plans that would mislead or bury what matters, on the kinds of edit that real histories have.

use crate::{Folder, Outcome};

/// Compares two folders. Each file is given by its name, old text and new text, and is missing where that is empty.
fn diff(files: &[(&str, &str, &str)], format: &str) -> Outcome {
    let versions =
        files.iter().flat_map(|(name, old, new)| [(format!("old/{name}"), old), (format!("new/{name}"), new)]);
    let versions: Vec<_> = versions.filter(|(_, text)| !text.is_empty()).collect();
    let folder = Folder::with(&Vec::from_iter(versions.iter().map(|(name, text)| (name.as_str(), text))));
    let outcome = folder.run(&format!("diff {format} old new"));
    assert_eq!(outcome.status % 2, 0, "{}", outcome.stderr);
    outcome
}

/// The changes or risks as `template subject word`.
fn listed(files: &[(&str, &str, &str)], section: &str, word: &str) -> Vec<String> {
    let plan = diff(files, "--format json").json();
    let line =
        |item: &serde_json::Value| ["Template", "Subject", word].map(|key| item[key].as_str().unwrap()).join(" ");
    plan[section].as_array().unwrap().iter().map(line).collect()
}

fn text_of_edit(template: &str, from: &str, to: &str) -> String {
    diff(&[("app.yaml", template, &template.replace(from, to))], "").stdout
}

const QUEUE: &str = "Resources:\n  Jobs: {Type: AWS::SQS::Queue}\n";

#[test]
fn a_condition_on_a_lookup_that_cannot_be_followed_stays_as_it_is() {
    let regional = "Mappings: {Tiers: {us-east-1: {Size: large}, eu-west-1: {Size: small}}}
Conditions:
  IsLarge: !Equals [!FindInMap [Tiers, !Ref 'AWS::Region', Size], large]
Resources:
  Jobs: {Type: AWS::SQS::Queue, Condition: IsLarge}
  News: {Type: AWS::SNS::Topic, Properties: {DisplayName: before}}
";
    let included = regional.replace(
        "{Tiers: {us-east-1: {Size: large}, eu-west-1: {Size: small}}}",
        "{Tiers: {'Fn::Transform': {Name: 'AWS::Include', Parameters: {Location: 's3://shared/tiers.yaml'}}}}",
    );
    for old in [regional, &included] {
        let files = [("app.yaml", old, &*old.replace("before", "after"))];
        assert_eq!(listed(&files, "Changes", "Action"), ["app.yaml News modify"]);
    }
}

#[test]
fn a_child_whose_address_comes_from_its_grandparent_is_no_stack_of_its_own() {
    let root = "Resources:
  Apps:
    Type: AWS::CloudFormation::Stack
    Properties:
      TemplateURL: https://code.s3.amazonaws.com/stacks/apps.yaml
      Parameters: {Prefix: 'https://code.s3.amazonaws.com/stacks/apps'}
";
    let apps = "Parameters: {Prefix: {Type: String}}
Resources:
  Worker:
    Type: AWS::CloudFormation::Stack
    Properties: {TemplateURL: !Sub '${Prefix}/worker.yaml'}
";
    let passing = apps.replace(".yaml'}", ".yaml', Parameters: {Delay: '5'}}");
    let worker = "Parameters: {Delay: {Type: Number}}
Resources:
  Jobs: {Type: AWS::SQS::Queue, Properties: {DelaySeconds: !Ref Delay}}
";
    let files = [
        ("stacks/root.yaml", root, root),
        ("stacks/apps.yaml", apps, &passing),
        ("stacks/apps/worker.yaml", QUEUE, worker),
        ("other/worker.yaml", QUEUE, QUEUE),
    ];
    let changes = ["Apps", "Apps/Worker", "Apps/Worker/Jobs"].map(|it| format!("stacks/root.yaml {it} modify"));
    assert_eq!(listed(&files, "Changes", "Action"), changes);
    assert_eq!(listed(&files, "Risks", "Effect"), [""; 0]);
}

#[test]
fn another_stack_name_leaves_the_old_stack_behind_and_deletes_nothing() {
    let config = |name| format!("version = 0.1\n[default.deploy.parameters]\nstack_name = \"{name}\"\n");
    let files = [("template.yaml", QUEUE, QUEUE), ("samconfig.toml", &*config("shop"), &*config("store"))];
    assert_eq!(listed(&files, "Changes", "Action"), ["template.yaml Jobs add"]);
    assert_eq!(listed(&files, "Risks", "Effect"), ["template.yaml shop leaves-behind"]);
}

#[test]
fn the_loss_in_a_deleted_template_hangs_on_deleting_its_stack() {
    let other = "Resources:\n  News: {Type: AWS::SNS::Topic}\n";
    let text = diff(&[("jobs.yaml", QUEUE, ""), ("news.yaml", other, other)], "").stdout;
    assert!(text.contains("`Jobs` goes if its stack is deleted, and its messages would be lost"), "{text}");
}

#[test]
fn what_follows_from_a_possible_replacement_is_not_stated_as_fact() {
    let table = "Resources:
  Orders:
    Type: AWS::DynamoDB::Table
    Properties:
      BillingMode: PAY_PER_REQUEST
      AttributeDefinitions: [{AttributeName: id, AttributeType: S}]
      KeySchema: [{AttributeName: id, KeyType: HASH}]
      LocalSecondaryIndexes: [!Ref 'AWS::NoValue']
Outputs:
  Name: {Value: !Ref Orders, Export: {Name: orders}}
";
    let text = text_of_edit(table, "      LocalSecondaryIndexes: [!Ref 'AWS::NoValue']\n", "");
    assert!(text.contains("its items would be lost") && text.contains("the export `orders` may change"), "{text}");
}

const STAGED: &str = "Parameters: {Stage: {Type: String, AllowedValues: [test, live]}}
Conditions: {IsLive: !Equals [!Ref Stage, live]}
Resources:
  News: {Type: AWS::SNS::Topic, Properties: {Tags: [{Key: team, Value: shop}]}}
Outputs:
  Arn: {Value: !Ref News, Export: {Name: news}}
";

#[test]
fn an_export_is_said_to_be_renamed_or_to_be_switched_off() {
    for (to, verb) in [("{Name: updates}", "is renamed,"), ("{Name: news}, Condition: IsLive", "is switched off,")] {
        let text = text_of_edit(STAGED, "{Name: news}", to);
        assert!(text.contains(&format!("the export `news` {verb}")), "{text}");
    }
}

#[test]
fn the_alternatives_of_a_new_value_are_shown() {
    let text = text_of_edit(STAGED, "shop}]", "shop}, {Key: tier, Value: !If [IsLive, gold, tin]}]");
    assert!(text.contains("{Key: tier, Value: (gold | tin)}"), "{text}");
}

#[test]
fn a_refusal_in_one_stage_fails_though_the_account_decides_whether_the_resource_exists() {
    let old = "Parameters:
  Stage: {Type: String, AllowedValues: [test, live]}
  Switch: {Type: 'AWS::SSM::Parameter::Value<String>'}
Conditions:
  IsLive: !Equals [!Ref Stage, live]
  IsOn: !Equals [!Ref Switch, 'on']
Resources:
  Disk:
    Type: AWS::EC2::Volume
    Condition: IsOn
    Properties: {AvailabilityZone: us-east-1a, Size: !If [IsLive, 100, 50]}
";
    assert_eq!(listed(&[("app.yaml", old, &old.replace("50", "20"))], "Risks", "Effect"), ["app.yaml Disk fails"]);
    let text = text_of_edit(old, "50", "20");
    assert!(text.contains("it depends on `Stage`"), "{text}");
}

#[test]
fn an_item_added_among_many_optional_ones_is_a_modification() {
    let each = |item: fn(usize) -> String| (0..60).map(item).collect::<String>();
    let task = format!(
        "Parameters:\n{}Conditions:\n{}Resources:
  Task:
    Type: AWS::CodeBuild::Project
    Properties:
      Environment:
        EnvironmentVariables:
          - {{Name: first, Value: a}}\n{}          - {{Name: last, Value: z}}\n",
        each(|at| format!("  Entry{at}: {{Type: String, Default: ''}}\n")),
        each(|at| format!("  Has{at}: !Not [!Equals [!Ref Entry{at}, '']]\n")),
        each(|at| {
            let name = format!("!Select [0, !Split ['=', !Ref Entry{at}]]");
            format!("          - !If [Has{at}, {{Name: {name}}}, !Ref AWS::NoValue]\n")
        }),
    );
    let inserted = task.replace("Value: a}", "Value: a}\n          - {Name: second, Value: b}");
    let plan = diff(&[("app.yaml", &task, &inserted)], "--format json").json();
    assert_eq!(plan["Changes"][0]["Properties"].as_array().unwrap().len(), 1, "{plan}");
    for new in [inserted.clone(), inserted.replace("Value: z", "Value: y")] {
        assert_eq!(listed(&[("app.yaml", &task, &new)], "Changes", "Action"), ["app.yaml Task modify"]);
    }
}

#[test]
fn a_name_that_stays_only_for_an_unlikely_value_is_no_sure_failure() {
    let table = |parameter: &str, key: &str| {
        format!(
            "Parameters: {{{parameter}: {{Type: String, Default: {parameter}-orders}}}}
Resources:
  Orders:
    Type: AWS::DynamoDB::Table
    UpdateReplacePolicy: Retain
    Properties: {{TableName: !Ref {parameter}, KeySchema: [{{AttributeName: {key}, KeyType: HASH}}]}}
"
        )
    };
    let plan = diff(&[("app.yaml", &table("Old", "id"), &table("New", "key"))], "--format json").json();
    let risk = plan["Risks"].as_array().unwrap().iter().find(|it| it["Rule"]["Name"] == "name-in-use").unwrap();
    assert_eq!(risk["Effect"], "may-fail");
    assert_eq!(risk["Message"], "`Orders` is replaced for its new `KeySchema`, but keeps its `TableName`");
}

#[test]
fn each_refused_item_is_shown_at_its_own_edit() {
    let pool = "Resources:
  Users:
    Type: AWS::Cognito::UserPool
    Properties:
      Schema:
        - {Name: plan, Mutable: false}
        - {Name: team, Mutable: false}
";
    let plan = diff(&[("app.yaml", pool, &pool.replace("false", "true"))], "--format json").json();
    let lines = plan["Risks"].as_array().unwrap().iter().map(|it| &it["Location"]["Start"]["LineNumber"]);
    assert_eq!(Vec::from_iter(lines), [6, 7]);
}
