use std::cell::{LazyCell, RefCell};

use super::tables::{self, RDS_DBINSTANCE, Table, clauses, listed_values};
use crate::prelude::*;
use crate::support::texts;
use stackproof_schema::{Names, regional_schema, regions};
use stackproof_validate::newcomers::{is_instance_family, is_new_instance_type};

macro_rules! offered {
    ($type_name:literal, $path:literal, $table:ident) => {
        Hook::Property($type_name, $path, |cx, value| check(cx, value, tables::$table))
    };
}

rule! {
    /// An instance type is not offered in the named region, or in any.
    ///
    /// A well-formed name that the bundled tables lack may be newer than they are, or retired, and gets a warning,
    /// unless its family is unknown and it is only listed in `AllowedValues`. A misspelt entry there gets a warning
    /// too. So does a recent type that the named region lacks, since regions gain those.
    ///
    /// ```diff E3628
    ///   Resources:
    ///     Host:
    ///       Type: AWS::EC2::Instance
    ///       Properties:
    /// -       InstanceType: t3.mirco
    /// +       InstanceType: t3.micro
    /// ```
    ///
    /// ```diff E3025
    ///   Resources:
    ///     Host:
    ///       Type: AWS::RDS::DBInstance
    ///       Properties:
    /// -       DBInstanceClass: db.t3.mirco
    /// +       DBInstanceClass: db.t3.micro
    /// ```
    ///
    /// ```diff E3694
    ///   Resources:
    ///     Host:
    ///       Type: AWS::RDS::DBCluster
    ///       Properties:
    /// -       DBClusterInstanceClass: db.m6gd.lrage
    /// +       DBClusterInstanceClass: db.m6gd.large
    /// ```
    ///
    /// ```diff E3617
    ///   Resources:
    ///     Host:
    ///       Type: AWS::ManagedBlockchain::Node
    ///       Properties:
    ///         NodeConfiguration:
    /// -         InstanceType: bc.t3.smal
    /// +         InstanceType: bc.t3.small
    /// ```
    ///
    /// ```diff E3620
    ///   Resources:
    ///     Host:
    ///       Type: AWS::DocDB::DBInstance
    ///       Properties:
    /// -       DBInstanceClass: db.r6g.lrage
    /// +       DBInstanceClass: db.r6g.large
    /// ```
    ///
    /// ```diff E3621
    ///   Resources:
    ///     Host:
    ///       Type: AWS::AppStream::Fleet
    ///       Properties:
    /// -       InstanceType: stream.standard.lrage
    /// +       InstanceType: stream.standard.large
    /// ```
    ///
    /// ```diff E3635
    ///   Resources:
    ///     Host:
    ///       Type: AWS::Neptune::DBInstance
    ///       Properties:
    /// -       DBInstanceClass: db.r6g.lrage
    /// +       DBInstanceClass: db.r6g.large
    /// ```
    ///
    /// ```diff E3640
    ///   Resources:
    ///     Host:
    ///       Type: AWS::SageMaker::DataQualityJobDefinition
    ///       Properties:
    ///         JobResources:
    ///           ClusterConfig:
    /// -           InstanceType: ml.m5.lrage
    /// +           InstanceType: ml.m5.large
    /// ```
    ///
    /// ```diff E3641
    ///   Resources:
    ///     Host:
    ///       Type: AWS::GameLift::Fleet
    ///       Properties:
    /// -       EC2InstanceType: c5.lrage
    /// +       EC2InstanceType: c5.large
    /// ```
    ///
    /// ```diff E3642
    ///   Resources:
    ///     Host:
    ///       Type: AWS::SageMaker::InferenceExperiment
    ///       Properties:
    ///         ModelVariants:
    ///           -
    ///             InfrastructureConfig:
    ///               RealTimeInferenceConfig:
    /// -               InstanceType: ml.m5.lrage
    /// +               InstanceType: ml.m5.large
    /// ```
    ///
    /// ```diff E3643
    ///   Resources:
    ///     Host:
    ///       Type: AWS::SageMaker::ModelPackage
    ///       Properties:
    ///         ValidationSpecification:
    ///           ValidationProfiles:
    ///             -
    ///               TransformJobDefinition:
    ///                 TransformResources:
    /// -                 InstanceType: ml.m5.lrage
    /// +                 InstanceType: ml.m5.large
    /// ```
    ///
    /// ```diff E3644
    ///   Resources:
    ///     Host:
    ///       Type: AWS::SageMaker::Cluster
    ///       Properties:
    ///         InstanceGroups:
    ///           -
    /// -           InstanceType: ml.c5.lrage
    /// +           InstanceType: ml.c5.large
    /// ```
    ///
    /// ```diff E3647
    ///   Resources:
    ///     Host:
    ///       Type: AWS::ElastiCache::CacheCluster
    ///       Properties:
    /// -       CacheNodeType: cache.t3.mirco
    /// +       CacheNodeType: cache.t3.micro
    /// ```
    ///
    /// ```diff E3652
    ///   Resources:
    ///     Host:
    ///       Type: AWS::Elasticsearch::Domain
    ///       Properties:
    ///         ElasticsearchClusterConfig:
    /// -         InstanceType: c5.lrage.elasticsearch
    /// +         InstanceType: c5.large.elasticsearch
    /// ```
    ///
    /// ```diff E3653
    ///   Resources:
    ///     Host:
    ///       Type: AWS::OpenSearchService::Domain
    ///       Properties:
    ///         ClusterConfig:
    /// -         InstanceType: c5.lrage.search
    /// +         InstanceType: c5.large.search
    /// ```
    ///
    /// ```diff E3667
    ///   Resources:
    ///     Host:
    ///       Type: AWS::Redshift::Cluster
    ///       Properties:
    /// -       NodeType: ra3.lrage
    /// +       NodeType: ra3.large
    /// ```
    ///
    /// ```diff E3670
    ///   Resources:
    ///     Host:
    ///       Type: AWS::AmazonMQ::Broker
    ///       Properties:
    /// -       HostInstanceType: mq.m5.lrage
    /// +       HostInstanceType: mq.m5.large
    /// ```
    ///
    /// ```diff E3672
    ///   Resources:
    ///     Host:
    ///       Type: AWS::DAX::Cluster
    ///       Properties:
    /// -       NodeType: dax.r5.lrage
    /// +       NodeType: dax.r5.large
    /// ```
    ///
    /// ```diff E3675
    ///   Resources:
    ///     Host:
    ///       Type: AWS::EMR::InstanceGroupConfig
    ///       Properties:
    /// -       InstanceType: m5.xlrage
    /// +       InstanceType: m5.xlarge
    /// ```
    name: "instance-type",
    ids: [
        "E3628", "E3025", "E3694", "E3617", "E3620", "E3621", "E3635", "E3640", "E3641", "E3642", "E3643", "E3644",
        "E3647", "E3652", "E3653", "E3667", "E3670", "E3672", "E3675",
    ],
    basis: Call,
    aws: [
        "Invalid DB Instance class",
        "Invalid Cache Node Type",
        "The following supplied instance types do not exist",
        "Invalid instance type",
        "The requested configuration is currently not supported",
    ],
    hooks: [
        Hook::Property("AWS::RDS::DBInstance", "", class_of_engine),
        offered!("AWS::EC2::Instance", "InstanceType", EC2_INSTANCE),
        offered!("AWS::EC2::LaunchTemplate", "LaunchTemplateData/InstanceType", EC2_INSTANCE),
        offered!("AWS::AutoScaling::LaunchConfiguration", "InstanceType", EC2_INSTANCE),
        offered!("AWS::EC2::EC2Fleet", "LaunchTemplateConfigs/*/Overrides/*/InstanceType", EC2_INSTANCE),
        offered!("AWS::EC2::CapacityReservationFleet", "InstanceTypeSpecifications/*/InstanceType", EC2_INSTANCE),
        offered!("AWS::GameLift::GameServerGroup", "InstanceDefinitions/*/InstanceType", EC2_INSTANCE),
        offered!("AWS::RDS::DBInstance", "DBInstanceClass", RDS_DBINSTANCE),
        offered!("AWS::RDS::DBCluster", "DBClusterInstanceClass", RDS_DBCLUSTER),
        offered!("AWS::ManagedBlockchain::Node", "NodeConfiguration/InstanceType", MANAGEDBLOCKCHAIN_NODE),
        offered!("AWS::DocDB::DBInstance", "DBInstanceClass", DOCDB_DBINSTANCE),
        offered!("AWS::AppStream::Fleet", "InstanceType", APPSTREAM_FLEET),
        offered!("AWS::Neptune::DBInstance", "DBInstanceClass", NEPTUNE_DBINSTANCE),
        offered!("AWS::SageMaker::DataQualityJobDefinition", "JobResources/ClusterConfig/InstanceType", SAGEMAKER_PROCESSING),
        offered!("AWS::SageMaker::ModelBiasJobDefinition", "JobResources/ClusterConfig/InstanceType", SAGEMAKER_PROCESSING),
        offered!("AWS::SageMaker::ModelExplainabilityJobDefinition", "JobResources/ClusterConfig/InstanceType", SAGEMAKER_PROCESSING),
        offered!("AWS::SageMaker::ModelQualityJobDefinition", "JobResources/ClusterConfig/InstanceType", SAGEMAKER_PROCESSING),
        offered!("AWS::SageMaker::MonitoringSchedule", "MonitoringScheduleConfig/MonitoringJobDefinition/MonitoringResources/ClusterConfig/InstanceType", SAGEMAKER_PROCESSING),
        offered!("AWS::GameLift::Fleet", "EC2InstanceType", GAMELIFT_FLEET),
        offered!("AWS::SageMaker::InferenceExperiment", "ModelVariants/*/InfrastructureConfig/RealTimeInferenceConfig/InstanceType", SAGEMAKER_HOSTING),
        offered!("AWS::SageMaker::ModelPackage", "ValidationSpecification/ValidationProfiles/*/TransformJobDefinition/TransformResources/InstanceType", SAGEMAKER_TRANSFORM),
        offered!("AWS::SageMaker::Cluster", "InstanceGroups/*/InstanceType", SAGEMAKER_CLUSTER),
        offered!("AWS::SageMaker::Cluster", "RestrictedInstanceGroups/*/InstanceType", SAGEMAKER_CLUSTER),
        offered!("AWS::ElastiCache::CacheCluster", "CacheNodeType", ELASTICACHE_CACHECLUSTER),
        offered!("AWS::ElastiCache::ReplicationGroup", "CacheNodeType", ELASTICACHE_CACHECLUSTER),
        offered!("AWS::Elasticsearch::Domain", "ElasticsearchClusterConfig/InstanceType", ELASTICSEARCH_DOMAIN),
        offered!("AWS::OpenSearchService::Domain", "ClusterConfig/InstanceType", OPENSEARCHSERVICE_DOMAIN),
        offered!("AWS::Redshift::Cluster", "NodeType", REDSHIFT_CLUSTER),
        offered!("AWS::AmazonMQ::Broker", "HostInstanceType", AMAZONMQ_BROKER),
        offered!("AWS::DAX::Cluster", "NodeType", DAX_CLUSTER),
        offered!("AWS::EMR::InstanceGroupConfig", "InstanceType", EMR_CLUSTER),
        offered!("AWS::EMR::InstanceFleetConfig", "InstanceTypeConfigs/*/InstanceType", EMR_CLUSTER),
        offered!("AWS::EMR::Cluster", "Instances/*/InstanceType", EMR_CLUSTER),
        offered!("AWS::EMR::Cluster", "Instances/*/InstanceTypeConfigs/*/InstanceType", EMR_CLUSTER),
        offered!("AWS::EMR::Cluster", "Instances/TaskInstanceGroups/*/InstanceType", EMR_CLUSTER),
        offered!("AWS::EMR::Cluster", "Instances/TaskInstanceFleets/*/InstanceTypeConfigs/*/InstanceType", EMR_CLUSTER),
    ],
}

