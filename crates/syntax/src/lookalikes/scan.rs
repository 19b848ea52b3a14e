//! Tells the lookalikes that stand for punctuation from those inside text, comments and block scalars.

use super::characters::{Lookalike, as_ascii};

/// How far the end of a text with a curly quote is looked for. It keeps a long line of unclosed quotes linear.
const MAX_QUOTED_BYTES: usize = 4096;

/// The lookalikes that stand for punctuation, in order. The two quotes around a text are one group.
pub(super) fn find(text: &str) -> Vec<Vec<Lookalike>> {
    if !has_candidate(text) {
        return Vec::new();
    }
    let pos = text.len() - text.trim_start_matches('\u{feff}').len();
    let is_json = text[pos..].trim_start().starts_with(|c| as_ascii(c) == '{');
    let mut scanner = Scanner { text, pos, is_json, depth: 0, groups: Vec::new() };
    let last = possible_places(text).next_back().unwrap_or_default();
    while scanner.pos <= last {
        scanner.block_line();
    }
    scanner.groups
}

/// Every lookalike begins with one of three bytes.
fn possible_places(text: &str) -> memchr::Memchr3<'_> {
    memchr::memchr3_iter(0xE2, 0xE3, 0xEF, text.as_bytes())
}

/// Whether there is a lookalike other than the usual ones of prose: an apostrophe, or a dash after a word.
fn has_candidate(text: &str) -> bool {
    let is_letter = |c: char| c.is_ascii_alphanumeric();
    possible_places(text).any(|at| {
        let (before, mut after) = (&text[..at], text[at..].chars());
        match after.next().and_then(|c| Lookalike::new(at, c)).map(|lookalike| lookalike.ascii) {
            Some("-") => !before.trim_end_matches(' ').ends_with(is_letter),
            Some("'") => !(before.ends_with(is_letter) && after.as_str().starts_with(is_letter)),
            other => other.is_some(),
        }
    })
}

struct Scanner<'t> {
    text: &'t str,
    pos: usize,
    is_json: bool,
    /// How many brackets are open.
    depth: usize,
    groups: Vec<Vec<Lookalike>>,
}

fn is_space(c: char) -> bool {
    matches!(as_ascii(c), ' ' | '\t')
}

fn is_break(c: char) -> bool {
    matches!(c, '\n' | '\r')
}

/// Whether `text` starts with a blank, or is at its end.
fn starts_blank(text: &str) -> bool {
    text.chars().next().is_none_or(|c| is_space(c) || is_break(c))
}

/// Whether `text` holds only spaces and a comment up to the end of its line.
fn ends_line(text: &str) -> bool {
    text.trim_start_matches(is_space).chars().next().is_none_or(|c| is_break(c) || c == '#')
}

/// Whether the next word is in a script whose own punctuation is full-width.
fn starts_with_wide_letter(text: &str) -> bool {
    text.trim_start_matches(is_space).starts_with(|c: char| c.is_alphabetic() && !c.is_ascii())
}

