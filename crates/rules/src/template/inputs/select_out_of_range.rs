use crate::prelude::*;
use crate::repair::lists::delimited;
use rustc_hash::FxHashSet;
use stackproof_diagnostics::Finding;
use stackproof_syntax::Document;

rule! {
    /// `Fn::Select` asks for an index that the list does not have.
    ///
    /// Every condition is evaluated before anything else, whether or not it is used, so a condition cannot probe a
    /// list's length with `Fn::Select`: pad the list first. It is an error where the template fixes the length,
    /// and a warning where a deployer can pass a list that is too short. That is only a note in a resource or output
    /// if the parameter's description says how many items to pass.
    ///
    /// ```diff
    ///   Parameters:
    ///     Cidrs: {Type: CommaDelimitedList}
    ///   Conditions:
    ///     HasNoSecond: !Equals
    /// -     - !Select [1, !Ref Cidrs]
    /// +     - !Select [1, !Split [",", !Join [",", [!Join [",", !Ref Cidrs], ""]]]]
    ///       - ""
    /// ```
    name: "select-out-of-range",
    ids: ["E1017"],
    aws: ["cannot select nonexistent value at index {index}", "Fn::Select requires a list argument with two elements"],
    hooks: [Hook::Issue(check), Hook::Findings(drop_repeated_selects)],
}

fn check<'a>(cx: &Context<'a>, issue: EvalIssue<'a>) {
    let EvalIssueKind::OutOfRange { index, list } = issue.kind else { return };
    if issue.confidence == Confidence::FreeForm
        && !matches!(issue.owner, Owner::Condition(_))
        && (is_taken_apart(list) || is_probed_first(cx, issue, list.node()))
    {
        return;
    }
    let subject = if list.is_literal() { "the list".to_owned() } else { wording::expression(list) };
    let index_text = index.map_or("the index".to_owned(), |index| format!("index {index}"));
    let verb = if issue.confidence == Confidence::Certain { "is" } else { "may be" };
    let is_zones = list.items().any(|item| matches!(item.source(), Some(Source::Zone(_))));
    let length = if is_zones {
        "not every region and account has that many zones".to_owned()
    } else {
        why_short(list, issue.when)
    };
    let eagerness = match issue.owner {
        Owner::Condition(_) => Some("every condition is evaluated, whether or not it is used"),
        Owner::Resource(resource) if (issue.when & resource.exists()).is_never() => {
            Some("`AWS::LanguageExtensions` evaluates this even when the resource's condition is false")
        }
        _ => None,
    };
    let help = match issue.owner {
        _ if is_zones || index.is_none() => None,
        Owner::Condition(_) => Some("pad the list before selecting"),
        _ => list.has_run().then_some("select under a condition that checks the length"),
    };
    cx.issue(issue, format_args!("{index_text} {verb} past the end of {subject}"))
        .against_description_if(index.is_some_and(|index| is_length_described(cx, issue, list, index as usize)))
        .related(list.node(), length)
        .origin(list)
        .and(eagerness, |draft, note| draft.note(note))
        .and(help, |draft, help| draft.help(help))
        .and(index.filter(|_| matches!(issue.owner, Owner::Condition(_))), |draft, index| {
            let select = issue.node.parent().and_then(Node::parent);
            let is_probe = select
                .and_then(Node::parent)
                .is_some_and(|operands| operands.items().any(|other| other.text() == Some("")));
            draft.fix_as(is_probe, "pad the list with empty items", || {
                edit::replace(list.node(), padded(list, index.try_into().ok()?)?)
            })
        })
        // A list that may be short is one thing to mend, however often an entry selects from it.
        .and(issue.owner.declaration().filter(|_| issue.confidence != Confidence::Certain), |draft, entry| {
            let (file, written) = (list.node().document().name(), list.node().source());
            match issue.owner {
                // So is a list that the deployer passes, whichever resources select from it.
                Owner::Resource(_) | Owner::Output(_) if !is_zones => draft.caused_by(format_args!("{file} {written}")),
                _ => draft.caused_by(format_args!("{file} {:?} {index:?} {written}", entry.key.span())),
            }
        });
}

