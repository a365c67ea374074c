//! Tells from the verdicts on run lines that a program does not start.

use super::program::Sources;
use crate::types::{Dialogue, Ending, Evidence, Outcome, Verdict};

/// What kept one of the programs from getting anywhere, to follow the words "a program that".
pub fn find(sources: &Sources, programs: &[&str], verdicts: &[Verdict]) -> Option<&'static str> {
    let runs = verdicts.iter().flat_map(|verdict| {
        verdict.evidence.iter().filter_map(|evidence| match evidence {
            Evidence::Run(run) => Some((run, verdict.outcome == Outcome::Pass)),
            _ => None,
        })
    });
    let runs: Vec<(&Dialogue, bool)> = runs.collect();
    // A verdict does not name its program, so among several only a crash tells whose it is.
    let is_alone = sources.expects_one_program();
    let is_own = |ending: &Ending| {
        let mut files = programs.iter().filter_map(|name| sources.program(name).ok());
        matches!(ending, Ending::Crashed(crash) if files.any(|program| {
            crash.frames.iter().any(|frame| frame.file == program.own().file)
        }))
    };
    if runs.iter().any(|(run, _)| run.ending.is_refusal() && (is_alone || is_own(&run.ending))) {
        return Some("does not start");
    }
    (is_alone && !runs.is_empty() && runs.iter().all(|&(run, passed)| came_to_nothing(run, passed)))
        .then_some("crashes at once, or prints nothing, in every check that runs it")
}

fn came_to_nothing(run: &Dialogue, passed: bool) -> bool {
    let is_silent = run.turns.iter().all(|turn| turn.shown.trim().is_empty());
    // A function that the grader calls can fail in a program that starts.
    run.statements.is_empty()
        && run.turns.iter().all(|turn| turn.typed.is_none())
        && match run.ending {
            Ending::Crashed(_) => true,
            Ending::Exited(_) => is_silent && !passed,
            _ => false,
        }
}
