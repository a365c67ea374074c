//! Tells whose each entry of a download is.

use std::collections::BTreeMap;

use super::archive::ESCAPES;
use super::class::{Origin, Student, Unassigned};
use super::listing::{Entry, Item, Place};
use super::roster::Roster;
use super::{canvas, moodle, names};
use crate::types::Expected;

/// The students in order of id, and what is no student's.
pub fn sort(
    entries: Vec<Entry>,
    expected: &[Expected],
    roster: Option<&Roster>,
) -> (Vec<Student>, Vec<Unassigned>) {
    let mut sorter = Sorter { expected, roster, students: BTreeMap::new(), unassigned: Vec::new() };
    let is_zipped = entries.iter().any(|entry| matches!(entry.place, Place::Packed(_)));
    let (escaping, entries): (Vec<_>, _) =
        entries.into_iter().partition(|entry| matches!(entry.place, Place::Barred(ESCAPES)));
    for entry in escaping {
        sorter.set_aside(entry.path, ESCAPES);
    }
    sorter.sort(Item::group(entries), is_zipped);
    (sorter.students.into_values().collect(), sorter.unassigned)
}

/// Whether these entries are named as an LMS names them.
pub fn is_download(entries: &[Entry]) -> bool {
    let is_named =
        |name: &str| moodle::reading(name).is_some() || !canvas::readings(name).is_empty();
    let named = entries.iter().filter(|entry| entry.path.split('/').take(2).any(is_named));
    named.count() * 2 > entries.len()
}

struct Sorter<'a> {
    expected: &'a [Expected],
    roster: Option<&'a Roster>,
    students: BTreeMap<String, Student>,
    unassigned: Vec<Unassigned>,
}

fn is_moodle(items: &[Item]) -> bool {
    items.iter().any(|item| moodle::reading(&item.name).is_some())
}

/// Canvas makes no folders, so a class of folders is not one of its downloads for a stray file.
fn is_canvas(items: &[Item]) -> bool {
    let is_named = |item: &&Item| !canvas::readings(&item.name).is_empty();
    let files = items.iter().filter(is_named).filter(|item| !item.is_folder).count();
    files > 0 && files >= items.iter().filter(|item| item.is_folder && !is_named(item)).count()
}

impl Sorter<'_> {
    fn sort(&mut self, items: Vec<Item>, is_zipped: bool) {
        if is_moodle(&items) {
            return items.into_iter().for_each(|item| self.add_moodle(item));
        }
        if is_canvas(&items) {
            return items.into_iter().for_each(|item| self.add_canvas(item));
        }
        let folders: Vec<&Item> = items.iter().filter(|item| item.is_folder).collect();
        // Zipping a class, or unpacking one, often wraps it in a folder.
        if let [wrapper] = folders[..] {
            let inside = wrapper.open();
            let holds_students = inside
                .iter()
                .filter(|item| item.is_folder || names::is_archive(&item.name))
                .count()
                > 1
                && !inside.iter().any(|item| names::language(&item.name).is_some());
            if is_moodle(&inside) || is_canvas(&inside) || (is_zipped && holds_students) {
                for item in items.into_iter().filter(|item| !item.is_folder) {
                    self.set_aside(item.name, "it is outside the folder that holds the class");
                }
                return self.sort(inside, false);
            }
        }
        let takes_files = folders.is_empty() && self.expected.len() == 1;
        items.into_iter().for_each(|item| self.add_plain(item, takes_files));
    }

    fn add_plain(&mut self, item: Item, takes_files: bool) {
        let is_program = takes_files
            && names::language(&item.name).is_some()
            && self.expected.iter().all(|wanted| wanted.file != item.name);
        let id = match item.is_folder {
            true => &item.name,
            false if names::is_archive(&item.name) || is_program => {
                names::stem(&item.name).trim_end_matches(".tar")
            }
            false => return self.set_aside(item.name, "it is in no student's folder"),
        };
        self.student(id, Origin::Folder).entries.extend(item.entries);
    }

    fn add_canvas(&mut self, item: Item) {
        let Some((reading, guessed)) =
            canvas::settle(canvas::readings(&item.name), self.expected, self.roster)
        else {
            return self.set_aside(item.name, "its name has no Canvas user id");
        };
        let origin = Origin::Canvas { slug: reading.slug.clone(), attachment: None };
        let student = self.student(&reading.user, origin);
        if let Origin::Canvas { attachment: attachment @ None, .. } = &mut student.origin {
            *attachment = reading.attachment;
        }
        student.name = reading.slug;
        student.late |= reading.late;
        if guessed {
            student.notes.push(format!(
                "The name {} can be read more than one way. It was taken as {} from user {}; a roster (--roster) can settle it.",
                item.name, reading.file, reading.user
            ));
        }
        student.entries.extend(renamed(item, &reading.file));
    }

    fn add_moodle(&mut self, item: Item) {
        let Some(reading) = moodle::reading(&item.name) else {
            return self.set_aside(item.name, "its name has no Moodle participant id");
        };
        let id = reading.id.as_ref().unwrap_or(&reading.name);
        let student = self.student(id, Origin::Moodle { name: reading.name.clone() });
        student.name = Some(reading.name).filter(|name| name != "Participant");
        student.entries.extend(renamed(item, &reading.file));
    }

    fn student(&mut self, id: &str, origin: Origin) -> &mut Student {
        self.students.entry(id.to_owned()).or_insert_with(|| Student {
            id: id.to_owned(),
            name: None,
            late: false,
            origin,
            is_listed: false,
            entries: Vec::new(),
            notes: Vec::new(),
        })
    }

    fn set_aside(&mut self, path: String, reason: &str) {
        self.unassigned.push(Unassigned { path, reason: reason.to_owned() });
    }
}

/// An item's entries, under the name that the student gave it.
fn renamed(item: Item, name: &str) -> impl Iterator<Item = Entry> {
    // What is left of a name once its prefix is gone may be `..`, which no path may hold.
    let name = if name.trim_matches('.').is_empty() { "" } else { name };
    item.entries.into_iter().map(move |entry| match (item.is_folder, &entry.place) {
        (true, Place::Folder(_)) => Entry { path: name.to_owned(), ..entry },
        (true, _) => entry.inside(name),
        (false, _) if name.is_empty() => Entry { path: "unnamed".to_owned(), ..entry },
        (false, _) => Entry { path: name.to_owned(), ..entry },
    })
}