fn check<'a>(cx: &Context<'a>, value: Case<'a>, table: Table) {
    let regions = value.env().deployment.regions.iter().filter(|_| !cx.stack.is_in_stack_set());
    let offers: Vec<_> = regions.map(|region| (region, table.lists(region).collect::<Vec<_>>())).collect();
    for (value, name) in texts(value, "").filter(|(_, name)| *name != "db.serverless") {
        if !table.knows(name) {
            KNOWN.with_borrow_mut(|known| {
                unknown(cx, value, name, table, known.entry(table.name).or_insert_with(|| Known::in_table(table)));
            });
            continue;
        }
        let level = LazyCell::new(|| if is_early_family(name) { level_of(value) } else { Level::Warning });
        for (region, lists) in &offers {
            if !lists.is_empty() && !lists.iter().any(|names| names.contains(name)) {
                let at = At::from(value).when(value.env().in_region(region));
                cx.report(*level, at, format_args!("`{name}` is not offered in {region}")).check("region").id(table.id);
            }
        }
    }
}

/// Whether the family is one such as `t2` or `m4`, too old to come to further regions.
fn is_early_family(name: &str) -> bool {
    name.split('.').any(|part| matches!(part.as_bytes(), [b'a'..=b'z', b'1'..=b'4']))
}

