//! `grader import`: an assignment from tests that a course already has.

use std::fmt::Write;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use clap::{Subcommand, ValueEnum};

use super::{Exit, print, progress, tell};
use crate::grade;
use crate::import::suite::{self, Suite};
use crate::import::{Problem, kattis, pairs};
use crate::output::Guard;
use crate::text::{count, one_line, plain};

/// Make an assignment from your own tests, a Kattis problem package, or .in and .out files
#[derive(clap::Args)]
#[command(after_help = "Examples:
  grader import tests test_bank.py --solution bank.py --out lab2
  grader import pairs tests --out lab2
  grader import kattis problems/different --out lab2")]
pub struct Args {
    #[command(subcommand)]
    from: From,
}

#[derive(Subcommand)]
enum From {
    Kattis(Kattis),
    Pairs(Pairs),
    Tests(Tests),
}

/// Tests for pytest, unittest, doctest or JUnit 5, with a line for each
///
/// Gradescope's @weight and @visibility are obeyed. The solution must pass every test.
#[derive(clap::Args)]
#[command(after_help = "Example:
  grader import tests test_bank.py --solution bank.py --out lab2 --hide '*_large'")]
struct Tests {
    /// The files of tests and any modules of yours that they import, or folders of them
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Your version of the file that students hand in
    #[arg(long, value_name = "FILE")]
    solution: PathBuf,
    #[command(flatten)]
    out: Out,
    /// Hide the tests, classes or files of this name; `*` stands for any text. May be repeated
    #[arg(long, value_name = "NAME")]
    hide: Vec<String>,
    /// Go on without the tests that the solution fails
    #[arg(long)]
    leave_out_failing: bool,
    /// The Python interpreter to run the tests with
    #[arg(long, value_name = "PATH")]
    python: Option<PathBuf>,
}

/// A problem package in the Kattis format
///
/// The package's example submissions are judged, to set the time limit and to prove the import.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  grader import kattis problems/different --out lab2")]
struct Kattis {
    /// A folder with problem.yaml and data/, or a .zip or .kpp of one
    package: PathBuf,
    #[command(flatten)]
    out: Out,
    /// Run nothing. A package that states no time limit then gets 2 seconds
    #[arg(long)]
    no_examples: bool,
    /// The Python interpreter to run programs with
    #[arg(long, value_name = "PATH")]
    python: Option<PathBuf>,
}

/// Files NAME.in and NAME.out, each pair worth a point
#[derive(clap::Args)]
#[command(after_help = "Example:\n  grader import pairs tests --out lab2 --hide 'big*'")]
struct Pairs {
    /// A folder, or a zip of one
    folder: PathBuf,
    #[command(flatten)]
    out: Out,
    /// How closely the output must follow NAME.out
    #[arg(long, value_enum, default_value_t = Compare::Tokens)]
    compare: Compare,
    /// For tokens: how far a number may be from the right one
    #[arg(long, value_name = "NUMBER")]
    tolerance: Option<f64>,
    /// Hide these cases from students; `*` stands for any text. May be repeated
    #[arg(long, value_name = "NAME")]
    hide: Vec<String>,
}

#[derive(clap::Args)]
struct Out {
    /// A new folder for rubric.toml and its fixtures
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// The assignment's id, such as that of an earlier import whose gradebook is to be kept
    #[arg(long, value_name = "ID")]
    id: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
enum Compare {
    /// Word for word, whatever the case and the white space
    Tokens,
    /// Line for line, whatever the case, the spacing and blank lines
    Normalized,
    /// Character for character
    Exact,
}

impl Args {
    pub fn run(self) -> Result<Exit> {
        match self.from {
            From::Kattis(args) => args.run(),
            From::Pairs(args) => args.run(),
            From::Tests(args) => args.run(),
        }
        .map(|()| Exit::Done)
    }
}

impl Kattis {
    fn run(self) -> Result<()> {
        self.out.check(&self.package)?;
        let (mut problem, examples) = kattis::read(&self.package)?;
        if self.no_examples {
            return self.out.write(problem, &[]);
        }
        let bar = progress("Judging the examples", examples.count());
        let trials = examples.try_on(&mut problem, self.python.as_deref(), || bar.inc(1))?;
        drop(bar);
        self.out.write(problem, &trials)
    }
}

impl Pairs {
    fn run(self) -> Result<()> {
        self.out.check(&self.folder)?;
        let mut expects = toml::toml! { ends = true };
        expects.insert("output".to_owned(), toml::Value::try_from(self.compare)?);
        if let Some(tolerance) = self.tolerance {
            ensure!(tolerance.is_finite() && tolerance >= 0.0, "--tolerance must be 0 or more");
            ensure!(self.compare == Compare::Tokens, "--tolerance needs --compare tokens");
            expects.insert("tolerance".to_owned(), tolerance.into());
        }
        let problem = pairs::read(&self.folder, &pairs::Options { expects, hide: self.hide })?;
        self.out.write(problem, &[])
    }
}

impl Tests {
    fn run(self) -> Result<()> {
        let out = &self.out.out;
        Guard::reading(self.files.iter().chain([&self.solution])).new_folder(out)?;
        let (python, leaves_out_failing) = (self.python.as_deref(), self.leave_out_failing);
        let options = suite::Options { hide: &self.hide, leaves_out_failing, python };
        let mut suite = Suite::read(&self.files, &self.solution, &options)?;
        suite.id = self.out.id.clone().unwrap_or(suite.id);
        suite.write(out)?;
        let path = out.join("rubric.toml").display().to_string();
        let rubric = grade::load(&path)?;
        print(plain(&format!(
            "Wrote {path}: {}, {} hidden, for {}. Students hand in {}.\n",
            count(suite.tests.len(), "test"),
            suite.tests.iter().filter(|test| test.hidden).count(),
            count(rubric.outline.max(), "point"),
            suite.program(),
        )))?;
        suite.warnings.iter().for_each(|warning| tell(format_args!("warning: {warning}")));
        tell(format_args!("Try a solution with: grader check {path} FILE"));
        Ok(())
    }
}

impl Out {
    fn check(&self, source: &Path) -> Result<()> {
        Guard::reading([source]).new_folder(&self.out)
    }

    fn write(&self, mut problem: Problem, trials: &[kattis::Trial]) -> Result<()> {
        problem.id = self.id.clone().unwrap_or(problem.id);
        problem.write(&self.out)?;
        let path = self.out.join("rubric.toml").display().to_string();
        let rubric = grade::load(&path)?;
        let mut text = format!(
            "Wrote {path}: {}, {} hidden, for {}, with a time limit of {} s.\n",
            count(problem.cases.len(), "case"),
            problem.cases.iter().filter(|case| case.hidden).count(),
            count(rubric.outline.max(), "point"),
            problem.limits.cpu_ms as f64 / 1000.0,
        );
        let width = trials.iter().map(|trial| trial.path.chars().count()).max().unwrap_or(0);
        for trial in trials {
            writeln!(text, "  {}", one_line(&format!("{:width$}  {trial}", trial.path)))?;
        }
        print(text)?;
        let surprises = trials.iter().filter(|trial| trial.is_surprise).count();
        if surprises > 0 {
            let surprises = count(surprises, "example");
            tell(format_args!(
                "warning: {surprises} got another verdict here; look into it before you grade"
            ));
        }
        tell(format_args!("Try a solution with: grader check {path} FILE"));
        Ok(())
    }
}
