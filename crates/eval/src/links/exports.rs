//! What the stacks of a run offer each other, indexed by name.

use std::hash::{BuildHasher, Hash};
use std::sync::{Arc, OnceLock};

use rustc_hash::{FxBuildHasher, FxHashMap};
use stackproof_syntax::NodeId;

use super::{Part, SymbolicText};
use crate::{Case, Deployment, Environment, Output, Predicate, Stack};

/// One name under which an output can be read.
#[derive(Clone, Debug)]
pub struct Export {
    /// Which of the run's root stacks it belongs to.
    pub root: usize,
    /// That root's template.
    pub template: String,
    /// That root's declared values.
    pub deployment: Arc<Deployment>,
    /// The nested stacks that lead to it from there.
    pub path: Vec<String>,
    pub output: String,
    /// `None` for an output of a root with a known stack name, as `Fn::GetStackOutput` reads it.
    pub name: Option<SymbolicText>,
    /// Whether it has this name under every input.
    pub is_fixed: bool,
    pub stack_name: Option<String>,
    pub regions: Vec<String>,
    pub value: SymbolicText,
    /// The [identity](crate::Value::identity) of its value, if that is the `Ref` or an attribute of a resource.
    pub resource: Option<String>,
    /// Whether some inputs of its root leave it out.
    pub is_conditional: bool,
    /// Whether all of them do.
    pub is_switched_off: bool,
    pub document: String,
    pub name_node: NodeId,
    pub value_node: NodeId,
}

impl Export {
    /// Everything that the tree under `stack` offers. Only outputs are evaluated, and what they need.
    pub fn all_of<'a>(stack: &'a Stack<'a>, root: usize) -> Vec<Self> {
        let deployment = Arc::new(stack.env.deployment.clone());
        let describe = |output: &'a Output<'a>, name: Option<Case<'a>>| Self {
            root,
            template: stack.document.name().to_owned(),
            deployment: Arc::clone(&deployment),
            is_fixed: name.is_none_or(|name| output.stack.exists.implies(name.when)),
            path: output.stack.path().into_iter().map(str::to_owned).collect(),
            output: output.name.to_owned(),
            name: name.map(SymbolicText::of),
            stack_name: deployment.stack_name.clone().filter(|_| output.stack.parent.is_none()),
            regions: deployment.regions.clone(),
            value: output.value().map_or(SymbolicText(vec![Part::Anything]), SymbolicText::of),
            resource: output.value().filter(|value| value.resource().is_some()).map(|it| it.value.identity()),
            is_conditional: !output.stack.exists.is_always()
                || !name.map_or(stack.exists, |name| name.when).implies(output.exists()),
            is_switched_off: (name.map_or(stack.exists, |name| name.when) & output.exists()).is_never(),
            document: output.key.document().name().to_owned(),
            name_node: name
                .map(Case::node)
                .filter(|node| std::ptr::eq(node.document(), output.key.document()))
                .unwrap_or(output.key)
                .id(),
            value_node: output.node.get("Value").unwrap_or(output.key).id(),
        };
        let certain = stack.tree().into_iter().filter(|stack| stack.is_certain);
        let named = certain.flat_map(Stack::export_names).map(|(output, name)| describe(output, Some(name)));
        let readable = stack.outputs().iter().filter(|_| deployment.stack_name.is_some());
        named.chain(readable.map(|output| describe(output, None))).collect()
    }

    /// All that it says, apart from where in its document it stands.
    pub fn meaning(&self) -> impl Hash {
        let owner =
            (self.root, &self.template, &self.path, &self.output, &self.stack_name, &self.document, &self.deployment);
        (owner, &self.name, &self.value, &self.regions, [self.is_fixed, self.is_conditional, self.is_switched_off])
    }

    /// Whether a stack in one of `regions` can import it. No regions means any.
    fn reaches(&self, regions: &[String]) -> bool {
        regions.is_empty() || self.regions.is_empty() || self.regions.iter().any(|region| regions.contains(region))
    }
}

#[derive(Default)]
pub struct Exports {
    all: Vec<Export>,
    by_pattern: FxHashMap<String, Vec<usize>>,
    /// The patterns by their last word, which is what differs between the exports of one stack.
    by_ending: FxHashMap<String, Vec<String>>,
    by_stack_name: FxHashMap<String, Vec<usize>>,
    /// The patterns by each of the [`halves`] of what follows their last hole.
    by_half: OnceLock<FxHashMap<u64, Vec<String>>>,
}

/// The exports that an imported name may mean.
#[derive(Default)]
pub struct Match<'e> {
    pub exports: Vec<&'e Export>,
    /// Whether the names are equal, rather than equal for some stack name or parameter.
    pub is_certain: bool,
}

impl<'e> Match<'e> {
    /// The first export, if all of them are names of one output of one stack.
    pub(super) fn only_output(&self) -> Option<&'e Export> {
        let place = |export: &'e Export| (export.root, &export.path, &export.output);
        let first = *self.exports.first()?;
        self.exports.iter().all(|other| place(other) == place(first)).then_some(first)
    }

    /// The predicate under which the import reads `export`.
    pub(super) fn assumption<'a>(&self, env: &'a Environment<'a>, export: &Export) -> Predicate<'a> {
        if self.is_certain {
            return env.always();
        }
        env.assume(&format!("that the export is the one in `{}`", export.document))
    }
}

