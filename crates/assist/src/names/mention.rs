//! Every place where an evaluated template declares or uses a name.

use std::collections::HashSet;

use stackproof_eval::{
    Case, Declaration, EvalIssueKind, Export, Function, Reference, Resource, Stack, SymbolicText, Target, Wanted,
};
use stackproof_syntax::{Node, Span};

use crate::Place;
use crate::position::{Slot, branches, local_variables, span_of, variables};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Sort {
    Parameter,
    Mapping,
    Condition,
    Resource,
    Output,
    /// The exported name of an output.
    Export,
    /// One that a call of `Fn::Sub` gives to its text, which starts at this offset.
    Variable(u32),
}

/// What a name stands for. It is the same in every evaluation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Subject<'a> {
    pub template: &'a str,
    pub sort: Sort,
    /// An export goes by its output's name.
    pub name: &'a str,
}

#[derive(Clone, Copy)]
pub(crate) struct Mention<'a> {
    pub subject: Subject<'a>,
    /// The node that declares it.
    pub declared: Node<'a>,
    /// The stack that declares it, if that is this one or a child.
    pub home: Option<&'a Stack<'a>>,
    pub node: Node<'a>,
    /// The name; or all of `node` where that computes it.
    pub span: Span,
    pub is_spelt_out: bool,
}

impl<'a> Mention<'a> {
    /// The mention that declares an entry.
    pub(super) fn of(sort: Sort, entry: &Declaration<'a>) -> Self {
        let subject = Subject { template: entry.stack.document.name(), sort, name: entry.name };
        Self::declaring(subject, entry.key, Some(entry.stack)).in_node(entry.key)
    }

    fn declaring(subject: Subject<'a>, node: Node<'a>, home: Option<&'a Stack<'a>>) -> Self {
        Self { subject, declared: node, home, node, span: node.span(), is_spelt_out: false }
    }

    fn computed_by(self, node: Node<'a>) -> Self {
        Self { node, span: node.span(), is_spelt_out: false, ..self }
    }

    /// `name` is a slice of the source of `node`.
    pub(super) fn in_source(self, node: Node<'a>, name: &str) -> Self {
        Self { node, span: span_of(node, name), is_spelt_out: true, ..self }
    }

    /// Its use in a node whose text is `before`, the name, and perhaps more.
    fn after(self, before: &str, node: Node<'a>) -> Self {
        let written = [before, self.subject.name].concat();
        let is_there = node.text().is_some_and(|text| text.starts_with(&written));
        match node.source().find(&written).filter(|_| is_there) {
            Some(at) => self.in_source(node, &node.source()[at + before.len()..at + written.len()]),
            None => self.computed_by(node),
        }
    }

    pub(super) fn in_node(self, node: Node<'a>) -> Self {
        self.after("", node)
    }

    pub fn is_declaration(&self) -> bool {
        self.node == self.declared
    }

    pub fn place(&self) -> Place {
        Place::new(self.node.document(), self.span)
    }

    pub fn declaration(&self) -> Place {
        self.in_node(self.declared).place()
    }
}

pub(crate) fn mentions<'a>(stack: &'a Stack<'a>) -> Vec<Mention<'a>> {
    stack.evaluate();
    let mut all: Vec<_> = stack.parameters().iter().map(|it| Mention::of(Sort::Parameter, it)).collect();
    all.extend(stack.mappings().iter().map(|it| Mention::of(Sort::Mapping, it)));
    all.extend(stack.conditions().iter().map(|it| Mention::of(Sort::Condition, it)));
    all.extend(stack.resources().map(|it| Mention::of(Sort::Resource, it)));
    all.extend(stack.outputs().iter().map(|it| Mention::of(Sort::Output, it)));

    let mut seen = HashSet::new();
    for reference in stack.references() {
        let attribute = if let Target::Resource { attribute, .. } = reference.target { attribute } else { None };
        if seen.insert((reference.node, reference.name, attribute)) {
            all.extend(referred(reference));
        }
    }
    for issue in stack.issues() {
        if let EvalIssueKind::TooEarly { name, .. } = issue.kind {
            let declared = stack.resource(name).map(|resource| Mention::of(Sort::Resource, resource));
            all.extend(declared.into_iter().flat_map(|declared| uses(declared, name, issue.function, issue.node)));
        }
    }
    all.extend(stack.resources().flat_map(passed_parameters));
    all.extend(exported(stack));
    all.extend(stack.imports().into_iter().flat_map(|import| imported(stack, import.wanted)));
    all.extend(own_variables(stack));
    all.extend(super::plain::mentions(stack));

    let mut seen = HashSet::new();
    all.retain(|it| seen.insert((it.subject, std::ptr::from_ref(it.node.document()), it.span)));
    all
}

