//! Masks what varies by itself from turn to turn, and cuts a reply into pieces to compare.

use regex::Regex;

use super::{fold, is_symbol};
use crate::text::pattern;

/// The text folded, with numbers as `#`, lone letters as `@`, and spaces collapsed.
///
/// Whatever one of `labels` matches is first replaced by its mark. Marks are in capitals, which
/// nothing else is by then, so "letter 1" can outlive the blanking of numbers.
pub fn mask(text: &str, labels: &[(&str, &Regex)]) -> String {
    let mut text = fold(text);
    for (mark, label) in labels {
        text = label.replace_all(&text, regex::NoExpand(&format!(" {mark} "))).into_owned();
    }
    let blank = |word: &regex::Captures<'_>| {
        let word = &word[0];
        if word.starts_with(|c: char| c.is_ascii_digit()) {
            "#".to_owned()
        } else if word.len() == 1 && word.starts_with(|c: char| c.is_ascii_lowercase()) {
            "@".to_owned()
        } else {
            word.to_owned()
        }
    };
    let words = pattern!(r"[0-9]+(st|nd|rd|th)?|[A-Z][A-Z0-9]*|\p{Ll}+('\p{Ll}+)?");
    // A row of dots leads the eye along a line, and ends no sentence.
    let text = pattern!(r" \.{2,} |\.{4,}").replace_all(&text, " ");
    let masked = words.replace_all(&text, blank);
    let lines = masked.lines().map(|line| line.split_whitespace().collect::<Vec<_>>().join(" "));
    lines.filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n")
}

pub fn sentences(text: &str) -> Vec<&str> {
    cut(text, pattern!(r"\n|[.!?。！？]+(\s+|$)"))
}

/// Smaller pieces than sentences. Each emoji is one, since it is a verdict by itself.
pub fn clauses(text: &str) -> Vec<&str> {
    let breaks =
        pattern!(r"\n|[.!?]+(\s+|$)|[,;|/—–。！？，]|\s-+\s|\s(and|but|so|because|while|&)\s");
    let mut clauses = Vec::new();
    for clause in cut(text, breaks) {
        let mut start = 0;
        for (index, symbol) in clause.match_indices(is_symbol) {
            clauses.extend([clause[start..index].trim(), symbol]);
            start = index + symbol.len();
        }
        clauses.push(clause[start..].trim());
    }
    clauses.retain(|clause| !clause.is_empty());
    clauses
}

fn cut<'a>(text: &'a str, breaks: &Regex) -> Vec<&'a str> {
    breaks.split(text).map(str::trim).filter(|piece| !piece.is_empty()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counters_and_echoes_cancel() {
        assert_eq!(mask("3rd try:  'G' isn't it (12 left)", &[]), "# try: '@' isn't it (# left)");
    }

    #[test]
    fn a_label_outlives_the_mask() {
        let labels = [("ONE", &Regex::new("letter 1").unwrap())];
        assert_eq!(mask("Letter 1: b, letter 2: g", &labels), "ONE : @, letter #: @");
    }

    #[test]
    fn a_reply_falls_into_pieces() {
        let reply = "Yes! It is 1.5, but no ✅❌\n\n> ";
        assert_eq!(sentences(reply), ["Yes", "It is 1.5, but no ✅❌", ">"]);
        assert_eq!(clauses(reply), ["Yes", "It is 1.5", "no", "✅", "❌", ">"]);
    }
}
