//! A repaired file as a unified diff that `git apply` and `patch -p1` take.

use std::time::Duration;

use similar::TextDiff;
use stackproof_project::fix::Change;
use stackproof_project::{identity, name_of};
use stackproof_syntax::Encoding;

/// Past this, the diff is still right but no longer the shortest.
const DEADLINE: Duration = Duration::from_secs(1);

/// `None` for UTF-16, which is not made of lines of bytes.
pub fn unified(change: &Change) -> Option<String> {
    if matches!(change.encoding, Encoding::Utf16Le | Encoding::Utf16Be) {
        return None;
    }
    let stored = |text| String::from_utf8(change.encoding.encode(text)).ok();
    let (before, after) = (stored(&change.before)?, stored(&change.after)?);
    // For git, a carriage return alone ends no line.
    let [before, after] = [&before, &after].map(|text| text.split_inclusive('\n').collect::<Vec<_>>());
    let diff = TextDiff::configure().timeout(DEADLINE).diff_slices(&before, &after);

    let mut text = format!("--- {}\n+++ {}\n", label("a", change), label("b", change));
    for hunk in diff.unified_diff().iter_hunks() {
        text += &format!("{}\n", hunk.header());
        for line in hunk.iter_changes() {
            let ending = if line.value().ends_with('\n') { "" } else { "\n\\ No newline at end of file\n" };
            text += &format!("{}{}{ending}", line.tag(), line.value());
        }
    }
    Some(text)
}

/// The file itself, not a link to it, from the working folder.
fn label(side: &str, change: &Change) -> String {
    let below = change.path.strip_prefix(identity(".".as_ref())).ok();
    let name = below.map_or_else(|| change.name.clone(), name_of);
    let label = format!("{side}/{name}");
    if label.contains(|c: char| c.is_control() || matches!(c, '"' | '\\')) {
        let escaped = label.bytes().map(|byte| match byte {
            b' '..=b'~' if !matches!(byte, b'"' | b'\\') => char::from(byte).to_string(),
            _ => format!("\\{byte:03o}"),
        });
        format!("\"{}\"", escaped.collect::<String>())
    } else if label.contains(' ') {
        label + "\t"
    } else {
        label
    }
}
