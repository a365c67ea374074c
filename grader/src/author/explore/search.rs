//! Plays the solution on every case or, where there are too many, on a sample and then along the
//! way to each boundary.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use anyhow::{Result, bail};
use itertools::Itertools;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use super::space::{Axis, Point, Space};
use crate::author::findings::Sample;
use crate::author::shape::Wording;
use crate::author::take::{Take, Unsound, is_sound};
use crate::judge::Rehearsal;

/// How many runs a Python solution is given, and one that must be started anew for each.
const MOST_RUNS: [usize; 2] = [1800, 400];
/// An axis of up to this many values is tried at each.
const SHORT_AXIS: u64 = 16;
/// A longer one is first tried at this many, evenly spaced.
const STEPS: u64 = 12;
/// A value that bends this often along one axis is a curve, and has no boundaries.
const MOST_BENDS: usize = 6;
/// Nobody would read a fixture with more draws.
const MOST_DRAWS: usize = 24;

#[derive(Default)]
pub struct Search {
    /// Each is another run.
    pub takes: Vec<Take>,
    /// The take of each point. Points that differ only in what the run did not use share one.
    pub points: BTreeMap<Point, usize>,
    /// The takes on either side of a jump or a bend in a value.
    pub bends: BTreeSet<usize>,
    pub is_complete: bool,
}

struct Searcher<'a, 'b> {
    space: &'a Space,
    rehearsal: &'a mut Rehearsal<'b>,
    wording: &'a Wording,
    found: Search,
    /// For each take, its words and its numbers.
    shown: Vec<(Vec<String>, Vec<f64>)>,
    by_given: HashMap<String, usize>,
    runs_left: usize,
}

impl Search {
    pub fn of(space: &Space, rehearsal: &mut Rehearsal<'_>, wording: &Wording) -> Result<Self> {
        let runs_left = MOST_RUNS[usize::from(!rehearsal.abilities()?.watch)];
        let (found, shown, by_given) = Default::default();
        let mut searcher =
            Searcher { space, rehearsal, wording, found, shown, by_given, runs_left };
        if space.count() <= runs_left as u64 {
            for point in space.axes.iter().map(|axis| 0..axis.len()).multi_cartesian_product() {
                searcher.play(&point)?;
            }
            searcher.found.is_complete = true;
        }
        searcher.sample()?;
        Ok(searcher.found)
    }
}

impl Searcher<'_, '_> {
    fn sample(&mut self) -> Result<()> {
        let (axes, random) = (&self.space.axes, &mut Pcg64::seed_from_u64(1));
        let mut anywhere =
            || axes.iter().map(|axis| random.random_range(0..axis.len())).collect_vec();
        let ends = [vec![0; axes.len()], axes.iter().map(|axis| axis.len() - 1).collect()];
        let scattered = (0..self.runs_left / 6).map(|_| anywhere()).collect_vec();
        let starts = (0..self.runs_left / 20).map(|_| anywhere()).collect_vec();
        // Chance alone seldom makes two numbers equal.
        let like = self.space.like_axes();
        let ties = scattered.iter().take(2).flat_map(|start| {
            let sources = like.iter().map(|_| &like).multi_cartesian_product();
            sources.map(|sources| {
                let mut point = start.clone();
                like.iter().zip(sources).for_each(|(&to, &from)| point[to] = start[from]);
                point
            })
        });
        for point in ends.iter().chain(&ties.collect_vec()).chain(&scattered) {
            self.play(point)?;
        }
        for (number, start) in starts.iter().chain(&ends).enumerate() {
            for (at, axis) in axes.iter().enumerate() {
                self.scan(start, at, axis, number == 0)?;
            }
        }
        Ok(())
    }

