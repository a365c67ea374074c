//! Moodle: "Download all submissions", the offline grading worksheet, and the zip of feedback.
//!
//! ```text
//! Nia Okafor_8812_assignsubmission_file/main.py     a folder each; a trailing `_` before 4.1
//! Nia Okafor_8812_assignsubmission_file_main.py     flat
//! Team 7_315_assignsubmission_file/main.py          315 is the group's id, and no participant's
//! Team 7-Nia Okafor_8812_assignsubmission_file_/    older releases: a copy for each member
//! Default group_assignsubmission_file/main.py       students in no group, who have no id
//! ```
//!
//! The worksheet's headings are in the instructor's language.

use std::collections::BTreeSet;

use anyhow::{Context, Result, bail, ensure};
use jiff::civil::DateTime;
use unicode_normalization::UnicodeNormalization;

use super::column::Wanted;
use super::feedback::{PAGE, harmless};
use super::grade::Grade;
use super::roster::{Member, Owners, Roster};
use super::sheet::{Form, number};
use super::sorting::{Sorter, renamed};
use super::system::{Pages, System, is_number};
use crate::intake::{Entry, Item, Row, Student, Table, squash, words};
use crate::types::Origin;

#[rustfmt::skip]
const GROUP: [&str; 9] =
    ["Group", "Gruppe", "Groupe", "Grupo", "Gruppo", "Groep", "Grupa", "Grupp", "Группа"];

pub struct Moodle;

struct Reading {
    /// A student's or a group's.
    name: String,
    /// The participant's id for this one assignment, or the group's.
    id: Option<String>,
    is_typed: bool,
    /// What follows the prefix: a file's own name in a flat download.
    file: String,
}

fn reading(name: &str) -> Option<Reading> {
    let (who, rest) = name.split_once("_assignsubmission_")?;
    let (plugin, file) = rest.split_once('_').unwrap_or((rest, ""));
    let (name, id) = match who.rsplit_once('_') {
        Some((name, id)) if is_number(id) => (name, Some(id.to_owned())),
        _ => (who, None),
    };
    Some(Reading {
        name: name.to_owned(),
        id,
        is_typed: plugin == "onlinetext",
        file: file.to_owned(),
    })
}

