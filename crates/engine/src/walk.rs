//! The one pass over a stack that triggers every hook.

use stackproof_eval::{Owner, Resource, Stack};
use stackproof_syntax::SyntaxDiagnosticKind;

use super::Context;
use super::plan::Bound;
use crate::{Half, Hook};
use stackproof_diagnostics::Rule;
use stackproof_validate::{suggested_type, validate};

/// The values of so many resources fit in the processor's cache together.
const RESOURCES_AT_ONCE: usize = 48;

/// Calls each hook of one kind in `$hooks`.
macro_rules! trigger {
    ($context:expr, $hooks:expr, $kind:ident $(, $argument:expr)*) => {
        $context.each(&$hooks, |hook| {
            if let Hook::$kind(check) = hook {
                check($context $(, $argument)*);
            }
        })
    };
}

/// Whether the run's check of this child by itself finds all that there is to find in its place.
fn is_checked_elsewhere<'a>(child: &'a Stack<'a>) -> bool {
    child.env.host.checks_by_itself(child.document)
        && child.document.diagnostics().is_empty()
        && child.is_as_by_itself()
}

impl<'a> Context<'a> {
    /// Makes `rule` the running one, and says whether it is to run.
    pub fn starts(&self, rule: &'static Rule) -> bool {
        self.rule.set(rule);
        self.only.is_none_or(|only| std::ptr::eq(only, rule)) && !self.is_full()
    }

    fn each(&self, hooks: &[Bound], call: impl Fn(&Hook)) {
        for &(rule, hook) in hooks {
            if self.starts(rule) {
                call(hook);
            }
        }
    }

    fn check_user_rules(&self, resource_type: Option<&str>) {
        for user in &self.plan.user_rules {
            if user.check.resource_type() == resource_type && self.starts(user.rule) {
                user.check.check(self);
            }
        }
    }

    /// Walks this stack and those that it surely nests. Of a likely child only its parent's use is checked.
    /// Gives the names of the children that are checked elsewhere.
    pub(super) fn walk_tree(&self, half: Option<Half>) -> Vec<String> {
        let (mut unchanged, has_root) = (Vec::new(), half != Some(Half::Second));
        if has_root {
            self.walk()
        } else {
            self.stack.evaluate()
        }
        let mut stacks = self.stack.tree_with_stack_sets();
        stacks.retain(|stack| stack.is_certain);
        let halves = half.map(|_| Half::of_each(&stacks)).unwrap_or_default();
        for (index, child) in stacks.into_iter().enumerate().skip(1) {
            if half != halves.get(index).copied() {
                child.evaluate();
                continue;
            }
            if is_checked_elsewhere(child) {
                unchanged.push(child.document.name().to_owned());
            } else {
                self.of(child).walk();
            }
            if child.is_stack_instance() {
                let context = &Self { spans_tree: true, ..self.of(child) };
                trigger!(context, self.plan.hooks.tree, Tree);
            }
        }
        if has_root {
            let context = &Self { spans_tree: true, ..self.of(self.stack) };
            trigger!(context, self.plan.hooks.tree, Tree);
        }
        unchanged
    }

    fn walk(&self) {
        let (stack, diagnostics) = (self.stack, self.stack.document.diagnostics());
        for diagnostic in diagnostics {
            trigger!(self, self.plan.hooks.syntax, Syntax, stack.document, diagnostic);
        }
        if diagnostics.iter().any(|diagnostic| diagnostic.kind == SyntaxDiagnosticKind::Limit) {
            return;
        }
        stack.evaluate();
        for document in stack.included() {
            document
                .diagnostics()
                .iter()
                .for_each(|diagnostic| trigger!(self, self.plan.hooks.syntax, Syntax, document, diagnostic));
        }
        for parameter in stack.parameters() {
            trigger!(self, self.plan.hooks.parameters, Parameter, parameter);
        }
        // Schemas first: they note the misspelt keys that other rules must not call missing.
        let resources = || stack.resources().chain(stack.implicit_apis());
        resources().for_each(|resource| self.check_schema(resource));
        // What SAM generates gets no schema check: its written parts have had one, and SAM answers for the rest.
        let all: Vec<_> = resources().chain(stack.transformed().iter().copied()).collect();
        all.chunks(RESOURCES_AT_ONCE).for_each(|resources| self.check_resources(resources));
        stack.outputs().iter().for_each(|output| self.check_entry(Owner::Output(output)));
        self.check_evaluation();
        self.owner.set(Owner::Template);
        trigger!(self, self.plan.hooks.stack, Stack);
        (self.plan.lints.check_stack)(self);
        self.check_user_rules(None);
    }

