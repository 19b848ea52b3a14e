use stackproof_syntax::PathStep::{self, Key};
use stackproof_syntax::Style;

use crate::prelude::*;
use crate::support::fold_into_errors;

rule! {
    /// A function is written inside quotes, which makes it plain text.
    ///
    /// The service gets the characters `!Ref Name`, not the value. That is an error in a property that takes an ARN, an
    /// account or the id of a network resource. Descriptions and scripts are not reported.
    ///
    /// ```diff
    ///   Resources:
    ///     Account:
    ///       Type: AWS::SSM::Parameter
    ///       Properties:
    /// -       Value: "!Ref AWS::AccountId"
    /// +       Value: !Ref AWS::AccountId
    /// ```
    ///
    /// ```diff EP2011
    ///   Resources:
    ///     Events:
    ///       Type: AWS::Kinesis::Stream
    ///     Reader:
    ///       Type: AWS::Logs::SubscriptionFilter
    ///       Properties:
    /// -       DestinationArn: '!GetAtt Events.Arn'
    /// +       DestinationArn: !GetAtt Events.Arn
    /// ```
    name: "quoted-function",
    ids: ["WP2011", "EP2011"],
    aws: ["No enum constant com.amazonaws.glue.resourcearns"],
    hooks: [Hook::Stack(check), Hook::Findings(|findings, _| fold_into_errors(findings, &RULE))],
}

const FUNCTIONS: &[&str] =
    &["Ref", "GetAtt", "Sub", "ImportValue", "Join", "Select", "Split", "FindInMap", "If", "GetAZs", "Base64"];
/// Parts of the keys under which text is prose, code, or a template for someone else to read.
const FREE_TEXT: &[&str] = &[
    "Description",
    "Comment",
    "Metadata",
    "UserData",
    "Command",
    "Script",
    "ZipFile",
    "InlineCode",
    "Content",
    "TemplateBody",
    "BuildSpec",
    "Fn::Join",
];
const IDS: &[&str] = &[
    "AccountId",
    "AwsAccountId",
    "CatalogId",
    "SourceAccount",
    "VpcId",
    "SubnetId",
    "SubnetIds",
    "SecurityGroupIds",
    "ImageId",
    "RouteTableId",
    "InternetGatewayId",
    "NatGatewayId",
    "AllocationId",
];

fn check(cx: &Context) {
    for node in cx.stack.documents().flat_map(|document| document.strings_starting("!", |_| true)) {
        let (path, Some((function, argument))) = (node.path(), call_in(node)) else { continue };
        let is_free_text =
            |step: &PathStep| matches!(step, Key(key) if FREE_TEXT.iter().any(|part| key.contains(part)));
        let [Key("Resources" | "Outputs" | "Globals" | "Conditions"), _, steps @ ..] = &path[..] else { continue };
        // A macro may give the text a meaning.
        if steps.iter().any(is_free_text) || cx.stack.may_have_other_outputs() {
            continue;
        }
        let (level, id, check) = if takes_identifier(cx.stack, &path) {
            (Level::Error, "EP2011", "cloudformation-quoted-function-as-identifier")
        } else {
            (Level::Warning, "WP2011", "cloudformation-quoted-function")
        };
        cx.report(
            level,
            node,
            format_args!("`!{function}` is inside quotes, so it is plain text and is not evaluated"),
        )
        .id(id)
        .check(check)
        .help("take the quotes off")
        .unsafe_fix("take the quotes off", || edit::replace(node, as_call(node, function, argument)?));
    }
}

/// The function and its argument, if `node` is a quoted line that consists of a short form.
fn call_in(node: Node<'_>) -> Option<(&str, &str)> {
    if !matches!(node.style(), Style::SingleQuoted | Style::DoubleQuoted) {
        return None;
    }
    let (function, argument) = node.text()?.strip_prefix('!')?.split_once(' ')?;
    let argument = argument.trim();
    let is_argument = argument.starts_with(['[', '"', '\'']) || argument.contains("${") || !argument.contains(' ');
    (FUNCTIONS.contains(&function) && is_argument && !argument.is_empty() && !argument.contains('\n'))
        .then_some((function, argument))
}

fn takes_identifier<'a>(stack: &'a Stack<'a>, path: &[PathStep]) -> bool {
    let [Key("Resources"), Key(name), Key("Properties"), Key(property), rest @ ..] = path else { return false };
    let is_checked = |resource: &Resource| resource.type_name.starts_with("AWS::") && !resource.is_custom();
    let is_identifier =
        IDS.contains(property) || ["Arn", "ARN", "Arns", "ARNs"].iter().any(|end| property.ends_with(end));
    is_identifier && !rest.iter().any(|step| matches!(step, Key(_))) && stack.resource(name).is_some_and(is_checked)
}

/// `None` for a function that takes a list.
fn as_call<'a>(node: Node, function: &str, argument: &str) -> Option<Fragment<'a>> {
    let unquoted = ['"', '\''].into_iter().find_map(|mark| argument.strip_prefix(mark)?.strip_suffix(mark));
    let text = unquoted.unwrap_or(argument);
    if argument.starts_with(['[', '{', '!']) || text.contains(['"', '\'', '\\']) || node.document().is_generated() {
        return None;
    }
    let name = ["Ref", "Fn::GetAtt", "Fn::Sub", "Fn::ImportValue"].into_iter().find(|name| name.ends_with(function))?;
    Some(Fragment::call(name, Fragment::text(text)))
}
