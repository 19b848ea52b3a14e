//! Offers of what the template, its children and its neighbours declare.

use stackproof_eval::{Function, Part, Pseudo, Resource, Stack};
use stackproof_syntax::PathStep::Key;
use stackproof_syntax::{Node, Span};

use super::cursor::Cursor;
use super::{CompletionKind as Kind, Offer};
use crate::position::{Route, Slot, local_variables};
use crate::shape::SchemaSet;

struct Names<'a> {
    stack: &'a Stack<'a>,
    node: Node<'a>,
    route: Route<'a>,
}

pub(super) fn offers<'a>(stack: &'a Stack<'a>, node: Node<'a>, slot: Slot, cursor: &Cursor) -> Vec<Offer> {
    let names = Names { stack, node, route: Route::to(node) };
    match slot {
        Slot::Value => names.values(),
        Slot::Dotted => names.dotted(cursor, cursor.whole_word(), names.resources()),
        Slot::Resource => names.resources(),
        Slot::Dependency => names.unlisted(names.resources()),
        Slot::Attribute(resource) => names.attributes(resource.text().unwrap_or_default()),
        Slot::Parameter => names.unlisted(names.parameters()),
        Slot::Condition => {
            let others = stack.conditions().iter().filter(|condition| !names.is_within(condition.node));
            others.map(|condition| Offer::new(Kind::Name, condition.name, "condition")).collect()
        }
        Slot::Mapping => stack.mappings().iter().map(|it| Offer::new(Kind::Name, it.name, "mapping")).collect(),
        Slot::MappingKey(arguments, index) => mapping_keys(stack, arguments, index),
        Slot::Export => names.exports(|parts| if let [Part::Text(name)] = parts { Some(name) } else { None }),
        Slot::Text if cursor.before().trim_end_matches(' ').ends_with("${") => names.variables(cursor),
        Slot::Text if cursor.before().ends_with('}') && names.is_imported() => {
            names.exports(|parts| if let [_, .., Part::Text(ending)] = parts { Some(ending) } else { None })
        }
        Slot::Text => Vec::new(),
    }
}

impl<'a> Names<'a> {
    fn is_within(&self, entry: Node) -> bool {
        self.route.holders.iter().any(|holder| holder.id() == entry.id() && holder.span() == entry.span())
    }

    fn is_imported(&self) -> bool {
        self.node.ancestors().filter_map(Function::called_by).nth(1).is_some_and(|(it, _)| it == Function::ImportValue)
    }

    /// Leaves out what the list or the map around the cursor already has.
    fn unlisted(&self, mut offers: Vec<Offer>) -> Vec<Offer> {
        let Some(holder) = self.node.parent().filter(|_| self.node.key().is_none()) else { return offers };
        let present = || holder.items().chain(holder.entries().map(|(key, _)| key));
        offers.retain(|offer| !present().any(|other| other.text() == Some(&offer.word)));
        offers
    }

    fn parameters(&self) -> Vec<Offer> {
        self.stack.parameters().iter().map(|it| Offer::new(Kind::Name, it.name, it.type_name)).collect()
    }

    fn resources(&self) -> Vec<Offer> {
        if let [Key("Conditions" | "Rules"), ..] = self.route.steps[..] {
            return Vec::new();
        }
        let written = self.stack.resources().filter(|it| !it.is_pattern && !self.is_within(it.node));
        let generated = self.stack.generated().iter().copied().filter(|it| it.origin.is_some_and(|it| it.is_exact));
        written.chain(generated).map(|it| Offer::new(Kind::Name, it.name, it.type_name)).collect()
    }

    fn values(&self) -> Vec<Offer> {
        let loops = self.node.ancestors().filter(|node| {
            node.key().and_then(Node::text).is_some_and(|name| name.starts_with(Function::ForEach.name()))
        });
        let bound = loops.filter_map(|it| it.item(0)?.text()).map(|name| Offer::new(Kind::Name, name, "loop variable"));
        let pseudo = Pseudo::ALL.map(|pseudo| Offer::new(Kind::Name, pseudo.name(), "pseudo parameter"));
        bound.chain(self.parameters()).chain(self.resources()).chain(pseudo).collect()
    }

    fn attributes(&self, name: &str) -> Vec<Offer> {
        let Some(resource) = self.stack.resource(name).or(self.stack.generated_resource(name)) else {
            return Vec::new();
        };
        let outputs = Resource::children(resource).flat_map(|child| child.outputs());
        let mut offers: Vec<_> =
            outputs.map(|it| Offer::new(Kind::Attribute, format!("Outputs.{}", it.name), "output")).collect();
        if let Some(known) = resource.deployed_type().filter(|_| !resource.is_custom()) {
            let described =
                |name| Some(Offer::new(Kind::Attribute, name, SchemaSet::of(known.attribute(name)?).type_name()));
            offers.extend(known.attributes().filter_map(described));
        }
        offers
    }

    /// Attributes once a dot is typed, and `first` before that. `word` is as much of the cursor's as is one name.
    fn dotted(&self, cursor: &Cursor, word: &str, first: Vec<Offer>) -> Vec<Offer> {
        let start = cursor.word.start as usize;
        let (mut offers, part) = match cursor.typed().split_once('.') {
            Some((resource, _)) => (self.attributes(resource), resource.len() + 1..word.len()),
            None => (first, 0..word.find('.').unwrap_or(word.len())),
        };
        let part = Span::new(start + part.start, start + part.end);
        offers.iter_mut().for_each(|offer| offer.part = Some(part).filter(|part| *part != cursor.word));
        offers
    }

    fn variables(&self, cursor: &Cursor) -> Vec<Offer> {
        let locals = local_variables(self.node).filter_map(|(key, _)| key.text());
        let mut first: Vec<_> = locals.map(|name| Offer::new(Kind::Name, name, "variable")).collect();
        first.extend(self.values().into_iter().filter(|offer| offer.word != Pseudo::NoValue.name()));
        // Until the brace is closed, what follows the cursor is text and must stay.
        let is_closed = cursor.after().trim_start_matches(' ').starts_with('}');
        self.dotted(cursor, if is_closed { cursor.whole_word() } else { cursor.typed() }, first)
    }

    /// What `pick` finds in each name that another template exports.
    fn exports(&self, pick: fn(&[Part]) -> Option<&String>) -> Vec<Offer> {
        let all = self.stack.env.host.exports().into_iter().flat_map(|exports| exports.all());
        let others = all.filter(|export| export.document != self.stack.document.name());
        others.filter_map(|it| Some(Offer::new(Kind::Name, pick(&it.name.as_ref()?.0)?, &it.document))).collect()
    }
}

fn mapping_keys<'a>(stack: &'a Stack<'a>, arguments: Node, index: usize) -> Vec<Offer> {
    let argument = |index| arguments.item(index).and_then(Node::text);
    let rows = argument(0).and_then(|name| stack.mapping(name)).into_iter().flat_map(|mapping| mapping.node.entries());
    let keys: Vec<_> = match index {
        1 => rows.map(|(key, _)| key).collect(),
        _ => {
            let chosen = rows.filter(|(key, _)| argument(1).is_none() || argument(1) == key.text());
            chosen.flat_map(|(_, row)| row.entries().map(|(key, _)| key)).collect()
        }
    };
    keys.into_iter().filter_map(Node::text).map(|key| Offer::new(Kind::Name, key, "key")).collect()
}
