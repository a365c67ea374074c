//! The limits that are kept from outside, whatever a child has done to its own.

use std::time::{Duration, Instant};

use anyhow::{Result, ensure};

use crate::run::platform::Forked;
use crate::types::{Limit, Limits};

/// How often a running child is looked at.
pub const LOOK: Duration = Duration::from_millis(20);

/// The child's own timer should end it first, since it then sends its log.
const CPU_GRACE: Duration = Duration::from_millis(100);

/// A child that gets less CPU time than this, and says nothing, is idle.
const PROGRESS: Duration = Duration::from_millis(5);

/// It has stalled once it has been idle for this multiple of its CPU limit, within these bounds.
const IDLE: u32 = 5;
const SHORTEST_IDLE: Duration = Duration::from_secs(1);
const LONGEST_IDLE: Duration = Duration::from_secs(5);

/// A wait with a timeout, such as a timer's, adds at most this to that.
const LONGEST_SLEEP: Duration = Duration::from_secs(30);

/// The last backstop, as a multiple of the CPU limit.
const SLOWEST: u32 = 60;

/// The most time that libraries may take to load, for a template or within one run.
pub const LOADING: Duration = Duration::from_secs(60);

pub struct Watch {
    cpu_limit: Duration,
    last_look: Instant,
    looks: u32,
    idle_looks: u32,
    /// The longest real sleep that it has announced.
    sleep: Duration,
    is_loading: bool,
    /// The looks that found a library loading, and the CPU time that libraries have taken.
    loading: (u32, Duration),
    /// The CPU time used and the bytes sent when it last made progress.
    progress: (Duration, usize),
}

impl Watch {
    pub fn new(limits: Limits) -> Self {
        Self {
            cpu_limit: Duration::from_millis(limits.cpu_ms),
            last_look: Instant::now(),
            looks: 0,
            idle_looks: 0,
            sleep: Duration::ZERO,
            is_loading: false,
            loading: (0, Duration::ZERO),
            progress: (Duration::ZERO, 0),
        }
    }

    pub fn allow_sleep(&mut self, length: Duration) {
        self.sleep = self.sleep.max(length).min(LONGEST_SLEEP);
    }

    pub fn begin_loading(&mut self) {
        self.is_loading = true;
    }

    pub fn end_loading(&mut self, cpu: Duration) {
        self.is_loading = false;
        self.loading.1 = self.loading.1.saturating_add(cpu).min(LOADING);
    }

    pub fn loading_cpu(&self) -> Duration {
        self.loading.1
    }

    /// Counts looks rather than time, so that a suspended grader blames no one.
    pub fn look(&mut self, child: &Forked, sent: usize) -> Result<Option<Limit>> {
        if self.last_look.elapsed() < LOOK {
            return Ok(None);
        }
        self.last_look = Instant::now();
        if self.is_loading {
            self.loading.0 += 1;
            let most = LOADING.as_secs();
            ensure!(LOOK * self.loading.0 < LOADING, "its libraries take over {most} s to load");
            return Ok(child.breach());
        }
        self.looks += 1;
        self.idle_looks += 1;
        let cpu = child.cpu().saturating_sub(self.loading.1);
        if cpu >= self.progress.0 + PROGRESS || sent > self.progress.1 {
            (self.progress, self.idle_looks) = ((cpu, sent), 0);
        }
        let patience = self.cpu_limit.saturating_mul(IDLE).clamp(SHORTEST_IDLE, LONGEST_IDLE);
        let patience = patience + self.sleep;
        let backstop = self.cpu_limit.saturating_mul(SLOWEST).max(LONGEST_IDLE);
        let backstop = backstop.saturating_add(self.sleep);
        Ok(if cpu > self.cpu_limit + CPU_GRACE {
            Some(Limit::Cpu)
        } else if LOOK * self.idle_looks > patience || LOOK * self.looks > backstop {
            Some(Limit::Stalled)
        } else {
            child.breach()
        })
    }
}
