//! A whole class, listed at once and read one student at a time.

use std::fs;
use std::io::{self, BufReader, Read};
use std::path::Path;

use anyhow::{Result, anyhow, bail, ensure};

use super::archive::{Archive, ESCAPES};
use super::listing::{self, Entry, Place};
use super::{gather, names};
use crate::types::{Origin, Submission};

/// A hundred files for each of 10,000 students.
const MOST_ENTRIES: usize = 1_000_000;
/// For a download inside another zip, which is copied out to be read.
const MOST_WRAPPED_BYTES: u64 = 2 << 30;
/// Ends a note which says that there may be more work than the files show.
pub(super) const FOR_A_PERSON: &str = "A person looks there for any program that is missing.";

/// A folder or a zip that has been listed. Whose each entry is, is for `lms` to say.
#[derive(Default)]
pub struct Download {
    pub unassigned: Vec<Unassigned>,
    archive: Option<Archive>,
}

pub struct Class {
    /// In order of id.
    pub students: Vec<Student>,
    pub download: Download,
}

#[derive(Clone, Debug, Default)]
pub struct Student {
    pub id: String,
    pub name: Option<String>,
    pub late: bool,
    pub origin: Origin,
    /// Whether a roster gave the name and the late mark.
    pub is_listed: bool,
    pub entries: Vec<Entry>,
    pub notes: Vec<String>,
}

/// An entry of the download that is no student's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unassigned {
    pub path: String,
    pub reason: String,
}

impl Download {
    /// Reads no student's file yet. A folder may also hold the grader's own results, and a lone zip
    /// in it is opened in its place if that `is_download`.
    pub fn list(
        path: &Path,
        is_output: fn(&Path) -> bool,
        is_download: fn(&[Entry]) -> bool,
    ) -> Result<(Self, Vec<Entry>)> {
        let (archive, mut entries) = if fs::metadata(path)?.is_dir() {
            (None, folder_entries(path)?)
        } else {
            zip_entries(path).map(|(zip, entries)| (Some(zip), entries))?
        };
        let mut download = Self { unassigned: Vec::new(), archive };
        let is_output =
            |entry: &mut Entry| matches!(&entry.place, Place::Folder(path) if is_output(path));
        for entry in entries.extract_if(.., is_output) {
            download.set_aside(entry.path, "it holds a gradebook");
        }
        let inner = lone_zip(&entries, download.archive.as_ref());
        if let Some((inner, listed)) = inner.filter(|(_, listed)| is_download(listed)) {
            (download.archive, entries) = (Some(inner), listed);
        }
        for entry in entries.extract_if(.., |entry| matches!(entry.place, Place::Barred(ESCAPES))) {
            download.set_aside(entry.path, ESCAPES);
        }
        Ok((download, entries))
    }

    pub fn is_zipped(&self) -> bool {
        self.archive.is_some()
    }

    pub fn set_aside(&mut self, path: String, reason: &str) {
        self.unassigned.push(Unassigned { path, reason: reason.to_owned() });
    }

    /// Reads a file that the LMS wrote about the work, such as a receipt.
    pub fn read(&self, entry: &Entry, most_megabytes: u64) -> Result<Vec<u8>> {
        let read = |content: &mut dyn Read| {
            let (mut bytes, most) = (Vec::new(), most_megabytes << 20);
            content.take(most + 1).read_to_end(&mut bytes)?;
            ensure!(bytes.len() as u64 <= most, "it is past the limit of {most_megabytes} MB");
            Ok(bytes)
        };
        read_entry(entry, self.archive.as_ref(), read)
    }
}

impl Class {
    /// A file that cannot be read is noted in the submission, and is no error.
    pub fn read(&self, student: &Student) -> Result<Submission> {
        let archive = self.download.archive.as_ref();
        let mut submission = gather::gather(&student.id, student.entries.clone(), archive);
        submission.notes.splice(..0, student.notes.iter().cloned());
        Ok(submission)
    }
}

impl Student {
    /// Says where else their work may be, so that a missing program is pending and does not fail.
    pub fn refer(&mut self, to: &str) {
        let note = format!("{to}. {FOR_A_PERSON}");
        if !self.notes.contains(&note) {
            self.notes.push(note);
        }
    }
}

/// Lends out the content of an entry.
pub(super) fn read_entry<T>(
    entry: &Entry,
    archive: Option<&Archive>,
    read: impl FnOnce(&mut dyn Read) -> Result<T>,
) -> Result<T> {
    match (&entry.place, archive) {
        (Place::File(path), _) => read(&mut BufReader::new(fs::File::open(path)?)),
        (Place::Packed(index), Some(archive)) => archive.read(*index, read),
        (Place::Text(text), _) => read(&mut text.as_bytes()),
        (Place::Unreadable(why), _) => bail!("{why}"),
        _ => bail!("it is no file"),
    }
}

fn zip_entries(path: &Path) -> Result<(Archive, Vec<Entry>)> {
    const NEITHER: &str =
        "it is neither a folder nor a zip; for one submission, use `grader check`";
    ensure!(path.is_file(), NEITHER);
    let is_zip = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip"));
    let zip = Archive::zip(BufReader::new(fs::File::open(path)?), MOST_ENTRIES);
    zip.map_err(
        |error| if is_zip { anyhow!("{error}; download it again") } else { anyhow!(NEITHER) },
    )
}

/// The zip that is all a folder or another zip holds.
fn lone_zip(entries: &[Entry], outer: Option<&Archive>) -> Option<(Archive, Vec<Entry>)> {
    let mut files = entries.iter().filter(|entry| !matches!(entry.place, Place::Nothing));
    let only =
        files.next().filter(|only| names::is_archive(&only.path) && files.next().is_none())?;
    let file = match (&only.place, outer) {
        (Place::File(path), _) => fs::File::open(path).ok()?,
        (Place::Packed(index), Some(outer)) if only.size <= MOST_WRAPPED_BYTES => {
            let mut copy = tempfile::tempfile().ok()?;
            outer
                .read(*index, |content| Ok(io::copy(&mut content.take(only.size), &mut copy)?))
                .ok()?;
            copy
        }
        _ => return None,
    };
    Archive::zip(BufReader::new(file), MOST_ENTRIES).ok()
}

/// A link at the top is the instructor's own way to put a student's folder in the class.
fn folder_entries(folder: &Path) -> Result<Vec<Entry>> {
    let mut entries = listing::children(folder, folder)?;
    for entry in &mut entries {
        let path = folder.join(&entry.path);
        if matches!(entry.place, Place::Barred(_)) && path.is_dir() {
            entry.place = Place::Folder(path);
        }
    }
    Ok(entries)
}
