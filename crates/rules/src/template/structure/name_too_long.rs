use std::ops::Deref;

use crate::prelude::*;
use crate::support::quota::Quota;

rule! {
    /// The name of a resource, parameter, output or mapping is longer than 255 characters.
    ///
    /// CloudFormation refuses the template. A note, off by default, marks a name that is within a tenth of the limit.
    ///
    /// ```diff E3011
    ///   Resources:
    /// -   <256 letters>: {Type: AWS::SQS::Queue}
    /// +   Queue: {Type: AWS::SQS::Queue}
    /// ```
    ///
    /// ```diff E2011
    ///   Parameters:
    /// -   <256 letters>: {Type: String}
    /// +   Name: {Type: String}
    /// ```
    ///
    /// ```diff E6011
    ///   Outputs:
    /// -   <256 letters>: {Value: text}
    /// +   Name: {Value: text}
    /// ```
    ///
    /// ```diff E7002
    ///   Mappings:
    /// -   <256 letters>: {prod: {Bytes: 1}}
    /// +   Sizes: {prod: {Bytes: 1}}
    /// ```
    ///
    /// ```diff I3012
    ///   Resources:
    /// -   <250 letters>: {Type: AWS::SQS::Queue}
    /// +   Queue: {Type: AWS::SQS::Queue}
    /// ```
    ///
    /// ```diff I2011
    ///   Parameters:
    /// -   <250 letters>: {Type: String}
    /// +   Name: {Type: String}
    /// ```
    ///
    /// ```diff I6011
    ///   Outputs:
    /// -   <250 letters>: {Value: text}
    /// +   Name: {Value: text}
    /// ```
    ///
    /// ```diff I7002
    ///   Mappings:
    /// -   <250 letters>: {prod: {Bytes: 1}}
    /// +   Sizes: {prod: {Bytes: 1}}
    /// ```
    name: "name-too-long",
    ids: ["E3011", "E2011", "E6011", "E7002", "I3012", "I2011", "I6011", "I7002"],
    hooks: [Hook::Stack(check)],
}

fn check(cx: &Context) {
    check_names(cx, "E3011", "I3012", cx.stack.resources());
    check_names(cx, "E2011", "I2011", cx.stack.parameters());
    check_names(cx, "E6011", "I6011", cx.stack.outputs());
    check_names(cx, "E7002", "I7002", cx.stack.mappings());
}

fn check_names<'a>(
    cx: &Context<'a>,
    past: &'static str,
    near: &'static str,
    entries: impl IntoIterator<Item = &'a (impl Deref<Target = Declaration<'a>> + 'a)>,
) {
    let quota = Quota { limit: 255, unit: "character", past, near: Some(near) };
    for entry in entries.into_iter().filter(|entry| !entry.is_pattern && quota.is_near(entry.name.len())) {
        quota.check(cx, At::from(entry.key).when(entry.made), "this name", entry.name.chars().count());
    }
}
