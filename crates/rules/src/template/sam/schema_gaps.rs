//! What the transform takes although its published schema does not.
//!
//! The lists follow aws-sam-translator 1.115.0: its `property_types` and `Globals.supported_properties`, and which other
//! shapes and keys leave its output the same.

use rustc_hash::{FxHashMap, FxHashSet};

use super::event_parts;
use crate::prelude::*;

/// Values that may have another shape than the schema's.
const OTHER_SHAPES: &[&str] = &[
    "Policy",
    "Events/*/Properties/Trigger",
    "Auth/ResourcePolicy/CustomStatements",
    "Events/*/Properties/Auth/ResourcePolicy/CustomStatements",
];

/// Lists for which one text may stand.
const LISTS_OR_TEXTS: &[&str] = &[
    "Domain/BasePath",
    "Auth/ResourcePolicy/IpRangeBlacklist",
    "Auth/ResourcePolicy/IpRangeWhitelist",
    "Events/*/Properties/Auth/ResourcePolicy/IpRangeBlacklist",
    "Events/*/Properties/Auth/ResourcePolicy/IpRangeWhitelist",
];

/// Lists for which one text may stand if a function gives it.
const LISTS_OR_CALLS: &[&str] = &[
    "Auth/ResourcePolicy/AwsAccountBlacklist",
    "Auth/ResourcePolicy/AwsAccountWhitelist",
    "Events/*/Properties/Auth/ResourcePolicy/AwsAccountBlacklist",
    "Events/*/Properties/Auth/ResourcePolicy/AwsAccountWhitelist",
];

/// Maps that count as not set if they are empty, whichever keys the schema requires of them.
const MAY_BE_EMPTY: &[&str] = &[
    "Auth",
    "CapacityProviderConfig",
    "Events/*/Properties/FlexibleTimeWindow",
    "Events/*/Properties/RequestModel",
    "Events/*/Properties/SqsSubscription",
    "Events/*/Properties/Target",
    "FunctionUrlConfig",
    "PrimaryKey",
    "ProvisionedConcurrencyConfig",
    "ProvisionedThroughput",
    "SSESpecification",
];

/// Keys that the schema lacks.
const OTHER_KEYS: &[&str] = &[
    "Events/*/Properties/DestinationConfig/OnFailure/Type",
    "Events/*/Properties/SchemaRegistryConfig/*",
    "FailOnWarnings",
    "TemplateUrl",
];

/// Properties that the schema lacks, by type of event.
const OTHER_EVENT_KEYS: &[(&str, &[&str])] = &[
    ("Api", &["Stage"]),
    ("CloudWatchEvent", &["DeadLetterConfig", "InputTransformer", "RetryPolicy", "RuleName", "State", "Target"]),
    ("EventBridgeRule", &["Enabled", "RuleName", "State"]),
    ("HttpApi", &["Stage"]),
    ("SNS", &["RedrivePolicy"]),
    ("SQS", &["ProvisionedPollerConfig"]),
    ("Schedule", &["RuleName", "State"]),
    ("ScheduleV2", &["State"]),
    ("SelfManagedKafka", &["DestinationConfig", "MaximumBatchingWindowInSeconds"]),
];

/// The events that become an event source mapping. The transform has one list of properties for them all.
pub(super) const POLLED_EVENTS: &[&str] =
    &["DocumentDB", "DynamoDB", "Kinesis", "MQ", "MSK", "SQS", "SelfManagedKafka"];

/// What the transform copies from any polled event to its mapping, without asking whether it suits the source.
const MAPPING_KEYS: &[&str] = &[
    "BisectBatchOnFunctionError",
    "DestinationConfig",
    "FunctionResponseTypes",
    "KafkaBootstrapServers",
    "LoggingConfig",
    "MaximumRecordAgeInSeconds",
    "MaximumRetryAttempts",
    "MetricsConfig",
    "ParallelizationFactor",
    "ProvisionedPollerConfig",
    "Queues",
    "ScalingConfig",
    "SourceAccessConfigurations",
    "StartingPosition",
    "StartingPositionTimestamp",
    "Topics",
    "TumblingWindowInSeconds",
];

/// Those of [`MAPPING_KEYS`] that Lambda refuses for a queue.
const REFUSED_FOR_QUEUES: &[&str] = &[
    "DestinationConfig",
    "MaximumRecordAgeInSeconds",
    "MaximumRetryAttempts",
    "ParallelizationFactor",
    "StartingPosition",
];

/// What the transform takes on any polled event, and uses only on those whose schema has it.
const UNUSED_POLLED_KEYS: &[&str] = &["SchemaRegistryConfig", "SecretsManagerKmsKeyId"];

/// Keys of maps that the transform picks from, so that one it does not know is dropped.
const PICKED_KEYS: &[&str] = &[
    "Auth/Authorizers/*/*",
    "Auth/Authorizers/*/Identity/*",
    "Auth/ResourcePolicy/*",
    "DeadLetterQueue/*",
    "DefinitionUri/*",
    "DeploymentPreference/*",
    "DeploymentPreference/Hooks/*",
    "Domain/*",
    "Domain/Route53/*",
    "EndpointConfiguration/*",
    "EventInvokeConfig/*",
    "EventInvokeConfig/DestinationConfig/*",
    "EventInvokeConfig/DestinationConfig/*/*",
    "Events/*/*",
    "Events/*/Properties/Auth/*",
    "Events/*/Properties/Auth/ResourcePolicy/*",
    "Events/*/Properties/DeadLetterConfig/*",
    "Events/*/Properties/RequestModel/*",
    "Events/*/Properties/SqsSubscription/*",
    "Events/*/Properties/Target/*",
    "FunctionUrlConfig/*",
    "PrimaryKey/*",
    "Routes/*/*",
];

