//! Finds a mark in a text that CloudFormation takes only as a name, a number or a fixed form.

use std::cell::LazyCell;

use stackproof_schema::{Keyword, Schema, Types};
use stackproof_syntax::{Node, NodeKind, PathStep};

use super::Language;
use super::marks::{self, Mark, Marks};

const SECTIONS_WITH_IDS: [&str; 5] = ["Parameters", "Mappings", "Conditions", "Resources", "Outputs"];
/// Many schemas say no more of such a property than that it is text.
const IDENTIFIER_ENDINGS: [&str; 7] = ["Name", "Id", "Ids", "Identifier", "Arn", "Type", "CidrBlock"];

pub(super) fn first_mark(marks: &Marks) -> Option<(Language, u32)> {
    let root = marks.document.root();
    // A macro receives the template as it is written, and may give any mark a meaning.
    let mut transforms = root.get("Transform").into_iter().flat_map(|it| it.items().chain([it])).filter_map(Node::text);
    if transforms.any(|name| !name.starts_with("AWS::")) || !marks.may_be_in_scalars() {
        return None;
    }
    let may_hold_mark = |text: &[u8]| text.iter().copied().any(marks::may_open) && !text.contains(&b'\n');
    let values = marks.document.strings_where(may_hold_mark).filter_map(|node| mark_in(node, marks));
    let values = values.filter(|(_, node)| is_strict(*node));
    let sections = SECTIONS_WITH_IDS.into_iter().filter_map(|name| root.get(name));
    let ids = sections.flat_map(Node::entries).filter_map(|(key, _)| mark_in(key, marks));
    ids.chain(values).map(|(language, node)| (language, node.span().start)).min_by_key(|(_, start)| *start)
}

fn mark_in<'d>(node: Node<'d>, marks: &Marks) -> Option<(Language, Node<'d>)> {
    let text = node.text()?.as_bytes();
    let first = text.iter().position(|&byte| marks::may_open(byte))?;
    let is_in_sub = LazyCell::new(|| node.path().contains(&PathStep::Key("Fn::Sub")));
    // In `Fn::Sub`, a variable is the function's own, and a parameter's name in double braces is a mistyped one.
    let suits_sub = |mark: &Mark| {
        let is_parameter = |name| marks.document.root().get("Parameters").is_some_and(|all| all.get(name).is_some());
        mark.language == Language::Variables || mark.name.is_some_and(is_parameter)
    };
    let mut found =
        (first..text.len()).filter(|&at| marks::may_open(text[at])).filter_map(|at| marks.at_start(&text[at..]));
    let mark = found.find(|mark| !suits_sub(mark) || !*is_in_sub)?;
    Some((mark.language, node))
}

fn is_strict(node: Node) -> bool {
    use PathStep::Key;

    let (root, path) = (node.document().root(), node.path());
    // A loop fills in variables of its own.
    if path.iter().any(|step| matches!(step, Key(key) if key.starts_with("Fn::ForEach"))) {
        return false;
    }
    match path[..] {
        [Key("Resources"), _, Key("Type" | "Condition" | "DependsOn" | "DeletionPolicy"), ..]
        | [Key("Outputs"), _, Key("Export"), Key("Name")]
        | [.., Key("Ref" | "Fn::GetAtt" | "Fn::ImportValue")] => true,
        // Where a mapping's value goes is not known yet, but data would have some text around its mark.
        [Key("Mappings"), _, _, _] => node.text().is_some_and(|text| text.starts_with("{{") && text.ends_with("}}")),
        [Key("Parameters"), _, Key("Default")] => node.parent().is_some_and(restricts_its_values),
        [Key("Resources"), Key(id), Key("Properties"), ref steps @ ..] => {
            let type_name = root.get("Resources").and_then(|all| all.get(id)?.get("Type")?.text());
            let Some(resource_type) = type_name.and_then(stackproof_schema::resource_type) else { return false };
            let call = steps.iter().position(|step| matches!(step, Key("Fn::Sub" | "Fn::Join" | "Fn::If")));
            let property = &steps[..call.unwrap_or(steps.len())];
            let Some(schema) = schema_at(resource_type.schema(), property) else { return false };
            // Inside a function, the text is only a part of the value.
            is_identifier(property) || call.is_none() && refuses(schema, node.text().unwrap_or_default())
        }
        _ => false,
    }
}

fn restricts_its_values(parameter: Node) -> bool {
    let type_name = parameter.get("Type").and_then(Node::text).unwrap_or_default();
    type_name == "Number"
        || type_name.starts_with("AWS::")
        || parameter.get("AllowedValues").is_some_and(|values| values.kind() == NodeKind::List)
}

fn schema_at(resource: Schema, steps: &[PathStep]) -> Option<Schema> {
    steps.iter().try_fold(resource, |schema, step| match step {
        PathStep::Key(name) => schema.property(name),
        PathStep::Index(_) => schema.items(),
    })
}

fn is_identifier(steps: &[PathStep]) -> bool {
    let ([PathStep::Key(name)] | [PathStep::Key(name), PathStep::Index(_)]) = steps else { return false };
    *name != "DisplayName" && IDENTIFIER_ENDINGS.iter().any(|ending| name.ends_with(ending))
}

fn refuses(schema: Schema, text: &str) -> bool {
    // A document such as a policy may also be given as text.
    let takes_text = schema.types().intersects(Types::STRING | Types::OBJECT);
    !takes_text
        || schema.keywords().any(|keyword| match keyword {
            Keyword::Enum(_) | Keyword::EnumCaseInsensitive(_) => true,
            Keyword::Pattern(pattern) => pattern.matches(text) == Some(false),
            _ => false,
        })
}
