//! Files to write, gathered first so that a command that fails part way has changed nothing.

use std::fs;
use std::path::PathBuf;

use anyhow::{Result, bail};

use crate::output::Output;

/// Applied in the order given, so a file that names others should come after them.
#[derive(Default)]
pub struct Changes {
    written: Vec<(PathBuf, Vec<u8>)>,
    removed: Vec<PathBuf>,
}

impl Changes {
    pub fn write(&mut self, path: PathBuf, contents: impl Into<Vec<u8>>) {
        self.written.push((path, contents.into()));
    }

    /// For a file that nothing names once the rest is written.
    pub fn remove(&mut self, path: PathBuf) {
        self.removed.push(path);
    }

    /// Applies them, provided that none overwrites anything.
    pub fn create(self) -> Result<()> {
        if let Some((path, _)) = self.written.iter().rev().find(|(path, _)| path.exists()) {
            bail!("{} is there already; choose another folder, or move it away", path.display());
        }
        self.apply()
    }

    pub fn apply(self) -> Result<()> {
        for (path, contents) in &self.written {
            Output::edited(path).write_bytes(contents)?;
        }
        // One that stays behind does no harm.
        self.removed.iter().for_each(|path| drop(fs::remove_file(path)));
        Ok(())
    }
}
