//! `verify` and `list`, and the references handed in as a submission.

use std::fs;
use std::path::Path;

use assert_cmd::assert::Assert;
use predicates::prelude::*;
use predicates::str::contains;
use tempfile::TempDir;

use crate::support::{folder, grader, repository};

const RUBRIC: &str = r#"
format = 1
id = "square"
title = "Square a number"
total = 1
fixtures = "fixtures"

[[program]]
name = "square"
file = "square.py"
reference = "solution.py"

[[line]]
id = "square.value"
points = 1
title = "The square is right"
checks = [{ fixture = "seven", shows = 49, asks = "as-reference" }]
"#;

fn assignment() -> TempDir {
    folder(&[
        ("rubric.toml", RUBRIC),
        ("fixtures/square.toml", "format = 1\n[seven]\ninput = [\"7\"]\n"),
        ("solution.py", "print(int(input('Number? ')) ** 2)\n"),
    ])
}

fn verify(assignment: &Path, update: &str) -> Assert {
    let mut command = grader();
    command.current_dir(assignment).env("INSTA_UPDATE", update);
    command.args(["verify", "rubric.toml"]).assert()
}

#[test]
#[ignore = "slow: grades every bundled solution"]
fn the_bundled_solutions_match_their_snapshots_and_earn_every_line() {
    let mut command = grader();
    let assert = command.env("INSTA_UPDATE", "no").arg("verify").assert().success();
    let stdout = String::from_utf8_lossy(&assert.get_output().stdout);
    for proof in
        ["a3: references: 19 of 19", "a3: model solutions: 20 of 20", "dice: references: 6 of 6"]
    {
        assert!(stdout.contains(proof), "{stdout}");
    }
}

#[test]
fn a_changed_reference_leaves_a_snapshot_for_insta_to_review() {
    let assignment = assignment();
    verify(assignment.path(), "always").success();
    let snapshot = assignment.path().join("fixtures/snapshots/square__seven.snap");
    let recorded = fs::read_to_string(&snapshot).unwrap();

    fs::write(assignment.path().join("solution.py"), "print(int(input('n: ')) ** 2)\n").unwrap();
    verify(assignment.path(), "new").code(1).stdout(contains("cargo insta review"));
    assert_eq!(fs::read_to_string(&snapshot).unwrap(), recorded);

    // Accepting in `cargo insta review` reads the proposal and writes it anew.
    let pending = insta::Snapshot::from_file(&snapshot.with_added_extension("new")).unwrap();
    pending.save(&snapshot).unwrap();
    verify(assignment.path(), "no").success();

    // The seed changes no transcript here, so only the header's stamp can show the edit.
    let fixtures = assignment.path().join("fixtures/square.toml");
    fs::write(&fixtures, fs::read_to_string(&fixtures).unwrap() + "seed = 5\n").unwrap();
    verify(assignment.path(), "no").code(2).stdout(contains("fixture seven has no snapshot"));
}

#[test]
fn a_reference_that_misses_a_line_fails() {
    let assignment = assignment();
    fs::write(assignment.path().join("solution.py"), "print(int(input()) * 2)\n").unwrap();
    verify(assignment.path(), "always").code(1).stdout(contains("references: 0 of 1 pass"));
}

#[test]
fn an_installed_grader_says_that_it_needs_a_checkout() {
    let far = TempDir::new().unwrap();
    let installed = far.path().join("grader");
    // A copy made by this process could still be open in a child that another test is starting.
    let built = env!("CARGO_BIN_EXE_grader");
    assert_cmd::Command::new("cp").arg(built).arg(&installed).assert().success();
    let run = |args: &[&str]| {
        assert_cmd::Command::new(&installed).current_dir(far.path()).args(args).assert()
    };
    run(&["verify", "dice"]).code(2).stderr(contains("needs a checkout"));
    let model = repository("reference/python/dice");
    run(&["check", "dice", model.to_str().unwrap()]).success();
}

#[test]
fn list_shows_each_assignment_with_its_files() {
    let listed = contains("54 points").and(contains("dice.py")).and(contains("guess-number"));
    grader().arg("list").assert().success().stdout(listed);
}
