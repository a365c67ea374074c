//! The SQLite file: opening it, its format, transactions, and taking turns with other commands.
//!
//! It keeps SQLite's rollback journal. A write-ahead log would be unsafe on the network drives that
//! clusters use, and would leave decisions behind when someone copies the one file.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail};
use rusqlite::types::{Assign, FromSql, FromSqlError, FromSqlResult, ValueRef};
use rusqlite::{Connection, ErrorCode, OpenFlags, OptionalExtension, Params, Row, ToSql};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::Setup;
use crate::output::GRADEBOOK as FILE;
use crate::types::Outline;

const GRADING_LOCK: &str = ".grading.lock";
/// Format 3 has the tables of format 2, and more subjects in its ledger.
const FORMAT: i32 = 3;
/// "GRDR", which tells our file from any other SQLite database.
const APPLICATION: i32 = 0x4752_4452;
/// Longer than the longest transaction, which reads in a whole class.
const PATIENCE: Duration = Duration::from_secs(300);

pub struct Gradebook {
    db: Connection,
    pub(super) dir: PathBuf,
    pub(super) setup: Setup,
    pub(super) format: i32,
}

impl Gradebook {
    pub fn open(dir: &Path) -> Result<Self> {
        Self::find(dir)?.ok_or_else(|| {
            let dir = dir.display();
            anyhow!("{dir} holds no gradebook; name the folder that `grader grade --out` wrote")
        })
    }

    pub(super) fn find(dir: &Path) -> Result<Option<Self>> {
        if !dir.join(FILE).is_file() {
            return Ok(None);
        }
        let db = connect(dir, OpenFlags::empty())?;
        let setup = stored_setup(&db, dir).map_err(|error| explain(error, dir))?;
        Ok(setup.map(|(setup, format)| Self { db, dir: dir.to_owned(), setup, format }))
    }

    /// Opens the gradebook in `dir`. If there is none, the first write makes it, with `setup`.
    pub(super) fn open_or_start(dir: &Path, setup: &Setup) -> Result<Self> {
        let db = connect(dir, OpenFlags::SQLITE_OPEN_CREATE)?;
        Ok(Self { db, dir: dir.to_owned(), setup: setup.clone(), format: FORMAT })
    }

    /// Whether `grade` or `merge` has begun to work in this folder.
    pub fn has_used(dir: &Path) -> bool {
        dir.join(FILE).is_file() || dir.join(GRADING_LOCK).is_file()
    }

    pub fn dir(&self) -> &Path {
        &self.dir
    }

    pub fn outline(&self) -> &Outline {
        &self.setup.outline
    }

    /// Does all of `work` or none of it, on the newest setup.
    pub(super) fn write<T>(&mut self, work: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let attempt = || {
            self.db.execute_batch("BEGIN IMMEDIATE")?;
            match stored_setup(&self.db, &self.dir)? {
                Some(stored) => (self.setup, self.format) = stored,
                None => self.lay_out()?,
            }
            if self.format == 1 {
                self.db.execute_batch(include_str!("schema-2.sql"))?;
            }
            if self.format < FORMAT {
                self.upgrade()?;
                self.db.pragma_update(None, "user_version", FORMAT)?;
                self.format = FORMAT;
            }
            let done = work(self)?;
            self.db.execute_batch("COMMIT")?;
            Ok(done)
        };
        let outcome = attempt();
        self.settle(outcome)
    }

    /// Shows `work` the gradebook as it is at one moment.
    pub(super) fn read<T>(&self, work: impl FnOnce() -> Result<T>) -> Result<T> {
        if !self.db.is_autocommit() {
            return work();
        }
        self.db.execute_batch("BEGIN")?;
        self.settle(work())
    }

    fn settle<T>(&self, outcome: Result<T>) -> Result<T> {
        // Should even this fail, SQLite rolls back when the file is next opened.
        if !self.db.is_autocommit() {
            let _ = self.db.execute_batch("ROLLBACK");
        }
        outcome.map_err(|error| explain(error, &self.dir))
    }

    fn lay_out(&self) -> Result<()> {
        self.db.execute_batch(include_str!("schema-1.sql"))?;
        self.db.execute_batch(include_str!("schema-2.sql"))?;
        self.db.pragma_update(None, "application_id", APPLICATION)?;
        self.db.pragma_update(None, "user_version", FORMAT)?;
        self.execute("INSERT INTO setup VALUES (?1)", [Json(&self.setup)]).map(drop)
    }

    pub(super) fn execute(&self, sql: &str, params: impl Params) -> Result<usize> {
        Ok(self.db.prepare_cached(sql)?.execute(params)?)
    }

    pub(super) fn row<T>(
        &self,
        sql: &str,
        params: impl Params,
        read: impl FnOnce(&Row) -> rusqlite::Result<T>,
    ) -> Result<Option<T>> {
        self.read(|| Ok(self.db.prepare_cached(sql)?.query_row(params, read).optional()?))
    }

