//! Predicates: sets of inputs, combined with `&`, `|` and `!`.

mod candidates;
mod diagram;
mod input;
#[cfg(test)]
mod tests;
mod witness;

use std::hash::{Hash, Hasher};
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, Not};

pub(crate) use diagram::Diagram;
use diagram::{FALSE, Id, TRUE, Test};
pub(crate) use input::{Facet, InputId, Inputs, Subject, Variable};
use rustc_hash::FxHashMap;
pub use witness::Witness;

use crate::{Environment, Parameter};

/// The inputs under which something holds.
#[derive(Clone, Copy)]
pub struct Predicate<'a> {
    pub(crate) env: &'a Environment<'a>,
    id: Id,
}

impl<'a> Predicate<'a> {
    pub(crate) fn constant(env: &'a Environment<'a>, holds: bool) -> Self {
        Self { env, id: Id::from(holds) }
    }

    /// Within one environment, equal predicates have equal numbers.
    pub(crate) fn number(self) -> Id {
        self.id
    }

    pub fn is_always(self) -> bool {
        self.id == TRUE
    }

    pub fn is_never(self) -> bool {
        self.id == FALSE
    }

    pub fn is_possible(self) -> bool {
        self.id != FALSE
    }

    /// This predicate if `holds`, otherwise never.
    pub fn only_if(self, holds: bool) -> Self {
        if holds { self } else { self.env.never() }
    }

    pub fn implies(self, other: Self) -> bool {
        self.choose(other.id, TRUE).is_always()
    }

    /// Where this holds whatever the account's own facts turn out to be.
    pub fn surely(self) -> Self {
        self.for_all(|subject| matches!(subject, Subject::Hidden | Subject::Exporter | Subject::Assumption(_)))
    }

    /// Marks the hidden inputs that this depends on as an exporter's.
    pub(crate) fn leave_to_exporter(self) {
        let mut inputs = self.env.inputs.borrow_mut();
        for id in self.env.diagram.borrow().support(self.id) {
            let input = inputs.get_mut(id);
            if matches!(input.subject, Subject::Hidden) {
                input.subject = Subject::Exporter;
            }
        }
    }

    /// Where this holds however the exporters are deployed, given that the exports which it reads exist.
    pub fn for_all_exporter_inputs(self) -> Self {
        let is_exporters = |subject: Subject| matches!(subject, Subject::Exporter);
        if self.for_all(is_exporters) == self {
            return self;
        }
        let mut exports_exist = self.env.always();
        for &(imported, exists) in self.env.exporters.conditional.borrow().iter() {
            if self.implies(imported) {
                exports_exist &= exists;
            }
        }
        (!exports_exist | self).for_all(is_exporters) & !(!exports_exist).for_all(is_exporters)
    }

    /// Where this holds for at least one way to deploy the exporters.
    pub fn for_some_exporter_inputs(self) -> Self {
        !(!self).for_all(|subject| matches!(subject, Subject::Exporter))
    }

    fn for_all(self, is_quantified: fn(Subject) -> bool) -> Self {
        let inputs = self.env.inputs.borrow();
        if !inputs.has_hidden() {
            return self;
        }
        let quantified = |input| is_quantified(inputs.get(input).subject);
        Self { id: self.env.diagram.borrow_mut().for_all(self.id, &quantified, &mut FxHashMap::default()), ..self }
    }

    /// The open parameters that this depends on, in the order of the template.
    pub fn parameters(self) -> Vec<&'a Parameter<'a>> {
        let (inputs, support) = (self.env.inputs.borrow(), self.env.diagram.borrow().support(self.id));
        let mut parameters: Vec<_> = support.into_iter().filter_map(|input| inputs.get(input).parameter()).collect();
        parameters.sort_by_key(|parameter| parameter.key.span());
        parameters
    }

