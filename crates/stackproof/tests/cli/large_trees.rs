//! A large tree is checked in two halves, and gives what it would as a whole.

use crate::Folder;

/// The findings in a root that nests 20 children, as checked alone, and beside enough other roots to keep it whole.
fn findings(passed: &str, child: impl Fn(usize) -> String) -> usize {
    let nests = |n| {
        format!(
            "  C{n}: {{Type: AWS::CloudFormation::Stack, Properties: {{TemplateURL: c{n}.yaml, Parameters: {{Delay: {passed}}}}}}}\n"
        )
    };
    let head = "Parameters:\n  Wait: {Type: Number, AllowedValues: [1, 5000]}\nResources:\n";
    let mut files = vec![("tree/root.yaml".to_owned(), head.to_owned() + &(0..20).map(nests).collect::<String>())];
    let child = |n| {
        format!(
            "Parameters:\n  Delay: {{Type: Number}}\nResources:\n  Jobs: {{Type: AWS::SQS::Queue, Properties: {{{}}}}}\n",
            child(n)
        )
    };
    files.extend((0..20).map(|n| (format!("tree/c{n}.yaml"), child(n))));
    files.push(("other.yaml".to_owned(), "Resources: {News: {Type: AWS::SNS::Topic}}".to_owned()));
    let folder = Folder::with(&files.iter().map(|(name, text)| (&name[..], &text[..])).collect::<Vec<_>>());
    let [halves, whole] = ["tree", "tree other.yaml"].map(|paths| folder.run(&format!("check -f json {paths}")).json());
    assert_eq!(halves, whole);
    halves.as_array().unwrap().iter().filter(|it| it["Level"] == "Error").count()
}

#[test]
fn every_child_is_checked_with_what_its_parent_passes() {
    assert_eq!(findings("!Ref Wait", |_| "DelaySeconds: !Ref Delay".to_owned()), 20);
    assert_eq!(findings("1", |_| "DelaySeconds: !Ref Delay".to_owned()), 0);
}

#[test]
fn a_misspelt_key_in_either_half_is_one_finding() {
    for wrong in [3, 4] {
        assert_eq!(findings("1", |n| format!("DelaySecond{}: !Ref Delay", if n == wrong { "" } else { "s" })), 1);
    }
}

#[test]
fn the_imports_of_a_child_that_is_checked_by_itself_still_count_in_its_tree() {
    let nests =
        |name| format!("  {name}: {{Type: AWS::CloudFormation::Stack, Properties: {{TemplateURL: {name}.yaml}}}}\n");
    let topic = "Resources:\n  News:\n    Type: AWS::SNS::Topic\n";
    for import in ["!ImportValue news", r#"{"Fn::\x49mportValue": news}"#] {
        let folder = Folder::with(&[
            ("root.yaml", format!("Resources:\n{}{}", nests("A"), nests("B"))),
            ("A.yaml", format!("{topic}Outputs:\n  Arn: {{Value: !Ref News, Export: {{Name: news}}}}\n")),
            ("B.yaml", format!("{topic}    Properties:\n      DisplayName: {import}\n")),
        ]);
        let [named, walked] =
            ["root.yaml A.yaml B.yaml", "."].map(|paths| folder.run(&format!("check -f json {paths}")));
        assert_eq!(named.places(), walked.places());
        assert!(named.findings().iter().any(|it| it["Rule"]["Name"] == "import-race"), "{}", named.stdout);
    }
}
