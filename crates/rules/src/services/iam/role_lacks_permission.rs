use crate::prelude::*;
use crate::support::{add_dependency, may_be_granted_unseen, permission, targets};

rule! {
    /// A role lacks a permission that a service checks when it creates a resource, or may get it too late.
    ///
    /// Lambda checks that a function's role can join its VPC, read its event sources and write to its dead-letter
    /// target. A policy that is a resource of its own is attached whenever CloudFormation gets to it, unless the
    /// resource that needs it waits for it. A role that a connector, a custom resource or a nested stack may give a
    /// policy in time is not reported.
    ///
    /// ```diff
    ///   Resources:
    ///     Runner:
    ///       Type: AWS::IAM::Role
    ///       Properties:
    ///         ManagedPolicyArns:
    /// -         - arn:aws:iam::aws:policy/service-role/AWSLambdaBasicExecutionRole
    /// +         - arn:aws:iam::aws:policy/service-role/AWSLambdaVPCAccessExecutionRole
    ///     Worker:
    ///       Type: AWS::Lambda::Function
    ///       Properties:
    ///         Role: !GetAtt Runner.Arn
    ///         VpcConfig: {SubnetIds: [subnet-0a1b2c3d], SecurityGroupIds: [sg-0a1b2c3d]}
    /// ```
    ///
    /// ```diff WP5111
    ///   Resources:
    ///     Runner:
    ///       Type: AWS::IAM::Role
    ///     Networking:
    ///       Type: AWS::IAM::RolePolicy
    ///       Properties:
    ///         RoleName: !Ref Runner
    ///         PolicyDocument:
    ///           Statement: {Effect: Allow, Action: "ec2:*NetworkInterface*", Resource: "*"}
    ///     Worker:
    ///       Type: AWS::Lambda::Function
    /// +     DependsOn: Networking
    ///       Properties:
    ///         Role: !GetAtt Runner.Arn
    ///         VpcConfig: {SubnetIds: [subnet-0a1b2c3d], SecurityGroupIds: [sg-0a1b2c3d]}
    /// ```
    name: "role-lacks-permission",
    ids: ["EP5111", "WP5111"],
    aws: [
        "execution role does not have permissions to call {action} on {service}",
        "Please ensure the role can perform the GetRecords, GetShardIterator, DescribeStream",
        "The state machine IAM Role is not authorized to access the Log Destination",
        "is not authorized to create managed-rule",
        "Role does not have permission to publish with SNS",
        "Could not deliver test message to specified",
    ],
    hooks: [
        Hook::Property("AWS::Lambda::Function", "", function),
        Hook::Property("AWS::Lambda::EventSourceMapping", "", event_source),
        Hook::Property("AWS::StepFunctions::StateMachine", "", state_machine),
        Hook::Property("AWS::Logs::SubscriptionFilter", "", subscription_filter),
        Hook::Property("AWS::Cognito::UserPool", "SmsConfiguration", text_messages),
    ],
}

/// The integrations whose end Step Functions learns of through an EventBridge rule, which it creates with the role.
const WATCHED_BY_RULE: &[&str] = &[":::states:startExecution.sync", ":::ecs:runTask.sync", ":::batch:submitJob.sync"];
const INTERFACES: &[&str] =
    &["ec2:CreateNetworkInterface", "ec2:DescribeNetworkInterfaces", "ec2:DeleteNetworkInterface"];

/// The type of what `value` names. One from elsewhere may have a policy of its own that grants the permission.
fn type_of<'a>(value: Case<'a>) -> &'a str {
    const POLICIES: [&str; 2] = ["ResourcePolicy", "StreamSpecification/ResourcePolicy"];
    value
        .resource()
        .filter(|target| POLICIES.iter().all(|path| target.properties().at_path(path).is_empty()))
        .map_or("", |target| target.type_name)
}

fn function<'a>(cx: &Context<'a>, function: Case<'a>) {
    function.at_path("VpcConfig").into_iter().for_each(|network| joins_network(cx, function, network));
    for target in function.at_path("DeadLetterConfig/TargetArn") {
        match type_of(target) {
            "AWS::SQS::Queue" => needs(cx, target, function, "Role", &["sqs:SendMessage"]),
            "AWS::SNS::Topic" => needs(cx, target, function, "Role", &["sns:Publish"]),
            _ => {}
        }
    }
}

fn joins_network<'a>(cx: &Context<'a>, function: Case<'a>, network: Case<'a>) {
    let is_empty = |subnets: &Case<'a>| subnets.longer_than(0).no;
    let joined = network
        .at_path("SubnetIds")
        .iter()
        .fold(network.env().never(), |all, subnets| all | subnets.when & !is_empty(subnets));
    needs(cx, network.and(joined), function, "Role", INTERFACES);
}

