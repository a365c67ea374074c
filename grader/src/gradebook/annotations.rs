//! Comments on students' code, which reviewers reuse.
//!
//! An annotation's words and deduction are said once for the whole class, and a [`Pin`] says only
//! where a student has it. So one change reaches everyone, and is one row to undo or to merge.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use anyhow::{Context, Result, bail, ensure};
use serde::{Deserialize, Serialize};

use super::edit::Saying;
use super::ledger::{CLASS, Row, Step, Subject, Word, heads, standing_row};
use super::pins::Pin;
use super::shard::stamp;
use super::{Doubt, Gradebook};
use crate::types::{Passage, Points};

/// In characters: a page of text.
const LONGEST: usize = 2000;
/// In hexadecimal digits, few enough to type.
const ID_LENGTH: usize = 6;
const LAST_KEY: u8 = 9;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Annotation {
    pub text: String,
    pub deduction: Points,
    /// The rubric's line that the deduction is for. With none, it is for the work as a whole.
    pub line: Option<String>,
    /// The digit that applies it in the review page.
    pub key: Option<u8>,
}

/// An annotation, with everyone who has it.
#[derive(Serialize)]
pub struct Listed {
    pub id: String,
    #[serde(flatten)]
    pub annotation: Annotation,
    pub students: Vec<String>,
    /// What each person said, if they disagree.
    pub sides: Vec<String>,
    /// Changes with what has been said of it.
    pub stamp: String,
}

/// One step of work on annotations.
#[derive(Clone, Debug, Deserialize)]
#[serde(tag = "edit", rename_all = "kebab-case")]
pub enum Annotate {
    /// Pins a new annotation, or the one that already says the same.
    Write {
        student: String,
        passage: Passage,
        annotation: Annotation,
    },
    /// Where it is pinned already, this confirms it.
    Pin {
        student: String,
        passage: Passage,
        id: String,
    },
    Unpin {
        student: String,
        passage: Passage,
        id: String,
    },
    Change {
        id: String,
        annotation: Annotation,
    },
    /// Takes it from everyone.
    Delete {
        id: String,
    },
    /// Says again what one side of a conflict said.
    Settle {
        id: String,
        side: usize,
    },
}

impl Annotate {
    pub fn student(&self) -> Option<&String> {
        match self {
            Self::Write { student, .. } | Self::Pin { student, .. } => Some(student),
            Self::Unpin { student, .. } => Some(student),
            Self::Change { .. } | Self::Delete { .. } | Self::Settle { .. } => None,
        }
    }

    pub fn id(&self) -> Option<&String> {
        match self {
            Self::Write { .. } => None,
            Self::Pin { id, .. } | Self::Unpin { id, .. } | Self::Change { id, .. } => Some(id),
            Self::Delete { id } | Self::Settle { id, .. } => Some(id),
        }
    }
}

impl Gradebook {
    /// Those that stand, are in conflict or that someone still has, by key and then by words.
    pub fn annotations(&self) -> Result<Vec<Listed>> {
        self.read(|| {
            let mut users = BTreeMap::<String, BTreeSet<String>>::new();
            for (student, pin) in self.pins()? {
                users.entry(pin.annotation).or_default().insert(student);
            }
            let mut all = Vec::new();
            for (subject, rows) in self.subjects(CLASS)? {
                let (Subject::Annotation(id), Some(annotation)) = (subject, last_said(&rows))
                else {
                    continue;
                };
                let students = Vec::from_iter(users.remove(&id).unwrap_or_default());
                let sides = Doubt::conflict(CLASS, &rows).map(|it| it.sides).unwrap_or_default();
                if !is_deleted(&rows) || !students.is_empty() || !sides.is_empty() {
                    let stamp = stamp(&Vec::from_iter(heads(&rows).iter().map(|row| &row.entry)));
                    all.push(Listed { id, annotation: annotation.clone(), students, sides, stamp });
                }
            }
            // Merged copies may have given one key twice.
            let mut taken = BTreeSet::new();
            for Listed { annotation, .. } in &mut all {
                annotation.key = annotation.key.filter(|key| taken.insert(*key));
            }
            all.sort_by_key(|Listed { annotation: it, .. }| {
                (it.key.is_none(), it.key, it.text.to_lowercase())
            });
            Ok(all)
        })
    }

    pub fn annotation(&self, id: &str) -> Result<Listed> {
        let found = self.annotations()?.into_iter().find(|it| it.id == id);
        found.with_context(|| {
            let dir = self.dir.display();
            format!("there is no annotation {id:?}; `grader annotate {dir}` lists them")
        })
    }

    /// The first key that no annotation has.
    pub fn free_key(&self) -> Result<Option<u8>> {
        let all = self.annotations()?;
        Ok((1..=LAST_KEY).find(|key| all.iter().all(|it| it.annotation.key != Some(*key))))
    }

    /// Takes the step, provided that `check` passes at that very moment. Returns how many things it
    /// changed.
    pub fn annotate(
        &mut self,
        person: &str,
        edit: Annotate,
        check: impl FnOnce(&Self) -> Result<()>,
    ) -> Result<usize> {
        self.write(|book| {
            check(book)?;
            book.say_all(&Step::new(person)?, book.sayings(edit)?)
        })
    }

