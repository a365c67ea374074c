//! Finds the run behind a line's verdict, so that it can be made again.

use super::Judge;
use crate::rubric::Rubric;
use crate::run::Runner;
use crate::types::{Dialogue, Evidence, Grading, Request, Submission};

pub struct Replay {
    pub request: Request,
    /// The answer to each wait, those on the way to a function included.
    pub typed: Vec<String>,
    /// How many of its steps lead up to the fault.
    pub steps: usize,
    pub dialogue: Dialogue,
}

/// Grades a submission. There is no replay if no run shows the line, or only a hidden one.
pub fn replay(
    rubric: &Rubric,
    submission: &Submission,
    runner: &mut dyn Runner,
    line: &str,
) -> (Grading, Option<Replay>) {
    Judge::with(rubric, submission, runner, |judge| {
        let (grading, subjects) = judge.grading();
        let verdict = grading.verdicts.iter().find(|verdict| verdict.line == line);
        let replay = subjects.iter().find_map(|subject| {
            let play = subject.exhibits.borrow().get(line).cloned()?;
            let Evidence::Run(dialogue) = verdict?.evidence.first()? else { return None };
            let (file, limits) = (subject.target.runs.file.to_owned(), rubric.limits);
            let steps = play.transcript.steps.iter();
            (!dialogue.hidden).then(|| Replay {
                request: Request { file, limits, ..play.trial.request.clone() },
                typed: play.typed.clone(),
                steps: steps.take_while(|step| step.line <= dialogue.statements.len()).count(),
                dialogue: dialogue.clone(),
            })
        });
        (grading, replay)
    })
}
