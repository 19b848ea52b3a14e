//! Reads one record of a service's file.

use std::collections::BTreeSet;

use serde_json::Value as Json;
use stackproof_schema::resource_type;
use stackproof_syntax::Node;

use super::parse::{Definitions, Parser};
use super::schemas;
use crate::catalog::Part;
use crate::record::reference_page;
use crate::{Check, Condition, Evidence, Record, Repair, Report, Severity};

const KEYS: &[&str] = &[
    "name",
    "rule",
    "id",
    "at",
    "when",
    "require",
    "unique",
    "checked_by",
    "message",
    "help",
    "point",
    "fix",
    "evidence",
    "level",
    "source",
    "aws",
    "base",
    "region",
    "deployed",
    "good",
    "bad",
];
const DOCUMENTATION: &str = "https://docs.aws.amazon.com/";

/// A record's check at each of its places, with the resource type.
type Checks<'d> = Vec<(&'d str, (Check, Report))>;

/// What the records of one file share.
pub(super) struct File<'d> {
    pub service: &'d str,
    pub definitions: Definitions<'d>,
    pub places: Option<Node<'d>>,
    pub has_excerpts: bool,
    /// The valid resources that examples start from, the file's own first.
    pub library: Json,
}

/// A scalar, or each item of a list.
fn texts(node: Option<Node<'_>>) -> Vec<&str> {
    node.into_iter().flat_map(|node| node.text().into_iter().chain(node.items().filter_map(Node::text))).collect()
}

impl<'d> File<'d> {
    pub fn read(&'d self, node: Node<'d>, library: Part) -> Result<(Record, Checks<'d>), String> {
        if let Some(key) = node.entries().filter_map(|(key, _)| key.text()).find(|key| !KEYS.contains(key)) {
            return Err(format!("`{key}` is not a key of a record"));
        }
        let text = |key: &str| node.get(key).and_then(Node::text).map(str::to_owned);
        let needed = |key: &str| text(key).ok_or(format!("it needs `{key}`, as text"));
        let places = self.places(node)?;
        let mut types: Vec<_> = places.iter().map(|(type_name, _)| (*type_name).to_owned()).collect();
        types.dedup();
        let (is_coded, is_example_only) = match text("checked_by").as_deref() {
            None => (false, false),
            Some("code") => (true, false),
            Some("rule") => (false, true),
            Some(other) => return Err(format!("`checked_by` is `code` or `rule`, not `{other}`")),
        };
        let sources: Vec<_> = texts(node.get("source")).into_iter().map(|it| cited(it, &types[0])).collect();
        let record = Record {
            name: needed("name")?,
            service: self.service.to_owned(),
            rule: if is_coded || is_example_only { Some(needed("rule")?) } else { text("rule") },
            id: text("id"),
            message: needed("message")?,
            help: text("help"),
            evidence: evidence(&needed("evidence")?, &sources)?,
            at_most: text("level").as_deref().map(severity).transpose()?,
            sources,
            aws: texts(node.get("aws")).into_iter().map(str::to_owned).collect(),
            is_coded,
            is_example_only,
            region: text("region"),
            has_excerpts: self.has_excerpts,
            base: if self.has_excerpts { "Example".to_owned() } else { self.base(text("base"), &types[0])? },
            changes: ["deployed", "good", "bad"]
                .map(|key| node.get(key).map(Node::to_json).unwrap_or_default().to_string()),
            library,
            types,
        };
        if !record.name.bytes().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit() || byte == b'-') {
            return Err("a name has only lower-case letters, digits and hyphens".to_owned());
        }
        if is_coded || is_example_only {
            return Ok((record, Vec::new()));
        }
        Ok((record, self.checks(node, &places)?))
    }

    /// Each as a resource type and the steps from there.
    fn places(&self, node: Node<'d>) -> Result<Vec<(&'d str, &'d str)>, String> {
        let named = |place: &'d str| match self.places.and_then(|places| places.get(place)) {
            Some(listed) => texts(Some(listed)),
            None => vec![place],
        };
        let split = |place: &'d str| place.split_once(' ').unwrap_or((place, ""));
        let places: Vec<_> = texts(node.get("at")).into_iter().flat_map(named).map(split).collect();
        match places.iter().find(|(type_name, _)| resource_type(type_name).is_none()) {
            Some((unknown, _)) => Err(format!("`{unknown}` is neither a resource type nor one of the file's places")),
            None if places.is_empty() => Err("it needs `at`".to_owned()),
            None => Ok(places),
        }
    }

    fn base(&self, named: Option<String>, type_name: &str) -> Result<String, String> {
        let mut resources = self.library.as_object().into_iter().flatten();
        let found = match &named {
            Some(named) => resources.find(|(name, _)| *name == named),
            None => resources.find(|(_, body)| body["Type"] == type_name),
        };
        let wanted = named.as_deref().unwrap_or(type_name);
        found.map(|(name, _)| name.clone()).ok_or(format!("the file's `resources` have no `{wanted}`"))
    }

    fn checks(&'d self, node: Node<'d>, places: &[(&'d str, &'d str)]) -> Result<Checks<'d>, String> {
        let (mut checks, mut mistakes) = (Vec::new(), None::<BTreeSet<_>>);
        for &(type_name, steps) in places {
            let (check, report) = self.check(node, steps)?;
            let mut expressions: Vec<_> = check.when.iter().chain(&report.point).collect();
            expressions.extend(report.message.0.iter().map(|(_, value)| value));
            match &check.condition {
                Condition::Require(test) => expressions.push(test),
                Condition::Unique(keys) => expressions.extend(keys),
            }
            let schema = resource_type(type_name).ok_or("the type is unknown")?.schema();
            if let Some(mistake) = schemas::mistakes(&check, &[], schema).first() {
                return Err(format!("`{type_name} {steps}`: {mistake}"));
            }
            // A property that only some of the places have is fine.
            let here = schemas::mistakes(&check, &expressions, schema);
            mistakes = Some(mistakes.map_or(here.clone(), |earlier| &earlier & &here));
            checks.push((type_name, (check, report)));
        }
        mistakes.into_iter().flatten().next().map_or(Ok(checks), Err)
    }

    fn check(&'d self, node: Node<'d>, steps: &'d str) -> Result<(Check, Report), String> {
        let (mut parser, steps) = Parser::at(steps, &self.definitions)?;
        let mut parse = |map: Node<'d>, key: &str| match map.get(key).map(Node::text) {
            None => Ok(None),
            Some(None) => Err(format!("`{key}` has to be text; put it in quotes")),
            Some(Some(text)) => parser.parse(text).map(Some).map_err(|why| format!("`{key}`: {why}")),
        };
        let (when, require, point) = (parse(node, "when")?, parse(node, "require")?, parse(node, "point")?);
        let mut repair = None;
        if let Some(fix) = node.get("fix") {
            let change = match (parse(fix, "set")?, parse(fix, "to")?, parse(fix, "remove")?, parse(fix, "wait_for")?) {
                (Some(property), Some(to), None, None) => Repair::Set { property, to },
                (None, None, Some(property), None) => Repair::Remove(property),
                (None, None, None, Some(resource)) => Repair::WaitFor(resource),
                _ => return Err("`fix` has `set` and `to`, or `remove`, or `wait_for`".to_owned()),
            };
            repair = Some((change, fix.get("safe").and_then(Node::text) == Some("true")));
        }
        let keys = texts(node.get("unique")).into_iter().map(|key| parser.parse(key)).collect::<Result<Vec<_>, _>>()?;
        let condition = match require {
            Some(test) if keys.is_empty() => Condition::Require(test),
            None if !keys.is_empty() => Condition::Unique(keys),
            _ => return Err("it needs one of `require`, `unique` and `checked_by`".to_owned()),
        };
        let (mut values, mut before) = (Vec::new(), String::new());
        let mut rest = node.get("message").and_then(Node::text).unwrap_or_default();
        while let Some((text, after)) = rest.split_once('{') {
            before.push_str(text);
            if let Some(after) = after.strip_prefix('{') {
                before.push('{');
                rest = after;
                continue;
            }
            let (value, after) = after.split_once('}').ok_or("a `{` in `message` is not closed")?;
            values.push((std::mem::take(&mut before), parser.parse(value).map_err(|why| format!("`message`: {why}"))?));
            rest = after;
        }
        let message = (values, before + rest);
        let check = Check {
            steps,
            when,
            condition,
            slots: parser.slots,
            report: Part::default(),
            decoded_report: Default::default(),
            record: Part::default(),
            decoded_record: Default::default(),
        };
        Ok((check, Report { message, point, repair }))
    }
}

