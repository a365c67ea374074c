//! Which students came in together. Reviewers' shares are cut from each batch by itself, so that a
//! late batch in one copy moves nobody in the others.

use anyhow::Result;

use super::Gradebook;
use super::store::{Json, json};

pub struct Batch {
    /// Sorted.
    pub students: Vec<String>,
    /// It was graded into this copy of a gradebook, so the other copies lack it.
    pub is_local: bool,
}

impl Gradebook {
    /// Oldest first.
    pub fn batches(&self) -> Result<Vec<Batch>> {
        let (arrivals, here) = (self.arrivals()?, self.folder());
        let is_copy = arrivals.first().is_some_and(|(folder, _)| *folder != here);
        let batch = |(folder, students)| Batch { students, is_local: is_copy && folder == here };
        Ok(arrivals.into_iter().map(batch).collect())
    }

    /// Each batch's folder and students.
    pub(super) fn arrivals(&self) -> Result<Vec<(String, Vec<String>)>> {
        if self.format == 1 {
            return Ok(vec![(String::new(), self.students()?)]);
        }
        let sql = "SELECT folder, json_group_array(student ORDER BY student) FROM arrival
                   GROUP BY batch ORDER BY batch";
        self.rows(sql, [], |row| Ok((row.get(0)?, json(row, 1)?)))
    }

    /// Makes a batch of those `students` who are in none yet.
    pub(super) fn note_arrival(&self, folder: &str, students: &[String]) -> Result<()> {
        let sql = "INSERT OR IGNORE INTO arrival
                   SELECT value, (SELECT ifnull(max(batch), 0) + 1 FROM arrival), ?1
                   FROM json_each(?2)";
        self.execute(sql, (folder, Json(students))).map(drop)
    }

    pub(super) fn folder(&self) -> String {
        self.dir.canonicalize().unwrap_or_else(|_| self.dir.clone()).to_string_lossy().into_owned()
    }
}
