use rustc_hash::FxHashMap;

use super::cycles::{self, DependencyEdge, Knot};
use crate::prelude::*;

rule! {
    /// Resources need each other, so none can be created first.
    ///
    /// `Ref`, `Fn::GetAtt`, a variable of `Fn::Sub` and `DependsOn` each make one resource wait for another. Break the
    /// chain by moving one link into a resource of its own, such as a security group rule or a policy, or by building a
    /// name from parameters. Links under conditions that exclude each other form no cycle.
    ///
    /// SAM adds links of its own: a function waits for its role, and a bucket, user pool or API waits for the function
    /// whose event names it. So that function's policies and environment cannot name the bucket, pool or API.
    ///
    /// ```diff
    ///   Resources:
    ///     Jobs:
    ///       Type: AWS::SQS::Queue
    ///       DependsOn: Alerts
    ///     Alerts:
    ///       Type: AWS::SNS::Topic
    /// -     DependsOn: Jobs
    /// ```
    name: "circular-dependency",
    ids: ["E3004"],
    aws: ["Circular dependency between resources"],
    hooks: [Hook::Stack(check)],
}

const MAX_LINKS_SHOWN: usize = 12;

fn check<'a>(cx: &Context<'a>) {
    let indices: FxHashMap<_, _> = cx.stack.written_and_generated().map(std::ptr::from_ref).zip(0..).collect();
    let index = |resource: &Resource<'a>| indices.get(&std::ptr::from_ref(resource)).copied();
    let link = |dependency: Dependency<'a>| {
        let Dependency { from, to, .. } = dependency;
        let is_followed = !(from.is_pattern || from.is_module() || to.is_module());
        Some(DependencyEdge { from: index(from)?, to: index(to)?, dependency }).filter(|_| is_followed)
    };
    let links: Vec<_> = cx.stack.dependencies().into_iter().filter_map(link).collect();
    for knot in cycles::knots(cx.stack.env, &links) {
        match knot {
            Knot::Cycle(mut chain, when) => {
                // The finding goes to a link that the author wrote.
                let start = chain.iter().position(|link| !link.dependency.is_implied).unwrap_or(0);
                chain.rotate_left(start);
                report(cx, &chain, when);
            }
            Knot::Undecided(link) => {
                cx.warning(place(link), "this may be part of a cycle, under conditions too complex to analyse")
                    .check("unsearched");
            }
        }
    }
}

fn place(link: DependencyEdge) -> At {
    At::from(link.dependency.reference.node).span(link.dependency.reference.span())
}

fn report<'a>(cx: &Context<'a>, chain: &[DependencyEdge<'a>], when: Predicate<'a>) {
    let shown = &chain[..chain.len().min(MAX_LINKS_SHOWN)];
    let mut names: Vec<_> = shown.iter().map(|link| quote(link.dependency.from.name)).collect();
    names.extend((chain.len() > shown.len()).then(|| format!("{} more", chain.len() - shown.len())));
    let message = match chain {
        [_] => format!("{} depends on itself", names[0]),
        _ => format!("circular dependency between resources: {} → {}", names.join(" → "), names[0]),
    };
    let mut draft = cx.error(place(chain[0]).when(when), message).check("cycle");
    for link in &shown[1..] {
        draft = draft.also_at(link.dependency.reference.node, link.dependency.reference.span());
    }
    for link in shown[1..].iter().chain(chain.last()) {
        let Dependency { from, to, reference, is_implied } = link.dependency;
        let how = if is_implied { "after the SAM transform, " } else { "" };
        let message = format_args!("{how}`{}` needs `{}`", from.name, to.name);
        draft = draft.related_span(reference.node, reference.span(), message);
    }
}
