//! Describes what an expression gives. The evaluator never makes text of a secret, so none can be shown.

use std::collections::HashSet;

use stackproof_eval::{Case, Kind, Source, Stack, Unknown, Value};
use stackproof_schema::Types;

use super::inputs::{by_conditions, example};
use super::markdown::{code, list, paragraphs};
use crate::shape::type_name;

const MAX_ALTERNATIVES: usize = 12;
const MAX_BYTES: usize = 300;

pub(super) fn describe<'a>(stack: &'a Stack<'a>, cases: &[Case<'a>]) -> String {
    let forms = |arm: Case<'a>| if matches!(arm.value.kind, Kind::Absent) { vec![arm] } else { arm.cases().to_vec() };
    let alternatives: Vec<_> = cases.iter().flat_map(|case| case.arms()).flat_map(forms).collect();
    // Alternatives that read the same are one, as the many rows of a mapping may be.
    let (mut rows, mut meanings, mut more) = (Vec::<(String, Case)>::new(), Vec::new(), 0);
    for case in alternatives {
        let mut writer = Writer::default();
        writer.value(case.value);
        match rows.iter().position(|(text, _)| *text == writer.text) {
            Some(index) => rows[index].1.when |= case.when,
            None if rows.len() == MAX_ALTERNATIVES => more += 1,
            None => {
                rows.push((writer.text, case));
                meanings.extend(writer.meanings);
            }
        }
    }
    let row = |(text, case): &(String, Case<'a>)| {
        let is_chosen =
            |part: &Value| part.unknown().is_some_and(|it| matches!(it.source, Source::Parameter(_) | Source::Opaque));
        let is_open = case.parts().iter().any(is_chosen);
        if case.when.is_always() || rows.len() == 1 {
            return code(text);
        }
        // An example would only fill a hole that is already shown.
        let when = by_conditions(stack, case.when).or_else(|| example(stack, case.when).filter(|_| !is_open));
        format!("{} {}", code(text), when.as_deref().unwrap_or("with other inputs"))
    };
    let mut seen = HashSet::new();
    meanings.retain(|meaning| seen.insert(meaning.clone()));
    // An alternative of any type is one that fails, such as a key that a mapping lacks.
    let types = rows.iter().map(|(_, case)| case.value.types()).filter(|types| *types != Types::ALL).collect();
    let is_absent = rows.iter().all(|(_, case)| matches!(case.value.kind, Kind::Absent)) && !rows.is_empty();
    paragraphs([
        format!("**{}**", if is_absent { "no value".to_owned() } else { type_name(types) }),
        list(rows.iter().map(row).chain((more > 0).then(|| format!("and {more} more")))),
        meanings.into_iter().take(MAX_ALTERNATIVES).collect::<Vec<_>>().join("  \n"),
    ])
}

/// Writes a value in one short line, with a hole such as `${Name}` for each unknown.
#[derive(Default)]
struct Writer {
    text: String,
    /// A sentence on each hole.
    meanings: Vec<String>,
}

impl Writer {
    fn value(&mut self, value: &Value) {
        match value.kind {
            Kind::Absent => self.text.push_str("AWS::NoValue"),
            Kind::Text(_) | Kind::Holes(_) => self.each(["\"", "", "\""], [value], Self::part),
            Kind::List(items) => self.each(["[", ", ", "]"], items, Self::value),
            Kind::Run(run) => self.each(["", "", ", …"], [&run.item], Self::value),
            Kind::Map(entries) => self.each(["{", ", ", "}"], entries, |writer, entry| {
                writer.text.extend([entry.name, ": "]);
                writer.value(&entry.value);
            }),
            Kind::Choice(arms) => self.each(["(", " or ", ")"], arms, |writer, (_, arm)| writer.value(arm)),
            Kind::Unknown(unknown) => match unknown.source {
                Source::DynamicReference(text) => self.value(text),
                _ => self.hole(unknown),
            },
        }
    }

    /// A piece of a text.
    fn part(&mut self, value: &Value) {
        match value.kind {
            Kind::Absent => {}
            Kind::Text(text) => {
                let kept = &text[..text.floor_char_boundary(MAX_BYTES)];
                self.text.push_str(&kept.replace('\n', "\\n"));
                self.text.extend((kept.len() < text.len()).then_some('…'));
            }
            Kind::Holes(parts) => self.each(["", "", ""], parts, Self::part),
            Kind::Choice(arms) => self.each(["(", "|", ")"], arms, |writer, (_, arm)| writer.part(arm)),
            _ => self.value(value),
        }
    }

    fn each<T>(&mut self, marks: [&str; 3], items: impl IntoIterator<Item = T>, write: impl Fn(&mut Self, T)) {
        let [open, between, close] = marks;
        self.text.push_str(open);
        for (index, item) in items.into_iter().enumerate() {
            self.text.push_str(if index > 0 { between } else { "" });
            if self.text.len() > MAX_BYTES {
                self.text.push('…');
                break;
            }
            write(self, item);
        }
        self.text.push_str(close);
    }

    fn hole(&mut self, unknown: &Unknown) {
        let (name, meaning) = match unknown.source {
            Source::Parameter(it) if it.is_secret => (it.name.to_owned(), "a secret parameter".to_owned()),
            Source::Parameter(it) if it.stored_type.is_some() => {
                (it.name.to_owned(), "read from Parameter Store".to_owned())
            }
            Source::Parameter(it) => (it.name.to_owned(), format!("a parameter of type {}", code(it.type_name))),
            Source::Pseudo(pseudo) => (pseudo.name().to_owned(), "set by CloudFormation".to_owned()),
            Source::StackName(stack) => match stack.parent {
                Some(parent) => {
                    (format!("name of {}", parent.name), "the name that a nested stack is given".to_owned())
                }
                None => ("AWS::StackName".to_owned(), "the name of the stack".to_owned()),
            },
            Source::Resource { resource, attribute: Some(attribute) } => {
                (format!("{}.{attribute}", resource.name), format!("an attribute of {}", code(resource.type_name)))
            }
            Source::Resource { resource, attribute: None } => {
                let property = resource.deployed_type().and_then(|known| known.ref_property());
                let what = property.filter(|_| !resource.is_custom()).map_or("id".to_owned(), code);
                (resource.name.to_owned(), format!("the {what} of {}", code(resource.type_name)))
            }
            Source::Import(name) => {
                let mut spelt = Self::default();
                spelt.part(name);
                (format!("import {}", spelt.text), "exported by another stack".to_owned())
            }
            Source::Zone(index) => {
                (index.map_or("zone".to_owned(), |index| format!("zone {index}")), "an availability zone".to_owned())
            }
            Source::Joined(run, delimiter) => {
                return self.each(["", "", &format!("{delimiter}…")], [&run.item], Self::part);
            }
            Source::Count(_) => ("length".to_owned(), "the number of items in a list".to_owned()),
            Source::Json(_) => ("JSON".to_owned(), "a value written as JSON".to_owned()),
            Source::Opaque | Source::DynamicReference(_) => ("…".to_owned(), "not known before deployment".to_owned()),
        };
        let hole = format!("${{{name}}}");
        let format = unknown.format.map(|format| format!(", in the format {}", code(format))).unwrap_or_default();
        self.meanings.push(format!("{} is {meaning}{format}.", code(&hole)));
        self.text.push_str(&hole);
    }
}
