//! The properties that give a resource a name which no other of its type can have.

use stackproof_eval::is_expanded;

use crate::base::*;

/// The properties that must be unique, where the schema identifies a resource by something that the service makes.
pub fn naming_properties<'a>(resource: &'a Resource<'a>) -> Option<Vec<&'static str>> {
    let name = match resource.type_name.strip_prefix("AWS::")? {
        "SQS::Queue" => "QueueName",
        "SNS::Topic" => "TopicName",
        "IAM::ManagedPolicy" => "ManagedPolicyName",
        "StepFunctions::StateMachine" => "StateMachineName",
        "CodeBuild::Project"
        | "SecretsManager::Secret"
        | "ElasticLoadBalancingV2::LoadBalancer"
        | "ElasticLoadBalancingV2::TargetGroup" => "Name",
        _ => {
            let schema = resource.schema.filter(|_| !resource.is_custom())?;
            let names = schema.primary_identifier();
            let is_stated = |name| !schema.read_only().contains(name) && may_set(resource, name);
            return (!names.is_empty() && names.iter().all(is_stated)).then(|| names.iter().collect());
        }
    };
    Some(vec![name])
}

/// The written keys mostly tell, which spares an evaluation in a nested stack that is checked by itself.
fn may_set<'a>(resource: &'a Resource<'a>, name: &str) -> bool {
    let is_as_written = resource.origin.is_none() && !resource.is_serverless() && !is_expanded(resource.node);
    let written = resource.node.get("Properties").filter(|&map| is_as_written && !is_expanded(map));
    written.is_none_or(|map| map.get(name).is_some()) && {
        let properties = resource.properties().value;
        properties.get(name).is_some() || matches!(properties.kind, Kind::Choice(_))
    }
}
