//! `--guard`.

use serde_json::Value;

use crate::{CLEAN, Folder, Outcome};

const ENCRYPTED: &str = "let queues = Resources.*[ Type == 'AWS::SQS::Queue'
  Metadata.guard.SuppressedRules not exists or Metadata.guard.SuppressedRules.* != 'ENCRYPTED' ]
rule ENCRYPTED when %queues !empty {
  %queues.Properties.SqsManagedSseEnabled == true <<
    Queues must be
    encrypted.
  >>
}";

fn run(rules: &str, template: &str, flags: &str) -> Outcome {
    Folder::with(&[("p.guard", rules), ("t.yaml", template)]).run(&format!("t.yaml --guard p.guard {flags}"))
}

/// Each failure as `line rule`, followed by the parameters of its witness.
fn failures(outcome: &Outcome) -> Vec<String> {
    assert_ne!(outcome.status, 1, "{}", outcome.stderr);
    let failure = |found: &Value| {
        let rule = found["Rule"]["Id"].as_str()?.strip_prefix("EP9000-")?;
        let inputs = found["Witness"]["Parameters"].as_object().into_iter().flatten();
        let inputs: String = inputs.map(|(name, value)| format!(" {name}={}", value.as_str().unwrap())).collect();
        Some(format!("{} {rule}{inputs}", found["Location"]["Start"]["LineNumber"]))
    };
    outcome.findings().iter().filter_map(failure).collect()
}

fn judged(rules: &str, template: &str) -> Vec<String> {
    failures(&run(rules, template, "-f json"))
}

fn queue(name: &str, is_encrypted: &str) -> String {
    format!("  {name}: {{Type: AWS::SQS::Queue, Properties: {{SqsManagedSseEnabled: {is_encrypted}}}}}\n")
}

#[test]
fn a_failure_stands_at_its_value_or_at_the_key_that_lacks_it() {
    let template = "Resources:
  Wrong:
    Type: AWS::SQS::Queue
    Properties:
      SqsManagedSseEnabled: false
  Lacking:
    Type: AWS::SQS::Queue
    Properties:
      DelaySeconds: 1
  Bare:
    Type: AWS::SQS::Queue
  Right: {Type: AWS::SQS::Queue, Properties: {SqsManagedSseEnabled: true}}
";
    let places = ["5:29", "8:5", "10:3"].map(|place| format!("t.yaml:{place} EP9000-ENCRYPTED"));
    assert_eq!(run(ENCRYPTED, template, "-f json").places(), places);
    for format in ["text", "parseable", "pretty", "junit", "sarif", "github"] {
        let outcome = run(ENCRYPTED, template, &format!("-f {format}"));
        assert_eq!(outcome.status, 2);
        assert!(outcome.stdout.contains("`ENCRYPTED` fails: Queues must be encrypted."), "{}", outcome.stdout);
    }
}

#[test]
fn values_behind_functions_are_judged_and_only_the_inputs_that_matter_are_named() {
    let template = [
        "Parameters:
  Env: {Type: String, Default: prod, AllowedValues: [prod, dev]}
  Extra: {Type: String, Default: 'no', AllowedValues: ['no', 'yes']}
  Flag: {Type: String, Default: 'false'}
Mappings: {By: {prod: {Sse: 'true'}, dev: {Sse: 'false'}}}
Conditions: {Prod: !Equals [!Ref Env, prod], More: !Equals [!Ref Extra, 'yes']}
Resources:
  Optional: {Type: AWS::SQS::Queue, Condition: More}\n",
        &queue("Branch", "!If [Prod, true, false]"),
        &queue("Dropped", "!If [More, !Ref AWS::NoValue, true]"),
        &queue("Mapped", "!FindInMap [By, !Ref Env, Sse]"),
        &queue("Substituted", "!Sub '${Flag}'"),
        &queue("Fine", "!If [Prod, true, !FindInMap [By, prod, Sse]]"),
    ]
    .concat();
    let expected = ["8 ENCRYPTED Extra=yes", "9 ENCRYPTED Env=dev", "10 ENCRYPTED Extra=yes", "11 ENCRYPTED Env=dev"];
    assert_eq!(judged(ENCRYPTED, &template), [&expected[..], &["12 ENCRYPTED"]].concat());
    assert!(failures(&run(ENCRYPTED, &template, "-f json --parameters Flag=true")).is_empty());
}

