//! `grader check`: one submission, for the student who wrote it.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::thread::sleep;
use std::time::Duration;

use anyhow::{Result, bail};
use clap::ValueEnum;

use super::{Exit, complain, print, replay, tell};
use crate::grade::{self, Grader};
use crate::intake;
use crate::judge;
use crate::output::Guard;
use crate::report::{self, Feedback};
use crate::rubric::Rubric;
use crate::types::{Outline, Scorecard, Submission};

/// How often `--watch` looks. Reading the files again works with every editor and network drive.
const WATCH_EVERY: Duration = Duration::from_millis(400);

/// Check your work against an assignment's rubric
#[derive(clap::Args)]
#[command(after_help = "Examples:
  grader check                    work out the assignment from the files in this folder
  grader check a3 my-work.zip     check what you are about to hand in
  grader check --line fib.ratio   see the whole dialogue behind one line
  grader check --replay fib.ratio  run that dialogue again, with the same random numbers
  grader check --watch            check again whenever you save")]
pub struct Args {
    /// An id from `grader list`, a package or a rubric's path [default: the folder's .grader file,
    /// or else worked out from the files]
    assignment: Option<String>,
    /// A folder, a file or a zip [default: this folder]
    path: Option<PathBuf>,
    /// How to print the results
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,
    /// Show all the evidence for one line of the rubric
    #[arg(long, value_name = "ID", conflicts_with = "format")]
    line: Option<String>,
    /// Run the program again as it was run for one line, with the same answers and random numbers
    #[arg(long, value_name = "ID", conflicts_with_all = ["format", "line", "html", "watch"])]
    replay: Option<String>,
    /// Also write the report as a web page [default: feedback.html]
    #[arg(long, value_name = "FILE", num_args = 0..=1, default_missing_value = "feedback.html")]
    #[arg(value_parser = page_path)]
    html: Option<PathBuf>,
    /// Check again whenever a file is saved, until Ctrl+C
    #[arg(long)]
    watch: bool,
    /// The Python interpreter to run programs with
    #[arg(long, value_name = "PATH")]
    python: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Format {
    Text,
    Json,
    Junit,
}

impl Args {
    pub fn run(self) -> Result<Exit> {
        let (named, path) = self.target()?;
        let submission = self.open(&path)?;
        let rubric = named.map_or_else(|| self.work_out(&submission, &path), Ok)?;
        if let Some(id) = self.line.as_ref().or(self.replay.as_ref()) {
            ensure_line(&rubric.outline, id)?;
        }
        let grader = Grader::single(&rubric, self.python.as_deref())?;
        if let Some(id) = &self.replay {
            grader.with_runner(|runner| replay::play(&rubric, &submission, id, runner))
        } else if self.watch {
            self.keep_checking(&rubric, &path, &grader)
        } else {
            self.check(&rubric, &submission, &grader)
        }
    }

    /// The rubric, if one is named, and the submission's path. A lone argument may be either.
    fn target(&self) -> Result<(Option<Rubric>, PathBuf)> {
        let here = || PathBuf::from(".");
        match (&self.assignment, &self.path) {
            (None, _) => Ok((None, here())),
            (Some(assignment), Some(path)) => Ok((Some(grade::load(assignment)?), path.clone())),
            (Some(either), None) => match grade::load(either) {
                Ok(rubric) => Ok((Some(rubric), here())),
                Err(_) if is_submission(Path::new(either)) => Ok((None, either.into())),
                Err(_) if is_named_like_work(either) => {
                    bail!("there is no file {either}; go to the folder with your work")
                }
                Err(error) => Err(error),
            },
        }
    }

    /// The assignment, when none is named: a package that lies with the work, or a bundled one.
    fn work_out(&self, submission: &Submission, path: &Path) -> Result<Rubric> {
        if let Some(package) = grade::package_in(path)? {
            tell(format_args!("Checking against {package}."));
            return grade::load(&package);
        }
        let rubric = grade::recognise(submission, path, self.python.as_deref())?;
        tell(format_args!("These files look like the assignment {}.", rubric.outline.id));
        Ok(rubric)
    }

