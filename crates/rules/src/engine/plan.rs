//! The selected rules' hooks, sorted by what triggers them.

use std::sync::OnceLock;

use rustc_hash::FxHashMap;

use crate::rule::Hook;
use crate::{Rule, Selection};

pub(crate) type Bound = (&'static Rule, &'static Hook);

#[derive(Default)]
pub(crate) struct Plan {
    pub selection: Selection,
    pub slips: Vec<Bound>,
    pub stack: Vec<Bound>,
    pub tree: Vec<Bound>,
    pub faults: Vec<Bound>,
    pub references: Vec<Bound>,
    pub parameters: Vec<Bound>,
    pub outputs: Vec<Bound>,
    pub resources: Vec<Bound>,
    pub violations: Vec<Bound>,
    pub by_type: FxHashMap<&'static str, Vec<Bound>>,
    whole: OnceLock<Box<Plan>>,
}

impl Plan {
    pub fn new(selection: Selection) -> Self {
        let rules = selection.candidates().filter(|rule| rule.ids.iter().any(|id| selection.admits(rule, id)));
        Self::of(rules, selection.clone())
    }

    /// The plan for a template with settings of its own, which may turn on any rule.
    pub fn whole(&self) -> &Self {
        self.whole.get_or_init(|| Box::new(Self::of(self.selection.candidates(), self.selection.clone())))
    }

    fn of(rules: impl Iterator<Item = &'static Rule>, selection: Selection) -> Self {
        let mut plan = Self::default();
        for rule in rules {
            for hook in rule.hooks {
                let list = match hook {
                    Hook::Slip(_) => &mut plan.slips,
                    Hook::Stack(_) | Hook::Policy(_) => &mut plan.stack,
                    Hook::Tree(_) => &mut plan.tree,
                    Hook::Fault(_) => &mut plan.faults,
                    Hook::Reference(_) => &mut plan.references,
                    Hook::Parameter(_) => &mut plan.parameters,
                    Hook::Output(_) => &mut plan.outputs,
                    Hook::EveryResource(_) => &mut plan.resources,
                    Hook::Violation(_) => &mut plan.violations,
                    Hook::Custom(custom) => plan.by_type.entry(&custom.type_name).or_default(),
                    Hook::Property(type_name, ..) | Hook::Schema(type_name, ..) => {
                        plan.by_type.entry(type_name).or_default()
                    }
                };
                list.push((rule, hook));
            }
        }
        Self { selection, ..plan }
    }
}
