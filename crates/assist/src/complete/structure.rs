//! Offers that follow from the place alone: keys, types, values and functions.

use stackproof_eval::vocabulary::EXTENSIONS_TRANSFORM;
use stackproof_eval::{Function, Stack, Transforms};
use stackproof_schema::{Types, resource_types};
use stackproof_syntax::PathStep::{Index, Key};
use stackproof_syntax::{Node, NodeId};

use super::{CompletionKind as Kind, Offer};
use crate::position::Route;
use crate::shape::{PropertyPath, SchemaSet};
use crate::{Site, vocabulary};

pub(super) fn keys(site: &Site, key: Node) -> Vec<Offer> {
    let route = Route::to(key);
    let (Some(map), Some((_, path))) = (key.parent(), route.steps.split_last()) else { return Vec::new() };
    let mut offers: Vec<_> =
        vocabulary::keys(path).iter().map(|(name, purpose)| Offer::new(Kind::Keyword, *name, *purpose)).collect();
    offers.extend(properties(&route));
    if let [Key("Resources"), _, Key("Properties"), Key("Parameters")] = path {
        let entry = route.entry().map(Node::id);
        offers.extend(site.ask(key.document(), |stack| child_parameters(stack, entry)));
    }
    offers.retain(|offer| map.get(&offer.word).is_none());
    if map.len() == 1 {
        offers.extend(functions(&route, path.len()).map(|function| Offer::new(Kind::Function, function.name(), "")));
    }
    offers
}

fn properties(route: &Route) -> Vec<Offer> {
    let shape = SchemaSet::along(route, route.steps.len() - 1);
    let mut path = PropertyPath::of(route).filter(|path| !path.steps.is_empty());
    let mut names = shape.property_names();
    if let Some(path) = &mut path {
        names.retain(|name| {
            path.steps.pop();
            path.steps.push(Key(name));
            !path.is_among(path.resource.read_only())
        });
    }
    let offer = |name| (shape.requires(name), name, shape.step(Key(name), None).type_name());
    required_first(Kind::Property, names.into_iter().map(offer).collect())
}

fn child_parameters<'a>(stack: &'a Stack<'a>, entry: Option<NodeId>) -> Vec<Offer> {
    let resources = stack.resources().filter(|resource| Some(resource.node.id()) == entry);
    let parameters = resources.flat_map(|resource| resource.children()).flat_map(|child| child.parameters());
    required_first(
        Kind::Property,
        parameters.map(|it| (it.default.is_none(), it.name, it.type_name.to_owned())).collect(),
    )
}

fn required_first(kind: Kind, mut keys: Vec<(bool, &str, String)>) -> Vec<Offer> {
    keys.sort_by_key(|(is_required, ..)| !is_required);
    let offer =
        |(is_required, name, of)| Offer::new(kind, name, if is_required { format!("{of}, required") } else { of });
    keys.into_iter().map(offer).collect()
}

pub(super) fn values(node: Node, takes_tags: bool) -> Vec<Offer> {
    let route = Route::to(node);
    let plain = |words: &[&str]| words.iter().map(|word| Offer::new(Kind::Value, *word, "")).collect::<Vec<_>>();
    let mut offers = match route.steps[..] {
        [Key("Resources"), _, Key("Type")] => {
            resource_types().map(|it| Offer::new(Kind::Type, it.name(), "")).collect()
        }
        [Key("Parameters"), _, Key("Type")] => {
            vocabulary::parameter_types().into_iter().map(|name| Offer::new(Kind::Type, name, "")).collect()
        }
        ref path => plain(vocabulary::values(path)),
    };
    let shape = SchemaSet::along(&route, route.steps.len());
    offers.extend(plain(&shape.allowed()));
    if shape.types().contains(Types::BOOLEAN) {
        offers.extend(plain(&["true", "false"]));
    }
    if takes_tags {
        offers.extend(tags(node));
    }
    offers
}

/// The short forms of the functions that may stand at `node`.
pub(super) fn tags(node: Node) -> Vec<Offer> {
    let route = Route::to(node);
    let tag = |function: Function| format!("!{}", function.name().trim_start_matches("Fn::"));
    functions(&route, route.steps.len()).map(|function| Offer::new(Kind::Function, tag(function), "")).collect()
}

/// The functions that may stand where the first `length` steps of `route` lead.
fn functions(route: &Route, length: usize) -> impl Iterator<Item = Function> + use<> {
    use Function::*;
    let path = &route.steps[..length];
    let is_rule = matches!(path, [Key("Rules"), ..]);
    let is_test = match path {
        [Key("Conditions"), _] | [Key("Rules"), _, Key("RuleCondition")] | [Key("Rules"), .., Key("Assert")] => true,
        _ => matches!(path, [.., Key("Fn::And" | "Fn::Or" | "Fn::Not"), Index(_)]),
    };
    let is_early = matches!(path, [Key("Conditions" | "Rules"), _, _, _, ..]);
    let is_value = match path {
        [Key("Resources"), _, Key("Properties" | "Metadata" | "CreationPolicy" | "UpdatePolicy"), _, ..] => true,
        [Key("Outputs"), _, Key("Value"), ..] | [Key("Outputs"), _, Key("Export"), _, ..] => true,
        _ => matches!(path, [Key("Globals"), _, _, ..]),
    };
    let transforms = route.holders.first().into_iter().flat_map(|root| Transforms::listed(*root));
    let is_extended = transforms.into_iter().any(|name| name.text() == Some(EXTENSIONS_TRANSFORM));
    Function::ALL.iter().copied().filter(move |function| match function {
        And | Or | Not | Equals => is_test,
        Condition => is_test && !is_rule,
        Contains | EachMemberEquals | EachMemberIn => is_test && is_rule,
        _ if is_test => false,
        RefAll | ValueOf | ValueOfAll => is_early && is_rule,
        Ref => is_value || is_early,
        FindInMap | Sub | Join | Select | Split => is_value || is_early && !is_rule,
        Length | ToJsonString => is_value && is_extended,
        // Its key needs a name of the author's.
        ForEach => false,
        _ => is_value,
    })
}
