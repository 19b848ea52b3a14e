//! What services let pass against their general rule, and values that may be newer than the bundled lists.

use stackproof_diagnostics::Level;
use stackproof_engine::Selection;
use stackproof_eval::Deployment;

use crate::project::Project;

const WARNING: Option<Level> = Some(Level::Warning);
const ERROR: Option<Level> = Some(Level::Error);

/// The gravest finding of `rule` on `resources`, for each of the `texts` in place of the first `$`.
fn levels(rule: &str, resources: &str, texts: [&str; 2]) -> [Option<Level>; 2] {
    texts.map(|text| {
        let template = format!("Resources: {{{}}}\n", resources.replacen('$', text, 1));
        let findings =
            Project::new(&template).check(&stackproof_rules::checker(Selection::default()), &Deployment::default());
        assert!(findings.iter().all(|finding| finding.id != "E0000"), "{template}");
        findings.iter().filter(|finding| finding.rule.name == rule).map(|finding| finding.level).min()
    })
}

/// A rule, a type, its properties with a `$` in them, two texts for it, and the level that each gets.
type Row = (&'static str, &'static str, &'static str, [&'static str; 2], [Option<Level>; 2]);

const ROWS: &[Row] = &[
    (
        "service-constraint",
        "ECS::Service",
        "DeploymentController: {Type: CODE_DEPLOY}, TaskDefinition: $",
        ["!Ref AWS::NoValue", "web"],
        [None, ERROR],
    ),
    (
        "conflicting-properties",
        "CloudWatch::Alarm",
        "Metrics: [{Id: a}], Dimensions: $",
        ["[]", "[{Name: a, Value: b}]"],
        [None, ERROR],
    ),
    (
        "conflicting-properties",
        "EC2::Subnet",
        "AvailabilityZoneId: euw1-az1, AvailabilityZone: $",
        ["''", "eu-west-1a"],
        [None, ERROR],
    ),
    (
        "detector-features",
        "GuardDuty::Detector",
        "DataSources: {S3Logs: {Enable: true}}, Features: $",
        ["[]", "[{Name: S3_DATA_EVENTS}]"],
        [None, ERROR],
    ),
    (
        "database-cluster-settings",
        "RDS::DBCluster",
        "Engine: aurora-postgresql, WithExpressConfiguration: $",
        ["true", "false"],
        [None, ERROR],
    ),
    (
        "database-instance-settings",
        "RDS::DBInstance",
        "EnablePerformanceInsights: false, MultiAZ: true, $: a",
        ["PerformanceInsightsKMSKeyId", "AvailabilityZone"],
        [None, ERROR],
    ),
    (
        "systems-manager",
        "SSM::Document",
        "Content: 'permit (principal, action, resource);', DocumentType: $",
        ["AutoApprovalPolicy", "Command"],
        [None, ERROR],
    ),
    (
        "user-pool-settings",
        "Cognito::UserPoolDomain",
        "Domain: !Sub 'happy-$-${AWS::AccountId}'",
        ["paws", "aws"],
        [None, ERROR],
    ),
    ("schedule-expression", "Events::Rule", "ScheduleExpression: 'cron(* $ * * * *)'", ["?", "*"], [None, ERROR]),
    ("schedule-expression", "Scheduler::Schedule", "ScheduleExpression: 'cron(30 6 * $)'", ["* ?", "?"], [None, ERROR]),
    (
        "schedule-expression",
        "Scheduler::Schedule",
        "ScheduleExpression: RATE(5$)",
        ["Minutes", "Seconds"],
        [None, ERROR],
    ),
    (
        "event-source",
        "Lambda::EventSourceMapping",
        "EventSourceArn: 'arn:aws:sqs:us-east-1:123456789012:a.fifo', BatchSize: 200, MaximumBatchingWindowInSeconds: 3, $",
        ["ProvisionedPollerConfig: {MinimumPollers: 2}", "Enabled: true"],
        [None, ERROR],
    ),
    (
        "secret-settings",
        "SecretsManager::Secret",
        "GenerateSecretString: {GenerateStringKey: code, SecretStringTemplate: '$'}",
        [r#"{"code": ""}"#, "code"],
        [None, ERROR],
    ),
    (
        "malformed-policy",
        "IAM::Role",
        "AssumeRolePolicyDocument: {Statement: {Effect: $, Principal: {Service: ecs.amazonaws.com}, Action: 'sts:AssumeRole'}}",
        ["ALLOW", "Permit"],
        [None, ERROR],
    ),
    (
        "target-group-settings",
        "ElasticLoadBalancingV2::TargetGroup",
        "VpcId: vpc-0000000a, Port: 443, HealthCheckTimeoutSeconds: 10, HealthCheckIntervalSeconds: 10, Protocol: $",
        ["QUIC", "HTTP"],
        [None, ERROR],
    ),
    (
        "bucket-settings",
        "S3::Bucket",
        "ObjectLockEnabled: true, ObjectLockConfiguration: {Rule: {DefaultRetention: {Mode: GOVERNANCE, $}}}",
        ["DefaultEventHold: {Days: 1}", ""],
        [None, ERROR],
    ),
    (
        "wrong-format",
        "Route53::CidrCollection",
        "Locations: [{CidrList: ['2001:db8::$']}]",
        ["/48", "/480"],
        [None, ERROR],
    ),
    ("wrong-format", "EC2::VPC", "CidrBlock: '$'", ["10.0.0.0/16", "2001:db8::/48"], [None, ERROR]),
    (
        "wrong-format",
        "MediaLive::Input",
        "$",
        ["InputSecurityGroups: ['1234567']", "Vpc: {SecurityGroupIds: ['1234567']}"],
        [None, ERROR],
    ),
    (
        "instance-type",
        "EC2::LaunchTemplate",
        "LaunchTemplateData: {InstanceType: $}",
        ["u9inh-64tb.960xlarge", "m5.lrage"],
        [WARNING, ERROR],
    ),
    ("instance-type", "RDS::DBInstance", "DBInstanceClass: $", ["db.r6g.96xlarge", "r6g.large"], [WARNING, ERROR]),
    ("engine-version", "RDS::DBInstance", "Engine: $", ["firebird", "postgresql"], [WARNING, ERROR]),
    ("invalid-value", "Lambda::Function", "Runtime: $", ["nodejs98.x", "nodejs21.x"], [WARNING, ERROR]),
    (
        "fargate-task",
        "ECS::TaskDefinition",
        "RequiresCompatibilities: [FARGATE], NetworkMode: awsvpc, Memory: 131072, Cpu: $",
        ["32768", "16384"],
        [WARNING, ERROR],
    ),
    ("network-settings", "EFS::FileSystem", "KmsKeyId: alias/a, Encrypted: $", ["true", "false"], [None, WARNING]),
    ("build-project", "CodeBuild::Project", "Source: {Type: NO_SOURCE, $}", ["BuildSpec: a", ""], [None, WARNING]),
    (
        "balancer-settings",
        "ElasticLoadBalancingV2::LoadBalancer",
        "Subnets: [$]",
        ["subnet-0000000a", ""],
        [WARNING, ERROR],
    ),
];

#[test]
fn an_exception_is_milder_than_the_fault_that_it_resembles() {
    for (rule, kind, properties, texts, expected) in ROWS {
        let resource = format!("R: {{Type: AWS::{kind}, Properties: {{{properties}}}}}");
        assert_eq!(levels(rule, &resource, *texts), *expected, "{resource}");
    }
}

#[test]
fn one_subnet_is_enough_in_a_local_zone() {
    let resources = "S: {Type: AWS::EC2::Subnet, Properties: {AvailabilityZone: $}}, \
        B: {Type: AWS::ElasticLoadBalancingV2::LoadBalancer, Properties: {Subnets: [!Ref S]}}";
    assert_eq!(levels("balancer-settings", resources, ["us-west-2-lax-1a", "us-gov-west-1a"]), [None, ERROR]);
}

#[test]
fn a_dual_stack_network_balancer_has_rules() {
    let resources = "B: {Type: AWS::ElasticLoadBalancingV2::LoadBalancer, Properties: {Type: network, IpAddressType: $}}, \
        L: {Type: AWS::ElasticLoadBalancingV2::Listener, Properties: {LoadBalancerArn: !Ref B, Protocol: TCP}}, \
        R: {Type: AWS::ElasticLoadBalancingV2::ListenerRule, Properties: {ListenerArn: !Ref L, \
            Conditions: [{Field: source-ip}]}}";
    assert_eq!(levels("listener-settings", resources, ["dualstack", "ipv4"]), [None, WARNING]);
}

#[test]
fn a_health_check_may_go_to_a_second_port() {
    let resources = "G: {Type: AWS::ElasticLoadBalancingV2::TargetGroup, Properties: {HealthCheckPort: $}}, \
        T: {Type: AWS::ECS::TaskDefinition, Properties: {ContainerDefinitions: [{Name: a, \
            PortMappings: [{ContainerPort: 80, HostPort: 0}, {ContainerPort: 9901, HostPort: 9901}]}]}}, \
        S: {Type: AWS::ECS::Service, Properties: {TaskDefinition: !Ref T, \
            LoadBalancers: [{ContainerName: a, ContainerPort: 80, TargetGroupArn: !Ref G}]}}";
    assert_eq!(levels("service-settings", resources, ["9901", "80"]), [None, WARNING]);
}