#[test]
fn a_witness_names_what_another_resource_depends_on() {
    let rules = "let topics = Resources.*[ Type == 'AWS::SNS::Topic' ]
rule ALARMED when Resources.*[ Type == 'AWS::SQS::Queue' ] !empty { %topics !empty }";
    let template = "Parameters:
  Other: {Type: String, Default: a, AllowedValues: [a, b]}
  Alarm: {Type: String, Default: a, AllowedValues: [a, b]}
Conditions: {Alarmed: !Equals [!Ref Alarm, a]}
Resources:
  Topic: {Type: AWS::SNS::Topic, Condition: Alarmed}
  Queue: {Type: AWS::SQS::Queue, Properties: {QueueName: !Ref Other}}
";
    assert_eq!(judged(rules, template), ["5 ALARMED Alarm=b"]);
}

#[test]
fn independent_conditions_do_not_multiply() {
    let each = |line: &dyn Fn(usize) -> String| (0..40).map(line).collect::<String>();
    let template = format!(
        "Parameters:\n{}Conditions:\n{}Resources:\n{}",
        each(&|n| format!("  P{n}: {{Type: String, Default: a, AllowedValues: [a, b]}}\n")),
        each(&|n| format!("  C{n}: !Equals [!Ref P{n}, a]\n")),
        each(&|n| queue(&format!("Q{n}"), &format!("!If [C{n}, true, false]"))),
    );
    let expected: Vec<_> = (0..40).map(|n| format!("{} ENCRYPTED P{n}=b", 84 + n)).collect();
    assert_eq!(judged(ENCRYPTED, &template), expected);
}

#[test]
fn more_alternatives_than_trials_are_a_gap() {
    let names: Vec<_> = (0..300).map(|n| format!("n{n}")).collect();
    let template = format!(
        "Parameters: {{Name: {{Type: String, AllowedValues: [{}]}}}}
Resources: {{Queue: {{Type: AWS::SQS::Queue, Properties: {{QueueName: !Ref Name, SqsManagedSseEnabled: true}}}}}}",
        names.join(", ")
    );
    let outcome = run("rule R { Resources.*.Properties.QueueName != 'other' }", &template, "");
    assert!(outcome.status == 0 && outcome.stderr.contains("1 part could not be checked"), "{}", outcome.stderr);
}

#[test]
fn loops_globals_and_children_are_judged() {
    let looped = "Transform: AWS::LanguageExtensions
Resources:
  Fn::ForEach::Queues:
    - Flag
    - ['true', 'false']
    - Queue${Flag}: {Type: AWS::SQS::Queue, Properties: {SqsManagedSseEnabled: !Ref Flag}}
";
    let outcome = run(ENCRYPTED, looped, "-f json");
    assert_eq!(failures(&outcome), ["6 ENCRYPTED"]);
    assert_eq!(outcome.findings()[0]["Location"]["Path"][1], "Queuefalse");

    let serverless = "Transform: AWS::Serverless-2016-10-31
Globals: {Function: {Timeout: 600}}
Resources: {Run: {Type: AWS::Serverless::Function}}
";
    assert_eq!(judged("AWS::Serverless::Function { Properties.Timeout <= 60 }", serverless), ["2 default"]);

    let child = format!("Parameters: {{Sse: {{Type: String}}}}\nResources:\n{}", queue("Queue", "!Ref Sse"));
    for (passed, expected) in [("false", &["c.yaml:3:69 EP9000-ENCRYPTED"][..]), ("true", &[])] {
        let properties = format!("{{TemplateURL: c.yaml, Parameters: {{Sse: '{passed}'}}}}");
        let parent = format!("Resources: {{Child: {{Type: AWS::CloudFormation::Stack, Properties: {properties}}}}}");
        let folder = Folder::with(&[("p.guard", ENCRYPTED), ("t.yaml", &parent), ("c.yaml", &child)]);
        assert_eq!(folder.run("t.yaml --guard p.guard -f json -i W").places(), expected);
    }
}

