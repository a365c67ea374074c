//! The ways in which a program may be drawing what the reference draws in one round.

use anyhow::Result;
use itertools::Itertools;

use super::Hidden;
use crate::judge::finding::Finding;
use crate::judge::play::{Play, Trial};
use crate::judge::subject::Subject;
use crate::rubric::Fixture;
use crate::types::{Draw, Pick, Randomness};

/// How many of a run's first draws may be the ones that matter.
const MOST_DRAWS: usize = 6;
const MOST_STATES: u64 = 400;
/// Up to this many states, each is worth playing through.
const FEW_STATES: u64 = 40;
/// An outcome of one in ten is missed by this many seeds three times in a million.
const SEEDS: u64 = 120;
/// A fraction is cut into this many parts for each outcome of the reference's.
const FINENESS: u64 = 3;
/// A program that draws again when it should not gets the same this often, so that its other
/// lines can be judged.
const REPEATS: usize = 16;

/// An outcome for each draw of a round, or a seed.
pub type State = Vec<u64>;

/// The usual ways for outcomes to stand to the reference's: the same, one off, backwards, and with
/// the draws made in the other order.
#[derive(Clone, Copy)]
pub enum Order {
    Shifted(i64),
    Reversed,
    Swapped,
}

pub const ORDERS: [Order; 5] =
    [Order::Shifted(0), Order::Shifted(1), Order::Shifted(-1), Order::Reversed, Order::Swapped];

pub enum Round {
    Draws {
        draws: Vec<Drawing>,
        /// The sites of the draws that only decorate, and whether a later round may be drawing there.
        others: Vec<(String, bool)>,
    },
    Seeds,
}

#[derive(Clone)]
pub struct Drawing {
    pub size: u64,
    /// Its outcomes are parts of a fraction or of a huge range.
    is_cut: bool,
    site: String,
}

impl Round {
    /// Likeliest first. There is none for an executable that takes the fixture's own draws.
    pub fn candidates(
        subject: &Subject<'_>,
        fixture: &Fixture,
        length: usize,
        size: Option<u64>,
    ) -> Result<Vec<Self>> {
        let abilities = subject.target.runs.abilities()?;
        if !abilities.logs_draws {
            let needs_seeds = abilities.seed && !abilities.picks && length > 0;
            return Ok(needs_seeds.then_some(Self::Seeds).into_iter().collect());
        }
        let mut trial = Trial::of(fixture);
        trial.request.randomness = Randomness::default();
        let all = match subject.play(&trial) {
            Ok(play) => play.transcript.draws.clone(),
            Err(Finding::Trouble(error)) => return Err(error),
            Err(_) => return Ok(Vec::new()),
        };
        let round = |chosen: &[usize]| {
            let drawing = |draw: &Draw| Drawing {
                size: draw.outcomes.unwrap_or(FINENESS * size.unwrap_or(20)),
                is_cut: draw.outcomes.is_none(),
                site: draw.site.clone(),
            };
            let draws: Vec<Drawing> = chosen.iter().map(|&at| drawing(&all[at])).collect();
            let others = all
                .iter()
                .enumerate()
                .filter(|(_, it)| draws.iter().all(|own| own.site != it.site));
            let is_like = |at: usize, other: &Draw| {
                chosen.last().is_some_and(|&last| at > last && all[last].outcomes == other.outcomes)
            };
            let others = others
                .map(|(at, it)| (it.site.clone(), is_like(at, it)))
                .unique_by(|it| it.0.clone());
            Self::Draws { others: others.collect(), draws }
        };
        let first: Vec<usize> = (0..all.len().min(MOST_DRAWS)).collect();
        let misfit =
            |chosen: &Vec<usize>| chosen.iter().filter(|&&at| all[at].outcomes != size).count();
        let alike = first.iter().copied().combinations(length.max(1)).sorted_by_key(misfit).take(4);
        let together: Vec<usize> =
            (0..all.len()).filter(|&at| all[at].at.turn == all[0].at.turn).collect();
        let choices = alike.chain([together]).unique();
        let (mut rounds, large): (Vec<_>, Vec<_>) = choices
            .map(|chosen| round(&chosen))
            .partition(|round| round.count() <= MOST_STATES || round.length() == length);
        rounds.extend((!large.is_empty() || length == 0).then_some(Self::Seeds));
        if length == 0 {
            rounds.rotate_right(1);
        }
        Ok(rounds)
    }

    pub fn draws(&self) -> &[Drawing] {
        match self {
            Self::Draws { draws, .. } => draws,
            Self::Seeds => &[],
        }
    }

    fn length(&self) -> usize {
        self.draws().len()
    }