impl System for Moodle {
    fn name(&self) -> &'static str {
        "Moodle"
    }

    fn names(&self, item: &Item) -> bool {
        reading(&item.name).is_some()
    }

    fn sort(&self, items: Vec<Item>, sorter: &mut Sorter) -> Result<()> {
        for item in items {
            let Some(Reading { name, id, is_typed, file }) = reading(&item.name) else {
                sorter.set_aside(item, "its name has no Moodle participant id");
                continue;
            };
            let origin = Origin::Moodle { name: name.clone(), at: None };
            let student = sorter.student(id.as_ref().unwrap_or(&name), origin);
            student.name = Some(name).filter(|name| name != "Participant");
            if is_typed && Entry::walk(item.entries.clone()).iter().any(|entry| entry.size > 0) {
                student.refer("Text was typed into Moodle, and is kept as a web page");
            }
            student.entries.extend(renamed(item, &file));
        }
        Ok(())
    }

    fn members(&self, table: &Table) -> Option<Result<Vec<Member>>> {
        let ids = identifiers(table)?;
        // Names come second, unless marking is blind: then there are no addresses either.
        let has_address = |row: &Row| row.cells.iter().take(5).skip(2).any(|it| it.contains('@'));
        let names = table.column("Full name").or(table.rows.iter().any(has_address).then_some(1));
        let member = |(index, row): (usize, &Row)| {
            let (_, id) = word_and_number(&row.cells[ids]);
            ensure!(
                !id.is_empty(),
                "line {} has no number in its Identifier; download it again",
                row.line
            );
            let name = names.map(|at| row.cells[at].clone()).filter(|name| !name.is_empty());
            Ok(Member { id: id.to_owned(), name, row: index })
        };
        Some(table.rows.iter().enumerate().map(member).collect())
    }

    /// A group's id may be some participant's too, so an id counts only where the name agrees.
    fn owners<'a>(&self, roster: &'a Roster, id: &str, origin: &Origin) -> Owners<'a> {
        let (Origin::Moodle { name, .. }, true) = (origin, roster.is_from(self)) else {
            return Owners::default();
        };
        let participant = roster.member(id);
        if participant
            .and_then(|it| it.name.as_deref())
            .is_some_and(|it| cleaned(it) == cleaned(name))
        {
            return Owners::sole(participant);
        }
        group(roster, name)
            .unwrap_or_else(|| Owners::sole(participant.filter(|it| is_called(roster, it, name))))
    }

    /// The download says nothing of time or state. An English worksheet does.
    fn look_up(&self, student: &mut Student, roster: &Roster, owners: &[&Member]) {
        let cells = |heading| owners.iter().filter_map(move |member| roster.cell(member, heading));
        student.late |= cells("Status").flat_map(str::split_whitespace).any(|word| word == "late");
        if cells("Status").any(|status| status.starts_with("Draft")) {
            student.notes.push("Moodle lists this as a draft that was never submitted.".to_owned());
        }
        if let Origin::Moodle { at, .. } = &mut student.origin {
            *at = cells("Last modified (submission)").filter_map(time).max();
        }
    }

    fn misfit(&self, _: &Origin) -> &'static str {
        "The submissions came from Moodle. A worksheet fits one assignment only: download this one's"
    }

    fn form(&self, table: &Table, wanted: Wanted) -> Result<Form> {
        ensure!(
            table.column("Scale").is_none(),
            "the assignment is graded on a scale. Set its grade type to Point in Moodle, and download the worksheet again"
        );
        let maximum = table.column("Maximum grade").or_else(|| translated_maximum(table));
        let grades = match wanted {
            Wanted::Typed(heading) => table.column(heading.trim()),
            Wanted::Like(_) => table.column("Grade").or_else(|| maximum?.checked_sub(1)),
        };
        let grades = grades.filter(|&at| at > 0 && Some(at) != maximum).with_context(|| {
            let list: String =
                table.header.iter().map(|heading| format!("\n  {heading}")).collect();
            format!("its column of grades was not found. Pick it with --column:{list}")
        })?;
        let is_english = table.column("Identifier").is_some();
        ensure!(
            !is_english || table.column("Last modified (grade)").is_some(),
            "Moodle needs its column \"Last modified (grade)\". Download the worksheet again"
        );

        // An uploaded comment replaces the one in Moodle, even when it is blank, so that column goes.
        // So does the students' online text. Both stand among or after the dates, as in `Changed (grade)`.
        let is_date = |at: usize| at > grades && table.header[at].contains(['(', '（']);
        let first_date = (0..table.header.len()).find(|&at| is_date(at));
        let is_prose = |at: usize| match is_english {
            true => ["Feedback comments", "Online text"]
                .map(|heading| table.column(heading))
                .contains(&Some(at)),
            false => first_date.is_some_and(|first| at > first && !is_date(at)),
        };
        let kept = (0..table.header.len()).filter(|&at| !is_prose(at));
        let worth = maximum.and_then(|at| table.rows.iter().find_map(|row| number(&row.cells[at])));
        Ok(Form { worth, is_capped: true, ..Form::of(table, kept, grades) })
    }

    fn closed(&self, roster: &Roster, member: &Member, _: &str) -> Option<&'static str> {
        let is_locked = roster.cell(member, "Grade can be changed") == Some("No");
        is_locked.then_some("their grade is locked in Moodle")
    }

    /// A release takes back the kind of id that it gave out: the group's, or each member's.
    fn pages(&self, grade: &Grade, owners: Option<(&Roster, &[&Member])>) -> Result<Pages> {
        let Some((roster, members)) = owners else {
            bail!(
                "feedback for Moodle needs --roster, which shows that the ids are this assignment's"
            );
        };
        // Releases up to 4.0 need the last `_`.
        let path =
            |name: &str, id: &str| format!("{}_{id}_assignsubmission_file_/{PAGE}", harmless(name));
        let of_member = |it: &&Member| path(it.name.as_deref().unwrap_or("Participant"), &it.id);
        Ok(match &grade.origin {
            _ if members.is_empty() => Ok(Vec::new()),
            Origin::Moodle { .. } if !is_number(&grade.id) => Err("Moodle gives their group no id"),
            Origin::Moodle { name, .. } if is_group_work(roster, grade) => {
                Ok(vec![path(name, &grade.id)])
            }
            _ if group_column(&roster.table).is_some() => {
                Err("group work takes it only under the names in Moodle's download")
            }
            _ => Ok(members.iter().map(of_member).collect()),
        })
    }

    fn advice(&self) -> &'static str {
        "In Moodle, upload the worksheet first and the feedback after it. Tick \"Allow updating \
         records that have been modified more recently\", or Moodle skips grades without a word."
    }
}

