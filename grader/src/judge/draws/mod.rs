//! Matches a program's random draws to the reference's, so that a fixture sets both the same scene.
//!
//! A fixture says which outcomes the reference drew. The program may list its choices in another
//! order, scale a fraction, or draw a word of praise first. So each of the reference's draws is
//! tied to whichever of the program's makes it show the same value, or else answer in the same way.

mod coverage;
mod fit;
pub mod free;
pub mod outcomes;
mod round;

use std::collections::BTreeMap;

use anyhow::Result;
use itertools::Itertools;

use self::fit::Fit;
use self::round::{Round, State};
use super::play::Trial;
use super::subject::Subject;
use crate::rubric::Fixture;
use crate::types::Randomness;

/// No more of the program's states are tried once this many runs have been spent.
const MOST_RUNS: usize = 900;
/// With more outcomes than this, only one order of them can sort the cases as the reference does.
const FEW: usize = 4;

/// What the reference drew in one round: its outcomes, or else its seed.
type Hidden = (Vec<u64>, Option<u64>);

fn hidden(fixture: &Fixture) -> Hidden {
    let Randomness { picks, seed } = &fixture.request.randomness;
    (picks.iter().map(|pick| pick.outcome).collect(), *seed)
}

#[derive(Default)]
pub struct Matching {
    /// `None` if fixtures are played just as they are written.
    round: Option<Round>,
    /// How many draws the reference makes in one round.
    length: usize,
    /// The program's state for each of the reference's, if it has one.
    table: BTreeMap<Hidden, Option<State>>,
    /// Something that the program showed bears the table out.
    pub is_certain: bool,
    /// It has too many states to search, so one that the table lacks may yet exist.
    is_cut_short: bool,
    /// How well the whole table fits.
    fit: Fit,
}

/// The fixtures that show one round, by what the reference drew in it.
struct Rounds<'a> {
    subject: &'a Subject<'a>,
    fixtures: BTreeMap<Hidden, Vec<&'a Fixture>>,
    /// How many outcomes each of the reference's draws has, if the fixtures say.
    size: Option<u64>,
    last_run: usize,
}

impl<'a> Rounds<'a> {
    fn of(subject: &'a Subject<'a>) -> Self {
        let drawn = subject.target.drawn_fixtures();
        let length = drawn.iter().map(|it| it.request.randomness.picks.len()).min().unwrap_or(0);
        let first = drawn.into_iter().filter(|it| it.request.randomness.picks.len() == length);
        let fixtures: BTreeMap<_, _> =
            first.into_group_map_by(|it| hidden(it)).into_iter().collect();
        let size =
            fixtures.values().flatten().find_map(|it| it.request.randomness.picks.first()?.of);
        Self { subject, fixtures, size, last_run: subject.target.runs.cost() + MOST_RUNS }
    }

    fn is_spent(&self) -> bool {
        self.subject.target.runs.cost() > self.last_run
    }

    /// How well a state of the program's stands for one of the reference's. With `is_hasty`, the
    /// first disagreement ends the search.
    fn fit(&self, hidden: &Hidden, round: &Round, state: &State, is_hasty: bool) -> Result<Fit> {
        let mut fit = Fit::default();
        for fixture in &self.fixtures[hidden] {
            fit = fit + Fit::of(self.subject, fixture, round.randomness(&[state]))?;
            if (is_hasty && !fit.is_sound()) || self.is_spent() {
                break;
            }
        }
        Ok(fit)
    }

    /// The best table that one way of drawing allows.
    fn table(&self, round: Round) -> Result<Matching> {
        let mut best: Option<(Fit, BTreeMap<_, _>)> = None;
        for order in round::ORDERS {
            let mut table = BTreeMap::new();
            for hidden in self.fixtures.keys() {
                let state = round.state_for(hidden, self.size, order);
                let fit = state
                    .as_ref()
                    .map(|state| self.fit(hidden, &round, state, false))
                    .transpose()?;
                table.insert(hidden.clone(), state.zip(fit));
            }
            let total: Fit = table.values().flatten().map(|(_, fit)| *fit).sum();
            if best.as_ref().is_none_or(|(best, _)| total.score() > best.score()) {
                best = Some((total, table));
            }
            if total.is_sound() || self.is_spent() {
                break;
            }
        }
        let mut table = best.map(|(_, table)| table).unwrap_or_default();
        let has_evidence = table.values().flatten().any(|(_, fit)| *fit != Fit::default());
        // Whether each search that was finished found its state.
        let mut found = Vec::new();
        for (hidden, entry) in &mut table {
            // The same dice in another order might fit better, and so hide a fault.
            let is_on_show = |fit: &Fit| fit.is_shown() && hidden.0.len() > 1;
            let is_settled = entry.as_ref().is_some_and(|(_, it)| it.is_sound() || is_on_show(it));
            if !is_settled && (has_evidence || entry.is_none()) {
                *entry = self.search(hidden, &round, entry.take())?;
                let is_found = entry.as_ref().is_some_and(|(_, fit)| fit.is_perfect());
                found.extend((!self.is_spent()).then_some(is_found));
            }
        }
        // A state that plainly stands for one of the reference's is no faulty form of another.
        let taken: Vec<State> = table
            .values()
            .flatten()
            .filter(|(_, fit)| fit.is_perfect())
            .map(|it| it.0.clone())
            .collect();
        // The usual state is a mere guess if the others lay elsewhere, or if many are folded into few.
        let is_reordered = found.len() > 1 && !found.contains(&false);
        let is_folded =
            matches!(round.draws(), [only] if self.size.is_some_and(|it| only.size / 2 >= it));
        let is_cut_short = self.is_spent() && round.is_counted() && (is_reordered || is_folded);
        for entry in table.values_mut() {
            entry.take_if(|(state, fit)| !fit.is_perfect() && taken.contains(state));
            entry.take_if(|(_, fit)| is_cut_short && !fit.is_sound() && !fit.is_shown());
        }
        let fit: Fit = table.values().flatten().map(|(_, fit)| *fit).sum();
        Ok(Matching {
            length: self.fixtures.keys().next().map_or(0, |(outcomes, _)| outcomes.len()),
            is_certain: fit.agreed > 0 || fit.is_shown(),
            table: table
                .into_iter()
                .map(|(hidden, entry)| (hidden, entry.map(|(state, _)| state)))
                .collect(),
            round: Some(round),
            is_cut_short,
            fit,
        })
    }

