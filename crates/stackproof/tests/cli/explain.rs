//! `stackproof explain`, on templates with several faults.

use serde_json::json;

use crate::{Folder, Outcome};

const FAULTY: &str = "\
Parameters:
  Cidrs: {Type: CommaDelimitedList}
Conditions:
  HasSecond: !Not [!Equals ['', !Select [1, !Ref Cidrs]]]
Resources:
  Jobs:
    Type: AWS::SQS::Queue
    Properties:
      QueueName: !Ref Missing
      Colour: red
  Retries:
    Type: AWS::SQS::Queue
    Condition: HasSecond
    Properties:
      QueueName: !Ref Absent
      Colour: red
      VisibilityTimeout: 99999
  Logs:
    Type: AWS::Logs::LogGroup
    Properties:
      RetentionInDays: 2
  Sound:
    Type: AWS::SNS::Topic
";
const EXTRANEOUS: &str = "Model validation failed (#: extraneous key [Colour] is not permitted)";

fn explain(folder: &Folder, message: &str, flags: &str) -> Outcome {
    let outcome = Outcome::of(&mut folder.command(&format!("explain {flags}")), message);
    assert_eq!(outcome.status, 0, "{}", outcome.stderr);
    outcome
}

fn faulty() -> Folder {
    Folder::with(&[("t.yaml", FAULTY)])
}

/// The line of each finding that is offered.
fn lines(message: &str) -> Vec<u64> {
    let findings = explain(&faulty(), message, "--format json").findings();
    findings.iter().map(|finding| finding["Location"]["Start"]["LineNumber"].as_u64().unwrap()).collect()
}

#[test]
fn the_names_in_a_message_choose_among_findings_of_one_rule() {
    let unresolved =
        |name| format!("Template format error: Unresolved resource dependencies [{name}] in the Resources block");
    assert_eq!(lines(&unresolved("Absent")), [15]);
    assert_eq!(lines(&unresolved("Missing")), [9]);
    assert_eq!(lines(&unresolved("Other")), [0; 0]);
    assert_eq!(
        lines(
            "Properties validation failed for resource Retries with message: #: extraneous key [Colour] is not permitted"
        ),
        [16]
    );
    assert_eq!(lines("Template error: Fn::Select  cannot select nonexistent value at index 1"), [4]);
}

#[test]
fn a_message_that_no_rule_quotes_is_matched_by_its_words() {
    assert_eq!(lines("Invalid value for the parameter VisibilityTimeout."), [17]);
    assert_eq!(lines("The visibility timeout has to lie between 0 and 43200 seconds"), [17]);
    assert_eq!(lines("Invalid retention value. Valid values are: [1, 3, 5, 7, 14, 30]"), [21]);
}

#[test]
fn each_tool_s_wrapping_is_taken_off() {
    let handler = format!(
        "Resource handler returned message: \"{EXTRANEOUS}\" (RequestToken: 17-21, HandlerErrorCode: InvalidRequest)"
    );
    let cancelled = "Resource creation cancelled";
    for pasted in [
        format!(
            "2025-01-02 10:00:09 UTC+0100\tJobs\tCREATE_FAILED\t-\t{cancelled}\n2025-01-02 10:00:08 UTC+0100\tRetries\tCREATE_FAILED\t-\t{handler}"
        ),
        format!("2025-01-02 10:00:08 UTC+0100\nRetries\nCREATE_FAILED\n-\n{handler}\n"),
        format!(
            "Shop | 2/5 | 9:59:58 AM | \x1b[31mCREATE_FAILED\x1b[0m | AWS::SQS::Queue | Work/Queue (Retries) {handler}"
        ),
        format!("Shop | 2/5 | 9:59:58 AM | CREATE_FAILED | AWS::SQS::Queue | Retries {handler}"),
        format!("CREATE_FAILED: Retries (AWS::SQS::Queue)\n{handler}"),
        format!(
            "STACKEVENTS\tRetries-1\tRetries\tCREATE_FAILED\t{handler}\tAWS::SQS::Queue\tshop\t2025-01-02T10:00:08Z"
        ),
        format!(
            "StackEvents:\n- EventId: a\n  LogicalResourceId: Retries\n  ResourceStatus: CREATE_FAILED\n  ResourceStatusReason: '{handler}'\n"
        ),
        "CREATE_FAILED   AWS::SQS::Q   Retri   Model validation failed\n\
         \x20               ueue          es      (#: extraneous key\n\
         \x20                                     [Colour] is not\n\
         \x20                                     permitted)\n\
         CREATE_FAILED   AWS::SQS::Q   Jobs    Resource creation\n\
         \x20               ueue                  cancelled\n"
            .to_owned(),
    ] {
        assert_eq!(lines(&pasted), [16], "{pasted}");
    }
}

