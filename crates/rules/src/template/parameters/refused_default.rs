use crate::prelude::*;
use crate::support::quotes;
use crate::support::refusal::{AWS_REFUSALS, report_refusal};
use stackproof_diagnostics::suggest::is_other_of_series;

rule! {
    /// A parameter's `Default` breaks the parameter's own constraints.
    ///
    /// The stack cannot be deployed with its defaults, and CloudFormation may refuse it even when another value is given.
    /// `AllowedPattern` must match the whole value. To make a value optional, let the constraints admit empty text.
    ///
    /// ```diff
    ///   Parameters:
    ///     Stage:
    ///       Type: String
    ///       AllowedValues: [test, prod]
    /// -     Default: dev
    /// +     Default: test
    /// ```
    name: "refused-default",
    ids: ["E2015"],
    aws: AWS_REFUSALS,
    hooks: [Hook::Parameter(check)],
}

fn check<'a>(cx: &Context<'a>, parameter: &'a Parameter<'a>) {
    if let Some((text, node)) = parameter.default.zip(parameter.node.get("Default")) {
        let choices = parameter.constraints().allowed.iter().filter_map(|node| node.text());
        let is_word = !parameter.is_secret && !parameter.constraints().is_number && !parameter.constraints().is_list;
        let suggestion = nearest(text, choices).filter(|suggestion| is_word && !is_other_of_series(text, suggestion));
        let is_misread = node.kind() != NodeKind::Str && node.spelling() != text;
        report_refusal(cx, node, parameter, "the default", text).map(|draft| {
            // The stack may deploy today, with a value given.
            draft.unsafe_fix(quotes::TITLE, || quotes::quote_values(parameter).filter(|_| is_misread)).and(
                suggestion,
                |draft, suggestion| {
                    draft.unsafe_fix(format_args!("write {}", quote(suggestion)), || edit::set_text(node, suggestion))
                },
            )
        });
    }
}
