//! Nested stacks: each is evaluated with its parent's values, under its parent's condition.

use stackproof_syntax::{Document, Node};

use super::{Address, Link};
use crate::functions::Scope;
use crate::stack::Role;
use crate::{Case, EvalIssueKind, Function, Kind, Predicate, Resource, Stack, Value};

/// What one alternative of a resource's `TemplateURL` leads to.
#[derive(Clone, Copy)]
pub enum Nesting<'a> {
    Child(&'a Stack<'a>),
    /// A template that is already being deployed further up.
    Ancestor {
        document: &'a Document,
        url: Case<'a>,
    },
    Unfollowed {
        url: Node<'a>,
        reason: &'a str,
    },
}

impl<'a> Resource<'a> {
    fn template_key(&self) -> Option<&'static str> {
        match self.type_name {
            "AWS::CloudFormation::Stack" | "AWS::CloudFormation::StackSet" => Some("TemplateURL"),
            "AWS::Serverless::Application" => Some("Location"),
            _ => None,
        }
    }

    pub fn is_nested_stack(&self) -> bool {
        self.template_key().is_some() && !self.is_stack_set()
    }

    /// Where it leads, if it is a nested stack or a stack set. Nothing while its own properties are still being evaluated.
    pub fn nestings(&'a self) -> &'a [Nesting<'a>] {
        let Some(url) =
            self.template_key().and_then(|key| self.properties().field(key)).or_else(|| self.template_body())
        else {
            return &[];
        };
        let env = self.stack.env;
        // A child under a condition that is never true is still the parent's, and its syntax still counts.
        let arms = || {
            Case { when: env.always(), ..url }.arms().into_iter().filter(|arm| !matches!(arm.value.kind, Kind::Absent))
        };
        self.nestings.get(|| env.slice(&self.follow(arms().flat_map(expansions)))).unwrap_or_default()
    }

    fn template_body(&'a self) -> Option<Case<'a>> {
        if self.is_stack_set() { self.properties().field("TemplateBody") } else { None }
    }

    /// The template that `url`, an alternative of its `TemplateURL` or `TemplateBody`, stands for.
    fn locate(&'a self, url: Case<'a>) -> Result<Link<'a>, String> {
        if self.is_stack_set() && self.properties().field("TemplateURL").is_none() {
            let document = url.node().embedded_document().filter(|_| url.is_literal());
            let reason = "`TemplateBody` is read only as a literal block (`|`) with no function around it";
            return document.map(|document| Link { document, is_certain: true }).ok_or_else(|| reason.to_owned());
        }
        let asset = self.node.get("Metadata").and_then(|metadata| metadata.get("aws:asset:path")?.text());
        let (host, from, address) = (self.stack.host, self.key.document(), Address { asset, ..address(url) });
        host.locate(from, address).or_else(|_| {
            let values = self.parameters_passed(self.stack.env.always()).into_iter().flat_map(Case::arms);
            let mut passed: Vec<_> = values.flat_map(Case::fields).map(|(name, _)| name).collect();
            passed.sort_unstable();
            passed.dedup();
            host.locate(from, Address { passed: &passed, ..address })
        })
    }

    fn parameters_passed(&'a self, exists: Predicate<'a>) -> Option<Case<'a>> {
        if self.is_stack_set() {
            return Some(self.stack_set_parameters(exists));
        }
        self.properties().and(exists).field("Parameters")
    }

    pub fn children(&'a self) -> impl Iterator<Item = &'a Stack<'a>> {
        self.nestings().iter().filter_map(|nesting| match nesting {
            Nesting::Child(child) => Some(*child),
            _ => None,
        })
    }

    fn follow(&'a self, urls: impl Iterator<Item = Case<'a>>) -> Vec<Nesting<'a>> {
        let (env, mut nestings) = (self.stack.env, Vec::new());
        let mut links: Vec<(Link<'a>, Case<'a>)> = Vec::new();
        for url in urls {
            match self.locate(url) {
                Ok(link) => match links.iter_mut().find(|(other, _)| std::ptr::eq(other.document, link.document)) {
                    Some((_, same)) => same.when |= url.when,
                    None => links.push((link, url)),
                },
                Err(reason) => {
                    nestings.push(Nesting::Unfollowed { url: url.node(), reason: env.arena.alloc_str(&reason) })
                }
            }
        }
        for (Link { document, is_certain }, url) in links {
            let assumed = if is_certain {
                env.always()
            } else {
                env.assume(&format!("that the nested template is `{}`", document.name()))
            };
            let exists = self.exists() & url.when & assumed;
            if self.stack.lineage().any(|stack| std::ptr::eq(stack.document, document)) {
                nestings.push(Nesting::Ancestor { document, url: Case { when: exists, ..url } });
            } else if env.nested_stack() {
                let role = Role::Nested { parent: self, exists, is_link_certain: is_certain };
                nestings.extend(env.deeper(|| Nesting::Child(Stack::new(env, self.stack.host, document, role))));
            }
        }
        nestings
    }
}

