//! Deployments that a project has written down.

use super::Folder;

const TEMPLATE: &str = "\
Parameters:
  Stage: {Type: String, AllowedValues: [dev, prod], Default: dev}
Resources:
  Jobs:
    Type: AWS::SQS::Queue
    Properties:
      QueueName: !Ref Stage
";
const SCEPTRE_ROOT: (&str, &str) = ("config/config.yaml", "project_code: shop\nregion: eu-west-1\n");

fn project(files: &[(&str, &str)]) -> Folder {
    Folder::with(&[&[("template.yaml", TEMPLATE), ("templates/jobs.yaml", TEMPLATE)], files].concat())
}

fn places(files: &[(&str, &str)]) -> Vec<String> {
    project(files).run("check --format json .").places()
}

/// Each format, giving `STAGE` for `Stage`.
const FORMATS: [(&str, &str); 8] = [
    ("deploy/prod.yaml", "template-file-path: ./template.yaml\nparameters:\n  Stage: STAGE\n"),
    ("samconfig.toml", "[prod.global.parameters]\nparameter_overrides = 'Other=\"a b\" Stage=\"STAGE\"'\n"),
    ("samconfig.yaml", "prod:\n  deploy:\n    parameters:\n      parameter_overrides: [Stage=STAGE]\n"),
    ("config/prod/jobs.yaml", "template: {path: jobs.yaml}\nparameters:\n  Stage: STAGE\n"),
    (
        "config/prod/jobs.yaml",
        "template_path: templates/jobs.yaml\nstack_name: {{ var.n }}-a\nparameters: {Stage: STAGE}\n",
    ),
    ("stackproof.toml", "[[stacks]]\ntemplate = 'template.yaml'\nparameters = { Stage = ['STAGE'] }\n"),
    ("stackproof.toml", "\u{feff}[[stacks]]\r\ntemplate = 'template.yaml'\r\nparameters.Stage = 'STAGE'\r\n"),
    (
        "out/manifest.json",
        r#"{"artifacts": {"Jobs": {"type": "aws:cloudformation:stack", "environment": "aws://unknown-account/unknown-region",
            "properties": {"templateFile": "../template.yaml", "parameters": {"Stage": "STAGE"}}}}}"#,
    ),
];

#[test]
fn each_format_gives_its_values_to_the_template() {
    for (name, text) in FORMATS {
        let with = |stage| places(&[SCEPTRE_ROOT, (name, &text.replace("STAGE", stage))]);
        assert_eq!(with("prod"), [""; 0], "{text}");
        let refused = with("live");
        assert!(matches!(&refused[..], [place] if place.ends_with("E2900")), "{text}: {refused:?}");
    }
}

#[test]
fn mistakes_are_found_at_their_lines() {
    for (name, text, place) in [
        ("stackproof.toml", "[[stacks]]\ntemplate = template.yaml\n", "2:12"),
        ("stackproof.toml", "[[stacks]]\ntemplate = 'absent.yaml'\n", "2:12"),
        ("stackproof.toml", "[[stacks]]\ntemplate = '..'\n", "2:12"),
        ("stackproof.toml", "[[stacks]]\ntemplate = ['template.yaml']\n", "2:1"),
        ("stackproof.toml", "[[stacks]]\ntemplate = 'template.yaml'\nname = 'a_b'\n", "3:8"),
        ("stackproof.toml", "[[stacks]]\nname = 'a'\n", "1:1"),
        ("stackproof.toml", "[stacks]\ntemplate = 'template.yaml'\n", "1:2"),
        ("stackproof.toml", "[urls]\n'https://a/' = 'template.yaml'\n", "2:16"),
        ("samconfig.toml", "[default.deploy.parameters]\nregion = 'eu-west1'\n", "2:10"),
        ("samconfig.toml", "[a.deploy.parameters]\nstack_name = 'a'\ntemplate_file = 'gone.yaml'\n", "3:17"),
        ("sync.yaml", "template-file-path: template.yaml\nparameters: [a]\n", "2:1"),
        ("config/jobs.yaml", "template_path: jobs.yaml\nregion: mars-1\n", "2:9"),
    ] {
        assert_eq!(places(&[SCEPTRE_ROOT, (name, text)]), [format!("{name}:{place} E0100")], "{text}");
    }
}

#[test]
fn an_inherited_mistake_is_reported_once() {
    let stack = "template_path: jobs.yaml\n";
    let root = ("config/config.yaml", "project_code: shop\nregion: eu-west1\n");
    assert_eq!(places(&[root, ("config/a.yaml", stack), ("config/b/c.yaml", stack)]), ["config/config.yaml:2:9 E0100"]);
}

