//! Blackboard Learn: "Assignment File Download", and the Grade Center's "Work Offline".
//!
//! ```text
//! Lab 3_nokafor_attempt_2026-03-02-21-05-33_main.py    title, username, time, the file's own name
//! Lab 3_nokafor_attempt_2026-03-02-21-05-33.txt        the receipt of that attempt
//! ```

use std::collections::BTreeMap;
use std::sync::LazyLock;

use anyhow::{Result, ensure};
use jiff::civil::DateTime;
use regex::Regex;

use super::column::{self, Wanted};
use super::roster::{self, Member, Owners, Roster};
use super::sheet::{Form, number};
use super::sorting::{Sorter, renamed, take_latest};
use super::system::{System, is_number};
use crate::intake::{Entry, Item, Table};
use crate::text::decode;
use crate::types::Origin;

const MOST_RECEIPT_MEGABYTES: u64 = 4;

pub struct Blackboard;

struct Reading {
    /// The title and the username, both of which may hold `_`.
    prefix: String,
    at: DateTime,
    /// `None` for a receipt.
    file: Option<String>,
}

/// The word `attempt` may be translated.
fn reading(name: &str) -> Option<Reading> {
    static NAME: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"^(.+?_.+?)_\p{L}+_(\d{4}(?:-\d\d){5})(?:\.txt|_(.*))$")
            .expect("a fixed pattern")
    });
    let parts = NAME.captures(name)?;
    let at = DateTime::strptime("%Y-%m-%d-%H-%M-%S", &parts[2]).ok()?;
    let file = parts.get(3).map(|file| file.as_str().to_owned());
    Some(Reading { prefix: parts[1].to_owned(), at, file })
}

#[derive(Default)]
struct Attempt {
    receipt: String,
    files: Vec<(Item, String)>,
}

impl Attempt {
    /// The receipt opens with `Name: Nia Okafor (nokafor)`.
    fn name_and_username(&self) -> Option<(&str, &str)> {
        let (_, who) = self.receipt.lines().next()?.split_once([':', '：'])?;
        let (name, username) = who.trim().strip_suffix(')')?.rsplit_once('(')?;
        Some((name.trim(), username))
    }

    /// What was typed in place of a file. An empty field holds a stock sentence.
    fn typed(&self) -> Option<&str> {
        let (_, rest) = self.receipt.split_once("\nSubmission Field:\n")?;
        let text = rest.rsplit_once("\nComments:").map_or(rest, |(text, _)| text).trim();
        (!text.is_empty() && !text.starts_with("There is no student submission")).then_some(text)
    }

    /// Blackboard mangles names, and the receipt lists each below the student's own, indented.
    fn into_entries(self) -> Vec<Entry> {
        let indented = self.receipt.lines().filter(|line| line.starts_with('\t'));
        let listed: Vec<&str> =
            indented.filter_map(|line| Some(line.split_once(':')?.1.trim())).collect();
        let mut entries = Vec::from_iter(self.typed().map(|text| Entry::text("text.html", text)));
        for (item, file) in self.files {
            let pair = listed.windows(2).find(|pair| pair[1] == item.name);
            entries.extend(renamed(item, pair.map_or(&file, |pair| pair[0])));
        }
        entries
    }
}

type Attempts = BTreeMap<DateTime, Attempt>;

/// The username that a receipt states, if the names of the files bear it out.
fn stated<'a>(prefix: &str, attempts: &'a Attempts) -> Option<(&'a str, &'a str)> {
    let mut stated = attempts.values().filter_map(Attempt::name_and_username);
    stated.find(|(_, username)| prefix.ends_with(&format!("_{username}")))
}

/// How many bytes of every prefix are the title and its `_`. Receipts and the roster tell; failing
/// those, it is all that the prefixes have in common.
fn title_length(all: &BTreeMap<String, Attempts>, roster: Option<&Roster>) -> Result<usize> {
    let cuts = |prefix: &str| Vec::from_iter(prefix.match_indices('_').map(|(at, _)| at + 1));
    let is_shared = |title: &str| all.keys().all(|prefix| prefix.starts_with(title));
    let by_receipt = all.iter().find_map(|(prefix, attempts)| {
        Some(&prefix[..prefix.len() - stated(prefix, attempts)?.1.len()])
    });
    let by_roster = || {
        all.keys().find_map(|prefix| {
            let is_member = |&at: &usize| {
                is_shared(&prefix[..at])
                    && roster.is_some_and(|it| it.member(&prefix[at..]).is_some())
            };
            cuts(prefix).into_iter().find(is_member).map(|at| &prefix[..at])
        })
    };
    let in_common = || {
        let first = all.keys().next()?;
        cuts(first).into_iter().map(|at| &first[..at]).rfind(|title| is_shared(title))
    };
    let title = by_receipt.or_else(by_roster).or_else(in_common).filter(|title| is_shared(title));
    ensure!(
        title.is_some(),
        "it holds Blackboard's files of more than one assignment; keep each download in a folder \
         of its own"
    );
    Ok(title.map_or(0, str::len))
}

