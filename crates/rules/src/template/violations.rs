//! Holds a resource's properties to its schema.

use stackproof_engine::RuleOption;
use stackproof_validate::{suggested_type, validate_properties};

use super::properties::needs_packaging::packaged_paths;
use super::sam::schema_gaps::SchemaGaps;
use super::structure::resource_keys::note_stray_properties;
use crate::options::option;
use crate::prelude::*;

/// The ways in which the properties of `resource` break its schema, without those that AWS is known to let pass.
pub(crate) fn violations_of<'a>(cx: &Context<'a>, resource: &'a Resource<'a>) -> Vec<Violation<'a>> {
    if resource.origin.is_none() {
        note_stray_properties(resource);
    }
    let Some(resource_type) = resource.schema else { return Vec::new() };
    let properties = resource.properties();
    let is_strict = option(cx, "E3012", "strict").is_some_and(RuleOption::is_on);
    let mut violations = validate_properties(properties, resource_type, is_strict);
    if violations.is_empty() {
        // Its own type takes the properties, which spares a second look at each.
        resource.suggested_type.get_or_init(|| None);
    }
    if let Some(suggestion) = suggested_type(resource) {
        let is_unknown = |(name, _): &(&str, Case)| resource_type.schema().property(name).is_none();
        let kind = ViolationKind::OtherType { written: resource_type.name(), suggestion: suggestion.name() };
        let first = properties.fields().find(is_unknown);
        return first.map(|(_, field)| Violation::new(field, field.when, kind)).into_iter().collect();
    }
    if resource.is_serverless() && !violations.is_empty() {
        let gaps = SchemaGaps::of(properties);
        violations.retain(|violation| !gaps.sam_takes(violation));
        for violation in &mut violations {
            violation.doubt = violation.doubt.or_else(|| gaps.sam_tolerates(violation));
        }
    }
    violations.retain(|violation| {
        let is_at = |path: &str| properties.at_path(path).iter().any(|case| case.node() == violation.case.node());
        let is_generated_name = || {
            let is_name = |name: &&str| {
                resource_type.primary_identifier().contains(name)
                    || name.ends_with("Name") && resource_type.create_only().contains(name)
            };
            violation.case.text() == Some("") && properties.fields().map(|(name, _)| name).filter(is_name).any(is_at)
        };
        let is_local_path = || violation.case.text().is_some() && packaged_paths(resource.type_name).any(is_at);
        !is_generated_name() && !is_local_path()
    });
    for violation in &mut violations {
        violation.doubt = violation.doubt.or_else(|| service_tolerates(resource, violation));
    }
    violations
}

/// What a service does with a value that its schema refuses, if it is known to take it.
fn service_tolerates(resource: &Resource, violation: &Violation) -> Option<&'static str> {
    let is_text = violation.case.value.types() == stackproof_schema::Types::STRING;
    match (&violation.kind, violation.case.key().text()?) {
        // One of AWS's own solutions deploys that.
        (ViolationKind::Type(..), "CloudWatchLogsLogGroup")
            if is_text && resource.type_name.ends_with("::StateMachine") =>
        {
            Some("Step Functions is known to take the ARN alone")
        }
        // From the description of `PortMapping` in the type's schema.
        (ViolationKind::NotListed(_), "Protocol") if resource.type_name == "AWS::ECS::TaskDefinition" => {
            Some("ECS treats any other value as `tcp`")
        }
        _ => None,
    }
}
