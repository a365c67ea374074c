//! Compares runs of a solution, to find what its output tells: the values that are no echo or
//! counter, and the situations, which are lines that it shows in some cases and not in others.

use std::collections::{BTreeSet, HashSet};

use indexmap::IndexMap;
use itertools::Itertools;

use super::shape::{Shape, Slot, Wording, items};
use super::situations::situations;
use super::take::Take;
use crate::rubric::template::{Blank, Template};
use crate::text::visible;
use crate::types::Ending;

/// One run, cut into lines.
pub struct Sample {
    /// The numbers and words of the arguments and the typed lines.
    pub given: Vec<String>,
    pub draws: Vec<u64>,
    pub statements: Vec<Shape>,
    /// A question may quote a value, but no handout requires it to.
    prompts: Vec<Shape>,
    /// How many lines were typed.
    pub turns: usize,
    pub has_returned: bool,
}

pub struct Findings {
    pub values: Vec<Value>,
    pub situations: Vec<Situation>,
    /// For each kind of line, a template with all of its values.
    pub templates: Vec<Template>,
    /// For each sample, its turns that have a situation, with that situation's index.
    by_sample: Vec<Vec<(usize, usize)>>,
}

pub struct Value {
    /// Each kind of line that shows it, with that one blank.
    pub templates: Vec<Template>,
    /// One such line, with a gap in its place.
    pub example: String,
    /// It is what one draw came to.
    pub is_drawn: bool,
}

pub struct Situation {
    pub line: Template,
    /// Each sample and turn in which it is shown.
    pub members: BTreeSet<(usize, usize)>,
}

