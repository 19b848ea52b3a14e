//! Defaults that only hold a place until the deployer gives the real value.

use super::Parameter;

/// Whole defaults that stand for "no value".
const NO_VALUE: &[&str] = &["", "0", "-", "none", "null", "n/a", "na", "unset", "undefined", "empty", "notset", "tbd"];

/// The same, without their punctuation.
const NOT_OFFERED: &[&str] = &["notsupported", "unsupported", "notavailable", "unavailable"];

/// Parts of a default, without its punctuation, that ask for a value.
const REQUESTS: &[&str] = &[
    "changeme",
    "changeit",
    "changethis",
    "replaceme",
    "replacewith",
    "replacethis",
    "placeholder",
    "fillme",
    "xxx",
    "notpassed",
    "notprovided",
    "notspecified",
];

/// Words of a default that ask for a value.
const REQUEST_WORDS: &[&str] = &["your", "todo", "tbd", "fixme", "dummy", "replace", "insert", "enter", "example"];

impl Parameter<'_> {
    /// Whether its default is blank, zero or a request such as `<your key>`. One of the `AllowedValues` is a choice.
    pub fn has_placeholder_default(&self) -> bool {
        self.constraints().allowed.is_empty() && self.default.is_some_and(|it| is_placeholder(it) || is_made_up_id(it))
    }

    /// Whether a condition reads it. The template then provides for its default, whatever that is.
    pub fn is_tested_by_condition(&self) -> bool {
        let is_named = |node: stackproof_syntax::Node| {
            node.text().is_some_and(|text| text == self.name || text.contains(&format!("${{{}}}", self.name)))
        };
        self.stack.section("Conditions").is_some_and(|conditions| conditions.descendants().any(is_named))
    }
}

/// Whether a text is blank, zero or a request such as `<your key>`.
pub fn is_placeholder(default: &str) -> bool {
    let text = default.trim_matches([' ', ',']).to_ascii_lowercase();
    let letters: String = text.chars().filter(char::is_ascii_alphanumeric).collect();
    let is_bracketed = text.split_once('<').is_some_and(|(_, rest)| rest.contains('>'));
    NO_VALUE.contains(&text.as_str())
        || NOT_OFFERED.contains(&letters.as_str())
        || is_bracketed
        || text.ends_with("...")
        || REQUESTS.iter().any(|request| letters.contains(request))
        || text.split(|c: char| !c.is_ascii_alphanumeric()).any(|word| REQUEST_WORDS.contains(&word))
}

/// Whether it ends as the ids in examples do: `vpc-1234567` or `ami-YYYYYY`. One with the form of a real id is refused
/// only where it is of the wrong kind, and its replacement would be too.
fn is_made_up_id(text: &str) -> bool {
    const SHORTEST: usize = 6;
    let Some((_, id)) = text.rsplit_once('-').filter(|(_, id)| id.len() >= SHORTEST) else { return false };
    let is_one_letter = id.starts_with(char::is_alphabetic) && id.bytes().all(|byte| byte == id.as_bytes()[0]);
    let is_well_formed = matches!(id.len(), 8 | 17) && id.bytes().all(|byte| byte.is_ascii_hexdigit());
    !is_well_formed && !text.contains(':') && (is_one_letter || id.trim_start_matches('0').starts_with("123456"))
}

#[cfg(test)]
mod tests {
    use super::{is_made_up_id, is_placeholder};

    #[test]
    fn a_request_for_a_value_is_told_from_a_value() {
        for text in [
            "",
            " , ",
            "0",
            "None",
            "NOT_SUPPORTED",
            "<key>",
            "ami-xxxxxxxx",
            "YOUR_BUCKET",
            "change-me",
            "ArnNotPassed",
            "arn:aws:...",
        ] {
            assert!(is_placeholder(text), "{text}");
        }
        for text in ["10", "orders", "datacenter", "t3.xlarge", "yourself", "My_Bucket", "0.5"] {
            assert!(!is_placeholder(text), "{text}");
        }
    }

    #[test]
    fn a_made_up_id_is_told_from_a_real_one() {
        for text in ["my-vpc-id-123456789", "sg-0123456abc", "ami-YYYYYYYY"] {
            assert!(is_made_up_id(text), "{text}");
        }
        for text in [
            "vpc-12345678",
            "vpc-0a1234567b",
            "1234567",
            "build-12345",
            "limit-1000000",
            "arn:aws:s3:::logs-123456789012",
        ] {
            assert!(!is_made_up_id(text), "{text}");
        }
    }
}
