//! Where a node stands in a template, and so what may be written there.

use stackproof_eval::vocabulary::INTERFACE;
use stackproof_eval::{Function, Piece, sub_pieces};
use stackproof_syntax::PathStep::{self, Index, Key};
use stackproof_syntax::{Node, Span, Style};

/// The way from the root to a node, without the turns into a branch of `Fn::If` or the body of a loop.
pub(crate) struct Route<'a> {
    pub steps: Vec<PathStep<'a>>,
    /// The collection in which each step is taken.
    pub holders: Vec<Node<'a>>,
}

impl<'a> Route<'a> {
    pub fn to(node: Node<'a>) -> Self {
        let holders: Vec<_> = node.ancestors().skip(1).collect();
        let mut route = Self { steps: Vec::new(), holders: Vec::new() };
        for (step, holder) in node.path().into_iter().zip(holders.into_iter().rev()) {
            let is_transparent = match (route.steps.last(), step) {
                (Some(Key("Fn::If")), Index(1 | 2)) => true,
                (Some(Key(name)), Index(2)) => name.starts_with("Fn::ForEach"),
                _ => false,
            };
            if is_transparent {
                route.steps.pop();
                route.holders.pop();
            } else {
                route.steps.push(step);
                route.holders.push(holder);
            }
        }
        route
    }

    /// The resource, parameter or other entry of a section that the route leads into.
    pub fn entry(&self) -> Option<Node<'a>> {
        self.holders.get(2).copied()
    }
}

pub(crate) fn is_key(node: Node) -> bool {
    node.key().is_none() && matches!(node.path().last(), Some(Key(_)))
}

/// What `node` may turn out to be: itself, or else the branches of its `Fn::If`.
pub(crate) fn branches(node: Node<'_>) -> Vec<Node<'_>> {
    match Function::called_by(node) {
        Some((Function::If, arguments)) => arguments.items().skip(1).flat_map(branches).collect(),
        _ => vec![node],
    }
}

/// The place of a name.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Slot<'a> {
    /// What `Ref` takes.
    Value,
    /// `Resource.Attribute`.
    Dotted,
    Resource,
    /// An attribute of the resource that this node names.
    Attribute(Node<'a>),
    Dependency,
    Parameter,
    Condition,
    Mapping,
    /// The argument of this index in this call's list.
    MappingKey(Node<'a>, usize),
    /// The text of `Fn::Sub`.
    Text,
    Export,
}

impl<'a> Slot<'a> {
    /// It goes by the place alone, so it holds for a call that is only half there.
    pub fn of(node: Node<'a>) -> Option<Self> {
        let path = Route::to(node).steps;
        if is_key(node) {
            let is_label = matches!(path[..], [Key("Metadata"), Key(INTERFACE), Key("ParameterLabels"), _]);
            return is_label.then_some(Self::Parameter);
        }
        Some(match path[..] {
            [Key("Resources"), _, Key("DependsOn")] | [Key("Resources"), _, Key("DependsOn"), Index(_)] => {
                Self::Dependency
            }
            [Key("Resources" | "Outputs"), _, Key("Condition")] => Self::Condition,
            [Key("Conditions" | "Rules"), _, .., Key("Condition")] => Self::Condition,
            [Key("Metadata"), Key(INTERFACE), Key("ParameterGroups"), _, Key("Parameters"), Index(_)] => {
                Self::Parameter
            }
            _ => return Self::of_argument(node),
        })
    }

    fn of_argument(node: Node<'a>) -> Option<Self> {
        let (argument, index) = match node.path().last()? {
            Index(index) => (node.parent()?, Some(*index)),
            Key(_) => (node, None),
        };
        let call = argument.parent()?;
        Some(match (Function::called_by(call)?.0, index) {
            (Function::Ref, None) => Self::Value,
            (Function::GetAtt, None) => Self::Dotted,
            (Function::GetAtt, Some(0)) => Self::Resource,
            (Function::GetAtt, Some(1)) => Self::Attribute(argument.item(0)?),
            (Function::If, Some(0)) => Self::Condition,
            (Function::Condition, None) if call.style() == Style::Tagged => Self::Condition,
            (Function::ValueOf, Some(0)) => Self::Parameter,
            (Function::FindInMap, Some(0)) => Self::Mapping,
            (Function::FindInMap, Some(index @ (1 | 2))) => Self::MappingKey(argument, index),
            (Function::Sub, None | Some(0)) => Self::Text,
            (Function::ImportValue, None) => Self::Export,
            _ => return None,
        })
    }
}

/// The place of `part`, which is a slice of the node's source.
pub(crate) fn span_of(node: Node, part: &str) -> Span {
    let start = node.span().start as usize + (part.as_ptr().addr() - node.source().as_ptr().addr());
    Span::new(start, start + part.len())
}

/// What stands within each `${…}` of the text of `Fn::Sub`, as slices of its source.
pub(crate) fn variables(text: Node<'_>) -> impl Iterator<Item = &str> {
    sub_pieces(text.source()).filter_map(|piece| match piece {
        Piece::Variable(name) => Some(name.trim()),
        Piece::Text(_) => None,
    })
}

/// The variables that the call of `Fn::Sub` gives beside `text`.
pub(crate) fn local_variables(text: Node<'_>) -> impl Iterator<Item = (Node<'_>, Node<'_>)> {
    text.parent().and_then(|arguments| arguments.item(1)).into_iter().flat_map(Node::entries)
}

/// Whether a cursor at `offset` is in `span` or right behind it.
pub(crate) fn touches(span: Span, offset: u32) -> bool {
    span.start <= offset && offset <= span.end
}
