//! The functions that lead to other resources, or to where the stack is deployed.

use smallvec::smallvec;
use stackproof_constraints::{Expression, Function as Builtin};
use stackproof_eval::{Predicate, Pseudo, Resource};

use crate::{Alternatives, Datum, Evaluator, Items, add_arms};

impl<'a> Evaluator<'a> {
    pub(crate) fn link(
        &self,
        function: Builtin,
        arguments: &'static [Expression],
        when: Predicate<'a>,
    ) -> Alternatives<'a> {
        let (stack, mut values) = (self.resource.stack, Alternatives::new());
        let type_name = if let Some(Expression::Text(name)) = arguments.last() { name.as_str() } else { "" };
        let pseudo = match function {
            Builtin::Resources if !stack.is_searchable() => return values,
            Builtin::Resources => return smallvec![(when, self.resources(stack.resources_of(type_name), when))],
            Builtin::Region => Some(Pseudo::Region),
            Builtin::Partition => Some(Pseudo::Partition),
            Builtin::Account => Some(Pseudo::AccountId),
            _ => None,
        };
        if let Some(pseudo) = pseudo {
            add_arms(stack.pseudo(pseudo).and(when), &mut values);
            return values;
        }
        for (when, datum) in self.scalars(&arguments[0], when) {
            let Some(other) = datum.resource() else {
                values.extend(matches!(datum, Datum::Missing).then_some((when, Datum::Missing)));
                continue;
            };
            match function {
                Builtin::Target if other.type_name == type_name => values.push((when, Datum::Resource(other))),
                Builtin::Body => add_arms(other.as_written().body().and(when), &mut values),
                Builtin::WaitsFor if std::ptr::eq(other.stack, stack) => {
                    values.push((when, Datum::Flag(self.resource.waits_for_any(&[other]))));
                }
                Builtin::Referrers if other.stack.is_searchable() => {
                    let named =
                        |name| other.stack.resource(name).map(Resource::plain).or(other.stack.generated_resource(name));
                    let referrers = other.stack.needed_by(other.name).filter_map(named);
                    values.push((when, self.resources(referrers.filter(|it| it.type_name == type_name), when)));
                }
                _ => {}
            }
        }
        values
    }

    fn resources(&self, resources: impl Iterator<Item = &'a Resource<'a>>, when: Predicate<'a>) -> Datum<'a> {
        let items = resources.map(|resource| (when & resource.exists(), Datum::Resource(resource)));
        let items = items.filter(|(exists, _)| exists.is_possible()).collect();
        Items { items, more: self.env.never() }.into_datum(self.env)
    }
}
