//! The whole class in brief. The page counts, sorts and groups it without asking again.

use std::iter::successors;

use anyhow::Result;
use axum::Router;
use axum::extract::State;
use axum::routing::get;
use serde::Serialize;

use crate::gradebook::{Change, Dossier, Doubt, Gradebook, stamp};
use crate::review::app::{App, Reply};
use crate::review::grouping::Likeness;
use crate::text::{one_line, plain};
use crate::types::{Band, Line, Outcome, Points, Scored, Status};

/// A wider band is offered by its two ends.
const MOST_CHOICES: usize = 6;

pub fn routes() -> Router<App> {
    Router::new().route("/class", get(class)).route("/history", get(history))
}

#[derive(Serialize)]
struct Class {
    title: String,
    max: Points,
    person: String,
    part: Option<String>,
    /// Whether other reviewers have some of the students or lines.
    is_share: bool,
    /// A stamp of the lines, which a regrade may change.
    outline: String,
    lines: Vec<LineView>,
    students: Vec<Standing>,
    /// Those that are on no one student.
    doubts: Vec<Doubt>,
}

#[derive(Serialize)]
struct LineView {
    #[serde(flatten)]
    line: Line,
    /// Whether it is in the reviewer's share.
    mine: bool,
    /// For each band, the weighted points that lie in it.
    choices: Vec<Vec<Points>>,
}

/// One student's row in the class.
#[derive(Serialize)]
pub struct Standing {
    id: String,
    /// Stands for the id in an address, while names are hidden.
    handle: String,
    label: String,
    late: bool,
    held: Option<String>,
    corrected: bool,
    score: Points,
    /// With the open proposals accepted.
    likely: Points,
    /// In the rubric's order.
    cells: Vec<Cell>,
    doubts: Vec<Doubt>,
    /// To be sent back with a change that is not to a line.
    stamp: String,
}

#[derive(Serialize)]
struct Cell {
    status: Status,
    points: Option<Points>,
    #[serde(skip_serializing_if = "Option::is_none")]
    proposed: Option<Points>,
    /// Who decided it.
    #[serde(skip_serializing_if = "Option::is_none")]
    by: Option<String>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    stale: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    unattempted: bool,
    /// Whether merged copies disagree on it.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    disputed: bool,
    /// Whether it waits only for someone to say what its words mean.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    unread: bool,
    /// To be sent back with a change to this line.
    stamp: String,
    #[serde(flatten)]
    likeness: Option<Likeness>,
}

async fn class(State(app): State<App>) -> Reply<Class> {
    app.read(|app, book| {
        let outline = book.outline();
        let ids = app.share.students(&book.batches()?);
        let view = |line: &Line| LineView {
            line: line.clone(),
            mine: app.share.has_line(&line.id),
            choices: line.bands.iter().map(|band| choices(band, line.weight)).collect(),
        };
        let students = standings(app, book, &ids)?;
        Ok(Class {
            title: outline.title.clone(),
            max: outline.max(),
            person: app.person.to_string(),
            part: app.share.part.map(|part| part.to_string()),
            lines: outline.lines.iter().map(view).collect(),
            is_share: app.share.part.is_some() || !app.share.lines.is_empty(),
            outline: stamp(outline),
            doubts: book.class_doubts()?.into_iter().map(shown).collect(),
            students,
        })
    })
    .await
}

async fn history(State(app): State<App>) -> Reply<Vec<Change>> {
    app.read(|_, book| book.history(None)).await
}

pub fn standings(app: &App, book: &Gradebook, ids: &[String]) -> Result<Vec<Standing>> {
    ids.iter().map(|id| Standing::new(app, book, &book.dossier(id)?)).collect()
}

impl Standing {
    pub fn new(app: &App, book: &Gradebook, dossier: &Dossier) -> Result<Self> {
        let card = &dossier.card;
        let mut doubts: Vec<_> = book.doubts_on(dossier)?.into_iter().map(shown).collect();
        doubts.retain(|doubt| doubt.subject.line().is_none_or(|line| app.share.has_line(line)));
        let cell = |scored: &Scored| {
            let line = Some(scored.line.id.as_str());
            let disputed = doubts.iter().any(|it| it.is_conflict() && it.subject.line() == line);
            Cell::new(scored, dossier.stamp(line), disputed)
        };
        Ok(Self {
            handle: stamp(&card.id),
            id: card.id.clone(),
            label: one_line(card.name.as_ref().unwrap_or(&card.id)),
            late: card.late,
            held: card.held.as_deref().map(plain),
            corrected: card.correction.is_some(),
            score: card.score(),
            likely: card.likely_score(),
            cells: card.lines.iter().map(cell).collect(),
            doubts,
            stamp: dossier.stamp(None),
        })
    }
}

impl Cell {
    fn new(scored: &Scored, stamp: String, disputed: bool) -> Self {
        let decision = scored.decision.as_ref();
        Self {
            status: scored.status(),
            points: scored.points(),
            proposed: match scored.verdict.outcome {
                Outcome::Pending { proposed, .. } => proposed,
                _ => None,
            },
            by: decision.map(|decision| one_line(&decision.by)),
            stale: decision.is_some_and(|decision| decision.stale),
            unattempted: scored.is_not_attempted(),
            disputed,
            unread: decision.is_none() && !scored.verdict.wordings.is_empty(),
            stamp,
            likeness: Likeness::of(&scored.verdict),
        }
    }
}

fn shown(mut doubt: Doubt) -> Doubt {
    doubt.sides.iter_mut().chain([&mut doubt.what]).for_each(|text| *text = plain(text));
    doubt
}

fn choices(band: &Band, weight: Points) -> Vec<Points> {
    let steps = successors(Some(band.from), |&score| Some(score + Points::from(1)));
    let mut scores: Vec<Points> = steps.take_while(|&s| s < band.to).take(MOST_CHOICES).collect();
    if scores.len() == MOST_CHOICES {
        scores.truncate(1);
    }
    scores.into_iter().chain([band.to]).map(|score| score.times(weight)).collect()
}
