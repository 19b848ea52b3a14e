//! Renames everywhere, or says why it cannot.

use std::collections::BTreeSet;

use stackproof_eval::{EvalIssueKind, Stack, Target};
use stackproof_syntax::{Document, Edit, Node, NodeKind, Span, apply_edits};

use super::{Mention, Sort, Subject, at, concerned, mentions, sorted};
use crate::position::{Slot, local_variables, variables};
use crate::{Place, Site};

const MAX_NAME_LENGTH: usize = 255;

/// The name at `offset`, if it is of a sort that can be renamed. [`rename`] may still refuse.
pub fn renamable(site: &Site, offset: u32) -> Option<Span> {
    site.ask(site.document, |stack| Some(chosen(&mentions(stack), site, offset)?.span))
}

/// The edits that rename what is named at `offset`, in order; or why there are none, for the user.
pub fn rename(site: &Site, offset: u32, new_name: &str) -> Result<Vec<(Place, String)>, String> {
    site.ask(site.document, |stack| {
        let subject = chosen(&mentions(stack), site, offset).ok_or("there is no name here to rename")?.subject;
        if subject.name == new_name {
            return Ok(Vec::new());
        }
        check_spelling(new_name)?;
        let mut places = Vec::new();
        let documents: Vec<_> = concerned(site, &[subject].into()).collect();
        if !documents.iter().any(|document| document.name() == subject.template) {
            return Err(format!("`{}` is declared outside the workspace", subject.name));
        }
        for document in documents {
            let renaming = Renaming { site, document, subject, new_name };
            places.extend(site.ask(document, |stack| renaming.places(stack))?);
        }
        Ok(sorted(places).into_iter().map(|place| (place, new_name.to_owned())).collect())
    })
}

fn chosen<'a>(all: &[Mention<'a>], site: &Site, offset: u32) -> Option<Mention<'a>> {
    at(all, site.document, offset).find(|mention| mention.subject.sort != Sort::Export).copied()
}

fn check_spelling(name: &str) -> Result<(), String> {
    if name.is_empty() || name.len() > MAX_NAME_LENGTH || !name.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
        return Err(format!("a name is 1 to {MAX_NAME_LENGTH} letters and digits, from A to Z and 0 to 9"));
    }
    match Document::parse("", format!("name: {name}")).root().get("name").map(Node::kind) {
        Some(NodeKind::Str) => Ok(()),
        _ => Err(format!("YAML does not read `{name}` as text")),
    }
}

/// The part of a renaming that falls to one template.
struct Renaming<'r> {
    site: &'r Site<'r>,
    document: &'r Document,
    subject: Subject<'r>,
    new_name: &'r str,
}

