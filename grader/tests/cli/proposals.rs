//! Proposed scores, from the program to the export.

use std::fs;

use serde_json::Value;

use crate::support::{check, folder, grader, line, repository};

const CATEGORIES: [&str; 4] = ["logic", "standards", "efficiency", "documentation"];

fn bands(submission: &Value) -> [&str; 4] {
    CATEGORIES.map(|id| line(submission, id)["reason"].as_str().unwrap().split(',').next().unwrap())
}

#[test]
fn excellent_needs_evidence_and_a_program_that_starts() {
    let model = repository("reference/python/guess-number/guess_number.py");
    let text = fs::read_to_string(&model).unwrap();
    assert_eq!(
        bands(&check("guess-number", model)),
        ["Good", "Excellent", "Excellent", "Excellent"]
    );

    for stalled in [
        text.replace("while guess != secret:", "while guess != secret"),
        text.replace("import random", "import random\nrandom.sed()"),
        text.replace("    main()", "    main"),
    ] {
        let graded = check("guess-number", folder(&[("game.py", &stalled)]).path());
        assert_eq!(bands(&graded), ["Unacceptable", "Good", "Good", "Good"], "{stalled}");
    }

    let labelled = repository("grader/tests/corpus/accidents/guess-number/label-only-header");
    let graded = check("guess-number", labelled);
    assert_eq!(bands(&graded), ["Needs Improvement", "Good", "Good", "Unacceptable"]);
}

const EVIDENCE_ONLY: &str = r#"
format = 1
id = "names"
title = "Names"
total = 4

[[program]]
name = "tip"
file = "tip.py"

[[line]]
id = "names"
title = "Names are descriptive"
kind = "judgement"
points = 4
propose.deduct = [{ flaw.poor-names = {}, each = 1 }]
propose.unsure = [{ from = 0, to = 3 }]
"#;

#[test]
fn a_line_with_no_proposal_shows_its_evidence_and_waits_for_a_person() {
    let work = folder(&[
        ("rubric.toml", EVIDENCE_ONLY),
        ("class/ann/tip.py", "tip = 1\n"),
        ("class/bob/tip.py", "t = 1\n"),
        ("roster.csv", "Student,ID,SIS Login ID,Names (7)\nAnn,1,ann,\nBob,2,bob,\n"),
    ]);
    let run = |command: &str| {
        let output = grader().current_dir(work.path()).args(command.split(' ')).output().unwrap();
        (
            output.status.success(),
            String::from_utf8([output.stdout, output.stderr].concat()).unwrap(),
        )
    };
    assert!(run("grade rubric.toml class --out graded").0);
    let feedback = fs::read_to_string(work.path().join("graded/feedback/bob.html")).unwrap();
    assert!(
        feedback.contains("no score is proposed") && feedback.contains("says little"),
        "{feedback}"
    );

    let export = "export graded --to canvas --roster roster.csv --accept-proposals";
    let (done, said) = run(export);
    assert!(!done && said.contains("bob") && !said.contains("ann"), "{said}");
    assert!(run("set graded bob names 2").0);
    let (done, said) = run(export);
    assert!(done && said.contains("Accepted 1 proposal."), "{said}");
}
