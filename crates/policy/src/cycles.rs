//! Finds variables that are defined by themselves, in any scope of a syntax tree that is given as JSON.

use petgraph::algo::toposort;
use petgraph::graph::DiGraph;
use serde_json::Value as Json;

/// `tree` and everything in it.
fn parts(tree: &Json) -> impl Iterator<Item = &Json> {
    let mut pending = vec![tree];
    std::iter::from_fn(move || {
        let part = pending.pop()?;
        pending.extend(part.as_array().into_iter().flatten());
        pending.extend(part.as_object().into_iter().flat_map(|map| map.values()));
        Some(part)
    })
}

/// The evaluator would follow such a variable until the stack overflows.
pub(crate) fn circular_variable(tree: &Json) -> Option<&str> {
    parts(tree).filter_map(|part| part["assignments"].as_array()).find_map(|scope| {
        let names: Vec<_> = scope.iter().map(|variable| variable["var"].as_str()).collect();
        let uses = scope.iter().enumerate().flat_map(|(user, variable)| {
            let used = parts(&variable["value"]).filter_map(|part| part["Key"].as_str()?.strip_prefix('%'));
            used.filter_map(|used| names.iter().rposition(|name| *name == Some(used))).map(move |used| (user, used))
        });
        names[toposort(&DiGraph::<(), (), usize>::from_edges(uses), None).err()?.node_id().index()]
    })
}
