//! Test frameworks as data.

use std::sync::LazyLock;

use serde::Deserialize;

use super::{Languages, Pattern};

/// One for Python is run by the harness of its name, under the driver. Any other has a `console`.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Framework {
    pub name: String,
    /// The endings of its files of tests.
    extensions: Vec<String>,
    /// Matches such a file's text.
    recognise: Pattern,
    /// How a person runs one test, with `{file}` and `{name}` for the test's.
    pub command: Vec<String>,
    /// The Python package that holds it, unless it comes with Python.
    pub requirement: Option<String>,
    /// A student's files that could change what it does, and so are left out. `*` is any text.
    pub ignores: Vec<String>,
    pub console: Option<Console>,
}

/// A framework's own program, which runs tests and writes JUnit XML.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Console {
    /// How a file of tests is built, and the program started.
    pub language: Languages,
    /// Its files, where the Debian and Ubuntu `package` puts them.
    pub libraries: Vec<String>,
    pub package: String,
    /// The environment variable by which a person names other files.
    pub variable: String,
    /// The one by which the toolchain is told of them.
    pub path_variable: String,
    /// The arguments that run every test, and those that run the test `{name}`.
    pub list: Vec<String>,
    pub select: Vec<String>,
    /// Where the XML is written.
    pub report: String,
    /// What it prints before any of the student's code runs.
    pub started: String,
    /// These capture a test's name within its class, and its title, from its `system-out`.
    pub member: Pattern,
    pub title: Pattern,
}

#[derive(Deserialize)]
struct Table {
    framework: Vec<Framework>,
}

static TABLE: LazyLock<Table> = LazyLock::new(|| {
    toml::from_str(include_str!("frameworks.toml")).expect("the frameworks are tested")
});

impl Framework {
    pub fn all() -> impl Iterator<Item = &'static Self> {
        TABLE.framework.iter()
    }

    pub fn named(name: &str) -> Option<&'static Self> {
        Self::all().find(|framework| framework.name == name)
    }

    /// The framework that a file's tests are written for, if it has any.
    pub fn of(file: &str, text: &str) -> Option<&'static Self> {
        Self::all().find(|framework| framework.recognises(file, text))
    }

    pub fn recognises(&self, file: &str, text: &str) -> bool {
        let ending = file.rsplit_once('.').map_or("", |(_, ending)| ending);
        self.extensions.iter().any(|it| it == ending) && self.recognise.0.is_match(text)
    }
}
