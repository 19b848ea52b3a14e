//! A stack as plain data, for one set of inputs.

use crate::choices::Choices;
use crate::evaluator::{Data, Footprint, RulesFile, View};
use stackproof_eval::{Case, Declaration, Kind, Predicate, Resource, Source, Stack};
use stackproof_schema::{Schema, Types};
use stackproof_syntax::{Node, NodeKind, Style};

/// Where a piece of the data comes from.
#[derive(Clone, Copy)]
pub(super) struct DataOrigin<'a> {
    /// The scalar itself, or the key of anything larger.
    pub head: Node<'a>,
    /// `None` in the sections that are not evaluated.
    pub case: Option<Case<'a>>,
    /// The inputs under which it is there.
    pub when: Predicate<'a>,
    pub entry: Option<&'a Declaration<'a>>,
}

impl<'a> DataOrigin<'a> {
    pub fn written(node: Node<'a>, stack: &'a Stack<'a>) -> Self {
        let head = node.key().filter(|_| node.text().is_none()).unwrap_or(node);
        Self { head, case: None, when: stack.exists, entry: None }
    }
}

pub(super) struct Snapshot<'a, 'f> {
    stack: &'a Stack<'a>,
    file: &'f RulesFile,
    footprint: &'f Footprint,
    choices: &'f mut Choices<'a>,
    /// By the numbers in the data. `None` is for what the template does not hold.
    pub places: Vec<Option<DataOrigin<'a>>>,
    entry: Option<&'a Declaration<'a>>,
    /// The values that are passed to `NoEcho` parameters.
    secrets: Vec<Node<'a>>,
}

impl<'a, 'f> Snapshot<'a, 'f> {
    pub fn new(stack: &'a Stack<'a>, file: &'f RulesFile, rule: usize, choices: &'f mut Choices<'a>) -> Self {
        let (places, secrets) = Default::default();
        Self { stack, file, footprint: &file.footprints[rule], choices, places, entry: None, secrets }
    }

    /// What the rule can see of the template, if it had only these resources.
    pub fn template(&mut self, resources: &[&'a Resource<'a>]) -> Data {
        let (mut sections, view) = (Vec::new(), self.footprint.template());
        for (key, node) in self.stack.document.root().entries() {
            let name = key.text().unwrap_or_default();
            let Some(view) = self.footprint.field(&view, name) else { continue };
            let data = match name {
                "Resources" => continue,
                "Outputs" => self.outputs(node, &view),
                "Parameters" => self.parameters(node, &view),
                _ => self.written(node, &view),
            };
            sections.push((name, data));
        }
        let section = self.stack.section("Resources").unwrap_or(self.stack.document.root());
        if let Some(view) = self.footprint.field(&view, "Resources") {
            let data = self.resources(section, resources, &view, &sections);
            sections.push(("Resources", data));
        }
        Data::map(self.number_of(section), sections)
    }

    fn number(&mut self, place: Option<DataOrigin<'a>>) -> usize {
        self.places.push(place);
        self.places.len() - 1
    }

    fn number_of(&mut self, node: Node<'a>) -> usize {
        self.number(Some(DataOrigin::written(node, self.stack)))
    }

