//! Finds the other orders in which a program may be asking the handout's questions.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use anyhow::Result;
use itertools::Itertools;

use super::{Cue, Player, Route};
use crate::judge::play::Trial;
use crate::judge::reading;
use crate::rubric::Fixture;
use crate::text::stem;
use crate::types::Ending;

const MOST_QUESTIONS: usize = 4;
const MOST_ORDERS: usize = 5;

impl Player<'_> {
    /// A fixture that answers the handout's questions, if every run has the same few.
    fn example(&self) -> Option<&Fixture> {
        let fixtures = self.handout.program.fixtures.iter();
        let typed: Vec<_> =
            fixtures.filter(|it| it.request.call.is_none() && !it.input.is_empty()).collect();
        let is_plain = |it: &&Fixture| it.input.iter().all(|line| Cue::of(line).is_text());
        let length = typed.iter().map(|it| it.input.len()).all_equal_value().ok()?;
        typed
            .first()
            .copied()
            .filter(|_| (2..=MOST_QUESTIONS).contains(&length) && typed.iter().all(is_plain))
    }

    /// Routes like this one with the questions in another order, or several answers on a line.
    pub(super) fn orders(self) -> Result<Vec<Route>> {
        let Some(fixture) = self.example() else { return Ok(Vec::new()) };
        let (played, count) = (self.play(&Trial::of(fixture))?, fixture.input.len());
        let asked = played.run.prompts.iter().zip(&played.asked).filter(|(_, asked)| **asked > 0);
        let prompts = asked.map(|(prompt, _)| prompt.shown.as_str()).collect_vec();
        let mut orders = (0..count).permutations(count).skip(1).collect_vec();
        let mut joints = joints(count);
        if prompts.len() >= count
            && !matches!(played.run.transcript.ending, Ending::Crashed(_))
            && played.is_through()
        {
            // It takes the answers as they come, so only its prompts can say that it means others.
            orders = self.by_prompts(orders, &prompts[..count], fixture);
            joints.clear();
        }
        let reordered =
            orders.into_iter().take(MOST_ORDERS).map(|order| Route { order, ..self.route.clone() });
        Ok(reordered
            .chain(joints.into_iter().map(|joints| Route { joints, ..self.route.clone() }))
            .collect())
    }

    /// The orders that fit a program's prompts at least as well as the handout's does, best first.
    fn by_prompts(
        self,
        orders: Vec<Vec<usize>>,
        prompts: &[&str],
        fixture: &Fixture,
    ) -> Vec<Vec<usize>> {
        let telling = |shown: &str| -> BTreeSet<String> {
            let words = reading::words(reading::prompt(shown)).into_iter();
            let words = words.filter(|word| {
                !self.words.has("common", word) && !word.starts_with(char::is_numeric)
            });
            words.map(|word| stem(&word)).collect()
        };
        let own = prompts.iter().map(|shown| telling(shown)).collect_vec();
        let references = fixture.replies().iter().map(|it| telling(it)).collect_vec();
        let is_counted = |shown: &&str| self.words.mentions("ordinal", reading::prompt(shown));
        // Questions that are numbered, or all alike, can only be meant in the handout's order.
        if references.len() < own.len() || own.iter().all_equal() || prompts.iter().any(is_counted)
        {
            return Vec::new();
        }
        let affinity = |order: &Vec<usize>| -> usize {
            own.iter().zip(order).map(|(own, &at)| own.intersection(&references[at]).count()).sum()
        };
        let usual = affinity(&(0..own.len()).collect());
        orders
            .into_iter()
            .filter(|it| affinity(it) >= usual)
            .sorted_by_key(|it| Reverse(affinity(it)))
            .collect()
    }
}

/// The usual ways to put this many answers on fewer lines: "5 ft m", "5,ft,m", "5 ft to m", and
/// "5 ft" with "m" after it.
fn joints(count: usize) -> Vec<Vec<&'static str>> {
    let ending_in = |last| [vec![" "; count - 2], vec![last]].concat();
    let all = [ending_in(" "), vec![","; count - 1], ending_in(" to "), ending_in("\n")];
    all.into_iter().filter(|joints| joints != &["\n"]).collect()
}
