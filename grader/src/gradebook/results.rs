//! The computed results: which are out of date, and storing new ones.

use anyhow::Result;

use super::Gradebook;
use super::store::Json;
use crate::types::{Graded, Submission};

/// One version of a student's files: the hand-in itself, or a corrected copy of it.
#[derive(Clone, Debug)]
pub struct Version {
    pub student: String,
    pub(super) original: String,
    pub(super) digest: String,
}

impl Gradebook {
    /// What is new, was graded by another rubric or engine, or ended in an error.
    pub fn due(&self) -> Result<Vec<Version>> {
        self.outdated(true)
    }

    pub(super) fn is_graded(&self) -> Result<bool> {
        Ok(self.outdated(false)?.is_empty())
    }

    fn outdated(&self, with_errors: bool) -> Result<Vec<Version>> {
        let sql = "
            WITH version (student, original, digest) AS (
                SELECT id, digest, digest FROM student WHERE trouble IS NULL
                UNION
                SELECT student, original, result.digest FROM result JOIN student AS s
                ON s.id = student AND s.digest = original AND trouble IS NULL)
            SELECT student, original, digest
            FROM version LEFT JOIN result USING (student, original, digest)
            WHERE rubric IS NOT ?1 OR engine IS NOT ?2 OR (has_error AND ?3) ORDER BY student";
        self.rows(sql, (&self.setup.rubric, &self.setup.engine, with_errors), |row| {
            Ok(Version { student: row.get(0)?, original: row.get(1)?, digest: row.get(2)? })
        })
    }

    pub fn files_of(&self, version: &Version) -> Result<Submission> {
        self.version(&self.record(&version.student)?, &version.digest)
    }

    pub fn store_results(&mut self, results: &[(&Version, Graded)]) -> Result<()> {
        self.write(|book| {
            let engine = &book.setup.engine;
            results
                .iter()
                .try_for_each(|(version, graded)| book.store_result(version, engine, graded))
        })
    }

    pub(super) fn store_result(
        &self,
        version: &Version,
        engine: &str,
        graded: &Graded,
    ) -> Result<()> {
        let (Version { student, original, digest }, (grading, transcripts)) = (version, graded);
        let (rubric, has_error) = (&self.setup.rubric, grading.first_error().is_some());
        self.execute(
            "REPLACE INTO result VALUES (NULL, ?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8)",
            (
                student,
                original,
                digest,
                rubric,
                engine,
                has_error,
                Json(grading),
                Json(transcripts),
            ),
        )?;
        self.touch(student)
    }
}
