//! One root's part of the graph, kept after its evaluation is gone.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::{FxHashMap, FxHashSet};
use stackproof_eval::{Case, Nesting, Owner, Predicate, Resource, Stack, Target};

use super::imports::{Address, Importer, Supply, exports_of};
use super::{Export, ExportUse, Graph, Link, LinkKind, Node, Presence};

/// Its indices count from its own root.
#[derive(Default)]
pub(super) struct Sketch {
    nodes: Vec<Node>,
    addresses: Vec<(Address, usize)>,
    /// From, to and, for an output, its name.
    needs: Vec<(usize, usize, Option<String>)>,
    supplies: Vec<(usize, Supply)>,
    /// Each with its stack, and the logical id of its output.
    exports: Vec<(usize, String, Export)>,
}

/// The resources that each one names, with the attribute.
type Needs<'a> = FxHashMap<&'a str, Vec<(&'a Resource<'a>, Option<&'a str>)>>;

impl Sketch {
    fn of_root(root: &Stack) -> Self {
        let (deployment, template) = (root.env.deployment, root.document.name().to_owned());
        let name = deployment.stack_name.clone().unwrap_or_else(|| template.clone());
        let node = Node { name, template: Some(template), regions: deployment.regions.clone(), ..Node::default() };
        Self { nodes: vec![node], ..Self::default() }
    }

    /// `index` is the root's place in the run, as its exports give it.
    pub fn of_stacks<'a>(index: usize, root: &'a Stack<'a>) -> Self {
        root.tree().into_iter().for_each(Stack::evaluate);
        let (mut sketch, importer) = (Self::of_root(root), Importer::new(index, root));
        let mut pending = std::collections::VecDeque::from([(root, 0)]);
        while let Some((stack, node)) = pending.pop_front() {
            sketch.addresses.push((importer.address(stack), node));
            sketch.add_exports(stack, node);
            sketch.supplies.extend(importer.supplies(stack).into_iter().map(|supply| (node, supply)));
            let mut nodes_of = FxHashMap::<_, Vec<_>>::default();
            for resource in stack.resources().filter(|resource| resource.is_nested_stack()) {
                for (nested, child) in nested_nodes(resource, node) {
                    if nested.presence != Presence::Never {
                        nodes_of.entry(resource.name).or_default().push(sketch.nodes.len());
                        pending.extend(child.map(|child| (child, sketch.nodes.len())));
                    }
                    sketch.nodes.push(nested);
                }
            }
            sketch.link_children(stack, node, &nodes_of);
        }
        sketch
    }

    pub fn of_resources<'a>(root: &'a Stack<'a>) -> Self {
        root.evaluate();
        let mut sketch = Self::of_root(root);
        sketch.add_exports(root, 0);
        let mut nodes_of = FxHashMap::default();
        for resource in root.resources() {
            let node = member(resource, 0, resource.exists());
            if node.presence != Presence::Never {
                nodes_of.insert(resource.name, sketch.nodes.len());
            }
            sketch.nodes.push(Node { resource_type: Some(resource.type_name.to_owned()), ..node });
        }
        let needs = needs_of(root);
        let written: FxHashSet<_> =
            needs.iter().flat_map(|(&name, needed)| needed.iter().map(move |(from, _)| (name, from.name))).collect();
        let waits: FxHashSet<_> = root.dependencies().iter().map(|wait| (wait.from.name, wait.to.name)).collect();
        for (&name, needed) in &needs {
            // A SAM event names its API without waiting for it, so an API that names the function makes no cycle.
            let counts = |from: &'a str| waits.contains(&(name, from)) || !written.contains(&(from, name));
            let pairs = needed
                .iter()
                .filter(|(from, _)| counts(from.name))
                .filter_map(|(from, _)| Some((*nodes_of.get(from.name)?, *nodes_of.get(name)?)));
            sketch.needs.extend(pairs.map(|(from, to)| (from, to, None)));
        }
        sketch
    }

    fn add_exports<'a>(&mut self, stack: &'a Stack<'a>, node: usize) {
        self.exports.extend(exports_of(stack).into_iter().map(|(output, export)| (node, output, export)));
    }

    pub fn has_links(&self) -> bool {
        self.nodes.len() > 1 || !self.supplies.is_empty()
    }

    fn link_children<'a>(&mut self, stack: &'a Stack<'a>, node: usize, nodes_of: &FxHashMap<&str, Vec<usize>>) {
        let nodes = |name: &str| nodes_of.get(name).into_iter().flatten().copied();
        let output = |attribute: Option<&str>| Some(attribute?.strip_prefix("Outputs.")?.to_owned());
        for reference in stack.references().filter(|reference| reference.when.is_possible()) {
            let is_by_child = matches!(reference.owner, Owner::Resource(owner) if owner.is_nested_stack());
            if let Target::Resource { resource, attribute } = reference.target
                && let Some(name) = output(attribute).filter(|_| !is_by_child)
            {
                self.needs.extend(nodes(resource.name).map(|from| (from, node, Some(name.clone()))));
            }
        }
        let needs = needs_of(stack);
        for &child in nodes_of.keys() {
            // Plain resources are not shown, so a wait that passes through them goes to the stack behind.
            let (mut pending, mut seen) = (vec![child], FxHashSet::default());
            while let Some(name) = pending.pop() {
                for &(needed, attribute) in needs.get(name).into_iter().flatten() {
                    if !needed.is_nested_stack() && seen.insert(needed.name) {
                        pending.push(needed.name);
                    }
                    let read = output(attribute).filter(|_| name == child);
                    for from in nodes(needed.name) {
                        self.needs.extend(nodes(child).map(|to| (from, to, read.clone())));
                    }
                }
            }
        }
    }

    /// Puts the roots side by side, with one link for all that crosses the same way.
    pub fn join(sketches: Vec<Self>) -> Graph {
        let (mut nodes, mut node_at, mut supplies) = (Vec::new(), FxHashMap::default(), Vec::new());
        let mut links = BTreeMap::<_, BTreeSet<String>>::new();
        let mut exports = BTreeMap::new();
        for sketch in sketches {
            let base = nodes.len();
            for (node, output, export) in sketch.exports {
                let exporter = Some(node + base);
                exports.insert((exporter, output), Export { exporter, ..export });
            }
            nodes.extend(sketch.nodes.into_iter().map(|node| Node { parent: node.parent.map(|p| p + base), ..node }));
            node_at.extend(sketch.addresses.into_iter().map(|(address, node)| (address, node + base)));
            supplies.extend(sketch.supplies.into_iter().map(|(node, supply)| (node + base, supply)));
            for (from, to, name) in sketch.needs {
                // A stack whose outputs are read is waited for anyway, so both kinds share a key.
                links.entry((to + base, LinkKind::Output, vec![from + base], false)).or_default().extend(name);
            }
        }
        for (to, supply) in supplies {
            record_import(&mut exports, &node_at, to, &supply);
            let from = supply.exporters.keys().filter_map(|address| node_at.get(address).copied()).collect();
            links.entry((to, LinkKind::Import, from, supply.is_likely)).or_default().insert(supply.name);
        }
        let link = |((to, kind, from, is_likely), names): (_, BTreeSet<String>)| {
            let kind = if names.is_empty() { LinkKind::Wait } else { kind };
            Link { from, to, kind, is_likely, names: names.into_iter().collect() }
        };
        Graph { nodes, links: links.into_iter().map(link).collect(), exports: exports.into_values().collect() }
    }
}

