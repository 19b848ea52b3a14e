//! Files that are no templates by themselves: snippets, sources that a build fills, and files of other kinds.

use std::fs;

use crate::{CLEAN, Folder, Outcome};

const SNIPPET: &str = "Jobs:\n  Type: AWS::SQS::Queue\n  Properties:\n    QueueName: !Ref Name\n";
const PARAMETER: &str = "Parameters:\n  Name: {Type: String}\n";

fn including(location: &str) -> String {
    format!(
        "{PARAMETER}Resources:\n  Fn::Transform:\n    Name: AWS::Include\n    Parameters:\n      Location: {location}\n"
    )
}

#[test]
fn a_named_snippet_is_checked_only_as_a_part_of_its_template() {
    let misspelt = SNIPPET.replace("QueueName", "QueueNam");
    for (snippet, expected) in [(SNIPPET, &[][..]), (&misspelt, &["parts/jobs.yaml:4:5 E3002"])] {
        let folder = Folder::with(&[("app.yaml", &*including("parts/jobs.yaml")), ("parts/jobs.yaml", snippet)]);
        let outcome = folder.run("check -f json app.yaml parts/jobs.yaml");
        assert_eq!(outcome.places(), expected);
        assert!(outcome.stderr.starts_with("Checked 2 files") && !outcome.stderr.contains("could not be"));
    }
}

#[test]
fn a_snippet_without_its_template_is_neither_checked_nor_repaired() {
    for template in [
        including("./parts/jobs.yaml"),
        including("!Sub s3://${Name}/v2/jobs.yaml"),
        format!("{PARAMETER}Resources: !YAMLInclude parts/other.yaml, parts/jobs.yaml#live\n"),
        format!("{PARAMETER}Resources:\n  Fn::Include: {{location: parts/jobs.yaml}}\n"),
    ] {
        let folder = Folder::with(&[("app.yaml", &*template), ("parts/jobs.yaml", SNIPPET)]);
        let outcome = folder.run("check -f json --verbose --allow-empty parts/jobs.yaml");
        assert_eq!((outcome.status, outcome.places()), (0, Vec::new()), "{template}");
        assert!(outcome.stderr.starts_with("parts/jobs.yaml:1:1: not checked: another file includes it"));
        folder.run("fix --unsafe parts/jobs.yaml");
        assert_eq!(fs::read_to_string(folder.0.path().join("parts/jobs.yaml")).unwrap(), SNIPPET);
    }
}

#[test]
fn bare_resources_that_nothing_includes_are_an_error_whose_repair_is_unsafe() {
    let bare = "Jobs:\n  Type: AWS::SQS::Queue\n";
    let folder = Folder::with(&[("app.yaml", &*including("parts/other.yaml")), ("parts/jobs.yaml", bare)]);
    let text = || fs::read_to_string(folder.0.path().join("parts/jobs.yaml")).unwrap();
    assert_eq!(folder.run("check -f json parts/jobs.yaml").places(), ["parts/jobs.yaml:1:1 E1001"]);
    folder.run("fix parts/jobs.yaml");
    assert_eq!(text(), bare);
    folder.run("fix --unsafe parts/jobs.yaml");
    assert_eq!(text(), CLEAN);
}

#[test]
fn an_included_template_is_still_checked_by_itself() {
    let folder = Folder::with(&[
        ("app.yaml", "Body: !Include jobs.yaml\n"),
        ("jobs.yaml", "Resources:\n  Jobs: {Type: AWS::SQS::Queu}\n"),
    ]);
    assert_eq!(folder.run("check -f json jobs.yaml").status, 2);
}

