//! What a rubric's author has written down about its mutants.
//!
//! The file quotes the model solution, so it is read apart from the rubric and never travels with it.

use std::path::Path;
use std::{fs, io};

use anyhow::{Context, Result, bail, ensure};
use serde::{Deserialize, Serialize};

use super::faulty::Change;
use super::model::Model;
use crate::text::decode;

const FORMAT: i64 = 1;

#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Record {
    #[serde(default, rename = "survivor")]
    pub survivors: Vec<Survivor>,
    #[serde(default, rename = "fault")]
    pub faults: Vec<Fault>,
}

/// A mutant that keeps full marks, and why that is right.
#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Survivor {
    pub program: String,
    from: String,
    to: String,
    #[serde(default = "first", skip_serializing_if = "is_first")]
    occurrence: usize,
    reason: String,
}

/// A fault written by hand, which must fail one line alone.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fault {
    pub line: String,
    edits: Vec<Replacement>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Replacement {
    from: String,
    to: String,
}

fn first() -> usize {
    1
}

fn is_first(occurrence: &usize) -> bool {
    *occurrence == 1
}

impl Record {
    /// A file that is not there records nothing.
    pub fn read(path: &Path) -> Result<Self> {
        let read = || {
            let text = match fs::read(path) {
                Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Self::default()),
                bytes => decode(&bytes?),
            };
            let mut table = toml::de::DeTable::parse(&text)?;
            let format = table.get_mut().remove("format");
            match format.and_then(|format| format.get_ref().as_integer()?.as_str().parse().ok()) {
                Some(FORMAT) => {}
                Some(newer) if newer > FORMAT => {
                    bail!("it has format {newer}; install a newer grader")
                }
                _ => bail!("it must begin with `format = {FORMAT}`"),
            }
            Self::deserialize(toml::de::Deserializer::from(table)).map_err(|mut error| {
                error.set_input(Some(&text));
                error.into()
            })
        };
        read().with_context(|| format!("cannot read {}", path.display()))
    }
}

impl Survivor {
    /// An entry for the author to give a reason in.
    pub fn blank(program: &str, change: &Change) -> Self {
        let Change { from, to, occurrence } = change.clone();
        Self { program: program.to_owned(), from, to, occurrence, reason: String::new() }
    }

    pub fn is(&self, program: &str, change: &Change) -> bool {
        let same = |a: &str, b: &str| a.split_whitespace().eq(b.split_whitespace());
        self.program == program
            && same(&self.from, &change.from)
            && same(&self.to, &change.to)
            && self.occurrence == change.occurrence
    }

    pub fn reason(&self) -> Option<&str> {
        Some(self.reason.trim()).filter(|reason| !reason.is_empty())
    }

    pub fn to_toml(&self) -> String {
        format!("[[survivor]]\n{}", toml::to_string(self).unwrap_or_default())
    }
}

impl Fault {
    /// The model's text with this fault in it.
    pub fn plant(&self, model: &Model) -> Result<String> {
        ensure!(!self.edits.is_empty(), "it has no edits");
        self.edits.iter().try_fold(model.text.clone(), |text, Replacement { from, to }| match text
            .matches(from.as_str())
            .count()
        {
            1 => Ok(text.replace(from.as_str(), to)),
            0 => bail!("the model has no {from:?}; bring the fault up to date"),
            count => bail!("the model has {from:?} {count} times; quote more of the code"),
        })
    }
}
