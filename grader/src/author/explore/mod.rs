//! Explores a solution over the handout's input and its own draws, and writes the lines that hold
//! a student to what it does.
//!
//! ```text
//! space ─ search ─ findings ─┬─ choose ─ fixtures
//!                            └─ lines
//! ```

mod choose;
mod free;
mod lines;
mod search;
mod space;

use anyhow::{Result, ensure};
use itertools::Itertools;

use self::lines::NewLine;
use self::search::Search;
use self::space::Space;
use super::findings::{Findings, Sample};
use super::given::Given;
use super::shape::Wording;
use super::take::Take;
use crate::judge::{Rehearsal, yes_or_no};
use crate::text::count;
use crate::types::Submission;

pub struct Explored {
    /// How many runs were made, and whether that was every case.
    pub runs: usize,
    pub is_complete: bool,
    pub takes: Vec<Take>,
    pub lines: Vec<NewLine>,
    /// Each set of choices that the solution knows by name.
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
    if let Some(explored) = free::explore(&space, rehearsal)? {
        return Ok(explored);
    }
    // Words that the solution does not know are data, which no student may spell otherwise.
    let is_known =
        |set: &&Vec<String>| 2 * set.iter().filter(|it| wording.names(it)).count() >= set.len();
    let sets = [space.choices(), vec![space.fixed_words()]].concat();
    let known = sets.iter().filter(is_known).collect_vec();
    wording.except(space.choices().into_iter().flatten());
    let search = Search::of(&space, rehearsal, &wording)?;
    let read = |wording: &Wording| {
        search.takes.iter().map(|it| Sample::of(it, wording)).collect::<Vec<_>>()
    };
    wording.except(super::situations::computed_words(&read(&wording)));
    let samples = read(&wording);
    let findings = Findings::of(&samples, &samples);
    let chosen = choose::fixtures(&space, &search, &samples, &findings);
    let lines = lines::of(&space, &search, &samples, &findings, &chosen);
    ensure!(
        !lines.is_empty(),
        "in {} the solution showed no message or value that depends on its input or its draws, \
         so nothing was recorded; give a range for each question, one on each line, such as 0..100, \
         or record a case without --explore",
        count(samples.len(), "run")
    );
    let takes = chosen.iter().map(|&index| with_cues(search.takes[index].clone())).collect_vec();
    let is_typed = |set: &&Vec<String>| {
        let given = takes.iter().flat_map(|it| it.given.input.iter().chain(&it.given.args));
        given
            .flat_map(|it| it.split(' ').chain([&**it]))
            .any(|word| set.iter().any(|it| it == word))
    };
    let choices = known.into_iter().filter(is_typed).map(|set| set.join("|")).collect();
    Ok(Explored { runs: samples.len(), is_complete: search.is_complete, takes, lines, choices })
}

/// With `<yes>` and `<no>` for those answers, so that each student's own are typed.
fn with_cues(mut take: Take) -> Take {
    let answered = take
        .transcript
        .turns
        .iter()
        .filter(|it| it.typed.as_ref().is_some_and(|it| !it.is_empty()));
    for (line, turn) in take.given.input.iter_mut().zip(answered) {
        if let Some(cue) = yes_or_no(&turn.shown, line) {
            *line = cue.to_owned();
        }
    }
    take
}
