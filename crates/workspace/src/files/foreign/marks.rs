//! The marks of other template languages, told apart from those that AWS's own services read.

use std::cell::OnceCell;

use memchr::memchr2_iter;
use rustc_hash::FxHashSet;
use stackproof_syntax::{Document, Node};

use super::Language;

/// A mark is looked into no further than this, which keeps a text full of unclosed ones quick.
const MAX_LENGTH: usize = 256;

/// JSONata in a state machine is also written `{% … %}`, but begins with none of these.
const JINJA_STATEMENTS: [&str; 19] = [
    "if", "elif", "else", "for", "set", "include", "import", "from", "extends", "block", "macro", "call", "filter",
    "raw", "with", "do", "assign", "unless", "comment",
];
const GO_ACTIONS: [&str; 8] = ["if", "else", "end", "range", "with", "define", "template", "include"];
/// How the variables of Terraform and of the Serverless Framework begin.
const SCOPES: [&str; 7] = ["var.", "local.", "self:", "opt:", "env:", "sls:", "file("];
/// Lambda's name for the unpublished version.
const LATEST_VERSION: &str = "LATEST";

/// The first byte of every mark is one of these.
pub(super) fn may_open(byte: u8) -> bool {
    matches!(byte, b'{' | b'<' | b'%' | b'$' | b'#')
}

/// Whether `text` has the first two bytes of a mark that is no variable.
fn has_opener(text: &[u8]) -> bool {
    find_opener(text).is_some()
}

pub(super) fn find_opener(text: &[u8]) -> Option<usize> {
    memchr2_iter(b'%', b'{', text).find(|&at| match text[at..] {
        [b'{', b'{', ..] => !text[at..].starts_with(b"{{resolve:"),
        [b'{', b'%' | b'#', ..] | [b'%', b'{', ..] => true,
        _ => text[..=at].ends_with(b"<%"),
    })
}

pub(super) struct Mark<'t> {
    pub language: Language,
    /// The name in a mere `{{ name }}`, which SSM and some other services also read.
    pub name: Option<&'t str>,
}

/// Reads the marks of one document.
pub(super) struct Marks<'d> {
    pub document: &'d Document,
    /// Without it, the only marks in the source can be variables.
    pub source_has_opener: bool,
    /// The names of its parameters and resources, in capitals.
    declared: OnceCell<FxHashSet<String>>,
}

impl<'d> Marks<'d> {
    pub fn new(document: &'d Document) -> Self {
        Self { document, source_has_opener: has_opener(document.text().as_bytes()), declared: OnceCell::new() }
    }

    /// A quick test that spares most documents the search of each key and value.
    pub fn may_be_in_scalars(&self) -> bool {
        let [source, decoded] = self.document.scalar_texts().map(str::as_bytes);
        self.source_has_opener
            || has_opener(decoded)
            || self.may_have_variable(source)
            || self.may_have_variable(decoded)
    }

    /// Scalars adjoin in `text`, so it does not show where a name without braces ends.
    fn may_have_variable(&self, text: &[u8]) -> bool {
        memchr2_iter(b'$', b'{', text).any(|at| match &text[at..] {
            [b'{', rest @ ..] => matches!(text[..at], [.., b'$' | b'#']) && self.is_braced_variable(rest),
            [b'$', first, ..] => first.is_ascii_uppercase(),
            _ => false,
        })
    }

