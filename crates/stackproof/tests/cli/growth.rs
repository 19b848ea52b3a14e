//! Inputs far larger than usual, on which work that grows with their square would show.

use serde_json::{Value, json};

use crate::Folder;
use crate::baseline::read;

fn template(resources: impl IntoIterator<Item = (String, Value)>) -> String {
    json!({ "Resources": resources.into_iter().collect::<Value>() }).to_string()
}

fn single(type_name: &str, properties: Value) -> String {
    template([("Only".to_owned(), json!({ "Type": type_name, "Properties": properties }))])
}

fn list(count: usize, item: impl Fn(usize) -> Value) -> Value {
    (0..count).map(item).collect()
}

fn messages(template: String, flags: &str, rule: &str) -> Vec<Value> {
    let findings = Folder::with(&[("t.json", template)]).run(&format!("check -f json {flags}")).findings();
    findings.into_iter().filter(|it| it["Rule"]["Name"] == rule).map(|it| it["Message"].clone()).collect()
}

#[test]
fn a_stack_far_past_the_quota_is_not_searched_for_partners() {
    let api = |deployments: usize| {
        let part = |type_name| json!({ "Type": type_name, "Properties": { "RestApiId": { "Ref": "Api" } } });
        let parts = (0..deployments).map(|at| (format!("Release{at}"), part("AWS::ApiGateway::Deployment")));
        template(parts.chain([
            ("Api".to_owned(), json!({ "Type": "AWS::ApiGateway::RestApi", "Properties": { "Name": "shop" } })),
            ("Get".to_owned(), part("AWS::ApiGateway::Method")),
        ]))
    };
    assert_eq!(messages(api(498), "", "early-deployment").len(), 498);
    let outcome = Folder::with(&[("t.json", api(5000))]).run("check -f parseable --verbose");
    assert!(outcome.stdout.contains("5002 resources") && !outcome.stdout.contains("Release"), "{}", outcome.stdout);
    assert!(outcome.stderr.contains("limit of 1000 resources"), "{}", outcome.stderr);
}

#[test]
#[cfg_attr(not(feature = "cfndsl"), ignore = "needs a Cargo feature")]
fn a_megabyte_of_prefix_operators_is_refused_before_it_is_parsed() {
    for operator in ["!", "not ", "-\n", "~+"] {
        let ruby = format!(
            "# stackproof: ignore[x]\nCloudFormation do\n{}a\nend\n",
            operator.repeat((1 << 20) / operator.len())
        );
        let said = Folder::with(&[("t.rb", ruby)]).run("check t.rb -f parseable").stdout;
        assert!(said.contains("prefix operators in a row exceed the limit of 1000"), "{said}");
    }
}

#[test]
fn one_wrong_name_is_found_among_thousands() {
    let keys = |at| json!([{ "AttributeName": format!("a{at}"), "KeyType": "HASH" }]);
    let table = json!({
        "KeySchema": keys(0),
        "AttributeDefinitions": list(3001, |at| json!({ "AttributeName": format!("a{at}"), "AttributeType": "S" })),
        "GlobalSecondaryIndexes": list(3000, |at| json!({ "IndexName": format!("index{at}"), "KeySchema": keys(at) })),
    });
    let found = messages(single("AWS::DynamoDB::Table", table), "", "table-keys");
    assert_eq!(found, ["no key or index uses the attribute `a3000`"]);

    let queries =
        list(3000, |at| json!({ "Id": format!("m{at}"), "Expression": format!("m{}", at + 1), "ReturnData": at == 0 }));
    let found = messages(single("AWS::CloudWatch::Alarm", json!({ "Metrics": queries })), "", "alarm-metric");
    assert_eq!(found, ["no query has the `Id` `m3000`"]);

    let container =
        |at| json!({ "Name": format!("c{at}"), "DependsOn": [{ "ContainerName": format!("c{}", at + 1) }] });
    let task = single("AWS::ECS::TaskDefinition", json!({ "ContainerDefinitions": list(3000, container) }));
    assert_eq!(messages(task, "", "not-in-task"), ["the task definition has no container `c3000`"]);
}

#[test]
fn in_minified_json_a_skip_covers_only_its_own_resource() {
    let group = |note| json!({ "Type": "AWS::Logs::LogGroup", "Metadata": { "Note": note } });
    let groups =
        (0..2000).map(|at| (format!("Logs{at}"), group(if at == 1999 { "checkov:skip=CKV_AWS_66" } else { "" })));
    let said = Folder::with(&[("t.json", template(groups))]).run("check --security=all -f parseable").stdout;
    assert_eq!(said.matches(":CKV_AWS_66:").count(), 1999);
}

