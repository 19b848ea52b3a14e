//! Flags that several commands share, spelt as cfn-lint spells them.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow, ensure};
use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use stackproof_commands::{Report, Settings};
use stackproof_diagnostics::nearest;
use stackproof_engine::{RuleOption, Security, Selection, regions_named};
use stackproof_rules::KnownOption;
use stackproof_workspace::config::Config;
use stackproof_workspace::fs::FileSystem;
use stackproof_workspace::{Assignment, RunInputs};

use crate::custom::CustomOptions;
use crate::{swallowed, terminal};

/// The first that is set counts.
const REGION_VARIABLES: [&str; 2] = ["AWS_REGION", "AWS_DEFAULT_REGION"];

#[derive(Args, Clone)]
#[command(next_help_heading = "Inputs")]
pub struct DeploymentOptions {
    /// Use these values, and defaults for the other parameters
    #[arg(long, value_name = "NAME=VALUE", num_args = 1..)]
    parameters: Vec<String>,
    /// Use the values in these JSON or YAML files, each as one deployment
    #[arg(long, value_name = "FILE", num_args = 1..)]
    parameter_files: Vec<PathBuf>,
    /// Give cfndsl templates the variables in this YAML or JSON file; repeat it to merge several
    #[arg(long, value_name = "FILE")]
    cfndsl_vars: Vec<PathBuf>,
    /// Assume these regions, or ALL_REGIONS [default: AWS_REGION, AWS_DEFAULT_REGION, or else any]
    #[arg(short, long, alias = "region", value_name = "REGION", num_args = 1.., value_delimiter = ',', value_parser = region)]
    regions: Vec<String>,
}

#[derive(Args, Clone, Default)]
#[command(next_help_heading = "Rules")]
pub struct SelectionOptions {
    /// Turn off rules, by name, id or the beginning of ids
    #[arg(short, long, value_name = "RULE", num_args = 1.., value_delimiter = ',')]
    ignore_checks: Vec<String>,
    /// Turn on notes, by name, id or the beginning of ids (`I` for all)
    #[arg(short = 'c', long, value_name = "RULE", num_args = 1.., value_delimiter = ',')]
    include_checks: Vec<String>,
    /// Keep these rules on, whatever turns them off
    #[arg(short, long, value_name = "RULE", num_args = 1.., value_delimiter = ',')]
    mandatory_checks: Vec<String>,
    /// Turn on experimental rules
    #[arg(short = 'e', long)]
    include_experimental: bool,
    #[command(flatten)]
    security: SecurityOption,
    /// Make a child or an import that the project does not supply an error
    #[arg(long)]
    strict_links: bool,
    /// Exports, stacks and children that --strict-links lets come from outside
    #[arg(long, value_name = "NAME", num_args = 1.., value_delimiter = ',')]
    external_links: Vec<String>,
    /// Do not report templates that are missing or malformed
    #[arg(short = 'b', long)]
    ignore_bad_template: bool,
    /// Set options of rules, such as E3012:strict=true
    #[arg(short = 'x', long, value_name = "ID:KEY=VALUE", num_args = 1.., value_delimiter = ',', value_parser = option)]
    configure_rule: Vec<RuleOption>,
    /// Read this file, in place of .cfnlintrc and [check] in stackproof.toml
    #[arg(long, value_name = "FILE")]
    config_file: Option<PathBuf>,
    /// Merge the lists of the command line, the template and the configuration
    #[arg(long)]
    merge_configs: bool,
    #[command(flatten)]
    custom: CustomOptions,
}

// Those of the `SelectionOptions` that bear on an update. clap would show a doc comment as the help of `diff`.
#[derive(Args)]
#[command(next_help_heading = "Rules")]
pub struct RiskOptions {
    #[command(flatten)]
    security: SecurityOption,
    /// Leave out risks, by the name or id of their rule, or the name of their constraint
    #[arg(short, long, value_name = "RULE", num_args = 1.., value_delimiter = ',')]
    ignore_checks: Vec<String>,
    /// Keep these rules on, whatever turns them off
    #[arg(short, long, value_name = "RULE", num_args = 1.., value_delimiter = ',')]
    mandatory_checks: Vec<String>,
    /// Read this file, in place of .cfnlintrc and [check] in stackproof.toml
    #[arg(long, value_name = "FILE")]
    config_file: Option<PathBuf>,
    /// Merge the lists of the command line and the configuration
    #[arg(long)]
    merge_configs: bool,
    /// Take what replaces a private type from the schemas in these folders
    #[arg(short = 's', long, value_name = "DIR", num_args = 1..)]
    registry_schemas: Vec<PathBuf>,
}

impl From<RiskOptions> for SelectionOptions {
    fn from(options: RiskOptions) -> Self {
        let RiskOptions { security, ignore_checks, mandatory_checks, config_file, merge_configs, registry_schemas } =
            options;
        let custom = CustomOptions { registry_schemas, ..CustomOptions::default() };
        Self { security, ignore_checks, mandatory_checks, config_file, merge_configs, custom, ..Self::default() }
    }
}

#[derive(Args, Clone, Default)]
struct SecurityOption {
    /// Also report who can get in; with `=all`, missing hardening too, under checkov's ids
    #[arg(long, value_name = "LEVEL", num_args = 0..=1, require_equals = true, default_missing_value = "exposure", value_parser = security())]
    security: Option<Security>,
}

