use std::cell::RefCell;
use std::collections::HashSet;

use stackproof_assist::{Site, SymbolKind, definition, outline, references};
use stackproof_eval::{Address, Exports, Host, Link};
use stackproof_syntax::Document;

use crate::workspace::{CHILD, PARENT, Workspace};

fn defined(place: &str) -> Vec<String> {
    let workspace = Workspace::sample(place);
    workspace.show(&workspace.ask(definition))
}

fn used(place: &str) -> Vec<String> {
    let workspace = Workspace::sample(place);
    workspace.show(&workspace.ask(|site, offset| references(site, offset, false)))
}

#[test]
fn a_use_leads_to_its_declaration() {
    for (place, declaration) in [
        ("${Sta¦ge}-", "parent.yaml «Stage»:"),
        ("[Sizes¦, ", "parent.yaml «Sizes»:"),
        ("Condition: ¦IsProd}", "parent.yaml «IsProd»: !Equals [!Ref Stage, prod]"),
        ("DependsOn: [Ch¦ild]", "parent.yaml «Child»:"),
        ("${Te¦am} of", "parent.yaml - «Team»: !Ref Team"),
        ("!GetAtt Ch¦ild.", "parent.yaml «Child»:"),
        ("!GetAtt Work¦erRole", "serverless.yaml «Worker»:"),
        ("Child, Outputs.Top¦icArn", r#"child.json "«TopicArn»": {"Value": {"Ref": "Topic"}}"#),
        ("Pre¦fix: !", r#"child.json "«Prefix»": {"Type": "String"},"#),
        ("TemplateURL: chi¦ld.json", "child.json «»{"),
        ("!ImportValue sha¦red", "parent.yaml Name: «shared-Topic»"),
    ] {
        assert_eq!(defined(place), [declaration], "{place}");
    }
    assert!(defined("${!Sta¦ge}").is_empty());
}

#[test]
fn a_parameter_is_found_in_functions_rules_and_the_interface() {
    let expected = [
        "Parameters: [«Stage»]",
        "«Stage»: {default: Stage}",
        "RuleCondition: !Equals [!Ref «Stage», prod]",
        "IsProd: !Equals [!Ref «Stage», prod]",
        r#"QueueName: !Sub "é${«Stage»}-${Team}-${!Stage}-${ Stage }""#,
        r#"QueueName: !Sub "é${Stage}-${Team}-${!Stage}-${ «Stage» }""#,
        "DelaySeconds: !FindInMap [Sizes, !Ref «Stage», Delay]",
    ];
    assert_eq!(used("Sta¦ge:\n    Type"), expected.map(|line| format!("parent.yaml {line}")));
    assert_eq!(used("Net¦work:"), ["parent.yaml - Assert: !Equals [!ValueOf [«Network», Tags.Stage], prod]"]);
}

#[test]
fn references_cross_stacks() {
    let outputs = [
        "parent.yaml Value: !GetAtt Child.Outputs.«TopicArn»",
        "parent.yaml Fn::GetAtt: [Child, Outputs.«TopicArn»]",
        "parent.yaml ${Child.Outputs.«TopicArn»} ${Queue}",
    ];
    assert_eq!(used("\"Topic¦Arn\""), outputs);
    assert_eq!(used("Pass¦word: !").len(), 2);
    assert_eq!(used("Name: sha¦red"), ["serverless.yaml Description: !ImportValue «shared-Topic»"]);
}

#[test]
fn templates_that_cannot_name_an_output_are_not_evaluated() {
    struct Watched(Workspace, RefCell<HashSet<String>>);
    impl Host for Watched {
        fn locate(&self, from: &Document, address: Address) -> Result<Link<'_>, String> {
            self.1.borrow_mut().insert(from.name().to_owned());
            self.0.locate(from, address)
        }
        fn exports(&self) -> Option<&Exports> {
            None
        }
        fn document(&self, name: &str) -> Option<&Document> {
            self.0.document(name)
        }
    }
    let (child, other) = (CHILD.replace("TopicArn", "Topic¦Arn"), PARENT.replace("TopicArn", "Other"));
    let host = Watched(Workspace::of(&[("child.json", &child), ("a", PARENT), ("b", &other)]), RefCell::default());
    assert_eq!(host.0.ask(|site, offset| references(&Site { host: &host, ..*site }, offset, false)).len(), 3);
    assert_eq!(host.1.take(), HashSet::from(["a".to_owned()]));
}

#[test]
fn the_outline_has_sections_entries_and_loops() {
    let symbols = outline(&Document::parse("t", PARENT.to_owned()));
    let resources = symbols.iter().find(|section| section.name == "Resources").unwrap();
    let entries: Vec<_> = resources.children.iter().map(|it| (&*it.name, it.detail.as_deref(), it.kind)).collect();
    assert_eq!(entries[0], ("Queue", Some("AWS::SQS::Queue"), SymbolKind::Resource));
    assert_eq!(entries.len(), 3);

    let looped = "Outputs:\n  Fn::ForEach::All: [X, [a], {'Out${X}': {Value: 1}}]\n";
    let symbols = outline(&Document::parse("t", looped.to_owned()));
    assert_eq!(symbols[0].children[0].children[0].kind, SymbolKind::Output);
}
