//! What one root's tree is made of and depends on, kept after its evaluation is gone.

use stackproof_eval::{Case, Export, Exports, Import, Match, Nesting, Stack, SymbolicText, Wanted};
use stackproof_syntax::NodeId;

use crate::wording;
use stackproof_diagnostics::{Location, Unchecked};

#[derive(Clone, Debug, Default)]
pub struct LinkSummary {
    /// The template of each stack that was checked, the root's first, and the files that they include.
    pub documents: Vec<String>,
    /// The children whose findings were left to their check by themselves, since their place changes nothing.
    pub unchanged_children: Vec<String>,
    /// Where text is written that a parent passes to a `NoEcho` parameter.
    pub passed_secrets: Vec<Location>,
    pub stacks: usize,
    /// The account that the root is declared to be in.
    pub account: Option<String>,
    /// Nested stacks and imports that lead to a template of the run.
    pub followed_links: usize,
    pub unfollowed_links: Vec<Unchecked>,
    pub dependencies: Vec<Dependency>,
    /// The [pattern](stackproof_eval::SymbolicText::pattern) of each import that is sure of its exports. `None` is one that any export
    /// of the run may matter to.
    pub imported: Vec<Option<String>>,
}

/// An import that only one root can satisfy, and that does not hang on a condition.
#[derive(Clone, Debug)]
pub struct Dependency {
    pub root: usize,
    /// Where the imported name is written.
    pub document: String,
    pub node: NodeId,
}

/// The exports of the run that `import` may read, for each name that it may have.
pub fn matches<'a>(import: Import<'a>, exports: &'a Exports) -> Vec<(Case<'a>, Match<'a>)> {
    match import.wanted {
        Wanted::Export(name) => {
            let names = name.cases().into_iter().filter(|name| name.generated_by().is_none());
            names
                .map(|name| (name, exports.matching(&SymbolicText::of(name), &name.env().deployment.regions)))
                .collect()
        }
        Wanted::Output { stack_name, .. } => {
            let of = |name: Case| Match {
                exports: name.text().into_iter().flat_map(|name| exports.of_stack(name)).collect(),
                is_certain: true,
            };
            stack_name.cases().into_iter().map(|name| (name, of(name))).collect()
        }
    }
}

impl LinkSummary {
    /// Also gives what could not be checked.
    pub fn of<'a>(root: &'a Stack<'a>) -> (Self, Vec<Unchecked>) {
        let (mut link_summary, mut unchecked) = (Self::default(), Vec::new());
        let gap = |node, reason: &str| Unchecked { location: Location::of(node), reason: reason.to_owned() };
        link_summary.account.clone_from(&root.env.deployment.account);
        link_summary.passed_secrets = root.passed_secrets().into_iter().map(Location::of).collect();
        for stack in root.tree_with_stack_sets() {
            link_summary.documents.extend(
                stack.included().into_iter().chain([stack.document]).rev().map(|document| document.name().to_owned()),
            );
            if !stack.is_certain {
                continue;
            }
            link_summary.stacks += 1;
            let skipped = stack
                .document
                .diagnostics()
                .iter()
                .filter(|diagnostic| diagnostic.kind == stackproof_syntax::SyntaxDiagnosticKind::Unsupported);
            unchecked.extend(skipped.map(|diagnostic| Unchecked {
                location: Location::new(stack.document, diagnostic.span),
                reason: diagnostic.message.clone(),
            }));
            unchecked
                .extend(stack.unchecked().into_iter().map(|node| gap(node, "what a macro or module makes is unknown")));
            for nesting in stack.resources().flat_map(|resource| resource.nestings()) {
                match nesting {
                    Nesting::Unfollowed { url, reason } => link_summary.unfollowed_links.push(gap(*url, reason)),
                    _ => link_summary.followed_links += 1,
                }
            }
            // Those of a stack set read the exports of other regions and accounts.
            if !stack.is_in_stack_set() {
                stack.imports().into_iter().for_each(|import| link_summary.add(import));
            }
        }
        for import in root.env.imports_of_exporters() {
            let mut of_exporter = Self::default();
            of_exporter.add(import);
            link_summary.imported.extend(of_exporter.imported);
        }
        (link_summary, unchecked)
    }

    fn add(&mut self, import: Import) {
        let (Wanted::Export(name) | Wanted::Output { stack_name: name, .. }) = import.wanted;
        let found = name.env().host.exports().map(|exports| matches(import, exports)).unwrap_or_default();
        let is_export = matches!(import.wanted, Wanted::Export(_));
        let sure =
            |(name, found): &(Case, Match)| (is_export && found.is_certain).then(|| SymbolicText::of(*name).pattern());
        self.imported.extend(found.iter().map(sure).chain(found.is_empty().then_some(None)));
        let is_in_tree = |name: &Case| name.generated_by().is_some() || !name.named_stacks().is_empty();
        if found.iter().any(|(_, found)| !found.exports.is_empty()) || name.cases().iter().any(is_in_tree) {
            self.followed_links += 1;
        } else if name.when.is_possible() {
            let wanted = name.cases().first().map_or("it".to_owned(), |&name| wording::value(name));
            let reason = format!("no stack of this run {} {wanted}", if is_export { "exports" } else { "is called" });
            self.unfollowed_links.push(Unchecked { location: Location::of(name.node()), reason });
        }
        for (name, found) in found.into_iter().filter(|(name, found)| found.is_certain && name.when.is_always()) {
            let root_of = |export: &&Export| export.root;
            if let Some(root) =
                found.exports.first().map(root_of).filter(|&root| found.exports.iter().all(|other| other.root == root))
            {
                let (document, node) = (name.node().document().name().to_owned(), name.node().id());
                self.dependencies.push(Dependency { root, document, node });
            }
        }
    }
}
