//! An instructor's own tests: their files, and the test that each line names.

mod definitions;
mod open;

use std::path::Path;
use std::sync::Arc;

use anyhow::Result;
use schemars::JsonSchema;
use serde::Deserialize;

use super::document::{At, Document};
use super::storage::Storage;
use super::supplied;
use super::toml_file::TomlFile;
use crate::types::{Files, Framework, Test};

/// One of the tests in the rubric's `tests`.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
#[schemars(rename = "Test")]
pub struct Written {
    /// "pytest", "unittest", "doctest" or "junit5".
    framework: String,
    /// The file that holds it, by its name beside the program.
    file: String,
    /// Its name within that file, as `grader import tests` writes it.
    #[serde(default)]
    name: String,
    /// Students are told only whether it passed, and their package does not hold it.
    #[serde(default)]
    hidden: bool,
}

pub struct Suite {
    all: Arc<Files>,
    /// The same files, with only the tests that lines name and do not hide.
    pub open: Arc<Files>,
}

impl Suite {
    pub fn load(
        storage: &mut Storage,
        toml_file: &TomlFile,
        folder: &Path,
        document: &Document,
    ) -> Result<Self> {
        let all = supplied::read(storage, toml_file, folder, &document.tests)?;
        if let Some(program) = document.programs.iter().find(|it| all.contains_key(&it.file)) {
            let mistake = format!("students write {}, so it cannot be a test", program.file);
            return Err(toml_file.error(&document.tests.span, &mistake, "move it out of `tests`"));
        }
        let tests: Vec<_> = document.lines.iter().filter_map(|line| line.test.as_ref()).collect();
        for test in &tests {
            let At { value: Written { framework, file, .. }, span } = test;
            if Framework::named(framework).is_none() {
                let known = Framework::all().map(|framework| framework.name.as_str());
                return Err(toml_file.unknown(span, "framework", framework, known));
            } else if !all.contains_key(file) {
                let known = all.keys().map(String::as_str);
                return Err(toml_file.unknown(span, "file in `tests` named", file, known));
            }
        }
        let open = open::files(&all, &tests).map_err(|test| {
            toml_file.error(
                &test.span,
                &format!("`{}` is hidden, but its code would stay in students' copy", test.name),
                "give it a function of its own, or a file of its own, that no open test uses",
            )
        })?;
        Ok(Self { all: Arc::new(all), open: Arc::new(open) })
    }

    pub fn test(&self, Written { framework, file, name, hidden }: Written) -> Option<Test> {
        let files = Arc::clone(if hidden { &self.all } else { &self.open });
        Some(Test { framework: Framework::named(&framework)?, file, name, hidden, files })
    }
}
