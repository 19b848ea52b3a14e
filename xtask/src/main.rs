//! Chores of the repository, run as `cargo xtask`.

mod api_limits;
mod constraints;
mod docs;
mod hot_functions;
mod regions;
mod schemas;
mod wheel;

use std::path::Path;

use anyhow::{Context, Result, bail};

use wheel::{BOTOCORE, CFN_LINT, Wheel};

const USAGE: &str = "usage: cargo xtask TASK

  constraints [SERVICE…]
                   Compiles the constraints, and runs the examples of those services or of all.
  examples DIR [SERVICE…]
                   Writes the bad and the good template of every check.
  api-limits       Regenerates the constraints that come from the API models in the pinned botocore wheel.
  docs             Regenerates the reference of rules from their pages.
  hot-functions    Regenerates the list of functions that a small check runs. It needs Linux and valgrind.
  schemas [WHEEL]  Regenerates the embedded facts about AWS from the pinned cfn-lint wheel, which pip downloads
                   unless it is given.";

const BLOB: &str = "crates/schema/data/aws.bin";
const SOURCES: &str = "crates/specs/data/sources.zip";

fn main() -> Result<()> {
    // Cargo sets it when it runs a program, too.
    let root = Path::new(&std::env::var("CARGO_MANIFEST_DIR")?).join("..");
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let schemas = |wheel| schemas::compile(&wheel).map(|[blob, sources]| vec![(BLOB, blob), (SOURCES, sources)]);
    let files = match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["constraints", ref services @ ..] => return constraints::try_records(&root, services),
        ["examples", folder, ref services @ ..] => {
            return constraints::write_examples(&root, Path::new(folder), services);
        }
        ["api-limits"] => vec![(api_limits::FILE, api_limits::generate(&root, &Wheel::download(&BOTOCORE)?)?)],
        ["docs"] => return docs::write_reference(&root).context("cannot write the reference"),
        ["hot-functions"] => vec![(hot_functions::FILE, hot_functions::generate(&root)?)],
        ["schemas"] => schemas(Wheel::download(&CFN_LINT)?)?,
        ["schemas", path] if !path.starts_with('-') => schemas(Wheel::open(&CFN_LINT, Path::new(path))?)?,
        _ => bail!(USAGE),
    };
    for (file, content) in files {
        std::fs::write(root.join(file), &content).with_context(|| format!("cannot write {file}"))?;
        println!("wrote {file} ({} bytes)", content.len());
    }
    Ok(())
}
