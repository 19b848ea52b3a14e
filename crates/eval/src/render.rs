//! Writes a stack out as the template that would deploy.
//!
//! What is known is computed. What is not stays a function over what is left of its arguments, and the parameters,
//! mappings and conditions that those still name are kept, so the result is a template in its own right.

use std::cell::RefCell;
use std::collections::BTreeSet;

use rustc_hash::FxHashSet;
use serde_json::{Map, Value as Json, json};
use stackproof_syntax::{Node, NodeKind};

use crate::functions::{Scope, is_directive};
use crate::secrets::{MASK, PUBLIC_KEYS};
use crate::vocabulary::SERVERLESS_TRANSFORM;
use crate::{Call, Case, Condition, Declaration, Function, Kind, Owner, Parameter, Predicate, Resource, Stack, Value};

/// The key in a rendering's `Metadata` that holds the rendering of each nested stack, by logical id.
pub const NESTED_STACKS_KEY: &str = "stackproof::NestedStacks";

impl<'a> Stack<'a> {
    pub fn render(&'a self) -> Json {
        self.render_masking(Vec::new())
    }

    /// Also masks `scalars`, in which a syntax error may have left a secret.
    pub fn render_masking(&'a self, scalars: Vec<Node<'a>>) -> Json {
        self.render_without(&self.passed_secrets().into_iter().chain(scalars).collect(), false)
    }

    /// As [`Self::render_masking`], with what the SAM transform makes in place of SAM's resources.
    pub fn render_transformed(&'a self, scalars: Vec<Node<'a>>) -> Json {
        self.render_without(&self.passed_secrets().into_iter().chain(scalars).collect(), true)
    }

    fn render_without(&'a self, secrets: &FxHashSet<Node<'a>>, is_transformed: bool) -> Json {
        Renderer { stack: self, secrets, is_transformed, used: RefCell::default(), due: RefCell::default() }.template()
    }
}

struct Renderer<'a, 's> {
    stack: &'a Stack<'a>,
    /// The scalars that hold the values of `NoEcho` parameters.
    secrets: &'s FxHashSet<Node<'a>>,
    /// Whether the SAM transform is applied.
    is_transformed: bool,
    /// The entries that the rendering names so far, by section.
    used: RefCell<BTreeSet<(&'static str, String)>>,
    /// The conditions among those that are not rendered yet.
    due: RefCell<Vec<&'a Condition<'a>>>,
}

impl<'a> Renderer<'a, '_> {
    fn template(&self) -> Json {
        let stack = self.stack;
        let resources = if self.is_transformed { stack.after_transform() } else { stack.resources().collect() };
        let needs_transform = !self.is_transformed || resources.iter().any(|resource| resource.is_serverless());
        let resources = resources.into_iter().map(|resource| (&**resource, resource.exists(), resource.body()));
        let outputs = stack.outputs().iter().map(|output| (&**output, output.exists(), output.body()));
        let (resources, outputs) = (self.entries("Resources", resources), self.entries("Outputs", outputs));
        let mut resources = self.without_secrets(resources);
        let loops = take_loops(&mut resources);
        let scope = Scope::new(stack, Owner::Template, stack.exists).quietly();
        let evaluated = |name| stack.section(name).map(|node| self.value(&scope.eval(node)));
        let (globals, hooks) = (needs_transform.then(|| evaluated("Globals")).flatten(), evaluated("Hooks"));
        let mut conditions = self.conditions();
        // A stack may end up with no resources, but a template has to declare one.
        if resources == json!({}) && stack.resources().len() > 0 {
            conditions["NeverCreated"] = json!({ "Fn::Equals": ["false", "true"] });
            resources["NoResources"] =
                json!({ "Type": "AWS::CloudFormation::WaitConditionHandle", "Condition": "NeverCreated" });
        }
        let is_kept = |section, name: &str| {
            [name, ""].iter().any(|name| self.used.borrow().contains(&(section, (*name).to_owned())))
        };
        let mappings = stack.mappings().iter().filter(|mapping| is_kept("Mappings", mapping.name));
        let parameters = stack.parameters().iter().filter(|parameter| is_kept("Parameters", parameter.name));
        let mappings = mappings.map(|mapping| (mapping.name, self.written(mapping.node))).collect();
        let parameters = parameters.map(|parameter| (parameter.name, self.parameter(parameter))).collect();

        let metadata = [("stackproof::UndecidedLoops", loops), (NESTED_STACKS_KEY, self.children())];
        let as_written = |name| (name, stack.section(name).map(|node| self.written(node)));
        let sections = [
            as_written("AWSTemplateFormatVersion"),
            as_written("Description"),
            ("Transform", as_written("Transform").1.filter(|names| needs_transform || names != SERVERLESS_TRANSFORM)),
            ("Parameters", Some(parameters)),
            ("Mappings", Some(mappings)),
            ("Conditions", Some(conditions)),
            ("Globals", globals),
            ("Hooks", hooks),
            ("Resources", Some(resources)),
            ("Outputs", Some(outputs)),
            // Last, so that a stack is read before those that it nests.
            ("Metadata", Some(metadata.into_iter().filter(|(_, map)| !map.is_empty()).collect())),
        ];
        let is_shown = |name, json: &Json| name == "Resources" || json.as_object().is_none_or(|map| !map.is_empty());
        sections
            .into_iter()
            .filter_map(|(name, json)| Some((name, json.filter(|json| is_shown(name, json))?)))
            .collect()
    }

