//! What the `Ref` and attributes of a resource are, beyond being strings.

use stackproof_eval::{Case, Kind, Predicate, Resource, Source, Value};
use stackproof_schema::{Keyword, Schema};

use super::{Validator, ViolationKind};

/// Types whose `Ref` is surely not an ARN, with the attribute that is. The schemas cannot tell us: a type's primary
/// identifier is not always what `Ref` gives.
const ARN_ATTRIBUTES: &[(&str, &str)] = &[
    ("AWS::Backup::BackupVault", "BackupVaultArn"),
    ("AWS::CloudTrail::Trail", "Arn"),
    ("AWS::CloudWatch::Alarm", "Arn"),
    ("AWS::CodeBuild::Project", "Arn"),
    ("AWS::CodeCommit::Repository", "Arn"),
    ("AWS::Cognito::UserPool", "Arn"),
    ("AWS::DynamoDB::GlobalTable", "Arn"),
    ("AWS::DynamoDB::Table", "Arn"),
    ("AWS::ECR::Repository", "Arn"),
    ("AWS::ECS::Cluster", "Arn"),
    ("AWS::EFS::AccessPoint", "Arn"),
    ("AWS::EFS::FileSystem", "Arn"),
    ("AWS::EKS::Cluster", "Arn"),
    ("AWS::Events::Connection", "Arn"),
    ("AWS::Events::EventBus", "Arn"),
    ("AWS::Events::Rule", "Arn"),
    ("AWS::IAM::Group", "Arn"),
    ("AWS::IAM::InstanceProfile", "Arn"),
    ("AWS::IAM::Role", "Arn"),
    ("AWS::IAM::User", "Arn"),
    ("AWS::KMS::Key", "Arn"),
    ("AWS::Kinesis::Stream", "Arn"),
    ("AWS::KinesisFirehose::DeliveryStream", "Arn"),
    ("AWS::Lambda::Function", "Arn"),
    ("AWS::Logs::Destination", "Arn"),
    ("AWS::Logs::LogGroup", "Arn"),
    ("AWS::OpenSearchService::Domain", "Arn"),
    ("AWS::RDS::DBCluster", "DBClusterArn"),
    ("AWS::RDS::DBInstance", "DBInstanceArn"),
    ("AWS::S3::Bucket", "Arn"),
    ("AWS::SQS::Queue", "Arn"),
    ("AWS::Serverless::Function", "Arn"),
    ("AWS::Serverless::SimpleTable", "Arn"),
    ("AWS::ServiceDiscovery::Service", "Arn"),
    ("AWS::WAFv2::IPSet", "Arn"),
    ("AWS::WAFv2::RegexPatternSet", "Arn"),
    ("AWS::WAFv2::RuleGroup", "Arn"),
    ("AWS::WAFv2::WebACL", "Arn"),
];

/// What the names and ids of those types look like. A pattern that takes none of these demands an ARN.
const NAME_SAMPLES: &[&str] = &[
    "name",
    "Name-1",
    "1234abcd-12ab-34cd-56ef-1234567890ab",
    "fs-0123456789abcdef0",
    "fsap-0123456789abcdef0",
    "srv-0123456789abcdef",
    "us-east-1_0123abcde",
    "https://sqs.us-east-1.amazonaws.com/123456789012/name",
];

/// Keys that take an ARN although neither their name nor their schema says so.
const ARN_KEYS: &[&str] =
    &["Credentials", "AuthorizerCredentials", "AlarmActions", "OKActions", "InsufficientDataActions"];

/// Types whose name or id many services take wherever they take the ARN.
const OFTEN_INTERCHANGEABLE: &[&str] = &["AWS::KMS::Key", "AWS::ECS::Cluster"];

/// The attribute that gives the ARN of the resource whose name, id or URL this is.
pub fn arn_attribute<'a>(case: Case<'a>) -> Option<(&'a Resource<'a>, &'static str)> {
    let Source::Resource { resource, attribute } = case.source()? else { return None };
    let is_no_arn = attribute.is_none_or(|name| name.ends_with("Name") || name.ends_with("Url"));
    let index =
        ARN_ATTRIBUTES.binary_search_by_key(&resource.type_name, |(name, _)| name).ok().filter(|_| is_no_arn)?;
    Some((resource, ARN_ATTRIBUTES[index].1))
}

