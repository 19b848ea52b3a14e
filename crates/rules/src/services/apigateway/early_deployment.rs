use crate::prelude::*;
use crate::support::{add_dependency, targets};

rule! {
    /// A deployment of a REST API does not wait for the API's methods.
    ///
    /// A deployment is a snapshot, and nothing but `DependsOn` ties it to the methods. If it is taken before the first
    /// of them exists, the stack rolls back.
    ///
    /// ```diff
    ///   Resources:
    ///     Api:
    ///       Type: AWS::ApiGateway::RestApi
    ///       Properties:
    ///         Name: status
    ///     Get:
    ///       Type: AWS::ApiGateway::Method
    ///       Properties:
    ///         RestApiId: !Ref Api
    ///     Release:
    ///       Type: AWS::ApiGateway::Deployment
    /// +     DependsOn: Get
    ///       Properties:
    ///         RestApiId: !Ref Api
    /// ```
    name: "early-deployment",
    ids: ["WP5310"],
    aws: ["The REST API doesn't contain any methods", "At least one valid route is required"],
    hooks: [
        Hook::Property("AWS::ApiGateway::Deployment", "", rest),
        Hook::Property("AWS::ApiGatewayV2::Deployment", "", http),
    ],
}

fn rest<'a>(cx: &Context<'a>, deployment: Case<'a>) {
    check(cx, deployment, "RestApiId", "AWS::ApiGateway::RestApi", "AWS::ApiGateway::Method");
}

fn http<'a>(cx: &Context<'a>, deployment: Case<'a>) {
    check(cx, deployment, "ApiId", "AWS::ApiGatewayV2::Api", "AWS::ApiGatewayV2::Route");
}

fn check<'a>(cx: &Context<'a>, deployment: Case<'a>, key: &str, api_type: &str, part_type: &str) {
    let Some(resource) = cx.resource().filter(|_| cx.stack.is_searchable()) else { return };
    let is_part = |name: &Case| {
        name.text().and_then(|name| cx.stack.resource(name)).is_some_and(|other| other.type_name == part_type)
    };
    if resource.body().at_path("DependsOn/?").iter().any(is_part) {
        return;
    }
    for (_, api, settings) in targets(deployment, key, api_type) {
        let is_bare = settings.lacks("Body")
            & settings.lacks("BodyS3Location")
            & settings.lacks("CloneFrom")
            & settings.lacks("Target");
        // Of an API in another stack, we do not see every method.
        if is_bare.is_never() || !std::ptr::eq(api.stack, cx.stack) {
            continue;
        }
        let belongs = |part: &&'a Resource<'a>| {
            part.type_name == part_type
                && targets(part.properties(), key, api_type).iter().any(|(_, other, _)| std::ptr::eq(*other, api))
        };
        let users = cx.stack.needed_by(api.name).filter_map(|name| cx.stack.resource(name));
        let mut parts: Vec<_> = users.filter(belongs).collect();
        parts.sort_by_key(|part| part.key.span());
        let Some(first) = parts.first() else { continue };
        let waits_for = resource.awaited();
        let is_stack =
            |name: &&str| cx.stack.resource(name).is_some_and(|other| other.type_name == "AWS::CloudFormation::Stack");
        if parts.iter().any(|part| waits_for.contains(part.name)) || waits_for.iter().any(is_stack) {
            continue;
        }
        cx.warning(
            At::from(resource.key).reached(is_bare),
            format_args!("`{}` may be deployed while `{}` is still empty", resource.name, api.name),
        )
        .check("apigateway-deployment-before-methods")
        .related(first.key, "it does not wait for this")
        .help(format_args!("add {} to its `DependsOn`", listed(parts.iter().map(|part| part.name), "and")))
        .safe_fix("wait for them", || wait_for(resource, &parts));
    }
}

/// A `DependsOn` that is already there gains one name in each round of repairs.
fn wait_for<'a>(deployment: &'a Resource<'a>, parts: &[&'a Resource<'a>]) -> Option<Change<'a>> {
    let can_wait = |part: &&'a Resource<'a>| {
        !part.is_looped() && deployment.exists().implies(part.exists()) && !part.awaited().contains(deployment.name)
    };
    if !parts.iter().all(can_wait) {
        return None;
    }
    if parts.len() == 1 || deployment.node.get("DependsOn").is_some() {
        return add_dependency(deployment, parts.first()?.name);
    }
    let names = Fragment::List(parts.iter().map(|part| Fragment::text(part.name)).collect());
    edit::insert_entry(deployment.node, "DependsOn", names, Some("Properties"))
}
