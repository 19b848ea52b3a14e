//! The marks that release scripts replace in a template before it is deployed.

use stackproof_eval::Case;

/// The first mark in the known text of `case`.
pub fn mark_in(case: Case<'_>) -> Option<&str> {
    case.parts().iter().find_map(|part| first_mark(part.text()?))
}

/// Whether all of `text` is one mark.
pub fn is_mark(text: &str) -> bool {
    first_mark(text).is_some_and(|mark| mark.trim_matches('%') == text.trim_matches('%'))
}

/// `%DIST_BUCKET%`, also out of `%%DIST_BUCKET%%`, or `<DIST_BUCKET>`.
fn first_mark(text: &str) -> Option<&str> {
    text.match_indices(['%', '<']).find_map(|(start, opening)| {
        let length = text[start + 1..].bytes().take_while(|&byte| byte.is_ascii_uppercase() || byte == b'_').count();
        let mark = text.get(start..start + length + 2).filter(|_| length > 3)?;
        let is_closed = match opening {
            "%" => mark.ends_with('%'),
            // One word amid other text may be a tag of HTML or XML.
            _ => mark.ends_with('>') && (mark == text || mark.contains('_')),
        };
        is_closed.then_some(mark)
    })
}

#[cfg(test)]
mod tests {
    use super::{first_mark, is_mark};

    #[test]
    fn a_mark_is_told_from_other_text() {
        for (text, mark) in [
            ("%%VERSION%%/code.zip", Some("%VERSION%")),
            ("5% of %BUCKET%", Some("%BUCKET%")),
            ("<REGION>", Some("<REGION>")),
            ("logs-<ACCOUNT_ID>", Some("<ACCOUNT_ID>")),
            ("<TITLE>Orders", None),
            ("%BUCKET>", None),
            ("100%FILESé", None),
            ("%2F%", None),
        ] {
            assert_eq!(first_mark(text), mark, "{text}");
        }
        assert!(is_mark("%%VERSION%%") && is_mark("<REGION>") && !is_mark("v%VERSION%"));
    }
}
