//! The schemas that hold AWS's offerings, and the lists in them.

use std::cell::RefCell;

use rustc_hash::{FxHashMap, FxHashSet};
use stackproof_schema::{Keyword, Names, Schema, regional_schema, regions};

pub const EC2_INSTANCE: Table = table("E3628", "extensions/aws_ec2_instance/instancetype_enum");
pub const RDS_DBINSTANCE: Table = table("E3025", "extensions/aws_rds_dbinstance/dbinstanceclass_enum");
pub const RDS_DBCLUSTER: Table = table("E3694", "extensions/aws_rds_dbcluster/dbclusterinstanceclass_enum");
pub const MANAGEDBLOCKCHAIN_NODE: Table =
    table("E3617", "extensions/aws_managedblockchain_node/nodeconfiguration_instancetype_enum");
pub const DOCDB_DBINSTANCE: Table = table("E3620", "extensions/aws_docdb_dbinstance/dbinstanceclass_enum");
pub const APPSTREAM_FLEET: Table = table("E3621", "extensions/aws_appstream_fleet/instancetype_enum");
pub const NEPTUNE_DBINSTANCE: Table = table("E3635", "extensions/aws_neptune_dbinstance/dbinstanceclass_enum");
pub const SAGEMAKER_PROCESSING: Table = table("E3640", "extensions/aws_sagemaker_processing/instancetype_enum");
pub const GAMELIFT_FLEET: Table = table("E3641", "extensions/aws_gamelift_fleet/ec2instancetype_enum");
pub const SAGEMAKER_HOSTING: Table = table("E3642", "extensions/aws_sagemaker_hosting/instancetype_enum");
pub const SAGEMAKER_TRANSFORM: Table = table("E3643", "extensions/aws_sagemaker_transform/instancetype_enum");
pub const SAGEMAKER_CLUSTER: Table = table("E3644", "extensions/aws_sagemaker_cluster/instancetype_enum");
pub const ELASTICACHE_CACHECLUSTER: Table =
    table("E3647", "extensions/aws_elasticache_cachecluster/cachenodetype_enum");
pub const ELASTICSEARCH_DOMAIN: Table =
    table("E3652", "extensions/aws_elasticsearch_domain/elasticsearchclusterconfig_instancetype_enum");
pub const OPENSEARCHSERVICE_DOMAIN: Table =
    table("E3653", "extensions/aws_opensearchservice_domain/clusterconfig_instancetype_enum");
pub const REDSHIFT_CLUSTER: Table = table("E3667", "extensions/aws_redshift_cluster/nodetype_enum");
pub const AMAZONMQ_BROKER: Table = table("E3670", "extensions/aws_amazonmq_broker/instancetype_enum");
pub const DAX_CLUSTER: Table = table("E3672", "extensions/aws_dax_cluster/nodetype_enum");
pub const EMR_CLUSTER: Table = table("E3675", "extensions/aws_emr_cluster/instancetypeconfig_instancetype_enum");

/// What each region offers for one kind of resource.
#[derive(Clone, Copy)]
pub struct Table {
    /// The id of a finding about it.
    pub id: &'static str,
    pub name: &'static str,
}

const fn table(id: &'static str, name: &'static str) -> Table {
    Table { id, name }
}

impl Table {
    /// What a region offers: one list, or one for each database engine.
    pub fn lists(self, region: &str) -> impl Iterator<Item = Names> + use<> {
        regional_schema(self.name, region).into_iter().flat_map(|schema| {
            let classes =
                ["DBInstanceClass", "DBClusterInstanceClass"].into_iter().flat_map(move |name| by_engine(schema, name));
            listed_values(schema).into_iter().chain(classes.map(|(_, names)| names))
        })
    }

    fn everywhere(self) -> Vec<Names> {
        let lists: FxHashSet<_> = regions().flat_map(|region| self.lists(region.name())).collect();
        lists.into_iter().collect()
    }

    pub fn knows(self, name: &str) -> bool {
        thread_local! {
            /// By table, the lists of all regions, each once.
            static LISTS: RefCell<FxHashMap<&'static str, Vec<Names>>> = RefCell::default();
        }
        // Nearly every search ends in the largest region.
        self.lists("us-east-1").any(|names| names.contains(name))
            || LISTS.with_borrow_mut(|lists| {
                lists.entry(self.name).or_insert_with(|| self.everywhere()).iter().any(|names| names.contains(name))
            })
    }
}

pub fn listed_values(schema: Schema) -> Option<Names> {
    schema.keywords().find_map(|keyword| match keyword {
        Keyword::Enum(names) | Keyword::EnumCaseInsensitive(names) => Some(names),
        _ => None,
    })
}

/// The members of an `allOf`.
pub fn members(schema: Schema) -> impl Iterator<Item = Schema> {
    let all =
        schema.keywords().filter_map(|keyword| if let Keyword::AllOf(all) = keyword { Some(all.iter()) } else { None });
    all.flatten()
}

/// The `if` and `then` of a schema.
pub fn clause(schema: Schema) -> Option<(Schema, Schema)> {
    schema.keywords().find_map(|keyword| match keyword {
        Keyword::If { test, then, .. } => Some((test, then?)),
        _ => None,
    })
}

pub fn clauses(schema: Schema) -> impl Iterator<Item = (Schema, Schema)> {
    members(schema).filter_map(clause)
}

/// The values allowed for `property`, each list with the engines that it is for.
pub fn by_engine(schema: Schema, property: &'static str) -> impl Iterator<Item = (Option<Names>, Names)> {
    clauses(schema).filter_map(move |(test, then)| {
        let values = listed_values(then.property(property)?)?;
        Some((test.property("Engine").and_then(listed_values), values))
    })
}
