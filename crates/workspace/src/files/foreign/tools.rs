//! Files that look like templates, but that a deployment tool rewrites or skips.

use std::path::Path;

use stackproof_syntax::{Document, Node, NodeKind};

use super::Foreign;
use crate::files::scope::Scope;
use crate::fs::FileSystem;

/// The sections that org-formation adds: <https://github.com/org-formation/org-formation-reference>.
const ORGANIZATION_SECTIONS: [&str; 3] = ["Organization", "OrganizationBindings", "DefaultOrganizationBinding"];
const SERVICE_FILES: [&str; 2] = ["serverless.yml", "serverless.yaml"];
/// How many folders are searched for a service file, from the fragment's own upwards.
const SERVICE_FOLDERS: usize = 4;
/// Resources that Chalice generates, and that its `--merge-template` may name or add to:
/// <https://aws.github.io/chalice/topics/cfn.html>.
const CHALICE_IDS: [&str; 3] = ["RestAPI", "APIHandler", "WebsocketAPI"];

/// Why the file at `path` is foreign, and the node that shows it.
pub(super) fn recognise<'d>(scope: &Scope, path: &Path, document: &'d Document) -> Option<(Foreign, Node<'d>)> {
    let root = document.root();
    if let Some(mark) = org_formation_mark(root) {
        return Some((Foreign::OrgFormation, mark));
    }
    if is_empty_cdk_stack(scope.fs(), path, document) {
        return Some((Foreign::EmptyCdkStack, root));
    }
    if is_chalice_fragment(scope, path, document) {
        return Some((Foreign::ChaliceFragment, root));
    }
    is_serverless_fragment(scope, path).then_some((Foreign::ServerlessFragment, root))
}

fn org_formation_mark(root: Node) -> Option<Node> {
    let version = root.get("AWSTemplateFormatVersion");
    if version.and_then(Node::text).is_some_and(|text| text.ends_with("-OC")) {
        return version;
    }
    if let Some((key, _)) = ORGANIZATION_SECTIONS.iter().find_map(|name| root.entry(name)) {
        // A resource that has slipped out of its section may have such a name.
        if root.get(key.text()?)?.get("Type").is_none() {
            return Some(key);
        }
    }
    root.get("Resources")?.entries().find_map(|(_, resource)| resource.get("OrganizationBinding"))
}

fn is_empty_cdk_stack(fs: &dyn FileSystem, path: &Path, document: &Document) -> bool {
    let root = document.root();
    let has_resources = root.get("Resources").is_some_and(|it| it.kind() != NodeKind::Map || !it.is_empty());
    if has_resources || root.kind() != NodeKind::Map || !document.diagnostics().is_empty() {
        return false;
    }
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    // A nested stack is sent to CloudFormation whatever it holds.
    if !name.ends_with(".template.json") || name.ends_with(".nested.template.json") {
        return false;
    }
    let checks_bootstrap = root.get("Parameters").is_some_and(|it| it.get("BootstrapVersion").is_some());
    checks_bootstrap || fs.is_file(&path.with_file_name("manifest.json"))
}

fn is_chalice_fragment(scope: &Scope, path: &Path, document: &Document) -> bool {
    let root = document.root();
    let is_foreign_id = |id: &&str| {
        let declared = root.get("Resources").and_then(|resources| resources.get(id)?.get("Type"));
        declared.is_none() && document.text().split(|c: char| !c.is_ascii_alphanumeric()).any(|word| word == *id)
    };
    root.get("Transform").is_none()
        && scope.exists(&path.with_file_name(".chalice"))
        && CHALICE_IDS.iter().any(is_foreign_id)
}

fn is_serverless_fragment(scope: &Scope, path: &Path) -> bool {
    let (fs, folders) = (scope.fs(), scope.folders_around(path).take(SERVICE_FOLDERS));
    let mut services =
        folders.flat_map(|folder| SERVICE_FILES.map(|name| folder.join(name))).filter(|it| scope.exists(it));
    services.any(|service| fs.is_file(&service) && !fs.is_symlink(&service) && includes(fs, &service, path))
}

/// Whether the `service` file has `${file(…)}` with the canonical `path`.
fn includes(fs: &dyn FileSystem, service: &Path, path: &Path) -> bool {
    let text = fs.read(service).ok().and_then(|bytes| stackproof_syntax::decode(bytes).ok());
    let (Some((text, _)), Some(folder), Some(name)) = (text, service.parent(), path.file_name()) else {
        return false;
    };
    let lines = text.lines().filter(|line| !line.trim_start().starts_with('#'));
    let calls = lines.flat_map(|line| line.split("${file(").skip(1));
    let mut files = calls.filter_map(|rest| Some(Path::new(rest.split_once(')')?.0.trim_matches([' ', '"', '\'']))));
    files.any(|file| file.file_name() == Some(name) && fs.identity(&folder.join(file)) == path)
}
