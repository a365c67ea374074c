//! Holds an interpreter to what an assignment needs, by the records that installers leave.

use std::fs;
use std::path::Path;

use anyhow::{Result, anyhow, ensure};

use super::Interpreter;
use crate::types::{Needs, Release, Requirement};

impl Interpreter {
    /// Each need, with the version that meets it or else what to do about it.
    pub fn meets(&self, needs: &Needs) -> Vec<(String, Result<String>)> {
        let python = needs.python.map(|it| (format!("Python {it} or later"), self.is_at_least(it)));
        let packages = needs.requirements.iter().map(|it| (it.to_string(), self.has(it)));
        python.into_iter().chain(packages).collect()
    }

    fn is_at_least(&self, oldest: Release) -> Result<String> {
        ensure!(
            Release::of(&self.version) >= Some(oldest),
            "{} is Python {}; install a newer one, and name it with --python",
            self.executable.display(),
            self.version
        );
        Ok(self.version.clone())
    }

    /// The installed version of a package, if that will do.
    pub fn has(&self, requirement: &Requirement) -> Result<String> {
        let entries = self.path.iter().flat_map(fs::read_dir).flatten().flatten();
        let mut versions = entries.filter_map(|entry| version(&entry.path(), requirement));
        let state = match versions.next() {
            Some(version) if requirement.takes(&version) => return Ok(version),
            Some(version) => format!("version {version} is installed"),
            None => "it is not installed".to_owned(),
        };
        let python = self.executable.display();
        Err(anyhow!("{state}; run: {python} -m pip install \"{requirement}\""))
    }
}

/// The version in a record such as `numpy-2.1.0.dist-info`, if it is the required package's.
fn version(record: &Path, requirement: &Requirement) -> Option<String> {
    let name = record.file_name()?.to_str()?;
    let stem = name.strip_suffix(".dist-info").or(name.strip_suffix(".egg-info"))?;
    if !requirement.is_for(stem.split('-').next()?) {
        return None;
    }
    let files = [record.join("METADATA"), record.join("PKG-INFO"), record.to_owned()];
    let metadata = files.iter().find_map(|file| fs::read(file).ok())?;
    let metadata = String::from_utf8_lossy(&metadata);
    metadata.lines().find_map(|line| Some(line.strip_prefix("Version:")?.trim().to_owned()))
}
