//! The annotations of the whole class, and changes to them and to where students have them.

use anyhow::{Result, ensure};
use axum::extract::State;
use axum::routing::{get, post};
use axum::{Json, Router};
use serde::{Deserialize, Serialize};

use super::class::standings;
use super::edits::{RESULT_CHANGED, Saved, ensure_in_share, refusal};
use crate::gradebook::{Annotate, Gradebook, Listed};
use crate::review::app::{App, Reply};
use crate::text::plain;

pub fn routes() -> Router<App> {
    Router::new().route("/annotations", get(annotations)).route("/annotate", post(annotate))
}

/// Its `text` is as stored, to be changed. The label is for showing.
#[derive(Serialize)]
struct AnnotationView {
    #[serde(flatten)]
    listed: Listed,
    label: String,
}

#[derive(Deserialize)]
struct Request {
    #[serde(flatten)]
    edit: Annotate,
    /// The stamps of the student and of the annotation, as far as the edit names them.
    student_shown: Option<String>,
    annotation_shown: Option<String>,
}

async fn annotations(State(app): State<App>) -> Reply<Vec<AnnotationView>> {
    let view = |mut listed: Listed| {
        listed.sides.iter_mut().for_each(|side| *side = plain(side));
        AnnotationView { label: plain(&listed.annotation.text), listed }
    };
    app.read(move |_, book| Ok(book.annotations()?.into_iter().map(view).collect())).await
}

async fn annotate(State(app): State<App>, Json(request): Json<Request>) -> Reply<Saved> {
    app.write(move |app, book| {
        let students = Vec::from_iter(request.edit.student().cloned());
        ensure_in_share(app, book, &students)?;
        let changed =
            book.annotate(&app.person, request.edit.clone(), |book| request.check(app, book))?;
        Ok(Saved { students: standings(app, book, &students)?, changed, undone: Vec::new() })
    })
    .await
}

impl Request {
    fn check(&self, app: &App, book: &Gradebook) -> Result<()> {
        if let Some(student) = self.edit.student() {
            let stamp = book.dossier(student)?.stamp(None);
            ensure!(self.student_shown == Some(stamp), refusal(RESULT_CHANGED));
        }
        let mut lines = Vec::new();
        if let Some(id) = self.edit.id() {
            let listed = book.annotations()?.into_iter().find(|it| it.id == *id);
            let listed = listed.filter(|it| self.annotation_shown.as_ref() == Some(&it.stamp));
            ensure!(listed.is_some(), refusal("the annotation has changed since it was shown"));
            lines.extend(listed.and_then(|it| it.annotation.line));
        }
        if let Annotate::Write { annotation, .. } | Annotate::Change { annotation, .. } = &self.edit
        {
            lines.extend(annotation.line.clone());
        }
        for line in lines {
            ensure!(app.share.has_line(&line), "{line} is not in your share");
        }
        Ok(())
    }
}