/// The forms of a URL. They are spelt out only where variables decide which file it names.
fn expansions(url: Case) -> crate::Cases {
    match written_tail(url) {
        Some(tail) if tail.contains('/') => crate::Cases::from_elem(url, 1),
        _ => url.cases(),
    }
}

pub(super) fn address(url: Case) -> Address {
    let mut pieces = Vec::new();
    let is_whole = known_end(url.value, &mut pieces);
    pieces.reverse();
    let tail = url.env().text(&pieces.concat()).unwrap_or_default();
    Address { tail, is_whole, written_tail: written_tail(url), ..Address::default() }
}

/// Gathers the texts after the last unknown part, last first, and says whether they are all of `value`. What a parent
/// passes is one part, which may itself end in folders.
fn known_end<'a>(value: &Value<'a>, pieces: &mut Vec<&'a str>) -> bool {
    match value.kind {
        Kind::Holes(parts) => parts.iter().rev().all(|part| known_end(part, pieces)),
        _ => {
            pieces.extend(value.text());
            value.text().is_some()
        }
    }
}

fn written_tail<'a>(url: Case<'a>) -> Option<&'a str> {
    let call = url.site.call?;
    match (call.function, call.argument.kind) {
        (Function::Sub, Kind::Text(text)) => text.rsplit_once('}').map(|(_, tail)| tail),
        (Function::Join, Kind::List([delimiter, Value { kind: Kind::List(items), .. }])) => {
            let first = items.iter().rposition(|item| item.call.is_some())? + 1;
            let pieces: Option<Vec<_>> =
                std::iter::once(Some("")).chain(items[first..].iter().map(Value::text)).collect();
            url.env().text(&pieces?.join(delimiter.text()?))
        }
        _ => None,
    }
}

impl<'a> Stack<'a> {
    /// This stack, its parent, and so on up to the root.
    pub fn lineage(&'a self) -> impl Iterator<Item = &'a Self> {
        std::iter::successors(Some(self), |stack| stack.parent.map(|resource| resource.stack))
    }

    /// This stack and all that it nests, each before its children. In a shallow deployment, this stack alone.
    /// The stacks of stack sets are left out: they share neither names nor exports with these.
    pub fn tree(&'a self) -> Vec<&'a Self> {
        self.tree_through(Resource::is_nested_stack)
    }

    /// The [tree](Self::tree), and what its stack sets deploy.
    pub fn tree_with_stack_sets(&'a self) -> Vec<&'a Self> {
        self.tree_through(|resource| resource.template_key().is_some())
    }

    fn tree_through(&'a self, is_followed: impl Fn(&Resource<'a>) -> bool) -> Vec<&'a Self> {
        let (mut stacks, mut next) = (vec![self], 0);
        while let Some(stack) = stacks.get(next).copied().filter(|_| !self.env.deployment.is_shallow) {
            stacks.extend(stack.resources().filter(|it| is_followed(it)).flat_map(Resource::children));
            next += 1;
        }
        stacks
    }

    /// Whether its macro may put other text in the place of `value`, so that other stacks cannot count on it.
    pub(super) fn may_rewrite(&self, value: Case<'a>) -> bool {
        let is_text = matches!(value.value.kind, Kind::Text(_) | Kind::Holes(_));
        self.transforms.unknown.is_some() && is_text && value.parameter().is_none()
    }

    /// The `Parameters` that its parent gives it.
    pub fn passed(&self) -> Option<Case<'a>> {
        self.parent?.parameters_passed(self.exists)
    }

    /// The logical ids of the nested stacks that lead here from the root.
    pub fn path(&'a self) -> Vec<&'a str> {
        let mut names: Vec<_> = self.lineage().filter_map(|stack| Some(stack.parent?.name)).collect();
        names.reverse();
        names
    }
}

impl<'a> Scope<'a> {
    /// The alternatives of an output that another stack reads. Where it does not exist, that is an issue at `node`.
    pub(crate) fn output_of(
        &self,
        stack: &'a Stack<'a>,
        name: &'a str,
        node: Node<'a>,
    ) -> Vec<(Predicate<'a>, Value<'a>)> {
        let output = stack.output(name);
        let missing = stack.exists & !output.map_or(self.env().never(), |output| output.exists());
        if !stack.may_have_other_outputs() {
            self.record(self.issue_when(missing, node, EvalIssueKind::MissingOutput { stack, name }).at_text(name));
        }
        output.and_then(|output| output.value()).map(|value| as_string(stack, value)).unwrap_or_default()
    }
}

/// The alternatives of the value of an output of `stack` that are sure strings. Other types are the output's own fault.
pub(crate) fn as_string<'a>(stack: &Stack<'a>, value: Case<'a>) -> Vec<(Predicate<'a>, Value<'a>)> {
    let is_sure = |arm: &Case<'a>| arm.value.types() == stackproof_schema::Types::STRING && !stack.may_rewrite(*arm);
    let arms = value.arms().into_iter().filter(is_sure);
    arms.map(|arm| (arm.when, arm.handed_on(arm.value.kind))).collect()
}
