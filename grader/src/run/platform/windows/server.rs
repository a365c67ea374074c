//! A long-lived process that hands out a child for each run. Each child gets a job within its job.

use std::cell::Cell;
use std::io;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use super::job::{self, Job};
use super::spawn::{Seed, spawn};
use super::{Host, Stream, TICK};
use crate::run::platform::{Launch, Stop};
use crate::types::{Ending, Limit};

/// Room for the interpreter's own memory.
const SHARED_MB: u64 = 64;

/// Dropping it ends the server and all that it started.
pub struct Server {
    _job: Job,
    scratch: PathBuf,
}

/// The server's child for one run. Dropping it kills the child and all that it started.
pub struct Forked {
    job: Job,
    /// The CPU time that its interpreter took to start, which is not the program's.
    start_up: Duration,
    scratch: PathBuf,
    memory: u64,
    last: Cell<Measure>,
}

#[derive(Clone, Copy)]
struct Measure {
    taken: Instant,
    cpu: Duration,
    breach: Option<Limit>,
}

impl Server {
    pub(super) fn start(host: &Host, launch: &Launch, streams: [Stream; 3]) -> io::Result<Self> {
        let scratch = &host.scratch;
        let job = spawn(Seed { launch, scratch, streams, as_terminal: false, memory: None })?;
        Ok(Self { _job: job, scratch: scratch.clone() })
    }

    /// Nothing here watches what a child does to the streams that it shares with the server.
    pub fn is_tainted(&self) -> bool {
        false
    }

    /// Takes charge of the child that the server says it has started.
    pub fn forked(&self, pid: u32, memory_mb: u64) -> io::Result<Forked> {
        let memory = memory_mb.saturating_add(SHARED_MB).saturating_mul(1 << 20);
        // It is killed at the limit itself. A refusal there would only raise an exception.
        let job = Job::adopt(pid, memory.saturating_mul(2))?;
        Ok(Forked {
            start_up: job.cpu(&job.members()),
            job,
            scratch: self.scratch.clone(),
            memory,
            last: Cell::new(Measure { taken: Instant::now(), cpu: Duration::ZERO, breach: None }),
        })
    }
}

impl Forked {
    /// How a child ended, by the status that its parent was given.
    pub fn ending(status: i64) -> Ending {
        match super::program::ending(status as i32) {
            Stop::Exited(status) => Ending::Exited(status & 0xff),
            fault => fault.into(),
        }
    }

    /// Never called, since nothing forks here.
    pub fn make_parent(&self) {}

    /// Nor is this.
    pub fn keep_near(&self) -> impl Sized + use<> {
        None::<()>
    }

    /// The CPU time that it and all that it started have used, to about 20 ms.
    pub fn cpu(&self) -> Duration {
        self.measure().cpu.saturating_sub(self.start_up)
    }

    /// The limit for which it was killed, if it was.
    pub fn breach(&self) -> Option<Limit> {
        self.measure().breach
    }

    /// Reading the table takes longer than most runs, so a recent measure stands.
    fn measure(&self) -> Measure {
        let last = self.last.get();
        if last.breach.is_none() && last.taken.elapsed() >= TICK {
            let (taken, members) = (Instant::now(), self.job.members());
            let breach = job::breach(&members, self.memory, &self.scratch);
            self.last.set(Measure { taken, cpu: self.job.cpu(&members), breach });
            if breach.is_some() {
                self.job.end();
            }
        }
        self.last.get()
    }
}
