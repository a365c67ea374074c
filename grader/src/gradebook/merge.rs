//! Joins gradebooks: the shards of one class, or the copies that assistants worked in.
//!
//! A copy shares the start of each subject's rows with its original. A head that the other side
//! knows and has replaced is dropped, and every other head stays. If those disagree, ours counts and
//! theirs are in conflict with it. Every row is brought, so a copy has nothing new the second time.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use rusqlite::params_from_iter;
use rusqlite::types::Value;

use super::ledger::{CLASS, Row, Subject, heads, standing_row};
use super::students::Record;
use super::{Gradebook, Setup, shard};

/// What one of the merged folders added.
pub struct Brought {
    pub dir: PathBuf,
    pub students: usize,
    pub changes: usize,
}

/// Gradebooks that have been found fit to merge.
pub struct Sources {
    books: Vec<Gradebook>,
    /// That of the whole class.
    setup: Setup,
    are_shards: bool,
}

impl Sources {
    pub fn open(dirs: &[PathBuf]) -> Result<Self> {
        let books = dirs.iter().map(|dir| Gradebook::open(dir)).collect::<Result<Vec<_>>>()?;
        let Some(first) = books.first() else { bail!("name the folders to merge") };
        let are_shards = books.iter().any(|book| book.setup.cut.is_some());
        if are_shards {
            shard::check_complete(&books)?;
        }
        books.iter().try_for_each(|book| first.check_same_assignment(book))?;
        let setup = Setup { cut: None, ..first.setup.clone() };
        Ok(Self { books, setup, are_shards })
    }

    /// Merges them all, or none, into the gradebook in `dir`, which need not exist yet.
    pub fn merge_into(&self, dir: &Path) -> Result<(Gradebook, Vec<Brought>)> {
        let mut ours = Gradebook::open_or_start(dir, &self.setup)?;
        let brought = ours.write(|ours| {
            ours.check_same_assignment(&self.books[0])?;
            if self.are_shards {
                ours.adopt(&self.setup)?;
            }
            ensure!(
                ours.setup.cut.is_none(),
                "{} holds a shard; choose another --out",
                dir.display()
            );
            let others = self.books.iter().filter(|theirs| !same_folder(&theirs.dir, dir));
            let brought = others.map(|theirs| theirs.read(|| ours.bring(theirs, self.are_shards)));
            let brought = brought.collect::<Result<_>>()?;
            ours.refresh_terms()?;
            ours.note_arrival(&ours.folder(), &ours.students()?)?;
            Ok(brought)
        })?;
        Ok((ours, brought))
    }
}

fn same_folder(a: &Path, b: &Path) -> bool {
    a.canonicalize().is_ok_and(|a| b.canonicalize().is_ok_and(|b| a == b))
}

impl Gradebook {
    fn check_same_assignment(&self, other: &Self) -> Result<()> {
        let (ours, theirs) = (&self.outline().id, &other.outline().id);
        ensure!(
            ours == theirs,
            "{} is the gradebook of {ours} and {} of {theirs}; merge one assignment at a time",
            self.dir.display(),
            other.dir.display()
        );
        Ok(())
    }

    /// A shard is a fresh grading, and replaces ours. A copy only adds what we lack.
    fn bring(&self, theirs: &Self, is_shard: bool) -> Result<Brought> {
        let mut brought = Brought { dir: theirs.dir.clone(), students: 0, changes: 0 };
        for id in theirs.students()? {
            let record = theirs.record(&id)?;
            if is_shard || self.find_record(&id)?.is_none() {
                self.store_record(&record)?;
                brought.students += 1;
            }
            self.bring_results(theirs, &record, is_shard)?;
        }
        if !is_shard {
            for (folder, students) in theirs.arrivals()? {
                self.note_arrival(&folder, &students)?;
            }
        }
        brought.changes = self.bring_ledger(theirs)?;
        Ok(brought)
    }

    /// Returns how many of their changes now count, or did when they were made.
    fn bring_ledger(&self, theirs: &Self) -> Result<usize> {
        // In their order, which is the order in which they are undone.
        for row in theirs.ledger("TRUE", [])? {
            self.store_step(&row.step)?;
        }
        let mut changes = 0;
        for id in theirs.students()?.iter().map(String::as_str).chain([CLASS]) {
            let mut subjects = theirs.subjects(id)?;
            if id == CLASS {
                let terms = theirs.unrecorded_terms()?.into_iter();
                subjects.extend(terms.map(|row| (row.subject.clone(), vec![row])));
            }
            for (subject, rows) in subjects {
                let ours = self.rows_on(id, &subject)?;
                if rows.iter().all(|row| has(&ours, row)) {
                    continue;
                }
                let rows = rows.into_iter().map(|row| theirs.upgraded(row));
                for row in news(&ours, &rows.collect::<Result<Vec<_>>>()?) {
                    changes += usize::from(!row.set_aside && !has(&ours, &row));
                    self.append(&row)?;
                }
            }
        }
        Ok(changes)
    }

