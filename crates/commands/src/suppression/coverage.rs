//! Tells whether a finding that a run lacks is really gone, or only out of that run's sight.
//!
//! A comment or a baseline serves every run of a repository: over one file or all, with given values or without. So a
//! suppression is called unused only if no other run could need it. In doubt, it counts as needed.
//!
//! For example, take a rule that looks at one value ([`Basis::Value`]), and a run that finds nothing in this queue:
//!
//! ```yaml
//! Parameters:
//!   Delay: {Type: Number, AllowedValues: [5, 9999]}
//! Resources:
//!   Jobs:
//!     Type: AWS::SQS::Queue
//!     Properties:
//!       VisibilityTimeout: 30     # (1)
//!       DelaySeconds: !Ref Delay  # (2)
//! ```
//!
//! - `stackproof app.yaml --parameters Delay=5` sees one deployment. It rules out neither line: (2) may fail with
//!   another value, and a value that it did not try may decide whether a resource with functions in it is reached.
//! - `stackproof app.yaml` tries every value of `Delay`. It rules out (1), which is a literal. It does not rule out
//!   (2), since a parent template outside the run may pass another value.
//! - `stackproof .` at the root of the project sees all inputs and all parents, and rules out what it does not find.

use std::cell::{OnceCell, RefCell};
use std::collections::BTreeSet;
use std::path::Path;

use rustc_hash::{FxHashMap, FxHashSet};
use stackproof_diagnostics::{Basis, Finding, Level, Location, Rule, Unchecked};
use stackproof_engine::Selection;
use stackproof_syntax::{Document, Node, NodeId, PathStep, SyntaxDiagnosticKind};
use stackproof_workspace::files::looks::may_lead_to_files;
use stackproof_workspace::files::looks::{is_template, mentions};
use stackproof_workspace::{Origin, Project, Root};

const IMPORTS: [&str; 2] = ["ImportValue", "GetStackOutput"];
const REGIONAL: [&str; 3] = ["AWS::Region", "AWS::Partition", "GetAZs"];

pub(crate) struct Coverage<'a> {
    pub project: &'a Project<'a>,
    /// The names of the templates that were checked.
    pub documents: &'a BTreeSet<String>,
    selection: &'a Selection,
    /// The files with a part that went unchecked.
    unfinished: FxHashSet<String>,
    run: OnceCell<Run>,
    views: RefCell<FxHashMap<String, View>>,
    computed: RefCell<FxHashMap<(String, NodeId), bool>>,
}

/// What holds for the run as a whole.
struct Run {
    /// By name, the templates that are checked by themselves for all their inputs, and whether nothing nests them.
    open_roots: FxHashMap<String, bool>,
    /// Whether no given value or region keeps a parent from reaching a child.
    has_open_parents: bool,
}

/// What holds for one template.
#[derive(Clone, Copy)]
struct View {
    /// Whether the rules went through all of it.
    is_walked: bool,
    /// Whether values reach it from a deployer, a parent, a child or an exporter.
    takes_values: bool,
    /// Whether it was checked for all its own inputs.
    is_open: bool,
    /// Whether every template that could be linked to it was checked, for all inputs.
    has_all_links: bool,
    /// Whether nothing in the run nests it.
    is_top: bool,
}

impl<'a> Coverage<'a> {
    pub fn new(
        project: &'a Project,
        documents: &'a BTreeSet<String>,
        selection: &'a Selection,
        findings: &[Finding],
        unchecked: &[Unchecked],
    ) -> Self {
        let crashes = findings.iter().filter(|it| it.rule.ends_check()).map(|it| &it.location);
        let unfinished =
            unchecked.iter().map(|skipped| &skipped.location).chain(crashes).map(|at| at.file.clone()).collect();
        let (run, views, computed) = Default::default();
        Self { project, documents, selection, unfinished, run, views, computed }
    }

