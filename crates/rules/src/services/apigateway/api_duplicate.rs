use crate::prelude::*;
use crate::support::targets;
use rustc_hash::FxHashMap;

rule! {
    /// Two resources create the same method, path, route or stage of an API.
    ///
    /// The second fails. A deployment that has a `StageName` also creates that stage.
    ///
    /// ```diff
    ///   Resources:
    ///     Release:
    ///       Type: AWS::ApiGateway::Deployment
    ///       Properties:
    ///         RestApiId: a1b2c3
    /// -       StageName: live
    ///     Live:
    ///       Type: AWS::ApiGateway::Stage
    ///       Properties:
    ///         RestApiId: a1b2c3
    ///         DeploymentId: !Ref Release
    ///         StageName: live
    /// ```
    name: "api-duplicate",
    ids: ["EP5315"],
    aws: [
        "Method already exists for this resource",
        "Another resource with the same parent already has this name",
        "Stage already exists",
        "Route with key {key} already exists for this API",
        "A sibling {name} of this resource already has a variable path part",
    ],
    hooks: [Hook::Stack(check)],
}

/// What a resource makes, and the properties that identify it, the most telling first.
fn identity(type_name: &str) -> Option<(&'static str, &'static [&'static str])> {
    Some(match type_name.strip_prefix("AWS::ApiGateway")? {
        "::Method" => ("method", &["HttpMethod", "ResourceId", "RestApiId"]),
        "::Resource" => ("path", &["PathPart", "ParentId", "RestApiId"]),
        "::Stage" | "::Deployment" => ("stage", &["StageName", "RestApiId"]),
        "V2::Route" => ("route", &["RouteKey", "ApiId"]),
        _ => return None,
    })
}

/// A spelling that two values share only if they are equal.
fn spelt(value: Case, key: &str) -> Option<String> {
    match value.text() {
        // A resource has only one variable child, whatever it is called.
        Some(text) if key == "PathPart" && text.starts_with('{') => Some("{}".to_owned()),
        Some(text) => Some(text.to_owned()),
        None => matches!(value.source()?, Source::Resource { .. } | Source::Parameter(_))
            .then(|| value.value.identity())
            .filter(|_| value.resource().is_some() || value.parameter().is_some()),
    }
}

fn check<'a>(cx: &Context<'a>) {
    let mut seen = FxHashMap::<_, &'a Resource<'a>>::default();
    for resource in cx.stack.resources().filter(|resource| !resource.is_pattern) {
        let Some((what, keys)) = identity(resource.type_name) else { continue };
        let properties = resource.properties();
        let values: Option<Vec<_>> = keys.iter().map(|key| spelt(properties.field(key)?, key)).collect();
        let (Some(values), Some(name)) = (values, properties.field(keys[0])) else { continue };
        let Some(earlier) = seen.insert((what, values), resource) else { continue };
        // A deployment moves a stage that exists, so it clashes only with a stage that comes after it.
        let follows = |stage: &'a Resource<'a>, deployment: &Resource| {
            targets(stage.properties(), "DeploymentId", "AWS::ApiGateway::Deployment")
                .iter()
                .any(|(_, used, _)| used.name == deployment.name)
        };
        let has_deployment = [earlier, resource].iter().any(|one| one.type_name.ends_with("Deployment"));
        if !has_deployment || follows(resource, earlier) || follows(earlier, resource) {
            cx.error(
                At::from(name).when(earlier.exists()),
                format_args!("`{}` creates the same {what} as `{}`", resource.name, earlier.name),
            )
            .check("apigateway-part-twice")
            .related(earlier.properties().field(keys[0]).map_or(earlier.key, Case::node), "also created here");
        }
    }
}
