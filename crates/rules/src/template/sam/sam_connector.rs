use super::literal;
use crate::prelude::*;

rule! {
    /// A connector names a resource that is not in the template.
    ///
    /// `Id` is the logical id of a resource, as plain text. A resource that is elsewhere is described by its `Type` and
    /// `Arn` instead.
    ///
    /// ```diff
    ///   Transform: AWS::Serverless-2016-10-31
    ///   Resources:
    ///     Jobs: {Type: AWS::SQS::Queue}
    ///     Worker:
    ///       Type: AWS::Serverless::Function
    ///       Properties:
    ///         CodeUri: worker/
    ///         Handler: app.main
    ///         Runtime: python3.14
    ///     Access:
    ///       Type: AWS::Serverless::Connector
    ///       Properties:
    ///         Source: {Id: Worker}
    /// -       Destination: {Id: Job}
    /// +       Destination: {Id: Jobs}
    ///         Permissions: [Write]
    /// ```
    name: "sam-connector",
    ids: ["E0001"],
    aws: ["Unable to find resource with logical ID"],
    hooks: [
        Hook::Property("AWS::Serverless::Connector", "Source/Id", check),
        Hook::Property("AWS::Serverless::Connector", "Destination/?/Id", check),
        Hook::Stack(check_embedded),
    ],
}

fn check_embedded(cx: &Context) {
    for resource in cx.stack.resources().filter(|_| cx.stack.transforms.serverless) {
        resource.body().at_path("Connectors/*/Properties/Destination/?/Id").into_iter().for_each(|id| check(cx, id));
    }
}

fn check<'a>(cx: &Context<'a>, id: Case<'a>) {
    let stack = cx.stack;
    if let Some(resource) = id.resource().map(Resource::as_written) {
        cx.error(id, "`Id` takes a logical id as plain text")
            .check("id-form")
            .help(format_args!("write `{}`", resource.name));
    } else if let Some(name) = literal(id)
        && stack.resource(name).or(stack.generated_resource(name)).is_none()
        && !stack.may_generate(Namespace::Resources, name)
    {
        let suggestion = nearest(name, stack.resources().map(|resource| resource.name));
        cx.error(id, format_args!("there is no resource {}", quote(name))).check("undefined-id").respell(
            id.node(),
            name,
            suggestion,
        );
    }
}