    /// As much of the walk as concerns one entry.
    pub(super) fn walk_entry(&self, owner: Owner<'a>) {
        match owner {
            Owner::Template => return self.walk(),
            Owner::Condition(condition) => drop(condition.predicate()),
            Owner::Resource(resource) if resource.is_transformed() => {}
            Owner::Resource(resource) => self.check_schema(resource),
            Owner::Output(output) => drop(output.body()),
        }
        self.check_entry(owner);
    }

    fn check_schema(&self, resource: &'a Resource<'a>) {
        self.owner.set(Owner::Resource(resource));
        if self.only.is_some_and(|only| self.plan.hooks.violations.iter().all(|&(rule, _)| rule != only)) {
            resource.properties();
            return;
        }
        for violation in (self.plan.lints.violations_of)(self, resource) {
            trigger!(self, self.plan.hooks.violations, Violation, &violation);
        }
    }

    fn check_entry(&self, owner: Owner<'a>) {
        self.owner.set(owner);
        match owner {
            Owner::Output(output) => trigger!(self, self.plan.hooks.outputs, Output, output),
            Owner::Resource(resource) => self.check_resources(&[resource]),
            Owner::Template | Owner::Condition(_) => {}
        }
    }

    /// Each step goes over all `resources`, so that its code stays in the processor's cache.
    fn check_resources(&self, resources: &[&'a Resource<'a>]) {
        let each = || resources.iter().copied().inspect(|resource| self.owner.set(Owner::Resource(resource)));
        self.each(&self.plan.hooks.resources, |hook| {
            if let Hook::EveryResource(check) = hook {
                each().filter(|resource| resource.origin.is_none()).for_each(|resource| check(self, resource));
            }
        });
        each().for_each(|resource| self.check_user_rules(Some(resource.type_name)));
        let of_right_type = || each().filter(|resource| suggested_type(resource.as_written()).is_none());
        if self.runs_constraints {
            of_right_type().for_each(|resource| (self.plan.lints.check_resource)(self, resource));
        }
        of_right_type().for_each(|resource| self.check_properties(resource));
    }

    fn check_properties(&self, resource: &'a Resource<'a>) {
        let Some(hooks) = self.plan.hooks.by_type.get(resource.type_name) else { return };
        let properties = resource.properties();
        self.each(hooks, |hook| match *hook {
            Hook::Property(_, path, check) => properties.each_at(path, &mut |case| check(self, case)),
            Hook::Schema(_, path, name, check) => properties.each_at(path, &mut |case| {
                let violations = stackproof_schema::named_schema(name).map(|schema| validate(case, schema));
                violations.into_iter().flatten().for_each(|violation| check(self, &violation));
            }),
            _ => {}
        });
    }

    /// Hands on the issues and references of the entries evaluated so far.
    pub(super) fn check_evaluation(&self) {
        for issue in self.stack.issues() {
            self.owner.set(issue.owner);
            trigger!(self, self.plan.hooks.issues, Issue, issue);
        }
        for reference in self.stack.references() {
            self.owner.set(reference.owner);
            trigger!(self, self.plan.hooks.references, Reference, reference);
        }
    }
}