/// `exports` are by stack and output. Where the output is not known, the import's own name stands in for it.
fn record_import(
    exports: &mut BTreeMap<(Option<usize>, String), Export>,
    node_at: &FxHashMap<Address, usize>,
    importer: usize,
    supply: &Supply,
) {
    let mut keys = Vec::new();
    for (address, outputs) in &supply.exporters {
        let exporter = node_at.get(address).copied();
        keys.extend(outputs.iter().map(|output| (exporter, output.clone())));
        keys.extend(outputs.is_empty().then(|| (exporter, supply.name.clone())));
    }
    if keys.is_empty() {
        keys.push((None, supply.name.clone()));
    }
    for (exporter, output) in keys {
        let unlisted = || Export { name: supply.name.clone(), exporter, ..Export::default() };
        let export = exports.entry((exporter, output)).or_insert_with(unlisted);
        export.imports.push(ExportUse {
            importer,
            name: supply.name.clone(),
            evaluated: supply.evaluated.clone(),
            is_likely: supply.is_likely,
        });
    }
}

fn needs_of<'a>(stack: &'a Stack<'a>) -> Needs<'a> {
    let mut needs = Needs::default();
    for reference in stack.references().filter(|reference| reference.when.is_possible()) {
        if let (Owner::Resource(owner), Target::Resource { resource, attribute }) = (reference.owner, reference.target)
        {
            needs.entry(owner.name).or_default().push((resource, attribute));
        }
    }
    needs
}

fn member<'a>(resource: &'a Resource<'a>, parent: usize, exists: Predicate<'a>) -> Node {
    let presence = match exists.assuming(true) {
        exists if exists.permitted().is_never() => Presence::Never,
        exists if resource.stack.exists.assuming(true).implies(exists) => Presence::Always,
        _ => Presence::Conditional,
    };
    let condition = resource.node.get("Condition").and_then(|name| name.text()).map(str::to_owned);
    Node { name: resource.name.to_owned(), parent: Some(parent), presence, condition, ..Node::default() }
}

/// A node for each template that `resource` may nest, or one without a template.
fn nested_nodes<'a>(resource: &'a Resource<'a>, parent: usize) -> Vec<(Node, Option<&'a Stack<'a>>)> {
    let passed = resource.properties().field("Parameters").into_iter().flat_map(Case::arms).flat_map(Case::fields);
    let parameters: BTreeSet<_> = passed.map(|(name, _)| name.to_owned()).collect();
    let node = |exists| Node { parameters: parameters.iter().cloned().collect(), ..member(resource, parent, exists) };
    let followed = resource.nestings().iter().filter_map(|nesting| match *nesting {
        Nesting::Child(child) => {
            let template = Some(child.document.name().to_owned());
            Some((Node { template, is_likely: !child.is_certain, ..node(child.exists) }, Some(child)))
        }
        Nesting::Ancestor { document, url } => {
            Some((Node { template: Some(document.name().to_owned()), is_in_cycle: true, ..node(url.when) }, None))
        }
        Nesting::Unfollowed { .. } => None,
    });
    let nodes: Vec<_> = followed.collect();
    if nodes.is_empty() { vec![(node(resource.exists()), None)] } else { nodes }
}
