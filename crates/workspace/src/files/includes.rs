//! The includes that a file spells out, read from its tree alone.

use std::path::Path;

use stackproof_syntax::{Document, Node};

use super::looks::{INCLUDE, mentions};

/// Every file with an include has this text.
pub const WORD: &str = "nclude";

pub struct Include<'d> {
    /// The function's name, or the `Name` of the transform.
    pub node: Node<'d>,
    /// A path or a URL, which may have variables.
    pub location: &'d str,
    /// Whether it is no function of CloudFormation, so that a build has to replace it. cfn-include has `Fn::Include`
    /// (<https://github.com/monken/cfn-include>), and the scripts of many projects have tags such as `!YAMLInclude`.
    pub is_for_build: bool,
}

impl Include<'_> {
    pub fn file_name(&self) -> Option<&str> {
        Path::new(self.location).file_name()?.to_str()
    }
}

pub fn of(document: &Document) -> Vec<Include<'_>> {
    if !mentions(document, &[WORD]) {
        return Vec::new();
    }
    let names = document.nodes_where(|node| node.text().is_some_and(|text| text == INCLUDE || is_for_build(text)));
    let includes = names.filter_map(|node| {
        let is_for_build = node.text() != Some(INCLUDE);
        let argument = if is_for_build { node.value()? } else { node.parent()?.get("Parameters")?.get("Location")? };
        let argument = ["location", "Fn::Sub"].iter().find_map(|key| argument.get(key)).unwrap_or(argument);
        // One may name several files, each with a flag or a query.
        let locations = argument.text()?.split(',').filter_map(|it| it.trim().split(['#', '?', '|']).next());
        Some(locations.map(move |location| Include { node, location, is_for_build }))
    });
    includes.flatten().collect()
}

/// Rain's `Rain::Include` is evaluated as an unknown value, so its templates are checked.
fn is_for_build(key: &str) -> bool {
    key.strip_prefix("Fn::").is_some_and(|name| !name.contains("::") && name.to_ascii_lowercase().ends_with("include"))
}
