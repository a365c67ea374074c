//! `grader gradescope`: what an autograder's `run_autograder` calls.

use std::fs::File;
use std::io::Write;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::{Exit, print};
use crate::grade::{self, Grader};
use crate::intake;
use crate::output::{self, Guard};
use crate::report;
use crate::text::plain;
use crate::types::{Scorecard, Status};

/// Grade one submission inside a Gradescope autograder
#[derive(clap::Args)]
#[command(hide = true)]
pub struct Args {
    assignment: String,
    submission: PathBuf,
    results: PathBuf,
}

impl Args {
    pub fn run(self) -> Result<Exit> {
        let cannot_write = || format!("cannot write {}", self.results.display());
        Guard::reading([Path::new(&self.assignment), &self.submission])
            .file(&self.results, |file| output::head(file).contains("\"tests\": ["))?;
        // Whatever needs root's rights is done first. Gradescope takes an empty file for a failure.
        let mut results = File::create(&self.results).with_context(cannot_write)?;
        let rubric = grade::load(&self.assignment)?;
        let submission = intake::open(&self.submission)?;
        let settings = grade::settings(&rubric, None)?;
        if let Some(lack) = settings.policy().give_up_root_unless_contained()? {
            print(format_args!("Programs run as the user nobody, since {lack}.\n"))?;
        }

        let grading = Grader::new(settings, Some(NonZeroUsize::MIN))?.grade(&rubric, &submission);
        let card = Scorecard::new(&submission.id, &rubric.outline, grading);
        // Only staff see what is printed.
        for scored in &card.lines {
            let reason = scored.reason().unwrap_or("Passed.");
            print(plain(&format!("{}: {reason}\n", scored.line.id)))?;
        }
        ensure!(
            card.lines.iter().all(|scored| scored.status() != Status::Error),
            "no score was given, since the grader could not judge every line; mend the cause above \
             and run the autograder again"
        );
        let json = format!("{:#}\n", report::gradescope(&rubric.outline, &card));
        results.write_all(json.as_bytes()).with_context(cannot_write)?;
        Ok(Exit::Done)
    }
}
