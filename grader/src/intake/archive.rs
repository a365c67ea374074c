//! Zips and tarballs, read in place. Nothing is ever extracted under its own name.

use std::collections::BTreeSet;
use std::io::{Cursor, Read, Seek};
use std::ops::Range;
use std::sync::{Mutex, PoisonError};

use anyhow::{Context, Result, anyhow, ensure};
use flate2::read::GzDecoder;
use zip::ZipArchive;

use super::junk::{is_junk, is_workings, marks_environment};
use super::kind::Kind;
use super::listing::{Entry, Place, composed, spelt};
use super::names;

pub const ESCAPES: &str = "its path leads out of the folder";
/// A tarball has no index, so all of it is held at once.
const MOST_TARBALL_MEGABYTES: u64 = 64;

pub trait Source: Read + Seek + Send {}
impl<T: Read + Seek + Send> Source for T {}

pub enum Archive {
    Zip(Mutex<ZipArchive<Box<dyn Source>>>),
    Tar { bytes: Vec<u8>, files: Vec<Range<usize>> },
}

impl Archive {
    /// Opens a zip, and lists it.
    pub fn zip(source: impl Source + 'static, most_entries: usize) -> Result<(Self, Vec<Entry>)> {
        let zip = ZipArchive::new(Box::new(source) as Box<dyn Source>)
            .map_err(|_| anyhow!("it is a damaged or incomplete zip"))?;
        ensure!(zip.len() <= most_entries, "it is past the limit of {most_entries} entries");
        let entry = |index| {
            let member = zip.by_index_data(index)?;
            // Many tools write UTF-8 without saying so.
            let path = match str::from_utf8(member.name_raw()) {
                Ok(name) => name.to_owned(),
                Err(_) => match member.name() {
                    Ok(name) if !name.contains(char::REPLACEMENT_CHARACTER) => name.into(),
                    _ => spelt(member.name_raw()),
                },
            };
            let place = if member.is_symlink() { LINK } else { Place::Packed(index) };
            Ok(Entry { path, size: member.size(), place })
        };
        let entries = (0..zip.len()).map(entry).collect::<Result<_>>()?;
        Ok((Self::Zip(Mutex::new(zip)), tidy(entries)))
    }

    /// Opens a zip or a tarball that is in memory, and lists it.
    pub fn unpack(bytes: Vec<u8>, most_entries: usize) -> Result<(Self, Vec<Entry>)> {
        match Kind::by_content(&bytes) {
            Some(Kind::Tarball) => Self::tar(bytes, most_entries),
            _ => Self::zip(Cursor::new(bytes), most_entries),
        }
    }

    fn tar(mut bytes: Vec<u8>, most_entries: usize) -> Result<(Self, Vec<Entry>)> {
        const DAMAGED: &str = "it is a damaged or incomplete tarball";
        if bytes.starts_with(&[0x1f, 0x8b]) {
            let most = MOST_TARBALL_MEGABYTES << 20;
            let mut whole = GzDecoder::new(Cursor::new(bytes)).take(most + 1);
            bytes = Vec::new();
            whole.read_to_end(&mut bytes).ok().context(DAMAGED)?;
            ensure!(whole.limit() > 0, "it unpacks past the limit of {MOST_TARBALL_MEGABYTES} MB");
        }
        let (mut entries, mut files) = (Vec::new(), Vec::new());
        for member in tar::Archive::new(bytes.as_slice()).entries()? {
            let member = member.ok().context(DAMAGED)?;
            ensure!(entries.len() < most_entries, "it is past the limit of {most_entries} entries");
            let place = match member.header().entry_type() {
                kind if kind.is_file() => Place::Packed(files.len()),
                kind if kind.is_symlink() || kind.is_hard_link() => LINK,
                _ => continue,
            };
            let start = usize::try_from(member.raw_file_position())?;
            files.push(start..start.saturating_add(usize::try_from(member.size())?));
            let path = spelt(&member.path_bytes());
            entries.push(Entry { path, size: member.size(), place });
        }
        Ok((Self::Tar { bytes, files }, tidy(entries)))
    }

    /// Lends out the content of the entry that was listed with this index.
    pub fn read<T>(
        &self,
        index: usize,
        read: impl FnOnce(&mut dyn Read) -> Result<T>,
    ) -> Result<T> {
        match self {
            Self::Zip(zip) => {
                let mut zip = zip.lock().unwrap_or_else(PoisonError::into_inner);
                ensure!(!zip.by_index_data(index)?.encrypted(), "it is locked with a password");
                read(&mut zip.by_index(index)?)
            }
            Self::Tar { bytes, files } => {
                read(&mut bytes.get(files[index].clone()).context("its tarball is cut short")?)
            }
        }
    }
}

const LINK: Place = Place::Barred("it is a link, and not the file itself");

/// Puts paths in one form, bars those that escape, and drops junk.
fn tidy(listed: Vec<Entry>) -> Vec<Entry> {
    let mut entries = Vec::new();
    let mut folders = BTreeSet::new();
    for entry in listed {
        // Some Windows tools write their own separator.
        let name = composed(&entry.path).replace('\\', "/");
        let parts: Vec<&str> = name.split('/').filter(|part| !matches!(*part, "" | ".")).collect();
        let path = parts.join("/");
        if name.starts_with('/') || name.get(1..3) == Some(":/") || parts.contains(&"..") {
            entries.push(Entry { path: name, place: Place::Barred(ESCAPES), ..entry });
        } else if name.ends_with('/') {
            folders.insert(format!("{path}/"));
        } else if is_junk(&path) {
            // A student who handed in nothing but junk is still in the class.
            let clean = parts.iter().take_while(|part| !is_junk(part)).take(2);
            folders.insert(clean.map(|part| format!("{part}/")).collect());
        } else if !path.is_empty() {
            entries.push(Entry { path, ..entry });
        }
    }
    let marks = entries.iter().filter(|entry| marks_environment(names::base(&entry.path)));
    let environments: BTreeSet<String> =
        marks.map(|mark| names::folder(&mark.path).to_owned()).collect();
    entries.retain(|Entry { path, .. }| {
        let cuts = path.match_indices('/').map(|(at, _)| at + 1).chain([0]);
        let mut halves = cuts.map(|at| path.split_at(at));
        !halves.any(|(folder, rest)| environments.contains(folder) && is_workings(rest))
    });
    let folders = folders.into_iter().filter(|path| path.len() > 1 && !is_junk(path));
    entries.extend(folders.map(|path| Entry { path, size: 0, place: Place::Nothing }));
    entries
}
