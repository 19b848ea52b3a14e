//! Two versions of a root, with their stacks and resources in pairs.

use std::cell::{Cell, OnceCell, RefCell};

use rustc_hash::FxHashMap;
use stackproof_diagnostics::{Location, Unchecked};
use stackproof_engine::Checker;
use stackproof_eval::{
    Address, Deployment, Environment, Exports, Host, Link, Nesting, Predicate, Resource, Stack, Witness,
};
use stackproof_syntax::{Document, Node};

use crate::resources::Difference;
use crate::show::Secrets;
use crate::values::Differs;
use crate::{Defaults, StackPolicy, inputs};

/// One side of an update.
#[derive(Clone, Copy)]
pub struct Version<'v> {
    pub host: &'v (dyn Host + Sync),
    pub document: &'v Document,
    pub deployment: &'v Deployment,
    /// Its place among the roots of its project, as [`Export::root`](stackproof_eval::Export) counts.
    pub root: usize,
    /// Whether the files that its URLs lead to are the templates that it nests.
    pub has_children: bool,
}

#[derive(Clone, Copy, Default)]
pub struct Options<'o> {
    pub defaults: Defaults,
    pub stack_policy: Option<&'o StackPolicy>,
    /// With the rules on security, the plan also has what they newly find, and the permissions that are added.
    pub security: Option<&'o Checker>,
}

/// The project without its exports. An export cannot change while it is imported, so the same name is the same value.
pub(crate) struct WithoutExports<'v>(Version<'v>);

impl<'v> Version<'v> {
    pub(crate) fn without_exports(self) -> WithoutExports<'v> {
        WithoutExports(self)
    }
}

impl Host for WithoutExports<'_> {
    fn locate(&self, from: &Document, address: Address) -> Result<Link<'_>, String> {
        if !self.0.has_children {
            return Err("the deployed version of this template is not at hand".to_owned());
        }
        self.0.host.locate(from, address)
    }

    fn exports(&self) -> Option<&Exports> {
        None
    }

    fn document(&self, name: &str) -> Option<&Document> {
        self.0.host.document(name)
    }

    fn merged_into(&self, main: &Document) -> Vec<&Document> {
        self.0.host.merged_into(main)
    }
}

/// The two versions of one stack.
pub(crate) struct StackPair<'a> {
    pub old: Option<&'a Stack<'a>>,
    pub new: Option<&'a Stack<'a>>,
    /// What the subjects in it begin with, such as `Data/`.
    pub prefix: String,
    /// The [`Pair`] of the resource that nests it.
    pub parent: Option<usize>,
    /// Whether it may not be what CloudFormation gets: a macro rewrites it, or the link to it is only likely.
    pub is_doubtful: bool,
}

/// The two versions of one resource, as CloudFormation gets them from the SAM transform.
pub(crate) struct Pair<'a> {
    pub subject: String,
    /// The index of its [`StackPair`].
    pub stack: usize,
    pub old: Option<&'a Resource<'a>>,
    pub new: Option<&'a Resource<'a>>,
    /// The inputs under which it is added, removed, and there both before and after.
    pub added: Predicate<'a>,
    pub removed: Predicate<'a>,
    pub kept: Predicate<'a>,
    /// For a nested stack, whether its resources are among the pairs.
    pub is_followed: bool,
    pub(crate) difference: OnceCell<Difference<'a>>,
    pub(crate) is_being_compared: Cell<bool>,
}

impl<'a> Pair<'a> {
    /// The new version, or else the old.
    pub fn resource(&self) -> &'a Resource<'a> {
        self.new.or(self.old).expect("a pair has at least one version")
    }

    pub fn both(&self) -> Option<(&'a Resource<'a>, &'a Resource<'a>)> {
        self.old.zip(self.new).filter(|_| self.kept.is_possible())
    }

    /// Whether SAM ends its id in a hash, so that each change gives a new one.
    pub fn has_hashed_id(&self) -> bool {
        let resource = self.resource();
        resource.origin.is_some_and(|origin| !origin.is_exact || resource.type_name == "AWS::Lambda::LayerVersion")
    }
}

