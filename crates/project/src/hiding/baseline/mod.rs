//! A list of accepted findings, which hides those and lets new ones show.
//!
//! `key` says which findings are the same, and `file` reads and writes the list.

mod file;
mod key;

use std::collections::BTreeMap;
use std::path::PathBuf;

use rustc_hash::FxHashMap;
use stackproof_rules::{Finding, Rule, Step, run_faults};

use crate::Report;
use crate::files::paths::identity;
use crate::hiding::coverage::Coverage;
pub use file::BaselineError;
use key::Key;

type Counts = BTreeMap<Key, usize>;

#[derive(Clone, Debug)]
pub struct Baseline {
    /// As it was named.
    path: PathBuf,
    /// Canonical. The files count from here.
    folder: PathBuf,
    counts: Counts,
    /// Whether a run takes in its findings, and does not just compare them.
    is_renewed: bool,
}

/// What a baseline did in a run.
#[derive(Clone, Debug, Default)]
pub struct Baselined {
    pub hidden: usize,
    /// How many of its findings are surely no more.
    pub gone: usize,
    /// What is to be written, if it was [read for that](Baseline::read_to_renew).
    pub renewed: Option<Baseline>,
}

impl Baseline {
    /// Takes the accepted findings out of `report`.
    pub(crate) fn apply(&self, report: &mut Report, coverage: &Coverage) {
        // Repeats must not be counted.
        report.order_findings();
        let mut run = Comparison { baseline: self, coverage, files: FxHashMap::default(), left: self.counts.clone() };
        let keys: Vec<_> = report.findings.iter().map(|finding| run.own_key(finding)).collect();
        let mut is_known: Vec<_> = keys.iter().map(|key| key.as_ref().is_some_and(|key| run.take(key))).collect();
        // A fault between two entries is reported at the other one once they change places.
        for ((finding, key), is_known) in report.findings.iter().zip(&keys).zip(&mut is_known) {
            *is_known = *is_known || key.is_some() && run.other_keys(finding).iter().any(|key| run.take(key));
        }
        let (gone, mut kept) = run.split_rest();

        let found = report.findings.len();
        for ((mut finding, key), is_known) in std::mem::take(&mut report.findings).into_iter().zip(keys).zip(is_known) {
            match key {
                Some(key) if self.is_renewed => *kept.entry(key).or_default() += 1,
                _ if is_known => {}
                key => {
                    let count = key.and_then(|key| self.counts.get(&key));
                    finding.notes.extend(count.map(|count| {
                        format!("the baseline hides {count} of this rule at this path; the new one may be among them")
                    }));
                    report.findings.push(finding);
                }
            }
        }
        let renewed = self.is_renewed.then(|| Self { counts: kept, ..self.clone() });
        report.baselined = Some(Baselined { hidden: found - report.findings.len(), gone, renewed });
    }
}

struct Comparison<'a> {
    baseline: &'a Baseline,
    coverage: &'a Coverage<'a>,
    /// What the baseline calls the files of the run.
    files: FxHashMap<String, String>,
    /// What no finding has matched so far.
    left: Counts,
}