    /// Varies one axis alone, and halves each stretch whose ends differ until it finds where.
    fn scan(&mut self, start: &Point, at: usize, axis: &Axis, seeks_bends: bool) -> Result<()> {
        let last = axis.len() - 1;
        let steps = if axis.len() <= SHORT_AXIS { last.max(1) } else { STEPS };
        let even = (0..=steps)
            .map(|step| (u128::from(last) * u128::from(step) / u128::from(steps)) as u64);
        let round = axis
            .range()
            .filter(|_| seeks_bends)
            .map(|range| range.round_values())
            .unwrap_or_default();
        let stops: Vec<u64> = even.chain(round).sorted().dedup().collect();
        let mut stretches: Vec<(u64, u64)> = stops.iter().copied().tuple_windows().collect();
        let point = |index: u64| [&start[..at], &[index], &start[at + 1..]].concat();
        while let Some((low, high)) = stretches.pop() {
            let (Some(one), Some(other)) = (self.play(&point(low))?, self.play(&point(high))?)
            else {
                continue;
            };
            if self.shown[one].0 != self.shown[other].0 && high - low > 1 {
                stretches.extend([(low, low.midpoint(high)), (low.midpoint(high), high)]);
            }
        }
        let is_numeric = axis.range().is_some_and(|range| !range.has_words());
        if seeks_bends && is_numeric { self.find_bends(last, &point) } else { Ok(()) }
    }

    /// Finds where a value leaves a straight line, as a price does at a discount.
    fn find_bends(&mut self, last: u64, point: &dyn Fn(u64) -> Point) -> Result<()> {
        let (mut from, mut bends) = (0, Vec::new());
        while last - from > 1 && !self.is_straight(from, last, point)? {
            let (mut straight, mut bent) = (from + 1, last);
            while bent - straight > 1 {
                let middle = straight.midpoint(bent);
                *if self.is_straight(from, middle, point)? { &mut straight } else { &mut bent } =
                    middle;
            }
            if bends.len() == 2 * MOST_BENDS {
                return Ok(());
            }
            bends.extend([self.play(&point(straight))?, self.play(&point(bent))?]);
            from = bent;
        }
        self.found.bends.extend(bends.into_iter().flatten());
        Ok(())
    }

    fn is_straight(&mut self, low: u64, high: u64, point: &dyn Fn(u64) -> Point) -> Result<bool> {
        let (Some(one), Some(other)) = (self.play(&point(low))?, self.play(&point(high))?) else {
            return Ok(true);
        };
        for index in [low + 1, low.midpoint(high), high - 1] {
            let Some(between) = self.play(&point(index))? else { continue };
            let share = (index - low) as f64 / (high - low) as f64;
            let [one, other, between] = [one, other, between].map(|take| &self.shown[take].1);
            // Values are mostly shown to the hundredth.
            let is_on_line = |(one, other, it): (&f64, &f64, &f64)| {
                (one + (other - one) * share - it).abs() <= 0.011 + it.abs() * 1e-9
            };
            if !itertools::izip!(one, other, between).all(is_on_line) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// The take of a point, unless the runs are spent or it draws too often.
    fn play(&mut self, point: &Point) -> Result<Option<usize>> {
        if let Some(&known) = self.found.points.get(point) {
            return Ok(Some(known));
        }
        let Some(left) = self.runs_left.checked_sub(1) else { return Ok(None) };
        self.runs_left = left;
        let mut given = self.space.given(point);
        let transcript = self.rehearsal.play(&given.fixture(""))?;
        if !is_sound(&transcript.ending) {
            let texts = given.texts().into_iter().join(", ");
            bail!("given [{texts}], {}; mend it, or narrow the ranges", Unsound(transcript.ending));
        }
        if transcript.draws.len() > MOST_DRAWS {
            return Ok(None);
        }
        let typed = transcript
            .turns
            .iter()
            .filter(|turn| turn.typed.as_ref().is_some_and(|it| !it.is_empty()));
        given.input.truncate(typed.count());
        let outcome = |(at, draw): (usize, &crate::types::Draw)| {
            draw.outcome.or(given.draws.get(at).copied()).unwrap_or(1)
        };
        given.draws = transcript.draws.iter().enumerate().map(outcome).collect();
        given.outcomes = given
            .outcomes
            .filter(|&size| !given.draws.is_empty() && given.draws.iter().all(|&it| it <= size));
        let count = self.found.takes.len();
        let take = *self.by_given.entry(format!("{given:?}")).or_insert(count);
        if take == count {
            let take = Take { given, transcript };
            let sample = Sample::of(&take, self.wording);
            self.shown.push((
                sample.statements.iter().map(|it| it.words.clone()).collect(),
                sample.numbers(),
            ));
            self.found.takes.push(take);
        }
        self.found.points.insert(point.clone(), take);
        Ok(Some(take))
    }
}
