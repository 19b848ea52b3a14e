use stackproof_assist::hover;

use crate::workspace::Workspace;

fn shown(workspace: &Workspace) -> String {
    workspace.ask(hover).map(|hover| hover.markdown).unwrap_or_default()
}

#[track_caller]
fn shows(place: &str, parts: &[&str]) {
    let markdown = shown(&Workspace::sample(place));
    assert!(parts.iter().all(|part| markdown.contains(part)), "{place} shows:\n{markdown}");
}

#[test]
fn an_expression_shows_its_type_and_alternatives() {
    shows("!Find¦InMap", &["**string**", "- `\"5\"` when `IsCheap`", "- `\"60\"` when `IsProd`"]);
    shows("!I¦f", &["`\"600\"` when `IsCheap`", "`AWS::NoValue` when `IsProd`"]);
    shows("!S¦ub \"é", &["`\"édev-core-${Stage}-dev\"` by default", "édev-${Team}-", "`${Team}` is a parameter"]);
    shows("${Queue.Queue¦Name}", &["`${Queue.QueueName}` is an attribute of `AWS::SQS::Queue`"]);
    shows(
        "Child.Outputs.Topic¦Arn\n",
        &["Output `TopicArn` of `child.json`", "is the `TopicArn` of `AWS::SNS::Topic`"],
    );
    shows("IsProd: !Eq¦uals", &["True for example with `Stage=prod`. False by default."]);
}

#[test]
fn a_name_shows_its_declaration() {
    shows("${Sta¦ge}-", &["Parameter `Stage`: `String`", "Default: `dev`", "AllowedValues: `dev`, `prod`"]);
    shows("Pre¦fix: !", &["Parameter `Prefix` of `child.json`"]);
    shows("Ale¦rts:", &["Resource `Alerts`: `AWS::SNS::Topic`", "Exists when `IsProd`"]);
}

#[test]
fn a_property_and_a_type_show_their_schema() {
    let page = "https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sqs-queue.html";
    let anchor = format!("({page}#cfn-sqs-queue-queuename)");
    shows("Queue¦Name: !", &["**string**, optional", "Changing it replaces the resource", &anchor]);
    shows("Delay¦Seconds", &["**integer**", "Maximum: 900"]);
    shows("Permi¦ssions:", &["**list of string**, required", "`Read`", "sam-resource-connector.html#sam-connector-"]);
    shows("AWS::S¦QS::Queue", &["`Ref` gives its `QueueUrl`", "`Arn`", page]);
    shows("Depends¦On", &["created before it"]);
}

#[test]
fn a_templates_text_is_no_markdown() {
    shows("Sta¦ge:\n    Type", &[r"Where it \*runs\* \<b\>"]);
    let markdown = shown(&Workspace::alone("Outputs: {O: {Value: !S¦ub \"`[x](y)``\\n# \\e\"}}"));
    assert_eq!(markdown, "**string**\n\n- ``` \"`[x](y)``\\n#  \" ```");
}

#[test]
fn no_place_shows_a_secret() {
    let template = "
Parameters:
  Key: {Type: String, NoEcho: true, Default: hunter2, AllowedValues: [hunter2, hunter3]}
  Keys: {Type: CommaDelimitedList, NoEcho: 'True', Default: 'hunter2,hunter3'}
  Word: {Type: String, NoEcho: true, Default: hunter2}
Conditions:
  IsOther: !Not [!Equals [!Ref Key, !Ref Word]]
  IsEmpty: !Equals [!Ref Word, '']
Outputs:
  A: {Value: !If [IsOther, !Sub '${Key}-${Word}', !Select [0, !Ref Keys]]}
  B: {Value: !If [IsEmpty, !Base64 {Ref: Word}, !Join [',', !Ref Keys]]}
";
    let mut workspace = Workspace::alone(template);
    let mut all = String::new();
    for offset in 0..template.len() as u32 {
        workspace.offset = offset;
        all += &shown(&workspace);
    }
    assert!(all.contains("`${Key}` is a secret parameter") && !all.contains("hunter") && !all.contains("aHVudGVy"));
}
