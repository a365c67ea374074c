//! Explores a solution over the handout's input and its own draws, and writes the lines that hold
//! a student to what it does.
//!
//! ```text
//! space ─ search ─ findings ─┬─ choose ─ fixtures
//!                            └─ lines
//! ```

mod choose;
mod lines;
mod search;
mod space;

use anyhow::{Result, ensure};

use self::lines::NewLine;
use self::search::Search;
use self::space::Space;
use super::findings::{Findings, Sample};
use super::given::Given;
use super::shape::Wording;
use super::take::Take;
use crate::judge::Rehearsal;
use crate::types::Submission;

pub struct Explored {
    /// How many runs were made, and whether that was every case.
    pub runs: usize,
    pub is_complete: bool,
    pub takes: Vec<Take>,
    pub lines: Vec<NewLine>,
    /// Each set of choices that holds a word.
    pub choices: Vec<String>,
}

/// `open` has a range or a set of choices in each argument and typed line that varies.
pub fn explore(
    rehearsal: &mut Rehearsal<'_>,
    open: Given,
    references: &Submission,
) -> Result<Explored> {
    let mut wording = Wording::of(references);
    let space = Space::of(rehearsal, open)?;
    wording.except(space.choices().into_iter().flatten());
    let search = Search::of(&space, rehearsal, &wording)?;
    let read = |wording: &Wording| {
        search.takes.iter().map(|it| Sample::of(it, wording)).collect::<Vec<_>>()
    };
    wording.except(super::findings::computed_words(&read(&wording)));
    let samples = read(&wording);
    let findings = Findings::of(&samples, &samples);
    let chosen = choose::fixtures(&space, &search, &samples, &findings);
    let lines = lines::of(&space, &search, &samples, &findings, &chosen);
    ensure!(
        !lines.is_empty(),
        "in {} runs the solution showed no message or value that depends on its input or its draws, \
         so nothing was recorded; give a range for each question, one on each line, such as 0..100",
        samples.len()
    );
    Ok(Explored {
        runs: samples.len(),
        is_complete: search.is_complete,
        takes: chosen.iter().map(|&index| search.takes[index].clone()).collect(),
        lines,
        choices: space.choices().iter().map(|set| set.join("|")).collect(),
    })
}
