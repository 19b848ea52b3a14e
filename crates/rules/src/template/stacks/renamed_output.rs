//! Finds the new name of an output that a parent still reads by its old one.

use crate::prelude::*;

/// Last words that say what sort of value an output is. Two names with different ones are not the same output.
const SORTS: &[&str] = &["Arn", "Arns", "Id", "Ids", "Name", "Names", "Url", "Port", "Cidr"];

/// The only output of `child` that `parent` can mean by `written`.
pub fn renamed_output<'a>(parent: &'a Stack<'a>, child: &'a Stack<'a>, written: &str) -> Option<&'a str> {
    let old = words(written);
    let mut candidates: Vec<_> = child.outputs().iter().filter(|output| !is_read(parent, output.name)).collect();
    candidates.retain(|output| !is_other_sort(&old, &words(output.name)) && !is_other_resource(&old, output));
    let other_missing = |issue: EvalIssue<'a>| {
        matches!(issue.kind, EvalIssueKind::MissingOutput { stack, name }
            if std::ptr::eq(stack, child) && name != written && child.output(name).is_none())
    };
    // With several on either side, only a name that has gained or lost words tells which is which.
    if candidates.len() > 1 || parent.issues().into_iter().any(other_missing) {
        candidates.retain(|output| {
            let new = words(output.name);
            old.iter().all(|word| new.contains(word)) || new.iter().all(|word| old.contains(word))
        });
    }
    if let [only] = candidates[..] { Some(only.name) } else { None }
}

/// An output that the parent reads already is there for something else.
fn is_read(parent: &Stack, name: &str) -> bool {
    let (text, attribute) = (parent.document.text(), format!("Outputs.{name}"));
    text.match_indices(&attribute).any(|(at, _)| !text[at + attribute.len()..].starts_with(char::is_alphanumeric))
}

fn is_other_sort(old: &[String], new: &[String]) -> bool {
    let sort =
        |name: &[String]| SORTS.iter().position(|sort| name.last().is_some_and(|it| it.eq_ignore_ascii_case(sort)));
    sort(old).zip(sort(new)).is_some_and(|(old, new)| old != new)
}

/// Whether the old name speaks of a kind of resource that the child has, as `QueueArn` does, and `output` gives another.
fn is_other_resource<'a>(old: &[String], output: &'a Output<'a>) -> bool {
    let is_named = |resource: &Resource| words(resource.type_name).last().is_some_and(|kind| old.contains(kind));
    let given = output.value().and_then(Case::resource);
    given.is_some_and(|given| !is_named(given)) && output.stack.resources().any(is_named)
}

/// `["vpc", "id"]` for `VpcId` or `VPCId`.
fn words(name: &str) -> Vec<String> {
    let letters: Vec<_> = name.chars().collect();
    let mut words = vec![String::new()];
    for (index, letter) in letters.iter().enumerate() {
        let is_last_capital = letters.get(index + 1).is_some_and(|next| next.is_lowercase());
        if index > 0 && letter.is_uppercase() && (!letters[index - 1].is_uppercase() || is_last_capital) {
            words.push(String::new());
        }
        words.last_mut().into_iter().for_each(|word| word.extend(letter.to_lowercase()));
    }
    words
}
