use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use rustc_hash::FxHashSet;
use stackproof_diagnostics::Finding;
use stackproof_syntax::PathStep::Key;
use stackproof_syntax::{Document, Span};

use super::credential_formats::{Credential, LIKELY_KEY, find, is_stand_in};
use crate::prelude::*;
use crate::template::secrets::EXPOSED_PASSWORD;

rule! {
    /// A credential is written in the template.
    ///
    /// Whoever can read the repository or the stack's template has it, even if it is the `Default` of a `NoEcho`
    /// parameter. The rule knows AWS's access keys, private keys, the tokens of GitHub, GitLab, Slack and Stripe,
    /// passwords in URLs, and the passwords of databases, brokers and directories. Placeholders, AWS's example keys and
    /// dynamic references are not reported. With `--security`, the credential is masked in every finding.
    ///
    /// ```diff WP8821 --security
    ///   Resources:
    ///     Ledger:
    ///       Type: AWS::RDS::DBInstance
    /// -     Properties: {MasterUserPassword: correct-horse}
    /// +     Properties: {ManageMasterUserPassword: true}
    /// ```
    ///
    /// ```diff CKV_AWS_45 --security
    ///   Resources:
    ///     Worker:
    ///       Type: AWS::Lambda::Function
    ///       Properties:
    ///         Environment:
    /// -         Variables: {LEDGER: "postgres://shop:correct-horse@ledger.internal/shop"}
    /// +         Variables: {LEDGER_SECRET: shop/ledger}
    /// ```
    ///
    /// ```diff CKV_AWS_46 --security
    ///   Resources:
    ///     Server:
    ///       Type: AWS::EC2::Instance
    ///       Properties:
    /// -       UserData: !Base64 "curl -O https://shop:correct-horse@files.internal/setup"
    /// +       UserData: !Base64 "aws s3 cp s3://shop-files/setup ."
    /// ```
    name: "written-credential",
    ids: ["WP8821", "CKV_AWS_45", "CKV_AWS_46"],
    kind: Exposure,
    hooks: [Hook::Stack(check_text), Hook::EveryResource(check_passwords), Hook::Findings(drop_repeats)],
}

const HELP: &str = "replace the credential, since it is known, and keep the new one in Secrets Manager";

fn password_paths(type_name: &str) -> &'static [&'static str] {
    match type_name.strip_prefix("AWS::").unwrap_or_default() {
        "RDS::DBInstance" | "RDS::DBCluster" | "DocDB::DBCluster" | "Redshift::Cluster" => &["MasterUserPassword"],
        "RedshiftServerless::Namespace" | "DocDBElastic::Cluster" => &["AdminUserPassword"],
        "Lightsail::Database" => &["MasterUserPassword"],
        "Timestream::InfluxDBInstance" | "DMS::Endpoint" => &["Password"],
        "DirectoryService::MicrosoftAD" | "DirectoryService::SimpleAD" => &["Password"],
        "ElastiCache::ReplicationGroup" => &["AuthToken"],
        "ElastiCache::User" => &["Passwords/*", "AuthenticationMode/Passwords/*"],
        "MemoryDB::User" => &["AuthenticationMode/Passwords/*"],
        "AmazonMQ::Broker" => &["Users/*/Password"],
        "IAM::User" => &["LoginProfile/Password"],
        "FSx::FileSystem" => &["WindowsConfiguration/SelfManagedActiveDirectoryConfiguration/Password"],
        "OpenSearchService::Domain" | "Elasticsearch::Domain" => {
            &["AdvancedSecurityOptions/MasterUserOptions/MasterUserPassword"]
        }
        _ => &[],
    }
}

