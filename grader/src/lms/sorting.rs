//! Tells which system a download is from, and has that system say whose each entry is.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};

use super::folders::{self, Folders};
use super::roster::Roster;
use super::system::{SYSTEMS, System};
use crate::intake::{Class, Download, Entry, Item, Place, Student, composed, listed};
use crate::types::{Expected, Origin};

pub struct Sorter<'a> {
    pub expected: &'a [Expected],
    pub roster: Option<&'a Roster>,
    pub download: Download,
    pub students: BTreeMap<String, Student>,
}

/// Lists a folder or a zip. No student's file is read yet.
pub fn open_class(path: &Path, expected: &[Expected]) -> Result<Class> {
    open_class_except(path, expected, None, |_| false)
}

/// As [`open_class`], for a folder that may also hold the grader's own results.
pub fn open_class_except(
    path: &Path,
    expected: &[Expected],
    roster: Option<&Roster>,
    is_output: fn(&Path) -> bool,
) -> Result<Class> {
    let open = || {
        let (download, entries) = Download::list(path, is_output, is_download)?;
        let mut sorter = Sorter { expected, roster, download, students: BTreeMap::new() };
        let items = sorter.unwrap(Item::group(entries));
        recognise(&items)?.sort(items, &mut sorter)?;
        sorter.finish()
    };
    open().with_context(|| format!("cannot read a class from {}", path.display()))
}

/// Whether a zip is a system's download, and not one student's work.
fn is_download(entries: &[Entry]) -> bool {
    let mut items = Item::group(entries.to_vec());
    if let [wrapper] = &items[..]
        && wrapper.is_folder
        && !is_named(wrapper)
    {
        items = wrapper.open();
    }
    items.iter().filter(|item| is_named(item)).count() * 2 > items.len()
}

fn is_named(item: &Item) -> bool {
    SYSTEMS.iter().any(|system| system.names(item))
}

fn is_any_download(items: &[Item]) -> bool {
    SYSTEMS.iter().any(|system| system.is_download(items))
}

/// The system that named most of the items. Students name their files as they like, so another
/// system's pattern counts against it only in a name that it cannot have made itself.
fn recognise(items: &[Item]) -> Result<&'static dyn System> {
    let fitting: Vec<_> = SYSTEMS.into_iter().filter(|system| system.is_download(items)).collect();
    let maker = |item| fitting.iter().find(|system| system.names(item)).map(|it| it.name());
    let votes = |name| items.iter().filter(|item| maker(item) == Some(name)).count();
    let Some(&system) = fitting.iter().rev().max_by_key(|system| votes(system.name())) else {
        return Ok(&Folders);
    };
    let (own, foreign): (Vec<_>, Vec<_>) = items.iter().partition(|item| system.names(item));
    if let Some((item, other)) = foreign.into_iter().find_map(|item| Some((item, maker(item)?))) {
        bail!(
            "it fits two systems: {} is named as {} does it, and {} as {other} does. Keep each \
             download in a folder of its own",
            own[0].name,
            system.name(),
            item.name,
        );
    }
    Ok(system)
}

impl Sorter<'_> {
    /// Zipping a class, or unpacking one, often wraps it in a folder.
    fn unwrap(&mut self, items: Vec<Item>) -> Vec<Item> {
        let folders: Vec<&Item> = items.iter().filter(|item| item.is_folder).collect();
        let ([wrapper], false) = (&folders[..], is_any_download(&items)) else { return items };
        let inside = wrapper.open();
        if !(is_any_download(&inside) || self.download.is_zipped() && folders::is_class(&inside)) {
            return items;
        }
        for item in items.into_iter().filter(|item| !item.is_folder) {
            self.set_aside(item, "it is outside the folder that holds the class");
        }
        inside
    }

    fn finish(self) -> Result<Class> {
        let mut students: Vec<Student> = self.students.into_values().collect();
        ensure!(
            !students.is_empty(),
            "it holds no submissions. Give a download from Canvas, Moodle, Blackboard, Brightspace \
             or Gradescope, or a folder with one folder for each student; for one submission, use \
             `grader check`"
        );
        if let Some(roster) = self.roster {
            students.iter_mut().for_each(|student| roster.look_up(student));
        }
        Ok(Class { students, download: self.download })
    }

    pub fn student(&mut self, id: &str, origin: Origin) -> &mut Student {
        let new = || Student { id: id.to_owned(), origin, ..Student::default() };
        self.students.entry(id.to_owned()).or_insert_with(new)
    }

    pub fn set_aside(&mut self, item: Item, reason: &str) {
        self.download.set_aside(item.name, reason);
    }
}

/// An item's entries, under the name that the student gave it.
pub fn renamed(item: Item, name: &str) -> impl Iterator<Item = Entry> + use<> {
    let (is_named, name) = (!name.trim_matches('.').is_empty(), file_name(name));
    let folder = if is_named { name.clone() } else { String::new() };
    item.entries.into_iter().map(move |entry| match (item.is_folder, &entry.place) {
        (true, Place::Folder(_)) => Entry { path: folder.clone(), ..entry },
        (true, _) => entry.inside(&folder),
        (false, _) => Entry { path: name.clone(), ..entry },
    })
}

/// What a system says that a file was called may be `..`, or a whole path.
pub fn file_name(given: &str) -> String {
    if given.trim_matches('.').is_empty() {
        "unnamed".to_owned()
    } else {
        composed(given).replace(['/', '\\'], "_")
    }
}

/// Gives a student the last of their attempts, which come oldest first.
pub fn take_latest(student: &mut Student, mut attempts: Vec<Vec<Entry>>) {
    student.entries = attempts.pop().unwrap_or_default();
    let names = |entries: Vec<Entry>| Entry::walk(entries).into_iter().map(|entry| entry.path);
    let latest: Vec<String> = names(student.entries.clone()).collect();
    let mut only_earlier: Vec<String> = names(attempts.concat()).collect();
    only_earlier.retain(|name| !latest.contains(name) && !name.ends_with('/'));
    only_earlier.sort();
    only_earlier.dedup();
    // Students often hand in one file at a time, and take the attempts to add up.
    if !only_earlier.is_empty() {
        let names = listed(only_earlier.iter().map(String::as_str));
        student
            .refer(&format!("The latest attempt was graded, and only an earlier one has {names}"));
    }
}
