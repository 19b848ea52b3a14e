use stackproof_assist::{complete, definition, hover, outline, references, renamable, rename};
use stackproof_eval::Host;
use stackproof_syntax::{Document, Span};

use crate::workspace::{CHILD, PARENT, SERVERLESS, Workspace};

const SCRAPS: &[&str] =
    &["${", "\"", "'", "!", ": ", "\n", "\r", "- ", "[", "{", ".", "é", "&a ", "*a", "\t", "\u{feff}"];

/// `text` with a few stretches cut out, and scraps in their place.
fn mangled(random: &mut fastrand::Rng, text: &str) -> String {
    let mut text = text.to_owned();
    for _ in 0..random.usize(..4) {
        let start = text.floor_char_boundary(random.usize(..=text.len()));
        let length = random.choice([0, 1, 8, 80, 8_000]).unwrap();
        text.replace_range(start..text.floor_char_boundary(start + length), random.choice(SCRAPS).unwrap());
    }
    text
}

fn assert_within(document: &Document, span: Span) {
    assert!(document.text().get(span.range()).is_some(), "{span:?} of {}", document.text());
}

#[test]
fn every_answer_lies_within_its_text() {
    let mut random = fastrand::Rng::with_seed(8);
    for _ in 0..80 {
        let texts = [PARENT, CHILD, SERVERLESS].map(|text| mangled(&mut random, text));
        let mut workspace = Workspace::of(&[("parent.yaml", &texts[0]), ("child.json", &texts[1]), ("s", &texts[2])]);
        workspace.current = random.usize(..3);
        let length = texts[workspace.current].len() as u32;
        for offset in std::iter::repeat_with(|| random.u32(..=length)).take(6).chain([length, u32::MAX]) {
            workspace.offset = offset;
            workspace.ask(|site, offset| {
                let completed = complete(site, offset).into_iter().map(|completion| completion.replaces);
                let outlined = outline(site.document).into_iter().map(|symbol| symbol.span);
                let spans = completed.chain(outlined).chain(hover(site, offset).map(|it| it.span));
                spans.chain(renamable(site, offset)).for_each(|span| assert_within(site.document, span));
                let renamed = rename(site, offset, "New").unwrap_or_default().into_iter().map(|(place, _)| place);
                for place in renamed.chain(definition(site, offset)).chain(references(site, offset, true)) {
                    assert_within(workspace.document(&place.file).unwrap(), place.span);
                }
            });
        }
    }
}
