//! What the files beside the gradebook show, and which of them are behind it.

use anyhow::Result;

use super::store::{FileLock, json};
use super::{Gradebook, names};

/// What a student's feedback should show, and whether it does.
pub struct Publication {
    pub id: String,
    /// The name of their files, without an ending.
    pub stem: String,
    revision: i64,
    result: Option<i64>,
    pub page_is_due: bool,
    pub transcripts_are_due: bool,
}

impl Gradebook {
    pub fn lock_files(&self) -> Result<FileLock> {
        FileLock::take(&self.dir, ".publishing.lock", || {})
    }

    /// Read with the setup that they belong to, which may be newer than ours.
    pub fn publications(&mut self) -> Result<Vec<Publication>> {
        let sql = "SELECT s.id, stem, revision, result.id,
                       revision IS NOT published_revision, result.id IS NOT published_result
                   FROM student AS s LEFT JOIN result
                   ON student = s.id AND original = s.digest AND result.digest = s.digest
                   ORDER BY s.id";
        self.write(|book| {
            book.rows(sql, [], |row| {
                let (id, stem, revision, result, page_is_due, transcripts_are_due) =
                    row.try_into()?;
                Ok(Publication { id, stem, revision, result, page_is_due, transcripts_are_due })
            })
        })
    }

    /// Each transcript's file name and text.
    pub fn transcripts(&self, of: &Publication) -> Result<Vec<(String, String)>> {
        let sql = "SELECT transcripts FROM result WHERE id = ?1";
        let stored: Vec<(String, String)> =
            self.row(sql, [of.result], |row| json(row, 0))?.unwrap_or_default();
        let safe = |name: &str| names::stem(name.trim_end_matches(".snap")) + ".snap";
        Ok(stored.into_iter().map(|(name, text)| (safe(&name), text)).collect())
    }

    pub fn mark_published(&mut self, published: &[Publication]) -> Result<()> {
        let sql = "UPDATE student SET published_revision = ?2, published_result = ?3 WHERE id = ?1";
        self.write(|book| {
            for due in published.iter().filter(|it| it.page_is_due || it.transcripts_are_due) {
                book.execute(sql, (&due.id, due.revision, due.result))?;
            }
            Ok(())
        })
    }
}
