use crate::prelude::*;

use stackproof_engine::matching_exports;

rule! {
    /// With `--strict-links`: the project does not supply a child's template, or an export that is imported.
    ///
    /// Without that setting such a link is only counted. Name what comes from elsewhere with `--external-links`:
    /// the name of an export or stack, or the logical id of a child. A `*` at the end stands for any text.
    ///
    /// ```diff
    ///   Metadata:
    ///     cfn-lint: {config: {strict_links: true}}
    ///   Resources:
    /// -   Mail: {Type: AWS::CloudFormation::Stack, Properties: {TemplateURL: post.yaml}}
    /// +   Mail: {Type: AWS::CloudFormation::Stack, Properties: {TemplateURL: mail.yaml}}
    ///   # file: mail.yaml
    ///   Resources:
    ///     Mail: {Type: AWS::SNS::Topic}
    /// ```
    name: "unsupplied-link",
    ids: ["EP4022"],
    hooks: [Hook::Stack(check)],
}

const HELP: &str = "if it comes from outside the project, name it in `external_links`";

fn check<'a>(cx: &Context<'a>) {
    let Some(external) = cx.strict_links() else { return };
    let is_external = |name: &str| {
        external.iter().any(|entry| entry.strip_suffix('*').map_or(entry == name, |start| name.starts_with(start)))
    };
    for resource in cx.stack.resources().filter(|resource| !is_external(resource.name)) {
        for nesting in resource.nestings() {
            let Nesting::Unfollowed { url, reason } = *nesting else { continue };
            let message = format!("the project does not supply the template of {}: {reason}", quote(resource.name));
            cx.error(At::from(url).reached(resource.exists()), message).check("child").help(HELP);
        }
    }
    let Some(exports) = cx.stack.env.host.exports() else { return };
    for import in cx.stack.imports() {
        let all = matching_exports(import, exports);
        let is_supplied = all.iter().any(|(name, found)| !found.exports.is_empty() || !name.named_stacks().is_empty());
        for (name, _) in all.into_iter().filter(|_| !is_supplied) {
            if !is_external(&stackproof_eval::SymbolicText::of(name).pattern()) {
                let message = format!("no stack of the project supplies {}", wording::value(name));
                cx.error(name, message).check("import").help(HELP);
            }
        }
    }
}
