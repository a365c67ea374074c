//! Canvas by files: "Download submissions", the gradebook's export and import, and the re-upload.
//!
//! ```text
//! okafornia_LATE_4411_90210_main.py    slug, user id, attachment id, the file's own name
//! okafornia_4411_text.html             text typed into Canvas, which has no attachment
//! LATE_anon_k7Qx2_90210_main.py        anonymous
//! ```

use anyhow::Result;

use super::column::{self, Wanted};
use super::feedback::PAGE;
use super::grade::Grade;
use super::roster::{self, Member, Owners, Roster};
use super::sheet::{Form, number};
use super::sorting::{Sorter, renamed};
use super::system::{Pages, System, is_number};
use crate::intake::{self, Item, Likeness, Row, Table, squash};
use crate::types::{Expected, Origin};

/// Canvas checks these by position, in this order.
const IDENTITY: [&str; 9] = [
    "Student",
    "LastName",
    "FirstName",
    "ID",
    "SIS User ID",
    "SIS Login ID",
    "Integration ID",
    "Root Account",
    "Section",
];

pub const TYPED: &str = "Text or a link was handed in to Canvas";

pub struct Canvas;

/// One way to read a name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    /// `None` when grading is anonymous.
    pub slug: Option<String>,
    pub late: bool,
    pub user: String,
    pub attachment: Option<String>,
    pub file: String,
}

/// Every way to read a name, from the leftmost pair of ids to the rightmost.
pub fn readings(name: &str) -> Vec<Reading> {
    let tokens: Vec<&str> = name.split('_').collect();
    let is_late = |token: &&str| token.eq_ignore_ascii_case("late");
    let reading = |at: usize, slug: Option<&[&str]>, late| {
        let (attachment, file) = match &tokens[at + 1..] {
            [page @ ("text.html" | "link.html")] => (None, (*page).to_owned()),
            [id, file @ ..] if is_number(id) && !file.is_empty() => {
                (Some((*id).to_owned()), file.join("_"))
            }
            _ => return None,
        };
        let slug = slug.map(|slug| slug.join("_"));
        Some(Reading { slug, late, user: tokens[at].to_owned(), attachment, file })
    };
    let anonymous = match tokens.as_slice() {
        ["anon", _, _, ..] => reading(1, None, false),
        ["LATE", "anon", _, _, ..] => reading(2, None, true),
        _ => None,
    };
    // `anon_LATE_4411_...` is a late student called Anon.
    if let Some(anonymous) = anonymous.filter(|reading| reading.user != "LATE") {
        return vec![anonymous];
    }
    let named = (1..tokens.len()).filter(|&at| is_number(tokens[at])).filter_map(|at| {
        let late = at > 1 && is_late(&tokens[at - 1]);
        reading(at, Some(&tokens[..at - usize::from(late)]), late)
    });
    named.collect()
}

/// The likeliest reading, and whether it is a guess.
pub fn settle(
    mut readings: Vec<Reading>,
    expected: &[Expected],
    roster: Option<&Roster>,
) -> Option<(Reading, bool)> {
    let mut narrow = |test: &dyn Fn(&Reading) -> bool| {
        if readings.iter().any(test) {
            readings.retain(test);
        }
        readings.len()
    };
    let member = |reading: &Reading| roster.and_then(|roster| roster.member(&reading.user));
    // The marker stands right before the user id, and a slug has no capitals.
    narrow(&|reading| reading.late);
    narrow(&|reading| member(reading).is_some());
    let left = narrow(&|reading| {
        let name = member(reading).and_then(|member| member.name.as_deref());
        name.is_some() && name.map(squash) == reading.slug.as_deref().map(squash)
    });
    narrow(&|reading| {
        let likeness =
            expected.iter().filter_map(|wanted| intake::likeness(&reading.file, &wanted.file));
        likeness.min().is_some_and(|likeness| likeness < Likeness::Loose)
    });
    Some((readings.pop()?, left > 1))
}

