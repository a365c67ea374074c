//! Spares a class the wait for a program that loops on every fixture.

use crate::rubric::{Method, Program, Rubric};
use crate::types::{Ending, Limit, Limits, Request, Transcript, Turn};

/// Once a program has run into a limit, its later runs get this share of it.
const DIVISOR: u64 = 10;
/// A run may always show this many times as much as the longest sound one.
const ROOM: u64 = 4;

/// The limits of one program's next run.
pub struct Patience {
    full: Limits,
    /// Where each case earns a share, a slow one must not cost the next.
    is_endless: bool,
    has_timed_out: bool,
    has_flooded: bool,
    /// The most bytes that the reference, or the program within its limits, has shown.
    longest: u64,
}

impl Patience {
    pub fn with(rubric: &Rubric, program: &Program) -> Self {
        let is_endless = rubric.rules.iter().any(|rule| {
            matches!(rule.method, Method::Run { partial_credit: true, .. })
                && rule.programs.contains(&program.name)
        });
        let snapshots = program.fixtures.iter().filter_map(|fixture| fixture.snapshot.as_ref());
        let longest = snapshots.map(|snapshot| length(&snapshot.turns)).max().unwrap_or(0);
        Self { full: rubric.limits, is_endless, has_timed_out: false, has_flooded: false, longest }
    }

    pub fn limits(&self, request: &Request) -> Limits {
        let mut limits = self.full;
        // Batch cases differ in size, so being too slow for one says little about the next.
        if request.batch.is_some() {
            return limits;
        }
        if self.has_timed_out {
            limits.cpu_ms = limits.cpu_ms.div_ceil(DIVISOR);
        }
        if self.has_flooded {
            let needed = (ROOM * self.longest).div_ceil(1024);
            limits.output_kb = needed.clamp(limits.output_kb.div_ceil(DIVISOR), limits.output_kb);
        }
        limits
    }

    pub fn learn(&mut self, transcript: &Transcript) {
        match transcript.ending {
            _ if self.is_endless => {}
            Ending::Limit(Limit::Cpu | Limit::Stalled) => self.has_timed_out = true,
            Ending::Limit(Limit::Output) => self.has_flooded = true,
            _ => self.longest = self.longest.max(length(&transcript.turns)),
        }
    }
}

fn length(turns: &[Turn]) -> u64 {
    turns.iter().map(|turn| turn.shown.len() as u64).sum()
}
