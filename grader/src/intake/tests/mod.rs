//! The many ways to name and pack the same work. The journeys through the binary are in `tests/cli`.

mod arranging;
mod properties;
mod tables;

use super::*;
use crate::types::*;

fn expecting(files: &[&str]) -> Vec<Expected> {
    let expected = |file: &&str| Expected {
        endings: Vec::new(),
        program: if file.starts_with('*') { "game" } else { names::stem(file) }.to_owned(),
        file: file.trim_end_matches('?').to_owned(),
        optional: file.ends_with('?'),
    };
    files.iter().map(expected).collect()
}

fn arranged(expected: &[&str], files: &[(&str, &str)]) -> Arranged {
    let file = |&(path, text): &(&str, &str)| {
        (path.to_owned(), File { bytes: text.as_bytes().into(), executable: false })
    };
    let submission =
        Submission { files: files.iter().map(file).collect(), ..Submission::default() };
    arrange(&submission, &expecting(expected))
}
