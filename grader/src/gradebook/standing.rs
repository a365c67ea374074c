//! Lays the ledger over one student's results.

use std::collections::BTreeMap;

use anyhow::Result;

use super::Gradebook;
use super::basis::Basis;
use super::ledger::{Entry, Row, Subject, Word, heads, standing_row};
use super::pins::{Fate, Pin};
use super::shard::stamp;
use super::store::json;
use super::students::Record;
use crate::types::{Adjustment, Cause, Decision, Grading, Line, Outcome, Scorecard, Wording};

/// All that is known of a student at one moment.
pub struct Dossier {
    pub card: Scorecard,
    /// The words that their lines turn on, read or not, each with its line's id.
    pub wordings: Vec<(String, Wording)>,
    pub(super) record: Record,
    pub(super) subjects: BTreeMap<Subject, Vec<Row>>,
    pub(super) pins: BTreeMap<Pin, Fate>,
    /// The digest of the files that the verdicts are of.
    pub(super) files: String,
    /// The fingerprint of the rubric that last judged them.
    rubric: String,
    /// By line, what that rubric gave, while a regrade by a newer one is unfinished.
    outdated: BTreeMap<String, Outcome>,
}

impl Gradebook {
    pub fn scorecard(&self, id: &str) -> Result<Scorecard> {
        Ok(self.dossier(id)?.card)
    }

    pub fn dossier(&self, id: &str) -> Result<Dossier> {
        self.read(|| self.dossier_with(id, self.subjects(id)?))
    }

    /// As it would be if only this had been said.
    pub(super) fn dossier_with(
        &self,
        id: &str,
        subjects: BTreeMap<Subject, Vec<Row>>,
    ) -> Result<Dossier> {
        let record = self.record(id)?;
        let correction = subjects.get(&Subject::Correction).and_then(|it| standing_row(it));
        let files = match correction.and_then(Row::word) {
            Some(Word::Corrected { original, copy, .. }) if *original == record.digest => copy,
            _ => &record.digest,
        };
        let files = files.clone();
        let (rubric, mut stored) = self.stored(&record, &files)?;
        let mut wordings = Vec::new();
        for verdict in &mut stored.verdicts {
            let line = &verdict.line;
            wordings.extend(verdict.wordings.iter().map(|it| (line.clone(), it.clone())));
            self.apply_meanings(verdict)?;
        }
        let mut outdated = BTreeMap::new();
        if rubric != self.setup.rubric {
            outdated.extend(stored.verdicts.drain(..).map(|it| (it.line, it.outcome)));
        }
        let card = Scorecard::new(id, self.outline(), self.completed(stored));
        let card = Scorecard { name: record.name.clone(), late: record.late, ..card };
        let pins = BTreeMap::new();
        let mut dossier =
            Dossier { card, wordings, record, subjects, pins, files, rubric, outdated };
        for (subject, entry) in dossier.entries() {
            dossier.overlay(subject, entry);
        }
        self.place_pins(&mut dossier)?;
        self.terms().charge(&mut dossier.card, &dossier.record.origin);
        Ok(dossier)
    }

    /// The last grading of these files, and the fingerprint of its rubric.
    fn stored(&self, record: &Record, digest: &str) -> Result<(String, Grading)> {
        if let Some(trouble) = &record.trouble {
            return Ok((self.setup.rubric.clone(), Grading::errors(self.outline(), trouble)));
        }
        let sql = "SELECT rubric, grading FROM result
                   WHERE student = ?1 AND original = ?2 AND digest = ?3";
        let key = (&record.id, &record.digest, digest);
        Ok(self.row(sql, key, |row| Ok((row.get(0)?, json(row, 1)?)))?.unwrap_or_default())
    }

    /// A verdict for each of the outline's lines, in its order, or else errors.
    fn completed(&self, mut stored: Grading) -> Grading {
        let mut verdicts =
            Grading::errors(self.outline(), "Not graded yet: run `grader grade` again.").verdicts;
        for verdict in stored.verdicts.drain(..) {
            if let Some(place) = verdicts.iter_mut().find(|place| place.line == verdict.line) {
                *place = verdict;
            }
        }
        Grading { verdicts, ..stored }
    }
}

impl Dossier {
    /// Changes with anything that a person would have looked at before changing a line, or with
    /// `None` before changing anything else about the student.
    pub fn stamp(&self, line: Option<&str>) -> String {
        let is_about = |subject: &Subject| match subject {
            Subject::Line(id) => Some(id.as_str()) == line,
            _ => line.is_none(),
        };
        let subjects = self.subjects.iter().filter(|(subject, _)| is_about(subject));
        let rows = subjects.flat_map(|(_, rows)| heads(rows));
        let said: Vec<_> = rows.map(|row| (&row.subject, &row.entry)).collect();
        let judged = line.and_then(|id| Some((self.line(id)?.points, self.basis(id)?.visible())));
        stamp(&(&self.record.digest, said, judged))
    }

    /// What a decision on the line would be made against.
    pub(super) fn basis(&self, id: &str) -> Option<Basis> {
        let scored = self.card.lines.iter().find(|scored| scored.line.id == id)?;
        let outcome = self.outdated.get(id).unwrap_or(&scored.verdict.outcome);
        Some(Basis::new(&self.files, &scored.line, outcome, &self.rubric))
    }

    pub(super) fn line(&self, id: &str) -> Option<&Line> {
        self.card.lines.iter().map(|scored| &scored.line).find(|line| line.id == id)
    }

    /// What counts now, of all that was said.
    pub(super) fn entries(&self) -> Vec<(Subject, Entry)> {
        let rows = self.subjects.values().filter_map(|rows| standing_row(rows));
        rows.filter_map(|row| Some((row.subject.clone(), row.entry.clone()?))).collect()
    }

    fn overlay(&mut self, subject: Subject, Entry { word, by }: Entry) {
        let stale = self.staleness(&subject, &word).is_some();
        let card = &mut self.card;
        match (subject, word) {
            (Subject::Line(id), Word::Decided { points, comment, fails, .. }) => {
                if let Some(scored) = card.lines.iter_mut().find(|scored| scored.line.id == id) {
                    let points = points.min(scored.line.points);
                    scored.decision = Some(Decision { points, comment, fails, by, stale });
                }
            }
            (Subject::Adjustment(reason), Word::Adjusted { points }) => {
                card.adjustments.push(Adjustment { points, reason, by, cause: Cause::Person });
            }
            (_, Word::Corrected { diff, deduction, reason, .. }) if !stale => {
                let (points, cause) = (-deduction, Cause::Correction);
                card.adjustments.push(Adjustment { points, reason, by, cause });
                card.correction = Some(diff);
            }
            (_, Word::Held { reason }) => card.held = Some(reason),
            _ => {}
        }
    }
}
