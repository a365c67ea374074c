//! Shows scorecards to people and to programs. Only reads.
//!
//! `results.json`, `grades.csv` and the summary are for staff. What a student sees is drawn from a
//! [`Feedback`], which holds nothing of a hidden fixture.

mod advice;
mod annotated;
mod evidence;
mod feedback;
mod fixes;
mod grades;
mod gradescope;
mod hidden;
mod junit;
mod page;
mod picture;
mod results;
mod screen;
mod summary;
mod terminal;

pub use evidence::EvidenceView;
pub use feedback::Feedback;
pub use grades::{cell, grades_csv};
pub use gradescope::gradescope;
pub use hidden::for_student;
pub use junit::junit;
pub use page::{THEME, feedback_page, is_feedback_page};
pub use results::results_json;
pub use summary::Summary;
pub use terminal::{after_replay, line_report, terminal_report};
