//! Every labelled submission gets the verdicts of its label, and the same reports from plain forks.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use serde::Deserialize;
use serde_json::Value;
use tempfile::TempDir;
use walkdir::WalkDir;

use crate::support::{grader, repository};

#[derive(Deserialize)]
struct Label {
    fail: Vec<String>,
    /// Careful graders could differ, so these are not counted.
    either: Vec<String>,
}

/// The text of each, by its path within the folder.
fn files_in(folder: &Path) -> BTreeMap<PathBuf, String> {
    let paths = WalkDir::new(folder).into_iter().map(|entry| entry.unwrap().into_path());
    let file = |path: PathBuf| {
        (path.strip_prefix(folder).unwrap().to_owned(), fs::read_to_string(&path).unwrap())
    };
    paths.filter(|path| path.is_file()).map(file).collect()
}

/// Grades one labelled class, and lists the verdicts that differ from its labels.
fn disagreements(set: &str, assignment: &str) -> Vec<String> {
    let class = repository(set).join(assignment);
    let read = |path| fs::read_to_string(path).unwrap();
    let grade = |options: &[&str]| {
        let out = TempDir::new().unwrap();
        let mut command = grader();
        command.args(["grade", assignment]).arg(&class).arg("--out").arg(out.path());
        command.args(options).assert().success();
        let results: Value = serde_json::from_str(&read(out.path().join("results.json"))).unwrap();
        (results, files_in(&out.path().join("feedback")))
    };
    // With no sandbox, no memory is borrowed, and every run is a plain fork.
    let ((results, feedback), (forked, forked_feedback)) = (grade(&[]), grade(&["--no-sandbox"]));
    let forked = forked["submissions"].as_array().unwrap();
    let labels: BTreeMap<String, Label> =
        serde_json::from_str(&read(class.join("labels.json"))).unwrap();
    let submissions = results["submissions"].as_array().unwrap();
    assert_eq!([submissions.len(), forked.len()], [labels.len(); 2]);
    submissions.iter().zip(forked).for_each(|(one, forked)| assert_eq!(one, forked, "in {set}"));
    assert!(feedback.len() > labels.len() && feedback.len() == forked_feedback.len());
    feedback
        .iter()
        .zip(&forked_feedback)
        .for_each(|(one, forked)| assert_eq!(one, forked, "in {set}"));

    let mut found = Vec::new();
    for submission in submissions {
        let student = submission["id"].as_str().unwrap();
        let label = &labels[student];
        for line in submission["lines"].as_array().unwrap() {
            let id = line["id"].as_str().unwrap().to_owned();
            let is_counted = line["kind"] != "judgement" && !label.either.contains(&id);
            let wanted = if label.fail.contains(&id) { "fail" } else { "pass" };
            if is_counted && line["status"] != wanted {
                found.push(format!("{assignment}/{student} {id}: {}", line["status"]));
            }
        }
    }
    found
}

fn all_disagreements(set: &str) -> Vec<String> {
    ["a3", "dice", "guess-number"].map(|assignment| disagreements(set, assignment)).concat()
}

fn assert_agrees(set: &str) {
    assert_eq!(all_disagreements(set), [""; 0], "in {set}");
}

#[test]
#[ignore = "slow: grades the example classes"]
fn the_class_agrees_with_its_labels() {
    assert_agrees("examples/class");
}

#[test]
#[ignore = "slow: grades three more classes"]
fn the_accidents_agree_with_their_labels() {
    assert_agrees("grader/tests/corpus/accidents");
}

#[test]
#[ignore = "slow: grades 300 submissions"]
fn the_batches_agree_with_their_labels() {
    for batch in ["first", "second", "third", "fourth", "seventh"] {
        assert_agrees(&format!("grader/tests/corpus/batches/{batch}"));
    }
}

/// In each, one winner is announced in words that only a person can read.
#[test]
#[ignore = "slow: grades 120 submissions"]
fn two_batches_agree_with_their_labels_but_for_one_pending_line() {
    for (batch, student) in [("fifth", "m02"), ("sixth", "n02")] {
        let pending = format!(r#"dice/{student} dice.winner: "pending""#);
        assert_eq!(all_disagreements(&format!("grader/tests/corpus/batches/{batch}")), [pending]);
    }
}
