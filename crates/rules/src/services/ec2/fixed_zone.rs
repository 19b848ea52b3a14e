use crate::prelude::*;
use crate::support::is_from_cdk;

rule! {
    /// An Availability Zone is hard-coded.
    ///
    /// The template then works in one region only, and a zone's name stands for different places in different
    /// accounts.
    ///
    /// ```diff
    ///   Resources:
    ///     Data:
    ///       Type: AWS::EC2::Volume
    ///       Properties:
    /// -       AvailabilityZone: us-east-1a
    /// +       AvailabilityZone: !Select [0, !GetAZs ""]
    /// ```
    name: "fixed-zone",
    ids: ["W3010"],
    notes: ["W3010"],
    hooks: [
        Hook::Property("AWS::AutoScaling::AutoScalingGroup", "AvailabilityZones/*", check),
        Hook::Property("AWS::DAX::Cluster", "AvailabilityZones/*", check),
        Hook::Property("AWS::DMS::ReplicationInstance", "AvailabilityZone", check),
        Hook::Property("AWS::EC2::Host", "AvailabilityZone", check),
        Hook::Property("AWS::EC2::Instance", "AvailabilityZone", check),
        Hook::Property("AWS::EC2::LaunchTemplate", "LaunchTemplateData/Placement/AvailabilityZone", check),
        Hook::Property("AWS::EC2::SpotFleet", "SpotFleetRequestConfigData/LaunchSpecifications/*/Placement/AvailabilityZone", check),
        Hook::Property("AWS::EC2::SpotFleet", "SpotFleetRequestConfigData/LaunchTemplateConfigs/*/Overrides/*/AvailabilityZone", check),
        Hook::Property("AWS::EC2::Subnet", "AvailabilityZone", check),
        Hook::Property("AWS::EC2::Volume", "AvailabilityZone", check),
        Hook::Property("AWS::ElasticLoadBalancing::LoadBalancer", "AvailabilityZones/*", check),
        Hook::Property("AWS::ElasticLoadBalancingV2::TargetGroup", "Targets/*/AvailabilityZone", check),
        Hook::Property("AWS::EMR::Cluster", "Instances/Placement/AvailabilityZone", check),
        Hook::Property("AWS::Glue::Connection", "ConnectionInput/PhysicalConnectionRequirements/AvailabilityZone", check),
        Hook::Property("AWS::OpsWorks::Instance", "AvailabilityZone", check),
        Hook::Property("AWS::RDS::DBCluster", "AvailabilityZones/*", check),
        Hook::Property("AWS::RDS::DBInstance", "AvailabilityZone", check),
    ],
}

fn check<'a>(cx: &Context<'a>, zone: Case<'a>) {
    let Some(name) = zone.text().filter(|name| zone.is_literal() && *name != "all") else { return };
    let is_chosen = zone.node().ancestors().skip(1).any(|node| Function::called_by(node).is_some());
    // The CDK writes out the zones that it has looked up.
    if !is_chosen && !is_from_cdk(cx.stack) {
        cx.warning(zone, format_args!("the zone {} ties the template to one region", quote(name)))
            .help("select one from `Fn::GetAZs`, or take it as a parameter");
    }
}
