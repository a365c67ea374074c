//! D2L Brightspace: an assignment's "Download", and the export and import of grades.
//!
//! ```text
//! 70211-48810 - Nia Okafor - Mar 2, 2026 905 PM - main.py    user, assignment, name, time, file
//! 70211-48810 - Nia Okafor - 2 March 2026 905 PM/main.py     a folder for each attempt
//! ```

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};
use jiff::civil::DateTime;

use super::column::{self, Wanted};
use super::feedback::{PAGE, harmless};
use super::grade::Grade;
use super::roster::{self, Member, Owners, Roster};
use super::sheet::{Form, number};
use super::sorting::{Sorter, renamed, take_latest};
use super::system::{Pages, System, is_number};
use crate::intake::{Entry, Item, Row, Table, words};
use crate::types::Origin;

const END: &str = "End-of-Line Indicator";
const IDS: [&str; 2] = ["OrgDefinedId", "Username"];
/// No export has the number that the download has, but an instructor can add it.
const USER_ID: &str = "UserId";

pub struct Brightspace;

struct Reading {
    user: String,
    assignment: String,
    name: String,
    time: String,
    file: String,
}

fn reading(name: &str) -> Option<Reading> {
    let parts: Vec<&str> = name.split(" - ").collect();
    let (user, assignment) = parts[0].split_once('-')?;
    let is_time = |part: &str| words(part).iter().filter(|word| is_number(word)).count() >= 3;
    let time = (2..parts.len()).find(|&at| is_time(parts[at]))?;
    (is_number(user) && is_number(assignment)).then(|| Reading {
        user: user.to_owned(),
        assignment: assignment.to_owned(),
        name: parts[1..time].join(" - "),
        time: parts[time].to_owned(),
        file: parts[time + 1..].join(" - "),
    })
}

/// A time with an English month, or with the year first. Other orders of numbers are ambiguous.
pub fn time(text: &str) -> Option<DateTime> {
    const MONTHS: [&str; 12] =
        ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];
    let (numbers, letters): (Vec<String>, Vec<String>) =
        words(text).into_iter().partition(|word| is_number(word));
    let month = letters.iter().find_map(|word| MONTHS.iter().position(|it| word.starts_with(it)));
    let (year, month, day, clock) = match (month, &numbers[..]) {
        (Some(month), [day, year, clock @ ..]) => (year, month as i8 + 1, day, clock),
        (None, [year, month, day, clock @ ..]) => (year, month.parse().ok()?, day, clock),
        _ => return None,
    };
    let clock: u16 = clock.concat().parse().ok().filter(|&it| it < 2400 && year.len() == 4)?;
    let hour = match (letters.iter().map(String::as_str).rfind(|it| it.len() == 2), clock / 100) {
        (Some("am"), hour) => hour % 12,
        (Some("pm"), hour) => hour % 12 + 12,
        // A mark for the afternoon in another language would be missed.
        (_, hour) if letters.len() <= 1 => hour,
        _ => return None,
    };
    DateTime::new(
        year.parse().ok()?,
        month,
        day.parse().ok()?,
        hour as i8,
        (clock % 100) as i8,
        0,
        0,
    )
    .ok()
}