/// What to mask in the text of `document`, whether or not its findings are shown.
pub fn credential_spans(document: &Document) -> Vec<Span> {
    let mut spans: Vec<_> = find(document.own_text()).into_iter().map(span_of).collect();
    if document.is_generated() {
        return spans;
    }
    spans.extend(encoded(document).into_iter().map(span_of));
    let section = |name| document.root().get(name);
    for (_, body) in section("Resources").into_iter().flat_map(Node::entries) {
        spans.extend(stored_secret(body).map(Node::span));
        let paths = password_paths(body.get("Type").and_then(Node::text).unwrap_or_default());
        let is_password =
            |key: &str| paths.iter().any(|path| path.trim_end_matches("/*").rsplit('/').next() == Some(key));
        let entries = body.descendants().take_while(|_| !paths.is_empty()).flat_map(Node::entries);
        for (_, value) in entries.filter(|(key, _)| key.text().is_some_and(is_password)) {
            let default = |node: Node<'_>| section("Parameters")?.get(node.get("Ref")?.text()?)?.get("Default");
            let written = value.descendants().filter_map(default).chain(value.items()).chain([value]);
            spans.extend(written.filter(|it| it.text().is_some_and(|text| !is_stand_in(text))).map(Node::span));
        }
    }
    spans
}

fn span_of(credential: Credential) -> Span {
    Span::new(credential.range.start, credential.range.end)
}

/// The user data that is written in Base64 and holds a credential.
fn encoded(document: &Document) -> Vec<Credential> {
    let holds = |node: Node| {
        let decoded = BASE64_STANDARD.decode(node.text()?.split_whitespace().collect::<String>()).ok()?;
        let found = find(&String::from_utf8_lossy(&decoded)).into_iter().max_by_key(|it| it.is_certain)?;
        Some(Credential { range: node.span().range(), ..found })
    };
    values_under(document, "UserData").filter_map(holds).collect()
}

/// What stands under each key called `name`.
fn values_under<'d>(document: &'d Document, name: &'d str) -> impl Iterator<Item = Node<'d>> {
    let keys = memchr::memmem::find_iter(document.text().as_bytes(), name).map(|at| document.node_at(at as u32));
    keys.filter(move |key| key.text() == Some(name)).filter_map(move |key| key.parent()?.get(name))
}

