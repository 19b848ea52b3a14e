//! Says what a message means.

use super::{Message, fragment};
use crate::{Finding, rules};

/// Errors that come from the account or the call, where no template is at fault as a rule.
const BEYOND_TEMPLATES: &[(&[&str], &str)] = &[
    (
        &["Requires capabilities"],
        "The call has to acknowledge IAM resources or macros: pass what it lists to `--capabilities`.",
    ),
    (
        &["cannot be {changed} as it is in use by"],
        "Another stack imports this export, which cannot change or go until that import is removed.",
    ),
    (&["is already exported by stack"], "Another stack in the region exports the same name."),
    (&["No export named"], "No stack in the region exported this name when it was imported."),
    (
        &["already exists", "AlreadyExists"],
        "Something of this name is there already: remove it, import it into the stack, or choose another name.",
    ),
    (
        &["is not authorized to perform", "AccessDenied", "Access Denied", "UnauthorizedOperation"],
        "The role or user that deploys lacks a permission, or a policy denies it.",
    ),
    (
        &["ExpiredToken", "security token included in the request", "Unable to locate credentials"],
        "The credentials of the call are missing, wrong or expired.",
    ),
    (
        &[
            "should either have input value or default value",
            "Unable to fetch parameters",
            "Secrets Manager can't find",
        ],
        "A stored parameter or secret that the template reads is not in this account and region.",
    ),
    (&["Parameters: [{names}] must have values"], "These parameters have no default, and the call gave them no value."),
    (&["at 'templateBody' failed to satisfy"], "A template over 51,200 bytes cannot be sent inline: upload it to S3."),
    (
        &["state and can not be updated"],
        "The stack's state allows no update: wait for it, continue its rollback, or delete it if it was never created.",
    ),
    (
        &["No updates are to be performed", "didn't contain changes"],
        "The stack already matches this template and these parameters.",
    ),
    (
        &["custom-named resource requires replacing"],
        "The change replaces a resource whose name is fixed, so it needs a new name.",
    ),
    (&["Rate exceeded", "Throttling"], "The service got too many calls at once: try again."),
    (&["LimitExceeded", "has been reached"], "A quota of the account is used up."),
    (&["NoSuchKey", "NoSuchBucket"], "A bucket or object that the template names is not in S3: was it uploaded?"),
    (
        &[
            "did not stabilize",
            "NotStabilized",
            "Failed to receive {count} resource signal",
            "did not receive a response",
        ],
        "The resource never reported that it was ready: its own logs say why.",
    ),
    (
        &["Resource creation cancelled", "Resource update cancelled"],
        "This resource was stopped because another one failed: look for an earlier failure among the events.",
    ),
];

pub(super) fn beyond_templates(message: &Message) -> Option<&'static str> {
    let is_said = |wording: &&'static str| fragment::find(wording, &message.tokens).is_some();
    BEYOND_TEMPLATES.iter().find(|(wordings, _)| wordings.iter().any(is_said)).map(|&(_, meaning)| meaning)
}

/// In a sentence, given the finding that explains it best. `None` for a message that nothing is known about.
pub fn meaning(message: &Message, best: Option<&Finding>) -> Option<String> {
    if let Some(sentence) = best.map(|finding| finding.rule.summary()).or(beyond_templates(message).map(str::to_owned))
    {
        return Some(sentence);
    }
    if message.only_lists_resources() {
        return Some("A resource failed, and its own event, in the stack that holds it, says why.".to_owned());
    }
    let matches = rules().flat_map(|rule| {
        rule.aws_wordings().filter_map(move |wording| Some((fragment::find(wording, &message.tokens)?.length, rule)))
    });
    let (_, rule) = matches.min_by_key(|&(length, _)| std::cmp::Reverse(length))?;
    Some(format!("Its usual cause: {}", rule.summary()))
}