    fn bring_results(&self, theirs: &Self, record: &Record, replace: bool) -> Result<()> {
        let sql =
            "SELECT student, original, digest, rubric, engine, has_error, grading, transcripts
                   FROM result WHERE student = ?1";
        let results = theirs.rows(sql, [&record.id], |row| {
            let columns = (0..8).map(|column| row.get::<_, Value>(column));
            Ok((row.get::<_, String>(2)?, columns.collect::<Result<Vec<_>, _>>()?))
        })?;
        let digests = results.iter().map(|(digest, _)| digest).chain([&record.digest]);
        for digest in digests.collect::<BTreeSet<_>>() {
            self.store_files_as(digest, &theirs.version(record, digest)?.files)?;
        }
        let verb = if replace { "REPLACE" } else { "INSERT OR IGNORE" };
        let sql = format!("{verb} INTO result VALUES (NULL, ?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8)");
        for (_, columns) in results {
            if self.execute(&sql, params_from_iter(columns))? > 0 {
                self.touch(&record.id)?;
            }
        }
        Ok(())
    }
}

/// The rows on one subject to append to ours, marked as set aside where they must not count.
fn news(ours: &[Row], theirs: &[Row]) -> Vec<Row> {
    let wanted = merged_heads(ours, theirs);
    let theirs_counts = wanted.first().is_some_and(|row| !has(ours, row));
    let unknown = theirs.iter().filter(|row| !has(ours, row));
    let unknown = unknown.map(|it| Row { set_aside: it.set_aside || !theirs_counts, ..it.clone() });
    let mut rows: Vec<Row> = ours.iter().cloned().chain(unknown).collect();
    let present = heads(&rows);
    let are_right =
        present.len() == wanted.len() && present.iter().zip(&wanted).all(|(a, b)| a.is(b));
    if !are_right {
        let placed = wanted.into_iter().enumerate();
        rows.extend(placed.map(|(at, row)| Row { set_aside: at > 0, ..row.clone() }));
    }
    rows.split_off(ours.len())
}

/// The heads that neither side has replaced, with the one that counts first.
fn merged_heads<'a>(ours: &'a [Row], theirs: &'a [Row]) -> Vec<&'a Row> {
    let outlives = |row: &&Row| !has(theirs, row) || has(heads(theirs), row);
    let kept: Vec<&Row> = heads(ours).iter().filter(outlives).collect();
    let new: Vec<&Row> = heads(theirs).iter().filter(|row| !has(ours, row)).collect();
    if (new.is_empty() && kept.is_empty()) || only_began(theirs, ours) {
        heads(ours).iter().collect()
    } else if only_began(ours, theirs) {
        heads(theirs).iter().collect()
    } else if !kept.is_empty() && went_back(theirs, ours) {
        kept
    } else if !new.is_empty() && went_back(ours, theirs) {
        new
    } else {
        [kept, new].concat()
    }
}

/// Whether one side changed a subject and changed it back, while the other knew of neither.
fn went_back(side: &[Row], other: &[Row]) -> bool {
    let own = side.iter().rposition(|row| has(other, row)).map_or(0, |shared| shared + 1);
    let (shared, since) = side.split_at(own);
    since.len() > 1
        && heads(shared).len() <= 1
        && since.iter().all(|row| !row.set_aside)
        && since.last().and_then(Row::word) == shared.last().and_then(Row::word)
}

/// Whether both sides wrote the same annotation, and only the other has reworded it since.
fn only_began(side: &[Row], other: &[Row]) -> bool {
    let (Some(first), Some(now)) = (other.first(), standing_row(other)) else { return false };
    matches!(first.subject, Subject::Annotation(_))
        && now.entry.is_some()
        && !now.agrees_with(first)
        && side.iter().all(|row| row.agrees_with(first))
}

fn has(rows: &[Row], row: &Row) -> bool {
    rows.iter().any(|own| own.is(row))
}