    pub(super) fn rows<T>(
        &self,
        sql: &str,
        params: impl Params,
        read: impl FnMut(&Row) -> rusqlite::Result<T>,
    ) -> Result<Vec<T>> {
        self.read(|| {
            let mut statement = self.db.prepare_cached(sql)?;
            Ok(statement.query_map(params, read)?.collect::<Result<_, _>>()?)
        })
    }
}

fn connect(dir: &Path, flags: OpenFlags) -> Result<Connection> {
    // An absolute path cannot be taken for a `file:` URI.
    let path = std::path::absolute(dir.join(FILE))?;
    let db = Connection::open_with_flags(path, flags | OpenFlags::SQLITE_OPEN_READ_WRITE)
        .map_err(|error| explain(error.into(), dir))?;
    db.busy_timeout(PATIENCE)?;
    db.set_prepared_statement_cache_capacity(64);
    Ok(db)
}

/// The setup, and the file's format. `None` for the empty file that a first run leaves if it is
/// killed early.
fn stored_setup(db: &Connection, dir: &Path) -> Result<Option<(Setup, i32)>> {
    let sql = "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
               FROM pragma_application_id, pragma_user_version";
    let header: (i32, i32, i32) = db.query_row(sql, [], |row| row.try_into())?;
    let path = dir.join(FILE);
    match header {
        (APPLICATION, format @ 1..=FORMAT, _) => {
            let setup = db.query_row("SELECT json FROM setup", [], |row| json(row, 0))?;
            Ok(Some((setup, format)))
        }
        (APPLICATION, format, _) if format > FORMAT => bail!(
            "{} is of format {format}, and this grader reads up to format {FORMAT}; \
             install a newer grader",
            path.display()
        ),
        // These are only ever written after the gradebook.
        (0, 0, 0) if ["results.json", "grades.csv"].iter().any(|it| dir.join(it).exists()) => {
            bail!(
                "{} is empty or lost, though a class was graded there; restore a copy of it, or grade \
             into a new folder. The results beside it are untouched, and still show \
             people's decisions",
                path.display()
            )
        }
        (0, 0, 0) => Ok(None),
        _ => bail!("{} is not a gradebook; choose another folder", path.display()),
    }
}

/// Gives the database's own errors a file, a cause and a next step.
fn explain(error: anyhow::Error, dir: &Path) -> anyhow::Error {
    let Some(cause) = error.downcast_ref::<rusqlite::Error>() else { return error };
    let advice = match cause.sqlite_error_code() {
        Some(ErrorCode::DiskFull | ErrorCode::SystemIoFailure) => {
            "nothing saved earlier is lost: make room on the disk and run the command again"
        }
        Some(ErrorCode::DatabaseBusy) => "run the command again when the other one has ended",
        Some(ErrorCode::ReadOnly | ErrorCode::CannotOpen | ErrorCode::PermissionDenied) => {
            "check that you may write in that folder, and that its disk has room"
        }
        _ => "if it is damaged, restore a copy of it, or grade into a new folder",
    };
    anyhow!("cannot use {}: {cause}; {advice}", dir.join(FILE).display())
}

/// Held while a command does something in the folder that only one may do at a time. The system
/// lets go of it when the process ends, however it ends.
pub struct FileLock {
    _lock: File,
}

impl FileLock {
    /// Waits for the lock on the file `name`, after calling `waiting` if someone else has it.
    pub(super) fn take(dir: &Path, name: &str, waiting: impl FnOnce()) -> Result<Self> {
        let take = || {
            fs::create_dir_all(dir)?;
            let path = dir.join(name);
            let file = File::options().create(true).write(true).truncate(false).open(path)?;
            match file.try_lock() {
                Ok(()) => {}
                Err(TryLockError::WouldBlock) => {
                    waiting();
                    file.lock()?;
                }
                Err(TryLockError::Error(error)) => return Err(error),
            }
            Ok(Self { _lock: file })
        };
        take().with_context(|| format!("cannot write in the folder {}", dir.display()))
    }
}

impl Gradebook {
    /// The lock on results, which `grade` and `merge` need. Decisions need none.
    pub fn reserve(dir: &Path, waiting: impl FnOnce()) -> Result<FileLock> {
        FileLock::take(dir, GRADING_LOCK, waiting)
    }
}

/// A value kept in a column as JSON.
pub(super) struct Json<T>(pub T);

impl<T: Serialize> ToSql for Json<T> {
    fn to_sql(&self, column: Assign) -> rusqlite::Result<()> {
        let text = serde_json::to_string(&self.0)
            .map_err(|error| rusqlite::Error::ToSqlConversionFailure(error.into()))?;
        column.assign_transient_text(text)
    }
}

impl<T: DeserializeOwned> FromSql for Json<T> {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        let text = value.as_str_or_null()?.unwrap_or("null");
        serde_json::from_str(text).map(Json).map_err(FromSqlError::other)
    }
}

pub(super) fn json<T: DeserializeOwned>(row: &Row, column: usize) -> rusqlite::Result<T> {
    row.get(column).map(|Json(value)| value)
}