fn ending(pattern: &str) -> &str {
    pattern.rsplit(['-', ':', '*']).next().unwrap_or_default()
}

/// Keys for the front and the back of a text that should be `length` long. One syntax error leaves one of them as it was.
fn halves(text: &[u8], length: usize) -> [u64; 2] {
    let half = (length.saturating_sub(1) / 2).min(text.len());
    [&text[..half], &text[text.len() - half..]].map(|half| FxBuildHasher.hash_one((length, half)))
}

/// Whether the holes of `pattern` can be filled to give `text`.
fn fits(pattern: &str, text: &str) -> bool {
    let mut pieces = pattern.split('*');
    let (Some(first), Some(last)) = (pieces.next(), pieces.next_back()) else { return false };
    let middle = text.strip_prefix(first).and_then(|rest| rest.strip_suffix(last));
    middle.and_then(|rest| pieces.try_fold(rest, |rest, piece| Some(rest.split_once(piece)?.1))).is_some()
}

impl Exports {
    pub fn new(all: Vec<Export>) -> Self {
        let mut exports = Self::default();
        for (index, export) in all.iter().enumerate() {
            match (&export.name, &export.stack_name) {
                (Some(name), _) => {
                    let indices = exports.by_pattern.entry(name.pattern()).or_insert_with_key(|pattern| {
                        exports.by_ending.entry(ending(pattern).to_owned()).or_default().push(pattern.clone());
                        Vec::new()
                    });
                    indices.push(index);
                }
                (None, Some(stack_name)) => exports.by_stack_name.entry(stack_name.clone()).or_default().push(index),
                (None, None) => {}
            }
        }
        Self { all, ..exports }
    }

    pub fn all(&self) -> &[Export] {
        &self.all
    }

    /// Every exported name, as a [pattern](SymbolicText::pattern), in no order.
    pub fn patterns(&self) -> impl Iterator<Item = &str> {
        self.by_pattern.keys().map(String::as_str)
    }

    /// Among others, every pattern whose known ending is within a change of case or one typo of an ending of `name`.
    pub fn resembling(&self, name: &str) -> impl Iterator<Item = &str> + use<'_> {
        /// Every ending is hashed, so the work grows with the square of this. No export has so long a name.
        const MAX_COMPARED: usize = 1024;
        let by_half = self.by_half.get_or_init(|| {
            let mut by_half = FxHashMap::<_, Vec<_>>::default();
            for pattern in self.patterns() {
                let known = pattern.rsplit('*').next().unwrap_or_default().to_ascii_lowercase();
                for half in halves(known.as_bytes(), known.len()) {
                    by_half.entry(half).or_default().push(pattern.to_owned());
                }
            }
            by_half
        });
        let name = name.as_bytes().to_ascii_lowercase();
        let mut found = Vec::new();
        for ending in (name.len().saturating_sub(MAX_COMPARED)..name.len()).map(|start| &name[start..]) {
            for length in ending.len() - 1..ending.len() + 2 {
                found.extend(halves(ending, length).iter().filter_map(|key| by_half.get(key)));
            }
        }
        found.into_iter().flatten().map(String::as_str)
    }

    pub fn with_pattern(&self, pattern: &str) -> impl Iterator<Item = &Export> + use<'_> {
        self.by_pattern.get(pattern).into_iter().flatten().map(|&index| &self.all[index])
    }

    /// The outputs of the root that is deployed as `stack_name`.
    pub fn of_stack(&self, stack_name: &str) -> impl Iterator<Item = &Export> + use<'_> {
        self.by_stack_name.get(stack_name).into_iter().flatten().map(|&index| &self.all[index])
    }

    /// What a stack in one of `regions` may get when it imports `name`.
    pub fn matching(&self, name: &SymbolicText, regions: &[String]) -> Match<'_> {
        let wanted = name.pattern();
        let reachable = |pattern: &str| self.with_pattern(pattern).filter(|export| export.reaches(regions));
        let exports: Vec<_> = reachable(&wanted).collect();
        if !exports.is_empty() && name.is_resolved() {
            return Match { exports, is_certain: true };
        }
        // A name that ends in a hole could be anything.
        let similar = self.by_ending.get(ending(&wanted)).filter(|_| !ending(&wanted).is_empty()).into_iter().flatten();
        let fitting = similar.filter(|pattern| fits(pattern, &wanted) || fits(&wanted, pattern));
        Match { exports: fitting.flat_map(|pattern| reachable(pattern)).collect(), is_certain: false }
    }
}

#[cfg(test)]
mod tests {
    use super::fits;

    #[test]
    fn holes_take_any_text_but_the_rest_is_exact() {
        assert!(fits("*-VpcId", "net-VpcId") && fits("eu-*-*-Id", "eu-a-b-Id") && fits("*-VpcId", "*-VpcId"));
        assert!(!fits("*-TopicArn", "a-AuditTopicArn") && !fits("a-Id", "b-Id") && !fits("eu-*-eu", "eu-eu"));
    }
}
