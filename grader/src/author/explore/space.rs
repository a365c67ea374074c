//! All that a solution can be given: a value for each range, and an outcome for each draw.

use anyhow::{Result, ensure};
use itertools::Itertools;

use crate::author::generate::{Open, Range};
use crate::author::given::Given;
use crate::judge::Rehearsal;
use crate::types::Draw;

/// Only this many of a run's first draws are varied.
const MOST_DRAWS: usize = 8;
/// How many parts the driver cuts a fraction into.
const PARTS: u64 = 60;
/// How many seeds stand for the draws of a solution whose draws cannot be seen.
const SEEDS: u64 = 24;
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
        let texts =
            open.texts().into_iter().map(|text| Open::parse(text)).collect::<Result<Vec<_>>>()?;
        let axes = texts.iter().flat_map(Open::ranges).cloned().map(Axis::Answer).collect();
        let mut space = Self { open, texts, axes };
        let abilities = rehearsal.abilities()?;
        let (mut longest, mut varies): (Vec<Draw>, _) = (Vec::new(), false);
        for pilot in 0..PILOTS {
            let point: Point = space.axes.iter().map(|axis| axis.len() * pilot / PILOTS).collect();
            let seeded = |seed| {
                Given { seed: abilities.seed.then_some(seed), ..space.given(&point) }.fixture("")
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
             draws at random, have it take --seed N (see docs/languages.md)"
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
        let sizes =
            self.axes.iter().filter_map(|axis| matches!(axis, Axis::Draw(_)).then(|| axis.len()));
        Given { outcomes: sizes.dedup().exactly_one().ok(), ..given }
    }

    /// Each word that is typed in every run, such as "done", as a set of one.
    pub fn fixed_words(&self) -> Vec<Vec<String>> {
        let words = self.open.input.iter().filter(|it| it.chars().all(char::is_alphabetic));
        words.filter(|it| !it.is_empty()).unique().map(|word| vec![word.clone()]).collect()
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
