//! Runs the constraints on updates: what a service refuses to change in a resource that exists.

use stackproof_constraint_eval::{Deployed, Evaluator};
use stackproof_constraints::Condition;

use super::report::{culprit, message};
use super::run::table_of;
use super::{Record, catalog};
use crate::prelude::*;

pub struct Refusal<'a> {
    pub record: &'static Record,
    pub message: String,
    pub when: Predicate<'a>,
    /// The new value that is refused, unless the fault is that one is gone.
    pub value: Option<Case<'a>>,
}

/// What is refused when `deployed` is updated in place to `resource`, under the inputs `when`.
pub fn refusals<'a>(deployed: Deployed<'a>, resource: &'a Resource<'a>, when: Predicate<'a>) -> Vec<Refusal<'a>> {
    let (mut evaluator, mut refusals) = (Evaluator::new(resource), Vec::new());
    evaluator.deployed = Some(deployed);
    let Some(table) = table_of(resource) else { return refusals };
    evaluator.each_check(catalog(), table, &table.of_update, &mut |check, _, applies| {
        let Condition::Require(test) = &check.condition else { return };
        let broken = evaluator.test(test, applies & when).no;
        if broken.is_possible() {
            let (message, when) = message(check, &evaluator, broken);
            let value = culprit(check, &evaluator, when);
            refusals.push(Refusal { record: catalog().record_of(check), message, when: broken, value });
        }
    });
    refusals
}
