//! Whether a file is meant as a template, however it is broken.

use memchr::memmem;
use stackproof_diagnostics::nearest;
use stackproof_syntax::{Document, Node, NodeKind, SyntaxDiagnosticKind};

use super::cfndsl;

pub const INCLUDE: &str = "AWS::Include";
pub(super) const VERSION_KEY: &str = "AWSTemplateFormatVersion";
const OTHER_SECTIONS: [&str; 8] =
    ["Description", "Metadata", "Parameters", "Rules", "Mappings", "Conditions", "Transform", "Outputs"];
/// Of a file that cannot be decoded, only so many bytes are parsed.
const SAMPLE: usize = 256 << 10;

/// A quick test that spares most other files from being parsed.
pub(super) fn may_be_template(bytes: &[u8]) -> bool {
    let has = |word: &str| memmem::find(bytes, word.as_bytes()).is_some();
    let is_utf16 = matches!(bytes, [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] | [0, ..] | [_, 0, ..]);
    is_utf16 || has("Resources") && (has("::") || has("Properties")) || has(VERSION_KEY) || names_resource_type(bytes)
}

pub fn is_template(document: &Document) -> bool {
    let (root, text) = (document.root(), document.text().as_bytes());
    let mut resources = root.get("Resources").into_iter().flat_map(Node::entries);
    let has_type = |body: Node| body.get("Type").and_then(Node::text).is_some_and(|name| name.contains("::"));
    root.get(VERSION_KEY).is_some()
        || document.is_generated() && cfndsl::looks_like_template(document.own_text().as_bytes())
        || resources.any(|(_, body)| has_type(body))
        || has_misshapen_resources(root)
        || !document.diagnostics().is_empty() && has_template_lines(text)
}

/// Whether a walk would keep it. A pattern such as `**/*.json` also names files of other kinds.
pub fn is_template_or_part(document: &Document) -> bool {
    is_template(document) || has_only_sections(document)
}

/// A quick test for [`has_only_sections`]: whether the first word after any comments names a section.
pub(super) fn starts_with_section(bytes: &[u8]) -> bool {
    let lines = bytes.split(|byte| matches!(byte, b'\n' | b'\r'));
    let code = lines.filter_map(|line| line.split(|byte| *byte == b'#').next());
    let first = code.flat_map(|line| line.split(|byte| !byte.is_ascii_alphabetic())).find(|word| !word.is_empty());
    first.and_then(|word| str::from_utf8(word).ok()).is_some_and(is_other_section)
}

/// Whether it has sections of a template, but no resources. Files of parameter values or of a stack's outputs have the
/// same keys, but other entries.
pub(super) fn has_only_sections(document: &Document) -> bool {
    let is_section = |(key, section): (Node, Node)| {
        let all = |test: fn(Node) -> bool| section.kind() == NodeKind::Map && section.entries().all(|(_, it)| test(it));
        match key.text().unwrap_or_default() {
            "Parameters" => all(|body| body.get("Type").is_some()),
            "Outputs" => all(|body| body.get("Value").is_some()),
            "Conditions" | "Globals" | "Mappings" | "Rules" => all(|body| body.kind() == NodeKind::Map),
            name => is_other_section(name),
        }
    };
    let mut entries = document.root().entries();
    entries.clone().all(is_section) && entries.any(|(key, _)| !matches!(key.text(), Some("Description" | "Metadata")))
}

pub(super) fn is_other_section(key: &str) -> bool {
    key == "Globals" || OTHER_SECTIONS.contains(&key)
}

/// For bytes that may be in any encoding, or too many.
pub fn is_template_in_any_encoding(bytes: &[u8]) -> bool {
    // The words that matter are ASCII, whose characters UTF-16 and UTF-32 only pad with zeros.
    let ascii: Vec<_> = bytes.iter().copied().filter(|byte| matches!(byte, 1..0x80)).collect();
    let sample = || String::from_utf8_lossy(&ascii[..ascii.len().min(SAMPLE)]).into_owned();
    has_template_lines(&ascii) || may_be_template(&ascii) && is_template(&Document::parse("", sample()))
}

