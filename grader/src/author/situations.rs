//! Finds the situations in runs of a solution: the lines that it shows in some cases and not in
//! others.

use std::collections::{BTreeSet, HashSet};

use indexmap::IndexMap;
use itertools::Itertools;

use super::findings::{Kinds, Sample, Situation};
use super::shape::{Shape, items};
use crate::judge::is_outcome;
use crate::rubric::template::{Blank, Template};

/// More kinds of line than this are words that the solution works out, and no verdicts.
const MOST_SITUATIONS: usize = 12;

/// The lines with one wording, and where they are shown.
struct Group<'a> {
    shapes: Vec<&'a Shape>,
    members: BTreeSet<(usize, usize)>,
}

/// The wordings that some runs show at a turn and others do not.
fn varying<'a>(samples: &'a [Sample], lines: fn(&Sample) -> &Vec<Shape>) -> Vec<Group<'a>> {
    let mut groups: IndexMap<&str, Group<'_>> = IndexMap::new();
    for (index, sample) in samples.iter().enumerate() {
        for shape in
            lines(sample).iter().filter(|it| !it.words.is_empty() && it.turn <= sample.turns)
        {
            let new = || Group { shapes: Vec::new(), members: BTreeSet::new() };
            let group = groups.entry(&shape.words).or_insert_with(new);
            group.shapes.extend(group.shapes.iter().all(|it| it.key != shape.key).then_some(shape));
            group.members.insert((index, shape.turn));
        }
    }
    let varies = |group: &Group<'_>| {
        let lacks = |turn: usize| {
            (0..samples.len())
                .any(|it| samples[it].turns >= turn && !group.members.contains(&(it, turn)))
        };
        group.members.iter().map(|(_, turn)| *turn).unique().any(lacks)
    };
    groups.into_values().filter(varies).collect()
}

pub fn situations(
    samples: &[Sample],
    kinds: &Kinds<'_>,
    lines: fn(&Sample) -> &Vec<Shape>,
) -> Vec<Situation> {
    let groups = varying(samples, lines);
    let has_value = |group: &Group<'_>| {
        group
            .shapes
            .iter()
            .any(|it| kinds.get(&*it.key).is_some_and(|(_, answers)| answers.contains(&true)))
    };
    // "The sum is" goes with the answer "add", and only names its value.
    let is_label = |group: &Group<'_>| {
        let first = &samples[group.members.first().map_or(0, |(sample, _)| *sample)];
        first.given.iter().enumerate().filter(|(_, it)| it.parse::<f64>().is_err()).any(
            |(at, answer)| {
                let having = samples.iter().positions(|it| it.given.get(at) == Some(answer));
                having.eq(group.members.iter().map(|(sample, _)| *sample).dedup())
            },
        )
    };
    let is_verdict = |group: &&Group<'_>| {
        let is_rival =
            |other: &Group<'_>| has_value(other) && other.members.is_disjoint(&group.members);
        let is_told = groups.iter().any(is_rival) || is_outcome(&group.shapes[0].line);
        !has_value(group) || (is_told && !is_label(group))
    };
    let verdicts = groups.iter().filter(is_verdict).unique_by(|group| &group.members).collect_vec();
    // A message that comes with each of several verdicts, and only with them, adds nothing.
    let is_implied = |group: &Group<'_>| {
        let parts = verdicts
            .iter()
            .filter(|it| it.members != group.members && it.members.is_subset(&group.members));
        parts.flat_map(|it| &it.members).unique().count() == group.members.len()
    };
    let situation = |group: &Group<'_>| {
        let (shape, is_single) = (group.shapes[0], group.shapes.len() == 1);
        // A choice that always stands there is a word of the message.
        let varies = |slot: usize| {
            let all = samples.iter().flat_map(lines).filter(|it| it.key == shape.key);
            shape.slots[slot].blank == Blank::Numbers
                || !all.map(|it| &it.slots[slot].items).all_equal()
        };
        let line =
            Template::new(shape.keeping(|slot| !is_single || varies(slot)).template(|_| is_single))
                .ok()?;
        Some(Situation { line, members: group.members.clone() })
    };
    verdicts.iter().filter(|it| !is_implied(it)).filter_map(|it| situation(it)).collect()
}

/// Words of the solution's source that are values all the same: it puts them together in too many
/// ways for verdicts, or it shows one for each outcome of a draw.
pub fn computed_words(samples: &[Sample]) -> Vec<String> {
    let groups = varying(samples, |it| &it.statements);
    let is_drawn = |group: &&Group<'_>| {
        let first = &samples[group.members.first().map_or(0, |(sample, _)| *sample)];
        first.draws.iter().enumerate().any(|(at, outcome)| {
            let having = samples.iter().positions(|it| it.draws.get(at) == Some(outcome));
            having.eq(group.members.iter().map(|(sample, _)| *sample).dedup())
        })
    };
    let is_rare = |group: &&Group<'_>| group.members.len() * MOST_SITUATIONS < samples.len();
    let rare = groups.iter().filter(is_rare).collect_vec();
    let drawn = groups.iter().filter(is_drawn).collect_vec();
    let families =
        [(rare, MOST_SITUATIONS), (drawn, 1)].into_iter().filter(|(it, most)| it.len() > *most);
    let own_words = |(family, _): (Vec<&Group<'_>>, usize)| {
        let words = |group: &&Group<'_>| {
            let line = &group.shapes[0].line;
            items(line)
                .filter(|(blank, _)| *blank == Blank::Words)
                .map(|(_, at)| line[at].to_lowercase())
                .collect::<HashSet<_>>()
        };
        let counts = family.iter().flat_map(words).counts();
        counts
            .into_iter()
            .filter(move |(_, count)| *count < family.len())
            .map(|(word, _)| word)
            .collect_vec()
    };
    families.flat_map(own_words).collect()
}
