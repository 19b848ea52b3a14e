//! Generates templates that deploy, from one queue up to CloudFormation's quotas and a thousand linked stacks.

use std::fs;
use std::path::Path;

use serde_json::{Map, Value, json};

/// A name, and a path below the folder that [`write`] fills.
pub const ALL: [(&str, &str); 7] = [
    ("One queue", "tiny/queue.yaml"),
    ("A typical template", "typical/app.yaml"),
    ("500 resources in YAML", "large/app.yaml"),
    ("500 resources in JSON", "json/app.json"),
    ("200 conditions", "conditions/app.yaml"),
    ("100 nested stacks", "nested"),
    ("1,000 importing stacks", "linked"),
];

pub fn write(folder: &Path) {
    let save = |name: &str, template: &Value| {
        let path = folder.join(name);
        let text =
            if name.ends_with(".json") { format!("{template:#}") } else { serde_saphyr::to_string(template).unwrap() };
        fs::create_dir_all(path.parent().unwrap()).and_then(|()| fs::write(path, text)).unwrap();
    };
    save(ALL[0].1, &json!({ "Resources": { "Jobs": { "Type": "AWS::SQS::Queue" } } }));
    save(ALL[1].1, &stack("app", 4));
    save(ALL[2].1, &stack("app", 62));
    save(ALL[3].1, &stack("app", 62));
    save(ALL[4].1, &with_switches(stack("app", 25)));
    for number in 0..100 {
        save(&format!("nested/s{number}.yaml"), &with_children(stack(&format!("s{number}"), 1), number));
    }
    for number in 0..1_000 {
        let mut template = stack(&format!("s{number}"), 3);
        for service in (0..3).filter(|_| number > 0) {
            let import = json!({ "Fn::ImportValue": format!("s{}-queue-{service}", number / (service + 2)) });
            template["Resources"][format!("Worker{service}")]["Properties"]["Environment"]["Variables"]["PEER"] =
                import;
        }
        save(&format!("linked/team{}/s{number}.yaml", number / 50), &template);
    }
}

fn stack(name: &str, services: usize) -> Value {
    let output = |number| {
        let export = json!({ "Name": format!("{name}-queue-{number}") });
        (format!("Queue{number}"), json!({ "Value": attribute(&format!("Queue{number}"), "Arn"), "Export": export }))
    };
    json!({
        "Parameters": { "Stage": { "Type": "String", "AllowedValues": ["test", "live"], "Default": "test" } },
        "Mappings": { "Sizes": { "test": { "Memory": 128 }, "live": { "Memory": 1024 } } },
        "Conditions": { "IsLive": { "Fn::Equals": [{ "Ref": "Stage" }, "live"] } },
        "Resources": (0..services).flat_map(service).collect::<Map<_, _>>(),
        "Outputs": (0..services).map(output).collect::<Map<_, _>>(),
    })
}

fn attribute(resource: &str, name: &str) -> Value {
    json!({ "Fn::GetAtt": [resource, name] })
}

/// Eight resources that use each other.
fn service(number: usize) -> [(String, Value); 8] {
    let name = |kind: &str| format!("{kind}{number}");
    let resource = |kind: &str, type_name: &str, mut properties: Value| {
        let owner = json!({ "Fn::Sub": format!("${{Stage}}-{}", name(kind)) });
        properties["Tags"] =
            json!([{ "Key": "stage", "Value": { "Ref": "Stage" } }, { "Key": "owner", "Value": owner }]);
        (name(kind), json!({ "Type": format!("AWS::{type_name}"), "Properties": properties }))
    };
    let policy = |statement: Value| json!({ "Version": "2012-10-17", "Statement": [statement] });
    let trust =
        json!({ "Effect": "Allow", "Principal": { "Service": "lambda.amazonaws.com" }, "Action": "sts:AssumeRole" });
    let objects = json!({ "Fn::Sub": format!("${{{}.Arn}}/*", name("Files")) });
    let reading = json!({ "Effect": "Allow", "Action": ["s3:GetObject", "s3:PutObject"], "Resource": objects });
    let versions = json!({ "Status": { "Fn::If": ["IsLive", "Enabled", "Suspended"] } });
    let table = json!({
        "BillingMode": "PAY_PER_REQUEST",
        "AttributeDefinitions": [{ "AttributeName": "id", "AttributeType": "S" }],
        "KeySchema": [{ "AttributeName": "id", "KeyType": "HASH" }],
    });
    let role = json!({
        "AssumeRolePolicyDocument": policy(trust),
        "Policies": [{ "PolicyName": "files", "PolicyDocument": policy(reading) }],
    });
    let worker = json!({
        "Role": attribute(&name("Role"), "Arn"),
        "Runtime": "python3.13",
        "Handler": "index.handle",
        "MemorySize": { "Fn::FindInMap": ["Sizes", { "Ref": "Stage" }, "Memory"] },
        "Code": { "ZipFile": "def handle(event, context):\n    return event\n" },
        "Environment": { "Variables": { "TABLE": { "Ref": name("Table") }, "QUEUE": { "Ref": name("Queue") } } },
    });
    let alarm = json!({
        "Namespace": "AWS/Lambda", "MetricName": "Errors", "Statistic": "Sum", "Period": 60, "EvaluationPeriods": 1,
        "Threshold": 1, "ComparisonOperator": "GreaterThanThreshold", "AlarmActions": [{ "Ref": name("Alerts") }],
        "Dimensions": [{ "Name": "FunctionName", "Value": { "Ref": name("Worker") } }],
    });
    [
        resource("Files", "S3::Bucket", json!({ "VersioningConfiguration": versions })),
        resource("Queue", "SQS::Queue", json!({ "VisibilityTimeout": 60 })),
        resource("Alerts", "SNS::Topic", json!({})),
        resource("Logs", "Logs::LogGroup", json!({ "RetentionInDays": 14 })),
        resource("Table", "DynamoDB::Table", table),
        resource("Role", "IAM::Role", role),
        resource("Worker", "Lambda::Function", worker),
        resource("Alarm", "CloudWatch::Alarm", alarm),
    ]
}

/// Gives each resource a tag that a parameter of its own switches on.
fn with_switches(mut template: Value) -> Value {
    let names: Vec<_> = template["Resources"].as_object().unwrap().keys().skip(1).cloned().collect();
    for name in names {
        let (switch, condition) = (format!("Mark{name}"), format!("Marks{name}"));
        template["Parameters"][&switch] = json!({ "Type": "String", "AllowedValues": ["a", "b"], "Default": "a" });
        template["Conditions"][&condition] = json!({ "Fn::Equals": [{ "Ref": switch }, "b"] });
        let tag = json!({ "Fn::If": [condition, { "Key": "mark", "Value": "b" }, { "Ref": "AWS::NoValue" }] });
        template["Resources"][name]["Properties"]["Tags"].as_array_mut().unwrap().push(tag);
    }
    template
}

/// Makes the stack with this number a node of a tree of 100, in which each has four children.
fn with_children(mut template: Value, number: usize) -> Value {
    for child in (4 * number + 1..=4 * number + 4).filter(|&child| child < 100) {
        let properties =
            json!({ "TemplateURL": format!("s{child}.yaml"), "Parameters": { "Stage": { "Ref": "Stage" } } });
        template["Resources"][format!("Child{child}")] =
            json!({ "Type": "AWS::CloudFormation::Stack", "Properties": properties });
        template["Outputs"][format!("Of{child}")] =
            json!({ "Value": attribute(&format!("Child{child}"), "Outputs.Queue0") });
    }
    template
}
