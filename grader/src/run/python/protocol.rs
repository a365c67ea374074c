//! What the grader and the driver say to each other. `driver/channel.py` is the other end.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::types::{Call, Ending, Pick};

/// Asks the warm interpreter for a child, and is followed by the child's tag.
pub const START: char = '\u{1}';

/// The part of a request that the child needs. Each wait is answered with a typed line, or
/// with the next order.
#[derive(Serialize)]
pub struct Order<'a> {
    pub file: &'a str,
    pub args: &'a [String],
    pub batch: Option<&'a str>,
    pub picks: &'a [Pick],
    pub seed: Option<u64>,
    pub call: Option<&'a Call>,
    pub clock: u32,
    pub traced: bool,
    pub cpu_ms: u64,
    pub memory_mb: u64,
    /// The names that the program could import from its own folder.
    pub modules: Vec<&'a str>,
    /// What an earlier run of this file gave as [`Event::Compiled`].
    pub compiled: Option<&'a str>,
}

/// How many bytes the program had shown.
pub type Position = usize;

/// Whether the child could take another order, if this run went no further.
pub type Reusable = bool;

#[derive(Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Event {
    /// From the warm interpreter: it has loaded the driver.
    Ready,
    /// From the warm interpreter: the child's process id.
    Started(u32),
    /// From the warm interpreter: the child has gone. How that looked from outside, and the most
    /// bytes of memory that it held.
    Reaped(Ending, u64),
    /// The program's file, compiled, in a form that only the driver reads.
    Compiled(String),
    /// The program has not been run, since it needs a fresh child.
    Declined,
    /// The file's top level never names the function to call.
    Undefined,
    /// The function is being called.
    Begin(Position),
    Seed(String),
    /// A site, its number of outcomes, and the one that came up.
    Draw(String, Option<u64>, Option<u64>, Position),
    Called(String, Vec<Value>, Position),
    /// Which call, counted from 0, and its result.
    Returned(usize, Value, Position),
    /// In a traced run, a typed line was compared with this text.
    Compared(String),
    /// It wants a line: whether it will throw that away, and the calls under way.
    Wait(bool, Vec<String>, Reusable),
    End(Ending, Reusable),
    /// The driver failed before any of the student's code ran.
    Fault(String),
}
