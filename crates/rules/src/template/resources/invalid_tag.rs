use crate::prelude::*;

use stackproof_validate::validate;

rule! {
    /// A tag's key is reserved, too long or used twice, or its value is too long.
    ///
    /// Keys that begin with `aws:` belong to AWS. IAM and S3 refuse a repeated key; other services keep one value.
    ///
    /// ```diff
    ///   Resources:
    ///     Network:
    ///       Type: AWS::EC2::InternetGateway
    /// -     Properties: {Tags: [{Key: "aws:team", Value: billing}]}
    /// +     Properties: {Tags: [{Key: team, Value: billing}]}
    /// ```
    name: "invalid-tag",
    ids: ["E3024"],
    aws: ["Duplicate tag keys found", "multiple Tags with the same key", "aws: prefix", "prefix 'aws:' is reserved"],
    hooks: [Hook::EveryResource(check)],
}

fn check<'a>(cx: &Context<'a>, resource: &'a Resource<'a>) {
    let Some(schema) =
        resource.schema.filter(|schema| schema.tagging().is_some()).and_then(|schema| schema.schema().property("Tags"))
    else {
        return;
    };
    for tags in resource.properties().at_path("Tags") {
        // What the type's own schema catches is reported there.
        let is_new = std::cell::LazyCell::new(|| validate(tags, schema).is_empty());
        let mut seen = rustc_hash::FxHashMap::with_capacity_and_hasher(tags.node().len(), Default::default());
        let mut check_tag = |key: &'a str, at: At<'a>, value: Option<Case<'a>>, when: Predicate<'a>| {
            let is_reserved = key.get(..4).is_some_and(|start| start.eq_ignore_ascii_case("aws:"));
            if (is_reserved || is_longer(key, 128)) && *is_new {
                cx.error(
                    at,
                    if is_reserved {
                        "keys that begin with `aws:` are reserved"
                    } else {
                        "a tag's key may have at most 128 characters"
                    },
                )
                .check(if is_reserved { "reserved-key" } else { "key-length" });
            }
            if let Some(value) = value.filter(|value| value.text().is_some_and(|text| is_longer(text, 256)) && *is_new)
            {
                cx.error(value, "a tag's value may have at most 256 characters").check("value-length");
            }
            if let Some(earlier) = seen.insert(key, when).filter(|_| *is_new) {
                let is_refused =
                    resource.type_name.starts_with("AWS::IAM::") || resource.type_name == "AWS::S3::Bucket";
                cx.report(
                    if is_refused { Level::Error } else { Level::Warning },
                    at.when(earlier),
                    format_args!("the tag {} is set twice", quote(key)),
                )
                .check("repeated-key");
            }
        };
        tags.fields().for_each(|(key, value)| check_tag(key, At::key(value), Some(value), value.when));
        for tag in tags.items() {
            tag.each_arm(&mut |tag| {
                if let Some((key, text)) = tag.field("Key").and_then(|key| Some((key, key.text()?))) {
                    check_tag(text, key.into(), tag.field("Value"), tag.when);
                }
            });
        }
    }
}

fn is_longer(text: &str, characters: usize) -> bool {
    text.len() > characters && text.chars().count() > characters && !text.contains("{{resolve:")
}