impl System for Blackboard {
    fn name(&self) -> &'static str {
        "Blackboard"
    }

    fn names(&self, item: &Item) -> bool {
        reading(&item.name).is_some()
    }

    fn sort(&self, items: Vec<Item>, sorter: &mut Sorter) -> Result<()> {
        let mut all = BTreeMap::<String, Attempts>::new();
        for item in items {
            let Some(Reading { prefix, at, file }) = reading(&item.name) else {
                sorter.set_aside(item, "its name has no Blackboard username and time");
                continue;
            };
            let attempt = all.entry(prefix).or_default().entry(at).or_default();
            match file {
                Some(file) => attempt.files.push((item, file)),
                None => match sorter.download.read(&item.entries[0], MOST_RECEIPT_MEGABYTES) {
                    Ok(bytes) => attempt.receipt = decode(&bytes),
                    Err(why) => sorter.set_aside(item, &format!("{why:#}")),
                },
            }
        }
        let title = title_length(&all, sorter.roster)?;
        for (prefix, attempts) in all {
            let Some((&at, latest)) = attempts.last_key_value() else { continue };
            let student = sorter.student(&prefix[title..], Origin::Blackboard { at: Some(at) });
            student.name = stated(&prefix, &attempts).map(|(name, _)| name.to_owned());
            if latest.typed().is_some() {
                student.refer("Text was typed into Blackboard, and is kept as text.html");
            } else if latest.files.is_empty() {
                student.refer("Blackboard's download has a receipt for the attempt, and no file");
            }
            take_latest(student, attempts.into_values().map(Attempt::into_entries).collect());
        }
        Ok(())
    }

    fn members(&self, table: &Table) -> Option<Result<Vec<Member>>> {
        let has = |heading: &&str| table.column(heading).is_some();
        let usernames = table.column("Username")?;
        let is_ours = table.header.iter().any(|heading| title_and_id(heading).is_some())
            || (has(&"Last Name")
                && !["ID", "Identifier", "End-of-Line Indicator"].iter().any(has));
        is_ours.then(|| {
            Ok(roster::members(
                table,
                |row| Some(&*row.cells[usernames]).filter(|id| !id.is_empty()),
                |row| roster::full_name(table, row, ["Last Name", "First Name"]),
            ))
        })
    }

    /// A username is the school's own login, which any system's roster may list.
    fn owners<'a>(&self, roster: &'a Roster, id: &str, _: &Origin) -> Owners<'a> {
        match roster.member(id).filter(|_| roster.is_from(self)) {
            Some(member) => Owners::sole([member]),
            None => Owners::sole(roster.known_as(id)),
        }
    }

    fn misfit(&self, _: &Origin) -> &'static str {
        "The submissions came from Blackboard: download this course's Grade Center"
    }

    fn form(&self, table: &Table, wanted: Wanted) -> Result<Form> {
        let grades =
            column::find(table, wanted, title_and_id, "Lab 3 [Total Pts: 10 Score] |550123")?;
        let heading = &table.header[grades];
        let total =
            heading.rsplit_once('[').and_then(|(_, it)| it.split_once(']')).unwrap_or_default().0;
        ensure!(
            !["Percentage", "Letter", "Text", "Incomplete"].iter().any(|it| total.ends_with(it)),
            "the column {heading:?} is not in points. Set its primary display to Score, and \
             download the grades again"
        );
        let identity = ["Last Name", "First Name", "Username"].map(|it| table.column(it));
        let form = Form::of(table, identity.into_iter().flatten().chain([grades]), grades);
        Ok(Form { worth: total.split_whitespace().find_map(number), quotes_all: true, ..form })
    }

    fn closed(&self, _: &Roster, _: &Member, grade: &str) -> Option<&'static str> {
        grade.eq_ignore_ascii_case("exempt").then_some("they are excused")
    }

    fn advice(&self) -> &'static str {
        "In Blackboard, upload the grades under Work Offline, with the delimiter Comma."
    }
}

/// `Lab 3 [Total Pts: 10 Score] |550123` is the title `Lab 3` and the id `550123`.
fn title_and_id(heading: &str) -> Option<(&str, &str)> {
    let (title, id) = heading.rsplit_once('|').filter(|(_, id)| is_number(id))?;
    Some((title.rsplit_once('[').map_or(title, |(title, _)| title).trim_end(), id))
}
