//! What one run of an executable may use, and how much of its time it has spent.

use std::time::Duration;

use crate::types::{Limit, Limits};

/// How long a run may sleep in all, beyond its CPU limit, before it counts as stalled.
const STALL: Duration = Duration::from_secs(10);
/// A run that keeps just busy enough is stopped after this many times that.
const BACKSTOP: u32 = 20;

pub struct Budget {
    pub cpu: Duration,
    /// In bytes, as is `output`.
    pub memory: u64,
    pub output: u64,
    /// How long it has been followed. Looks are counted in place of time, so that a suspended
    /// grader blames nobody.
    pub age: Duration,
    /// For how much of that it was idle.
    pub slept: Duration,
}

impl Budget {
    pub fn new(limits: Limits) -> Self {
        Self {
            cpu: Duration::from_millis(limits.cpu_ms),
            memory: limits.memory_mb.saturating_mul(1 << 20),
            output: limits.output_kb.saturating_mul(1024),
            age: Duration::ZERO,
            slept: Duration::ZERO,
        }
    }

    /// The limit on time that a run is past, once it has used this much CPU time.
    pub fn overrun(&self, cpu: Duration) -> Option<Limit> {
        let patience = STALL.saturating_add(self.cpu);
        let is_stalled = self.slept > patience || self.age > patience.saturating_mul(BACKSTOP);
        if cpu > self.cpu { Some(Limit::Cpu) } else { is_stalled.then_some(Limit::Stalled) }
    }
}
