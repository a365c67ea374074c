//! An assignment as one file, which stands wherever a rubric's path does.
//!
//! It is JSON and not a zip, so that neither a browser nor intake unpacks it among a student's work.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};
use starlark::environment::Globals;

use super::load::{build, locate};
use super::storage::{LARGEST_FILE, Storage, key};
use super::{FORMAT, Rubric, validate};

/// The rubric's name among the files.
pub(super) const RUBRIC: &str = "rubric.toml";

#[derive(Serialize, Deserialize)]
pub struct Package {
    format: u32,
    /// Just those that the rubric reads, by their paths from it. So no solution is among them.
    pub(super) files: BTreeMap<String, String>,
}

impl Package {
    pub fn of(assignment: &str, globals: &Globals) -> Result<(Self, Rubric)> {
        let (storage, path) = locate(assignment)?;
        let (package, rubric) = Self::gather(storage, &path, globals)?;
        validate::snapshots(&rubric, assignment)?;
        Ok((package, rubric))
    }

    /// Loads a rubric, and keeps what that took from the storage.
    pub(super) fn gather(
        mut storage: Storage,
        path: &Path,
        globals: &Globals,
    ) -> Result<(Self, Rubric)> {
        storage.keep_copies();
        let rubric = build(&mut storage, path, globals)?;
        let folder = path.parent().unwrap_or(Path::new(""));
        let name = |read: PathBuf| match read == path {
            true => RUBRIC.to_owned(),
            false => key(read.strip_prefix(folder).unwrap_or(&read)),
        };
        let files = storage.into_copies().map(|(read, text)| (name(read), text)).collect();
        Ok((Self { format: FORMAT, files }, rubric))
    }

    /// `None` if the text is not meant as a package. TOML never opens with a brace.
    pub fn parse(text: &str) -> Result<Option<Self>> {
        const DAMAGED: &str = "it is a damaged or incomplete package; get a fresh copy";
        if !text.trim_start().starts_with('{') {
            return Ok(None);
        }
        let json: serde_json::Value = serde_json::from_str(text).ok().context(DAMAGED)?;
        ensure!(
            json["format"].as_u64().is_none_or(|format| format == u64::from(FORMAT)),
            "this release of grader reads packages of format {FORMAT}; install a newer one"
        );
        let package = Self::deserialize(json).ok().filter(|it| it.files.contains_key(RUBRIC));
        package.context(DAMAGED).map(Some)
    }

    pub(super) fn into_storage(self) -> (Storage, PathBuf) {
        let files = self.files.into_iter().map(|(path, text)| (path, text.into_bytes()));
        (Storage::of(files.collect()), RUBRIC.into())
    }

    pub fn paths(&self) -> impl Iterator<Item = &str> {
        self.files.keys().map(String::as_str)
    }

    pub fn to_json(&self) -> Result<String> {
        let json = serde_json::to_string_pretty(self)? + "\n";
        ensure!(
            json.len() as u64 <= LARGEST_FILE,
            "the assignment is past the limit of {} MiB for a package; use smaller fixtures",
            LARGEST_FILE >> 20
        );
        Ok(json)
    }
}
