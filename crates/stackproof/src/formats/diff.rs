//! A repaired file as a unified diff that `git apply` and `patch -p1` take.

use similar::udiff::UnifiedHunkHeader;
use similar::{DiffTag, group_diff_ops};
use stackproof_commands::fix::{Change, diff_lines};
use stackproof_syntax::Encoding;
use stackproof_workspace::fs::DISK;
use stackproof_workspace::name_of;

/// Lines of context, as many as keep secrets out of view. Without any, `git apply` refuses a hunk.
const CONTEXTS: [usize; 3] = [3, 2, 1];

pub struct Unified {
    pub text: String,
    /// Whether a secret had to be masked, so that the diff no longer applies.
    pub is_masked: bool,
}

/// `None` for UTF-16, which is not made of lines of bytes.
pub fn unified(change: &Change) -> Option<Unified> {
    if matches!(change.encoding, Encoding::Utf16Le | Encoding::Utf16Be) {
        return None;
    }
    let texts = [&change.before, &change.after, &change.masked[0], &change.masked[1]];
    let stored = texts.map(|text| String::from_utf8(change.encoding.encode(text)).unwrap_or_default());
    // For git, a carriage return alone ends no line.
    let [before, after, masked_before, mut masked_after] =
        stored.each_ref().map(|text| text.split_inclusive('\n').collect::<Vec<_>>());
    let operations = diff_lines(&before, &after);
    // A repair may remove the `NoEcho` that marks a secret, and leave the secret in the lines that it writes.
    for operation in &operations {
        let had_secret = operation.old_range().any(|at| masked_before[at] != before[at]);
        if had_secret
            && operation.tag() == DiffTag::Replace
            && operation.new_range().all(|at| masked_after[at] == after[at])
        {
            masked_after[operation.new_range()].fill("****\n");
        }
    }

    let with_context = |context| {
        let (mut text, mut is_masked) = (format!("--- {}\n+++ {}\n", label("a", change), label("b", change)), false);
        for hunk in group_diff_ops(operations.clone(), context) {
            text += &format!("{}\n", UnifiedHunkHeader::new(&hunk));
            for line in hunk.iter().flat_map(|operation| operation.iter_changes(&before, &after)) {
                let masked =
                    [line.old_index().map(|at| masked_before[at]), line.new_index().map(|at| masked_after[at])];
                let masked = masked.into_iter().flatten().find(|masked| *masked != line.value());
                is_masked |= masked.is_some();
                let ending = if line.value().ends_with('\n') { "" } else { "\n\\ No newline at end of file\n" };
                text += &format!("{}{}{ending}", line.tag(), masked.unwrap_or(line.value()));
            }
        }
        Unified { text, is_masked }
    };
    CONTEXTS.into_iter().map(with_context).find(|it| !it.is_masked).or_else(|| Some(with_context(CONTEXTS[0])))
}

/// The file itself, not a link to it, from the working folder.
fn label(side: &str, change: &Change) -> String {
    let below = change.path.strip_prefix(DISK.working_folder()).ok();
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
