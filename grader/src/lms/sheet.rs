//! Puts each grade in its student's row of the file that the instructor downloaded.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::Read;

use anyhow::{Result, bail, ensure};
use csv::{QuoteStyle, Writer, WriterBuilder};

use super::column::Wanted;
use super::grade::Grade;
use super::remarks::{Remarks, label};
use super::roster::{self, Member, Roster};
use super::system::{self, Lms};
use super::worth::Worth;
use crate::intake::Table;
use crate::report::cell;
use crate::text::count;
use crate::types::{Origin, Points};

/// A roster, and how to write it back.
pub struct Sheet {
    pub(super) roster: Roster,
    form: Form,
    worth: Worth,
}

/// What one LMS wants of an upload.
#[derive(Default)]
pub struct Form {
    /// Each heading, and the roster's column that fills it, if there is one.
    pub columns: Vec<(String, Option<usize>)>,
    /// The roster's column of grades.
    pub grades: usize,
    /// What the assignment is worth in the LMS.
    pub worth: Option<Points>,
    /// A grade above that is skipped.
    pub is_capped: bool,
    pub quotes_all: bool,
}

pub struct Upload {
    pub csv: String,
    /// What it holds, in a sentence.
    pub summary: String,
    pub advice: &'static str,
}

impl Form {
    /// With these of the roster's columns, under their own headings.
    pub fn of(table: &Table, columns: impl Iterator<Item = usize>, grades: usize) -> Self {
        let columns = columns.map(|at| (table.header[at].clone(), Some(at))).collect();
        Self { columns, grades, ..Self::default() }
    }

    /// Starts with the headings.
    fn writer(&self) -> Result<Writer<Vec<u8>>> {
        let quotes = if self.quotes_all { QuoteStyle::Always } else { QuoteStyle::Necessary };
        let mut csv = WriterBuilder::new().quote_style(quotes).from_writer(Vec::new());
        csv.write_record(self.columns.iter().map(|(heading, _)| heading))?;
        Ok(csv)
    }

    fn row(&self, cells: &[String], score: Points) -> Vec<String> {
        let fill = |(_, from): &(String, Option<usize>)| match from.map(|at| (at, &*cells[at])) {
            Some((at, _)) if at == self.grades => score.to_string(),
            // Moodle's "never" is no formula.
            Some((_, "-")) => "-".to_owned(),
            Some((_, text)) => cell(text),
            None => String::new(),
        };
        self.columns.iter().map(fill).collect()
    }
}

/// Whether a file is an earlier upload: filling it in with its own grades gives the same bytes. A
/// download has more columns, rows without grades, or other spellings of its numbers.
pub fn is_upload(file: &File) -> bool {
    const MOST_BYTES: u64 = 64 << 20;
    let mut bytes = Vec::new();
    let table =
        file.take(MOST_BYTES).read_to_end(&mut bytes).ok().and_then(|_| Table::parse(&bytes).ok());
    let Some((table, (system, _))) = table.as_ref().zip(table.as_ref().and_then(roster::recognise))
    else {
        return false;
    };
    let refilled = |heading: &String| {
        let form = system.form(table, Wanted::Typed(heading)).ok()?;
        let mut csv = form.writer().ok()?;
        for row in &table.rows {
            csv.write_record(form.row(&row.cells, number(&row.cells[form.grades])?)).ok()?;
        }
        csv.into_inner().ok()
    };
    table.header.iter().filter_map(refilled).any(|refilled| refilled == bytes)
}

impl Sheet {
    /// `max` is the rubric's full score.
    pub fn new(roster: Roster, lms: Lms, column: Wanted, max: Points, scale: bool) -> Result<Self> {
        let (found, wanted) = (roster.system.name(), lms.system().name());
        ensure!(
            found == wanted,
            "it is laid out as {found} does it; download the grades from {wanted}, or use --to {}",
            found.to_lowercase()
        );
        let form = roster.system.form(&roster.table, column)?;
        Ok(Self { worth: Worth::new(max, form.worth, scale, form.is_capped)?, roster, form })
    }

