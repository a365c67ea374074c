//! `grader feedback`: what one student of a graded class is told, as text.

use std::path::PathBuf;

use anyhow::Result;

use super::{Exit, print};
use crate::gradebook::Gradebook;
use crate::report::{self, Feedback};

/// Print a student's feedback as text, with reviewers' comments
#[derive(clap::Args)]
#[command(after_help = "Example:\n  grader feedback a3-grades s01")]
pub struct Args {
    /// The folder that `grader grade --out` wrote
    dir: PathBuf,
    /// The student's id, as in grades.csv
    student: String,
    /// Show only this line, with all of its evidence
    #[arg(long, value_name = "ID")]
    line: Option<String>,
}

impl Args {
    pub fn run(self) -> Result<Exit> {
        let book = Gradebook::open(&self.dir)?;
        let feedback = Feedback::new(book.outline(), &book.scorecard(&self.student)?);
        let line = self.line.map(|id| book.line(&id)).transpose()?;
        match line.and_then(|line| feedback.rows.iter().find(|row| row.id == line.id)) {
            Some(row) => print(report::line_report(row))?,
            None => print(report::terminal_report(&feedback))?,
        }
        Ok(Exit::Done)
    }
}
