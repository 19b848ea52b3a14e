use crate::rules::prelude::*;

rule! {
    /// `Fn::FindInMap` looks up a key that the mapping does not have.
    ///
    /// Every allowed value of a parameter that is used as a key needs its row, and a parameter without
    /// `AllowedValues` lets any key through. A map of regions is checked against the regions that you name.
    ///
    /// ```diff
    ///   Parameters:
    ///     Tier: {Type: String, AllowedValues: [small, large]}
    ///   Mappings:
    ///     Tiers:
    ///       small: {Delay: 0}
    /// +     large: {Delay: 60}
    ///   Outputs:
    ///     Delay: {Value: !FindInMap [Tiers, !Ref Tier, Delay]}
    /// ```
    name: "missing-mapping-key",
    ids: ["E1011"],
    aws: ["Unable to get mapping for {keys}"],
    hooks: [Hook::Fault(check)],
}

fn check<'a>(cx: &Context<'a>, fault: Fault<'a>) {
    let Problem::MissingKey { key, among, in_untaken_branch } = fault.problem else { return };
    let table = among.key().unwrap_or(among);
    let name = quote(table.text().unwrap_or_default());
    let keys = || among.entries().filter_map(|(key, _)| key.text());
    let draft = match key.text() {
        Some(text) => cx.fault(fault, format_args!("{name} has no key {}", quote(text))).respell(
            key.node(),
            text,
            key.is_literal().then(|| nearest(text, keys())).flatten(),
        ),
        None => cx
            .fault(fault, format_args!("{} can be a key that {name} does not have", wording::value(key)))
            .help("give the parameter `AllowedValues`, or the lookup a `DefaultValue`")
            // `AllowedValues` mend every lookup at once.
            .caused_by(format_args!("{} {:?} {}", among.document().name(), table.span(), wording::value(key))),
    };
    let note = in_untaken_branch.then_some("this branch is not taken then, but the lookup may still be made");
    draft
        .related(table, format_args!("it has {}", listed(keys(), "and")))
        .origin(key)
        .and(note, |draft, note| draft.note(note));
}
