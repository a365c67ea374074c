//! `grader annotate`: comments on students' code, from the shell.

use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};

use super::{Exit, overview, print, tell};
use crate::grade;
use crate::gradebook::{Annotate, Annotation, Gradebook, Listed, whoami};
use crate::text::{count, one_line};
use crate::types::{Passage, Pinned, Points};

/// Comment on lines of a student's code, or change a comment for everyone who has it
///
/// With only the folder, this lists the annotations and their ids; with a student, where that
/// student has them. `grader set --undo` takes a change back.
#[derive(clap::Args)]
#[command(after_help = r#"Examples:
  grader annotate a3-grades s01 fib.py:4-6 --text "Name this number." --deduct 0.5 --line style.readable
  grader annotate a3-grades s02 fib.py:9 --id 3fa2c1
  grader annotate a3-grades --id 3fa2c1 --deduct 1"#)]
pub struct Args {
    /// The folder that `grader grade --out` wrote
    dir: PathBuf,
    /// The student's id, as in grades.csv
    student: Option<String>,
    /// The lines, such as fib.py:4 or fib.py:4-6
    #[arg(value_name = "FILE:LINES", value_parser = passage)]
    passage: Option<Passage>,
    /// An annotation to use there or, with no student, to change for everyone
    #[arg(long)]
    id: Option<String>,
    /// Its words, which the student will see
    #[arg(long, allow_hyphen_values = true)]
    text: Option<String>,
    /// What it costs each student who has it
    #[arg(long, value_name = "POINTS", allow_negative_numbers = true)]
    deduct: Option<Points>,
    /// The rubric's line that the deduction is for [default: the work as a whole]
    #[arg(long)]
    line: Option<String>,
    /// Take it from those lines or, with no student, from everyone
    #[arg(long, requires = "id", conflicts_with_all = ["text", "deduct", "line"])]
    remove: bool,
    /// The name to record [default: your login name]
    #[arg(long = "as", value_name = "NAME")]
    person: Option<String>,
}

impl Args {
    pub fn run(self) -> Result<Exit> {
        let mut book = Gradebook::open(&self.dir)?;
        if let Some(edit) = self.edit(&book)? {
            book.annotate(&whoami(self.person.clone()), edit, |_| Ok(()))?;
            grade::publish(&mut book)?;
        }
        match &self.student {
            Some(student) => show_student(&book, student)?,
            None => show_class(&book)?,
        }
        Ok(Exit::Done)
    }

    /// `None` where only a list is asked for.
    fn edit(&self, book: &Gradebook) -> Result<Option<Annotate>> {
        let is_worded = self.text.is_some() || self.deduct.is_some() || self.line.is_some();
        let over = |old: Annotation| Annotation {
            text: self.text.clone().unwrap_or(old.text),
            deduction: self.deduct.unwrap_or(old.deduction),
            line: self.line.clone().or(old.line),
            key: old.key,
        };
        Ok(Some(match (self.student.clone(), self.passage.clone(), self.id.clone()) {
            (_, None, None) if !is_worded && !self.remove => return Ok(None),
            (Some(student), Some(passage), None) if !self.remove => {
                let text = self.text.clone().context("give the words with --text, or an --id")?;
                let (deduction, key) = (Points::ZERO, book.free_key()?);
                let annotation = over(Annotation { text, deduction, line: None, key });
                Annotate::Write { student, passage, annotation }
            }
            (Some(student), Some(passage), Some(id)) if self.remove => {
                Annotate::Unpin { student, passage, id }
            }
            (Some(student), Some(passage), Some(id)) => {
                ensure!(!is_worded, "a change to {id} is for everyone, so name no student with it");
                Annotate::Pin { student, passage, id }
            }
            (None, _, Some(id)) if self.remove => Annotate::Delete { id },
            (None, _, Some(id)) if is_worded => {
                Annotate::Change { annotation: over(book.annotation(&id)?.annotation), id }
            }
            _ => bail!(
                "name a student and FILE:LINES, or an --id and what to change in it; \
                 see `grader annotate --help`"
            ),
        }))
    }
}

fn show_class(book: &Gradebook) -> Result<()> {
    let all = book.annotations()?;
    if all.is_empty() {
        tell("There are no annotations.");
    }
    for Listed { id, annotation, students, sides, .. } in all {
        let (students, remark) = (
            count(students.len(), "student"),
            if sides.is_empty() { "" } else { " (in conflict)" },
        );
        print(one_line(&format!("{id}  {students}  {annotation}{remark}")) + "\n")?;
    }
    Ok(())
}

fn show_student(book: &Gradebook, student: &str) -> Result<()> {
    let dossier = book.dossier(student)?;
    let card = &dossier.card;
    for Pinned { id, passage, text, deduction, taken, .. } in &card.annotations {
        let cost = match *deduction {
            all if all == Points::ZERO => String::new(),
            all if all == *taken => format!(", {taken} off"),
            all => format!(", {taken} of {all} off"),
        };
        print(one_line(&format!("{id}  {passage}  \"{text}\"{cost}")) + "\n")?;
    }
    print(one_line(&format!("{student}: Score: {} of {}.", card.score(), card.max())) + "\n")?;
    overview::show_doubts(book.doubts_on(&dossier)?)
}

fn passage(text: &str) -> Result<Passage, &'static str> {
    let read = || {
        let (file, lines) = text.rsplit_once(':')?;
        let (first, last) = lines.split_once('-').unwrap_or((lines, lines));
        let (first, last) = (first.trim().parse().ok()?, last.trim().parse().ok()?);
        Some(Passage { file: file.to_owned(), first, last })
    };
    read().ok_or("write a file and its lines, such as fib.py:4 or fib.py:4-6")
}
