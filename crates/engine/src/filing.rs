//! Decides what becomes of a finished draft: it is dropped, joined to an earlier report, or kept with a witness.
//!
//! Take `DelaySeconds: !If [IsSlow, 9000, 8000]`, where both values are too large. The rule writes two drafts with the
//! same id, location and check. The first is kept, with a witness that makes `IsSlow` true. The second is its
//! duplicate, and the two become one report: the more severe, or else the one whose witness sets fewer parameters.

use rustc_hash::FxHashMap;
use stackproof_eval::{Case, Declaration, Limit, Predicate};
use stackproof_syntax::{Node, NodeKind, PathStep, Span};

use super::generated::FixVotes;
use super::level::{self, Inputs};
use super::listing::path_in;
use super::missing_dashes::explain_missing_dashes;
use super::replay::{EntryName, Report};
use super::{At, Context};
use stackproof_diagnostics::{Finding, Level, Location, Related, Unchecked};
use stackproof_validate::suggested_type;

/// What a draft gathers.
pub(super) struct Open<'a> {
    pub finding: Finding,
    pub at: At<'a>,
    pub predicate: Predicate<'a>,
    pub inputs: Inputs<'a>,
    pub cause: Option<String>,
    pub entry: Option<&'a Declaration<'a>>,
}

/// What makes two findings with one id the same finding.
#[derive(PartialEq, Eq, Hash)]
pub(super) enum Cause<'a> {
    At(Node<'a>, Span),
    Named(String),
}

