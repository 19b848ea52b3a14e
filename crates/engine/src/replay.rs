//! Checks each witness by evaluating the template with its plain values. One that does not reproduce its finding
//! is a bug in the reasoning, and the finding is dropped.
//!
//! Say that a finding on `Queue` has the witness `Stage=prod`. The template is evaluated again with `Stage` set to
//! `prod`, and that one rule is run on `Queue` alone. If it reports the same span, the finding is kept, and shows
//! `Stage=prod` as the way to reproduce it. Findings that have the same witness share one evaluation.

use rustc_hash::{FxHashMap, FxHashSet};
use stackproof_eval::{Environment, Owner, Stack, Witness, with_arena};
use stackproof_syntax::Span;

use super::Context;
use super::plan::Plan;
use stackproof_diagnostics::{Finding, Level, Reproduction, Step};

/// A finding that may still need its witness confirmed.
pub(super) struct Report {
    pub finding: Finding,
    pub witness: Option<Witness>,
    pub entry: EntryName,
    /// The paths of the finding and its extra locations, once it has absorbed a duplicate.
    pub listed: FxHashSet<Vec<Step>>,
}

impl Report {
    /// Lower is better: more severe, and with a smaller witness.
    pub fn rank(&self) -> (Level, usize) {
        let size = |witness: &Witness| witness.parameters.len() + usize::from(witness.region.is_some());
        (self.finding.level, self.witness.as_ref().map_or(0, size))
    }
}

/// Finds the entry behind a report again in another evaluation.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct EntryName {
    /// The logical id and the template of each nested stack that leads to it.
    stack: Vec<(String, String)>,
    entry: Entry,
}

/// Each of the first two covers those after it.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
enum Entry {
    Tree,
    Template,
    Condition(String),
    Resource(String),
    /// A resource that SAM generates, by its id and type.
    Transformed(String, String),
    Output(String),
}

impl EntryName {
    pub fn of(context: &Context) -> Self {
        let owner = context.owner.get();
        let entry = match owner {
            _ if context.spans_tree => return Self { stack: Vec::new(), entry: Entry::Tree },
            _ if owner.declaration().is_some_and(|entry| entry.is_pattern) => Entry::Template,
            Owner::Template => Entry::Template,
            Owner::Condition(condition) => Entry::Condition(condition.name.to_owned()),
            Owner::Resource(it) if it.is_transformed() => {
                Entry::Transformed(it.name.to_owned(), it.type_name.to_owned())
            }
            Owner::Resource(resource) => Entry::Resource(resource.name.to_owned()),
            Owner::Output(output) => Entry::Output(output.name.to_owned()),
        };
        let steps = context
            .stack
            .lineage()
            .filter_map(|stack| Some((stack.parent?.name.to_owned(), stack.document.name().to_owned())));
        let mut stack: Vec<_> = steps.collect();
        stack.reverse();
        Self { stack, entry }
    }

    fn stack<'a>(&self, root: &'a Stack<'a>) -> Option<&'a Stack<'a>> {
        self.stack.iter().try_fold(root, |stack, (name, file)| {
            stack.resource(name)?.children().find(|child| child.document.name() == file)
        })
    }

    fn owner<'a>(&self, stack: &'a Stack<'a>) -> Option<Owner<'a>> {
        match &self.entry {
            Entry::Tree | Entry::Template => Some(Owner::Template),
            Entry::Condition(name) => stack.condition(name).map(Owner::Condition),
            Entry::Transformed(name, type_name) => {
                stack.resources_of(type_name).find(|it| it.name == name).map(Owner::Resource)
            }
            Entry::Resource(name) => stack.resource(name).or(stack.generated_resource(name)).map(Owner::Resource),
            Entry::Output(name) => stack.output(name).map(Owner::Output),
        }
    }
}

/// The findings of `reports`, without those that their witness does not reproduce.
pub(super) fn confirm<'a>(plan: &Plan, root: &'a Stack<'a>, reports: Vec<Report>) -> Vec<Finding> {
    let (mut findings, mut by_witness) = (Vec::new(), FxHashMap::<Witness, Vec<Report>>::default());
    for mut report in reports {
        match report.witness.take() {
            Some(witness) if plan.judges_plain_values(report.finding.rule) => {
                let witness = witness.without_secrets(root);
                let reproduction = Reproduction { template: root.document.name().to_owned(), witness, fails: true };
                findings.push(Finding { reproduction: Some(reproduction), ..report.finding });
            }
            Some(witness) => by_witness.entry(witness).or_default().push(report),
            None => findings.push(report.finding),
        }
    }
    for (witness, reports) in by_witness {
        let deployment = witness.apply(root.env.deployment);
        let replayed = with_arena(0, |arena| {
            let env = Environment::new(arena, &deployment, root.env.host);
            replay(Context::new(plan, Stack::root(&env, root.document)), &reports)
        });
        for Report { mut finding, .. } in reports {
            let Some(&level) = replayed.get(&key(&finding)) else { continue };
            let (template, fails) = (root.document.name().to_owned(), level == Level::Error);
            finding.reproduction =
                Some(Reproduction { template, witness: witness.clone().without_secrets(root), fails });
            findings.push(finding);
        }
    }
    findings
}

type Key = (&'static str, String, Span);

fn key(finding: &Finding) -> Key {
    (finding.rule.name, finding.location.file.clone(), finding.location.span)
}

/// What the rules behind `reports` find in their entries, whatever the deployment still leaves open.
fn replay(root: Context, reports: &[Report]) -> FxHashMap<Key, Level> {
    // Each rule runs once on each entry. Sorting puts `Tree` and `Template`, which cover the rest, first in a group.
    let mut runs: Vec<_> = reports.iter().map(|report| (report.finding.rule, &report.entry)).collect();
    runs.sort_by_key(|&(rule, entry)| (rule.name, entry));
    runs.dedup_by_key(|&mut (rule, entry)| (rule.name, entry));
    let constraints = reports.iter().map(|report| &report.finding).filter(|it| it.constraint().is_some());
    let with_constraints: FxHashSet<_> =
        constraints.filter(|it| !it.rule.is_about_security()).map(|it| it.rule.name).collect();
    for group in runs.chunk_by(|a, b| a.0.name == b.0.name && a.1.stack == b.1.stack) {
        let (rule, first) = group[0];
        let Some(stack) = first.stack(root.stack) else { continue };
        let context =
            Context { only: Some(rule), runs_constraints: with_constraints.contains(rule.name), ..root.of(stack) };
        match first.entry {
            Entry::Tree => _ = context.walk_tree(None),
            Entry::Template => context.walk_entry(Owner::Template),
            _ => {
                for owner in group.iter().filter_map(|(_, entry)| entry.owner(stack)) {
                    context.walk_entry(owner);
                }
                context.check_evaluation();
            }
        }
    }
    // Of several findings at one span, the most severe counts.
    let mut levels = FxHashMap::default();
    for Report { finding, .. } in root.into_reports() {
        let level = levels.entry(key(&finding)).or_insert(finding.level);
        *level = finding.level.min(*level);
    }
    levels
}
