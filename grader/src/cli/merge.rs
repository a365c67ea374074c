//! `grader merge`: shards into one gradebook, or assistants' decisions back into it.

use std::path::PathBuf;

use anyhow::Result;

use super::{Exit, overview, print, tell};
use crate::grade;
use crate::gradebook::{Gradebook, Sources};
use crate::output::{Guard, resolved};
use crate::text::{count, one_line};

/// Join shards, or bring decisions back from copies of a gradebook
///
/// Shards must all be there, each once, graded alike. Where copies disagree, the decision that
/// was there first stays and the conflict is listed, with exit status 2 until it is settled.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  grader merge shards/* --out a3-grades
  grader merge from-nia from-bo --out a3-grades")]
pub struct Args {
    /// Folders that `grader grade --shard` wrote, or copies of a gradebook's folder
    #[arg(value_name = "DIR", required = true)]
    dirs: Vec<PathBuf>,
    /// The gradebook to merge into, which is made if need be
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
}

impl Args {
    pub fn run(self) -> Result<Exit> {
        let sources = Sources::open(&self.dirs)?;
        // The gradebook to merge into may be named among the sources, and is then passed over.
        let others = self.dirs.iter().filter(|dir| resolved(dir) != resolved(&self.out));
        Guard::reading(others).gradebook(&self.out, Gradebook::has_used(&self.out))?;
        let _turn = overview::reserve(&self.out)?;
        let (mut book, brought) = sources.merge_into(&self.out)?;
        grade::publish(&mut book)?;
        for source in brought {
            let (students, changes) =
                (count(source.students, "submission"), count(source.changes, "change"));
            let dir = one_line(&source.dir.to_string_lossy());
            print(format_args!("From {dir}: {students} and {changes} by people.\n"))?;
        }
        print("\n")?;
        let exit = overview::show(&mut book)?;
        overview::show_next_step(&self.out, false);
        match book.doubts()?.iter().filter(|doubt| doubt.is_conflict()).count() {
            0 => Ok(exit),
            open => {
                tell(format_args!(
                    "error: {} to settle; all else is merged",
                    count(open, "conflict")
                ));
                Ok(Exit::Trouble)
            }
        }
    }
}
