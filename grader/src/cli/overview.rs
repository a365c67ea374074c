//! What `grade` and `merge` both say about a gradebook.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::path::Path;

use anyhow::Result;

use super::{Exit, print, tell};
use crate::gradebook::{Doubt, FileLock, Gradebook};
use crate::report::Summary;
use crate::text::{count, one_line};
use crate::types::Outcome;

/// One cause, such as a missing interpreter, can strike the whole class.
const MOST_NAMED: usize = 5;

pub fn reserve(dir: &Path) -> Result<FileLock> {
    let waiting =
        || tell(format_args!("Waiting for another grader to finish in {}.", dir.display()));
    Gradebook::reserve(dir, waiting)
}

/// Prints the summary, the scores that moved and what needs another look.
pub fn show(book: &mut Gradebook) -> Result<Exit> {
    let mut summary = Summary::new(book.outline());
    let mut troubles = BTreeMap::<String, Vec<String>>::new();
    for id in book.students()? {
        let card = book.scorecard(&id)?;
        summary.add(&card);
        let trouble = card.lines.iter().find_map(|scored| match scored.standing_outcome()? {
            Outcome::Error { reason } => Some(reason.clone()),
            _ => None,
        });
        if let Some(reason) = trouble {
            troubles.entry(reason).or_default().push(id);
        }
    }
    print(summary)?;
    list("Scores that moved", book.moves()?)?;
    book.forget_moves()?;
    show_doubts(book.doubts()?)?;
    for (reason, ids) in &troubles {
        let mut named = ids[..ids.len().min(MOST_NAMED)].join(", ");
        if ids.len() > MOST_NAMED {
            named += &format!(" and {}", count(ids.len() - MOST_NAMED, "other"));
        }
        tell(one_line(&format!("error: {named}: {reason}")));
    }
    Ok(if troubles.is_empty() { Exit::Done } else { Exit::Trouble })
}

pub fn show_doubts(doubts: Vec<Doubt>) -> Result<()> {
    let (conflicts, stale): (Vec<_>, Vec<_>) = doubts.iter().partition(|it| it.is_conflict());
    let said = |doubt: &Doubt| format!("{}: {}", doubt.whose(), doubt.what);
    list("Stale decisions, to confirm or clear", stale.into_iter().map(said))?;
    let (terms, others): (Vec<&Doubt>, _) = conflicts.iter().partition(|it| it.subject.is_term());
    list("Conflicts, to settle with `grader set` or in review", others.into_iter().map(said))?;
    list("Conflicts, to settle with `grader late` or `partners`", terms.into_iter().map(said))
}

pub fn show_next_step(dir: &Path, is_shard: bool) {
    let dir = dir.display();
    let next = match is_shard {
        true => "`grader merge` with every shard".to_owned(),
        false => format!("`grader review {dir}`"),
    };
    tell(format_args!("\nWrote results.json, grades.csv and feedback/ in {dir}. Next: {next}."));
}

pub fn list(heading: &str, items: impl IntoIterator<Item = impl Display>) -> Result<()> {
    let lines = items.into_iter().map(|item| format!("  {}\n", one_line(&item.to_string())));
    let lines: String = lines.collect();
    if lines.is_empty() { Ok(()) } else { print(format_args!("\n{heading}:\n{lines}")) }
}
