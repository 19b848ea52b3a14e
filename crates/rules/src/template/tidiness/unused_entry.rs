use crate::prelude::*;

use rustc_hash::FxHashSet;

use crate::repair::substitution::variables;

rule! {
    /// A parameter, a mapping or a condition is never used.
    ///
    /// An unused parameter asks deployers for a value that changes nothing, and often marks a forgotten `Ref`.
    ///
    /// ```diff
    ///   Parameters:
    ///     Delay: {Type: Number}
    ///   Resources:
    ///     Jobs:
    ///       Type: AWS::SQS::Queue
    /// +     Properties: {DelaySeconds: !Ref Delay}
    /// ```
    ///
    /// ```diff W7001
    /// - Mappings:
    /// -   Stages: {live: {Delay: 5}}
    ///   Resources:
    ///     Jobs: {Type: AWS::SQS::Queue}
    /// ```
    ///
    /// ```diff W8001
    ///   Conditions:
    ///     IsIreland: !Equals [!Ref AWS::Region, eu-west-1]
    ///   Resources:
    ///     Jobs:
    ///       Type: AWS::SQS::Queue
    /// +     Condition: IsIreland
    /// ```
    name: "unused-entry",
    ids: ["W2001", "W7001", "W8001"],
    notes: ["W2001", "W7001", "W8001"],
    hooks: [Hook::Stack(check)],
}

fn check<'a>(cx: &Context<'a>) {
    let stack = cx.stack;
    let name_of = |reference: Reference<'a>| match reference.target {
        Target::Parameter(parameter) => Some(("W2001", parameter.name)),
        Target::Mapping(mapping) => Some(("W7001", mapping.name)),
        Target::AnyMapping => Some(("W7001", "")),
        Target::Condition(condition) => Some(("W8001", condition.name)),
        Target::Resource { .. } => None,
    };
    let used: FxHashSet<_> = stack.references().filter_map(name_of).collect();
    let parameters = stack.parameters().iter().map(|entry| ("W2001", "parameter", &**entry));
    let mappings = stack.mappings().iter().map(|entry| ("W7001", "mapping", &**entry));
    let conditions = stack.conditions().iter().map(|entry| ("W8001", "condition", &**entry));
    let is_unused = |(id, _, entry): &(_, _, &Declaration)| {
        !used.contains(&(*id, entry.name)) && !used.contains(&(*id, "")) && !entry.is_pattern
    };
    let (mut unused, needed): (Vec<_>, Vec<_>) = parameters.chain(mappings).chain(conditions).partition(is_unused);
    // One round of a loop cannot be removed on its own.
    let needed: FxHashSet<_> =
        needed.iter().filter(|(.., entry)| entry.is_looped()).map(|(.., entry)| entry.key).collect();
    unused.retain(|(.., entry)| !needed.contains(&entry.key));
    if unused.is_empty() || may_hide_uses(stack) {
        return;
    }
    let is_computed_ref = |node: Node| node.get("Ref").is_some_and(|name| name.text().is_none());
    if stack.transforms.language_extensions && stack.documents().flat_map(|it| it.nodes()).any(is_computed_ref) {
        unused.retain(|(id, ..)| *id != "W2001");
    }
    let mentioned = mentioned(stack);
    for (id, noun, entry) in unused.into_iter().filter(|(.., entry)| !mentioned.contains(entry.name)) {
        cx.warning(entry.key, format_args!("the {noun} {} is never used", quote(entry.name))).id(id).about(entry);
    }
}

fn may_hide_uses<'a>(stack: &'a Stack<'a>) -> bool {
    let is_include = |node: &Node| node.text() == Some("Fn::Transform");
    let is_computed_name = |issue: &EvalIssue| matches!(issue.kind, EvalIssueKind::NeedsExtensions);
    stack.documents().flat_map(|it| it.diagnostics()).any(|diagnostic| {
        diagnostic.kind == stackproof_syntax::SyntaxDiagnosticKind::Malformed || stack.document.is_generated()
    }) || stack.unchecked().iter().any(is_include)
        || stack.issues().iter().any(is_computed_name)
}

/// Names that the evaluator did not follow: in calls that it could not read, and behind misspellings.
fn mentioned<'a>(stack: &'a Stack<'a>) -> FxHashSet<&'a str> {
    let mut names: FxHashSet<_> = stack
        .issues()
        .into_iter()
        .filter_map(|issue| crate::support::suggested_name::suggested_name(stack, issue))
        .collect();
    for (function, argument) in stack.documents().flat_map(|it| it.nodes()).filter_map(Function::called_by) {
        let first = argument.item(0).unwrap_or(argument).text().unwrap_or_default();
        match function {
            Function::Sub => {
                let own = argument.item(1).into_iter().flat_map(Node::entries);
                let own: FxHashSet<_> = own.filter_map(|(key, _)| key.text()).collect();
                names.extend(variables(first).filter(|name| !own.contains(name)));
            }
            Function::Ref | Function::ValueOf | Function::If | Function::FindInMap => names.extend([first]),
            _ => {}
        }
    }
    names
}
