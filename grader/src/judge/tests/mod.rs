//! The judge against programs that are closures, so that no process is started.

mod blame;
mod draws;
mod player;
mod scripted;

use std::fs;

use self::scripted::{Program, ScriptedRunner};
use super::GLOBALS;
use crate::rubric::Rubric;
use crate::types::{File, Outcome, Submission};

/// An assignment with the one program `main`, whose snapshots are recorded from `reference`.
fn assignment(lines: &str, fixtures: &str, script: &str, reference: Program) -> Rubric {
    let folder = tempfile::tempdir().unwrap();
    let head = "format = 1\nid = 'lab'\ntitle = 'Lab'\ntotal = 0\n\
                [[program]]\nname = 'main'\nfile = 'main.py'\nscript = 'main.star'\n";
    let lines = lines.replace("[[line]]", "[[line]]\ntitle = 'A line'\npoints = 0");
    fs::create_dir(folder.path().join("fixtures")).unwrap();
    for (name, text) in [
        ("rubric.toml", format!("{head}{lines}")),
        ("fixtures/main.toml", format!("format = 1\n{fixtures}")),
        ("main.star", script.to_owned()),
    ] {
        fs::write(folder.path().join(name), text).unwrap();
    }
    let mut rubric = Rubric::load_unrecorded(folder.path().to_str().unwrap(), &GLOBALS).unwrap();
    let runner = &mut ScriptedRunner(reference);
    let recorded = super::record(&rubric, &rubric.programs[0], &submission(), runner).unwrap();
    let snapshots: Vec<_> = recorded.into_iter().map(|(_, snapshot)| snapshot).collect();
    for (fixture, snapshot) in rubric.programs[0].fixtures.iter_mut().zip(snapshots) {
        fixture.snapshot = Some(snapshot);
    }
    rubric
}

fn submission() -> Submission {
    let file = File { bytes: b"input()".as_slice().into(), executable: false };
    Submission { files: [("main.py".to_owned(), file)].into(), ..Submission::default() }
}

fn outcomes(rubric: &Rubric, program: Program) -> Vec<Outcome> {
    let grading = super::grade(rubric, &submission(), &mut ScriptedRunner(program));
    grading.verdicts.into_iter().map(|verdict| verdict.outcome).collect()
}

/// Each line's status, with a space between.
fn statuses(rubric: &Rubric, program: Program) -> String {
    let status = |outcome| match outcome {
        Outcome::Pass => "pass".to_owned(),
        Outcome::Fail { .. } => "fail".to_owned(),
        Outcome::Pending { .. } => "pending".to_owned(),
        Outcome::Error { reason } => format!("error({reason})"),
    };
    outcomes(rubric, program).into_iter().map(status).collect::<Vec<_>>().join(" ")
}
