use crate::prelude::*;
use crate::support::{add_dependency, may_be_granted_unseen, may_grant_anything};

rule! {
    /// A bucket notifies a function, queue or topic before S3 has permission to use it.
    ///
    /// S3 tries each destination while the bucket is created. The permission or policy must exist by then, so the
    /// bucket has to wait for it, and it cannot itself refer to the bucket: build the bucket's ARN from its name
    /// instead.
    ///
    /// ```diff
    ///   Resources:
    ///     Indexer:
    ///       Type: AWS::Lambda::Function
    /// +   MayInvoke:
    /// +     Type: AWS::Lambda::Permission
    /// +     Properties:
    /// +       {FunctionName: !Ref Indexer, Action: lambda:InvokeFunction, Principal: s3.amazonaws.com}
    ///     Scans:
    ///       Type: AWS::S3::Bucket
    ///       Properties:
    ///         NotificationConfiguration:
    ///           LambdaConfigurations: [{Event: "s3:ObjectCreated:*", Function: !GetAtt Indexer.Arn}]
    /// +     DependsOn: MayInvoke
    /// ```
    ///
    /// ```diff WP5400
    ///   Resources:
    ///     Jobs:
    ///       Type: AWS::SQS::Queue
    ///     MaySend:
    ///       Type: AWS::SQS::QueuePolicy
    ///       Properties:
    ///         Queues: [!Ref Jobs]
    ///     Scans:
    ///       Type: AWS::S3::Bucket
    ///       Properties:
    ///         NotificationConfiguration:
    ///           QueueConfigurations: [{Event: "s3:ObjectCreated:*", Queue: !GetAtt Jobs.Arn}]
    /// +     DependsOn: MaySend
    /// ```
    name: "bucket-notification-permission",
    ids: ["EP5400", "WP5400"],
    aws: [
        "Unable to validate the following destination configurations",
    ],
    hooks: [
        Hook::Property("AWS::S3::Bucket", "NotificationConfiguration/LambdaConfigurations/*/Function", |cx, to| check(cx, to, &FUNCTION)),
        Hook::Property("AWS::S3::Bucket", "NotificationConfiguration/QueueConfigurations/*/Queue", |cx, to| check(cx, to, &QUEUE)),
        Hook::Property("AWS::S3::Bucket", "NotificationConfiguration/TopicConfigurations/*/Topic", |cx, to| check(cx, to, &TOPIC)),
    ],
}

struct Destination {
    types: &'static [&'static str],
    /// The types that can let S3 in, each with the path at which it names the destination.
    grants: &'static [(&'static str, &'static str)],
    /// The property that gives it a fixed name.
    name_key: &'static str,
    /// How sure it is that S3 is refused without one of them.
    level: Level,
}

const FUNCTION: Destination = Destination {
    types: &["AWS::Lambda::Function", "AWS::Serverless::Function"],
    grants: &[("AWS::Lambda::Permission", "FunctionName"), ("AWS::Lambda::ResourcePolicy", "ResourceArn")],
    name_key: "FunctionName",
    level: Level::Error,
};
const QUEUE: Destination = Destination {
    types: &["AWS::SQS::Queue"],
    grants: &[("AWS::SQS::QueuePolicy", "Queues/*"), ("AWS::SQS::QueueInlinePolicy", "Queue")],
    name_key: "QueueName",
    level: Level::Error,
};
/// A topic has a default policy.
const TOPIC: Destination = Destination {
    types: &["AWS::SNS::Topic"],
    grants: &[("AWS::SNS::TopicPolicy", "Topics/*"), ("AWS::SNS::TopicInlinePolicy", "TopicArn")],
    name_key: "TopicName",
    level: Level::Warning,
};

fn check<'a>(cx: &Context<'a>, to: Case<'a>, kind: &Destination) {
    let (Some(bucket), Some(target)) = (cx.resource(), to.resource()) else { return };
    // SAM writes the permission for an `S3` event.
    let has_event = || target.properties().is("Events/*/Type", &["S3"]).yes.is_possible();
    if !kind.types.contains(&target.type_name) || !std::ptr::eq(target.stack, bucket.stack) || has_event() {
        return;
    }
    let of_type = |&(type_name, path): &(&'static str, &'static str)| {
        cx.stack.resources_of(type_name).filter(move |grant| may_let_in(grant.properties().and(to.when), path, target))
    };
    let grants: Vec<_> = kind.grants.iter().flat_map(of_type).collect();
    if grants.iter().any(|grant| bucket.body().is("DependsOn/?", &[grant.name]).yes.is_possible()) {
        return;
    }
    let earlier = bucket.awaited();
    if grants.iter().any(|grant| earlier.contains(grant.name))
        || earlier.iter().filter_map(|name| cx.stack.resource(name)).any(may_grant_anything)
        || FUNCTION.types.contains(&target.type_name) && cx.stack.resources().any(|it| may_connect(it, target))
    {
        return;
    }
    let (name, id) = (target.name, |level| if level == Level::Error { "EP5400" } else { "WP5400" });
    if let Some(grant) = grants.iter().find(|grant| !grant.awaited().contains(bucket.name)) {
        cx.warning(to, format_args!("`{}` may be created before `{}` lets S3 reach `{name}`", bucket.name, grant.name))
            .check("s3-notification-permission-not-awaited")
            .id("WP5400")
            .related(grant.key, "nothing makes the bucket wait for this")
            .help(format_args!("add `DependsOn: {}` to the bucket", grant.name))
            .safe_fix("wait for the permission", || add_dependency(bucket, grant.name));
    } else if let Some(grant) = grants.first() {
        // A notification under a condition is how people add it in a second deployment.
        if bucket.exists().implies(to.when) {
            cx.report(kind.level, to, format_args!("S3 may reach `{name}` only after `{}` is created", bucket.name))
                .check("s3-notification-permission-after-bucket")
                .id(id(kind.level))
                .related(grant.key, "this refers to the bucket, so it comes later")
                .help("name the bucket, build its ARN from that name, and make the bucket depend on the permission");
        }
    } else if !may_be_granted_unseen(target, kind.name_key, bucket) {
        cx.report(kind.level, to, format_args!("nothing lets S3 send notifications to `{name}`"))
            .check("s3-notification-permission-missing")
            .id(id(kind.level))
            .related(target.key, "created here")
            .help(format_args!(
                "add an `{}` for `s3.amazonaws.com`, and make the bucket depend on it",
                kind.grants[0].0
            ));
    }
}

/// Whether `holder` is or has a SAM connector to `function`. One from a bucket becomes the permission for S3.
fn may_connect<'a>(holder: &'a Resource<'a>, function: &Resource) -> bool {
    let destinations = match holder.type_name {
        "AWS::Serverless::Connector" => holder.properties().at_path("Destination/?"),
        _ if holder.node.get("Connectors").is_some() => holder.body().at_path("Connectors/*/Properties/Destination/?"),
        _ => return false,
    };
    destinations.iter().any(|to| to.field("Id").and_then(Case::text).is_none_or(|id| id == function.name))
}

fn may_let_in<'a>(grant: Case<'a>, path: &str, target: &Resource) -> bool {
    let names_target = |value: Case<'a>| {
        value.resource().filter(|other| other.type_name == target.type_name).map(|other| other.name == target.name)
    };
    let is_s3 = |principal: Case| principal.text().map(|text| text == "*" || text.starts_with("s3."));
    let is_for_others = || grant.has("Principal") & grant.any("Principal", is_s3).no;
    let for_target = grant.when & !grant.any(path, names_target).no;
    for_target.is_possible() && (for_target & !is_for_others()).is_possible()
}
