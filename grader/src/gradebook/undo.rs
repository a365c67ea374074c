//! Takes a person's steps back, and makes them again. Either is a new step, so history stays whole.

use std::collections::BTreeSet;

use anyhow::Result;

use super::Gradebook;
use super::ledger::{CLASS, Change, Row, Step, Subject, heads};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Direction {
    Undo,
    Redo,
}

impl Gradebook {
    /// Reverses the person's latest step, or their latest undo, of those in which every student and
    /// subject `is_theirs`. What someone has changed since is left. Returns what it changed.
    pub fn reverse(
        &mut self,
        person: &str,
        direction: Direction,
        is_theirs: impl Fn(&str, &Subject) -> bool,
    ) -> Result<Vec<Change>> {
        self.write(|book| {
            for name in book.reversible(person, direction)?.into_iter().rev() {
                let mut done = book.ledger("step = ?1 AND NOT set_aside", [&name])?;
                done.sort_by(|a, b| (&a.student, &a.subject).cmp(&(&b.student, &b.subject)));
                done.dedup_by(|a, b| (&a.student, &a.subject) == (&b.student, &b.subject));
                // What is said of the whole class is in every share. Terms have their own commands.
                let may_reverse = match done.first() {
                    None => false,
                    Some(row) if row.student == CLASS => !row.subject.is_term(),
                    Some(_) => done.iter().all(|it| is_theirs(&it.student, &it.subject)),
                };
                if !may_reverse {
                    continue;
                }
                let step = Step { undoes: Some(name), ..Step::new(person)? };
                book.store_step(&step)?;
                let mut changes = Vec::new();
                for row in done {
                    let rows = reversal(&book.rows_on(&row.student, &row.subject)?, &row, &step);
                    changes.extend(
                        rows.first().map(|row| Change::new(row, direction == Direction::Redo)),
                    );
                    rows.iter().try_for_each(|row| book.append(row))?;
                }
                return Ok(changes);
            }
            Ok(Vec::new())
        })
    }

    /// The names of the steps that undo an undo.
    pub(super) fn redos(&self) -> Result<BTreeSet<String>> {
        let sql = "WITH chain (name, depth) AS (
                       SELECT name, 0 FROM step WHERE undoes IS NULL UNION ALL
                       SELECT step.name, depth + 1 FROM step JOIN chain ON undoes = chain.name)
                   SELECT name FROM chain WHERE depth > 0 AND depth % 2 = 0";
        Ok(self.rows(sql, [], |row| row.get(0))?.into_iter().collect())
    }

    /// The names of the steps that can be reversed, oldest first.
    fn reversible(&self, person: &str, direction: Direction) -> Result<Vec<String>> {
        let sql = "SELECT name, undoes FROM step WHERE person = ?1 ORDER BY rowid";
        let steps: Vec<(String, Option<String>)> =
            self.rows(sql, [person], |row| row.try_into())?;
        let (mut done, mut undone) = (Vec::new(), Vec::new());
        let take = |names: &mut Vec<String>, name: &String| {
            names.iter().rposition(|it| it == name).map(|at| names.remove(at)).is_some()
        };
        for (name, undoes) in steps {
            match undoes {
                None => {
                    done.push(name);
                    undone.clear();
                }
                Some(other) if take(&mut done, &other) => undone.push(name),
                Some(other) if take(&mut undone, &other) => done.push(name),
                Some(_) => {}
            }
        }
        Ok(if direction == Direction::Undo { done } else { undone })
    }
}

/// The rows that put a subject back as it was before `done`, with any conflict that `done` settled
/// and any that a merge has brought since.
fn reversal(rows: &[Row], done: &Row, step: &Step) -> Vec<Row> {
    let Some((_, rivals)) = heads(rows).split_first().filter(|(now, _)| now.entry == done.entry)
    else {
        return Vec::new();
    };
    let place = rows.iter().position(|row| !row.set_aside && row.is(done)).unwrap_or(0);
    let again = |row: &Row| Row { step: step.clone(), ..row.clone() };
    let mut restored: Vec<Row> = heads(&rows[..place]).iter().map(again).collect();
    if restored.is_empty() {
        restored.push(Row { entry: None, ..again(done) });
    }
    for rival in rivals.iter().filter(|rival| rival.step.name != done.step.name) {
        if !restored.iter().any(|row| row.entry == rival.entry) {
            restored.push(rival.clone());
        }
    }
    restored
}
