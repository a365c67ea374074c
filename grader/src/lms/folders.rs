//! A class from no system: a folder or an archive for each student, named by their id.

use std::sync::LazyLock;

use anyhow::{Result, bail};
use regex::Regex;

use super::roster::{Owners, Roster};
use super::sorting::Sorter;
use super::system::System;
use crate::intake::{Item, is_archive, language, stem};
use crate::types::{Expected, Origin};

pub struct Folders;

impl System for Folders {
    fn name(&self) -> &'static str {
        "a folder"
    }

    fn names(&self, item: &Item) -> bool {
        item.is_folder || is_archive(&item.name)
    }

    fn sort(&self, items: Vec<Item>, sorter: &mut Sorter) -> Result<()> {
        let expected = sorter.expected;
        refuse_strangers(&items, expected)?;
        let takes_files = expected.len() == 1 && !items.iter().any(|item| item.is_folder);
        for item in items {
            let is_program =
                takes_files && language(&item.name).is_some() && expected[0].file != item.name;
            if !self.names(&item) && !is_program {
                sorter.set_aside(item, "it is in no student's folder");
                continue;
            }
            let id = match item.is_folder {
                true => &item.name,
                false => stem(&item.name).trim_end_matches(".tar"),
            };
            sorter.student(id, Origin::Folder).entries.extend(item.entries);
        }
        Ok(())
    }

    /// An instructor names folders by whichever id they have.
    fn owners<'a>(&self, roster: &'a Roster, id: &str, _: &Origin) -> Owners<'a> {
        Owners::sole(roster.known_as(id).into_iter().chain(roster.member(id)))
    }

    fn misfit(&self, _: &Origin) -> &'static str {
        "Name each student's folder by their id or login in the LMS"
    }
}

/// Whether these are several students, and not the parts of one student's work.
pub fn is_class(items: &[Item]) -> bool {
    items.iter().filter(|item| Folders.names(item)).count() > 1
        && !items.iter().any(|item| language(&item.name).is_some())
}

/// In an unknown system's download each file or attempt would become a student, or all of them one.
fn refuse_strangers(items: &[Item], expected: &[Expected]) -> Result<()> {
    static STAMPED: LazyLock<Regex> = LazyLock::new(|| {
        let time = r"\d{4}[-_.]\d\d[-_.]\d\d[-_T ]\d\d[-_:.h]?\d\d|\d{8}[-_T]\d{6}";
        Regex::new(&format!(r"{time}|^submission_\d{{5,}}$")).expect("a fixed pattern")
    });
    /// One student may well keep `old_fib.py` beside `new_fib.py`.
    const MOST_COPIES: usize = 3;
    let is_copy = |item: &&Item| {
        let is_prefixed = |it: &Expected| item.name != it.file && item.name.ends_with(&it.file);
        expected.iter().any(is_prefixed)
    };
    let stamped: Vec<&Item> = items.iter().filter(|item| STAMPED.is_match(&item.name)).collect();
    let sign = match items {
        [only] if only.is_folder => {
            let inside = only.open();
            let copies: Vec<&Item> = inside.iter().filter(is_copy).collect();
            (copies.len() > MOST_COPIES * expected.len()).then(|| copies[0].name.clone())
        }
        _ => (stamped.len() * 2 > items.len()).then(|| stamped[0].name.clone()),
    };
    match sign {
        None => Ok(()),
        Some(name) => bail!(
            "it fits no system that the grader knows, and {name} does not look like a student's \
             id. Give a whole download from Canvas, Moodle, Blackboard, Brightspace or Gradescope, \
             or put each student's work in a folder named by their id"
        ),
    }
}
