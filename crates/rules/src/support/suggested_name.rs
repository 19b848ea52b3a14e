//! The declared name that an undefined one was meant to be.

use crate::base::*;

pub fn suggested_name<'a>(stack: &'a Stack<'a>, issue: EvalIssue<'a>) -> Option<&'a str> {
    let EvalIssueKind::Undefined { namespace, name } = issue.kind else { return None };
    let own = issue.owner.declaration().filter(|_| !matches!(issue.owner, Owner::Output(_))).map(|entry| entry.name);
    let resources = stack.resources().map(|resource| resource.name);
    let resources = resources.chain(stack.generated_names()).filter(|&other| Some(other) != own && other != name);
    match namespace {
        Namespace::Values => {
            let parameters = stack.parameters().iter().map(|parameter| parameter.name);
            let pseudo = Pseudo::ALL.into_iter().map(|pseudo| -> &'a str { pseudo.name() });
            nearest(name, parameters.chain(resources).chain(pseudo))
        }
        Namespace::Resources => nearest(name, resources),
        Namespace::Conditions => nearest(name, stack.conditions().iter().map(|condition| condition.name)),
        Namespace::Mappings => nearest(name, stack.mappings().iter().map(|mapping| mapping.name)),
    }
}