#[test]
fn an_include_for_a_build_is_one_warning_and_the_rest_is_checked() {
    let uses = "Outputs:\n  Url: {Value: !Ref News}\n  Arn: {Value: !GetAtt News.Arn}\n";
    for call in
        ["!Include a.yaml", "!YAMLInclude a.yaml, b.yaml", "!include {location: a.yaml}", "{Fn::Include: a.yaml}"]
    {
        for (template, errors) in [
            (format!("Transform: AWS::Serverless-2016-10-31\nResources: {call}\n{uses}"), "0 errors"),
            (format!("{CLEAN}    Properties: {call}\n"), "0 errors"),
            (format!("{CLEAN}  News: {call}\n{uses}"), "0 errors"),
            (
                format!("{CLEAN}    Properties:\n      QueueName: {call}\n      Tags: {call}\n      Delay: 5\n"),
                "1 error",
            ),
            (format!("Parameters: {call}\n{CLEAN}    Properties: {{QueueName: !Ref Name}}\n"), "0 errors"),
        ] {
            let Outcome { stdout, stderr, .. } = Folder::with(&[("t.yaml", &template)]).run("check t.yaml");
            assert!(stderr.starts_with(&format!("Checked 1 file: {errors}, 1 warning")), "{template}{stdout}");
            assert!(stdout.contains("unless a build replaces"), "{template}{stdout}");
        }
    }
}

#[test]
fn render_keeps_an_include_for_a_build() {
    let outcome = Folder::with(&[("t.yaml", "Resources: !YAMLInclude a.yaml\n")]).run("render t.yaml");
    assert_eq!(outcome.stdout, "Resources:\n  \"Fn::YAMLInclude\": a.yaml\n");
}

#[test]
fn a_template_whose_resources_a_script_adds_is_not_checked() {
    let base = format!("AWSTemplateFormatVersion: 2010-09-09\n{PARAMETER}Outputs:\n  Url: {{Value: !Ref Jobs}}\n");
    let run = |files: &[(&str, &str)]| Folder::with(files).run("check --allow-empty .");
    let outcome = run(&[("iac/base.yaml", &base), ("iac/resources/jobs.yaml", SNIPPET)]);
    assert_eq!((outcome.status, outcome.stderr.contains("1 file could not be checked")), (0, true));
    assert_eq!(run(&[("iac/base.yaml", &base), ("other/jobs.yaml", SNIPPET)]).status, 2);
    let misspelt = format!("{base}{}", CLEAN.replace("Resources", "Resource"));
    assert_eq!(run(&[("base.yaml", &misspelt), ("jobs.yaml", SNIPPET)]).status, 2);
    // The main one of merged parts is still checked.
    let part = CLEAN.to_owned() + "    Properties: {QueueName: !Ref Name}\n";
    let outcome = run(&[("base.yaml", &base), ("part.yaml", &part), ("more.yaml", SNIPPET)]);
    assert_eq!(outcome.stderr, "Checked 2 files: 0 errors, 0 warnings\n");
}

#[test]
fn a_named_file_of_another_kind_is_never_repaired() {
    for (name, text) in [
        ("action.yml", "name: Greet\ndescription: Says hello\noutputs:\n  time: {value: now}\nruns: {using: node20}\n"),
        ("serverless.yml", "service: jobs\nresources:\n  Resources:\n    Jobs: {Type: AWS::SQS::Queue}\n"),
        ("pod.yaml", "apiVersion: v1\nkind: Pod\nmetadata:\n  name: web\n"),
        ("app.yaml", "resources:\n  cpu: 1\nparameters: &all {size: 2}\nmore: *all\n"),
        ("tsconfig.json", "{\n  // Strict.\n  \"compilerOptions\": {\"strict\": true,},\n}\n"),
    ] {
        let folder = Folder::with(&[(name, text)]);
        let outcome = folder.run(&format!("check {name}"));
        assert!(outcome.status & 2 != 0 && !outcome.stderr.contains("would repair"), "{name}: {}", outcome.stderr);
        folder.run(&format!("fix --unsafe {name}"));
        assert_eq!(fs::read_to_string(folder.0.path().join(name)).unwrap(), text);
    }
}

#[test]
fn a_named_file_of_another_kind_is_no_part_of_a_merged_template() {
    let part = CLEAN.to_owned() + "    Properties: {QueueName: !Ref Name}\n";
    for other in ["[{\"ParameterKey\": \"Name\"}]", "{\"strict\": true,}"] {
        let folder = Folder::with(&[("base.yaml", PARAMETER), ("jobs.yaml", &part), ("a.json", other)]);
        let places = folder.run("check -f json a.json base.yaml jobs.yaml").places();
        assert_eq!(places, folder.run("check -f json a.json").places());
        folder.run("fix a.json base.yaml jobs.yaml");
        assert_eq!(fs::read_to_string(folder.0.path().join("a.json")).unwrap(), other);
    }
}
