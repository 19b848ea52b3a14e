use crate::prelude::*;

rule! {
    /// A resource has a property that its type does not know.
    ///
    /// Names are exact, in case too. A key such as `DependsOn` that is indented one level too deep becomes a property.
    /// If all of a resource's properties are those of one other type, its `Type` is taken for the fault.
    ///
    /// ```diff
    ///   Resources:
    ///     Jobs:
    ///       Type: AWS::SQS::Queue
    ///       Properties:
    /// -       delaySeconds: 5
    /// +       DelaySeconds: 5
    /// ```
    name: "unknown-property",
    ids: ["E3002"],
    aws: [
        "Encountered unsupported property {name}",
        "extraneous key [{name}] is not permitted",
        "property {name} not defined for resource of type",
    ],
    hooks: [Hook::Violation(check)],
}

const BESIDE_PROPERTIES: &[&str] =
    &["DependsOn", "Condition", "DeletionPolicy", "UpdateReplacePolicy", "UpdatePolicy", "CreationPolicy", "Metadata"];

fn check<'a>(cx: &Context<'a>, violation: &Violation<'a>) {
    if let ViolationKind::OtherType { suggestion, .. } = violation.kind {
        let written = cx.resource().and_then(|resource| resource.node.get("Type"));
        violation.report(cx).and(written, |draft, node| {
            draft
                .related(node, "the type is set here")
                .help(format_args!("did you mean `Type: {suggestion}`?"))
                .unsafe_fix(format_args!("write `{suggestion}`"), || edit::set_text(node, suggestion))
        });
    }
    let ViolationKind::UnknownKey { name, .. } = violation.kind else { return };
    let is_top_level = violation.case.key().parent().and_then(Node::key).and_then(Node::text) == Some("Properties");
    let slipped = Some(name).filter(|name| is_top_level && BESIDE_PROPERTIES.contains(name));
    violation.report(cx).and(slipped, |draft, name| {
        let resource = || cx.resource().map(|resource| resource.node).filter(|resource| resource.get(name).is_none());
        let value = || violation.case.key().parent()?.get(name);
        draft
            .help(format_args!("`{name}` belongs beside `Properties`, one level out"))
            .safe_fix("move it out", || edit::move_entry(value()?, resource()?))
    });
}
