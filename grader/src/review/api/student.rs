//! One student in full: evidence, decisions, files and feedback.

use axum::Router;
use axum::extract::{Query, State};
use axum::response::Html;
use axum::routing::get;
use serde::{Deserialize, Serialize};

use super::class::Standing;
use super::files::{FileView, views};
use crate::gradebook::stamp;
use crate::report::{EvidenceView, feedback_page};
use crate::review::app::{App, Refusal, Reply};
use crate::text::plain;
use crate::types::{Adjustment, Outcome, Pinned, Scored};

/// An id goes in the query, where it may hold any character.
pub fn routes() -> Router<App> {
    Router::new()
        .route("/student", get(student))
        .route("/files", get(files))
        .route("/comments", get(comments))
        .route("/feedback", get(feedback))
}

#[derive(Deserialize)]
struct Which {
    id: String,
}

#[derive(Serialize)]
struct Student {
    standing: Standing,
    /// As the class's, unless the lines have changed since that was fetched.
    outline: String,
    notes: Vec<String>,
    adjustments: Vec<Adjustment>,
    annotations: Vec<Pinned>,
    correction: Option<String>,
    /// In the rubric's order.
    verdicts: Vec<VerdictView>,
}

#[derive(Serialize)]
struct VerdictView {
    line: String,
    reason: Option<String>,
    comment: Option<String>,
    notes: Vec<String>,
    exhibits: Vec<EvidenceView>,
}

async fn student(State(app): State<App>, Query(Which { id }): Query<Which>) -> Reply<Student> {
    app.read(move |app, book| {
        let dossier = book.dossier(&id)?;
        let (standing, card) = (Standing::new(app, book, &dossier)?, dossier.card);
        Ok(Student {
            standing,
            outline: stamp(book.outline()),
            notes: card.notes.iter().map(|note| plain(note)).collect(),
            correction: card.correction.as_deref().map(plain),
            verdicts: card.lines.iter().map(VerdictView::new).collect(),
            adjustments: card.adjustments,
            annotations: card.annotations,
        })
    })
    .await
}

async fn files(State(app): State<App>, Query(Which { id }): Query<Which>) -> Reply<Vec<FileView>> {
    app.read(move |_, book| Ok(views(&book.corrected(&id)?.files))).await
}

/// The comments written on a line so far, newest first.
async fn comments(State(app): State<App>, Query(line): Query<Which>) -> Reply<Vec<String>> {
    app.read(move |_, book| book.comments(&line.id)).await
}

async fn feedback(
    State(app): State<App>,
    Query(Which { id }): Query<Which>,
) -> Result<Html<String>, Refusal> {
    let page = app.read(move |_, book| feedback_page(book.outline(), &book.scorecard(&id)?));
    Ok(Html(page.await?.0))
}

impl VerdictView {
    fn new(Scored { verdict, decision, .. }: &Scored) -> Self {
        Self {
            line: verdict.line.clone(),
            reason: match &verdict.outcome {
                Outcome::Pass => None,
                Outcome::Fail { reason, .. }
                | Outcome::Pending { reason, .. }
                | Outcome::Error { reason } => Some(plain(reason)),
            },
            comment: decision.as_ref().and_then(|decision| decision.comment.clone()),
            notes: verdict.notes.iter().map(|note| plain(note)).collect(),
            exhibits: verdict.evidence.iter().map(EvidenceView::new).collect(),
        }
    }
}
