//! `grader partners`: who shares a grade.

use std::path::PathBuf;

use anyhow::Result;

use super::{Exit, overview, print};
use crate::grade;
use crate::gradebook::{Gradebook, whoami};
use crate::lms;
use crate::text::count;

/// Name the students who work together
///
/// An export gives partners one grade, also where only one of them handed in, and they are no pair
/// for `grader similar`. With only the folder, this lists the teams.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  grader partners a3-grades partners.csv")]
pub struct Args {
    /// The folder that `grader grade` wrote
    dir: PathBuf,
    /// A CSV file with a team in each row, under the columns id, partner, partner 2 and so on
    file: Option<PathBuf>,
    /// Forget all partners
    #[arg(long, conflicts_with = "file")]
    off: bool,
    /// The name to record [default: your login name]
    #[arg(long = "as", value_name = "NAME")]
    person: Option<String>,
}

impl Args {
    pub fn run(self) -> Result<Exit> {
        let mut book = Gradebook::open(&self.dir)?;
        let students = book.students()?;
        let teams =
            self.file.as_deref().map(|path| lms::read_partners(path, &students)).transpose()?;
        if teams.is_some() || self.off {
            book.set_partners(&whoami(self.person), teams.unwrap_or_default())?;
            grade::publish(&mut book)?;
        }
        let member = |id: &String| match students.contains(id) {
            true => id.clone(),
            false => format!("{id} (no submission)"),
        };
        let teams = &book.terms().partners;
        print(format_args!("{}.\n", count(teams.len(), "team")))?;
        let teams = teams.iter().map(|team| team.iter().map(member).collect::<Vec<_>>().join(", "));
        overview::list("Partners", teams).map(|()| Exit::Done)
    }
}
