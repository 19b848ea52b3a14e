//! The fixed words of the template language, each with what it is for.

use stackproof_eval::ID_TYPES;
use stackproof_syntax::PathStep::{self, Index, Key};

use crate::position::INTERFACE;

/// Each with its purpose; the most used come first.
pub(crate) type Keys = &'static [(&'static str, &'static str)];

const TEMPLATE: Keys = &[
    ("Resources", "what the stack creates"),
    ("Parameters", "values that are given at deployment"),
    ("Outputs", "values that the stack hands on"),
    ("Conditions", "named tests of the parameters"),
    ("Mappings", "tables of constants"),
    ("Description", "what the template is for"),
    ("AWSTemplateFormatVersion", "the version of the template language"),
    ("Transform", "macros that rewrite the template"),
    ("Metadata", "data for the console and for other tools"),
    ("Rules", "assertions that the parameters must meet"),
    ("Globals", "properties that SAM gives to every resource of a type"),
    ("Hooks", "settings of a blue/green deployment"),
];

const RESOURCE: Keys = &[
    ("Type", "what sort of resource it is"),
    ("Properties", "its settings"),
    ("DependsOn", "resources that are created before it"),
    ("Condition", "it exists only when this condition holds"),
    ("DeletionPolicy", "what becomes of it when it leaves the stack"),
    ("UpdateReplacePolicy", "what becomes of the old one when it is replaced"),
    ("Metadata", "data for the helper scripts and for other tools"),
    ("CreationPolicy", "signals to wait for when it is created"),
    ("UpdatePolicy", "how it is updated"),
];

const PARAMETER: Keys = &[
    ("Type", "what sort of value it takes"),
    ("Default", "its value when none is given"),
    ("Description", "what it is for"),
    ("AllowedValues", "the only values that it takes"),
    ("AllowedPattern", "a regular expression that the whole value must match"),
    ("NoEcho", "whether its value is masked"),
    ("MinLength", "the fewest characters"),
    ("MaxLength", "the most characters"),
    ("MinValue", "the lowest number"),
    ("MaxValue", "the highest number"),
    ("ConstraintDescription", "the message for a value that is refused"),
];

const OUTPUT: Keys = &[
    ("Value", "the text that is handed on"),
    ("Description", "what it is for"),
    ("Export", "lets other stacks import it"),
    ("Condition", "it exists only when this condition holds"),
];

/// The keys of the map at `path`.
pub(crate) fn keys(path: &[PathStep]) -> Keys {
    match path {
        [] => TEMPLATE,
        [Key("Resources"), _] => RESOURCE,
        [Key("Resources"), _, Key("CreationPolicy")] => &[
            ("ResourceSignal", "how many signals to wait for, and how long"),
            ("AutoScalingCreationPolicy", "how many instances must succeed"),
        ],
        [Key("Resources"), _, Key("CreationPolicy"), Key("ResourceSignal")] => {
            &[("Count", "the number of signals"), ("Timeout", "a duration such as PT15M")]
        }
        [Key("Resources"), _, Key("UpdatePolicy")] => &[
            ("AutoScalingRollingUpdate", "replaces a group's instances in batches"),
            ("AutoScalingReplacingUpdate", "replaces the whole group"),
            ("AutoScalingScheduledAction", "leaves the sizes that scheduled actions set"),
            ("CodeDeployLambdaAliasUpdate", "shifts an alias through CodeDeploy"),
            ("EnableVersionUpgrade", "upgrades a search domain in place"),
            ("UseOnlineResharding", "changes a replication group's shards in place"),
        ],
        [Key("Parameters"), _] => PARAMETER,
        [Key("Outputs"), _] => OUTPUT,
        [Key("Outputs"), _, Key("Export")] => &[("Name", "the name to import, unique in the account and region")],
        [Key("Rules"), _] => &[("Assertions", "what must hold"), ("RuleCondition", "when the rule applies")],
        [Key("Rules"), _, Key("Assertions"), Index(_)] => {
            &[("Assert", "the test"), ("AssertDescription", "the message when it fails")]
        }
        [Key("Metadata")] => &[(INTERFACE, "how the console lays out the parameters")],
        [Key("Metadata"), Key(INTERFACE)] => {
            &[("ParameterGroups", "parameters under headings"), ("ParameterLabels", "names to show for parameters")]
        }
        [Key("Metadata"), Key(INTERFACE), Key("ParameterGroups"), Index(_)] => {
            &[("Label", "the heading"), ("Parameters", "the parameters under it")]
        }
        _ => &[],
    }
}

/// The values that may stand at `path`.
pub(crate) fn values(path: &[PathStep]) -> &'static [&'static str] {
    match path {
        [Key("AWSTemplateFormatVersion")] => &["2010-09-09"],
        [Key("Transform")] | [Key("Transform"), Index(_)] => &["AWS::Serverless-2016-10-31", "AWS::LanguageExtensions"],
        [Key("Resources"), _, Key("DeletionPolicy")] => &["Delete", "Retain", "RetainExceptOnCreate", "Snapshot"],
        [Key("Resources"), _, Key("UpdateReplacePolicy")] => &["Delete", "Retain", "Snapshot"],
        [Key("Parameters"), _, Key("NoEcho")] => &["true", "false"],
        _ => &[],
    }
}

pub(crate) fn parameter_types() -> Vec<String> {
    let plain = ["String", "Number", "CommaDelimitedList", "List<Number>"].map(str::to_owned);
    let ids = || ID_TYPES.iter().flat_map(|(id, ..)| [(*id).to_owned(), format!("List<{id}>")]);
    let stored = ["String", "List<String>", "CommaDelimitedList"].map(str::to_owned).into_iter().chain(ids());
    let stored = stored.map(|name| format!("AWS::SSM::Parameter::Value<{name}>"));
    plain.into_iter().chain(ids()).chain(["AWS::SSM::Parameter::Name".to_owned()]).chain(stored).collect()
}