pub(crate) struct Update<'a> {
    pub env: &'a Environment<'a>,
    pub roots: [&'a Stack<'a>; 2],
    pub versions: [Version<'a>; 2],
    /// Whether the project drops the stack, which by itself does not delete it.
    pub is_deleted: bool,
    /// The inputs of the deployed stack that the new template takes too.
    pub accepted: Predicate<'a>,
    /// Each stands before those that it nests.
    pub stacks: Vec<StackPair<'a>>,
    pub pairs: Vec<Pair<'a>>,
    by_resource: FxHashMap<*const Resource<'a>, usize>,
    pub secrets: Secrets<'a>,
    pub not_compared: RefCell<Vec<Unchecked>>,
}

/// How sure it is that something happens, and when.
pub(crate) struct Outcome<'a> {
    pub is_certain: bool,
    pub when: Predicate<'a>,
    /// `None` if it needs no particular inputs, or none can force it.
    pub witness: Option<Witness>,
}

impl<'a> Update<'a> {
    /// The deletion of a template is in doubt, since it does not delete the stack.
    pub fn new(roots: [&'a Stack<'a>; 2], versions: [Version<'a>; 2], is_deleted: bool, options: Options) -> Self {
        let env = roots[0].env;
        let refused = inputs::refused_values(roots).into_iter().map(|(.., when)| when);
        let refused = refused.chain(roots[1].assertions().iter().map(|it| it.broken.surely()));
        let refused = refused.fold(env.never(), |any, when| any | when);
        let mut accepted = env.always();
        for excluded in [refused, inputs::never_deployed(roots[0])] {
            // Where no input would be left, the changes are those that would be attempted.
            if (accepted & !excluded).permitted().is_possible() {
                accepted &= !excluded;
            }
        }
        let [old, new] = roots.map(Some);
        let mut update = Self {
            env,
            roots,
            is_deleted,
            versions,
            accepted,
            stacks: vec![StackPair { old, new, prefix: String::new(), parent: None, is_doubtful: is_deleted }],
            pairs: Vec::new(),
            by_resource: FxHashMap::default(),
            secrets: Secrets::of(roots, options.security.is_some()),
            not_compared: RefCell::default(),
        };
        let mut next = 0;
        while next < update.stacks.len() {
            update.pair_resources(next);
            next += 1;
        }
        update
    }

    fn pair_resources(&mut self, index: usize) {
        let StackPair { old, new, .. } = self.stacks[index];
        for stack in old.into_iter().chain(new) {
            stack.evaluate();
            self.stacks[index].is_doubtful |= !stack.is_certain || stack.may_have_other_resources();
        }
        if old.zip(new).is_none_or(|(old, new)| old.document.text() != new.document.text()) {
            for node in new.map(Stack::unchecked).unwrap_or_default() {
                self.skip(node, "what a macro or module makes is unknown");
            }
        }
        let resources = |stack: Option<&'a Stack<'a>>| stack.map(Stack::after_transform).unwrap_or_default();
        let old_resources = keyed(resources(old));
        let mut left: FxHashMap<_, _> = old_resources.iter().copied().collect();
        for (key, resource) in keyed(resources(new)) {
            self.add_pair(index, left.remove(&key), Some(resource));
        }
        for resource in old_resources.iter().filter_map(|(key, _)| left.remove(key)) {
            self.add_pair(index, Some(resource), None);
        }
    }

    fn add_pair(&mut self, stack: usize, old: Option<&'a Resource<'a>>, new: Option<&'a Resource<'a>>) {
        let [before, after] = [old, new].map(|it| it.map_or(self.env.never(), |it| self.narrowed(it.exists())));
        let index = self.pairs.len();
        self.by_resource.extend(old.into_iter().chain(new).map(|it| (it as *const _, index)));
        self.pairs.push(Pair {
            subject: format!("{}{}", self.stacks[stack].prefix, new.or(old).map_or("", |it| it.name)),
            stack,
            old,
            new,
            added: !before & after,
            removed: before & !after,
            kept: before & after,
            is_followed: false,
            difference: OnceCell::new(),
            is_being_compared: Cell::new(false),
        });
        if old.into_iter().chain(new).all(Resource::is_nested_stack) {
            self.pair_children(index);
        }
    }

    fn pair_children(&mut self, index: usize) {
        let Pair { old, new, stack, .. } = self.pairs[index];
        let unfollowed = new.into_iter().chain(old).flat_map(Resource::nestings).find_map(|nesting| match nesting {
            Nesting::Unfollowed { reason, .. } => Some(*reason),
            _ => None,
        });
        if let Some(reason) = unfollowed {
            // Half of the picture would show all the child's resources as added or removed.
            return self.skip(self.place_of(&self.pairs[index]), reason);
        }
        self.pairs[index].is_followed = true;
        let [mut before, after] = [old, new].map(|it| it.into_iter().flat_map(Resource::children).collect::<Vec<_>>());
        let has_alternatives = before.len() > 1 || after.len() > 1;
        let file_name = |child: &'a Stack<'a>| child.document.name().rsplit('/').next();
        let mut children = Vec::new();
        for new in after {
            let same = before.iter().position(|&old| !has_alternatives || file_name(old) == file_name(new));
            children.push((same.map(|at| before.remove(at)), Some(new)));
        }
        children.extend(before.into_iter().map(|old| (Some(old), None)));
        for (old, new) in children {
            // Some inputs then lead from one template to another, whose resources may have the same ids.
            let is_switched = has_alternatives && old.map(|it| it.exists) != new.map(|it| it.exists);
            let (prefix, is_doubtful) = (format!("{}/", self.pairs[index].subject), self.stacks[stack].is_doubtful);
            self.stacks.push(StackPair {
                old,
                new,
                prefix,
                parent: Some(index),
                is_doubtful: is_doubtful || is_switched,
            });
        }
    }

    fn skip(&self, node: Node, reason: &str) {
        self.not_compared.borrow_mut().push(Unchecked { location: Location::of(node), reason: reason.to_owned() });
    }

    /// The pair that a resource of either version is in.
    pub fn pair_of(&self, resource: &'a Resource<'a>) -> Option<&Pair<'a>> {
        self.by_resource.get(&(resource.plain() as *const _)).map(|&index| &self.pairs[index])
    }

