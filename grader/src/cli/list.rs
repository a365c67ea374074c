//! `grader list`: the bundled assignments.

use super::Exit;
use crate::grade;
use crate::rubric::Rubric;

/// Show the bundled assignments
#[derive(clap::Args)]
#[command(after_help = "Example:\n  grader list")]
pub struct Args {}

impl Args {
    pub fn run(self) -> anyhow::Result<Exit> {
        let rubrics = grade::bundled()?;
        let width = rubrics.iter().map(|rubric| rubric.outline.id.len()).max().unwrap_or(0);
        for Rubric { outline, programs, .. } in &rubrics {
            let files = programs.iter().map(|program| match program.optional {
                true => format!("{} (optional)", program.file),
                false => program.file.clone(),
            });
            let files = files.collect::<Vec<_>>().join(", ");
            super::print(format_args!(
                "{:width$}  {:>3} points  {}\n{:width$}              {files}\n",
                outline.id,
                outline.max(),
                outline.title,
                ""
            ))?;
        }
        Ok(Exit::Done)
    }
}
