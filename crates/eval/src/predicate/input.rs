//! The things that predicates ask about: parameters, the region, and facts that only the account knows.

use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use super::diagram::Id;
use crate::Parameter;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct InputId(u32);

/// One aspect of an input. An input's facets sort together, which keeps diagrams small.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Facet {
    Whole,
    /// How many members the input has once it is split.
    Length,
    Member(u16),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Variable {
    pub input: InputId,
    pub facet: Facet,
}

impl InputId {
    pub fn whole(self) -> Variable {
        self.facet(Facet::Whole)
    }

    pub fn facet(self, facet: Facet) -> Variable {
        Variable { input: self, facet }
    }
}

#[derive(Clone, Copy)]
pub enum Subject<'a> {
    Parameter(&'a Parameter<'a>),
    Region,
    /// Nothing that a deployer passes: a stored value, the account id, a comparison that we cannot decide.
    Hidden,
    /// A hidden input that decides something in a stack that is imported from.
    Exporter,
    /// That a link which is only likely is right. It is hidden too, unless a finding owns up to it.
    Assumption(&'a str),
}

pub struct Input<'a> {
    pub subject: Subject<'a>,
    /// The texts that tests refer to by index.
    pub texts: Vec<&'a str>,
    indices: FxHashMap<&'a str, u32>,
    /// Whether `texts` is the whole domain. The first is then never tested: it is what remains.
    pub closed: bool,
    /// What separates the members that `Length` and `Member` speak of.
    pub delimiter: Option<&'a str>,
}

impl<'a> Input<'a> {
    pub fn index(&self, text: &str) -> Option<u32> {
        self.indices.get(text).copied()
    }

    pub fn intern(&mut self, text: &'a str) -> u32 {
        *self.indices.entry(text).or_insert_with(|| {
            self.texts.push(text);
            self.texts.len() as u32 - 1
        })
    }

    pub fn parameter(&self) -> Option<&'a Parameter<'a>> {
        match self.subject {
            Subject::Parameter(parameter) => Some(parameter),
            _ => None,
        }
    }

    /// Whether the domain of `facet` is closed. A list's allowed values bind its members, a string's the whole.
    pub fn is_closed(&self, facet: Facet) -> bool {
        let is_list = self.parameter().is_some_and(|parameter| parameter.constraints().is_list);
        self.closed && matches!((facet, is_list), (Facet::Whole, false) | (Facet::Member(_), true))
    }
}

#[derive(Default)]
pub struct Inputs<'a> {
    all: Vec<Input<'a>>,
    hidden: FxHashMap<String, InputId>,
    /// What the template's `Rules` demand, each with the inputs it speaks of.
    pub demands: Vec<(Id, FxHashSet<InputId>)>,
}

impl<'a> Inputs<'a> {
    pub fn add(&mut self, subject: Subject<'a>, domain: impl IntoIterator<Item = &'a str>) -> InputId {
        let delimiter = matches!(subject, Subject::Parameter(p) if p.constraints().is_list).then_some(",");
        let domain = Vec::from_iter(domain);
        let (texts, indices) =
            (Vec::with_capacity(domain.len()), FxHashMap::with_capacity_and_hasher(domain.len(), FxBuildHasher));
        let mut input = Input { subject, texts, indices, closed: !domain.is_empty(), delimiter };
        for text in domain {
            input.intern(text);
        }
        self.all.push(input);
        InputId(self.all.len() as u32 - 1)
    }

    pub fn add_region(&mut self, named: &'a [String]) -> InputId {
        self.add(Subject::Region, named.iter().map(String::as_str))
    }

    /// The hidden input called `key`: the same one for the same key.
    pub fn hidden(&mut self, key: String, subject: impl FnOnce() -> Subject<'a>) -> InputId {
        if let Some(&known) = self.hidden.get(&key) {
            return known;
        }
        let id = self.add(subject(), []);
        self.hidden.insert(key, id);
        id
    }

    pub fn has_hidden(&self) -> bool {
        !self.hidden.is_empty()
    }

    pub fn get(&self, id: InputId) -> &Input<'a> {
        &self.all[id.0 as usize]
    }

    pub fn get_mut(&mut self, id: InputId) -> &mut Input<'a> {
        &mut self.all[id.0 as usize]
    }
}