    pub fn parent_of(&self, pair: &Pair<'a>) -> Option<&Pair<'a>> {
        self.stacks[pair.stack].parent.map(|index| &self.pairs[index])
    }

    /// Where the new version has the resource, or else the nearest thing that held it.
    pub fn place_of(&self, pair: &Pair<'a>) -> Node<'a> {
        pair.new.map_or_else(|| self.section_of(pair.stack, "Resources"), |new| new.key)
    }

    /// The key of a section in the new version of the stack with this index, or else the nearest thing that held it.
    pub fn section_of(&self, stack: usize, name: &str) -> Node<'a> {
        match self.stacks[stack] {
            StackPair { new: None, parent: Some(parent), .. } => self.place_of(&self.pairs[parent]),
            StackPair { new, .. } => {
                let stack = new.unwrap_or(self.roots[1]);
                let section = stack.section(name).or(stack.section("Resources"));
                section.and_then(Node::key).unwrap_or(stack.document.root())
            }
        }
    }

    /// `when` among the inputs that the update can have.
    pub fn narrowed(&self, when: Predicate<'a>) -> Predicate<'a> {
        when & self.accepted
    }

    /// Among the inputs `reach`, those under which `cause` holds whatever the account's own facts are.
    pub fn surely(&self, reach: Predicate<'a>, cause: Predicate<'a>) -> Predicate<'a> {
        reach & (!reach | cause).surely()
    }

    /// What comes of `cause` under the inputs `reach`. `None` if it cannot happen.
    pub fn outcome(&self, reach: Predicate<'a>, cause: Differs<'a>) -> Option<Outcome<'a>> {
        if cause.maybe.is_never() {
            return None;
        }
        let reach = self.narrowed(reach);
        let sure = self.surely(reach, cause.surely);
        let is_certain = sure.permitted().is_possible();
        let when = if is_certain { sure } else { reach & cause.maybe };
        if when.permitted().is_never() {
            return None;
        }
        let when = if self.accepted.implies(when) { self.env.always() } else { when };
        let witness = when.witness().filter(|_| !when.is_always());
        let witness = witness.map(|it| it.without_secrets(self.roots[0]).without_secrets(self.roots[1]));
        Some(Outcome { is_certain, when, witness })
    }
}

/// Each resource with its name, and how many before it have that name too. Two loops over unknown lists may write one
/// name, such as `Queue${Name}`, and SAM may generate one that is taken.
fn keyed<'a>(resources: Vec<&'a Resource<'a>>) -> Vec<((&'a str, usize), &'a Resource<'a>)> {
    let mut counts = FxHashMap::default();
    let mut earlier = |name| *counts.entry(name).and_modify(|count| *count += 1).or_insert(0);
    resources.into_iter().map(|resource| ((resource.name, earlier(resource.name)), resource)).collect()
}
