//! A value together with the inputs under which it is looked at.

use smallvec::SmallVec;
use stackproof_syntax::Node;

use super::{Call, Kind, Source, Unknown, Value};
use crate::{Environment, Function, Parameter, Predicate, Resource};

pub type Cases<'a> = SmallVec<[Case<'a>; 2]>;

#[derive(Clone, Copy)]
pub struct Case<'a> {
    pub value: &'a Value<'a>,
    /// The expression that stands for it in the entry being checked: the literal itself, or the function that
    /// fetched it from elsewhere.
    pub site: &'a Value<'a>,
    pub when: Predicate<'a>,
    /// Whether it rests on an empty default, which deployers are expected to replace when they need the value.
    pub is_placeholder: bool,
}

impl<'a> Case<'a> {
    pub fn new(value: &'a Value<'a>, when: Predicate<'a>) -> Self {
        Self { value, site: value, when, is_placeholder: false }
    }

    pub fn env(self) -> &'a Environment<'a> {
        self.when.env
    }

    /// The same value under fewer inputs.
    #[inline]
    pub fn and(self, when: Predicate<'a>) -> Self {
        Self { when: self.when & when, ..self }
    }

    /// Steps to a part or an alternative of this value.
    #[inline]
    pub fn inner(self, value: &'a Value<'a>) -> Self {
        let is_in_place = matches!(self.site.function(), None | Some(Function::If));
        Self { value, site: if is_in_place { value } else { self.site }, ..self }
    }

    /// This alternative as a value of `kind` that another stack receives, with the path that it took so far.
    pub(crate) fn handed_on(self, kind: Kind<'a>) -> Value<'a> {
        let through = |call: &'a Call<'a>| self.env().alloc(Call { result: *self.value, ..*call });
        let call = self.site.call.map(|call| if std::ptr::eq(self.site, self.value) { call } else { through(call) });
        Value { kind, node: self.node(), call }
    }

    /// Where a finding about it belongs.
    pub fn node(self) -> Node<'a> {
        self.site.node
    }

    /// The key that it stands under, looking through `Fn::If`; or else its own node.
    pub fn key(self) -> Node<'a> {
        let enclosing_if = |node: &Node<'a>| {
            node.parent()?.key().filter(|key| key.text() == Some("Fn::If") && node.key().is_none())?.parent()
        };
        std::iter::successors(Some(self.node()), enclosing_if).last().and_then(Node::key).unwrap_or(self.node())
    }

    /// Whether it is spelt out where it is used.
    pub fn is_literal(self) -> bool {
        self.site.call.is_none()
    }

    /// The alternatives, absent ones too. Text with holes stays whole.
    pub fn arms(self) -> Cases<'a> {
        let mut found = Cases::new();
        self.each_arm(&mut |arm| found.push(arm));
        found
    }

    #[inline]
    pub fn each_arm(self, visit: &mut impl FnMut(Self)) {
        match self.value.kind {
            _ if self.when.is_never() => {}
            Kind::Choice(arms) => self.each_arm_among(arms, visit),
            _ => visit(self),
        }
    }

    /// Most values are no choice, so this is compiled once and kept out of their way.
    #[inline(never)]
    fn each_arm_among(self, arms: &'a [(Predicate<'a>, Value<'a>)], visit: &mut dyn FnMut(Self)) {
        if !self.env().work(arms.len()) {
            return;
        }
        for (when, arm) in arms {
            let arm = self.inner(arm).and(*when);
            arm.each_arm(&mut &mut *visit);
            // Alternatives exclude each other.
            if arm.when == self.when {
                break;
            }
        }
    }

    /// The alternatives that are present, each as concrete as it can be made.
    pub fn cases(self) -> Cases<'a> {
        let mut found = Cases::new();
        self.add_cases(&mut found);
        found
    }

    pub(super) fn add_cases(self, found: &mut Cases<'a>) {
        let before = found.len();
        self.each_arm(&mut |arm| arm.expand(found));
        found[before..].iter_mut().for_each(Self::hide_dynamic_reference);
    }

    fn hide_dynamic_reference(&mut self) {
        if self.value.holds_dynamic_reference() {
            let hidden = Unknown::text(Source::DynamicReference(self.value)).at(self.env(), self.value.node);
            self.value = self.env().alloc(hidden);
        }
    }

    pub fn text(self) -> Option<&'a str> {
        self.value.text()
    }

    pub fn number(self) -> Option<f64> {
        crate::parse_number(self.text()?)
    }

    pub fn boolean(self) -> Option<bool> {
        let text = self.text()?;
        [true, false].into_iter().find(|answer| text.eq_ignore_ascii_case(if *answer { "true" } else { "false" }))
    }

    pub fn source(self) -> Option<Source<'a>> {
        self.value.unknown().map(|unknown| unknown.source)
    }

    /// The resource that this is the `Ref` or an attribute of. For a SAM resource it is the plain one that replaces it.
    pub fn resource(self) -> Option<&'a Resource<'a>> {
        match self.source()? {
            Source::Resource { resource, .. } => Some(resource.plain()),
            _ => None,
        }
    }

    /// The parameter that its site names directly.
    pub fn parameter(self) -> Option<&'a Parameter<'a>> {
        self.site.call.and_then(|call| call.parameter)
    }

    /// The parts of a text: known pieces and unknown ones.
    pub fn parts(self) -> &'a [Value<'a>] {
        match self.value.kind {
            Kind::Holes(parts) => parts,
            _ => std::slice::from_ref(self.value),
        }
    }

    /// The text with each hole filled by what `fill` gives for it; `None` if that is nothing, or this is no text.
    pub fn fill(self, fill: impl Fn(&'a Unknown<'a>) -> Option<&'a str>) -> Option<String> {
        self.parts().iter().map(|part| part.text().or_else(|| fill(part.unknown()?))).collect()
    }

    /// The value under `name` in this map, alternatives unresolved.
    #[inline]
    pub fn field(self, name: &str) -> Option<Self> {
        self.value.get(name).map(|value| self.inner(value))
    }

    /// The entries of this map, alternatives unresolved.
    pub fn fields(self) -> impl Iterator<Item = (&'a str, Self)> {
        self.value.entries().iter().map(move |entry| (entry.name, self.inner(&entry.value)))
    }

    /// The items of this list, alternatives unresolved. A run of items is represented by its first.
    pub fn items(self) -> impl Iterator<Item = Self> {
        let items = if let Kind::List(items) = self.value.kind { items } else { &[] };
        items.iter().map(move |item| match item.kind {
            Kind::Run(run) => self.inner(self.env().alloc(run.member(self.env(), 0))),
            _ => self.inner(item),
        })
    }
}

impl Value<'_> {
    #[inline(always)]
    pub fn holds_dynamic_reference(&self) -> bool {
        let is_possible = match self.kind {
            Kind::Text(text) => text.len() > 10,
            kind => matches!(kind, Kind::Holes(_) | Kind::Choice(_)),
        };
        is_possible && self.has_dynamic_reference_inside()
    }

    fn has_dynamic_reference_inside(&self) -> bool {
        match self.kind {
            Kind::Text(text) => crate::has_brace(text.as_bytes()) && text.contains("{{resolve:"),
            Kind::Holes(parts) => parts.iter().any(Self::holds_dynamic_reference),
            Kind::Choice(arms) => arms.iter().any(|(_, arm)| arm.holds_dynamic_reference()),
            _ => false,
        }
    }
}
