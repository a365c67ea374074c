//! Says whose score a regrade moved, and why.
//!
//! Where everyone stood is stored before anything changes, so that a run that resumes a killed one
//! reports the moves of both.

use std::fmt;

use anyhow::Result;
use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use super::Gradebook;
use super::store::{Json, json};
use crate::types::{Points, Scored, Status};

#[derive(Serialize, Deserialize)]
struct Baseline {
    score: Points,
    /// Each line's points, or else its status.
    lines: IndexMap<String, String>,
    digest: String,
    rubric: String,
    engine: String,
}

/// One student's change of score.
pub struct Move {
    student: String,
    from: Points,
    to: Points,
    causes: Vec<&'static str>,
    lines: Vec<String>,
}

impl Gradebook {
    pub(super) fn take_baseline(&self) -> Result<()> {
        let sql = "SELECT s.id FROM student AS s JOIN result
                   ON student = s.id AND original = s.digest AND result.digest = s.digest
                   WHERE rubric = ?1 AND s.id NOT IN (SELECT student FROM baseline)";
        for id in self.rows(sql, [&self.setup.rubric], |row| row.get::<_, String>(0))? {
            self.execute("INSERT INTO baseline VALUES (?1, ?2)", (&id, Json(self.baseline(&id)?)))?;
        }
        Ok(())
    }

    /// The moves since the baseline was taken.
    pub fn moves(&self) -> Result<Vec<Move>> {
        let mut moves = Vec::new();
        for id in self.students()? {
            let sql = "SELECT json FROM baseline WHERE student = ?1";
            if let Some(then) = self.row(sql, [&id], |row| json(row, 0))? {
                let now = self.baseline(&id)?;
                moves.extend(Move::between(id, &then, &now));
            }
        }
        Ok(moves)
    }

    /// To be called once the moves have been shown.
    pub fn forget_moves(&mut self) -> Result<()> {
        self.write(|book| book.execute("DELETE FROM baseline", []).map(drop))
    }

    fn baseline(&self, id: &str) -> Result<Baseline> {
        let card = self.scorecard(id)?;
        let mark = |scored: &Scored| match (scored.points(), scored.status()) {
            (Some(points), _) => points.to_string(),
            (None, Status::Pending) => "pending".into(),
            (None, _) => "error".into(),
        };
        Ok(Baseline {
            score: card.score(),
            lines: card.lines.iter().map(|scored| (scored.line.id.clone(), mark(scored))).collect(),
            digest: self.record(id)?.digest,
            rubric: self.setup.rubric.clone(),
            engine: self.setup.engine.clone(),
        })
    }
}

impl Move {
    fn between(student: String, then: &Baseline, now: &Baseline) -> Option<Self> {
        let changed = now.lines.iter().filter_map(|(line, mark)| match then.lines.get(line) {
            Some(old) if old == mark => None,
            Some(old) => Some(format!("{line} {old} -> {mark}")),
            None => Some(format!("{line} added with {mark}")),
        });
        let removed = then.lines.iter().filter(|(line, _)| !now.lines.contains_key(*line));
        let removed = removed.map(|(line, old)| format!("{line} removed with {old}"));
        let lines: Vec<String> = changed.chain(removed).collect();
        let causes = [
            (then.digest != now.digest, "the submission changed"),
            (then.rubric != now.rubric, "the rubric changed"),
            (then.engine != now.engine, "the grader or interpreter changed"),
            (then.lines.values().any(|mark| mark == "error"), "an error was retried"),
        ];
        let causes: Vec<_> = causes.iter().filter(|(holds, _)| *holds).map(|(_, c)| *c).collect();
        // With no cause, it was a person who moved the score meanwhile, and they know.
        let moved = !causes.is_empty() && (then.score != now.score || !lines.is_empty());
        moved.then_some(Self { student, from: then.score, to: now.score, causes, lines })
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        /// A program that starts or stops crashing moves every line.
        const SHOWN: usize = 5;
        let Self { student, from, to, causes, lines } = self;
        write!(f, "{student}: {from} -> {to}, as {}", causes.join(" and "))?;
        match lines.len() {
            0 => Ok(()),
            1..=SHOWN => write!(f, " ({})", lines.join(", ")),
            count => write!(f, " ({}, and {} more)", lines[..SHOWN].join(", "), count - SHOWN),
        }
    }
}
