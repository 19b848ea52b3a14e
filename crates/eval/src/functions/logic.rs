//! `Fn::If`, and the tests that conditions and rules are made of.

use rustc_hash::FxHashSet;
use stackproof_schema::Types;
use stackproof_syntax::Node;

use super::{Function, FunctionContext, Outcome, Scope};
use crate::{Case, EvalIssueKind, Kind, Namespace, Predicate, Target, Value};

impl<'a> Scope<'a> {
    pub(super) fn branch(&self, node: Node<'a>, argument: Node<'a>) -> Value<'a> {
        let Some([test, then, otherwise]) = self.arguments(argument, "a condition's name and two values") else {
            self.quietly().eval(argument);
            return self.anything(node);
        };
        let holds = self.test_of_if(test);
        let arms = [(holds, then, false), (!holds, otherwise, true)].map(|(when, node, holds_instead)| {
            let scope = self.under(when);
            if let Some(condition) = test.text().filter(|_| scope.live().is_never()) {
                self.record(self.issue(node, EvalIssueKind::DeadBranch { condition, holds: holds_instead }));
            }
            (when, scope.eval(node))
        });
        if let Some((_, taken)) = arms.iter().find(|(when, _)| when.is_always()) {
            return *taken;
        }
        let argument = self.list(argument, [self.quietly().eval(test), arms[0].1, arms[1].1].into_iter());
        let result = Value::new(Kind::Choice(self.env().slice(&arms)), node);
        Outcome { argument, result, parameter: None }.at(*self, Function::If, node)
    }

    fn under(&self, when: Predicate<'a>) -> Self {
        let mut scope = *self;
        scope.branches &= when;
        scope.in_branch = true;
        scope
    }

    fn test_of_if(&self, test: Node<'a>) -> Predicate<'a> {
        if self.place == FunctionContext::Rule && test.text().is_none() {
            return self.truth(test);
        }
        self.condition_at(test)
    }

    /// The predicate of the condition whose name stands at `node`.
    pub(crate) fn condition_at(&self, node: Node<'a>) -> Predicate<'a> {
        let is_computed = self.stack.transforms.language_extensions && Function::called_by(node).is_some();
        let name = if is_computed { self.quietly().eval(node).text() } else { node.text() };
        match name.map(|name| (name, self.stack.condition(name))) {
            Some((name, Some(condition))) => {
                self.refer(Target::Condition(condition), node, name);
                return condition.predicate();
            }
            Some((name, None)) => self.undefined(Namespace::Conditions, name, node),
            None if is_computed => {}
            None => {
                if let Some(inner) = Function::called_by(node).map(|(_, inner)| inner).or(node.item(0)) {
                    self.quietly().condition_at(inner);
                }
                self.malformed::<()>(node, "the name of a condition");
            }
        }
        self.undecided(node)
    }

    fn undecided(&self, node: Node<'a>) -> Predicate<'a> {
        self.env().undecided(self.name_of_expression(node))
    }

    /// The same for an expression that is written alike in the same stack, be it in another version of the template.
    fn name_of_expression(&self, node: Node<'a>) -> String {
        // The same Ruby may give another test each time.
        let evaluation = node.document().is_generated().then(|| node.id());
        format!("{} {:?} {evaluation:?} {}", self.stack.id, self.loop_values(), node.source())
    }

    /// The inputs under which the test at `node` is true.
    pub(crate) fn truth(&self, node: Node<'a>) -> Predicate<'a> {
        let tested = self.env().deeper(|| match Function::called_by(node) {
            Some((function, argument)) if self.place.admits(function) => {
                self.within(function).test(function, node, argument, self)
            }
            _ => self.not_a_test(node),
        });
        tested.flatten().unwrap_or_else(|| {
            self.quietly().eval(node);
            self.undecided(node)
        })
    }

    fn not_a_test(&self, node: Node<'a>) -> Option<Predicate<'a>> {
        match node.entries().next().and_then(|(key, _)| Some((key, key.text()?))) {
            Some((_, "Fn::Transform")) => None,
            Some((key, name)) if name.starts_with("Fn::") && Function::named(name).is_none() => {
                self.record(self.issue(key, EvalIssueKind::UnknownFunction { name }).always());
                None
            }
            _ => self.malformed(node, "a condition: `Fn::Equals`, `Fn::And`, `Fn::Or`, `Fn::Not` or `Condition`"),
        }
    }

    fn test(&self, function: Function, node: Node<'a>, argument: Node<'a>, outer: &Self) -> Option<Predicate<'a>> {
        match function {
            Function::Condition => Some(self.condition_at(argument)),
            Function::Not => self.arguments(argument, "a list of one condition").map(|[only]| !self.truth(only)),
            Function::And | Function::Or => {
                if !(2..=10).contains(&argument.items().len()) {
                    self.malformed::<()>(argument, "a list of 2 to 10 conditions");
                }
                let operands = argument.items().map(|operand| self.truth(operand));
                operands.reduce(|all, next| if function == Function::And { all & next } else { all | next })
            }
            Function::If => {
                let [test, then, otherwise] = self.arguments(argument, "a condition's name and two conditions")?;
                let holds = self.test_of_if(test);
                Some(holds & self.truth(then) | !holds & self.truth(otherwise))
            }
            Function::Equals => self.equals(node, argument),
            Function::Contains | Function::EachMemberEquals | Function::EachMemberIn => {
                self.members(function, argument)
            }
            _ => outer.not_a_test(node),
        }
    }

    fn equals(&self, node: Node<'a>, argument: Node<'a>) -> Option<Predicate<'a>> {
        let operands = self.arguments::<2>(argument, "a list of two strings")?;
        let [left, right] = operands.map(|operand| self.env().alloc(self.text(operand, "each operand")));
        let equal = left.equality(right, self.env(), &|side, _| self.name_of_expression(operands[side]));
        if equal.is_always() || equal.is_never() {
            self.record(self.issue(node, EvalIssueKind::ConstantComparison { holds: equal.is_always() }).always());
        }
        Some(equal)
    }

    /// The tests over lists that only `Rules` have.
    fn members(&self, function: Function, argument: Node<'a>) -> Option<Predicate<'a>> {
        let [list, other] = self.arguments::<2>(argument, "a list and what to compare it with")?;
        let list = self.case(self.require(self.eval(list), Types::ARRAY, "the first argument"));
        let other = self.case(self.eval(other));
        match function {
            Function::Contains => contains(list, other),
            Function::EachMemberEquals => any_item(list, &|item| Some(!equal(item, other))).map(|differs| !differs),
            _ => any_item(list, &|item| Some(!contains(other, item)?)).map(|strays| !strays),
        }
    }
}

fn equal<'a>(one: Case<'a>, other: Case<'a>) -> Predicate<'a> {
    one.value.equality(other.value, one.env(), &|_, value| value.identity())
}

/// Where `list` has an item that equals `wanted`, if the items can be enumerated.
fn contains<'a>(list: Case<'a>, wanted: Case<'a>) -> Option<Predicate<'a>> {
    let search = |wanted: Case<'a>| any_item(list, &|item| Some(equal(item, wanted)));
    let text_of = |item: Case<'a>| item.text().filter(|_| !item.value.holds_dynamic_reference());
    let texts: Option<FxHashSet<_>> = list.items().map(text_of).collect();
    let Some(texts) = texts.filter(|texts| !texts.is_empty()) else { return search(wanted) };
    // The list and the value may each name hundreds of instance types, too many to compare each with each.
    let holds = |case: Case<'a>| match case.text() {
        Some(text) => Some(case.when.only_if(texts.contains(text))),
        None => Some(case.when & search(case)?),
    };
    let cases = Case::new(wanted.value, list.env().always()).cases();
    Some(list.when & list.env().any_of(&cases.into_iter().map(holds).collect::<Option<Vec<_>>>()?))
}

/// How many members of a list parameter a rule is followed through. Of later ones nothing is assumed.
const FOLLOWED_MEMBERS: usize = 8;

/// Where some item of `list` passes `test`, if the items can be enumerated.
fn any_item<'a>(list: Case<'a>, test: &dyn Fn(Case<'a>) -> Option<Predicate<'a>>) -> Option<Predicate<'a>> {
    let env = list.env();
    let mut any = env.never();
    for arm in list.arms() {
        match arm.value.kind {
            Kind::List([Value { kind: Kind::Run(run), .. }]) if run.input.is_some() => {
                // A fresh unknown, since each test asks its own question of the later members.
                let later = env.undecided(Value::some_text(env, arm.node()).identity());
                any |= arm.longer_than(FOLLOWED_MEMBERS).yes & later;
                for index in (0..FOLLOWED_MEMBERS).rev() {
                    any |= arm.longer_than(index).yes & test(arm.inner(env.alloc(run.member(env, index))))?;
                }
            }
            Kind::List(_) if !arm.has_run() => {
                let passes = arm.items().map(|item| Some(item.when & !item.value.absence(env) & test(item)?));
                any |= env.any_of(&passes.collect::<Option<Vec<_>>>()?);
            }
            _ => return None,
        }
    }
    Some(any)
}
