//! The limits that are kept from outside, whatever a child has done to its own.

use std::time::{Duration, Instant};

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

/// The last backstop, as a multiple of the CPU limit.
const SLOWEST: u32 = 60;

pub struct Watch {
    cpu_limit: Duration,
    last_look: Instant,
    looks: u32,
    idle_looks: u32,
    /// The CPU time at the first look. Some of it may be that of the child's earlier runs.
    cpu_before: Option<Duration>,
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
            cpu_before: None,
            progress: (Duration::ZERO, 0),
        }
    }

    /// Counts looks rather than time, so that a suspended grader blames no one.
    pub fn look(&mut self, child: &Forked, sent: usize) -> Option<Limit> {
        if self.last_look.elapsed() < LOOK {
            return None;
        }
        self.last_look = Instant::now();
        self.looks += 1;
        self.idle_looks += 1;
        let cpu = child.cpu();
        let cpu = cpu.saturating_sub(*self.cpu_before.get_or_insert(cpu));
        if cpu >= self.progress.0 + PROGRESS || sent > self.progress.1 {
            (self.progress, self.idle_looks) = ((cpu, sent), 0);
        }
        let patience = self.cpu_limit.saturating_mul(IDLE).clamp(SHORTEST_IDLE, LONGEST_IDLE);
        let backstop = self.cpu_limit.saturating_mul(SLOWEST).max(LONGEST_IDLE);
        if cpu > self.cpu_limit + CPU_GRACE {
            Some(Limit::Cpu)
        } else if LOOK * self.idle_looks > patience || LOOK * self.looks > backstop {
            Some(Limit::Stalled)
        } else {
            child.breach()
        }
    }
}
