use crate::support::form;
use std::sync::LazyLock;

use crate::prelude::*;

rule! {
    /// A resource's type does not exist, needs the SAM transform, or is absent from a region that was named.
    ///
    /// Types of the private registry, `Custom::` types and modules cannot be looked up offline, and are accepted as long
    /// as their names are well formed. `--registry-schemas` supplies their schemas, and `--override-spec` can forbid
    /// any type.
    ///
    /// ```diff
    ///   Resources:
    ///     Jobs:
    /// -     Type: AWS::SQS::Qeue
    /// +     Type: AWS::SQS::Queue
    /// ```
    name: "unknown-resource-type",
    ids: ["E3006", "E3038"],
    basis: Call,
    aws: ["Unrecognized resource types: [{types}]"],
    hooks: [Hook::EveryResource(check)],
}

fn check<'a>(cx: &Context<'a>, resource: &'a Resource<'a>) {
    let Some(node) = resource.node.get("Type").filter(|node| node.text().is_some()) else { return };
    let name = resource.type_name;
    match resource.schema {
        _ if stackproof_schema::is_excluded(name)
            && (resource.schema.is_some() || resource.is_module() || is_private(name)) =>
        {
            cx.error(node, format_args!("the override spec does not allow `{name}`")).check("override-spec");
        }
        Some(_) if resource.is_serverless() => check_transform(cx, resource, node),
        Some(schema) => {
            for region in cx
                .stack
                .env
                .deployment
                .regions
                .iter()
                .filter(|region| !schema.in_region(region) && !cx.stack.is_in_stack_set())
            {
                let at = At::from(node).reached(resource.exists()).when(cx.stack.env.in_region(region));
                cx.error(at, format_args!("`{name}` is not available in {region}")).check("region");
            }
        }
        None if form::is_unsure(resource.node) || resource.is_module() || is_private(name) => {}
        None if is_preprocessed(name) => {}
        None => {
            static KNOWN: LazyLock<Vec<&str>> =
                LazyLock::new(|| stackproof_schema::resource_types().map(|known| known.name()).collect());
            let suggestion = nearest(name, KNOWN.iter().copied());
            let age = (suggestion.is_none() && name.starts_with("AWS::")).then(stackproof_schema::schema_date);
            cx.error(node, format_args!("{} is not a resource type", quote(name)))
                .check("unknown")
                .correct(node, KNOWN.iter().copied())
                .and(age, |draft, date| {
                    draft.note(format_args!(
                        "stackproof knows the types published up to {date}; `--update-specs` fetches newer ones"
                    ))
                });
        }
    }
}

fn is_preprocessed(name: &str) -> bool {
    name == "LocalModule" || name.starts_with("Rain::")
}

/// Whether `name` is `Organization::Service::Resource`, in an organization that is not Amazon's.
fn is_private(name: &str) -> bool {
    let is_word = |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_alphanumeric());
    let Some((organization, rest)) = name.split_once("::") else { return false };
    let is_reserved = ["AWS", "Alexa"].iter().any(|reserved| organization.eq_ignore_ascii_case(reserved));
    let is_slip_of_aws = || {
        stackproof_diagnostics::suggest::is_one_typo(organization, "AWS")
            && stackproof_schema::resource_type(&format!("AWS::{rest}")).is_some()
    };
    name.split("::").count() == 3 && name.split("::").all(is_word) && !is_reserved && !is_slip_of_aws()
}

fn check_transform<'a>(cx: &Context<'a>, resource: &Resource<'a>, node: Node<'a>) {
    if cx.stack.transforms.serverless || super::transform_section::may_be_lost(cx) {
        return;
    }
    // One line mends them all, so only the first is reported.
    let first = cx.stack.resources().find(|other| other.is_serverless() && other.schema.is_some());
    if first.is_some_and(|first| first.key == resource.key) {
        cx.error(node, format_args!("`{}` needs the SAM transform", resource.type_name))
            .check("sam-transform")
            .id("E3038")
            .help("add `Transform: AWS::Serverless-2016-10-31` at the top level")
            .safe_fix(super::transform_section::ADD_SERVERLESS, || super::transform_section::add_serverless(cx));
    }
}
