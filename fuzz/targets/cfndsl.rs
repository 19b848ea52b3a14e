//! Any Ruby is evaluated within the limits, and every place in the result can be cut out of its source.

#![no_main]

use stackproof_cfndsl::{Data, Item, Place, Source, evaluate};
use stackproof_fuzz::{assert_within, with_text};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| with_text(bytes, run));

fn run(text: String) {
    // What follows Ruby's end marker serves as the parameter file.
    let (ruby, variables) = text.split_once("\n__END__\n").unwrap_or((&text, "{}"));
    let source = |name: &str, text: &str| Source { name: name.to_owned(), text: text.to_owned() };
    let evaluation = evaluate(source("t.rb", ruby), vec![source("t.yaml", variables)], &|_, _| None);

    assert_sound_item(&evaluation.files, &evaluation.template);
    for remark in &evaluation.remarks {
        assert_sound_place(&evaluation.files, remark.place);
        let edits = remark.repair.iter().flat_map(|(_, edits)| edits);
        edits.for_each(|(place, _)| assert_sound_place(&evaluation.files, *place));
    }
}

fn assert_sound_item(files: &[Source], item: &Item) {
    assert_sound_place(files, item.place);
    match &item.value {
        Data::List(items) => items.iter().for_each(|item| assert_sound_item(files, item)),
        Data::Map(entries) => {
            for (key, value) in entries {
                assert!(matches!(key.value, Data::Text(_)));
                assert_sound_item(files, key);
                assert_sound_item(files, value);
            }
        }
        _ => {}
    }
}

#[track_caller]
fn assert_sound_place(files: &[Source], place: Place) {
    assert_within(&files[place.file].text, place.span);
}