/// Whether the list is a parameter that only a deployer who ignores its description makes too short for `index`.
fn is_length_described<'a>(cx: &Context<'a>, issue: EvalIssue<'a>, list: Case<'a>, index: usize) -> bool {
    if issue.confidence != Confidence::FreeForm || matches!(issue.owner, Owner::Condition(_)) {
        return false;
    }
    let Some((Function::Ref, name)) = Function::called_by(list.node()) else { return false };
    let parameter = name.text().and_then(|name| cx.stack.parameter(name));
    parameter.is_some_and(|parameter| parameter.is_described_with_items(index.saturating_add(1)))
}

/// Whether it is one value, such as an ARN or `KEY=VALUE`, split into its fields. Deployers do not choose their count.
fn is_taken_apart(list: Case) -> bool {
    let Some((Function::Split, arguments)) = Function::called_by(list.node()) else { return false };
    let delimiter = arguments.item(0).and_then(Node::text);
    list.has_run() && delimiter.is_some_and(|delimiter| !matches!(delimiter.trim(), "," | ";" | "|" | ""))
}

/// Whether a condition that this is under selects the same item. That fails first, and mending it settles both.
fn is_probed_first<'a>(cx: &Context<'a>, issue: EvalIssue<'a>, list: Node<'a>) -> bool {
    let around = issue.node.ancestors();
    let names = around.filter_map(|node| match Function::called_by(node) {
        Some((Function::If, arguments)) => arguments.item(0)?.text(),
        _ => node.get("Condition")?.text(),
    });
    let mut conditions = names.filter_map(|name| cx.stack.condition(name));
    conditions.any(|condition| selects(condition.node, issue.node, list))
}

/// Whether `test`, or a test that it combines, selects `index` from `list`.
fn selects(test: Node, index: Node, list: Node) -> bool {
    match Function::called_by(test) {
        Some((Function::Select, arguments)) => {
            let is_same = |position, node: Node| {
                arguments
                    .item(position)
                    .is_some_and(|it| it.source().split_whitespace().eq(node.source().split_whitespace()))
            };
            is_same(0, index) && is_same(1, list)
        }
        Some((_, operands)) => operands.items().any(|operand| selects(operand, index, list)),
        None => false,
    }
}

fn why_short<'a>(list: Case<'a>, when: Predicate<'a>) -> String {
    if list.has_run() {
        "no constraint requires that many items".to_owned()
    } else if list.items().all(|item| (item.value.absence(list.env()) & when).is_never()) {
        format!("it has {}", counted(list.items().count(), "item"))
    } else {
        "`AWS::NoValue` removes items before they are counted".to_owned()
    }
}

/// The list with enough empty items after it for `index`, if a deployer decides its length.
fn padded(list: Case<'_>, index: usize) -> Option<Fragment<'_>> {
    let (delimiter, text) = match Function::called_by(list.node())? {
        (Function::Split, arguments) => (arguments.item(0)?.text()?, arguments.item(1)?.into()),
        (Function::Ref, _) => (",", delimited(Function::Join, ",", list.node().into())),
        _ => return None,
    };
    let parts = std::iter::once(text).chain((0..index.min(100)).map(|_| Fragment::text(""))).collect();
    Some(delimited(Function::Split, delimiter, delimited(Function::Join, delimiter, Fragment::List(parts))))
}

/// Drops the warning that a list may be too short where an error at that place says that it is.
fn drop_repeated_selects(findings: &mut Vec<Finding>, _: &Document) {
    let is_select = |finding: &Finding, level| *finding.rule == RULE && finding.level == level;
    let place = |finding: &Finding| (finding.location.file.clone(), finding.location.span);
    let failing: FxHashSet<_> = findings.iter().filter(|it| is_select(it, Level::Error)).map(place).collect();
    findings.retain(|finding| !is_select(finding, Level::Warning) || !failing.contains(&place(finding)));
}
