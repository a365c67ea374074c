//! Judges a program's run lines by each route that reaches it, and keeps the kindest verdicts.
//!
//! So a line fails only if no other answer to the program's extra questions, and no other spelling
//! or order of the handout's, would have passed more.

use anyhow::Result;

use super::line;
use super::player::{Route, Search};
use super::subject::{Subject, Target};
use crate::rubric::Rule;
use crate::types::{Line, Outcome, Verdict};

const MOST_ROUTES: usize = 8;
/// No other route is judged once this many runs have been spent.
const MOST_RUNS: usize = 2000;

pub struct Kindest<'a> {
    pub subject: Subject<'a>,
    pub verdicts: Vec<Verdict>,
}

impl<'a> Kindest<'a> {
    /// `earlier` has the verdicts of other lines, on which these may lay the blame.
    pub fn of(target: &'a Target<'a>, lines: &[(&Line, &Rule)], earlier: &[Verdict]) -> Self {
        Self::search(target, lines, earlier).unwrap_or_else(|error| {
            let verdict = |(line, _): &(&Line, _)| {
                Verdict::new(&line.id, Outcome::Error { reason: format!("{error:#}") })
            };
            Self {
                subject: Subject::new(target, Route::default()),
                verdicts: lines.iter().map(verdict).collect(),
            }
        })
    }

    fn search(
        target: &'a Target<'a>,
        lines: &[(&Line, &Rule)],
        earlier: &[Verdict],
    ) -> Result<Self> {
        let by = |route: Route, doubt: Option<&str>| {
            let doubt = doubt
                .or(route.is_guess.then_some("The grader had to guess how it spells the choices."));
            let (subject, mut verdicts) = (Subject::new(target, route), earlier.to_vec());
            for (line, rule) in lines {
                verdicts.push(line::judge(line, rule, &subject, doubt, &verdicts));
            }
            Self { subject, verdicts: verdicts.split_off(earlier.len()) }
        };
        let plain = Route::default();
        let mut search = Search::new(target.player(&plain));
        let mut best: Option<Self> = None;
        let mut deepest = usize::MAX;
        for _ in 0..MOST_ROUTES {
            let Some((route, depth)) = search.next(deepest)? else { break };
            let judged = by(route, None);
            // A route that mostly works has reached the handout's question, so none lies beyond it.
            if 2 * judged.passes() > lines.len() {
                deepest = depth;
            }
            let kindest =
                best.take().filter(|best| best.kindness() >= judged.kindness()).unwrap_or(judged);
            let is_final = kindest.passes() == lines.len()
                || kindest.has_error()
                || target.runs.cost() > MOST_RUNS;
            best = Some(kindest);
            if is_final {
                break;
            }
        }
        if let Some(best) = best {
            return Ok(best);
        }
        let is_unreached = search.is_unreached(&search.fallback)?;
        Ok(by(
            search.fallback.clone(),
            is_unreached
                .then_some("It may be waiting for an answer that the grader has not thought of."),
        ))
    }

    fn passes(&self) -> usize {
        self.verdicts.iter().filter(|verdict| verdict.outcome == Outcome::Pass).count()
    }

    fn has_error(&self) -> bool {
        self.verdicts.iter().any(|verdict| matches!(verdict.outcome, Outcome::Error { .. }))
    }

    /// Our own trouble on any route is reported, since that route might have been the right one.
    fn kindness(&self) -> (bool, usize, usize) {
        let worded = self.verdicts.iter().filter(|verdict| !verdict.wordings.is_empty()).count();
        (self.has_error(), self.passes(), if self.passes() == 0 { worded } else { 0 })
    }
}