/// One bad entry in a long menu of types stops only those who pick it.
fn level_of(value: Case) -> Level {
    let is_picked = || value.when.witness().is_some_and(|witness| !witness.parameters.is_empty());
    if value.parameter().is_some() && is_picked() { Level::Warning } else { Level::Error }
}

/// The lists of classes that the regions offer for `engine`, each with the `LicenseModel` that it is for.
fn classes_of(engine: &str) -> impl Iterator<Item = (Option<Names>, Names)> {
    let tables = regions().filter_map(|region| regional_schema(RDS_DBINSTANCE.name, region.name()));
    tables.flat_map(clauses).filter_map(move |(test, then)| {
        listed_values(test.property("Engine")?).filter(|engines| engines.contains(engine))?;
        Some((test.property("LicenseModel").and_then(listed_values), listed_values(then.property("DBInstanceClass")?)?))
    })
}

fn class_of_engine<'a>(cx: &Context<'a>, instance: Case<'a>) {
    for (engine, name) in texts(instance, "Engine") {
        let name = name.to_ascii_lowercase();
        for (value, class) in texts(instance.and(engine.when), "DBInstanceClass") {
            if class == "db.serverless" || !RDS_DBINSTANCE.knows(class) || level_of(value) != Level::Error {
                continue;
            }
            if is_left_out(class, classes_of(&name)) {
                // Where a version is given, the rule for engines has the finer table.
                let at = At::from(value).when(instance.lacks("EngineVersion"));
                cx.warning(at, format_args!("no region is known to offer `{class}` for `{name}`"))
                    .check("engine")
                    .id("E3025");
                continue;
            }
            for (licence, model) in texts(instance.and(value.when), "LicenseModel") {
                let lists = classes_of(&name).filter(|(models, _)| models.is_some_and(|models| models.contains(model)));
                if is_left_out(class, lists) {
                    cx.warning(
                        At::from(value).when(licence.when),
                        format_args!("no region is known to offer `{class}` for `{name}` under `{model}`"),
                    )
                    .check("license-model")
                    .id("E3025")
                    .related(licence.node(), "the `LicenseModel`");
                }
            }
        }
    }
}