    fn sayings(&self, edit: Annotate) -> Result<Vec<Saying>> {
        Ok(match edit {
            Annotate::Write { student, passage, annotation } => {
                let annotation = self.checked(annotation)?;
                let mut all = self.annotations()?.into_iter();
                if let Some(known) = all.find(|it| it.annotation.text == annotation.text) {
                    ensure!(
                        known.annotation.agrees_with(&annotation),
                        "annotation {} has these words already, as {}; use that one, or other words",
                        known.id,
                        known.annotation
                    );
                    return self.sayings(Annotate::Pin { student, passage, id: known.id });
                }
                let id = self.new_id(&annotation.text)?;
                vec![self.pinning(student, passage, &id)?, stating(id, Some(annotation))]
            }
            Annotate::Pin { student, passage, id } => {
                self.annotation(&id)?;
                let pinning = self.pinning(student, passage, &id)?;
                [pinning].into_iter().chain(self.restoring(&id)?).collect()
            }
            Annotate::Unpin { student, passage, id } => self.unpinning(&student, &passage, &id)?,
            Annotate::Change { id, annotation } => {
                self.annotation(&id)?;
                vec![stating(id, Some(self.checked(annotation)?))]
            }
            Annotate::Delete { id } => {
                self.annotation(&id)?;
                let pins = self.pins()?.into_iter().filter(|(_, pin)| pin.annotation == id);
                let pins = pins.map(|(student, pin)| (student, Subject::Pin(pin), None));
                pins.chain([stating(id.clone(), None)]).collect()
            }
            Annotate::Settle { id, side } => {
                let rows = self.rows_on(CLASS, &Subject::Annotation(id.clone()))?;
                match heads(&rows).get(side).map(said) {
                    Some(Some(annotation)) => vec![stating(id, Some(annotation.clone()))],
                    Some(None) => self.sayings(Annotate::Delete { id })?,
                    None => bail!("annotation {id:?} has no such side to keep"),
                }
            }
        })
    }

    /// What brings an annotation back, if it was deleted.
    pub(super) fn restoring(&self, id: &str) -> Result<Option<Saying>> {
        let rows = self.rows_on(CLASS, &Subject::Annotation(id.to_owned()))?;
        Ok(is_deleted(&rows).then(|| stating(id.to_owned(), last_said(&rows).cloned())))
    }

    fn checked(&self, annotation: Annotation) -> Result<Annotation> {
        let Annotation { text, deduction, line, key } = annotation;
        let text = text.trim().replace("\r\n", "\n");
        ensure!(!text.is_empty(), "an annotation needs words");
        let length = text.chars().count();
        ensure!(
            length <= LONGEST,
            "an annotation takes {LONGEST} characters at most, not {length}"
        );
        ensure!(
            key.is_none_or(|key| (1..=LAST_KEY).contains(&key)),
            "a key is a digit from 1 to 9"
        );
        let (whole, most) = match &line {
            Some(id) => (id.as_str(), self.line(id)?.points),
            None => ("the total", self.outline().max()),
        };
        ensure!(
            (Points::ZERO..=most).contains(&deduction),
            "a deduction for {whole} takes off 0 to {most} points, not {deduction}"
        );
        Ok(Annotation { text, deduction, line: line.filter(|_| deduction > Points::ZERO), key })
    }

    /// It comes from the words, so that those who write the same in two copies share one annotation.
    fn new_id(&self, text: &str) -> Result<String> {
        let mut attempt = 0;
        loop {
            let id = stamp(&(text, attempt))[..ID_LENGTH].to_owned();
            let rows = self.rows_on(CLASS, &Subject::Annotation(id.clone()))?;
            if last_said(&rows).is_none_or(|it| it.text == text) {
                return Ok(id);
            }
            attempt += 1;
        }
    }

    /// Notes that the feedback of those who have an annotation is out of date.
    pub(super) fn touch_annotated(&self, id: &str) -> Result<()> {
        let sql = "UPDATE student SET revision = revision + 1 WHERE id IN
                   (SELECT student FROM change WHERE subject ->> '$.pin.annotation' = ?1)";
        self.execute(sql, [id]).map(drop)
    }

    /// Every pin that stands, with its student.
    fn pins(&self) -> Result<BTreeSet<(String, Pin)>> {
        let mut pins = BTreeSet::new();
        for row in self.ledger("subject ->> '$.pin' IS NOT NULL AND NOT set_aside", [])? {
            let Subject::Pin(pin) = row.subject else { continue };
            match row.entry {
                Some(_) => pins.insert((row.student, pin)),
                None => pins.remove(&(row.student, pin)),
            };
        }
        Ok(pins)
    }
}

fn stating(id: String, annotation: Option<Annotation>) -> Saying {
    (CLASS.to_owned(), Subject::Annotation(id), annotation.map(Word::Annotated))
}

fn said(row: &Row) -> Option<&Annotation> {
    if let Some(Word::Annotated(annotation)) = row.word() { Some(annotation) } else { None }
}

pub(super) fn is_deleted(rows: &[Row]) -> bool {
    standing_row(rows).and_then(said).is_none()
}

/// What an annotation says, or said before it was deleted. A pin that its deleter never saw, such as
/// one from another copy, goes on saying that.
pub(super) fn last_said(rows: &[Row]) -> Option<&Annotation> {
    let counted = rows.iter().filter(|row| !row.set_aside);
    counted.rev().chain(rows.iter().rev()).find_map(said)
}

impl Annotation {
    /// Its key makes no difference to a student.
    pub(super) fn agrees_with(&self, other: &Self) -> bool {
        (&self.text, self.deduction, &self.line) == (&other.text, other.deduction, &other.line)
    }
}

impl fmt::Display for Annotation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { text, deduction, line, .. } = self;
        match line {
            _ if *deduction == Points::ZERO => write!(f, "\"{text}\""),
            Some(line) => write!(f, "\"{text}\", {deduction} off for {line}"),
            None => write!(f, "\"{text}\", {deduction} off the total"),
        }
    }
}
