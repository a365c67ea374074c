//! The assignments in `examples/assignments`.

use std::process::Command;

use predicates::prelude::*;
use predicates::str::contains;
use tempfile::TempDir;

use crate::support::{check, grader, line, lines_with, repository};

#[test]
fn each_solution_matches_its_snapshots_and_earns_every_line() {
    for example in repository("examples/assignments").read_dir().unwrap() {
        let example = example.unwrap().path();
        // It needs a JDK, and has a test of its own.
        if example.ends_with("high-low") {
            continue;
        }
        grader().env("INSTA_UPDATE", "no").arg("verify").arg(example).assert().success();
    }
}

#[test]
fn other_wording_earns_every_line_and_a_fault_costs_its_own() {
    for (example, faults) in [
        ("account", &["overdraft", "extremes", "close"][..]),
        ("pantry", &["too-many", "total"][..]),
        ("change", &["each-coin", "any", "no-goto"]),
    ] {
        let example = repository("examples/assignments").join(example);
        let right = check(&example, example.join("class/right"));
        assert_eq!(right["score"], right["max"], "{right:#}");
        assert_eq!(lines_with(&check(&example, example.join("class/wrong")), "fail"), faults);
    }
}

#[test]
fn partial_credit_is_the_share_of_the_cases() {
    let example = repository("examples/assignments/change");
    // It has no five-cent coin, and six of the eight amounts need none.
    assert_eq!(line(&check(&example, example.join("class/wrong")), "any")["points"], 3);
}

#[test]
fn an_executable_is_held_to_the_seeded_transcripts_with_a_diff() {
    let example = repository("examples/assignments/seeded-dice");
    let checked = |student: &str| {
        let built = TempDir::new().unwrap();
        let source = example.join("class").join(student).join("rolls.c");
        let status =
            Command::new("cc").arg(source).arg("-o").arg(built.path().join("rolls")).status();
        assert!(status.unwrap().success());
        grader().arg("check").arg(&example).arg(built.path()).assert()
    };
    checked("right").success();
    checked("off-by-one").code(1).stdout(contains("-Roll 1: 3").and(contains("+Roll 0: 3")));
}
