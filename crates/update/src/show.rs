//! Writes values for people: short, and without secrets.

use stackproof_engine::wording;
use stackproof_eval::secrets::MASK;
use stackproof_eval::{Case, Facing, Function, Kind, Source, Stack, Value};
use stackproof_syntax::{PathStep, Span};

/// The most characters of a value that are shown, and how many of them come before the first that differs.
const MAX_SHOWN: usize = 100;
const LEAD: usize = 30;
/// A map or list is not written out further than this many bytes.
const MAX_WRITTEN: usize = 4 * MAX_SHOWN;
/// Of the values that conditions or mappings choose between, this many are shown.
const MAX_ALTERNATIVES: usize = 3;
/// A shorter secret is masked only where it is a whole value, since it may be part of any word.
const MIN_EMBEDDED_SECRET: usize = 4;

/// The texts that either version gives to a `NoEcho` parameter, longest first.
pub(crate) struct Secrets<'a>(Vec<&'a str>);

impl<'a> Secrets<'a> {
    /// With `has_credentials`, also what the rules on security take for a credential.
    pub fn of(roots: [&'a Stack<'a>; 2], has_credentials: bool) -> Self {
        let mut texts: Vec<_> =
            roots.iter().flat_map(|root| root.passed_secrets()).filter_map(|it| it.text()).collect();
        for parameter in roots.iter().flat_map(|root| root.tree()).flat_map(Stack::parameters).filter(|it| it.is_secret)
        {
            let allowed = parameter.constraints().allowed.iter().filter_map(|node| node.text());
            texts.extend(allowed.chain(parameter.default).chain(parameter.given()));
        }
        for document in roots.iter().filter(|_| has_credentials).flat_map(|root| root.tree()).map(|it| it.document) {
            let written = |span: Span| Some(document.own_text().get(span.range())?.trim_matches(['"', '\'']));
            texts.extend(stackproof_rules::credential_spans(document).into_iter().filter_map(written));
        }
        texts.retain(|text| !text.is_empty());
        texts.sort_by_key(|&text| (std::cmp::Reverse(text.len()), text));
        texts.dedup();
        Self(texts)
    }

    pub fn mask(&self, text: String) -> String {
        self.0.iter().fold(text, |text, secret| match secret.len() {
            _ if text == *secret => MASK.to_owned(),
            ..MIN_EMBEDDED_SECRET => text.replace(&format!("`{secret}`"), &format!("`{MASK}`")),
            _ if text.contains(secret) => text.replace(secret, MASK),
            _ => text,
        })
    }

    /// The old and the new value. Of long ones, the part where they begin to differ.
    pub fn show(&self, path: &[PathStep], Facing { old, new, .. }: Facing<'a>) -> [Option<String>; 2] {
        // The literal that a secret parameter takes over from is the same secret.
        let has_secret = old.zip(new).is_some_and(|(old, new)| holds_secret(old.value) || holds_secret(new.value));
        let is_secret = is_password(path.last()) || has_secret;
        let texts =
            [old, new].map(|case| case.map(|case| if is_secret { MASK.to_owned() } else { self.written(case) }));
        let common = match &texts {
            [Some(old), Some(new)] => old.chars().zip(new.chars()).take_while(|(a, b)| a == b).count(),
            _ => 0,
        };
        let is_long = texts.iter().flatten().any(|text| text.chars().nth(MAX_SHOWN).is_some());
        texts.map(|text| text.map(|text| excerpt(&text, if is_long { common.saturating_sub(LEAD) } else { 0 })))
    }

