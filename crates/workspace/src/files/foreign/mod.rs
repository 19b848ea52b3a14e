//! Recognises files that another tool turns into a template, so that CloudFormation never receives them as written.
//!
//! A real template may hold the same marks as data: in a dynamic reference, a script or an SSM document. So a mark
//! counts only where CloudFormation could not take it: in the `layout` of the file, or in one of the strict `values`.
//! The files of deployment `tools` are known by their own keys, or by the file that includes them.

mod layout;
mod marks;
mod tools;
mod values;

use std::path::Path;

use stackproof_syntax::{Document, Position};

use crate::files::scope::Scope;
use crate::workers::START;
use marks::Marks;

const EXTENSIONS: [(&str, Language); 11] = [
    ("j2", Language::Jinja),
    ("jinja", Language::Jinja),
    ("jinja2", Language::Jinja),
    ("liquid", Language::Jinja),
    ("erb", Language::Erb),
    ("ejs", Language::Erb),
    ("gotmpl", Language::Go),
    ("hbs", Language::Mustache),
    ("handlebars", Language::Mustache),
    ("mustache", Language::Mustache),
    ("tftpl", Language::Terraform),
];

/// Why a file is neither checked nor repaired.
#[derive(Clone, Copy, Debug, thiserror::Error)]
pub enum Foreign {
    #[error("it is written in {0}; check the template that is rendered from it")]
    TemplateLanguage(Language),
    #[error("org-formation rewrites it before it is deployed")]
    OrgFormation,
    #[error("the Serverless Framework merges it into a service; check the template that it packages")]
    ServerlessFragment,
    #[error("Chalice merges it into an app; check the template that it packages")]
    ChaliceFragment,
    #[error("its resources are in other files; check the template that a build makes of them")]
    WithoutResources,
    #[error("another file includes it; check that one, or the template that a build makes of it")]
    Snippet,
    #[error("it is a CDK stack without resources, which the CDK does not deploy")]
    EmptyCdkStack,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Language {
    #[error("Jinja or a similar template language")]
    Jinja,
    #[error("ERB or a similar template language")]
    Erb,
    #[error("Go's template language")]
    Go,
    #[error("Mustache or Handlebars")]
    Mustache,
    #[error("Terraform's template language")]
    Terraform,
    #[error("a form that `envsubst` or a similar tool fills in")]
    Variables,
}

/// Why the file at `path` is foreign, and the place that shows it.
pub fn recognise(scope: &Scope, path: &Path, document: &Document) -> Option<(Foreign, Position)> {
    if let Some(language) = language_of_name(path) {
        return Some((Foreign::TemplateLanguage(language), START));
    }
    if let Some((why, mark)) = tools::recognise(scope, path, document) {
        return Some((why, document.position(mark.span().start)));
    }
    let marks = Marks::new(document);
    let (language, offset) = layout::first_mark(&marks).or_else(|| values::first_mark(&marks))?;
    Some((Foreign::TemplateLanguage(language), document.position(offset)))
}

/// Both `app.yaml.j2` and `app.j2.yaml` are in use.
pub fn language_of_name(path: &Path) -> Option<Language> {
    let name = path.file_name()?.to_str()?;
    let mut extensions = name.split('.').skip(1);
    extensions.find_map(|found| EXTENSIONS.iter().find(|(known, _)| *known == found)).map(|(_, language)| *language)
}
