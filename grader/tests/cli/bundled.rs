//! The bundled rubrics, on their model solutions with one thing changed.

use std::fs;

use crate::support::{check, folder, lines_with, repository};

/// The lines that a model solution fails after these replacements.
fn failed(assignment: &str, file: &str, edits: &[(&str, &str)]) -> Vec<String> {
    let path = repository(&format!("reference/python/{assignment}/{file}"));
    let source = edits.iter().fold(fs::read_to_string(path).unwrap(), |source, (old, new)| {
        assert!(source.contains(old), "{file} has no {old}");
        source.replace(old, new)
    });
    let graded = check(assignment, folder(&[(file, &source)]));
    lines_with(&graded, "fail").into_iter().map(str::to_owned).collect()
}

#[test]
fn a_result_may_be_told_from_the_losers_side() {
    let told = |first: &'static str, second: &'static str| {
        failed("dice", "dice.py", &[("Player 2 wins!", first), ("Player 1 wins!", second)])
    };
    let (one, two) = ("Player 1 has lost to Player 2.", "Player 2 has lost to Player 1.");
    assert_eq!(told(one, two), [""; 0]);
    assert_eq!(told(two, one), ["dice.winner"]);
}

#[test]
fn a_secret_that_is_never_drawn_again_costs_one_line() {
    let draw = "    secret = random.randint(1, 10)\n";
    let at_the_top = format!("{}def display_title", draw.trim_start());
    let edits = [(draw, ""), ("def display_title", &*at_the_top)];
    assert_eq!(failed("guess-number", "guess_number.py", &edits), ["logic.secret"]);
}
