use crate::prelude::*;
use crate::support::{add_dependency, is_from_cdk};

rule! {
    /// A setting of an API or its stage is refused, or does nothing.
    ///
    /// An API without a definition needs a name. Stage names are letters, digits, hyphens and underscores. A method
    /// setting names a path that begins with `/`, and sets something.
    ///
    /// ```diff
    ///   Resources:
    ///     Live:
    ///       Type: AWS::ApiGateway::Stage
    ///       Properties:
    /// -       StageName: v1.0
    /// +       StageName: v1
    /// ```
    ///
    /// ```diff E3660
    ///   Resources:
    ///     Api:
    ///       Type: AWS::ApiGateway::RestApi
    ///       Properties:
    ///         Description: Orders
    /// +       Name: orders
    /// ```
    ///
    /// ```diff E3723
    ///   Resources:
    ///     Live:
    ///       Type: AWS::ApiGateway::Stage
    ///       Properties:
    /// -       MethodSettings: [{HttpMethod: "*", ResourcePath: "*", MetricsEnabled: true}]
    /// +       MethodSettings: [{HttpMethod: "*", ResourcePath: "/*", MetricsEnabled: true}]
    /// ```
    ///
    /// ```diff W3705
    ///   Resources:
    ///     Live:
    ///       Type: AWS::ApiGateway::Stage
    ///       Properties:
    /// -       MethodSettings: [{HttpMethod: "*", ResourcePath: "/*"}]
    /// +       MethodSettings: [{HttpMethod: "*", ResourcePath: "/*", MetricsEnabled: true}]
    /// ```
    ///
    /// ```diff WP5316
    ///   Resources:
    ///     Logging:
    ///       Type: AWS::ApiGateway::Account
    ///       Properties:
    ///         CloudWatchRoleArn: !ImportValue logging-role
    ///     Live:
    ///       Type: AWS::ApiGateway::Stage
    ///       Properties:
    /// -       MethodSettings: [{HttpMethod: "*", ResourcePath: "/*", LoggingLevel: INFO}]
    /// +       MethodSettings: [{HttpMethod: "*", ResourcePath: "/*", LoggingLevel: "OFF"}]
    /// ```
    name: "api-settings",
    ids: ["EP5316", "E3660", "E3723", "W3705", "WP5316"],
    aws: [
        "Stage name only allows a-zA-Z0-9_",
        "Invalid method setting path",
        "CloudWatch Logs role ARN must be set in account settings to enable logging",
        "Access Log format must include either $context.requestId or $context.extendedRequestId",
        "Access Log format must be single line",
        "allow-credentials is not supported if 'allow-origin' is *",
        "Invalid routeSelectionExpression",
    ],
    hooks: [
        Hook::Property("AWS::ApiGateway::Stage", "", check_logging),
        Hook::Property("AWS::ApiGateway::Stage", "StageName", check_name),
        Hook::Property("AWS::ApiGateway::Deployment", "StageName", check_name),
        Hook::Property("AWS::ApiGatewayV2::Stage", "StageName", check_name),
        Hook::Property("AWS::Serverless::Api", "StageName", check_name),
        Hook::Property("AWS::Serverless::HttpApi", "StageName", check_name),
    ],
}

fn check_name<'a>(cx: &Context<'a>, name: Case<'a>) {
    for name in name.cases().into_iter().filter(|name| name.text() != Some("$default")) {
        if let Some(illegal) = PartialText::of(name)
            .into_marked()
            .chars()
            .find(|&c| !c.is_ascii_alphanumeric() && !matches!(c, '-' | '_' | HOLE))
        {
            cx.error(
                name,
                format_args!("the stage name {} contains the invalid character `{illegal}`", wording::value(name)),
            )
            .check("apigateway-stage-name-characters");
        }
    }
}

/// Without an `Account` in the template, the role may well have been set already. The CDK adds one to every API.
fn check_logging<'a>(cx: &Context<'a>, stage: Case<'a>) {
    let logs = stage.is("MethodSettings/*/LoggingLevel", &["INFO", "ERROR"]).yes
        | stage.has("AccessLogSetting/DestinationArn");
    let Some(resource) = cx.resource().filter(|_| logs.is_possible()) else { return };
    // A stage that SAM generates waits for its API, and only a written API can be told to wait.
    let resource = resource.origin.map_or(resource, |origin| origin.sources[0]);
    let Some(account) = cx.stack.resources_of("AWS::ApiGateway::Account").next() else { return };
    if resource.origin.is_none() && !is_from_cdk(cx.stack) && !resource.awaited().contains(account.name) {
        cx.warning(
            At::from(resource.key).reached(logs & account.exists()),
            format_args!(
                "`{}` turns logging on without waiting for `{}` to set the role for it",
                resource.name, account.name
            ),
        )
        .check("apigateway-stage-logging-before-role")
        .id("WP5316")
        .related(account.key, "the role is set here")
        .unsafe_fix("wait for it", || {
            add_dependency(resource, account.name).filter(|_| resource.exists().implies(account.exists()))
        });
    }
}
