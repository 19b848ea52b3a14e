use stackproof_syntax::PathStep::Key;

use crate::prelude::*;
use crate::support::may_grant_anything;
use crate::support::whole_picture::own_resources;

rule! {
    /// A `CreationPolicy` waits for a signal that nothing in the template sends.
    ///
    /// CloudFormation waits until the `Timeout` is over, then rolls the stack back. An instance is not reported if its
    /// user data runs a script from elsewhere, or if it has none and its image may be one that signals by itself.
    ///
    /// ```diff
    ///   Resources:
    ///     Web:
    ///       Type: AWS::EC2::Instance
    ///       CreationPolicy: {ResourceSignal: {Timeout: PT15M}}
    ///       Properties:
    ///         UserData:
    ///           Fn::Base64: !Sub |
    ///             #!/bin/bash
    ///             dnf install -y nginx
    /// +           /opt/aws/bin/cfn-signal -e $? --stack ${AWS::StackName} --resource Web --region ${AWS::Region}
    /// ```
    name: "missing-signal",
    ids: ["WP5281"],
    aws: ["Failed to receive {count} resource signal"],
    hooks: [Hook::Stack(check)],
}

/// Signs that an instance runs code which the template does not show.
const OUTSIDE_CODE: &[&str] = &[
    "://",
    ".sh",
    ".ps1",
    ".py",
    "./",
    "ansible",
    "chef",
    "puppet",
    "salt-",
    "docker run",
    "/usr/local/",
    "stack_",
    "stackid",
];

fn check(cx: &Context) {
    let stack = cx.stack;
    let is_waiting = |resource: &&Resource| {
        matches!(resource.type_name, "AWS::EC2::Instance" | "AWS::AutoScaling::AutoScalingGroup")
            && resource.node.get("CreationPolicy").is_some()
    };
    let waiting: Vec<_> = stack.resources().filter(is_waiting).filter(|it| shows_all_it_runs(it)).collect();
    let may_send = |other: &Resource| may_grant_anything(other) || other.type_name == "AWS::SSM::Association";
    if waiting.is_empty() || stack.may_have_other_outputs() || stack.resources().any(may_send) {
        return;
    }
    let Some(signalled) = signalled_resources(stack) else { return };
    for resource in waiting {
        if signalled.iter().any(|name| name == resource.name) {
            continue;
        }
        let has_instances = !resource.properties().is("DesiredCapacity", &["0"]).yes;
        for signal in resource.body().and(has_instances).at_path("CreationPolicy/ResourceSignal") {
            cx.warning(
                At::key(signal).when(signal.is("Count", &["0"]).no),
                format_args!("`{}` waits for a signal that nothing in the template sends", resource.name),
            )
            .check("ec2-creation-policy-without-signal")
            .about(resource)
            .help(format_args!("end the user data with `cfn-signal --resource {}`", resource.name));
        }
    }
}

/// The resources that the template's commands signal, or `None` if it speaks of a signal for one that it does not name.
fn signalled_resources(stack: &Stack) -> Option<Vec<String>> {
    let mut names = Vec::new();
    let finders = ["ignal", "SIGNAL"].map(memchr::memmem::Finder::new);
    let names_signal = |node: Node| {
        let text = node.text().filter(|text| text.len() >= "signal".len());
        text.is_some_and(|text| finders.iter().any(|finder| finder.find(text.as_bytes()).is_some()))
    };
    for node in stack.documents().flat_map(|document| document.nodes_where(names_signal)) {
        let text = node.text().unwrap_or_default();
        if node.path().iter().any(|step| matches!(step, Key("CreationPolicy" | "UpdatePolicy" | "Description"))) {
            continue;
        }
        let script = text.replace("\\\n", " ");
        let commands = script.lines().filter(|line| !line.trim_start().starts_with('#'));
        for command in commands.filter(|line| line.to_lowercase().contains("signal")) {
            let name = command.rsplit_once("--resource")?.1.split([' ', '=']).find(|word| !word.is_empty())?;
            if !name.chars().all(|c| c.is_ascii_alphanumeric()) {
                return None;
            }
            names.push(name.to_owned());
        }
    }
    Some(names)
}

fn shows_all_it_runs<'a>(resource: &'a Resource<'a>) -> bool {
    let (stack, properties) = (resource.stack, resource.properties());
    let launcher = if properties.field("LaunchTemplate").is_some() {
        own_resources(stack, properties, "LaunchTemplate/LaunchTemplateId", "AWS::EC2::LaunchTemplate")
    } else if resource.type_name == "AWS::EC2::Instance" {
        Some(Vec::new())
    } else {
        own_resources(stack, properties, "LaunchConfigurationName", "AWS::AutoScaling::LaunchConfiguration")
    };
    let Some(mut holders) = launcher else { return false };
    holders.push(resource);
    let nodes = || holders.iter().flat_map(|holder| holder.node.descendants());
    let scripts: Vec<_> = nodes().filter_map(|node| node.get("UserData")).collect();
    if scripts.is_empty() {
        return nodes().filter_map(|node| node.get("ImageId")).any(|image| is_image_of_aws(stack, image));
    }
    let is_written_out =
        |script: &Node| ["#!", "#cloud-config", "<powershell>", "<script>"].iter().any(|start| script.mentions(start));
    let names_outside_code = |text: &str| {
        let text = text.to_lowercase();
        OUTSIDE_CODE.iter().any(|sign| text.contains(sign))
    };
    let set_up = nodes().filter_map(|node| node.get("AWS::CloudFormation::Init"));
    let parts = scripts.iter().copied().chain(set_up).flat_map(Node::descendants);
    scripts.iter().all(is_written_out) && !parts.filter_map(Node::text).any(names_outside_code)
}

/// Whether the image comes from one of AWS's public parameters.
fn is_image_of_aws<'a>(stack: &'a Stack<'a>, image: Node<'a>) -> bool {
    let parameter = image.get("Ref").and_then(Node::text).and_then(|name| stack.parameter(name));
    parameter.map_or(image, |parameter| parameter.node).mentions("/aws/service/")
}