    pub(super) fn fill(&self, grades: &[Grade], remarks: &mut Remarks) -> Result<Upload> {
        let owners = self.owners(grades, remarks);
        self.worth.check(grades, remarks)?;

        let (system, mut csv, mut written) = (self.roster.system, self.form.writer()?, 0);
        for (member, grade) in owners {
            let who = label(&member.id, member.name.as_deref());
            let cells = &self.roster.table.rows[member.row].cells;
            let before = &cells[self.form.grades];
            if let Some(why) = system.closed(&self.roster, member, before) {
                remarks.add(&format!("Left out, because {why}"), who);
                continue;
            }
            let score = self.worth.score(grade, &who, remarks);
            // Blackboard writes "Needs Grading" where there is none yet.
            if !before.is_empty() && !before.starts_with("Needs ") && number(before) != Some(score)
            {
                remarks.add("Replacing a grade", format_args!("{who}: {before} becomes {score}"));
            }
            csv.write_record(self.form.row(cells, score))?;
            written += 1;
        }
        let heading = &self.roster.table.header[self.form.grades];
        let summary = format!("{} for the column {heading:?}", count(written, "grade"));
        Ok(Upload { csv: String::from_utf8(csv.into_inner()?)?, summary, advice: system.advice() })
    }

    /// Each row that has exactly one grade, in the roster's order.
    pub(super) fn owners<'a>(
        &'a self,
        grades: &'a [Grade],
        remarks: &mut Remarks,
    ) -> Vec<(&'a Member, &'a Grade)> {
        let mut claims: BTreeMap<usize, (&Member, Vec<&Grade>)> = BTreeMap::new();
        let recipients = grades.iter().flat_map(|grade| {
            let own = (grade.label.clone(), self.roster.owners(&grade.id, &grade.origin));
            let partners = grade.partners.iter().map(move |id| {
                (
                    format!("{id}, the partner of {}", grade.id),
                    self.roster.owners(id, &Origin::Folder),
                )
            });
            [own].into_iter().chain(partners).map(move |(who, owners)| (grade, who, owners))
        });
        for (grade, who, owners) in recipients {
            if owners.members.is_empty() {
                remarks.add(
                    "Left out, because they are not on the roster",
                    format_args!("{who}, with {}", count(grade.score, "point")),
                );
            } else if owners.is_ambiguous {
                remarks.add("Left out, because their id fits more than one row", who);
            } else {
                for member in owners.members {
                    if owners.is_by_name {
                        let row = label(&member.id, member.name.as_deref());
                        let heading = "Matched by name, which no other row has, for want of an id";
                        remarks.add(heading, format_args!("{who} is {row}"));
                    }
                    let (_, claimed) = claims.entry(member.row).or_insert((member, Vec::new()));
                    // A partner may be in the submission's own group as well.
                    if claimed.last().is_none_or(|last| last.id != grade.id) {
                        claimed.push(grade);
                    }
                }
            }
        }
        let sole = claims.into_values().filter_map(|(member, grades)| match grades[..] {
            [grade] => Some((member, grade)),
            _ => {
                let ids: Vec<&str> = grades.iter().map(|grade| grade.id.as_str()).collect();
                let who = label(&member.id, member.name.as_deref());
                remarks.add(
                    "Left out, because they have more than one submission",
                    format_args!("{who}: {}", ids.join(", ")),
                );
                None
            }
        });
        sole.collect()
    }

    /// Refuses the roster of another class, and names the members who handed in nothing.
    pub(super) fn check_fit(
        &self,
        everyone: &[(String, Origin)],
        remarks: &mut Remarks,
    ) -> Result<()> {
        let mut is_present = vec![false; self.roster.table.rows.len()];
        for (id, origin) in everyone {
            for member in self.roster.owners(id, origin).members {
                is_present[member.row] = true;
            }
        }
        if let Some((id, origin)) = everyone.first().filter(|_| !is_present.contains(&true)) {
            let advice = system::of(origin).misfit(origin);
            bail!(
                "no submission's id (such as {id}) is on the roster (whose first is {}). {advice}",
                self.roster.members[0].id
            );
        }
        let absent = self.roster.members.iter().filter(|member| !is_present[member.row]);
        for member in absent.filter(|member| !self.roster.system.is_stand_in(member)) {
            let who = label(&member.id, member.name.as_deref());
            remarks.add("On the roster with no submission, so left as they are", who);
        }
        Ok(())
    }
}

/// A number as an LMS or a spreadsheet writes it in any locale: the last mark is the decimal one.
pub fn number(cell: &str) -> Option<Points> {
    let (whole, fraction) = cell.rsplit_once(['.', ',', '٫']).unwrap_or((cell, "0"));
    let whole = whole.replace(['.', ',', '\'', ' ', '\u{a0}', '\u{202f}'], "");
    format!("{whole}.{fraction}").parse().ok().filter(|_| whole.ends_with(char::is_numeric))
}
