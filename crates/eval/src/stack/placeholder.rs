//! Defaults that only hold a place until the deployer gives the real value.

use super::Parameter;

/// Whole defaults that stand for "no value".
const NO_VALUE: &[&str] = &["", "0", "-", "none", "null", "n/a", "na", "unset", "undefined", "empty", "notset", "tbd"];

/// Parts of a default, without its punctuation, that ask for a value.
const REQUESTS: &[&str] =
    &["changeme", "changeit", "changethis", "replaceme", "replacewith", "replacethis", "placeholder", "fillme", "xxx"];

/// Words of a default that ask for a value.
const REQUEST_WORDS: &[&str] = &["your", "todo", "tbd", "fixme", "dummy", "replace", "insert", "enter", "example"];

impl Parameter<'_> {
    /// Whether its default is blank, zero or a request such as `<your key>`. One of the `AllowedValues` is a choice.
    pub fn has_placeholder_default(&self) -> bool {
        self.constraints().allowed.is_empty() && self.default.is_some_and(is_placeholder)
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
        || is_bracketed
        || text.ends_with("...")
        || REQUESTS.iter().any(|request| letters.contains(request))
        || text.split(|c: char| !c.is_ascii_alphanumeric()).any(|word| REQUEST_WORDS.contains(&word))
}

#[cfg(test)]
mod tests {
    use super::is_placeholder;

    #[test]
    fn a_request_for_a_value_is_told_from_a_value() {
        for text in ["", " , ", "0", "None", "<key>", "ami-xxxxxxxx", "YOUR_BUCKET", "change-me", "arn:aws:..."] {
            assert!(is_placeholder(text), "{text}");
        }
        for text in ["10", "orders", "datacenter", "t3.xlarge", "yourself", "My_Bucket", "0.5"] {
            assert!(!is_placeholder(text), "{text}");
        }
    }
}
