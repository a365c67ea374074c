//! `grader set`: a person's decisions, from the shell.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use clap::ArgGroup;

use super::{Exit, overview, print};
use crate::grade;
use crate::gradebook::{Change, Contents, Correction, Direction, Edit, Gradebook, whoami};
use crate::text::{count, one_line};
use crate::types::Points;

/// Decide a line, adjust a score, or hold a submission back
///
/// Every change is recorded with a name, can be undone, and outlasts grading again.
#[derive(clap::Args)]
#[command(
    group = ArgGroup::new("action").required(true),
    group = ArgGroup::new("explained").args(["adjust", "hold", "correct"]).requires("reason"),
    override_usage = "grader set <DIR> <STUDENT> <LINE> <POINTS> [--comment <TEXT>]
       grader set <DIR> [STUDENT] [LINE] <OPTIONS>",
    after_help = r#"Examples:
  grader set a3-grades s01 style.readable 2.5 --comment "Name your variables."
  grader set a3-grades s01 style.readable --accept
  grader set a3-grades s01 --adjust -5 --reason "Two days late"
  grader set a3-grades s01 --correct fib.py --deduct 2 --reason "A missing bracket"
  grader set a3-grades --csv marks.csv --line style.readable"#
)]
pub struct Args {
    /// The folder that `grader grade --out` wrote
    dir: PathBuf,
    /// The student's id, as in grades.csv
    #[arg(required_unless_present_any = ["csv", "undo", "redo", "history"])]
    student: Option<String>,
    /// The line's id
    #[arg(conflicts_with_all = ["explained", "release", "uncorrect", "reapply", "history"])]
    line: Option<String>,
    /// From 0 to what the line is worth
    #[arg(group = "action", allow_negative_numbers = true)]
    points: Option<Points>,
    /// A comment on the line, which the student will see
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    comment: Option<String>,
    /// Whether a line worth 0 has passed, which its points cannot say
    #[arg(long, value_parser = ["pass", "fail"])]
    status: Option<String>,
    /// Accept the points that the grader proposed for the line
    #[arg(long, group = "action", requires = "line")]
    accept: bool,
    /// Take back the decision on the line
    #[arg(long, group = "action", requires = "line")]
    clear: bool,
    /// Add to the total, or take from it. Replaces an adjustment with the same reason; 0 removes it
    #[arg(long, group = "action", value_name = "POINTS", allow_negative_numbers = true)]
    adjust: Option<Points>,
    /// Grade this file in place of the student's file of the same name
    #[arg(long, group = "action", value_name = "FILE", requires = "deduct")]
    correct: Option<PathBuf>,
    /// What all of the student's corrections cost together
    #[arg(long, value_name = "POINTS", allow_negative_numbers = true)]
    deduct: Option<Points>,
    /// Go back to the files as they were handed in
    #[arg(long, group = "action")]
    uncorrect: bool,
    /// Make a correction again in the files that the student has handed in since
    #[arg(long, group = "action")]
    reapply: bool,
    /// Keep the student out of exports
    #[arg(long, group = "action")]
    hold: bool,
    /// End a hold
    #[arg(long, group = "action")]
    release: bool,
    /// Why. The student sees it, except for a hold
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    reason: Option<String>,
    /// Decide a line for many students, from the columns id, points and, if there is one, comment
    #[arg(
        long,
        group = "action",
        value_name = "FILE",
        requires = "csv_line",
        conflicts_with = "student"
    )]
    csv: Option<PathBuf>,
    /// The line that --csv fills
    #[arg(long = "line", value_name = "LINE")]
    csv_line: Option<String>,
    /// Take back your last change
    #[arg(long, group = "action", conflicts_with = "student")]
    undo: bool,
    /// Make again the change that you last took back
    #[arg(long, group = "action", conflicts_with = "student")]
    redo: bool,
    /// List who changed what, newest first, and change nothing
    #[arg(long, group = "action")]
    history: bool,
    /// The name to record [default: your login name]
    #[arg(long = "as", value_name = "NAME")]
    person: Option<String>,
}

impl Args {
    pub fn run(self) -> Result<Exit> {
        self.check_strays()?;
        let mut book = Gradebook::open(&self.dir)?;
        let person = whoami(self.person.clone());
        let said = if self.history {
            return print(listed(&book.history(self.student.as_deref())?)).map(|()| Exit::Done);
        } else if let Some(student) = &self.student {
            self.set_one(&mut book, &person, student)?
        } else if let (Some(csv), Some(line)) = (&self.csv, &self.csv_line) {
            fill(&mut book, &person, csv, line)?
        } else {
            let (direction, verb) =
                if self.redo { (Direction::Redo, "redo") } else { (Direction::Undo, "undo") };
            match book.reverse(&person, direction, |_, _| true)? {
                undone if undone.is_empty() => format!(
                    "{} has nothing to {verb}, or someone has changed it since.\n",
                    one_line(&person)
                ),
                undone => listed(&undone),
            }
        };
        grade::publish(&mut book)?;
        print(said)?;
        if let Some(student) = &self.student {
            overview::show_doubts(book.doubts_on(&book.dossier(student)?)?)?;
        }
        Ok(Exit::Done)
    }

