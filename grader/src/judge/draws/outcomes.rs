//! Finds all that a program's random draws can lead to, by choosing their outcomes.

use std::rc::Rc;

use indexmap::IndexMap;
use itertools::Itertools;

use crate::judge::finding::{Finding, Judged};
use crate::judge::play::{Play, Trial};
use crate::judge::subject::Subject;
use crate::judge::symptom::Symptom;
use crate::types::{Draw, Pick, Randomness};

/// The most runs spent on trying outcomes in turn, and then again on their combinations.
const MOST_RUNS: usize = 200;
/// An outcome of one in ten is missed by this many seeds less than once in 10^11.
const SEEDS: u64 = 250;
/// With this many for each outcome that is wanted, one more is missed less than once in 10^6.
const SEEDS_EACH: u64 = 16;
/// A fraction is tried in this many equal parts, enough to land in each of ten uneven ranges.
const PARTS: u64 = 30;

const MOST_NAMED: usize = 4;

pub struct Search<'a, 's> {
    pub subject: &'a Subject<'s>,
    /// Draws made before this many lines were typed keep their randomness.
    pub after: usize,
    /// Stop on having seen this many different things.
    pub until: usize,
    /// How many different things there should be, if that is known.
    pub wanted: Option<usize>,
    /// What a play shows, as a key to compare; `None` if it cannot be told.
    pub observe: &'a mut dyn FnMut(&Rc<Play>) -> Judged<Option<String>>,
    /// Each thing seen, with the first play that showed it.
    pub found: IndexMap<String, Rc<Play>>,
}

impl Search<'_, '_> {
    /// Fills `found`, and tells whether every outcome was tried, rather than a sample.
    pub fn explore(&mut self, base: &Trial) -> Judged<bool> {
        let logs_draws = self.subject.abilities()?.logs_draws;
        if logs_draws && self.enumerate(base)? {
            return Ok(true);
        }
        let enough = self.wanted.map_or(0, |wanted| wanted as u64 * SEEDS_EACH);
        for seed in 1..=SEEDS.max(enough / 2) {
            let has_all = self.wanted.is_some_and(|it| self.found.len() + may_miss(it) >= it);
            if self.found.len() >= self.until || (has_all && seed > enough.min(SEEDS)) {
                break;
            }
            self.look(&seeded(base, seed))?;
        }
        Ok(false)
    }

    /// Varies each draw alone, and then those that matter together. Returns whether that was all.
    fn enumerate(&mut self, base: &Trial) -> Judged<bool> {
        let (play, usual) = self.look(base)?;
        let is_free = |draw: &&Draw| play.reply_at(draw.at) >= self.after;
        let draws: Vec<&Draw> = play.transcript.draws.iter().filter(is_free).collect();
        if draws.is_empty() {
            // Randomness may still come from the clock, or from a generator that is not hooked.
            for seed in 1..=3 {
                self.look(&seeded(base, seed))?;
            }
            return Ok(self.found.len() <= 1);
        }
        if draws.iter().map(|draw| size(draw) - 1).sum::<u64>() > MOST_RUNS as u64 {
            return Ok(false);
        }
        let trial = |outcomes: &[u64]| picked(base, &play, &draws, outcomes);
        let pinned = vec![1; draws.len()];
        // The same randomness as the base's, but spelt out, so that picks can be strung together.
        self.found.clear();
        self.look(&trial(&pinned))?;
        let mut is_whole = true;
        let mut choices = Vec::new();
        for (index, draw) in draws.iter().enumerate() {
            let mut seen = vec![(1, usual.clone())];
            let mut steady = true;
            for outcome in 2..=size(draw) {
                if self.found.len() >= self.until {
                    return Ok(true);
                }
                let mut outcomes = pinned.clone();
                outcomes[index] = outcome;
                let (varied, observed) = self.look(&trial(&outcomes))?;
                steady &= count(&varied, &draw.site) == count(&play, &draw.site);
                seen.push((outcome, observed));
            }
            if seen.iter().all(|(_, observed)| observed.is_none() || *observed == usual) {
                // Decoration, such as a word of praise.
                seen.truncate(1);
            } else if draw.outcomes.is_none() {
                seen.dedup_by(|later, earlier| later.1 == earlier.1);
            }
            // A draw that is repeated until it suits has more outcomes than one run shows.
            is_whole &= steady || seen.len() == 1;
            choices.push(seen.into_iter().map(|(outcome, _)| outcome).collect::<Vec<_>>());
        }
        let combinations =
            choices.iter().fold(1, |n: usize, choice| n.saturating_mul(choice.len()));
        if !is_whole || combinations > MOST_RUNS {
            return Ok(false);
        }
        for mut number in 0..combinations {
            let choose = |choice: &Vec<u64>| {
                let outcome = choice[number % choice.len()];
                number /= choice.len();
                outcome
            };
            self.look(&trial(&choices.iter().map(choose).collect::<Vec<_>>()))?;
        }
        Ok(true)
    }

