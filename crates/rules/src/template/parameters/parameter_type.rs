use crate::prelude::*;

rule! {
    /// A parameter's type does not exist, or is not documented.
    ///
    /// There is no boolean or integer type. CloudFormation accepts nearly anything inside `List<…>` and
    /// `AWS::SSM::Parameter::Value<…>`, but checks and promises nothing for the forms that it does not document.
    /// `List<String>` is only a note.
    ///
    /// ```diff
    ///   Parameters:
    ///     Port:
    /// -     Type: Integer
    /// +     Type: Number
    /// ```
    ///
    /// ```diff W2002
    ///   Parameters:
    ///     Names:
    /// -     Type: List<String>
    /// +     Type: CommaDelimitedList
    /// ```
    name: "parameter-type",
    ids: ["E2002", "W2002"],
    aws: ["Unrecognized parameter type: {type}"],
    hooks: [Hook::Parameter(check)],
}

const PLAIN: &[&str] = &["String", "Number", "CommaDelimitedList", "List<Number>", "AWS::SSM::Parameter::Name"];
const STORED: &str = "AWS::SSM::Parameter::Value<";
const LIST: &str = "List<";

fn check<'a>(cx: &Context<'a>, parameter: &'a Parameter<'a>) {
    let name = parameter.type_name;
    let Some(node) = parameter.node.get("Type").filter(|node| node.text().is_some() && !is_documented(name)) else {
        return;
    };
    let member = inside(LIST, name);
    // Two such types are in production: see `SAMtemplates/functions/main.yaml` in
    // <https://github.com/NHSDigital/eps-prescription-status-update-api>.
    let is_typed_name = name.starts_with("AWS::") && name.ends_with("::Name<String>");
    let is_accepted =
        member.map_or(parameter.stored_type.is_some() || is_typed_name, |member| !member.starts_with(STORED));
    // The parameters of a Rain module never reach CloudFormation.
    let is_refused = !is_accepted && !cx.stack.document.text().contains("Rain::");
    let draft = if is_accepted {
        // A list of strings has no check to lose, as a misspelt type of id has.
        let level = if member == Some("String") { Level::Note } else { Level::Warning };
        cx.report(level, node, format_args!("{} is not a documented parameter type", quote(name)))
            .check("undocumented")
            .id("W2002")
    } else {
        let level = if is_refused { Level::Error } else { Level::Warning };
        cx.report(level, node, format_args!("{} is not a parameter type", quote(name))).check("unknown")
    };
    let write = |suggestion| move || edit::set_text(node, suggestion);
    match name.to_ascii_lowercase().as_str() {
        "boolean" | "bool" => {
            draft.help("use `String` with `AllowedValues: [true, false]`").unsafe_fix("write `String`", || {
                let choices = Fragment::List(vec![Fragment::text("true"), Fragment::text("false")]);
                Some(
                    write("String")()?
                        .and(edit::insert_entry(parameter.node, "AllowedValues", choices, None).unwrap_or_default()),
                )
            })
        }
        "integer" | "int" | "float" => {
            draft.did_you_mean(Some("Number")).fix_as(is_refused, "write `Number`", write("Number"))
        }
        "list" | "array" | "list<string>" => draft
            .did_you_mean(Some("CommaDelimitedList"))
            .unsafe_fix("write `CommaDelimitedList`", write("CommaDelimitedList")),
        _ if member.is_some() && !is_accepted => {
            draft.help(format_args!("the type of a list in Parameter Store is `{STORED}List<…>>`"))
        }
        _ if is_typed_name => {
            draft.help("use `String` for a name, or `AWS::SSM::Parameter::Value<String>` for its value")
        }
        _ => draft.correct(node, documented().iter().map(String::as_str)),
    };
}

fn inside<'t>(wrapper: &str, name: &'t str) -> Option<&'t str> {
    name.strip_prefix(wrapper)?.strip_suffix('>')
}

fn is_documented(name: &str) -> bool {
    let is_value = |name: &str| {
        let member = inside(LIST, name).unwrap_or(name);
        PLAIN.contains(&name) || ID_TYPES.iter().any(|&(id, ..)| id == member)
    };
    inside(STORED, name).map_or_else(|| is_value(name), |stored| stored == "List<String>" || is_value(stored))
}

fn documented() -> Vec<String> {
    let ids = ID_TYPES.iter().flat_map(|&(id, ..)| [id.to_owned(), format!("{LIST}{id}>")]);
    let values = PLAIN.iter().map(|&name| name.to_owned()).chain(ids);
    values.flat_map(|name| [format!("{STORED}{name}>"), name]).collect()
}