    pub fn count(&self) -> u64 {
        match self {
            Self::Draws { draws, .. } => {
                draws.iter().fold(1, |count: u64, it| count.saturating_mul(it.size))
            }
            Self::Seeds => SEEDS,
        }
    }

    /// Whether [`Self::count`] is a number of outcomes, and not of samples.
    pub fn is_counted(&self) -> bool {
        self.can_repeat() && self.draws().iter().all(|draw| !draw.is_cut)
    }

    pub fn is_small(&self) -> bool {
        self.count() <= FEW_STATES
    }

    /// Whether each of several rounds can be given its own state.
    pub fn can_repeat(&self) -> bool {
        matches!(self, Self::Draws { .. })
    }

    /// The state that stands in this order to the reference's, whose draws have `size` outcomes.
    pub fn state_for(
        &self,
        (outcomes, seed): &Hidden,
        size: Option<u64>,
        order: Order,
    ) -> Option<State> {
        let Self::Draws { draws, .. } = self else { return seed.map(|seed| vec![seed]) };
        if draws.is_empty() {
            return Some(Vec::new());
        }
        let outcome = |(draw, &outcome): (&Drawing, &u64)| {
            let scale = if draw.is_cut { FINENESS } else { 1 };
            let outcome = match order {
                Order::Shifted(by) => outcome.checked_add_signed(by)?,
                Order::Swapped => outcome,
                Order::Reversed => (size? + 1).checked_sub(outcome)?,
            };
            (outcome * scale).checked_sub(scale / 2).filter(|it| (1..=draw.size).contains(it))
        };
        let mut outcomes = outcomes.clone();
        if let Order::Swapped = order {
            outcomes.reverse();
        }
        draws
            .iter()
            .zip(&outcomes)
            .map(outcome)
            .collect::<Option<State>>()
            .filter(|_| draws.len() == outcomes.len())
    }

    pub fn states(&self) -> Vec<State> {
        let Self::Draws { draws, .. } = self else {
            return (1..=SEEDS).map(|seed| vec![seed]).collect();
        };
        let all = draws.iter().map(|draw| 1..=draw.size).multi_cartesian_product();
        all.take(MOST_STATES as usize).collect()
    }

    /// Every state, those nearest to the reference's first.
    pub fn states_near(&self, (outcomes, _): &Hidden, size: Option<u64>) -> Vec<State> {
        let distance = |state: &State| -> u64 {
            let apart = |((own, draw), wanted): ((&u64, &Drawing), &u64)| {
                own.abs_diff(*wanted)
                    .min(own.abs_diff(wanted * draw.size / size.unwrap_or(draw.size)))
            };
            state.iter().zip(self.draws()).zip(outcomes).map(apart).sum()
        };
        self.states().into_iter().sorted_by_key(distance).collect()
    }

    /// What gives the program these states, one round after another.
    pub fn randomness(&self, states: &[&State]) -> Randomness {
        let Self::Draws { draws, others } = self else {
            return Randomness { picks: Vec::new(), seed: states[0].first().copied() };
        };
        let is_pinned = |(_, is_like): &&(String, bool)| !is_like;
        let pin = |(site, _): &(String, bool)| {
            vec![Pick { outcome: 1, of: None, site: Some(site.clone()) }; REPEATS]
        };
        let last = states.last().into_iter().cycle().take(REPEATS);
        let pick = |(draw, &outcome): (&Drawing, &u64)| Pick {
            outcome,
            of: Some(draw.size),
            site: draw.is_cut.then(|| draw.site.clone()),
        };
        let picks = states.iter().chain(last).flat_map(|state| draws.iter().zip(*state).map(pick));
        Randomness {
            picks: others.iter().filter(is_pinned).flat_map(pin).chain(picks).collect(),
            seed: None,
        }
    }

    /// The draws of a run that are like this round's.
    pub fn draws_in<'a>(&'a self, play: &'a Play) -> impl Iterator<Item = &'a Draw> {
        let is_pinned = |draw: &Draw| matches!(self, Self::Draws { others, .. } if others.iter().any(|(site, is_like)| *site == draw.site && !is_like));
        let is_like = move |draw: &&Draw| {
            let fits = |own: &Drawing| {
                own.site == draw.site || (!own.is_cut && draw.outcomes == Some(own.size))
            };
            self.draws().iter().any(fits) && !is_pinned(draw)
        };
        play.transcript.draws.iter().filter(is_like)
    }

    /// How many rounds a run drew for, if that can be seen.
    pub fn count_in(&self, play: &Play) -> Option<usize> {
        self.draws_in(play).count().checked_div(self.length()).or(self.can_repeat().then_some(0))
    }
}