    /// The mark that `text` begins with.
    pub fn at_start<'t>(&self, text: &'t [u8]) -> Option<Mark<'t>> {
        let language = match &text[..text.len().min(MAX_LENGTH)] {
            [b'{', b'{', rest @ ..] => return in_double_braces(rest),
            [b'{', b'%', rest @ ..] if is_jinja_statement(first_word(rest)) => Language::Jinja,
            // Cognito's messages have `{####}` and `{##Verify##}`.
            [b'{', b'#', next, ..] if *next != b'#' => Language::Jinja,
            [b'<', b'%', ..] => Language::Erb,
            [b'%', b'{', rest @ ..] if ["if", "for"].contains(&first_word(rest)) => Language::Terraform,
            [b'$' | b'#', b'{', rest @ ..] if self.is_braced_variable(rest) => Language::Variables,
            [b'$', rest @ ..] if self.is_variable(leading_name(rest)) => Language::Variables,
            _ => return None,
        };
        Some(Mark { language, name: None })
    }

    /// `rest` follows the `${`. The shell's `${NAME:-default}` is one; `${Name}` and `${AWS::Region}` are not.
    fn is_braced_variable(&self, rest: &[u8]) -> bool {
        if matches!(rest, [b'A'..=b'Z', b'a'..=b'z', ..]) {
            return false;
        }
        let name = leading_name(rest);
        let is_whole = matches!(rest[name.len()..], [b'}', ..] | [b':', b'-' | b'=' | b'?', ..]);
        let is_scoped = || SCOPES.iter().any(|scope| rest.starts_with(scope.as_bytes()));
        is_whole && self.is_variable(name) || rest.first().is_some_and(u8::is_ascii_lowercase) && is_scoped()
    }

    /// Variables of the environment are in capitals. A name that the template declares only lacks its `Fn::Sub`.
    fn is_variable(&self, name: &str) -> bool {
        let is_in_capitals =
            name.starts_with(|c: char| c.is_ascii_uppercase()) && !name.contains(|c: char| c.is_ascii_lowercase());
        is_in_capitals && name.len() > 1 && name != LATEST_VERSION && !self.declared().contains(name)
    }

    fn declared(&self) -> &FxHashSet<String> {
        self.declared.get_or_init(|| {
            let sections = ["Parameters", "Resources"].into_iter().filter_map(|name| self.document.root().get(name));
            sections.flat_map(Node::entries).filter_map(|(key, _)| key.text()).map(str::to_ascii_uppercase).collect()
        })
    }
}

fn is_jinja_statement(word: &str) -> bool {
    JINJA_STATEMENTS.contains(&word) || word.starts_with("end")
}

/// `rest` follows the `{{`.
fn in_double_braces(rest: &[u8]) -> Option<Mark<'_>> {
    let inside = rest.split(|byte| matches!(byte, b'}' | b'\n')).next()?.trim_ascii();
    let word = first_word(inside);
    // `{{resolve:…}}`, `{{ssm:…}}`, and a map such as `{{Ref: Name}}` with one pair of braces too many.
    let has_prefix = inside[leading_name(inside).len()..].trim_ascii_start().starts_with(b":");
    if has_prefix || word.eq_ignore_ascii_case("resolve") {
        return None;
    }
    let language = match inside {
        [b'.' | b'$' | b'-', ..] | [b'/', b'*', ..] => Language::Go,
        [b'#' | b'/' | b'^' | b'>' | b'{' | b'&' | b'~', ..] | [b'!', b' ' | b'-', ..] => Language::Mustache,
        _ if GO_ACTIONS.contains(&word) => Language::Go,
        [first, ..] if first.is_ascii_alphabetic() || matches!(first, b'_' | b'(') => Language::Jinja,
        [b'0'..=b'9' | b'\'' | b'"', ..] if !inside.contains(&b':') => Language::Jinja,
        _ => return None,
    };
    let is_name = inside.iter().all(|byte| byte.is_ascii_alphanumeric() || b"_.-".contains(byte));
    let name = str::from_utf8(inside).ok().filter(|_| is_name && language == Language::Jinja);
    Some(Mark { language, name })
}

/// The word after any blanks and signs that trim white space.
fn first_word(text: &[u8]) -> &str {
    let signs = text.iter().take_while(|byte| b" \t-+~".contains(byte)).count();
    leading_name(&text[signs..])
}

fn leading_name(text: &[u8]) -> &str {
    let length = text.iter().take_while(|byte| byte.is_ascii_alphanumeric() || **byte == b'_').count();
    str::from_utf8(&text[..length]).unwrap_or_default()
}