#[test]
fn what_is_computed_or_foreign_gives_no_finding() {
    for (name, text) in [
        ("config/a.yaml", "template_path: jobs.yaml\nparameters:\n  Stage: !stack_output b.yaml::Stage\n"),
        ("config/a.yaml", "template_path: jobs.yaml\nregion: {{ var.region }}\nparameters:\n  Stage: {{ var.s }}\n"),
        ("config/a.yaml", "{% if var.a %}\ntemplate_path: jobs.yaml\n{% endif %}\n"),
        ("config/a.yaml", "template_path: remote/fetched.yaml\nhooks:\n  before_launch:\n    - !cmd make\n"),
        ("config/a.yaml", "template: {type: http, url: 'https://example.com/a.yaml'}\n"),
        ("samconfig.toml", "[a.deploy.parameters]\nregion = '${REGION}'\ntemplate = '.aws-sam/build/template.yaml'\n"),
        ("app/config/a.yaml", "template: [unclosed\n"),
        ("workflow.yaml", "env:\n  template-file-path: absent.yaml\n"),
        ("manifest.json", "{\"name\": "),
    ] {
        assert_eq!(places(&[SCEPTRE_ROOT, (name, text)]), [""; 0], "{text}");
    }
}

#[test]
fn a_misspelt_key_gets_a_suggestion_and_shows_no_value() {
    let text = "[[stacks]]\ntemplate = 'template.yaml'\nparamters = { Password = 'hunter2' }\n";
    let shown = project(&[("stackproof.toml", text)]).run("check .").stdout;
    assert!(shown.contains("did you mean `parameters`?") && !shown.contains("hunter2"), "{shown}");
}

#[test]
fn later_values_override_those_of_parameter_files() {
    let stack = "[[stacks]]\ntemplate = 'template.yaml'\nparameter-files = ['live.json']\n";
    let with = |more| places(&[("stackproof.toml", &format!("{stack}{more}")), ("live.json", r#"["Stage=live"]"#)]);
    assert_eq!(with("").len(), 1);
    assert_eq!(with("parameters.Stage = 'prod'\n"), [""; 0]);
}

#[test]
fn utf16_is_read() {
    let text = "\u{feff}[default.deploy.parameters]\r\nregion = 'eu-west1'\r\n";
    let bytes: Vec<_> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let folder = Folder::with(&[("samconfig.toml", &bytes[..]), ("template.yaml", TEMPLATE.as_bytes())]);
    assert_eq!(folder.run("check --format json .").places(), ["samconfig.toml:2:10 E0100"]);
}

#[test]
fn each_format_gives_the_name_and_the_region() {
    let template = "\
Mappings:
  Delays: {REGION: {NAME: 1}}
Resources:
  Jobs:
    Type: AWS::SQS::Queue
    Properties:
      DelaySeconds: !FindInMap [Delays, !Ref AWS::Region, !Ref AWS::StackName]
";
    for file in [
        ("config/prod/jobs.yaml", "template: {path: t.yaml}\n"),
        ("stackproof.toml", "[[stacks]]\ntemplate = 't.yaml'\nname = 'shop-prod-jobs'\nregion = 'eu-west-1'\n"),
        (
            "samconfig.toml",
            "a.global.parameters = { stack_name = 'shop-prod-jobs', region = 'us-east-1' }\n\
             a.deploy.parameters = { template_file = 't.yaml', region = 'eu-west-1' }\n",
        ),
        (
            "manifest.json",
            r#"{"artifacts": {"shop-prod-jobs": {"type": "aws:cloudformation:stack",
                "environment": "aws://111122223333/eu-west-1", "properties": {"templateFile": "t.yaml"}}}}"#,
        ),
    ] {
        let blames_deployment = |region, name| {
            let template = template.replace("REGION", region).replace("NAME", name);
            let shown = project(&[SCEPTRE_ROOT, file, ("t.yaml", &template)]).run("check .").stdout;
            shown.contains(&format!("declared at {}", file.0))
        };
        assert!(!blames_deployment("eu-west-1", "shop-prod-jobs"), "{file:?}");
        assert!(blames_deployment("eu-west-2", "shop-prod-jobs"), "{file:?}");
        assert!(blames_deployment("eu-west-1", "other"), "{file:?}");
    }
}

#[test]
fn an_empty_configuration_is_no_mistake() {
    assert_eq!(Folder::with(&[("stackproof.toml", ""), ("a.yaml", crate::CLEAN)]).run("check").status, 0);
}
