//! Phrases that many messages share.

use std::fmt::Display;

use stackproof_eval::{Case, Function, Kind, Source};
use stackproof_schema::Types;
use stackproof_syntax::{Node, NodeKind, Style};

/// `text` in backticks, on one line and cut short. A path keeps its file name.
pub fn quote(text: &str) -> String {
    const MAX_CHARACTERS: usize = 80;
    if text.is_empty() {
        return "empty text".to_owned();
    }
    if text.len() <= MAX_CHARACTERS && text.bytes().all(|byte| matches!(byte, b' '..=b'~')) {
        return ["`", text, "`"].concat();
    }
    if text.chars().nth(MAX_CHARACTERS).is_none() {
        return format!("`{}`", on_one_line(text.chars()));
    }
    let ending = file_name_with_separator(text);
    let start = &text[..text.len() - ending.len()];
    let room = MAX_CHARACTERS.saturating_sub(ending.chars().count());
    format!("`{}…{}`", on_one_line(start.chars().take(room)), on_one_line(ending.chars()))
}

/// The `/name.extension` that ends a path, or nothing if `text` is not a path to a file.
fn file_name_with_separator(text: &str) -> &str {
    const MAX_FILE_NAME_BYTES: usize = 255;
    match text.rfind(['/', '\\']).map(|start| &text[start..]) {
        Some(ending) if ending.contains('.') && ending.len() <= MAX_FILE_NAME_BYTES + 1 => ending,
        _ => "",
    }
}

fn on_one_line(characters: impl Iterator<Item = char>) -> String {
    let mut line = String::with_capacity(64);
    for c in characters {
        // A no-break space looks like a blank, and may be the very fault.
        if c.is_control() || c.is_whitespace() && c != ' ' {
            line.extend(c.escape_default());
        } else {
            line.push(c);
        }
    }
    line
}

/// The name of a file in backticks. It is never cut short, since its end is what tells it from others.
pub fn quote_path(path: &str) -> String {
    format!("`{}`", path.replace(char::is_control, "\u{fffd}"))
}

/// How many names [`listed`] shows.
pub const MAX_LISTED: usize = 8;

/// "`a`, `b` or `c`", with `conjunction` before the last. A long list is cut short.
pub fn listed<'t>(names: impl IntoIterator<Item = &'t str>, conjunction: &str) -> String {
    let mut names = names.into_iter();
    let mut shown: Vec<_> = names.by_ref().take(MAX_LISTED).map(quote).collect();
    let last = match names.count() {
        0 => shown.pop().unwrap_or_default(),
        more => format!("{more} more"),
    };
    if shown.is_empty() { last } else { format!("{} {conjunction} {last}", shown.join(", ")) }
}

/// "1 item", "2 items".
pub fn counted(count: impl Display, noun: &str) -> String {
    let count = count.to_string();
    format!("{count} {noun}{}", if count == "1" { "" } else { "s" })
}

/// "a string or a list".
pub fn types(types: Types) -> String {
    let names = [
        (Types::STRING, "a string"),
        (Types::INTEGER, "a whole number"),
        (Types::NUMBER, "a number"),
        (Types::BOOLEAN, "`true` or `false`"),
        (Types::ARRAY, "a list"),
        (Types::OBJECT, "a map"),
    ];
    let types = if types.contains(Types::NUMBER) { types - Types::INTEGER } else { types };
    names.iter().filter(|(one, _)| types.contains(*one)).map(|(_, name)| *name).collect::<Vec<_>>().join(" or ")
}

/// The text of a value with `${…}` for what is unknown.
pub fn spelling(case: Case) -> String {
    let part = |part: &stackproof_eval::Value| match (part.text(), part.unknown().map(|unknown| unknown.source)) {
        (Some(text), _) => text.to_owned(),
        (_, Some(Source::Parameter(parameter))) => format!("${{{}}}", parameter.name),
        (_, Some(Source::Pseudo(pseudo))) => format!("${{{}}}", pseudo.name()),
        (_, Some(Source::StackName(_))) => "${AWS::StackName}".to_owned(),
        (_, Some(Source::Resource { resource, attribute: None })) => format!("${{{}}}", resource.name),
        (_, Some(Source::Resource { resource, attribute: Some(name) })) => format!("${{{}.{name}}}", resource.name),
        _ => "${…}".to_owned(),
    };
    case.parts().iter().map(part).collect()
}

/// What a value is, as the subject of a sentence: "`abc`", "a list", "the `Ref` of `Queue`".
pub fn value(case: Case) -> String {
    match (case.value.kind, case.source()) {
        (Kind::Text(_) | Kind::Holes(_), _) => quote(&spelling(case)),
        (_, Some(Source::Resource { resource, attribute: None })) => format!("the `Ref` of `{}`", resource.name),
        (_, Some(Source::Resource { resource, attribute: Some(name) })) => format!("`{}.{name}`", resource.name),
        (_, Some(Source::Parameter(parameter))) => format!("the parameter `{}`", parameter.name),
        (_, Some(Source::Import(_))) => "an imported value".to_owned(),
        (_, Some(Source::DynamicReference(_))) => "a dynamic reference".to_owned(),
        _ => expression(case),
    }
}

/// The expression that gives a value: "`Subnets`", "`Zone.NameServers`", "the result of `Fn::Split`".
pub fn expression(case: Case) -> String {
    let Some(call) = case.site.call else { return "this".to_owned() };
    match (call.function, call.argument.kind) {
        (Function::Ref | Function::GetAtt, Kind::Text(name)) => quote(name),
        (Function::GetAtt, Kind::List(parts)) => {
            quote(&parts.iter().filter_map(|part| part.text()).collect::<Vec<_>>().join("."))
        }
        (function, _) => format!("the result of `{function}`"),
    }
}

/// What a value turned out to be, to follow "but": "this is a map", "`Subnets` is a list".
pub fn found(case: Case) -> String {
    let is_item = case.site.types() == Types::ARRAY && !case.value.types().contains(Types::ARRAY);
    let subject = if is_item { format!("an item of {}", expression(case)) } else { expression(case) };
    format!("{subject} is {}", case.text().map_or_else(|| types(case.value.types()), quote))
}

/// The place of a value, looking through `Fn::If`: "`Timeout`", "an item of `Tags`".
pub fn place(case: Case) -> String {
    if case.node().parent().is_some_and(|map| map.kind() == NodeKind::Map) && case.node().key().is_none() {
        return quote(case.node().text().unwrap_or_default());
    }
    let (mut node, mut is_item) = (case.node(), false);
    while let Some(parent) = node.parent() {
        match node.key().and_then(Node::text) {
            Some("Fn::If") => {}
            Some(name) if is_item => return format!("an item of {}", quote(name)),
            Some("Properties") => return quote(parent.key().and_then(Node::text).unwrap_or("Properties")),
            Some(name) => return quote(name),
            None => is_item |= parent.key().and_then(Node::text) != Some("Fn::If") && parent.style() != Style::Tagged,
        }
        node = parent;
    }
    "this".to_owned()
}
