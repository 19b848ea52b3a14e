//! A template with a value for each parameter: its sections, and the names that they declare.

mod condition;
mod constraints;
mod description;
pub(crate) mod lazy;
mod parameter;
pub(crate) mod placeholder;
mod reference;
mod resource;
mod resources;
mod section;
mod transforms;

use std::cell::{OnceCell, RefCell};
use std::iter::once;

use bumpalo::collections::Vec as ArenaVec;
pub use condition::{Assertion, Condition};
pub use constraints::{Constraints, Refusal};
pub use parameter::{ID_TYPES, Parameter};
pub use reference::{Owner, Reference, Target};
pub use resource::{Output, Resource};
use resources::Resources;
pub use section::Declaration;
use section::{Section, declared};
use stackproof_syntax::{Document, Node};
pub use transforms::Transforms;

use crate::functions::Scope;
use crate::sam::{Expansion, Waits};
use crate::{Deployment, Environment, EvalIssue, Host, Import, Namespace, Predicate};

/// Twice what CloudFormation takes. Searching a stack once for each of its resources takes quadratic time.
pub const MAX_SEARCHED_RESOURCES: usize = 1000;

pub struct Mapping<'a> {
    declaration: Declaration<'a>,
}

declared!(Mapping);

/// The version that a root replaces.
#[derive(Clone, Copy)]
pub(crate) struct Previous<'a> {
    pub stack: &'a Stack<'a>,
    /// Whether it is deployed, so that an open parameter keeps its value even if its declaration changes.
    pub is_deployed: bool,
}

#[derive(Clone, Copy)]
pub(crate) enum Role<'a> {
    Root { previous: Option<Previous<'a>>, deployment: &'a Deployment },
    Exporter { id: &'a str, deployment: &'a Deployment },
    Nested { parent: &'a Resource<'a>, exists: Predicate<'a>, is_link_certain: bool },
}

/// Everything in a stack lives in the arena and is never dropped, so it owns no memory of its own.
pub struct Stack<'a> {
    pub env: &'a Environment<'a>,
    pub document: &'a Document,
    /// The files that a build merges into `document`.
    parts: &'a [&'a Document],
    /// The project as it is in this version.
    pub host: &'a dyn Host,
    /// Tells it from the other stacks under its root, and is the same in each version. That of the root is empty.
    pub(crate) id: &'a str,
    pub(crate) previous: Option<Previous<'a>>,
    /// The inputs under which the stack is deployed at all.
    pub exists: Predicate<'a>,
    /// The resource that nests it.
    pub parent: Option<&'a Resource<'a>>,
    /// Whether every link from the root to here is certain.
    pub is_certain: bool,
    /// Whether it is deployed apart from the root being checked, which sees it through an import.
    pub is_exporter: bool,
    /// The values of the stack at the top of its tree.
    pub deployment: &'a Deployment,
    pub transforms: Transforms<'a>,
    parameters: Section<'a, Parameter<'a>>,
    mappings: Section<'a, Mapping<'a>>,
    conditions: Section<'a, Condition<'a>>,
    resources: Resources<'a>,
    outputs: Section<'a, Output<'a>>,
    /// What the SAM transform adds; empty without it.
    pub(crate) expansion: OnceCell<Expansion<'a>>,
    pub(crate) waits: OnceCell<Waits<'a>>,
    assertions: OnceCell<&'a [Assertion<'a>]>,
    has_custom_resources: OnceCell<bool>,
    pub(crate) issues: RefCell<ArenaVec<'a, EvalIssue<'a>>>,
    /// For each `Fn::FindInMap` that can find nothing, the inputs under which it is made, and those under which it misses.
    pub(crate) missed_lookups: RefCell<ArenaVec<'a, [Predicate<'a>; 2]>>,
    pub(crate) references: RefCell<ArenaVec<'a, Reference<'a>>>,
    pub(crate) imports: RefCell<ArenaVec<'a, Import<'a>>>,
    pub(crate) included: RefCell<ArenaVec<'a, &'a Document>>,
    unchecked: RefCell<ArenaVec<'a, Node<'a>>>,
    running_conditions: RefCell<ArenaVec<'a, &'a str>>,
}