/// Writes out `cfn`, the reference page of the type, and `aws:PATH`, a page of AWS's documentation.
fn cited(source: &str, type_name: &str) -> String {
    match source.strip_prefix("aws:") {
        Some(path) => format!("{DOCUMENTATION}{path}"),
        None if source == "cfn" => reference_page(type_name),
        None => source.to_owned(),
    }
}

fn evidence(name: &str, sources: &[String]) -> Result<Evidence, String> {
    let is_recording = |source: &String| {
        ["pf:", "ls:", "https://github.com/", "https://repost.aws/", "https://stackoverflow.com/"]
            .iter()
            .any(|it| source.starts_with(it))
    };
    match name {
        _ if sources.is_empty() => Err("it needs a `source`".to_owned()),
        "recorded" if sources.iter().any(is_recording) => Ok(Evidence::Recorded),
        "recorded" => Err("`recorded` needs a source that saw the refusal".to_owned()),
        "documented" if sources.len() > 1 => Ok(Evidence::Documented),
        "documented" => Err("`documented` needs two sources".to_owned()),
        "stated" => Ok(Evidence::Stated),
        _ => Err("`evidence` is `recorded`, `documented` or `stated`".to_owned()),
    }
}

fn severity(name: &str) -> Result<Severity, String> {
    match name {
        "warning" => Ok(Severity::Warning),
        "note" => Ok(Severity::Note),
        _ => Err("`level` is `warning` or `note`; the evidence decides on errors".to_owned()),
    }
}
