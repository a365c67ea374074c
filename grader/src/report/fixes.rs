//! Gathers the lines that fail into faults, and puts the most urgent first.

use std::cmp::Reverse;

use serde::Serialize;

use super::evidence::Run;
use super::feedback::{Mark, Row, has_run};

/// One fault, with the other lines that fail because of it.
#[derive(Debug, Serialize)]
pub struct Fix {
    /// Stands above it, if it is the first of its kind.
    pub heading: Option<&'static str>,
    pub row: Row,
    pub folded: Vec<String>,
}

pub fn fixes(rows: &[Row]) -> Vec<Fix> {
    let with = |mark| rows.iter().filter(move |row| row.mark == mark);
    let mut fixes: Vec<Fix> = Vec::new();
    // A misspelt import is left to a person, but it is still the student's to fix.
    let doubtful = with(Mark::Pending).filter(|row| row.broke());
    for row in with(Mark::Fail).chain(with(Mark::Blocked)).chain(doubtful) {
        let cause = cause(row, rows);
        let covers = |fix: &&mut Fix| {
            fix.row.id == cause.id || fix.folded.contains(&cause.id) || fix.row.repeats(row)
        };
        match fixes.iter_mut().find(covers) {
            Some(fix) => fix.folded.push(row.id.clone()),
            None => fixes.push(Fix { heading: None, row: row.clone(), folded: Vec::new() }),
        }
    }
    // A missing file is not about the first of its lines, so that one's hint would mislead.
    for Fix { row, folded, .. } in &mut fixes {
        let is_alike = |other: &Row| folded.contains(&other.id) && other.reason == row.reason;
        if row.evidence.is_empty() && rows.iter().any(is_alike) {
            row.hint = None;
        }
    }
    fixes.sort_by_key(|fix| (fix.row.extra_credit, Urgency::of(fix)));
    let required = fixes.iter().filter(|fix| !fix.row.extra_credit).count();
    for (place, fix) in fixes.iter_mut().enumerate() {
        fix.heading = match place {
            _ if place == required => Some("For extra credit"),
            0 => Some("Fix this first"),
            1 if required > 1 => Some("Then"),
            _ => None,
        };
    }
    fixes
}

/// The most urgent first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Urgency {
    /// Whatever calls it fails too.
    MissingFunction,
    Behaviour {
        holds_up: Reverse<usize>,
        broke: Reverse<bool>,
    },
    /// After the faults of the programs that exist, since this one may not be begun yet.
    MissingFile,
    Other,
}

impl Urgency {
    fn of(Fix { row, folded, .. }: &Fix) -> Self {
        if row.has_run(|run| run.lacks_function) {
            Self::MissingFunction
        } else if row.has_run(|_| true) {
            Self::Behaviour { holds_up: Reverse(folded.len()), broke: Reverse(row.broke()) }
        } else if row.evidence.is_empty() && !folded.is_empty() {
            Self::MissingFile
        } else {
            Self::Other
        }
    }
}

/// The line at the end of the chain of blocked lines that starts at `row`.
fn cause<'a>(row: &'a Row, rows: &'a [Row]) -> &'a Row {
    let blocker = |row: &&'a Row| rows.iter().find(|by| Some(&by.id) == row.blocked_by.as_ref());
    std::iter::successors(Some(row), blocker).take(rows.len()).last().unwrap_or(row)
}

impl Row {
    fn has_run(&self, such: impl Fn(&Run) -> bool) -> bool {
        has_run(&self.evidence, such)
    }

    fn broke(&self) -> bool {
        self.has_run(|run| run.broke)
    }

    /// As when a missing file fails each of its lines. Hidden tests share a reason and no more.
    fn repeats(&self, other: &Self) -> bool {
        self.reason.as_deref().is_some_and(|reason| !reason.starts_with(super::hidden::FAILED))
            && (&self.reason, &self.comment) == (&other.reason, &other.comment)
            && (self.evidence == other.evidence || self.broke() && other.broke())
    }
}
