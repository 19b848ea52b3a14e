//! Puts the name that was meant in place of the one that was written.

use stackproof_syntax::Node;
use stackproof_syntax::edit::{self, Change};

use stackproof_diagnostics::suggest::is_other_of_series;
use stackproof_engine::Draft;
use stackproof_engine::wording::quote;

#[easy_ext::ext(RepairNames)]
pub impl<'a> Draft<'_, 'a> {
    /// Suggests `suggestion` for `written`, which is all or part of the text of `node`. Only a change of case is no guess.
    fn respell(self, node: Node<'a>, written: &str, suggestion: Option<&str>) -> Self {
        self.did_you_mean(suggestion).and(suggestion, |draft, suggestion| {
            let is_safe = draft.is_error() && written.eq_ignore_ascii_case(suggestion);
            let is_offered =
                !is_other_of_series(written, suggestion) && (draft.may_rename(node, suggestion) || is_safe);
            draft.fix_as(is_safe, format_args!("write {}", quote(suggestion)), || {
                respelt(node, written, suggestion).filter(|_| is_offered)
            })
        })
    }
}

/// Puts `suggestion` in the place of `written`, which is all or part of the text of `node`.
pub fn respelt<'a>(node: Node<'a>, written: &str, suggestion: &str) -> Option<Change<'a>> {
    let text = node.text()?;
    if text.contains("${") {
        let places = [("${", "}"), ("${", "."), (".", "}"), ("}", "")];
        let in_place = places.map(|(before, after)| [written, suggestion].map(|name| format!("{before}{name}{after}")));
        let changes: Vec<_> = in_place
            .iter()
            .filter(|[old, _]| text.contains(old))
            .map(|[old, new]| edit::replace_in_text(node, old, new))
            .collect();
        return changes.into_iter().collect::<Option<Vec<_>>>()?.into_iter().reduce(Change::and);
    }
    let as_resource = text.strip_prefix(written).filter(|rest| rest.is_empty() || rest.starts_with('.'));
    let whole = as_resource
        .map(|rest| format!("{suggestion}{rest}"))
        .or_else(|| Some(format!("{}{suggestion}", text.strip_suffix(written)?)))?;
    edit::set_text(node, &whole)
}
