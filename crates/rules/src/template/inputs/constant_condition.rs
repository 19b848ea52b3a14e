use crate::prelude::*;

rule! {
    /// A comparison or a condition has the same result for every input.
    ///
    /// Often a `Ref` is missing, or the text differs from all of the parameter's `AllowedValues`.
    ///
    /// ```diff
    ///   Parameters:
    ///     Stage: {Type: String, AllowedValues: [dev, live]}
    ///   Conditions:
    /// -   IsLive: !Equals [!Ref Stage, Live]
    /// +   IsLive: !Equals [!Ref Stage, live]
    /// ```
    ///
    /// ```diff WP8001
    ///   Parameters:
    ///     Stage: {Type: String}
    ///   Conditions:
    /// -   IsShared: !And [!Equals [!Ref Stage, test], !Equals [!Ref Stage, live]]
    /// +   IsShared: !Or [!Equals [!Ref Stage, test], !Equals [!Ref Stage, live]]
    /// ```
    name: "constant-condition",
    ids: ["W8003", "WP8001"],
    notes: ["WP8001"],
    hooks: [Hook::Issue(check_comparison), Hook::Stack(check_conditions)],
}

fn check_comparison<'a>(cx: &Context<'a>, issue: EvalIssue<'a>) {
    let EvalIssueKind::ConstantComparison { holds } = issue.kind else { return };
    // One round of a loop may well compare its variable with something that it is not.
    if !cx.stack.is_general() || issue.owner.declaration().is_some_and(Declaration::is_looped) {
        return;
    }
    let operands = || issue.node.get("Fn::Equals").into_iter().flat_map(Node::items);
    let parameter = |node: Node| cx.stack.parameter(node.get("Ref")?.text()?);
    let allowed = operands()
        .find_map(parameter)
        .filter(|parameter| !parameter.is_secret)
        .map(|parameter| parameter.constraints().allowed)
        .filter(|allowed| !allowed.is_empty());
    let unreferenced = operands()
        .filter_map(Node::text)
        .find(|name| cx.stack.parameter(name).is_some() || Pseudo::named(name).is_some());
    // Two texts side by side are a switch that the author sets. A parameter that can never match is a mistake.
    let is_mistake = unreferenced.is_some() || !holds && operands().any(|operand| parameter(operand).is_some());
    let level = if is_mistake { Level::Warning } else { Level::Note };
    cx.report(level, issue.node, format_args!("this comparison is {}", always(holds)))
        .check("comparison")
        .and(allowed, |draft, allowed| {
            let texts = || allowed.iter().filter_map(|node| node.text());
            let suggestion = operands().find_map(Node::text).and_then(|text| nearest(text, texts()));
            draft.note(format_args!("the parameter can be {}", listed(texts(), "or"))).did_you_mean(suggestion)
        })
        .and(unreferenced, |draft, name| draft.help(format_args!("to use its value, write `!Ref {name}`")));
}

fn check_conditions<'a>(cx: &Context<'a>) {
    let is_constant =
        |condition: &&'a Condition<'a>| condition.predicate().is_always() || condition.predicate().is_never();
    let constant: Vec<_> =
        cx.stack.conditions().iter().filter(is_constant).filter(|condition| !condition.is_looped()).collect();
    if constant.is_empty() || !cx.stack.is_general() || cx.stack.env.has_spent(Limit::Diagram) {
        return;
    }
    // A condition that only passes on a constant is not the cause.
    let comparisons =
        cx.stack.issues().into_iter().filter(|issue| matches!(issue.kind, EvalIssueKind::ConstantComparison { .. }));
    let uses = cx
        .stack
        .references()
        .filter(|reference| matches!(reference.target, Target::Condition(used) if is_constant(&used)));
    let owners = comparisons.map(|issue| issue.owner).chain(uses.map(|reference| reference.owner));
    let explained: rustc_hash::FxHashSet<_> = owners.filter_map(Owner::declaration).map(|entry| entry.key).collect();
    for condition in constant.into_iter().filter(|condition| !explained.contains(&condition.key)) {
        let message = format_args!("{} is {}", quote(condition.name), always(condition.predicate().is_always()));
        cx.warning(condition.key, message).check("condition").id("WP8001");
    }
}

fn always(holds: bool) -> &'static str {
    if holds { "always true" } else { "never true" }
}
