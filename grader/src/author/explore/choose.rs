//! Chooses a few runs that between them have every trait worth testing.
//!
//! Most faults of beginners sit at a boundary, so both sides of each are kept, with the middle of
//! each situation, the ends of each range, every choice and every draw.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use itertools::Itertools;

use super::search::Search;
use super::space::{Point, Space};
use crate::author::findings::{Findings, Sample};
use crate::rubric::template::Blank;

const MOST_FIXTURES: usize = 60;
/// Where a verdict changes in many places, as for primes, this many of the cases at those are kept.
const LEAST_AT_EDGES: usize = 40;
const LEAST_FIXTURES: usize = 16;
/// With up to this many pairs of a draw and the situation that follows, every draw is kept. Of more,
/// both ends and a few between.
const FEW_SCENES: usize = 36;
/// A value that is one of this few is kept at each: where there is input, and where there is none.
const FEW_VALUES: [usize; 2] = [6, 24];
/// Into how many parts a range is cut, to spread the cases over it.
const PARTS: u64 = 5;

#[derive(Clone, PartialEq, Eq, Hash)]
enum Trait {
    Situation(usize, usize),
    /// A situation, the one next to it, the axis, and the third of it on which they meet.
    Edge(Vec<usize>, Vec<usize>, usize, u64),
    Middle(usize, usize),
    /// A value of an axis.
    At(usize, u64),
    /// A choice, at an edge that faces up or down.
    Tipping(String, bool),
    Part(usize, u64),
    /// How round a number is and, for hundreds, in which half of its range, in some situations.
    Round(usize, usize, Vec<usize>),
    Choices(Vec<u64>),
    /// Which of several like numbers are equal, and which are greater.
    Ranks(Vec<usize>),
    State(Vec<u64>, Option<usize>),
    Value(String, String),
    /// A value, before and after one step along an axis: from 0 to 1, or between any of a few.
    Step(String, [String; 2], usize),
    Bend(usize),
}

/// The indexes of the takes to keep, in the order of their points.
pub fn fixtures(
    space: &Space,
    search: &Search,
    samples: &[Sample],
    findings: &Findings,
) -> Vec<usize> {
    let mut traits: Vec<HashSet<Trait>> = vec![HashSet::new(); samples.len()];
    let situations = |take: usize| findings.situations_in(take).map(|(_, it)| it).collect_vec();
    let has_pictures = search.takes.iter().any(|it| !it.transcript.pictures.is_empty());
    let has_values =
        has_pictures || !findings.values.is_empty() || samples.iter().any(|it| it.has_returned);
    let mut points: BTreeMap<usize, &Point> = BTreeMap::new();
    let mut edges = BTreeSet::new();
    for (point, &take) in &search.points {
        points.entry(take).or_insert(point);
        for (other, axis, is_up) in neighbours(space, search, point) {
            let differing = findings.situations_in(take).zip_longest(findings.situations_in(other));
            let Some(pair) =
                differing.into_iter().find(|it| it.as_ref().left() != it.as_ref().right())
            else {
                continue;
            };
            let (ours, theirs) = pair.map_any(|it| vec![it.1], |it| vec![it.1]).or_default();
            let is_alone = space.axes.len() == 1;
            let third = if is_alone { point[axis] * 3 / space.axes[axis].len() } else { 0 };
            traits[take].insert(Trait::Edge(
                ours,
                theirs,
                if space.choices().is_empty() { axis } else { 0 },
                third,
            ));
            let choices = space.axes.iter().zip(point).filter_map(|(axis, &at)| {
                Some(axis.range().filter(|it| it.has_words())?.value(at))
            });
            traits[take].extend(choices.map(|choice| Trait::Tipping(choice, is_up)));
            edges.insert(take);
        }
    }
    for (&take, point) in &points {
        let own = &mut traits[take];
        own.extend(
            findings.situations_in(take).map(|(turn, situation)| Trait::Situation(situation, turn)),
        );
        own.extend(search.bends.contains(&take).then_some(Trait::Bend(take)));
        let mut choices = Vec::new();
        for (at, (axis, &index)) in space.axes.iter().zip(*point).enumerate() {
            let Some(range) = axis.range().filter(|_| is_used(search, point, at)) else { continue };
            if range.has_words() {
                choices.push(index);
            }
            if range.has_words() || index == 0 || index + 1 == range.len() {
                own.insert(Trait::At(at, index));
            }
            if !range.has_words() && has_values {
                own.insert(Trait::Part(
                    at,
                    (u128::from(index) * u128::from(PARTS) / u128::from(range.len())) as u64,
                ));
            }
            if !range.has_words() && range.len() > 50 {
                let zeros = range.value(index).chars().rev().take_while(|&it| it == '0').count();
                let half = usize::from(zeros > 1 && index >= range.len() / 2);
                own.insert(Trait::Round(at, 2 * zeros.min(3) + half, situations(take)));
            }
        }
        let like = space.like_axes().into_iter().map(|axis| point[axis]).collect_vec();
        let rank = |index: &u64| like.iter().filter(|other| *other < index).count();
        own.insert(Trait::Ranks(like.iter().map(rank).collect()));
        own.extend((has_values && choices.len() == 2).then_some(Trait::Choices(choices)));
    }
    add_middles(space, &points, findings, &mut traits);
    add_states(space, search, findings, &mut traits);
    add_values(space, search, samples, findings, &mut traits);

    let usable = (0..samples.len()).filter(|&it| !repeats(search, findings, it));
    // Not in order, since small numbers alone would let many a wrong formula pass.
    let shuffled = usable.sorted_by_key(|&take| (take as u32 + 1).wrapping_mul(0x9e37_79b9));
    let shuffled = shuffled.collect_vec();
    let mut chosen = covering(&shuffled, &traits, &edges);
    // A draw that is not kept in all its situations could not be told from its neighbour.
    let is_kept = |take: &usize| {
        let given = &search.takes[*take].given;
        space.is_chance_alone() || (given.draws.is_empty() && given.seed.is_none())
    };
    let at_edges = shuffled.iter().copied().filter(|it| edges.contains(it) && is_kept(it));
    // Where the verdict keeps changing along one range, its start has the odd cases.
    let is_irregular = space.axes.len() == 1 && edges.len() > LEAST_AT_EDGES / 2;
    let lowest = shuffled.iter().copied().filter(|_| is_irregular).sorted_by_key(|it| points[it]);
    top_up(&mut chosen, lowest.interleave(at_edges), LEAST_AT_EDGES);
    let any = shuffled.iter().copied().filter(|it| findings.situations.is_empty() || is_kept(it));
    top_up(&mut chosen, any, LEAST_FIXTURES);
    chosen.sort_by_key(|take| points[take]);
    chosen
}

