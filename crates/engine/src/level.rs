//! Decides the level of a finding, from the evidence for it and the inputs that it takes.
//!
//! A rule claims the level that its evidence supports: an error if AWS is known to refuse the fault. Only this file
//! lowers that claim, where the deployment need not meet the fault.

use stackproof_eval::{Case, Function, Parameter, Predicate, Stack, Witness, is_placeholder};
use stackproof_syntax::Node;

use stackproof_diagnostics::{DefaultValue, Finding, Level, Location};

/// What a rule has said about the inputs behind a finding.
#[derive(Clone, Default)]
pub(super) struct Inputs<'a> {
    pub free_form: FreeForm,
    /// It holds only if a link between stacks, which is only likely, is right.
    pub assumes_link: bool,
    /// It takes two settings that the deployer chooses apart, and is expected to choose to fit.
    pub is_mismatch: bool,
    /// Where the faulty values are written.
    pub sources: Vec<Node<'a>>,
    /// The faulty value is computed from a blank default.
    pub holds_blank_default: bool,
    /// The rule sees a placeholder in a default that does not look like one everywhere.
    pub is_placeholder: bool,
    /// The faulty values that `Fn::Join` or `Fn::Split` computes.
    pub computed: Vec<Case<'a>>,
    /// It takes a value that the parameter's description rules out.
    pub is_against_description: bool,
}

/// Whether a finding takes a value that nothing in the template forbids or suggests.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum FreeForm {
    #[default]
    No,
    /// If its witness sets a parameter that has no `AllowedValues`.
    Perhaps,
    Yes,
}

/// Sets the level of `finding`, which holds under `predicate`.
pub(super) fn decide<'a>(
    finding: &mut Finding,
    stack: &'a Stack<'a>,
    inputs: &Inputs<'a>,
    (predicate, witness): (Predicate<'a>, Option<&Witness>),
) {
    if finding.rule.is_note(finding.id) || inputs.is_against_description {
        finding.level = Level::Note;
    }
    if finding.level != Level::Error {
        return;
    }
    let takes_free_form_value = match inputs.free_form {
        FreeForm::No => false,
        FreeForm::Perhaps => witness.map_or(!predicate.is_always(), |witness| witness.is_free_form),
        FreeForm::Yes => true,
    };
    let is_avoidable_mismatch = inputs.is_mismatch && witness.is_some_and(|witness| !witness.is_defaults());
    let deployment = stack.env.deployment;
    let takes_unserved_region = deployment.regions.is_empty()
        && witness.and_then(|it| it.region.as_deref()).is_some_and(|region| is_unserved(region, inputs));
    if takes_free_form_value || is_avoidable_mismatch || takes_unserved_region || inputs.assumes_link {
        finding.level = Level::Warning;
        return;
    }
    if !deployment.uses_defaults && !deployment.is_declared {
        finding.default = default_behind(predicate, inputs);
        let Some(default) = finding.default.as_ref().filter(|default| default.is_placeholder) else { return };
        // The feature that needs the value is off by default, and the parameter says that the value goes with it.
        let is_optional = witness.is_some_and(|witness| !witness.is_defaults())
            && predicate.parameters().iter().any(|it| it.name == default.parameter && it.is_described_as_conditional());
        if is_optional {
            (finding.level, finding.default) = (Level::Note, None);
        } else {
            finding.level = Level::Warning;
        }
    }
}

/// Whether a faulty value is what a mapping holds for `region` to say that it has no value there.
fn is_unserved(region: &str, inputs: &Inputs) -> bool {
    inputs.sources.iter().any(|source| {
        source.text().is_some_and(is_placeholder)
            && source.ancestors().any(|it| it.key().and_then(Node::text) == Some(region))
    })
}

/// The default without which there is no fault. It is one of the root, since a child has what its parent leaves it.
fn default_behind<'a>(predicate: Predicate<'a>, inputs: &Inputs<'a>) -> Option<Box<DefaultValue>> {
    let is_faulty_value = |parameter: &Parameter<'a>| {
        inputs.sources.iter().any(|&source| source == parameter.key || source.parent() == Some(parameter.node))
            || parameter.default == Some("")
                && (inputs.holds_blank_default || inputs.computed.iter().any(|&value| is_built_from(value, parameter)))
    };
    // A blank default that a condition tests is a way to turn something off. It is meant to stay, unless it is used too.
    let is_placeholder = |parameter: &Parameter<'a>| match is_faulty_value(parameter) {
        true => parameter.has_placeholder_default() || inputs.is_placeholder,
        false => parameter.has_placeholder_default() && !parameter.is_tested_by_condition(),
    };
    let mut needed = predicate.parameters();
    needed.retain(|parameter| {
        let is_kept = |default| predicate.implies(parameter.is_set_to(default));
        parameter.constraints().allowed.is_empty() && parameter.default.is_some_and(is_kept)
    });
    let placeholder = needed.iter().find(|parameter| is_placeholder(parameter));
    let parameter = placeholder.or_else(|| needed.iter().find(|parameter| is_faulty_value(parameter)))?;
    Some(Box::new(DefaultValue {
        parameter: parameter.name.to_owned(),
        location: Location::of(parameter.node.get("Default")?),
        is_placeholder: placeholder.is_some(),
    }))
}

/// Whether the blank default of `parameter` goes into `value`. A `Ref` in a branch of `Fn::If` counts only if the
/// value is empty: otherwise the faulty text may come from the other branch.
fn is_built_from(value: Case, parameter: &Parameter) -> bool {
    let mut pending = vec![value.node()];
    while let Some(node) = pending.pop() {
        match Function::called_by(node) {
            Some((Function::Ref, name)) if name.text() == Some(parameter.name) => return true,
            Some((Function::If, _)) if value.text() != Some("") => {}
            Some((_, arguments)) => pending.push(arguments),
            None => pending.extend(node.items()),
        }
    }
    false
}

/// Lowers an error that rests on a default, in a template that the run deploys only through other stacks.
/// One of those that keeps the default finds the error too, and the more severe of the two findings is shown.
pub fn allow_for_replaced_default(finding: &mut Finding) {
    if finding.level == Level::Error && finding.default.is_some() {
        finding.level = Level::Warning;
        finding.notes.push("no stack of this run keeps that default".to_owned());
        finding.fix.iter_mut().for_each(|fix| fix.is_safe = false);
    }
}
