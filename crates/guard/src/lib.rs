//! A team's CloudFormation Guard rules, run on what a stack evaluates to.
//!
//! Guard judges plain data, so `trials` runs each rule on every combination of the `choices` that it can see. `snapshot`
//! writes the data for each, and the failures come back as findings at the places that the data came from.

mod choices;
mod evaluator;
mod inputs;
mod snapshot;
mod trials;

use std::path::PathBuf;
use std::sync::Arc;

use crate::evaluator::{Reason, RulesFile};
use stackproof_syntax::Node;

use snapshot::DataOrigin;
use stackproof_diagnostics::Rule;
use stackproof_engine::wording::{found, quote};
use stackproof_engine::{At, Context, UserCheck, UserRule};
use trials::{Found, MOST_TRIALS, Trials};

/// One file of rules.
pub(crate) struct GuardFile {
    file: RulesFile,
    /// One for each of its rules.
    ids: &'static [&'static str],
}

/// Reads the Guard rules in the files and folders of `paths`, or else says what is wrong with each.
/// Their findings belong to `rule`, each under an id of its own.
pub fn guard_rules(rule: &Rule, paths: &[PathBuf]) -> Result<Vec<UserRule>, String> {
    let register = |file: RulesFile| {
        let rule = rule.with_ids(file.rule_names().map(|name| format!("{}-{name}", rule.ids[0])).collect());
        UserRule { rule, check: Arc::new(GuardFile { file, ids: rule.ids }) }
    };
    Ok(evaluator::load(paths)?.into_iter().map(register).collect())
}

impl UserCheck for GuardFile {
    fn resource_type(&self) -> Option<&str> {
        None
    }

    fn judges_plain_values(&self) -> bool {
        true
    }

    fn check<'a>(&self, cx: &Context<'a>) {
        let Some((resources, _)) = cx.root().entry("Resources").filter(|_| cx.stack.exists.is_possible()) else {
            return;
        };
        for (rule, name) in self.file.rule_names().enumerate() {
            self.check_rule(cx, rule, name, resources);
        }
    }
}

impl GuardFile {
    fn check_rule<'a>(&self, cx: &Context<'a>, rule: usize, name: &str, section: Node<'a>) {
        let (footprint, resources) = (&self.file.footprints[rule], cx.stack.resources());
        if !footprint.applies_to(resources.clone().map(|resource| resource.type_name)) {
            return;
        }
        let seen: Vec<_> = resources.filter(|resource| footprint.sees_type(resource.type_name)).collect();
        let mut trials = Trials::new(cx.stack, &self.file, rule);
        let leave_unchecked = |node, subject: &str| {
            let reason = format!(
                "the Guard rule `{name}` was tried with only {MOST_TRIALS} combinations of the choices in {subject}"
            );
            cx.unchecked(node, reason);
        };
        if footprint.joins_resources || seen.is_empty() {
            if !trials.cover(&seen, cx.stack.exists) {
                leave_unchecked(section, "the parts of the template that it reads together");
            }
        } else {
            for resource in seen {
                if !trials.cover(&[resource], resource.exists()) {
                    leave_unchecked(resource.key, &format!("`{}`", resource.name));
                }
            }
        }
        for outcome in trials.conclude() {
            let place = outcome.place.unwrap_or(DataOrigin::written(section, cx.stack));
            self.report(cx, rule, name, &outcome, place);
        }
    }

    fn report<'a>(&self, cx: &Context<'a>, rule: usize, name: &str, outcome: &Found<'a>, place: DataOrigin<'a>) {
        let failure = &outcome.failure;
        let scalar = place.case.filter(|case| case.text().is_some());
        let (at, fault) = match (&failure.reason, scalar) {
            (Reason::Value(clause), Some(case)) => {
                (case.into(), format!("it asks for `{clause}`, but {}", found(case)))
            }
            // A filter may have selected it for lacking what the macro brings.
            (Reason::Value(_), _) if place.case.is_some_and(|case| holds_macro(cx, case.node())) => return,
            (Reason::Value(clause) | Reason::Clause(clause), _) => {
                (At::from(place.head), format!("it asks for `{clause}`"))
            }
            (Reason::Missing(_), _) if place.case.is_some_and(|case| case.value.node.is_damaged()) => return,
            (Reason::Missing(path), _) => (At::from(place.head), format!("{} is missing", quote(path))),
            (Reason::Broken(error), _) => (At::from(place.head), format!("it could not be evaluated: {error}")),
            (Reason::NeedsUnknown, _) => {
                return cx
                    .unchecked(place.head, format!("the Guard rule `{name}` computes with a value that is not known"));
            }
        };
        let at = at.reached(place.when).when(outcome.when);
        let words = failure.message.iter().flat_map(|message| message.split_whitespace()).collect::<Vec<_>>();
        let (headline, note) = if words.is_empty() { (fault, None) } else { (words.join(" "), Some(fault)) };
        cx.error(at, format_args!("the Guard rule `{name}` fails: {headline}"))
            .id(self.ids[rule])
            .check(check_name(&failure.reason))
            .and(place.entry, |draft, entry| draft.about(entry))
            .and(note, |draft, note| draft.note(note))
            .note(format_args!("this rule is in {}", self.file.name));
    }
}

/// Guard's clauses have no names, so what one asks for tells it from the others of its rule.
fn check_name(reason: &Reason) -> String {
    match reason {
        Reason::Value(clause) | Reason::Clause(clause) => clause.split_whitespace().collect::<Vec<_>>().join("_"),
        Reason::Missing(path) => format!("missing:{path}"),
        Reason::Broken(_) | Reason::NeedsUnknown => "not-evaluated".to_owned(),
    }
}

fn holds_macro<'a>(cx: &Context<'a>, node: Node<'a>) -> bool {
    cx.stack.unchecked().into_iter().any(|call| call.is_within(node))
}
