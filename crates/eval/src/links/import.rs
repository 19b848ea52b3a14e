//! `Fn::ImportValue` and `Fn::GetStackOutput`: values from other stacks, which are always strings.

use stackproof_syntax::{Node, NodeKind};

use super::nested::as_string;
use super::{Export, Match, SymbolicText};
use crate::functions::{Outcome, Scope};
use crate::value::Operation;
use crate::{
    Case, Entry, Function, FunctionContext, Kind, Length, Output, Owner, Predicate, Resource, Source, Stack, Unknown,
    Value,
};

#[derive(Clone, Copy)]
pub struct Import<'a> {
    pub owner: Owner<'a>,
    pub stack: &'a Stack<'a>,
    /// Each case in it is under the inputs for which the import is evaluated.
    pub wanted: Wanted<'a>,
}

#[derive(Clone, Copy)]
pub enum Wanted<'a> {
    /// The export of this name.
    Export(Case<'a>),
    Output {
        stack_name: Case<'a>,
        output: Case<'a>,
    },
}

impl<'a> Stack<'a> {
    /// The imports of the entries that have been evaluated so far.
    pub fn imports(&self) -> Vec<Import<'a>> {
        self.imports.borrow().to_vec()
    }

    /// Each name that an output of this stack may be exported under, whether or not the output exists.
    pub fn export_names(&'a self) -> impl Iterator<Item = (&'a Output<'a>, Case<'a>)> {
        let exported = self.outputs().iter().filter(|output| output.node.get("Export").is_some());
        exported.flat_map(|output| {
            let names = Case { when: self.exists, ..output.body() }.concrete_at("Export/Name");
            names.into_iter().map(move |name| (output, name))
        })
    }
}

impl<'a> Case<'a> {
    /// The nested stack whose generated name is part of this text. No stack outside the tree can export such a name.
    pub fn generated_by(self) -> Option<&'a Stack<'a>> {
        self.parts().iter().find_map(|part| match part.unknown()?.source {
            Source::StackName(stack) => stack.parent.map(|_| stack),
            _ => None,
        })
    }

    /// Whether it holds an id or an attribute of a resource that only an import reaches.
    pub fn names_imported_resource(self) -> bool {
        let is_imported = self.site.function() == Some(Function::ImportValue);
        let mut resources = self.parts().iter().filter_map(|part| self.inner(part).resource());
        resources.any(|resource| is_imported || resource.stack.is_exporter)
    }

    /// The stacks of this tree that this is the name or the id of.
    pub fn named_stacks(self) -> Vec<&'a Stack<'a>> {
        match self.source() {
            Some(Source::StackName(stack)) => stack.parent.map(|_| stack).into_iter().collect(),
            Some(Source::Resource { resource, attribute: None }) => Resource::children(resource).collect(),
            _ => Vec::new(),
        }
    }
}

impl<'a> Scope<'a> {
    fn note_import(&self, wanted: Wanted<'a>) {
        let import = Import { owner: self.owner, stack: self.stack, wanted };
        if self.stack.is_exporter {
            self.env().exporters.imports.borrow_mut().push(import);
        } else if !self.is_quiet() {
            self.stack.imports.borrow_mut().push(import);
        }
    }

