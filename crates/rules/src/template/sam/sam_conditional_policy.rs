use super::written::written_at;
use super::{FUNCTION, STATE_MACHINE};
use crate::prelude::*;

rule! {
    /// An `Fn::If` in `Policies` chooses between lists, or between two kinds of policy.
    ///
    /// SAM sorts each item of `Policies` into managed policies, policy documents and policy templates before any
    /// condition is known. So each branch has to be one policy or `AWS::NoValue`, and both have to be of one kind.
    /// A policy template can stand in one `Fn::If`, but not in a nested one.
    ///
    /// ```diff
    ///   Transform: AWS::Serverless-2016-10-31
    ///   Parameters:
    ///     Stage: {Type: String}
    ///   Conditions:
    ///     IsLive: !Equals [!Ref Stage, live]
    ///   Resources:
    ///     Worker:
    ///       Type: AWS::Serverless::Function
    ///       Properties:
    ///         CodeUri: worker/
    ///         Handler: app.main
    ///         Runtime: python3.14
    /// -       Policies: !If [IsLive, [AWSXrayWriteOnlyAccess], !Ref AWS::NoValue]
    /// +       Policies: [!If [IsLive, AWSXrayWriteOnlyAccess, !Ref AWS::NoValue]]
    /// ```
    name: "sam-conditional-policy",
    ids: ["E0001"],
    aws: [
        "Different policy types within the same Fn::If statement is unsupported",
        "Policy at index {index} in the 'Policies' property is not valid",
    ],
    hooks: [Hook::Property(FUNCTION, "", check), Hook::Property(STATE_MACHINE, "", check)],
}

const LIST: &str = "a list";
const TEMPLATE: &str = "a policy template";

/// After `ResourcePolicies` in aws-sam-translator 1.115.0.
fn check<'a>(cx: &Context<'a>, resource: Case<'a>) {
    // They choose a branch before SAM runs.
    if cx.stack.transforms.language_extensions {
        return;
    }
    let is_read = resource.field("Role").is_none();
    for policy in ["Policies", "Policies/*"].into_iter().flat_map(|path| written_at(resource, path)).map(Case::node) {
        if branches(policy).is_some() && kind(cx, policy) == Some(LIST) && is_read {
            cx.error(policy, "an `Fn::If` in `Policies` cannot choose a list")
                .check("list")
                .help("make `Policies` a list, and give each policy an `Fn::If` of its own");
        }
    }
}

fn branches(node: Node<'_>) -> Option<[Node<'_>; 2]> {
    let (_, arguments) = Function::called_by(node).filter(|(function, _)| *function == Function::If)?;
    Some([arguments.item(1)?, arguments.item(2)?])
}

/// What SAM takes `policy` for, if that is clear. Reports each `Fn::If` in it whose branches differ in kind.
fn kind<'a>(cx: &Context<'a>, policy: Node<'a>) -> Option<&'static str> {
    if let Some(both) = branches(policy) {
        let is_absent = |branch: &Node| branch.get("Ref").and_then(Node::text) == Some("AWS::NoValue");
        let kind_of_branch = |branch| {
            let found = kind(cx, branch);
            if found == Some(TEMPLATE) && branches(branch).is_some() {
                cx.error(branch, "SAM cannot expand a policy template in a nested `Fn::If`")
                    .check("nested")
                    .help("join the conditions with `Fn::And`");
            }
            found
        };
        let kinds: Vec<_> = both.into_iter().filter(|it| !is_absent(it)).map(kind_of_branch).collect();
        return match kinds[..] {
            [Some(first), Some(second)] if first != second => {
                cx.error(policy, format_args!("an `Fn::If` in `Policies` cannot choose between {first} and {second}"))
                    .check("kinds")
                    .help("give each an `Fn::If` of its own, with `AWS::NoValue` in the other branch");
                None
            }
            [only] | [only, Some(_)] => only,
            _ => None,
        };
    }
    match (Function::called_by(policy), policy.kind()) {
        _ if policy.is_damaged() => None,
        (Some((Function::Transform | Function::If, _)), _) => None,
        (Some(_), _) | (None, NodeKind::Str) => Some("a managed policy"),
        (None, NodeKind::List) => Some(LIST),
        (None, NodeKind::Map) if policy.get("Statement").is_some() => Some("a policy document"),
        (None, NodeKind::Map) if policy.len() == 1 => Some(TEMPLATE),
        _ => None,
    }
}