    /// The nested stacks, where they leave the result a valid template.
    fn children(&self) -> Map<String, Json> {
        let children = self.stack.resources().flat_map(Resource::children).filter(|child| child.exists.is_possible());
        children
            .filter_map(|child| {
                Some((child.parent?.name.to_owned(), child.render_without(self.secrets, self.is_transformed)))
            })
            .collect()
    }

    fn uses(&self, section: &'static str, name: &str) {
        if self.used.borrow_mut().insert((section, name.to_owned())) && section == "Conditions" {
            self.due.borrow_mut().extend(self.stack.condition(name));
        }
    }

    fn entries(
        &self,
        section: &str,
        entries: impl Iterator<Item = (&'a Declaration<'a>, Predicate<'a>, Case<'a>)>,
    ) -> Json {
        let mut rendered = Map::new();
        // A loop that could not be unrolled stays as it is written, and so does a macro.
        let mut kept_as_written = Vec::new();
        let top_level = |node: Node<'a>| node.ancestors().find(|node| node.path().len() == 2);
        let entries: Vec<_> = entries.filter(|(_, exists, _)| exists.is_possible()).collect();
        kept_as_written.extend(
            entries
                .iter()
                .filter(|(entry, ..)| entry.is_pattern || !entry.made.is_always())
                .filter_map(|(entry, ..)| top_level(entry.node)),
        );
        let unchecked: FxHashSet<_> = self.stack.unchecked().into_iter().collect();
        let written = self.stack.section(section).into_iter().flat_map(Node::entries);
        let macro_calls = written.filter(|(key, _)| key.text().is_some_and(is_directive) && unchecked.contains(key));
        kept_as_written.extend(macro_calls.map(|(_, call)| call));
        for (entry, exists, body) in entries {
            if !entry.is_looped() || top_level(entry.node).is_none_or(|node| !kept_as_written.contains(&node)) {
                rendered.insert(entry.name.to_owned(), self.entry(exists, body.value, section == "Outputs"));
            }
        }
        rendered.extend(
            kept_as_written.into_iter().filter_map(|node| Some((node.key()?.text()?.to_owned(), self.written(node)))),
        );
        rendered.into()
    }

    fn entry(&self, exists: Predicate<'a>, body: &Value<'a>, is_output: bool) -> Json {
        let mut json = self.value(body);
        if let Some(map) = json.as_object_mut() {
            match map.get("Condition").and_then(Json::as_str) {
                Some(_) if exists == self.stack.exists => drop(map.shift_remove("Condition")),
                Some(name) => self.uses("Conditions", name),
                None => {}
            }
            if let Some(text) = body.get("Value").and_then(Value::text).filter(|_| is_output) {
                map.insert("Value".to_owned(), text.into());
            }
        }
        json
    }

