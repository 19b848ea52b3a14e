//! A tree that a program made. Its document's text is the program's files end to end, the template first.

use std::collections::HashMap;
use std::sync::OnceLock;

use crate::builder::Builder;
use crate::read::Reading;
use crate::{Document, Format, LineIndex, Node, NodeId, NodeKind, Position, Span, Style, SyntaxDiagnostic};

/// The calls and loop rounds that led somewhere, innermost first, each with a few words.
pub type Trail = Vec<(Span, String)>;

pub(crate) struct Part {
    name: String,
    pub span: Span,
    /// Whether it is a parameter file, and so YAML.
    pub is_data: bool,
    lines: OnceLock<LineIndex>,
}

#[derive(Default)]
pub(crate) struct Origins {
    parts: Vec<Part>,
    /// Each step with the index of the one around it.
    steps: Vec<(Span, String, Option<usize>)>,
    innermost_steps: HashMap<NodeId, usize>,
    /// How many nodes each expression gave.
    evaluations: HashMap<Span, usize>,
    reads_variables: bool,
}

impl Origins {
    pub fn part_at(&self, offset: u32) -> &Part {
        &self.parts[self.parts.partition_point(|part| part.span.start <= offset).saturating_sub(1)]
    }

    pub fn position(&self, text: &str, offset: u32) -> Position {
        let part = self.part_at(offset);
        let text = text[part.span.range()].as_bytes();
        part.lines.get_or_init(|| LineIndex::new(text)).position(text, (offset - part.span.start) as usize)
    }
}

/// Grows the document of a program, from the leaves up.
pub struct Generator {
    text: String,
    builder: Builder<'static>,
    origins: Origins,
}

impl Default for Generator {
    fn default() -> Self {
        Self { text: String::new(), builder: Builder::new(""), origins: Origins::default() }
    }
}

impl Generator {
    /// The first file names the document.
    pub fn add_file(&mut self, name: &str, text: &str, is_data: bool) {
        if !self.origins.parts.is_empty() {
            // This keeps the end of one file apart from the start of the next.
            self.text.push('\n');
        }
        let span = Span::new(self.text.len(), self.text.len() + text.len());
        self.text.push_str(text);
        self.origins.parts.push(Part { name: name.to_owned(), span, is_data, lines: OnceLock::new() });
    }

    /// Where a span of the file with this index stands in the document.
    pub fn span(&self, file: usize, span: Span) -> Span {
        let part = self.origins.parts[file].span;
        let offset = |own: u32| self.text.floor_char_boundary(part.end.min(part.start + own) as usize);
        Span::new(offset(span.start), offset(span.end.max(span.start)))
    }

    /// Null and the unknown have no text.
    pub fn scalar(&mut self, kind: NodeKind, span: Span, text: &str) -> NodeId {
        let style = if kind == NodeKind::Str { Style::DoubleQuoted } else { Style::Plain };
        match kind {
            NodeKind::Null => self.builder.null(span),
            NodeKind::Unknown => self.builder.unknown(span),
            _ => self.builder.decoded(kind, style, span, |out| out.push_str(text)),
        }
    }

    /// A map's children are its keys and values in turn.
    pub fn collection(&mut self, kind: NodeKind, span: Span, children: Vec<NodeId>, is_damaged: bool) -> NodeId {
        self.builder.pending = children;
        let id = self.builder.close(kind, Style::Flow, span, 0);
        self.builder.record(id).damaged = is_damaged;
        id
    }

    /// Records a call or a round of a loop, and gives its number.
    pub fn step(&mut self, span: Span, what: String, outer: Option<usize>) -> usize {
        self.origins.steps.push((span, what, outer));
        self.origins.steps.len() - 1
    }

    /// Notes that the program could give another tree with other parameter files.
    pub fn set_reads_variables(&mut self, reads_variables: bool) {
        self.origins.reads_variables = reads_variables;
    }

    pub fn made_in(&mut self, node: NodeId, step: usize) {
        self.origins.innermost_steps.insert(node, step);
    }

