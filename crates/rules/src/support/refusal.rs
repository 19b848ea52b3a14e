//! Puts into words why a parameter refuses a value, wherever the value comes from.

use stackproof_engine::marks::is_mark;

use super::quotes;
use crate::base::*;

/// How AWS words it.
pub(crate) const AWS_REFUSALS: [&str; 5] = [
    "Parameter '{name}' must be a number",
    "Parameter '{name}' must be one of AllowedValues",
    "Parameter '{name}' must match pattern",
    "Parameter '{name}' must contain at",
    "Parameter {name} failed to satisfy constraint",
];

/// Reports `text` at `at` if the constraints of `parameter` refuse it. `role` is what the text is to the parameter:
/// "the default". The text of a `NoEcho` parameter is not shown.
pub(crate) fn report_refusal<'c, 'a>(
    cx: &'c Context<'a>,
    at: impl Into<At<'a>>,
    parameter: &Parameter<'a>,
    role: &str,
    text: &str,
) -> Option<Draft<'c, 'a>> {
    let constraints = parameter.constraints();
    let refusal = constraints.refusal(text).filter(|_| crossed_bounds(parameter).is_none())?;
    let allowed = || constraints.allowed.iter().filter_map(|node| node.text());
    let (key, demand) = match refusal {
        Refusal::NotANumber => ("Type", "must be a number".to_owned()),
        Refusal::NotAllowed if parameter.is_secret => {
            ("AllowedValues", "must be one of its `AllowedValues`".to_owned())
        }
        Refusal::NotAllowed => ("AllowedValues", format!("must be {}", listed(allowed(), "or"))),
        Refusal::Pattern(pattern) => ("AllowedPattern", format!("must match {}", quote(pattern))),
        Refusal::PatternBudget(_) => ("AllowedPattern", "has a pattern that takes too long to match".to_owned()),
        Refusal::TooShort(min) => ("MinLength", format!("must have at least {}", counted(min, "character"))),
        Refusal::TooLong(max) => ("MaxLength", format!("must have at most {}", counted(max, "character"))),
        Refusal::TooSmall(min) => ("MinValue", format!("must be at least {min}")),
        Refusal::TooLarge(max) => ("MaxValue", format!("must be at most {max}")),
    };
    let subject = format!("{}{}", if constraints.is_list { "each member of " } else { "" }, quote(parameter.name));
    let (level, outcome) = match refusal {
        Refusal::PatternBudget(_) => (Level::Warning, format!("so {role} was not checked")),
        _ if is_mark(text) && !parameter.is_secret => {
            (Level::Warning, format!("so {} has to be replaced", quote(text)))
        }
        _ if parameter.is_secret => (Level::Error, format!("but {role} is refused")),
        _ => (Level::Error, format!("but {role} is {}", quote(text))),
    };
    let draft = cx
        .report(level, at, format_args!("{subject} {demand}, {outcome}"))
        .quotes_no_value(parameter.is_secret)
        .check(key)
        .and(parameter.node.entry(key), |draft, (key, _)| draft.related(key, "required here"));
    Some(match misread_choice(parameter, text) {
        _ if refusal != Refusal::NotAllowed || parameter.is_secret => draft,
        Some(choice) => draft
            .related(choice, format_args!("YAML reads this as {}", quote(choice.text().unwrap_or_default())))
            .help("put the allowed values in quotes")
            .unsafe_fix(quotes::TITLE, || quotes::quote_values(parameter)),
        None => draft.did_you_mean(nearest(text, allowed()).filter(|_| !constraints.is_number)),
    })
}

/// The allowed value that is spelt as `text` or a member of it, but that YAML reads as something else.
pub(crate) fn misread_choice<'a>(parameter: &Parameter<'a>, text: &str) -> Option<Node<'a>> {
    let is_meant = |node: &Node| parameter.constraints().members(text).any(|member| member == node.spelling());
    parameter.constraints().allowed.iter().copied().filter(|node| node.text() != Some(node.spelling())).find(is_meant)
}

/// The keys of a lower and an upper bound that no value lies between.
pub(crate) fn crossed_bounds(parameter: &Parameter) -> Option<[&'static str; 2]> {
    let Constraints { min_length, max_length, min_value, max_value, .. } = *parameter.constraints();
    let lengths = min_length.zip(max_length).filter(|(min, max)| min > max).map(|_| ["MinLength", "MaxLength"]);
    lengths.or(min_value.zip(max_value).filter(|(min, max)| min > max).map(|_| ["MinValue", "MaxValue"]))
}
