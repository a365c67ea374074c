//! `grader new`: a folder with an assignment to make your own.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};

use super::record::describe;
use super::{Exit, print, tell};
use crate::author;
use crate::rubric::Rubric;
use crate::text::plain;

/// Start an assignment, from your solution or from a bundled one
#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("origin").required(true))]
#[command(after_help = "Examples:
  grader new lab3 --solution tip.py                     from your own solution
  grader new lab4 --solution Shop.java --data shop.csv  one that reads a file
  grader new my-a3 --from a3                            an editable copy of a bundled assignment")]
pub struct Args {
    /// The folder to write it in
    dir: PathBuf,
    /// Your solution: its main source file, or an executable
    #[arg(long, value_name = "FILE", group = "origin")]
    solution: Option<PathBuf>,
    /// Copy this assignment from `grader list`. The copy keeps its id, and so its gradebooks
    #[arg(long, value_name = "ID", group = "origin")]
    from: Option<String>,
    /// A file that the program reads, to put beside it in every recording
    #[arg(long, value_name = "FILE", conflicts_with = "from")]
    data: Vec<PathBuf>,
    /// The Python interpreter to run programs with
    #[arg(long, value_name = "PATH", conflicts_with = "from")]
    python: Option<PathBuf>,
}

impl Args {
    pub fn run(self) -> Result<Exit> {
        let rubric = self.dir.join(author::RUBRIC).display().to_string();
        let report = match (&self.solution, &self.from) {
            (Some(solution), _) => self.start(solution, &rubric)?,
            (_, Some(id)) => {
                author::copy(id, &self.dir)?.create()?;
                format!(
                    "Copied {id} to {rubric}, with its fixtures and scripts.\n\
                     Edit it, then: grader grade {rubric} SUBMISSIONS --out DIR\n"
                )
            }
            (None, None) => bail!("give --solution or --from"),
        };
        print(plain(&report))?;
        if let Some(id) = Rubric::bundled_ids().iter().find(|id| self.dir == Path::new(id)) {
            tell(format_args!("In commands, {id} means the bundled assignment: write {rubric}."));
        }
        Ok(Exit::Done)
    }

    fn start(&self, solution: &Path, rubric: &str) -> Result<String> {
        let started = author::start(&self.dir, solution, &self.data, self.python.as_deref())?;
        started.changes.create()?;
        let first = match &started.first {
            Some((take, checked)) => format!(
                "Its fixture `first` is a guess, so see that the handout allows it:\n\n{}\n{}",
                take.screen(),
                describe(checked)
            ),
            None => "It has no fixture yet, since the solution took no guessed input. If that \
                     reads a file, give it with --data.\n"
                .to_owned(),
        };
        Ok(format!(
            "Made {rubric}. {first}\nNext, give a range for each question, and let the grader find the cases:\n  \
             echo 0..100 | grader record {rubric} play --explore\n\
             Or play the solution yourself, once for each case that earns points:\n  \
             grader record {rubric} NAME [-- ARGS]\n\
             Or try its functions and classes, as at Python's >>> prompt:\n  \
             grader record {rubric} NAME --code\n"
        ))
    }
}
