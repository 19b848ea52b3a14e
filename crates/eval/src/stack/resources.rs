//! The `Resources` section. That of an exporter is declared only as far as its importer looks into it, since a large
//! stack may have a thousand importers, each of which reads one or two of its resources.

use std::cell::{Cell, RefCell};

use bumpalo::collections::Vec as ArenaVec;

use super::section::Section;
use super::{Declaration, Resource, Stack};
use crate::Arena;
use crate::functions::is_directive;
use crate::sam::Expansion;

pub(super) struct Resources<'a> {
    section: Section<'a, &'a Resource<'a>>,
    /// The stack, for as long as `section` is put off.
    deferred: Cell<Option<&'a Stack<'a>>>,
    /// Those that were asked for by name meanwhile.
    named: RefCell<ArenaVec<'a, &'a Resource<'a>>>,
}

impl<'a> Resources<'a> {
    /// Each search by name reads the keys, so past this many it is quicker to declare them all.
    const MOST_NAMED: usize = 16;

    pub fn new(arena: &'a Arena) -> Self {
        Self { section: Section::new(), deferred: Cell::new(None), named: RefCell::new(ArenaVec::new_in(arena)) }
    }

    pub fn declare(&self, stack: &'a Stack<'a>) {
        // SAM replaces resources by what it makes of them all.
        if stack.is_exporter && !stack.transforms.serverless && stack.parts.is_empty() {
            self.deferred.set(Some(stack));
        } else {
            self.declare_all(stack);
        }
    }

    fn declare_all(&self, stack: &'a Stack<'a>) {
        self.section.fill(stack, "Resources", |declaration| {
            let is_same = |named: &&Resource| named.key == declaration.key && !declaration.is_looped();
            let named = self.named.borrow().iter().copied().find(is_same);
            named.unwrap_or_else(|| stack.env.alloc(Resource::declare(declaration)))
        });
        if stack.transforms.serverless || self.section.all().iter().any(|resource| resource.is_serverless()) {
            stack.expansion.get_or_init(|| Expansion::of(stack));
        }
    }

    #[inline]
    pub fn section(&self) -> &Section<'a, &'a Resource<'a>> {
        if let Some(stack) = self.deferred.take() {
            self.declare_all(stack);
        }
        &self.section
    }

    pub fn get(&self, name: &str) -> Option<&'a Resource<'a>> {
        let alone = self.deferred.get().and_then(|stack| self.declare_alone(stack, name));
        alone.or_else(|| self.section().get(name).copied())
    }

    /// `None` unless it is written out under its name, and does not need the others.
    fn declare_alone(&self, stack: &'a Stack<'a>, name: &str) -> Option<&'a Resource<'a>> {
        let mut named = self.named.borrow_mut();
        if let Some(resource) = named.iter().find(|resource| resource.name == name) {
            return Some(resource);
        }
        let (key, node) = stack.section("Resources")?.entry(name).filter(|_| named.len() < Self::MOST_NAMED)?;
        let (name, made) = (key.text().filter(|name| !is_directive(name))?, stack.env.always());
        let declaration = Declaration { stack, name, key, node, is_pattern: false, made, bindings: None };
        let resource = Some(stack.env.alloc(Resource::declare(declaration))).filter(|it| !it.is_serverless())?;
        named.push(resource);
        Some(resource)
    }
}