/// The keys of an authorizer's `Identity`. Each kind of authorizer reads some of them, and ignores the others.
const IDENTITY_KEYS: &[&str] = &["Context", "Header", "Headers", "QueryStrings", "StageVariables"];

/// What `Globals` may hold beyond its schema, by section.
const OTHER_GLOBALS: &[(&str, &[&str])] = &[
    ("Api", &["EndpointAccessMode"]),
    ("CapacityProvider", &["LoggingConfig", "ManagedResourceTags"]),
    ("Function", &["AutoPublishAliasAllProperties", "CodeSigningConfigArn", "FileSystemConfigs", "FunctionUrlConfig"]),
    (
        "MicrovmImage",
        &[
            "AdditionalOsCapabilities",
            "BaseImageArn",
            "BaseImageVersion",
            "BuildRoleArn",
            "CpuConfigurations",
            "EgressNetworkConnectors",
            "EnvironmentVariables",
            "Hooks",
            "Logging",
            "PropagateTags",
            "Resources",
            "Tags",
        ],
    ),
    ("NetworkConnector", &["OperatorRole", "PropagateTags", "Tags"]),
    ("WebSocketApi", &["FailOnWarnings"]),
];

pub(super) fn other_globals(section: &str) -> &'static [&'static str] {
    OTHER_GLOBALS.iter().find(|(name, _)| *name == section).map_or(&[], |(_, keys)| keys)
}

/// Where the lists above apply in the properties of one resource.
pub struct SchemaGaps<'a> {
    other_shapes: FxHashSet<Node<'a>>,
    lists_or_texts: FxHashSet<Node<'a>>,
    lists_or_calls: FxHashSet<Node<'a>>,
    may_be_empty: FxHashSet<Node<'a>>,
    other_keys: FxHashSet<Node<'a>>,
    picked_keys: FxHashSet<Node<'a>>,
    /// The authorizers that name a function or a user pool.
    authorizers: FxHashSet<Node<'a>>,
    /// For each entry directly in the `Properties` of an event, the type of that event.
    event_types: FxHashMap<Node<'a>, &'a str>,
}

impl<'a> SchemaGaps<'a> {
    pub fn of(properties: Case<'a>) -> Self {
        let mut event_types = FxHashMap::default();
        for (kind, own) in properties.at_path("Events/*").into_iter().filter_map(event_parts) {
            for node in entries_at(own, &["*"]) {
                event_types.entry(node).or_insert(kind);
            }
        }
        let [other_shapes, lists_or_texts, lists_or_calls, may_be_empty, other_keys, picked_keys] =
            [OTHER_SHAPES, LISTS_OR_TEXTS, LISTS_OR_CALLS, MAY_BE_EMPTY, OTHER_KEYS, PICKED_KEYS]
                .map(|paths| entries_at(properties, paths));
        let is_complete = |it: &Node| it.get("FunctionArn").or(it.get("UserPoolArn")).is_some();
        let authorizers =
            properties.at_path("Auth/Authorizers/*").into_iter().map(Case::node).filter(is_complete).collect();
        Self {
            authorizers,
            other_shapes,
            lists_or_texts,
            lists_or_calls,
            may_be_empty,
            other_keys,
            picked_keys,
            event_types,
        }
    }

    pub fn sam_takes(&self, violation: &Violation<'a>) -> bool {
        let node = violation.case.node();
        let ViolationKind::UnknownKey { name, .. } = violation.kind else {
            let is_call = Function::called_by(node).is_some();
            let takes_text = self.lists_or_texts.contains(&node) || is_call && self.lists_or_calls.contains(&node);
            let is_text = violation.case.value.types().contains(Types::STRING);
            let is_unset = node.kind() == NodeKind::Map && node.is_empty() && self.may_be_empty.contains(&node);
            return self.other_shapes.contains(&node) || takes_text && is_text || is_unset;
        };
        let key = violation.case.key();
        match self.event_types.get(&key) {
            Some(kind) => OTHER_EVENT_KEYS.iter().any(|(of, keys)| of == kind && keys.contains(&name)),
            None => self.other_keys.contains(&key),
        }
    }

    /// What the transform does with a key that the schema does not expect and that it does not refuse, if the deployment may then succeed.
    pub fn sam_tolerates(&self, violation: &Violation<'a>) -> Option<&'static str> {
        const IGNORED: &str = "the SAM transform ignores it";
        let ViolationKind::UnknownKey { name, suggestion, .. } = &violation.kind else {
            let is_mixed = matches!(violation.kind, ViolationKind::NoAlternative { .. });
            return (is_mixed && self.authorizers.contains(&violation.case.node())).then_some(IGNORED);
        };
        let key = violation.case.key();
        if let Some(&kind) = self.event_types.get(&key).filter(|kind| POLLED_EVENTS.contains(kind)) {
            let bisects = *name == "BisectBatchOnFunctionError" && violation.case.boolean() == Some(true);
            let is_refused = kind == "SQS" && (bisects || REFUSED_FOR_QUEUES.contains(name));
            if MAPPING_KEYS.contains(name) && !is_refused {
                return Some("SAM passes it to the event source mapping, where Lambda may refuse it");
            }
            return UNUSED_POLLED_KEYS.contains(name).then_some(IGNORED);
        }
        // A misspelling may stand for a key that is needed.
        let is_misspelt = suggestion.is_some() && !IDENTITY_KEYS.contains(name);
        (!is_misspelt && self.picked_keys.contains(&key)).then_some(IGNORED)
    }
}

/// Both the keys and the values.
fn entries_at<'a>(properties: Case<'a>, paths: &[&str]) -> FxHashSet<Node<'a>> {
    paths.iter().flat_map(|path| properties.at_path(path)).flat_map(|case| [case.key(), case.node()]).collect()
}
