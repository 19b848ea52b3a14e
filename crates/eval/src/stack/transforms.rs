//! The `Transform` section: what rewrites the template before it is deployed.

use stackproof_syntax::Node;

use crate::Function;
use crate::vocabulary::{EXTENSIONS_TRANSFORM, SERVERLESS_TRANSFORM};

#[derive(Clone, Copy, Default)]
pub struct Transforms<'a> {
    pub language_extensions: bool,
    pub serverless: bool,
    /// Whether the language extensions run before SAM, which then sees values in the place of their functions.
    /// The order matters: <https://github.com/aws-cloudformation/cfn-lint/issues/2346>.
    pub extends_before_sam: bool,
    /// A macro or preprocessor that may change anything.
    pub unknown: Option<Node<'a>>,
}

/// AWS's own transforms that leave what is written as it is.
const ADDITIVE: &[&str] = &["AWS::SecretsManager-", "AWS::CodeDeployBlueGreen", "AWS::ServiceCatalog", "AWS::CodeStar"];

impl<'a> Transforms<'a> {
    /// The function that `node` calls, if SAM meets it in place of a value.
    /// The language extensions settle it first: <https://github.com/aws/serverless-application-model/issues/2533>.
    pub fn left_for_sam(&self, node: Node<'a>) -> Option<Function> {
        let (function, _) = Function::called_by(node)?;
        (function != Function::Transform && !self.language_extensions).then_some(function)
    }

    pub(super) fn read(roots: impl Iterator<Item = Node<'a>> + Clone) -> Self {
        let mut transforms = Self::default();
        for node in roots.clone().flat_map(Self::listed) {
            match node.get("Name").unwrap_or(node).text() {
                Some(EXTENSIONS_TRANSFORM) => {
                    transforms.language_extensions = true;
                    transforms.extends_before_sam |= !transforms.serverless;
                }
                Some(SERVERLESS_TRANSFORM) => transforms.serverless = true,
                Some(name) if ADDITIVE.iter().any(|known| name.starts_with(known)) => {}
                _ => transforms.unknown = Some(node),
            }
        }
        transforms.unknown =
            transforms.unknown.or(roots.filter_map(|root| root.entry("Fn::Transform")).map(|(key, _)| key).next());
        transforms
    }

    /// The entries of the section, which is a list or a single one.
    pub fn listed(root: Node<'a>) -> impl Iterator<Item = Node<'a>> {
        let section = root.get("Transform");
        let single = section.filter(|node| node.kind() != stackproof_syntax::NodeKind::List);
        single.into_iter().chain(section.into_iter().flat_map(Node::items))
    }
}
