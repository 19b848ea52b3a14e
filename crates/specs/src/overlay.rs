//! Gathers private types and overrides into the layer in front of the published schemas.

use std::cell::LazyCell;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde_json::Value;
use stackproof_schema::{Catalog, Compiler, Overlay};
use walkdir::WalkDir;

use crate::overrides::Overrides;
use crate::published::inherited_facts;
use crate::{archive, cache};

/// Uses the schemas in the `registry` folders, and the file of `overrides`, for the rest of the process.
pub fn install_overlay(registry: &[PathBuf], overrides: Option<&Path>) -> Result<()> {
    if registry.is_empty() && overrides.is_none() {
        return Ok(());
    }
    let mut compiler = Compiler::new(stackproof_schema::schema_date()).ignoring_unknown_keywords();
    let mut add = |name: &str, schema: &Value| compiler.add_resource_type(schema, &inherited_facts(name));

    let mut private = BTreeMap::new();
    for entry in registry.iter().flat_map(|folder| WalkDir::new(folder).sort_by_file_name()) {
        let path = entry.context("cannot read the registry schemas")?.into_path();
        if path.extension().is_some_and(|extension| extension == "json") && path.is_file() {
            let place = || format!("in the registry schema {}", path.display());
            let schema = read_json(&path).with_context(place)?;
            let name = schema["typeName"].as_str().context("`typeName` is missing").with_context(place)?;
            add(name, &schema).with_context(place)?;
            private.insert(name.to_owned(), schema);
        }
    }

    let updated = LazyCell::new(|| cache::sources().unwrap_or_default());
    let mut source = |name: &str| {
        private
            .remove(name)
            .or_else(|| archive::read(&updated, name))
            .or_else(|| archive::read(archive::EMBEDDED, name))
    };
    let mut apply = |path| -> Result<Overrides> {
        let overrides = Overrides::parse(read_json(path)?)?;
        for name in overrides.changed_types() {
            let place = || format!("cannot change `{name}`");
            add(name, &overrides.apply(name, source(name)).with_context(place)?).with_context(place)?;
        }
        Ok(overrides)
    };
    let overrides =
        overrides.map(|path| apply(path).with_context(|| format!("in the override spec {}", path.display())));
    let overrides = overrides.transpose()?.unwrap_or_default();

    let excludes = Box::new(move |name: &str| overrides.excludes(name));
    stackproof_schema::install_overlay(Overlay { types: Catalog::load(compiler.finish())?, excludes });
    Ok(())
}

fn read_json(path: &Path) -> Result<Value> {
    Ok(serde_json::from_str(&stackproof_syntax::read_lines(path)?)?)
}
