//! Where a rubric's files are read from: the disk, a package, or the binary itself.

use std::collections::BTreeMap;
use std::path::{Component, Path, PathBuf};
use std::{fs, io};

use anyhow::{Context, Result, bail, ensure};
use include_dir::{Dir, DirEntry, include_dir};
use sha2::{Digest, Sha256};
use walkdir::WalkDir;

use super::toml_file::TomlFile;
use crate::text::decode;

/// The largest input that judges of programming contests bring is a few tens of megabytes.
pub const LARGEST_FILE: u64 = 64 << 20;
/// In one folder that a rubric names. Every run gets a copy of each.
const MOST_FILES: usize = 1000;

static RUBRICS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/rubrics");
static FIXTURES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/fixtures");

/// The files of the bundled assignments, by their paths in the repository.
pub fn bundled_files() -> impl Iterator<Item = (String, &'static [u8])> {
    let mut files = Vec::new();
    let mut folders = vec![("rubrics", &RUBRICS), ("fixtures", &FIXTURES)];
    while let Some((root, folder)) = folders.pop() {
        for entry in folder.entries() {
            match entry {
                DirEntry::Dir(inner) => folders.push((root, inner)),
                DirEntry::File(file) => {
                    files.push((key(&Path::new(root).join(file.path())), file.contents()));
                }
            }
        }
    }
    files.into_iter()
}

pub struct Storage {
    /// `None` reads from the disk.
    memory: Option<BTreeMap<String, Vec<u8>>>,
    read: Sha256,
    /// What has been read, where that is to be packaged.
    copies: Option<BTreeMap<PathBuf, String>>,
}

impl Storage {
    pub fn disk() -> Self {
        Self { memory: None, read: Sha256::new(), copies: None }
    }

    pub fn bundled() -> Self {
        Self::of(bundled_files().map(|(path, bytes)| (path, bytes.to_vec())).collect())
    }

    pub fn of(files: BTreeMap<String, Vec<u8>>) -> Self {
        Self { memory: Some(files), ..Self::disk() }
    }

    pub fn keep_copies(&mut self) {
        self.copies = Some(BTreeMap::new());
    }

    pub fn into_copies(self) -> impl Iterator<Item = (PathBuf, String)> {
        self.copies.into_iter().flatten()
    }

    pub fn is_disk(&self) -> bool {
        self.memory.is_none()
    }

    /// A file's text, or `None` if there is no such file.
    pub fn text(&mut self, path: &Path) -> Result<Option<String>> {
        let text = match &self.memory {
            Some(files) => files.get(&key(path)).map(|bytes| decode(bytes)),
            None => read(path).with_context(|| format!("cannot read {}", path.display()))?,
        };
        self.read.update(Sha256::digest(text.as_deref().unwrap_or_default()));
        if let Some((copies, text)) = self.copies.as_mut().zip(text.as_ref()) {
            copies.insert(path.to_owned(), text.clone());
        }
        Ok(text)
    }

    /// The paths, from a folder, of the files below it. None, if it is no folder.
    pub fn names_in(&mut self, folder: &Path) -> Result<Vec<String>> {
        let mut names: Vec<String> = match &self.memory {
            Some(files) => {
                let start = format!("{}/", key(folder));
                files.keys().filter_map(|path| Some(path.strip_prefix(&start)?.into())).collect()
            }
            None => list(folder).with_context(|| format!("cannot read {}", folder.display()))?,
        };
        names.sort();
        self.read.update(names.join("\n"));
        Ok(names)
    }

    pub fn toml_file(&mut self, path: &Path) -> Result<Option<TomlFile>> {
        Ok(self.text(path)?.map(|text| TomlFile { path: tidy(path), text }))
    }

    /// A digest of all that was read since the last call, and of `also`.
    pub fn digest(&mut self, also: &str) -> String {
        self.read.update(also);
        self.read.finalize_reset().iter().map(|byte| format!("{byte:02x}")).collect()
    }
}

fn read(path: &Path) -> Result<Option<String>> {
    match fs::metadata(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        Ok(found) if !found.is_file() => bail!("it is not a file"),
        Ok(found) if found.len() > LARGEST_FILE => {
            bail!("it is past the limit of {} MiB", LARGEST_FILE >> 20)
        }
        _ => Ok(Some(decode(&fs::read(path)?))),
    }
}

/// Leaves out what editors and Python keep beside a person's files.
fn list(folder: &Path) -> Result<Vec<String>> {
    let mut names = Vec::new();
    if !folder.is_dir() {
        return Ok(names);
    }
    let is_meant = |name: &str| {
        !name.starts_with('.')
            && !name.ends_with('~')
            && !["__pycache__", "Thumbs.db", "desktop.ini"].contains(&name)
    };
    let entries = WalkDir::new(folder).min_depth(1).into_iter();
    for entry in entries.filter_entry(|entry| is_meant(&entry.file_name().to_string_lossy())) {
        let path = entry?.into_path();
        if path.is_file() {
            names.push(key(path.strip_prefix(folder)?));
        }
        ensure!(names.len() <= MOST_FILES, "it is past the limit of {MOST_FILES} files");
    }
    ensure!(!names.is_empty(), "it holds no files");
    Ok(names)
}

/// The path without its detours through `..`.
pub fn tidy(path: &Path) -> PathBuf {
    let mut tidy = PathBuf::new();
    for part in path.components() {
        match part {
            Component::ParentDir if tidy.file_name().is_some() => drop(tidy.pop()),
            Component::CurDir => {}
            _ => tidy.push(part),
        }
    }
    tidy
}

pub fn key(path: &Path) -> String {
    tidy(path).to_string_lossy().replace('\\', "/")
}
