//! Ways to read what a program showed, as a person at the terminal would.

mod alternating;
mod blanks;
mod grid;
mod labels;
mod numbers;
mod phrase;
mod pieces;

use crate::text::pattern;
pub use alternating::alternating;
pub use blanks::blanks;
pub use grid::grid;
use itertools::Itertools;
pub use labels::{named_with, parts};
pub use numbers::{Number, Tolerance, is_list, numbers, shows};
pub use phrase::{Said, entry, find, longest_entry, mentions, words};
pub use pieces::{clauses, mask, sentences};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// The text in lower case, without accents or fancy forms of letters.
pub fn fold(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    let plain = text.nfkd().filter(|&c| !is_combining_mark(c) && c != '\u{200d}');
    plain.flat_map(char::to_lowercase).map(|c| if c == '’' { '\'' } else { c }).collect()
}

/// Whether `c` carries meaning by itself, as an emoji or a tick does and a border does not.
fn is_symbol(c: char) -> bool {
    !c.is_alphanumeric()
        && c >= '\u{2190}'
        && !('\u{2500}'..='\u{259f}').contains(&c)
        && !('\u{3000}'..='\u{303f}').contains(&c)
}

/// Whether `c` is of a script that leaves no space between words, or before a word of English.
fn is_unspaced(c: char) -> bool {
    c.is_alphabetic() && matches!(c, '\u{e00}'..='\u{eff}' | '\u{1100}'..='\u{11ff}' | '\u{2e80}'..)
}

/// The words and symbols of a text. An apostrophe parts no word, and in a script without spaces
/// each character is one.
pub fn tokens(text: &str) -> Vec<String> {
    let mut tokens = Vec::new();
    let mut word = String::new();
    for c in text.chars().chain([' ']) {
        if c.is_alphanumeric() && !is_unspaced(c) {
            word.push(c);
        } else if c != '\'' {
            tokens.extend((!word.is_empty()).then(|| std::mem::take(&mut word)));
            tokens.extend((is_symbol(c) || is_unspaced(c)).then(|| c.to_string()));
        }
    }
    tokens
}

/// The last line that holds anything: where a waiting program has its question.
pub fn last_line(text: &str) -> &str {
    text.lines().map(str::trim).rfind(|line| !line.is_empty()).unwrap_or_default()
}

/// The line that holds the question. A bare `>` has it on the line before.
pub fn prompt(shown: &str) -> &str {
    let mut lines = shown.lines().rev().map(str::trim).filter(|line| !line.is_empty());
    let worded = lines.clone().take(2).find(|line| line.contains(char::is_alphanumeric));
    worded.or(lines.next()).unwrap_or_default()
}

pub fn last_sentence(text: &str) -> &str {
    sentences(text).into_iter().rfind(|it| it.contains(char::is_alphabetic)).unwrap_or_default()
}

/// `text` less one copy of each line of `other`.
pub fn without_lines(text: &str, other: &str) -> String {
    let mut left = other.lines().map(str::trim).counts();
    let is_new = |line: &&str| match left.get_mut(line.trim()) {
        Some(count @ 1..) => {
            *count -= 1;
            false
        }
        _ => true,
    };
    text.lines().filter(is_new).join("\n")
}

/// Each capital that has a plus or a minus, as `b+`.
pub fn signed_grades(text: &str) -> impl Iterator<Item = String> {
    let found = pattern!(r"\b([A-Z])(?:([+-])(?:\W|$)| ([+-])\W*$)").captures_iter(text);
    found.map(|it| it.iter().skip(1).flatten().map(|part| part.as_str().to_lowercase()).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn folding_drops_case_accents_and_fancy_letters() {
        assert_eq!(fold("Première 𝐖𝐈𝐍 isn’t"), "premiere win isn't");
    }
}