impl<'a> Stack<'a> {
    /// The stack that `document` makes when it is deployed directly.
    pub fn root(env: &'a Environment<'a>, document: &'a Document) -> &'a Self {
        let stack = Self::new(env, env.host, document, Role::Root { previous: None, deployment: env.deployment });
        stack.assertions().iter().for_each(|assertion| assertion.broken.forbid());
        stack
    }

    /// Another version of this root, over the same inputs, so that the two can be [compared](crate::differences).
    pub fn next_version(&'a self, host: &'a dyn Host, document: &'a Document) -> &'a Self {
        let previous = Some(Previous { stack: self, is_deployed: false });
        Self::new(self.env, host, document, Role::Root { previous, deployment: self.deployment })
    }

    /// This root after an update with the values of `deployment`. A parameter that both leave open keeps its value.
    pub fn updated(&'a self, host: &'a dyn Host, document: &'a Document, deployment: &'a Deployment) -> &'a Self {
        let previous = Some(Previous { stack: self, is_deployed: true });
        Self::new(self.env, host, document, Role::Root { previous, deployment })
    }

    pub(crate) fn new(
        env: &'a Environment<'a>,
        host: &'a dyn Host,
        document: &'a Document,
        role: Role<'a>,
    ) -> &'a Self {
        let (id, previous, parent, exists, is_certain) = match role {
            Role::Root { previous, .. } => ("", previous, None, env.always(), true),
            Role::Exporter { id, .. } => (id, None, None, env.always(), true),
            Role::Nested { parent, exists, is_link_certain } => {
                let id = &*env.arena.alloc_str(&format!("{}/{}", parent.stack.id, parent.name));
                (id, None, Some(parent), exists, is_link_certain && parent.stack.is_certain)
            }
        };
        let (is_exporter, deployment) = match role {
            Role::Exporter { deployment, .. } => (true, deployment),
            Role::Nested { parent, .. } => (parent.stack.is_exporter, parent.stack.deployment),
            Role::Root { deployment, .. } => (false, deployment),
        };
        let parts = &*env.arena.alloc_slice_copy(&host.merged_into(document));
        let stack = env.alloc(Self {
            parts,
            env,
            document,
            host,
            id,
            previous,
            exists,
            parent,
            is_certain,
            is_exporter,
            deployment,
            transforms: Transforms::read(once(&document).chain(parts).map(|it| it.root())),
            parameters: Section::new(),
            mappings: Section::new(),
            conditions: Section::new(),
            resources: Resources::new(env.arena),
            outputs: Section::new(),
            expansion: OnceCell::new(),
            waits: OnceCell::new(),
            assertions: OnceCell::new(),
            has_custom_resources: OnceCell::new(),
            issues: RefCell::new(ArenaVec::new_in(env.arena)),
            missed_lookups: RefCell::new(ArenaVec::new_in(env.arena)),
            references: RefCell::new(ArenaVec::new_in(env.arena)),
            imports: RefCell::new(ArenaVec::new_in(env.arena)),
            included: RefCell::new(ArenaVec::new_in(env.arena)),
            unchecked: RefCell::new(ArenaVec::new_in(env.arena)),
            running_conditions: RefCell::new(ArenaVec::new_in(env.arena)),
        });
        stack.parameters.fill(stack, "Parameters", Parameter::declare);
        stack.mappings.fill(stack, "Mappings", |declaration| Mapping { declaration });
        stack.conditions.fill(stack, "Conditions", Condition::declare);
        stack.resources.declare(stack);
        stack.outputs.fill(stack, "Outputs", Output::declare);
        stack
    }

    /// Evaluates every entry, so that all issues and references are on record.
    pub fn evaluate(&'a self) {
        for condition in self.conditions() {
            condition.predicate();
        }
        for resource in self.resources().chain(self.implicit_apis()) {
            resource.properties();
        }
        for output in self.outputs() {
            output.body();
        }
        self.assertions();
        // Other tools read these, so what they name is in use.
        for node in ["Metadata", "Globals", "Hooks"].into_iter().flat_map(|name| self.sections(name)) {
            Scope::new(self, Owner::Template, self.exists).quietly().eval(node);
        }
    }

    /// The files that the template is written in: `document`, and those that a build merges into it.
    pub fn documents(&self) -> impl Iterator<Item = &'a Document> + use<'a> {
        once(self.document).chain(self.parts.iter().copied())
    }

