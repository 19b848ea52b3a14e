//! Permissions that the template does not spell out. "Nothing grants it" holds only where there can be none.

use rustc_hash::FxHashSet;

use crate::base::*;

/// Whether creating `resource` runs code or a template that may grant anything.
pub fn may_grant_anything(resource: &Resource) -> bool {
    resource.is_custom()
        || resource.is_module()
        || !resource.type_name.starts_with("AWS::")
        || matches!(resource.type_name, "AWS::CloudFormation::Stack" | "AWS::Serverless::Application")
}

/// Whether such a resource may change the permissions of `subject` before `user` is created.
///
/// It has to know of `subject`: through references, or by the name that the property `name_key` gives it.
pub fn may_be_granted_unseen<'a>(subject: &'a Resource<'a>, name_key: &str, user: &'a Resource<'a>) -> bool {
    let mut granters = subject.stack.resources().filter(|other| may_grant_anything(other)).peekable();
    if granters.peek().is_none() {
        return false;
    }
    let is_named = subject.properties().field(name_key).is_some();
    let (informed, too_late) = (dependents(subject), dependents(user));
    granters.any(|other| !too_late.contains(other.name) && (is_named || informed.contains(other.name)))
}

/// The names of the resources that wait for `resource`, directly or not.
fn dependents<'a>(resource: &'a Resource<'a>) -> FxHashSet<&'a str> {
    let (mut found, mut pending) = (FxHashSet::default(), vec![resource.name]);
    while let Some(name) = pending.pop() {
        pending.extend(resource.stack.needed_by(name).filter(|name| found.insert(*name)));
    }
    found
}
