use crate::prelude::*;

rule! {
    /// A function's log group may be created by Lambda before the template creates it, or not exist when it is used.
    ///
    /// Lambda creates `/aws/lambda/NAME` when the function first runs. A custom resource that runs the function early
    /// takes the name from the template's log group; a filter on a group that nothing declares finds none.
    ///
    /// ```diff
    ///   Resources:
    ///     Worker:
    ///       Type: AWS::Lambda::Function
    ///       Properties:
    ///         Runtime: python3.14
    ///     Errors:
    ///       Type: AWS::Logs::MetricFilter
    ///       Properties:
    /// -       LogGroupName: !Sub /aws/lambda/${Worker}
    /// +       LogGroupName: !Ref WorkerLogs
    /// ```
    name: "function-log-group",
    ids: ["WP5333"],
    aws: [
        "The specified log group does not exist",
        "Resource of type 'AWS::Logs::LogGroup' with identifier {name} already exists",
    ],
    hooks: [
        Hook::Property("AWS::Logs::MetricFilter", "LogGroupName", check_filter),
        Hook::Property("AWS::Logs::SubscriptionFilter", "LogGroupName", check_filter),
        Hook::Stack(check_early_runs),
    ],
}

/// The function that a log group's name is built from.
fn function_of(name: Case<'_>) -> Option<&Resource<'_>> {
    let [prefix, function] = name.parts() else { return None };
    name.inner(function)
        .resource()
        .filter(|function| prefix.text() == Some("/aws/lambda/") && function.type_name.ends_with("::Function"))
}

fn groups<'a>(cx: &Context<'a>) -> impl Iterator<Item = (&'a Resource<'a>, &'a Resource<'a>)> {
    cx.stack
        .resources_of("AWS::Logs::LogGroup")
        .filter_map(|group| Some((function_of(group.properties().field("LogGroupName")?)?, group)))
}

fn check_filter<'a>(cx: &Context<'a>, name: Case<'a>) {
    let (Some(function), Some(filter)) = (function_of(name), cx.resource()) else { return };
    let waits_for = filter.awaited();
    let may_make_group = |name: &&str| {
        cx.stack.resource(name).is_some_and(|other| other.type_name == "AWS::Logs::LogGroup" || other.is_custom())
    };
    if std::ptr::eq(function.stack, cx.stack) && !waits_for.iter().any(may_make_group) {
        cx.warning(name, format_args!("the log group of `{}` may not exist yet", function.name))
            .check("logs-function-group-missing")
            .help("declare it as an `AWS::Logs::LogGroup`, and use its `Ref` here");
    }
}

fn check_early_runs(cx: &Context) {
    let mut declared = None;
    for custom in cx.stack.resources().filter(|resource| resource.is_custom()) {
        let declared = declared.get_or_insert_with(|| {
            groups(cx)
                .map(|(function, group)| (std::ptr::from_ref(function), group))
                .collect::<rustc_hash::FxHashMap<_, _>>()
        });
        for token in custom.properties().at_path("ServiceToken") {
            let Some(group) = token.resource().and_then(|function| declared.get(&std::ptr::from_ref(function))) else {
                continue;
            };
            if !custom.awaited().contains(group.name) {
                cx.warning(
                    At::from(token).when(group.exists()),
                    format_args!(
                        "this may run the function before `{}` exists, and Lambda then creates a log group with that name",
                        group.name
                    ),
                )
                .check("logs-function-group-name-race")
                .related(group.key, "the log group")
                .help(format_args!("add `{}` to the `DependsOn` of `{}`", group.name, custom.name))
                .caused_by(group.name);
            }
        }
    }
}