fn event_source<'a>(cx: &Context<'a>, mapping: Case<'a>) {
    for source in mapping.at_path("EventSourceArn") {
        let actions: &[&str] = match type_of(source) {
            "AWS::SQS::Queue" => &["sqs:ReceiveMessage", "sqs:DeleteMessage", "sqs:GetQueueAttributes"],
            "AWS::Kinesis::Stream" => &["kinesis:GetRecords", "kinesis:GetShardIterator"],
            "AWS::DynamoDB::Table" => &["dynamodb:GetRecords", "dynamodb:GetShardIterator", "dynamodb:DescribeStream"],
            _ => continue,
        };
        for (.., function) in targets(mapping, "FunctionName", "AWS::Lambda::Function") {
            needs(cx, source, function, "Role", actions);
        }
    }
}

fn state_machine<'a>(cx: &Context<'a>, machine: Case<'a>) {
    for logging in machine.at_path("LoggingConfiguration") {
        let logs = logging.is("Level", &["ALL", "ERROR", "FATAL"]).yes;
        needs(cx, logging.and(logs), machine, "RoleArn", &["logs:CreateLogDelivery"]);
    }
    for definition in ["Definition", "DefinitionString"].into_iter().flat_map(|key| machine.at_path(key)) {
        // A task that runs under another role is polled instead.
        let waits = holds(definition, WATCHED_BY_RULE) & !holds(definition, &["Credentials"]);
        if waits.is_possible() {
            needs(cx, definition.and(waits), machine, "RoleArn", &["events:PutRule", "events:PutTargets"]);
        }
    }
}

/// The inputs under which a key or a text in `value` contains one of `words`.
fn holds<'a>(value: Case<'a>, words: &[&str]) -> Predicate<'a> {
    let has_word = |text: &str| words.iter().any(|word| text.contains(word));
    let mut found = value.env().never();
    for arm in value.arms() {
        found |= arm.when.only_if(arm.parts().iter().filter_map(Value::text).any(has_word));
        for (key, field) in arm.fields().filter(|(key, _)| *key != "Comment") {
            found |= if has_word(key) { field.when } else { holds(field, words) };
        }
        arm.items().for_each(|item| found |= holds(item, words));
    }
    found
}

fn subscription_filter<'a>(cx: &Context<'a>, filter: Case<'a>) {
    for destination in filter.at_path("DestinationArn") {
        if type_of(destination) == "AWS::Kinesis::Stream" {
            needs(cx, destination, filter, "RoleArn", &["kinesis:PutRecord"]);
        }
    }
}

fn text_messages<'a>(cx: &Context<'a>, sms: Case<'a>) {
    needs(cx, sms, sms, "SnsCallerArn", &["sns:Publish"]);
}

/// Checks that the role at `path` in `holder` may perform the `actions` that `demand` calls for.
fn needs<'a>(cx: &Context<'a>, demand: Case<'a>, holder: Case<'a>, path: &str, actions: &[&str]) {
    let Some(resource) = cx.resource() else { return };
    for (value, role, properties) in targets(holder.and(demand.when), path, "AWS::IAM::Role") {
        // Another stack may have attached anything to its role by now.
        if !std::ptr::eq(role.stack, cx.stack) {
            continue;
        }
        // A role with no policy of its own may be meant to get one from outside before this is switched on.
        let is_bare = properties.field("Policies").is_none() && properties.field("ManagedPolicyArns").is_none();
        let level = if is_bare && !demand.when.is_always() { Level::Warning } else { Level::Error };
        let permissions: Vec<_> = actions.iter().map(|action| (action, permission(role, action, value.when))).collect();
        let is_lacking = permissions.iter().any(|(_, permission)| permission.lacking.is_possible());
        if is_lacking && may_be_granted_unseen(role, "RoleName", resource) {
            continue;
        }
        for (action, permission) in &permissions {
            cx.report(
                level,
                At::key(demand).when(permission.lacking),
                format_args!("`{}` is not allowed to perform `{action}`, which this resource needs", role.name),
            )
            .check(format_args!("missing:{action}"))
            .caused_by(format_args!("{:p}", demand.value))
            .related(role.key, "the role")
            .help(format_args!("allow {}", listed(actions.iter().copied(), "and")));
        }
        let Some((action, permission)) = permissions.first() else { continue };
        let Some(&(policy, when)) = permission.attached.first() else { continue };
        let is_awaited = |name: &str| permission.attached.iter().any(|(policy, _)| policy.name == name);
        let waits_directly =
            resource.body().concrete_at("DependsOn/?").iter().filter_map(|name| name.text()).any(is_awaited);
        if !waits_directly && !resource.awaited().into_iter().any(is_awaited) {
            let draft = cx
                .warning(
                    At::key(demand).when(when),
                    format_args!("this needs `{action}`, but does not wait for `{}` to grant it", policy.name),
                )
                .check(format_args!("race:{action}"))
                .id("WP5111")
                .related(policy.key, "the policy");
            if policy.awaited().contains(resource.name) {
                draft.help("that policy waits for this resource, so move the permission into the role");
            } else {
                let change = || policy.condition().is_always().then(|| add_dependency(resource, policy.name))?;
                draft.help(format_args!("add `DependsOn: {}`", policy.name)).unsafe_fix("wait for the policy", change);
            }
        }
    }
}