/// Takes with the most traits that are yet to be had, until none is left.
fn covering(takes: &[usize], traits: &[HashSet<Trait>], edges: &BTreeSet<usize>) -> Vec<usize> {
    let (mut chosen, mut covered) = (Vec::new(), HashSet::new());
    while chosen.len() < MOST_FIXTURES {
        let merit =
            |take: &usize| (traits[*take].difference(&covered).count(), edges.contains(take));
        let best = takes.iter().copied().max_by_key(merit);
        let Some(best) = best.filter(|it| merit(it).0 > 0) else { break };
        covered.extend(traits[best].iter().cloned());
        chosen.push(best);
    }
    chosen
}

fn top_up(chosen: &mut Vec<usize>, more: impl Iterator<Item = usize>, least: usize) {
    let more = more.unique().filter(|take| !chosen.contains(take));
    let more = more.take(least.saturating_sub(chosen.len())).collect_vec();
    chosen.extend(more);
}

/// Whether an answer that has had its verdict is given again, which a program may remark on.
fn repeats(search: &Search, findings: &Findings, take: usize) -> bool {
    let given = &search.takes[take].given;
    let is_repeat = |turn: usize| turn > 0 && given.input.get(turn) == given.input.get(turn - 1);
    given.draws.len() < 2 && findings.situations_in(take).any(|(turn, _)| is_repeat(turn))
}

/// The takes one step away along an axis, with that axis and whether the step is up.
fn neighbours<'a>(
    space: &'a Space,
    search: &'a Search,
    point: &'a Point,
) -> impl Iterator<Item = (usize, usize, bool)> {
    let answers =
        space.axes.iter().positions(|axis| axis.range().is_some() || space.is_chance_alone());
    answers.cartesian_product([-1, 1]).filter_map(|(axis, step)| {
        let mut near = point.clone();
        near[axis] = near[axis].checked_add_signed(step)?;
        Some((*search.points.get(&near)?, axis, step > 0))
    })
}

/// Whether the run got as far as this axis's question.
fn is_used(search: &Search, point: &Point, axis: usize) -> bool {
    let mut near = point.clone();
    near[axis] = if near[axis] == 0 { 1 } else { near[axis] - 1 };
    search.points.get(&near) != search.points.get(point)
}