impl System for Canvas {
    fn name(&self) -> &'static str {
        "Canvas"
    }

    fn names(&self, item: &Item) -> bool {
        !readings(&item.name).is_empty()
    }

    /// Canvas makes no folders, so a class of folders is not one of its downloads for a stray file.
    fn is_download(&self, items: &[Item]) -> bool {
        let files = items.iter().filter(|item| !item.is_folder && self.names(item)).count();
        files > 0
            && files >= items.iter().filter(|item| item.is_folder && !self.names(item)).count()
    }

    fn sort(&self, items: Vec<Item>, sorter: &mut Sorter) -> Result<()> {
        for item in items {
            let settled = settle(readings(&item.name), sorter.expected, sorter.roster);
            let Some((reading, guessed)) = settled else {
                sorter.set_aside(item, "its name has no Canvas user id");
                continue;
            };
            let origin =
                Origin::Canvas { slug: reading.slug.clone(), attachment: None, fetched: None };
            let student = sorter.student(&reading.user, origin);
            if reading.attachment.is_none() {
                student.refer(TYPED);
            }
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
        Ok(())
    }

    /// A plain list with an `id` column reads alike. The posting and Points Possible rows have no id.
    fn members(&self, table: &Table) -> Option<Result<Vec<Member>>> {
        let ids = table.column("ID")?;
        let name = |row: &Row| {
            let whole = ["Student", "Name"].iter().find_map(|it| roster::cell(table, row, it));
            whole
                .map(str::to_owned)
                .or_else(|| roster::full_name(table, row, ["LastName", "FirstName"]))
        };
        Some(Ok(roster::members(
            table,
            |row| Some(&*row.cells[ids]).filter(|id| !id.is_empty()),
            name,
        )))
    }

    fn owners<'a>(&self, roster: &'a Roster, id: &str, origin: &Origin) -> Owners<'a> {
        let ids = origin.fetched().map_or_else(|| vec![id.to_owned()], |it| it.sharers(id));
        Owners::group(
            ids.iter().filter_map(|id| roster.member(id)).filter(|_| roster.is_from(self)),
        )
    }

    fn misfit(&self, origin: &Origin) -> &'static str {
        match origin {
            Origin::Canvas { slug: None, .. } => {
                "Anonymous submissions carry no user id: post the assignment, download them again and grade those"
            }
            _ => "The submissions came from Canvas: download the gradebook of this course",
        }
    }

    fn form(&self, table: &Table, wanted: Wanted) -> Result<Form> {
        let grades = column::find(table, wanted, title_and_id, "Lab 3 (5501)")?;
        let has = |heading| table.column(heading).is_some();
        let is_required = |heading| match heading {
            "Student" => !has("LastName"),
            "FirstName" => has("LastName"),
            "SIS User ID" => has("Integration ID") || has("Root Account"),
            "SIS Login ID" => has("SIS User ID") || has("Integration ID") || has("Root Account"),
            _ => heading == "Section",
        };
        let identity = IDENTITY.into_iter().filter(|heading| has(heading) || is_required(heading));
        let mut columns: Vec<_> =
            identity.map(|heading| (heading.to_owned(), table.column(heading))).collect();
        columns.push((importable(&table.header[grades]), Some(grades)));

        let possible =
            table.rows.iter().find(|row| row.cells.iter().any(|cell| cell == "Points Possible"));
        let worth = possible.and_then(|row| number(&row.cells[grades]));
        Ok(Form { columns, grades, worth, ..Form::default() })
    }

    fn closed(&self, _: &Roster, _: &Member, grade: &str) -> Option<&'static str> {
        match &*grade.to_lowercase() {
            "ex" | "excused" => Some("they are excused"),
            "n/a" => Some("Canvas takes no grade for them (N/A)"),
            _ => None,
        }
    }

    /// Student View makes one, which has no flag.
    fn is_stand_in(&self, member: &Member) -> bool {
        matches!(member.name.as_deref(), Some("Student, Test" | "Test Student"))
    }

    /// Canvas takes the first two numbers for the user and the attachment, so the slug may hold none.
    /// It also ignores a name whose last word starts with `link`, as the student's own might.
    fn pages(&self, grade: &Grade, _: Option<(&Roster, &[&Member])>) -> Result<Pages> {
        let Origin::Canvas { slug, attachment: Some(attachment), .. } = &grade.origin else {
            return Ok(Err("Canvas takes it only for a file uploaded there"));
        };
        let slug =
            match slug.as_deref().map(|slug| slug.replace(|c: char| !c.is_alphanumeric(), "")) {
                None => "anon".to_owned(),
                Some(slug) if slug == "anon" || slug.chars().all(char::is_numeric) => {
                    format!("student{slug}")
                }
                Some(slug) => slug,
            };
        Ok(Ok(vec![format!("{slug}_{}_{attachment}_{PAGE}", grade.id)]))
    }

    fn advice(&self) -> &'static str {
        "Check that Canvas shows this assignment's grade as points. If it is complete/incomplete, \
         any score above 0 becomes \"complete\", and in a GPA scale a number names a step."
    }
}

/// `Lab 3 (5501)` is the title `Lab 3` and the id `5501`.
fn title_and_id(heading: &str) -> Option<(&str, &str)> {
    let (title, id) = heading.strip_suffix(')')?.rsplit_once('(')?;
    is_number(id).then(|| (title.trim_end(), id))
}

/// Canvas drops a column whose heading reads like a total. The id decides, so the title may change.
fn importable(heading: &str) -> String {
    let totals = ["Current", "Final", "Override"]
        .into_iter()
        .flat_map(|first| ["Score", "Points", "Grade"].map(|second| format!("{first} {second}")));
    totals.fold(heading.to_owned(), |heading, total| {
        heading.replace(&total, &total.replace(' ', "-"))
    })
}
