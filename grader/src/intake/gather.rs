//! Reads one student's files into memory, unpacking any archives among them.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};

use super::allowance::Allowance;
use super::archive::Archive;
use super::class::read_entry;
use super::handed::Handed;
use super::junk::{is_junk, is_leftover};
use super::kind::{Kind, UNREAD};
use super::listing::{self, Entry, Place};
use super::names::{self, listed};
use super::needs::serves;
use super::notebook::{self, Notebook};
use crate::types::{File, Files, Submission};

const MOST_ARCHIVES_DEEP: usize = 3;
/// Room for a zipped Python environment, which is skipped unread.
const MOST_ARCHIVE_ENTRIES: usize = 100_000;
/// What file systems allow for one name, less room for a stub's ending.
const MOST_NAME_BYTES: usize = 240;
const MOST_PATH_BYTES: usize = 800;

pub fn open(path: &Path) -> Result<Submission> {
    let real = path.canonicalize()?;
    let name = path.file_name().or(real.file_name()).unwrap_or_default().to_string_lossy();
    let name = listing::composed(&name);
    if real.is_dir() {
        // Here an unreadable folder is an error. In a class it is one student's note.
        fs::read_dir(&real)?;
        let folder = Entry { path: String::new(), size: 0, place: Place::Folder(real) };
        return Ok(gather(&name, vec![folder], None));
    }
    ensure!(real.is_file(), "it is a pipe, a socket or a device");
    let mut gatherer = Gatherer::default();
    let size = real.metadata()?.len();
    let bytes = gatherer
        .read(&Entry { path: name.clone(), size, place: Place::File(real.clone()) }, None)?;
    if is_packed(&name, &bytes) {
        gatherer.unpack("", bytes, 1)?;
    } else {
        gatherer.admit(&name, bytes)?;
        gatherer.add_company(real.parent().unwrap_or(&real));
    }
    Ok(gatherer.finish(names::stem(&name)))
}

/// Never fails: what cannot be read leaves a note and, if it might hold a program, a stub.
pub fn gather(id: &str, entries: Vec<Entry>, archive: Option<&Archive>) -> Submission {
    let mut gatherer = Gatherer::default();
    gatherer.add(Entry::walk(entries), archive, 0);
    gatherer.finish(id)
}

/// To Windows, two of these would make a name into a path.
fn tamed(path: &str) -> String {
    path.replace([':', '\\', '\0'], "_")
}

fn is_packed(path: &str, bytes: &[u8]) -> bool {
    !notebook::is_saved(path, bytes) && Kind::of(path, bytes).is_packed()
}

#[derive(Default)]
struct Gatherer {
    allowance: Allowance,
    /// By path. An LMS can hold two uploads of one name.
    files: BTreeMap<String, Vec<File>>,
    /// What notebooks write as they run. A file that was handed in comes first.
    written: Files,
    /// Paths, by the reason that they were left out.
    left_out: BTreeMap<String, Vec<String>>,
}

impl Gatherer {
    fn add(&mut self, mut entries: Vec<Entry>, archive: Option<&Archive>, depth: usize) {
        // The limits then fall on what is least likely to matter.
        entries.sort_by_cached_key(|entry| {
            (names::is_archive(&entry.path), entry.path.matches('/').count(), entry.size)
        });
        for entry in entries {
            let path = &entry.path;
            match entry.place {
                Place::Barred(why) => self.leave_out(path, why),
                Place::Nothing => {}
                _ if is_junk(path) || is_leftover(path) => {}
                _ if path.len() > MOST_PATH_BYTES
                    || path.split('/').any(|name| name.len() > MOST_NAME_BYTES) =>
                {
                    self.leave_out(path, "its name is too long");
                }
                _ => {
                    if let Err(why) = self.take(&entry, archive, depth) {
                        self.refuse(&entry, &format!("{why:#}"));
                    }
                }
            }
        }
    }

    fn take(&mut self, entry: &Entry, archive: Option<&Archive>, depth: usize) -> Result<()> {
        let bytes = self.read(entry, archive)?;
        if is_packed(&entry.path, &bytes) {
            return self.unpack(&entry.path, bytes, depth + 1);
        }
        self.admit(&entry.path, bytes)
    }

