use std::ops::Deref;

use crate::prelude::*;
use crate::support::quota::Quota;

rule! {
    /// A section has more entries than CloudFormation takes.
    ///
    /// The limits are 500 resources, and 200 each of parameters, outputs, mappings and keys at either level of a mapping.
    /// They apply after loops are unrolled. A note, off by default, marks a count that is within a tenth of its limit.
    ///
    /// ```diff E3010
    ///   Resources:
    /// -   Queue1: {Type: AWS::SQS::Queue} # and so on up to 501
    /// +   Queue1: {Type: AWS::SQS::Queue} # and so on up to 100
    /// ```
    ///
    /// ```diff E2010
    ///   Parameters:
    /// -   Name1: {Type: String} # and so on up to 201
    /// +   Name1: {Type: String} # and so on up to 100
    /// ```
    ///
    /// ```diff E6010
    ///   Outputs:
    /// -   Name1: {Value: text} # and so on up to 201
    /// +   Name1: {Value: text} # and so on up to 100
    /// ```
    ///
    /// ```diff E7010
    ///   Mappings:
    /// -   Sizes1: {prod: {Bytes: 1}} # and so on up to 201
    /// +   Sizes1: {prod: {Bytes: 1}} # and so on up to 100
    /// ```
    ///
    /// ```diff I3010
    ///   Resources:
    /// -   Queue1: {Type: AWS::SQS::Queue} # and so on up to 495
    /// +   Queue1: {Type: AWS::SQS::Queue} # and so on up to 100
    /// ```
    ///
    /// ```diff I2010
    ///   Parameters:
    /// -   Name1: {Type: String} # and so on up to 195
    /// +   Name1: {Type: String} # and so on up to 100
    /// ```
    ///
    /// ```diff I6010
    ///   Outputs:
    /// -   Name1: {Value: text} # and so on up to 195
    /// +   Name1: {Value: text} # and so on up to 100
    /// ```
    ///
    /// ```diff I7010
    ///   Mappings:
    /// -   Sizes1: {prod: {Bytes: 1}} # and so on up to 195
    /// +   Sizes1: {prod: {Bytes: 1}} # and so on up to 100
    /// ```
    name: "too-many-entries",
    ids: ["E3010", "E2010", "E6010", "E7010", "I3010", "I2010", "I6010", "I7010"],
    aws: ["is greater than maximum allowed", "count {count} is greater than max allowed"],
    hooks: [Hook::Stack(check)],
}

const RESOURCES: Quota = Quota { limit: 500, unit: "resource", past: "E3010", near: Some("I3010") };
const PARAMETERS: Quota = Quota { limit: 200, unit: "parameter", past: "E2010", near: Some("I2010") };
const OUTPUTS: Quota = Quota { limit: 200, unit: "output", past: "E6010", near: Some("I6010") };
const MAPPINGS: Quota = Quota { limit: 200, unit: "mapping", past: "E7010", near: Some("I7010") };
const MAPPING_KEYS: Quota = Quota { unit: "key", ..MAPPINGS };

fn check(cx: &Context) {
    check_section(cx, "Resources", &RESOURCES, cx.stack.resources());
    check_section(cx, "Parameters", &PARAMETERS, cx.stack.parameters());
    check_section(cx, "Outputs", &OUTPUTS, cx.stack.outputs());
    check_section(cx, "Mappings", &MAPPINGS, cx.stack.mappings());
    for mapping in cx.stack.mappings() {
        for (key, level) in std::iter::once((mapping.key, mapping.node)).chain(mapping.node.entries()) {
            if MAPPING_KEYS.is_near(level.entries().len()) {
                MAPPING_KEYS.check(cx, key, quote(key.text().unwrap_or_default()), level.len());
            }
        }
    }
}

fn check_section<'a>(
    cx: &Context<'a>,
    name: &str,
    quota: &Quota,
    entries: impl IntoIterator<Item = &'a (impl Deref<Target = Declaration<'a>> + 'a)>,
) {
    // A loop that has spent its budget is reported as that.
    if let Some((key, _)) = cx.root().entry(name).filter(|_| !cx.stack.env.has_spent(Limit::LoopEntries)) {
        quota.check(cx, key, "the template", entries.into_iter().filter(|entry| entry.made.is_always()).count());
    }
}
