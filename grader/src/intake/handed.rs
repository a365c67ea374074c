//! What can be told about one file of a submission by looking at it.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::kind::{Kind, UNREAD};
use super::names;
use super::needs::needs;
use crate::types::{File, Files};

pub struct Handed<'a> {
    pub path: &'a str,
    pub bytes: &'a Arc<[u8]>,
    pub kind: Kind,
}

impl<'a> Handed<'a> {
    pub fn all(files: &'a Files) -> Vec<Self> {
        let files = files.iter().map(|(path, file)| (path, &file.bytes));
        files.map(|(path, bytes)| Self { path, bytes, kind: Kind::of(path, bytes) }).collect()
    }

    pub fn file(&self) -> File {
        File { bytes: self.bytes.clone(), executable: self.kind == Kind::Executable }
    }

    /// Its own name or, for a stub, that of the file it stands for.
    pub fn name(&self) -> &'a str {
        names::base(self.path.strip_suffix(UNREAD).unwrap_or(self.path))
    }

    /// The files that it names, from its own folder.
    pub fn needs(&self) -> BTreeSet<String> {
        let is_header = matches!(names::extension(self.path), "h" | "hpp");
        let language = self.kind.language().or(is_header.then_some("c"));
        language.map(|language| needs(language, self.bytes)).unwrap_or_default()
    }

    /// Where those may be, were it at `path`: C looks beside the file, Python beside the program.
    pub fn needs_from(&self, path: &str) -> BTreeSet<String> {
        let places = |need: String| [format!("{}{need}", names::folder(path)), need];
        self.needs().into_iter().flat_map(places).collect()
    }

    /// Whether the other file lies somewhere below this one's folder.
    pub fn is_above(&self, other: &Self) -> bool {
        let (mine, theirs) = (names::folder(self.path), names::folder(other.path));
        mine != theirs && theirs.starts_with(mine)
    }

    pub fn is_notebook(&self) -> bool {
        self.kind == Kind::Cells || names::is_notebook(self.name())
    }

    pub fn is_named_like_a_test(&self) -> bool {
        let words = names::words(names::stem(self.path));
        let mut ends = words.first().into_iter().chain(words.last());
        ends.any(|word| matches!(&**word, "test" | "tests" | "tester" | "testing"))
    }

    /// Tests and packaging. A bare `test.py` may be a beginner's whole program, so it must assert.
    pub fn is_scaffolding(&self) -> bool {
        let is_bare = names::words(names::stem(self.path)).len() == 1;
        matches!(self.name(), "__init__.py" | "conftest.py" | "setup.py" | "build.rs")
            || (self.is_named_like_a_test() && (!is_bare || self.holds("assert")))
    }

    /// In a compiled language, only a file with a `main` can be the program.
    pub fn can_start(&self) -> bool {
        matches!(self.kind.language(), Some("py" | "js" | "mjs" | "cjs"))
            || self.holds("main(")
            || self.holds("main (")
    }

    /// Whether an executable was built for this system, as far as telling Windows from the rest.
    pub fn runs_here(&self) -> bool {
        self.bytes.starts_with(b"MZ") == cfg!(windows)
    }

    fn holds(&self, text: &str) -> bool {
        self.bytes.windows(text.len()).any(|run| run == text.as_bytes())
    }
}
