use stackproof_syntax::PathStep::Key;

use crate::prelude::*;
use crate::support::quotes;
use crate::support::refusal::misread_choice;

rule! {
    /// YAML reads an unquoted value as something other than what is written.
    ///
    /// Digits after a leading zero become an octal number or a float, which ruins account ids and permissions. `Yes`,
    /// `No`, `On` and `Off` become `true` and `false`, so a parameter offers and takes those instead. A version such as
    /// `17.10` is the number 17.1. Quotes keep the text.
    ///
    /// ```diff
    ///   Parameters:
    ///     Account:
    ///       Type: String
    /// -     Default: 012345670123
    /// +     Default: "012345670123"
    /// ```
    name: "misread-scalar",
    ids: ["WP2002"],
    aws: ["Parameter '{name}' must be one of AllowedValues", "is not a valid enum value", "does not match pattern"],
    hooks: [Hook::Stack(check_numbers), Hook::Parameter(check_words)],
}

fn check_numbers(cx: &Context) {
    let is_misread = |node: Node| {
        matches!(node.kind(), NodeKind::Int | NodeKind::Float)
            && (node.spelling().starts_with('0') && node.text() != Some(node.spelling())
                || quotes::shortened_version(node).is_some())
    };
    for node in
        cx.stack.documents().flat_map(|it| it.typed_scalars_where(is_misread)).filter(|&node| !is_intended(node))
    {
        report(cx, node);
    }
}

fn is_intended(node: Node) -> bool {
    let path = node.path();
    let is_file_mode = path.last() == Some(&Key("mode")) && path.contains(&Key("AWS::CloudFormation::Init"));
    // An hour or a day such as `07` is the same number either way.
    let is_padded =
        node.spelling().len() == 2 && node.kind() == NodeKind::Int && path.first() == Some(&Key("Resources"));
    is_file_mode || is_padded
}

fn check_words<'a>(cx: &Context<'a>, parameter: &'a Parameter<'a>) {
    let is_word =
        |node: &Node| ["yes", "no", "on", "off"].iter().any(|word| node.spelling().eq_ignore_ascii_case(word));
    let values = parameter.constraints().allowed.iter().copied().chain(parameter.node.get("Default"));
    let Some(first) = values.filter(|node| node.kind() == NodeKind::Bool).find(is_word) else { return };
    // A value that is refused for this reason has its own finding, which says so.
    let is_explained =
        |text| parameter.constraints().refusal(text).is_some() && misread_choice(parameter, text).is_some();
    if !parameter.default.into_iter().chain(parameter.given()).any(is_explained) {
        report(cx, first);
    }
}

fn report<'a>(cx: &Context<'a>, node: Node<'a>) {
    let parameter = match node.path()[..] {
        [Key("Parameters"), Key(name), Key("Default" | "AllowedValues"), ..] => cx.stack.parameter(name),
        _ => None,
    };
    let is_secret = parameter.is_some_and(|parameter| parameter.is_secret);
    let message = match quotes::shortened_version(node).or(node.text()) {
        Some(text) if !is_secret => format!("YAML reads {} as {}", quote(node.spelling()), quote(text)),
        _ => "YAML does not read this value as it is written".to_owned(),
    };
    cx.warning(node, message)
        .quotes_no_value(is_secret)
        .help("put it in quotes")
        .unsafe_fix(quotes::TITLE, || quotes::quote_values(parameter?))
        .unsafe_fix("put it in quotes", || edit::quote(node));
}
