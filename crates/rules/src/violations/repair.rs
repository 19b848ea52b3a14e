//! Repairs for a value that is the right thing in the wrong form.

use stackproof_eval::{Case, Function, Kind, Pseudo, Source};
use stackproof_schema::{Schema, Types};
use stackproof_syntax::Node;
use stackproof_syntax::edit::{self, Change, Fragment};

use crate::repair::get_attribute;
use crate::repair::lists::{RepairLists, list_around, unwrap, wrap};
use crate::repair::substitution::RepairSubstitution;
use stackproof_engine::{Context, Draft};
use stackproof_validate::{Violation, ViolationKind};

#[easy_ext::ext(RepairViolation)]
pub impl<'a> Violation<'a> {
    fn repair<'c>(&self, cx: &Context<'a>, draft: Draft<'c, 'a>) -> Draft<'c, 'a> {
        let case = self.case;
        let node = case.node();
        if case.is_literal() && case.text().is_some_and(|text| Pseudo::named(text).is_some()) {
            return draft.safe_fix("use `Ref`", || edit::replace(node, Fragment::call("Ref", node.into())));
        }
        match self.kind {
            ViolationKind::Type(wanted, schema) => retype(draft, case, wanted, schema),
            ViolationKind::NotAnArn { attribute } => {
                draft.fix_as(self.doubt.is_none(), "use the ARN", || use_arn(case, attribute))
            }
            ViolationKind::Format(_) | ViolationKind::Pattern(_)
                if stackproof_validate::meaning::is_arn(case) && case.site.function() == Some(Function::GetAtt) =>
            {
                let name = case.resource().filter(|resource| std::ptr::eq(resource.stack, cx.stack));
                draft.unsafe_fix("use `Ref`", || edit::replace(node, Fragment::call("Ref", Fragment::text(name?.name))))
            }
            _ if self.kind.is_about_text() => draft.complete_variables(cx.stack, case),
            _ => draft,
        }
    }
}

/// Whether `item` is an `Fn::If` that gives `branch` or else no value.
fn has_only_this_branch(item: Node, branch: Node) -> bool {
    let is_no_value = |node: Node| node.get("Ref").and_then(Node::text) == Some("AWS::NoValue");
    item.get("Fn::If").is_some_and(|parts| parts.items().skip(1).all(|it| it == branch || is_no_value(it)))
}

fn retype<'c, 'a>(draft: Draft<'c, 'a>, case: Case<'a>, wanted: Types, schema: Schema) -> Draft<'c, 'a> {
    let (node, items) = (case.node(), schema.items().unwrap_or(Schema::any()));
    let is_tag = |node: Node| node.get("Key").is_some();
    match case.value.kind {
        // A key that comes again starts another item. Any other repair would keep only the last of them.
        Kind::Map(_) if wanted.contains(Types::ARRAY) && edit::add_dashes(node).is_some() => {
            draft.help("start each item with `- `").unsafe_fix("start each item with `- `", || edit::add_dashes(node))
        }
        Kind::Map(_) if wanted.contains(Types::ARRAY) && case.is_literal() => {
            if items.property("Key").and(items.property("Value")).is_some() && !is_tag(node) {
                let tag = |(key, value): (Node<'a>, Node<'a>)| {
                    Fragment::Map(vec![
                        ("Key".to_owned(), Fragment::text(key.text().unwrap_or_default())),
                        ("Value".to_owned(), value.into()),
                    ])
                };
                draft.safe_fix("write each as `Key` and `Value`", || {
                    edit::replace(node, Fragment::List(node.entries().map(tag).collect()))
                })
            } else {
                draft.safe_fix("put it in a list", || items.types().contains(Types::OBJECT).then(|| wrap(node))?)
            }
        }
        Kind::List([_, ..])
            if wanted.contains(Types::OBJECT)
                && case.is_literal()
                && schema.property("Key").is_none()
                && node.items().all(is_tag) =>
        {
            let entry = |tag: Node<'a>| {
                Some((tag.get("Key")?.text()?.to_owned(), tag.get("Value").filter(|_| tag.len() == 2)?.into()))
            };
            draft.safe_fix("write them as a map", || {
                edit::replace(node, Fragment::Map(node.items().map(entry).collect::<Option<_>>()?))
            })
        }
        Kind::List(_) if case.is_literal() => draft.safe_fix("take it out of the list", || unwrap(node)),
        // A function that gives a list already, put in a list. Joined, its items would become one.
        Kind::List(_) if let Some(list) = list_around(node) => {
            let gives_lists = |item: Node| item == node || has_only_this_branch(item, node);
            draft.fix_as(node.parent() == Some(list), "take it out of the list", || {
                unwrap(list).filter(|_| list.items().all(gives_lists))
            })
        }
        Kind::List(_) if wanted.contains(Types::STRING) => draft.join(false, case),
        Kind::Map(_) | Kind::List(_) => draft,
        _ if wanted.contains(Types::ARRAY) && items.types().intersects(!Types::OBJECT) => draft.make_list(case),
        _ => draft,
    }
}

fn use_arn<'a>(case: Case<'a>, attribute: &str) -> Option<Change<'a>> {
    let Source::Resource { resource, .. } = case.source()? else { return None };
    let (node, dotted) = (case.node(), format!("{}.{attribute}", resource.name));
    // A value from another stack has to be mended there, where others may need it as it is.
    let call = case
        .site
        .call
        .filter(|_| std::ptr::eq(node.document(), resource.key.document()) && case.parameter().is_none())?;
    match call.function {
        Function::Ref | Function::GetAtt => edit::replace(node, get_attribute(node, &dotted)?),
        Function::Sub => edit::set_text(call.argument.node, &format!("${{{dotted}}}")),
        _ => None,
    }
}
