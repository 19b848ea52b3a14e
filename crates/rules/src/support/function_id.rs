//! cfn-lint files every fault of a function under one id for that function.

use stackproof_engine::{Context, Draft};
use stackproof_eval::EvalIssue;
use stackproof_eval::Function;

pub const FUNCTION_IDS: [&str; 27] = [
    "E1020", "E1010", "E1011", "E1015", "E1016", "E1017", "E1018", "E1019", "E1021", "E1022", "E1024", "E1028",
    "E1030", "E1031", "E1032", "E1033", "E1701", "E3005", "E3015", "E6005", "E8001", "E8003", "E8004", "E8005",
    "E8006", "E8007", "E6101",
];

pub fn function_id(function: Option<Function>) -> &'static str {
    use Function::*;
    match function {
        Some(Ref | Transform) | None => "E1020",
        Some(GetAtt) => "E1010",
        Some(FindInMap) => "E1011",
        Some(GetAZs) => "E1015",
        Some(ImportValue) => "E1016",
        Some(Select) => "E1017",
        Some(Split) => "E1018",
        Some(Sub) => "E1019",
        Some(Base64) => "E1021",
        Some(Join) => "E1022",
        Some(Cidr) => "E1024",
        Some(If) => "E1028",
        Some(Length) => "E1030",
        Some(ToJsonString) => "E1031",
        Some(ForEach) => "E1032",
        Some(GetStackOutput) => "E1033",
        Some(Equals) => "E8003",
        Some(And) => "E8004",
        Some(Not) => "E8005",
        Some(Or) => "E8006",
        Some(Condition) => "E8007",
        Some(Contains | EachMemberEquals | EachMemberIn | RefAll | ValueOf | ValueOfAll) => "E1701",
    }
}

/// The id under which cfn-lint files a fault, so that suppressions written for it go on working: that of the
/// output, of the outermost function around it, or of the key that it stands under.
pub fn issue_id(issue: stackproof_eval::EvalIssue) -> &'static str {
    use stackproof_eval::Owner;
    let is_condition = issue.node.key().and_then(|key| key.text()) == Some("Condition");
    let is_output_value = |node: stackproof_syntax::Node| node.key().and_then(|key| key.text()) == Some("Value");
    match (issue.function, issue.owner) {
        (Some(_), Owner::Output(_)) if issue.node.ancestors().any(is_output_value) => "E6101",
        (Some(Function::Ref | Function::Condition), _) => function_id(issue.function),
        (Some(_), _) => {
            let calls = issue.node.ancestors().filter_map(Function::called_by).map(|(function, _)| function);
            function_id(calls.filter(|function| *function != Function::If).last().or(issue.function))
        }
        (None, Owner::Resource(_)) if is_condition => "E3015",
        (None, Owner::Resource(_)) => "E3005",
        (None, Owner::Output(_)) => "E6005",
        (None, Owner::Condition(_)) => "E8001",
        (None, Owner::Template) => "E1701",
    }
}

/// The id that cfn-lint gives a fault as well, where another of its rules looks at the same place.
pub fn second_issue_id(issue: stackproof_eval::EvalIssue) -> Option<&'static str> {
    use stackproof_eval::{EvalIssueKind, Owner};
    use stackproof_syntax::NodeKind;
    use stackproof_syntax::PathStep::Key;
    let is_ref = matches!(Function::called_by(issue.node), Some((Function::Ref, _)));
    match (&issue.node.path()[..], issue.kind, issue.owner) {
        ([Key("Resources"), _], EvalIssueKind::NeedsExtensions, _) => Some("E3001"),
        ([Key("Outputs"), _], EvalIssueKind::NeedsExtensions, _) => Some("E6001"),
        ([Key("Resources"), _, Key("Condition")], ..) if issue.node.kind() != NodeKind::Str => Some("E3001"),
        ([Key("Conditions"), _, _], EvalIssueKind::UnknownFunction { .. }, _) => Some("E8001"),
        (_, EvalIssueKind::TooEarly { name, .. }, Owner::Resource(resource)) if name == resource.name => Some("E3004"),
        (_, EvalIssueKind::MissingKey { key, .. }, _) if key.text().is_none() => None,
        (_, _, Owner::Condition(_)) if is_ref => Some("E1020"),
        _ => None,
    }
}

#[easy_ext::ext(ReportIssue)]
pub impl<'a> Context<'a> {
    /// Reports what stopped the evaluator, also under the other id that cfn-lint gives it.
    fn issue(&self, issue: EvalIssue<'a>, message: impl std::fmt::Display) -> Draft<'_, 'a> {
        self.report_issue(issue, message).and(second_issue_id(issue), Draft::also_as)
    }
}
