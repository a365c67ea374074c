//! Puts each grade in its student's row of the file that the instructor downloaded.

use std::collections::BTreeMap;

use anyhow::{Result, bail, ensure};

use super::grade::Grade;
use super::remarks::{Remarks, label};
use super::{canvas, moodle};
use crate::intake::{Lms, Member, Origin, Roster};
use crate::report::cell;
use crate::text::count;
use crate::types::{Outline, Points};

/// A roster, and how to write it back.
pub struct Sheet {
    roster: Roster,
    form: Form,
    /// The rubric's full score.
    max: Points,
    scale: bool,
}

/// What one LMS wants of an upload.
pub(super) struct Form {
    /// Each heading, and the roster's column that fills it, if there is one.
    pub columns: Vec<(String, Option<usize>)>,
    /// The roster's column of grades.
    pub grades: usize,
    /// What the assignment is worth in the LMS.
    pub worth: Option<Points>,
}

pub struct Upload {
    pub csv: String,
    /// What it holds, in a sentence.
    pub summary: String,
}

impl Sheet {
    pub fn new(
        roster: Roster,
        lms: Lms,
        outline: &Outline,
        column: Option<&str>,
        scale: bool,
    ) -> Result<Self> {
        let form = match (lms, roster.lms) {
            (Lms::Canvas, Lms::Canvas) => canvas::form(&roster.table, outline, column)?,
            (Lms::Moodle, Lms::Moodle) => moodle::form(&roster.table, column)?,
            (Lms::Canvas, Lms::Moodle) => {
                bail!("it is a Moodle grading worksheet; use --to moodle")
            }
            (Lms::Moodle, Lms::Canvas) => bail!(
                "it is no Moodle grading worksheet; download that from the assignment, or use --to canvas"
            ),
        };
        let max = outline.max();
        ensure!(
            !scale || (form.worth.is_some() && max > Points::ZERO),
            "--scale needs the points that the assignment is worth, both there and in the rubric"
        );
        Ok(Self { roster, form, max, scale })
    }

    pub(super) fn fill(&self, grades: &[Grade], remarks: &mut Remarks) -> Result<Upload> {
        let owners = self.owners(grades, remarks);
        self.check_worth(grades, remarks)?;

        let mut csv = csv::Writer::from_writer(Vec::new());
        csv.write_record(self.form.columns.iter().map(|(heading, _)| heading))?;
        let mut written = 0;
        for (member, grade) in owners {
            let who = label(&member.id, member.name.as_deref());
            let cells = &self.roster.table.rows[member.row].cells;
            let before = &cells[self.form.grades];
            if let Some(why) = self.is_closed(member, before) {
                remarks.add(why, who);
                continue;
            }
            let score = self.score(grade, &who, remarks);
            if !before.is_empty() && number(before) != Some(score) {
                remarks.add("Replacing a grade", format_args!("{who}: {before} becomes {score}"));
            }
            csv.write_record(self.form.columns.iter().map(|(_, from)| {
                match from.map(|at| (at, &*cells[at])) {
                    Some((at, _)) if at == self.form.grades => score.to_string(),
                    // Moodle's "never" is no formula.
                    Some((_, "-")) => "-".to_owned(),
                    Some((_, text)) => cell(text),
                    None => String::new(),
                }
            }))?;
            written += 1;
        }
        let heading = &self.roster.table.header[self.form.grades];
        let summary = format!("{} for the column {heading:?}", count(written, "grade"));
        Ok(Upload { csv: String::from_utf8(csv.into_inner()?)?, summary })
    }

