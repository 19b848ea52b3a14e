use crate::prelude::*;
use crate::support::texts;
use indexmap::IndexMap;
use ipnet::IpNet;
use rustc_hash::{FxBuildHasher, FxHashMap};

rule! {
    /// The CIDR block of a subnet or VPC is invalid, or conflicts with another.
    ///
    /// Both are between /16 and /28. A subnet lies within a CIDR block of its VPC, and does not overlap another subnet.
    ///
    /// ```diff E3059
    ///   Resources:
    ///     Vpc:
    ///       Type: AWS::EC2::VPC
    ///       Properties:
    ///         CidrBlock: 10.0.0.0/16
    ///     Web:
    ///       Type: AWS::EC2::Subnet
    ///       Properties:
    ///         VpcId: !Ref Vpc
    /// -       CidrBlock: 10.1.0.0/24
    /// +       CidrBlock: 10.0.1.0/24
    /// ```
    ///
    /// ```diff E3060
    ///   Resources:
    ///     Web:
    ///       Type: AWS::EC2::Subnet
    ///       Properties:
    ///         VpcId: vpc-0123456789abcdef0
    ///         CidrBlock: 10.0.0.0/23
    ///     Data:
    ///       Type: AWS::EC2::Subnet
    ///       Properties:
    ///         VpcId: vpc-0123456789abcdef0
    /// -       CidrBlock: 10.0.1.0/24
    /// +       CidrBlock: 10.0.2.0/24
    /// ```
    ///
    /// ```diff EP5206
    ///   Resources:
    ///     Vpc:
    ///       Type: AWS::EC2::VPC
    ///       Properties:
    /// -       CidrBlock: 10.0.0.0/8
    /// +       CidrBlock: 10.0.0.0/16
    /// ```
    name: "address-range",
    ids: ["E3059", "E3060", "EP5206"],
    aws: ["The CIDR {range} is invalid", "The CIDR {range} conflicts with another subnet"],
    hooks: [Hook::Stack(check_subnets)],
}

fn ranges<'a>(map: Case<'a>, path: &str) -> impl Iterator<Item = (Case<'a>, IpNet)> {
    texts(map, path).filter_map(|(case, text)| Some((case, text.parse().ok()?)))
}

/// The blocks of a VPC's subnets. One that `Fn::Cidr` cuts by parameters has hundreds of alternatives, many alike.
#[derive(Default)]
struct Taken<'a>(IndexMap<IpNet, (Predicate<'a>, Vec<Case<'a>>), FxBuildHasher>);

impl<'a> Taken<'a> {
    fn add(&mut self, block: Case<'a>, range: IpNet) {
        let (when, blocks) = self.0.entry(range).or_insert((block.when, Vec::new()));
        *when |= block.when;
        blocks.push(block);
    }

    fn overlapping(&self, block: Case<'a>, range: IpNet) -> Option<(Case<'a>, IpNet)> {
        let coexists = |when: Predicate<'a>| (when & block.when).is_possible();
        let mut overlapping = self.0.iter().filter(|(used, _)| used.contains(&range) || range.contains(*used));
        let (used, (_, blocks)) = overlapping.find(|(_, (when, _))| coexists(*when))?;
        Some((*blocks.iter().find(|other| coexists(other.when))?, *used))
    }
}

fn check_subnets<'a>(cx: &Context<'a>) {
    let mut taken = FxHashMap::<String, Taken>::default();
    for subnet in cx.stack.resources_of("AWS::EC2::Subnet").map(Resource::properties) {
        for vpc in subnet.concrete_at("VpcId") {
            let (subnet, others) = (subnet.and(vpc.when), taken.entry(vpc.value.identity()).or_default());
            for (block, range) in ranges(subnet, "CidrBlock").chain(ranges(subnet, "Ipv6CidrBlock")) {
                if let Some((other, used)) = others.overlapping(block, range) {
                    cx.error(
                        block.and(other.when),
                        format_args!("`{range}` overlaps `{used}`, the CIDR block of another subnet"),
                    )
                    .check("ec2-subnet-overlap")
                    .id("E3060")
                    .related(other.node(), "the other subnet");
                }
                others.add(block, range);
                if let (Some(vpc), IpNet::V4(_)) = (vpc.resource(), range) {
                    check_within(cx, block, range, vpc);
                }
            }
        }
    }
}

fn check_within<'a>(cx: &Context<'a>, block: Case<'a>, range: IpNet, vpc: &'a Resource<'a>) {
    let misses =
        |map: Case<'a>| map.any("CidrBlock", |whole| Some(!whole.text()?.parse::<IpNet>().ok()?.contains(&range))).yes;
    let mut outside = misses(vpc.properties().and(block.when)).only_if(vpc.type_name == "AWS::EC2::VPC");
    if outside.is_never() {
        return;
    }
    for extra in [cx.stack, vpc.stack]
        .into_iter()
        .flat_map(|stack| stack.resources_of("AWS::EC2::VPCCidrBlock"))
        .map(Resource::properties)
    {
        outside &= !extra.when | misses(extra) | extra.lacks("CidrBlock") & extra.lacks("Ipv4IpamPoolId");
    }
    // A third stack may add a block to a VPC that is exported.
    let level = if vpc.stack.is_exporter { Level::Warning } else { Level::Error };
    cx.report(
        level,
        At::from(block).when(outside),
        format_args!("`{range}` is outside the CIDR blocks of `{}`", vpc.name),
    )
    .check("ec2-subnet-outside-vpc")
    .and(vpc.properties().field("CidrBlock"), |draft, whole| draft.related(whole.node(), "the VPC's CIDR block"));
}
