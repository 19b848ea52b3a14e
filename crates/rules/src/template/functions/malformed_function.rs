use crate::prelude::*;
use crate::support::function_id::{FUNCTION_IDS, issue_id};

rule! {
    /// A function or `DependsOn` has an argument of the wrong form, such as a list where `Ref` takes one name.
    ///
    /// CloudFormation checks the form of every call before it deploys anything, also in conditions that are never
    /// used and branches that are never taken. Its message names the function but not the place.
    ///
    /// ```diff
    ///   Resources:
    ///     Jobs:
    ///       Type: AWS::SQS::Queue
    ///     Alerts:
    ///       Type: AWS::SNS::Topic
    /// -     Properties: {DisplayName: {Ref: [Jobs]}}
    /// +     Properties: {DisplayName: {Ref: Jobs}}
    /// ```
    ///
    /// ```diff E8004
    ///   Conditions:
    /// -   IsIreland: !And [!Equals [!Ref AWS::Region, eu-west-1]]
    /// +   IsIreland: !Equals [!Ref AWS::Region, eu-west-1]
    /// ```
    name: "malformed-function",
    ids: FUNCTION_IDS,
    aws: [
        "every {function} object requires",
        "every Ref object must have a single String value",
        "{function} requires a list argument",
        "Fn::Sub intrinsic functions don't specify expected arguments",
        "DependsOn must be a string or list of strings",
        "Every Condition member must be a string",
        "Conditions can only be boolean operations",
        "layout is incorrect",
        "Could not find a collection",
    ],
    hooks: [Hook::Issue(check)],
}

fn check<'a>(cx: &Context<'a>, issue: EvalIssue<'a>) {
    let EvalIssueKind::Malformed { expected, found: value } = issue.kind else { return };
    let node = issue.node;
    let is_call = |item| Function::called_by(item).is_some();
    let found = match (Function::called_by(node), value.and_then(Case::text).or(node.text())) {
        (_, Some(text)) => quote(text),
        (Some((inner, _)), _) => format!("`{inner}`"),
        // The count is right, so naming it would mislead.
        _ if issue.function == Some(Function::GetAtt) && node.len() == 2 && node.items().any(is_call) => {
            "a name that a function computes, which needs `AWS::LanguageExtensions`".to_owned()
        }
        _ if node.kind() == NodeKind::List => format!("a list of {}", counted(node.len(), "item")),
        _ => "a map".to_owned(),
    };
    let subject = match issue.function {
        Some(function) => format!("`{function}` takes"),
        None if issue_id(issue) == "E3005" => "`DependsOn` takes".to_owned(),
        None => "this must be".to_owned(),
    };
    super::reshape::reshape(
        cx.issue(issue, format_args!("{subject} {expected}, not {found}"))
            .id(issue_id(issue))
            .and(value, Draft::caused_by_origin),
        issue,
    );
}