    fn look(&mut self, trial: &Trial) -> Judged<(Rc<Play>, Option<String>)> {
        let play = self.subject.play(trial)?;
        let observed = (self.observe)(&play)?;
        if let Some(observed) = &observed {
            self.found.entry(observed.clone()).or_insert_with(|| play.clone());
        }
        Ok((play, observed))
    }
}

/// Holds a program's draws to just the `wanted` outcomes, and gives a play of each.
pub fn cover(
    subject: &Subject<'_>,
    base: &Rc<Play>,
    observe: &mut dyn FnMut(&Rc<Play>) -> Judged<Option<String>>,
    wanted: &[String],
    what: &str,
) -> Judged<IndexMap<String, Rc<Play>>> {
    refuse_fixed_seed(subject, base)?;
    let mut allowed = |play: &Rc<Play>| match observe(play)? {
        Some(seen) if !wanted.contains(&seen) => {
            Err(out_of_range(play, &format!("{what} can be {seen}, and should not.")))
        }
        seen => Ok(seen),
    };
    let (until, found) = (usize::MAX, IndexMap::new());
    let mut search = Search {
        subject,
        after: 0,
        until,
        wanted: Some(wanted.len()),
        observe: &mut allowed,
        found,
    };
    let is_complete = search.explore(&base.trial)?;
    let never: Vec<&String> = wanted.iter().filter(|it| !search.found.contains_key(*it)).collect();
    let may_miss = if is_complete { 0 } else { may_miss(wanted.len()) };
    if search.found.is_empty() {
        Err(Finding::unsure(Some(base), format!("{what} could not be seen.")))
    } else if never.len() > may_miss {
        let more = if never.len() > MOST_NAMED { ", among others" } else { "" };
        let never = never.iter().take(MOST_NAMED).join(" or ");
        Err(out_of_range(base, &format!("{what} is never {never}{more}.")))
    } else {
        Ok(search.found)
    }
}

/// A fault in what a program can draw. Its own range is named, if it draws from just one.
pub(super) fn out_of_range(play: &Rc<Play>, reason: &str) -> Finding {
    let ranges = play.transcript.draws.iter().map(|it| it.told.as_ref()?.range.as_ref());
    let reason = match ranges.dedup().exactly_one() {
        Ok(Some(range)) => format!("It draws a number from {range}. {reason}"),
        _ => reason.to_owned(),
    };
    Finding::wrong(play, reason, "").showing(Symptom::Range)
}

pub(super) fn refuse_fixed_seed(subject: &Subject<'_>, play: &Rc<Play>) -> Judged {
    if !has_fixed_seed(subject, play)? {
        return Ok(());
    }
    let reason = "It always starts from one seed, so every run gets the same random numbers.";
    Err(Finding::wrong(play, reason, "").showing(Symptom::FixedSeed))
}

/// Whether the program sets the same seed whatever the clock and the machine's randomness.
pub fn has_fixed_seed(subject: &Subject<'_>, play: &Play) -> Judged<bool> {
    if play.transcript.seeds.is_empty() {
        return Ok(false);
    }
    let [one, other] = [1, 2].map(|seed| subject.play(&seeded(&play.trial, seed)));
    let (one, other) = (&one?.transcript.seeds, &other?.transcript.seeds);
    Ok(!one.is_empty() && one.iter().zip(other).all(|(one, other)| one == other))
}

/// Of many outcomes, seeds miss a few by chance.
fn may_miss(wanted: usize) -> usize {
    wanted / 25
}

fn size(draw: &Draw) -> u64 {
    draw.outcomes.unwrap_or(PARTS).max(1)
}

fn count(play: &Play, site: &str) -> usize {
    play.transcript.draws.iter().filter(|draw| draw.site == site).count()
}

pub fn seeded(base: &Trial, seed: u64) -> Trial {
    let mut trial = base.clone();
    trial.request.randomness.seed = Some(seed);
    trial.request.clock = seed as u32;
    trial
}

/// The base with an outcome chosen for each of the free draws.
fn picked(base: &Trial, play: &Play, free: &[&Draw], outcomes: &[u64]) -> Trial {
    let pick = |draw: &Draw, outcome| Pick {
        outcome,
        of: Some(size(draw)),
        site: Some(draw.site.clone()),
    };
    // Earlier draws keep the base's picks, or are pinned, so that none takes a pick meant for later.
    let mut given = base.request.randomness.picks.clone();
    let held = &play.transcript.draws[..play.transcript.draws.len() - free.len()];
    let mut picks: Vec<Pick> = held
        .iter()
        .map(|draw| {
            match given
                .iter()
                .position(|pick| pick.site.as_ref().is_none_or(|site| *site == draw.site))
            {
                Some(index) => given.remove(index),
                None => pick(draw, 1),
            }
        })
        .collect();
    picks.extend(free.iter().zip(outcomes).map(|(draw, &outcome)| pick(draw, outcome)));
    let mut trial = base.clone();
    trial.request.randomness = Randomness { picks, seed: base.request.randomness.seed };
    trial
}
