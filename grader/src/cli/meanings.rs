//! `grader meanings`: what reviewers said that students' words mean, kept for next term.

use std::path::PathBuf;

use anyhow::Result;

use super::{Exit, print, tell};
use crate::author::{self, Taught};
use crate::grade;
use crate::gradebook::Gradebook;
use crate::text::{count, one_line};
use crate::types::Meaning;

/// List what students' words were taken to mean, or write that into a rubric
///
/// Reviewers give the meanings under Wordings in `grader review`. A rubric that has them decides
/// those words by itself next term.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  grader meanings lab-grades
  grader meanings lab-grades --write lab")]
pub struct Args {
    /// The folder that `grader grade --out` wrote
    dir: PathBuf,
    /// Add the words to the `phrases` of this rubric's checks
    #[arg(long, value_name = "RUBRIC")]
    write: Option<String>,
}

impl Args {
    pub fn run(self) -> Result<Exit> {
        let meanings = Gradebook::open(&self.dir)?.meanings()?;
        if meanings.is_empty() {
            tell("No words have been given a meaning. Do that under Wordings in `grader review`.");
        }
        let Some(assignment) = &self.write else {
            print(meanings.iter().map(|it| described(it) + "\n").collect::<String>())?;
            return Ok(Exit::Done);
        };
        let (changes, taught) = author::teach(&grade::load(assignment)?, &meanings)?;
        changes.apply()?;
        for (meaning, taught) in meanings.iter().zip(taught) {
            let fate = match taught {
                Taught::Added(checks) => format!("added to {}", count(checks, "check")),
                Taught::Known => "already there".into(),
                Taught::Meaningless => "left out, as a rubric lists only what words do mean".into(),
                Taught::Disputed => "left out until that is settled".into(),
                Taught::Unplaced => "left out, as no check has that situation".into(),
            };
            print(format_args!("{}: {fate}\n", described(meaning)))?;
        }
        Ok(Exit::Done)
    }
}

fn described(Meaning { program, text, situation, is_disputed }: &Meaning) -> String {
    let means =
        situation.as_ref().map_or("none of the situations".into(), |it| format!("\"{it}\""));
    let remark = if *is_disputed { " (in conflict)" } else { "" };
    one_line(&format!("{program}: \"{text}\" means {means}{remark}"))
}
