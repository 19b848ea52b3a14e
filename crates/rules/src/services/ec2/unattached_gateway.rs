use crate::prelude::*;
use crate::support::{add_dependency, targets};

rule! {
    /// A route may be created before its gateway is attached to the VPC.
    ///
    /// A route refers to the gateway, not to the attachment, so nothing makes it wait. If the attachment comes late
    /// or never, the route fails.
    ///
    /// ```diff
    ///   Resources:
    ///     Vpc:
    ///       Type: AWS::EC2::VPC
    ///     Gateway:
    ///       Type: AWS::EC2::InternetGateway
    ///     Attachment:
    ///       Type: AWS::EC2::VPCGatewayAttachment
    ///       Properties:
    ///         VpcId: !Ref Vpc
    ///         InternetGatewayId: !Ref Gateway
    ///     Out:
    ///       Type: AWS::EC2::Route
    /// +     DependsOn: Attachment
    ///       Properties:
    ///         GatewayId: !Ref Gateway
    /// ```
    name: "unattached-gateway",
    ids: ["WP5211"],
    aws: [
        "route table {table} and network gateway {gateway} belong to different networks",
        "The transitGateway ID {id} does not exist",
        "The gateway ID {id} does not exist",
    ],
    hooks: [Hook::Property("AWS::EC2::Route", "", check)],
}

/// The route's key, the gateway's type, the types that attach it, and their key for it.
const GATEWAYS: &[(&str, &str, &[&str], &str)] = &[
    ("GatewayId", "AWS::EC2::InternetGateway", &["AWS::EC2::VPCGatewayAttachment"], "InternetGatewayId"),
    ("GatewayId", "AWS::EC2::VPNGateway", &["AWS::EC2::VPCGatewayAttachment"], "VpnGatewayId"),
    (
        "TransitGatewayId",
        "AWS::EC2::TransitGateway",
        &["AWS::EC2::TransitGatewayAttachment", "AWS::EC2::TransitGatewayVpcAttachment"],
        "TransitGatewayId",
    ),
];

fn check<'a>(cx: &Context<'a>, route: Case<'a>) {
    let Some(owner) = cx.resource() else { return };
    for (key, type_name, attachers, attacher_key) in GATEWAYS {
        for (value, gateway, _) in
            targets(route, key, type_name).into_iter().filter(|(_, gateway, _)| std::ptr::eq(gateway.stack, cx.stack))
        {
            let attaches = |other: &&'a Resource<'a>| {
                other
                    .properties()
                    .and(value.when)
                    .at_path(attacher_key)
                    .iter()
                    .any(|named| named.resource().is_some_and(|named| std::ptr::eq(named, gateway)))
            };
            let attachments: Vec<_> =
                attachers.iter().flat_map(|attacher| cx.stack.resources_of(attacher)).filter(attaches).collect();
            match attachments.first() {
                None => {
                    cx.warning(value, format_args!("nothing in the template attaches `{}` to a VPC", gateway.name))
                        .check("ec2-route-gateway-never-attached")
                        .help(format_args!("add an `{}`, and make the route depend on it", attachers[0]));
                }
                Some(first) if !owner.waits_for_any(&attachments) => {
                    cx.warning(
                        value,
                        format_args!("the route does not wait for `{}`, which attaches its gateway", first.name),
                    )
                    .check("ec2-route-before-attachment")
                    .related(first.key, "the attachment")
                    .help(format_args!("add `DependsOn: {}`", first.name))
                    .unsafe_fix(format_args!("wait for `{}`", first.name), || {
                        add_dependency(owner, first.name)
                            .filter(|_| attachments.len() == 1 && owner.exists().implies(first.exists()))
                    });
                }
                Some(_) => {}
            }
        }
    }
}
