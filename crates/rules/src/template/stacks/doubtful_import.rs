use crate::prelude::*;

use stackproof_diagnostics::suggest::is_one_typo;
use stackproof_engine::matching_exports;

rule! {
    /// An import nearly matches an export of the project, or matches one that is not always there.
    ///
    /// The export may live in another repository, so this is never an error.
    ///
    /// ```diff
    ///   Parameters:
    ///     MailStack: {Type: String}
    ///   Outputs:
    /// -   Topic: {Value: {Fn::ImportValue: !Sub "${MailStack}-TopicARN"}}
    /// +   Topic: {Value: {Fn::ImportValue: !Sub "${MailStack}-TopicArn"}}
    ///   # file: mail.yaml
    ///   Resources:
    ///     Mail: {Type: AWS::SNS::Topic}
    ///   Outputs:
    ///     Topic: {Value: !Ref Mail, Export: {Name: !Sub "${AWS::StackName}-TopicArn"}}
    /// ```
    name: "doubtful-import",
    ids: ["WP4009"],
    aws: ["No export named {name} found"],
    hooks: [Hook::Stack(check)],
}

fn check<'a>(cx: &Context<'a>) {
    let host = cx.stack.env.host;
    let Some(exports) = host.exports() else { return };
    let node_of = |export: &Export| Some(host.document(&export.document)?.node(export.name_node));
    let root = cx.stack.lineage().last().unwrap_or(cx.stack).document;
    // Many resources import the same name.
    let mut near_misses = rustc_hash::FxHashMap::default();
    for import in cx.stack.imports() {
        let all = matching_exports(import, exports);
        let is_unmatched = all.iter().all(|(_, found)| found.exports.is_empty());
        for (name, found) in all {
            match (import.wanted, found.exports.first()) {
                (Wanted::Output { output, .. }, Some(_)) => check_output(cx, name, output, &found),
                (Wanted::Export(_), None) if is_unmatched => {
                    let wanted = near_misses.entry(SymbolicText::of(name).pattern());
                    let Some(similar) = *wanted.or_insert_with_key(|it| near_miss(exports, it)) else { continue };
                    cx.warning(name, format_args!("no stack of this project exports {}", wording::value(name)))
                        .check("no-export")
                        .and(node_of(similar), |draft, node| draft.related(node, "a similar name"))
                        .did_you_mean(similar.name.as_ref().map(ToString::to_string).as_deref())
                        .unsafe_fix("use that name", || with_ending_of(name, similar));
                }
                // Within its own tree, the predicates say exactly when it is missing.
                (Wanted::Export(_), Some(export))
                    if found.is_certain && found.exports.iter().all(|export| export.template != root.name()) =>
                {
                    let is_missing =
                        |export: &&Export| export.is_switched_off || export.is_conditional && name.when.is_always();
                    if found.exports.iter().all(is_missing) {
                        cx.warning(name, format_args!("{} is exported only under a condition", wording::value(name)))
                            .check("conditional-export")
                            .and(node_of(export), |draft, node| draft.related(node, "exported here"));
                    }
                }
                _ => {}
            }
        }
    }
}

fn check_output<'a>(cx: &Context<'a>, stack_name: Case<'a>, output: Case<'a>, found: &Match<'a>) {
    let names = || found.exports.iter().filter(|export| !export.is_switched_off).map(|export| export.output.as_str());
    for output in output.and(stack_name.when).cases() {
        if let Some(name) = output.text().filter(|name| names().all(|known| known != *name)) {
            cx.warning(output, format_args!("the stack {} has no output {}", wording::value(stack_name), quote(name)))
                .check("no-output")
                .note(format_args!("it is deployed from {}", quote(&found.exports[0].template)))
                .respell(output.node(), name, nearest(name, names()));
        }
    }
}

/// The export whose name differs from `wanted` by a syntax error. Names that differ in a number or a last letter are
/// usually siblings, such as the subnets of two zones.
fn near_miss<'a>(exports: &'a Exports, wanted: &str) -> Option<&'a Export> {
    let similar: Vec<_> = exports.resembling(wanted).collect();
    // The ending is spelt right, so the names differ only before a hole, as when one has the region written out.
    let has_same_ending = |pattern: &&str| pattern.rsplit_once('*').is_some_and(|(_, ending)| wanted.ends_with(ending));
    if similar.iter().any(has_same_ending) {
        return None;
    }
    exports.with_pattern(similar.into_iter().filter(|pattern| is_near(wanted, pattern)).min()?).next()
}

fn is_near(wanted: &str, pattern: &str) -> bool {
    let Some((_, ending)) = pattern.rsplit_once('*') else { return is_slip(wanted, pattern) };
    // A hole in the export takes whatever stands before its known ending, which a syntax error makes one longer or shorter.
    let start = wanted.len().saturating_sub(ending.len());
    (start.saturating_sub(1)..=start + 1).filter_map(|start| wanted.get(start..)).any(|ours| is_slip(ours, ending))
}

fn is_slip(ours: &str, theirs: &str) -> bool {
    let stem =
        |text: &str| text.trim_end_matches(|c: char| c.is_ascii_uppercase()).replace(|c: char| c.is_ascii_digit(), "");
    let is_comparable = theirs.len() >= 6 && ours.len().abs_diff(theirs.len()) <= 1 && ours.get(..1) == theirs.get(..1);
    is_comparable && (ours.eq_ignore_ascii_case(theirs) || is_one_typo(ours, theirs) && stem(ours) != stem(theirs))
}

/// Gives the import the last word of the export's name.
fn with_ending_of<'a>(name: Case<'a>, export: &Export) -> Option<Change<'a>> {
    let node = name.site.call.map_or(name.node(), |call| call.argument.node);
    let (written, suggestion) = (node.text()?, export.name.as_ref()?.pattern());
    let has_holes = suggestion.contains(['*', '$']) || written.contains('$');
    let last_word = |text: &str| if has_holes { text.rfind(['-', ':']) } else { Some(0) };
    edit::set_text(node, &format!("{}{}", &written[..last_word(written)?], &suggestion[last_word(&suggestion)?..]))
}
