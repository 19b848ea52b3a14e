//! What a parameter's declaration allows its value to be.

use stackproof_schema::UserPattern;
use stackproof_syntax::Node;

use crate::Environment;

#[derive(Clone, Copy)]
pub struct Constraints<'a> {
    /// Whether the value that is passed is a list, to whose members the constraints then apply.
    pub is_list: bool,
    pub is_number: bool,
    pub allowed: &'a [Node<'a>],
    pub pattern: Option<&'a str>,
    pub min_length: Option<usize>,
    pub max_length: Option<usize>,
    pub min_value: Option<f64>,
    pub max_value: Option<f64>,
    /// What ids of its AWS-specific type begin with.
    pub(super) id_prefix: Option<&'static str>,
}

/// The constraint that a value breaks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Refusal<'a> {
    NotANumber,
    NotAllowed,
    Pattern(&'a str),
    /// The pattern backtracks too much to give an answer.
    PatternBudget(&'a str),
    TooShort(usize),
    TooLong(usize),
    TooSmall(f64),
    TooLarge(f64),
}

impl<'a> Constraints<'a> {
    pub(super) fn read(
        env: &Environment<'a>,
        node: Node<'a>,
        type_name: &str,
        id_prefix: Option<&'static str>,
    ) -> Self {
        let is_list = type_name.starts_with("List<") || type_name == "CommaDelimitedList";
        let is_number = matches!(type_name, "Number" | "List<Number>");
        // Most parameters have none of the keys that limit a text or a number.
        let has_limit = node
            .entries()
            .filter_map(|(key, _)| key.text())
            .any(|key| key.starts_with('M') || key.ends_with("Pattern"));
        let text = |key| if has_limit { node.get(key)?.text() } else { None };
        let length = |key| text(key).filter(|_| !is_number && !is_list)?.parse().ok();
        let value = |key| text(key).filter(|_| is_number)?.parse().ok();
        let listed = node.get("AllowedValues").filter(|list| list.items().all(|item| item.text().is_some()));
        Self {
            is_list,
            is_number,
            allowed: listed.map_or(&[], |list| env.arena.alloc_slice_fill_iter(list.items())),
            pattern: text("AllowedPattern").filter(|_| !is_number),
            min_length: length("MinLength"),
            max_length: length("MaxLength"),
            min_value: value("MinValue"),
            max_value: value("MaxValue"),
            id_prefix,
        }
    }

    /// Whether there is any text that it refuses.
    pub fn restricts(&self) -> bool {
        self.is_number
            || !self.allowed.is_empty()
            || self.pattern.is_some()
            || self.min_length.or(self.max_length).is_some()
    }

    /// The members of a list, trimmed; or else the text itself.
    pub fn members<'t>(&self, text: &'t str) -> impl Iterator<Item = &'t str> + use<'t> {
        let is_list = self.is_list;
        text.split(move |c| is_list && c == ',').map(move |member| if is_list { member.trim() } else { member })
    }

    pub fn refusal(&self, text: &str) -> Option<Refusal<'a>> {
        // A list may also be allowed as a whole, commas and all.
        let is_listed = self.allowed.iter().any(|allowed| allowed.text() == Some(text));
        self.members(text).find_map(|member| self.member_refusal(member, is_listed))
    }

    fn member_refusal(&self, text: &str, is_listed: bool) -> Option<Refusal<'a>> {
        let number = crate::parse_number(text);
        if self.is_number && number.is_none() {
            return Some(Refusal::NotANumber);
        }
        let is_same = |allowed: &str| allowed == text || self.is_number && allowed.parse().ok() == number;
        if !is_listed && !self.allowed.is_empty() && !self.allowed.iter().filter_map(|node| node.text()).any(is_same) {
            return Some(Refusal::NotAllowed);
        }
        let length = text.chars().count();
        let pattern = || match UserPattern::new(self.pattern?)?.matches(text) {
            Some(true) => None,
            Some(false) => self.pattern.map(Refusal::Pattern),
            None => self.pattern.map(Refusal::PatternBudget),
        };
        (self.min_length.filter(|&min| length < min).map(Refusal::TooShort))
            .or(self.max_length.filter(|&max| length > max).map(Refusal::TooLong))
            .or(self.min_value.filter(|&min| number < Some(min)).map(Refusal::TooSmall))
            .or(self.max_value.filter(|&max| number > Some(max)).map(Refusal::TooLarge))
            .or_else(pattern)
    }

    /// Plausible values, or members. Some may still break a constraint.
    pub(crate) fn examples(&self) -> Vec<String> {
        if self.is_number {
            let least = self.min_value.unwrap_or(self.max_value.map_or(1.0, |max| (max - 3.0).min(1.0)));
            return (0..8).map(|step| (least + f64::from(step)).to_string()).collect();
        }
        if let Some(prefix) = self.id_prefix {
            return ('a'..='f')
                .map(|last| {
                    if prefix.ends_with('-') {
                        format!("{prefix}0123456789abcdef{last}")
                    } else {
                        format!("{prefix}{last}")
                    }
                })
                .collect();
        }
        let plain = ["example", "other", "third", "x", "y"].map(str::to_owned).into_iter();
        let patterned =
            self.pattern.and_then(UserPattern::new).map(|pattern| pattern.samples(None)).unwrap_or_default();
        let all = plain.chain(patterned).chain(self.min_length.and_then(|length| self.example_of_length(length)));
        all.filter(|text| self.refusal(text).is_none()).collect()
    }

    /// An accepted value of exactly `length` characters.
    pub fn example_of_length(&self, length: usize) -> Option<String> {
        /// CloudFormation's own limit on a parameter's value.
        const MAX_LENGTH: usize = 4_096;
        let patterned = || self.pattern.and_then(UserPattern::new).map(|pattern| pattern.samples(Some(length)));
        let accepted = |text: &String| self.refusal(text).is_none();
        let plain = (length <= MAX_LENGTH).then(|| "a".repeat(length))?;
        Some(plain).filter(accepted).or_else(|| patterned()?.into_iter().find(accepted))
    }
}