    /// The likely links that this depends on.
    pub fn assumptions(self) -> Vec<&'a str> {
        let inputs = self.env.inputs.borrow();
        let support = if inputs.has_hidden() { self.env.diagram.borrow().support(self.id) } else { Default::default() };
        let claim = |input| if let Subject::Assumption(claim) = inputs.get(input).subject { Some(claim) } else { None };
        let mut claims: Vec<_> = support.into_iter().filter_map(claim).collect();
        claims.sort_unstable();
        claims
    }

    /// This predicate if every likely link is right, or if none is.
    pub fn assuming(self, are_right: bool) -> Self {
        let claims = self.assumptions().into_iter().map(|claim| self.env.assume(claim));
        let Some(premise) = claims.map(|right| if are_right { right } else { !right }).reduce(BitAnd::bitand) else {
            return self;
        };
        (!premise | self).for_all(|subject| matches!(subject, Subject::Assumption(_)))
    }

    /// Narrows this to the inputs that can be deployed: in a region that exists, and within the template's `Rules`.
    pub fn permitted(self) -> Self {
        self.within_rules().in_real_regions()
    }

    fn in_real_regions(self) -> Self {
        let (inputs, region) = (self.env.inputs.borrow(), self.env.region);
        let input = inputs.get(region);
        let unreal = (0..input.texts.len() as u32).filter(|&index| !input.accepts(input.texts[index as usize]));
        unreal.rev().fold(self.env.always(), |real, index| real & !self.env.test(region.whole(), index)) & self
    }

    /// Narrows this to the inputs that the template's `Rules` let through. Unrelated rules are left out.
    fn within_rules(self) -> Self {
        let inputs = self.env.inputs.borrow();
        if inputs.demands.is_empty() {
            return self;
        }
        let mut related = self.env.diagram.borrow().support(self.id);
        let (mut predicate, mut pending) = (self, inputs.demands.iter().collect::<Vec<_>>());
        while let Some(index) = pending.iter().position(|(_, support)| !support.is_disjoint(&related)) {
            let (demand, support) = pending.swap_remove(index);
            related.extend(support);
            predicate = predicate.choose(*demand, FALSE);
        }
        predicate
    }

    /// Rules out the inputs under which this holds, as a failed assertion does.
    pub(crate) fn forbid(self) {
        let demand = !self.surely();
        if demand.is_possible() && !demand.is_always() {
            let support = self.env.diagram.borrow().support(demand.id);
            self.env.inputs.borrow_mut().demands.push((demand.id, support));
        }
    }

    #[inline]
    fn choose(self, then: Id, otherwise: Id) -> Self {
        let id = match self.id {
            TRUE => then,
            FALSE => otherwise,
            _ => self.env.diagram.borrow_mut().choose(self.id, then, otherwise),
        };
        Self { id, ..self }
    }
}

impl PartialEq for Predicate<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Eq for Predicate<'_> {}

impl Hash for Predicate<'_> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.id.hash(state);
    }
}

impl BitAnd for Predicate<'_> {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        if self.id < other.id { self.choose(other.id, FALSE) } else { other.choose(self.id, FALSE) }
    }
}

impl BitOr for Predicate<'_> {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        if self.id < other.id { self.choose(TRUE, other.id) } else { other.choose(TRUE, self.id) }
    }
}

impl BitXor for Predicate<'_> {
    type Output = Self;

    fn bitxor(self, other: Self) -> Self {
        if self == other { self.env.never() } else { self.choose((!other).id, other.id) }
    }
}

impl Not for Predicate<'_> {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        self.choose(FALSE, TRUE)
    }
}

impl BitAndAssign for Predicate<'_> {
    fn bitand_assign(&mut self, other: Self) {
        *self = *self & other;
    }
}

impl BitOrAssign for Predicate<'_> {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

/// The answer to a question about values that may be unknown. Where neither predicate holds, we cannot tell.
#[derive(Clone, Copy)]
pub struct Truth<'a> {
    pub yes: Predicate<'a>,
    pub no: Predicate<'a>,
}

impl<'a> Environment<'a> {
    /// The union of `predicates`, by halves: one by one, each may copy all that came before it.
    pub(crate) fn any_of(&'a self, predicates: &[Predicate<'a>]) -> Predicate<'a> {
        match predicates {
            [] => self.never(),
            [only] => *only,
            _ => {
                let (first, second) = predicates.split_at(predicates.len() / 2);
                self.any_of(first) | self.any_of(second)
            }
        }
    }

    fn test(&'a self, variable: Variable, value: u32) -> Predicate<'a> {
        Predicate { env: self, id: self.diagram.borrow_mut().make(Test { variable, value }, TRUE, FALSE) }
    }

    pub(crate) fn text_is(&'a self, variable: Variable, text: &'a str) -> Predicate<'a> {
        let mut inputs = self.inputs.borrow_mut();
        let input = inputs.get_mut(variable.input);
        if !input.is_closed(variable.facet) {
            return self.test(variable, input.intern(text));
        }
        match input.index(text) {
            None => self.never(),
            Some(0) => {
                let mut diagram = self.diagram.borrow_mut();
                let others = (1..input.texts.len() as u32).rev();
                let id = others.fold(TRUE, |rest, value| diagram.make(Test { variable, value }, FALSE, rest));
                Predicate { env: self, id }
            }
            Some(index) => self.test(variable, index),
        }
    }

    /// Splitting always gives at least one member.
    pub(crate) fn length_is(&'a self, input: InputId, length: usize) -> Predicate<'a> {
        self.test(input.facet(Facet::Length), length as u32).only_if(length > 0)
    }

    pub(crate) fn hidden(&self, key: String) -> Variable {
        self.inputs.borrow_mut().hidden(key, || Subject::Hidden).whole()
    }

    /// The predicate under which a likely link is right. `claim` completes "this assumes".
    pub(crate) fn assume(&'a self, claim: &str) -> Predicate<'a> {
        if self.trusts_likely_links {
            return self.always();
        }
        let input =
            self.inputs.borrow_mut().hidden(claim.to_owned(), || Subject::Assumption(self.arena.alloc_str(claim)));
        self.text_is(input.whole(), "true")
    }

    /// A predicate for a question that only the account can answer. The same `key` gives the same predicate.
    pub(crate) fn undecided(&'a self, key: String) -> Predicate<'a> {
        self.text_is(self.hidden(key), "true")
    }
}
