//! One run of an executable, followed from each wait for input to the next.

use std::io;
use std::os::unix::process::ExitStatusExt;
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags};

use super::streams::Streams;
use super::tree::{Seed, Tree};
use super::{Blocked, Host, Member, Role, TICK, poll, table};
use crate::run::platform::budget::Budget;
use crate::run::platform::{Input, Launch, Step, Stop};
use crate::types::{Limit, Limits};

/// How soon a silent program is first looked at. Without a supervisor, also how late its end may
/// be noticed.
const GLANCE: Duration = Duration::from_millis(2);
/// How long an idle program must be quiet to count as waiting, when nothing else is known of it.
const QUIET: Duration = Duration::from_millis(40);
/// The same for one that listens to the terminal but also has a timer, which may be a pause.
const QUIET_WITH_TIMER: Duration = Duration::from_millis(2500);

/// Dropping it ends the program and all that it started.
pub struct Program {
    tree: Tree,
    streams: Streams,
    budget: Budget,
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
        let seed = Seed {
            launch,
            role: Role::Program,
            streams: theirs,
            terminal: streams.terminal(),
            cpu_seconds: Some(limits.cpu_ms / 1000 + 2),
        };
        Ok(Self { tree: Tree::start(host, seed)?, streams, budget })
    }

    /// Lets it run until it waits for input or ends.
    pub fn step(&mut self) -> io::Result<Step> {
        let stop = self.follow()?;
        let (shown, errors) = self.streams.take();
        Ok(Step { shown, errors, stop })
    }

    /// Answers a wait.
    pub fn type_line(&mut self, line: &str) -> io::Result<()> {
        self.streams.type_line(line)
    }

    /// Adds to what it can read from an [`Input::Pipe`].
    pub fn send(&mut self, bytes: &[u8]) {
        self.streams.queue(bytes);
    }

    /// Gives it end-of-file after all that was sent. It then never counts as waiting.
    pub fn end_input(&mut self) {
        self.streams.end_input();
    }

    fn follow(&mut self) -> io::Result<Stop> {
        let mut looked = Instant::now();
        let mut pause = GLANCE;
        let mut quiet = Duration::ZERO;
        loop {
            if self.streams.exchange()? {
                quiet = Duration::ZERO;
            }
            if self.streams.is_flooded() || self.tree.has_exited() {
                return self.finish();
            }
            if looked.elapsed() >= pause {
                let members = self.tree.members(self.tree.leader);
                self.budget.age += pause;
                if let Some(limit) = self.breach(&members) {
                    self.tree.end();
                    return Ok(Stop::Limit(limit));
                }
                if members.iter().all(table::is_idle) && !self.streams.exchange()? {
                    self.budget.slept += pause;
                    if self.seems_to_wait(&members, quiet)? {
                        return Ok(Stop::Waiting);
                    }
                    quiet += pause;
                } else {
                    quiet = Duration::ZERO;
                }
                looked = Instant::now();
                pause = (pause + GLANCE).min(TICK);
            }
            if self.listen(pause.saturating_sub(looked.elapsed()))? {
                return Ok(Stop::Waiting);
            }
        }
    }

    /// Sleeps until something happens. Says whether the program has begun to wait for input.
    fn listen(&mut self, time: Duration) -> io::Result<bool> {
        let mut watched = self.streams.watched();
        let Some(supervisor) = &self.tree.supervisor else {
            return poll(&mut watched, time.min(GLANCE)).map(|()| false);
        };
        watched.push(PollFd::from_borrowed_fd(supervisor.exit(), PollFlags::IN));
        watched.push(PollFd::new(supervisor, PollFlags::IN));
        poll(&mut watched, time)?;
        let mut waits = false;
        if watched.last().is_some_and(|fd| fd.revents().contains(PollFlags::IN)) {
            supervisor.answer(|reads| {
                // The reader is held meanwhile, so all that it printed first has arrived.
                self.streams.exchange()?;
                waits = self.streams.wants_line()? && self.streams.keyboard().is_some_and(reads);
                Ok(())
            })?;
        }
        Ok(waits && !self.streams.is_flooded())
    }

    /// Whether a program that has been idle and `quiet` for so long waits for input.
    fn seems_to_wait(&self, members: &[Member], quiet: Duration) -> io::Result<bool> {
        let Some(keyboard) = self.streams.keyboard() else { return Ok(false) };
        let blocked =
            self.tree.supervisor.as_ref().and_then(|seen| seen.blocked(members, keyboard));
        let needed = match blocked {
            Some(Blocked::OnTerminal) => GLANCE,
            Some(Blocked::Perhaps) => QUIET_WITH_TIMER,
            Some(Blocked::Elsewhere) => return Ok(false),
            None => QUIET,
        };
        Ok(quiet >= needed && self.streams.wants_line()? && !self.tree.has_exited())
    }

    fn breach(&self, members: &[Member]) -> Option<Limit> {
        let cpu = members.iter().map(|member| member.cpu).sum();
        self.budget.overrun(cpu).or_else(|| self.tree.breach(members, self.budget.memory))
    }

    fn finish(&mut self) -> io::Result<Stop> {
        let end = self.tree.end();
        self.streams.exchange()?;
        Ok(match end.status.signal() {
            _ if self.streams.is_flooded() => Stop::Limit(Limit::Output),
            _ if end.cpu > self.budget.cpu => Stop::Limit(Limit::Cpu),
            _ if end.peak_memory > self.budget.memory => Stop::Limit(Limit::Memory),
            Some(libc::SIGXFSZ) => Stop::Limit(Limit::Output),
            Some(signal) => fault(signal),
            None => Stop::Exited(end.status.code().unwrap_or_default()),
        })
    }
}

pub(super) fn fault(signal: i32) -> Stop {
    let (name, meaning) = match signal {
        libc::SIGSEGV => ("SIGSEGV", "it used memory that is not its own, or recursed too deeply"),
        libc::SIGBUS => ("SIGBUS", "it used memory that is not its own"),
        libc::SIGFPE => ("SIGFPE", "it divided a whole number by zero"),
        libc::SIGABRT => ("SIGABRT", "it aborted"),
        libc::SIGILL => ("SIGILL", "it reached code that must never run"),
        libc::SIGTRAP => ("SIGTRAP", "it reached code that must never run"),
        libc::SIGKILL => ("SIGKILL", "it was killed"),
        libc::SIGTERM => ("SIGTERM", "it was killed"),
        libc::SIGHUP => ("SIGHUP", "it was killed"),
        _ => return Stop::Fault(format!("signal {signal}"), "it was killed"),
    };
    Stop::Fault(name.to_owned(), meaning)
}
