use super::*;
use crate::Length;

/// `?` is a hole.
fn text(pattern: &str) -> PartialText {
    PartialText::from_marked(pattern.replace('?', &HOLE.to_string()))
}

#[test]
fn a_test_is_undecided_only_where_a_hole_matters() {
    let name = text("app-?.fifo");
    assert_eq!(["app", "app-x", "web"].map(|it| name.starts_with(it)), [Some(true), None, Some(false)]);
    assert_eq!([".fifo", "x.fifo", ".txt"].map(|it| name.ends_with(it)), [Some(true), None, Some(false)]);
    assert_eq!(["p-", "zz"].map(|it| name.contains(it)), [Some(true), None]);
    assert_eq!(["app-x.fifo", "app-x"].map(|it| name.equals(it)), [None, Some(false)]);
    assert_eq!(name.length(), Length { min: 9, max: None });
    assert_eq!(name.split('-'), None);
    assert_eq!(text("a-b").split('-'), Some(vec![text("a"), text("b")]));
}

#[test]
fn a_hole_that_may_hold_colons_hides_the_later_fields() {
    let whole = Arn::parse(text("arn:?:lambda:?:?:function:f")).unwrap();
    assert_eq!((whole.service(), whole.resource()), (text("lambda"), text("function:f")));
    let cut = Arn::parse(text("arn:?:sqs:us-?-1:jobs")).unwrap();
    assert_eq!((cut.service(), cut.region(), cut.account()), (text("sqs"), text("us-?"), text("?")));
    assert_eq!(Arn::parse(text("arn:aws?12:jobs")).unwrap().service(), text("?"));
    assert!(Arn::parse(text("?:jobs")).is_none());
}

#[test]
fn a_declared_resource_has_the_arn_format_of_its_type() {
    let role = Arn::of_resource("AWS::IAM::Role", Some("Arn")).unwrap();
    assert_eq!((role.service(), role.region(), role.resource()), (text("iam"), text(""), text("role/?")));
    assert_eq!(Arn::of_resource("AWS::DynamoDB::Table", Some("StreamArn")).unwrap().service(), text("dynamodb"));
    assert!(Arn::of_resource("AWS::EKS::Cluster", Some("EncryptionConfigKeyArn")).is_none());
}
