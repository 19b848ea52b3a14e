//! Which entries a finding is listed under, and which findings are one.

use rustc_hash::{FxHashMap, FxHashSet};
use stackproof_eval::{Declaration, Resource};
use stackproof_syntax::{Node, PathStep};

use super::Context;
use super::replay::Report;
use crate::{Accomplice, Finding, Level, Location, Step};

/// The path of `node`, through the generated name of `entry` where a loop makes that.
pub(super) fn path_in(entry: Option<&Declaration>, node: Node) -> Vec<Step> {
    let mut path = Step::path_of(node);
    if let Some(entry) = entry.filter(|entry| entry.is_looped() && !entry.is_pattern) {
        let written = Step::path_of(entry.node);
        if std::ptr::eq(node.document(), entry.node.document()) && written.len() > 1 && path.starts_with(&written) {
            path.splice(1..written.len(), [Step::Key(entry.name.to_owned())]);
        }
    }
    path
}

impl<'a> Context<'a> {
    /// The resource being checked, if it takes `node` from `Globals`.
    pub(super) fn heir_of(&self, node: Node) -> Option<&'a Resource<'a>> {
        let resource = self.resource().filter(|resource| resource.origin.is_none() && resource.globals().is_some());
        resource.filter(|_| matches!(node.path().first(), Some(PathStep::Key("Globals"))))
    }
}

impl Finding {
    pub(super) fn list_at(&mut self, entry: Option<&Declaration>, node: Node, location: Location) {
        self.accomplices.push(Accomplice { location, path: path_in(entry, node), message: self.message.clone() });
    }
}

impl Report {
    /// Becomes the better of two reports with the same cause, which absorbs the other.
    pub(super) fn join(&mut self, mut twin: Self) {
        if twin.rank() < self.rank() {
            std::mem::swap(self, &mut twin);
        }
        self.absorb(twin.finding);
    }

    /// Takes over the entries of a finding with the same cause: other rounds of a loop, other heirs of a global.
    pub(super) fn absorb(&mut self, twin: Finding) {
        let Self { finding, listed, .. } = self;
        if twin.level != finding.level {
            return;
        }
        if listed.is_empty() {
            listed.extend(finding.accomplices.iter().map(|known| &known.path).chain([&finding.path]).cloned());
        }
        let is_other_round = twin.location == finding.location;
        let round = Accomplice { location: twin.location, path: twin.path, message: twin.message };
        let others = is_other_round.then_some(round).into_iter().chain(twin.accomplices);
        finding.accomplices.extend(others.filter(|other| listed.insert(other.path.clone())));
    }
}

/// Folds the warning about a forgotten `Fn::Sub` into the error that the unreplaced text causes.
pub(super) fn fold_forgotten_subs(findings: &mut Vec<Finding>) {
    const FORGOTTEN_SUB: &str = "E1029";
    let place = |finding: &Finding| (finding.location.file.clone(), finding.path.clone());
    let warnings = findings.iter().enumerate().filter(|(_, finding)| finding.id == FORGOTTEN_SUB);
    let mut warnings: FxHashMap<_, _> = warnings.map(|(index, finding)| (place(finding), index)).collect();
    if warnings.is_empty() {
        return;
    }
    let mut is_folded = vec![false; findings.len()];
    for index in 0..findings.len() {
        if findings[index].level == Level::Error
            && let Some(cause) = warnings.remove(&place(&findings[index])).filter(|&cause| cause != index)
        {
            let Finding { message, fix, .. } = findings[cause].clone();
            let error = &mut findings[index];
            error.other_ids.push(FORGOTTEN_SUB);
            error.notes.push(message);
            error.fix = error.fix.take().or(fix);
            is_folded[cause] = true;
        }
    }
    let mut is_folded = is_folded.into_iter();
    findings.retain(|_| is_folded.next() == Some(false));
}

/// Drops the warning that a list may be too short where an error at that place says that it is.
pub(super) fn drop_repeated_selects(findings: &mut Vec<Finding>) {
    let is_select = |finding: &Finding, level| finding.rule.name == "select-out-of-range" && finding.level == level;
    let place = |finding: &Finding| (finding.location.file.clone(), finding.location.span);
    let failing: FxHashSet<_> = findings.iter().filter(|it| is_select(it, Level::Error)).map(place).collect();
    findings.retain(|finding| !is_select(finding, Level::Warning) || !failing.contains(&place(finding)));
}