/// The `Value` of a Parameter Store parameter whose `Name` says that it is a secret, if it is spelt out.
fn stored_secret(body: Node<'_>) -> Option<Node<'_>> {
    let properties =
        body.get("Properties").filter(|_| body.get("Type").and_then(Node::text) == Some("AWS::SSM::Parameter"))?;
    let name = properties.get("Name")?.source().to_ascii_lowercase().replace(['_', '-'], "");
    let is_key = |text: &str| {
        let has_mix = text.contains(|c: char| c.is_ascii_digit()) && text.contains(char::is_alphabetic);
        let is_address = text.starts_with("arn:") || text.starts_with('/') || text.contains("://");
        (has_mix && text.len() >= 8 || text.len() >= 20 && text.chars().all(char::is_alphanumeric))
            && !is_address
            && !is_stand_in(text)
    };
    let is_secret = ["secret", "apikey", "password"].iter().any(|word| name.contains(word));
    properties.get("Value").filter(|value| is_secret && value.text().is_some_and(is_key))
}

/// The name of the hardening record and the id of a credential at `node`, if it has any.
fn place_of(node: Node) -> Option<(&'static str, &'static str)> {
    let path = node.path();
    let type_name = match path[..] {
        [Key("Resources"), Key(name), ..] => node.document().root().get("Resources")?.get(name)?.get("Type")?.text()?,
        [Key("Globals"), Key("Function"), ..] => "AWS::Serverless::Function",
        _ => return None,
    };
    match type_name {
        "AWS::Lambda::Function" | "AWS::Serverless::Function" if path.contains(&Key("Environment")) => {
            Some(("lambda-credential-in-environment", "CKV_AWS_45"))
        }
        _ => path.contains(&Key("UserData")).then_some(("ec2-credential-in-user-data", "CKV_AWS_46")),
    }
}

/// Visits those in the parts of each file that `parts` gives.
fn each_credential<'a>(
    cx: &Context<'a>,
    parts: fn(&Document) -> Vec<Span>,
    mut visit: impl FnMut(Node<'a>, &Credential),
) {
    for document in cx.stack.documents().chain(cx.stack.included()) {
        let in_part = |part: Span| {
            let shift = move |at| at + part.start as usize;
            let found = find(document.text().get(part.range()).unwrap_or_default()).into_iter();
            found.map(move |it| Credential { range: shift(it.range.start)..shift(it.range.end), ..it })
        };
        for credential in parts(document).into_iter().flat_map(in_part).chain(encoded(document)) {
            visit(document.node_at(span_of(credential.clone()).start), &credential);
        }
    }
}

/// Comments are searched too, since they are as public as the rest.
fn whole_text(document: &Document) -> Vec<Span> {
    vec![Span::new(0, document.text().len())]
}

fn environments_and_user_data(document: &Document) -> Vec<Span> {
    if document.is_generated() {
        return whole_text(document);
    }
    ["Environment", "UserData"].into_iter().flat_map(|name| values_under(document, name)).map(Node::span).collect()
}

fn report<'c, 'a>(cx: &'c Context<'a>, at: At<'a>, noun: &str) -> Draft<'c, 'a> {
    cx.warning(at, format_args!("{noun} is written in the template")).quotes_no_value(true).help(HELP)
}

fn check_text(cx: &Context) {
    each_credential(cx, whole_text, |node, credential| {
        if credential.is_certain {
            report(cx, At::from(node).span(span_of(credential.clone())), credential.noun)
                .and(place_of(node), |draft, (_, id)| draft.id(id));
        }
    });
}

/// The hardening checks also take what only looks like a key.
pub fn check_hardening(cx: &Context) {
    each_credential(cx, environments_and_user_data, |node, credential| {
        if let Some((name, id)) = place_of(node).filter(|_| credential.is_certain || credential.noun == LIKELY_KEY) {
            report(cx, At::from(node).span(span_of(credential.clone())), credential.noun).id(id).check(name);
        }
    });
    for value in cx.stack.resources().filter_map(|it| stored_secret(it.node)) {
        if !find(value.source()).iter().any(|it| it.is_certain) {
            report(cx, value.into(), "the `Value` of a secret parameter")
                .id("CKV_AWS_384")
                .check("ssm-secret-in-value");
        }
    }
}

fn check_passwords<'a>(cx: &Context<'a>, resource: &'a Resource<'a>) {
    for path in password_paths(resource.type_name) {
        let key = path.trim_end_matches("/*").rsplit('/').next().unwrap_or(path);
        for value in resource.properties().at_path(path) {
            each_written(value, &mut |node, when| {
                if node.text().is_some_and(|text| !is_stand_in(text) && !find(text).iter().any(|it| it.is_certain)) {
                    report(cx, At::from(node).reached(when), &format!("the value of `{key}`"))
                        .check("password")
                        .caused_by(format_args!("{}:{}", node.document().name(), node.span().start))
                        .related(value.key(), "used here");
                }
            });
        }
    }
}

/// Visits the scalars that spell out `value`: in place, in a mapping, in a parent or as a parameter's default.
fn each_written<'a>(value: Case<'a>, visit: &mut dyn FnMut(Node<'a>, Predicate<'a>)) {
    let by_source = if let Some(Source::Parameter(parameter)) = value.source() { Some(parameter) } else { None };
    if let Some(parameter) = value.parameter().or(by_source) {
        if let Some(default) = parameter.node.get("Default").filter(|_| parameter.stored_type.is_none()) {
            visit(default, value.when);
        }
        let passed = parameter.passed().into_iter().flat_map(|it| it.and(value.when).arms());
        passed.for_each(|passed| each_written(passed, visit));
    } else if let (Some(text), Some(origin)) = (value.text(), value.value.trail().last())
        && let Some(node) = origin.node.descendants().chain([origin.node]).find(|it| it.text() == Some(text))
    {
        visit(node, value.when);
    }
}

/// `exposed-password` reports a password that is written in place as well.
fn drop_repeats(findings: &mut Vec<Finding>, _: &Document) {
    let key = |finding: &Finding| (finding.location.file.clone(), finding.path.clone());
    let written: FxHashSet<_> = findings.iter().filter(|it| it.rule == LINT.rule).map(key).collect();
    if !written.is_empty() {
        findings.retain(|finding| finding.rule != EXPOSED_PASSWORD.rule || !written.contains(&key(finding)));
    }
}
