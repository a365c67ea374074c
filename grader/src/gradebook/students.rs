//! The students, and the files that they handed in.

use std::path::Path;

use anyhow::{Result, anyhow};
use rusqlite::params;

use super::store::{Json, json};
use super::{Gradebook, Setup, names};
use crate::intake::{Class, Student};
use crate::types::{File, Files, Origin, Submission};

/// All that is kept about a student, apart from files, results and what people said.
#[derive(Default)]
pub(super) struct Record {
    pub id: String,
    pub name: Option<String>,
    pub late: bool,
    pub origin: Origin,
    pub digest: String,
    pub notes: Vec<String>,
    pub trouble: Option<String>,
}

impl Gradebook {
    /// Stores the class's files in `dir`, beside any students who are there already.
    ///
    /// It is one transaction, so a killed run leaves nobody out: those whom it has not graded show
    /// as errors, which block an export.
    pub fn enrol(dir: &Path, setup: &Setup, class: &Class, read_one: impl Fn()) -> Result<Self> {
        let mut book = Self::open_or_start(dir, setup)?;
        book.write(|book| {
            book.adopt(setup)?;
            for student in &class.students {
                book.admit(student, class.read(student))?;
                read_one();
            }
            book.note_arrival(&book.folder(), &book.students()?)
        })?;
        Ok(book)
    }

    fn admit(&self, student: &Student, submission: Result<Submission>) -> Result<()> {
        let earlier = self.find_record(&student.id)?.unwrap_or_default();
        let (digest, notes, trouble) = match submission {
            Ok(submission) => (self.store_files(&submission)?, submission.notes, None),
            Err(error) => (earlier.digest.clone(), earlier.notes, Some(format!("{error:#}"))),
        };
        let (mut name, mut late) = (student.name.clone(), student.late);
        // Only a roster has real names and Moodle's late marks, and it may be left out or lack them.
        if !student.is_listed {
            name = earlier.name.or(name);
            let is_moodle = matches!(student.origin, Origin::Moodle { .. });
            late |= is_moodle && earlier.late && earlier.digest == digest;
        }
        let (id, mut origin) = (student.id.clone(), student.origin.clone());
        match (&mut origin, earlier.origin) {
            (_, Origin::Folder) => {}
            // A folder settles which files count. The work was still handed in as the LMS said.
            (Origin::Folder, handed_in) => (origin, late) = (handed_in, earlier.late),
            (Origin::Moodle { at: at @ None, .. }, Origin::Moodle { at: known, .. }) => {
                *at = known.filter(|_| earlier.digest == digest);
            }
            _ => {}
        }
        self.store_record(&Record { id, name, late, origin, digest, notes, trouble })
    }

    /// Everyone's id, sorted.
    pub fn students(&self) -> Result<Vec<String>> {
        self.rows("SELECT id FROM student ORDER BY id", [], |row| row.get(0))
    }

    /// Changes when anyone's files, partners or results do, and not with what people say of them.
    pub fn work_stamp(&self) -> Result<String> {
        let sql = "SELECT id || digest || origin FROM student
                   UNION SELECT ifnull(json ->> '$.terms.partners', '') FROM setup
                   UNION SELECT count(*) || ' ' || ifnull(max(id), 0) FROM result ORDER BY 1";
        Ok(self.rows(sql, [], |row| row.get::<_, String>(0))?.join("\n"))
    }

    /// The files as they were last handed in.
    pub fn submission(&self, id: &str) -> Result<Submission> {
        let record = self.record(id)?;
        self.version(&record, &record.digest)
    }

    pub fn origin(&self, id: &str) -> Result<Origin> {
        Ok(self.record(id)?.origin)
    }

    pub(super) fn record(&self, id: &str) -> Result<Record> {
        self.find_record(id)?.ok_or_else(|| {
            let (dir, list) = (self.dir.display(), self.dir.join("grades.csv"));
            anyhow!("{dir} has no student {id:?}; the ids are in {}", list.display())
        })
    }

    pub(super) fn find_record(&self, id: &str) -> Result<Option<Record>> {
        let sql = "SELECT name, late, origin, digest, notes, trouble FROM student WHERE id = ?1";
        self.row(sql, [id], |row| {
            Ok(Record {
                id: id.to_owned(),
                name: row.get(0)?,
                late: row.get(1)?,
                origin: json(row, 2)?,
                digest: row.get(3)?,
                notes: json(row, 4)?,
                trouble: row.get(5)?,
            })
        })
    }

    pub(super) fn store_record(&self, record: &Record) -> Result<()> {
        let Record { id, name, late, origin, digest, notes, trouble } = record;
        // A result repeats the notes that its submission came with.
        self.execute(
            "DELETE FROM result WHERE student = ?1 AND original = digest
             AND ?2 != (SELECT notes FROM student WHERE id = ?1)",
            (id, Json(notes)),
        )?;
        let stem = self.free_stem(id)?;
        let folded = names::folded(&stem);
        self.execute(
            "INSERT INTO student (id, name, late, origin, digest, notes, trouble, stem, folded_stem)
             VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9)
             ON CONFLICT (id) DO UPDATE
             SET (name, late, origin, digest, notes, trouble) = (?2, ?3, ?4, ?5, ?6, ?7),
                 revision = revision + 1
             WHERE (name, late, origin, digest, notes, trouble) IS NOT (?2, ?3, ?4, ?5, ?6, ?7)",
            params![id, name, late, Json(origin), digest, Json(notes), trouble, stem, folded],
        )?;
        Ok(())
    }

    fn free_stem(&self, id: &str) -> Result<String> {
        let stem = names::stem(id);
        let sql = "SELECT 1 FROM student WHERE folded_stem = ?1 AND id != ?2";
        let taken = self.row(sql, (names::folded(&stem), id), |_| Ok(()))?.is_some();
        Ok(if taken { names::marked(id) } else { stem })
    }

    /// Notes that the student's feedback is out of date.
    pub(super) fn touch(&self, id: &str) -> Result<()> {
        self.execute("UPDATE student SET revision = revision + 1 WHERE id = ?1", [id]).map(drop)
    }

    pub(super) fn touch_everyone(&self) -> Result<()> {
        self.execute("UPDATE student SET revision = revision + 1", []).map(drop)
    }

    /// The student's submission with the files that have this digest.
    pub(super) fn version(&self, record: &Record, digest: &str) -> Result<Submission> {
        let sql = "SELECT path, bytes, executable FROM file WHERE digest = ?1";
        let files = self.rows(sql, [digest], |row| {
            let file = File { bytes: row.get::<_, Vec<u8>>(1)?.into(), executable: row.get(2)? };
            Ok((row.get(0)?, file))
        })?;
        let files = Files::from_iter(files);
        Ok(Submission { id: record.id.clone(), files, notes: record.notes.clone() })
    }

    /// Returns the digest that they are kept under.
    pub(super) fn store_files(&self, submission: &Submission) -> Result<String> {
        let digest = submission.digest();
        self.store_files_as(&digest, &submission.files)?;
        Ok(digest)
    }

    pub(super) fn store_files_as(&self, digest: &str, files: &Files) -> Result<()> {
        for (path, file) in files {
            let sql = "INSERT OR IGNORE INTO file VALUES (?1, ?2, ?3, ?4)";
            self.execute(sql, (digest, path, file.executable, &file.bytes[..]))?;
        }
        Ok(())
    }
}