impl<'t> Scanner<'t> {
    fn rest(&self) -> &'t str {
        &self.text[self.pos..]
    }

    /// The current character as ASCII; a line break at the end of the text.
    fn peek(&self) -> char {
        self.rest().chars().next().map_or('\n', as_ascii)
    }

    fn after_next(&self) -> &'t str {
        &self.text[self.text.ceil_char_boundary(self.pos + 1)..]
    }

    fn advance(&mut self) {
        self.pos = self.text.len() - self.after_next().len();
    }

    /// Moves past one character of punctuation, and notes it if it is a lookalike, to be replaced by `ascii` if given.
    fn punctuation(&mut self, ascii: Option<&'static str>) {
        if let Some(lookalike) = self.rest().chars().next().and_then(|c| Lookalike::new(self.pos, c)) {
            self.groups.push(vec![Lookalike { ascii: ascii.unwrap_or(lookalike.ascii), ..lookalike }]);
        }
        self.advance();
    }

    fn colon(&mut self) {
        let needs_space = !self.is_json && !starts_blank(self.after_next());
        self.punctuation(needs_space.then_some(": "));
    }

    fn spaces(&mut self) {
        while is_space(self.peek()) {
            self.punctuation(None);
        }
    }

    fn skip_line(&mut self) {
        self.pos = memchr::memchr2(b'\n', b'\r', self.rest().as_bytes())
            .map_or(self.text.len(), |length| self.pos + length + 1);
    }

    /// Reads one line outside brackets, and the later lines that belong to its value.
    fn block_line(&mut self) {
        let line_start = self.pos;
        let parent_of_bare_value = self.indent().saturating_sub(1);
        if ends_line(self.rest()) {
            return self.skip_line();
        }
        // On screen, a full-width space indents by two.
        while is_space(self.peek()) {
            self.punctuation(Some("  "));
        }
        let mut parent = parent_of_bare_value;
        let mut has_key = false;
        loop {
            self.spaces();
            let column = self.pos - line_start;
            match self.peek() {
                '#' if !has_key => {
                    self.punctuation(None);
                    return self.skip_line();
                }
                _ if ends_line(self.rest()) => return self.skip_line(),
                '-' if !has_key && starts_blank(self.after_next()) => {
                    self.punctuation(None);
                    parent = column;
                }
                '!' | '&' if self.is_tag() => self.tag(),
                '[' | '{' if self.opens_brackets() => return self.brackets(parent),
                '|' | '>' if ends_line(self.after_next().trim_start_matches(['+', '-'])) => {
                    self.punctuation(None);
                    return self.skip_value(parent);
                }
                _ => {
                    if !self.quoted() && !has_key {
                        self.plain_key();
                    }
                    if has_key || self.peek() != ':' {
                        return self.skip_value(parent);
                    }
                    self.colon();
                    (parent, has_key) = (column, true);
                }
            }
        }
    }

    /// The width of the blanks that the line here starts with.
    fn indent(&self) -> usize {
        self.rest().chars().take_while(|&c| is_space(c)).map(|c| if c.is_ascii() { 1 } else { 2 }).sum()
    }

    /// Skips the rest of the line, and the lines that are indented by more than `parent`.
    fn skip_value(&mut self, parent: usize) {
        self.skip_line();
        while self.pos < self.text.len()
            && (self.indent() > parent || self.rest().trim_start_matches(is_space).starts_with(is_break))
        {
            self.skip_line();
        }
    }

    fn is_tag(&self) -> bool {
        self.after_next().starts_with(|c: char| c.is_ascii_alphabetic() || c == '!')
    }

    fn tag(&mut self) {
        self.punctuation(None);
        self.pos +=
            self.rest().bytes().take_while(|byte| byte.is_ascii_alphanumeric() || b"!:_-".contains(byte)).count();
    }

    /// Prose may start with a full-width bracket too, as in `【WIP】 a queue`.
    fn opens_brackets(&self) -> bool {
        if self.is_json || self.rest().starts_with(['[', '{']) {
            return true;
        }
        let line = self.after_next().split(is_break).next().unwrap_or_default().trim_end();
        !starts_with_wide_letter(line) && line.chars().next_back().is_none_or(|c| "]},".contains(as_ascii(c)))
    }

    /// Moves to the colon if the line has an unquoted key here.
    fn plain_key(&mut self) {
        let rest = self.rest();
        let is_name = |c: char| c.is_ascii_alphanumeric() || ":_-./".contains(c);
        let after_name = rest.trim_start_matches(is_name);
        let name = &rest[..rest.len() - after_name.len()];
        let after_name = after_name.trim_start_matches(' ');
        let is_wide_colon = after_name.starts_with(|c: char| !c.is_ascii() && as_ascii(c) == ':');
        if is_wide_colon && !name.is_empty() && !name.ends_with(':') {
            // `Note：…` may be a sentence. A key has another key above or below it.
            let value = &after_name[after_name.ceil_char_boundary(1)..];
            if !starts_with_wide_letter(value) || self.has_key_beside() {
                self.pos = self.text.len() - after_name.len();
            }
            return;
        }
        let line = rest.split(is_break).next().unwrap_or_default();
        let line = line.split(" #").next().unwrap_or_default();
        self.pos += line.match_indices(':').map(|(at, _)| at).find(|at| starts_blank(&rest[at + 1..])).unwrap_or(0);
    }

    /// Whether the line above or below has a key in the current column.
    fn has_key_beside(&self) -> bool {
        let mut above = self.text[..self.pos].rsplit('\n');
        let column = above.next().unwrap_or_default().len();
        let is_key = |line: &str| {
            let content = line.trim_start_matches([' ', '-']);
            line.len() - content.len() == column
                && content.split_whitespace().next().is_some_and(|it| it.ends_with(':'))
        };
        column == 0 || above.next().is_some_and(is_key) || self.rest().split('\n').nth(1).is_some_and(is_key)
    }

    /// Reads from an opening bracket to its partner, or to the line that shows that it has none.
    fn brackets(&mut self, parent: usize) {
        loop {
            match self.peek() {
                '[' | '{' => {
                    self.depth += 1;
                    self.punctuation(None);
                }
                ']' | '}' => {
                    self.depth = self.depth.saturating_sub(1);
                    self.punctuation(None);
                    if self.depth == 0 && !self.is_json {
                        return self.skip_line();
                    }
                }
                ',' | ' ' | '\t' => self.punctuation(None),
                ':' => self.colon(),
                '!' if self.is_tag() => self.tag(),
                '/' if self.is_json => self.skip_line(),
                '#' | '\n' | '\r' => {
                    self.skip_line();
                    let is_key = self.rest().trim_start_matches(is_space).starts_with(char::is_alphabetic);
                    if self.pos == self.text.len() || !self.is_json && is_key && self.indent() <= parent {
                        self.depth = 0;
                        return;
                    }
                }
                _ => {
                    if !self.quoted() {
                        self.plain_in_brackets();
                    }
                }
            }
        }
    }

    /// Moves past unquoted text. A lookalike ends it only between ASCII words, since `你好，世界` is one text.
    fn plain_in_brackets(&mut self) {
        let mut is_ascii = self.rest().starts_with(|c: char| c.is_ascii());
        self.advance();
        while let Some(c) = self.rest().chars().next() {
            let ends_text = match c {
                ':' => starts_blank(self.after_next()),
                ' ' => self.after_next().starts_with('#'),
                _ if c.is_ascii() => ",[]{}\n\r".contains(c),
                _ => is_ascii && ",:]}".contains(as_ascii(c)) && !starts_with_wide_letter(self.after_next()),
            };
            if ends_text {
                return;
            }
            is_ascii &= c.is_ascii();
            self.advance();
        }
    }

    /// Moves past the quoted text that starts here, if there is one, and notes its quotes if they are lookalikes.
    fn quoted(&mut self) -> bool {
        let (open, quote) = (self.pos, self.peek());
        if !matches!(quote, '"' | '\'') {
            return false;
        }
        let straight = if self.rest().starts_with(quote) { self.straight_closer(quote) } else { None };
        let close = match straight {
            Some(close) if self.may_follow_text(close + 1) => close,
            _ => match self.curly_closer(quote).or(straight) {
                Some(close) => close,
                None => return false,
            },
        };
        let ascii = if quote == '"' || self.is_json { "\"" } else { "'" };
        let lookalike = |at: usize| Lookalike::new(at, self.text[at..].chars().next()?);
        let quotes: Vec<_> =
            [open, close].into_iter().filter_map(lookalike).map(|it| Lookalike { ascii, ..it }).collect();
        if !quotes.is_empty() {
            self.groups.push(quotes);
        }
        self.pos = close;
        self.advance();
        true
    }

    /// Where YAML ends the text that the straight `quote` here opens.
    fn straight_closer(&self, quote: char) -> Option<usize> {
        let mut characters = self.rest().char_indices().skip(1).peekable();
        while let Some((at, c)) = characters.next() {
            let is_escape = match quote {
                '"' => c == '\\',
                _ => c == quote && characters.peek().is_some_and(|&(_, next)| next == quote),
            };
            if is_escape {
                characters.next();
            } else if c == quote {
                return Some(self.pos + at);
            } else if is_break(c) && self.is_json {
                break;
            }
        }
        None
    }

    /// The quote on this line that ends the text, whatever its shape. Pairs inside the text are passed over.
    fn curly_closer(&self, quote: char) -> Option<usize> {
        let mut inner_quotes = 0;
        let line = self.rest().char_indices().take_while(|&(at, c)| !is_break(c) && at < MAX_QUOTED_BYTES);
        for (at, c) in line.skip(1).filter(|&(_, c)| as_ascii(c) == quote) {
            let (before, end) = (&self.rest()[..at], self.pos + at + c.len_utf8());
            let is_apostrophe = quote == '\'' && !c.is_ascii() && self.text[end..].starts_with(char::is_alphabetic);
            if is_apostrophe || quote == '"' && before.ends_with('\\') {
                continue;
            }
            if inner_quotes % 2 == 0 && self.may_follow_text(end) {
                return Some(self.pos + at);
            }
            // `“A” or “B”` is prose, and a straight quote inside would end the text once it is repaired.
            let starts_pair = before.ends_with(is_space);
            if c == quote || inner_quotes % 2 == 0 && !starts_pair {
                return None;
            }
            inner_quotes += 1;
        }
        None
    }

    fn may_follow_text(&self, at: usize) -> bool {
        let rest = self.text[at..].trim_start_matches(is_space);
        match rest.chars().next().map(as_ascii) {
            Some(',' | ']' | '}') => self.depth > 0,
            Some(':') => self.depth > 0 || !starts_with_wide_letter(&rest[rest.ceil_char_boundary(1)..]),
            _ => ends_line(rest),
        }
    }
}
