//! Turns tests that were written for another system into an assignment.
//!
//! ```text
//! folder or zip ─ tree ─ kattis or pairs ─ Problem ─ write ─ rubric.toml and fixtures
//! ```
//!
//! Tests for a framework stay as they are, and go their own way, through `suite`.

pub mod kattis;
pub mod pairs;
pub mod suite;
mod tree;
mod write;

use std::path::Path;

use anyhow::{Result, ensure};
use sha2::{Digest, Sha256};

use crate::text::decode;
use crate::types::{File, Files, Limits, Points};

const LONGEST_NAME_IN_ID: usize = 60;

/// One program, of any name and language, and the cases that it must get right.
pub struct Problem {
    pub id: String,
    pub title: String,
    /// Whom its source credits, and on what terms it may be used.
    pub credits: Vec<String>,
    pub limits: Limits,
    pub cases: Vec<Case>,
    pub lines: Vec<ImportedLine>,
    pub validators: Vec<Validator>,
    /// A solution that is known to be right, with its name.
    pub model: Option<(String, File)>,
}

pub struct Case {
    /// Where it was, without an ending.
    pub path: String,
    pub input: String,
    pub answer: String,
    pub hidden: bool,
    /// The other keys of its fixture.
    pub keys: toml::Table,
    /// The keys of its check.
    pub expects: toml::Table,
}

impl Case {
    fn texts(&self) -> [&String; 3] {
        [&self.path, &self.input, &self.answer]
    }
}

pub struct ImportedLine {
    pub name: String,
    pub title: String,
    pub points: Points,
    pub partial_credit: bool,
    /// Indices into the problem's cases.
    pub cases: Vec<usize>,
}

pub struct Validator {
    pub name: String,
    /// The program's key in `files`.
    pub file: String,
    pub files: Files,
    pub interactive: bool,
}

/// The text of a case's file, however it was saved.
fn text(path: &str, file: &File) -> Result<String> {
    let text = decode(&file.bytes);
    ensure!(!text.contains('\0'), "{path} is not text, and binary cases are not supported");
    Ok(text)
}

/// An id that no import of other cases has. Folders are often called `tests`, and a gradebook tells
/// assignments apart by their ids alone.
fn own_id<'a>(name: &str, texts: impl Iterator<Item = &'a String>) -> String {
    let mut hash = Sha256::new();
    for text in texts {
        hash.update(text);
        hash.update([0]);
    }
    let mark: String = hash.finalize()[..4].iter().map(|byte| format!("{byte:02x}")).collect();
    format!("{}-{mark}", &name[..name.floor_char_boundary(LONGEST_NAME_IN_ID)])
}

fn name_of(source: &Path) -> String {
    let path = source.canonicalize().unwrap_or_else(|_| source.to_owned());
    let name = if path.is_dir() { path.file_name() } else { path.file_stem() };
    name.unwrap_or_default().to_string_lossy().into_owned()
}
