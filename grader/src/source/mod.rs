//! Judges lines by reading the source, and proposes scores for the lines that a person decides.
//!
//! A file is parsed once and boiled down to plain `facts`. Checks and proposals read only those,
//! so each of them holds for every language in the `grammar` table.

mod check;
mod comments;
mod explanation;
mod facts;
mod features;
mod flaws;
mod grammar;
mod header;
mod mend;
mod mentions;
mod merits;
mod program;
mod proposal;
mod read;
mod stall;
#[cfg(test)]
mod tests;

pub use check::check;
pub use grammar::{Grammar, PYTHON};
pub use mend::python as mend_python;
pub use program::Sources;
pub use proposal::propose;

/// More excerpts than this could not be checked at a glance.
const MOST_EXCERPTS: usize = 12;

/// Compiles a pattern that is part of our own source.
fn pattern(text: &str) -> regex::Regex {
    regex::Regex::new(text).expect("the tests compile every pattern")
}
