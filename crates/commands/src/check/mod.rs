//! Checks each root of a run with all that it nests, and then the roots against each other.

mod defaults;
mod other_files;
mod outcome;

use std::collections::BTreeSet;
use std::io::ErrorKind;
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};

use stackproof_diagnostics::{Finding, Level, Location, Unchecked};
use stackproof_engine::{Checked, Checker, Half, LinkSummary};
use stackproof_eval::Host;
use stackproof_rules::{tool_errors, unreadable};
use stackproof_workspace::config::Config;
use stackproof_workspace::files::cache::FileCache;
use stackproof_workspace::files::discover;
use stackproof_workspace::files::read::{Failure, START};
use stackproof_workspace::fs::FileSystem;
use stackproof_workspace::{CacheSession, Project, ResultCache, Root, Setup, secrets, workers};

use crate::constructs::Constructs;
use crate::suppression::coverage::Coverage;
use crate::suppression::ignores;
use crate::{Report, Settings};

/// With so many templates for each root, checking the roots side by side would leave threads idle.
const TEMPLATES_OF_LARGE_TREE: usize = 16;

/// Checks the project in the working folder of `fs`, with its configuration, deployment files and baseline.
///
/// `settings` take the place of the command line. The home folder and AWS's environment variables are not read.
/// Mistakes in the configuration come back as findings, and nothing else is checked then.
///
/// # Errors
///
/// If the baseline, or the user's own rules or schemas, cannot be loaded.
///
/// # Example
///
/// ```
/// use stackproof_commands::{Settings, check_project};
/// use stackproof_workspace::fs::InMemory;
///
/// let template = "
/// Resources:
///   Jobs:
///     Type: AWS::SQS::Queue
///     Properties:
///       QueueNam: jobs
/// ";
/// let files = InMemory::new([
///     ("stackproof.toml", "[check]\nignore-templates = ['drafts/*.yaml']"),
///     ("drafts/queue.yaml", template),
///     ("stacks/queue.yaml", template),
/// ]);
/// let report = check_project(files, Settings::default())?;
///
/// let [finding] = &report.findings[..] else { panic!("expected one finding") };
/// assert_eq!(finding.rule.name, "unknown-property");
/// assert_eq!((finding.location.file.as_str(), finding.location.start.line), ("stacks/queue.yaml", 6));
/// # anyhow::Ok(())
/// ```
pub fn check_project(fs: impl FileSystem + 'static, mut settings: Settings) -> anyhow::Result<Report> {
    let cache = FileCache::new(fs);
    let config = match Config::load(cache.fs(), None, None) {
        Ok(config) => config,
        Err(mistakes) => return Ok(mistakes.into()),
    };
    settings.configure(cache.fs(), &config)?;
    let mut paths = settings.configure_files(cache.fs(), &config)?;
    if paths.is_empty() && settings.inputs.deployment_files.is_empty() {
        paths.push(".".into());
    }
    Ok(check_in(&cache, &paths, &settings, &|_, _| {}))
}

/// The names of the templates that a check begins with, in order. Those that they nest are left out.
pub fn templates(cache: &FileCache, paths: &[PathBuf], settings: &Settings) -> Vec<String> {
    let project = Project::open(cache, paths, &settings.inputs);
    let is_there = |failure: &Failure| !matches!(failure, Failure::Io(error) if error.kind() == ErrorKind::NotFound);
    let broken = project.unreadable.iter().filter(|(_, failure)| is_there(failure)).map(|(name, _)| name.as_str());
    let read = project.templates.iter().copied().chain(project.roots().iter().map(|root| root.document.name()));
    read.chain(broken).collect::<BTreeSet<_>>().into_iter().map(str::to_owned).collect()
}

/// Checks the files in `paths`, and the templates below the folders in it.
/// `progress` is told how many roots are done, and of how many.
pub fn check_in(
    cache: &FileCache,
    paths: &[PathBuf],
    settings: &Settings,
    progress: &(dyn Fn(usize, usize) + Sync),
) -> Report {
    run(cache, paths, settings, None, progress)
}

/// Like [`check_in`], but repeats only the work that differs from what `results` holds.
pub fn check_again(cache: &FileCache, paths: &[PathBuf], settings: &Settings, results: &ResultCache) -> Report {
    run(cache, paths, settings, Some(results), &|_, _| {})
}

fn run(
    cache: &FileCache,
    paths: &[PathBuf],
    settings: &Settings,
    results: Option<&ResultCache>,
    progress: &(dyn Fn(usize, usize) + Sync),
) -> Report {
    let mut project = Project::reopen(cache, paths, &settings.inputs, results);
    let session = CacheSession::new(results, &project.links, project.roots());
    let open_roots = project.roots().iter().filter(|root| root.deployment.is_open());
    project.links.checked_by_themselves = open_roots.map(|root| root.document.name()).collect();
    let (checker, done) = (stackproof_rules::checker(settings.selection.clone()), AtomicUsize::new(0));
    // A whole tree takes longest, so it must not be left until the other threads are idle.
    let mut queue: Vec<_> = project.roots().iter().enumerate().collect();
    queue.sort_by_key(|(_, root)| root.deployment.is_shallow);
    // A result that is kept has to record what it reads, which only one thread can.
    let is_one_tree = results.is_none() && project.documents().len() >= TEMPLATES_OF_LARGE_TREE * queue.len();
    let mut checked = workers::map(&queue, |&(index, root)| {
        let halves =
            (is_one_tree && !root.deployment.is_shallow).then(|| check_in_halves(&checker, project.host(), root));
        let whole = || session.check(&project.links, root, |host| check_root(&checker, host, root));
        let checked = halves.flatten().unwrap_or_else(whole);
        progress(done.fetch_add(1, Ordering::Relaxed) + 1, queue.len());
        (index, checked)
    });
    checked.sort_by_key(|(index, _)| *index);
    let checked: Vec<_> = checked.into_iter().map(|(_, checked)| checked).collect();
    let link_summaries: Vec<_> = checked.iter().map(|checked| &checked.link_summary).collect();
    let between = project.roots().first().map_or_else(Vec::new, |first| {
        workers::contain_panic(first.document.name(), || checker.check_between(project.host(), &link_summaries))
            .unwrap_or_else(|panic| vec![*panic])
    });
    conclude(project, checked, between, settings)
}

