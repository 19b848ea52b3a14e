//! Works out what a run consists of: its templates, the stacks at the top, and what these export.

use std::collections::BTreeMap;
use std::path::PathBuf;

use crate::files::{looks, snippets};
use stackproof_diagnostics::{Finding, Unchecked};
use stackproof_eval::{Deployment, Environment, Export, Exports, Host, Stack, with_arena};
use stackproof_syntax::{Document, Node, NodeKind};

use crate::contents::{Contents, Declarations};
use crate::deployments::{self, DeclaredStack, FoundDeployments};
use crate::files::cache::{FileCache, Source};
use crate::files::foreign::Foreign;
use crate::files::read::{Failure, START};
use crate::files::scope::Scope;
use crate::inputs::{RunInputs, Values};
use crate::links::Links;
use crate::nesting::Nesting;
use crate::parts::Parts;
use crate::result_cache::{CacheSession, ResultCache};
use crate::root::{Origin, Root};
use crate::secrets;
use crate::workers;

static WITHOUT_RESOURCES: Failure = Failure::Foreign(Foreign::WithoutResources, START);

/// The stacks that some paths name or hold, linked and ready to be evaluated.
pub struct Project<'l> {
    pub links: Links<'l>,
    /// The names of those that the paths name or hold.
    pub templates: Vec<&'l str>,
    documents: Vec<&'l Document>,
    roots: Vec<Root<'l>>,
    /// What the user gave for each deployment. Never empty.
    pub deployments: Vec<Values>,
    /// Whether a template of the run, or one below it, reads from another stack.
    pub has_imports: bool,
    /// By name, the templates that cannot be read.
    pub unreadable: BTreeMap<String, &'l Failure>,
    /// What is wrong in the files around the templates.
    pub setup: Setup,
}

/// What came of reading the parameter files, the deployment files and the folders.
#[derive(Default)]
pub struct Setup {
    pub findings: Vec<Finding>,
    pub unchecked: Vec<Unchecked>,
    /// By name, the texts of those files whose lines may be shown.
    pub sources: BTreeMap<String, String>,
}

impl<'l> Project<'l> {
    pub fn open(cache: &'l FileCache, paths: &[PathBuf], inputs: &RunInputs) -> Self {
        Self::reopen(cache, paths, inputs, None)
    }

    /// Like [`Self::open`], with what `results` holds of earlier runs.
    pub fn reopen(cache: &'l FileCache, paths: &[PathBuf], inputs: &RunInputs, results: Option<&ResultCache>) -> Self {
        let (deployments, findings) = inputs.read(cache.fs());
        // A pattern such as `*.json` may also name the parameter files, whose lines must not be shown.
        let scope = Scope::new(cache.overlay().clone(), paths, &inputs.parameter_files)
            .with_cfndsl_variables(&inputs.cfndsl_variables)
            .ignoring(&inputs.ignored_templates);
        let Contents { mut templates, possible_parts, unreadable, unchecked, declarations } =
            Contents::of(cache, &scope, &inputs.candidates);
        let mut project = Self {
            links: Links::new(cache, scope, &templates),
            templates: templates.iter().map(|source| source.document.name()).collect(),
            documents: Vec::new(),
            roots: Vec::new(),
            deployments,
            has_imports: false,
            unreadable,
            setup: Setup { findings, unchecked, sources: BTreeMap::new() },
        };
        let mut declared = project.read_declarations(declarations, &templates, results);
        project.links.parts = Parts::find(cache, &project.links.scope, possible_parts, &declared);
        declared.retain(|_| !inputs.has_values());
        let is_merged = |source: &Source| project.links.parts.sources.iter().any(|part| std::ptr::eq(*part, source));
        for source in templates.extract_if(.., |it| snippets::lacks_only_resources(it, cache.fs()) && !is_merged(it)) {
            project.unreadable.insert(source.document.name().to_owned(), &WITHOUT_RESOURCES);
        }
        for path in &inputs.deployment_files {
            let (scope, file) = (&project.links.scope, cache.fs().identity(path));
            let named = deployments::read_named(cache.fs(), scope.root_of(scope.folder_of(&file)), &file);
            declared.extend(project.take_in(named));
        }
        declared.retain(|stack| !project.links.scope.ignores(&stack.template));
        project.choose_roots(&templates, declared, inputs);
        secrets::shared::mark(&mut project.roots, &project.documents, &project.links);
        project.gather_exports(results);
        project
    }

    pub fn host(&self) -> &(dyn Host + Sync) {
        &self.links
    }

    /// The templates that the paths name or hold, and the files that they lead to.
    pub fn documents(&self) -> &[&'l Document] {
        &self.documents
    }

    /// In order of name, which is the order that [`Export::root`] counts.
    pub fn roots(&self) -> &[Root<'l>] {
        &self.roots
    }

    /// Takes in the URL prefixes and the mistakes of the files that declare deployments, and gives their stacks.
    fn read_declarations(
        &mut self,
        mut by_root: Declarations,
        templates: &[&Source],
        results: Option<&ResultCache>,
    ) -> Vec<DeclaredStack> {
        let scope = &self.links.scope;
        let is_configurable = |source: &Source| source.may_lead_to_files || source.document.is_generated();
        for source in templates.iter().filter(|source| !scope.walks(&source.path) && is_configurable(source)) {
            by_root.entry(scope.root_of(scope.folder_of(&source.path)).to_owned()).or_default();
        }
        let mut stacks = Vec::new();
        for (root, candidates) in by_root {
            let (cache, candidates) = (self.links.cache, candidates.as_deref());
            let declared = match results {
                Some(results) => results.deployments(cache, &root, candidates),
                None => deployments::read(cache.fs(), &root, candidates),
            };
            stacks.extend(self.take_in(declared));
        }
        stacks.retain(|stack| self.links.scope.walks(&stack.template));
        stacks
    }

