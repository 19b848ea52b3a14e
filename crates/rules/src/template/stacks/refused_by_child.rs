use crate::prelude::*;

use crate::support::refusal::{AWS_REFUSALS, report_refusal};
use stackproof_validate::validate_format;

rule! {
    /// A parent passes a value that its child's parameter refuses.
    ///
    /// Every value that can reach the child is tried, under the conditions that route it there. An id of one kind
    /// is refused by a parameter that is typed as another.
    ///
    /// ```diff
    ///   Parameters:
    /// -   Stage: {Type: String, AllowedValues: [dev, test, live]}
    /// +   Stage: {Type: String, AllowedValues: [dev, live]}
    ///   Resources:
    ///     Mail:
    ///       Type: AWS::CloudFormation::Stack
    ///       Properties: {TemplateURL: mail.yaml, Parameters: {Stage: !Ref Stage}}
    ///   # file: mail.yaml
    ///   Parameters:
    ///     Stage: {Type: String, AllowedValues: [dev, live]}
    ///   Resources:
    ///     Mail: {Type: AWS::SNS::Topic}
    /// ```
    name: "refused-by-child",
    ids: ["EP4001"],
    aws: AWS_REFUSALS,
    hooks: [Hook::EveryResource(check)],
}

fn check<'a>(cx: &Context<'a>, resource: &'a Resource<'a>) {
    for parameter in resource.children().flat_map(Stack::parameters) {
        let format = parameter.format.filter(|_| parameter.stored_type.is_none());
        for passed in parameter
            .passed()
            .into_iter()
            .filter(|_| parameter.constraints().restricts() || format.is_some())
            .flat_map(Case::cases)
        {
            if let Some(text) = passed.text() {
                // Which text it is may hang on the same unknowns as whether the child exists.
                let at = if passed.is_literal() {
                    At::from(passed)
                } else {
                    At::from(passed).reached(passed.env().always()).when(passed.when)
                };
                report_refusal(cx, at, parameter, "the value passed", text);
            }
            let is_one_id = !parameter.constraints().is_list || passed.value.unknown().is_some();
            for violation in format.filter(|_| is_one_id).into_iter().flat_map(|format| validate_format(passed, format))
            {
                violation
                    .report(cx)
                    .and(parameter.node.get("Type"), |draft, node| draft.related(node, "required here"));
            }
        }
    }
}