/// Whether the resources are there, but their section is misspelt, missing or of the wrong shape.
fn has_misshapen_resources(root: Node) -> bool {
    let has_no_other_key = || {
        let mut keys = root.entries().map(|(key, _)| key.text().unwrap_or_default());
        keys.all(|key| key == "Resources" || OTHER_SECTIONS.contains(&key))
    };
    let names_type = || names_resource_type(root.document().text().as_bytes());
    if let Some(resources) = root.get("Resources") {
        // CodeDeploy's AppSpec has a list of typed resources, beside keys of its own.
        if resources.kind() == NodeKind::List {
            return has_no_other_key() && names_type();
        }
        let has_properties = || resources.entries().any(|(_, body)| body.get("Properties").is_some());
        return names_type() || has_no_other_key() && has_properties();
    }
    // OpenStack's Heat has `resources`, which may have AWS's types.
    if root.get("heat_template_version").is_some() {
        return false;
    }
    // Resources at the top with no section beside them are a part that another file includes.
    let has_sections = ["Parameters", "Transform", "Outputs"].iter().any(|name| root.get(name).is_some());
    root.entries().any(|(key, value)| {
        // Curly quotes are read as a part of the key.
        let word = key.text().unwrap_or_default().trim_matches(|c: char| !c.is_ascii());
        let is_misspelt = || word == "Resources" || nearest(word, ["Resources"]).is_some();
        has_sections && is_resource(value) || value.entries().any(|(_, body)| is_resource(body)) && is_misspelt()
    })
}

/// Whether resources stand at the top level, or somewhere in a text that does not parse.
pub fn has_stray_resources(document: &Document) -> bool {
    let is_malformed = document.diagnostics().iter().any(|it| it.kind == SyntaxDiagnosticKind::Malformed);
    document.root().entries().any(|(_, body)| is_resource(body))
        || is_malformed && names_resource_type(document.text().as_bytes())
}

pub(super) fn is_resource(body: Node) -> bool {
    let type_name = body.get("Type").or_else(|| body.get("type")).and_then(Node::text);
    type_name.is_some_and(|name| name.starts_with("AWS::"))
}

/// Whether `AWS:` follows the word `Type`, with only punctuation and blanks between them.
fn names_resource_type(bytes: &[u8]) -> bool {
    memmem::find_iter(bytes, b"AWS:").any(|at| {
        let mut words = bytes[..at].rsplit(|byte| !byte.is_ascii_alphanumeric());
        words.find(|word| !word.is_empty()).is_some_and(|word| word.eq_ignore_ascii_case(b"Type"))
    })
}

/// For a text that does not parse: whether one of its outermost lines opens a section that only templates have.
fn has_template_lines(bytes: &[u8]) -> bool {
    let lines = || bytes.split(|byte| matches!(byte, b'\n' | b'\r'));
    let opens_json = bytes.trim_ascii_start().starts_with(b"{");
    // JSON may come after a line that was pasted with it.
    let mut json = lines().skip_while(|line| !opens_json && !line.starts_with(b"{"));
    let before_quote = |line| <[u8]>::iter(line).position(|&byte| byte == b'"').map(|at| &line[..=at]);
    let json_margin: &[u8] = json.find_map(before_quote).unwrap_or_default();
    let has_section = |name: &str| {
        let outermost = lines().map(|line| line.strip_prefix(json_margin).unwrap_or(line));
        let mut after_name = outermost.filter_map(|line| line.strip_prefix(name.as_bytes()));
        after_name.any(|rest| !rest.trim_ascii_start().first().is_some_and(u8::is_ascii_alphanumeric))
    };
    has_section("Resources") && memmem::find(bytes, b"AWS::").is_some() || has_section(VERSION_KEY)
}

/// Whether the text has one of `words`, which is far cheaper to learn than what it means.
pub fn mentions(document: &Document, words: &[&str]) -> bool {
    words.iter().any(|word| memmem::find(document.content().as_bytes(), word.as_bytes()).is_some())
}

/// Whether it may nest or include another file.
pub fn may_lead_to_files(document: &Document) -> bool {
    let names = ["AWS::CloudFormation::Stack", "AWS::Serverless::Application", INCLUDE];
    document.strings_starting("AWS::", |text| names.iter().any(|name| text.starts_with(name))).next().is_some()
}
