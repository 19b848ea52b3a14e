//! Finding the resources that a resource names, or that name it.

use crate::base::*;

/// The resources of `type_name` that the values at `path` name, each with the value that names it and its
/// properties under the inputs for which it does.
pub fn targets<'a>(case: Case<'a>, path: &str, type_name: &str) -> Vec<(Case<'a>, &'a Resource<'a>, Case<'a>)> {
    let target = |value: Case<'a>| {
        let resource = value.resource().filter(|resource| resource.type_name == type_name)?;
        Some((value, resource, resource.properties().and(value.when)))
            .filter(|(.., properties)| properties.when.is_possible())
    };
    case.concrete_at(path).into_iter().filter_map(target).collect()
}

/// Adds `name` to the resource's `DependsOn`.
pub fn add_dependency<'a>(resource: &Resource<'a>, name: &str) -> Option<Change<'a>> {
    // SAM passes `DependsOn` only to the resource that keeps the id.
    if resource.origin.is_some_and(|origin| origin.sources[0].name != resource.name) {
        return None;
    }
    match resource.node.get("DependsOn") {
        None => edit::insert_entry(resource.node, "DependsOn", Fragment::text(name), Some("Properties")),
        Some(list) if list.kind() == NodeKind::List => edit::append_item(list, Fragment::text(name)),
        Some(one) => edit::replace(one, Fragment::List(vec![one.into(), Fragment::text(name)])),
    }
}

/// Whether the CDK wrote the template, so that its style is not the author's to change.
pub fn is_from_cdk<'a>(stack: &'a Stack<'a>) -> bool {
    stack.resources_of("AWS::CDK::Metadata").next().is_some()
        || stack.section("Rules").is_some_and(|rules| rules.get("CheckBootstrapVersion").is_some())
}
