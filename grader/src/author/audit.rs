//! Tells an author at once if the rubric, as it now stands, would fail the solution itself.

use crate::grade::Grader;
use crate::rubric::Rubric;
use crate::types::{Kind, Outcome, Submission};

/// Each run line that the references do not earn, with the reason.
pub fn unearned(
    rubric: &Rubric,
    references: &Submission,
    grader: &Grader,
) -> Vec<(String, String)> {
    let is_solved = |name: &String| rubric.program(name).is_some_and(|p| p.reference.is_some());
    let verdicts = rubric.lines().zip(grader.grade(rubric, references).verdicts);
    let played = verdicts
        .filter(|((line, rule), _)| line.kind == Kind::Run && rule.programs.iter().all(is_solved));
    played
        .filter_map(|(_, verdict)| match verdict.outcome {
            Outcome::Pass => None,
            Outcome::Fail { reason, .. }
            | Outcome::Pending { reason, .. }
            | Outcome::Error { reason } => Some((verdict.line, reason)),
        })
        .collect()
}