/// Whether there are `lists`, and none has `class`.
fn is_left_out(class: &str, lists: impl Iterator<Item = (Option<Names>, Names)>) -> bool {
    let mut lists = lists.peekable();
    lists.peek().is_some() && !lists.any(|(_, classes)| classes.contains(class))
}

/// What the largest region offers.
struct Known {
    names: Vec<&'static str>,
    /// The words between their dots.
    parts: rustc_hash::FxHashSet<&'static [u8]>,
}

thread_local! {
    /// By table. Old templates have menus with dozens of retired types.
    static KNOWN: RefCell<rustc_hash::FxHashMap<&'static str, Known>> = RefCell::default();
}

impl Known {
    fn in_table(table: Table) -> Self {
        // Each engine has a list of its own, and they are much alike.
        let mut seen = rustc_hash::FxHashSet::default();
        let names: Vec<_> = table.lists("us-east-1").flat_map(Names::iter).filter(|name| seen.insert(*name)).collect();
        Self { parts: names.iter().flat_map(|name| name.as_bytes().split(|&byte| byte == b'.')).collect(), names }
    }
}

fn unknown<'a>(cx: &Context<'a>, value: Case<'a>, name: &str, table: Table, Known { names: known, parts }: &Known) {
    let level = level_of(value);
    if is_new_instance_type(name, known.iter().copied()) {
        let is_unknown_family = |part: &str| is_instance_family(part) && !parts.contains(part.as_bytes());
        if level != Level::Error && name.split('.').any(is_unknown_family) {
            return;
        }
        cx.warning(
            value,
            format_args!("no region is known to offer {}: it is retired, or newer than the bundled data", quote(name)),
        )
        .check("unknown-type")
        .id(table.id);
    } else {
        let framed = known.iter().copied().find(|other| {
            other.split_once('.').is_some_and(|(_, rest)| rest == name)
                || other.rsplit_once('.').is_some_and(|(rest, _)| rest == name)
        });
        cx.report(level, value, format_args!("no region offers {} for {}", quote(name), wording::place(value)))
            .check("unknown-type")
            .id(table.id)
            .did_you_mean(framed.or_else(|| nearest(name, known.iter().copied())));
    }
}