fn referred<'a>(reference: Reference<'a>) -> Vec<Mention<'a>> {
    let Reference { target, function, node, name, .. } = reference;
    let declared = match target {
        Target::Parameter(parameter) => Mention::of(Sort::Parameter, parameter),
        Target::Condition(condition) => Mention::of(Sort::Condition, condition),
        Target::Mapping(mapping) => Mention::of(Sort::Mapping, mapping),
        Target::AnyMapping => return Vec::new(),
        // What SAM generates is named after its source, unless several share it.
        Target::Resource { resource, .. } => match resource.origin.map_or(resource, |origin| origin.sources[0]) {
            source if name.starts_with(source.name) => Mention::of(Sort::Resource, source),
            _ => return Vec::new(),
        },
    };
    let mut found = uses(declared, name, function, node);
    if let Target::Resource { resource, attribute: Some(attribute) } = target {
        let outputs = resource.children().filter_map(|child| child.output(attribute.strip_prefix("Outputs.")?));
        found.extend(outputs.flat_map(|output| output_uses(Mention::of(Sort::Output, output), reference)));
    }
    found
}

/// Where `node` holds `written`, which begins with the declared name.
fn uses<'a>(declared: Mention<'a>, written: &str, function: Option<Function>, node: Node<'a>) -> Vec<Mention<'a>> {
    if function != Some(Function::Sub) {
        return vec![declared.in_node(node)];
    }
    let is_use = |variable: &str| {
        let is_local = || local_variables(node).any(|(key, _)| key.text() == Some(variable));
        variable.strip_prefix(written).is_some_and(|rest| rest.starts_with('.') || rest.is_empty()) && !is_local()
    };
    let names = variables(node).filter(|variable| is_use(variable)).map(|it| &it[..declared.subject.name.len()]);
    in_text(declared, node, names)
}

/// Where the text of `Fn::Sub` holds none of `names`, a loop has put the name together.
fn in_text<'a>(declared: Mention<'a>, text: Node<'a>, names: impl Iterator<Item = &'a str>) -> Vec<Mention<'a>> {
    let found: Vec<_> = names.map(|name| declared.in_source(text, name)).collect();
    if found.is_empty() { vec![declared.computed_by(text)] } else { found }
}

fn output_uses<'a>(output: Mention<'a>, Reference { function, node, name, .. }: Reference<'a>) -> Vec<Mention<'a>> {
    if function == Some(Function::Sub) {
        let names = variables(node).filter_map(|variable| variable.strip_prefix(name)?.strip_prefix(".Outputs."));
        return in_text(output, node, names.filter(|name| *name == output.subject.name));
    }
    vec![match node.parent().and_then(|arguments| arguments.item(1)) {
        Some(attribute) => output.after("Outputs.", attribute),
        None => output.after(&format!("{name}.Outputs."), node),
    }]
}