    /// Each row that has exactly one grade, in the roster's order.
    pub(super) fn owners<'a>(
        &'a self,
        grades: &'a [Grade],
        remarks: &mut Remarks,
    ) -> Vec<(&'a Member, &'a Grade)> {
        let mut claims: BTreeMap<usize, (&Member, Vec<&Grade>)> = BTreeMap::new();
        for grade in grades {
            let owners = self.roster.members_for(&grade.id, &grade.origin);
            if owners.members.is_empty() {
                remarks.add(
                    "Left out, because they are not on the roster",
                    format_args!("{}, with {}", grade.label, count(grade.score, "point")),
                );
            } else if owners.members.len() > 1 && !owners.is_group {
                remarks.add("Left out, because their id fits more than one row", &grade.label);
            } else {
                for member in owners.members {
                    claims.entry(member.row).or_insert((member, Vec::new())).1.push(grade);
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
            for member in self.roster.members_for(id, origin).members {
                is_present[member.row] = true;
            }
        }
        if let Some((id, origin)) = everyone.first().filter(|_| !is_present.contains(&true)) {
            let advice = match (origin, self.roster.lms) {
                (Origin::Canvas { slug: None, .. }, _) => {
                    "Anonymous submissions carry no user id: post the assignment, download them again and grade those"
                }
                (Origin::Canvas { .. }, Lms::Moodle) => "The submissions came from Canvas",
                (Origin::Moodle { .. }, Lms::Canvas) => "The submissions came from Moodle",
                (Origin::Moodle { .. }, _) => {
                    "A worksheet fits one assignment only: download this one's"
                }
                (Origin::Canvas { .. }, _) => "Download the gradebook of this course",
                (Origin::Folder, _) => "Name each student's folder by their id or login in the LMS",
            };
            bail!(
                "no submission's id (such as {id}) is on the roster (whose first is {}). {advice}",
                self.roster.members[0].id
            );
        }
        let absent = self.roster.members.iter().filter(|member| !is_present[member.row]);
        for member in absent.filter(|member| !canvas::is_test_student(member)) {
            let who = label(&member.id, member.name.as_deref());
            remarks.add("On the roster with no submission, so left as they are", who);
        }
        Ok(())
    }

    fn check_worth(&self, grades: &[Grade], remarks: &mut Remarks) -> Result<()> {
        let Some(worth) = self.form.worth.filter(|&worth| worth != self.max && !self.scale) else {
            return Ok(());
        };
        let mismatch =
            format!("the rubric is out of {} and the assignment out of {worth}", self.max);
        // Cutting ordinary scores down to the maximum would give much of the class full marks.
        ensure!(
            self.roster.lms == Lms::Canvas
                || worth > self.max
                || grades.iter().all(|grade| grade.score <= worth),
            "{mismatch}, and Moodle skips any grade above its maximum. Add --scale, or change the \
             maximum in Moodle and download the worksheet again"
        );
        remarks.add("Check the total", format_args!("{mismatch}; --scale converts the scores"));
        Ok(())
    }

    /// Why a row must not, or cannot, take a grade.
    fn is_closed(&self, member: &Member, grade: &str) -> Option<&'static str> {
        match &*grade.to_lowercase() {
            "ex" | "excused" => Some("Left out, because they are excused"),
            "n/a" => Some("Left out, because Canvas takes no grade for them (N/A)"),
            _ if self.roster.cell(member, "Grade can be changed") == Some("No") => {
                Some("Left out, because their grade is locked in Moodle")
            }
            _ => None,
        }
    }

    /// The score as the LMS will take it.
    fn score(&self, grade: &Grade, who: &str, remarks: &mut Remarks) -> Points {
        let worth = self.form.worth;
        let score = worth
            .filter(|_| self.scale)
            .map_or(grade.score, |worth| worth.share(grade.score, self.max));
        let most = worth.filter(|_| self.roster.lms == Lms::Moodle);
        let (taken, why) = match most.filter(|&most| score > most) {
            Some(most) => (most, "Lowered to the maximum, since Moodle skips a grade above it"),
            None => (score.max(Points::ZERO), "Raised to zero"),
        };
        if taken != score {
            remarks.add(why, format_args!("{who}: {score} becomes {taken}"));
        }
        taken
    }
}

/// A number as an LMS or a spreadsheet writes it in any locale: the last mark is the decimal one.
pub(super) fn number(cell: &str) -> Option<Points> {
    let (whole, fraction) = cell.rsplit_once(['.', ',', '٫']).unwrap_or((cell, "0"));
    let whole = whole.replace(['.', ',', '\'', ' ', '\u{a0}', '\u{202f}'], "");
    format!("{whole}.{fraction}").parse().ok().filter(|_| whole.ends_with(char::is_numeric))
}
