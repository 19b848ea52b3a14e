use crate::prelude::*;
use crate::support::form::{self, Keys, Shape};
use crate::support::quota::Quota;

rule! {
    /// A parameter has an unknown key, no `Type`, or a value of the wrong kind.
    ///
    /// Nothing in a parameter is evaluated, so a `Default` cannot be a function. The default of a list is text with commas.
    ///
    /// ```diff
    ///   Parameters:
    ///     Zones:
    ///       Type: CommaDelimitedList
    /// -     Default: [a, b]
    /// +     Default: a,b
    /// ```
    name: "parameter-keys",
    ids: ["E2001"],
    aws: [
        "Every Parameters object must contain a Type",
        "Invalid template parameter property '{key}'",
        "Every Default member must be a string",
        "Every AllowedValues member must be a list",
        "Every Description member must be a string",
    ],
    hooks: [Hook::Parameter(check)],
}

const KEYS: Keys = Keys { of: "a parameter", known: &vocabulary::names(vocabulary::PARAMETER) };
const DESCRIPTION: Quota = Quota { limit: 4_000, unit: "character", past: "E2001", near: None };

fn check<'a>(cx: &Context<'a>, parameter: &'a Parameter<'a>) {
    if !form::expect(cx, "E2001", parameter.node, Shape::Map) {
        return;
    }
    KEYS.check(cx, "E2001", parameter.node);
    KEYS.require(cx, "E2001", parameter.node, "Type");
    for (key, node) in parameter.node.entries() {
        match key.text().unwrap_or_default() {
            "AllowedValues" => {
                form::expect(cx, "E2001", node, Shape::List);
                node.items().find_map(|item| form::misshapen(cx, Level::Error, item, Shape::Text));
            }
            "Default" => {
                let help = match node.kind() {
                    NodeKind::List => "write the items as one comma-separated string",
                    _ => "default to empty text, and choose the value with `Fn::If` where it is used",
                };
                form::misshapen(cx, Level::Error, node, Shape::Text).map(|draft| {
                    draft
                        .help(help)
                        .quotes_no_value(true)
                        .safe_fix("write it as a comma-separated string", || joined_default(parameter, node))
                });
            }
            name if KEYS.known.contains(&name) && form::expect(cx, "E2001", node, Shape::Text) => {
                check_text(cx, name, node);
            }
            _ => {}
        }
    }
}

fn joined_default<'a>(parameter: &Parameter, list: Node<'a>) -> Option<Change<'a>> {
    let member = |item: Node<'a>| {
        if item.kind() == NodeKind::Str { item.text() } else { item.text().and(Some(item.spelling())) }
    };
    let members: Vec<_> =
        list.items().map(|item| member(item).filter(|text| !text.contains(','))).collect::<Option<_>>()?;
    let is_list = list.kind() == NodeKind::List && parameter.constraints().is_list && parameter.stored_type.is_none();
    edit::replace(is_list.then_some(list)?, Fragment::text(members.join(",")))
}

fn check_text<'a>(cx: &Context<'a>, name: &str, node: Node<'a>) {
    let text = node.text().unwrap_or_default();
    match name {
        "MinLength" | "MaxLength" | "MinValue" | "MaxValue"
            if text.trim().parse::<f64>().is_err() && node.kind() != NodeKind::Int =>
        {
            cx.error(node, format_args!("`{name}` must be a number, but this is {}", quote(text))).check("number");
        }
        "NoEcho" if !["true", "false"].iter().any(|flag| text.eq_ignore_ascii_case(flag)) => {
            cx.warning(node, format_args!("`NoEcho` must be `true` or `false`, but this is {}", quote(text)))
                .check("boolean");
        }
        "Description" if DESCRIPTION.is_near(text.len()) => {
            DESCRIPTION.check(cx, node.key().unwrap_or(node), "`Description`", text.chars().count());
        }
        _ => {}
    }
}
