use stackproof_eval::vocabulary::is_include_for_build;

use crate::prelude::*;

rule! {
    /// A key that begins with `Fn::`, or a YAML tag, names no function.
    ///
    /// Function names are exact, and `Ref` has no `Fn::` before it. `Fn::Include` and tags such as `!YAMLInclude` get a
    /// warning, since a build may put a file in their place.
    ///
    /// ```diff
    ///   Outputs:
    ///     Zone:
    /// -     Value: !Select [0, !GetAzs ""]
    /// +     Value: !Select [0, !GetAZs ""]
    /// ```
    name: "unknown-function",
    ids: ["EP1001"],
    aws: ["Encountered unsupported function: {function}", "YAML not well-formed"],
    hooks: [Hook::Issue(check)],
}

fn check<'a>(cx: &Context<'a>, issue: EvalIssue<'a>) {
    let EvalIssueKind::UnknownFunction { name } = issue.kind else { return };
    let short = |name: &'a str| name.trim_start_matches("Fn::");
    let names = || Function::ALL.iter().map(|function| function.name());
    let suggestion = names().find(|known| short(known) == short(name)).or_else(|| {
        let suggestion = nearest(short(name), names().map(short))?;
        names().find(|known| short(known) == suggestion)
    });
    let is_tag = issue.node.source().starts_with('!');
    let written = |name: &'a str| if is_tag { format!("!{}", short(name)) } else { name.to_owned() };
    cx.issue(issue, format_args!("{} is not a function", quote(&written(name))))
        .and(is_include_for_build(name).then(|| written(name)), |draft, mark| draft.unless_replaced(&mark))
        .did_you_mean(suggestion.map(written).as_deref())
        .and(suggestion, |draft, suggestion| {
            let is_safe = short(suggestion).eq_ignore_ascii_case(short(name));
            draft.fix_as(is_safe, format_args!("write `{}`", written(suggestion)), || {
                edit::set_text(issue.node, suggestion)
            })
        });
}