fn security() -> impl TypedValueParser<Value = Security> {
    PossibleValuesParser::new(Security::NAMES).map(|name| Security::named(&name).unwrap_or(Security::Off))
}

impl SelectionOptions {
    fn ensure_no_path_is_swallowed(&self) -> anyhow::Result<()> {
        swallowed::ensure_rules("--ignore-checks", &self.ignore_checks)?;
        swallowed::ensure_rules("--include-checks", &self.include_checks)?;
        swallowed::ensure_rules("--mandatory-checks", &self.mandatory_checks)?;
        self.custom.ensure_no_path_is_swallowed()
    }
}

/// The command line's settings over the configured ones. Mistakes in those are given to `show`, and end the call.
pub fn settings(
    fs: &dyn FileSystem,
    deployment: DeploymentOptions,
    selection: SelectionOptions,
    show: impl FnOnce(&Report) -> anyhow::Result<()>,
) -> anyhow::Result<(Settings, Config)> {
    selection.ensure_no_path_is_swallowed()?;
    let mut config =
        Config::load(fs, selection.config_file.as_deref(), env::home_dir().as_deref()).or_else(|mistakes| {
            show(&mistakes.into())?;
            Err(anyhow!("the configuration has mistakes, so nothing was done"))
        })?;
    config.merge_configs |= selection.merge_configs;
    let extensions = selection.custom.clone().into();
    let mut settings =
        Settings { selection: selection.into(), inputs: deployment.try_into()?, extensions, ..Settings::default() };
    settings.configure(fs, &config)?;
    if settings.inputs.regions.is_empty() {
        settings.inputs.default_region = region_of_environment()?;
    }
    for RuleOption { rule, key, .. } in settings.selection.options.iter().filter(|option| !option.has_effect()) {
        terminal::say(&format!("warning: the option `{key}` of `{rule}` has no effect"));
    }
    Ok((settings, config))
}

/// For a command whose standard output is not for findings.
pub fn show_on_stderr(report: &Report) -> anyhow::Result<()> {
    terminal::print_to_stderr(|out| crate::formats::text::write(report, terminal::has_color(&std::io::stderr()), out));
    Ok(())
}

fn region_of_environment() -> anyhow::Result<Option<String>> {
    let mut set = REGION_VARIABLES.iter().filter_map(|variable| Some((variable, env::var(variable).ok()?)));
    let Some((variable, name)) = set.find(|(_, name)| !name.is_empty()) else { return Ok(None) };
    stackproof_schema::region(&name).with_context(|| format!("{variable} is `{name}`, which is not a region"))?;
    Ok(Some(name))
}

/// The words are read here because clap would repeat a malformed one, which may be a secret.
pub fn assignments(flag: &str, words: &[String]) -> anyhow::Result<Vec<Assignment>> {
    let assignment = |(word, number): (&String, usize)| {
        ensure!(!Path::new(word).exists(), "word {number} of `{flag}` is a path; put `--` before paths");
        Assignment::parse(word)
            .with_context(|| format!("word {number} of `{flag}` is not NAME=VALUE; put `--` before paths"))
    };
    words.iter().zip(1..).map(assignment).collect()
}

impl TryFrom<DeploymentOptions> for RunInputs {
    type Error = anyhow::Error;

    fn try_from(
        DeploymentOptions { parameters, parameter_files, cfndsl_vars, regions }: DeploymentOptions,
    ) -> anyhow::Result<Self> {
        swallowed::ensure_no_templates("--parameter-files", &parameter_files)?;
        let regions = regions.iter().flat_map(|name| regions_named(name)).collect();
        Ok(Self {
            parameters: assignments("--parameters", &parameters)?,
            parameter_files,
            cfndsl_variables: cfndsl_vars,
            regions,
            ..Self::default()
        })
    }
}

impl From<SelectionOptions> for Selection {
    fn from(options: SelectionOptions) -> Self {
        Self {
            ignore: options.ignore_checks,
            include: options.include_checks,
            mandatory: options.mandatory_checks,
            options: options.configure_rule.into_iter().rev().collect(),
            includes_experimental: options.include_experimental,
            ignores_bad_templates: options.ignore_bad_template,
            security: options.security.security,
            has_strict_links: options.strict_links,
            external_links: options.external_links,
            now: Some(now()),
            ..Self::default()
        }
    }
}

/// The time in RFC 3339. `SOURCE_DATE_EPOCH` pins it, so that a run can be repeated.
fn now() -> String {
    let time = match std::env::var("SOURCE_DATE_EPOCH").ok().and_then(|seconds| seconds.parse::<u32>().ok()) {
        Some(seconds) => std::time::UNIX_EPOCH + std::time::Duration::from_secs(seconds.into()),
        None => std::time::SystemTime::now(),
    };
    humantime::format_rfc3339_seconds(time).to_string()
}

fn option(word: &str) -> Result<RuleOption, String> {
    let option = RuleOption::parse(word).ok_or("expected ID:KEY=VALUE; if it is a path, put `--` before it")?;
    option.mistake().map_or(Ok(option), Err)
}

fn region(name: &str) -> Result<String, String> {
    if !regions_named(name).is_empty() {
        return Ok(name.to_owned());
    }
    Err(match nearest(name, stackproof_schema::regions().map(|region| region.name())) {
        Some(suggestion) => format!("no such region; did you mean `{suggestion}`?"),
        None => "no such region; if it is a path, put `--` before it".to_owned(),
    })
}
