use crate::prelude::*;

rule! {
    /// A pseudo parameter's name is written as plain text.
    ///
    /// Without `Ref` it is only those letters.
    ///
    /// ```diff
    ///   Outputs:
    /// -   Region: {Value: AWS::Region}
    /// +   Region: {Value: !Ref AWS::Region}
    /// ```
    name: "bare-pseudo-parameter",
    ids: ["W1054"],
    hooks: [Hook::Stack(check)],
}

fn check(cx: &Context) {
    for node in cx.stack.documents().flat_map(|it| it.strings_starting("AWS::", |text| Pseudo::named(text).is_some())) {
        let Some(pseudo) = node.text().and_then(Pseudo::named) else { continue };
        let holder = node.parent().filter(|parent| parent.kind() == NodeKind::List).unwrap_or(node);
        if node.parent().is_some()
            && holder.key().and_then(Node::text).is_none_or(|key| !matches!(key, "Ref" | "Default" | "Description"))
        {
            cx.warning(node, format_args!("`{}` is plain text here", pseudo.name()))
                .unsafe_fix("use `Ref`", || edit::replace(node, Fragment::call("Ref", node.into())));
        }
    }
}