#[test]
fn no_failure_rests_on_an_unknown_value() {
    let template = "Parameters: {Name: {Type: String}, Names: {Type: CommaDelimitedList}}
Resources:
  Key: {Type: AWS::KMS::Key, Properties: {Enabled: false}}
  Queue:
    Type: AWS::SQS::Queue
    Properties:
      QueueName: !Ref Name
      KmsMasterKeyId: !Ref Key
      DelaySeconds: '{{resolve:ssm:delay}}'
      RedriveAllowPolicy: {sourceQueueArns: !Ref Names}
";
    let rules = "let q = Resources.Queue.Properties
let named = Resources.*[ Properties.QueueName == 'jobs' ]
let count = count(%named)
let key = %q.KmsMasterKeyId.Ref
rule EQUAL { %q.QueueName == 'jobs' }
rule DIFFERENT { %q.QueueName != 'jobs' }
rule TYPED { %q.QueueName is_string }
rule STORED { %q.DelaySeconds <= 5 }
rule ITEMS { %q.RedriveAllowPolicy.sourceQueueArns[*] == /^arn/ }
rule WHOLE { %q.RedriveAllowPolicy == { sourceQueueArns: ['a'] } }
rule EITHER { %q.QueueName == 'jobs' or %q.Tags exists }
rule SOME { some Resources.*.Properties.QueueName == 'jobs' }
rule FOUND { %named !empty }
rule KEYED { Resources[ keys == %q.QueueName ] !empty }
rule COUNTED { %count >= 1 }
rule IF_NONE when %named empty { %q.Tags exists }
rule IF_OTHER when %q.QueueName not in ['jobs'] { %q.Tags exists }
rule LEANING {
  EQUAL
}
rule UNLESS when !EQUAL {
  %q.Tags exists
}
rule PRESENT { %q.KmsMasterKeyId exists }
rule FORBIDDEN { %q.QueueName !exists }
rule BESIDE {
  %q.QueueName == 'jobs'
  %q.Tags exists
}
rule FOLLOWED { Resources.%key.Properties.Enabled == true }
";
    assert_eq!(judged(rules, template), ["3 FOLLOWED", "6 BESIDE", "7 FORBIDDEN"]);
}

#[test]
fn what_an_unread_file_may_bring_is_not_missing() {
    let rules = "rule KEYED { Resources.*[ Properties.KmsMasterKeyId !exists ] empty }
rule TAGGED { Resources.*.Properties.Tags exists }";
    let template = "Resources:
  Open:
    Type: AWS::SQS::Queue
    Properties: {Fn::Transform: {Name: AWS::Include, Parameters: {Location: 's3://shared/queue.yaml'}}}
  Bare: {Type: AWS::SQS::Queue}
";
    assert_eq!(judged(rules, template), ["5 KEYED", "5 TAGGED"]);
}

#[test]
fn the_other_sections_are_visible_and_secrets_are_not() {
    let template = "Metadata: {Owner: nobody}
Parameters:
  Password: {Type: String, NoEcho: true, Default: hunter2}
Resources:
  Queue: {Type: AWS::SQS::Queue, Properties: {QueueName: !Ref Password}}
Outputs:
  Site: {Value: !Join ['', ['http:', '//a']]}
";
    let rules = "rule OWNED { Metadata.Owner != 'nobody' }
rule NO_DEFAULT { Parameters.*[ NoEcho == true ].Default !exists }
rule LONG { Parameters.*.Default == /.{20}/ }
rule NAMED { Resources.*.Properties.QueueName == 'jobs' }
rule SECURE { Outputs.*.Value == /^https/ }
";
    assert_eq!(judged(rules, template), ["1 OWNED", "3 NO_DEFAULT", "7 SECURE"]);
    for flags in ["-f text", "-f json", "-f sarif", "--parameters Password=hunter2"] {
        let Outcome { stdout, stderr, .. } = run(rules, template, flags);
        assert!(!stdout.contains("hunter2") && !stderr.contains("hunter2"), "{stdout}");
    }
}

#[test]
fn failures_are_turned_off_like_any_other() {
    let with = |metadata| format!("Resources: {{Queue: {{Type: AWS::SQS::Queue, Metadata: {metadata}}}}}");
    assert_eq!(judged(ENCRYPTED, &with("{guard: {SuppressedRules: [OTHER]}}")), ["1 ENCRYPTED"]);
    assert!(judged(ENCRYPTED, &with("{guard: {SuppressedRules: [ENCRYPTED]}}")).is_empty());
    assert!(judged(ENCRYPTED, &with("{cfn-lint: {config: {ignore_checks: [EP9000-ENCRYPTED]}}}")).is_empty());
    for (ignored, status) in [("guard-rule", 0), ("EP9000", 0), ("EP9000-ENCRYPTED", 0), ("EP9000-OTHER", 2)] {
        assert_eq!(run(ENCRYPTED, CLEAN, &format!("-i {ignored}")).status, status, "{ignored}");
    }
}

