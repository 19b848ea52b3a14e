//! Files in another template language, and real templates that only hold its marks as data.

use std::fs;

use crate::{CLEAN, Folder, WITH_ERROR};

/// A template with an error that `fix` repairs, and then `rest`.
fn with_error_and(rest: &str) -> String {
    format!("{WITH_ERROR}{rest}\n")
}

fn queue_with(property: &str) -> String {
    with_error_and(&format!("  Other:\n    Type: AWS::SQS::Queue\n    Properties:\n      {property}"))
}

#[test]
fn sources_of_other_languages_are_neither_checked_nor_repaired() {
    let json = |property: &str| {
        format!(r#"{{"Resources": {{"Q": {{"Type": "AWS::SQS::Queue", "Properties": {{{property},}}}}}}}}"#)
    };
    for (name, text) in [
        ("t.yaml", format!("{{# made by a playbook #}}\n{WITH_ERROR}")),
        ("t.yaml", with_error_and("{% for q in queues %}\n  Q{{ q }}:\n    Type: AWS::SQS::Queue\n{% endfor %}")),
        ("t.yaml", with_error_and("  Q{{ q }}:\n    Type: AWS::SQS::Queue")),
        ("t.yaml", with_error_and("<% if live %>\n  Q:\n    Type: AWS::SQS::Queue\n<% end %>")),
        ("t.yaml", with_error_and("  {{- if .Values.live }}\n  Q:\n    Type: AWS::SQS::Queue\n  {{- end }}")),
        ("t.yaml", with_error_and("  {{#live}}\n  Q:\n    Type: AWS::SQS::Queue\n  {{/live}}")),
        ("t.yaml", with_error_and("%{ if live }\n  Q:\n    Type: AWS::SQS::Queue\n%{ endif }")),
        ("t.yaml", with_error_and("${MORE_QUEUES}")),
        ("t.yaml", with_error_and("  Q${STAGE}:\n    Type: AWS::SQS::Queue")),
        ("t.yaml", with_error_and("Description: |\n  text\n{% include 'outputs.yaml' %}").replace('\n', "\r\n")),
        ("t.yaml", with_error_and("Mappings:\n  Blocks: {Main: {Cidr: '{{ inputs.block }}'}}")),
        ("t.yaml", queue_with("DelaySeconds: {{ delay }}")),
        ("t.yaml", queue_with("DelaySeconds: <%= delay %>")),
        ("t.yaml", queue_with("DelaySeconds: $DELAY")),
        ("t.yaml", queue_with("QueueName: jobs-${STAGE}")),
        ("t.yaml", queue_with("QueueName: \"{{ .Values.name }}\"")),
        ("t.yaml", queue_with("QueueName: !Sub '${AWS::StackName}-{{ stage }}'")),
        ("t.yaml", queue_with("QueueName: ${self:service}-jobs")),
        ("t.yaml", queue_with("DelaySeconds: ${DELAY:-5}")),
        ("t.yaml", queue_with("DelaySeconds: {{ 5 * minutes }}")),
        ("t.yaml", queue_with(r#"QueueName: "\x3C% name %>""#)),
        ("t.yaml", queue_with(r#"QueueName: "jobs-\x24{STAGE}""#)),
        ("t.yaml", queue_with("QueueName: \"jobs-\\x24STAGE\"\n      DelaySeconds: !Ref Delay")),
        ("t.json", json(r#""DelaySeconds": {{ delay }}"#)),
        ("t.json", json(r#""DelaySeconds": ${DELAY}"#)),
        ("t.json", json(r#""QueueName": "<%= name %>""#)),
        ("t.yaml.j2", WITH_ERROR.to_owned()),
    ] {
        let folder = Folder::with(&[(name, text.as_str()), ("clean.yaml", CLEAN)]);
        for paths in [".".to_owned(), format!("{name} clean.yaml")] {
            let checked = folder.run(&format!("check {paths}"));
            let summary = "Checked 1 file: 0 errors, 0 warnings; 1 file could not be checked (see --verbose)\n";
            assert_eq!((checked.status, checked.stderr.as_str()), (0, summary), "{text}");
        }
        assert!(folder.run("fix --unsafe .").stderr.contains(&format!("{name}: left alone: it is written in")));
        assert_eq!(fs::read_to_string(folder.0.path().join(name)).unwrap(), text);
    }
}

#[test]
fn marks_that_are_data_leave_a_template_checked() {
    let resource = |type_name: &str, properties: &str| {
        with_error_and(&format!("  Other:\n    Type: AWS::{type_name}\n    Properties:\n      {properties}"))
    };
    for text in [
        queue_with("QueueName: '{{resolve:ssm:name}}'"),
        queue_with("QueueName: {{resolve:ssm:name}}"),
        queue_with("QueueName: {{Ref: Jobs}}"),
        with_error_and("Mappings:\n  Mail: {Welcome: {Subject: 'Hello, {{name}}', Key: '{{resolve:ssm:key}}'}}"),
        queue_with("QueueName: !Sub ${STAGE}-jobs"),
        queue_with("QueueName: !Sub '{{Stage}}-jobs'\nParameters:\n  Stage: {Type: String}"),
        queue_with("QueueName: ${AWS::StackName}-${Stage}"),
        queue_with("QueueName: ${STAGE}\nParameters:\n  STAGE: {Type: String}"),
        queue_with("QueueName: '{{ name }}'\nTransform: [Render]"),
        queue_with("QueueName: jobs # {{ name }}\n# {% if live %}"),
        resource(
            "SSM::Document",
            "Content:\n        runCommand:\n          - '{{ commands }}'\n          - {{ more }}",
        ),
        resource("EC2::Instance", "UserData: !Base64 |\n        {% if a %}\n\n        <%= b %>\n        ${HOME}"),
        resource("EC2::Instance", "UserData: \"a\n        {% if a %}\n        b\""),
        resource("StepFunctions::StateMachine", "Definition: {States: {A: {Output: '{% $states.input %}'}}}"),
        resource("SES::Template", "Template:\n        SubjectPart: Hello, {{name}}\n        TextPart: '{{#if a}}'"),
        resource("Lambda::Alias", "Name: $LATEST"),
    ] {
        let outcome = Folder::with(&[("t.yaml", &text)]).run("check -f json .");
        assert!(outcome.places().contains(&"t.yaml:5:18 E0000".to_owned()), "{text}");
    }
}

#[test]
fn the_deciding_mark_is_listed_and_nothing_else_makes_the_run_pass() {
    let folder = Folder::with(&[("t.yaml", with_error_and("  {{- end }}"))]);
    let outcome = folder.run("check --verbose t.yaml");
    assert!(outcome.stderr.starts_with("t.yaml:6:3: not checked: it is written in Go's"), "{}", outcome.stderr);
    assert_eq!((outcome.status, folder.run("render t.yaml").status), (1, 1));
}

#[test]
fn a_nested_source_is_not_followed() {
    let parent =
        "Resources:\n  Child:\n    Type: AWS::CloudFormation::Stack\n    Properties: {TemplateURL: child.yaml}\n";
    let folder = Folder::with(&[("parent.yaml", parent), ("child.yaml", &queue_with("DelaySeconds: {{ delay }}"))]);
    let outcome = folder.run("check -f json -i W3002 -- parent.yaml");
    assert_eq!(outcome.places(), [""; 0]);
    assert!(outcome.stderr.contains("1 file could not be checked"), "{}", outcome.stderr);
}
