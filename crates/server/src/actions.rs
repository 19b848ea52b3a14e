//! Repairs as code actions.

use std::collections::{BTreeMap, HashMap};

use gen_lsp_types::{CodeAction, CodeActionKind, CodeActionParams, CodeActionTriggerKind, WorkspaceEdit};
use similar::{DiffTag, DiffableStr};
use stackproof_commands::fix::Change;
use stackproof_diagnostics::Finding;
use stackproof_syntax::{Edit, Span};

use crate::Frontend;
use crate::diagnostics::{diagnostic, range};
use crate::text::Lines;
use crate::workspace::Workspace;

pub const FIX_ALL: &str = "source.fixAll.stackproof";

pub fn at(params: CodeActionParams, workspace: &Workspace, frontend: &dyn Frontend) -> Vec<CodeAction> {
    let Some(source) = workspace.source_at(&params.text_document.uri) else { return Vec::new() };
    let (name, context) = (source.document.name(), &params.context);
    let is_asked_for = |kind: &str| {
        let covers = |asked: &CodeActionKind| format!("{kind}.").starts_with(&format!("{asked}."));
        context.only.as_ref().is_none_or(|only| only.iter().any(covers))
    };
    let findings = || workspace.findings.iter().filter(|finding| finding.location.file == name);
    // Editors that work by lines ask with the cursor anywhere in one.
    let is_here = |finding: &&Finding| {
        let range = range(&finding.location, workspace);
        range.start.line <= params.range.end.line && params.range.start.line <= range.end.line
    };
    let quick_fix = |finding: &Finding| {
        let fix = finding.fix.as_ref()?;
        Some(CodeAction {
            title: if fix.is_safe { fix.title.clone() } else { format!("{} (a guess)", fix.title) },
            kind: Some(CodeActionKind::QuickFix),
            diagnostics: Some(vec![diagnostic(finding, workspace, frontend)]),
            is_preferred: Some(fix.is_safe),
            edit: Some(workspace_edit(fix.edits.iter().cloned(), workspace)?),
            ..CodeAction::default()
        })
    };
    let mut actions: Vec<_> =
        findings().filter(is_here).filter(|_| is_asked_for("quickfix")).filter_map(quick_fix).collect();

    // It takes several checks, so it is not worked out each time that the cursor moves.
    let is_wanted = context.only.is_some() || context.trigger_kind != Some(CodeActionTriggerKind::Automatic);
    if is_wanted && is_asked_for(FIX_ALL) && findings().any(|it| it.fix.as_ref().is_some_and(|fix| fix.is_safe)) {
        let changes = workspace.repair(name);
        let edit = workspace_edit(changes.iter().flat_map(changed_lines), workspace).filter(|_| !changes.is_empty());
        actions.extend(edit.map(|edit| CodeAction {
            title: "make all safe repairs in this file".to_owned(),
            kind: Some(CodeActionKind::Custom(FIX_ALL.into())),
            edit: Some(edit),
            ..CodeAction::default()
        }));
    }
    actions
}

/// Edits, each with the name of its file. `None` unless all of them can be made.
pub fn workspace_edit(edits: impl Iterator<Item = (String, Edit)>, workspace: &Workspace) -> Option<WorkspaceEdit> {
    let mut by_name = BTreeMap::<_, Vec<_>>::new();
    edits.for_each(|(name, edit)| by_name.entry(name).or_default().push(edit));
    let mut changes = HashMap::new();
    for (name, edits) in by_name {
        let lines = Lines::new(workspace.text_of(&name)?);
        changes.insert(workspace.uri_of(&name)?, edits.iter().map(|edit| lines.edit(edit.span, &edit.text)).collect());
    }
    Some(WorkspaceEdit { changes: Some(changes), ..WorkspaceEdit::default() })
}

/// A change as edits of single runs of lines, so that cursors and folds elsewhere stay.
fn changed_lines(change: &Change) -> Vec<(String, Edit)> {
    let (before, after) = (change.before.tokenize_lines(), change.after.tokenize_lines());
    let (mut edits, mut offset) = (Vec::new(), 0);
    for operation in stackproof_commands::fix::diff_lines(&before, &after) {
        let end = offset + before[operation.old_range()].iter().map(|line| line.len()).sum::<usize>();
        if operation.tag() != DiffTag::Equal {
            let text = after[operation.new_range()].concat();
            edits.push((change.name.clone(), Edit::replace(Span::new(offset, end), &text)));
        }
        offset = end;
    }
    edits
}