impl Comparison<'_> {
    fn file(&mut self, name: &str) -> String {
        let file = self.files.entry(name.to_owned()).or_insert_with(|| {
            let source = self.coverage.project.links.library.source(name);
            let path = source.map_or_else(|| identity(name.as_ref()), |source| source.path.clone());
            key::file_from(&self.baseline.folder, &path)
        });
        file.clone()
    }

    fn key(&mut self, finding: &Finding, file: &str, path: &[Step]) -> Key {
        Key { file: self.file(file), path: key::path_of(path), rule: key::rule_of(finding.rule, finding.id).to_owned() }
    }

    /// `None` for what no baseline may hide: a mandatory check, or that the run did not do its job.
    fn own_key(&mut self, finding: &Finding) -> Option<Key> {
        let is_run_broken =
            [run_faults::BAD_CONFIGURATION.name, run_faults::INTERNAL_ERROR.name].contains(&finding.rule.name);
        let may_hide = !is_run_broken && !self.coverage.selection().is_mandatory(finding.rule, finding.id);
        may_hide.then(|| self.key(finding, &finding.location.file, &finding.path))
    }

    fn other_keys(&mut self, finding: &Finding) -> Vec<Key> {
        let accomplices = finding.accomplices.iter().map(|other| (&other.location.file, other.path.clone()));
        let related = finding.related.iter().filter_map(|other| {
            let document = self.coverage.document(&other.location.file)?;
            Some((&other.location.file, Step::path_of(document.node_at(other.location.span.start))))
        });
        let places: Vec<_> = accomplices.chain(related).collect();
        places.into_iter().map(|(file, path)| self.key(finding, file, &path)).collect()
    }

    fn take(&mut self, key: &Key) -> bool {
        self.left.get_mut(key).filter(|count| **count > 0).map(|count| *count -= 1).is_some()
    }

    /// Of what no finding matched: how much is gone, and what this run cannot speak for.
    fn split_rest(mut self) -> (usize, Counts) {
        self.left.retain(|_, count| *count > 0);
        let documents = self.coverage.documents.iter().filter(|_| !self.left.is_empty()).collect::<Vec<_>>();
        let names: FxHashMap<_, _> = documents.into_iter().map(|name| (self.file(name), name.as_str())).collect();
        let (gone, kept): (Counts, Counts) =
            std::mem::take(&mut self.left).into_iter().partition(|(key, _)| match names.get(&key.file) {
                Some(name) => self.is_gone_from_template(key, name),
                None => self.is_gone_from_other_file(key),
            });
        (gone.values().sum(), kept)
    }

    fn is_gone_from_template(&self, key: &Key, name: &str) -> bool {
        let (coverage, links) = (self.coverage, &self.coverage.project.links);
        let Some(source) = links.library.source(name).filter(|it| !links.scope.ignores(&it.path)) else { return false };
        if !coverage.is_read(&source.document) {
            return false;
        }
        let Some(node) = key::follow(source.document.root(), &key.path) else {
            return !source.document.is_generated() || coverage.spans_project_of(&source.path);
        };
        self.rule(key).is_some_and(|rule| {
            // Notes are off in most runs, which must not keep the other findings of their rule listed for ever.
            let is_on = |id: &&'static str| coverage.is_on(rule, id, node);
            rule.ids.iter().any(is_on)
                && rule.ids.iter().filter(|id| !id.starts_with('I')).all(is_on)
                && (coverage.spans_project_of(&source.path) || coverage.rules_out(rule, node))
        })
    }

    /// A file that was deleted, or one that only serves the templates.
    fn is_gone_from_other_file(&self, key: &Key) -> bool {
        let links = &self.coverage.project.links;
        let path = self.baseline.folder.join(&key.file);
        // An absolute path could make Windows contact another machine.
        if links.scope.folders.is_empty() || !path.starts_with(&self.baseline.folder) {
            return false;
        }
        let Some(existing) = path.ancestors().find_map(|it| Some((it, dunce::canonicalize(it).ok()?))) else {
            return false;
        };
        let (is_deleted, canonical) = (existing.0 != path, existing.1);
        let is_read = || {
            let is_part =
                links.library.source(&links.scope.name(&canonical)).is_some_and(|it| it.document.is_generated());
            is_part || key.rule == run_faults::BAD_DEPLOYMENT_FILE.name
        };
        let is_on = |rule: &Rule| rule.ids.iter().all(|id| self.coverage.selection().admits(rule, id));
        match is_deleted {
            true => links.scope.walks(&canonical),
            false => {
                self.coverage.spans_project_of(&canonical)
                    && !links.scope.ignores(&canonical)
                    && is_read()
                    && self.rule(key).is_some_and(is_on)
            }
        }
    }

    /// `None` for a rule that this run does not compare, such as a newer release's or one of the user's that is not loaded.
    fn rule(&self, key: &Key) -> Option<&'static Rule> {
        let selection = self.coverage.selection();
        let rule = selection
            .candidates()
            .filter(|rule| rule.ids.iter().any(|id| key::rule_of(rule, id) == key.rule))
            .last()?;
        // The findings of a mandatory rule match nothing, though they are there.
        let is_compared = !rule.ids.iter().any(|id| selection.is_mandatory(rule, id));
        (is_compared && !std::ptr::eq(rule, &run_faults::CUSTOM_RULE)).then_some(rule)
    }
}
