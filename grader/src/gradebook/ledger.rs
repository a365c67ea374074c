//! What people said, as a list of changes that only grows. The latest change to a subject counts.
//!
//! A merge may add rows that are *set aside*. Those after the row that counts are its rivals, and
//! with it they are the subject's *heads*: all that has been said and not yet replaced.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Result, anyhow, ensure};
use rusqlite::Params;
use serde::{Deserialize, Serialize};

use super::Gradebook;
use super::annotations::{Annotation, last_said};
use super::basis::Basis;
use super::pins::Pin;
use super::store::{Json, json};
use crate::text::count;
use crate::types::{LatePolicy, Points, Wording};

/// Stands in place of a student's id for what is said of the whole class.
pub(super) const CLASS: &str = "";

/// Something that a person can have a word on.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Subject {
    Line(String),
    /// Known by its reason, so that a script run twice does not deduct twice.
    Adjustment(String),
    Correction,
    Hold,
    /// The pair of this student and another.
    Pair(String),
    Wording {
        program: String,
        text: String,
    },
    /// The words and the deduction of the annotation with this id.
    Annotation(String),
    Pin(Pin),
    LatePolicy,
    Partners,
}

/// The word on a subject.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Word {
    /// Remembers the line's worth, the hand-in's digest and its basis, to tell when it is stale.
    Decided {
        points: Points,
        comment: Option<String>,
        out_of: Points,
        digest: String,
        /// Format 1 has none.
        #[serde(default)]
        basis: Option<Basis>,
        /// On a line worth nothing, where the points cannot say so.
        #[serde(default)]
        fails: bool,
    },
    Adjusted {
        points: Points,
    },
    Corrected {
        original: String,
        copy: String,
        diff: String,
        deduction: Points,
        reason: String,
    },
    Held {
        reason: String,
    },
    /// Format 1's [`Self::Compared`].
    Seen,
    /// The pair was seen with these hand-ins. Work from outside the class has no digest.
    Compared {
        digests: [Option<String>; 2],
    },
    /// One of the situations that were offered, or none of them.
    Means {
        situation: Option<String>,
        among: Vec<String>,
    },
    Annotated(Annotation),
    /// It was seen to fit the hand-in with this digest.
    Pinned {
        digest: String,
    },
    Late(LatePolicy),
    Partners(Vec<Vec<String>>),
}

/// A word and its author, who stays the author when someone else's undo brings it back.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Entry {
    pub word: Word,
    pub by: String,
}

/// What one person did at once.
#[derive(Clone, Debug)]
pub(super) struct Step {
    pub name: String,
    pub person: String,
    pub at: String,
    pub undoes: Option<String>,
}

/// One row of the ledger.
#[derive(Clone, Debug)]
pub(super) struct Row {
    pub step: Step,
    pub student: String,
    pub subject: Subject,
    pub entry: Option<Entry>,
    pub set_aside: bool,
}

/// A row of the ledger, for people to read.
#[derive(Clone, Debug, Serialize)]
pub struct Change {
    pub at: String,
    pub by: String,
    /// Empty for a change to the whole class.
    pub student: String,
    pub subject: Subject,
    pub what: String,
}

impl Subject {
    pub(super) fn of(wording: &Wording) -> Self {
        Self::Wording { program: wording.program.clone(), text: wording.text.clone() }
    }

    /// Whether it is the late policy or the partners.
    pub fn is_term(&self) -> bool {
        matches!(self, Self::LatePolicy | Self::Partners)
    }

    pub fn line(&self) -> Option<&str> {
        if let Self::Line(id) = self { Some(id) } else { None }
    }
}

impl Step {
    pub fn new(person: &str) -> Result<Self> {
        ensure!(!person.trim().is_empty(), "a change needs a name; give one with --as");
        let random = getrandom::u64().map_err(|error| anyhow!("no random numbers: {error}"))?;
        Ok(Self {
            name: format!("{random:016x}"),
            person: person.to_owned(),
            at: format!("{:.0}", jiff::Timestamp::now()),
            undoes: None,
        })
    }
}

impl Row {
    pub fn word(&self) -> Option<&Word> {
        self.entry.as_ref().map(|entry| &entry.word)
    }

    pub fn author(&self) -> &str {
        self.entry.as_ref().map_or(&self.step.person, |entry| &entry.by)
    }

    /// Whether the two say the same, whatever each was said against.
    pub fn agrees_with(&self, other: &Self) -> bool {
        match (self.word(), other.word()) {
            (Some(Word::Decided { .. }), Some(Word::Decided { .. }))
            | (Some(Word::Means { .. }), Some(Word::Means { .. })) => {
                self.describe() == other.describe()
            }
            (Some(Word::Annotated(ours)), Some(Word::Annotated(theirs))) => {
                ours.agrees_with(theirs)
            }
            (Some(Word::Late(ours)), Some(Word::Late(theirs))) => {
                *ours == LatePolicy { by: ours.by.clone(), ..theirs.clone() }
            }
            (Some(_), Some(_)) if matches!(self.subject, Subject::Pair(_) | Subject::Pin(_)) => {
                true
            }
            (ours, theirs) => ours == theirs,
        }
    }

