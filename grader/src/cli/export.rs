//! `grader export`: the grades and the feedback, as an LMS takes them back.

use std::io::BufWriter;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::{Exit, print, tell};
use crate::grade;
use crate::gradebook::{Gradebook, whoami};
use crate::lms::{self, Lms, Plan, Readiness, Roster, Sheet, Wanted};
use crate::output::Guard;
use crate::text::count;

/// Fill in the gradebook file of an LMS, and pack the feedback
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  grader export results --to canvas --roster grades.csv --out upload.csv
  grader export results --to moodle --roster worksheet.csv --out upload.csv --feedback feedback.zip")]
pub struct Args {
    /// The folder that `grader grade` wrote
    dir: PathBuf,

    /// The system that the files are for
    #[arg(long, value_name = "LMS")]
    to: Lms,

    /// The LMS's file of grades, as you downloaded it
    #[arg(long, value_name = "FILE", required_unless_present = "feedback")]
    roster: Option<PathBuf>,

    /// The assignment's column, by name or by number [default: the one named like the rubric]
    #[arg(long, value_name = "NAME", requires = "roster")]
    column: Option<String>,

    /// Convert the scores to the points that the assignment is worth in the LMS
    #[arg(long, requires = "roster")]
    scale: bool,

    /// Write the grades to this file [default: standard output]
    #[arg(long, value_name = "FILE", requires = "roster")]
    out: Option<PathBuf>,

    /// Also write everyone's feedback, as the zip that the LMS takes back
    #[arg(long, value_name = "ZIP")]
    feedback: Option<PathBuf>,

    /// Accept, in the gradebook, the proposed scores of the students exported
    #[arg(long)]
    accept_proposals: bool,

    /// Export the students who have no open line, and list the rest
    #[arg(long)]
    only_finished: bool,

    /// The name that accepted proposals are recorded under [default: your login]
    #[arg(long = "as", value_name = "NAME")]
    person: Option<String>,
}

impl Args {
    pub fn run(self) -> Result<Exit> {
        let mut book = Gradebook::open(&self.dir)?;
        let sheet = self.roster.as_deref().map(|path| self.sheet(path, &book)).transpose()?;
        // The roster is the only record of the grades that an upload replaces.
        let mut guard = Guard::reading(&self.roster);
        let out = self.out.as_deref().map(|path| guard.file(path, lms::is_upload)).transpose()?;
        let feedback = self.feedback.as_deref().map(|path| guard.file(path, lms::is_feedback_zip));
        let feedback = feedback.transpose()?;
        let plan = |book: &Gradebook, with_proposals| {
            let readiness = Readiness { with_proposals, only_finished: self.only_finished };
            Plan::new(book, self.to, sheet.as_ref(), readiness, self.feedback.is_some())
        };

        if self.accept_proposals {
            // An export that is going to be refused must accept nothing.
            let students = plan(&book, true)?.students;
            let accepted = book.accept_proposals(&whoami(self.person.clone()), &students)?;
            grade::publish(&mut book)?;
            tell(format_args!("Accepted {}.", count(accepted, "proposal")));
        }
        let plan = plan(&book, false)?;

        let mut written = Vec::new();
        if let Some(zip) = feedback {
            zip.write(|file| plan.write_feedback(&book, BufWriter::new(file)))?;
            written.push(format!("Wrote {} to {zip}.", count(plan.pages.len(), "feedback page")));
        }
        if let Some(upload) = &plan.upload {
            match &out {
                Some(file) => file.write_bytes(&upload.csv)?,
                None => print(&upload.csv)?,
            }
            let place = out.map(|file| format!(" to {file}")).unwrap_or_default();
            written.push(format!("Wrote {}{place}.\n{}", upload.summary, upload.advice));
        }
        tell(format_args!("{}{}", plan.remarks, written.join("\n")));
        Ok(Exit::Done)
    }

    fn sheet(&self, path: &Path, book: &Gradebook) -> Result<Sheet> {
        let column = self.column.as_deref().map_or(Wanted::Like(book.outline()), Wanted::Typed);
        Sheet::new(Roster::read(path)?, self.to, column, book.outline().max(), self.scale)
            .with_context(|| format!("cannot fill in {}", path.display()))
    }
}