impl System for Brightspace {
    fn name(&self) -> &'static str {
        "Brightspace"
    }

    fn names(&self, item: &Item) -> bool {
        reading(&item.name).is_some()
    }

    fn sort(&self, items: Vec<Item>, sorter: &mut Sorter) -> Result<()> {
        let mut all = BTreeMap::<String, BTreeMap<_, Vec<Entry>>>::new();
        let mut first = None;
        for item in items {
            let Some(Reading { user, assignment, name, time: text, file }) = reading(&item.name)
            else {
                sorter.set_aside(item, "its name has no Brightspace numbers and time");
                continue;
            };
            ensure!(
                *first.get_or_insert(assignment.clone()) == assignment,
                "it holds Brightspace's files of more than one assignment; keep each download in a \
                 folder of its own"
            );
            let numbers = format!("{user}-{assignment}");
            let origin = Origin::Brightspace { name: name.clone(), numbers, at: None };
            sorter.student(&user, origin).name = Some(name);
            let attempt = all.entry(user).or_default().entry((time(&text), text)).or_default();
            attempt.extend(renamed(item, &file));
        }
        // Both maps are in the order of the same ids.
        for (student, attempts) in sorter.students.values_mut().zip(all.into_values()) {
            if attempts.len() > 1 && attempts.keys().any(|(at, _)| at.is_none()) {
                // Side by side, files that differ are for a person to choose between.
                student
                    .notes
                    .push("The times of the attempts could not be read, so all were kept.".into());
                for ((_, text), entries) in attempts {
                    student.entries.extend(entries.into_iter().map(|entry| entry.inside(&text)));
                }
                continue;
            }
            if let Origin::Brightspace { at, .. } = &mut student.origin {
                *at = attempts.keys().next_back().and_then(|(at, _)| *at);
            }
            take_latest(student, attempts.into_values().collect());
        }
        Ok(())
    }

    fn members(&self, table: &Table) -> Option<Result<Vec<Member>>> {
        table.column(END).or(table.column(IDS[0]))?;
        let columns: Vec<usize> = IDS.iter().filter_map(|heading| table.column(heading)).collect();
        let members = roster::members(
            table,
            |row: &Row| {
                let mut ids = columns.iter().map(|&at| row.cells[at].trim_start_matches('#'));
                ids.find(|id| !id.is_empty())
            },
            |row| roster::full_name(table, row, ["Last Name", "First Name"]),
        );
        Some(Ok(members))
    }

    /// The download and the grades share no id, unless the site puts one beside the name.
    fn owners<'a>(&self, roster: &'a Roster, id: &str, origin: &Origin) -> Owners<'a> {
        let (Origin::Brightspace { name, .. }, true) = (origin, roster.is_from(self)) else {
            return Owners::default();
        };
        let has_user_id = |member: &&Member| roster.cell(member, USER_ID) == Some(id);
        let marks = name.split([' ', '(', ')', ',']);
        let (marks, name): (Vec<&str>, Vec<&str>) =
            marks.partition(|part| part.contains(|c: char| c.is_ascii_digit()));
        let stated = Owners::sole(roster.members.iter().filter(has_user_id));
        if !stated.members.is_empty() {
            return stated;
        }
        if !marks.is_empty() {
            return Owners::sole(marks.into_iter().flat_map(|mark| roster.known_as(mark)));
        }
        let sorted = |name: &str| {
            let mut words = words(name);
            words.sort();
            words
        };
        let name = sorted(&name.join(" "));
        let is_namesake = |member: &&Member| {
            roster.cell(member, USER_ID).is_none()
                && member.name.as_deref().is_some_and(|own| !name.is_empty() && sorted(own) == name)
        };
        Owners { is_by_name: true, ..Owners::sole(roster.members.iter().filter(is_namesake)) }
    }

    fn misfit(&self, _: &Origin) -> &'static str {
        "The submissions came from Brightspace: export this course's grades with Last Name and First Name"
    }

    fn form(&self, table: &Table, wanted: Wanted) -> Result<Form> {
        let grades = column::find(table, wanted, title, "Lab 3 Points Grade")?;
        let end = table.column(END).with_context(|| {
            format!("Brightspace needs its column {END:?}. Export the grades again")
        })?;
        let ids = IDS.iter().filter_map(|heading| table.column(heading));
        let most = table.header[grades].split_once("MaxPoints:");
        let worth = most.and_then(|(_, rest)| number(rest.split([' ', '>']).next()?));
        Ok(Form { worth, ..Form::of(table, ids.chain([grades, end]), grades) })
    }

    fn closed(&self, _: &Roster, _: &Member, grade: &str) -> Option<&'static str> {
        grade.eq_ignore_ascii_case("exempt").then_some("they are excused")
    }

    fn pages(&self, grade: &Grade, _: Option<(&Roster, &[&Member])>) -> Result<Pages> {
        let Origin::Brightspace { name, numbers, .. } = &grade.origin else {
            return Ok(Err("the work did not come from Brightspace"));
        };
        Ok(Ok(vec![format!("{numbers} - {} - {PAGE}", harmless(name))]))
    }

    fn advice(&self) -> &'static str {
        "Brightspace publishes imported grades at once, and lowers one above the maximum unless the \
         item has Can Exceed."
    }
}

/// `Lab 3 Points Grade <Numeric MaxPoints:10>` has the title `Lab 3`, and no id.
fn title(heading: &str) -> Option<(&str, &str)> {
    Some((heading.rsplit_once(" Points Grade")?.0, ""))
}
