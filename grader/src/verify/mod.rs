//! Holds an assignment's own solutions to its snapshots and its rubric.

mod mutants;
mod snapshots;
#[cfg(test)]
mod tests;

use anyhow::{Result, ensure};
pub use mutants::survey;

use crate::grade::{self, Grader};
use crate::rubric::{Program, Rubric};
use crate::types::{Grading, Kind, Line, Outcome, Outline, Points, Scorecard, Submission, Verdict};

/// One thing that was verified, in the shape of a graded submission so that reports can show it.
pub struct Proof {
    pub outline: Outline,
    pub scorecard: Scorecard,
}

impl Proof {
    /// Makes a line of each check, which is an id, a title and an outcome.
    pub fn of(id: &str, assignment: &Outline, checks: Vec<(String, &str, Outcome)>) -> Self {
        let mut outline = Outline { lines: Vec::new(), ..assignment.clone() };
        let mut grading = Grading::default();
        for (line, title, outcome) in checks {
            outline.lines.push(Line {
                id: line.clone(),
                title: title.to_owned(),
                section: None,
                kind: Kind::Run,
                points: Points::ZERO,
                extra_credit: false,
                hint: None,
                weight: Points::from(1),
                bands: Vec::new(),
            });
            grading.verdicts.push(Verdict::new(&line, outcome));
        }
        Self { scorecard: Scorecard::new(id, &outline, grading), outline }
    }
}

/// `rubric` is loaded again from `assignment` once its snapshots have been compared.
pub fn verify(assignment: &str, rubric: &mut Rubric, grader: &Grader) -> Result<Vec<Proof>> {
    let (references, models) = (grade::references(rubric)?, grade::models(rubric)?);
    ensure!(
        !references.files.is_empty() || !models.files.is_empty(),
        "{} names no solution to verify; give a program a `reference` or a `model`",
        rubric.outline.id
    );
    let mut proofs = vec![snapshots::compare(rubric, &references, grader)?];
    // Comparing may have accepted new snapshots.
    *rubric = grade::load_with_solutions(assignment)?;
    proofs.push(earns(rubric, &references, grader, |program| program.reference.is_some()));
    proofs.push(earns(rubric, &models, grader, |program| program.model.is_some()));
    proofs.retain(|proof| !proof.scorecard.lines.is_empty());
    Ok(proofs)
}

/// Grades a set of solutions on the automatic lines that apply to it.
fn earns(
    rubric: &Rubric,
    solutions: &Submission,
    grader: &Grader,
    has: fn(&Program) -> bool,
) -> Proof {
    let has_source = solutions.files.values().all(|file| !file.executable);
    let mut outline = rubric.outline.clone();
    let applies = rubric.lines().filter(|(line, rule)| {
        let is_there = |name: &String| rubric.program(name).is_some_and(has);
        let is_judged = line.kind == Kind::Run || (line.kind == Kind::Source && has_source);
        is_judged && rule.programs.iter().all(is_there)
    });
    // A solution must earn the extra credit too.
    outline.lines = applies.map(|(line, _)| Line { extra_credit: false, ..line.clone() }).collect();
    let mut grading = grader.grade(rubric, solutions);
    // For a solution, a line that needs a person is a line that it did not earn.
    for verdict in &mut grading.verdicts {
        if let Outcome::Pending { reason, .. } = &verdict.outcome {
            verdict.outcome = Outcome::failed(reason.clone());
        }
    }
    Proof { scorecard: Scorecard::new(&solutions.id, &outline, grading), outline }
}
