//! What to tell a student, and in which order. The terminal, the page and JUnit only lay it out.

use serde::Serialize;

use super::annotated::AnnotatedFile;
use super::evidence::{EvidenceView, Run};
use super::fixes::{Fix, fixes};
use super::hidden::for_student;
use crate::text::{count, one_line, plain};
use crate::types::{
    Advice, Evidence, Fault, Kind, Outcome, Outline, Points, Scorecard, Scored, Status,
};

/// All its text is [`plain`], and none of it comes from a hidden fixture.
#[derive(Debug, Serialize)]
pub struct Feedback {
    pub title: String,
    pub student: String,
    pub late: bool,
    /// The standing in a sentence, which counts only what has been decided.
    pub headline: String,
    /// Sentences on what the headline leaves out.
    pub caveats: Vec<String>,
    pub notes: Vec<String>,
    /// The first thing to fix comes first.
    pub fixes: Vec<Fix>,
    /// In the rubric's order.
    pub rows: Vec<Row>,
    pub adjustments: Vec<(Points, String)>,
    pub correction: Option<String>,
    pub annotated: Vec<AnnotatedFile>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Row {
    pub id: String,
    pub title: String,
    pub section: Option<String>,
    pub mark: Mark,
    /// "3/5", "+2", or nothing for a line that is worth nothing.
    pub points: String,
    pub reason: Option<String>,
    pub comment: Option<String>,
    /// The name and the description of the band that a person gave.
    pub band: Option<(String, String)>,
    pub advice: Option<String>,
    pub hint: Option<String>,
    /// The command that makes its run again, if the run's own would not.
    pub replay: Option<String>,
    pub notes: Vec<String>,
    pub evidence: Vec<EvidenceView>,
    /// The id of the line whose fault hides this one's evidence.
    pub blocked_by: Option<String>,
    pub extra_credit: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Mark {
    Pass,
    Fail,
    /// A person gave less than full marks on a line of judgement, which is no fault to mend.
    Marked,
    Blocked,
    NotAttempted,
    Pending,
    Error,
}

impl Feedback {
    pub fn new(outline: &Outline, card: &Scorecard) -> Self {
        Self::after("grader check", outline, card)
    }

    /// `command` is how the student checks this work.
    pub fn after(command: &str, outline: &Outline, card: &Scorecard) -> Self {
        let card = for_student(card.clone());
        let rows: Vec<Row> = card.lines.iter().map(|scored| Row::new(scored, command)).collect();
        let adjustments = card.adjustments.iter();
        Self {
            title: one_line(&outline.title),
            student: one_line(card.name.as_ref().unwrap_or(&card.id)),
            late: card.late,
            headline: headline(&card),
            caveats: caveats(&card),
            notes: card.notes.iter().map(|note| plain(note)).collect(),
            fixes: fixes(&rows),
            rows,
            adjustments: adjustments.map(|change| (change.points, plain(&change.reason))).collect(),
            correction: card.correction.as_deref().map(plain),
            annotated: AnnotatedFile::all(&card),
        }
    }
}

impl Row {
    fn new(scored: &Scored, command: &str) -> Self {
        let Scored { line, verdict, decision } = scored;
        let blocked_by = match scored.standing_outcome() {
            Some(Outcome::Fail { fault: Fault::BlockedBy(line), .. }) => Some(one_line(line)),
            _ => None,
        };
        let mark = match scored.status() {
            _ if is_not_tried(scored) => Mark::NotAttempted,
            _ if blocked_by.is_some() => Mark::Blocked,
            Status::Pass => Mark::Pass,
            Status::Fail if line.kind == Kind::Judgement => Mark::Marked,
            Status::Fail => Mark::Fail,
            Status::Pending => Mark::Pending,
            Status::Error => Mark::Error,
        };
        let points = match scored.points() {
            _ if line.points == Points::ZERO => String::new(),
            None => count(line.points, "pt"),
            Some(points) if line.extra_credit => format!("+{points}"),
            Some(points) => format!("{points}/{}", line.points),
        };
        let evidence: Vec<_> = verdict.evidence.iter().map(EvidenceView::new).collect();
        let has_run = |such: fn(&Run) -> bool| has_run(&evidence, such);
        let by_line =
            || Advice { seen: None, hint: line.hint.clone().filter(|_| !has_run(|it| it.broke)) };
        let advice = (mark == Mark::Fail).then(|| verdict.advice.clone().unwrap_or_else(by_line));
        let Advice { seen: advice, hint } = advice.unwrap_or_default();
        let is_arranged = !matches!(mark, Mark::Pass | Mark::Marked) && has_run(Run::is_arranged);
        let band = decision.as_ref().and_then(|decision| line.band_of(decision.points));
        Self {
            id: one_line(&line.id),
            title: one_line(&line.title),
            section: line.section.as_deref().map(one_line),
            mark,
            points,
            reason: scored.reason().map(|reason| match scored.standing_outcome() {
                Some(Outcome::Pending { proposed: Some(_), .. }) => {
                    format!("Only a first impression: {}", plain(reason))
                }
                _ => plain(reason),
            }),
            comment: decision.as_ref().and_then(|decision| decision.comment.as_deref()).map(plain),
            band: band.map(|band| (one_line(&band.name), plain(&band.description))),
            advice: advice.as_deref().map(plain),
            hint: hint.as_deref().map(plain),
            replay: is_arranged.then(|| one_line(&format!("{command} --replay {}", line.id))),
            notes: verdict.notes.iter().map(|note| plain(note)).collect(),
            evidence,
            blocked_by,
            extra_credit: line.extra_credit,
        }
    }
}

pub(super) fn has_run(evidence: &[EvidenceView], such: impl Fn(&Run) -> bool) -> bool {
    evidence.iter().any(|view| matches!(view, EvidenceView::Run(run) if such(run)))
}

/// Whether it is optional work that is not there, whatever a person has said of it since.
fn is_not_tried(scored: &Scored) -> bool {
    let lacks_function = |evidence: &Evidence| match evidence {
        Evidence::Run(run) => run.ending.lacks_a_definition(),
        _ => false,
    };
    let is_absent = match &scored.verdict.outcome {
        Outcome::Fail { fault: Fault::NotAttempted, .. } => true,
        _ => scored.line.extra_credit && scored.verdict.evidence.iter().any(lacks_function),
    };
    is_absent && scored.status() == Status::Fail && scored.points() == Some(Points::ZERO)
}

fn headline(card: &Scorecard) -> String {
    let is_open = |scored: &Scored| scored.points().is_none();
    let (extra, counted): (Vec<&Scored>, Vec<&Scored>) = card
        .lines
        .iter()
        .filter(|scored| !is_open(scored))
        .partition(|scored| scored.line.extra_credit);
    let extra: Points = extra.iter().filter_map(|scored| scored.points()).sum();
    let possible: Points = counted.iter().map(|scored| scored.line.points).sum();
    let mut points =
        format!("{} of {}", (card.score() - extra).max(Points::ZERO), count(possible, "point"));
    if extra > Points::ZERO {
        points += &format!(", plus {extra} of extra credit");
    }
    let passed = counted.iter().filter(|scored| scored.status() == Status::Pass).count();
    let checks = match counted.len() {
        0 => return "Nothing could be checked automatically.".to_owned(),
        1 if passed == 1 => "The check passed".to_owned(),
        all if passed == all => format!("All {all} checks passed"),
        all => format!("{passed} of {} passed", count(all, "check")),
    };
    let reviewed = card.lines.iter().any(|scored| scored.decision.is_some());
    if possible == Points::ZERO {
        format!("{checks}.")
    } else if reviewed && !card.lines.iter().any(is_open) {
        format!("Score: {points}.")
    } else {
        format!("{checks}: {points}.")
    }
}

fn caveats(card: &Scorecard) -> Vec<String> {
    let has_points =
        |scored: &Scored| scored.points().is_some() && scored.line.points > Points::ZERO;
    let point = if card.lines.iter().any(has_points) { "more point" } else { "point" };
    let amount = |status| {
        let lines = || card.lines.iter().filter(|scored| scored.status() == status);
        let points: Points = lines().map(|scored| scored.line.points).sum();
        match lines().count() {
            0 => None,
            lines if points == Points::ZERO => Some(count(lines, "more line")),
            _ => Some(count(points, point)),
        }
    };
    let is_withheld = |scored: &Scored| scored.reason() == Some(crate::types::WITHHELD);
    let pending = amount(Status::Pending).map(|more| match card.lines.iter().any(is_withheld) {
        true => format!("Once you hand in, {more} will be judged."),
        false => format!("A person will judge {more}."),
    });
    let error = amount(Status::Error)
        .map(|more| format!("The grader could not judge {more}, which is no fault of yours."));
    pending.into_iter().chain(error).collect()
}
