//! Keeps `fix` from rewriting a file of another kind that a pattern such as `*.yaml` has named.

use stackproof_diagnostics::Finding;
use stackproof_eval::Host;
use stackproof_syntax::Document;
use stackproof_workspace::files::looks::{has_only_sections, is_template, may_be_template};

/// A `root` that a walk would pass over gets no repair. If it names a resource type, it gets unsafe ones.
pub(super) fn limit_repairs(findings: &mut [Finding], host: &dyn Host, root: &Document) {
    let is_part = || has_only_sections(root) || !host.merged_into(root).is_empty();
    if findings.is_empty() || root.is_generated() || is_template(root) || is_part() {
        return;
    }
    let has_resources = may_be_template(root.text().as_bytes());
    for finding in findings {
        finding.fix.take_if(|_| !has_resources);
        finding.fix.iter_mut().for_each(|fix| fix.is_safe = false);
    }
}
