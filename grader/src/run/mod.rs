//! Runs a program and records what happened. Knows processes, and nothing of points.

mod folder;
mod health;
mod native;
mod platform;
mod python;
mod suite;
mod validator;
mod worker;

pub use health::Health;
pub use platform::Containment;
pub use worker::{Settings, Worker};

use crate::types::{Files, Request, TestReport, Testing, Transcript};

/// Runs the programs of one submission after another.
///
/// A crash or a hang still yields a transcript. `Err` means that the grader could not do its job.
pub trait Runner {
    /// Turns to another submission.
    fn load(&mut self, files: &Files);

    /// What can be steered and seen in the program that `file` holds.
    fn abilities(&mut self, file: &str) -> anyhow::Result<Abilities>;

    /// Runs a program once, in a fresh copy of the submission.
    fn run(&mut self, request: &Request, typist: &mut dyn Typist) -> anyhow::Result<Transcript>;

    /// Has a framework run one of the instructor's tests, in a fresh copy too.
    fn test(&mut self, testing: &Testing<'_>) -> anyhow::Result<TestReport> {
        anyhow::bail!("this runner cannot run tests for {}", testing.test.framework.name)
    }
}

/// Answers a program's waits for input.
pub trait Typist {
    /// The line to type, without its line end. `None` stops the program, with no end-of-file.
    fn answer(&mut self, wait: &Wait<'_>) -> Option<String>;

    /// Forgets the waits so far, to give the same answers to another run. False if it cannot.
    fn start_again(&mut self) -> bool {
        false
    }
}

/// Stops a program at its first wait.
struct Silent;

impl Typist for Silent {
    fn answer(&mut self, _: &Wait<'_>) -> Option<String> {
        None
    }
}

/// A program waiting for a line of input.
pub struct Wait<'a> {
    /// What it has shown since the last line was typed.
    pub shown: &'a str,
    /// Where in its code it waits: the calls under way, innermost first. Empty if that is unknown.
    pub place: &'a [String],
    /// The program is known to throw the answer away, as it does at a pause.
    pub discarded: bool,
    /// The function to call is not defined yet. Such a wait stays out of the transcript.
    pub before_call: bool,
}

/// What a request may ask of a program. Python has them all; an executable has those it was probed for.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Abilities {
    /// Takes [`Randomness::seed`].
    pub seed: bool,
    /// Takes [`Randomness::picks`].
    pub picks: bool,
    /// Takes [`Request::call`].
    pub call: bool,
    /// Its draws and seeds are in the transcript.
    pub logs_draws: bool,
    /// Runs under the driver, so that its functions can be stubbed and watched.
    pub watch: bool,
    /// How a person starts it, before any arguments: `python3 main.py`, `./main`.
    pub command: String,
    /// How a person gets a prompt at which to call its functions, if its language has one.
    pub shell: Option<String>,
}
