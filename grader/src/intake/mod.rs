//! Reads what students handed in, and finds the expected files in it.
//!
//! ```text
//! class ─ gather ─ Submission ─ choose ─ arrange ─ Arranged
//! ```
//!
//! Files are moved and renamed in memory. Their bytes are never altered, except that a notebook is
//! kept as the script of its cells.

mod allowance;
mod archive;
mod arrange;
mod choose;
mod class;
mod gather;
mod handed;
mod hazards;
mod junk;
mod kind;
mod listing;
mod names;
mod needs;
mod notebook;
mod table;
#[cfg(test)]
mod tests;

use std::path::Path;

use anyhow::{Context, Result};
pub use arrange::arrange;
pub use class::{Class, Download, Student};
pub use hazards::hazards;
pub use listing::{Entry, Item, Place, composed};
pub use names::{
    Likeness, is_archive, is_named, is_notebook, language, likeness, listed, squash, stem, words,
};
pub use table::{Row, Table};

use crate::types::Submission;

/// Reads a folder, a zip, or one file with the helpers and data that it names.
pub fn open(path: &Path) -> Result<Submission> {
    gather::open(path).with_context(|| format!("cannot read {}", path.display()))
}