#[test]
fn events_give_the_first_real_failure_of_the_latest_operation() {
    let mut events = vec![
        ("shop", "CREATE_IN_PROGRESS", "User Initiated"),
        ("Jobs", "CREATE_FAILED", EXTRANEOUS),
        ("shop", "UPDATE_IN_PROGRESS", "User Initiated"),
        ("Logs", "UPDATE_FAILED", "Resource update cancelled"),
        ("Retries", "UPDATE_FAILED", EXTRANEOUS),
        ("shop", "UPDATE_ROLLBACK_IN_PROGRESS", "The following resource(s) failed to update: [Logs, Retries]."),
    ];
    let listing = |events: &[(&str, &str, &str)]| {
        let events = events.iter().enumerate().rev().map(|(second, (id, status, reason))| {
            let time = format!("2025-01-02T10:00:0{second}Z");
            json!({"LogicalResourceId": id, "ResourceStatus": status, "ResourceStatusReason": reason, "Timestamp": time})
        });
        json!({"StackEvents": events.collect::<Vec<_>>()}).to_string()
    };
    assert_eq!(lines(&listing(&events)), [16]);
    events.push(("shop", "UPDATE_IN_PROGRESS", "User Initiated"));
    assert!(explain(&faulty(), &listing(&events), "-").stderr.contains("Nothing failed"));
}

#[test]
fn an_embedded_stack_is_followed_into_its_template() {
    let nest =
        |id, file| format!("  {id}:\n    Type: AWS::CloudFormation::Stack\n    Properties: {{TemplateURL: {file}}}\n");
    let root = format!("Resources:\n{}{}", nest("Front", "front.yaml"), nest("Back", "back.yaml"));
    let queue = |id| format!("  {id}:\n    Type: AWS::SQS::Queue\n    Properties: {{Colour: red}}\n");
    let child = format!("Resources:\n{}{}", queue("Jobs"), queue("Retries"));
    let folder = Folder::with(&[("root.yaml", &root), ("front.yaml", &child), ("back.yaml", &child)]);
    for (id, file) in [("Front", "front.yaml"), ("Back", "back.yaml")] {
        let message = format!(
            "Embedded stack arn:aws:cloudformation:eu-west-1:111122223333:stack/shop-{id}-1QX7/5e-1f was not \
             successfully created: The following resource(s) failed to create: [Retries]."
        );
        assert_eq!(explain(&folder, &message, "--format json - root.yaml").places(), [format!("{file}:7:18 E3002")]);
    }
}

#[test]
fn an_unrelated_finding_is_never_offered() {
    for message in [
        "Requires capabilities : [CAPABILITY_IAM]",
        "Retries\tCREATE_FAILED\tUser: deployer is not authorized to perform: sqs:CreateQueue",
        "Jobs\tCREATE_FAILED\tYou must wait 60 seconds after deleting a queue before you can create another with the same name.",
        "The specified log group is being deleted",
        &format!("Sound\tCREATE_FAILED\t{EXTRANEOUS}"),
    ] {
        assert_eq!(lines(message), [0; 0], "{message}");
    }
    let answer = explain(&faulty(), "Sound\tCREATE_FAILED\talerts already exists in stack other", "").stdout;
    for part in [
        "owns a resource with this name",
        "Nothing in these files explains it",
        "`Sound` (AWS::SNS::Topic), at t.yaml:22:3",
    ] {
        assert!(answer.contains(part), "{answer}");
    }
}

#[test]
fn pasted_controls_do_not_reach_the_terminal() {
    let answer = explain(&faulty(), &"odd \x1b]0;title\x07 \u{9b}2J \u{202e} é [{'".repeat(2000), "").stdout;
    assert!(answer.contains("odd") && !answer.contains(['\x1b', '\x07', '\u{9b}', '\u{202e}']), "{answer}");
}

#[test]
fn a_call_without_a_message_or_with_a_missing_path_is_wrong() {
    assert_eq!(faulty().run("explain").status, 1);
    assert_eq!(faulty().run("explain Template format error").status, 1);
}

#[test]
fn a_queue_name_as_an_endpoint_explains_the_refusal_of_sns() {
    let template = "Resources:\n  Delivery:\n    Type: AWS::SNS::Subscription\n    Properties:\n      TopicArn: !ImportValue news\n      Protocol: sqs\n      Endpoint: orders\n";
    let folder = Folder::with(&[("t.yaml", template)]);
    let findings = explain(&folder, "Invalid parameter: SQS endpoint ARN", "--format json").findings();
    assert_eq!(findings[0]["Location"]["Start"]["LineNumber"], 7);
}
