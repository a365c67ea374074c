//! The whole class in brief. The page counts, sorts and groups it without asking again.

use std::iter::successors;

use anyhow::Result;
use axum::Router;
use axum::extract::State;
use axum::routing::get;
use serde::Serialize;

use crate::gradebook::{Change, Doubt, Gradebook};
use crate::review::app::{App, Reply};
use crate::review::grouping::Likeness;
use crate::text::{one_line, plain};
use crate::types::{Band, Line, Outcome, Points, Scorecard, Scored, Status};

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
    lines: Vec<LineView>,
    students: Vec<Standing>,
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
    label: String,
    late: bool,
    held: Option<String>,
    corrected: bool,
    score: Points,
    /// In the rubric's order.
    cells: Vec<Cell>,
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
    #[serde(flatten)]
    likeness: Option<Likeness>,
}

async fn class(State(app): State<App>) -> Reply<Class> {
    app.read(|app, book| {
        let outline = book.outline();
        let ids = app.share.students(book.students()?);
        let view = |line: &Line| LineView {
            line: line.clone(),
            mine: app.share.has_line(&line.id),
            choices: line.bands.iter().map(|band| choices(band, line.weight)).collect(),
        };
        let doubts = book.doubts()?.into_iter().filter(|doubt| ids.contains(&doubt.student));
        Ok(Class {
            title: outline.title.clone(),
            max: outline.max(),
            person: app.person.to_string(),
            part: app.share.part.map(|part| part.to_string()),
            lines: outline.lines.iter().map(view).collect(),
            students: standings(book, &ids)?,
            doubts: doubts.map(|doubt| Doubt { what: plain(&doubt.what), ..doubt }).collect(),
        })
    })
    .await
}

async fn history(State(app): State<App>) -> Reply<Vec<Change>> {
    app.read(|_, book| book.history(None)).await
}

pub fn standings(book: &Gradebook, ids: &[String]) -> Result<Vec<Standing>> {
    ids.iter().map(|id| Ok(Standing::new(&book.scorecard(id)?))).collect()
}

impl Standing {
    pub fn new(card: &Scorecard) -> Self {
        Self {
            id: card.id.clone(),
            label: one_line(card.name.as_ref().unwrap_or(&card.id)),
            late: card.late,
            held: card.held.as_deref().map(plain),
            corrected: card.correction.is_some(),
            score: card.score(),
            cells: card.lines.iter().map(Cell::new).collect(),
        }
    }
}

impl Cell {
    fn new(scored: &Scored) -> Self {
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
            likeness: Likeness::of(&scored.verdict),
        }
    }
}

fn choices(band: &Band, weight: Points) -> Vec<Points> {
    let steps = successors(Some(band.from), |&score| Some(score + Points::from(1)));
    let mut scores: Vec<Points> = steps.take_while(|&s| s < band.to).take(MOST_CHOICES).collect();
    if scores.len() == MOST_CHOICES {
        scores.truncate(1);
    }
    scores.into_iter().chain([band.to]).map(|score| score.times(weight)).collect()
}
