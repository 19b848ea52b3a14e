use crate::prelude::*;

rule! {
    /// A stack set's template makes IAM resources, and its `Capabilities` do not acknowledge that.
    ///
    /// Either of `CAPABILITY_IAM` and `CAPABILITY_NAMED_IAM` does, but only the second if a resource has a custom
    /// name. See `Capabilities` of [CreateStackSet](https://docs.aws.amazon.com/AWSCloudFormation/latest/APIReference/API_CreateStackSet.html).
    ///
    /// ```diff
    ///   Resources:
    ///     Everywhere:
    ///       Type: AWS::CloudFormation::StackSet
    ///       Properties:
    ///         StackSetName: audit
    ///         PermissionModel: SELF_MANAGED
    /// +       Capabilities: [CAPABILITY_IAM]
    ///         TemplateBody: |
    ///           Resources:
    ///             Auditors: {Type: AWS::IAM::Group}
    /// ```
    name: "stack-set-capabilities",
    ids: ["EP4021"],
    hooks: [Hook::Property("AWS::CloudFormation::StackSet", "", check)],
}

const ANY: &str = "CAPABILITY_IAM";
const NAMED: &str = "CAPABILITY_NAMED_IAM";

/// The capability that `resource` needs at least.
fn needed<'a>(resource: &'a Resource<'a>) -> Option<&'static str> {
    let name = match resource.type_name.strip_prefix("AWS::IAM::")? {
        "Group" => "GroupName",
        "Role" => "RoleName",
        "User" => "UserName",
        "AccessKey" | "InstanceProfile" | "Policy" | "UserToGroupAddition" => return Some(ANY),
        _ => return None,
    };
    let is_named = resource.exists().implies(resource.properties().presence(name).yes);
    Some(if is_named { NAMED } else { ANY })
}

fn check<'a>(cx: &Context<'a>, properties: Case<'a>) {
    let Some(stack_set) = cx.resource() else { return };
    let written = properties.field("Capabilities");
    let given = properties.concrete_at("Capabilities/*");
    let is_list = |list: &Case| matches!(list.value.kind, Kind::List(_));
    if given.iter().any(|item| item.text().is_none()) || !properties.at_path("Capabilities").iter().all(is_list) {
        return;
    }
    let has = |capability| given.iter().any(|item| item.text() == Some(capability));
    for child in stack_set.children() {
        let made = child.resources().filter(|resource| child.exists.implies(resource.exists()));
        let needs = made.filter_map(|resource| Some((resource, needed(resource)?)));
        let unmet = needs.filter(|&(_, capability)| !has(NAMED) && !has(capability));
        if let Some((resource, capability)) = unmet.min_by_key(|&(_, capability)| capability != NAMED) {
            let at = At::from(written.map_or(stack_set.key, Case::key)).reached(child.exists).when(child.exists);
            cx.error(at, format_args!("`Capabilities` needs `{capability}` for {}", quote(resource.name)))
                .related(resource.key, "this IAM resource");
        }
    }
}