    pub(crate) fn import(&self, node: Node<'a>, argument: Node<'a>) -> Option<Outcome<'a>> {
        let env = self.env();
        let name = self.case(self.at(FunctionContext::ImportName).text(argument, "the name of the export"));
        self.note_import(Wanted::Export(name.and(self.live())));
        let source = Source::Import(name.value);
        let mut arms = Vec::new();
        if self.stack.host.exports().is_some() || self.stack.parent.is_some() {
            for name in name.cases() {
                match (name.generated_by(), self.stack.host.exports()) {
                    (Some(stack), _) => arms.extend(exported_by(stack, name)),
                    (None, Some(exports)) => {
                        let found = exports.matching(&SymbolicText::of(name), &env.deployment.regions);
                        if let Some(output) = self.stack.imported_output(&found, name) {
                            arms.extend(output);
                        } else if let Some((when, value)) = self.agreed_value(&found, source, *name.value) {
                            arms.push((when & name.when, value));
                        }
                    }
                    (None, None) => {}
                }
            }
        }
        let unknown = Unknown { length: Length { min: 1, max: None }, ..Unknown::text(source) };
        Outcome::new(*name.value, Value::choice_or(env, arms, unknown.at(env, node)))
    }

    /// The value of an import, where all the exports that it may mean have the same form.
    fn agreed_value(
        &self,
        found: &Match<'a>,
        source: Source<'a>,
        name: Value<'a>,
    ) -> Option<(Predicate<'a>, Value<'a>)> {
        let env = self.env();
        let first: &'a Export =
            found.exports.first().filter(|first| found.exports.iter().all(|other| other.value == first.value))?;
        let node = self.stack.host.document(&first.document)?.node(first.value_node);
        Some((found.assumption(env, first), first.value.value(env, source, name, node)))
    }

    pub(crate) fn stack_output(&self, node: Node<'a>, argument: Node<'a>) -> Option<Outcome<'a>> {
        const EXPECTED: &str = "a map of `StackName` and `OutputName`, and at most `Region` and `RoleArn`";
        const KEYS: [&str; 4] = ["StackName", "OutputName", "Region", "RoleArn"];
        let stray = argument.entries().find(|(key, _)| !KEYS.contains(&key.text().unwrap_or_default()));
        if argument.kind() != NodeKind::Map
            || stray.is_some()
            || KEYS[..2].iter().any(|key| argument.get(key).is_none())
        {
            return self.malformed(stray.map_or(argument, |(key, _)| key), EXPECTED);
        }
        let env = self.env();
        let entry = |(key, value): (Node<'a>, _)| Entry {
            name: key.text().unwrap_or_default(),
            value: self.text(value, "an argument"),
        };
        let arguments =
            self.case(Value::new(Kind::Map(env.arena.alloc_slice_fill_iter(argument.entries().map(entry))), argument));
        let (stack_name, output) = (arguments.field("StackName")?, arguments.field("OutputName")?);
        let mut arms = Vec::new();
        // With a role or a region it reads a stack elsewhere, which may well have the name of one of ours.
        if argument.len() == 2 {
            self.note_import(Wanted::Output {
                stack_name: stack_name.and(self.live()),
                output: output.and(self.live()),
            });
            for stack_name in stack_name.cases() {
                for output in output.and(stack_name.when).cases() {
                    arms.extend(
                        self.named_output(stack_name, output)
                            .into_iter()
                            .map(|(when, value)| (when & output.when, value)),
                    );
                }
            }
        }
        let operation = Operation::Call(Function::GetStackOutput);
        let unknown = Unknown::text(Source::Opaque).derived(env, operation, *arguments.value, 0);
        Outcome::new(*arguments.value, Value::choice_or(env, arms, unknown.at(env, node)))
    }

    fn named_output(&self, stack_name: Case<'a>, output: Case<'a>) -> Vec<(Predicate<'a>, Value<'a>)> {
        let Some(name) = output.text() else { return Vec::new() };
        let mut scope = *self;
        scope.branches &= output.when;
        match (stack_name.text(), self.stack.host.exports()) {
            (Some(stack_name), Some(exports)) => {
                let exports = exports.of_stack(stack_name).filter(|export| export.output == name).collect();
                let found = Match { exports, is_certain: true };
                if let Some(arms) = self.stack.imported_output(&found, output) {
                    return arms;
                }
                let name = self.list(
                    output.node(),
                    [Value::new(Kind::Text(stack_name), output.node()), *output.value].into_iter(),
                );
                self.agreed_value(&found, Source::Opaque, name).into_iter().collect()
            }
            _ => stack_name
                .named_stacks()
                .into_iter()
                .flat_map(|stack| scope.output_of(stack, name, output.node()))
                .collect(),
        }
    }
}

/// The alternatives of what `stack` itself exports as `name`.
fn exported_by<'a>(stack: &'a Stack<'a>, name: Case<'a>) -> Vec<(Predicate<'a>, Value<'a>)> {
    let identity = name.value.identity();
    let same = stack.export_names().filter(|(_, exported)| exported.value.identity() == identity);
    same.filter_map(|(output, exported)| Some(as_string(output.stack, output.value()?.and(exported.when & name.when))))
        .flatten()
        .collect()
}
