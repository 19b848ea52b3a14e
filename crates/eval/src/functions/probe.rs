//! Evaluates one expression by itself, for those who ask about a place in the text.

use stackproof_syntax::Node;

use super::{FunctionContext, Scope};
use crate::{Case, Owner, Predicate, Stack};

impl<'a> Stack<'a> {
    /// What the expression at `node` gives: one case for each entry that a loop makes of the entry around it.
    pub fn values_at(&'a self, node: Node<'a>) -> Vec<Case<'a>> {
        self.scopes_at(node).iter().map(|scope| scope.case(scope.eval(node))).collect()
    }

    /// What `${name}` gives in the text of `Fn::Sub` at `node`, unless the call has a variable of that name.
    pub fn variables_at(&'a self, node: Node<'a>, name: &'a str) -> Vec<Case<'a>> {
        let scopes = self.scopes_at(node).into_iter().map(|scope| scope.within(super::Function::Sub));
        scopes.map(|scope| scope.case(scope.variable(name, node))).collect()
    }

    /// The inputs under which the test at `node` is true.
    pub fn truth_at(&'a self, node: Node<'a>) -> Predicate<'a> {
        let truths = self.scopes_at(node).into_iter().map(|scope| scope.at(FunctionContext::Rule).truth(node));
        truths.fold(self.env.never(), |any, truth| any | truth)
    }

    fn scopes_at(&'a self, node: Node<'a>) -> Vec<Scope<'a>> {
        let around: Vec<_> = node.ancestors().collect();
        let conditions = self.conditions().iter().map(Owner::Condition);
        let resources = self.resources().map(Owner::Resource);
        let owners = conditions.chain(resources).chain(self.outputs().iter().map(Owner::Output));
        let scope_of = |owner: Owner<'a>| {
            let declaration = owner.declaration().filter(|declaration| around.contains(&declaration.node))?;
            Some(declaration.scope(owner, self.exists).quietly())
        };
        let scopes: Vec<_> = owners.filter_map(scope_of).collect();
        if scopes.is_empty() { vec![Scope::new(self, Owner::Template, self.exists).quietly()] } else { scopes }
    }
}