    fn resources(
        &mut self,
        section: Node<'a>,
        resources: &[&'a Resource<'a>],
        view: &View,
        other_sections: &[(&str, Data)],
    ) -> Data {
        let mut entries: Vec<_> = resources.iter().filter_map(|resource| self.named(resource, view)).collect();
        if self.footprint.looks_up_resources() {
            let footprint = self.footprint;
            let mut others: Vec<_> = self.stack.resources().filter(|it| !footprint.sees_type(it.type_name)).collect();
            let (mut names, mut read) = (Vec::new(), 0);
            other_sections.iter().for_each(|(section, data)| footprint.collect_names(&[section], data, &mut names));
            // A resource that is looked up may name further ones.
            while read < entries.len() || !names.is_empty() {
                entries[read..]
                    .iter()
                    .for_each(|(name, data)| footprint.collect_names(&["Resources", name], data, &mut names));
                read = entries.len();
                // `keys in` also finds a key that is part of a text.
                let named = others.extract_if(.., |it| names.iter().any(|text| text.contains(it.name)));
                entries.extend(named.filter_map(|resource| self.named(resource, view)));
                names.clear();
            }
        }
        // In Guard a query fails on an empty map, where it would merely select nothing from other resources.
        if entries.is_empty() && self.stack.resources().len() > 0 {
            let nowhere = self.number(None);
            entries.push(("", Data::map(nowhere, vec![("Type", Data::text(nowhere, ""))])));
        }
        if self.footprint.reads_names {
            return Data::map(self.number_of(section), entries);
        }
        // With numbers for names, like resources give the same data, which is judged once.
        let numbers: Vec<_> = (0..entries.len()).map(|number| number.to_string()).collect();
        let numbered = numbers.iter().zip(entries).map(|(number, (_, data))| (number.as_str(), data));
        Data::map(self.number_of(section), numbered.collect())
    }

    fn named(&mut self, resource: &'a Resource<'a>, resources: &View) -> Option<(&'a str, Data)> {
        Some((resource.name, self.resource(resource, &self.footprint.field(resources, resource.name)?)?))
    }

    fn resource(&mut self, resource: &'a Resource<'a>, view: &View) -> Option<Data> {
        let secrets = resource.children().flat_map(Stack::parameters).filter(|parameter| parameter.is_secret);
        self.secrets = secrets.flat_map(|secret| secret.passed()).map(Case::node).collect();
        let body = self.enter(resource, resource.exists(), resource.body())?;
        if !matches!(body.value.kind, Kind::Map(_)) {
            return self.value(body, None, view);
        }
        // Unlike the written ones, these hold what SAM's `Globals` add.
        let properties = resource.properties();
        let has_properties = body.field("Properties").is_some() || !properties.value.entries().is_empty();
        let others = body.fields().filter(|(name, _)| *name != "Properties").map(|(name, case)| (name, case, None));
        let properties = has_properties.then(|| ("Properties", properties, resource.schema.map(|it| it.schema())));
        let number = self.number(Some(DataOrigin { head: resource.key, ..self.place(body) }));
        let fields = others.chain(properties).filter_map(|(name, case, schema)| {
            Some((name, self.value(case, schema, &self.footprint.field(view, name)?)?))
        });
        Some(Data::map(number, fields.collect()))
    }

    fn outputs(&mut self, section: Node<'a>, view: &View) -> Data {
        let outputs = self.stack.outputs().iter().filter_map(|output| {
            let view = self.footprint.field(view, output.name)?;
            let body = self.enter(output, output.exists(), output.body())?;
            Some((output.name, self.value(body, None, &view)?))
        });
        let outputs = outputs.collect();
        Data::map(self.number_of(section), outputs)
    }