    /// Keeps a file as it is, and a notebook as its cells.
    fn admit(&mut self, path: &str, mut bytes: Vec<u8>) -> Result<()> {
        if notebook::is_saved(path, &bytes) {
            let Notebook { script, written } = Notebook::read(&bytes)?;
            self.allowance.spend_on_source(&script)?;
            for (name, text) in written {
                self.allowance.spend_on_source(&text)?;
                let file = File { bytes: text.into_bytes().into(), executable: false };
                self.written.insert(tamed(&format!("{}{name}", names::folder(path))), file);
            }
            bytes = script.into_bytes();
        }
        self.keep(path, bytes);
        Ok(())
    }

    fn read(&mut self, entry: &Entry, archive: Option<&Archive>) -> Result<Vec<u8>> {
        read_entry(entry, archive, |content| self.allowance.read(&entry.path, entry.size, content))
    }

    /// An archive becomes a folder of the same name.
    fn unpack(&mut self, path: &str, bytes: Vec<u8>, depth: usize) -> Result<()> {
        ensure!(
            depth <= MOST_ARCHIVES_DEEP,
            "past the limit of {MOST_ARCHIVES_DEEP} archives inside one another"
        );
        let (archive, entries) = Archive::unpack(bytes, MOST_ARCHIVE_ENTRIES)?;
        let entries = entries.into_iter().map(|entry| entry.inside(path)).collect();
        self.add(entries, Some(&archive), depth);
        Ok(())
    }

    fn keep(&mut self, path: &str, bytes: Vec<u8>) {
        // Mode bits do not survive an LMS, so the content decides.
        let executable = Kind::of(path, &bytes) == Kind::Executable;
        let file = File { bytes: bytes.into(), executable };
        let copies = self.files.entry(tamed(path)).or_default();
        if !copies.contains(&file) {
            copies.push(file);
        }
    }

    fn leave_out(&mut self, path: &str, why: &str) {
        self.left_out.entry(why.to_owned()).or_default().push(path.to_owned());
    }

    fn refuse(&mut self, entry: &Entry, why: &str) {
        const MOST_STUBS: usize = 20;
        let path = if entry.path.is_empty() { "the folder" } else { &entry.path };
        self.leave_out(path, why);
        let may_hold_a_program = matches!(entry.place, Place::Unreadable(_))
            || names::may_be_bulky(path)
            || names::language(path).is_some();
        if may_hold_a_program && self.left_out[why].len() <= MOST_STUBS {
            let stub = format!("The grader could not read {path}: {why}.");
            self.keep(&format!("{path}{UNREAD}"), stub.into_bytes());
        }
    }

    /// Adds the files of `folder` that those gathered so far name, and what those name in turn.
    fn add_company(&mut self, folder: &Path) {
        let mut listings: BTreeMap<String, Vec<Entry>> = BTreeMap::new();
        let mut asked = BTreeSet::new();
        loop {
            let files = self.files();
            let handed = Handed::all(&files);
            let needs = handed.iter().flat_map(|user| user.needs_from(user.path));
            let mut company = Vec::new();
            for need in needs.filter(|need| asked.insert(need.clone())) {
                if files.keys().any(|path| serves(path, "", &need)) {
                    continue;
                }
                let within = names::folder(&need);
                let entries = (listings.entry(within.to_owned()))
                    .or_insert_with(|| listing::files_within(folder, within));
                match entries.iter().find(|entry| entry.path == need) {
                    Some(exact) => company.push(exact.clone()),
                    None => company.extend(
                        entries.iter().filter(|entry| serves(&entry.path, "", &need)).cloned(),
                    ),
                }
            }
            if company.is_empty() {
                return;
            }
            self.add(company, None, 0);
        }
    }

    /// Files that share a path each get a folder, so that none is taken for the only one.
    fn files(&self) -> Files {
        let files = self.files.iter().flat_map(|(path, copies)| {
            copies.iter().zip(1..).map(move |(file, number)| match copies.len() {
                1 => (path.clone(), file.clone()),
                _ => (format!("upload {number}/{path}"), file.clone()),
            })
        });
        let written = self.written.iter().filter(|(path, _)| !self.files.contains_key(*path));
        files.chain(written.map(|(path, file)| (path.clone(), file.clone()))).collect()
    }

    fn finish(self, id: &str) -> Submission {
        let note = |(why, paths): (&String, &Vec<String>)| {
            format!("Left out {}: {why}.", listed(paths.iter().map(String::as_str)))
        };
        Submission {
            id: id.to_owned(),
            files: self.files(),
            notes: self.left_out.iter().map(note).collect(),
        }
    }
}