    /// Masks the text that is passed to a child's `NoEcho` parameters.
    fn without_secrets(&self, mut resources: Json) -> Json {
        let children = self.stack.resources().flat_map(Resource::children);
        for parameter in children.flat_map(Stack::parameters) {
            let parent = parameter.stack.parent.map_or("", |parent| parent.name);
            let pointer = format!("/{parent}/Properties/Parameters/{}", parameter.name);
            let Some(passed) = resources.pointer_mut(&pointer) else { continue };
            let is_written_secret = |case: Case<'a>| {
                let mut nodes = case.site.trail().chain(case.value.trail()).flat_map(|value| value.node.descendants());
                nodes.any(|node| self.secrets.contains(&node))
            };
            let is_name = passed.get("Ref").or(passed.get("Fn::GetAtt")).is_some();
            let is_secret = parameter.is_secret && !passed.is_object()
                || !self.secrets.is_empty() && parameter.passed().into_iter().any(is_written_secret);
            if is_secret && !is_name {
                *passed = MASK.into();
            }
        }
        resources
    }

    /// The conditions that are still undecided, and those that they name in turn.
    fn conditions(&self) -> Json {
        let mut rendered = Map::new();
        loop {
            let mut due = self.due.take();
            due.sort_by_key(|condition| condition.key.span());
            if due.is_empty() {
                return rendered.into();
            }
            rendered.extend(due.into_iter().map(|condition| {
                (condition.name.to_owned(), self.test(&condition.own_scope().quietly(), condition.node))
            }));
        }
    }

    fn test(&self, scope: &Scope<'a>, node: Node<'a>) -> Json {
        let is_open = |node: &Node<'a>| {
            let predicate = scope.truth(*node);
            predicate.is_possible() && !predicate.is_always()
        };
        match Function::called_by(node) {
            _ if !is_open(&node) => json!({ "Fn::Equals": [scope.truth(node).is_always().to_string(), "true"] }),
            Some((function @ (Function::And | Function::Or | Function::Not), operands)) => {
                let mut open: Vec<_> =
                    operands.items().filter(is_open).map(|operand| self.test(scope, operand)).collect();
                match (function, open.len()) {
                    (Function::And | Function::Or, 1) => open.remove(0),
                    _ => json!({ function.name(): open }),
                }
            }
            Some((Function::Equals, operands)) => json!({ "Fn::Equals": self.value(&scope.eval(operands)) }),
            _ => self.written(node),
        }
    }

    fn parameter(&self, parameter: &Parameter<'a>) -> Json {
        let mut json = self.written(parameter.node);
        match (json.as_object_mut(), parameter.given()) {
            (Some(map), _) if parameter.is_secret => map.retain(|key, _| PUBLIC_KEYS.contains(&key.as_str())),
            (Some(map), Some(text)) => drop(map.insert("Default".to_owned(), text.into())),
            _ => {}
        }
        json
    }

    fn value(&self, value: &Value<'a>) -> Json {
        let is_key = |node: Node| node.parent().is_some_and(|map| map.entries().any(|(key, _)| key == node));
        let unsettled = &mut |value: &Value<'a>| {
            // What SAM makes up and we do not work out stands at a key, whose text is not its value.
            if self.is_transformed && value.call.is_none() && value.unknown().is_some() && is_key(value.node) {
                return Some(Json::Null);
            }
            Some(value.call.map_or_else(|| self.written(value.node), |call| self.call(value, call)))
        };
        value.json_with(unsettled).unwrap_or_default()
    }

    fn call(&self, value: &Value<'a>, call: &Call<'a>) -> Json {
        let first = || if let Kind::List([first, ..]) = call.argument.kind { first.text() } else { None };
        let argument = match (call.function, call.argument.kind) {
            _ if matches!(value.kind, Kind::Absent) => return json!({ "Ref": "AWS::NoValue" }),
            (Function::Sub, Kind::Text(_)) if has_only_legal_variables(call) => self.substitution(&call.result),
            (Function::Sub, _) => return self.written(value.node),
            // Where the index or the keys are known, the result stands for itself.
            (Function::Select, _)
                if call.result.call.is_some() && call.result.node.document().name() == value.node.document().name() =>
            {
                return self.value(&call.result);
            }
            // A branch may be `AWS::NoValue`, which a list would drop.
            (Function::If, Kind::List(parts)) => parts.iter().map(|part| self.value(part)).collect(),
            _ => self.value(&call.argument),
        };
        match call.function {
            Function::Ref => self.uses(
                "Parameters",
                call.parameter.map_or(argument.as_str().unwrap_or_default(), |parameter| parameter.name),
            ),
            Function::If => self.uses("Conditions", first().unwrap_or_default()),
            Function::FindInMap => self.uses("Mappings", first().unwrap_or_default()),
            _ => {}
        }
        json!({ call.function.name(): argument })
    }

    /// The argument of an `Fn::Sub` that gives these parts.
    fn substitution(&self, holes: &Value<'a>) -> Json {
        let (mut text, mut variables) = (String::new(), Map::new());
        for part in Case::new(self.stack.env.alloc(*holes), self.stack.exists).parts() {
            if let Some(known) = part.text() {
                text += &known.replace("${", "${!");
                continue;
            }
            let json = self.value(part);
            let name = match (&json["Ref"], &json["Fn::GetAtt"]) {
                (Json::String(name), _) | (_, Json::String(name)) => name.clone(),
                _ => {
                    let written = part.node.key().and_then(Node::text).filter(|name| !name.contains(':'));
                    let name = written.map_or_else(|| format!("Part{}", variables.len()), str::to_owned);
                    variables.insert(name.clone(), json);
                    name
                }
            };
            text += &format!("${{{name}}}");
        }
        if variables.is_empty() { text.into() } else { json!([text, variables]) }
    }

    /// `node` as it is written. What it names is kept.
    fn written(&self, node: Node<'a>) -> Json {
        match Function::called_by(node) {
            Some((Function::Ref | Function::Sub, argument)) => {
                let text = argument.text().or(argument.item(0).and_then(Node::text)).unwrap_or_default();
                let named = self.stack.parameters().iter().filter(|parameter| text.contains(parameter.name));
                named.for_each(|parameter| self.uses("Parameters", parameter.name));
            }
            Some((Function::FindInMap, argument)) => {
                self.uses("Mappings", argument.item(0).and_then(Node::text).unwrap_or_default())
            }
            Some((Function::If, argument)) => {
                self.uses("Conditions", argument.item(0).and_then(Node::text).unwrap_or_default())
            }
            _ => node.get("Condition").and_then(Node::text).into_iter().for_each(|name| self.uses("Conditions", name)),
        }
        match (node.kind(), node.text()) {
            _ if self.secrets.contains(&node) => MASK.into(),
            (_, Some(text)) => Value::new(Kind::Text(text), node).to_json().unwrap_or_default(),
            (NodeKind::List, _) => node.items().map(|item| self.written(item)).collect(),
            (NodeKind::Map, _) => {
                node.entries().map(|(key, value)| (key.text().unwrap_or_default(), self.written(value))).collect()
            }
            _ => Json::Null,
        }
    }
}

/// Whether an `Fn::Sub` gives text with holes that can be spelt again. An illegal variable's hole has only the whole
/// text for its place.
fn has_only_legal_variables(call: &Call) -> bool {
    let Kind::Holes(parts) = call.result.kind else { return false };
    !parts.iter().any(|part| part.text().is_none() && part.call.is_none() && part.node == call.argument.node)
}

/// Takes out the loops that could not be unrolled, so that whoever reads `Resources` finds only resources.
fn take_loops(resources: &mut Json) -> Map<String, Json> {
    let all = std::mem::take(resources.as_object_mut().unwrap_or(&mut Map::new()));
    let (loops, rest): (Map<_, _>, Map<_, _>) = all.into_iter().partition(|(_, body)| body.is_array());
    *resources = rest.into();
    loops
}
