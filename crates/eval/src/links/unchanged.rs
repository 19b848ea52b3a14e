//! Whether a child is the same stack in its place as by itself, so that one check serves for both.

use memchr::memmem;
use stackproof_syntax::Document;

use crate::vocabulary::PART_OF_INCLUDE;
use crate::{Kind, Nesting, Parameter, Pseudo, Stack};

/// The name of each function that imports, includes or calls a macro has one of these.
const LEADING_OUTSIDE: [&str; 5] = ["ImportValue", "GetStackOutput", "Transform", "Rain::", PART_OF_INCLUDE];

impl<'a> Stack<'a> {
    /// Whether nesting changes none of this stack's inputs. If so, its imports, includes and macros are on record.
    pub fn is_as_by_itself(&'a self) -> bool {
        let nests_ancestor = || {
            let mut nestings = self.resources().flat_map(|resource| resource.nestings());
            nestings.any(|nesting| matches!(nesting, Nesting::Ancestor { .. }))
        };
        self.exists.is_always() && !self.is_in_stack_set()
            && self.lineage().last().is_some_and(|root| root.is_general() && root.assertions().is_empty())
            && self.parameters().iter().all(Parameter::is_as_by_itself)
            && self.assertions().is_empty()
            // CloudFormation makes up a child's name.
            && !self.mentions(Pseudo::StackName.name())
            && !self.reads_other_files()
            && !nests_ancestor()
    }

    /// Only an evaluation can tell, but the text of most templates rules it out.
    fn reads_other_files(&'a self) -> bool {
        if LEADING_OUTSIDE.iter().any(|word| self.mentions(word)) {
            self.evaluate();
        }
        !self.imports.borrow().is_empty() || !self.included.borrow().is_empty()
    }

    fn mentions(&self, word: &str) -> bool {
        let finder = memmem::Finder::new(word);
        self.documents().flat_map(Document::scalar_texts).any(|text| finder.find(text.as_bytes()).is_some())
    }
}

impl<'a> Parameter<'a> {
    /// Whether it keeps its default, or is handed down from a parameter that is declared just like it.
    fn is_as_by_itself(&'a self) -> bool {
        let Some(parent) = self.stack.parent else { return true };
        let passed = match self.stack.passed() {
            Some(values) if matches!(values.value.kind, Kind::Map(_)) => values.field(self.name),
            None if matches!(parent.properties().value.kind, Kind::Map(_)) => None,
            _ => return false,
        };
        match passed {
            // By itself, a placeholder is taken for a blank that deployers fill. Here nobody does.
            None => self.default.is_some() && !self.has_placeholder_default() && !self.is_secret,
            Some(passed) => passed.parameter().is_some_and(|given| {
                passed.site.function() == Some(crate::Function::Ref)
                    && self.is_declared_like(given)
                    && given.is_as_by_itself()
            }),
        }
    }

    fn is_declared_like(&self, other: &Self) -> bool {
        let traits = |it: &Self| {
            let limits = it.constraints();
            let bounds = (limits.min_length, limits.max_length, limits.min_value, limits.max_value);
            (it.type_name, it.default, it.is_secret, limits.pattern, bounds)
        };
        let allowed = |it: &Self| it.constraints().allowed.iter().map(|node| node.text());
        traits(self) == traits(other) && allowed(self).eq(allowed(other))
    }
}