/// The reports of all the stacks under one root.
#[derive(Default)]
pub(super) struct Filed<'a> {
    pub reports: Vec<Report>,
    /// Indices into `reports`, by id and cause.
    pub by_cause: FxHashMap<(&'static str, Cause<'a>), Vec<usize>>,
    pub fix_votes: FixVotes<'a>,
    /// By a map and a new name, the key that a repair would give that name.
    pub renamed_keys: FxHashMap<(Node<'a>, String), Node<'a>>,
    pub unchecked: Vec<Unchecked>,
    /// If set, it takes every finding as it comes, whether or not it is wanted, and `reports` stays empty.
    pub unfiltered: Option<Vec<(Finding, Predicate<'a>)>>,
}

impl<'a> Context<'a> {
    /// A macro may rewrite anything but the parameters, so only the file's syntax and style are still sure.
    pub(super) fn may_report(&self, node: Node<'a>, level: Level) -> bool {
        let names_nothing = |transform: Node| {
            transform.kind() == NodeKind::Null || transform.kind() == NodeKind::Map && transform.get("Name").is_none()
        };
        let is_settled = || match node.path()[..] {
            [PathStep::Key("Parameters" | "Transform" | "AWSTemplateFormatVersion"), ..] => true,
            [_] => self.root().get("Transform").is_some_and(names_nothing),
            _ => false,
        };
        self.stack.transforms.unknown.is_none()
            || level == Level::Note
            || level == Level::Error && is_settled()
            || self.rule.get().is_syntax()
    }

    pub(super) fn file(&self, Open { mut finding, at, predicate, inputs, cause, entry }: Open<'a>) {
        if !self.fits_what_is_written(&mut finding, at.node, at.case) {
            return;
        }
        (self.plan.lints.describe)(&mut finding);
        // The stack deploys as it is, so any repair changes what it does.
        finding.fix.iter_mut().for_each(|fix| fix.is_safe &= !finding.rule.is_about_security());
        if let Some(all) = &mut self.filed.borrow_mut().unfiltered {
            finding.path = path_in(entry, at.node);
            if inputs.assumes_link {
                finding.level = finding.level.max(Level::Warning);
            }
            return all.push((finding, predicate));
        }
        self.choose_id(&mut finding);
        // What a resource gives cannot be judged by a type that was not meant.
        if at.case.and_then(Case::resource).is_some_and(|resource| suggested_type(resource.as_written()).is_some()) {
            return;
        }
        explain_missing_dashes(&mut finding, at.node);
        let is_conditional = at.reach.is_some() || at.cause.is_some();
        if !self.admits(&finding, at.node) || is_conditional && self.stack.env.has_spent(Limit::Diagram) {
            return;
        }
        // Text that could not be read has no sure place in the tree.
        if !finding.rule.is_syntax() {
            finding.path = path_in(entry, at.node);
        }
        if let Some(inheritor) = self.inheritor_of(at.node) {
            if !self.admits(&finding, inheritor.key) {
                return;
            }
            super::listing::list_at(&mut finding, entry, inheritor.key, Location::of(inheritor.key));
        }
        self.keep_or_merge(Open { finding, at, predicate, inputs, cause, entry });
    }

    /// Adds a wanted finding to the reports, or merges it with an earlier duplicate.
    fn keep_or_merge(&self, Open { finding, at, predicate, inputs, cause, entry }: Open<'a>) {
        // A replay looks for the finding at its own place.
        let cause = if self.only.is_some() { None } else { cause };
        // Other inputs, or other rounds of a loop, that break the same check at the same place are the same finding.
        let is_repeatable =
            self.stack.parent.is_some() || !predicate.is_always() || entry.is_some_and(|entry| entry.is_looped());
        let is_cause_named = cause.is_some();
        // So are the nodes that one expression of a program gives.
        let is_generated = at.node.document().is_generated();
        let place = Cause::At(if is_generated { at.node.document().root() } else { at.node }, at.span);
        let is_duplicate = |other: &Finding| {
            let may_repeat = is_repeatable || is_generated && other.path != finding.path;
            is_cause_named || other.message == finding.message || may_repeat && other.check == finding.check
        };
        let Filed { reports, by_cause, .. } = &mut *self.filed.borrow_mut();
        let same_cause = by_cause.entry((finding.id, cause.map_or(place, Cause::Named))).or_default();
        let duplicate = same_cause.iter().copied().find(|&index| is_duplicate(&reports[index].finding));
        // The earlier report is as severe and needs no inputs, so a witness for this one would be wasted.
        if let Some(index) = duplicate
            && reports[index].rank() <= (finding.level, 0)
        {
            if !is_generated && predicate.permitted().is_possible() {
                reports[index].absorb(finding);
            }
            return;
        }

        let Some(report) = self.witnessed(finding, at.node, predicate, &inputs) else { return };
        match duplicate {
            Some(index) => reports[index].join(report),
            None => {
                same_cause.push(reports.len());
                reports.push(report);
            }
        }
    }

    /// Keeps the ids that are wanted, and lets another stand in for the first if that is not.
    fn choose_id(&self, finding: &mut Finding) {
        debug_assert!(finding.rule.ids.contains(&finding.id), "{} lacks the id {}", finding.rule.name, finding.id);
        finding.other_ids.retain(|id| *id != finding.id && self.wants(id));
        if !self.wants(finding.id) && !finding.other_ids.is_empty() {
            finding.id = finding.other_ids.remove(0);
        }
    }

    /// `None` if no permitted input causes the finding, or it is not wanted at the level that its witness leaves it.
    fn witnessed(
        &self,
        mut finding: Finding,
        node: Node<'a>,
        predicate: Predicate<'a>,
        inputs: &Inputs<'a>,
    ) -> Option<Report> {
        let mut witness = None;
        if !predicate.is_always() {
            let is_note = finding.level == Level::Note || finding.rule.is_note(finding.id);
            witness = if is_note { None } else { predicate.witness() };
            // Notes get no witness, and no parameter values can force a condition that cannot be decided.
            let needs_no_witness = is_note || predicate.surely() != predicate;
            if witness.is_none() && !(needs_no_witness && predicate.permitted().is_possible()) {
                return None;
            }
        }
        let claimed = finding.level;
        level::decide(&mut finding, self.stack, inputs, (predicate, witness.as_ref()));
        if finding.level != claimed && !self.admits(&finding, node) {
            return None;
        }
        if finding.default.as_ref().is_some_and(|default| default.is_placeholder) {
            finding.fix.iter_mut().for_each(|fix| fix.is_safe = false);
        }
        let is_one_file = finding.related.iter().all(|other| other.location.file == finding.location.file);
        if let Some(parent) = self.stack.parent
            && witness.is_some()
            && is_one_file
        {
            finding.related.push(Related { location: Location::of(parent.key), message: "nested here".to_owned() });
        }
        Some(Report { finding, witness, entry: EntryName::of(self), listed: Default::default() })
    }
}
