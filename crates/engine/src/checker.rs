//! Checks one root, or the roots of a run against each other.

use stackproof_eval::{Alone, Deployment, Environment, Host, Predicate, Stack, with_arena};
use stackproof_syntax::Document;

use crate::plan::Plan;
use crate::{CheckedHalf, Context, Half, Hook, LinkSummary, Lints, Selection, replay};
use stackproof_diagnostics::{Finding, Unchecked};

/// The selected rules, ready to run on any number of templates, from any thread.
pub struct Checker {
    plan: Plan,
    /// Every [`Hook::Findings`].
    folds: Vec<fn(&mut Vec<Finding>, &Document)>,
}

#[derive(Clone, Default)]
pub struct Checked {
    /// In order of place.
    pub findings: Vec<Finding>,
    pub unchecked: Vec<Unchecked>,
    pub link_summary: LinkSummary,
}

impl Checker {
    pub fn new(lints: Lints, selection: Selection) -> Self {
        let plan = Plan::new(lints, selection);
        let fold_of = |hook: &Hook| if let Hook::Findings(fold) = hook { Some(*fold) } else { None };
        Self { folds: plan.every_hook().filter_map(fold_of).collect(), plan }
    }

    /// Checks `document` on its own, for every input that `deployment` leaves open.
    pub fn check(&self, document: &Document, deployment: &Deployment) -> Checked {
        self.check_in(&Alone, document, deployment)
    }

    /// Checks `document` as a root, with the stacks that it nests and the exports that it imports.
    pub fn check_in(&self, host: &dyn Host, document: &Document, deployment: &Deployment) -> Checked {
        self.concluded(self.check_stacks(host, document, deployment, None).checked, document)
    }

    /// Does about half the work of [`Self::check_in`].
    pub fn check_half(&self, host: &dyn Host, document: &Document, deployment: &Deployment, half: Half) -> CheckedHalf {
        self.check_stacks(host, document, deployment, Some(half))
    }

    /// `None` if the halves bear on each other, so that the tree has to be checked as a whole.
    pub fn join(&self, [first, second]: [CheckedHalf; 2], document: &Document) -> Option<Checked> {
        if !first.causes?.is_disjoint(&second.causes?) {
            return None;
        }
        let (mut whole, rest) = (first.checked, second.checked);
        whole.findings.extend(rest.findings);
        whole.unchecked.extend(rest.unchecked);
        whole.link_summary.unchanged_children.extend(rest.link_summary.unchanged_children);
        Some(self.concluded(whole, document))
    }

    fn check_stacks(
        &self,
        host: &dyn Host,
        document: &Document,
        deployment: &Deployment,
        half: Option<Half>,
    ) -> CheckedHalf {
        document.preload();
        with_arena(document.text().len() * 4, |arena| {
            let env = Environment::new(arena, deployment, host);
            self.check_root(Stack::root(&env, document), half)
        })
    }

    fn check_root<'a>(&'a self, root: &'a Stack<'a>, half: Option<Half>) -> CheckedHalf {
        let context = Context::new(&self.plan, root);
        let unchanged_children = context.walk_tree(half);

        let (link_summary, mut unchecked) =
            if half == Some(Half::Second) { Default::default() } else { LinkSummary::of(root) };
        unchecked.append(&mut context.filed.borrow_mut().unchecked);
        let causes = half.and_then(|_| context.causes_of_half());
        let findings = replay::confirm(&self.plan, root, context.into_reports());
        let link_summary = LinkSummary { unchanged_children, ..link_summary };
        CheckedHalf { checked: Checked { findings, unchecked, link_summary }, causes }
    }

    fn concluded(&self, mut checked: Checked, document: &Document) -> Checked {
        if checked.findings.is_empty() {
            return checked;
        }
        self.folds.iter().for_each(|fold| fold(&mut checked.findings, document));
        checked.findings.sort_by(|a, b| a.sort_key().cmp(&b.sort_key()));
        checked
    }

    /// What every rule finds under `root`, on or off, each finding with all the inputs that cause it.
    pub fn all_findings<'a>(&'a self, root: &'a Stack<'a>) -> Vec<(Finding, Predicate<'a>)> {
        let context = Context::new(self.plan.whole(), root);
        context.filed.borrow_mut().unfiltered = Some(Vec::new());
        context.walk_tree(None);
        context.filed.take().unfiltered.unwrap_or_default()
    }

    /// Finds the issues between roots. `roots` are in the order that [`Export::root`](stackproof_eval::Export) counts.
    pub fn check_between(&self, host: &dyn Host, roots: &[&LinkSummary]) -> Vec<Finding> {
        let mut findings = Vec::new();
        for hook in self.plan.every_hook() {
            if let Hook::BetweenRoots(check) = hook {
                findings.extend(check(host, roots));
            }
        }
        let selection = &self.plan.selection;
        findings.retain(|finding| match host.document(&finding.location.file) {
            Some(file) => selection.for_template(file).admits_at(finding, file.node_at(finding.location.span.start)),
            None => selection.admits(finding.rule, finding.id),
        });
        findings
    }
}
