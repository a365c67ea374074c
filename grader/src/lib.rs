//! An autograder for first programming courses.
//!
//! The product is the `grader` command, and the library's only public item is its entry point.
//! The modules stand in layers, and each uses only those below it: see `docs/architecture.md`.

mod author;
mod cli;
mod grade;
mod gradebook;
mod gradescope;
mod import;
mod intake;
mod judge;
mod lms;
mod output;
mod report;
mod review;
mod rubric;
mod run;
mod similar;
mod source;
mod text;
mod types;
mod verify;

pub use cli::main;