impl Renaming<'_> {
    fn places<'a>(&self, stack: &'a Stack<'a>) -> Result<Vec<Place>, String> {
        let all = mentions(stack);
        let own: Vec<_> = all.iter().filter(|mention| mention.subject == self.subject).copied().collect();
        if own.is_empty() {
            return Ok(Vec::new());
        }
        let spans: BTreeSet<_> = own.iter().map(|mention| mention.span).collect();
        own.iter().try_for_each(|mention| self.check_editable(mention))?;
        let is_shared = |it: &&Mention| {
            it.subject != self.subject && it.is_spelt_out && self.holds(it.node) && spans.contains(&it.span)
        };
        if let Some(other) = all.iter().find(is_shared) {
            return self.refuse(other.node, &format!("is also a name in {}", other.subject.template));
        }
        if self.is_home() {
            self.check_free(stack)?;
            self.check_all_seen(stack, &spans)?;
        }
        self.check_outcome(stack, &own)?;
        Ok(own.iter().map(Mention::place).collect())
    }

    fn is_home(&self) -> bool {
        self.document.name() == self.subject.template
    }

    fn holds(&self, node: Node) -> bool {
        std::ptr::eq(node.document(), self.document)
    }

    fn refuse<T>(&self, node: Node, why: &str) -> Result<T, String> {
        let document = node.document();
        let (file, line) = (document.locate(node.span()).0, document.position(node.span().start).line);
        Err(format!("`{}` {why} ({file}:{line})", self.subject.name))
    }

    fn check_editable(&self, mention: &Mention) -> Result<(), String> {
        match mention.node {
            node if node.document().is_generated() => self.refuse(node, "is written by a cfndsl program"),
            node if !self.holds(node) => self.refuse(node, "stands in an included file, which others may share"),
            node if !mention.is_spelt_out => self.refuse(node, "is put together by a loop or a function"),
            _ => Ok(()),
        }
    }

    fn check_free<'a>(&self, stack: &'a Stack<'a>) -> Result<(), String> {
        let name = self.new_name;
        let holder = match self.subject.sort {
            // `Ref` takes both.
            Sort::Parameter | Sort::Resource if stack.parameter(name).is_some() => Some("a parameter"),
            Sort::Parameter | Sort::Resource => {
                stack.resource(name).or(stack.generated_resource(name)).map(|_| "a resource")
            }
            Sort::Mapping => stack.mapping(name).map(|_| "a mapping"),
            Sort::Condition => stack.condition(name).map(|_| "a condition"),
            Sort::Output => stack.output(name).map(|_| "an output"),
            Sort::Export | Sort::Variable(_) => None,
        };
        holder.map_or(Ok(()), |holder| Err(format!("{} already has {holder} named `{name}`", self.subject.template)))
    }

    /// Refuses where the name may have uses that evaluation did not come upon.
    fn check_all_seen<'a>(&self, stack: &'a Stack<'a>, seen: &BTreeSet<Span>) -> Result<(), String> {
        let Subject { sort, name, .. } = self.subject;
        if matches!(sort, Sort::Output | Sort::Variable(_)) {
            return Ok(());
        }
        let macro_name = |key: Node<'a>| key.parent()?.get("Fn::Transform")?.get("Name")?.text();
        if let Some(key) = stack.unchecked().into_iter().find(|&key| macro_name(key) == Some("AWS::Include")) {
            return self.refuse(key, "may be used in an included file that cannot be read");
        }
        if let Some(module) = stack.resource(name).filter(|it| sort == Sort::Resource && it.is_module()) {
            return self.refuse(module.key, "begins the names of a module's resources");
        }
        let is_any = |target| sort == Sort::Mapping && matches!(target, Target::AnyMapping);
        if let Some(lookup) = stack.references().find(|reference| is_any(reference.target)) {
            return self.refuse(lookup.node, "may be the mapping whose name is computed");
        }
        let is_seen = |node: Node| {
            let next = seen.range(Span { end: 0, ..node.span() }..).next();
            next.is_some_and(|span| node.span().contains(span.start))
        };
        let holding = self.document.nodes().filter(|node| node.text().is_some_and(|text| text.contains(name)));
        let mut unseen = holding.filter(|&node| self.seems_use(node) && !is_seen(node));
        let unreadable = || self.document.nodes().find(|node| node.kind() == NodeKind::Unknown && node.mentions(name));
        unseen
            .next()
            .or_else(unreadable)
            .map_or(Ok(()), |node| self.refuse(node, "stands in something that cannot be evaluated"))
    }

    fn seems_use(&self, node: Node) -> bool {
        let Subject { sort, name, .. } = self.subject;
        let is_named = |text: &str| text.split('.').next() == Some(name);
        match (Slot::of(node), sort) {
            (Some(Slot::Text), Sort::Parameter | Sort::Resource) => {
                variables(node).any(is_named) && !local_variables(node).any(|(key, _)| key.text() == Some(name))
            }
            (Some(Slot::Value), Sort::Parameter)
            | (Some(Slot::Value | Slot::Dotted | Slot::Resource | Slot::Dependency), Sort::Resource)
            | (Some(Slot::Condition), Sort::Condition)
            | (Some(Slot::Mapping), Sort::Mapping) => node.text().is_some_and(is_named),
            _ => false,
        }
    }

    /// Tries the edits, since the new name may be captured by a variable, or repeat a key or a generated name.
    fn check_outcome<'a>(&self, stack: &'a Stack<'a>, own: &[Mention]) -> Result<(), String> {
        let edits: Vec<_> = own.iter().map(|mention| Edit::replace(mention.span, self.new_name)).collect();
        let edited = Document::parse(self.document.name(), apply_edits(self.document.text(), &edits));
        let is_sound = self.site.ask(&edited, |after| {
            let is_renamed = |it: &&Mention| {
                let is_same_sort =
                    std::mem::discriminant(&it.subject.sort) == std::mem::discriminant(&self.subject.sort);
                is_same_sort && (it.subject.template, it.subject.name) == (self.subject.template, self.new_name)
            };
            let kept = mentions(after).iter().filter(is_renamed).count();
            // A parent is tried against a child that still has the old name.
            (!self.is_home() || kept >= own.len()) && troubles(after) <= troubles(stack)
        });
        let clash = || format!("`{}` would clash with another name in {}", self.new_name, self.document.name());
        is_sound.then_some(()).ok_or_else(clash)
    }
}

/// How many syntax errors, undefined names and names of two resources an evaluated stack has.
fn troubles<'a>(stack: &'a Stack<'a>) -> usize {
    let undefined = stack.issues().into_iter().filter(|issue| matches!(issue.kind, EvalIssueKind::Undefined { .. }));
    let doubled = stack.generated_names().filter(|name| stack.resource(name).is_some());
    stack.document.diagnostics().len() + undefined.count() + doubled.count()
}
