//! `grader verify`: an assignment's own solutions against its snapshots and its rubric.

use std::fmt::Write;
use std::path::PathBuf;

use anyhow::Result;
use clap::ValueEnum;

use super::{Exit, print, progress, tell};
use crate::grade::{self, Grader};
use crate::report::{self, Feedback};
use crate::rubric::Rubric;
use crate::text::plain;
use crate::types::Status;
use crate::verify::{self, Proof};

/// Hold the references and model solutions to their snapshots and rubrics
#[derive(clap::Args)]
#[command(after_help = "Examples:
  grader verify                     every bundled assignment, in a checkout
  grader verify lab3/rubric.toml    an assignment of your own
  grader verify dice --mutants      also try faulty and harmless versions of the model")]
pub struct Args {
    /// An id from `grader list`, or a rubric's path [default: every bundled assignment]
    assignment: Option<String>,
    /// Also prove the rubric: faulty versions of the Python model solutions must lose a line, and
    /// harmless ones none
    #[arg(long)]
    mutants: bool,
    /// How to print the results
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,
    /// The Python interpreter to run programs with
    #[arg(long, value_name = "PATH")]
    python: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Format {
    Text,
    Junit,
}

impl Args {
    pub fn run(self) -> Result<Exit> {
        let assignments = self.assignment.map_or_else(Rubric::bundled_ids, |named| vec![named]);
        let mut proofs = Vec::new();
        for assignment in &assignments {
            let mut rubric = grade::load_with_solutions(assignment)?;
            let grader = Grader::new(grade::settings(&rubric, self.python.as_deref())?, None)?;
            let show =
                |text: String| if self.format == Format::Text { print(text) } else { Ok(()) };
            let verified = verify::verify(assignment, &mut rubric, &grader)?;
            verified.iter().try_for_each(|proof| show(text(proof)?))?;
            let is_sound = exit(&verified) == Exit::Done;
            proofs.extend(verified);
            if self.mutants && is_sound {
                let survey = verify::survey(rubric, &grader, &progress("Trying versions", 0))?;
                show(plain(&survey.to_string()))?;
                proofs.push(survey.proof());
            } else if self.mutants {
                tell(format_args!(
                    "No mutants of {assignment} were tried: its solutions must pass first."
                ));
            }
        }
        if self.format == Format::Junit {
            let mut xml = Vec::new();
            report::junit(proofs.iter().map(|proof| (&proof.outline, &proof.scorecard)), &mut xml)?;
            print(String::from_utf8(xml)?)?;
        }
        Ok(exit(&proofs))
    }
}

fn exit(proofs: &[Proof]) -> Exit {
    let lines = proofs.iter().flat_map(|proof| &proof.scorecard.lines);
    let exits = lines.map(|scored| match scored.status() {
        Status::Pass => Exit::Done,
        Status::Fail | Status::Pending => Exit::Failed,
        Status::Error => Exit::Trouble,
    });
    exits.max().unwrap_or(Exit::Done)
}

fn text(Proof { outline, scorecard }: &Proof) -> Result<String> {
    let rows = Feedback::new(outline, scorecard).rows;
    let failed: Vec<_> = rows
        .iter()
        .zip(&scorecard.lines)
        .filter(|(_, line)| line.status() != Status::Pass)
        .collect();
    let passed = rows.len() - failed.len();
    let mut text = format!("{}: {}: {passed} of {} pass\n", outline.id, scorecard.id, rows.len());
    for (row, _) in failed {
        writeln!(text, "\n{}", report::line_report(row))?;
    }
    Ok(text)
}
