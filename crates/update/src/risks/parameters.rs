//! Parameters that the deployed stack lacks, values that the new template refuses, and defaults that do not apply.

use stackproof_diagnostics::{Location, Rule};
use stackproof_engine::wording::{listed, quote};
use stackproof_eval::secrets::MASK;
use stackproof_eval::{Parameter, Predicate};
use stackproof_rules::updates::{CHANGED_DEFAULT, PARAMETER_ON_UPDATE};
use stackproof_syntax::Node;

use super::Draft;
use crate::update::Update;
use crate::values::Differs;
use crate::{Defaults, Effect, Link, Risk, inputs};

pub(super) fn risks<'a>(update: &'a Update<'a>, defaults: Defaults) -> Vec<Risk> {
    let ([old, new], mut risks) = (update.roots, Vec::new());
    let mut add = |rule: &'static Rule, effect, subject: String, node: Node, message: String, help: &str| {
        let chain = vec![Link { location: Location::of(node), message: String::new() }];
        let draft =
            Draft { rule, effect, subject, is_doubtful: false, chain, message, help: help.to_owned(), pair: None };
        risks.extend(update.risk(draft, update.env.always(), Differs::surely(update.env.always())));
    };
    let is_given = |it: &Parameter| {
        it.given().is_some() || it.stack.deployment.unknown_parameters.iter().any(|name| name == it.name)
    };
    let has_every_value = old.parameters().iter().all(|it| is_given(it) || it.default.is_some());
    let is_complete = new.deployment.is_complete || defaults == Defaults::OfEachVersion && has_every_value;
    let refused = inputs::refused_values(update.roots);
    for parameter in new.parameters().iter().filter(|it| !it.is_pattern) {
        let (name, subject) = (parameter.name, format!("Parameters.{}", parameter.name));
        let Some(deployed) = old.parameter(name) else {
            if !is_given(parameter) && parameter.node.get("Default").is_none() {
                let effect = if is_complete { Effect::Fails } else { Effect::MayFail };
                let message =
                    format!("the new parameter `{name}` has no default, and the deployed stack no value for it");
                add(
                    &PARAMETER_ON_UPDATE,
                    effect,
                    subject,
                    parameter.key,
                    message,
                    "give it a default, or pass it with the update",
                );
            }
            continue;
        };
        let shown = |text| if parameter.is_secret { MASK } else { text };
        let help = "pass a value that it takes with the update";
        if let Some(value) = parameter.given().filter(|value| {
            parameter.constraints().refusal(value).is_some() && deployed.constraints().refusal(value).is_none()
        }) {
            let message = format!("`{name}` no longer takes its value {}", quote(shown(value)));
            add(&PARAMETER_ON_UPDATE, Effect::Fails, subject.clone(), parameter.key, message, help);
        }
        let values: Vec<_> = refused.iter().filter(|(of, ..)| *of == name).map(|(_, value, _)| shown(value)).collect();
        if !values.is_empty() {
            let message = format!("`{name}` no longer takes {}, which a deployed stack may have", listed(values, "or"));
            add(&PARAMETER_ON_UPDATE, Effect::MayFail, subject.clone(), parameter.key, message, help);
        }
        let is_kept = defaults == Defaults::KeepPrevious && update.versions[1].deployment.parameter(name).is_none();
        if let (Some(before), Some(after), Some(node)) =
            (deployed.default, parameter.default, parameter.node.get("Default"))
            && before != after
            && is_kept
        {
            let (before, after) = (quote(shown(before)), quote(shown(after)));
            let message = format!(
                "the default of `{name}` goes from {before} to {after}, but a deployed stack usually keeps its value"
            );
            add(
                &CHANGED_DEFAULT,
                Effect::NoEffect,
                subject,
                node,
                message,
                "pass the new value once; `--defaults` shows what it changes",
            );
        }
    }
    let was_refused = old.assertions().iter().fold(update.env.never(), |any, it| any | it.broken);
    let is_new = |broken: Predicate<'a>| (broken.surely() & !was_refused).permitted().is_possible();
    for assertion in new.assertions().iter().filter(|it| is_new(it.broken)) {
        let effect = if assertion.broken.is_always() { Effect::Fails } else { Effect::MayFail };
        let message = "this rule refuses values that a deployed stack may have".to_owned();
        add(
            &PARAMETER_ON_UPDATE,
            effect,
            "Rules".to_owned(),
            assertion.node,
            message,
            "pass values that it takes with the update",
        );
    }
    risks
}
