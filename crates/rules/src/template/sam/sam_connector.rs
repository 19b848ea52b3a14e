use super::literal;
use super::written::is_spelt_out;
use crate::prelude::*;

rule! {
    /// SAM cannot make a policy from a connector.
    ///
    /// `Id` is the logical id of a resource, as plain text. A resource that is elsewhere is described by its `Type` and
    /// `Arn` instead, and by whatever else the policy needs, such as `RoleName`. SAM connects only some pairs of types,
    /// each with its own `Permissions`. It attaches a policy only to a role that a `Ref` or `Fn::GetAtt` names.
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
    ///
    /// ```diff
    ///   Transform: AWS::Serverless-2016-10-31
    ///   Resources:
    ///     News: {Type: AWS::SNS::Topic}
    ///     Worker:
    ///       Type: AWS::Serverless::Function
    ///       Properties:
    ///         CodeUri: worker/
    ///         Handler: app.main
    ///         Runtime: python3.14
    ///       Connectors:
    ///         Publish:
    ///           Properties:
    ///             Destination: {Id: News}
    /// -           Permissions: [Read, Write]
    /// +           Permissions: [Write]
    /// ```
    name: "sam-connector",
    ids: ["E0001"],
    aws: [
        "Unable to find resource with logical ID",
        "Unable to create connector from",
        "Unsupported 'Permissions' provided for connector",
        "'Permissions' cannot be empty",
        "Unable to get IAM role name from",
        "Must provide 'Id' (with optional 'Qualifier') or a supported combination of other properties",
    ],
    hooks: [
        Hook::Property("AWS::Serverless::Connector", "Source/Id", check_id),
        Hook::Property("AWS::Serverless::Connector", "Destination/?/Id", check_id),
        Hook::Stack(check_all),
    ],
}

const PERMISSIONS: [&str; 2] = ["Read", "Write"];

/// After `SamConnector` and `get_resource_reference` in aws-sam-translator 1.115.0.
fn check_all(cx: &Context) {
    if !cx.stack.transforms.serverless {
        return;
    }
    for resource in cx.stack.resources() {
        resource.body().at_path("Connectors/*/Properties/Destination/?/Id").into_iter().for_each(|id| check_id(cx, id));
    }
    for connector in cx.stack.connectors().filter(|connector| !connector.node.is_damaged()) {
        connector.descriptions().for_each(|description| check_form(cx, description));
        connector.connections().for_each(|connection| check_connection(cx, &connector, connection));
    }
}

fn check_form<'a>(cx: &Context<'a>, description: Node<'a>) {
    let names = || description.entries().filter_map(|(key, _)| Some((key, key.text()?)));
    if !is_spelt_out(description, NodeKind::Map) {
        return;
    }
    if description.get("Id").is_some() {
        if let Some((key, name)) = names().find(|(_, name)| !["Id", "Qualifier"].contains(name)) {
            cx.error(key, format_args!("a connector takes no {} beside `Id`", quote(name))).check("beside-id");
        }
    } else if description.get("Type").is_none() {
        cx.error(description, "each end of a connector needs an `Id` or a `Type`").check("no-type");
    }
}

fn check_connection<'a>(cx: &Context<'a>, connector: &Connector<'a>, connection: Connection<'a>) {
    let Connection { source, destination } = connection;
    let pair = format_args!("from `{}` to `{}`", source.type_name, destination.type_name);
    let Some(profile) = connection.profile() else {
        // A macro may turn any other type into one that is supported, and a misspelt one is reported elsewhere.
        let is_plain = |side| {
            let end = connection.end(side);
            end.resource.is_none_or(|it| it.schema.is_some() && it.type_name.starts_with("AWS::"))
                && !end.type_name.contains("${")
        };
        if let Some(place) = destination.description.filter(|_| is_plain(Side::Source) && is_plain(Side::Destination)) {
            cx.error(place, format_args!("SAM has no connector {pair}"))
                .check("types")
                .help("write the policy yourself");
        }
        return;
    };
    if let Some(permissions) = connector.permissions().filter(|&it| is_spelt_out(it, NodeKind::List)) {
        check_permissions(cx, permissions, &profile, &pair.to_string());
    }
    for side in [Side::Source, Side::Destination] {
        let end = connection.end(side);
        if let Some(description) =
            end.description.filter(|&it| end.resource.is_none() && is_spelt_out(it, NodeKind::Map))
        {
            let mut missing = profile.needs(side);
            missing.retain(|name| description.get(name).is_none());
            if !missing.is_empty() && description.get("Id").is_none() {
                cx.error(description, format_args!("a connector {pair} needs {} here", listed(missing, "and")))
                    .check("missing");
            }
        }
    }
    // The language extensions may first turn the role into a reference.
    if let Some(role) = profile.grantee().and_then(|side| connection.nameless_role(side))
        && (role.text().is_some() || !cx.stack.transforms.language_extensions)
    {
        cx.error(role, "a connector cannot attach its policy to this role, as no `Ref` or `Fn::GetAtt` names it")
            .check("role")
            .related(connector.node, "the connector")
            .help("in an `AWS::Serverless::Connector`, describe this end by its `Type` and `RoleName` instead of its `Id`");
    }
}

fn check_permissions<'a>(cx: &Context<'a>, permissions: Node<'a>, profile: &Profile, pair: &str) {
    let written = || permissions.items().filter_map(|item| Some((item, item.text()?)));
    if permissions.is_empty() {
        cx.error(permissions, "`Permissions` needs at least one item").check("no-permission");
    }
    // The schema reports a word that is no permission at all.
    let is_all_known = written().filter(|(_, name)| PERMISSIONS.contains(name)).count() == permissions.len();
    for (item, name) in written().filter(|(_, name)| PERMISSIONS.contains(name)) {
        let lacks = |other: &str| is_all_known && written().all(|(_, name)| name != other);
        if !profile.takes(name) {
            cx.error(item, format_args!("a connector {pair} has no permission `{name}`")).check("permission");
        } else if let Some((_, other)) = profile.coupled.iter().find(|(one, other)| *one == name && lacks(other)) {
            cx.error(item, format_args!("a connector {pair} takes `{name}` only together with `{other}`"))
                .check("permission");
        }
    }
}

fn check_id<'a>(cx: &Context<'a>, id: Case<'a>) {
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
