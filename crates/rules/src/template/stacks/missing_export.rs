use crate::prelude::*;

use super::tree_links;
use stackproof_engine::wording::quote_path;

rule! {
    /// A nested stack imports a name that its own tree has to export, and does not, or not under these inputs.
    ///
    /// A name that holds a nested stack's generated name cannot come from anywhere else. Any other name might, so
    /// for those this is a warning at most.
    ///
    /// ```diff
    ///   Resources:
    ///     Mail:
    ///       Type: AWS::CloudFormation::Stack
    ///       Properties: {TemplateURL: mail.yaml}
    ///     Watch:
    ///       Type: AWS::CloudFormation::Stack
    ///       Properties: {TemplateURL: watch.yaml, Parameters: {Mail: !GetAtt Mail.Outputs.Name}}
    ///   # file: mail.yaml
    ///   Resources:
    ///     Mail: {Type: AWS::SNS::Topic}
    ///   Outputs:
    ///     Name: {Value: !Ref AWS::StackName}
    ///     Topic: {Value: !Ref Mail, Export: {Name: !Sub "${AWS::StackName}-Topic"}}
    ///   # file: watch.yaml
    ///   Parameters:
    ///     Mail: {Type: String}
    ///   Outputs:
    /// -   Topic: {Value: {Fn::ImportValue: !Sub "${Mail}-Topics"}}
    /// +   Topic: {Value: {Fn::ImportValue: !Sub "${Mail}-Topic"}}
    /// ```
    name: "missing-export",
    ids: ["EP4004"],
    aws: ["No export named {name} found"],
    hooks: [Hook::Tree(check)],
}

fn check<'a>(cx: &Context<'a>) {
    let imports = tree_links::imports(cx.stack);
    let sees_children = || !cx.stack.env.deployment.is_shallow && cx.stack.resources().any(Resource::is_nested_stack);
    if imports.is_empty() || !sees_children() {
        return;
    }
    let exports = tree_links::exports(cx.stack);
    for (import, name) in imports {
        let cx = cx.of(import.stack);
        let same = exports.get(&name.value.identity()).map_or(&[][..], Vec::as_slice);
        let exported =
            same.iter().fold(name.env().never(), |any, (output, exported)| any | output.exists() & exported.when);
        let owner = name.generated_by().filter(|stack| is_fully_known(stack));
        let at = At::from(name).when(!exported);
        match (same.first(), owner) {
            (Some((output, _)), _) => cx
                .report(
                    if owner.is_some() { Level::Error } else { Level::Warning },
                    at,
                    format_args!("the export {} may not exist when this is evaluated", wording::value(name)),
                )
                .check("conditional")
                .related(output.node.get("Condition").unwrap_or(output.key), "it is not always exported")
                .softer_with_free_form_value(),
            (None, Some(owner)) => {
                let ending = |name: Case<'a>| name.parts().last().and_then(Value::text);
                let endings = || owner.export_names().filter_map(|(_, name)| ending(name));
                let suggestion = ending(name).and_then(|written| nearest(written, endings()));
                let found = owner.export_names().find(|(_, name)| suggestion.is_some() && ending(*name) == suggestion);
                let suffix = quote(ending(name).unwrap_or_default());
                cx.error(
                    at,
                    format_args!("{} exports no name that ends in {suffix}", quote_path(owner.document.name())),
                )
                .check("undefined")
                .and(found, |draft, (_, name)| draft.related(name.node(), "a similar name"))
                .respell(
                    name.site.call.map_or(name.node(), |call| call.argument.node),
                    ending(name).unwrap_or_default(),
                    suggestion,
                )
            }
            (None, None) => continue,
        };
    }
}

/// Whether we can spell every name that the stack, and those it nests, export.
fn is_fully_known<'a>(stack: &'a Stack<'a>) -> bool {
    let is_spelt = |name: Case| {
        name.parts()
            .iter()
            .filter_map(Value::unknown)
            .all(|hole| matches!(hole.source, Source::StackName(_) | Source::Pseudo(_)))
    };
    stack.tree().into_iter().all(|stack| {
        let is_followed =
            |resource: &'a Resource<'a>| resource.nestings().iter().all(|nesting| matches!(nesting, Nesting::Child(_)));
        stack.is_certain
            && !stack.may_have_other_outputs()
            && stack.resources().all(is_followed)
            && stack.export_names().all(|(_, name)| name.generated_by().is_none() || is_spelt(name))
    })
}
