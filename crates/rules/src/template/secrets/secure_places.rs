//! The properties that take a secure string from Parameter Store. They are also the ones that hold passwords.

/// The name of the property, by type. Each type has no other property of that name.
pub fn password_key(type_name: &str) -> Option<&'static str> {
    match type_name.strip_prefix("AWS::")? {
        "RDS::DBCluster" | "RDS::DBInstance" | "Redshift::Cluster" => Some("MasterUserPassword"),
        "ElastiCache::ReplicationGroup" => Some("AuthToken"),
        "DirectoryService::MicrosoftAD"
        | "DirectoryService::SimpleAD"
        | "IAM::User"
        | "KinesisFirehose::DeliveryStream"
        | "OpsWorks::App"
        | "OpsWorks::Stack" => Some("Password"),
        _ => None,
    }
}

/// The key that a value stands under, looking through the functions that it is part of.
pub fn property_key(node: stackproof_syntax::Node<'_>) -> Option<&str> {
    let mut keys = node.ancestors().filter_map(|node| node.key()?.text());
    keys.find(|key| !key.starts_with("Fn::") && *key != "Ref")
}