#[test]
fn a_comment_or_a_baseline_hides_one_guard_rule_and_not_the_next() {
    let rules = format!("{ENCRYPTED}\nrule TAGGED {{ %queues.Properties.Tags exists }}");
    let commented = CLEAN.replace("Jobs:", "Jobs: # stackproof: ignore[EP9000-ENCRYPTED]");
    assert_eq!(judged(&rules, &commented), ["2 TAGGED"]);
    let folder =
        Folder::with(&[("a.guard", ENCRYPTED), ("b.guard", &rules), ("t.yaml", CLEAN), ("c.yaml", &commented)]);
    assert_eq!(folder.run("c.yaml").status, 0);
    let unloaded = Folder::with(&[("t.yaml", commented.replace("EP9000-ENCRYPTED", "guard-rule"))]).run("t.yaml");
    assert_eq!(unloaded.status, 0, "{}", unloaded.stdout);

    assert_eq!(folder.run("t.yaml --guard a.guard --write-baseline known").status, 0);
    assert_eq!(
        failures(&folder.run("t.yaml --guard b.guard --baseline known -f json -i EP9000-ENCRYPTED")),
        ["2 TAGGED"]
    );
    assert_eq!(folder.run("t.yaml --guard a.guard --baseline known").status, 0);
}

#[test]
fn rules_come_from_folders_repeated_flags_and_the_configuration() {
    let folder = Folder::with(&[
        ("policy/deep/a.guard", ENCRYPTED),
        ("policy/later.guard", "# Nothing yet.\n"),
        ("policy/README.md", "Our rules."),
        ("b.rules", "rule DESCRIBED { Description exists }"),
        ("stackproof.toml", "[check]\nguard = [\"policy\"]\n"),
        ("t.yaml", CLEAN),
    ]);
    assert_eq!(failures(&folder.run("t.yaml -f json")), ["2 ENCRYPTED"]);
    let outcome = folder.run("--guard policy --guard b.rules --guard policy/deep t.yaml -f json");
    assert_eq!(failures(&outcome), ["1 DESCRIBED", "2 ENCRYPTED"]);
}

#[test]
fn a_policy_that_cannot_be_read_stops_the_run() {
    let deep = format!("let a = {}", "[".repeat(50_000));
    let folder = Folder::with(&[
        ("bad.guard", "rule A {\n  Resources exists\n  Resources.* ==\n}\n"),
        ("circle.guard", "let b = 1\nlet a = %a.Next\nrule A { %a exists }"),
        ("deep.guard", &deep),
        ("empty.guard", "# Nothing.\n"),
        ("none/README.md", ""),
        ("t.yaml", CLEAN),
    ]);
    for (path, words) in [
        ("bad.guard", "bad.guard:3:17: this is not valid Guard"),
        ("circle.guard", "circle.guard:2: the variable `a` is defined by itself"),
        ("deep.guard", "deep.guard:1: brackets nest"),
        ("empty.guard", "empty.guard holds no Guard rules"),
        ("none", "none holds no Guard rules"),
        ("gone", "cannot read the Guard rules gone"),
    ] {
        let outcome = folder.run(&format!("t.yaml --guard {path}"));
        assert!(outcome.status == 1 && outcome.stderr.contains(words), "{words}: {}", outcome.stderr);
    }
}

#[test]
fn a_rule_that_breaks_down_is_an_error_and_costs_no_other() {
    let rules = "rule CIRCLE {
  CIRCLE
}
rule UNDEFINED { %nothing exists }
rule PANIC { Resources.*[ Type exists ][ Type exists ] exists }
rule SOUND { Resources.*.Properties exists }
";
    let outcome = run(rules, CLEAN, "-f json");
    assert_eq!(failures(&outcome), ["1 CIRCLE", "1 PANIC", "1 UNDEFINED", "2 SOUND"]);
    for words in ["it depends on itself", "evaluator broke off", "there is no variable nothing"] {
        assert!(outcome.stdout.contains(words), "{words}: {}", outcome.stdout);
    }
}

#[test]
fn alternatives_count_in_each_property_that_a_rule_may_reach() {
    let template = "Parameters:\n  Wait: {Type: Number, Default: 1, AllowedValues: [1, 2]}\nResources:\n  Jobs:\n    \
                    Type: AWS::SQS::Queue\n    Properties:\n      DelaySeconds: !Ref Wait\n";
    for clause in ["Properties.DelaySeconds == 1", "Properties.* == 1", "Properties { this.* == 1 }"] {
        assert_eq!(judged(&format!("rule R {{ Resources.*.{clause} }}"), template), ["7 R Wait=2"], "{clause}");
    }
}
