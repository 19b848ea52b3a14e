//! Compiles the services' files into one blob.

mod parse;
mod read;
mod schemas;
mod tokens;
mod trigger;

pub use schemas::{alternatives, property_count};

use std::collections::BTreeMap;
use std::path::Path;
use std::{fs, io};

use serde::Serialize;
use serde_json::Value as Json;
use smallvec::SmallVec;
use stackproof_syntax::{Document, Node};

use self::read::File;
use crate::catalog::{Header, Index, Part};
use crate::{Check, Condition, KeyTree, Record, Table, Triggered};

/// The file whose resources and definitions all others share.
const COMMON: &str = "common";

pub struct SourceFile {
    /// Without its extension.
    pub name: String,
    pub text: String,
}

impl SourceFile {
    /// The YAML files in `folder`, in order of name.
    pub fn all_in(folder: &Path) -> io::Result<Vec<Self>> {
        let mut files = Vec::new();
        for entry in fs::read_dir(folder)? {
            let path = entry?.path();
            if let Some(name) = path.file_name().and_then(|name| name.to_str()?.strip_suffix(".yaml")) {
                files.push(Self { name: name.to_owned(), text: fs::read_to_string(&path)? });
            }
        }
        files.sort_by(|a, b| a.name.cmp(&b.name));
        Ok(files)
    }
}

#[derive(Default)]
struct Compiler {
    blob: Vec<u8>,
    tables: BTreeMap<String, Table>,
    /// With whether Rust code checks it.
    records: BTreeMap<String, (Part, bool)>,
    /// A number for each distinct list of steps and each distinct `when`, by its bytes.
    numbers: BTreeMap<Vec<u8>, u32>,
    mistakes: Vec<String>,
}

/// The blob of all sound records, and a line for each mistake.
pub fn compile(files: Vec<SourceFile>) -> (Vec<u8>, Vec<String>) {
    let documents: Vec<_> = files.into_iter().map(|file| Document::parse(file.name, file.text)).collect();
    let common = documents.iter().find(|document| document.name() == COMMON).map(Document::root);
    let mut compiler = Compiler::default();
    documents.iter().for_each(|document| compiler.add_file(document, common));
    compiler.finish()
}

impl Compiler {
    fn store(&mut self, value: &impl Serialize) -> Part {
        let start = self.blob.len();
        postcard::to_io(value, &mut self.blob).expect("writing to memory does not fail");
        Part { start: start as u32, length: (self.blob.len() - start) as u32 }
    }

    fn add_mistake(&mut self, document: &Document, offset: u32, message: &str) {
        self.mistakes.push(format!("{}.yaml:{}: {message}", document.name(), document.position(offset).line));
    }

    fn add_file<'d>(&mut self, document: &'d Document, common: Option<Node<'d>>) {
        for diagnostic in document.diagnostics() {
            self.add_mistake(document, diagnostic.span.start, &diagnostic.message);
        }
        let root = document.root();
        let section =
            |name| [root].into_iter().chain(common).filter_map(move |it| it.get(name)).flat_map(Node::entries);
        let mut file = File {
            service: document.name(),
            definitions: BTreeMap::new(),
            places: root.get("places"),
            has_excerpts: root.get("excerpts").is_some(),
            library: Json::Null,
        };
        for (name, body) in section("resources") {
            if let Some(name) = name.text().filter(|name| file.library.get(name).is_none()) {
                file.library[name] = body.to_json();
            }
        }
        for (signature, text) in section("define") {
            let mut words =
                signature.text().unwrap_or_default().split(['(', ',', ' ', ')']).filter(|it| !it.is_empty());
            let name = words.next().unwrap_or_default();
            file.definitions.entry(name).or_insert((words.collect(), text.text().unwrap_or_default()));
        }
        let library = self.store(&file.library.to_string());
        for node in root.get("constraints").into_iter().flat_map(Node::items) {
            if let Err(why) = self.add_record(&file, node, library) {
                let name = node.get("name").and_then(Node::text).unwrap_or("a record");
                self.add_mistake(document, node.span().start, &format!("{name}: {why}"));
            }
        }
    }

    fn add_record<'d>(&mut self, file: &'d File<'d>, node: Node<'d>, library: Part) -> Result<(), String> {
        let (record, checks) = file.read(node, library)?;
        if self.records.contains_key(&record.name) {
            return Err("another record has this name".to_owned());
        }
        let part = self.store(&record);
        self.records.insert(record.name.clone(), (part, record.is_coded));
        for (type_name, (check, report)) in checks {
            let report = self.store(&report);
            self.add_check(type_name, &Check { record: part, report, ..check }, &record);
        }
        Ok(())
    }

    fn add_check(&mut self, type_name: &str, check: &Check, record: &Record) {
        let part = self.store(check);
        let (steps_number, when_number) = (self.number(&check.steps), self.number(&check.when));
        let table = self.tables.entry(type_name.to_owned()).or_default();
        let table = if record.is_about_hardening() { table.hardening.get_or_insert_default() } else { table };
        let mut number = |path: &trigger::Path| number_of(&mut table.keys, path, &mut table.key_count);
        // An update may be refused for a property that it removes.
        let needs = if record.is_about_update() { Vec::new() } else { trigger::needs(check) };
        let needs: Vec<SmallVec<_>> = needs.iter().map(|paths| paths.iter().map(&mut number).collect()).collect();
        let hint = needs.first().into_iter().flatten().fold(0, |bits, &key| bits | KeyTree::bit(key));
        let list = match check.condition {
            _ if record.is_about_update() => &mut table.of_update,
            Condition::Unique(_) => &mut table.of_stack,
            Condition::Require(_) => &mut table.of_resource,
        };
        let at = list.partition_point(|it| (it.steps_number, it.when_number) <= (steps_number, when_number));
        list.insert(at, Triggered { needs, hint, steps_number, when_number, part, check: Default::default() });
    }

    fn number(&mut self, value: &impl Serialize) -> u32 {
        let next = self.numbers.len() as u32;
        *self.numbers.entry(postcard::to_stdvec(value).expect("writing to memory does not fail")).or_insert(next)
    }

    fn finish(mut self) -> (Vec<u8>, Vec<String>) {
        let (tables, records) = (std::mem::take(&mut self.tables), std::mem::take(&mut self.records));
        let index = |only_coded: bool| -> Index {
            let listed = records.iter().filter(|(_, (_, is_coded))| *is_coded || !only_coded);
            listed.map(|(name, (part, _))| (name.as_str(), *part)).collect()
        };
        let header = Header {
            records: self.store(&index(false)),
            coded_records: self.store(&index(true)),
            tables: tables.iter().map(|(name, table)| (name.as_str(), self.store(table))).collect(),
        };
        let start = self.store(&header).start;
        self.blob.extend(start.to_le_bytes());
        (self.blob, self.mistakes)
    }
}

/// The number of the node at `path`, which is added if it is new.
fn number_of(tree: &mut KeyTree, path: &[String], count: &mut u16) -> u16 {
    let Some((key, rest)) = path.split_first() else { return tree.number };
    let at = tree.position(key).unwrap_or_else(|at| {
        tree.children.insert(at, (key.clone(), KeyTree { number: *count, children: Vec::new() }));
        *count += 1;
        at
    });
    number_of(&mut tree.children[at].1, rest, count)
}
