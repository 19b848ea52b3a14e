//! The sections of a template and their entries, as they are written.

use stackproof_syntax::{Document, Node, Span};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SymbolKind {
    Section,
    Parameter,
    Mapping,
    Condition,
    Resource,
    Output,
    Other,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Symbol {
    /// Never blank.
    pub name: String,
    pub detail: Option<String>,
    pub kind: SymbolKind,
    /// The whole entry, which holds `name_span`.
    pub span: Span,
    pub name_span: Span,
    pub children: Vec<Symbol>,
}

pub fn outline(document: &Document) -> Vec<Symbol> {
    let section = |(key, value): (Node, Node)| {
        let kind = match key.text()? {
            "Parameters" => SymbolKind::Parameter,
            "Mappings" => SymbolKind::Mapping,
            "Conditions" => SymbolKind::Condition,
            "Resources" => SymbolKind::Resource,
            "Outputs" => SymbolKind::Output,
            _ => SymbolKind::Other,
        };
        symbol(key, value, SymbolKind::Section, entries(value, kind))
    };
    document.root().entries().filter_map(section).collect()
}

fn entries(map: Node, kind: SymbolKind) -> Vec<Symbol> {
    let entry = |(key, value): (Node, Node)| match value.item(2) {
        Some(body) if key.text()?.starts_with("Fn::ForEach::") => {
            symbol(key, value, SymbolKind::Other, entries(body, kind))
        }
        _ => symbol(key, value, kind, Vec::new()),
    };
    map.entries().filter_map(entry).collect()
}

fn symbol(key: Node, value: Node, kind: SymbolKind, children: Vec<Symbol>) -> Option<Symbol> {
    let name = key.text().filter(|name| !name.trim().is_empty())?.to_owned();
    let name_span = key.span();
    let span = Span { start: name_span.start, end: name_span.end.max(value.span().end) };
    // A program's other files follow its own text.
    if span.end as usize > key.document().own_text().len() {
        return None;
    }
    let is_typed = matches!(kind, SymbolKind::Parameter | SymbolKind::Resource);
    let detail = value.get("Type").filter(|_| is_typed).and_then(Node::text).map(str::to_owned);
    Some(Symbol { name, detail, kind, span, name_span, children })
}
