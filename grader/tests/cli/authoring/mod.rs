//! Writing an assignment: `new`, `record`, the errors that the loader reports, and the examples.

mod copy;
mod docs;
mod errors;
mod examples;
mod explore;
mod formats;
mod games;
mod guide;
mod needs;
mod notebooks;
mod pictures;
mod record;
mod statements;
mod suites;

use std::fs;
use std::path::PathBuf;

use assert_cmd::assert::Assert;
use tempfile::TempDir;

use crate::support::{folder, grader};

/// An instructor's folder.
struct Workspace(TempDir);

impl Workspace {
    fn with(files: &[(&str, &str)]) -> Self {
        Self(folder(files))
    }

    /// Runs the grader with these words, which hold no spaces.
    fn run(&self, words: &str) -> Assert {
        self.typing("", words)
    }

    fn typing<T: Into<Vec<u8>>>(&self, typed: T, words: &str) -> Assert {
        grader().current_dir(self.0.path()).args(words.split(' ')).write_stdin(typed).assert()
    }

    fn path(&self, path: &str) -> PathBuf {
        self.0.path().join(path)
    }

    fn read(&self, path: &str) -> String {
        fs::read_to_string(self.path(path)).unwrap()
    }

    fn write(&self, path: &str, text: &str) {
        fs::create_dir_all(self.path(path).parent().unwrap()).unwrap();
        fs::write(self.path(path), text).unwrap();
    }

    fn edit(&self, path: &str, old: &str, new: &str) {
        let text = self.read(path);
        assert!(text.contains(old), "{path} has no {old}:\n{text}");
        self.write(path, &text.replacen(old, new, 1));
    }
}