#[test]
fn of_thousands_of_statements_only_the_new_one_is_listed() {
    let statement =
        |at| json!({ "Effect": "Allow", "Action": "s3:GetObject", "Resource": format!("arn:aws:s3:::b{at}/*") });
    let policy =
        |count| single("AWS::IAM::ManagedPolicy", json!({ "PolicyDocument": { "Statement": list(count, statement) } }));
    let folder = Folder::with(&[("old.json", policy(4000)), ("new.json", policy(4001))]);
    let plan = folder.run("diff old.json new.json --security -f json").json();
    let permissions = plan["Changes"][0]["Permissions"].as_array().unwrap();
    assert_eq!(Vec::from_iter(permissions.iter().map(|it| &it["Resources"])), [&json!(["arn:aws:s3:::b4000/*"])]);
}

#[test]
fn thousands_of_edited_items_replace_a_resource_unless_they_only_move() {
    let task = |name: fn(usize) -> usize| {
        let container = |at| json!({ "Name": format!("c{}", name(at)), "Image": "nginx" });
        single("AWS::ECS::TaskDefinition", json!({ "ContainerDefinitions": list(4000, container) }))
    };
    let action = |new| {
        let folder = Folder::with(&[("old.json", task(|at| at)), ("new.json", new)]);
        folder.run("diff old.json new.json -f json").json()["Changes"][0]["Action"].clone()
    };
    assert_eq!([action(task(|at| at + 1)), action(task(|at| 3999 - at))], ["replace", "may-replace"]);
}

#[test]
fn each_of_thousands_of_repeated_tags_is_found() {
    let tags = list(6000, |at| json!({ "Key": format!("k{}", at / 2), "Value": at.to_string() }));
    let group = single("AWS::Athena::WorkGroup", json!({ "Name": "reports", "Tags": tags }));
    assert_eq!(messages(group, "", "invalid-tag").len(), 3000);
}

#[test]
fn each_of_thousands_of_unknown_keys_is_judged_by_its_own_event() {
    let event = |at: usize| {
        let properties = json!({ "Schedule": "rate(1 day)", ["RuleName", "Stage"][at % 2]: "x" });
        (format!("Tick{at}"), json!({ "Type": "Schedule", "Properties": properties }))
    };
    let function = json!({
        "Type": "AWS::Serverless::Function",
        "Properties": { "Events": (0..4000).map(event).collect::<Value>() },
    });
    let template = json!({ "Transform": "AWS::Serverless-2016-10-31", "Resources": { "Only": function } });
    let found = messages(template.to_string(), "", "unknown-property");
    assert_eq!(found.len(), 2000);
    assert!(found.iter().all(|message| message.as_str().unwrap().contains("`Stage`")), "{}", found[0]);
}

#[test]
fn a_constraint_that_compares_thousands_of_items_with_each_other_stops_at_the_budget() {
    let attribute = json!({ "Key": "target_group_health.dns_failover.minimum_healthy_targets.count", "Value": "1" });
    let group = |count| {
        let properties = json!({ "TargetGroupAttributes": list(count, |_| attribute.clone()) });
        let folder = Folder::with(&[("t.json", single("AWS::ElasticLoadBalancingV2::TargetGroup", properties))]);
        folder.run("check -f parseable --verbose").stderr.contains("limit of 2000000 list items")
    };
    assert_eq!([group(50), group(6000)], [false, true]);
}

#[test]
fn of_thousands_of_keys_that_resemble_one_property_only_the_first_is_renamed() {
    let keys: Value = (0..1000).map(|at| (format!("DelaySeconds{at}"), json!(at))).collect();
    let folder = Folder::with(&[("t.json", single("AWS::SQS::Queue", keys))]);
    assert!(folder.run("check").stderr.ends_with("would repair 1\n"));
    folder.run("fix --unsafe");
    assert!(read(&folder, "t.json").contains(r#"{"DelaySeconds":0,"DelaySeconds1":1,"#));
}

#[test]
fn a_rule_finds_a_value_among_thousands_of_allowed_ones() {
    let sizes = |count| list(count, |at| json!(format!("size{at}")));
    let with_listed = |count| {
        let child = json!({
            "Parameters": { "Size": { "Type": "String" } },
            "Rules": { "Known": { "Assertions": [{ "Assert": { "Fn::Contains": [sizes(count), { "Ref": "Size" }] } }] } },
            "Resources": { "Jobs": { "Type": "AWS::SQS::Queue" } },
        });
        let properties = json!({ "TemplateURL": "child.json", "Parameters": { "Size": { "Ref": "Size" } } });
        let parent = json!({
            "Parameters": { "Size": { "Type": "String", "AllowedValues": sizes(3000) } },
            "Resources": { "Child": { "Type": "AWS::CloudFormation::Stack", "Properties": properties } },
        });
        let folder = Folder::with(&[("t.json", parent.to_string()), ("child.json", child.to_string())]);
        let outcome = folder.run("check -f json -i W3002 -- t.json");
        assert!(!outcome.stderr.contains("could not be checked"), "{}", outcome.stderr);
        outcome.findings().iter().map(|finding| finding["Witness"].to_string()).collect::<Vec<_>>()
    };
    assert_eq!(with_listed(3000), [""; 0]);
    assert!(matches!(&with_listed(2999)[..], [only] if only.contains("size2999")));
}
