//! The findings about comments: those that are malformed, name no rule, or hide nothing.

use rustc_hash::FxHashSet;
use stackproof_diagnostics::{Check, Finding, Fix, Level, Location, Rule, Step, nearest};
use stackproof_rules::constraints;
use stackproof_rules::tool_errors::{BAD_IGNORE, GUARD_RULE, UNUSED_IGNORE};
use stackproof_syntax::{Edit, Node, Span};

use super::File;
use super::comment::Comment;
use crate::suppression::coverage::{Coverage, entry_around};

const FORM: &str = "write `# stackproof: ignore[rule]`, with a rule's name or id";

/// `shown` are the findings that no comment hides.
pub(super) fn of<'f>(
    files: impl Iterator<Item = &'f File<'f>>,
    shown: &[Finding],
    coverage: &Coverage,
) -> Vec<Finding> {
    let errors = shown.iter().filter(|finding| finding.level == Level::Error);
    let broken: FxHashSet<_> = errors.map(entry_of).collect();
    let mut findings = Vec::new();
    for file in files.filter(|file| coverage.documents.contains(file.document.name())) {
        let selection = coverage.selection().for_template(file.document);
        for (comment, reach) in &file.comments {
            let subject = file.subject(*reach);
            let audit = Audit { file, comment, subject, coverage };
            for mut finding in audit.mistakes().into_iter().chain(audit.unused()) {
                // One error can stand in the way of another, so the comment stays until the entry has none.
                if let Some(fix) = broken.contains(&entry_of(&finding)).then(|| finding.fix.take()).flatten() {
                    finding.help = Some(fix.title);
                }
                findings.extend(selection.admits_at(&finding, subject).then_some(finding));
            }
        }
    }
    findings
}

fn entry_of(finding: &Finding) -> (String, Vec<Step>) {
    (finding.location.file.clone(), finding.path.iter().take(2).cloned().collect())
}

impl<'d> File<'d> {
    /// The outermost node that begins in `reach`, or else the one around it. Of an entry, it is the value.
    fn subject(&self, reach: Span) -> Node<'d> {
        let text = &self.document.text()[reach.range()];
        let first = reach.end - text.trim_start_matches([' ', '\t', '-']).len() as u32;
        let node = self.document.node_at(first);
        let value = node.parent().filter(|_| node.key().is_none()).and_then(|map| map.get(node.text()?));
        match value.unwrap_or(node) {
            node if self.document.is_generated() => entry_around(node).unwrap_or(self.document.root()),
            node => {
                let holders = node.ancestors();
                holders
                    .take_while(|it| it.span().start >= reach.start && it.span().end <= reach.end)
                    .last()
                    .unwrap_or(node)
            }
        }
    }
}

struct Audit<'a> {
    file: &'a File<'a>,
    comment: &'a Comment<'a>,
    subject: Node<'a>,
    coverage: &'a Coverage<'a>,
}

impl Audit<'_> {
    fn finding(&self, rule: &'static Rule, span: Span, message: String) -> Finding {
        let finding = Finding::new(rule, Level::Warning, Location::new(self.file.document, span), message);
        Finding { path: Step::path_of(self.subject), ..finding }
    }

    /// Whether the comment names `rule`, which is one of those about comments, to be spared by it.
    fn waives(&self, rule: &Rule) -> bool {
        self.comment.names.iter().flatten().any(|(name, _)| rule.is_named(name, rule.ids[0]))
            && !self.coverage.selection().is_mandatory(rule, rule.ids[0])
    }

    /// Every rule and id that `name` stands for.
    fn meanings(&self, name: &str) -> Vec<(&'static Rule, &'static str)> {
        let ids = stackproof_rules::all_rules(self.coverage.selection())
            .flat_map(|rule| rule.ids.iter().map(move |&id| (rule, id)));
        let of_constraint = constraints::find(name).map(|record| constraints::rule_of(&record));
        ids.filter(|(rule, id)| rule.is_named(name, id)).chain(of_constraint).collect()
    }

    fn mistakes(&self) -> Vec<Finding> {
        let names = match &self.comment.names {
            Ok(_) if self.waives(&BAD_IGNORE) => return Vec::new(),
            Ok(names) => names,
            Err(why) => {
                let finding =
                    self.finding(&BAD_IGNORE, self.comment.span, format!("this comment hides nothing: {why}"));
                return vec![Finding { check: Check::named("form"), help: Some(FORM.to_owned()), ..finding }];
            }
        };
        let is_unknown = |&&(name, span): &&(&str, Span)| {
            !self.file.used.contains(&span) && !is_custom_id(name) && self.meanings(name).is_empty()
        };
        let report = |&(name, span): &(&str, Span)| {
            let help = match nearest(name, stackproof_rules::names()) {
                Some(suggestion) => format!("did you mean `{suggestion}`?"),
                None => "`stackproof rule` lists the names and ids; an id must be whole".to_owned(),
            };
            Finding {
                check: Check::named("unknown-rule"),
                help: Some(help),
                ..self.finding(&BAD_IGNORE, span, format!("there is no rule `{name}`"))
            }
        };
        names.iter().filter(is_unknown).map(report).collect()
    }

    fn unused(&self) -> Option<Finding> {
        let names = self.comment.names.as_ref().ok().filter(|_| !self.waives(&UNUSED_IGNORE))?;
        let (unused, kept): (Vec<&(&str, Span)>, Vec<_>) =
            names.iter().partition(|(name, span)| !self.file.used.contains(span) && self.is_surely_unused(name));
        let list = |names: &[&(&str, Span)], comma| names.iter().map(|(name, _)| *name).collect::<Vec<_>>().join(comma);
        let (first, quoted) = (unused.first()?.1, list(&unused, "`, `"));
        let (span, title, edit) = if kept.is_empty() {
            (self.comment.span, "remove the comment".to_owned(), self.file.layout.removal(self.comment.span))
        } else {
            let all = Span { start: names.first()?.1.start, end: names.last()?.1.end };
            (first, format!("take `{quoted}` out of the comment"), Edit::replace(all, list(&kept, ", ")))
        };
        let fix = Fix { title, edits: vec![(self.file.document.name().to_owned(), edit)], is_safe: true };
        let message = format!("this comment ignores `{quoted}`, but there is no such finding here");
        Some(Finding { fix: Some(fix), ..self.finding(&UNUSED_IGNORE, span, message) })
    }

    fn is_surely_unused(&self, name: &str) -> bool {
        let meanings = self.meanings(name);
        let is_ruled_out = |&(rule, id): &(&'static Rule, &'static str)| {
            self.coverage.is_on(rule, id, self.subject) && self.coverage.rules_out(rule, self.subject)
        };
        !meanings.is_empty() && meanings.iter().all(is_ruled_out)
    }
}

/// The ids of custom and Guard rules exist only in a run that loads them.
fn is_custom_id(name: &str) -> bool {
    name.strip_prefix(['E', 'W']).and_then(|number| number.parse::<u32>().ok()).is_some_and(|number| number > 9000)
        || name.strip_prefix(GUARD_RULE.ids[0]).is_some_and(|rest| rest.starts_with('-'))
}
