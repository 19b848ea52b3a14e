//! Which templates of a run nest or include which, and so which of them stand at the top.

use rustc_hash::{FxHashMap, FxHashSet};
use stackproof_eval::{Arena, Deployment, Environment, Resource, Stack, with_arena};
use stackproof_syntax::Document;

use crate::files::cache::Source;
use crate::files::looks::{INCLUDE, mentions};
use crate::inputs::Values;
use crate::links::Links;
use crate::workers;

pub struct Nesting<'l> {
    /// The templates of the run, and every file that they lead to.
    pub reached: Vec<&'l Source>,
    /// By name, the files that each surely nests or includes.
    below: FxHashMap<&'l str, Vec<&'l str>>,
}

impl<'l> Nesting<'l> {
    pub fn of(links: &Links<'l>, templates: &[&'l Source], deployments: &[Values]) -> Self {
        let mut nesting = Self { reached: templates.to_vec(), below: FxHashMap::default() };
        let mut seen: FxHashSet<_> = templates.iter().map(|source| source.document.name()).collect();
        let mut done = 0;
        while done < nesting.reached.len() {
            let parents = nesting.reached[done..].iter().filter(|source| source.may_lead_to_files);
            let parents: Vec<_> = parents.map(|source| &source.document).collect();
            done = nesting.reached.len();
            let children = workers::map(&parents, |parent| {
                let under =
                    |values: &Values| with_arena(0, |arena| children(arena, links, parent, &values.deployment()));
                let all = deployments.iter().flat_map(under);
                // The check of this template meets the same panic, and reports it.
                workers::contain_panic(parent.name(), || all.collect::<Vec<_>>()).unwrap_or_default()
            });
            for (parent, children) in parents.into_iter().zip(children) {
                for (child, is_certain) in children {
                    let name = child.document.name();
                    nesting.below.entry(parent.name()).or_default().extend(is_certain.then_some(name));
                    nesting.reached.extend(seen.insert(name).then_some(child));
                }
            }
        }
        nesting
    }

    /// The names of the `templates` that nothing nests, and of one in each cycle that nothing else nests.
    pub fn tops(&self, templates: &[&'l Source]) -> FxHashSet<&'l str> {
        let mut firsts = self.uncovered(templates.iter().map(|source| source.document.name()));
        // None of these is below an earlier one, so going backwards leaves those that are below none at all.
        firsts.reverse();
        self.uncovered(firsts).into_iter().collect()
    }

    /// The files that `parent` surely nests or includes.
    pub fn children(&self, parent: &str) -> &[&'l str] {
        self.below.get(parent).map_or(&[], Vec::as_slice)
    }

    /// Those of `names` that are not below an earlier one.
    fn uncovered(&self, names: impl IntoIterator<Item = &'l str>) -> Vec<&'l str> {
        let mut covered = FxHashSet::default();
        let is_new = |&name: &&'l str| {
            let is_new = covered.insert(name);
            let mut pending = Vec::from_iter(is_new.then_some(name));
            while let Some(parent) = pending.pop() {
                pending.extend(self.children(parent).iter().filter(|&&child| covered.insert(child)));
            }
            is_new
        };
        names.into_iter().filter(is_new).collect()
    }
}

/// The files that `parent` itself leads to, each with whether that is certain.
fn children<'l>(
    arena: &Arena,
    links: &Links<'l>,
    parent: &Document,
    deployment: &Deployment,
) -> Vec<(&'l Source, bool)> {
    let env = Environment::new(arena, deployment, links);
    let stack = Stack::root(&env, parent);
    if mentions(parent, &[INCLUDE]) {
        // An include is only followed once the entry that holds it is evaluated.
        let is_global = stack.section("Globals").is_some_and(|globals| globals.may_mention(INCLUDE));
        for resource in stack.resources().filter(|resource| is_global || resource.node.may_mention(INCLUDE)) {
            resource.properties();
        }
    }
    // The template of a stack set stays a root: only so is it checked for each region, and are its exports offered.
    let children = stack.resources().flat_map(Resource::children);
    let nested = children.map(|child| (child.document, child.is_certain && !child.is_stack_instance()));
    let all = nested.chain(stack.included().into_iter().map(|document| (document, true)));
    all.filter_map(|(document, is_certain)| Some((links.cache.source(document.name())?, is_certain))).collect()
}