    /// Our own page is no part of the work, and writing it must not look like a save.
    fn open(&self, path: &Path) -> Result<Submission> {
        let mut submission = intake::open(path)?;
        if let Some(page) = self.html.as_deref().and_then(Path::file_name) {
            submission.files.retain(|name, _| Path::new(name).file_name() != Some(page));
        }
        Ok(submission)
    }

    fn check(&self, rubric: &Rubric, submission: &Submission, grader: &Grader) -> Result<Exit> {
        let outline = &rubric.outline;
        let mut grading = grader.grade(rubric, submission);
        let expected = rubric.expected();
        let work = rubric.supplied.own_work(submission, &expected);
        grading.notes.extend(intake::hazards(&work, &expected));
        let card = report::for_student(Scorecard::new(&submission.id, outline, grading));
        print(self.render(outline, &card)?)?;
        if let Some(path) = &self.html {
            let page = Guard::reading(&self.path).file(path, report::is_feedback_page)?;
            page.write_bytes(report::feedback_page(outline, &card)?)?;
            tell(format_args!("Wrote {}. Open it in your web browser.", path.display()));
        }
        Ok(exit(&card))
    }

    fn render(&self, outline: &Outline, card: &Scorecard) -> Result<String> {
        let mut bytes = Vec::new();
        match self.format {
            Format::Json => report::results_json(outline, [card.clone()].into_iter(), &mut bytes)?,
            Format::Junit => report::junit([(outline, card)], &mut bytes)?,
            Format::Text => {
                let feedback = Feedback::after(&self.command(), outline, card);
                let chosen = feedback.rows.iter().find(|row| Some(&row.id) == self.line.as_ref());
                return Ok(match chosen {
                    Some(row) => report::line_report(row).to_string(),
                    None => report::terminal_report(&feedback).to_string(),
                });
            }
        }
        Ok(String::from_utf8(bytes)?)
    }

    /// This command again, without its options.
    fn command(&self) -> String {
        let path = self.path.iter().map(|path| path.display().to_string());
        judge::command(
            "grader check",
            &self.assignment.iter().cloned().chain(path).collect::<Vec<_>>(),
        )
    }

    fn keep_checking(&self, rubric: &Rubric, path: &Path, grader: &Grader) -> ! {
        let mut checked = None;
        let mut previous = None;
        loop {
            let submission = self.open(path);
            let state =
                Some(submission.as_ref().map(Submission::digest).map_err(|e| e.to_string()));
            // An editor saves in several steps, so a change must hold still for one look.
            if checked.is_none() || (state != checked && state == previous) {
                if self.format == Format::Text && io::stdout().is_terminal() {
                    let _ = print("\x1b[2J\x1b[H");
                }
                if let Err(error) = submission.and_then(|work| self.check(rubric, &work, grader)) {
                    complain(&error);
                }
                tell("Watching: save a file to check again, or press Ctrl+C to stop.");
                checked.clone_from(&state);
            }
            previous = state;
            sleep(WATCH_EVERY);
        }
    }
}

/// Whether a path that does not load as a rubric was never meant as one.
fn is_submission(path: &Path) -> bool {
    let ends_in = |it| path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case(it));
    path.exists() && !ends_in("toml") && !ends_in("grader") && !path.join("rubric.toml").exists()
}

fn is_named_like_work(name: &str) -> bool {
    [".py", ".zip"].iter().any(|ending| name.to_lowercase().ends_with(ending))
}

/// Keeps `--html fib.py` from overwriting a program.
fn page_path(text: &str) -> Result<PathBuf, &'static str> {
    let name = text.to_lowercase();
    if name.ends_with(".html") || name.ends_with(".htm") {
        Ok(text.into())
    } else {
        Err("the page's name must end in .html; to get feedback.html, put --html last")
    }
}

fn ensure_line(outline: &Outline, id: &str) -> Result<()> {
    if outline.line(id).is_none() {
        let ids: Vec<&str> = outline.lines.iter().map(|line| line.id.as_str()).collect();
        bail!("{} has no line {id:?}. Its lines are:\n  {}", outline.id, ids.join("\n  "));
    }
    Ok(())
}

fn exit(card: &Scorecard) -> Exit {
    card.lines.iter().map(Exit::of).max().unwrap_or(Exit::Done)
}
