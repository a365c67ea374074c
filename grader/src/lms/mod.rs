//! The learning management systems: whose each file of a download is, and how grades go back.
//!
//! ```text
//! download ─ sorting ─ Class ─ … ─ gradebook ─ grade ─ plan ─ sheet and feedback
//!               └─────────────── System, roster ─────────┘
//! ```
//!
//! Each system is one file behind [`system::System`], and `live` reaches Canvas without files.
//! An LMS fails silently: a blank erases a grade,
//! and a row that it dislikes is skipped. So an upload holds only the rows that get a grade, and
//! everyone left out of it is named in the remarks.

mod blackboard;
mod brightspace;
mod canvas;
mod column;
mod feedback;
mod folders;
mod grade;
mod gradescope;
mod live;
mod moodle;
mod plan;
mod remarks;
mod roster;
mod sheet;
mod sorting;
mod system;
mod terms;
#[cfg(test)]
mod tests;
mod worth;

pub use column::Wanted;
pub use feedback::is_feedback_zip;
pub use grade::Readiness;
pub use live::{Address, Fetch, Options, Sending};
pub use plan::Plan;
pub use roster::Roster;
pub use sheet::{Sheet, is_upload};
pub use sorting::{open_class, open_class_except};
pub use system::Lms;
pub use terms::{DEDUCTS_TOO, deadline, read_extensions, read_partners};
