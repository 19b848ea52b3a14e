//! The fixed words of the template language that both the rules and the editor need.

pub mod sam;

/// A key and its purpose. In a list, the most used come first.
pub type Word = (&'static str, &'static str);

/// The text of every include has this, be it `AWS::Include` or one for a build.
pub const PART_OF_INCLUDE: &str = "nclude";

/// Whether `key` calls a function that CloudFormation lacks, and in whose place a build puts a file. cfn-include has
/// `Fn::Include` (<https://github.com/monken/cfn-include>), and projects' own scripts have tags such as `!YAMLInclude`.
pub fn is_include_for_build(key: &str) -> bool {
    key.strip_prefix("Fn::")
        .is_some_and(|it| (it.ends_with("Include") || it.ends_with("include")) && !it.contains("::"))
}

pub const TEMPLATE: [Word; 12] = [
    ("Resources", "what the stack creates"),
    ("Parameters", "values that are given at deployment"),
    ("Outputs", "values that the stack returns or exports"),
    ("Conditions", "named conditions on the parameters"),
    ("Mappings", "tables of constants"),
    ("Description", "what the template is for"),
    ("Metadata", "data for the console and for other tools"),
    ("Transform", "macros that rewrite the template"),
    ("Rules", "assertions that the parameters must meet"),
    ("AWSTemplateFormatVersion", "the version of the template language"),
    ("Globals", "properties that SAM gives to every resource of a type"),
    ("Hooks", "settings of a blue/green deployment"),
];

pub const PARAMETER: [Word; 11] = [
    ("Type", "the type of its value"),
    ("Default", "its value when none is given"),
    ("Description", "what it is for"),
    ("AllowedValues", "the only values that it takes"),
    ("AllowedPattern", "a regular expression that the whole value must match"),
    ("NoEcho", "whether its value is masked"),
    ("MinLength", "the minimum length"),
    ("MaxLength", "the maximum length"),
    ("MinValue", "the minimum value"),
    ("MaxValue", "the maximum value"),
    ("ConstraintDescription", "the message for a value that is refused"),
];

pub const RESOURCE: [Word; 9] = [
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

/// Every key that a resource may have: those of [`RESOURCE`], and two that are not worth offering.
pub const RESOURCE_KEYS: [&str; 11] = {
    let mut keys = [""; 11];
    let (usual, rare) = keys.split_at_mut(RESOURCE.len());
    usual.copy_from_slice(&names(RESOURCE));
    rare.copy_from_slice(&["Version", "Description"]);
    keys
};

pub const OUTPUT: [Word; 4] = [
    ("Value", "the value that the output returns"),
    ("Description", "what it is for"),
    ("Export", "lets other stacks import it"),
    ("Condition", "it exists only when this condition holds"),
];

pub const SERVERLESS_TRANSFORM: &str = "AWS::Serverless-2016-10-31";
pub const EXTENSIONS_TRANSFORM: &str = "AWS::LanguageExtensions";
/// The key in `Metadata` under which the console finds the layout of the parameters.
pub const INTERFACE: &str = "AWS::CloudFormation::Interface";

pub const DELETION_POLICIES: &[&str] = &["Delete", "Retain", "RetainExceptOnCreate", "Snapshot"];
pub const REPLACE_POLICIES: &[&str] = &["Delete", "Retain", "Snapshot"];

/// The keys without their purposes.
pub const fn names<const N: usize>(keys: [Word; N]) -> [&'static str; N] {
    let (mut names, mut index) = ([""; N], 0);
    while index < N {
        names[index] = keys[index].0;
        index += 1;
    }
    names
}
