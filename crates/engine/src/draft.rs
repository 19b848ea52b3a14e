//! A finding that is being written. It is filed when it is dropped, at the end of the rule's statement.

use std::fmt::Display;

use stackproof_eval::{Case, Declaration, Function, Predicate};
use stackproof_syntax::edit::Change;
use stackproof_syntax::{Node, NodeKind, Span};

use super::filing::Open;
use super::level::{FreeForm, Inputs};
use super::{At, Context};
use crate::marks::mark_in;
use crate::wording::quote;
use stackproof_diagnostics::file_edit;
use stackproof_diagnostics::{Finding, Fix, Level, Location, Related};

pub struct Draft<'c, 'a> {
    context: &'c Context<'a>,
    /// `None` where no input can cause it.
    open: Option<Box<Open<'a>>>,
}

impl<'c, 'a> Draft<'c, 'a> {
    pub(super) fn new(context: &'c Context<'a>, level: Level, at: At<'a>, message: &dyn Display) -> Self {
        let (predicate, assumptions) = failing_inputs(context, &at);
        let mut open = None;
        if predicate.is_possible() && !context.is_full() && context.may_report(at.node, level) {
            let location = Location::new(at.node.document(), at.span);
            let mut finding = Finding::new(context.rule.get(), level, location, message.to_string());
            finding.notes.extend(assumptions.iter().map(|claim| format!("this assumes {claim}")));
            let entry = context.owner.get().declaration();
            let inputs = Inputs { assumes_link: !assumptions.is_empty(), ..Inputs::default() };
            open = Some(Box::new(Open { finding, at, predicate, inputs, cause: None, entry }));
        }
        let mut draft = Self { context, open };
        // A syntax error has a narrower place than its node, and a trail of its own.
        if at.node.document().is_generated() && !context.is_at_syntax_error() {
            draft = draft.and(Some(at.node), Self::generated_at);
        }
        let Some(case) = at.case.filter(|_| draft.open.is_some()) else { return draft };
        let is_quoted = |mark: &&str| draft.open.iter().any(|open| open.finding.message.contains(mark));
        let mark = mark_in(case).filter(|_| draft.is_error()).filter(is_quoted);
        draft.origin(case).and(mark, Self::unless_replaced)
    }

    /// Makes an error a warning, since the fault is in one of the [`marks`](crate::marks). Its uses in one file share a finding.
    pub fn unless_replaced(self, mark: &str) -> Self {
        let cause = format!("{} {mark}", self.context.stack.document.name());
        self.with(|open| {
            open.finding.level = open.finding.level.max(Level::Warning);
            if open.cause.replace(cause).is_none() {
                open.finding.notes.push(format!("unless a build replaces `{mark}` first"));
            }
        })
    }

