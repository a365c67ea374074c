//! Sends grades to Canvas: what would change, the change, and the check that it arrived.

use std::fmt::Write;

use anyhow::{Result, bail, ensure};

use super::address::Address;
use super::api::{Listing, Submission, points};
use super::client::{Client, Trouble};
use super::parcel::{Lack, Obstacle, Parcel};
use crate::gradebook::Gradebook;
use crate::lms::feedback::PAGE;
use crate::lms::grade::{self, Grade, Readiness};
use crate::lms::remarks::{Remarks, label};
use crate::lms::terms::DEDUCTS_TOO;
use crate::lms::worth::Worth;
use crate::report::feedback_page;
use crate::text::{count, one_line};
use crate::types::{Fetched, Points};

/// So many students in a row cannot each be the cause.
const MOST_FAILURES_IN_A_ROW: usize = 3;

#[derive(Clone, Copy)]
pub struct Options {
    pub scale: bool,
    /// The least score that is `complete`.
    pub complete_at: Option<Points>,
    /// Replaces even a grade that someone gave in Canvas.
    pub overwrite: bool,
}

pub struct Sending {
    client: Client,
    class: Listing,
    options: Options,
    page_name: String,
}

/// All that would be sent. Whatever refuses an export does so before there is one.
#[derive(Default)]
pub struct Shipment {
    /// Each with its student's id in the gradebook, and what is lacking.
    parcels: Vec<(String, Parcel, Vec<Lack>)>,
    unchanged: usize,
    pub remarks: Remarks,
}

impl Shipment {
    pub fn count(&self) -> usize {
        self.parcels.len()
    }

    pub fn students(&self) -> Vec<String> {
        self.parcels.iter().map(|(id, ..)| id.clone()).collect()
    }

    /// Drops whatever a person was not shown.
    pub fn keep_to(&mut self, shown: &Self) {
        let was_shown = |it: &Parcel| {
            shown
                .parcels
                .iter()
                .any(|(_, other, _)| (&other.users, &other.grade) == (&it.users, &it.grade))
        };
        self.parcels.retain(|(_, parcel, _)| was_shown(parcel));
    }
}

impl Sending {
    pub fn start(address: Address, book: &Gradebook, options: Options) -> Result<Self> {
        let mut is_from_there = false;
        for id in book.students()? {
            is_from_there |=
                book.origin(&id)?.fetched().is_some_and(|it| it.address == address.to_string());
        }
        ensure!(
            is_from_there,
            "no work in {} was fetched from {address}; run `grader grade` with that address first",
            book.dir().display()
        );
        let client = Client::new(address)?;
        let class = client.listing()?;
        let assignment = &class.assignment;
        ensure!(
            assignment.published != Some(false),
            "the assignment is not published; publish it in Canvas"
        );
        ensure!(
            assignment.moderated_grading != Some(true),
            "the assignment has moderated grading, whose provisional grades the grader does not give"
        );
        match (&*assignment.grading_type, options.complete_at) {
            ("pass_fail", _) | ("points" | "percent" | "letter_grade" | "gpa_scale", None) => {}
            ("not_graded", _) => {
                bail!("the assignment is Not Graded; have Canvas display its grade as points")
            }
            (other, None) => bail!("the assignment's grading type, {other}, is not supported"),
            (_, Some(_)) => bail!("--complete-at is only for a complete/incomplete assignment"),
        }
        ensure!(book.terms().late.is_none() || !client.deducts()?, DEDUCTS_TOO);
        Ok(Self { client, class, options, page_name: format!("{}-{PAGE}", book.outline().id) })
    }

