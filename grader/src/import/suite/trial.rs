//! Runs the tests on the solution.

use anyhow::Result;

use super::sources::Sources;
use crate::run::Runner;
use crate::types::{Ending, File, Limit, Limits, Test, TestReport, TestResult, Testing};

/// The time limit is the first of these that leaves students `MARGIN` times the solution's time.
const CPU_MS: [u64; 3] = [2_000, 10_000, 40_000];
const MARGIN: u64 = 4;

pub struct Bench<'a> {
    runner: &'a mut dyn Runner,
    program: String,
    /// An index of `CPU_MS`.
    step: usize,
}

pub enum Attempt {
    Passed,
    Skipped(String),
    Failed(String),
}

impl<'a> Bench<'a> {
    pub fn new(runner: &'a mut dyn Runner) -> Self {
        Self { runner, program: String::new(), step: 0 }
    }

    /// Turns to the solution, or to another text in its place.
    pub fn load(&mut self, sources: &Sources, text: Option<&str>) {
        self.program.clone_from(&sources.program);
        let folder = self.program.rfind('/').map_or("", |slash| &self.program[..=slash]);
        let beside = sources.modules.iter().chain(&sources.helpers);
        let beside = beside.map(|(name, file)| (format!("{folder}{name}"), file.clone()));
        let program = (self.program.clone(), text.map_or(sources.solution.clone(), File::of));
        self.runner.load(&beside.chain([program]).collect());
    }

    pub fn limits(&self) -> Limits {
        Limits { cpu_ms: CPU_MS[self.step], ..Limits::default() }
    }

    pub fn list(&mut self, test: &Test) -> Result<TestReport> {
        self.run(test, true, CPU_MS[CPU_MS.len() - 1])
    }

    /// Raises the time limit, if the test needs that to pass.
    pub fn attempt(&mut self, test: &Test) -> Result<Attempt> {
        let mut step = self.step;
        loop {
            let report = self.run(test, false, CPU_MS[step] / MARGIN)?;
            if report.ending == Ending::Limit(Limit::Cpu) && step + 1 < CPU_MS.len() {
                step += 1;
                continue;
            }
            let attempt = Attempt::of(&report);
            if let Attempt::Passed = attempt {
                self.step = step;
            }
            return Ok(attempt);
        }
    }

    pub fn passes(&mut self, test: &Test) -> Result<bool> {
        let report = self.run(test, false, self.limits().cpu_ms / MARGIN)?;
        Ok(matches!(Attempt::of(&report), Attempt::Passed))
    }

    fn run(&mut self, test: &Test, lists: bool, cpu_ms: u64) -> Result<TestReport> {
        let limits = Limits { cpu_ms, ..Limits::default() };
        self.runner.test(&Testing { test, lists, program: &self.program, limits })
    }
}

impl Attempt {
    pub fn of(report: &TestReport) -> Self {
        let first_line = |message: &str| message.lines().next().unwrap_or("no reason").to_owned();
        let Ending::Exited(_) = report.ending else {
            return Self::Failed(format!("it {}", report.ending));
        };
        let Some(case) = report.gravest() else {
            return Self::Failed("the test did not run to its end".to_owned());
        };
        match (case.result, case.shortfall()) {
            (TestResult::Passed, None) => Self::Passed,
            (TestResult::Passed, Some((score, weight))) => {
                Self::Failed(format!("it gets {score} of {weight}"))
            }
            (TestResult::Skipped, _) => Self::Skipped(first_line(&case.message)),
            _ => Self::Failed(first_line(&case.message)),
        }
    }
}