/// A kind of line, and which of its slots hold answers.
pub type Kinds<'a> = IndexMap<&'a str, (&'a Shape, Vec<bool>)>;

impl Sample {
    pub fn of(Take { given, transcript }: &Take, wording: &Wording) -> Self {
        let (mut statements, mut prompts, mut turns) = (Vec::new(), Vec::new(), 0);
        for turn in &transcript.turns {
            let waits = turn.typed.is_some() || transcript.ending == Ending::Waiting;
            for line in visible(&turn.shown).split_inclusive('\n') {
                let is_prompt = waits && !line.ends_with('\n');
                let lines = if is_prompt { &mut prompts } else { &mut statements };
                lines.push(Shape::of(line.trim(), turns, wording));
            }
            turns += usize::from(turn.typed.as_ref().is_some_and(|it| !it.is_empty()));
        }
        let reports = transcript.files.values().filter(|text| wording.is_in(text));
        let written = reports.flat_map(|text| text.lines());
        statements.extend(written.map(|line| Shape::of(line.trim(), usize::MAX, wording)));
        let texts = given.args.iter().chain(&given.input).chain(&given.stdin);
        Self {
            given: texts.flat_map(|text| items(text).map(|(_, at)| plain(&text[at]))).collect(),
            draws: given.draws.clone(),
            has_returned: matches!(transcript.ending, Ending::Returned(_)),
            statements,
            prompts,
            turns,
        }
    }

    pub fn numbers(&self) -> Vec<f64> {
        let slots = self.statements.iter().flat_map(|shape| &shape.slots);
        slots.flat_map(|slot| &slot.items).filter_map(|item| plain(item).parse().ok()).collect()
    }

    /// Whether a slot holds nothing but what this run was given.
    pub fn echoes(&self, slot: &Slot) -> bool {
        slot.items.iter().all(|item| self.given.contains(&plain(item)))
    }

    /// All that one slot of one kind of line held, in order.
    fn series(&self, key: &str, slot: usize) -> Vec<String> {
        let lines = self.statements.iter().filter(|shape| shape.key == key);
        let slots = lines.filter_map(|shape| shape.slots.get(slot));
        slots.flat_map(|slot| &slot.items).map(|item| plain(item)).collect()
    }
}

impl Value {
    pub fn is_words(&self) -> bool {
        self.templates[0].blanks.contains(&Blank::Words)
    }
}

impl Findings {
    /// What the `recorded` runs tell. They are the first of `all`, which they are compared with.
    pub fn of<'a>(recorded: &[Sample], all: &'a [Sample]) -> Self {
        // The first run may show too little of a kind of line to tell an answer from an echo.
        let mut fullest = IndexMap::<&str, (usize, &Sample, &Shape)>::new();
        for run in all {
            let counts = run.statements.iter().counts_by(|shape| &shape.key);
            for shape in &run.statements {
                let own = (counts[&shape.key], run, shape);
                let known = fullest.entry(&shape.key).or_insert(own);
                if own.0 > known.0 {
                    *known = own;
                }
            }
        }
        let answers = |(key, (_, run, shape)): (_, (_, _, &'a Shape))| {
            let slots = 0..shape.slots.len();
            (key, (shape, slots.map(|slot| is_answer(shape, slot, run, all)).collect()))
        };
        let kinds: Kinds<'_> = fullest.into_iter().map(answers).collect();
        let shapes = || recorded.iter().flat_map(|run| run.statements.iter().chain(&run.prompts));
        let shapes = shapes().unique_by(|shape| &shape.key).collect_vec();
        // A template must take nothing but answers, from whichever line it fits.
        let is_safe = |template: &Template| {
            shapes.iter().all(|shape| {
                let answers = kinds.get(&*shape.key).map_or(&[][..], |(_, answers)| answers);
                let slots = shape.slots.iter().zip(answers).filter(|(_, is_answer)| **is_answer);
                let answers = slots.map(|(slot, _)| &shape.line[slot.range.clone()]).collect_vec();
                template
                    .read(&shape.line)
                    .is_none_or(|read| read.iter().all(|it| answers.contains(it)))
            })
        };
        let (mut values, mut templates) = (IndexMap::<_, Value>::new(), Vec::new());
        for (shape, answers) in
            kinds.values().filter(|(it, _)| shapes.iter().any(|own| own.key == it.key))
        {
            let is_number = |slot: usize| shape.slots[slot].blank == Blank::Numbers;
            let whole = [
                shape.template(|it| answers[it]),
                shape.template(|it| answers[it] && is_number(it)),
            ];
            templates.extend(whole.into_iter().flat_map(Template::try_from).find(is_safe));
            for slot in answers.iter().positions(|&is_answer| is_answer) {
                let Ok(template) = Template::try_from(shape.template(|it| it == slot)) else {
                    continue;
                };
                if is_safe(&template) {
                    let new = || Value {
                        templates: Vec::new(),
                        example: shape.with_gap(slot),
                        is_drawn: is_drawn(shape, slot, all),
                    };
                    values.entry(shape.name_of(slot)).or_insert_with(new).templates.push(template);
                }
            }
        }
        let mut situations = situations(all, &kinds, |it| &it.statements);
        if situations.is_empty() && values.is_empty() {
            situations = self::situations(all, &kinds, |it| &it.prompts);
        }
        situations.retain(|it| it.members.iter().any(|(sample, _)| *sample < recorded.len()));
        let mut by_sample = vec![Vec::new(); all.len()];
        for (index, situation) in situations.iter().enumerate() {
            situation
                .members
                .iter()
                .for_each(|&(sample, turn)| by_sample[sample].push((turn, index)));
        }
        by_sample.iter_mut().for_each(|own| own.sort_unstable());
        let templates = templates.into_iter().unique_by(|it| it.text.clone()).collect();
        Self { values: values.into_values().collect(), situations, templates, by_sample }
    }

    /// Each turn of a sample that has a situation, and that situation's index.
    pub fn situations_in(&self, sample: usize) -> impl Iterator<Item = (usize, usize)> {
        self.by_sample[sample].iter().copied()
    }
}

/// Whether each item of a slot tells which outcome one of the draws had.
fn is_drawn(shape: &Shape, slot: usize, samples: &[Sample]) -> bool {
    let series = samples
        .iter()
        .map(|it| (it, it.series(&shape.key, slot)))
        .filter(|(_, it)| !it.is_empty())
        .collect_vec();
    let tells = |position: usize, draw: usize| {
        let pairs = series
            .iter()
            .filter_map(|(it, series)| Some((it.draws.get(draw)?, series.get(position)?)));
        let pairs = pairs.unique().collect_vec();
        pairs.len() > 1
            && pairs.iter().map(|it| it.0).all_unique()
            && pairs.iter().map(|it| it.1).all_unique()
    };
    let (first, items) = &series[0];
    (0..items.len()).all(|position| (0..first.draws.len()).any(|draw| tells(position, draw)))
}

/// The same for `7`, `07` and `7.00`, and for `Kim` and `KIM`.
fn plain(item: &str) -> String {
    let number = item.replace(',', "").parse::<f64>();
    number.map_or_else(|_| item.to_lowercase(), |number| number.to_string())
}

fn is_answer(shape: &Shape, slot: usize, run: &Sample, others: &[Sample]) -> bool {
    let own = run.series(&shape.key, slot);
    let all = others.iter().map(|other| (other, other.series(&shape.key, slot)));
    let all: Vec<(&Sample, Vec<String>)> = all.filter(|(_, series)| !series.is_empty()).collect();

    let distinct: HashSet<&String> = all.iter().flat_map(|(_, series)| series).collect();
    let varies = distinct.len() > 1 && all.iter().any(|(_, series)| *series != own);
    // A program that shows nothing but 1, 2, 3 was asked to count.
    let is_label = shape.slots[slot].items.len() == 1 && shape.line != shape.slots[slot].items[0];
    let is_counter = is_label && all.iter().all(|(_, series)| counts(series, &own[0]));
    let alike = || all.iter().filter(|(_, series)| series.len() == own.len());
    let is_echo = |position: usize| {
        (0..run.given.len()).any(|source| {
            alike().all(|(other, series)| other.given.get(source) == Some(&series[position]))
        })
    };
    // To show nothing but the input, in some cases and not in others, is an answer.
    let is_alone = !is_label && run.statements.len() == 1 && all.len() < others.len();
    // In "37.0 C", a choice only names the unit.
    let is_unit = shape.follows_a_number(slot)
        && distinct.iter().all(|word| others.iter().any(|other| other.given.contains(word)));
    varies && !is_counter && !is_unit && (is_alone || !(0..own.len()).all(is_echo))
}

/// Whether it goes up in ones from `start`, which is 0 or 1, perhaps several times over.
fn counts(series: &[String], start: &str) -> bool {
    let follows = |pair: &[String]| {
        pair[1] == start || pair[0].parse().is_ok_and(|n: u32| pair[1].parse() == Ok(n as u64 + 1))
    };
    matches!(start, "0" | "1") && series[0] == start && series.windows(2).all(follows)
}
