//! Changes that CloudFormation or a service refuses to make to a resource that exists.

use stackproof_diagnostics::{Check, Location};
use stackproof_eval::{Case, Truth};
use stackproof_rules::constraints::{Deployed, Refusal, Severity, refusals};
use stackproof_rules::updates::{TYPE_CHANGED, UPDATE_REFUSED};
use stackproof_syntax::PathStep;

use super::Draft;
use crate::replacement::deployed_type;
use crate::resources::PropertyDifference;
use crate::update::{Pair, Update};
use crate::values::Differs;
use crate::{Effect, Link, Risk};

pub(super) fn risks<'a>(update: &'a Update<'a>, pair: &'a Pair<'a>) -> Vec<Risk> {
    let Some((old, new)) = pair.both() else { return Vec::new() };
    let (before, after) = (deployed_type(old), deployed_type(new));
    if before != after {
        let node = new.node.get("Type").unwrap_or(new.key);
        let chain = vec![Link { location: Location::of(node), message: String::new() }];
        let message = format!("`{}` cannot change from {before} to {after}", pair.subject);
        let draft = Draft {
            help: "give it a new logical id".to_owned(),
            ..update.draft(&TYPE_CHANGED, Effect::Fails, pair, chain, message)
        };
        // A type that AWS does not have was never deployed.
        let is_known = [old, new].iter().all(|it| {
            (it.schema.is_some() || !it.type_name.starts_with("AWS::")) && !it.is_module() && !it.type_name.is_empty()
        });
        return Vec::from_iter(update.risk(draft, pair.kept, Differs::surely(pair.kept).surely_if(is_known)));
    }
    let difference = update.difference(pair);
    if difference.properties.iter().all(|it| !it.is_property) {
        return Vec::new();
    }
    let differs = update.env.alloc(move |old: Case<'a>, new: Case<'a>| {
        let differs = update.compare(old, new);
        Truth { yes: differs.surely, no: old.when & new.when & !differs.maybe }
    });
    let in_place = pair.kept & !difference.replaced.surely;
    let found = refusals(Deployed { resource: old, differs }, new, in_place);
    found.into_iter().filter_map(|refusal| risk_of(update, pair, refusal)).collect()
}

fn risk_of<'a>(
    update: &'a Update<'a>,
    pair: &'a Pair<'a>,
    Refusal { record, message, when, value }: Refusal<'a>,
) -> Option<Risk> {
    let difference = update.difference(pair);
    let holds_value = |path: &[PathStep]| {
        let (Some(PathStep::Key(name)), Some(value)) = (path.first(), value) else { return false };
        pair.resource().properties().field(name).is_some_and(|field| value.node().is_within(field.node()))
    };
    let is_in_value =
        |edited: Option<Case<'a>>| edited.zip(value).is_some_and(|(it, value)| it.node().is_within(value.node()));
    let is_named =
        |path: &[PathStep]| matches!(path.first(), Some(PathStep::Key(name)) if record.message.contains(name));
    let rank = |it: &&PropertyDifference<'a>| (is_in_value(it.facing.new), holds_value(&it.path), is_named(&it.path));
    let property = difference.properties.iter().rev().max_by_key(rank);
    let effect = if record.severity() == Severity::Error { Effect::Fails } else { Effect::MayFail };
    let draft = update.draft(
        &UPDATE_REFUSED,
        effect,
        pair,
        update.chain(pair, property),
        format!("`{}`: {message}", pair.subject),
    );
    let cause = Differs { surely: when & !difference.replaced.maybe, maybe: when, through: None };
    let mut risk = update.risk(Draft { help: record.help.clone().unwrap_or_default(), ..draft }, pair.kept, cause)?;
    (risk.finding.check, risk.finding.source) = (Check::named(&record.name), Some(record.link()));
    Some(risk)
}
