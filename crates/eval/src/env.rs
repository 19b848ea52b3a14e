//! What the stacks of one deployment share: memory, inputs, the decision diagram and the budgets.

use std::cell::{Cell, RefCell};
use std::fmt;

use rustc_hash::FxHashSet;
use stackproof_syntax::Node;

use crate::exporters::Exporters;
use crate::predicate::{Diagram, InputId, Inputs, Predicate};
use crate::{Arena, Host};

/// What is known about a deployment. Whatever is left out ranges over everything it could be.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Deployment {
    pub parameters: Vec<(String, String)>,
    /// Given, but with a value that is not known here, so they do not take their defaults.
    pub unknown_parameters: Vec<String>,
    /// The root's parameters that hold a secret, whatever their own `NoEcho` says.
    pub secret_parameters: Vec<String>,
    /// Whether parameters that are not given take their defaults, as they do in a real deployment.
    pub uses_defaults: bool,
    /// Whether it names every parameter that will be given, so that any other needs a default.
    pub is_complete: bool,
    /// Whether the user has declared that it is deployed so, although it may give no value.
    pub is_declared: bool,
    pub regions: Vec<String>,
    pub account: Option<String>,
    pub stack_name: Option<String>,
    /// Whether the stacks below the root are examined elsewhere, so that they count only for what the root asks of them.
    pub is_shallow: bool,
}

impl Deployment {
    /// Whether it leaves every parameter and the region open.
    pub fn is_open(&self) -> bool {
        !self.uses_defaults
            && self.parameters.is_empty()
            && self.unknown_parameters.is_empty()
            && self.regions.is_empty()
    }

    pub fn parameter(&self, name: &str) -> Option<&str> {
        self.parameters.iter().rev().find(|(given, _)| given == name).map(|(_, value)| value.as_str())
    }
}

/// A budget that keeps time and memory bounded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    Depth,
    LoopEntries,
    NestedStacks,
    Work,
    Diagram,
    Combinations,
    Findings,
}

impl Limit {
    pub const ALL: [Self; 7] = [
        Self::Depth,
        Self::LoopEntries,
        Self::NestedStacks,
        Self::Work,
        Self::Diagram,
        Self::Combinations,
        Self::Findings,
    ];

    pub const fn amount(self) -> usize {
        match self {
            Self::Depth => 1_000,
            Self::LoopEntries => 10_000,
            Self::NestedStacks => 2_500,
            Self::Work => 10_000_000,
            Self::Diagram => 2_000_000,
            Self::Combinations => 4_096,
            Self::Findings => 25_000,
        }
    }
}

impl fmt::Display for Limit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let unit = match self {
            Self::Depth => "levels of functions, conditions and stacks that depend on each other",
            Self::LoopEntries => "entries made by `Fn::ForEach`",
            Self::NestedStacks => "nested stacks under one root",
            Self::Work => "evaluation steps",
            Self::Diagram => "steps of reasoning over conditions",
            Self::Combinations => "combinations of values in one text",
            Self::Findings => "findings under one root",
        };
        write!(f, "the limit of {} {unit}", self.amount())
    }
}

/// What a computed item of a list is charged, for its memory and for all who look at it.
pub(crate) const STEPS_PER_ITEM: usize = 8;

pub struct Environment<'a> {
    pub(crate) arena: &'a Arena,
    pub deployment: &'a Deployment,
    pub host: &'a dyn Host,
    pub(crate) diagram: RefCell<Diagram>,
    pub(crate) inputs: RefCell<Inputs<'a>>,
    pub(crate) region: InputId,
    pub(crate) exporters: Exporters<'a>,
    pub(crate) trusts_likely_links: bool,
    depth: Cell<usize>,
    work: Cell<usize>,
    loop_entries: Cell<usize>,
    nested_stacks: Cell<usize>,
    spent: RefCell<Vec<Limit>>,
    misspelt: RefCell<FxHashSet<(Node<'a>, &'a str)>>,
}

