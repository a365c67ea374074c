//! Canvas's gradebook import: the columns that say who, and one assignment's column.

use anyhow::{Result, bail};

use super::sheet::{Form, number};
use crate::intake::{Member, Table, words};
use crate::types::Outline;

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

pub fn form(table: &Table, outline: &Outline, column: Option<&str>) -> Result<Form> {
    let grades = assignment_column(table, outline, column)?;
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
    Ok(Form { columns, grades, worth: possible.and_then(|row| number(&row.cells[grades])) })
}

/// `Lab 3 (5501)` is the title `Lab 3` and the id `5501`.
fn title_and_id(heading: &str) -> Option<(&str, &str)> {
    let (title, id) = heading.strip_suffix(')')?.rsplit_once('(')?;
    (!id.is_empty() && id.bytes().all(|byte| byte.is_ascii_digit())).then(|| (title.trim_end(), id))
}

fn assignment_column(table: &Table, outline: &Outline, column: Option<&str>) -> Result<usize> {
    let headings = table.header.iter().enumerate();
    let assignments: Vec<(usize, &str, &str)> = headings
        .filter_map(|(at, heading)| title_and_id(heading).map(|(title, id)| (at, title, id)))
        .collect();
    if assignments.is_empty() {
        bail!(
            "it has no assignment's column, such as \"Lab 3 (5501)\". Publish the assignment in Canvas, \
             and export the gradebook again"
        );
    }
    let names =
        column.map_or_else(|| vec![&*outline.id, &*outline.title], |name| vec![name.trim()]);
    let matching = |test: &dyn Fn(&str, &str, &str, &str) -> bool| -> Vec<usize> {
        let is_match = |&&(at, title, id): &&(usize, &str, &str)| {
            names.iter().any(|name| test(name, &table.header[at], title, id))
        };
        assignments.iter().filter(is_match).map(|&(at, ..)| at).collect()
    };
    let ways = [
        matching(&|name, heading, _, id| {
            name.to_lowercase() == heading.to_lowercase() || name == id
        }),
        matching(&|name, _, title, _| words(name) == words(title)),
        matching(&|name, _, title, _| {
            let name = words(name);
            !name.is_empty() && words(title).windows(name.len()).any(|run| run == name)
        }),
    ];
    let (trouble, candidates) = match ways.into_iter().find(|found| !found.is_empty()) {
        Some(found) if found.len() == 1 => return Ok(found[0]),
        Some(found) => ("more than one column fits", found),
        None => ("no column fits", matching(&|_, _, _, _| true)),
    };
    let list: String = candidates.iter().map(|&at| format!("\n  {}", table.header[at])).collect();
    bail!("{trouble} {:?}. Pick one with --column, by its name or its number:{list}", names[0])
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

/// The stand-in that Student View makes, which has no flag.
pub fn is_test_student(member: &Member) -> bool {
    matches!(member.name.as_deref(), Some("Student, Test" | "Test Student"))
}
