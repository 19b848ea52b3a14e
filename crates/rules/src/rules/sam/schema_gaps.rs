//! What the transform takes although its published schema does not.

use crate::rules::prelude::*;

/// Values that may have another shape than the schema's.
const OTHER_SHAPES: &[&str] = &[
    "Events/*/Properties/Trigger",
    "Auth/ResourcePolicy/CustomStatements",
    "Events/*/Properties/Auth/ResourcePolicy/CustomStatements",
];

/// Keys that the schema lacks.
const OTHER_KEYS: &[&str] = &[
    "Events/*/Properties/DestinationConfig/OnFailure/Type",
    "Events/*/Properties/SchemaRegistryConfig/*",
    "Events/*/Properties/RuleName",
    "Events/*/Properties/State",
];

/// Keys of maps that the transform picks from, so that one it does not know is dropped.
const PICKED_KEYS: &[&str] = &[
    "Auth/Authorizers/*/*",
    "Auth/Authorizers/*/Identity/*",
    "DeadLetterQueue/*",
    "DeploymentPreference/*",
    "DeploymentPreference/Hooks/*",
    "Domain/*",
    "Domain/Route53/*",
    "EndpointConfiguration/*",
    "EventInvokeConfig/*",
    "Events/*/*",
    "FunctionUrlConfig/*",
    "PrimaryKey/*",
];

/// What `Globals` may hold beyond its schema, by section.
pub const OTHER_GLOBALS: &[(&str, &str)] = &[
    ("Api", "EndpointAccessMode"),
    ("Function", "AutoPublishAliasAllProperties"),
    ("Function", "CodeSigningConfigArn"),
    ("Function", "FileSystemConfigs"),
    ("Function", "FunctionUrlConfig"),
    ("WebSocketApi", "FailOnWarnings"),
];

pub fn sam_takes<'a>(properties: Case<'a>, violation: &Violation<'a>) -> bool {
    let paths = if matches!(violation.breach, Breach::UnknownKey { .. }) { OTHER_KEYS } else { OTHER_SHAPES };
    is_at(properties, violation, paths)
}

/// Whether this is a key that has no effect. One that is a misspelling may stand for a key that is needed.
pub fn sam_ignores<'a>(properties: Case<'a>, violation: &Violation<'a>) -> bool {
    matches!(violation.breach, Breach::UnknownKey { meant: None, .. }) && is_at(properties, violation, PICKED_KEYS)
}

fn is_at<'a>(properties: Case<'a>, violation: &Violation<'a>, paths: &[&str]) -> bool {
    let node = violation.case.node();
    paths.iter().any(|path| properties.written(path).iter().any(|case| case.node() == node || case.key() == node))
}