    /// The body of `entry`, if it exists for these inputs.
    fn enter(&mut self, entry: &'a Declaration<'a>, exists: Predicate<'a>, body: Case<'a>) -> Option<Case<'a>> {
        self.entry = Some(entry);
        self.choices.holds(exists).then_some(body)
    }

    fn place(&self, case: Case<'a>) -> DataOrigin<'a> {
        let is_large = matches!(case.value.kind, Kind::Map(_) | Kind::List(_));
        let first_key = case.node().entries().next().map(|(key, _)| key).filter(|_| case.is_literal());
        let head = case.node().key().or(first_key).filter(|_| is_large).unwrap_or(case.node());
        DataOrigin { head, case: Some(case), when: case.when, entry: self.entry }
    }

    /// `None` for `AWS::NoValue`.
    fn value(&mut self, whole: Case<'a>, schema: Option<Schema>, view: &View) -> Option<Data> {
        let arm = self.choices.arm(whole);
        if arm.is_some_and(|arm| matches!(arm.value.kind, Kind::Absent)) {
            return None;
        }
        let Some(case) = arm.and_then(|arm| self.choices.case(arm)) else {
            return Some(self.written(whole.node(), view).unknown());
        };
        if self.secrets.contains(&case.node()) {
            return Some(self.secret(case.node()));
        }
        let number = self.number(Some(self.place(case)));
        Some(match (case.value.kind, case.source()) {
            (Kind::Text(text), _) => scalar(number, text, case, schema),
            (Kind::Map(_), _) => {
                let field = |(name, field)| {
                    let view = self.footprint.field(view, name)?;
                    Some((name, self.value(field, schema.and_then(|it| it.property(name)), &view)?))
                };
                Data::map(number, case.fields().filter_map(field).collect())
            }
            (Kind::List(_), _) if !case.has_run() => {
                let items = case.items().filter_map(|item| self.value(item, schema.and_then(Schema::items), view));
                Data::list(number, items.collect())
            }
            (_, Some(Source::DynamicReference(text)))
                if self.file.reads_dynamic_references && text.text().is_some() =>
            {
                Data::text(number, text.text()?)
            }
            _ if case.node().kind() == NodeKind::Null => self.written(case.node(), view),
            _ => {
                let first = self.places.len();
                let stand_in = self.written(case.node(), view).unknown();
                let place = self.place(case);
                self.places[first..].fill(Some(place));
                stand_in
            }
        })
    }

    /// As they are written, but for the values that a `NoEcho` parameter may have.
    fn parameters(&mut self, section: Node<'a>, view: &View) -> Data {
        let secret = self.stack.parameters().iter().filter(|parameter| parameter.is_secret);
        self.secrets =
            secret.flat_map(|it| ["Default", "AllowedValues"].map(|key| it.node.get(key))).flatten().collect();
        self.written(section, view)
    }

    fn secret(&mut self, node: Node<'a>) -> Data {
        Data::text(self.number_of(node), stackproof_eval::secrets::MASK).unknown()
    }

    fn written(&mut self, node: Node<'a>, view: &View) -> Data {
        if self.secrets.contains(&node) {
            return self.secret(node);
        }
        let number = self.number_of(node);
        match (node.kind(), node.text()) {
            (NodeKind::Null, _) => Data::plain(number, "null"),
            (_, Some(text)) if is_plain(node) => Data::plain(number, text),
            (_, Some(text)) => Data::text(number, text),
            (NodeKind::List, _) => Data::list(number, node.items().map(|item| self.written(item, view)).collect()),
            (NodeKind::Map, _) => {
                let entries = node.entries().filter_map(|(key, value)| {
                    let name = key.text().unwrap_or_default();
                    Some((name, self.written(value, &self.footprint.field(view, name)?)))
                });
                Data::map(number, entries.collect())
            }
            _ => Data::text(number, "").unknown(),
        }
    }
}

fn is_plain(node: Node) -> bool {
    node.kind() != NodeKind::Str || node.style() == Style::Plain && !node.document().is_generated()
}

/// What is written in place has the type that it is written with. Functions give only text, which gets the type of the
/// property, or else the one that it was first written with.
fn scalar(number: usize, text: &str, case: Case, schema: Option<Schema>) -> Data {
    let types = schema.filter(|_| !case.is_literal()).map_or(Types::ALL, Schema::types);
    let origin = case.value.trail().last().map_or(case.node(), |value| value.node);
    match case.boolean() {
        Some(flag) if types.contains(Types::BOOLEAN) && !types.contains(Types::STRING) => {
            Data::plain(number, &flag.to_string())
        }
        _ if !types.contains(Types::STRING) && case.number().is_some() => Data::plain(number, text.trim()),
        _ if types != Types::STRING && origin.text() == Some(text) && is_plain(origin) => Data::plain(number, text),
        _ => Data::text(number, text),
    }
}