    pub fn plan(&self, book: &Gradebook, readiness: Readiness) -> Result<Shipment> {
        let mut shipment = Shipment::default();
        let grades = grade::grades(book, readiness, &mut shipment.remarks)?;
        let max = book.outline().max();
        let there = self.class.assignment.points_possible.and_then(points);
        let worth = Worth::new(max, there, self.options.scale, false)?;
        if !self.is_pass_fail() {
            worth.check(&grades, &mut shipment.remarks)?;
        }
        for grade in &grades {
            let Some(posted) = self.posted(grade, max, &worth, &mut shipment.remarks) else {
                continue;
            };
            let page = feedback_page(book.outline(), &book.scorecard(&grade.id)?)?;
            for (label, sharers, work) in self.recipients(grade, &mut shipment.remarks) {
                let parcel = Parcel {
                    label,
                    users: sharers.iter().map(|it| it.user_id).collect(),
                    work: work.map_or((None, None), |it| (it.at, it.attempt)),
                    grade: posted.clone(),
                    page: page.clone(),
                    summary: format!("{} of {max} points.", grade.score.max(Points::ZERO)),
                };
                match parcel.lacks(&sharers, &self.class, self.options.overwrite) {
                    Ok(lacks) if lacks.is_empty() => shipment.unchanged += 1,
                    Ok(lacks) => shipment.parcels.push((grade.id.clone(), parcel, lacks)),
                    Err(obstacle) => note(&mut shipment.remarks, &parcel, obstacle),
                }
            }
        }
        self.note_absent(book, &grades, &mut shipment.remarks)?;
        Ok(shipment)
    }

    /// What would change, and who would see it.
    pub fn preview(&self, shipment: &Shipment) -> Result<String> {
        let assignment = &self.class.assignment;
        let mut text = format!("{} at {}\n", one_line(&assignment.name), self.client.address);
        for (_, parcel, lacks) in &shipment.parcels {
            let change = match lacks
                .iter()
                .map(|it| &it.grade)
                .find(|it| it.as_ref() != Some(&parcel.grade))
            {
                None => format!("{} stays, with new feedback", parcel.grade),
                Some(None) => parcel.grade.clone(),
                Some(Some(before)) => format!("{before} becomes {}", parcel.grade),
            };
            writeln!(text, "  {}", one_line(&format!("{}: {change}", parcel.label)))?;
        }
        let (due, unchanged) = (count(shipment.count(), "grade"), shipment.unchanged);
        writeln!(text, "{due} to send, and {unchanged} already there.")?;
        let lacks = shipment.parcels.iter().flat_map(|(.., lacks)| lacks);
        let posted =
            lacks.filter(|it| self.class.submissions[&it.user].posted_at.is_some()).count();
        match (assignment.post_manually, posted) {
            _ if shipment.parcels.is_empty() => {}
            (Some(true), 0) => {
                writeln!(text, "Students will not see them until you post the grades in Canvas.")?
            }
            (Some(true), _) => writeln!(
                text,
                "{} will see theirs at once, since those were posted before. The others wait until you post them.",
                count(posted, "student")
            )?,
            _ => writeln!(
                text,
                "Students will see them at once, since Canvas posts these grades automatically."
            )?,
        }
        Ok(text)
    }

    /// Returns how many grades Canvas shows afterwards, and what became of the others.
    pub fn send(&self, shipment: &Shipment, sent_one: impl Fn()) -> Result<(usize, Remarks)> {
        let (mut troubles, mut in_a_row) = (Vec::new(), 0);
        for (_, parcel, _) in &shipment.parcels {
            let trouble = self.deliver(parcel).err();
            in_a_row = if trouble.is_some() { in_a_row + 1 } else { 0 };
            match trouble {
                Some(error) if !error.is::<Trouble>() || in_a_row == MOST_FAILURES_IN_A_ROW => {
                    return Err(error);
                }
                trouble => troubles.push(trouble),
            }
            sent_one();
        }
        let (after, mut confirmed, mut remarks) = (self.client.listing()?, 0, Remarks::default());
        for ((_, parcel, _), trouble) in shipment.parcels.iter().zip(troubles) {
            let now =
                Vec::from_iter(parcel.users.iter().filter_map(|id| after.submissions.get(id)));
            match (parcel.lacks(&now, &after, false), trouble) {
                (Ok(lacks), _) if lacks.is_empty() => confirmed += 1,
                (_, Some(why)) => {
                    remarks.add("Not confirmed", format_args!("{}: {why}", parcel.label))
                }
                (Err(obstacle), None) => note(&mut remarks, parcel, obstacle),
                (Ok(_), None) => remarks.add("Not confirmed", &parcel.label),
            }
        }
        Ok((confirmed, remarks))
    }

