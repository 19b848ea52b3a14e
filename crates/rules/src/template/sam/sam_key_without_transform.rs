use crate::prelude::*;

rule! {
    /// A resource has `Connectors` or `IgnoreGlobals`, but the template does not use the SAM transform.
    ///
    /// CloudFormation itself knows neither key.
    ///
    /// ```diff
    /// + Transform: AWS::Serverless-2016-10-31
    ///   Resources:
    ///     Jobs: {Type: AWS::SQS::Queue}
    ///     Alerts:
    ///       Type: AWS::SNS::Topic
    ///       Connectors:
    ///         ToJobs: {Properties: {Destination: {Id: Jobs}, Permissions: [Write]}}
    /// ```
    name: "sam-key-without-transform",
    ids: ["E3066"],
    aws: ["Invalid template resource property 'Connectors'", "Invalid template resource property 'IgnoreGlobals'"],
    hooks: [Hook::Stack(check)],
}

fn check(cx: &Context) {
    // With a serverless resource, the missing transform is reported there.
    if cx.stack.transforms.serverless || cx.stack.resources().any(Resource::is_serverless) {
        return;
    }
    for (key, _) in cx.stack.resources().flat_map(|resource| resource.node.entries()) {
        if let Some(name @ ("Connectors" | "IgnoreGlobals")) = key.text() {
            cx.error(key, format_args!("`{name}` is a resource key only under the SAM transform"))
                .help("add `Transform: AWS::Serverless-2016-10-31` at the top level");
        }
    }
}
