//! Passes messages between a program and an interactive validator.
//!
//! The two take turns: each runs until it waits, and only then does the other get what it wrote.
//! So which of them ends first is never a race, and a deadlock shows at once.

use std::mem;

use anyhow::Result;

use super::ruling;
use crate::run::native::{Native, Running};
use crate::run::platform::{Input, Step, Stop};
use crate::types::{Ending, Limit, Request, Ruling, Transcript, Turn};

/// Both have waited, with nothing to say, this often in a row. Once would do, but for programs
/// that read on one thread and work on another.
const DEADLOCK: usize = 10;
/// More turns than anybody reads. Some problems have a hundred thousand.
const MOST_TURNS: usize = 200;

/// Each side is a runner and what it is asked to run.
pub fn relay(
    (student, asked): (&mut Native, &Request),
    (staff, told): (&mut Native, &Request),
) -> Result<Transcript> {
    let program = match student.start(asked, Input::Pipe)? {
        Ok(program) => program,
        Err(ending) => return Ok(Transcript::of(ending)),
    };
    match staff.start(told, Input::Pipe)? {
        Ok(validator) => converse(program, validator),
        Err(ending) => {
            let ruling = Some(Ruling::failed(ending.to_string()));
            Ok(Transcript { ruling, ..Transcript::of(Ending::Waiting) })
        }
    }
}

fn converse(mut program: Running<'_>, mut validator: Running<'_>) -> Result<Transcript> {
    let mut log = Log::default();
    let mut silent = 0;
    let (mut said, mut reply) = loop {
        let said = program.step()?;
        // Even a program that broke may first have given a wrong answer, which counts before that.
        validator.send(&said.shown);
        let reply = validator.step()?;
        if said.stop != Stop::Waiting || reply.stop != Stop::Waiting {
            break (said, reply);
        }
        silent = if said.shown.is_empty() && reply.shown.is_empty() { silent + 1 } else { 0 };
        if silent == DEADLOCK {
            break (Step { stop: Stop::Limit(Limit::Deadlock), ..said }, reply);
        }
        program.send(&reply.shown);
        log.add(&said.shown, &reply.shown);
    };

    let is_rejected = ![Stop::Waiting, Stop::Exited(super::ACCEPTS)].contains(&reply.stop);
    if said.stop == Stop::Waiting {
        log.add(&mem::take(&mut said.shown), &reply.shown);
        if !is_rejected {
            program.send(&reply.shown);
            said = program.step_to_end()?;
        }
    }
    let has_ended = said.stop == Stop::Exited(0);
    if has_ended && reply.stop == Stop::Waiting {
        reply = validator.step_to_end()?;
    }
    let ruling = (has_ended || is_rejected).then(|| ruling(validator, reply)).transpose()?;
    let turns = log.close(&mut said);
    Ok(Transcript { ruling, ..program.finish(turns, said)? })
}

/// The start of the dialogue, as turns.
#[derive(Default)]
struct Log {
    turns: Vec<Turn>,
    /// What the program has shown since the validator last spoke.
    shown: Vec<u8>,
    left_out: usize,
}

impl Log {
    fn add(&mut self, shown: &[u8], reply: &[u8]) {
        self.shown.extend(shown);
        if reply.is_empty() {
            return;
        }
        let shown = String::from_utf8_lossy(&mem::take(&mut self.shown)).into_owned();
        if self.turns.len() == MOST_TURNS {
            self.left_out += 1;
            return;
        }
        let typed = String::from_utf8_lossy(reply).trim_end_matches(['\r', '\n']).to_owned();
        self.turns.push(Turn { shown, typed: Some(typed) });
    }

    /// Gives the whole turns, and puts the rest before the `last` output.
    fn close(self, last: &mut Step) -> Vec<Turn> {
        let gap = match self.left_out {
            0 => String::new(),
            turns => format!("[{turns} more turns]\n"),
        };
        last.shown = [gap.as_bytes(), &self.shown, &last.shown].concat();
        self.turns
    }
}
