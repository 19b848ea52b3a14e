//! What can go wrong in an update. The risks of exports are in `exports`, since other roots bear on them.

mod data;
pub(crate) mod exposure;
mod names;
mod parameters;
mod refusals;
mod snapshots;
mod stack_policy;

pub use stack_policy::StackPolicy;
use stackproof_diagnostics::{Finding, Location, Related, Reproduction, Rule};
use stackproof_engine::wording::listed;
use stackproof_eval::Predicate;

use crate::renames::Renamed;
use crate::update::{Options, Pair, Update};
use crate::values::Differs;
use crate::{Effect, Link, Risk};

/// A risk, before it is known whether and when it can happen.
pub(crate) struct Draft<'a> {
    pub rule: &'static Rule,
    /// What it is called if it is certain.
    pub effect: Effect,
    pub subject: String,
    pub is_doubtful: bool,
    /// It ends at the edit, where the finding goes.
    pub chain: Vec<Link>,
    pub message: String,
    pub help: String,
    pub pair: Option<&'a Pair<'a>>,
}

pub(crate) fn all<'a>(update: &'a Update<'a>, renames: &[Renamed], options: Options) -> Vec<Risk> {
    let mut risks = parameters::risks(update, options.defaults);
    let clashes = names::add_risks(update, &mut risks);
    data::add_risks(update, renames, &clashes, &mut risks);
    risks.extend(update.pairs.iter().flat_map(|pair| refusals::risks(update, pair)));
    risks.extend(snapshots::risks(update));
    risks.extend(options.stack_policy.iter().flat_map(|policy| policy.risks(update)));
    risks
}

impl<'a> Update<'a> {
    /// A risk of the resource `pair`, without help so far.
    pub(crate) fn draft(
        &self,
        rule: &'static Rule,
        effect: Effect,
        pair: &'a Pair<'a>,
        chain: Vec<Link>,
        message: String,
    ) -> Draft<'a> {
        let (subject, is_doubtful) =
            (pair.subject.clone(), self.stacks[pair.stack].is_doubtful || pair.resource().is_pattern);
        Draft { rule, effect, subject, is_doubtful, chain, message, help: String::new(), pair: Some(pair) }
    }

    /// The risk that `cause` poses under the inputs `reach`, if it can happen.
    pub(crate) fn risk(&self, mut draft: Draft<'a>, reach: Predicate<'a>, cause: Differs<'a>) -> Option<Risk> {
        let outcome = self.outcome(reach, cause)?;
        // As in `check`, it is no error that a text which nothing suggests would cause it.
        // There is no witness where the account has a say in whether the resource exists.
        let parameters = outcome.when.parameters();
        let is_free_form = match &outcome.witness {
            Some(witness) => witness.is_free_form,
            None => parameters.iter().any(|it| it.constraints().allowed.is_empty()),
        };
        let takes_free_form_value = is_free_form && !self.narrowed(reach).implies(outcome.when);
        let is_certain = outcome.is_certain && !draft.is_doubtful && !takes_free_form_value;
        let effect = if is_certain { draft.effect } else { draft.effect.softened() };

        let edit = draft.chain.pop()?;
        let mut finding = Finding::new(draft.rule, effect.level(), edit.location, self.secrets.mask(draft.message));
        finding.notes.extend(
            Some(edit.message)
                .filter(|message| !message.is_empty() && !draft.chain.is_empty())
                .map(|it| format!("the cause: {it}")),
        );
        if outcome.witness.is_none() && !parameters.is_empty() {
            finding.notes.push(format!("it depends on {}", listed(parameters.iter().map(|it| it.name), "and")));
        }
        let links = draft.chain.into_iter().filter(|link| link.location != finding.location);
        finding.related = links.map(|Link { location, message }| Related { location, message }).collect();
        finding.help = Some(draft.help).filter(|help| !help.is_empty());
        let template = self.roots[1].document.name().to_owned();
        finding.reproduction =
            outcome.witness.map(|witness| Reproduction { template, witness, fails: effect == Effect::Fails });
        let declared =
            draft.pair.map_or([None; 2], |pair| [pair.old, pair.new]).map(|it| it.map(|it| Location::of(it.key)));
        let mut risk = Risk { subject: draft.subject, effect, finding, declared };
        risk.set_effect(effect);
        Some(risk)
    }
}
