//! `grader check --replay`: plays the run behind one line again, in front of the student.

use std::collections::VecDeque;
use std::io::{self, IsTerminal};

use anyhow::{Context, Result};

use super::{Exit, print, tell};
use crate::author::{Console, Keyboard, statements};
use crate::judge::{self, Replay};
use crate::report::{self, Feedback};
use crate::rubric::Rubric;
use crate::run::{Runner, Typist, Wait};
use crate::text::{plain, visible};
use crate::types::{Ending, Scorecard, Status, Submission};

pub fn play(
    rubric: &Rubric,
    work: &Submission,
    line: &str,
    runner: &mut dyn Runner,
) -> Result<Exit> {
    let (grading, replay) = judge::replay(rubric, work, runner, line);
    let card = Scorecard::new(&work.id, &rubric.outline, grading);
    let rows = Feedback::new(&rubric.outline, &card).rows;
    let (row, scored) =
        rows.iter().zip(&card.lines).find(|(_, it)| it.line.id == line).context("no such line")?;
    let exit = Exit::of(scored);
    let Some(Replay { request, typed, dialogue, steps }) = replay else {
        print(report::line_report(row))?;
        tell("This line has no run that can be shown.");
        return Ok(exit);
    };
    if scored.status() == Status::Pass {
        tell("This line passes, so here is one of its runs.");
    }
    if let Some(setting) = &dialogue.setting {
        print(plain(&format!("{setting}\n\n")))?;
    }
    let called = dialogue.statements.iter().filter(|_| !request.has_code());
    let called: String = called.map(|call| format!(">>> {call}\n")).collect();
    print(plain(&format!("$ {}\n{called}", dialogue.command)))?;

    let mut typist = Replayer { typed: typed.into(), console: Console::default(), is_free: false };
    let transcript = runner.run(&request, &mut typist)?;
    let last = match transcript.turns.last() {
        _ if request.has_code() => {
            statements::session(&transcript.steps[..steps.min(transcript.steps.len())])
        }
        Some(turn) if transcript.ending != Ending::Waiting => visible(&turn.shown),
        _ => String::new(),
    };
    print(plain(&format!("{}\n", last.trim_end())))?;
    print(format_args!("\n{}", report::after_replay(row, &transcript)))?;
    Ok(exit)
}

/// Types what the grader typed, and then leaves the keyboard to the student.
struct Replayer {
    typed: VecDeque<String>,
    console: Console,
    is_free: bool,
}

impl Typist for Replayer {
    fn answer(&mut self, wait: &Wait<'_>) -> Option<String> {
        if let Some(line) = self.typed.pop_front() {
            if !wait.before_call {
                self.console.show(&format!("{}{line}\n", wait.shown));
            }
            return Some(line);
        }
        if !std::mem::replace(&mut self.is_free, true) && io::stdin().is_terminal() {
            let end = if cfg!(windows) { "Ctrl+Z and Enter" } else { "Ctrl+D" };
            tell(format_args!("(The grader typed no more. Play on, or stop with {end}.)"));
        }
        // Anything else may be a pipe that never closes, as in an editor's shell.
        if io::stdin().is_terminal() {
            return self.console.line(wait).ok().flatten();
        }
        self.console.show(wait.shown);
        None
    }
}
