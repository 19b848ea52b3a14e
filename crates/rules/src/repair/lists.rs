//! Between one value and a list of them.

use stackproof_eval::{Case, Function, Source, Stack};
use stackproof_schema::Types;
use stackproof_syntax::Node;
use stackproof_syntax::PathStep::{Index, Key};
use stackproof_syntax::edit::{self, Change, Fragment};

use stackproof_engine::Draft;

/// `Fn::Join` or `Fn::Split` of `argument`.
pub fn delimited<'a>(function: Function, delimiter: &str, argument: Fragment<'a>) -> Fragment<'a> {
    Fragment::call(function.name(), Fragment::List(vec![Fragment::text(delimiter), argument]))
}

pub fn wrap(node: Node<'_>) -> Option<Change<'_>> {
    edit::replace(node, Fragment::List(vec![node.into()]))
}

/// Replaces a list of one item by that item.
pub fn unwrap(list: Node<'_>) -> Option<Change<'_>> {
    edit::replace(list, list.item(0).filter(|_| list.len() == 1)?)
}

/// The list of which `node` is an item, itself or as a branch of `Fn::If`.
pub fn list_around(node: Node<'_>) -> Option<Node<'_>> {
    let list = node.parent().filter(|_| node.key().is_none())?;
    if list.key().and_then(Node::text) == Some("Fn::If") { list_around(list.parent()?) } else { Some(list) }
}

/// Whether `node` stands where the schema of its resource takes only a list.
pub fn is_list_property(stack: &Stack, node: Node) -> bool {
    let [Key("Resources"), Key(name), Key("Properties"), ref steps @ ..] = node.path()[..] else { return false };
    let schema = stack.resource(name).and_then(|resource| resource.schema).and_then(|known| {
        steps.iter().try_fold(known.schema(), |schema, step| match step {
            Key(name) => schema.property(name),
            Index(_) => schema.items(),
        })
    });
    schema.is_some_and(|schema| schema.types() == Types::ARRAY)
}

/// Whether the value comes from another stack, where a list can only have been joined.
pub fn is_from_another_stack(case: Case) -> bool {
    let is_output = |argument: &stackproof_eval::Value| argument.node.mentions("Outputs.");
    case.site.call.is_some_and(|call| match call.function {
        Function::ImportValue | Function::GetStackOutput => true,
        Function::GetAtt => is_output(&call.argument),
        _ => false,
    })
}

#[easy_ext::ext(RepairLists)]
pub impl<'a> Draft<'_, 'a> {
    /// Joins a list with commas, which is how CloudFormation passes lists between stacks.
    fn join(self, is_safe: bool, case: Case<'a>) -> Self {
        let node = case.node();
        self.fix_as(is_safe, "join the list with commas", || {
            edit::replace(node, delimited(Function::Join, ",", node.into()))
        })
    }

    /// Makes a list of one string: by splitting it where it may hold several values, or else by enclosing it.
    fn make_list(self, case: Case<'a>) -> Self {
        let node = case.node();
        let has_comma = case.parts().iter().filter_map(|part| part.text()).any(|text| text.contains(','));
        let is_one = case.value.unknown().is_some_and(|unknown| unknown.is_token) || case.is_literal() && !has_comma;
        let is_plural =
            case.parameter().is_some_and(|parameter| parameter.name.ends_with('s') || parameter.name.ends_with("List"));
        let is_joined = matches!(case.source(), Some(Source::Joined(..))) || has_comma;
        if !is_one && (is_joined || is_plural || is_from_another_stack(case)) {
            let split = || edit::replace(node, delimited(Function::Split, ",", node.into()));
            self.fix_as(is_from_another_stack(case), "split it at commas", split)
        } else {
            self.fix_as(is_one, "put it in a list", || wrap(node))
        }
    }
}
