use crate::prelude::*;

use rustc_hash::FxHashMap;

rule! {
    /// `DependsOn` names a resource that a `Ref` or `Fn::GetAtt` already waits for.
    ///
    /// It adds nothing, and hides which dependencies are really needed.
    ///
    /// ```diff
    ///   Resources:
    ///     Jobs: {Type: AWS::SQS::Queue}
    ///     Pointer:
    ///       Type: AWS::SSM::Parameter
    /// -     DependsOn: Jobs
    ///       Properties: {Type: String, Value: !Ref Jobs}
    /// ```
    name: "needless-dependency",
    ids: ["W3005"],
    notes: ["W3005"],
    hooks: [Hook::Stack(check)],
}

fn check<'a>(cx: &Context<'a>) {
    if cx.stack.resources().all(|resource| resource.node.get("DependsOn").is_none()) {
        return;
    }
    let link = |reference: Reference<'a>| match (reference.owner, reference.target) {
        (Owner::Resource(from), Target::Resource { resource: to, .. }) if !from.is_looped() => {
            Some(((from.name, to.name), (from, reference)))
        }
        _ => None,
    };
    let (stated, implied): (Vec<_>, Vec<_>) =
        cx.stack.references().filter_map(link).partition(|(_, (_, reference))| reference.function.is_none());
    // A reference in a branch, or by a computed name, waits only under some inputs.
    let always_waits = |resource: &'a Resource<'a>, reference: &Reference<'a>| {
        !reference.in_branch && !reference.is_quiet && reference.when == resource.exists()
    };
    let implied: FxHashMap<_, _> =
        implied.into_iter().rev().filter(|(_, (resource, reference))| always_waits(resource, reference)).collect();
    for (pair, (resource, stated)) in stated.into_iter().filter(|(_, (_, reference))| !reference.is_quiet) {
        let Some((_, implied_by)) = implied.get(&pair) else { continue };
        let list = stated.node.parent().filter(|parent| parent.kind() == NodeKind::List);
        let whole = list.filter(|list| list.len() == 1).unwrap_or(stated.node);
        let removal = || {
            // SAM moves some properties into resources of their own, and the order goes with them. So may a module.
            if resource.is_serverless() || resource.is_module() || cx.stack.transforms.unknown.is_some() {
                return None;
            }
            // Removing all items at once would leave the key without a value. The last one waits until it is alone.
            let is_needless = |item: Node| item.text().is_some_and(|name| implied.contains_key(&(pair.0, name)));
            let would_empty = |list: Node<'a>| {
                list.len() > 1 && list.items().next_back() == Some(stated.node) && list.items().all(is_needless)
            };
            if list.is_some_and(would_empty) { None } else { edit::remove(whole) }
        };
        cx.report(Level::Note, stated.node, format_args!("{} already waits for {}", quote(pair.0), quote(pair.1)))
            .related_span(implied_by.node, implied_by.span(), "because of this")
            .safe_fix("remove it", removal);
    }
}
