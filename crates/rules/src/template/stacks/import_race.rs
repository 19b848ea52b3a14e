use crate::prelude::*;

use rustc_hash::FxHashMap;

use super::tree_links;
use crate::support::add_dependency;

rule! {
    /// A stack imports what another stack of the same tree exports, and nothing makes it wait for that stack.
    ///
    /// CloudFormation creates them in parallel, so the import works or fails by luck. An import orders nothing:
    /// add `DependsOn`, or pass the value as a parameter.
    ///
    /// ```diff
    ///   Resources:
    ///     Mail:
    ///       Type: AWS::CloudFormation::Stack
    ///       Properties: {TemplateURL: mail.yaml}
    ///     Pointer:
    ///       Type: AWS::SSM::Parameter
    /// +     DependsOn: Mail
    ///       Properties: {Type: String, Value: !ImportValue mail-topic}
    ///   # file: mail.yaml
    ///   Resources:
    ///     Mail: {Type: AWS::SNS::Topic}
    ///   Outputs:
    ///     Topic: {Value: !Ref Mail, Export: {Name: mail-topic}}
    /// ```
    name: "import-race",
    ids: ["WP4005"],
    aws: ["No export named {name} found"],
    hooks: [Hook::Tree(check)],
}

fn check<'a>(cx: &Context<'a>) {
    let imports = tree_links::imports(cx.stack);
    if imports.is_empty() || cx.stack.resources().all(|resource| !resource.is_nested_stack()) {
        return;
    }
    let (exports, mut waits) = (tree_links::exports(cx.stack), FxHashMap::default());
    for (import, name) in imports {
        for (output, exported) in exports.get(&name.value.identity()).into_iter().flatten() {
            let (Some(importer), Some(exporter)) = tree_links::branches(import, output.stack) else { continue };
            if !waits.entry(std::ptr::from_ref(importer)).or_insert_with(|| importer.awaited()).contains(exporter.name)
            {
                let at = At::from(importer.key).when(name.when & exported.when & output.exists());
                cx.of(importer.stack)
                    .warning(
                        at,
                        format_args!(
                            "{} imports from {}, but does not wait for it",
                            quote(importer.name),
                            quote(exporter.name)
                        ),
                    )
                    .related(name.node(), "imported here")
                    .related(exported.node(), "exported here")
                    .help(format_args!("add `DependsOn: {}`", exporter.name))
                    .safe_fix("add the dependency", || {
                        importer.exists().implies(exporter.exists()).then(|| add_dependency(importer, exporter.name))?
                    });
            }
        }
    }
}
