//! The user's own one-line rules, in cfn-lint's notation: `TYPE PROPERTY OPERATOR VALUE [WARN|ERROR [MESSAGE]]`.

mod judge;
mod parse;

use std::cmp::Ordering;

use stackproof_schema::UserPattern;

use crate::rule::Hook;
use crate::rules::run_faults::CUSTOM_RULE;
use crate::{Level, Rule};

pub(crate) struct CustomRule {
    pub type_name: String,
    /// The names from `Properties` down. A list on the way stands for each of its items.
    steps: Vec<String>,
    demand: Demand,
    level: Level,
    message: Option<String>,
    /// The file and line that it stands in.
    origin: String,
}

enum Demand {
    Defined,
    Undefined,
    /// With the words for it, which follow "must".
    Value(Test, String),
}

/// The booleans say whether the value has to match or has to differ.
enum Test {
    Equal(String, bool),
    Among(Vec<String>, bool),
    Pattern(UserPattern),
    Number(fn(Ordering) -> bool, f64),
}

/// Reads the rules in the `text` of `file`, or else says what is wrong with each faulty line.
/// Like the built-in rules, they live as long as the process.
pub fn custom_rules(file: &str, text: &str) -> Result<Vec<&'static Rule>, String> {
    let (mut rules, mut mistakes) = (Vec::new(), Vec::new());
    let lines = text.lines().map(str::trim).zip(1..);
    for (line, number) in lines.filter(|(line, _)| !line.is_empty() && !line.starts_with('#')) {
        match parse::line(line, format!("{file}:{number}")) {
            Ok(custom) => rules.push(register(custom, number)),
            Err(mistake) => mistakes.push(format!("{file}:{number}: {mistake}")),
        }
    }
    if mistakes.is_empty() { Ok(rules) } else { Err(mistakes.join("\n")) }
}

fn register(custom: CustomRule, line: usize) -> &'static Rule {
    let id: &str = format!("{}{}", if custom.level == Level::Error { 'E' } else { 'W' }, 9000 + line).leak();
    let hook = Hook::Custom(Box::leak(Box::new(custom)));
    Box::leak(Box::new(Rule { ids: vec![id].leak(), hooks: vec![hook].leak(), ..CUSTOM_RULE }))
}