    /// Whether the two are one row, perhaps in two copies of the gradebook.
    pub fn is(&self, other: &Self) -> bool {
        self.step.name == other.step.name && self.agrees_with(other)
    }

    /// Such as `style: 2 of 3`.
    pub fn describe(&self) -> String {
        let subject = match &self.subject {
            Subject::Line(line) => line.clone(),
            Subject::Adjustment(reason) => format!("adjustment for \"{reason}\""),
            Subject::Correction => "correction".into(),
            Subject::Hold => "hold".into(),
            Subject::Pair(other) => format!("pair with {other}"),
            Subject::Wording { program, text } => format!("\"{text}\" in {program}"),
            Subject::Annotation(id) => format!("annotation {id}"),
            Subject::Pin(pin) => format!("annotation {} at {}", pin.annotation, pin.passage),
            Subject::LatePolicy => "late policy".into(),
            Subject::Partners => "partners".into(),
        };
        let word = match self.word() {
            None => "cleared".into(),
            Some(Word::Decided { points, out_of, comment, fails, .. }) => {
                let failed = if *fails { ", failed" } else { "" };
                let comment = comment.as_ref().map(|text| format!(", \"{text}\""));
                format!("{points} of {out_of}{failed}{}", comment.unwrap_or_default())
            }
            Some(Word::Adjusted { points }) => points.to_string(),
            Some(Word::Corrected { deduction, reason, .. }) => {
                format!("{deduction} off, \"{reason}\"")
            }
            Some(Word::Held { reason }) => format!("\"{reason}\""),
            Some(Word::Seen | Word::Compared { .. }) => "seen".into(),
            Some(Word::Means { situation: Some(it), .. }) => format!("means \"{it}\""),
            Some(Word::Means { situation: None, .. }) => "means something else".into(),
            Some(Word::Annotated(annotation)) => annotation.to_string(),
            Some(Word::Pinned { .. }) => "added".into(),
            Some(Word::Late(LatePolicy { due, grace, per_day, extensions, .. })) => format!(
                "due {}, a grace of {grace:#}, {per_day} a day, {}",
                due.strftime("%Y-%m-%d %H:%M %Z"),
                count(extensions.len(), "extension")
            ),
            Some(Word::Partners(teams)) => count(teams.len(), "team"),
        };
        format!("{subject}: {word}")
    }
}

impl Change {
    pub(super) fn new(row: &Row, is_redo: bool) -> Self {
        let remark = match (row.set_aside, &row.step.undoes) {
            (true, _) => " (from another copy, not applied)",
            (false, Some(_)) if is_redo => " (redo)",
            (false, Some(_)) => " (undo)",
            (false, None) => "",
        };
        Self {
            at: row.step.at.clone(),
            by: row.step.person.clone(),
            student: row.student.clone(),
            subject: row.subject.clone(),
            what: row.describe() + remark,
        }
    }
}

/// The row that counts among one subject's rows.
pub(super) fn standing_row(rows: &[Row]) -> Option<&Row> {
    rows.iter().rfind(|row| !row.set_aside)
}

/// The row that counts, and then its rivals.
pub(super) fn heads(rows: &[Row]) -> &[Row] {
    &rows[rows.iter().rposition(|row| !row.set_aside).unwrap_or(rows.len())..]
}

/// Whether a rival disagrees.
pub(super) fn is_disputed(rows: &[Row]) -> bool {
    heads(rows).windows(2).any(|pair| !pair[0].agrees_with(&pair[1]))
}

impl Gradebook {
    /// Who changed what, newest first.
    pub fn history(&self, student: Option<&str>) -> Result<Vec<Change>> {
        let rows = match student {
            Some(id) => self.ledger(
                "student = ?1 OR subject ->> '$.annotation' IN
                 (SELECT subject ->> '$.pin.annotation' FROM change WHERE student = ?1)",
                [self.record(id)?.id],
            )?,
            None => self.ledger("TRUE", [])?,
        };
        // A merge repeats a row to put it back on top.
        let mut met = BTreeSet::new();
        let is_new = |row: &&Row| {
            met.insert((row.step.name.clone(), row.student.clone(), row.describe(), row.set_aside))
        };
        let redos = self.redos()?;
        let change = |row: &Row| {
            let mut change = Change::new(row, redos.contains(&row.step.name));
            change.what += &self.gloss(&row.subject)?;
            Ok(change)
        };
        let mut changes = rows.iter().filter(is_new).map(change).collect::<Result<Vec<_>>>()?;
        changes.reverse();
        Ok(changes)
    }

