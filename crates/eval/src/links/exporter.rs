//! The stack behind an import, evaluated inside the importer's environment as far as the importer looks into it.
//!
//! It has the values that are declared for it. Its other parameters are inputs that the importer's deployer does not
//! choose, so a finding has to hold [for all of them](Predicate::for_all_exporter_inputs).

use super::nested::as_string;
use super::{Export, Import, Match, Part, SymbolicText};
use crate::exporters::Instance;
use crate::stack::Role;
use crate::{Case, Environment, Output, Predicate, Stack, Value};

impl<'a> Environment<'a> {
    /// The imports that exporters have made so far, on which the importer's findings rest too.
    pub fn imports_of_exporters(&self) -> Vec<Import<'a>> {
        self.exporters.imports.borrow().clone()
    }
}

impl<'a> Stack<'a> {
    /// The alternatives of the output that `name` reads, if `found` leaves only one output that it can be.
    pub(super) fn imported_output(
        &'a self,
        found: &Match<'a>,
        name: Case<'a>,
    ) -> Option<Vec<(Predicate<'a>, Value<'a>)>> {
        let export = found.only_output()?;
        let top = self.lineage().last()?;
        let is_in_tree =
            top.document.name() == export.template && top.deployment.stack_name == export.deployment.stack_name;
        // A guess by an exporter may or may not mean the stack that the importer's own guess means.
        if !found.is_certain && (self.is_exporter || is_in_tree) {
            return None;
        }
        let root = if is_in_tree { top } else { exporter(export, name)? };
        let output = output_below(root, export).filter(|output| !std::ptr::eq(output.stack, self))?;
        let imported = name.when & found.assumption(self.env, export);
        if !is_in_tree && !output.exists().is_always() {
            self.env.exporters.conditional.borrow_mut().push((imported, output.exists()));
        }
        self.env.deeper(|| Some(as_string(output.stack, output.value()?.and(imported))))?
    }
}

fn exporter<'a>(export: &'a Export, name: Case<'a>) -> Option<&'a Stack<'a>> {
    let (env, prefix) = (name.env(), instance_prefix(export, name));
    if let Some(instances) = env.exporters.instances.borrow_mut().get_mut(&export.root) {
        // Two prefixes that are in use together may be one stack or two, so the second stays unknown.
        if instances.iter().any(|other| other.prefix != prefix && (other.used & name.when).is_possible()) {
            return None;
        }
        if let Some(same) = instances.iter_mut().find(|other| other.prefix == prefix) {
            same.used |= name.when;
            return Some(same.stack);
        }
    }
    let document = env.host.document(&export.template)?;
    let id = env.arena.alloc_str(&format!("exporter {} {prefix}", export.root));
    let stack =
        env.deeper(|| Stack::new(env, env.host, document, Role::Exporter { id, deployment: &export.deployment }))?;
    let instance = Instance { prefix, stack, used: name.when };
    env.exporters.instances.borrow_mut().entry(export.root).or_default().push(instance);
    Some(stack)
}

/// What the imported `name` has before the fixed ending of the exported one. Empty where only one stack can export it.
fn instance_prefix(export: &Export, name: Case) -> String {
    let Some(SymbolicText(parts)) = export.name.as_ref().filter(|name| !export.is_fixed || !name.is_resolved()) else {
        return String::new();
    };
    let whole = name.value.identity();
    let prefix = match &parts[..] {
        [_, .., Part::Text(ending)] => whole.strip_suffix(ending.as_str()),
        _ => whole.rsplit_once(['-', ':']).map(|(prefix, _)| prefix),
    };
    prefix.unwrap_or(&whole).to_owned()
}

fn output_below<'a>(root: &'a Stack<'a>, export: &Export) -> Option<&'a Output<'a>> {
    let mut stack = root;
    for name in &export.path {
        let [child] = stack.resource(name)?.children().collect::<Vec<_>>()[..] else { return None };
        stack = child;
    }
    stack.output(&export.output)
}
