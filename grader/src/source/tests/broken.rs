//! A syntax error must not change what the rest of the file shows.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::{expect, status};

const PROGRAM: &str = r#""""Plays a guessing game."""
from random import randint

def title():
    """Shows the title."""
    print("Guess")

def ask(prompt):
    # Reads a number.
    return int(input(prompt))

def play():
    """
    Plays once.
    """
    secret = randint(1, 10)
    while ask("Guess: ") != secret:
        print("No",
              "again")
    print("Yes")

def bare():
    print("Bye")

def main():
    title()
    if input("Play? ") == "y":
        play()
    else:
        bare()

main()
"#;

const SYNTAX_ERRORS: [(&str, &str); 27] = [
    ("print(\"Guess\")", "print(\"Guess\""),
    ("print(\"Guess\")", "print(\"Guess)"),
    ("print(\"Guess\")", "print('It's a game')"),
    ("print(\"Guess\")", "print \"Guess\""),
    ("print(\"Guess\")", "print(“Guess”)"),
    ("print(\"Guess\")", "print(\"Guess\"))"),
    ("print(\"Guess\")", "x = [1, {2: (3"),
    ("print(\"Guess\")", "print(f\"Guess {x\")"),
    ("print(\"Guess\")", "print(\"\"\"Guess\")"),
    ("int(input(prompt))", "int(input(prompt)"),
    ("randint(1, 10)", "randint(1, 10"),
    ("randint(1, 10)", "randint(1 10)"),
    ("!= secret:", "!= secret"),
    ("!= secret:", "=! secret:"),
    ("\"again\")", "\"again\""),
    ("def play():", "def play()"),
    ("def play():", "def play:"),
    ("def ask(prompt):", "def ask(prompt:"),
    ("== \"y\":", "= \"y\":"),
    ("    else:", "    else"),
    ("    else:", "  else:"),
    ("    print(\"Yes\")", "   print(\"Yes\")"),
    ("    secret =", "\tsecret ="),
    ("    secret =", "  secret ="),
    ("    while ask", "   while ask"),
    ("    title()", "title()"),
    ("the title.\"\"\"", "the title."),
];

#[test]
fn a_syntax_error_hides_nothing() {
    let programs = SYNTAX_ERRORS.map(|(right, wrong)| {
        assert!(PROGRAM.contains(right), "{right}");
        PROGRAM.replacen(right, wrong, 1)
    });
    for check in [
        "header = ['description']",
        "function-comments.except = ['main', 'bare']",
        "require = { functions = ['title', 'ask', 'play'], calls = ['title', 'play', 'bare'], within = ['main'] }",
        "require = { calls = ['randint', 'input'], constructs = ['while'], within = ['play'] }",
        "require = { calls = ['main'], within = ['top-level'] }",
        "forbid = { constructs = ['while'], within = ['title'] }",
    ] {
        expect("pass", check, "a.py", &programs);
    }
    expect("fail", "function-comments.except = ['main']", "a.py", &programs);
}

#[test]
fn deep_nesting_does_not_overflow_the_stack() {
    let text = format!("x = {}1{}\n", "(".repeat(20_000), ")".repeat(20_000));
    assert_eq!(status("forbid.constructs = ['while']", &[("a.py", text)]), "pass");
}

proptest! {
    #![proptest_config(Config { cases: 100, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn any_damage_still_gets_a_verdict(
        edits in prop::collection::vec((0..PROGRAM.len(), 0..9usize, "[\"'(){}#/*:\\\\\n\t é王\u{a0}0-9]{0,4}"), 1..8),
        file in prop::sample::select(vec!["a.py", "a.py", "a.c", "a.cpp", "A.java", "a.rs", "a.js"]),
    ) {
        let mut text: Vec<char> = PROGRAM.chars().collect();
        for (at, cut, put) in edits {
            text.splice(at.min(text.len())..(at + cut).min(text.len()), put.chars());
        }
        let files = [(file, String::from_iter(text))];
        for check in ["header = ['author']", "function-comments = {}", "forbid.constructs = ['recursion']"] {
            prop_assert_ne!(status(check, &files), "error");
        }
        prop_assert!(super::proposals::by_every_flaw(&files).is_some());
    }
}
