//! Lays the ledger over the results, and says where the two no longer fit.

use anyhow::Result;
use serde::Serialize;

use super::Gradebook;
use super::ledger::{Entry, Row, Subject, Word, standing_row};
use super::store::json;
use super::students::Record;
use crate::types::{Adjustment, Decision, Grading, Scorecard};

/// Something that a person said and should look at again.
#[derive(Clone, Debug, Serialize)]
pub struct Doubt {
    pub student: String,
    pub what: String,
}

impl Gradebook {
    pub fn scorecard(&self, id: &str) -> Result<Scorecard> {
        self.read(|| {
            let record = self.record(id)?;
            let entries = self.entries(id)?;
            let copy = entries.values().find_map(|entry| corrected_copy(entry, &record));
            let grading = self.grading(&record, copy.unwrap_or(&record.digest))?;
            let mut card = Scorecard::new(id, self.outline(), grading);
            for (subject, entry) in entries {
                overlay(&mut card, &record, subject, entry);
            }
            Ok(Scorecard { name: record.name, late: record.late, ..card })
        })
    }

    /// A verdict for each of the outline's lines, in its order, or else errors.
    fn grading(&self, record: &Record, digest: &str) -> Result<Grading> {
        if let Some(trouble) = &record.trouble {
            return Ok(Grading::errors(self.outline(), trouble));
        }
        let sql = "SELECT grading FROM result
                   WHERE student = ?1 AND original = ?2 AND digest = ?3 AND rubric = ?4";
        let key = (&record.id, &record.digest, digest, &self.setup.rubric);
        let mut stored: Grading = self.row(sql, key, |row| json(row, 0))?.unwrap_or_default();
        let mut verdicts =
            Grading::errors(self.outline(), "Not graded yet: run `grader grade` again.").verdicts;
        for verdict in stored.verdicts.drain(..) {
            if let Some(place) = verdicts.iter_mut().find(|place| place.line == verdict.line) {
                *place = verdict;
            }
        }
        Ok(Grading { verdicts, ..stored })
    }

    /// Decisions that have gone stale, then conflicts.
    pub fn doubts(&self) -> Result<Vec<Doubt>> {
        self.read(|| Ok([self.stale()?, self.conflicts()?].concat()))
    }

    /// What people said about a submission or a line that has changed since.
    pub fn stale(&self) -> Result<Vec<Doubt>> {
        self.doubts_by(|record, rows| {
            let row = standing_row(rows)?;
            let entry = row.entry.as_ref()?;
            let why = match (&row.subject, &entry.word) {
                (Subject::Line(id), Word::Decided { out_of, digest, .. }) => {
                    match self.outline().line(id) {
                        None => "the rubric no longer has this line, so it does not count".into(),
                        Some(line) if line.points != *out_of => {
                            format!("the line is now worth {}", line.points)
                        }
                        Some(_) if *digest != record.digest => "the submission has changed".into(),
                        Some(_) => return None,
                    }
                }
                (_, Word::Corrected { original, .. }) if *original != record.digest => {
                    "the submission has changed, so it does not count".into()
                }
                _ => return None,
            };
            Some(format!("{} by {} is stale: {why}", row.describe(), entry.by))
        })
    }

    /// Where a merged copy disagreed, and nobody has had a word on the subject since.
    pub fn conflicts(&self) -> Result<Vec<Doubt>> {
        self.doubts_by(|_, rows| {
            rows.last().filter(|row| row.set_aside)?;
            let open = &rows[rows.iter().rposition(|row| !row.set_aside).unwrap_or(0)..];
            let said = |row: &Row| format!("{} by {}", row.describe(), row.step.person);
            let others: Vec<String> = open[1..].iter().map(said).collect();
            Some(format!("kept {}, in conflict with {}", said(&open[0]), others.join(" and ")))
        })
    }

    fn doubts_by(&self, doubt: impl Fn(&Record, &[Row]) -> Option<String>) -> Result<Vec<Doubt>> {
        self.read(|| {
            let mut doubts = Vec::new();
            let sql = "SELECT DISTINCT student FROM change ORDER BY student";
            for student in self.rows(sql, [], |row| row.get::<_, String>(0))? {
                let record = self.record(&student)?;
                let subjects = self.subjects(&student)?;
                let found = subjects.values().filter_map(|rows| doubt(&record, rows));
                doubts.extend(found.map(|what| Doubt { student: student.clone(), what }));
            }
            Ok(doubts)
        })
    }
}

/// The digest of the corrected copy, if this is a correction of what the student last handed in.
pub(super) fn corrected_copy<'a>(entry: &'a Entry, record: &Record) -> Option<&'a String> {
    match &entry.word {
        Word::Corrected { original, copy, .. } if *original == record.digest => Some(copy),
        _ => None,
    }
}

fn overlay(card: &mut Scorecard, record: &Record, subject: Subject, Entry { word, by }: Entry) {
    match (subject, word) {
        (Subject::Line(id), Word::Decided { points, comment, out_of, digest }) => {
            if let Some(scored) = card.lines.iter_mut().find(|scored| scored.line.id == id) {
                let stale = digest != record.digest || out_of != scored.line.points;
                let points = points.min(scored.line.points);
                scored.decision = Some(Decision { points, comment, by, stale });
            }
        }
        (Subject::Adjustment(reason), Word::Adjusted { points }) => {
            card.adjustments.push(Adjustment { points, reason, by });
        }
        (_, Word::Corrected { original, diff, deduction, reason, .. })
            if original == record.digest =>
        {
            card.adjustments.push(Adjustment { points: -deduction, reason, by });
            card.correction = Some(diff);
        }
        (_, Word::Held { reason }) => card.held = Some(reason),
        _ => {}
    }
}
