//! All that a solution can be given: a value for each range, and an outcome for each draw.

use anyhow::{Result, ensure};
use itertools::Itertools;

use crate::author::generate::{Open, Range, is_open, unquoted};
use crate::author::given::Given;
use crate::author::take::is_sound;
use crate::judge::Rehearsal;
use crate::types::{Draw, Ending, Transcript};

/// Only this many of a run's first draws are varied.
const MOST_DRAWS: usize = 8;
/// How many parts the driver cuts a fraction into.
const PARTS: u64 = 60;
/// How many seeds stand for the draws of a solution whose draws cannot be seen.
const SEEDS: u64 = 24;
/// A game that takes this many wrong answers is taken to have no limit.
const MOST_TRIES: usize = 16;
/// How many runs are made to learn what it draws.
const PILOTS: u64 = 8;

/// An index into each axis.
pub type Point = Vec<u64>;

pub enum Axis {
    Answer(Range),
    /// Holds its number of outcomes.
    Draw(u64),
    Seed,
}

pub struct Space {
    open: Given,
    /// The arguments and the typed lines.
    texts: Vec<Open>,
    pub axes: Vec<Axis>,
}

impl Axis {
    pub fn len(&self) -> u64 {
        match self {
            Self::Answer(range) => range.len(),
            Self::Draw(outcomes) => *outcomes,
            Self::Seed => SEEDS,
        }
    }

    pub fn range(&self) -> Option<&Range> {
        if let Self::Answer(range) = self { Some(range) } else { None }
    }
}

impl Space {
    pub fn of(rehearsal: &mut Rehearsal<'_>, mut open: Given) -> Result<Self> {
        open.seed = None;
        for line in open.input.iter_mut().filter(|line| !is_open(line)) {
            *line = unquoted(line).to_owned();
        }
        let space = Self::piloted(rehearsal, open.clone())?;
        let tries = space.tries(rehearsal)?;
        match open.input.last().cloned() {
            Some(last) if tries > open.input.len() => open.input.resize(tries, last),
            _ => return Ok(space),
        }
        Self::piloted(rehearsal, open)
    }

    /// How many answers a game takes that puts its last question again and again: up to its limit on
    /// tries or, if it has none, two. It is 0 for any other solution.
    fn tries(&self, rehearsal: &mut Rehearsal<'_>) -> Result<usize> {
        let has_range = self.texts.last().is_some_and(|last| last.ranges().next().is_some());
        let mut most = 0;
        for case in (0..3).filter(|_| self.has_draws() && has_range) {
            let mut given = Given { seed: Some(1), ..self.spread(case, 3) };
            let (known, Some(last)) = (given.input.len(), given.input.last().cloned()) else {
                break;
            };
            given.input.resize(MOST_TRIES.max(known), last);
            let Transcript { turns, ending, draws, .. } = rehearsal.play(&given.fixture(""))?;
            let typed =
                turns.iter().filter(|it| it.typed.as_ref().is_some_and(|it| !it.is_empty()));
            let prompts =
                typed.map(|it| it.shown.lines().last().map(|it| it.replace(char::is_numeric, "")));
            let prompts = prompts.skip(known - 1).collect_vec();
            let is_one_game = draws.iter().all(|draw| draw.at.turn < known);
            if is_one_game
                && is_sound(&ending)
                && prompts.len() > 1
                && prompts[1..].iter().all_equal()
            {
                most =
                    most.max(if ending == Ending::Waiting { 2 } else { known - 1 + prompts.len() });
            }
        }
        Ok(most)
    }

