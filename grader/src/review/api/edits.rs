//! Changes to the gradebook. Each is saved before it is answered, and is one step of undo.

use anyhow::{Result, ensure};
use axum::extract::State;
use axum::routing::post;
use axum::{Json, Router};
use serde::{Deserialize, Serialize};

use super::class::{Standing, standings};
use crate::grade;
use crate::gradebook::{Change, Correction, Edit, Gradebook};
use crate::review::app::{App, Reply};

pub fn routes() -> Router<App> {
    Router::new()
        .route("/edit", post(edit))
        .route("/correct", post(correct))
        .route("/undo", post(undo))
}

#[derive(Deserialize)]
struct Edits {
    students: Vec<String>,
    edit: Edit,
    /// The page showed these lines as undecided, so a decision found there now is a colleague's.
    #[serde(default)]
    undecided: Vec<String>,
}

#[derive(Deserialize)]
struct Corrected {
    student: String,
    correction: Correction,
}

#[derive(Serialize)]
struct Saved {
    /// The rows that may have changed.
    students: Vec<Standing>,
    undone: Vec<Change>,
}

async fn edit(State(app): State<App>, Json(edits): Json<Edits>) -> Reply<Saved> {
    let Edits { students, edit, undecided } = edits;
    app.write(move |app, book| {
        // Likeness to another's work concerns students of any share.
        if !matches!(
            edit,
            Edit::See { .. } | Edit::Unsee { .. } | Edit::Hold { .. } | Edit::Release
        ) {
            ensure_in_share(app, book, &students)?;
        }
        if let Edit::Decide { line, .. } | Edit::Accept { line } | Edit::Clear { line } = &edit {
            ensure!(app.share.has_line(line), "{line} is not in your share");
            ensure_undecided(book, &undecided, line)?;
        }
        book.apply(&app.person, students.iter().map(|id| (id.clone(), edit.clone())))?;
        Ok(Saved { students: standings(book, &students)?, undone: Vec::new() })
    })
    .await
}

async fn correct(State(app): State<App>, Json(corrected): Json<Corrected>) -> Reply<Saved> {
    app.write(move |app, book| {
        let students = [corrected.student];
        ensure_in_share(app, book, &students)?;
        grade::correct(book, &app.person, &students[0], corrected.correction)?;
        Ok(Saved { students: standings(book, &students)?, undone: Vec::new() })
    })
    .await
}

async fn undo(State(app): State<App>) -> Reply<Saved> {
    app.write(|app, book| {
        let undone = book.undo(&app.person)?;
        let mut students: Vec<String> =
            undone.iter().map(|change| change.student.clone()).collect();
        students.dedup();
        Ok(Saved { students: standings(book, &students)?, undone })
    })
    .await
}

fn ensure_in_share(app: &App, book: &Gradebook, students: &[String]) -> Result<()> {
    if app.share.part.is_some() {
        let mine = app.share.students(book.students()?);
        for student in students {
            ensure!(mine.contains(student), "{student} is not in your share");
        }
    }
    Ok(())
}

fn ensure_undecided(book: &Gradebook, students: &[String], line: &str) -> Result<()> {
    for student in students {
        let mut lines = book.scorecard(student)?.lines.into_iter();
        if let Some(decision) = lines.find(|scored| scored.line.id == line).and_then(|s| s.decision)
        {
            let (by, points) = (decision.by, decision.points);
            anyhow::bail!("{by} gave {points} on {line} after this page was loaded; look again");
        }
    }
    Ok(())
}
