//! Finds the answers in a solution's output: what changes with the input and is no echo or counter.

use std::collections::HashSet;

use anyhow::Result;
use indexmap::IndexMap;

use super::given::Given;
use super::shape::{Shape, Wording, items};
use super::take::Take;
use super::vary::variants;
use crate::judge::Rehearsal;
use crate::rubric::template::{Blank, Template};
use crate::text::visible;
use crate::types::{Ending, Transcript};

/// Only a take that shows a new kind of line is varied, and no more of them than this.
const MOST_VARIED: usize = 4;

/// A template for each kind of line that holds an answer.
pub fn templates(
    rehearsal: &mut Rehearsal<'_>,
    takes: &[Take],
    wording: &Wording,
) -> Result<Vec<Template>> {
    let read = |take: &Take| Run::of(take.given.clone(), &take.transcript, wording);
    let recorded: Vec<Run> = takes.iter().map(read).collect();
    let mut kinds: IndexMap<&str, (&Shape, Vec<bool>)> = IndexMap::new();
    let mut varied = 0;
    for (take, run) in takes.iter().zip(&recorded) {
        let is_known = |shape: &Shape| shape.slots.is_empty() || kinds.contains_key(&*shape.key);
        if run.statements.iter().all(is_known) {
            continue;
        }
        let mut near = Vec::new();
        varied += 1;
        for given in variants(&take.given, wording).into_iter().filter(|_| varied <= MOST_VARIED) {
            let transcript = rehearsal.play(&given.fixture(""))?;
            let has_overrun = matches!(transcript.ending, Ending::Limit(_));
            near.extend((!has_overrun).then(|| Run::of(given, &transcript, wording)));
        }
        let others: Vec<&Run> = recorded.iter().chain(&near).collect();
        for shape in &run.statements {
            kinds.entry(&shape.key).or_insert_with(|| {
                let slots = 0..shape.slots.len();
                (shape, slots.map(|slot| is_answer(shape, slot, run, &others)).collect())
            });
        }
    }

    // A template must take nothing but answers, from whichever line it fits.
    let is_safe = |template: &Template| {
        let takes_answers = |shape: &Shape| {
            let answers = kinds.get(&*shape.key).map_or(&[][..], |(_, answers)| answers);
            let slots = shape.slots.iter().zip(answers).filter(|(_, is_answer)| **is_answer);
            let answers: Vec<&str> = slots.map(|(s, _)| &shape.line[s.range.clone()]).collect();
            template.read(&shape.line).is_none_or(|read| read.iter().all(|r| answers.contains(r)))
        };
        recorded.iter().flat_map(|run| run.statements.iter().chain(&run.prompts)).all(takes_answers)
    };
    let best = |(shape, answers): &(&Shape, Vec<bool>)| {
        let is_number = |slot: usize| shape.slots[slot].blank == Blank::Numbers;
        let whole = shape.template(|slot| answers[slot]);
        let texts = [whole, shape.template(|slot| answers[slot] && is_number(slot))];
        texts.into_iter().flat_map(Template::try_from).find(is_safe)
    };
    let mut templates: Vec<Template> = kinds.values().filter_map(best).collect();
    let mut seen = HashSet::new();
    templates.retain(|template| seen.insert(template.text.clone()));
    Ok(templates)
}

struct Run {
    /// The numbers and words of the arguments and the typed lines.
    given: Vec<String>,
    statements: Vec<Shape>,
    /// A question may quote a value, but no handout requires it to.
    prompts: Vec<Shape>,
}

impl Run {
    fn of(mut given: Given, transcript: &Transcript, wording: &Wording) -> Self {
        let (mut statements, mut prompts) = (Vec::new(), Vec::new());
        for turn in &transcript.turns {
            let waits = turn.typed.is_some() || transcript.ending == Ending::Waiting;
            for line in visible(&turn.shown).split_inclusive('\n') {
                let is_prompt = waits && !line.ends_with('\n');
                let lines = if is_prompt { &mut prompts } else { &mut statements };
                lines.push(Shape::of(line.trim(), wording));
            }
        }
        let reports = transcript.files.values().filter(|text| wording.is_in(text));
        statements
            .extend(reports.flat_map(|text| text.lines()).map(|it| Shape::of(it.trim(), wording)));
        let texts = given.texts();
        let given = texts.iter().flat_map(|text| items(text).map(|(_, at)| plain(&text[at])));
        Self { given: given.collect(), statements, prompts }
    }

    /// All that one slot of one kind of line held, in order.
    fn series(&self, key: &str, slot: usize) -> Vec<String> {
        let lines = self.statements.iter().filter(|shape| shape.key == key);
        let slots = lines.filter_map(|shape| shape.slots.get(slot));
        slots.flat_map(|slot| &slot.items).map(|item| plain(item)).collect()
    }
}

/// The same for `7`, `07` and `7.00`, and for `Kim` and `KIM`.
fn plain(item: &str) -> String {
    let number = item.replace(',', "").parse::<f64>();
    number.map_or_else(|_| item.to_lowercase(), |number| number.to_string())
}

fn is_answer(shape: &Shape, slot: usize, run: &Run, others: &[&Run]) -> bool {
    let own = run.series(&shape.key, slot);
    let all = others.iter().map(|other| (*other, other.series(&shape.key, slot)));
    let all: Vec<(&Run, Vec<String>)> = all.filter(|(_, series)| !series.is_empty()).collect();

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
    varies && !is_counter && !(0..own.len()).all(is_echo)
}

/// Whether it goes up in ones from `start`, which is 0 or 1, perhaps several times over.
fn counts(series: &[String], start: &str) -> bool {
    let follows = |pair: &[String]| {
        pair[1] == start || pair[0].parse().is_ok_and(|n: u32| pair[1].parse() == Ok(n as u64 + 1))
    };
    matches!(start, "0" | "1") && series[0] == start && series.windows(2).all(follows)
}
