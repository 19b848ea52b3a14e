//! The values of the parameters before and after an update.

use stackproof_eval::{Deployment, Predicate, Resource, Stack, secrets};
use stackproof_syntax::{Document, Node};

use crate::Version;

/// What becomes of a parameter that both versions have, and that the update does not give.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Defaults {
    /// It keeps its value, as with the deploy commands, which send `UsePreviousValue`.
    #[default]
    KeepPrevious,
    /// It takes the default of each version.
    OfEachVersion,
}

fn parameters(template: &Document) -> impl Iterator<Item = (&str, Node<'_>)> {
    let entries = template.root().get("Parameters").into_iter().flat_map(Node::entries);
    entries.filter_map(|(key, body)| Some((key.text()?, body)))
}

fn default_of(body: Node<'_>) -> Option<&str> {
    body.get("Default")?.text()
}

/// The old and the new deployment.
pub(crate) fn deployments([old, new]: [Version; 2], defaults: Defaults) -> [Deployment; 2] {
    let [mut before, mut after] = [old, new].map(|it| Deployment { is_shallow: false, ..it.deployment.clone() });
    let deployed: rustc_hash::FxHashMap<_, _> = parameters(old.document).collect();
    for (name, body) in parameters(new.document).filter(|(name, _)| new.deployment.parameter(name).is_none()) {
        let is_unknown = |deployment: &Deployment| deployment.unknown_parameters.iter().any(|other| other == name);
        let value = match deployed.get(name) {
            // Whoever deploys the stack passes nothing for it so far.
            None => default_of(body).filter(|_| !is_unknown(&after)),
            Some(_) if defaults == Defaults::OfEachVersion => None,
            Some(&earlier) => {
                let kept = before
                    .parameter(name)
                    .or(default_of(earlier).filter(|_| before.uses_defaults && !is_unknown(&before)));
                after.unknown_parameters.extend(kept.is_none().then(|| name.to_owned()));
                kept
            }
        };
        after.parameters.extend(value.map(|value| (name.to_owned(), value.to_owned())));
    }
    // What either version keeps secret is a secret in both.
    let declared =
        parameters(old.document).chain(parameters(new.document)).filter(|(_, body)| secrets::is_declared(*body));
    before.secret_parameters.extend(declared.map(|(name, _)| name.to_owned()).chain(after.secret_parameters));
    after.secret_parameters = before.secret_parameters.clone();
    [before, after]
}

/// The inputs that the deployed stack cannot have, since its mappings lack them, as they do most regions.
pub(crate) fn never_deployed<'a>(root: &'a Stack<'a>) -> Predicate<'a> {
    let (mut inputs, mut pending) = (root.env.never(), vec![root]);
    while let Some(stack) = pending.pop() {
        stack.evaluate();
        inputs |= stack.exists & stack.lacks_mapping_key();
        pending.extend(stack.resources().flat_map(Resource::children).filter(|child| child.is_certain));
    }
    inputs.surely()
}

/// Each value that the deployed stack may have for an open parameter and that the new template refuses, with the
/// parameter's name and the inputs under which it has that value.
pub(crate) fn refused_values<'a>([old, new]: [&'a Stack<'a>; 2]) -> Vec<(&'a str, &'a str, Predicate<'a>)> {
    let mut refused = Vec::new();
    for parameter in new.parameters().iter().filter(|it| it.given().is_none() && it.constraints().restricts()) {
        let Some(deployed) = old.parameter(parameter.name).filter(|it| it.given().is_none()) else { continue };
        if old.deployment.uses_defaults && deployed.default.is_some() {
            continue;
        }
        let allowed = deployed.constraints().allowed;
        let values =
            allowed.iter().filter_map(|node| node.text()).chain(deployed.default.filter(|_| allowed.is_empty()));
        let is_newly_refused = |text: &&str| {
            deployed.constraints().refusal(text).is_none() && parameter.constraints().refusal(text).is_some()
        };
        refused.extend(values.filter(is_newly_refused).map(|text| (parameter.name, text, deployed.is_set_to(text))));
    }
    refused
}
