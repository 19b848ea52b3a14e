//! Keeps `fix` from rewriting a file of another kind that a pattern such as `*.yaml` has named.

use stackproof_diagnostics::Finding;
use stackproof_syntax::Document;
use stackproof_workspace::files::looks::{has_stray_resources, is_template_or_part};

/// A `root` that a walk would pass over gets no repair. If it has stray resources, it gets unsafe ones.
pub(super) fn limit_repairs(findings: &mut [Finding], root: &Document) {
    if findings.is_empty() || root.is_generated() || is_template_or_part(root) {
        return;
    }
    let has_resources = has_stray_resources(root);
    for finding in findings {
        finding.fix.take_if(|_| !has_resources);
        finding.fix.iter_mut().for_each(|fix| fix.is_safe = false);
    }
}
