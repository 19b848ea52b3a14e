//! Puts a violation into words and files it under the running rule.

use stackproof_eval::{Case, Kind, Pseudo};
use stackproof_schema::{Keyword, Types};
use stackproof_syntax::PathStep::Key;
use stackproof_syntax::{Node, NodeKind, Style, edit};

use super::choices::OfferChoices;
use super::repair::RepairViolation;
use crate::repair::lists::list_around;
use crate::repair::names::RepairNames;
use stackproof_diagnostics::Level;
use stackproof_engine::wording::{self, counted, listed, place, quote};
use stackproof_engine::{At, Context, Draft};
use stackproof_validate::formats::Format;
use stackproof_validate::{Bound, Measure, Violation, ViolationKind};

#[easy_ext::ext(ReportViolation)]
pub impl<'a> Violation<'a> {
    fn report<'c>(&self, cx: &'c Context<'a>) -> Draft<'c, 'a> {
        self.report_as(cx, Level::Error)
    }

    fn report_as<'c>(&self, cx: &'c Context<'a>, level: Level) -> Draft<'c, 'a> {
        let is_collection = matches!(self.case.value.kind, Kind::Map(_) | Kind::List(_)) && self.case.is_literal();
        let at = match self.kind {
            ViolationKind::UnknownKey { .. }
            | ViolationKind::OtherType { .. }
            | ViolationKind::SeveralOf { .. }
            | ViolationKind::Needs { .. }
            | ViolationKind::Excluded { .. }
            | ViolationKind::Forbidden { .. } => At::key(self.case),
            _ if is_collection => At::head(self.case),
            // Which text a function gives may hang on the same unknowns as whether it is evaluated.
            _ if !self.case.is_literal() && self.case.text().is_some() => {
                At::from(self.case).reached(self.case.env().always())
            }
            _ => self.case.into(),
        };
        let mark = stackproof_engine::marks::mark_in(self.case).filter(|_| self.kind.is_about_text());
        let level = if self.doubt.is_some() { level.max(Level::Warning) } else { level };
        let draft = self.advise(
            cx.report(level, at.when(self.when), self.message())
                .and(mark, Draft::unless_replaced)
                .check(self.kind.check_name())
                .lacking(self.kind.lacking()),
        );
        let draft = draft.and(self.doubt, Draft::note);
        let others = self.also.iter().filter_map(super::literal_id).chain(self.second_id(cx));
        let draft = others.fold(self.repair(cx, draft), Draft::also_as);
        // What only earns a warning may deploy today, and a repair would change it.
        let draft = if level == Level::Error { draft } else { draft.only_if_unsafe() };
        if self.is_free_form { draft.needs_free_form_value() } else { draft }
    }

    /// The id of another of cfn-lint's rules that looks at the same place.
    fn second_id(&self, cx: &Context<'a>) -> Option<&'static str> {
        let is_list = |keyword| matches!(keyword, Keyword::Enum(_));
        let is_iam = cx.resource().is_some_and(|resource| resource.type_name.starts_with("AWS::IAM::"));
        match (&self.kind, self.case.node().path().get(3..)?) {
            (ViolationKind::Type(_, schema), _) if self.case.is_literal() && schema.keywords().any(is_list) => {
                Some("E3030")
            }
            (ViolationKind::Type(..), [.., Key("PolicyDocument")]) if is_iam => Some("E3510"),
            (ViolationKind::Missing(_), [Key("Tags"), ..]) => Some("E3024"),
            _ => None,
        }
    }

    fn message(&self) -> String {
        let (case, place) = (self.case, place(self.case));
        let value = wording::value(case);
        match &self.kind {
            ViolationKind::Type(types, _) => {
                format!("{place} must be {}, but {}", wording::types(*types), wording::found(case))
            }
            ViolationKind::NotListed(_) => format!("{value} is not allowed for {place}"),
            ViolationKind::Pattern(_) => format!("{value} does not match the pattern of {place}"),
            ViolationKind::Format(names) => {
                let nouns: Vec<_> = names.iter().filter_map(|name| Some(Format::named(name)?.noun)).collect();
                format!("{place} must be {}, and {value} is not", nouns.join(" or "))
            }
            ViolationKind::NotAnArn { .. } => format!("{place} needs an ARN, and {value} is not one"),
            ViolationKind::Bound { measure, bound, limit, found } => {
                let relation = match bound {
                    Bound::AtLeast => "at least",
                    Bound::AtMost => "at most",
                    Bound::Above => "above",
                    Bound::Below => "below",
                    Bound::MultipleOf => "a multiple of",
                };
                let (verb, amount) = match measure {
                    Measure::Value => ("be", limit.to_string()),
                    Measure::Characters => ("have", counted(limit, "character")),
                    Measure::Items => ("have", counted(limit, "item")),
                    Measure::DistinctItems => ("have", counted(limit, "different item")),
                    Measure::Keys => ("have", counted(limit, "key")),
                };
                let has = match (self.is_free_form, measure) {
                    (true, _) => format!("can {verb}"),
                    (_, Measure::Value) => "is".to_owned(),
                    _ => "has".to_owned(),
                };
                let found = found.map(|found| format!(", but {has} {found}")).unwrap_or_default();
                format!("{place} must {verb} {relation} {amount}{found}")
            }
            ViolationKind::Repeated { keys: Some(keys), .. } => {
                format!("{place} has the same {} as an earlier one", listed(keys.iter(), "and"))
            }
            ViolationKind::Repeated { .. } => format!("{place} is a duplicate"),
            ViolationKind::NothingMatches => format!("{place} is missing a required item"),
            ViolationKind::UnknownKey { name, .. } => format!("{} is not a property here", quote(name)),
            ViolationKind::OtherType { written, suggestion } => {
                format!("{place} is not a property of `{written}`: these are the properties of `{suggestion}`")
            }
            ViolationKind::Missing(names) => format!("{place} lacks {}", listed(names.iter().copied(), "and")),
            ViolationKind::NoneOf { names, .. } => {
                format!("{place} needs one of {}", listed(names.iter().copied(), "or"))
            }
            ViolationKind::SeveralOf { names: [first, second], .. }
            | ViolationKind::Excluded { name: second, by: first, .. } => {
                format!("`{second}` cannot be used together with `{first}`")
            }
            ViolationKind::Needs { name, needed } => {
                format!("`{name}` needs {} beside it", listed(needed.iter().copied(), "and"))
            }
            ViolationKind::NoAlternative { .. } => format!("{place} matches none of its allowed forms"),
            ViolationKind::SeveralAlternatives => format!("{place} mixes mutually exclusive forms"),
            ViolationKind::Forbidden { with } if !with.is_empty() => {
                let others: Vec<_> = with.iter().map(|&other| wording::place(other)).collect();
                format!("this {place} cannot be used with this {}", others.join(" and "))
            }
            ViolationKind::Forbidden { .. } if case.text().is_some() => format!("{place} cannot be {value} here"),
            ViolationKind::Forbidden { .. } => format!("{place} is not allowed here"),
        }
    }

    fn advise<'c>(&self, draft: Draft<'c, 'a>) -> Draft<'c, 'a> {
        let case = self.case;
        match &self.kind {
            ViolationKind::Type(..)
                if case.is_literal() && case.text().is_some_and(|text| Pseudo::named(text).is_some()) =>
            {
                draft.help(format_args!("a pseudo parameter needs `Ref`: `!Ref {}`", case.text().unwrap_or_default()))
            }
            ViolationKind::Type(types, _)
                if types.contains(Types::ARRAY) && case.resource().is_none() && !case.is_literal() =>
            {
                draft.help("put it in a list, or pass it through `Fn::Split` if it holds several")
            }
            ViolationKind::Type(types, _) if types.contains(Types::ARRAY) => draft.help("put it in a list"),
            ViolationKind::Type(types, _)
                if types.contains(Types::STRING) && case.value.types() == Types::ARRAY && !case.is_literal() =>
            {
                draft.help(match list_around(case.node()) {
                    Some(_) => "a list is not merged into the one around it: make it the whole value, or pick an item with `Fn::Select`",
                    None => "join it with `Fn::Join`, or pick an item with `Fn::Select`",
                })
            }
            ViolationKind::NotListed(names) => draft.offer_choices(case, *names).and(misread(case), quote_it),
            ViolationKind::Pattern(pattern) => {
                draft.note(format_args!("it must match `{}`", pattern.source())).and(misread(case), quote_it)
            }
            ViolationKind::NotAnArn { attribute } => draft.and(case.resource(), |draft, resource| {
                draft.help(format_args!("use `!GetAtt {}.{attribute}`", resource.name))
            }),
            ViolationKind::Repeated { first, .. } => draft.related(first.node(), "the earlier one"),
            ViolationKind::UnknownKey { name, suggestion, members } => match suggestion {
                None if !members.named().is_empty() => draft
                    .note(format_args!("it may have {}", listed(members.named().iter().map(|(name, _)| name), "and"))),
                _ => draft.respell(case.key(), name, *suggestion),
            },
            ViolationKind::SeveralOf { first: other, .. } | ViolationKind::Excluded { other, .. } => {
                draft.related(other.key(), "the other is here")
            }
            ViolationKind::Forbidden { with } => {
                with.iter().fold(draft, |draft, other| draft.related(other.key(), "set here"))
            }
            _ => draft,
        }
    }
}

/// How a scalar was written, if YAML read it as something else.
fn misread(case: Case<'_>) -> Option<Node<'_>> {
    let node = case.value.trail().last()?.node;
    let is_converted = node.style() == Style::Plain
        && node.kind() != NodeKind::Str
        && node.text().is_some_and(|text| text != node.spelling());
    is_converted.then_some(node)
}

fn quote_it<'c, 'a>(draft: Draft<'c, 'a>, node: Node<'a>) -> Draft<'c, 'a> {
    let (written, is_safe) = (node.spelling(), draft.is_error());
    draft.help(format_args!("YAML does not read {} as text: put it in quotes", quote(written))).fix_as(
        is_safe,
        "put it in quotes",
        || edit::quote(node),
    )
}
