//! A shared, reduced decision diagram whose tests are `variable == value`.
//!
//! The tests of one variable form a chain along the `no` edges, and a `yes` edge leaves the variable. The end of the
//! chain stands for every value that is not tested, so a domain can grow while the template is read.

use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;

use super::input::{InputId, Variable};
use crate::Limit;

pub type Id = u32;
pub const FALSE: Id = 0;
pub const TRUE: Id = 1;

const FIRST_CAPACITY: usize = 112;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Test {
    pub variable: Variable,
    pub value: u32,
}

#[derive(Clone, Copy)]
pub struct Branch {
    pub test: Test,
    pub yes: Id,
    pub no: Id,
    /// Where the chain of this variable's tests ends.
    pub untested: Id,
}

#[derive(Default)]
pub struct Diagram {
    branches: Vec<Branch>,
    unique: FxHashMap<(Test, Id, Id), Id>,
    computed: FxHashMap<(Id, Id, Id), Id>,
}

impl Diagram {
    pub fn branch(&self, id: Id) -> Option<Branch> {
        id.checked_sub(2).map(|index| self.branches[index as usize])
    }

    /// Once this holds, results are meaningless.
    pub fn is_spent(&self) -> bool {
        self.computed.len() >= Limit::Diagram.amount()
    }

    /// What is left of `id` when the variable has the tested value. `test` must not come after `id`'s own.
    fn assuming(&self, id: Id, test: Test) -> Id {
        match self.branch(id) {
            Some(branch) if branch.test == test => branch.yes,
            Some(branch) if branch.test.variable == test.variable => branch.untested,
            _ => id,
        }
    }

    fn denying(&self, id: Id, test: Test) -> Id {
        self.branch(id).filter(|branch| branch.test == test).map_or(id, |branch| branch.no)
    }

    pub fn make(&mut self, test: Test, yes: Id, no: Id) -> Id {
        let untested = self.assuming(no, test);
        if untested == yes {
            return no;
        }
        *self.unique.entry((test, yes, no)).or_insert_with(|| {
            self.branches.push(Branch { test, yes, no, untested });
            self.branches.len() as Id + 1
        })
    }

    /// `if f then g else h`, from which every other operation follows.
    ///
    /// Chains of `no` edges are as long as all lists of allowed values together, so only `yes` edges recurse.
    pub fn choose(&mut self, mut f: Id, mut g: Id, mut h: Id) -> Id {
        if self.computed.capacity() == 0 {
            // Growing from nothing would cost a small template more than its operations do.
            self.computed.reserve(FIRST_CAPACITY);
            self.unique.reserve(FIRST_CAPACITY);
        }
        let mut chain = SmallVec::<[_; 4]>::new();
        let mut result = loop {
            (g, h) = (if g == f { TRUE } else { g }, if h == f { FALSE } else { h });
            match (f, g, h) {
                (TRUE, ..) => break g,
                (FALSE, ..) => break h,
                (_, TRUE, FALSE) => break f,
                _ if g == h => break g,
                _ => {}
            }
            if let Some(&known) = self.computed.get(&(f, g, h)) {
                break known;
            }
            let first = [f, g, h].into_iter().filter_map(|id| self.branch(id)).map(|branch| branch.test).min();
            let Some(test) = first.filter(|_| !self.is_spent()) else { break FALSE };
            let yes = self.choose(self.assuming(f, test), self.assuming(g, test), self.assuming(h, test));
            chain.push(((f, g, h), test, yes));
            [f, g, h] = [f, g, h].map(|id| self.denying(id, test));
        };
        while let Some((operands, test, yes)) = chain.pop() {
            result = self.make(test, yes, result);
            self.computed.insert(operands, result);
        }
        result
    }

    /// Where `id` holds whatever the `hidden` inputs are.
    pub fn for_all(&mut self, mut id: Id, hidden: &impl Fn(InputId) -> bool, done: &mut FxHashMap<Id, Id>) -> Id {
        let mut chain = Vec::new();
        while let Some(branch) = self.branch(id).filter(|_| !done.contains_key(&id)) {
            chain.push((id, branch));
            id = branch.no;
        }
        chain.into_iter().rev().fold(done.get(&id).copied().unwrap_or(id), |no, (id, branch)| {
            let yes = self.for_all(branch.yes, hidden, done);
            let result = if hidden(branch.test.variable.input) {
                self.choose(yes, no, FALSE)
            } else {
                self.make(branch.test, yes, no)
            };
            done.insert(id, result);
            result
        })
    }

    /// The inputs that `id` depends on.
    pub fn support(&self, id: Id) -> FxHashSet<InputId> {
        let (mut inputs, mut seen, mut pending) = (FxHashSet::default(), FxHashSet::default(), vec![id]);
        while let Some(id) = pending.pop() {
            if let Some(branch) = self.branch(id).filter(|_| seen.insert(id)) {
                inputs.insert(branch.test.variable.input);
                pending.extend([branch.yes, branch.no]);
            }
        }
        inputs
    }
}
