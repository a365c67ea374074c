//! One run of an executable, followed from each wait for input to the next.
//!
//! Windows does not say when a program reads, so one that is quiet and idle is taken to wait.

use std::io;
use std::path::PathBuf;
use std::sync::mpsc::RecvTimeoutError::{Disconnected, Timeout};
use std::time::{Duration, Instant};

use windows_sys::Win32::Foundation::*;

use super::job::{self, Job};
use super::spawn::{Seed, spawn};
use super::streams::Streams;
use super::table::Member;
use super::{Host, TICK};
use crate::run::platform::budget::Budget;
use crate::run::platform::{Input, Launch, Step, Stop};
use crate::types::{Limit, Limits};

/// How long an idle program must be quiet to count as waiting.
const QUIET: Duration = Duration::from_millis(200);
/// The same for one that may be in a pause, or that has shown nothing yet and so may still be in
/// the hands of a virus scanner.
const QUIET_IN_DOUBT: Duration = Duration::from_millis(2500);
/// How long the last output may take to arrive from a program that has ended.
const DRAIN: Duration = Duration::from_secs(5);

/// Dropping it ends the program and all that it started.
pub struct Program {
    job: Job,
    streams: Streams,
    scratch: PathBuf,
    budget: Budget,
    /// The CPU time at the last look.
    cpu: Duration,
    /// Whether it has shown anything or asked for anything.
    has_begun: bool,
}

impl Program {
    pub(super) fn start(
        host: &Host,
        launch: &Launch,
        input: Input<'_>,
        limits: Limits,
    ) -> io::Result<Self> {
        let budget = Budget::new(limits);
        let (streams, theirs) = Streams::open(input, budget.output)?;
        let job = spawn(Seed {
            launch,
            scratch: &host.scratch,
            streams: theirs,
            as_terminal: matches!(input, Input::Terminal),
            // A runtime may claim far more than it uses, and only what it uses counts.
            memory: Some(budget.memory.saturating_mul(2).saturating_add(1 << 30)),
        })?;
        Ok(Self {
            job,
            streams,
            scratch: host.scratch.clone(),
            budget,
            cpu: Duration::ZERO,
            has_begun: false,
        })
    }

    /// Lets it run until it waits for input or ends.
    pub fn step(&mut self) -> io::Result<Step> {
        let stop = self.follow();
        self.has_begun = true;
        let (shown, errors) = self.streams.take();
        Ok(Step { shown, errors, stop })
    }

    /// Answers a wait.
    pub fn type_line(&mut self, line: &str) -> io::Result<()> {
        self.send(format!("{line}\r\n").as_bytes());
        Ok(())
    }

    /// Adds to what it can read from an [`Input::Pipe`].
    pub fn send(&mut self, bytes: &[u8]) {
        self.streams.send(bytes);
    }

    /// Gives it end-of-file after all that was sent. It then never counts as waiting.
    pub fn end_input(&mut self) {
        self.streams.end_input();
    }

    fn follow(&mut self) -> Stop {
        let mut looked = Instant::now();
        let mut quiet = Duration::ZERO;
        loop {
            let mut patience = Duration::ZERO;
            match self.streams.receive(TICK) {
                Ok(()) => (quiet, self.has_begun) = (Duration::ZERO, true),
                Err(Timeout) => {}
                Err(Disconnected) => patience = TICK,
            }
            let status = self.job.wait(patience);
            if status.is_some() || self.streams.is_flooded() {
                return self.finish(status.unwrap_or_default());
            }
            if looked.elapsed() < TICK {
                continue;
            }
            self.budget.age += TICK;
            let members = self.job.members();
            let before = std::mem::replace(&mut self.cpu, self.job.cpu(&members));
            if let Some(limit) = self.breach(&members) {
                self.job.end();
                return Stop::Limit(limit);
            }
            if self.cpu > before || members.iter().any(|member| member.busy) {
                quiet = Duration::ZERO;
            } else {
                (quiet, self.budget.slept) = (quiet + TICK, self.budget.slept + TICK);
            }
            let in_doubt = !self.has_begun || members.iter().any(|member| member.delayed);
            if self.streams.is_open() && quiet >= if in_doubt { QUIET_IN_DOUBT } else { QUIET } {
                (self.budget.age, self.budget.slept) =
                    (self.budget.age - quiet, self.budget.slept - quiet);
                return Stop::Waiting;
            }
            looked = Instant::now();
        }
    }

    fn breach(&self, members: &[Member]) -> Option<Limit> {
        let space = || job::breach(members, self.budget.memory, &self.scratch);
        self.budget.overrun(self.cpu).or_else(space)
    }

    fn finish(&mut self, status: u32) -> Stop {
        self.job.end();
        while !self.streams.is_flooded() && self.streams.receive(DRAIN).is_ok() {}
        if self.streams.is_flooded() {
            Stop::Limit(Limit::Output)
        } else if self.job.cpu(&[]) > self.budget.cpu {
            Stop::Limit(Limit::Cpu)
        } else {
            ending(status.cast_signed())
        }
    }
}

/// A fatal exception gets the name of the signal that it would be elsewhere, which rubrics and
/// advice know.
pub(super) fn ending(status: i32) -> Stop {
    let (name, meaning) = match status {
        STATUS_ACCESS_VIOLATION | STATUS_STACK_OVERFLOW => {
            ("SIGSEGV", "it used memory that is not its own, or recursed too deeply")
        }
        STATUS_INTEGER_DIVIDE_BY_ZERO => ("SIGFPE", "it divided a whole number by zero"),
        STATUS_STACK_BUFFER_OVERRUN | STATUS_HEAP_CORRUPTION => ("SIGABRT", "it aborted"),
        STATUS_ILLEGAL_INSTRUCTION | STATUS_BREAKPOINT => {
            ("SIGILL", "it reached code that must never run")
        }
        _ => return Stop::Exited(status),
    };
    Stop::Fault(name.to_owned(), meaning)
}
