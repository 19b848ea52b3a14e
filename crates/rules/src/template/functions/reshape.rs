//! Repairs for a call that has the right parts in the wrong form.

use crate::prelude::*;
use crate::repair::lists::{is_list_property, unwrap, wrap};

pub fn reshape<'c, 'a>(draft: Draft<'c, 'a>, issue: EvalIssue<'a>) -> Draft<'c, 'a> {
    let node = issue.node;
    let call = node.parent().unwrap_or(node);
    let is_argument = Function::called_by(call).is_some();
    let texts: Option<Vec<_>> = node.items().map(Node::text).collect();
    let name_within = |node: Node<'a>| match Function::called_by(node) {
        Some((Function::Ref | Function::Condition, name)) => name.text().map(|_| name),
        _ => node.item(0).filter(|name| node.len() == 1 && name.text().is_some()),
    };
    match (issue.function, node.kind(), texts) {
        (Some(Function::Ref), NodeKind::List, Some(names))
            if names.len() == 1
                && !names[0].starts_with("AWS::")
                && issue.owner.declaration().is_some_and(|entry| is_list_property(entry.stack, call)) =>
        {
            let parameter = issue.owner.declaration().and_then(|entry| entry.stack.parameter(names[0]));
            let is_text = parameter.is_some_and(|it| it.node.get("Type").and_then(Node::text) == Some("String"));
            if is_text || parameter.is_some_and(|it| it.constraints().is_list) {
                // Text may hold one item or several, so what becomes of it next is a guess.
                draft.fix_as(!is_text, "take it out of the list", || unwrap(node))
            } else {
                let reference = Fragment::call("Ref", Fragment::text(names[0]));
                draft.safe_fix("put the list around the `Ref`", || edit::replace(call, Fragment::List(vec![reference])))
            }
        }
        (Some(function @ (Function::Ref | Function::Sub | Function::GetAtt)), NodeKind::List, Some(texts))
            if texts.len() == 1 && (function != Function::GetAtt || texts[0].contains('.')) =>
        {
            draft.safe_fix("take it out of the list", || unwrap(node))
        }
        (Some(Function::Ref), NodeKind::List, Some(names)) if !names.is_empty() => {
            let references = node.items().map(|name| Fragment::call("Ref", name.into())).collect();
            draft.unsafe_fix("make a list with a `Ref` for each", || edit::replace(call, Fragment::List(references)))
        }
        (Some(Function::Ref), NodeKind::Map, _) if Function::called_by(node).is_some() => {
            draft.unsafe_fix("remove the `Ref`", || edit::replace(call, node))
        }
        (Some(Function::GetAtt), NodeKind::List, Some(parts)) if parts.len() > 2 => {
            let joined = Fragment::List(vec![Fragment::text(parts[0]), Fragment::text(parts[1..].join("."))]);
            draft.safe_fix("join the parts of the attribute", || edit::replace(node, joined))
        }
        (Some(Function::GetAtt), NodeKind::Str, _) if node.text().is_some_and(|name| !name.contains('.')) => {
            draft.unsafe_fix("read its `Arn`", || edit::set_text(node, &format!("{}.Arn", node.text()?)))
        }
        (Some(Function::And | Function::Or), NodeKind::List, _) if node.len() == 1 && is_argument => {
            draft.safe_fix("keep just the one condition", || edit::replace(call, node.item(0)?))
        }
        (Some(Function::Not), NodeKind::Map, _) if is_argument => {
            draft.safe_fix("put the condition in a list", || wrap(node))
        }
        (Some(Function::Join), NodeKind::List, _) if node.len() > 2 && is_argument => {
            let regrouped = || {
                Some(Fragment::List(vec![
                    node.item(0)?.into(),
                    Fragment::List(node.items().skip(1).map(Fragment::from).collect()),
                ]))
            };
            draft.unsafe_fix("put the parts in a list of their own", || edit::replace(node, regrouped()?))
        }
        (Some(Function::If), NodeKind::List, _) if node.len() == 2 && is_argument => draft
            .unsafe_fix("add `AWS::NoValue` as the other branch", || {
                edit::append_item(node, Fragment::call("Ref", Fragment::text("AWS::NoValue")))
            }),
        (None | Some(Function::If | Function::Condition), ..) if name_within(node).is_some() => {
            draft.safe_fix("write just the name", || edit::replace(node, name_within(node)?))
        }
        (None, NodeKind::List, _) => {
            let bare = |item: Node<'a>| edit::replace(item, name_within(item)?);
            draft.safe_fix("write just the names", || {
                node.items().filter(|item| item.text().is_none()).map(bare).collect()
            })
        }
        (Some(Function::And | Function::Or | Function::Not), ..) => {
            let name = name_within(node).unwrap_or(node);
            let is_condition = name.text().is_some_and(|name| {
                issue.owner.declaration().is_some_and(|entry| entry.stack.condition(name).is_some())
            });
            draft.safe_fix("name it with `Condition`", || {
                is_condition.then(|| edit::replace(node, Fragment::call("Condition", name.into())))?
            })
        }
        _ => draft,
    }
}
