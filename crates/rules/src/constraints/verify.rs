//! Holds a record to its examples: the bad one gives its finding, and the good one no error at all.

use stackproof_diagnostics::{Finding, RuleKind};
use stackproof_engine::{Checker, Security, Selection};
use stackproof_eval::{Alone, Arena, Environment, may_differ};
use stackproof_syntax::Document;

use super::report::level_of;
use super::{Deployed, Record, catalog, refusals};
use crate::prelude::*;

/// The region of the examples that name none.
const REGION: &str = "us-east-1";
const ACCOUNT: &str = "123456789012";

#[derive(Default)]
pub struct Verdict {
    pub mistakes: Vec<String>,
    /// The other constraints that the bad example breaks at the same place.
    pub twins: Vec<String>,
}

/// The checkers that [`verify`] takes: one with notes on, and one with hardening too.
pub fn checkers() -> [Checker; 2] {
    [None, Some(Security::All)]
        .map(|security| crate::checker(Selection { include: vec!["I".to_owned()], security, ..Selection::default() }))
}

pub fn verify(record: &Record, checkers: &[Checker; 2]) -> Verdict {
    let checker = &checkers[usize::from(record.is_about_hardening())];
    let mut verdict = Verdict::default();
    if let Some(name) = &record.rule {
        match crate::rules().find(|rule| rule.name == name) {
            None => verdict.mistakes.push(format!("there is no rule `{name}`")),
            // The ids of this one are gathered from the records.
            Some(_) if record.is_about_hardening() => {}
            Some(rule) if record.id.as_deref().is_some_and(|id| !rule.ids.contains(&id)) => {
                verdict.mistakes.push(format!("`{name}` has the ids {:?}", rule.ids));
            }
            Some(_) => {}
        }
    }
    if crate::rules().any(|rule| rule.name == record.name) {
        verdict.mistakes.push("a rule has this name".to_owned());
    }
    let regions = vec![record.region.as_deref().unwrap_or(REGION).to_owned()];
    let deployment = Deployment { regions, account: Some(ACCOUNT.to_owned()), ..Deployment::default() };
    let examples = catalog().examples(record);
    let [deployed, good, bad] =
        [examples.deployed, examples.good, examples.bad].map(|it| Document::parse("example.json", it.to_string()));
    if record.is_about_update() {
        for (name, document, is_bad) in [("deployed", &deployed, false), ("good", &good, false), ("bad", &bad, true)] {
            let errors =
                checker.check(document, &deployment).findings.into_iter().filter(|it| it.level == Level::Error);
            verdict.mistakes.extend(errors.map(|error| format!("the {name} example gives {}", error.message)));
            if is_refused(record, [&deployed, document], &deployment) != is_bad {
                verdict.mistakes.push(format!("the update to the {name} example is judged wrongly"));
            }
        }
        return verdict;
    }
    let [good, bad] = [good, bad].map(|document| checker.check(&document, &deployment).findings);

    let is_own = |finding: &Finding| match record.is_example_only {
        true => Some(finding.rule.name) == record.rule.as_deref(),
        // An exposure takes the place of the hardening with its id.
        false => {
            finding.check.name == record.name
                || finding.rule.kind == RuleKind::Exposure && record.id.as_deref() == Some(finding.id)
        }
    };
    let describe = |finding: &Finding| {
        format!("{:?} {} {}: {}", finding.level, finding.rule.name, finding.check.name, finding.message)
    };
    for finding in good.iter().filter(|it| it.level == Level::Error && !record.has_excerpts || is_own(it)) {
        verdict.mistakes.push(format!("the good example gives {}", describe(finding)));
    }
    match bad.iter().find(|finding| is_own(finding)) {
        None => {
            let is_new = |finding: &&Finding| good.iter().all(|other| other.message != finding.message);
            let others: Vec<_> = bad.iter().filter(is_new).map(describe).collect();
            verdict.mistakes.push(format!("the bad example does not give it, but [{}]", others.join("; ")));
        }
        Some(own) if !record.is_example_only && !record.is_coded && own.level != level_of(record) => {
            verdict.mistakes.push(format!("the bad example gives {}", describe(own)));
        }
        Some(own) => {
            let is_twin = |other: &&Finding| other.location == own.location && !is_own(other) && other.source.is_some();
            verdict.twins = bad.iter().filter(is_twin).map(|other| other.check.name.clone()).collect();
        }
    }
    verdict
}

fn is_refused(record: &Record, [deployed, updated]: [&Document; 2], deployment: &Deployment) -> bool {
    fn differs<'a>(old: Case<'a>, new: Case<'a>) -> Truth<'a> {
        Truth { yes: may_differ(old, new), no: old.when & !may_differ(old, new) }
    }
    let arena = Arena::new();
    let env = Environment::new(&arena, deployment, &Alone);
    let old = Stack::root(&env, deployed);
    let new = old.updated(&Alone, updated, deployment);
    let pairs = new.resources().filter_map(|it| Some((old.resource(it.name)?, it)));
    let mut all =
        pairs.flat_map(|(resource, new)| refusals(Deployed { resource, differs: &differs }, new, env.always()));
    all.any(|refusal| refusal.record.name == record.name)
}
