//! `grader unpack`: the files that an assignment gives to students.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::{Exit, print};
use crate::grade;
use crate::text::one_line;

/// Write an assignment's starter files, helper files and open tests into your folder
///
/// A file that is already there is left as it is.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  grader unpack
  grader unpack lab3.grader --out lab3")]
pub struct Args {
    /// A package, or a rubric's path [default: the .grader file in this folder]
    assignment: Option<String>,
    /// The folder to write them in
    #[arg(long, value_name = "DIR", default_value = ".")]
    out: PathBuf,
}

impl Args {
    pub fn run(self) -> Result<Exit> {
        let assignment = match self.assignment {
            Some(named) => named,
            None => grade::package_in(Path::new("."))?
                .context("this folder has no .grader file; save your instructor's here first")?,
        };
        let files = grade::load(&assignment)?.handout();
        ensure!(!files.is_empty(), "{assignment} has no files to unpack; start with an empty one");
        for (name, file) in files {
            let is_new = write_new(&self.out.join(&name), &file.bytes)
                .with_context(|| format!("cannot write {name} in {}", self.out.display()))?;
            let done = if is_new { "Wrote" } else { "Kept your" };
            print(format_args!("{done} {}\n", one_line(&name)))?;
        }
        Ok(Exit::Done)
    }
}

/// Says whether the file was new, and so was written.
fn write_new(path: &Path, bytes: &[u8]) -> io::Result<bool> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    match File::create_new(path) {
        Err(error) if error.kind() == io::ErrorKind::AlreadyExists => Ok(false),
        file => file?.write_all(bytes).map(|()| true),
    }
}
