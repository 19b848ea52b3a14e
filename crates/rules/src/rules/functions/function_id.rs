//! cfn-lint files every fault of a function under one id for that function.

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
pub fn fault_id(fault: stackproof_eval::Fault) -> &'static str {
    use stackproof_eval::Owner;
    let is_condition = fault.node.key().and_then(|key| key.text()) == Some("Condition");
    let ancestors = || std::iter::successors(Some(fault.node), |node| node.parent());
    let is_output_value = |node: stackproof_syntax::Node| node.key().and_then(|key| key.text()) == Some("Value");
    match (fault.function, fault.owner) {
        (Some(_), Owner::Output(_)) if ancestors().any(is_output_value) => "E6101",
        (Some(Function::Ref | Function::Condition), _) => function_id(fault.function),
        (Some(_), _) => {
            let calls = ancestors().filter_map(Function::called_by).map(|(function, _)| function);
            function_id(calls.filter(|function| *function != Function::If).last().or(fault.function))
        }
        (None, Owner::Resource(_)) if is_condition => "E3015",
        (None, Owner::Resource(_)) => "E3005",
        (None, Owner::Output(_)) => "E6005",
        (None, Owner::Condition(_)) => "E8001",
        (None, Owner::Template) => "E1701",
    }
}

/// The id that cfn-lint gives a fault as well, where another of its rules looks at the same place.
pub fn second_fault_id(fault: stackproof_eval::Fault) -> Option<&'static str> {
    use stackproof_eval::{Owner, Problem};
    use stackproof_syntax::NodeKind;
    use stackproof_syntax::PathStep::Key;
    let is_ref = matches!(Function::called_by(fault.node), Some((Function::Ref, _)));
    match (&fault.node.path()[..], fault.problem, fault.owner) {
        ([Key("Resources"), _], Problem::NeedsExtensions, _) => Some("E3001"),
        ([Key("Outputs"), _], Problem::NeedsExtensions, _) => Some("E6001"),
        ([Key("Resources"), _, Key("Condition")], ..) if fault.node.kind() != NodeKind::Str => Some("E3001"),
        ([Key("Conditions"), _, _], Problem::UnknownFunction { .. }, _) => Some("E8001"),
        (_, Problem::TooEarly { name, .. }, Owner::Resource(resource)) if name == resource.name => Some("E3004"),
        (_, Problem::MissingKey { key, .. }, _) if key.text().is_none() => None,
        (_, _, Owner::Condition(_)) if is_ref => Some("E1020"),
        _ => None,
    }
}
