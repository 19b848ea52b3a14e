//! Hover, completion, navigation, renaming and the outline, in the protocol's terms.

use gen_lsp_types::{
    CompletionItem, CompletionItemKind, CompletionItemTextEdit, Contents, DocumentSymbol, Hover, Location,
    MarkupContent, MarkupKind, Position, Range, SymbolKind, TextDocumentPositionParams as Cursor, Uri, WorkspaceEdit,
};
use stackproof_assist::{self as assist, Completion, CompletionKind, Place, Site, Symbol};
use stackproof_syntax::{Edit, Format};

use crate::actions::workspace_edit;
use crate::text::Lines;
use crate::workspace::Workspace;

/// Asks about a place in a template. Any other file has no answers.
fn ask<R>(
    workspace: &Workspace,
    uri: &Uri,
    position: Position,
    question: impl FnOnce(&Site, u32, &Lines) -> Option<R>,
) -> Option<R> {
    let project = workspace.project();
    let document = &workspace.source_at(uri)?.document;
    let templates = project.documents();
    templates.iter().find(|it| std::ptr::eq(**it, document) && document.format() != Format::Ruby)?;
    let lines = Lines::new(document.text());
    question(&Site { host: project.host(), document, templates }, lines.offset(position) as u32, &lines)
}

fn ask_at<R>(workspace: &Workspace, at: &Cursor, question: impl FnOnce(&Site, u32, &Lines) -> Option<R>) -> Option<R> {
    ask(workspace, &at.text_document.uri, at.position, question)
}

pub fn hover(workspace: &Workspace, cursor: &Cursor) -> Option<Hover> {
    ask_at(workspace, cursor, |site, offset, lines| {
        let hover = assist::hover(site, offset)?;
        let contents = Contents::MarkupContent(MarkupContent { kind: MarkupKind::Markdown, value: hover.markdown });
        Some(Hover { contents, range: Some(lines.range(hover.span)) })
    })
}

pub fn complete(workspace: &Workspace, cursor: &Cursor) -> Option<Vec<CompletionItem>> {
    ask_at(workspace, cursor, |site, offset, lines| {
        let item = |(rank, Completion { label, kind, detail, replaces, text }): (usize, Completion)| CompletionItem {
            label,
            kind: Some(match kind {
                CompletionKind::Type => CompletionItemKind::Class,
                CompletionKind::Property => CompletionItemKind::Property,
                CompletionKind::Value => CompletionItemKind::EnumMember,
                CompletionKind::Name => CompletionItemKind::Variable,
                CompletionKind::Attribute => CompletionItemKind::Field,
                CompletionKind::Function => CompletionItemKind::Function,
                CompletionKind::Keyword => CompletionItemKind::Keyword,
            }),
            detail,
            sort_text: Some(format!("{rank:05}")),
            text_edit: Some(CompletionItemTextEdit::TextEdit(lines.edit(replaces, &text))),
            filter_text: Some(text),
            ..CompletionItem::default()
        };
        Some(assist::complete(site, offset).into_iter().enumerate().map(item).collect())
    })
}

pub fn definition(workspace: &Workspace, cursor: &Cursor) -> Option<Vec<Location>> {
    ask_at(workspace, cursor, |site, offset, _| Some(locations(&assist::definition(site, offset), workspace)))
}

pub fn references(workspace: &Workspace, cursor: &Cursor, with_declaration: bool) -> Option<Vec<Location>> {
    ask_at(workspace, cursor, |site, offset, _| {
        Some(locations(&assist::references(site, offset, with_declaration), workspace))
    })
}

fn locations(places: &[Place], workspace: &Workspace) -> Vec<Location> {
    let in_one_file = |places: &[Place]| {
        let (uri, lines) = (workspace.uri_of(&places[0].file)?, Lines::new(workspace.text_of(&places[0].file)?));
        Some(places.iter().map(|it| Location { uri: uri.clone(), range: lines.range(it.span) }).collect::<Vec<_>>())
    };
    places.chunk_by(|a, b| a.file == b.file).filter_map(in_one_file).flatten().collect()
}

pub fn renamable(workspace: &Workspace, cursor: &Cursor) -> Option<Range> {
    ask_at(workspace, cursor, |site, offset, lines| Some(lines.range(assist::renamable(site, offset)?)))
}

/// The error says why not.
pub fn rename(workspace: &Workspace, cursor: &Cursor, new_name: &str) -> Result<Option<WorkspaceEdit>, String> {
    let edits =
        ask_at(workspace, cursor, |site, offset, _| Some(assist::rename(site, offset, new_name))).transpose()?;
    let as_edit = |(place, text): (Place, String)| (place.file, Edit::replace(place.span, &text));
    Ok(edits.and_then(|edits| workspace_edit(edits.into_iter().map(as_edit), workspace)))
}

pub fn outline(workspace: &Workspace, uri: &Uri) -> Option<Vec<DocumentSymbol>> {
    ask(workspace, uri, Position::default(), |site, _, lines| Some(symbols(assist::outline(site.document), lines)))
}

fn symbols(outline: Vec<Symbol>, lines: &Lines) -> Vec<DocumentSymbol> {
    let symbol = |Symbol { name, detail, kind, span, name_span, children }| {
        let kind = match kind {
            assist::SymbolKind::Section => SymbolKind::Namespace,
            assist::SymbolKind::Parameter => SymbolKind::Variable,
            assist::SymbolKind::Mapping => SymbolKind::Object,
            assist::SymbolKind::Condition => SymbolKind::Boolean,
            assist::SymbolKind::Resource => SymbolKind::Class,
            assist::SymbolKind::Output => SymbolKind::Constant,
            assist::SymbolKind::Other => SymbolKind::Field,
        };
        let (range, name_range) = (lines.range(span), lines.range(name_span));
        DocumentSymbol::new(name, detail, kind, None, None, range, name_range, Some(symbols(children, lines)))
    };
    // Clients refuse a whole outline for one blank name.
    outline.into_iter().filter(|symbol| !symbol.name.trim().is_empty()).map(symbol).collect()
}
