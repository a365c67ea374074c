//! The command line: one file for each command, and the exit statuses they share.

mod annotate;
mod check;
mod completions;
mod doctor;
mod export;
mod feedback;
mod grade;
mod gradescope;
mod import;
mod late;
mod list;
mod meanings;
mod merge;
mod new;
mod overview;
mod package;
mod partners;
mod record;
mod replay;
mod review;
mod schema;
mod set;
mod similar;
mod unpack;
mod verify;

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Context;
use clap::{Parser, Subcommand};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::text::plain;
use crate::types::{Scored, Status};

/// Grades students' programs as the handout is written, whatever their wording.
#[derive(Parser)]
#[command(name = "grader", version, max_term_width = 100)]
#[command(after_help = "Examples:
  grader check                                     check your own work, in this folder
  grader grade a3 submissions.zip --out a3-grades  grade a class
  grader check --help                              see one command's options and examples")]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Check(check::Args),
    Unpack(unpack::Args),
    Doctor(doctor::Args),
    Verify(verify::Args),
    List(list::Args),
    Import(import::Args),
    Package(package::Args),
    Gradescope(gradescope::Args),
    Grade(grade::Args),
    Set(set::Args),
    Annotate(annotate::Args),
    Feedback(feedback::Args),
    Late(late::Args),
    Partners(partners::Args),
    Export(export::Args),
    Merge(merge::Args),
    Review(review::Args),
    Meanings(meanings::Args),
    Similar(similar::Args),
    New(new::Args),
    Record(record::Args),
    Schema(schema::Args),
    Completions(completions::Args),
}

impl Command {
    fn run(self) -> anyhow::Result<Exit> {
        match self {
            Self::Check(args) => args.run(),
            Self::Unpack(args) => args.run(),
            Self::Doctor(args) => args.run(),
            Self::Verify(args) => args.run(),
            Self::List(args) => args.run(),
            Self::Import(args) => args.run(),
            Self::Package(args) => args.run(),
            Self::Gradescope(args) => args.run(),
            Self::Grade(args) => args.run(),
            Self::Set(args) => args.run(),
            Self::Annotate(args) => args.run(),
            Self::Feedback(args) => args.run(),
            Self::Late(args) => args.run(),
            Self::Partners(args) => args.run(),
            Self::Export(args) => args.run(),
            Self::Merge(args) => args.run(),
            Self::Review(args) => args.run(),
            Self::Meanings(args) => args.run(),
            Self::Similar(args) => args.run(),
            Self::New(args) => args.run(),
            Self::Record(args) => args.run(),
            Self::Schema(args) => args.run(),
            Self::Completions(args) => args.run(),
        }
    }
}

/// How a command ended. Scripts depend on the numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Exit {
    Done = 0,
    /// A required line failed.
    Failed = 1,
    /// The grader could not do its job.
    Trouble = 2,
}

impl Exit {
    fn of(scored: &Scored) -> Self {
        match scored.status() {
            Status::Error => Self::Trouble,
            Status::Fail if scored.line.is_required() && !scored.is_not_attempted() => Self::Failed,
            _ => Self::Done,
        }
    }
}

/// Runs the command that the process's arguments name.
pub fn main() -> ExitCode {
    let exit = Cli::parse().command.run().unwrap_or_else(|error| {
        complain(&error);
        Exit::Trouble
    });
    ExitCode::from(exit as u8)
}

/// Writes a result to stdout, in colour only where that is wanted.
///
/// A reader that has left, as `head` does, is no error: the command keeps its own exit status.
fn print(result: impl Display) -> anyhow::Result<()> {
    let mut stdout = anstream::stdout().lock();
    match stdout.write_all(result.to_string().as_bytes()).and_then(|()| stdout.flush()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        written => written.context("cannot write to standard output"),
    }
}

/// Writes a line to stderr. It may quote a student's file name or output.
fn tell(message: impl Display) {
    // With stderr gone, there is nowhere left to report that.
    let _ = writeln!(io::stderr(), "{}", plain(&message.to_string()));
}

/// Drawn only on a terminal, and gone once dropped.
fn progress(verb: &'static str, length: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} {bar:40} {pos}/{len}, {eta} left");
    ProgressBar::new(length as u64)
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
        .with_message(verb)
        .with_finish(ProgressFinish::AndClear)
}

fn complain(error: &anyhow::Error) {
    tell(format_args!("error: {error:#}"));
}