    /// What a pin's annotation says now, to follow a sentence on the pin. Otherwise nothing.
    pub(super) fn gloss(&self, subject: &Subject) -> Result<String> {
        let Subject::Pin(pin) = subject else { return Ok(String::new()) };
        let rows = self.rows_on(CLASS, &Subject::Annotation(pin.annotation.clone()))?;
        Ok(last_said(&rows).map(|annotation| format!(" ({annotation})")).unwrap_or_default())
    }

    /// The comments that people have written on a line, newest first.
    pub fn comments(&self, line: &str) -> Result<Vec<String>> {
        let sql = "SELECT entry ->> '$.word.decided.comment' AS comment FROM change
                   WHERE subject = ?1 AND comment IS NOT NULL
                   GROUP BY comment ORDER BY max(id) DESC";
        self.rows(sql, [Json(Subject::Line(line.to_owned()))], |row| row.get(0))
    }

    /// The pairs marked as seen and not handed in again since, each with its lesser id first.
    pub fn seen_pairs(&self) -> Result<BTreeSet<(String, String)>> {
        let mut pairs = BTreeSet::new();
        for row in self.ledger("subject ->> '$.pair' IS NOT NULL AND NOT set_aside", [])? {
            let Subject::Pair(other) = &row.subject else { continue };
            let now = self.compared(&row.student, other)?;
            let (a, b) = (other.min(&row.student), other.max(&row.student));
            match row.word().is_some_and(|word| *word == now || *word == Word::Seen) {
                true => pairs.insert((a.clone(), b.clone())),
                false => pairs.remove(&(a.clone(), b.clone())),
            };
        }
        Ok(pairs)
    }

    /// The word that marks a pair as seen, as it is now.
    pub(super) fn compared(&self, student: &str, other: &str) -> Result<Word> {
        let digest = |id| anyhow::Ok(self.find_record(id)?.map(|record| record.digest));
        Ok(Word::Compared { digests: [digest(student)?, digest(other)?] })
    }

    /// Records a word, or with `None` takes one back. Returns whether that changed anything.
    pub(super) fn say(
        &self,
        step: &Step,
        student: &str,
        subject: Subject,
        word: Option<Word>,
    ) -> Result<bool> {
        let rows = self.rows_on(student, &subject)?;
        // Repeating a word is how a person settles a conflict in its favour.
        if !is_disputed(&rows) && standing_row(&rows).and_then(Row::word) == word.as_ref() {
            return Ok(false);
        }
        let entry = word.map(|word| Entry { word, by: step.person.clone() });
        let student = student.to_owned();
        self.append(&Row { step: step.clone(), student, subject, entry, set_aside: false })?;
        Ok(true)
    }

    pub(super) fn append(&self, row: &Row) -> Result<()> {
        let Row { step, student, subject, entry, set_aside } = row;
        self.store_step(step)?;
        self.execute(
            "INSERT INTO change (step, student, subject, entry, set_aside)
             VALUES (?1, ?2, ?3, ?4, ?5)",
            (&step.name, student, Json(subject), entry.as_ref().map(Json), set_aside),
        )?;
        match subject {
            Subject::Wording { .. } => self.touch_users(),
            Subject::Annotation(id) => self.touch_annotated(id),
            Subject::LatePolicy | Subject::Partners => self.touch_everyone(),
            _ => self.touch(student),
        }
    }

    pub(super) fn store_step(&self, Step { name, person, at, undoes }: &Step) -> Result<()> {
        let sql = "INSERT OR IGNORE INTO step VALUES (?1, ?2, ?3, ?4)";
        self.execute(sql, (name, person, at, undoes)).map(drop)
    }

    /// A student's rows, oldest first, by subject.
    pub(super) fn subjects(&self, student: &str) -> Result<BTreeMap<Subject, Vec<Row>>> {
        let mut subjects = BTreeMap::<_, Vec<_>>::new();
        for row in self.ledger("student = ?1", [student])? {
            subjects.entry(row.subject.clone()).or_default().push(row);
        }
        Ok(subjects)
    }

    pub(super) fn rows_on(&self, student: &str, subject: &Subject) -> Result<Vec<Row>> {
        self.ledger("student = ?1 AND subject = ?2", (student, Json(subject)))
    }

    /// The rows that meet an SQL condition, oldest first.
    pub(super) fn ledger(&self, condition: &'static str, params: impl Params) -> Result<Vec<Row>> {
        let sql = format!(
            "SELECT name, person, at, undoes, student, subject, entry, set_aside
             FROM change JOIN step ON name = step WHERE {condition} ORDER BY id"
        );
        self.rows(&sql, params, |row| {
            Ok(Row {
                step: Step {
                    name: row.get(0)?,
                    person: row.get(1)?,
                    at: row.get(2)?,
                    undoes: row.get(3)?,
                },
                student: row.get(4)?,
                subject: json(row, 5)?,
                entry: json(row, 6)?,
                set_aside: row.get(7)?,
            })
        })
    }
}
