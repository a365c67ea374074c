//! The words that lines wait on, each with an example, and what a reviewer says that they mean.

use std::collections::BTreeSet;

use axum::extract::State;
use axum::routing::{get, post};
use axum::{Json, Router};
use serde::{Deserialize, Serialize};

use crate::gradebook::{Answer, Usage, stamp};
use crate::review::app::{App, Reply};
use crate::text::{one_line, plain};

pub fn routes() -> Router<App> {
    Router::new().route("/wordings", get(wordings)).route("/meaning", post(meaning))
}

/// `program`, `text` and `situations` are as stored, to be sent back. The labels are for showing.
#[derive(Serialize)]
struct WordingView {
    handle: String,
    stamp: String,
    program: String,
    text: String,
    label: String,
    situations: Vec<SituationView>,
    /// In the whole class, since one answer serves them all.
    students: usize,
    lines: usize,
    /// Those in the reviewer's share, with the best examples first.
    uses: Vec<UseView>,
    by: Option<String>,
    means: Option<String>,
    /// What each person said, if they disagree.
    sides: Vec<String>,
}

#[derive(Serialize)]
struct SituationView {
    situation: String,
    label: String,
    /// How many lines expect it where the words were said.
    expected: usize,
}

#[derive(Serialize)]
struct UseView {
    student: String,
    line: String,
}

#[derive(Deserialize)]
struct Answered {
    program: String,
    text: String,
    answer: Answer,
    shown: String,
}

#[derive(Serialize)]
struct Saved {
    changed: usize,
}

async fn wordings(State(app): State<App>) -> Reply<Vec<WordingView>> {
    app.read(|app, book| {
        let mine = BTreeSet::from_iter(app.share.students(&book.batches()?));
        let is_mine = |it: &UseView| mine.contains(&it.student) && app.share.has_line(&it.line);
        let mut views: Vec<_> = book.usages()?.into_iter().map(WordingView::new).collect();
        views.iter_mut().for_each(|view| view.uses.retain(is_mine));
        views.retain(|view| !view.uses.is_empty());
        Ok(views)
    })
    .await
}

async fn meaning(State(app): State<App>, Json(answered): Json<Answered>) -> Reply<Saved> {
    let Answered { program, text, answer, shown } = answered;
    app.write(move |app, book| {
        let changed = book.answer(&app.person, (&program, &text), answer, &shown)?;
        Ok(Saved { changed: changed.into() })
    })
    .await
}

impl WordingView {
    fn new(usage: Usage) -> Self {
        let students = usage.students().len();
        let Usage { program, text, situations, mut uses, reading, conflict, stamp: shown } = usage;
        uses.sort_by_key(|it| !it.is_first);
        let situation = |situation: String| SituationView {
            label: one_line(&situation),
            expected: uses.iter().filter(|it| it.expected == situation).count(),
            situation,
        };
        let (by, means) = reading.unzip();
        Self {
            handle: stamp(&(&program, &text)),
            stamp: shown,
            label: one_line(&text),
            program,
            text,
            situations: situations.into_iter().map(situation).collect(),
            students,
            lines: BTreeSet::from_iter(uses.iter().map(|it| (&it.student, &it.line))).len(),
            uses: uses
                .into_iter()
                .map(|it| UseView { student: it.student, line: it.line })
                .collect(),
            by: by.as_deref().map(one_line),
            means: means.flatten(),
            sides: conflict.iter().flat_map(|it| &it.sides).map(|side| plain(side)).collect(),
        }
    }
}
