//! The way up from older formats, which are read as they are and upgraded by the first write.
//!
//! Format 1's words do not say what they were made against. They are taken to fit the verdicts that
//! stand at the upgrade, on the files that counted when they were said. Format 2's terms are not in
//! its ledger.

use anyhow::Result;

use super::Gradebook;
use super::ledger::{Entry, Row, Subject, Word};
use super::store::Json;

impl Gradebook {
    pub(super) fn upgrade(&self) -> Result<()> {
        if self.format == 1 {
            self.add_bases()?;
        }
        self.unrecorded_terms()?.iter().try_for_each(|row| self.append(row))
    }

    fn add_bases(&self) -> Result<()> {
        // Where it was first graded is not known.
        self.note_arrival("", &self.students()?)?;
        let ids: Vec<i64> = self.rows("SELECT id FROM change ORDER BY id", [], |row| row.get(0))?;
        for (id, row) in ids.into_iter().zip(self.ledger("TRUE", [])?) {
            let entry = self.upgraded(row)?.entry;
            self.execute("UPDATE change SET entry = ?2 WHERE id = ?1", (id, entry.map(Json)))?;
        }
        Ok(())
    }

    /// One of this gradebook's rows, as the newest format has it.
    pub(super) fn upgraded(&self, mut row: Row) -> Result<Row> {
        let Some(Entry { word, .. }) = row.entry.as_mut().filter(|_| self.format == 1) else {
            return Ok(row);
        };
        match (&row.subject, word) {
            (Subject::Line(line), Word::Decided { basis, digest, .. }) => {
                let earlier = self.ledger("student = ?1", [&row.student])?.into_iter();
                let earlier = earlier.take_while(|other| other.step.name != row.step.name);
                let corrections = earlier.filter(|it| it.subject == Subject::Correction).collect();
                let said = [(Subject::Correction, corrections)].into();
                let dossier = self.dossier_with(&row.student, said)?;
                *basis = dossier.basis(line).filter(|_| *digest == dossier.record.digest);
            }
            (Subject::Pair(other), word) => *word = self.compared(&row.student, other)?,
            _ => {}
        }
        Ok(row)
    }
}