    fn take_in(&mut self, declared: FoundDeployments) -> Vec<DeclaredStack> {
        self.links.url_prefixes.extend(declared.url_prefixes);
        self.setup.findings.extend(declared.findings);
        self.setup.unchecked.extend(declared.unchecked);
        self.setup.sources.extend(declared.sources);
        declared.stacks
    }

    fn choose_roots(&mut self, templates: &[&'l Source], stacks: Vec<DeclaredStack>, inputs: &RunInputs) {
        let (mut declared, mut all) = (BTreeMap::<_, Vec<_>>::new(), templates.to_vec());
        for stack in stacks {
            match self.links.open(&stack.template) {
                Ok(source) => {
                    all.push(source);
                    declared.entry(source.document.name()).or_default().push(stack);
                }
                Err(failure) => _ = self.unreadable.insert(self.links.scope.name(&stack.template), failure),
            }
        }
        all.extend(&self.links.parts.sources);
        all.sort_by_key(|source| source.document.name());
        all.dedup_by_key(|source| source.document.name());

        let nesting = Nesting::of(&self.links, &all, &self.deployments);
        let tops = nesting.tops(&all);
        let imports = |source: &&Source| looks::mentions(&source.document, &["ImportValue", "GetStackOutput"]);
        self.has_imports = nesting.reached.iter().any(imports);
        self.documents = nesting.reached.iter().map(|source| &source.document).collect();
        // A snippet is checked in the template that includes it.
        self.documents.iter().for_each(|document| _ = self.unreadable.remove(document.name()));
        let is_named =
            |name: &&str| self.links.cache.source(name).is_some_and(|it| self.links.scope.files.contains_key(&it.path));
        for Source { path, document, .. } in all {
            let (is_top, stacks) =
                (tops.contains(document.name()), declared.remove(document.name()).unwrap_or_default());
            let is_merged_into_another = self.links.parts.template_of(document.name()) != document.name();
            if !is_merged_into_another && (is_top || self.links.scope.files.contains_key(path)) {
                // Its children are checked under the real root and by themselves. Doing so again under each of
                // their ancestors would multiply the work by the depth.
                let is_shallow =
                    !is_top && !inputs.has_values() && nesting.children(document.name()).iter().all(is_named);
                self.roots.extend(self.deployments.iter().enumerate().map(|(index, values)| Root {
                    document,
                    deployment: Deployment { regions: inputs.regions_for(document), is_shallow, ..values.deployment() },
                    origin: Origin::Given(index),
                    is_deployed: is_top && stacks.is_empty(),
                }));
            }
            for stack in stacks {
                let mut deployment = stack.deployment.clone();
                if deployment.regions.is_empty() {
                    deployment.regions = inputs.regions_for(document);
                }
                self.roots.push(Root {
                    document,
                    deployment,
                    origin: Origin::Declared(Box::new(stack)),
                    is_deployed: true,
                });
            }
        }
    }

    /// Whether other stacks may read from it: by an export of its own or from another file, or by its name.
    fn may_offer_outputs(&self, root: &Root) -> bool {
        let has_export = |(_, output): (Node, Node)| {
            output.entries().any(|(key, _)| !matches!(key.text(), Some("Value" | "Description" | "Condition")))
        };
        let mut outputs = root.document.root().get("Outputs").into_iter().flat_map(Node::entries);
        root.deployment.stack_name.is_some()
            || !self.links.parts.merged_into(root.document.name()).is_empty()
            || self.links.cache.source(root.document.name()).is_none_or(|source| source.may_lead_to_files)
            || outputs.any(|entry| entry.1.kind() != NodeKind::Map || has_export(entry))
    }

    fn gather_exports(&mut self, results: Option<&ResultCache>) {
        let session = CacheSession::new(results, &self.links, &self.roots);
        let exporters: Vec<_> = self
            .roots
            .iter()
            .enumerate()
            .filter(|(_, root)| (self.has_imports || root.deployment.account.is_some()) && root.is_deployed)
            .filter(|(_, root)| self.may_offer_outputs(root))
            .collect();
        let offered = workers::map(&exporters, |&(index, root)| {
            let evaluate = |host: &dyn Host| {
                root.document.preload();
                with_arena(0, |arena| {
                    let env = Environment::new(arena, &root.deployment, host);
                    Export::all_of(Stack::root(&env, root.document), index)
                })
            };
            let mut offered =
                workers::contain_panic(root.document.name(), || session.exports(&self.links, root, evaluate));
            // It may have had another place among the roots when they were worked out.
            offered.iter_mut().flatten().for_each(|export| export.root = index);
            offered
        });
        let mut exports = Vec::new();
        for outcome in offered {
            match outcome {
                Ok(offered) => exports.extend(offered),
                Err(panic) => self.setup.findings.push(*panic),
            }
        }
        self.links.exports = Some(Exports::new(exports));
    }
}
