//! `grader grade`: a whole class, into a gradebook.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Result, ensure};

use super::{Exit, overview, print, progress, tell};
use crate::grade;
use crate::gradebook::{Gradebook, Recipe, Setup, Shard};
use crate::intake::Class;
use crate::lms::{self, Address, Fetch, Roster};
use crate::output::{Guard, resolved};
use crate::text::{count, one_line};
use crate::types::Expected;

/// Grade a class
///
/// Run it again after a late batch or a change to the rubric: it grades only what changed, and
/// keeps every decision and every earlier student. An interrupted run goes on where it stopped.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  grader grade a3 submissions.zip --out a3-grades
  grader grade a3 https://canvas.example.edu/courses/12/assignments/345 --out a3-grades")]
pub struct Args {
    /// A bundled assignment (see `grader list`) or the path of a rubric
    assignment: String,
    /// An LMS's download, a Canvas assignment's address (with a token in CANVAS_TOKEN), or a folder with one folder for each student
    submissions: PathBuf,
    /// The folder for the gradebook, results.json, grades.csv and feedback/
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// How many submissions to grade at once [default: one for each core]
    #[arg(long, short, value_name = "N")]
    jobs: Option<NonZeroUsize>,
    /// The Python interpreter that runs students' programs
    #[arg(long, value_name = "PATH")]
    python: Option<String>,
    /// The LMS's gradebook file, for real names and to settle unclear file names
    #[arg(long, value_name = "FILE")]
    roster: Option<PathBuf>,
    /// Run students' programs with all of your own rights
    #[arg(long)]
    no_sandbox: bool,
    /// Grade only part I of N, counted from 1, for `grader merge` to join
    #[arg(long, value_name = "I/N")]
    shard: Option<Shard>,
}

impl Args {
    pub fn run(self) -> Result<Exit> {
        let recipe = Recipe {
            assignment: self.assignment.clone(),
            python: self.python.clone(),
            from: env::current_dir().unwrap_or_default().to_string_lossy().into_owned(),
            sandbox: !self.no_sandbox,
        };
        let (rubric, grader) = grade::prepare(&recipe, &[&self.submissions, &self.out], self.jobs)?;
        self.check_out(rubric.path.as_deref())?;
        let mut class = self.class(&rubric.expected())?;
        for entry in &class.download.unassigned {
            tell(one_line(&format!("not graded: {}: {}", entry.path, entry.reason)));
        }
        let cut = self.shard.map(|shard| shard.cut(&mut class));
        let setup = Setup::new(recipe, &rubric, grader.engine(&rubric), cut);

        let _lock = overview::reserve(&self.out)?;
        let bar = progress("Reading", class.students.len());
        let mut book = Gradebook::enrol(&self.out, &setup, &class, || bar.inc(1))?;
        drop(bar);
        let due = book.due()?;
        let bar = progress("Grading", due.len());
        grade::class(&mut book, &due, (&rubric, &grader), || bar.inc(1))?;
        drop(bar);
        grade::publish(&mut book)?;

        let mut graded: Vec<&str> = due.iter().map(|version| version.student.as_str()).collect();
        graded.dedup();
        let kept = book.students()?.len().saturating_sub(graded.len());
        let kept = if kept > 0 { format!(" and kept {kept} unchanged") } else { String::new() };
        print(format_args!("Graded {}{kept}.\n\n", count(graded.len(), "submission")))?;
        let exit = overview::show(&mut book)?;
        overview::show_next_step(&self.out, self.shard.is_some());
        Ok(exit)
    }

    fn class(&self, expected: &[Expected]) -> Result<Class> {
        let Some(address) = self.submissions.to_str().filter(|text| Address::is_meant(text)) else {
            let roster = self.roster.as_deref().map(Roster::read).transpose()?;
            return lms::open_class_except(&self.submissions, expected, roster.as_ref(), is_output);
        };
        ensure!(self.roster.is_none(), "Canvas gives the names itself; leave out --roster");
        let fetch = Fetch::start(address.parse()?)?;
        let bar = progress("Fetching", fetch.count());
        let (class, new) = fetch.class(&self.out, || bar.inc(1))?;
        drop(bar);
        tell(format_args!("Fetched {} from Canvas.", count(new, "new file")));
        Ok(class)
    }

    /// The results may lie among the submissions, but never be taken for one or mixed into one.
    fn check_out(&self, rubric: Option<&Path>) -> Result<()> {
        let inputs = [Some(&*self.submissions), self.roster.as_deref(), rubric];
        Guard::reading(inputs.into_iter().flatten())
            .gradebook(&self.out, Gradebook::has_used(&self.out))?;
        let (class, out) = (resolved(&self.submissions), resolved(&self.out));
        if let Some(top) = out.strip_prefix(&class).ok().and_then(|inner| inner.iter().next()) {
            let top = class.join(top);
            let is_unused = fs::read_dir(&top).map_or(true, |mut names| names.next().is_none());
            ensure!(
                is_unused || is_output(&top),
                "{} is in a student's folder; choose another folder for --out",
                self.out.display()
            );
        }
        Ok(())
    }
}

/// Whether a folder is a gradebook's, or holds nothing but such folders, as of several shards.
fn is_output(folder: &Path) -> bool {
    let Ok(entries) = fs::read_dir(folder) else { return false };
    let mut inside = entries.flatten().peekable();
    Gradebook::has_used(folder)
        || (inside.peek().is_some()
            && inside.all(|entry| {
                entry.file_type().is_ok_and(|kind| kind.is_dir()) && is_output(&entry.path())
            }))
}
