//! The one way to grade. Every command that judges a submission does so through a [`Grader`].

mod assignment;
mod class;
mod guard;
mod pool;
mod publish;
mod recognise;
mod solutions;

use std::num::NonZeroUsize;
use std::path::Path;
use std::sync::{Mutex, MutexGuard, PoisonError};

use anyhow::{Result, anyhow};
pub use assignment::{bundled, load, load_with_solutions, settings};
pub use class::{class, correct, prepare, rubric_of};
pub use pool::Pool;
pub use publish::publish;
pub use recognise::{package_in, recognise};
pub use solutions::{helpers, models, references};

use self::guard::guarded;
use crate::judge;
use crate::rubric::Rubric;
use crate::run::{Runner, Settings, Worker};
use crate::types::{Graded, Grading, Submission};

pub struct Grader {
    settings: Settings,
    /// Idle ones, each with whatever was slow to start. They go before the threads that made them.
    workers: Mutex<Vec<Worker>>,
    pub pool: Pool,
}

impl Grader {
    pub fn new(settings: Settings, jobs: Option<NonZeroUsize>) -> Result<Self> {
        Ok(Self { settings, workers: Mutex::default(), pool: Pool::new(jobs)? })
    }

    /// For one submission at a time.
    pub fn single(rubric: &Rubric, python: Option<&Path>) -> Result<Self> {
        Self::new(settings(rubric, python)?, Some(NonZeroUsize::MIN))
    }

    /// Changes when the same submission could be graded differently by the same rubric. What
    /// follows the semicolon is particular to this machine.
    pub fn engine(&self, rubric: &Rubric) -> String {
        let fixtures = rubric.programs.iter().flat_map(|program| &program.fixtures);
        let validations = fixtures.filter_map(|fixture| fixture.request.validation.as_ref());
        let validators = validations.flat_map(|validation| &validation.validators);
        let programs = rubric.programs.iter().map(|program| program.file.as_str());
        let files: Vec<&str> = programs.chain(validators.map(|it| it.file.as_str())).collect();
        let (version, build) = (env!("CARGO_PKG_VERSION"), env!("GRADER_BUILD"));
        let (python, machine) = (self.settings.python_version(), self.settings.fingerprint(&files));
        format!("grader {version} ({build}), {python}; {machine}")
    }

    /// Judges every line. A bug of ours costs only this submission its verdicts.
    pub fn grade(&self, rubric: &Rubric, submission: &Submission) -> Grading {
        let graded = self
            .guarded(submission.is_partial(), |runner| judge::grade(rubric, submission, runner));
        graded.unwrap_or_else(|cause| broke_down(rubric, &cause))
    }

    /// The same, with the transcripts that the student is given.
    fn grade_and_record(&self, rubric: &Rubric, submission: &Submission) -> Graded {
        let graded = self.guarded(submission.is_partial(), |runner| {
            judge::grade_and_record(rubric, submission, runner)
        });
        graded.unwrap_or_else(|cause| (broke_down(rubric, &cause), Vec::new()))
    }

    /// Lends a runner for work that gives no verdict, such as recording a solution.
    pub fn with_runner<T: Send>(
        &self,
        work: impl FnOnce(&mut dyn Runner) -> Result<T> + Send,
    ) -> Result<T> {
        self.guarded(false, work).map_err(|cause| anyhow!("the grader broke down: {cause}"))?
    }

    fn guarded<T: Send>(
        &self,
        is_partial: bool,
        work: impl FnOnce(&mut dyn Runner) -> T + Send,
    ) -> Result<T, String> {
        self.pool.0.install(|| {
            let idle = self.idle().pop();
            let mut worker = idle.unwrap_or_else(|| Worker::new(&self.settings));
            worker.is_partial = is_partial;
            // After a panic the worker may be halfway through a run, so it is not kept.
            let done = guarded(|| work(&mut worker))?;
            self.idle().push(worker);
            Ok(done)
        })
    }

    fn idle(&self) -> MutexGuard<'_, Vec<Worker>> {
        self.workers.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn broke_down(rubric: &Rubric, cause: &str) -> Grading {
    Grading::errors(&rubric.outline, &format!("The grader broke down on this submission: {cause}"))
}
