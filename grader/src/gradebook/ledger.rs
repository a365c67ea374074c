//! What people said, as a list of changes that only grows. The latest change to a subject counts.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Result, anyhow, ensure};
use rusqlite::Params;
use serde::{Deserialize, Serialize};

use super::Gradebook;
use super::store::{Json, json};
use crate::types::Points;

/// Something about one student that a person can have a word on.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Subject {
    Line(String),
    /// Known by its reason, so that a script run twice does not deduct twice.
    Adjustment(String),
    Correction,
    Hold,
    /// The pair of this student and another.
    Pair(String),
}

/// The word on a subject.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Word {
    /// Remembers the line's worth and the submission's digest, to tell when it has gone stale.
    Decided {
        points: Points,
        comment: Option<String>,
        out_of: Points,
        digest: String,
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
    Seen,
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
    pub student: String,
    pub what: String,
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

    /// Such as `style: 2 of 3`.
    pub fn describe(&self) -> String {
        let subject = match &self.subject {
            Subject::Line(line) => line.clone(),
            Subject::Adjustment(reason) => format!("adjustment for \"{reason}\""),
            Subject::Correction => "correction".into(),
            Subject::Hold => "hold".into(),
            Subject::Pair(other) => format!("pair with {other}"),
        };
        let word = match self.word() {
            None => "cleared".into(),
            Some(Word::Decided { points, out_of, comment, .. }) => match comment {
                Some(comment) => format!("{points} of {out_of}, \"{comment}\""),
                None => format!("{points} of {out_of}"),
            },
            Some(Word::Adjusted { points }) => points.to_string(),
            Some(Word::Corrected { deduction, reason, .. }) => {
                format!("{deduction} off, \"{reason}\"")
            }
            Some(Word::Held { reason }) => format!("\"{reason}\""),
            Some(Word::Seen) => "seen".into(),
        };
        format!("{subject}: {word}")
    }
}

impl From<&Row> for Change {
    fn from(row: &Row) -> Self {
        let remark = match (row.set_aside, &row.step.undoes) {
            (true, _) => " (in conflict, not applied)",
            (false, Some(_)) => " (undo)",
            (false, None) => "",
        };
        Self {
            at: row.step.at.clone(),
            by: row.step.person.clone(),
            student: row.student.clone(),
            what: row.describe() + remark,
        }
    }
}

/// The row that counts among one subject's rows.
pub(super) fn standing_row(rows: &[Row]) -> Option<&Row> {
    rows.iter().rfind(|row| !row.set_aside)
}

impl Gradebook {
    /// Who changed what, newest first.
    pub fn history(&self, student: Option<&str>) -> Result<Vec<Change>> {
        let rows = match student {
            Some(id) => self.ledger("student = ?1", [self.record(id)?.id])?,
            None => self.ledger("TRUE", [])?,
        };
        Ok(rows.iter().rev().map(Change::from).collect())
    }

    /// The comments that people have written on a line, newest first.
    pub fn comments(&self, line: &str) -> Result<Vec<String>> {
        let sql = "SELECT entry ->> '$.word.decided.comment' AS comment FROM change
                   WHERE subject = ?1 AND comment IS NOT NULL
                   GROUP BY comment ORDER BY max(id) DESC";
        self.rows(sql, [Json(Subject::Line(line.to_owned()))], |row| row.get(0))
    }

    /// The pairs marked as seen, each with its lesser id first.
    pub fn seen_pairs(&self) -> Result<BTreeSet<(String, String)>> {
        let mut pairs = BTreeSet::new();
        for row in self.ledger("subject ->> '$.pair' IS NOT NULL AND NOT set_aside", [])? {
            let Subject::Pair(other) = row.subject else { continue };
            let pair =
                if other < row.student { (other, row.student) } else { (row.student, other) };
            match row.entry {
                Some(_) => pairs.insert(pair),
                None => pairs.remove(&pair),
            };
        }
        Ok(pairs)
    }

    /// Takes back the person's latest step, except where someone has changed the same thing since.
    /// Returns what it changed.
    pub fn undo(&mut self, person: &str) -> Result<Vec<Change>> {
        self.write(|book| {
            let sql = "SELECT name FROM step AS done WHERE person = ?1 AND undoes IS NULL
                       AND NOT EXISTS (SELECT 1 FROM step WHERE undoes = done.name)
                       ORDER BY rowid DESC LIMIT 1";
            let Some(last) = book.row(sql, [person], |row| row.get::<_, String>(0))? else {
                return Ok(Vec::new());
            };
            let step = Step { undoes: Some(last.clone()), ..Step::new(person)? };
            book.store_step(&step)?;
            let mut changes = Vec::new();
            for done in book.ledger("step = ?1 AND NOT set_aside", [&last])? {
                let rows = book.rows_on(&done.student, &done.subject)?;
                if standing_row(&rows).is_some_and(|now| now.entry == done.entry) {
                    let place = rows.iter().position(|row| row.step.name == last).unwrap_or(0);
                    let entry = standing_row(&rows[..place]).and_then(|row| row.entry.clone());
                    let row = Row { step: step.clone(), entry, ..done };
                    book.append(&row)?;
                    changes.push(Change::from(&row));
                }
            }
            Ok(changes)
        })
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
        let in_conflict = rows.last().is_some_and(|row| row.set_aside);
        if !in_conflict && rows.last().and_then(Row::word) == word.as_ref() {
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
        self.touch(student)
    }

    pub(super) fn store_step(&self, Step { name, person, at, undoes }: &Step) -> Result<()> {
        let sql = "INSERT OR IGNORE INTO step VALUES (?1, ?2, ?3, ?4)";
        self.execute(sql, (name, person, at, undoes)).map(drop)
    }

    /// What counts now, of all that was said about a student.
    pub(super) fn entries(&self, student: &str) -> Result<BTreeMap<Subject, Entry>> {
        let mut entries = BTreeMap::new();
        for row in self.ledger("student = ?1 AND NOT set_aside", [student])? {
            match row.entry {
                Some(entry) => entries.insert(row.subject, entry),
                None => entries.remove(&row.subject),
            };
        }
        Ok(entries)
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
