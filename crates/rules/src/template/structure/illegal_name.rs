use std::ops::Deref;

use crate::prelude::*;
use crate::support::form;

rule! {
    /// The name of a resource, parameter, output or mapping holds something other than letters and digits.
    ///
    /// CloudFormation refuses the template. In the keys of a loop, `&{Name}` leaves out the other characters of a value.
    ///
    /// ```diff
    ///   Resources:
    /// -   job-queue:
    /// +   JobQueue:
    ///       Type: AWS::SQS::Queue
    /// ```
    ///
    /// ```diff E2003
    ///   Parameters:
    /// -   queue_name: {Type: String}
    /// +   QueueName: {Type: String}
    /// ```
    ///
    /// ```diff E6001
    ///   Outputs:
    /// -   home-region: {Value: !Ref AWS::Region}
    /// +   HomeRegion: {Value: !Ref AWS::Region}
    /// ```
    ///
    /// ```diff E7001
    ///   Mappings:
    /// -   queue-sizes:
    /// +   QueueSizes:
    ///       prod: {Bytes: 4096}
    /// ```
    name: "illegal-name",
    ids: ["E3001", "E2003", "E6001", "E7001"],
    aws: ["name {name} is non alphanumeric"],
    hooks: [Hook::Stack(check)],
}

fn check(cx: &Context) {
    check_names(cx, "E3001", cx.stack.resources());
    check_names(cx, "E2003", cx.stack.parameters());
    check_names(cx, "E6001", cx.stack.outputs());
    check_names(cx, "E7001", cx.stack.mappings());
}

fn check_names<'a>(
    cx: &Context<'a>,
    id: &'static str,
    entries: impl IntoIterator<Item = &'a (impl Deref<Target = Declaration<'a>> + 'a)>,
) {
    let is_legal = |name: &str| !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_alphanumeric());
    for entry in entries.into_iter().filter(|entry| !entry.is_pattern && !is_legal(entry.name)) {
        if form::is_unsure(entry.key) {
            continue;
        }
        let at = At::from(entry.key).when(entry.made);
        let draft = cx.error(at, format_args!("the name {} must be only letters and digits", quote(entry.name))).id(id);
        if entry.is_looped() && entry.key.source().contains("${") {
            draft
                .help("write `&{…}` for `${…}` to leave out the other characters")
                .safe_fix("write `&{…}`", || edit::replace_in_text(entry.key, "${", "&{"));
        } else {
            draft.did_you_mean(Some(&*pascal_case(entry.name)).filter(|name| !name.is_empty()));
        }
    }
}

fn pascal_case(name: &str) -> String {
    let words = name.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    words.map(|word| word[..1].to_ascii_uppercase() + &word[1..]).collect()
}