/// `None` if the root has to be checked as a whole, which also reports a crash.
fn check_in_halves(checker: &Checker, host: &(dyn Host + Sync), root: &Root) -> Option<Checked> {
    let check = |half: &Half| {
        workers::contain_panic(root.document.name(), || {
            checker.check_half(host, root.document, &root.deployment, *half)
        })
    };
    let halves: Result<Vec<_>, _> = workers::map(&Half::BOTH, check).into_iter().collect();
    let join = || checker.join(halves.ok()?.try_into().ok()?, root.document);
    workers::contain_panic(root.document.name(), join).ok()?
}

pub(crate) fn check_root(checker: &Checker, host: &dyn Host, root: &Root) -> Checked {
    let name = root.document.name();
    let check = || {
        workers::panic_if_asked("check", name);
        let mut checked = checker.check_in(host, root.document, &root.deployment);
        other_files::limit_repairs(&mut checked.findings, root.document);
        checked
    };
    workers::contain_panic(name, check).unwrap_or_else(|panic| {
        let link_summary = LinkSummary { documents: vec![name.to_owned()], ..LinkSummary::default() };
        Checked { findings: vec![*panic], link_summary, ..Checked::default() }
    })
}

/// The report of a run, from what was found in each root of `project` and what else was.
pub(crate) fn conclude(mut project: Project, checked: Vec<Checked>, more: Vec<Finding>, settings: &Settings) -> Report {
    let selection = &settings.selection;
    let Setup { findings, unchecked, sources } = std::mem::take(&mut project.setup);
    let mut report = Report { findings, unchecked, sources, ..Report::default() };
    report.findings.retain(|finding| selection.admits(finding.rule, finding.id));
    report.findings.extend(more);

    let failures = project.links.unreadable().into_iter().chain(std::mem::take(&mut project.unreadable));
    let mut failed = BTreeSet::new();
    for (name, failure) in failures {
        if let Failure::Foreign(why, at) = failure {
            report.foreign_files.insert(
                name.clone(),
                Unchecked { location: Location::without_text(&name, *at), reason: why.to_string() },
            );
            continue;
        }
        let finding = finding_of(&name, failure);
        if selection.admits(finding.rule, finding.id) {
            failed.insert(name);
            report.findings.push(finding);
        } else {
            // The user has waived the error, but the file still went unchecked.
            report.unchecked.push(Unchecked { location: finding.location, reason: finding.message });
        }
    }
    let documents: BTreeSet<_> = checked.iter().flat_map(|root| &root.link_summary.documents).cloned().collect();
    report.files = documents.len() + failed.len();

    let mut passed: Vec<_> = checked.iter().flat_map(|root| &root.link_summary.passed_secrets).cloned().collect();
    outcome::add_roots(&mut report, &project, checked, failed.is_empty());
    // A credential stays masked even if a comment or the baseline hides its finding.
    let credentials = report.findings.iter().filter(|it| it.rule == stackproof_rules::WRITTEN_CREDENTIAL.rule);
    passed.extend(credentials.map(|it| it.location.clone()));
    let coverage = Coverage::new(&project, &documents, selection, &report.findings, &report.unchecked);
    ignores::apply(&mut report.findings, &coverage);
    // An ignored template is still read when another one nests it.
    report.findings.retain(|finding| !project.links.scope.ignores_name(&finding.location.file));
    if let Some(baseline) = &settings.baseline {
        // Repeats must not be counted.
        report.order_findings();
        report.baselined = Some(baseline.apply(&mut report.findings, &coverage));
    }
    if !settings.lists_placeholder_uses {
        defaults::fold_placeholders(&mut report.findings);
    }
    // This comes after the baseline, which would otherwise take these findings for gone.
    report.findings.retain(|finding| !project.links.parts.outside.contains(finding.location.file.as_str()));
    Constructs::of(&project).add_to(&mut report.findings);
    report.selection = selection.clone();
    report.secrets =
        secrets::by_file(documents.iter().filter_map(|name| project.host().document(name)), project.roots(), passed);
    report.finish(|name| {
        // Any other file may hold the values of parameters, which are not shown.
        project
            .host()
            .document(name)
            .filter(|it| documents.contains(name) || it.is_generated() || discover::is_template(it))
    })
}

fn finding_of(name: &str, failure: &Failure) -> Finding {
    match failure {
        Failure::Io(error) if error.kind() == ErrorKind::NotFound => {
            let place = Location::without_text(name, START);
            Finding::new(&tool_errors::BAD_CONFIGURATION, Level::Error, place, format!("`{name}` does not exist"))
        }
        Failure::Misconfigured(at, why) => Finding {
            notes: vec!["the templates that take it are not checked".to_owned()],
            ..Finding::new(&tool_errors::BAD_DEPLOYMENT_FILE, Level::Error, (**at).clone(), why.clone())
        },
        Failure::Panic(finding) => (**finding).clone(),
        _ => unreadable(name, failure.position(), failure.to_string()),
    }
}
