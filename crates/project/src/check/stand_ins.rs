//! A default that a property refuses does no harm in a template that is only deployed with other values.

use rustc_hash::FxHashSet;
use stackproof_rules::{Checked, Finding, Level, Step};

use crate::Root;

/// Makes such errors warnings where a template is checked by itself, though other roots deploy it. One of those that
/// keeps the default finds the error too, and the graver of the two findings is shown.
pub(crate) fn soften(roots: &[Root], checked: &mut [Checked]) {
    let deployed = roots.iter().zip(&*checked).filter(|(root, _)| root.is_deployed);
    // Their parents keep the defaults, and rely on the check of the child by itself.
    let unchanged: FxHashSet<_> = deployed.flat_map(|(_, it)| it.wiring.unchanged_children.iter().cloned()).collect();
    for (root, checked) in roots.iter().zip(checked) {
        if root.is_deployed || root.deployment.uses_defaults || unchanged.contains(root.document.name()) {
            continue;
        }
        for finding in checked.findings.iter_mut().filter(|finding| is_refused_default(finding, root)) {
            finding.level = Level::Warning;
            finding.notes.push("no stack of this run keeps that default".to_owned());
            finding.fix.iter_mut().for_each(|fix| fix.is_safe = false);
        }
    }
}

fn is_refused_default(finding: &Finding, root: &Root) -> bool {
    let is_default = |path: &[Step]| matches!(path, [Step::Key(section), _, Step::Key(key)] if section == "Parameters" && key == "Default");
    let mut sources = finding.accomplices.iter().filter(|source| source.location.file == root.document.name());
    finding.level == Level::Error && finding.rule.ids[0] == "W1030" && sources.any(|source| is_default(&source.path))
}
