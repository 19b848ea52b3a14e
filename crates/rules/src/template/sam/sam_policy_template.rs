use super::written::refuse_if;
use super::{FUNCTION, STATE_MACHINE};
use crate::prelude::*;

rule! {
    /// A policy template does not exist, lacks a parameter, or is given an ARN or URL where it takes a name.
    ///
    /// A template builds ARNs from the names that it is given. Given anything else, it deploys a policy that matches
    /// nothing.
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
    ///         Policies:
    /// -         - SQSSendMessagePolicy: {Queue: !GetAtt Jobs.QueueName}
    /// +         - SQSSendMessagePolicy: {QueueName: !GetAtt Jobs.QueueName}
    /// ```
    ///
    /// ```diff WP5502
    ///   Transform: AWS::Serverless-2016-10-31
    ///   Resources:
    ///     Jobs: {Type: AWS::SQS::Queue}
    ///     Worker:
    ///       Type: AWS::Serverless::Function
    ///       Properties:
    ///         CodeUri: worker/
    ///         Handler: app.main
    ///         Runtime: python3.14
    ///         Policies:
    /// -         - SQSSendMessagePolicy: {QueueName: !Ref Jobs}
    /// +         - SQSSendMessagePolicy: {QueueName: !GetAtt Jobs.QueueName}
    /// ```
    name: "sam-policy-template",
    ids: ["E0001", "WP5502"],
    aws: [
        "Policy at index {index} in the 'Policies' property is not valid",
        "Following required parameters of template {name} don't have values",
        "Must specify valid parameter values for policy template",
        "ARN {name} is not valid",
    ],
    hooks: [Hook::Property(FUNCTION, "Policies/?", check), Hook::Property(STATE_MACHINE, "Policies/?", check)],
}

/// One template a line: its name, then its parameters.
const TEMPLATES: &str = include_str!("policy_templates.txt");

/// The attribute that gives the name, for types whose `Ref` does not.
const NAME_ATTRIBUTES: &[(&str, &str)] = &[
    ("AWS::SQS::Queue", "QueueName"),
    ("AWS::SNS::Topic", "TopicName"),
    ("AWS::StepFunctions::StateMachine", "Name"),
    (STATE_MACHINE, "Name"),
];

fn names() -> impl Iterator<Item = &'static str> {
    TEMPLATES.lines().filter_map(|line| line.split(' ').next())
}

fn parameters_of(name: &str) -> Option<impl Iterator<Item = &'static str> + Clone + use<>> {
    let rest = |line: &'static str| line.strip_prefix(name).filter(|rest| rest.is_empty() || rest.starts_with(' '));
    TEMPLATES.lines().find_map(rest).map(str::split_whitespace)
}

fn check<'a>(cx: &Context<'a>, policy: Case<'a>) {
    if let Some(name) = policy.text().filter(|name| name.ends_with("Policy") && parameters_of(name).is_some()) {
        cx.error(policy, format_args!("{} is a policy template, not a managed policy", quote(name)))
            .check("as-managed-policy")
            .help(format_args!("write it as a key with its parameters, or as `{name}: {{}}` if it has none"));
    }
    let Some((name, arguments)) = policy.fields().next() else { return };
    if policy.field("Statement").is_some() || policy.node().is_damaged() {
        return;
    }
    let key = arguments.key();
    let Some(parameters) = parameters_of(name) else {
        let suggestion = nearest(name, names().chain(["Statement"]));
        // A template that is newer than our list looks just like this.
        let is_plausible = suggestion.is_none() && name.contains("Policy") && !name.starts_with("Policy");
        let level = if is_plausible { Level::Warning } else { Level::Error };
        cx.report(level, At::key(arguments), format_args!("{} is not a policy template", quote(name)))
            .check("unknown")
            .help("a policy of your own has a `Statement` list at its top")
            .respell(key, name, suggestion);
        return;
    };
    if let Some((other, value)) = policy.fields().nth(1) {
        cx.error(
            At::key(value),
            format_args!("{} is at the same level as the policy template {}", quote(other), quote(name)),
        )
        .check("extra-key")
        .help("indent a parameter under its template, and give each template a list item of its own");
    } else if arguments.is_literal() {
        check_arguments(cx, name, arguments, parameters);
    } else if parameters.count() > 0 {
        refuse_if(cx, arguments);
    }
}

fn check_arguments<'a>(
    cx: &Context<'a>,
    template: &str,
    arguments: Case<'a>,
    parameters: impl Iterator<Item = &'static str> + Clone,
) {
    if !matches!(arguments.value.kind, Kind::Map(_)) {
        cx.error(At::key(arguments), format_args!("{} takes a map of parameters", quote(template)))
            .check("arguments-type")
            .help("write `{}` if it has none");
        return;
    }
    for parameter in parameters.clone() {
        match arguments.field(parameter) {
            Some(value) if parameter.ends_with("Name") => {
                value.arms().into_iter().for_each(|it| check_name(cx, parameter, it))
            }
            None if !arguments.node().is_damaged() => {
                let stray = arguments.fields().find(|(name, _)| !parameters.clone().any(|known| known == *name));
                cx.error(
                    At::key(stray.map_or(arguments, |(_, value)| value)),
                    format_args!("`{template}` needs the parameter `{parameter}`"),
                )
                .check(format_args!("missing:{parameter}"))
                .and(stray, |draft, (name, value)| draft.respell(value.key(), name, Some(parameter)));
            }
            _ => {}
        }
    }
}

fn check_name<'a>(cx: &Context<'a>, parameter: &str, value: Case<'a>) {
    let named_by =
        |resource: &Resource| NAME_ATTRIBUTES.iter().find(|(of, _)| *of == resource.type_name).map(|it| it.1);
    let is_wrong = match value.source() {
        Some(Source::Resource { resource, attribute: None }) => named_by(resource).is_some(),
        Some(Source::Resource { resource, attribute: Some(name) }) => {
            !resource.is_custom() && ["Arn", "TopicArn", "QueueUrl"].contains(&name)
        }
        _ => value.parts()[0].text().is_some_and(|start| start.starts_with("arn:")),
    };
    if is_wrong {
        let right = value.resource().map(Resource::as_written).map(|resource| match named_by(resource) {
            Some(attribute) => format!("!GetAtt {}.{attribute}", resource.name),
            None => format!("!Ref {}", resource.name),
        });
        cx.warning(value, format_args!("`{parameter}` takes a name, which {} is not", wording::value(value)))
            .check("argument-name")
            .id("WP5502")
            .note("the policy will match nothing")
            .and(right, |draft, right| draft.help(format_args!("write `{right}`")));
    }
}
