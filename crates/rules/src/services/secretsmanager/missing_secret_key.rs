use crate::prelude::*;
use crate::support::{known_text, texts};

rule! {
    /// A dynamic reference reads a key that a secret of the same stack does not hold.
    ///
    /// A generated secret holds the keys of its `SecretStringTemplate`, and its `GenerateStringKey`. Where something
    /// may add keys first, such as a target attachment or a custom resource, only a likely misspelling is reported, as
    /// a warning.
    ///
    /// ```diff
    ///   Resources:
    ///     Login:
    ///       Type: AWS::SecretsManager::Secret
    ///       Properties:
    ///         GenerateSecretString: {SecretStringTemplate: '{"user": "shop"}', GenerateStringKey: token}
    ///     Alerts:
    ///       Type: AWS::SNS::Topic
    ///       Properties:
    /// -       DisplayName: !Sub "{{resolve:secretsmanager:${Login}:SecretString:username}}"
    /// +       DisplayName: !Sub "{{resolve:secretsmanager:${Login}:SecretString:user}}"
    /// ```
    name: "missing-secret-key",
    ids: ["EP5350"],
    aws: ["Could not find a value associated with JSONKey in SecretString"],
    hooks: [Hook::Stack(check)],
}

const SECRET: &str = "AWS::SecretsManager::Secret";

fn check(cx: &Context) {
    if cx.stack.resources_of(SECRET).next().is_none() {
        return;
    }
    for reader in cx.stack.resources() {
        check_value(cx, reader, reader.properties());
    }
}

fn check_value<'a>(cx: &Context<'a>, reader: &'a Resource<'a>, value: Case<'a>) {
    value.each_arm(&mut |arm| {
        arm.fields().for_each(|(_, field)| check_value(cx, reader, field));
        arm.items().for_each(|item| check_value(cx, reader, item));
        for (secret, key) in arm.parts().windows(3).filter_map(key_read) {
            if std::ptr::eq(secret.stack, cx.stack) {
                check_key(cx, reader, arm, secret, key);
            }
        }
    });
}

/// The secret and the key, if three parts of a text spell a reference to one.
fn key_read<'a>(parts: &[Value<'a>]) -> Option<(&'a Resource<'a>, &'a str)> {
    let Source::Resource { resource, .. } = parts[1].unknown()?.source else { return None };
    if resource.type_name != SECRET || !parts[0].text()?.ends_with("{{resolve:secretsmanager:") {
        return None;
    }
    let rest = parts[2].text()?.strip_prefix(":SecretString:")?;
    let key = &rest[..rest.find([':', '}'])?];
    (!key.is_empty()).then_some((resource, key))
}

fn check_key<'a>(cx: &Context<'a>, reader: &'a Resource<'a>, text: Case<'a>, secret: &'a Resource<'a>, key: &str) {
    for (when, keys) in key_sets(secret.properties().and(text.when)) {
        let keys = || keys.iter().map(String::as_str);
        if keys().any(|held| held == key) {
            continue;
        }
        let suggestion = nearest(key, keys());
        let level = if may_gain_keys(reader, secret) { Level::Warning } else { Level::Error };
        if level == Level::Warning && suggestion.is_none() {
            continue;
        }
        let message = format_args!("the secret {} has no key {}", quote(secret.name), quote(key));
        cx.report(level, At::from(text).when(when), message)
            .check(key)
            .related(secret.key, format_args!("this holds {}", listed(keys(), "and")))
            .did_you_mean(suggestion);
    }
}

/// The keys that a secret is created with, for the inputs under which all of them are known.
fn key_sets(secret: Case<'_>) -> Vec<(Predicate<'_>, Vec<String>)> {
    let mut sets = Vec::new();
    for written in secret.concrete_at("SecretString") {
        sets.extend(json_keys(written).filter(|keys| !keys.is_empty()).map(|keys| (written.when, keys)));
    }
    for template in secret.concrete_at("GenerateSecretString/SecretStringTemplate") {
        let Some(keys) = json_keys(template) else { continue };
        for (generated, key) in texts(secret.and(template.when), "GenerateSecretString/GenerateStringKey") {
            sets.push((generated.when, keys.iter().cloned().chain([key.to_owned()]).collect()));
        }
    }
    sets
}

fn json_keys(text: Case) -> Option<Vec<String>> {
    let json = JsonText::parse(text)?.ok()?.into_plain();
    json.as_object()?.keys().map(|key| known_text(&key.as_str().into()).map(str::to_owned)).collect()
}

/// Whether the secret may be written to before `reader` is created.
fn may_gain_keys<'a>(reader: &'a Resource<'a>, secret: &'a Resource<'a>) -> bool {
    // A later update may turn the reader on, after someone has filled the secret in.
    if (secret.exists() & !reader.exists()).is_possible() {
        return true;
    }
    reader.stack.resources().any(|other| match other.type_name {
        // An attachment waits for its target.
        "AWS::SecretsManager::SecretTargetAttachment" => {
            let target = other.properties().field("TargetId").and_then(Case::resource);
            target.is_none_or(|target| !std::ptr::eq(target, reader))
        }
        _ => other.is_custom() || other.is_nested_stack() || other.is_module(),
    })
}