pub fn is_arn(case: Case) -> bool {
    matches!(case.source(), Some(Source::Resource { resource, attribute: Some(name) })
        if !resource.is_custom() && resource.schema.is_some() && !name.contains('.') && (name.ends_with("Arn") || name.ends_with("ARN")))
}

/// The stretches of a text that are known, between those that are not. A hole that has one form counts as known.
pub fn known_pieces(case: Case) -> Vec<String> {
    let mut pieces = vec![String::new()];
    for part in case.parts() {
        match (part.text().or_else(|| part.unknown()?.sample()), pieces.last_mut()) {
            (Some(text), Some(last)) => last.push_str(text),
            _ => pieces.push(String::new()),
        }
    }
    pieces
}

impl<'a> Validator<'a> {
    /// Reports a name where an ARN is needed, and says whether it did.
    pub(super) fn name_for_arn(&mut self, case: Case<'a>, schema: Schema) -> bool {
        if !matches!(case.value.kind, Kind::Unknown(_)) {
            return false;
        }
        let is_arn_key = || {
            let key = self.key.trim_end_matches('s').as_bytes();
            key.len() >= 3 && key[key.len() - 3..].eq_ignore_ascii_case(b"arn") || ARN_KEYS.contains(&self.key)
        };
        let has_say = |keyword| matches!(keyword, Keyword::Pattern(_) | Keyword::Format(_));
        if !is_arn_key() && !schema.keywords().any(has_say) {
            return false;
        }
        let Some((resource, attribute)) = arn_attribute(case) else { return false };
        // The schema's word counts first, and the key's name only where the schema is silent.
        let (mut is_demanded, mut is_implied) = (false, is_arn_key() && self.unsure.is_none());
        for keyword in schema.keywords() {
            match keyword {
                Keyword::Pattern(pattern) if pattern.source().contains("arn") => {
                    is_demanded = NAME_SAMPLES.iter().all(|name| pattern.matches(name) == Some(false));
                    if !is_demanded {
                        return false;
                    }
                }
                Keyword::Format(format) => is_implied = format.ends_with(".Arn"),
                Keyword::AnyOf(_) | Keyword::OneOf(_) => is_implied = false,
                _ => {}
            }
        }
        match (is_demanded, is_implied) {
            (false, false) => return false,
            (false, true) if OFTEN_INTERCHANGEABLE.contains(&resource.type_name) => {
                self.doubt(case, ViolationKind::NotAnArn { attribute }, "many services take its name or id as well")
            }
            _ => self.violate(case, ViolationKind::NotAnArn { attribute }),
        }
        true
    }
}

/// Where `value` is empty text or an empty list, which services take for no value. An empty map is a value: it often
/// picks one of several options.
pub fn emptiness(value: Case<'_>) -> Predicate<'_> {
    if is_never_empty(value.value) {
        return value.env().never();
    }
    value.at_path("").into_iter().fold(value.env().never(), |empty, arm| match arm.value.kind {
        Kind::List(_) => empty | arm.longer_than(0).no,
        _ => empty | arm.is("", &[""]).yes,
    })
}

/// A quick test, which spares most values the work on the predicates of their alternatives.
fn is_never_empty(value: &Value) -> bool {
    match value.kind {
        Kind::Text(text) => !text.is_empty(),
        Kind::Choice(arms) => arms.iter().all(|(_, arm)| matches!(arm.text(), Some(text) if !text.is_empty())),
        kind => matches!(kind, Kind::Map(_)),
    }
}

#[cfg(test)]
mod tests {
    use super::ARN_ATTRIBUTES;

    #[test]
    fn the_arn_attributes_are_sorted_and_exist() {
        assert!(ARN_ATTRIBUTES.is_sorted());
        for (name, attribute) in ARN_ATTRIBUTES {
            assert!(stackproof_schema::resource_type(name).unwrap().attribute(attribute).is_some(), "{name}");
        }
    }
}
