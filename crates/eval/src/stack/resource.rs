//! One resource, and one output.

use std::cell::{Cell, OnceCell};

use stackproof_schema::{ResourceType, Types};
use stackproof_syntax::Node;

use super::lazy::Lazy;
use super::section::declared;
use super::{Declaration, Owner};
use crate::functions::{Scope, is_rewritten};
use crate::sam::{Recipe, with_globals};
use crate::{Case, Entry, Function, FunctionContext, Kind, Namespace, Nesting, Origin, Predicate, Value};

pub struct Resource<'a> {
    declaration: Declaration<'a>,
    /// Empty where the template gives none.
    pub type_name: &'a str,
    pub schema: Option<ResourceType>,
    /// Why SAM generates it; `None` for one that is written.
    pub origin: Option<Origin<'a>>,
    /// Of a generated resource, how its properties are computed.
    pub(crate) recipe: OnceCell<Recipe<'a>>,
    /// Of a SAM resource, the plain one that takes over its id.
    pub(crate) replacement: OnceCell<&'a Self>,
    /// The type that its properties belong to, if that is plainly not its own. The validator works it out.
    pub suggested_type: OnceCell<Option<ResourceType>>,
    condition: Lazy<Predicate<'a>>,
    /// Set once nothing that they depend on is still being computed.
    properties: Cell<Option<Case<'a>>>,
    merged: Lazy<&'a Value<'a>>,
    body: Lazy<&'a Value<'a>>,
    pub(crate) nestings: Lazy<&'a [Nesting<'a>]>,
}

declared!(Resource);

impl<'a> Resource<'a> {
    pub(super) fn declare(declaration: Declaration<'a>) -> Self {
        let type_name = declaration.node.get("Type").and_then(Node::text).unwrap_or_default();
        Self::new(declaration, type_name, None)
    }

    /// A resource that SAM generates. It stands where its first source is written.
    pub(crate) fn generate(name: &'a str, type_name: &'a str, origin: Origin<'a>) -> Self {
        let made = origin.sources[0].stack.env.always();
        Self::new(Declaration { name, made, ..origin.sources[0].declaration }, type_name, Some(origin))
    }

    fn new(declaration: Declaration<'a>, type_name: &'a str, origin: Option<Origin<'a>>) -> Self {
        let schema = stackproof_schema::resource_type(type_name);
        Self {
            declaration,
            type_name,
            schema,
            origin,
            recipe: OnceCell::new(),
            replacement: OnceCell::new(),
            suggested_type: OnceCell::new(),
            condition: Lazy::new(),
            properties: Cell::new(None),
            merged: Lazy::new(),
            body: Lazy::new(),
            nestings: Lazy::new(),
        }
    }

    /// Settles that a generated resource exists whatever its source's condition.
    pub(crate) fn assume_present(&self) {
        self.condition.get(|| self.stack.env.always());
    }

    pub fn is_custom(&self) -> bool {
        self.type_name.starts_with("Custom::") || self.type_name == CUSTOM
    }

    pub fn is_serverless(&self) -> bool {
        self.type_name.starts_with("AWS::Serverless::")
    }

    /// Whether it is replaced by resources whose names begin with its own.
    pub fn is_module(&self) -> bool {
        self.type_name.ends_with("::MODULE") || self.node.get("Type").is_some_and(|node| is_rewritten(node))
    }

