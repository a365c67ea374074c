//! One student's files, held in memory so that the originals are never touched.

use std::collections::BTreeMap;
use std::sync::Arc;

use sha2::{Digest, Sha256};

/// Files by relative path, with `/` between folders.
pub type Files = BTreeMap<String, File>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct File {
    pub bytes: Arc<[u8]>,
    pub executable: bool,
}

impl File {
    pub fn of(text: &str) -> Self {
        Self { bytes: text.as_bytes().into(), executable: false }
    }
}

/// The files as they were handed in.
#[derive(Clone, Debug, Default)]
pub struct Submission {
    pub id: String,
    pub files: Files,
    /// What was left out or unpacked on the way in.
    pub notes: Vec<String>,
}

impl Submission {
    /// Whether files were left out for their size or number. Only the notes keep that.
    pub fn is_partial(&self) -> bool {
        self.notes.iter().any(|note| note.contains(": past the limit of "))
    }

    /// Changes when, and only when, the files do.
    pub fn digest(&self) -> String {
        let mut hash = Sha256::new();
        for (path, file) in &self.files {
            for part in [path.as_bytes(), &file.bytes] {
                hash.update((part.len() as u64).to_le_bytes());
                hash.update(part);
            }
        }
        hash.finalize().iter().map(|byte| format!("{byte:02x}")).collect()
    }
}

/// A file that the assignment asks for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Expected {
    pub program: String,
    /// A name, `*.py` for one file of any name in that language, or `*` for any language.
    pub file: String,
    pub optional: bool,
    /// The endings that `*` stands for, with those of the rubric's own languages.
    pub endings: Vec<String>,
}

impl Expected {
    pub fn is_wildcard(&self) -> bool {
        self.file.starts_with('*')
    }
}

/// A submission arranged as the handout asks: junk dropped, folders lifted, names mended.
#[derive(Clone, Debug, Default)]
pub struct Arranged {
    pub files: Files,
    /// By program name.
    pub programs: BTreeMap<String, Found>,
    /// What was mended, for the student to put right before handing in.
    pub notes: Vec<String>,
}

/// Whether a program's file was there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Found {
    /// Its key in [`Arranged::files`].
    File(String),
    /// Not handed in, or handed in as something that cannot run. Says which.
    Missing(String),
    /// Several files could be it, so a person must choose. Names them.
    Unclear(String),
}
