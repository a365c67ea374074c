//! `grader export`: the grades and the feedback, as an LMS takes them back.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use tempfile::NamedTempFile;

use super::{Exit, print, tell};
use crate::export::{Plan, Readiness, Sheet};
use crate::grade;
use crate::gradebook::{Gradebook, whoami};
use crate::intake::{Lms, Roster};
use crate::text::count;

/// Fill in the gradebook file of Canvas or Moodle, and pack the feedback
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

    /// The gradebook export (Canvas) or grading worksheet (Moodle) that you downloaded
    #[arg(long, value_name = "FILE", required_unless_present = "feedback")]
    roster: Option<PathBuf>,

    /// The assignment's column, by name or by Canvas's number [default: the one named like the rubric]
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
        let [out, feedback] =
            [&self.out, &self.feedback].map(|path| path.as_deref().map(|path| self.draft(path)));
        let (out, feedback) = (out.transpose()?, feedback.transpose()?);
        ensure!(
            self.out.is_none() || self.out != self.feedback,
            "--out and --feedback name the same file"
        );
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
        if let Some(draft) = feedback {
            let path = draft.finish(|file| plan.write_feedback(&book, BufWriter::new(file)))?;
            written.push(format!(
                "Wrote {} to {}.",
                count(plan.pages.len(), "feedback page"),
                path.display()
            ));
        }
        match (&plan.upload, out) {
            (Some(upload), Some(draft)) => {
                let path = draft.finish(|mut file| Ok(file.write_all(upload.csv.as_bytes())?))?;
                written.push(format!("Wrote {} to {}.", upload.summary, path.display()));
            }
            (Some(upload), None) => {
                print(&upload.csv)?;
                written.push(format!("Wrote {}.", upload.summary));
            }
            (None, _) => {}
        }
        tell(format_args!("{}{}", plan.remarks, written.join("\n")));
        Ok(Exit::Done)
    }

    fn sheet(&self, path: &Path, book: &Gradebook) -> Result<Sheet> {
        Sheet::new(Roster::read(path)?, self.to, book.outline(), self.column.as_deref(), self.scale)
            .with_context(|| format!("cannot fill in {}", path.display()))
    }

    fn draft<'a>(&self, path: &'a Path) -> Result<Draft<'a>> {
        let real = |path: &Path| path.canonicalize().ok();
        // It is the only record of the grades that an upload replaces.
        ensure!(
            real(path).is_none() || real(path) != self.roster.as_deref().and_then(real),
            "{} is the roster, which is never overwritten; choose another name",
            path.display()
        );
        Draft::new(path).with_context(|| format!("cannot write {}", path.display()))
    }
}

/// A file that appears whole or not at all: half an upload would pass for all of it.
struct Draft<'a> {
    path: &'a Path,
    file: NamedTempFile,
}

impl<'a> Draft<'a> {
    fn new(path: &'a Path) -> Result<Self> {
        ensure!(!path.exists() || path.is_file(), "it is not an ordinary file; name one");
        let folder =
            path.parent().filter(|folder| folder != &Path::new("")).unwrap_or(Path::new("."));
        ensure!(folder.is_dir(), "there is no folder {}", folder.display());
        Ok(Self { path, file: NamedTempFile::new_in(folder)? })
    }

    fn finish(self, write: impl FnOnce(&File) -> Result<()>) -> Result<&'a Path> {
        let Self { path, file } = self;
        let written = write(file.as_file()).and_then(|()| Ok(file.persist(path)?));
        written.map(|_| path).with_context(|| format!("cannot write {}", path.display()))
    }
}