    /// The predicate of its `Condition` key.
    pub fn condition(&'a self) -> Predicate<'a> {
        let env = self.stack.env;
        let compute = || match self.origin {
            Some(origin) => origin.condition(),
            None => self.own_condition(Owner::Resource(self)),
        };
        self.condition.get(compute).unwrap_or(env.always())
    }

    /// The inputs under which it is created.
    pub fn exists(&'a self) -> Predicate<'a> {
        self.stack.exists & self.made & self.condition()
    }

    /// The inputs under which it is surely not created.
    pub fn absent(&'a self) -> Predicate<'a> {
        !(self.condition() & (self.made | self.stack.env.always().only_if(self.stack.resources.section().is_open())))
    }

    /// Everything under its name, evaluated.
    pub fn body(&'a self) -> Case<'a> {
        let scope = self.scope(Owner::Resource(self), self.exists());
        let entry = |key: &str, node| match key {
            "Type" | "Condition" => scope.quietly().eval(node),
            "DependsOn" => depends_on(&scope, node),
            "DeletionPolicy" | "UpdateReplacePolicy" => scope.at(FunctionContext::Transform).eval(node),
            _ => scope.eval(node),
        };
        let body = self.body.get(|| match self.origin {
            Some(origin) => self.stack.env.alloc(self.generated_body(origin)),
            None => evaluate_entries(&scope, self.node, entry),
        });
        Case::new(body.unwrap_or_else(|| self.stack.env.alloc(scope.anything(self.node))), scope.entry)
    }

    /// Its `Properties`, with SAM's `Globals` merged in; an empty map at the resource's name where it has none.
    #[inline]
    pub fn properties(&'a self) -> Case<'a> {
        self.properties.get().unwrap_or_else(|| {
            let properties = self.merged_properties();
            let is_final = !(self.condition.is_running() || self.body.is_running() || self.merged.is_running());
            self.properties.set(is_final.then_some(properties));
            properties
        })
    }

    fn merged_properties(&'a self) -> Case<'a> {
        let own = self.own_properties();
        let Some(globals) = self.globals().filter(|_| matches!(own.value.kind, Kind::Map(_))) else { return own };
        let env = self.stack.env;
        let merged = self.merged.get(|| env.alloc(with_globals(self, globals, *own.value)));
        Case::new(merged.unwrap_or_else(|| env.alloc(Value::anything(env, self.key))), own.when)
    }

    fn own_properties(&'a self) -> Case<'a> {
        let body = self.body();
        if let Some(origin) = self.origin.filter(|_| self.is_serverless()) {
            let name = if self.type_name.ends_with("::Api") { "Prod" } else { "$default" };
            let stage = Entry { name: "StageName", value: Value::new(Kind::Text(name), origin.node) };
            let env = self.stack.env;
            return body.inner(env.alloc(Value::new(Kind::Map(env.slice(&[stage])), origin.node)));
        }
        body.field("Properties").unwrap_or_else(|| match body.value.kind {
            Kind::Map(_) if !self.node.is_damaged() => {
                body.inner(self.stack.env.alloc(Value::new(Kind::Map(&[]), self.key)))
            }
            _ => body.inner(self.stack.env.alloc(Value::anything(self.stack.env, self.key))),
        })
    }
}

const CUSTOM: &str = "AWS::CloudFormation::CustomResource";

/// Evaluates a resource or an output, whose keys are not all expressions.
fn evaluate_entries<'a>(
    scope: &Scope<'a>,
    node: Node<'a>,
    evaluate: impl Fn(&str, Node<'a>) -> Value<'a>,
) -> &'a Value<'a> {
    let env = scope.env();
    let is_expanded = node.entries().any(|(key, _)| key.text().is_some_and(|name| name.starts_with("Fn::")));
    if is_expanded || node.entries().len() == 0 {
        return env.alloc(scope.eval(node));
    }
    let entries = node.entries().map(|(key, value)| {
        let name = key.text().unwrap_or_default();
        Entry { name, value: evaluate(name, value) }
    });
    env.alloc(Value::new(Kind::Map(env.arena.alloc_slice_fill_iter(entries)), node))
}

fn depends_on<'a>(scope: &Scope<'a>, node: Node<'a>) -> Value<'a> {
    let value = scope.quietly().at(FunctionContext::Transform).eval(node);
    let is_computed = |node| Function::called_by(node).is_some();
    if !scope.stack.transforms.language_extensions && (is_computed(node) || node.items().any(is_computed)) {
        scope.malformed::<()>(node, "a resource's name, or a list of names");
        return value;
    }
    for name in scope.case(value).concrete_at("?") {
        let mut scope = *scope;
        scope.branches &= name.when;
        if let Some(text) = name.text() {
            scope.find_resource(text, name.node(), None, Namespace::Resources);
        } else if !name.value.types().intersects(Types::STRING) {
            scope.malformed::<()>(name.node(), "a resource's name, or a list of names");
        }
    }
    value
}

pub struct Output<'a> {
    declaration: Declaration<'a>,
    exists: Lazy<Predicate<'a>>,
    body: Lazy<&'a Value<'a>>,
}

declared!(Output);

impl<'a> Output<'a> {
    pub(super) fn declare(declaration: Declaration<'a>) -> Self {
        Self { declaration, exists: Lazy::new(), body: Lazy::new() }
    }

    pub fn exists(&'a self) -> Predicate<'a> {
        let exists = self.exists.get(|| self.stack.exists & self.made & self.own_condition(Owner::Output(self)));
        exists.unwrap_or(self.stack.exists)
    }

    /// Everything under its name, evaluated.
    pub fn body(&'a self) -> Case<'a> {
        let scope = self.scope(Owner::Output(self), self.exists());
        let entry = |key: &str, node| match key {
            "Value" => scope.eval(node),
            "Export" => scope.at(FunctionContext::ExportName).eval(node),
            _ => scope.quietly().eval(node),
        };
        let body = self.body.get(|| evaluate_entries(&scope, self.node, entry));
        Case::new(body.unwrap_or_else(|| self.stack.env.alloc(scope.anything(self.node))), scope.entry)
    }

    pub fn value(&'a self) -> Option<Case<'a>> {
        self.body().field("Value")
    }
}