fn add_middles(
    space: &Space,
    points: &BTreeMap<usize, &Point>,
    findings: &Findings,
    traits: &mut [HashSet<Trait>],
) {
    // With draws, what is the middle of a situation differs from one run to the next.
    if space.axes.iter().any(|axis| axis.range().is_none()) {
        return;
    }
    for (index, situation) in findings.situations.iter().enumerate() {
        let takes = situation.members.iter().map(|(take, _)| *take).dedup();
        let takes = takes.sorted_by_key(|take| points[take].iter().sum::<u64>()).collect_vec();
        let quarters: &[usize] = if takes.len() > 20 { &[1, 2, 3] } else { &[2] };
        for &quarter in quarters {
            traits[takes[takes.len() * quarter / 4]].insert(Trait::Middle(index, quarter));
        }
    }
}

/// Each way of drawing in the shortest round, in each situation that it can lead to.
fn add_states(space: &Space, search: &Search, findings: &Findings, traits: &mut [HashSet<Trait>]) {
    let state = |take: usize| {
        let given = &search.takes[take].given;
        given.seed.map_or_else(|| given.draws.clone(), |seed| vec![seed])
    };
    let all = (0..traits.len()).map(state).filter(|state| !state.is_empty());
    let states = all.min_set_by_key(Vec::len).into_iter().sorted().dedup().collect_vec();
    let scenes = (0..traits.len())
        .map(|take| (take, state(take)))
        .filter(|(_, it)| states.binary_search(it).is_ok());
    let scenes =
        scenes.map(|(take, state)| (state, findings.situations_in(take).next().map(|it| it.1)));
    let step = if scenes.unique().count() <= FEW_SCENES { 1 } else { states.len().div_ceil(5) };
    let kept: BTreeSet<&Vec<u64>> = states.iter().step_by(step).chain(states.last()).collect();
    for (take, own) in traits.iter_mut().enumerate() {
        let state = state(take);
        if kept.contains(&state) {
            let situations = findings.situations_in(take).map(|(_, it)| Some(it));
            own.extend(situations.chain([None]).map(|it| Trait::State(state.clone(), it)));
        } else if !space.is_chance_alone()
            && !findings.situations.is_empty()
            && states.contains(&state)
        {
            own.retain(|it| matches!(it, Trait::Situation(..) | Trait::Edge(..)));
        }
    }
}

/// Each word that is an answer, each of a few numbers, and else zero, one and the negatives.
fn add_values(
    space: &Space,
    search: &Search,
    samples: &[Sample],
    findings: &Findings,
    traits: &mut [HashSet<Trait>],
) {
    for value in findings.values.iter().filter(|value| !value.is_drawn) {
        let shown = |sample: &Sample| {
            let lines = sample.statements.iter().cartesian_product(&value.templates);
            lines
                .filter_map(|(shape, template)| template.read(&shape.line))
                .flatten()
                .map(str::to_owned)
                .collect_vec()
        };
        let all = samples.iter().map(shown).collect_vec();
        let most = FEW_VALUES[usize::from(space.is_chance_alone())];
        let is_few = all.iter().flatten().unique().count() <= most;
        let first = |take: usize| all[take].first().map_or("0", String::as_str);
        for (point, &take) in &search.points {
            for (other, axis, _) in neighbours(space, search, point) {
                let step = [first(take), first(other)];
                if matches!(step, ["0", "1"] | ["1", "0"]) || (is_few && step[0] != step[1]) {
                    let (name, axis) =
                        (value.templates[0].text.clone(), if is_few { axis } else { 0 });
                    traits[take].insert(Trait::Step(name, step.map(str::to_owned), axis));
                }
            }
        }
        let is_words = value.templates[0].blanks.contains(&Blank::Words);
        let words = |text: &String| {
            text.split(|c: char| !c.is_alphanumeric()).map(str::to_owned).collect_vec()
        };
        let is_vocabulary =
            is_words && all.iter().flatten().flat_map(words).unique().count() <= MOST_FIXTURES;
        for (own, shown) in traits.iter_mut().zip(&all) {
            let kinds = shown.iter().flat_map(|text| match text.parse::<f64>() {
                _ if is_few => vec![text.clone()],
                Ok(number) => {
                    vec![if number < 0.0 { -1.0 } else { number.ceil().min(2.0) }.to_string()]
                }
                Err(_) if is_vocabulary => {
                    let words = words(text);
                    words.iter().map(|word| format!("{word} of {}", words.len().min(2))).collect()
                }
                Err(_) => Vec::new(),
            });
            let kinds = kinds.chain(shown.is_empty().then(String::new));
            own.extend(kinds.map(|kind| Trait::Value(value.templates[0].text.clone(), kind)));
        }
    }
}
