//! Turtle drawings, plots and collected images, from recording them to the pages that show them.

mod images;
mod pages;
mod plots;
mod turtles;

use serde_json::Value;

use super::Workspace;
use crate::support::line;

/// An assignment `lab`, whose line `first` was made from a solution alone.
fn lab(solution: &str) -> Workspace {
    let workspace = Workspace::with(&[("p.py", solution)]);
    workspace.run("new lab --solution p.py").success();
    workspace
}

/// Grades these programs into `out`, as the students `s00`, `s01` and so on.
fn graded(workspace: &Workspace, programs: &[&str]) -> Vec<Value> {
    for (number, source) in programs.iter().enumerate() {
        workspace.write(&format!("class/s{number:02}/p.py"), source);
    }
    workspace.run("grade lab class --out out").success();
    let results: Value = serde_json::from_str(&workspace.read("out/results.json")).unwrap();
    results["submissions"].as_array().unwrap().clone()
}

/// Each program, after `opening`, must get a verdict that starts as given: "fail: It draws".
fn assert_verdicts(workspace: &Workspace, id: &str, opening: &str, cases: &[(&str, &str)]) {
    let programs: Vec<_> =
        cases.iter().map(|(source, _)| format!("{opening}\n{source}\n")).collect();
    let graded = graded(workspace, &programs.iter().map(String::as_str).collect::<Vec<_>>());
    assert_eq!(graded.len(), cases.len());
    let mut wrong = Vec::new();
    for ((source, expected), entry) in cases.iter().zip(&graded) {
        let [status, reason] =
            ["status", "reason"].map(|it| line(entry, id)[it].as_str().unwrap_or(""));
        if !format!("{status}: {reason}").starts_with(expected) {
            wrong.push(format!("{source}\n  is {status}: {reason}\n  not {expected}\n"));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}
