//! Lists what a folder holds, without reading any of it.

use std::collections::{BTreeMap, VecDeque};
use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use unicode_normalization::UnicodeNormalization;

use super::junk::{is_junk, is_workings, marks_environment};

/// How much of a folder is looked at, nearest first. It may be someone's whole home.
const MOST_ENTRIES: usize = 20_000;
const MOST_FOLDERS_DEEP: usize = 12;

/// Something that has not been read yet.
#[derive(Clone, Debug)]
pub struct Entry {
    /// With `/` between folders.
    pub path: String,
    pub size: u64,
    pub place: Place,
}

#[derive(Clone, Debug)]
pub enum Place {
    File(PathBuf),
    Folder(PathBuf),
    /// An index into the archive that was listed.
    Packed(usize),
    /// What a student typed into an LMS.
    Text(String),
    /// Only shows that an archive has the folder which the path names, with a final `/`.
    Nothing,
    /// Never to be read, for this reason.
    Barred(&'static str),
    /// Could not be listed, for this reason.
    Unreadable(String),
}

/// What lies directly in a folder, by name and without junk. Links may lead anywhere within `root`.
pub fn children(folder: &Path, root: &Path) -> io::Result<Vec<Entry>> {
    let mut entries = Vec::new();
    for child in fs::read_dir(folder)? {
        let child = child?;
        let path = composed(&spelt(child.file_name().as_encoded_bytes()));
        if !is_junk(&path) {
            let (size, place) = place(child.path(), root)
                .unwrap_or_else(|error| (0, Place::Unreadable(error.to_string())));
            entries.push(Entry { path, size, place });
        }
    }
    entries.sort_by(|a, b| a.path.cmp(&b.path));
    Ok(entries)
}

fn place(mut path: PathBuf, root: &Path) -> io::Result<(u64, Place)> {
    if path.symlink_metadata()?.is_symlink() {
        let root = root.canonicalize()?;
        match path.canonicalize() {
            Ok(target) if target.starts_with(root) && target.is_file() => path = target,
            _ => return Ok((0, Place::Barred("it is a link to something that was not handed in"))),
        }
    }
    let metadata = path.symlink_metadata()?;
    let place = match metadata.file_type() {
        kind if kind.is_dir() => Place::Folder(path),
        kind if kind.is_file() => Place::File(path),
        _ => Place::Barred("it is a pipe, a socket or a device"),
    };
    Ok((metadata.len(), place))
}

/// The files directly in a subfolder of `root`, unless a link on the way leads out of it.
pub fn files_within(root: &Path, within: &str) -> Vec<Entry> {
    let folder = root.join(within).canonicalize().ok().filter(|folder| folder.starts_with(root));
    let entries = folder.and_then(|folder| children(&folder, root).ok()).unwrap_or_default();
    let files = entries.into_iter().filter(|entry| !matches!(entry.place, Place::Folder(_)));
    files.map(|entry| entry.inside(within.trim_end_matches('/'))).collect()
}

/// A name as text. Bytes that are not UTF-8 become `%E9`, so that two names never become one.
pub fn spelt(name: &[u8]) -> String {
    let spell = |chunk: std::str::Utf8Chunk| {
        let escaped = chunk.invalid().iter().map(|byte| format!("%{byte:02X}"));
        chunk.valid().to_owned() + &escaped.collect::<String>()
    };
    name.utf8_chunks().map(spell).collect()
}

/// macOS writes accents apart from their letters.
pub fn composed(name: &str) -> String {
    name.nfc().collect()
}

impl Entry {
    pub fn text(path: &str, text: &str) -> Self {
        Self { path: path.to_owned(), size: text.len() as u64, place: Place::Text(text.to_owned()) }
    }

    /// Replaces each folder by the files below it.
    pub fn walk(entries: Vec<Self>) -> Vec<Self> {
        let root = |entry: &Self| match &entry.place {
            Place::Folder(folder) => folder.clone(),
            _ => PathBuf::new(),
        };
        let mut waiting: VecDeque<_> =
            entries.into_iter().map(|entry| (root(&entry), entry)).collect();
        let mut files = Vec::new();
        while let Some((root, entry)) = waiting.pop_front() {
            let Place::Folder(folder) = &entry.place else {
                files.push(entry);
                continue;
            };
            let listed = if files.len() + waiting.len() > MOST_ENTRIES {
                Err(format!("past the limit of {MOST_ENTRIES} files and folders"))
            } else if entry.path.matches('/').count() >= MOST_FOLDERS_DEEP {
                Err(format!("past the limit of {MOST_FOLDERS_DEEP} folders deep"))
            } else {
                children(folder, &root).map_err(|error| error.to_string())
            };
            match listed {
                Ok(children) => {
                    let is_environment =
                        children.iter().any(|child| marks_environment(&child.path));
                    let work = (children.into_iter())
                        .filter(|child| !(is_environment && is_workings(&child.path)))
                        .map(|child| child.inside(&entry.path))
                        .filter(|child| !is_junk(&child.path));
                    waiting.extend(work.map(|child| (root.clone(), child)));
                }
                Err(why) => files.push(Self { place: Place::Unreadable(why), ..entry }),
            }
        }
        files
    }

    pub fn inside(self, folder: &str) -> Self {
        if folder.is_empty() {
            self
        } else {
            Self { path: format!("{folder}/{}", self.path), ..self }
        }
    }
}

/// A file or folder at the top of a download, with the entries that make it up.
pub struct Item {
    pub name: String,
    pub is_folder: bool,
    /// A folder's have paths within it. A file's one entry has the file's name.
    pub entries: Vec<Entry>,
}

impl Item {
    /// Groups entries by the first part of their paths.
    pub fn group(entries: Vec<Entry>) -> Vec<Self> {
        let mut items: BTreeMap<(String, bool), Vec<Entry>> = BTreeMap::new();
        for entry in entries.into_iter().filter(|entry| !entry.path.is_empty()) {
            let (name, path) = match (entry.path.split_once('/'), &entry.place) {
                (Some((folder, rest)), _) => (folder, Some(rest)),
                (None, Place::Folder(_)) => (&*entry.path, Some("")),
                (None, _) => (&*entry.path, None),
            };
            let key = (name.to_owned(), path.is_some());
            let path = path.unwrap_or(name).to_owned();
            items.entry(key).or_default().push(Entry { path, ..entry });
        }
        items
            .into_iter()
            .map(|((name, is_folder), entries)| Self { name, is_folder, entries })
            .collect()
    }

    /// What lies directly in a folder.
    pub fn open(&self) -> Vec<Self> {
        match self.entries.as_slice() {
            [Entry { place: Place::Folder(folder), .. }] => {
                Self::group(children(folder, folder).unwrap_or_default())
            }
            entries => Self::group(entries.to_vec()),
        }
    }
}
