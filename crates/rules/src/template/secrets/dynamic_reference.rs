use stackproof_eval::has_brace;

use crate::prelude::*;
use memchr::memmem::Finder;

use stackproof_syntax::PathStep::Key;

use super::secure_places::{password_key, property_key};

rule! {
    /// A dynamic reference is malformed, or stands where CloudFormation does not resolve it.
    ///
    /// Secure strings work in a few password properties only. Secrets work in any resource property, but are left as
    /// they are written in outputs and metadata. No reference is resolved in a condition.
    ///
    /// ```diff
    ///   Outputs:
    /// -   Size: {Value: "{{resolve:parameter:/shop/size}}"}
    /// +   Size: {Value: "{{resolve:ssm:/shop/size}}"}
    /// ```
    ///
    /// ```diff E1027
    ///   Resources:
    ///     Alerts:
    ///       Type: AWS::SNS::Topic
    /// -     Properties: {DisplayName: "{{resolve:ssm-secure:/shop/name}}"}
    /// +     Properties: {DisplayName: "{{resolve:ssm:/shop/name}}"}
    /// ```
    ///
    /// ```diff E1051
    ///   Outputs:
    /// -   Token: {Value: "{{resolve:secretsmanager:shop/token}}"}
    /// +   TokenName: {Value: shop/token}
    /// ```
    ///
    /// ```diff E1052
    /// + Parameters:
    /// +   Stage: {Type: AWS::SSM::Parameter::Value<String>}
    ///   Conditions:
    /// -   IsLive: !Equals ["{{resolve:ssm:/shop/stage}}", live]
    /// +   IsLive: !Equals [!Ref Stage, live]
    /// ```
    ///
    /// ```diff W1051
    ///   Resources:
    ///     Proxy:
    ///       Type: AWS::RDS::DBProxy
    /// -     Properties: {Auth: [{SecretArn: "{{resolve:secretsmanager:shop/db}}"}]}
    /// +     Properties: {Auth: [{SecretArn: !ImportValue shop-db-secret}]}
    /// ```
    ///
    /// ```diff W1053
    ///   Outputs:
    /// -   Size: {Value: "{{ resolve:ssm:/shop/size }}"}
    /// +   Size: {Value: "{{resolve:ssm:/shop/size}}"}
    /// ```
    name: "dynamic-reference",
    ids: ["E1050", "E1027", "E1051", "E1052", "W1051", "W1053"],
    aws: ["SSM Secure reference is not supported in", "Incorrect format is used in the following SSM reference", "dynamic reference"],
    hooks: [Hook::Stack(check)],
}

/// In one text, all of which each repair reads. A later round of `fix` makes the others.
const MAX_REPAIRS: usize = 32;

fn check(cx: &Context) {
    let opening = Finder::new("resolve:");
    let has_reference = |text: &[u8]| opening.find(text).is_some();
    if !cx.stack.documents().any(|it| has_reference(it.content().as_bytes())) {
        return;
    }
    for node in cx
        .stack
        .documents()
        .flat_map(|it| it.nodes_where(|node| node.bytes().is_some_and(|text| has_brace(text) && has_reference(text))))
    {
        // Each reference is sought after the one before it, until one is spelt with escapes or over several lines.
        let (mut rest, mut repairs) = (node.source(), 0);
        for (inside, _) in node.text().unwrap_or_default().split("{{").skip(1).filter_map(|rest| rest.split_once("}}"))
        {
            let mut at = At::from(node);
            match rest.split_once(inside) {
                Some((_, after)) => {
                    let end = node.span().end as usize - after.len();
                    at = at.span(stackproof_syntax::Span::new(end - inside.len(), end));
                    rest = after;
                }
                None => rest = "",
            }
            match inside.strip_prefix("resolve:").map(|reference| reference.split_once(':').unwrap_or((reference, "")))
            {
                Some((service, key)) => check_reference(cx, node, at, service, key),
                None if inside.trim_start().starts_with("resolve:") => {
                    repairs += 1;
                    let tight =
                        || (repairs <= MAX_REPAIRS).then(|| edit::replace_in_text(node, inside, inside.trim()))?;
                    cx.warning(at, "with a space after `{{`, this is plain text, not a dynamic reference")
                        .check("space")
                        .id("W1053")
                        .unsafe_fix("remove the spaces", tight);
                }
                None => {}
            }
        }
    }
}

fn check_reference<'a>(cx: &Context<'a>, node: Node<'a>, at: At<'a>, service: &str, key: &str) {
    let path = node.path();
    // A default or a mapping's value is resolved where it is used.
    if matches!(path[..], [Key("Parameters" | "Mappings" | "Description" | "Metadata"), ..]) {
        return;
    }
    let resource = match path[..] {
        [Key("Resources"), Key(name), Key("Properties"), ..] => cx.stack.resource(name),
        _ => None,
    };
    let is_property = path.contains(&Key("Properties")) || path.first() == Some(&Key("Globals"));
    let property = property_key(node).unwrap_or_default();
    match service {
        _ if service.contains("${") => return,
        "ssm" | "ssm-secure" | "secretsmanager"
            if !key.contains("${")
                && let Some(flaw) = flaw(service, key) =>
        {
            cx.error(at, format_args!("this dynamic reference {flaw}")).check("form")
        }
        "ssm" if matches!(path[..], [Key("Conditions" | "Rules"), ..]) => {
            cx.warning(at, "a dynamic reference is compared as it is written").check("in-condition").id("E1052")
        }
        "ssm-secure"
            if resource.is_some_and(|resource| {
                password_key(resource.type_name).is_none_or(|key| !property.ends_with(key))
            }) =>
        {
            cx.error(at, format_args!("{} does not take a secure string", quote(property)))
                .check("secure-string-property")
                .id("E1027")
                .help("keep the value in Secrets Manager instead")
        }
        "ssm-secure" if !is_property => cx
            .warning(at, "a secure string is resolved only in a few password properties")
            .check("secure-string-place")
            .id("E1027"),
        "secretsmanager" if !is_property => {
            cx.warning(at, "a secret is resolved only in a resource's properties").check("secret-place").id("E1051")
        }
        "secretsmanager"
            if ["SecretArn", "SecretARN", "SecretId"].iter().any(|ending| property.ends_with(ending))
                && !key.contains(":SecretString:") =>
        {
            cx.warning(
                at,
                format_args!("{} takes a secret's name or ARN, but this resolves to its value", quote(property)),
            )
            .check("secret-for-name")
            .id("W1051")
        }
        "ssm" | "ssm-secure" | "secretsmanager" => return,
        _ => cx
            .error(at, format_args!("{} is not `ssm`, `ssm-secure` or `secretsmanager`", quote(service)))
            .check("service"),
    };
}

fn flaw(service: &str, key: &str) -> Option<&'static str> {
    // An ARN has colons of its own.
    let own_fields = match (key.starts_with("arn:"), service) {
        (false, _) => 1,
        (true, "secretsmanager") => 7,
        (true, _) => 6,
    };
    let options: Vec<_> = key.split(':').skip(own_fields).collect();
    match (service, &options[..]) {
        _ if key.is_empty() || key.starts_with(':') => Some("names nothing"),
        ("secretsmanager", [] | ["SecretString" | "", ..]) => (options.len() > 4).then_some("has too many parts"),
        ("secretsmanager", _) => Some("needs `SecretString` before the key within the secret"),
        (_, []) => None,
        (_, [version]) if version.bytes().all(|byte| byte.is_ascii_digit()) => None,
        _ => Some("takes only a version number after the name"),
    }
}
