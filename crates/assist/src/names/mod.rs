//! Names across a workspace: where each is declared, and where it is used.

mod mention;
mod plain;
mod rename;

use std::collections::HashSet;

use stackproof_eval::{Nesting, Part, Stack};
use stackproof_syntax::{Document, Node, Span};

use crate::position::touches;
use crate::{Place, Site};
pub(crate) use mention::{Mention, Sort, Subject, mentions};
pub use rename::{renamable, rename};

/// Where the name at `offset` is declared; or the template or the export that the text there leads to.
pub fn definition(site: &Site, offset: u32) -> Vec<Place> {
    site.ask(site.document, |stack| {
        let all = mentions(stack);
        let declared = at(&all, site.document, offset).map(Mention::declaration);
        let places = sorted(declared.collect());
        if places.is_empty() { children_at(stack, offset) } else { places }
    })
}

/// Where the name at `offset` is used, in any template.
pub fn references(site: &Site, offset: u32, with_declaration: bool) -> Vec<Place> {
    site.ask(site.document, |stack| {
        let (all, mut places) = (mentions(stack), Vec::new());
        let subjects: HashSet<_> = at(&all, site.document, offset).map(|mention| mention.subject).collect();
        let mut collect = |mentions: &[Mention]| {
            let same = mentions.iter().filter(|mention| subjects.contains(&mention.subject));
            places.extend(same.filter(|it| with_declaration || !it.is_declaration()).map(Mention::place));
        };
        collect(&all);
        for document in concerned(site, &subjects).filter(|document| document.name() != site.document.name()) {
            site.ask(document, |stack| collect(&mentions(stack)));
        }
        sorted(places)
    })
}

fn sorted(mut places: Vec<Place>) -> Vec<Place> {
    places.sort();
    places.dedup();
    places
}

/// The mentions of the narrowest place at `offset`. There are several where it has several meanings, as in a loop.
pub(crate) fn at<'m, 'a>(
    all: &'m [Mention<'a>],
    document: &Document,
    offset: u32,
) -> impl Iterator<Item = &'m Mention<'a>> {
    let is_around = move |it: &&Mention| std::ptr::eq(it.node.document(), document) && touches(it.span, offset);
    let around = all.iter().filter(is_around);
    // A name that is written out goes before the names that it helps to compute.
    let rank = |mention: &Mention| (mention.span.range().len(), !mention.is_spelt_out);
    let best = around.clone().map(rank).min();
    around.filter(move |mention| Some(rank(mention)) == best)
}

/// The templates of the nested stack whose address is at `offset`.
fn children_at<'a>(stack: &'a Stack<'a>, offset: u32) -> Vec<Place> {
    let is_asked = |node: Node| {
        let properties = node.get("Properties").into_iter().flat_map(|properties| properties.entries());
        let mut addresses = properties.filter(|(key, _)| matches!(key.text(), Some("TemplateURL" | "Location")));
        addresses.any(|(key, url)| touches(key.span(), offset) || touches(url.span(), offset))
    };
    let nestings = stack.resources().filter(|it| is_asked(it.node)).flat_map(|resource| resource.nestings());
    let documents = nestings.filter_map(|nesting| match *nesting {
        Nesting::Child(child) => Some(child.document),
        Nesting::Ancestor { document, .. } => Some(document),
        Nesting::Unfollowed { .. } => None,
    });
    sorted(documents.map(|document| Place::new(document, Span::default())).collect())
}

/// The templates that declare `subjects`, and those whose text may mention them. Only these need evaluating.
fn concerned<'s>(site: &Site<'s>, subjects: &HashSet<Subject>) -> impl Iterator<Item = &'s Document> + use<'s> {
    let may_mention = |text: &str, subject: &Subject| {
        let has_any = |words: &[&str]| words.iter().any(|word| text.contains(word));
        let links = ["AWS::CloudFormation::Stack", "AWS::Serverless::Application", "GetStackOutput"];
        // A loop or an included file may supply a name that the text does not hold.
        let has_name = |name| has_any(&[name, "Fn::ForEach", "AWS::Include"]);
        match subject.sort {
            Sort::Parameter | Sort::Output => has_any(&links) && has_name(subject.name),
            Sort::Export => text.contains("ImportValue") && export_endings(site, subject).any(has_name),
            _ => false,
        }
    };
    let (host, own) = (site.host, site.document);
    let listed = |name: &str| [own].iter().chain(site.templates).copied().find(|it| it.name() == name);
    let homes = subjects.iter().filter_map(|it| listed(it.template).or_else(|| host.document(it.template)));
    let others = site.templates.iter().map(|&it| if it.name() == own.name() { own } else { it });
    let users = others.filter(|document| subjects.iter().any(|subject| may_mention(document.content(), subject)));
    let mut documents: Vec<_> = homes.chain(users).collect();
    documents.sort_by_key(|document| document.name());
    documents.dedup_by_key(|document| document.name());
    documents.into_iter()
}

/// The last word of each name of an export, which an importer is bound to write.
fn export_endings<'s>(site: &Site<'s>, subject: &Subject) -> impl Iterator<Item = &'s str> {
    let all = site.host.exports().into_iter().flat_map(|exports| exports.all());
    let names = all.filter(|it| it.document == subject.template && it.output == subject.name).flat_map(|it| &it.name);
    names.map(|name| match name.0.last() {
        Some(Part::Text(text)) => text.rsplit(['-', ':']).next().unwrap_or_default(),
        _ => "",
    })
}