    pub fn finish(self, root: NodeId, mut diagnostics: Vec<SyntaxDiagnostic>) -> Document {
        let Self { text, builder: Builder { tree, .. }, mut origins } = self;
        for id in tree.ids() {
            let record = tree.record(id);
            if tree.record(record.parent).span != record.span {
                *origins.evaluations.entry(record.span).or_default() += 1;
            }
        }
        diagnostics.sort_by_key(|diagnostic| diagnostic.span);
        let name = origins.parts[0].name.clone();
        let mut document = Document::new(name, text, Reading { format: Format::Ruby, tree, root, diagnostics });
        document.origins = Some(Box::new(origins));
        document
    }
}

impl Document {
    /// A file that is only text: a part of some generated document.
    pub fn unread(name: &str, text: &str, is_data: bool) -> Self {
        let mut generator = Generator::default();
        generator.add_file(name, text, is_data);
        let root = generator.scalar(NodeKind::Unknown, Span::default(), "");
        generator.finish(root, Vec::new())
    }

    pub fn is_generated(&self) -> bool {
        self.origins.is_some()
    }

    /// Whether it is one of several trees that its program can give, depending on the parameter files.
    pub fn depends_on_variables(&self) -> bool {
        self.origins.as_ref().is_some_and(|origins| origins.reads_variables)
    }

    /// The name of the file that `span` is in, and the span within that file.
    pub fn locate(&self, span: Span) -> (&str, Span) {
        let Some(origins) = &self.origins else { return (self.name(), span) };
        let Part { name, span: whole, .. } = origins.part_at(span.start);
        (name, Span { start: span.start - whole.start, end: span.end.min(whole.end) - whole.start })
    }

    /// The text of the file that names the document.
    pub fn own_text(&self) -> &str {
        self.origins.as_ref().map_or(self.text(), |origins| &self.text()[origins.parts[0].span.range()])
    }

    /// A text that holds every key and value, to search in. It is no longer than what CloudFormation is sent.
    pub fn content(&self) -> &str {
        if self.is_embedded {
            return self.text().trim_start();
        }
        if self.is_generated() { &self.tree.decoded } else { self.text() }
    }

    /// Whether `offset` is in one of a program's parameter files.
    pub fn is_data_at(&self, offset: u32) -> bool {
        self.origins.as_ref().is_some_and(|origins| origins.part_at(offset).is_data)
    }
}

impl<'a> Node<'a> {
    /// The calls and loop rounds that made it, innermost first.
    pub fn trail(self) -> impl Iterator<Item = (Span, &'a str)> {
        self.document().origins.iter().flat_map(move |origins| {
            let first = origins.innermost_steps.get(&self.id()).map(|&step| &origins.steps[step]);
            let steps = std::iter::successors(first, |(.., outer)| Some(&origins.steps[(*outer)?]));
            steps.map(|(span, what, _)| (*span, what.as_str()))
        })
    }

    /// How many nodes come from the expression that this one comes from.
    pub fn evaluations(self) -> usize {
        let origins = self.document().origins.as_ref();
        origins.and_then(|origins| origins.evaluations.get(&self.span())).map_or(1, |&count| count)
    }

    /// A scalar as CloudFormation's reader meets it. A program writes each just as it is meant.
    pub fn spelling(self) -> &'a str {
        self.text().filter(|_| self.document().is_generated()).unwrap_or_else(|| self.source())
    }

    /// Whether `word` stands anywhere in it.
    pub fn mentions(self, word: &str) -> bool {
        match self.document().is_generated() {
            true => self.descendants().any(|node| node.text().is_some_and(|text| text.contains(word))),
            false => self.source().contains(word),
        }
    }

    /// Like [`Self::mentions`], but also true where an alias or a syntax error may bring `word` in from elsewhere.
    pub fn may_mention(self, word: &str) -> bool {
        self.mentions(word) || !self.document().diagnostics().is_empty()
    }
}
