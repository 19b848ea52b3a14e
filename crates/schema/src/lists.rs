//! Stored lists of names and of schemas.

use std::fmt;

use crate::Schema;
use crate::arena::{Address, ArenaBuilder, Record};

/// A list of texts. A short one keeps the order of its source; a long one is sorted.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Names(pub(crate) Record<'static>);

impl Names {
    const LONGEST_UNSORTED: usize = 16;

    pub(crate) fn store<T: AsRef<str>>(arena: &mut ArenaBuilder, names: impl IntoIterator<Item = T>) -> Address {
        let mut names: Vec<_> = names.into_iter().collect();
        if names.len() > Self::LONGEST_UNSORTED {
            names.sort_by(|a, b| a.as_ref().cmp(b.as_ref()));
        }
        let addresses: Vec<_> = names.iter().map(|name| arena.store(name.as_ref())).collect();
        arena.store(addresses.as_slice())
    }

    pub fn iter(self) -> impl ExactSizeIterator<Item = &'static str> + Clone {
        self.0.children().map(Record::text)
    }

    pub fn contains(self, name: &str) -> bool {
        if self.len() <= Self::LONGEST_UNSORTED {
            return self.0.children().any(|member| stackproof_syntax::is_same_text(member.bytes(), name));
        }
        self.0.slice().binary_search_by_key(&name.as_bytes(), |&member| self.0.at(member).bytes()).is_ok()
    }

    pub fn len(self) -> usize {
        self.0.children().len()
    }

    pub fn is_empty(self) -> bool {
        self.0.is_empty()
    }
}

impl fmt::Debug for Names {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_list().entries(self.iter()).finish()
    }
}

/// A list of schemas.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Schemas(pub(crate) Record<'static>);

impl Schemas {
    pub fn iter(self) -> impl ExactSizeIterator<Item = Schema> + Clone {
        self.0.children().map(Schema::new)
    }

    pub fn len(self) -> usize {
        self.0.children().len()
    }

    pub fn is_empty(self) -> bool {
        self.0.is_empty()
    }
}

/// The named properties of an object, in the order of their names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Properties(pub(crate) Record<'static>);

impl Properties {
    #[inline]
    pub fn get(self, name: &str) -> Option<Schema> {
        self.0.get(name).map(Schema::new)
    }

    pub fn iter(self) -> impl ExactSizeIterator<Item = (&'static str, Schema)> + Clone {
        self.0.pairs().map(|(name, schema)| (name.text(), Schema::new(schema)))
    }

    pub fn len(self) -> usize {
        self.0.pairs().len()
    }

    pub fn is_empty(self) -> bool {
        self.0.is_empty()
    }
}
