//! Source in C, C++ or Java as a row of tokens, and edits to it.
//!
//! A syntax tree would miss the bodies of macros, where many draws are made.

use std::ops::Range;

use itertools::Itertools;

use crate::text::pattern;

/// Positions in the row of tokens.
pub type Span = Range<usize>;

/// No search goes further than this many tokens, so that none makes a huge file slow.
const REACH: usize = 4000;

/// Calls that change nothing, and so may be made twice.
const PURE: [&str; 4] = ["length", "size", "sizeof", "strlen"];
const CASTS: [&str; 7] = ["char", "double", "float", "int", "long", "size_t", "unsigned"];

pub struct Tokens<'a> {
    pub file: &'a str,
    text: &'a str,
    /// Each token's bytes.
    tokens: Vec<Range<usize>>,
    edits: Vec<(Range<usize>, String)>,
}

impl<'a> Tokens<'a> {
    pub fn of(file: &'a str, text: &'a str) -> Self {
        let token = pattern!(
            r#"(?xs) //[^\n]* | /\*.*?\*/ | """.*?""" | R"\(.*?\)"
              | "(?:\\.|[^"\\\n])*" | '(?:\\.|[^'\\\n])*'
              | \.?[0-9][\w.']* | [\w$]+ | :: | -> | \+\+ | -- | [-+*/%=!<>]= | [^\s\\]"#
        );
        let is_comment = |it: &str| it.starts_with("//") || it.starts_with("/*");
        let tokens = token.find_iter(text).filter(|it| !is_comment(it.as_str()));
        Self { file, text, tokens: tokens.map(|it| it.range()).collect(), edits: Vec::new() }
    }

    pub fn all(&self) -> Span {
        0..self.tokens.len()
    }

    /// Empty past the end.
    pub fn at(&self, at: usize) -> &'a str {
        self.tokens.get(at).map_or("", |bytes| &self.text[bytes.clone()])
    }

    /// The token that stands this many places before another. Empty before the start.
    pub fn before(&self, at: usize, places: usize) -> &'a str {
        at.checked_sub(places).map_or("", |at| self.at(at))
    }

    pub fn words(&self, span: Span) -> impl Iterator<Item = &'a str> {
        span.map(|at| self.at(at))
    }

    /// A span as source, on one line.
    pub fn text(&self, span: Span) -> String {
        self.words(span).join(" ")
    }

    pub fn reads(&self, at: usize, words: &[&str]) -> bool {
        self.words(at..at + words.len()).eq(words.iter().copied())
    }

    pub fn is_name(&self, at: usize) -> bool {
        self.at(at).starts_with(|c: char| c.is_alphabetic() || c == '_')
    }

    /// The bracket that closes whatever is open just after `at`.
    pub fn close(&self, at: usize) -> Option<usize> {
        self.unmatched((at + 1..self.tokens.len()).take(REACH), 1)
    }

    /// The bracket that opens whatever is open just before `at`.
    pub fn open(&self, at: usize) -> Option<usize> {
        self.unmatched((0..at).rev().take(REACH), -1)
    }

    fn unmatched(&self, mut way: impl Iterator<Item = usize>, inward: i32) -> Option<usize> {
        let mut depth = 0;
        way.find(|&at| {
            depth += match self.at(at) {
                "(" | "[" | "{" => inward,
                ")" | "]" | "}" => -inward,
                _ => 0,
            };
            depth < 0
        })
    }

    /// What stands in the brackets after a name.
    pub fn arguments(&self, name: usize) -> Option<Span> {
        let close = self.close(name + 1).filter(|_| matches!(self.at(name + 1), "(" | "{"))?;
        Some(name + 2..close)
    }

    /// Whether the brackets after a name hold more than a number.
    pub fn has_computed_argument(&self, name: usize) -> bool {
        self.arguments(name).is_some_and(|mut all| all.any(|at| self.is_name(at)))
    }

    pub fn statement(&self, at: usize) -> Span {
        let is_end = |&at: &usize| matches!(self.at(at), ";" | "{" | "}" | "#" | "");
        let start = (0..at).rev().take(REACH).find(is_end).map_or(at, |end| end + 1);
        start..(at..).take(REACH).find(is_end).unwrap_or(at)
    }

    /// The right-hand operand of a `*` or a `%`, which starts here.
    pub fn operand(&self, start: usize) -> Option<Span> {
        let mut at = start;
        loop {
            match self.at(at) {
                "-" | "+" | "*" | "++" | "--" | "sizeof" => at += 1,
                "(" if CASTS.contains(&self.at(at + 1)) => at = self.close(at)? + 1,
                "static_cast" => at = (at..at + 8).find(|&at| self.at(at) == "(")?,
                "(" => {
                    at = self.close(at)? + 1;
                    break;
                }
                word if word.starts_with(|c: char| c.is_alphanumeric() || "_'.".contains(c)) => {
                    at += 1;
                    break;
                }
                _ => return None,
            }
        }
        loop {
            match self.at(at) {
                "(" | "[" => at = self.close(at)? + 1,
                "." | "->" | "::" => at += 2,
                "++" | "--" => at += 1,
                _ => return Some(start..at),
            }
        }
    }

    /// What a value is taken modulo, if that is the first thing done to it.
    pub fn modulus(&self, mut value: Span) -> Option<Span> {
        // Casts, brackets and `abs` change no draw.
        loop {
            let open = self.open(value.start.saturating_sub(1));
            value = match (self.before(value.start, 1), self.at(value.end)) {
                ("(", ")") if self.before(value.start, 2) == "abs" => {
                    self.path(value.start - 2)..value.end + 1
                }
                ("(", ")") if !self.is_called(value.start - 1) => value.start - 1..value.end + 1,
                (")", _) if CASTS.contains(&self.before(value.start, 2)) => open?..value.end,
                ("*" | "/" | "%" | "-" | "~", _) if !self.is_difference(value.start) => {
                    return None;
                }
                (_, "%") => return self.operand(value.end + 1),
                (_, "%=") => return Some(value.end + 1..self.statement(value.end).end),
                _ => return None,
            };
        }
    }

    /// Whether this bracket holds a call's arguments.
    fn is_called(&self, open: usize) -> bool {
        self.before(open, 1) == ">"
            || (open > 0 && self.is_name(open - 1) && self.before(open, 1) != "return")
    }

    /// Whether a minus before this token subtracts, and is no sign.
    fn is_difference(&self, at: usize) -> bool {
        let is_value = |c: char| c.is_alphanumeric() || "_)]'".contains(c);
        self.before(at, 1) == "-" && self.before(at, 2).ends_with(is_value)
    }

    /// Where a name starts with all that qualifies it: `java.lang.Math`, `std::rand`.
    pub fn path(&self, mut at: usize) -> usize {
        while at > 1 && matches!(self.at(at - 1), "." | "::") && self.is_name(at - 2) {
            at -= 2;
        }
        at
    }

    /// Whether working it out twice is the same as doing so once.
    pub fn is_pure(&self, mut span: Span) -> bool {
        span.all(|at| {
            let is_call = self.is_name(at) && self.at(at + 1) == "(";
            !matches!(self.at(at), "++" | "--" | "=" | "+=" | "-=")
                && (!is_call || PURE.contains(&self.at(at)))
        })
    }

    pub fn replace(&mut self, span: Span, text: impl Into<String>) {
        let bytes = self.tokens[span.start].start..self.tokens[span.end - 1].end;
        self.edits.push((bytes, text.into()));
    }

    pub fn wrap(&mut self, span: Span, before: &str, after: &str) {
        let (start, end) = (self.tokens[span.start].start, self.tokens[span.end - 1].end);
        self.edits.extend([(start..start, before.to_owned()), (end..end, after.to_owned())]);
    }

    pub fn prepend(&mut self, text: String) {
        self.edits.insert(0, (0..0, text));
    }

    pub fn is_edited(&self) -> bool {
        !self.edits.is_empty()
    }

    /// Each line keeps its number, for the report of a crash. Of two edits that overlap, the first
    /// is made.
    pub fn rewritten(&self) -> String {
        let (mut text, mut done) = (String::new(), 0);
        for (bytes, new) in self.edits.iter().sorted_by_key(|(bytes, _)| (bytes.start, bytes.end)) {
            if bytes.start >= done {
                text.extend([&self.text[done..bytes.start], new]);
                text.extend(self.text[bytes.clone()].matches('\n'));
                done = bytes.end;
            }
        }
        text + &self.text[done..]
    }
}