    /// Looks again first, since a person may have taken long to say yes. Each member of a group gets
    /// their own comment, so that none gets two if the sending stops between them.
    fn deliver(&self, parcel: &Parcel) -> Result<()> {
        let now = parcel.users.iter().map(|&user| self.client.submission(user));
        let now = now.collect::<Result<Vec<_>>>()?;
        // Reading back names any obstacle.
        let lacks = parcel.lacks(&Vec::from_iter(&now), &self.class, self.options.overwrite);
        for Lack { user, comment, .. } in lacks.unwrap_or_default() {
            let file =
                comment.then(|| self.client.upload_page(user, &self.page_name, &parcel.page));
            let text = parcel.comment();
            self.client.grade(user, &parcel.grade, file.transpose()?.map(|file| (&*text, file)))?;
        }
        Ok(())
    }

    fn is_pass_fail(&self) -> bool {
        self.class.assignment.grading_type == "pass_fail"
    }

    /// The grade as Canvas is to have it.
    fn posted(
        &self,
        grade: &Grade,
        max: Points,
        worth: &Worth,
        remarks: &mut Remarks,
    ) -> Option<String> {
        if !self.is_pass_fail() {
            return Some(worth.score(grade, &grade.label, remarks).to_string());
        }
        if grade.score >= self.options.complete_at.unwrap_or(max) {
            return Some("complete".to_owned());
        }
        if self.options.complete_at.is_none() && grade.score > Points::ZERO {
            let heading = "Left out, because the assignment is complete/incomplete; --complete-at draws the line";
            remarks.add(heading, format_args!("{}: {}", grade.label, grade.score));
            return None;
        }
        Some("incomplete".to_owned())
    }

    /// Those who handed in the work, and then each partner who handed in none.
    fn recipients<'a>(
        &'a self,
        grade: &'a Grade,
        remarks: &mut Remarks,
    ) -> Vec<(String, Vec<&'a Submission>, Option<&'a Fetched>)> {
        let Some(fetched) = grade.origin.fetched() else {
            remarks.add("Left out, because their work was not fetched from Canvas", &grade.label);
            return Vec::new();
        };
        let own = fetched.sharers(&grade.id);
        let partners = grade.partners.iter().filter(|id| !own.contains(id));
        let partners = partners.map(|id| (id, vec![id.clone()], None));
        let mut recipients = Vec::new();
        for (id, then, work) in
            [(&grade.id, own.clone(), Some(fetched))].into_iter().chain(partners)
        {
            let Some(submission) = id.parse().ok().and_then(|id| self.class.submissions.get(&id))
            else {
                remarks.add("Left out, because Canvas does not give them this assignment", id);
                continue;
            };
            let who = work.map_or_else(|| label(id, submission.name()), |_| grade.label.clone());
            let sharers = self.class.sharers(submission);
            if sharers.iter().map(|it| it.user_id.to_string()).eq(then) {
                recipients.push((who, sharers, work));
            } else {
                remarks.add("Left out, because their group in Canvas has changed", who);
            }
        }
        recipients
    }

    fn note_absent(&self, book: &Gradebook, grades: &[Grade], remarks: &mut Remarks) -> Result<()> {
        let mut present: std::collections::HashSet<String> =
            grades.iter().flat_map(|grade| grade.partners.clone()).collect();
        for id in book.students()? {
            present
                .extend(book.origin(&id)?.fetched().map(|it| it.sharers(&id)).unwrap_or_default());
            present.insert(id);
        }
        for (id, submission) in &self.class.submissions {
            let heading = match submission.submitted_at {
                _ if present.contains(&id.to_string()) => continue,
                Some(_) => RESUBMITTED,
                None => "With no submission, so left as they are",
            };
            remarks.add(heading, label(&id.to_string(), submission.name()));
        }
        Ok(())
    }
}

const RESUBMITTED: &str = "Left out, because they have handed in since; run `grader grade` again";

fn note(remarks: &mut Remarks, parcel: &Parcel, obstacle: Obstacle) {
    match obstacle {
        Obstacle::Excused => remarks.add("Left out, because they are excused", &parcel.label),
        Obstacle::Resubmitted => remarks.add(RESUBMITTED, &parcel.label),
        Obstacle::Changed(there) => remarks.add(
            "Left out, because their grade was changed in Canvas; --overwrite replaces it",
            format_args!(
                "{}: {} there, {} here",
                parcel.label,
                there.as_deref().unwrap_or("none"),
                parcel.grade
            ),
        ),
    }
}