    fn with(mut self, change: impl FnOnce(&mut Open<'a>)) -> Self {
        if let Some(open) = &mut self.open {
            change(open);
        }
        self
    }

    pub fn is_error(&self) -> bool {
        self.open.as_ref().is_some_and(|open| open.finding.level == Level::Error && !open.inputs.assumes_link)
    }

    /// Picks another of the rule's ids than the first.
    pub fn id(self, id: &'static str) -> Self {
        self.with(|open| open.finding.id = id)
    }

    /// Names the [`Check`](stackproof_diagnostics::Check), in a rule that has several. The name holds nothing that the template chose.
    pub fn check(self, name: impl Display) -> Self {
        self.with(|open| open.finding.check.name = name.to_string())
    }

    /// Names the constraint that is broken, and the address of the evidence for it.
    pub fn constraint(self, name: &str, source: String) -> Self {
        self.check(name).with(|open| open.finding.source = Some(source))
    }

    /// Names the keys that are missing, for a finding that may list several.
    pub fn lacking(self, keys: impl IntoIterator<Item: Display>) -> Self {
        self.with(|open| open.finding.check.lacking.extend(keys.into_iter().map(|key| key.to_string())))
    }

    /// Adds an id under which cfn-lint reports the same fault. The finding is shown while any of its ids is wanted.
    pub fn also_as(self, id: &'static str) -> Self {
        self.with(|open| {
            let ids = &mut open.finding.other_ids;
            ids.extend((!ids.contains(&id)).then_some(id));
        })
    }

    pub fn note(self, note: impl Display) -> Self {
        self.with(|open| open.finding.notes.push(note.to_string()))
    }

    /// Lets the caller point at the file that gave the parameter.
    pub fn refuses(self, input: stackproof_diagnostics::RefusedInput) -> Self {
        self.with(|open| open.finding.refused_input = Some(Box::new(input)))
    }

    pub fn help(self, help: impl Display) -> Self {
        self.with(|open| open.finding.help = Some(help.to_string()))
    }

    /// Promises that no text of the finding quotes a value. Without that, they are withheld where it is a secret.
    pub fn quotes_no_value(self, is_promised: bool) -> Self {
        self.with(|open| open.finding.quotes_no_value = is_promised)
    }

    /// Offers the name that was probably meant, if there is one.
    pub fn did_you_mean(self, name: Option<&str>) -> Self {
        match name {
            Some(name) => self.help(format_args!("did you mean {}?", quote(name))),
            None => self,
        }
    }

    /// Applies `more` if there is something to say.
    pub fn and<T>(self, subject: Option<T>, more: impl FnOnce(Self, T) -> Self) -> Self {
        match subject.filter(|_| self.open.is_some()) {
            Some(subject) => more(self, subject),
            None => self,
        }
    }

    pub fn related(self, node: Node<'a>, message: impl Display) -> Self {
        self.related_span(node, node.span(), message)
    }

    pub fn related_span(self, node: Node<'a>, span: Span, message: impl Display) -> Self {
        self.with(|open| {
            let location = Location::new(node.document(), span);
            if location != open.finding.location && open.finding.related.iter().all(|other| other.location != location)
            {
                open.finding.related.push(Related { location, message: message.to_string() });
            }
        })
    }

    /// Names another entry that is just as much at fault.
    pub fn also_at(self, node: Node<'a>, span: Span) -> Self {
        self.with(|open| super::listing::list_at(&mut open.finding, None, node, Location::new(node.document(), span)))
    }

    /// Names the entry that the finding is about, for a rule that looks at the whole stack.
    pub fn about(self, entry: &'a Declaration<'a>) -> Self {
        self.with(|open| open.entry = Some(entry))
    }

    /// Shows the path that a value took to where it is used.
    pub fn origin(mut self, case: Case<'a>) -> Self {
        if self.open.is_none() {
            return self;
        }
        let hops = hops_of(case);
        for (index, &node) in hops.iter().enumerate() {
            let label = match node.parent().and_then(Node::key).and_then(Node::text) {
                _ if index + 1 == hops.len() => "the value comes from here",
                Some("Parameters") if node.key().is_none() => "through this parameter",
                _ => "passed on here",
            };
            self = self.related(node, label);
        }
        self.with(|open| {
            open.inputs.sources.extend(hops.last());
            open.inputs.holds_blank_default |= case.is_placeholder;
            if matches!(Function::called_by(case.node()), Some((Function::Join | Function::Split, _))) {
                open.inputs.computed.push(case);
            }
        })
    }

    /// Names the cause, where that is more than the place: of the findings with one cause, only the first is kept.
    pub fn caused_by(self, cause: impl Display) -> Self {
        self.with(|open| open.cause = Some(cause.to_string()))
    }

    /// As [`Self::origin`], for a value that is wrong wherever it is used in this way. Its uses share one finding.
    pub fn caused_by_origin(self, case: Case<'a>) -> Self {
        let source = hops_of(case).pop();
        let draft = self.origin(case);
        let message = draft.open.as_ref().map(|open| open.finding.message.clone());
        draft.and(source.zip(message), |draft, (source, message)| {
            draft.caused_by(format_args!("{} {} {message}", source.document().name(), source.span().start))
        })
    }

    /// Whether a repair may write `name` for `node`. Of the keys of one map, only the first to ask may have it.
    pub fn may_rename(&self, node: Node<'a>, name: &str) -> bool {
        let map = node.parent().filter(|parent| parent.kind() == NodeKind::Map && node.key().is_none());
        let renamed_keys = &mut self.context.filed.borrow_mut().renamed_keys;
        map.is_none_or(|map| *renamed_keys.entry((map, name.to_owned())).or_insert(node) == node)
    }

    pub fn fix(self, fix: impl FnOnce() -> Option<Fix>) -> Self {
        self.with(|open| {
            // The importing template cannot name the resource, and the export may have other readers.
            if !open.at.case.is_some_and(Case::names_imported_resource) {
                open.finding.fix = open.finding.fix.take().or_else(fix);
            }
        })
    }

    /// Offers a repair that has one possible meaning and cannot change what a working template deploys.
    /// Of several repairs, the first that can be made stands.
    pub fn safe_fix(self, title: impl Display, change: impl FnOnce() -> Option<Change<'a>>) -> Self {
        self.fix_as(true, title, change)
    }

    /// Offers a repair that guesses.
    pub fn unsafe_fix(self, title: impl Display, change: impl FnOnce() -> Option<Change<'a>>) -> Self {
        self.fix_as(false, title, change)
    }

    pub fn fix_as(self, is_safe: bool, title: impl Display, change: impl FnOnce() -> Option<Change<'a>>) -> Self {
        let context = self.context;
        self.fix(|| {
            // An edit could reach out of the block that holds an embedded template.
            let change = change().filter(|change| change.edits().all(|(document, _)| !document.is_embedded()))?;
            context.filed.borrow_mut().fix_votes.add(&change);
            let edits = change.edits().map(|(document, edit)| file_edit(document, edit)).collect();
            // What suits one parameter file may break another, and nothing says which files there are.
            let has_other_evaluations = change.edits().any(|(document, _)| document.depends_on_variables());
            let is_safe = is_safe && !change.may_reach_further() && !has_other_evaluations;
            Some(Fix { title: title.to_string(), edits, is_safe }).filter(|fix| !fix.edits.is_empty())
        })
    }

    /// Keeps the repair for `--unsafe`.
    pub fn only_if_unsafe(self) -> Self {
        self.with(|open| open.finding.fix.iter_mut().for_each(|fix| fix.is_safe = false))
    }

    /// Makes an error a warning: it strikes only if the deployer passes a value that nothing forbids or suggests.
    pub fn needs_free_form_value(self) -> Self {
        self.with(|open| open.inputs.free_form = FreeForm::Yes)
    }

    /// Makes an error a warning if its witness sets a parameter that has no `AllowedValues`.
    pub fn softer_with_free_form_value(self) -> Self {
        self.with(|open| open.inputs.free_form = FreeForm::Perhaps)
    }

    /// Makes an error a warning if the deployer chooses `first` and `second`, two values of `map`, apart, unless their
    /// defaults clash. `second` was looked up under the inputs of `first`.
    pub fn mismatch_of(self, map: Case<'a>, first: Case<'a>, second: Case<'a>) -> Self {
        self.with(|open| open.inputs.is_mismatch = first.when != map.when && second.when != first.when)
    }

    /// Makes the finding a note if it takes a value that the parameter's description rules out.
    pub fn against_description_if(self, is_against: bool) -> Self {
        self.with(|open| open.inputs.is_against_description = is_against)
    }

    /// Says that the faulty value, if it is a default, asks the deployer for the real one.
    pub fn placeholder_if(self, is_placeholder: bool) -> Self {
        self.with(|open| open.inputs.is_placeholder = is_placeholder)
    }
}

impl Drop for Draft<'_, '_> {
    fn drop(&mut self) {
        if let Some(open) = self.open.take() {
            self.context.file(*open);
        }
    }
}

/// The inputs under which a finding at `at` holds, and the unconfirmed links between stacks that it needs.
///
/// Take a queue with `Condition: IsProd` and `DelaySeconds: !If [IsSlow, 9000, 0]`. The property is *reached* under
/// `IsProd`, and the *cause* of the bad value is `IsSlow`, so the finding holds under `IsProd & IsSlow`. If `IsProd`
/// cannot be decided, as when it compares an import, the finding stands: the value is wrong whenever it is used. If
/// `IsSlow` cannot be decided, there is no finding: the value may never be 9000.
fn failing_inputs<'a>(context: &Context<'a>, at: &At<'a>) -> (Predicate<'a>, Vec<impl Display + use<'a>>) {
    let reach = at.reach.unwrap_or(context.stack.env.always());
    let cause = at.cause.unwrap_or(reach);
    let possible = if cause.is_never() { cause } else { reach & cause };
    let both = possible.for_all_exporter_inputs();
    if both.is_never() {
        return (both, Vec::new());
    }
    let (reach, cause) = if both == possible { (reach, cause) } else { (reach.for_some_exporter_inputs(), both) };
    // What holds only if a likely link is right is a warning that says so.
    let assumptions = if both.assuming(false).is_never() { both.assumptions() } else { Vec::new() };
    let trusts_links = !assumptions.is_empty();
    let (reach, cause) = (reach.assuming(trusts_links), cause.assuming(trusts_links));
    let is_wrong_if_reached = (!reach | cause).surely();
    (reach & is_wrong_if_reached, assumptions)
}

/// The places that a value passed on its way to `case`, nearest first, without those inside an earlier one.
fn hops_of(case: Case<'_>) -> Vec<Node<'_>> {
    let mut hops: Vec<Node> = Vec::new();
    for node in case.site.trail().chain(case.value.trail()).map(|value| value.node) {
        let is_within = |outer: &Node| {
            std::ptr::eq(outer.document(), node.document())
                && outer.span().start <= node.span().start
                && node.span().end <= outer.span().end
        };
        if !is_within(&case.node()) && !hops.iter().any(is_within) {
            // A parameter's name says less than the value under it.
            let section = || node.parent().and_then(Node::parent).and_then(Node::parent);
            hops.pop_if(|last| last.parent() == section() && last.key().is_none());
            hops.push(node);
        }
    }
    hops
}
