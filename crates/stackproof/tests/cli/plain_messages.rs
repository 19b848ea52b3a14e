//! What messages offer, and what they keep when they shorten text.

use crate::Folder;

fn report(text: String) -> String {
    Folder::with(&[("t.yaml", text)]).run("check --include-checks I").stdout
}

#[test]
fn an_attribute_with_members_is_offered_one() {
    let text = "Resources: {Db: {Type: AWS::RDS::DBInstance}}\nOutputs: {Host: {Value: !GetAtt Db.Endpoint}}\n";
    let report = report(text.to_owned());
    assert!(report.contains("did you mean `Endpoint.Address`?"), "{report}");
}

#[test]
fn a_long_path_keeps_its_file_name() {
    let path = format!("{}network.yaml", "folder/".repeat(20));
    let report =
        report(format!("Resources: {{It: {{Type: AWS::SNS::Topic}}}}\nOutputs: {{A: {{Value: !Ref {path}}}}}\n"));
    assert!(report.contains("…/network.yaml`"), "{report}");
}

#[test]
fn a_computed_argument_is_named_by_its_value_with_what_cannot_be_seen() {
    let text = "Mappings: {Sizes: {Small: {Bits: 8\u{a0}}}}
Resources: {It: {Type: AWS::SNS::Topic}}
Outputs: {A: {Value: !Select [0, !Cidr [10.0.0.0/16, 2, !FindInMap [Sizes, Small, Bits]]]}}\n";
    let report = report(text.to_owned());
    assert!(report.contains(r"host bits, not `8\u{a0}`"), "{report}");
}

#[test]
fn a_wrong_argument_that_several_calls_look_up_is_one_error() {
    let block = "{Value: !Select [0, !Cidr [10.0.0.0/16, 2, !FindInMap [Sizes, Small, Bits]]]}";
    let report = report(format!(
        "Mappings: {{Sizes: {{Small: {{Bits: few}}}}}}
Resources: {{It: {{Type: AWS::SNS::Topic}}}}
Outputs:\n  A: {block}\n  B: {block}\n"
    ));
    assert_eq!(report.matches("host bits, not `few`").count(), 1, "{report}");
    assert!(report.contains("the value comes from here"), "{report}");
}
