use super::written::{refuse_other_keys, require_map, written_at, written_kind};
use super::{REST_API, literal};
use crate::prelude::*;

rule! {
    /// An entry of a SAM API's `GatewayResponses` has a form that the transform refuses.
    ///
    /// Each is a map of `StatusCode`, `ResponseParameters` and `ResponseTemplates`, and cannot be a function.
    ///
    /// ```diff
    ///   Transform: AWS::Serverless-2016-10-31
    ///   Resources:
    ///     Shop:
    ///       Type: AWS::Serverless::Api
    ///       Properties:
    ///         StageName: live
    ///         GatewayResponses:
    /// -         UNAUTHORIZED: {Status: 401}
    /// +         UNAUTHORIZED: {StatusCode: 401}
    /// ```
    name: "sam-gateway-response",
    ids: ["E0001"],
    aws: [
        "Invalid gateway response parameter",
        "Property 'StatusCode' must be numeric",
        "Unable to set GatewayResponses attribute because intrinsic functions are not supported",
    ],
    hooks: [Hook::Property(REST_API, "", check)],
}

/// After `_add_gateway_responses` and `ApiGatewayResponse` in the translator.
fn check<'a>(cx: &Context<'a>, api: Case<'a>) {
    for response in written_at(api, "GatewayResponses/*") {
        require_map(cx, response);
        refuse_other_keys(cx, response, &["ResponseParameters", "ResponseTemplates", "StatusCode"]);
        for parameters in written_at(response, "ResponseParameters") {
            if written_kind(parameters) != Some(NodeKind::Null) {
                require_map(cx, parameters);
            }
            refuse_other_keys(cx, parameters, &["Headers", "Paths", "QueryStrings"]);
        }
        for code in written_at(response, "StatusCode") {
            let Some(text) = literal(code) else { continue };
            if text.len() > 3 || !text.bytes().all(|byte| byte.is_ascii_digit()) {
                cx.error(code, format_args!("`StatusCode` takes up to three digits, not {}", quote(text)))
                    .check("status");
            }
        }
    }
}
