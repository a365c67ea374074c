//! Reads what students handed in, and finds the expected files in it.
//!
//! ```text
//! class ─ gather ─ Submission ─ choose ─ arrange ─ Arranged
//! ```
//!
//! Files are moved and renamed in memory. Their bytes are never altered.

mod allowance;
mod archive;
mod arrange;
mod canvas;
mod choose;
mod class;
mod gather;
mod handed;
mod hazards;
mod junk;
mod kind;
mod listing;
mod moodle;
mod names;
mod needs;
mod roster;
mod sorting;
mod table;
#[cfg(test)]
mod tests;

use std::path::Path;

use anyhow::{Context, Result};
pub use arrange::arrange;
pub use class::{Class, Origin, Student};
pub use hazards::hazards;
pub use names::{is_named, words};
pub use roster::{Lms, Member, Roster};
pub use table::Table;

use crate::types::Submission;

/// Reads a folder, a zip, or one file with the helpers and data that it names.
pub fn open(path: &Path) -> Result<Submission> {
    gather::open(path).with_context(|| format!("cannot read {}", path.display()))
}
