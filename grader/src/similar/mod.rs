//! Finds the submissions that have more in common than the rest of the class explains.
//!
//! ```text
//! source ─ reading ─ shape ─ simplify ─ fingerprints ─ document ─ index ─ ranking ─ comparison
//!                                  verdicts ─ faults ─┘             └─ evidence ─┘
//! ```
//!
//! It shows evidence and decides nothing: no score of a student's depends on it.

mod background;
mod clue;
mod comparison;
mod document;
mod evidence;
mod faults;
mod fingerprints;
mod idle;
mod index;
mod listing;
mod loops;
mod profile;
mod ranking;
mod reading;
mod roles;
mod shape;
mod simplify;
mod spelling;
#[cfg(test)]
mod tests;
mod variables;

pub use background::Background;
pub use comparison::{Comparison, FOR_SCALE, Note, Pair};
pub use listing::Listing;
pub use profile::Profile;
