//! `grader export`: the grades and the feedback, as an LMS takes them back.

use std::io::{self, BufWriter};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::ValueEnum;

use super::{Exit, overview, print, progress, tell};
use crate::grade;
use crate::gradebook::{Gradebook, whoami};
use crate::lms::{self, Address, Lms, Options, Plan, Readiness, Roster, Sending, Sheet, Wanted};
use crate::output::Guard;
use crate::text::count;
use crate::types::Points;

/// Send grades and feedback to Canvas, or write the files that an LMS takes back
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  grader export results --to https://canvas.example.edu/courses/12/assignments/345
  grader export results --to canvas --roster grades.csv --out upload.csv
  grader export results --to moodle --roster worksheet.csv --out upload.csv --feedback feedback.zip")]
pub struct Args {
    /// The folder that `grader grade` wrote
    dir: PathBuf,

    /// canvas, moodle, blackboard or brightspace; or the Canvas address that the class was graded from
    #[arg(long, value_name = "LMS", value_parser = target)]
    to: Target,

    /// The LMS's file of grades, as you downloaded it
    #[arg(long, value_name = "FILE")]
    roster: Option<PathBuf>,

    /// The assignment's column, by name or by number [default: the one named like the rubric]
    #[arg(long, value_name = "NAME", requires = "roster")]
    column: Option<String>,

    /// Convert the scores to the points that the assignment is worth in the LMS
    #[arg(long)]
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

    /// To an address: send without asking
    #[arg(long, short, conflicts_with_all = ["roster", "feedback"])]
    yes: bool,

    /// To an address: also replace the grades that someone gave in Canvas
    #[arg(long, conflicts_with_all = ["roster", "feedback"])]
    overwrite: bool,

    /// To an address: the least score that is complete, in a complete/incomplete assignment
    #[arg(long, value_name = "POINTS", conflicts_with_all = ["roster", "feedback"])]
    complete_at: Option<Points>,
}

#[derive(Clone)]
enum Target {
    Files(Lms),
    Canvas(Address),
}

fn target(text: &str) -> Result<Target> {
    if Address::is_meant(text) {
        return text.parse().map(Target::Canvas);
    }
    let lms = Lms::from_str(text, true).ok().map(Target::Files);
    lms.context("name canvas, moodle, blackboard, brightspace or a Canvas assignment's address")
}

impl Args {
    pub fn run(self) -> Result<Exit> {
        let book = Gradebook::open(&self.dir)?;
        match &self.to {
            Target::Files(lms) => self.write(book, *lms),
            Target::Canvas(address) => self.send(book, address.clone()),
        }
    }

    fn send(&self, mut book: Gradebook, address: Address) -> Result<Exit> {
        ensure!(
            self.roster.is_none() && self.feedback.is_none(),
            "--roster and --feedback are for files; leave them out, or use --to canvas"
        );
        // Two exports at once would each find a comment missing, and add it.
        let _turn = overview::reserve(&self.dir)?;
        let options =
            Options { scale: self.scale, complete_at: self.complete_at, overwrite: self.overwrite };
        let sending = Sending::start(address, &book, options)?;
        let shown = sending.plan(&book, self.readiness())?;
        tell(shown.remarks.to_string().trim_end());
        print(sending.preview(&shown)?)?;
        if shown.count() == 0 {
            return Ok(Exit::Done);
        }
        ensure!(self.yes || agrees()?, "nothing was sent; answer yes, or add --yes");
        if self.accept_proposals {
            self.accept(&mut book, &shown.students())?;
        }
        // The pages now show what was accepted.
        let mut shipment = sending.plan(&book, self.readiness())?;
        shipment.keep_to(&shown);

        let bar = progress("Sending", shipment.count());
        let (confirmed, remarks) = sending.send(&shipment, || bar.inc(1)).context(
            "the sending stopped. Run the command again to finish; nobody gets a comment twice",
        )?;
        drop(bar);
        tell(format_args!(
            "{remarks}Canvas confirms {confirmed} of {}.",
            count(shown.count(), "grade")
        ));
        ensure!(confirmed == shown.count(), "not every grade arrived; run the command again");
        Ok(Exit::Done)
    }

    fn write(&self, mut book: Gradebook, lms: Lms) -> Result<Exit> {
        ensure!(
            self.roster.is_some() || (self.feedback.is_some() && !self.scale),
            "give --roster, the file of grades that you downloaded. To send to Canvas directly, give \
             --to the assignment's address"
        );
        let sheet = self.roster.as_deref().map(|path| self.sheet(path, lms, &book)).transpose()?;
        // The roster is the only record of the grades that an upload replaces.
        let mut guard = Guard::reading(&self.roster);
        let out = self.out.as_deref().map(|path| guard.file(path, lms::is_upload)).transpose()?;
        let feedback = self.feedback.as_deref().map(|path| guard.file(path, lms::is_feedback_zip));
        let feedback = feedback.transpose()?;
        let plan = |book: &Gradebook| {
            Plan::new(book, lms, sheet.as_ref(), self.readiness(), self.feedback.is_some())
        };

        if self.accept_proposals {
            // An export that is going to be refused must accept nothing.
            let students = plan(&book)?.students;
            self.accept(&mut book, &students)?;
        }
        let plan = plan(&book)?;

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

    fn readiness(&self) -> Readiness {
        Readiness { with_proposals: self.accept_proposals, only_finished: self.only_finished }
    }

    fn accept(&self, book: &mut Gradebook, students: &[String]) -> Result<()> {
        let accepted = book.accept_proposals(&whoami(self.person.clone()), students)?;
        grade::publish(book)?;
        tell(format_args!("Accepted {}.", count(accepted, "proposal")));
        Ok(())
    }

    fn sheet(&self, path: &Path, lms: Lms, book: &Gradebook) -> Result<Sheet> {
        let column = self.column.as_deref().map_or(Wanted::Like(book.outline()), Wanted::Typed);
        Sheet::new(Roster::read(path)?, lms, column, book.outline().max(), self.scale)
            .with_context(|| format!("cannot fill in {}", path.display()))
    }
}

fn agrees() -> Result<bool> {
    tell("Send them? Type yes or no.");
    let mut answer = String::new();
    io::stdin().read_line(&mut answer).context("cannot read the answer")?;
    Ok(matches!(&*answer.trim().to_lowercase(), "y" | "yes"))
}
