//! What a person should look at again: words that have gone stale, and conflicts between copies.

use std::collections::BTreeSet;

use anyhow::Result;
use serde::Serialize;

use super::ledger::{CLASS, Row, Subject, Word, heads, is_disputed, standing_row};
use super::{Dossier, Gradebook};

#[derive(Clone, Debug, Serialize)]
pub struct Doubt {
    /// Empty for a conflict over something that is said of the whole class.
    pub student: String,
    pub subject: Subject,
    pub what: String,
    /// Of a conflict, what each person said; the first counts meanwhile. Otherwise empty.
    pub sides: Vec<String>,
}

impl Doubt {
    pub fn is_conflict(&self) -> bool {
        !self.sides.is_empty()
    }

    /// The student's id, or a word for the whole class.
    pub fn whose(&self) -> &str {
        if self.student == CLASS { "(everyone)" } else { &self.student }
    }

    /// Where a merged copy disagreed, and nobody has had a word on the subject since.
    pub(super) fn conflict(student: &str, rows: &[Row]) -> Option<Self> {
        let said = |row: &Row| format!("{} by {}", row.describe(), row.author());
        let all = is_disputed(rows).then(|| heads(rows))?;
        let others = all.iter().filter(|row| !row.agrees_with(&all[0])).map(said);
        let others = others.collect::<Vec<_>>().join(" and ");
        Some(Self {
            student: student.to_owned(),
            subject: all[0].subject.clone(),
            what: format!("kept {}, in conflict with {others}", said(&all[0])),
            sides: all.iter().map(said).collect(),
        })
    }
}

impl Gradebook {
    /// Those of the whole class, and then everyone's in the order of the ids.
    pub fn doubts(&self) -> Result<Vec<Doubt>> {
        self.read(|| {
            let sql = "SELECT DISTINCT student FROM change WHERE student != ?1 ORDER BY student";
            let students = match self.subjects(CLASS)?.values().any(|rows| is_disputed(rows)) {
                true => self.students()?,
                false => self.rows(sql, [CLASS], |row| row.get(0))?,
            };
            let each = students.iter().map(|id| self.doubts_on(&self.dossier(id)?));
            let all = [self.class_doubts()].into_iter().chain(each);
            Ok(all.collect::<Result<Vec<_>>>()?.concat())
        })
    }

    /// The conflicts over annotations and terms.
    pub fn class_doubts(&self) -> Result<Vec<Doubt>> {
        let mut subjects = self.subjects(CLASS)?;
        subjects.retain(|subject, _| !matches!(subject, Subject::Wording { .. }));
        Ok(subjects.values().filter_map(|rows| Doubt::conflict(CLASS, rows)).collect())
    }

    /// A conflict over a meaning is a doubt on everyone who used the words.
    pub fn doubts_on(&self, dossier: &Dossier) -> Result<Vec<Doubt>> {
        let student = &dossier.record.id;
        let mut doubts = Vec::new();
        for rows in dossier.subjects.values() {
            doubts.extend(dossier.stale(rows));
            doubts.extend(Doubt::conflict(student, rows));
        }
        for doubt in &mut doubts {
            doubt.what += &self.gloss(&doubt.subject)?;
        }
        let wordings = dossier.wordings.iter().map(|(_, wording)| Subject::of(wording));
        for subject in wordings.collect::<BTreeSet<_>>() {
            doubts.extend(Doubt::conflict(student, &self.rows_on(CLASS, &subject)?));
        }
        Ok(doubts)
    }
}

impl Dossier {
    fn stale(&self, rows: &[Row]) -> Option<Doubt> {
        let row = standing_row(rows)?;
        let why = self.staleness(&row.subject, row.word()?)?;
        Some(Doubt {
            student: row.student.clone(),
            subject: row.subject.clone(),
            what: format!("{} by {} is stale: {why}", row.describe(), row.author()),
            sides: Vec::new(),
        })
    }

    /// Why a word no longer fits what it was said about.
    pub(super) fn staleness(&self, subject: &Subject, word: &Word) -> Option<String> {
        match (subject, word) {
            (Subject::Line(id), Word::Decided { out_of, digest, basis, .. }) => {
                let Some((line, now)) = self.line(id).zip(self.basis(id)) else {
                    return Some("the rubric no longer has this line, so it does not count".into());
                };
                let why = if line.points != *out_of {
                    format!("the line is now worth {}", line.points)
                } else if *digest != self.record.digest {
                    "the submission has changed".into()
                } else {
                    basis.as_ref()?.change(&now)?.into()
                };
                Some(format!("{why}; {}", now.describe(line.points)))
            }
            (_, Word::Corrected { original, .. }) if *original != self.record.digest => {
                Some("the submission has changed, so it does not count".into())
            }
            (Subject::Pin(pin), _) => self.pins.get(pin)?.staleness.clone(),
            _ => None,
        }
    }
}