    fn piloted(rehearsal: &mut Rehearsal<'_>, mut open: Given) -> Result<Self> {
        let texts =
            open.texts().into_iter().map(|text| Open::parse(text)).collect::<Result<Vec<_>>>()?;
        let axes = texts.iter().flat_map(Open::ranges).cloned().map(Axis::Answer).collect();
        let mut space = Self { open, texts, axes };
        let abilities = rehearsal.abilities()?;
        let (mut longest, mut varies): (Vec<Draw>, _) = (Vec::new(), false);
        for pilot in 0..PILOTS {
            let seeded = |seed| {
                Given { seed: abilities.seed.then_some(seed), ..space.spread(pilot, PILOTS) }
                    .fixture("")
            };
            let (one, other) =
                (rehearsal.play(&seeded(2 * pilot))?, rehearsal.play(&seeded(2 * pilot + 1))?);
            varies |= one.turns != other.turns;
            longest = [longest, one.draws, other.draws]
                .into_iter()
                .max_by_key(Vec::len)
                .unwrap_or_default();
        }
        ensure!(
            abilities.seed || !varies,
            "the solution did something else when it was run again, so nothing was recorded; if it \
             draws at random, use a way that the grader can steer, or have it take --seed N (see \
         docs/languages.md)"
        );
        let draws =
            longest.iter().take(MOST_DRAWS).map(|draw| Axis::Draw(draw.outcomes.unwrap_or(PARTS)));
        space.axes.extend(draws.chain((varies && longest.is_empty()).then_some(Axis::Seed)));
        Ok(space)
    }

    pub fn count(&self) -> u64 {
        self.axes.iter().fold(1, |count, axis| axis.len().saturating_mul(count))
    }

    /// Whether it asks nothing that varies.
    pub fn is_chance_alone(&self) -> bool {
        self.axes.iter().all(|axis| axis.range().is_none())
    }

    /// The first few numbers that have one range, such as the sides of a triangle or three dice.
    pub fn like_axes(&self) -> Vec<usize> {
        let kind = |axis: &Axis| match axis.range() {
            Some(range) => (!range.has_words()).then(|| (range.value(0), range.len())),
            None => self.is_chance_alone().then(|| (String::new(), axis.len())),
        };
        let first = self.axes.iter().filter_map(kind).duplicates().next();
        self.axes.iter().positions(|axis| first.is_some() && kind(axis) == first).take(3).collect()
    }

    pub fn has_draws(&self) -> bool {
        self.axes.iter().any(|axis| axis.range().is_none())
    }

    /// One of `count` cases that are spread evenly over the input. Its draws are left open.
    pub fn spread(&self, case: u64, count: u64) -> Given {
        let answers = self.axes.iter().filter_map(Axis::range);
        let point =
            answers.map(|it| (u128::from(it.len()) * u128::from(case) / u128::from(count)) as u64);
        Given { outcomes: None, ..self.given(&point.collect_vec()) }
    }

    pub fn given(&self, point: &[u64]) -> Given {
        let (mut given, mut indexes) = (self.open.clone(), point.iter().copied());
        for (text, open) in given.texts().into_iter().zip(&self.texts) {
            *text = open.filled(|range| range.value(indexes.next().unwrap_or(0)));
        }
        for (axis, &index) in self.axes.iter().zip(point) {
            match axis {
                Axis::Answer(_) => {}
                Axis::Draw(_) => given.draws.push(index + 1),
                Axis::Seed => given.seed = Some(index + 1),
            }
        }
        let sizes = self.axes.iter().filter(|axis| matches!(axis, Axis::Draw(_))).map(Axis::len);
        Given { outcomes: sizes.dedup().exactly_one().ok(), ..given }
    }

    /// The words that are typed in every run, such as "done".
    pub fn fixed_words(&self) -> Vec<String> {
        let is_words = |line: &&String| line.chars().all(|c| c.is_alphabetic() || c == ' ');
        self.open
            .input
            .iter()
            .filter(is_words)
            .filter(|it| !it.is_empty())
            .unique()
            .cloned()
            .collect()
    }

    /// Each set of choices that holds a word.
    pub fn choices(&self) -> Vec<Vec<String>> {
        let ranges = self.axes.iter().filter_map(Axis::range).filter(|range| range.has_words());
        ranges
            .map(|range| (0..range.len().min(200)).map(|it| range.value(it)).collect())
            .unique()
            .collect()
    }
}
