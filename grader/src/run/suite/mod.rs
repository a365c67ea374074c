//! Runs an instructor's tests with their own framework, one test to a process.
//!
//! ```text
//! student's files + tests ─ harness or console ─ JUnit XML ─ xml ─ report ─ TestReport
//! ```

mod console;
mod report;
mod xml;

use std::sync::Arc;

use anyhow::{Result, bail};

pub use self::report::report;
use super::native::Native;
use super::python::Python;
use super::{Runner, Settings, Silent};
use crate::text::{decode, fits};
use crate::types::{Ending, File, Files, Framework, Request, Testing, Transcript};

macro_rules! files {
    ($($name:literal),*) => {
        [$((concat!(".grader/", $name), include_str!(concat!("harness/", $name)))),*]
    };
}

/// No student's file lies in a folder whose name starts with a dot.
const HARNESS: &[(&str, &str)] = &files![
    "_suite/__init__.py",
    "_suite/absent.py",
    "_suite/folder.py",
    "_suite/gradescope.py",
    "_suite/modules.py",
    "_suite/order.py",
    "_suite/report.py",
    "_suite/student.py",
    "pytest.ini",
    "run_doctest.py",
    "run_pytest.py",
    "run_unittest.py"
];
const HARNESS_REPORT: &str = ".grader/report.xml";
/// For a harness to set its framework up and read the tests, on top of the run's limit.
const HARNESS_CPU_MS: u64 = 500;
/// A report on a thousand tests fits.
const LEAST_OUTPUT_KB: u64 = 1024;

/// Has runners of its own, since its files are not those of an ordinary run.
#[derive(Default)]
pub struct Suites {
    python: Option<Python>,
    native: Option<Native>,
    /// What was laid out last: for which framework and program, and with which tests.
    loaded: Option<(&'static str, String, Arc<Files>)>,
}

impl Suites {
    /// Turns to another submission.
    pub fn forget(&mut self) {
        self.loaded = None;
    }

    /// `Err` if the framework is missing, or fails before it comes to a test.
    pub fn run(
        &mut self,
        settings: &Settings,
        submission: &Files,
        testing: &Testing<'_>,
    ) -> Result<(Request, Transcript)> {
        let framework = testing.test.framework;
        let wanted = (&*framework.name, testing.program.to_owned(), testing.test.files.clone());
        let is_loaded = self.loaded.take().is_some_and(|loaded| loaded == wanted);
        let files = (!is_loaded).then(|| lay_out(submission, testing));
        let mut request = Request { limits: testing.limits, ..Request::default() };
        request.limits.output_kb = request.limits.output_kb.max(LEAST_OUTPUT_KB);
        let transcript = match &framework.console {
            Some(console) => {
                let native = match (files, self.native.take()) {
                    (None, Some(native)) => native,
                    (files, _) => {
                        console.runner(settings, framework, &files.unwrap_or_default())?
                    }
                };
                console.run(self.native.insert(native), testing, &mut request)?
            }
            None => self.run_harness(settings, files, testing, &mut request)?,
        };
        self.loaded = Some(wanted);
        Ok((request, transcript))
    }

    fn run_harness(
        &mut self,
        settings: &Settings,
        files: Option<Files>,
        Testing { test, lists, program, .. }: &Testing<'_>,
        request: &mut Request,
    ) -> Result<Transcript> {
        let start = || Python::new(settings.interpreter()?, settings.policy());
        let python = self.python.take().map_or_else(start, Ok)?;
        let python = self.python.insert(python);
        if let Some(mut files) = files {
            files.extend(HARNESS.iter().map(|(name, text)| ((*name).to_owned(), File::of(text))));
            python.load(&files);
        }
        let order = [if *lists { "list" } else { "run" }, program, &test.file, &test.name];
        request.file = format!(".grader/run_{}.py", test.framework.name);
        request.args = order.map(str::to_owned).into();
        request.args.extend(test.files.keys().cloned());
        request.batch = Some(String::new());
        request.randomness.seed = Some(0);
        request.collect = vec![HARNESS_REPORT.to_owned()];
        request.limits.cpu_ms = request.limits.cpu_ms.saturating_add(HARNESS_CPU_MS);
        let transcript = python.run(request, &mut Silent)?;
        let name = &test.framework.name;
        match &transcript.ending {
            _ if !transcript.files.is_empty() => {}
            Ending::NoModule(_) => {
                settings.find(test.framework)?;
                bail!("{name} cannot start: it {}", transcript.ending);
            }
            // A student's exception comes with a report, and a fatal signal with no frames.
            Ending::Crashed(crash) if !crash.frames.is_empty() => {
                bail!("{name} broke down, with {}: {}", crash.kind, crash.message)
            }
            _ => {}
        }
        Ok(transcript)
    }
}

impl Settings {
    /// Where a framework is, or which version, or else how to get it.
    pub fn find(&self, framework: &Framework) -> Result<String> {
        let found = match (&framework.console, framework.requirement.as_deref().map(str::parse)) {
            (Some(console), _) => console.find(),
            (None, Some(Ok(requirement))) => self.interpreter()?.has(&requirement),
            (None, _) => Ok(self.python_version()),
        };
        found.map_err(|error| error.context(format!("the tests need {}", framework.name)))
    }
}

/// The tests, with those of the student's files that can neither replace nor steer them.
fn lay_out(submission: &Files, Testing { test, program, .. }: &Testing<'_>) -> Files {
    let framework = test.framework;
    let is_within =
        |inner: &str, outer: &str| format!("{inner}/").starts_with(&format!("{outer}/"));
    let is_left_out = |path: &str, file: &File| {
        framework.ignores.iter().any(|pattern| fits(pattern, path))
            || test.files.keys().any(|given| is_within(given, path) || is_within(path, given))
            // A compiler reads every file, so the student's own tests must go.
            || (framework.console.is_some() && framework.recognises(path, &decode(&file.bytes)))
    };
    let mut files = submission.clone();
    files.retain(|path, file| path == program || !is_left_out(path, file));
    files.extend((*test.files).clone());
    files
}
