use crate::prelude::*;

use std::collections::BTreeSet;

use super::tree_links;
use stackproof_diagnostics::{Finding, Location, Related, Step};
use stackproof_engine::LinkSummary;

rule! {
    /// Two stacks that have to exist together export the same name.
    ///
    /// A name is unique in its account and region, so the second stack rolls back. Stacks have to exist together
    /// if they are in one tree, or if one stack needs both. Roots that are alternatives may share names freely.
    ///
    /// ```diff
    ///   Resources:
    ///     Orders: {Type: AWS::CloudFormation::Stack, Properties: {TemplateURL: mail.yaml}}
    ///     Refunds: {Type: AWS::CloudFormation::Stack, Properties: {TemplateURL: mail.yaml}}
    ///   # file: mail.yaml
    ///   Resources:
    ///     Mail: {Type: AWS::SNS::Topic}
    ///   Outputs:
    /// -   Topic: {Value: !Ref Mail, Export: {Name: mail-topic}}
    /// +   Topic: {Value: !Ref Mail, Export: {Name: !Sub "${AWS::StackName}-topic"}}
    /// ```
    name: "export-collision",
    ids: ["EP4007"],
    aws: ["Export with name {name} is already exported"],
    hooks: [Hook::Tree(check), Hook::BetweenRoots(between_roots)],
}

fn check<'a>(cx: &Context<'a>) {
    if cx.stack.resources().all(|resource| !resource.is_nested_stack()) {
        return;
    }
    for same in tree_links::exports(cx.stack).into_values() {
        let mut earlier = cx.stack.env.never();
        for group in same.chunk_by(|(a, _), (b, _)| std::ptr::eq(a.stack, b.stack)) {
            let exported =
                group.iter().fold(cx.stack.env.never(), |any, (output, name)| any | output.exists() & name.when);
            let ((output, name), (first, _)) = (group[0], same[0]);
            let place = |stack: &'a Stack<'a>| stack.parent.map_or(first.key, |parent| parent.key);
            cx.of(output.stack)
                .error(
                    At::from(name).when(exported & earlier),
                    format_args!("{} is exported by two stacks of this tree", wording::value(name)),
                )
                .related(place(first.stack), "by this one")
                .related(place(output.stack), "and by this one")
                .softer_with_free_form_value();
            earlier |= exported;
        }
    }
}

fn between_roots(host: &dyn Host, roots: &[&LinkSummary]) -> Vec<Finding> {
    let Some(exports) = host.exports() else { return Vec::new() };
    let mut importers = vec![Vec::new(); roots.len()];
    for (importer, link_summary) in roots.iter().enumerate() {
        link_summary.dependencies.iter().for_each(|dependency| importers[dependency.root].push(importer));
    }
    // The roots that cannot be deployed without `root`, itself included.
    let dependents = |root: usize| {
        let (mut found, mut pending) = (BTreeSet::from([root]), vec![root]);
        while let Some(next) = pending.pop() {
            pending.extend(importers[next].iter().filter(|importer| found.insert(**importer)));
        }
        found
    };
    let location = |export: &Export| Some(host.document(&export.document)?.node(export.name_node));
    let account = |export: &Export| roots[export.root].account.as_deref();
    let may_share_account = |a: &Export, b: &Export| account(a).zip(account(b)).is_none_or(|(a, b)| a == b);
    let mut findings = Vec::new();
    for pattern in exports.patterns().filter(|pattern| !pattern.contains('*')) {
        // A name that is only one of several that an output can have need not be the one that is deployed.
        let same: Vec<_> =
            exports.with_pattern(pattern).filter(|export| export.is_fixed && !export.is_conditional).collect();
        let (mut claimed, mut collision) = (rustc_hash::FxHashMap::<usize, &Export>::default(), None);
        for &export in same.iter().filter(|_| same.len() > 1) {
            for needer in dependents(export.root) {
                let first = *claimed.entry(needer).or_insert(export);
                collision = collision.or((first.root != export.root
                    && first.regions == export.regions
                    && may_share_account(first, export))
                .then_some((first, export, needer)));
            }
        }
        let collision = collision.map(|(first, second, needer)| {
            (first, second, format!("{} needs both stacks", quote(&roots[needer].documents[0])))
        });
        // Stacks of different names that are declared for one account and region all exist there.
        let mut placed = rustc_hash::FxHashMap::default();
        let declared_together = same.iter().find_map(|&export| {
            let (Some(account), [region], Some(_)) = (account(export), &export.regions[..], &export.stack_name) else {
                return None;
            };
            let first = *placed.entry((account, region)).or_insert(export);
            (first.stack_name != export.stack_name)
                .then(|| (first, export, format!("both stacks are declared for account {account} in {region}")))
        });
        if let Some((first, second, note)) = collision.or(declared_together)
            && let Some((other, node)) = location(first).zip(location(second))
        {
            let message = format!("{} is also exported by {}", quote(pattern), quote(&first.document));
            findings.push(Finding {
                path: Step::path_of(node),
                related: vec![Related { location: Location::of(other), message: "the other export".to_owned() }],
                notes: vec![note],
                ..Finding::new(&RULE, Level::Error, Location::of(node), message)
            });
        }
    }
    findings
}
