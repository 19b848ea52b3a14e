//! The plain resources that the transform leaves, with their properties.

use super::generator::Generator;
use super::make::Make;
use super::{BECOMES, Origin};
use crate::{Kind, Owner, Predicate, Resource, Stack, Value};

/// The attributes that every generated resource takes from its source.
const INHERITED: &[&str] = &["Condition", "DeletionPolicy", "UpdateReplacePolicy"];

impl<'a> Generator<'a> {
    /// Says how to compute the properties of a generated resource. Rules run only on those that have some.
    pub fn define(&mut self, resource: &'a Resource<'a>, recipe: impl Fn(Make<'a>) -> Value<'a> + Copy + 'a) {
        if resource.recipe.set(self.stack.env.alloc(recipe)).is_ok() {
            self.defined.push(resource);
        }
    }

    /// Adds the plain resource that takes over the id of the SAM resource `source`.
    pub fn replace(&mut self, source: &'a Resource<'a>, recipe: impl Fn(Make<'a>) -> Value<'a> + Copy + 'a) {
        let Some((_, type_name)) = BECOMES.iter().find(|(serverless, _)| *serverless == source.type_name) else {
            return;
        };
        let env = self.stack.env;
        let node = source.origin.map_or(source.key, |origin| origin.node);
        let origin = Origin { sources: env.slice(&[source]), node, is_exact: true, unless: None };
        let plain = source.replacement.get_or_init(|| env.alloc(Resource::generate(source.name, type_name, origin)));
        self.define(plain, recipe);
    }
}

impl<'a> Origin<'a> {
    /// Where the values that SAM makes up stand.
    pub fn anchor(self) -> stackproof_syntax::Node<'a> {
        self.node.key().unwrap_or(self.node)
    }

    /// The inputs under which SAM's resource is created.
    pub(crate) fn condition(self) -> Predicate<'a> {
        let env = self.sources[0].stack.env;
        let has_source = self.sources.iter().fold(env.never(), |any, it| any | it.made & it.condition());
        let Some(given) = self.unless.and_then(|name| self.sources[0].properties().value.get(name)) else {
            return has_source;
        };
        match given.kind {
            Kind::Absent => has_source,
            Kind::Choice(arms) => {
                let lacking = arms.iter().filter(|(_, arm)| matches!(arm.kind, Kind::Absent));
                has_source & lacking.fold(env.never(), |any, &(when, _)| any | when)
            }
            _ => env.never(),
        }
    }
}

impl<'a> Resource<'a> {
    /// The plain resource that is deployed under its id: itself, unless SAM replaces it.
    pub fn plain(&'a self) -> &'a Self {
        self.replacement.get().copied().unwrap_or(self)
    }

    /// The reverse of [`Self::plain`].
    pub fn as_written(&'a self) -> &'a Self {
        let source = self.origin.map(|origin| origin.sources[0]);
        source.filter(|source| std::ptr::eq(source.plain(), self)).unwrap_or(self)
    }

    /// Whether SAM generates it, and its properties are known.
    pub fn is_transformed(&self) -> bool {
        self.recipe.get().is_some()
    }

    /// Everything under the name of a generated resource.
    pub(crate) fn generated_body(&'a self, origin: Origin<'a>) -> Value<'a> {
        let make = Make { scope: self.scope(Owner::Resource(self), self.exists()).quietly(), node: origin.anchor() };
        let Some(recipe) = self.recipe.get() else { return make.scope.anything(self.key) };
        let source = origin.sources[0];
        let is_replacement = std::ptr::eq(source.plain(), self);
        let attributes = source.body().value.entries().iter().filter(|entry| match entry.name {
            "Type" | "Properties" | "Connectors" | "IgnoreGlobals" => false,
            name => is_replacement || INHERITED.contains(&name),
        });
        let own = [("Type", make.value(self.type_name)), ("Properties", recipe(make))];
        make.map(own.into_iter().chain(attributes.map(|entry| (entry.name, entry.value))))
    }
}

impl<'a> Stack<'a> {
    /// The plain resources that SAM generates or puts in place of its own, as far as their properties are known.
    pub fn transformed(&self) -> &'a [&'a Resource<'a>] {
        self.expansion.get().map_or(&[], |expansion| expansion.defined)
    }

    /// The resources as CloudFormation gets them. A SAM resource stays where we do not work out what it becomes.
    pub fn after_transform(&self) -> Vec<&'a Resource<'a>> {
        let is_replaced = |resource: &Resource| {
            resource.replacement.get().is_some()
                || resource.type_name == "AWS::Serverless::Connector"
                    && self.transformed().iter().any(|it| it.node == resource.node)
        };
        self.resources().filter(|it| !is_replaced(it)).chain(self.transformed().iter().copied()).collect()
    }
}