/// A name as both the worksheet and the download have it: `Bits & Bytes` is `Bits amp; Bytes` there.
fn cleaned(name: &str) -> String {
    let name = ["amp;", "lt;", "gt;"].iter().fold(name.to_owned(), |name, it| name.replace(it, ""));
    let kept = name.nfc().filter(|c| !c.is_control() && !r#"&<>"`|':\/*?"#.contains(*c));
    kept.collect::<String>().replace('_', " ").split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Whether a folder has this participant's name, perhaps after a group's or a username. In blind
/// marking it has the word of their identifier.
fn is_called(roster: &Roster, member: &Member, folder: &str) -> bool {
    match member.name.as_deref().map(words) {
        Some(name) => !name.is_empty() && words(folder).ends_with(&name),
        None => identifiers(&roster.table).is_some_and(|at| {
            let word = squash(word_and_number(&roster.table.rows[member.row].cells[at]).0);
            !word.is_empty() && squash(folder).ends_with(&word)
        }),
    }
}

fn group_column(table: &Table) -> Option<usize> {
    GROUP.iter().find_map(|heading| table.column(heading))
}

/// The members of the group with this name. In another language its column is whichever has the
/// name, among those before the grades, where no student can type.
fn group<'a>(roster: &'a Roster, name: &str) -> Option<Owners<'a>> {
    let (table, name) = (&roster.table, cleaned(name));
    let columns = match group_column(table) {
        Some(at) => at..at + 1,
        None if table.column("Identifier").is_some() => return None,
        None => 1..translated_maximum(table)?,
    };
    columns.into_iter().find_map(|at| {
        let cell = |member: &Member| &table.rows[member.row].cells[at];
        let is_in = |it: &&Member| {
            !name.is_empty() && cleaned(cell(it)) == name && it.name.as_ref() != Some(cell(it))
        };
        let owners = Owners::group(roster.members.iter().filter(is_in));
        let names: BTreeSet<_> = owners.members.iter().map(|member| cell(member)).collect();
        (!names.is_empty()).then_some(Owners { is_ambiguous: names.len() > 1, ..owners })
    })
}

fn is_group_work(roster: &Roster, grade: &Grade) -> bool {
    group_column(&roster.table).is_some()
        || matches!(&grade.origin, Origin::Moodle { name, .. } if group(roster, name).is_some())
}

fn time(cell: &str) -> Option<DateTime> {
    let forms = ["%A, %d %B %Y, %I:%M %p", "%A, %B %d, %Y, %I:%M %p", "%A, %d %B %Y, %H:%M"];
    forms.iter().find_map(|form| DateTime::strptime(form, cell).ok())
}

/// Splits `Participant 8812` or `Teilnehmer/in8812` before its number.
fn word_and_number(identifier: &str) -> (&str, &str) {
    identifier.split_at(identifier.trim_end_matches(|c: char| c.is_ascii_digit()).len())
}

/// Headings are translated, into `ID` for one, so a worksheet is also known by its identifiers.
fn identifiers(table: &Table) -> Option<usize> {
    const FEWEST_COLUMNS: usize = 5;
    let mut identifiers = table.rows.iter().map(|row| word_and_number(&row.cells[0]));
    let word = identifiers.clone().next().map_or("", |(word, _)| word);
    let has_its_shape = table.header.len() >= FEWEST_COLUMNS
        && !["Student", "LastName", "Section"]
            .iter()
            .any(|heading| table.column(heading).is_some())
        && word.chars().count() > 1
        && identifiers.all(|(start, number)| start == word && !number.is_empty());
    table.column("Identifier").or(has_its_shape.then_some(0))
}

/// The last column that has the same number in every row. The grades stand right before it.
fn translated_maximum(table: &Table) -> Option<usize> {
    (0..table.header.len()).rfind(|&at| {
        let mut numbers = table.rows.iter().map(|row| number(&row.cells[at]));
        numbers.next().flatten().is_some_and(|first| numbers.all(|other| other == Some(first)))
    })
}
