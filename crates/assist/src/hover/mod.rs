//! What there is to say about the name, the key or the expression at an offset.

mod entries;
mod inputs;
mod markdown;
mod refusals;
mod schemas;
mod values;

use stackproof_eval::{Function, Stack};
use stackproof_syntax::PathStep::Key;
use stackproof_syntax::{Node, Span, Style};

use crate::names::{at, mentions};
use crate::position::{Route, Slot, is_key, local_variables, span_of, variables};
use crate::{Site, vocabulary};
use markdown::{code, paragraphs};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hover {
    pub span: Span,
    pub markdown: String,
}

pub fn hover(site: &Site, offset: u32) -> Option<Hover> {
    let (span, markdown) = site.ask(site.document, |stack| {
        let node = stack.document.node_at(offset);
        node.text().filter(|_| node.span().contains(offset))?;
        let all = mentions(stack);
        let name = at(&all, stack.document, offset).find(|it| it.is_spelt_out && it.span.contains(offset));
        let expression = || expression(stack, node, offset);
        match name {
            Some(name) => {
                let is_value = matches!(
                    Slot::of(node),
                    Some(Slot::Value | Slot::Dotted | Slot::Resource | Slot::Attribute(_) | Slot::Text)
                );
                let value = is_value.then(expression).flatten().map(|(_, value)| value);
                Some((name.span, paragraphs([entries::describe(name)].into_iter().chain(value))))
            }
            None => fixed_word(node).map(|markdown| (node.span(), markdown)).or_else(expression),
        }
    })?;
    // In a program, an expression may reach beyond the file that was asked about.
    let is_own = span.end as usize <= site.document.own_text().len();
    (is_own && !markdown.is_empty()).then_some(Hover { span, markdown })
}

/// A resource type, a property or a key of the template language.
fn fixed_word(node: Node) -> Option<String> {
    let route = Route::to(node);
    if !is_key(node) {
        let is_type = matches!(route.steps[..], [Key("Resources"), _, Key("Type")]);
        return schemas::resource(node.text().filter(|_| is_type)?);
    }
    let name = node.text().filter(|name| Function::named(name).is_none() || *name == "Condition")?;
    let known = vocabulary::keys(route.steps.split_last()?.1).iter().find(|(key, _)| *key == name);
    known.map(|(key, purpose)| format!("{}: {purpose}", code(key))).or_else(|| schemas::property(&route))
}

/// The variable at `offset`, or else the call whose name or direct argument `node` is.
fn expression<'a>(stack: &'a Stack<'a>, node: Node<'a>, offset: u32) -> Option<(Span, String)> {
    let is_text = Slot::of(node) == Some(Slot::Text);
    if let Some(name) = variables(node).find(|name| is_text && span_of(node, name).contains(offset)) {
        let cases = match local_variables(node).find(|(key, _)| key.text() == Some(name)) {
            Some((_, value)) => stack.values_at(value),
            None => stack.variables_at(node, name),
        };
        return Some((span_of(node, name), values::describe(stack, &cases)));
    }
    let call = node.ancestors().skip(1).find(|holder| holder.entries().len() > 0)?;
    let markdown = match Function::called_by(call)?.0 {
        // In a policy, or alone in an entry, this is an ordinary key.
        Function::Condition if call.style() != Style::Tagged => return None,
        Function::Condition
        | Function::And
        | Function::Or
        | Function::Not
        | Function::Equals
        | Function::Contains
        | Function::EachMemberEquals
        | Function::EachMemberIn => inputs::truth(stack, stack.truth_at(call)),
        _ => values::describe(stack, &stack.values_at(call)),
    };
    Some((call.span(), markdown))
}
