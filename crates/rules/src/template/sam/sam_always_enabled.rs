use super::{FUNCTION, STATE_MACHINE, event_parts};
use crate::prelude::*;

rule! {
    /// A function gives `Enabled` in a `Schedule`, `EventBridgeRule` or `CloudWatchEvent` event.
    ///
    /// SAM turns `Enabled` into the rule's `State` without evaluating it, and takes every function for `true`. The stack
    /// deploys, and the rule fires whatever the inputs are. `State` is passed on as it is written, so a function
    /// works there.
    ///
    /// ```diff
    ///   Transform: AWS::Serverless-2016-10-31
    ///   Parameters:
    ///     Stage: {Type: String}
    ///   Conditions:
    ///     IsLive: !Equals [!Ref Stage, live]
    ///   Resources:
    ///     Billing:
    ///       Type: AWS::Serverless::Function
    ///       Properties:
    ///         CodeUri: billing/
    ///         Handler: app.main
    ///         Runtime: python3.14
    ///         Events:
    ///           Nightly:
    ///             Type: Schedule
    ///             Properties:
    ///               Schedule: rate(1 day)
    /// -             Enabled: !If [IsLive, true, false]
    /// +             State: !If [IsLive, ENABLED, DISABLED]
    /// ```
    name: "sam-always-enabled",
    ids: ["WP5505"],
    hooks: [Hook::Property(FUNCTION, "Events/*", check), Hook::Property(STATE_MACHINE, "Events/*", check)],
}

/// After `Schedule` and `CloudWatchEvent` in aws-sam-translator 1.115.0.
fn check<'a>(cx: &Context<'a>, event: Case<'a>) {
    if let Some(("Schedule" | "EventBridgeRule" | "CloudWatchEvent", properties)) = event_parts(event)
        && let Some(enabled) = properties.field("Enabled")
        && let Some(function) = cx.stack.transforms.left_for_sam(enabled.node())
        && enabled.cases().iter().any(|choice| choice.boolean() != Some(true))
    {
        let message = format_args!("SAM does not evaluate `{function}` in `Enabled`, so this event is always enabled");
        cx.warning(enabled.node(), message).help("set `State` instead, to `ENABLED` or `DISABLED`");
    }
}
