use super::invalid_value::AWS_INVALID;
use crate::prelude::*;

rule! {
    /// A value that comes from a parameter, a mapping or a function is not one that the property takes.
    ///
    /// Every allowed value and default is tried, and text is checked as far as it is known. It is an error where
    /// the template names the failing value, and a warning where only a parameter's declared bounds admit it.
    /// The id is that of the function.
    ///
    /// ```diff
    ///   Parameters:
    /// -   Days: {Type: Number, AllowedValues: [7, 10]}
    /// +   Days: {Type: Number, AllowedValues: [7, 14]}
    ///   Resources:
    ///     Logs:
    ///       Type: AWS::Logs::LogGroup
    ///       Properties: {RetentionInDays: !Ref Days}
    /// ```
    ///
    /// ```diff W1031
    ///   Resources:
    ///     Files:
    ///       Type: AWS::S3::Bucket
    /// -     Properties: {BucketName: !Sub "${AWS::StackName}_files"}
    /// +     Properties: {BucketName: !Sub "${AWS::StackName}-files"}
    /// ```
    ///
    /// ```diff W1032
    ///   Parameters:
    /// -   Shop: {Type: String, MaxLength: 63}
    /// +   Shop: {Type: String, MaxLength: 57}
    ///   Resources:
    ///     Files:
    ///       Type: AWS::S3::Bucket
    ///       Properties: {BucketName: !Join ["-", [!Ref Shop, files]]}
    /// ```
    ///
    /// ```diff W1034
    ///   Mappings:
    /// -   Stages: {live: {Delay: 9000}}
    /// +   Stages: {live: {Delay: 900}}
    ///   Resources:
    ///     Jobs:
    ///       Type: AWS::SQS::Queue
    ///       Properties: {DelaySeconds: !FindInMap [Stages, live, Delay]}
    /// ```
    name: "invalid-computed-value",
    ids: ["W1030", "W1031", "W1032", "W1033", "W1034", "W1035", "W1036", "W1040", "W3034"],
    basis: GivenValue,
    aws: AWS_INVALID,
    hooks: [Hook::Violation(check)],
}

fn check<'a>(cx: &Context<'a>, violation: &Violation<'a>) {
    let is_reference = matches!(violation.kind, ViolationKind::Format(_)) && violation.case.resource().is_some();
    let id = match violation.case.site.function() {
        _ if !violation.kind.is_about_text() || is_reference => return,
        None => return,
        _ if violation.is_free_form
            && violation.case.parameter().is_some_and(|parameter| parameter.constraints().is_number) =>
        {
            "W3034"
        }
        Some(Function::Sub) => "W1031",
        Some(Function::Join) => "W1032",
        Some(Function::Split) => "W1033",
        Some(Function::FindInMap) => "W1034",
        Some(Function::Select) => "W1035",
        Some(Function::GetAZs) => "W1036",
        Some(Function::ToJsonString) => "W1040",
        Some(_) => "W1030",
    };
    // cfn-lint lists the fault at the parameter whose default or bound it is.
    let source = violation.case.parameter().and_then(|parameter| match violation.case.text() {
        _ if id == "W3034" => Some(parameter.key),
        Some(text) if parameter.default == Some(text) => parameter.node.get("Default"),
        _ => None,
    });
    violation
        .report(cx)
        .placeholder_if(is_label(violation))
        .id(id)
        .and(source, |draft, node| draft.also_as("W1030").also_at(node, node.span()));
}

/// Whether the value is a label such as `VPC_ID`. Capitals may well be meant as a name or a keyword, but not as an id.
fn is_label(violation: &Violation) -> bool {
    let Some(text) = violation.case.text() else { return false };
    let is_name = violation.case.key().text().is_some_and(|key| key.ends_with("Name"));
    text.contains('_')
        && text.chars().all(|c| c.is_ascii_uppercase() || c == '_')
        && matches!(violation.kind, ViolationKind::Format(_) | ViolationKind::Pattern(_))
        && !is_name
}