    /// A state that fits perfectly, or else one that shows the right value, or else the usual one.
    fn search(
        &self,
        hidden: &Hidden,
        round: &Round,
        usual: Option<(State, Fit)>,
    ) -> Result<Option<(State, Fit)>> {
        let mut showing = None;
        for state in round.states_near(hidden, self.size) {
            if self.is_spent() {
                break;
            }
            let fit = self.fit(hidden, round, &state, true)?;
            if fit.is_perfect() {
                return Ok(Some((state, fit)));
            }
            if showing.is_none() && fit.shown >= 0 && round.is_small() {
                let fit = self.fit(hidden, round, &state, false)?;
                showing = fit.is_shown().then_some((state, fit));
            }
        }
        Ok(match usual {
            Some((_, fit)) if fit.is_shown() => usual,
            usual => showing.or(usual.filter(|(_, fit)| fit.shown >= 0)),
        })
    }
}

impl Matching {
    pub fn of(subject: &Subject<'_>) -> Result<Self> {
        let rounds = Rounds::of(subject);
        let mut best = Self { is_certain: true, ..Self::default() };
        let Some((hidden, fixtures)) = rounds.fixtures.first_key_value() else { return Ok(best) };
        for round in Round::candidates(subject, fixtures[0], hidden.0.len(), rounds.size)? {
            let matching = rounds.table(round)?;
            let is_whole = matching.fit.is_sound() && matching.table.values().all(Option::is_some);
            if best.round.is_none() || matching.fit.score() > best.fit.score() {
                best = matching;
            }
            if is_whole || rounds.is_spent() {
                break;
            }
        }
        Ok(best)
    }

    pub fn is_borne_out(&self) -> bool {
        self.round.is_some() && self.is_certain
    }

    /// Whether no other table could sort the cases as this one does.
    pub fn is_forced(&self) -> bool {
        self.table.len() > FEW
    }

    /// A fixture's trial, with draws that give the program what the reference had. `None` if it has
    /// no such draws.
    pub fn trial(&self, fixture: &Fixture) -> Option<Trial> {
        let mut trial = Trial::of(fixture);
        let (outcomes, seed) = hidden(fixture);
        let Some(round) =
            self.round.as_ref().filter(|_| fixture.request.randomness != Randomness::default())
        else {
            return Some(trial);
        };
        let size = fixture.request.randomness.picks.first().and_then(|pick| pick.of);
        let usual = |hidden: &Hidden| round.state_for(hidden, size, round::ORDERS[0]);
        let is_usual =
            self.table.iter().all(|(hidden, state)| state.is_none() || *state == usual(hidden));
        let state = |hidden: Hidden| {
            self.table.get(&hidden).cloned().unwrap_or_else(|| usual(&hidden).filter(|_| is_usual))
        };
        let states = match self.length {
            0 => vec![state((outcomes, seed))?],
            length => outcomes
                .chunks(length)
                .map(|chunk| state((chunk.to_vec(), seed)))
                .collect::<Option<_>>()?,
        };
        if states.len() > 1 && !round.can_repeat() {
            return None;
        }
        trial.request.randomness = round.randomness(&states.iter().collect_vec());
        Some(trial)
    }

    /// Whether the program drew for each round of a fixture that it was played through.
    pub fn draws_again(&self, fixture: &Fixture, play: &super::play::Play) -> bool {
        let (Some(round), rounds) =
            (&self.round, fixture.request.randomness.picks.len() / self.length.max(1))
        else {
            return true;
        };
        let is_played_through = play.replies.len() > fixture.input.len();
        rounds < 2 || !is_played_through || round.count_in(play).is_none_or(|count| count >= 2)
    }
}
