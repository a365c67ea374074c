//! A whole class, listed at once and read one student at a time.

use std::fs;
use std::io::{self, BufReader, Read};
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use serde::{Deserialize, Serialize};

use super::archive::Archive;
use super::listing::{self, Entry, Place};
use super::roster::Roster;
use super::{gather, names, sorting};
use crate::types::{Expected, Submission};

/// A hundred files for each of 10,000 students.
const MOST_ENTRIES: usize = 1_000_000;
/// For a download inside another zip, which is copied out to be read.
const MOST_WRAPPED_BYTES: u64 = 2 << 30;

pub struct Class {
    /// In order of id.
    pub students: Vec<Student>,
    pub unassigned: Vec<Unassigned>,
    archive: Option<Archive>,
}

#[derive(Clone, Debug)]
pub struct Student {
    pub id: String,
    pub name: Option<String>,
    pub late: bool,
    pub origin: Origin,
    /// Whether a roster gave the name and the late mark.
    pub is_listed: bool,
    pub(super) entries: Vec<Entry>,
    pub(super) notes: Vec<String>,
}

/// Where a submission came from, which tells how its LMS wants the feedback named.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "from", rename_all = "kebab-case")]
pub enum Origin {
    #[default]
    Folder,
    Canvas {
        /// The student's or group's name as Canvas spells it. `None` when grading is anonymous.
        slug: Option<String>,
        /// The id of one uploaded file. Text typed into Canvas has none.
        attachment: Option<String>,
    },
    Moodle {
        /// The student's or group's.
        name: String,
    },
}

/// An entry of the download that is no student's.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Unassigned {
    pub path: String,
    pub reason: String,
}

impl Class {
    /// Lists a folder or a zip. No student's file is read yet.
    pub fn open(path: &Path, expected: &[Expected], roster: Option<&Path>) -> Result<Self> {
        Self::open_except(path, expected, roster, |_| false)
    }

    /// As [`Self::open`], for a folder that may also hold the grader's own results.
    pub fn open_except(
        path: &Path,
        expected: &[Expected],
        roster: Option<&Path>,
        is_output: fn(&Path) -> bool,
    ) -> Result<Self> {
        let roster = roster.map(Roster::read).transpose()?;
        Self::list(path, expected, roster.as_ref(), is_output)
            .with_context(|| format!("cannot read a class from {}", path.display()))
    }

    fn list(
        path: &Path,
        expected: &[Expected],
        roster: Option<&Roster>,
        is_output: fn(&Path) -> bool,
    ) -> Result<Self> {
        let (mut archive, mut entries) = if fs::metadata(path)?.is_dir() {
            (None, folder_entries(path)?)
        } else {
            zip_entries(path).map(|(zip, entries)| (Some(zip), entries))?
        };
        let is_output =
            |entry: &mut Entry| matches!(&entry.place, Place::Folder(path) if is_output(path));
        let mut unassigned: Vec<Unassigned> = (entries.extract_if(.., is_output))
            .map(|entry| Unassigned { path: entry.path, reason: "it holds a gradebook".to_owned() })
            .collect();
        if let Some((inner, listed)) = wrapped_download(&entries, archive.as_ref()) {
            (archive, entries) = (Some(inner), listed);
        }
        let (mut students, strays) = sorting::sort(entries, expected, roster);
        unassigned.extend(strays);
        ensure!(
            !students.is_empty(),
            "it holds no submissions. Give a Canvas or Moodle download, or a folder with one \
             folder for each student; for one submission, use `grader check`"
        );
        if let Some(roster) = roster {
            students.iter_mut().for_each(|student| student.look_up(roster));
        }
        Ok(Self { students, unassigned, archive })
    }

    /// A file that cannot be read is noted in the submission, and is no error.
    pub fn read(&self, student: &Student) -> Result<Submission> {
        let mut submission =
            gather::gather(&student.id, student.entries.clone(), self.archive.as_ref());
        submission.notes.splice(..0, student.notes.iter().cloned());
        Ok(submission)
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

/// The LMS download that is all a folder or a zip holds.
fn wrapped_download(entries: &[Entry], outer: Option<&Archive>) -> Option<(Archive, Vec<Entry>)> {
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
    let inner = Archive::zip(BufReader::new(file), MOST_ENTRIES).ok();
    inner.filter(|(_, entries)| sorting::is_download(entries))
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

impl Student {
    fn look_up(&mut self, roster: &Roster) {
        let rows = roster.members_for(&self.id, &self.origin);
        // A group keeps its own name.
        let ([member], false) = (&rows.members[..], rows.is_group) else { return };
        self.is_listed = true;
        self.name = member.name.clone().or(self.name.take());
        // Moodle's file names say nothing of time or state. Its worksheet does.
        let status = roster.cell(member, "Status").unwrap_or_default();
        self.late |= status.split_whitespace().any(|word| word == "late");
        if status.starts_with("Draft") {
            self.notes.push("Moodle lists this as a draft that was never submitted.".to_owned());
        }
    }
}
