//! Values as the transform sees them: as they are written, with no function evaluated and no type converted.

use crate::prelude::*;

/// What is spelt out at `path`, nulls too. `*` is every item or value. A function on the way ends the search.
pub fn written_at<'a>(start: Case<'a>, path: &str) -> Vec<Case<'a>> {
    fn gather<'a>(case: Case<'a>, path: &str, found: &mut Vec<Case<'a>>) {
        match stackproof_eval::first_step(path) {
            ("", _) => found.push(case),
            _ if !case.is_literal() || Function::called_by(case.node()).is_some() => {}
            ("*", rest) => case.items().chain(case.fields().map(|(_, it)| it)).for_each(|it| gather(it, rest, found)),
            (key, rest) => case.field(key).into_iter().for_each(|field| gather(field, rest, found)),
        }
    }
    let mut found = Vec::new();
    gather(start, path, &mut found);
    found
}

/// The type of a value that is spelt out; `None` for a function.
pub fn written_kind(value: Case) -> Option<NodeKind> {
    let is_function = !value.is_literal() || Function::called_by(value.node()).is_some();
    (!is_function && !value.node().is_damaged()).then(|| value.node().kind())
}

/// Whether `node` is a whole map or list, as `kind` says, that no function, include or loop adds to.
pub fn is_spelt_out(node: Node, kind: NodeKind) -> bool {
    node.kind() == kind && !is_expanded(node)
}

/// Reports `value` if it is spelt out as anything but one of `kinds`, which `noun` names.
pub fn require_kind<'a>(cx: &Context<'a>, value: Case<'a>, kinds: &[NodeKind], noun: &str) {
    if written_kind(value).is_some_and(|kind| !kinds.contains(&kind)) {
        let message = format_args!("SAM takes only {noun} as {}", wording::place(value));
        cx.error(At::key(value), message).check("type");
    }
}

/// Reports text that CloudFormation would read as a number or a boolean. The schema reports any other.
pub fn refuse_quotes<'a>(cx: &Context<'a>, value: Case<'a>) {
    let Some(text) = value.text().filter(|_| written_kind(value) == Some(NodeKind::Str)) else { return };
    let noun = match text.parse::<i64>() {
        Ok(_) => "a whole number",
        Err(_) if value.boolean().is_some() => "`true` or `false`",
        Err(_) if value.value.holds_dynamic_reference() => "a number or a boolean",
        Err(_) => return,
    };
    cx.error(At::key(value), format_args!("SAM takes only {noun} as {}, and no text", wording::place(value)))
        .check("type")
        .safe_fix("remove the quotes", || edit::unquote(value.node()));
}

pub fn require_map<'a>(cx: &Context<'a>, value: Case<'a>) {
    require_kind(cx, value, &[NodeKind::Map], "a map");
}

/// Reports `value` if it is a function that is still there when the transform runs.
pub fn refuse_function<'a>(cx: &Context<'a>, value: Case<'a>) {
    if let Some(function) = cx.stack.transforms.left_for_sam(value.node()) {
        let message = format_args!("SAM does not evaluate `{function}` in {}", wording::place(value));
        let help = "write the value out, or list `AWS::LanguageExtensions` before the SAM transform";
        cx.error(value.node(), message).check("function").help(help);
    }
}

/// As [`refuse_function`], at a place that takes some functions but no `Fn::If`.
pub fn refuse_if<'a>(cx: &Context<'a>, value: Case<'a>) {
    if matches!(Function::called_by(value.node()), Some((Function::If, _))) {
        refuse_function(cx, value);
    }
}

/// Reports `value` if it is spelt out as any text but one of `allowed`.
pub fn require_one_of<'a>(cx: &Context<'a>, value: Case<'a>, allowed: &[&str]) {
    if let Some(text) = super::literal(value).filter(|text| !allowed.contains(text)) {
        let choices = listed(allowed.iter().copied(), "or");
        cx.error(value, format_args!("{} must be {choices}, not {}", wording::place(value), quote(text)))
            .check("choice")
            .did_you_mean(nearest(text, allowed.iter().copied()));
    }
}

/// Reports each key of `map` that is not among `known`.
pub fn refuse_other_keys<'a>(cx: &Context<'a>, map: Case<'a>, known: &[&str]) {
    for (name, value) in map.fields().filter(|(name, _)| map.is_literal() && !known.contains(name)) {
        let message = format_args!("{} is not {}", quote(name), listed(known.iter().copied(), "or"));
        cx.error(At::key(value), message).check("key").respell(value.key(), name, nearest(name, known.iter().copied()));
    }
}
