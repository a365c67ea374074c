//! Changes to the gradebook. Each is saved before it is answered, and is one step of undo.
//!
//! A change comes with the stamps of what the page showed, and is refused if any is out of date.

use std::collections::BTreeMap;

use anyhow::{Result, bail, ensure};
use axum::extract::State;
use axum::routing::post;
use axum::{Json, Router};
use serde::{Deserialize, Serialize};

use super::class::{Standing, standings};
use crate::grade;
use crate::gradebook::{Change, Correction, Direction, Edit, Gradebook, Subject};
use crate::review::app::{App, Reply};

pub fn routes() -> Router<App> {
    Router::new()
        .route("/edit", post(edit))
        .route("/correct", post(correct))
        .route("/undo", post(async |State(app)| reverse(app, Direction::Undo).await))
        .route("/redo", post(async |State(app)| reverse(app, Direction::Redo).await))
}

/// Stamps by student.
type Shown = BTreeMap<String, String>;

#[derive(Deserialize)]
struct Edits {
    students: Vec<String>,
    edit: Edit,
    #[serde(default)]
    shown: Shown,
    /// Those whose line must still be undecided, for a caller that has no stamps.
    #[serde(default)]
    undecided: Vec<String>,
}

#[derive(Deserialize)]
struct Corrected {
    student: String,
    /// With none, the correction of an earlier hand-in is made again.
    correction: Option<Correction>,
    #[serde(default)]
    shown: Shown,
}

#[derive(Serialize)]
pub struct Saved {
    /// The rows that may have changed. With none, any may have.
    pub students: Vec<Standing>,
    pub changed: usize,
    pub undone: Vec<Change>,
}

async fn edit(State(app): State<App>, Json(edits): Json<Edits>) -> Reply<Saved> {
    let Edits { students, edit, shown, undecided } = edits;
    app.write(move |app, book| {
        // Likeness to another's work concerns students of any share.
        if !matches!(
            edit,
            Edit::See { .. } | Edit::Unsee { .. } | Edit::Hold { .. } | Edit::Release
        ) {
            ensure_in_share(app, book, &students)?;
        }
        if let Some(line) = edit.line() {
            ensure!(app.share.has_line(line), "{line} is not in your share");
        }
        let edits = students.iter().map(|id| (id.clone(), edit.clone()));
        let changed = book.apply_if(&app.person, edits, |book| {
            undecided.iter().try_for_each(|id| ensure_as_shown(book, id, edit.line(), None))?;
            shown.iter().try_for_each(|(id, it)| ensure_as_shown(book, id, edit.line(), Some(it)))
        })?;
        Ok(Saved { students: standings(app, book, &students)?, changed, undone: Vec::new() })
    })
    .await
}

async fn correct(State(app): State<App>, Json(corrected): Json<Corrected>) -> Reply<Saved> {
    let Corrected { student, correction, shown } = corrected;
    app.write(move |app, book| {
        let students = [student];
        let [student] = &students;
        ensure_in_share(app, book, &students)?;
        let draft = match correction {
            Some(correction) => book.draft_correction(&app.person, student, correction)?,
            None => book.draft_again(&app.person, student)?,
        };
        ensure!(shown.get(student).is_none_or(|it| *it == draft.stamp), refusal(RESULT_CHANGED));
        grade::correct(book, draft)?;
        Ok(Saved { students: standings(app, book, &students)?, changed: 1, undone: Vec::new() })
    })
    .await
}

async fn reverse(app: App, direction: Direction) -> Reply<Saved> {
    app.write(move |app, book| {
        let mine = app.share.students(&book.batches()?);
        let is_mine = |student: &str| mine.binary_search_by(|it| it.as_str().cmp(student)).is_ok();
        let undone = book.reverse(&app.person, direction, |student, subject| match subject {
            Subject::Pair(_) | Subject::Hold => true,
            _ => is_mine(student) && subject.line().is_none_or(|line| app.share.has_line(line)),
        })?;
        let mut students: Vec<String> = undone.iter().map(|it| it.student.clone()).collect();
        students.dedup();
        if students.iter().any(String::is_empty) {
            students.clear();
        }
        Ok(Saved { students: standings(app, book, &students)?, changed: undone.len(), undone })
    })
    .await
}

pub fn ensure_in_share(app: &App, book: &Gradebook, students: &[String]) -> Result<()> {
    if app.share.part.is_some() {
        let mine = app.share.students(&book.batches()?);
        for student in students {
            ensure!(mine.contains(student), "{student} is not in your share");
        }
    }
    Ok(())
}

/// With no stamp, the line was shown as undecided.
fn ensure_as_shown(
    book: &Gradebook,
    student: &str,
    line: Option<&str>,
    stamp: Option<&String>,
) -> Result<()> {
    let dossier = book.dossier(student)?;
    let scored = dossier.card.lines.iter().find(|scored| Some(scored.line.id.as_str()) == line);
    let decision = scored.and_then(|scored| scored.decision.as_ref());
    if stamp.map_or(decision.is_none(), |stamp| *stamp == dossier.stamp(line)) {
        return Ok(());
    }
    let Some((scored, line)) = scored.zip(line) else { bail!(refusal(RESULT_CHANGED)) };
    let now = match (decision, scored.points()) {
        (Some(decision), _) => format!("{} gave {}", decision.by, decision.points),
        (None, Some(points)) => format!("the grader gives {points} of {}", scored.line.points),
        (None, None) => "it is undecided".to_owned(),
    };
    bail!(refusal(&format!("{line} has changed since it was shown, and now {now}")))
}

pub const RESULT_CHANGED: &str = "the student's work or result has changed since it was shown";

pub fn refusal(cause: &str) -> String {
    format!("Nothing was saved: {cause}. Look again.")
}
