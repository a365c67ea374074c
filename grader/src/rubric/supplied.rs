//! The files that an assignment gives to students, and to every run of their programs.

use std::path::Path;
use std::sync::Arc;

use anyhow::Result;

use super::document::{At, Many};
use super::fixture::is_inside;
use super::storage::Storage;
use super::toml_file::TomlFile;
use crate::text::decode;
use crate::types::{Arranged, Expected, File, Files, Found, Framework, Submission};

#[derive(Clone, Default)]
pub struct Supplied {
    /// Students change these. A run gets those that were not handed in.
    pub starter: Files,
    /// Students leave these alone. A run gets them in place of any that were handed in.
    pub helpers: Files,
    /// The files of the open tests, which only the runs of those tests get.
    pub tests: Arc<Files>,
}

impl Supplied {
    pub fn all(&self) -> Files {
        [&self.starter, &self.helpers, &self.tests].into_iter().flat_map(Files::clone).collect()
    }

    /// A submission without what the student only handed back, which must be neither taken for
    /// their program nor read as their source.
    pub fn own_work(&self, submission: &Submission, expected: &[Expected]) -> Submission {
        let mut work = submission.clone();
        work.files.retain(|path, file| {
            if let Some((name, helper)) = original(&self.helpers, path) {
                if !is_same(file, helper) {
                    work.notes
                        .push(format!("The assignment's own {name} was used, and not yours."));
                }
                return false;
            }
            let tests = original(&self.tests, path);
            if tests.is_some_and(|(name, it)| Framework::of(name, &decode(&it.bytes)).is_some()) {
                return false;
            }
            original(&self.starter, path).is_none_or(|(name, starter)| {
                expected.iter().any(|it| it.file == *name) || !is_same(file, starter)
            })
        });
        work
    }

    /// The files that a run gets: the student's own, with these beside each program.
    pub fn beside(&self, arranged: &Arranged) -> Files {
        let mut files = arranged.files.clone();
        for found in arranged.programs.values() {
            let Found::File(program) = found else { continue };
            let folder = program.rfind('/').map_or("", |slash| &program[..=slash]);
            for (name, file) in &self.starter {
                files.entry(format!("{folder}{name}")).or_insert_with(|| file.clone());
            }
            let helpers = self.helpers.iter();
            files.extend(helpers.map(|(name, file)| (format!("{folder}{name}"), file.clone())));
        }
        files
    }
}

/// The one of `files` that a handed-in file is a copy of, by its name in any folder.
fn original<'a>(files: &'a Files, path: &str) -> Option<(&'a String, &'a File)> {
    let is_copy = |before: &str| before.is_empty() || before.ends_with('/');
    files.iter().find(|(name, _)| path.strip_suffix(*name).is_some_and(is_copy))
}

/// Editors change line ends and encodings unasked.
fn is_same(one: &File, other: &File) -> bool {
    decode(&one.bytes).trim_end() == decode(&other.bytes).trim_end()
}

/// Reads what a key names. A file keeps its own name, and a folder's files their paths within it.
pub fn read(
    storage: &mut Storage,
    toml_file: &TomlFile,
    folder: &Path,
    paths: &At<Many<String>>,
) -> Result<Files> {
    let mut files = Files::new();
    let refuse = |mistake: String, help| Err(toml_file.error(&paths.span, &mistake, help));
    for path in paths.iter() {
        let whole = folder.join(path);
        if path.split(['/', '\\']).all(|part| matches!(part, "" | "." | "..")) {
            return refuse(
                format!("`{path}` holds the rubric itself"),
                "use a folder of their own",
            );
        }
        let mut found: Vec<_> =
            storage.names_in(&whole)?.into_iter().map(|name| (whole.join(&name), name)).collect();
        if found.is_empty() {
            let name = whole.file_name().unwrap_or_default().to_string_lossy().into_owned();
            found.push((whole, name));
        }
        for (source, name) in found {
            let text = storage.text(&source)?;
            let text = text.ok_or_else(|| toml_file.no_file_at(&paths.span, path))?;
            if text.contains('\0') {
                return refuse(format!("{name} is not text"), "only text files can be given");
            } else if !is_inside(&name) {
                return refuse(format!("{name} cannot be a file's name everywhere"), "rename it");
            } else if files.insert(name.clone(), File::of(&text)).is_some() {
                return refuse(format!("two of these files are named {name}"), "keep one");
            }
        }
    }
    Ok(files)
}
