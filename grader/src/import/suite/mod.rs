//! A course's own tests, for pytest, unittest, doctest or JUnit, with a line for each.
//!
//! ```text
//! files ─ sources ─ listing ─ trial with the solution ─ write ─ rubric.toml, tests, solution
//! ```

mod listing;
mod sources;
mod trial;
mod write;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use tempfile::TempDir;

pub use self::listing::Listed;
use self::sources::Sources;
use self::trial::{Attempt, Bench};
use super::own_id;
use crate::grade::{self, Grader};
use crate::rubric::Rubric;
use crate::text::{count, decode};
use crate::types::Limits;

pub struct Options<'a> {
    /// Patterns for the names, or the files, of more tests to hide.
    pub hide: &'a [String],
    /// Whether a test that the solution fails is left out, and does not stop the import.
    pub leaves_out_failing: bool,
    pub python: Option<&'a Path>,
}

pub struct Suite {
    pub id: String,
    pub tests: Vec<Listed>,
    /// What the instructor should know, such as which tests got no line.
    pub warnings: Vec<String>,
    sources: Sources,
    limits: Limits,
}

impl Suite {
    /// Finds the tests, and proves each on the solution.
    pub fn read(files: &[PathBuf], solution: &Path, options: &Options<'_>) -> Result<Self> {
        let sources = Sources::read(files, solution)?;
        let (id, (tests, warnings, limits)) = ("draft".to_owned(), Default::default());
        let mut suite = Self { id, tests, warnings, sources, limits };
        Grader::single(&suite.draft()?, options.python)?.with_runner(|runner| {
            let mut bench = Bench::new(runner);
            suite.tests = listing::list(&mut suite.sources, &mut bench)?;
            listing::hide(&mut suite.tests, options.hide)?;
            suite.prove(&mut bench, options)?;
            suite.try_without_work(&mut bench)
        })?;
        let texts = Vec::from_iter(suite.sources.tests.values().map(|file| decode(&file.bytes)));
        suite.id = own_id(suite.sources.name(), texts.iter());
        suite.warnings.extend(listing::weigh(&mut suite.tests));
        suite.warnings.extend(suite.sources.remarks());
        Ok(suite)
    }

    /// The file that students hand in.
    pub fn program(&self) -> &str {
        &self.sources.program
    }

    /// The assignment as it now stands. So each test is tried with the files that it will have.
    fn draft(&self) -> Result<Rubric> {
        let folder = TempDir::new().context("cannot make a temporary folder")?;
        self.write(folder.path())?;
        grade::load_with_solutions(&folder.path().to_string_lossy())
    }

    /// Keeps the tests that the solution passes. Leaving one out changes the files of the others.
    fn prove(&mut self, bench: &mut Bench<'_>, options: &Options<'_>) -> Result<()> {
        // A framework that runs its tests to list them has already said which it skips.
        for listed in self.tests.extract_if(.., |listed| listed.skipped.is_some()) {
            self.warnings.extend(listed.skipped.as_deref().map(|why| skipped(&listed, why)));
        }
        loop {
            ensure!(
                !self.tests.is_empty(),
                "the solution passes no test, so nothing was written:\n  {}",
                self.warnings.join("\n  ")
            );
            let rubric = self.draft()?;
            bench.load(&self.sources, None);
            let (before, mut failures) = (self.tests.len(), Vec::new());
            for (listed, test) in std::mem::take(&mut self.tests).into_iter().zip(rubric.tests()) {
                match bench.attempt(test)? {
                    Attempt::Passed => self.tests.push(listed),
                    Attempt::Skipped(why) => self.warnings.push(skipped(&listed, &why)),
                    Attempt::Failed(why) => failures.push((listed, why)),
                }
            }
            if !failures.is_empty() && !options.leaves_out_failing {
                let each = failures.iter().map(|(test, why)| format!("\n  {test}: {why}"));
                bail!(
                    "the solution fails {}, so nothing was written:{}\nEach test runs alone, with \
                     only the files that you name. Mend these, or add --leave-out-failing.",
                    count(failures.len(), "test"),
                    String::from_iter(each)
                );
            }
            let left_out =
                |(test, why)| format!("{test} has no line. The solution fails it: {why}");
            self.warnings.extend(failures.into_iter().map(left_out));
            self.limits = bench.limits();
            if self.tests.len() == before {
                return Ok(());
            }
        }
    }

    /// A test that an empty file passes may not be testing the student's code at all.
    fn try_without_work(&mut self, bench: &mut Bench<'_>) -> Result<()> {
        let rubric = self.draft()?;
        bench.load(&self.sources, Some(""));
        let mut free = Vec::new();
        for (listed, test) in self.tests.iter().zip(rubric.tests()) {
            if bench.passes(test)? {
                free.push(format!("{listed} is passed by an empty {}.", self.program()));
            }
        }
        ensure!(
            free.len() < self.tests.len(),
            "an empty {0} passes every test, so nothing was written; the tests must import {0}, and \
             hold no solution of their own",
            self.program()
        );
        self.warnings.extend(free);
        Ok(())
    }
}

fn skipped(test: &Listed, why: &str) -> String {
    format!("{test} has no line. It is skipped: {why}")
}