    /// Clap waives a requirement that conflicts with another argument, and would drop these unsaid.
    fn check_strays(&self) -> Result<()> {
        let is_explained = self.adjust.is_some() || self.hold || self.correct.is_some();
        for (is_stray, advice) in [
            (self.comment.is_some() && self.points.is_none(), "--comment goes with POINTS"),
            (
                self.reason.is_some() && !is_explained,
                "--reason goes with --adjust, --correct or --hold",
            ),
            (self.status.is_some() && self.points.is_none(), "--status goes with POINTS"),
            (self.deduct.is_some() && self.correct.is_none(), "--deduct goes with --correct"),
            (self.csv_line.is_some() && self.csv.is_none(), "--line goes with --csv"),
        ] {
            ensure!(!is_stray, "{advice}; see `grader set --help`");
        }
        Ok(())
    }

    fn set_one(&self, book: &mut Gradebook, person: &str, student: &str) -> Result<String> {
        let before = book.scorecard(student)?.score();
        let earlier = book.history(Some(student))?.len();
        match &self.correct {
            Some(path) => {
                let correction = self.correction(book, student, path)?;
                grade::correct(book, book.draft_correction(person, student, correction)?)?
            }
            None if self.reapply => grade::correct(book, book.draft_again(person, student)?)?,
            None => drop(book.apply(person, [(student.to_owned(), self.edit())])?),
        }
        let (card, history) = (book.scorecard(student)?, book.history(Some(student))?);
        let what = history.first().filter(|_| history.len() > earlier);
        let what = what.map_or("nothing to change", |change| &change.what);
        let (after, max) = (card.score(), card.max());
        let score =
            if after == before { after.to_string() } else { format!("{before} -> {after}") };
        Ok(one_line(&format!("{student}: {what}. Score: {score} of {max}.")) + "\n")
    }

    fn edit(&self) -> Edit {
        let line = self.line.clone().unwrap_or_default();
        let reason = self.reason.clone().unwrap_or_default();
        match (self.points, self.adjust) {
            (Some(points), _) => {
                let fails = self.status.as_ref().map(|status| status == "fail");
                Edit::Decide { line, points, comment: self.comment.clone(), fails }
            }
            (_, Some(points)) if points == Points::ZERO => Edit::Unadjust { reason },
            (_, Some(points)) => Edit::Adjust { reason, points },
            _ if self.accept => Edit::Accept { line },
            _ if self.clear => Edit::Clear { line },
            _ if self.hold => Edit::Hold { reason },
            _ if self.release => Edit::Release,
            _ => Edit::Uncorrect,
        }
    }

    /// Replaces the student's file whose path ends most like `path`.
    fn correction(&self, book: &Gradebook, student: &str, path: &Path) -> Result<Correction> {
        let bytes = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
        let files: Vec<String> = book.submission(student)?.files.into_keys().collect();
        let likeness = |file: &String| {
            file.rsplit('/')
                .zip(path.iter().rev())
                .take_while(|(ours, theirs)| theirs == ours)
                .count()
        };
        let best = files.iter().map(likeness).max().unwrap_or(0).max(1);
        let alike: Vec<&String> = files.iter().filter(|file| likeness(file) == best).collect();
        let [file] = alike[..] else {
            bail!("give {} the name of one of the files of {student:?}: {files:?}", path.display());
        };
        Ok(Correction {
            file: file.clone(),
            contents: Contents::Bytes(bytes),
            as_utf8: false,
            deduction: self.deduct.unwrap_or_default(),
            reason: self.reason.clone().unwrap_or_default(),
        })
    }
}

fn fill(book: &mut Gradebook, person: &str, csv: &Path, line: &str) -> Result<String> {
    let decisions = book.read_sheet(csv, line)?;
    let mut others = book.students()?;
    others.retain(|id| !decisions.contains_key(id));
    let given = count(decisions.len(), "student");
    let changed = book.apply(person, decisions)?;
    let mut said = format!("{line}: set for {given}, {changed} of them changed.");
    if !others.is_empty() {
        said += &format!(" Left as they were, with no points in the file: {}.", others.join(", "));
    }
    Ok(one_line(&said) + "\n")
}

fn listed(changes: &[Change]) -> String {
    let line = |Change { at, by, student, what, .. }: &Change| {
        let whom = if student.is_empty() { "(everyone)" } else { student };
        format!("{at}  {by}  {whom}  {what}")
    };
    changes.iter().map(|change| one_line(&line(change)) + "\n").collect()
}