impl<'a> Environment<'a> {
    pub fn new(arena: &'a Arena, deployment: &'a Deployment, host: &'a dyn Host) -> Self {
        let mut inputs = Inputs::default();
        let region = inputs.add_region(&deployment.regions);
        Self {
            arena,
            deployment,
            host,
            nested_stacks: Cell::new(0),
            diagram: RefCell::default(),
            inputs: RefCell::new(inputs),
            region,
            exporters: Exporters::default(),
            trusts_likely_links: false,
            depth: Cell::new(0),
            work: Cell::new(0),
            loop_entries: Cell::new(0),
            spent: RefCell::default(),
            misspelt: RefCell::default(),
        }
    }

    /// Takes each likely link for right, so that no value has an alternative for its being wrong.
    pub fn trusting_likely_links(self) -> Self {
        Self { trusts_likely_links: true, ..self }
    }

    pub fn always(&'a self) -> Predicate<'a> {
        Predicate::constant(self, true)
    }

    pub fn never(&'a self) -> Predicate<'a> {
        Predicate::constant(self, false)
    }

    /// The predicate under which the stack is deployed to the region `name`.
    pub fn in_region(&'a self, name: &'a str) -> Predicate<'a> {
        self.text_is(self.region.whole(), name)
    }

    /// The budgets that ran out, leaving part of the analysis undone.
    pub fn spent(&self) -> Vec<Limit> {
        let mut spent = self.spent.borrow().clone();
        spent.extend(self.diagram.borrow().is_spent().then_some(Limit::Diagram));
        spent
    }

    pub fn has_spent(&self, limit: Limit) -> bool {
        self.spent.borrow().contains(&limit) || limit == Limit::Diagram && self.diagram.borrow().is_spent()
    }

    /// Notes that `map` has a misspelling of `key`, so that nothing more is made of that key being absent.
    pub fn note_misspelt(&self, map: Node<'a>, key: &'a str) {
        self.misspelt.borrow_mut().insert((map, key));
    }

    pub fn has_misspelt_keys(&self) -> bool {
        !self.misspelt.borrow().is_empty()
    }

    /// Whether the author may have meant `map` to have `key`, although it has not.
    #[inline]
    pub fn may_hold(&self, map: Node<'a>, key: &str) -> bool {
        let misspelt = self.misspelt.borrow();
        map.is_damaged() || !misspelt.is_empty() && misspelt.contains(&(map, key))
    }

    pub fn alloc<T>(&self, value: T) -> &'a T {
        self.arena.alloc(value)
    }

    pub fn slice<T: Copy>(&self, items: &[T]) -> &'a [T] {
        self.arena.alloc_slice_copy(items)
    }

    /// Keeps computed text, or gives `None` once texts have outgrown the budget.
    pub fn text(&self, text: &str) -> Option<&'a str> {
        self.work(text.len() / 16).then(|| &*self.arena.alloc_str(text))
    }

    pub fn spend(&self, limit: Limit) {
        let mut spent = self.spent.borrow_mut();
        if !spent.contains(&limit) {
            spent.push(limit);
        }
    }

    fn count(&self, counter: &Cell<usize>, amount: usize, limit: Limit) -> bool {
        counter.set(counter.get().saturating_add(amount));
        let within = counter.get() <= limit.amount();
        if !within {
            self.spend(limit);
        }
        within
    }

    /// Books `steps` of work, and says whether the budget still holds.
    pub(crate) fn work(&self, steps: usize) -> bool {
        self.count(&self.work, steps, Limit::Work)
    }

    pub(crate) fn loop_entry(&self) -> bool {
        self.count(&self.loop_entries, 1, Limit::LoopEntries)
    }

    pub(crate) fn nested_stack(&self) -> bool {
        self.count(&self.nested_stacks, 1, Limit::NestedStacks)
    }

    /// Runs `step` one level deeper, unless that would pass a limit.
    pub(crate) fn deeper<T>(&self, step: impl FnOnce() -> T) -> Option<T> {
        let result = (self.count(&self.depth, 1, Limit::Depth) && self.work(1)).then(step);
        self.depth.set(self.depth.get() - 1);
        result
    }
}