    /// The section of this name in each of the [`Self::documents`] that has one.
    pub fn sections(&self, name: &str) -> impl Iterator<Item = Node<'a>> {
        self.documents().filter_map(move |document| document.root().get(name))
    }

    /// The first of the [`Self::sections`].
    pub fn section(&self, name: &str) -> Option<Node<'a>> {
        self.sections(name).next()
    }

    pub fn parameters(&self) -> &'a [Parameter<'a>] {
        self.parameters.all()
    }

    pub fn parameter(&self, name: &str) -> Option<&'a Parameter<'a>> {
        self.parameters.get(name)
    }

    pub fn mappings(&self) -> &'a [Mapping<'a>] {
        self.mappings.all()
    }

    pub fn mapping(&self, name: &str) -> Option<&'a Mapping<'a>> {
        self.mappings.get(name)
    }

    pub fn conditions(&self) -> &'a [Condition<'a>] {
        self.conditions.all()
    }

    pub fn condition(&self, name: &str) -> Option<&'a Condition<'a>> {
        self.conditions.get(name)
    }

    pub fn resources(&self) -> impl ExactSizeIterator<Item = &'a Resource<'a>> + DoubleEndedIterator + Clone + use<'a> {
        self.resources.section().all().iter().copied()
    }

    pub fn resource(&self, name: &str) -> Option<&'a Resource<'a>> {
        self.resources.get(name)
    }

    /// Whether it is small enough that a check of one resource may search it for others.
    pub fn is_searchable(&self) -> bool {
        self.resources().len() <= MAX_SEARCHED_RESOURCES
    }

    pub fn has_custom_resources(&self) -> bool {
        *self.has_custom_resources.get_or_init(|| self.resources().any(Resource::is_custom))
    }

    /// The written resources, and then the [generated](Self::generated) ones.
    pub fn written_and_generated(&self) -> impl Iterator<Item = &'a Resource<'a>> + use<'a> {
        self.resources().chain(self.generated().iter().copied())
    }

    /// The written resources, and then the [transformed](Self::transformed) ones.
    pub fn written_and_transformed(&self) -> impl Iterator<Item = &'a Resource<'a>> + use<'a> {
        self.resources().chain(self.transformed().iter().copied())
    }

    /// The resources of one type, with those that SAM generates.
    pub fn resources_of(&self, type_name: &str) -> impl Iterator<Item = &'a Resource<'a>> {
        self.written_and_transformed().filter(move |resource| resource.type_name == type_name)
    }

    pub fn outputs(&self) -> &'a [Output<'a>] {
        self.outputs.all()
    }

    pub fn output(&self, name: &str) -> Option<&'a Output<'a>> {
        self.outputs.get(name)
    }

    pub fn assertions(&'a self) -> &'a [Assertion<'a>] {
        self.assertions.get_or_init(|| self.read_assertions())
    }

    /// The references made by the entries that have been evaluated so far.
    pub fn references(&self) -> impl Iterator<Item = Reference<'a>> {
        // Whoever reads one may evaluate more, so the list is not borrowed in between.
        (0..self.references.borrow().len()).map(|index| self.references.borrow()[index])
    }

    /// The macros and directives whose output is unknown.
    pub fn unchecked(&self) -> Vec<Node<'a>> {
        let modules = self.resources().filter(|resource| resource.is_module()).map(|resource| resource.key);
        self.transforms.unknown.into_iter().chain(self.unchecked.borrow().iter().copied()).chain(modules).collect()
    }

    pub(crate) fn note_unchecked(&self, node: Node<'a>) {
        self.unchecked.borrow_mut().push(node);
    }

    /// Whether every parameter still ranges over all that it allows, so that "never" means never.
    pub fn is_general(&self) -> bool {
        self.parent.is_none() && !self.is_exporter && self.env.deployment.is_open()
    }

    /// The files that `AWS::Include` has brought in so far, and those that a build merges in.
    pub fn included(&self) -> Vec<&'a Document> {
        [self.parts, &self.included.borrow()].concat()
    }

    /// Whether a macro, a loop or a syntax error may hide some of its outputs from us.
    pub fn may_have_other_outputs(&self) -> bool {
        self.outputs.is_open() || self.transforms.unknown.is_some() || self.is_unreadable()
    }

    /// Whether a macro, a loop over an unknown list or a syntax error may hide some of its resources from us.
    pub fn may_have_other_resources(&self) -> bool {
        self.resources.section().is_open() || self.transforms.unknown.is_some()
    }

    pub fn may_have_other_parameters(&self) -> bool {
        self.parameters.is_open() || self.is_unreadable()
    }

    fn is_unreadable(&self) -> bool {
        self.document.root().is_damaged() || self.section("Resources").is_none()
    }

    /// Works before the resources are declared, too.
    pub(crate) fn declares_resource(&self, name: &str) -> bool {
        self.resource(name).is_some() || self.sections("Resources").any(|section| section.get(name).is_some())
    }

    /// Whether `name` may come from a macro, a module or a part of the file that could not be read.
    pub fn may_generate(&self, namespace: Namespace, name: &str) -> bool {
        let generates = |resource: &Resource| name.starts_with(resource.name) && resource.is_module();
        let is_implicit = || self.expansion.get().is_some_and(|expansion| expansion.may_hold(name));
        let is_packaged =
            || name.starts_with("Rain::") || name.starts_with("Const::") || self.section("Modules").is_some();
        let in_resources =
            || self.resources.section().is_open() || is_implicit() || is_packaged() || self.resources().any(generates);
        // Each name that is not found is compared with every entry, here and for a suggestion.
        !self.env.work(self.document.root().entries().map(|(_, section)| 1 + section.len()).sum::<usize>() / 8)
            || self.documents().any(|document| document.root().is_damaged())
            || match namespace {
                Namespace::Values => self.parameters.is_open() || in_resources(),
                Namespace::Resources => in_resources(),
                Namespace::Conditions => self.conditions.is_open(),
                Namespace::Mappings => self.mappings.is_open(),
            }
    }
}
