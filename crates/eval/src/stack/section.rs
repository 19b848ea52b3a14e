//! The named entries of one section of a template.

use std::cell::OnceCell;

use rustc_hash::FxBuildHasher;
use stackproof_syntax::{Node, NodeKind};

use super::{Owner, Stack};
use crate::functions::{Bindings, Member, Scope};
use crate::{Arena, Predicate};

/// An entry as it is declared, after loops are unrolled.
#[derive(Clone, Copy)]
pub struct Declaration<'a> {
    pub stack: &'a Stack<'a>,
    pub name: &'a str,
    pub key: Node<'a>,
    pub node: Node<'a>,
    /// Whether it stands for the entries of a loop over an unknown collection. `name` is then as written.
    pub is_pattern: bool,
    /// The inputs under which a loop makes it.
    pub made: Predicate<'a>,
    pub(crate) bindings: Bindings<'a>,
}

impl<'a> Declaration<'a> {
    pub fn is_looped(&self) -> bool {
        self.bindings.is_some()
    }

    pub(crate) fn scope(&self, owner: Owner<'a>, entry: Predicate<'a>) -> Scope<'a> {
        Scope::new(self.stack, owner, entry).bound(self.bindings)
    }

    /// The predicate of the entry's own `Condition` key.
    pub(crate) fn own_condition(&self, owner: Owner<'a>) -> Predicate<'a> {
        let scope = self.scope(owner, self.stack.exists & self.made);
        self.node.get("Condition").map_or(self.stack.env.always(), |name| scope.condition_at(name))
    }
}

struct Table<'a, T> {
    entries: &'a [T],
    index: hashbrown::HashMap<&'a str, u32, FxBuildHasher, &'a Arena>,
    is_open: bool,
}

/// Empty until it is filled, so that a loop's collection can be evaluated while later sections are still to come.
pub(crate) struct Section<'a, T>(OnceCell<Table<'a, T>>);

impl<'a, T> Section<'a, T> {
    pub fn new() -> Self {
        Self(OnceCell::new())
    }

    pub fn fill(&self, stack: &'a Stack<'a>, name: &str, declare: impl Fn(Declaration<'a>) -> T) {
        let read = |node: Node<'a>| {
            let mut members = Scope::new(stack, Owner::Template, stack.exists).members_of(node);
            members.is_open |= node.kind() == NodeKind::Unknown;
            members
        };
        let mut parts = stack.sections(name).map(read);
        let Some(mut members) = parts.next() else { return };
        for part in parts {
            members.all.extend(part.all);
            members.is_open |= part.is_open;
        }
        let declaration = |&Member { name, key, node, bindings, made, is_pattern }| {
            declare(Declaration { stack, name, key, node, is_pattern, made, bindings })
        };
        let entries = &*stack.env.arena.alloc_slice_fill_iter(members.all.iter().map(declaration));
        let mut index = hashbrown::HashMap::with_capacity_and_hasher_in(entries.len(), FxBuildHasher, stack.env.arena);
        index.extend(members.all.iter().zip(0..).filter(|(it, _)| !it.is_pattern).map(|(it, at)| (it.name, at)));
        self.0.get_or_init(|| Table { entries, index, is_open: members.is_open });
    }

    pub fn all(&self) -> &'a [T] {
        self.0.get().map_or(&[], |table| table.entries)
    }

    pub fn get(&self, name: &str) -> Option<&'a T> {
        let table = self.0.get()?;
        table.index.get(name).map(|&at| &table.entries[at as usize])
    }

    /// Whether the section may hold entries that we do not know of.
    pub fn is_open(&self) -> bool {
        self.0.get().is_some_and(|table| table.is_open)
    }
}

/// Lets an entry be used as its [`Declaration`].
macro_rules! declared {
    ($entry:ident) => {
        impl<'a> std::ops::Deref for $entry<'a> {
            type Target = $crate::Declaration<'a>;

            fn deref(&self) -> &Self::Target {
                &self.declaration
            }
        }
    };
}
pub(crate) use declared;
