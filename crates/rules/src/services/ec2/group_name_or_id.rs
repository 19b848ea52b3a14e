use crate::prelude::*;
use crate::support::Test::Set;

rule! {
    /// A security group is given by name where EC2 needs its id, or the other way round.
    ///
    /// Names work only in the default VPC. The `Ref` of a group is its id if the group has a `VpcId`, and its name
    /// otherwise.
    ///
    /// ```diff
    ///   Resources:
    ///     Host:
    ///       Type: AWS::EC2::Instance
    ///       Properties:
    ///         SubnetId: subnet-0123456789abcdef0
    /// -       SecurityGroups: [!Ref Firewall]
    /// +       SecurityGroupIds: [!Ref Firewall]
    ///     Firewall:
    ///       Type: AWS::EC2::SecurityGroup
    ///       Properties:
    ///         VpcId: vpc-0123456789abcdef0
    /// ```
    name: "group-name-or-id",
    ids: ["EP5202"],
    aws: [
        "The parameter groupName cannot be used with the parameter subnet",
        "The security group {id} does not exist in default VPC",
        "Invalid id: {name} (expecting sg-...)",
    ],
    hooks: [
        Hook::Property("AWS::EC2::Instance", "", check_instance),
        Hook::Property("AWS::EC2::LaunchTemplate", "LaunchTemplateData/SecurityGroups/*", check_name),
        Hook::Property("AWS::EC2::SecurityGroup", "SecurityGroupIngress/*/SourceSecurityGroupName", check_name),
        Hook::Property("AWS::EC2::SecurityGroupIngress", "SourceSecurityGroupName", check_name),
        Hook::Property("AWS::EC2::SecurityGroupIngress", "GroupName", check_name),
    ],
}

/// Where `group` is the `Ref` of a group that has a VPC.
fn is_id(group: Case<'_>) -> Predicate<'_> {
    match group.source() {
        Some(Source::Resource { resource, attribute: None }) if resource.type_name == "AWS::EC2::SecurityGroup" => {
            Set("VpcId").holds(resource.properties().and(group.when))
        }
        _ => group.env().never(),
    }
}

fn check_instance<'a>(cx: &Context<'a>, instance: Case<'a>) {
    let Some(groups) = instance.field("SecurityGroups") else { return };
    let in_subnet = Set("SubnetId").holds(instance) & groups.has("*");
    let names = groups.concrete_at("*");
    let are_ids = names.iter().all(|name| name.text().is_none_or(|text| text.starts_with("sg-")));
    cx.error(
        At::key(groups).when(in_subnet),
        "an instance in a subnet takes its groups by id, but `SecurityGroups` takes names",
    )
    .check("ec2-group-name-in-subnet")
    .help("list their ids under `SecurityGroupIds`")
    .and(are_ids.then_some(groups.key()), rename);
    for name in names {
        check_name(cx, name.and(!in_subnet));
    }
}

fn check_name<'a>(cx: &Context<'a>, name: Case<'a>) {
    for name in name.cases() {
        let key =
            || name.node().ancestors().filter_map(Node::key).find(|key| key.text().and_then(key_for_ids).is_some());
        let when = is_id(name);
        if when.is_possible() {
            cx.error(
                At::from(name).when(when),
                format_args!(
                    "a group's name is needed here, but {} is an id, since that group has a `VpcId`",
                    wording::value(name)
                ),
            )
            .check("ec2-group-id-for-name")
            .and(key(), rename);
        }
    }
}

fn key_for_ids(key: &str) -> Option<&'static str> {
    match key {
        "SecurityGroups" => Some("SecurityGroupIds"),
        "SourceSecurityGroupName" => Some("SourceSecurityGroupId"),
        "GroupName" => Some("GroupId"),
        _ => None,
    }
}

fn rename<'c, 'a>(draft: Draft<'c, 'a>, key: Node<'a>) -> Draft<'c, 'a> {
    let suggestion = key
        .text()
        .and_then(key_for_ids)
        .filter(|suggestion| key.parent().is_some_and(|map| map.get(suggestion).is_none()));
    draft.and(suggestion, |draft, suggestion| {
        draft
            .help(format_args!("write `{suggestion}`"))
            .safe_fix(format_args!("rename it to `{suggestion}`"), || edit::set_text(key, suggestion))
    })
}
