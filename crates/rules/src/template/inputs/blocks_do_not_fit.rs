use crate::prelude::*;

rule! {
    /// `Fn::Cidr` is asked for more or larger blocks than its address block holds.
    ///
    /// The last argument counts host bits: 8 gives `/24` blocks, not `/8`.
    ///
    /// ```diff
    ///   Outputs:
    /// -   First: {Value: !Select [0, !Cidr [10.0.0.0/24, 4, 8]]}
    /// +   First: {Value: !Select [0, !Cidr [10.0.0.0/24, 4, 6]]}
    /// ```
    name: "blocks-do-not-fit",
    ids: ["E1024"],
    aws: ["invalid CIDR block size"],
    hooks: [Hook::Issue(check)],
}

fn check<'a>(cx: &Context<'a>, issue: EvalIssue<'a>) {
    if let EvalIssueKind::BlocksDoNotFit { block, count, host_bits } = issue.kind {
        let (blocks, bits) = (counted(count, "block"), host_bits.number().unwrap_or_default());
        // A size from a parameter or a mapping is mended there, however many subnets are cut by it.
        let shared = Some(host_bits.value.node).filter(|_| !host_bits.is_literal());
        cx.issue(issue, format_args!("{} does not hold {blocks} of {bits} host bits", quote(block))).and(
            shared,
            |draft, node| {
                draft.origin(host_bits).caused_by(format_args!(
                    "{} {} {block}",
                    node.document().name(),
                    node.span().start
                ))
            },
        );
    }
}
