use rustc_hash::FxHashMap;
use stackproof_syntax::{Document, SyntaxDiagnostic, SyntaxDiagnosticKind};

use crate::prelude::*;
use crate::repair::lists::is_list_property;
use crate::support::syntax_diagnostic::report_syntax;

rule! {
    /// A map has the same key twice.
    ///
    /// CloudFormation keeps the last and silently drops the first, even where that is a whole resource.
    /// Some commands of the AWS CLI refuse the file. The parts that a build merges into one template share their sections.
    ///
    /// ```diff
    ///   Resources:
    ///     Jobs:
    ///       Type: AWS::SQS::Queue
    /// -   Jobs:
    /// +   JobAlerts:
    ///       Type: AWS::SNS::Topic
    /// ```
    name: "duplicate-key",
    ids: ["E0000"],
    kind: Syntax,
    hooks: [Hook::Syntax(check), Hook::Stack(check_parts)],
}

fn check<'a>(cx: &Context<'a>, document: &'a Document, diagnostic: &'a SyntaxDiagnostic) {
    // The keys of one map are judged together, so the first syntax error of a document stands for all of them.
    if !std::ptr::eq(diagnostic, &document.diagnostics()[0]) {
        return;
    }
    let mut by_map = FxHashMap::<_, Vec<_>>::default();
    for diagnostic in
        document.diagnostics().iter().filter(|diagnostic| diagnostic.kind == SyntaxDiagnosticKind::DuplicateKey)
    {
        // A key that a third one has replaced is not in the tree, so its place gives the map itself.
        let node = document.node_at(diagnostic.span.start);
        let map = if node.span() == diagnostic.span { node.parent().unwrap_or(node) } else { node };
        by_map.entry(map).or_default().push(diagnostic);
    }
    let mut maps: Vec<_> = by_map.into_iter().collect();
    maps.sort_by_key(|(_, diagnostics)| diagnostics[0].span);
    for (map, diagnostics) in maps {
        check_map(cx, map, &diagnostics);
    }
}

fn check_parts(cx: &Context) {
    if cx.stack.documents().count() < 2 {
        return;
    }
    for section in ["Parameters", "Conditions", "Mappings", "Resources", "Outputs"] {
        let mut seen = FxHashMap::default();
        let maps = cx.stack.documents().filter_map(|part| part.root().get(section));
        for (key, _) in maps.flat_map(Node::entries) {
            let Some(name) = key.text().filter(|name| !name.starts_with("Fn::")) else { continue };
            if let Some(other) = seen.insert(name, key).filter(|it| !std::ptr::eq(it.document(), key.document())) {
                cx.warning(key, format_args!("another part of this template also declares {}", quote(name)))
                    .check("in-parts")
                    .related(other, "the other is here")
                    .note("the merged template can have only one of them");
            }
        }
    }
}

fn check_map<'a>(cx: &Context<'a>, map: Node<'a>, diagnostics: &[&'a SyntaxDiagnostic]) {
    // The error about a map where a list belongs says it all.
    if is_list_property(cx.stack, map) && edit::add_dashes(map).is_some() {
        return;
    }
    let is_item = map.parent().is_some_and(|parent| parent.kind() == NodeKind::List);
    let is_statement = map.key().and_then(Node::text) == Some("Statement");
    let may_be_several = diagnostics.len() > 1 && (is_item || is_statement);
    if may_be_several && let Some(change) = edit::add_dashes(map) {
        cx.warning(
            At::from(map).span(diagnostics[0].span),
            "these list items are missing their dashes, so their keys repeat",
        )
        .note("CloudFormation keeps only the last of each key")
        .unsafe_fix("start each with `- `", || Some(change));
        return;
    }
    for diagnostic in diagnostics {
        report_syntax(cx, Level::Warning, map.document(), diagnostic).note("CloudFormation keeps only the last");
    }
}
