//! Which students are ready to be exported, and with what score.

use anyhow::{Result, bail, ensure};

use super::remarks::{Remarks, label};
use super::terms::DEDUCTS_TOO;
use crate::gradebook::Gradebook;
use crate::text::count;
use crate::types::{Origin, Points, Scored, Status};

pub struct Grade {
    pub id: String,
    /// The id and the name, for messages.
    pub label: String,
    pub origin: Origin,
    pub score: Points,
    /// The ids of partners who handed in nothing, and get this grade too.
    pub partners: Vec<String>,
}

#[derive(Clone, Copy)]
pub struct Readiness {
    /// Counts a proposal as the decision that accepting it would make.
    pub with_proposals: bool,
    /// Leaves out the students who have open lines, where the default is to refuse.
    pub only_finished: bool,
}

/// The grade of every student who is finished and not held.
pub fn grades(book: &Gradebook, readiness: Readiness, remarks: &mut Remarks) -> Result<Vec<Grade>> {
    let counted = |scored: &Scored| scored.proposal().filter(|_| readiness.with_proposals);
    let mut grades = Vec::new();
    let mut unfinished = Vec::new();
    let mut has_proposals = false;
    for id in book.students()? {
        let card = book.scorecard(&id)?;
        let label = label(&id, card.name.as_deref());
        let undecided = card.lines.iter().filter(|scored| scored.points().is_none());
        let open: Vec<&Scored> =
            undecided.clone().filter(|scored| counted(scored).is_none()).collect();
        if let Some(reason) = &card.held {
            remarks.add("Left out, because they are held", format_args!("{label}: {reason}"));
        } else if open.is_empty() {
            let score = card.likely_score();
            grades.push(Grade {
                origin: book.origin(&id)?,
                id,
                label,
                score,
                partners: Vec::new(),
            });
        } else {
            has_proposals |= open.iter().any(|scored| scored.proposal().is_some());
            // Whoever is left out keeps their proposals open too.
            let shown = if readiness.only_finished { undecided.collect() } else { open };
            unfinished.push(format!("{label}: {}", describe(&shown)));
        }
    }
    if !readiness.only_finished && !unfinished.is_empty() {
        let mut list = Remarks::default();
        unfinished.iter().for_each(|student| list.add("Unfinished", student));
        let accept = if has_proposals {
            "--accept-proposals to accept the proposed scores, or "
        } else {
            ""
        };
        bail!(
            "nothing was exported, because lines are still open for {}.\n{list}Decide them with \
             `grader review` or `grader set`, and grade again after an error.\nOr add \
             {accept}--only-finished to export the other students.",
            count(unfinished.len(), "student"),
        );
    }
    for student in unfinished {
        remarks.add("Left out, because they are unfinished", student);
    }
    share_among_partners(book, &mut grades, remarks)?;
    for grade in grades.iter().filter(|_| book.terms().late.is_some()) {
        ensure!(!grade.origin.fetched().is_some_and(|it| it.deducts), DEDUCTS_TOO);
        if book.terms().days_late(&grade.id, &grade.origin).is_none() {
            remarks.add("With no late penalty, because no time is known", &grade.label);
        }
    }
    for doubt in book.doubts()? {
        let whose = match grades.iter().find(|grade| grade.id == doubt.student) {
            Some(grade) => &grade.label,
            None if doubt.student.is_empty() => doubt.whose(),
            None => continue,
        };
        remarks.add("Exported, but worth another look", format_args!("{whose}: {}", doubt.what));
    }
    Ok(grades)
}

/// A team gets one grade or none: which of two different scores counts is for a person to say.
fn share_among_partners(
    book: &Gradebook,
    grades: &mut Vec<Grade>,
    remarks: &mut Remarks,
) -> Result<()> {
    let students = book.students()?;
    for team in &book.terms().partners {
        let (present, absent): (Vec<_>, Vec<_>) =
            team.iter().cloned().partition(|id| students.binary_search(id).is_ok());
        let mut own = Vec::from_iter(grades.iter_mut().filter(|grade| team.contains(&grade.id)));
        let why = if own.len() < present.len() {
            "Left out, because a partner is held or unfinished"
        } else if own.iter().any(|grade| grade.score != own[0].score) {
            "Left out, because partners have different scores; make them agree with `grader set`"
        } else {
            if let Some(first) = own.first_mut() {
                first.partners = absent;
            }
            continue;
        };
        for grade in grades.extract_if(.., |grade| team.contains(&grade.id)) {
            remarks.add(why, format_args!("{}, with {}", grade.label, count(grade.score, "point")));
        }
    }
    Ok(())
}

/// `a, b pending; c error`.
fn describe(open: &[&Scored]) -> String {
    let part = |(status, word): (Status, &str)| {
        let lines = open.iter().filter(|scored| scored.status() == status);
        let ids: Vec<&str> = lines.map(|scored| scored.line.id.as_str()).collect();
        (!ids.is_empty()).then(|| format!("{} {word}", ids.join(", ")))
    };
    let parts =
        [(Status::Pending, "pending"), (Status::Error, "error")].into_iter().filter_map(part);
    parts.collect::<Vec<_>>().join("; ")
}
