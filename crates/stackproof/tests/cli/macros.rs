//! A macro may rewrite the texts of its template, so other stacks are not judged by them.

use crate::Folder;

const MACRO: &str = "Transform: [LookUpSettings]\n";

fn errors(files: &[(&str, String)]) -> usize {
    let findings = Folder::with(files).run("check -f json").findings();
    findings.iter().filter(|finding| finding["Level"] == "Error").count()
}

fn queue(delay: &str) -> String {
    format!("  Jobs: {{Type: AWS::SQS::Queue, Properties: {{DelaySeconds: {delay}}}}}\n")
}

fn nest(parameters: &str) -> String {
    let properties = format!("{{TemplateURL: child.yaml, Parameters: {{{parameters}}}}}");
    format!("  Child: {{Type: AWS::CloudFormation::Stack, Properties: {properties}}}\n")
}

#[test]
fn a_child_is_judged_by_the_parameters_of_such_a_parent_but_not_by_its_texts() {
    let child = format!("Parameters:\n  Delay: {{Type: String}}\nResources:\n{}", queue("!Ref Delay"));
    let passing = |transform: &str, delay: &str| {
        let head = "Parameters:\n  Wait: {Type: String, AllowedValues: ['5', soon]}\nResources:\n";
        let parent = format!("{transform}{head}{}", nest(&format!("Delay: {delay}")));
        errors(&[("parent.yaml", parent), ("child.yaml", child.clone())])
    };
    for text in ["setting/delay", "!Sub 'setting/${AWS::Region}/delay'"] {
        assert_eq!(passing(MACRO, text), 0, "{text}");
    }
    assert_eq!(passing("", "setting/delay"), 1);
    assert_eq!(passing(MACRO, "!Ref Wait"), 1);
}

#[test]
fn its_outputs_are_unknown_to_a_parent_and_to_an_importer() {
    let reading = |transform: &str, reader: String| {
        let outputs = "Outputs:\n  Delay: {Value: setting/delay, Export: {Name: delay}}\n";
        errors(&[("child.yaml", format!("{transform}Resources:\n{}{outputs}", queue("5"))), ("reader.yaml", reader)])
    };
    let parent = format!("Resources:\n{}{}", nest(""), queue("!GetAtt Child.Outputs.Delay"));
    for reader in [parent, format!("Resources:\n{}", queue("!ImportValue delay"))] {
        assert_eq!([reading(MACRO, reader.clone()), reading("", reader)], [0, 1]);
    }
}
