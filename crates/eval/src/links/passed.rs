//! The values that a parent passes to a child's parameters.

use stackproof_schema::Types;

use crate::{Case, Cases, Kind, Parameter, Predicate, Truth, Value};

impl<'a> Parameter<'a> {
    /// What the parent passes, under the inputs for which the child exists.
    pub fn passed(&self) -> Cases<'a> {
        self.stack.passed().map(|values| values.at_path(self.name)).unwrap_or_default()
    }

    /// Whether the parent passes anything.
    pub fn is_passed(&self) -> Option<Truth<'a>> {
        if self.stack.is_stack_instance() {
            return Some(self.stack.passed()?.presence(self.name));
        }
        let properties = self.stack.parent?.properties().and(self.stack.exists);
        Some(properties.presence(&format!("Parameters/{}", self.name)))
    }

    pub(crate) fn value_from_parent(&'a self) -> Value<'a> {
        let env = self.stack.env;
        let mut arms = Vec::new();
        if let (Some(is_passed), Some((text, node))) = (self.is_passed(), self.default_node()) {
            arms.push((is_passed.no, self.fixed(text, node)));
        }
        let arrives = |passed: &Case<'a>| {
            !passed.value.types().intersects(Types::ARRAY | Types::OBJECT)
                && self.stack.parent.is_none_or(|parent| !parent.stack.may_rewrite(*passed))
        };
        for passed in self.passed().into_iter().filter(arrives) {
            // The parent's expression stays the value's place, so that its path can be shown.
            let received = self.receive(passed).into_iter().map(|(when, value)| (when, passed.handed_on(value.kind)));
            arms.extend(received);
        }
        // Where the child does not exist its parameters do not matter, and one arm is cheaper than two.
        match arms.iter().find(|(when, _)| self.stack.exists.implies(*when)) {
            Some((_, only)) if self.stack.exists.is_possible() => *only,
            _ => Value::choice_or(env, arms, self.unknown(None)),
        }
    }

    /// What the child sees. Values that it refuses are left out: they are reported where they are passed.
    fn receive(&'a self, passed: Case<'a>) -> Vec<(Predicate<'a>, Value<'a>)> {
        let (env, constraints) = (self.stack.env, self.constraints());
        let is_spelt_out = constraints.restricts() || self.is_secret || passed.text().is_some();
        let cases = if is_spelt_out { passed.cases() } else { Cases::from_elem(passed, 1) };
        let receive = |case: Case<'a>| match case.text() {
            Some(text) => vec![(case.when, self.fixed(text, case.node()))],
            None if constraints.is_list => vec![(case.when, case.value.split(env, ",", str::trim, case.node()))],
            None => {
                // The allowed value that equals a secret would spell it out.
                let is_secret = self.is_secret || case.value.unknown().is_some_and(|it| it.secret.is_some());
                let allowed = constraints.allowed.iter().filter(|_| !is_secret);
                let arms =
                    allowed.map(|&node| Some((case.equals(node.text()?)?, Value::new(Kind::Text(node.text()?), node))));
                arms.collect::<Option<Vec<_>>>()
                    .filter(|arms| !arms.is_empty())
                    .unwrap_or_else(|| vec![(case.when, *case.value)])
            }
        };
        if self.stored_type.is_some() { Vec::new() } else { cases.into_iter().flat_map(receive).collect() }
    }
}