    pub fn written(&self, case: Case<'a>) -> String {
        let inner = |value| self.written(Case::new(value, case.when));
        let all = |[open, close]: [char; 2], parts: &mut dyn Iterator<Item = String>| {
            let mut length = 0;
            let parts = parts.take_while(|part| {
                let has_room = length < MAX_WRITTEN;
                length += part.len() + 2;
                has_room
            });
            format!("{open}{}{close}", parts.collect::<Vec<_>>().join(", "))
        };
        let is_present = |value: &'a Value<'a>| (case.when & !value.absence(case.env())).is_possible();
        match (case.value.kind, case.value.call) {
            (_, Some(call)) if call.function == Function::Base64 => inner(&call.argument),
            (Kind::Text(text), _) => self.mask(text.to_owned()),
            (Kind::Holes(parts), _) => parts.iter().map(inner).collect(),
            (Kind::List(items), _) => all(['[', ']'], &mut items.iter().filter(|it| is_present(it)).map(inner)),
            (Kind::Map(entries), _) => {
                let entry = |entry: &'a stackproof_eval::Entry<'a>| match is_password(Some(&PathStep::Key(entry.name)))
                {
                    true => format!("{}: {MASK}", entry.name),
                    false => format!("{}: {}", entry.name, inner(&entry.value)),
                };
                all(['{', '}'], &mut entries.iter().filter(|it| is_present(&it.value)).map(entry))
            }
            (Kind::Choice(_), _) => match &case.arms()[..] {
                [only] => self.written(*only),
                // Choices within choices would make the text grow exponentially.
                arms if case.parameter().is_none() && !arms.iter().all(|arm| is_plain(arm.value)) => "${…}".to_owned(),
                _ if let Some(parameter) = case.parameter() => format!("${{{}}}", parameter.name),
                arms => {
                    let shown = arms.iter().take(MAX_ALTERNATIVES).map(|arm| self.written(*arm));
                    let more = (arms.len() > MAX_ALTERNATIVES).then(|| "…".to_owned());
                    format!("({})", shown.chain(more).collect::<Vec<_>>().join(" | "))
                }
            },
            (Kind::Run(run), _) => inner(&run.item),
            (Kind::Absent, _) => "AWS::NoValue".to_owned(),
            (Kind::Unknown(unknown), _) => match (unknown.source, unknown.decoded()) {
                (_, Some(inside)) | (Source::Json(inside) | Source::DynamicReference(inside), _) => inner(inside),
                (Source::Import(name), _) => format!("${{import {}}}", inner(name)),
                (Source::Zone(Some(index)), _) => format!("${{zone {index}}}"),
                _ => wording::spelling(case),
            },
        }
    }
}

fn is_password(step: Option<&PathStep>) -> bool {
    matches!(step, Some(PathStep::Key(key)) if key.to_ascii_lowercase().ends_with("password") && *key != "ManageMasterUserPassword")
}

/// Whether it is text without choices, or a reference.
fn is_plain(value: &Value) -> bool {
    match value.kind {
        Kind::Text(_) | Kind::Absent => true,
        Kind::Holes(parts) => parts.iter().all(is_plain),
        Kind::Unknown(unknown) => unknown.decoded().is_none() && !holds_secret(value),
        _ => false,
    }
}

fn holds_secret(value: &Value) -> bool {
    if let Some(call) = value.call.filter(|call| call.function == Function::Base64) {
        return holds_secret(&call.argument);
    }
    match value.kind {
        Kind::List(items) => items.iter().any(holds_secret),
        Kind::Map(entries) => entries.iter().any(|entry| holds_secret(&entry.value)),
        Kind::Holes(parts) => parts.iter().any(holds_secret),
        Kind::Unknown(unknown) => matches!(unknown.source, Source::Parameter(parameter) if parameter.is_secret),
        _ => false,
    }
}

fn excerpt(text: &str, start: usize) -> String {
    let mut rest = text.chars().skip(start);
    let shown: String = rest.by_ref().take(MAX_SHOWN).collect();
    let dots = |is_cut| if is_cut { "…" } else { "" };
    format!("{}{}{}", dots(start > 0), shown.replace('\n', "\\n"), dots(rest.next().is_some()))
}

/// Such as `KeySchema[0].AttributeName`.
pub(crate) fn path(steps: &[PathStep]) -> String {
    let step = |(position, step): (usize, &PathStep)| match step {
        PathStep::Key(key) if position == 0 => (*key).to_owned(),
        PathStep::Key(key) => format!(".{key}"),
        PathStep::Index(index) => format!("[{index}]"),
    };
    if steps.is_empty() { "Properties".to_owned() } else { steps.iter().enumerate().map(step).collect() }
}