/// The keys under a nested stack's `Parameters`.
fn passed_parameters<'a>(resource: &'a Resource<'a>) -> Vec<Mention<'a>> {
    if !resource.is_nested_stack() {
        return Vec::new();
    }
    // Evaluation drops a branch that is never taken, and the text does not show what a loop or an include makes.
    let properties = resource.node.get("Properties").into_iter().flat_map(branches);
    let maps = properties.filter_map(|properties| properties.get("Parameters")).flat_map(branches);
    let written = maps.flat_map(Node::entries).filter_map(|(key, _)| Some((key.text()?, key)));
    let evaluated = regardless(resource.properties()).at_path("Parameters").into_iter().flat_map(Case::fields);
    let keys = written.chain(evaluated.map(|(name, value)| (name, value.key())));
    let passed = |(name, key)| {
        let parameters = resource.children().filter_map(move |child| child.parameter(name));
        parameters.map(move |parameter| Mention::of(Sort::Parameter, parameter).in_node(key))
    };
    keys.flat_map(passed).collect()
}

/// A name is written whether or not its entry is ever created.
fn regardless(case: Case) -> Case {
    Case { when: case.env().always(), ..case }
}

fn export_of<'a>(template: &'a str, output: &'a str, entry: Node<'a>) -> Option<Mention<'a>> {
    let subject = Subject { template, sort: Sort::Export, name: output };
    Some(Mention::declaring(subject, entry.get("Export")?.get("Name")?, None))
}

fn exported<'a>(stack: &'a Stack<'a>) -> impl Iterator<Item = Mention<'a>> {
    stack.outputs().iter().filter_map(|output| export_of(output.key.document().name(), output.name, output.node))
}

fn imported<'a>(stack: &'a Stack<'a>, wanted: Wanted<'a>) -> Vec<Mention<'a>> {
    let host = stack.env.host;
    // An export's nodes are those of the text that it was gathered from, which may have changed since.
    let entry_of = |export: &Export| {
        let document = host.document(&export.document)?;
        let outputs = document.root().get("Outputs")?;
        outputs.entry(&export.output).or_else(|| {
            let is_there = export.value_node.index() < document.node_count();
            let entry = is_there.then(|| document.node(export.value_node))?.parent()?;
            Some((entry.key()?, entry))
        })
    };
    let mut found = Vec::new();
    match wanted {
        Wanted::Export(written) => {
            for name in regardless(written).cases() {
                let exports = host.exports().map(|all| all.matching(&SymbolicText::of(name), &[]).exports);
                let declared = |export: &'a Export| export_of(&export.document, &export.output, entry_of(export)?.1);
                found.extend(exports.into_iter().flatten().filter_map(declared));
            }
            found.into_iter().map(|export| export.computed_by(written.node())).collect()
        }
        Wanted::Output { stack_name, output } => {
            let names = regardless(output).cases();
            for (stack_name, name) in regardless(stack_name)
                .cases()
                .into_iter()
                .flat_map(|stack_name| names.iter().filter_map(move |name| Some((stack_name, name.text()?))))
            {
                let nested = stack_name.named_stacks().into_iter().filter_map(|stack| stack.output(name));
                found.extend(nested.map(|output| Mention::of(Sort::Output, output)));
                let roots = host.exports().zip(stack_name.text()).into_iter().flat_map(|(all, it)| all.of_stack(it));
                found.extend(roots.filter(|export| export.output == name).filter_map(|export| {
                    let subject = Subject { template: &export.document, sort: Sort::Output, name };
                    Some(Mention::declaring(subject, entry_of(export)?.0, None))
                }));
            }
            found.into_iter().map(|declared| declared.in_node(output.node())).collect()
        }
    }
}

/// The variables that calls of `Fn::Sub` give to their own texts.
fn own_variables<'a>(stack: &'a Stack<'a>) -> Vec<Mention<'a>> {
    let document = stack.document;
    let texts = document.nodes().filter_map(|call| call.get("Fn::Sub")?.item(0));
    let mut found = Vec::new();
    for text in texts.filter(|&text| text.text().is_some() && Slot::of(text) == Some(Slot::Text)) {
        for (key, _) in local_variables(text) {
            let name = key.text().unwrap_or_default();
            let subject = Subject { template: document.name(), sort: Sort::Variable(text.span().start), name };
            let declared = Mention::declaring(subject, key, None).in_node(key);
            found.push(declared);
            found.extend(variables(text).filter(|it| *it == name).map(|it| declared.in_source(text, it)));
        }
    }
    found
}