    pub fn selection(&self) -> &'a Selection {
        self.selection
    }

    pub fn document(&self, name: &str) -> Option<&'a Document> {
        self.project.host().document(name)
    }

    /// Whether the run takes in the whole project that the file at the canonical `path` belongs to.
    pub fn spans_project_of(&self, path: &Path) -> bool {
        let scope = &self.project.links.scope;
        scope.walks(scope.root_of(scope.folder_of(path)))
    }

    /// Whether its tree is what the author meant, with nothing guessed or left out.
    pub fn is_read(&self, document: &Document) -> bool {
        let is_lossy = |kind| {
            matches!(kind, SyntaxDiagnosticKind::Malformed | SyntaxDiagnosticKind::Limit | SyntaxDiagnosticKind::Raised)
        };
        !document.diagnostics().iter().any(|diagnostic| is_lossy(diagnostic.kind))
    }

    /// Whether a finding with this id would be shown at `node`, also as a mere warning.
    pub fn is_on(&self, rule: &'static Rule, id: &'static str, node: Node) -> bool {
        let probe = Finding { id, ..Finding::new(rule, Level::Warning, Location::of(node), String::new()) };
        self.selection().for_template(node.document()).admits_at(&probe, node)
    }

    /// Whether no other run, with the same rules, finds more of `rule` in `node` than this one.
    pub fn rules_out(&self, rule: &Rule, node: Node) -> bool {
        let view = self.view(node.document());
        if !view.is_walked {
            return false;
        }
        let has_seen_every_value = view.is_open && view.has_all_links;
        match stackproof_rules::basis_of(rule) {
            Basis::Text => true,
            Basis::Value => has_seen_every_value || self.is_same_in_every_run(node, view),
            Basis::Entry => has_seen_every_value || self.is_same_in_every_run(entry_around(node).unwrap_or(node), view),
            // A deployer may pass any text to a top stack, so only a nested one has a known set of values.
            Basis::GivenValue => (has_seen_every_value && !view.is_top) || self.is_same_in_every_run(node, view),
            // A nested stack gets its values from its parents, which `has_all_links` covers.
            Basis::Links => view.has_all_links && (view.is_open || !view.is_top),
            // Another command line may name other regions, values or rules.
            Basis::Call => false,
        }
    }

    /// Whether no input can change `node`, or keep this run from reaching it.
    fn is_same_in_every_run(&self, node: Node, view: View) -> bool {
        if !view.takes_values {
            return true;
        }
        // A parameter, mapping or condition is judged where it is used, which inputs may change.
        let is_used_elsewhere = !matches!(node.path().first(), Some(PathStep::Key("Resources" | "Outputs")));
        if is_used_elsewhere || self.is_computed(node) {
            return false;
        }
        if view.is_open {
            return true;
        }
        // With given values, a condition or function elsewhere in the resource may have switched it off.
        entry_around(node).is_some_and(|entry| !self.is_computed(entry))
    }

    /// Whether `node` is inside a function or a condition, or has one inside it.
    fn is_computed(&self, node: Node) -> bool {
        let mut outwards = node.ancestors();
        if outwards.any(|it| it.key().is_some_and(computes_value)) {
            return true;
        }
        let has_one_inside = || node.descendants().flat_map(Node::entries).any(|(key, _)| computes_value(key));
        let key = (node.document().name().to_owned(), node.id());
        *self.computed.borrow_mut().entry(key).or_insert_with(has_one_inside)
    }

    fn view(&self, document: &Document) -> View {
        *self.views.borrow_mut().entry(document.name().to_owned()).or_insert_with(|| self.new_view(document))
    }

    fn new_view(&self, document: &Document) -> View {
        let run = self.run.get_or_init(|| Run::of(self.project));
        let name = document.name();
        let path = self.project.links.cache.source(name).map_or(Path::new(name), |source| &source.path);
        let scope = &self.project.links.scope;

        let is_open = run.open_roots.contains_key(name);
        let is_named = scope.files.contains_key(path);
        let is_reached_in_folder = scope.walks(path) && (run.has_open_parents || self.is_root(document));
        // Any other file was only reached through a link, which may be a guess or lie behind a condition.
        let is_reached = is_named || is_open || is_reached_in_folder;
        let is_whole = self.is_read(document) && !self.unfinished.contains(name) && is_template(document);
        View {
            is_walked: is_reached && is_whole && !takes_variables(document),
            takes_values: document.root().get("Parameters").is_some()
                || may_lead_to_files(document)
                || mentions(document, &IMPORTS)
                || mentions(document, &REGIONAL),
            is_open,
            has_all_links: run.has_open_parents && !scope.ignores_any() && self.spans_project_of(path),
            is_top: run.open_roots.get(name).copied().unwrap_or_else(|| self.is_root(document)),
        }
    }

    fn is_root(&self, document: &Document) -> bool {
        self.project.roots().binary_search_by_key(&document.name(), |root| root.document.name()).is_ok()
    }
}

impl Run {
    fn of(project: &Project) -> Self {
        let deployed = project.roots().iter().filter(|root| root.is_deployed);
        let tops: FxHashSet<_> = deployed.map(|root| root.document.name()).collect();
        let mut run = Self { open_roots: FxHashMap::default(), has_open_parents: true };
        for Root { document, deployment, origin, .. } in project.roots() {
            // Declared deployments come on top of the others, and are the same in every run over their folder.
            if matches!(origin, Origin::Declared(_)) {
                continue;
            }
            let has_values = deployment.uses_defaults || !deployment.parameters.is_empty();
            // A given region narrows nothing in a template that does not ask for its region.
            if deployment.is_open() || (!has_values && !mentions(document, &REGIONAL)) {
                run.open_roots.insert(document.name().to_owned(), tops.contains(document.name()));
            } else if deployment.uses_defaults || may_lead_to_files(document) {
                run.has_open_parents = false;
            }
        }
        run
    }
}

fn computes_value(key: Node) -> bool {
    key.text().is_some_and(|key| matches!(key, "Ref" | "Condition" | "TemplateURL") || key.starts_with("Fn::"))
}

/// Whether other parameter files could make a cfndsl template generate something else.
fn takes_variables(document: &Document) -> bool {
    document.is_generated()
        && (document.is_data_at(document.own_text().len() as u32 + 1)
            || document.text().contains("external_parameters"))
}

/// The body of the resource, parameter or the like that `node` is in.
pub(crate) fn entry_around(node: Node) -> Option<Node> {
    let holders: Vec<_> = node.ancestors().collect();
    let [.., entry, section, _root] = holders[..] else { return None };
    // It may be the entry's key.
    if entry.key().is_some() { Some(entry) } else { section.get(entry.text()?) }
}
