use crate::prelude::*;
use crate::support::add_dependency;

rule! {
    /// An ECS service may be created before its target group has a load balancer.
    ///
    /// A target group gets its load balancer from a listener or rule, which the service does not refer to. Load
    /// balancers take minutes to create, so the service usually comes first, and fails.
    ///
    /// ```diff
    ///   Resources:
    ///     Web:
    ///       Type: AWS::ElasticLoadBalancingV2::TargetGroup
    ///     Plain:
    ///       Type: AWS::ElasticLoadBalancingV2::Listener
    ///       Properties:
    ///         DefaultActions: [{Type: forward, TargetGroupArn: !Ref Web}]
    ///     Shop:
    ///       Type: AWS::ECS::Service
    /// +     DependsOn: Plain
    ///       Properties:
    ///         LoadBalancers: [{TargetGroupArn: !Ref Web}]
    /// ```
    name: "service-before-listener",
    ids: ["WP5264"],
    aws: ["does not have an associated load balancer"],
    hooks: [Hook::Property("AWS::ECS::Service", "LoadBalancers/*/TargetGroupArn", check)],
}

fn check<'a>(cx: &Context<'a>, value: Case<'a>) {
    let is_own_group = |group: &&Resource<'a>| {
        group.type_name == "AWS::ElasticLoadBalancingV2::TargetGroup" && std::ptr::eq(group.stack, cx.stack)
    };
    let (Some(service), Some(group)) = (cx.resource(), value.resource().filter(is_own_group)) else { return };
    let forwards = |other: &&'a Resource<'a>| forwards_to(other.properties().and(value.when), group);
    // The usual case, which needs no search.
    let named = service.body().at_path("DependsOn/?");
    if named.iter().filter_map(|name| cx.stack.resource(name.text()?)).any(|other| forwards(&other)) {
        return;
    }
    let listeners = cx.stack.resources_of("AWS::ElasticLoadBalancingV2::Listener");
    let rules = cx.stack.resources_of("AWS::ElasticLoadBalancingV2::ListenerRule");
    let listeners: Vec<_> = listeners.chain(rules).filter(forwards).collect();
    match listeners.first() {
        None => {
            cx.warning(value, format_args!("no listener or rule in the template forwards to `{}`", group.name))
                .check("no-listener")
                .note("ECS refuses a target group that has no load balancer");
        }
        Some(first) if !service.waits_for_any(&listeners) => {
            cx.warning(
                value,
                format_args!(
                    "the service does not wait for `{}`, which gives `{}` its load balancer",
                    first.name, group.name
                ),
            )
            .check("ecs-service-before-listener")
            .related(first.key, "this must come first")
            .help(format_args!("add `DependsOn: {}`", first.name))
            .unsafe_fix(format_args!("wait for `{}`", first.name), || {
                add_dependency(service, first.name).filter(|_| service.exists().implies(first.exists()))
            });
        }
        Some(_) => {}
    }
}

/// Whether a listener or a rule with these properties sends requests to `group`.
fn forwards_to<'a>(properties: Case<'a>, group: &Resource<'a>) -> bool {
    let actions = ["DefaultActions/*", "Actions/*"].iter().flat_map(|path| properties.at_path(path));
    let paths = ["TargetGroupArn", "ForwardConfig/TargetGroups/*/TargetGroupArn"];
    let mut groups = actions.flat_map(|action| paths.into_iter().flat_map(move |path| action.at_path(path)));
    groups.any(|named| named.resource().is_some_and(|named| std::ptr::eq(named, group)))
}
