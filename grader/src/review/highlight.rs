//! Cuts source into coloured spans. The page sets each as text, so no markup is ever built from it.

use std::ops::Range;

use tree_sitter::Node;

use crate::source::Grammar;
use crate::text::plain;

/// A CSS class, or nothing, and the text that it colours.
pub type Span = (&'static str, String);

/// The spans of each line. A file in an unknown language has one span a line.
pub fn highlight(file: &str, text: &str) -> Vec<Vec<Span>> {
    let mut lines = vec![Vec::new()];
    let mut add = |class: &'static str, piece: &str| {
        for (index, part) in piece.split('\n').enumerate() {
            if index > 0 {
                lines.push(Vec::new());
            }
            if let Some(line) = lines.last_mut().filter(|_| !part.is_empty()) {
                line.push((class, plain(part)));
            }
        }
    };
    let mut done = 0;
    for (class, range) in Grammar::of(file).map_or_else(Vec::new, |grammar| tokens(grammar, text)) {
        if let (Some(gap), Some(token)) = (text.get(done..range.start), text.get(range.clone())) {
            add("", gap);
            add(class, token);
            done = range.end;
        }
    }
    add("", &text[done..]);
    lines.pop_if(|line| line.is_empty());
    lines
}

/// Walks with a cursor, since a student's nesting may be deeper than our stack.
fn tokens(grammar: &Grammar, text: &str) -> Vec<(&'static str, Range<usize>)> {
    let tree = grammar.parse(text);
    let mut cursor = tree.walk();
    let mut tokens = Vec::new();
    loop {
        match class(cursor.node(), cursor.field_name()) {
            Some(class) => tokens.push((class, cursor.node().byte_range())),
            None if cursor.goto_first_child() => continue,
            None => {}
        }
        while !cursor.goto_next_sibling() {
            if !cursor.goto_parent() {
                return tokens;
            }
        }
    }
}

/// The grammars name their nodes alike enough for one rule to serve them all.
fn class(node: Node<'_>, field: Option<&str>) -> Option<&'static str> {
    let kind = node.kind();
    let has = |words: &[&str]| kind.split('_').any(|word| words.contains(&word));
    if !node.is_named() {
        return kind.bytes().all(|byte| byte.is_ascii_lowercase()).then_some("keyword");
    }
    match field {
        _ if has(&["comment"]) => Some("comment"),
        _ if has(&["string", "char", "character"]) => Some("string"),
        _ if has(&["integer", "float", "floating", "number", "true", "false", "none", "null"]) => {
            Some("number")
        }
        Some("function" | "name") if kind == "identifier" => Some("name"),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    #[test]
    fn a_string_keeps_its_colour_across_lines() {
        let lines = highlight("a.py", "if 1: '''a\nb''' # c\n");
        let classes = |line: &[Span]| line.iter().map(|span| span.0).collect::<Vec<_>>();
        assert_eq!(classes(&lines[0]), ["keyword", "", "number", "", "string"]);
        assert_eq!(classes(&lines[1]), ["string", "", "comment"]);
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn broken_source_loses_no_character(text in "(if |def |[a1é🎲'\"#(){}:\\\\ \n]){0,60}") {
            let join = |line: Vec<Span>| line.into_iter().map(|span| span.1).collect::<String>();
            let lines: Vec<String> = highlight("a.py", &text).into_iter().map(join).collect();
            prop_assert_eq!(lines, text.lines().collect::<Vec<_>>());
        }
    }
}
