//! Finds how a program spells the handout's choices: r, Rock, or a menu's 1.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use anyhow::Result;
use itertools::Itertools;
use strsim::osa_distance;

use super::effect::{Effect, NONSENSE};
use super::offers::{cases, offers};
use super::{Player, Route};
use crate::judge::play::Trial;
use crate::judge::reading::{self, fold};
use crate::judge::words::BUILT_IN;

/// How many spellings are worth judging a program by.
const MOST_SPELLINGS: usize = 2;

type Spelling = BTreeMap<String, String>;

fn is_number(text: &str) -> bool {
    text.parse::<f64>().is_ok()
}

/// For each choice, what may stand for it, by one rule.
struct System {
    spellings: Vec<Vec<String>>,
    is_guess: bool,
}

impl Player<'_> {
    /// Routes like this one, by which the program takes more of the choices than as they are written.
    pub(super) fn spellings(self) -> Result<Vec<Route>> {
        let mut routes = vec![self.route.clone(); MOST_SPELLINGS];
        for group in self.handout.program.choices.iter().unique() {
            // An unspelt choice can make its question pass for an extra one, so the roles that a
            // play finds are used only if no spelling is borne out without them.
            let mut found = self.spell(group)?;
            let is_doubtful = found.iter().all(|(_, is_guess)| *is_guess);
            if let Some(trial) = self.trial_with(&group[group.len() - 1]).filter(|_| is_doubtful) {
                let explored = self.route.clone();
                Player { route: &explored, ..self }.play(&trial)?;
                let more = Player { route: &explored, ..self }.spell(group)?;
                found = more.into_iter().interleave(found).unique().collect();
            }
            for (index, route) in routes.iter_mut().enumerate() {
                let Some((spelling, is_guess)) = found.get(index).or(found.first()) else {
                    continue;
                };
                route.spelling.extend(spelling.clone());
                route.is_guess |= is_guess;
            }
        }
        routes.retain(|route| !route.spelling.is_empty());
        routes.dedup_by(|one, other| one.spelling == other.spelling);
        Ok(routes)
    }

    pub(super) fn is_like_a_choice(self, word: &str) -> bool {
        let choices = self.handout.program.choices.iter().flatten();
        choices.filter(|it| !is_number(it)).any(|choice| likeness(word, choice).is_some())
    }

    /// Each spelling that is better than the handout's, with whether it is a guess, best first.
    fn spell(self, group: &[String]) -> Result<Vec<(Spelling, bool)>> {
        let choices = group.iter().filter(|it| !is_number(it)).collect_vec();
        let as_written = choices.iter().map(|it| self.takes(&Spelling::new(), it, it));
        let as_written = as_written.collect::<Result<Vec<bool>>>()?;
        let Some(refused) = as_written.iter().position(|taken| !taken) else {
            return Ok(Vec::new());
        };
        let Some(trial) = self.trial_with(choices[refused]) else { return Ok(Vec::new()) };
        let played = self.attempt(&trial, &[], false)?;
        let holds = |line: &String| line.split([' ', ',']).any(|it| it == choices[refused]);
        let Some(wait) = played.run.typed.iter().position(holds) else { return Ok(Vec::new()) };
        let wants = self.experiment(&trial, &played, wait).wants()?;
        let shown = played.run.prompts[..=wait].iter().map(|it| it.shown.as_str()).join("\n");
        let mut found = Vec::new();
        let may_guess = choices.len() == group.len() && !as_written.contains(&true);
        for system in self.systems(&choices, &wants, &shown, may_guess) {
            let firsts = choices
                .iter()
                .zip(&system.spellings)
                .zip(&as_written)
                .filter(|(_, taken)| !**taken);
            // A choice that falls to an `else` looks like nonsense, and follows the others' rule.
            let firsts = firsts.filter_map(|((choice, tries), _)| {
                Some(((*choice).clone(), tries.first()?.clone()))
            });
            let (mut spelling, mut gains): (Spelling, usize) = (firsts.collect(), 0);
            for (index, tries) in
                system.spellings.iter().enumerate().filter(|(index, _)| !as_written[*index])
            {
                for attempt in tries {
                    if self.takes(&spelling, choices[index], attempt)? {
                        spelling.insert(choices[index].clone(), attempt.clone());
                        gains += 1;
                        break;
                    }
                }
            }
            if gains > 0 && spelling.values().all_unique() {
                found.push((system.is_guess, Reverse(gains), spelling));
            }
        }
        found.sort_by_key(|(is_guess, gains, _)| (*is_guess, *gains));
        Ok(found.into_iter().map(|(is_guess, _, spelling)| (spelling, is_guess)).unique().collect())
    }

    /// Whether the program takes this for a choice otherwise than nonsense, with the `others` spelt so.
    fn takes(self, others: &Spelling, choice: &str, spelt: &str) -> Result<bool> {
        let effect = |trial: &Trial, word: &str| {
            let mut route = self.route.clone();
            route.spelling.extend(others.clone());
            route.spelling.insert(choice.to_owned(), word.to_owned());
            let played = Player { route: &route, ..self }.attempt(trial, &[], false)?;
            anyhow::Ok(Effect::of(&played.run, 0, spelt))
        };
        // In one trial the choice may happen to make no difference.
        let trials = self.trials_with(choice);
        for trial in trials.iter().take(1).chain(trials.iter().skip(1).last()) {
            if effect(trial, spelt)? != effect(trial, NONSENSE)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// The trials in which a choice stands among as few others as may be, and early.
    fn trials_with(self, choice: &str) -> Vec<Trial> {
        let fixtures = self.handout.program.fixtures.iter().filter(|it| it.function().is_none());
        let having = fixtures.filter(|fixture| fixture.input.iter().any(|line| line == choice));
        let best = having.min_set_by_key(|fixture| {
            let others =
                fixture.input.iter().filter(|line| !is_number(line) && *line != choice).count();
            (others, fixture.input.iter().position(|line| line == choice))
        });
        best.into_iter().map(Trial::of).collect()
    }

    fn trial_with(self, choice: &str) -> Option<Trial> {
        self.trials_with(choice).into_iter().next()
    }

    fn systems(
        self,
        choices: &[&String],
        wants: &[String],
        shown: &str,
        may_guess: bool,
    ) -> Vec<System> {
        let system = |rule: &dyn Fn(usize, &str) -> Vec<String>, is_guess| System {
            spellings: choices.iter().enumerate().map(|(index, it)| rule(index, it)).collect(),
            is_guess,
        };
        let nearest = |known: &[String], choice: &str| -> Vec<String> {
            let like = known.iter().filter_map(|it| Some((likeness(it, choice)?, it)));
            let is_own = |(distance, it): &(usize, &String)| {
                choices
                    .iter()
                    .all(|other| likeness(it, other).is_none_or(|other| other >= *distance))
            };
            like.filter(is_own).sorted().map(|(_, it)| it.clone()).unique().take(3).collect()
        };
        let in_prompt: Vec<String> = shown
            .split(|c: char| !c.is_alphanumeric())
            .filter(|it| !it.is_empty())
            .map(str::to_owned)
            .collect();
        let offered = offers(shown);
        let key = |choice: &str| {
            let names = |label: &str| {
                reading::words(label).iter().filter_map(|it| likeness(it, choice)).min()
            };
            let named = offered.iter().filter_map(|offer| Some((names(&offer.label)?, offer)));
            named
                .min_by_key(|(distance, _)| *distance)
                .map_or(Vec::new(), |(_, offer)| cases(&offer.key))
        };
        let initial = |choice: &str| choice.chars().take(1).collect::<String>();
        let title = |choice: &str| {
            initial(choice).to_uppercase() + &choice[initial(choice).len()..].to_lowercase()
        };
        let mut systems = vec![
            system(&|_, it| key(it), false),
            system(&|_, it| nearest(wants, it), false),
            system(&|_, it| nearest(self.constants, it), false),
            system(&|_, it| nearest(&in_prompt, it), false),
            system(&|_, it| vec![it.to_lowercase()], false),
            system(&|_, it| vec![it.to_uppercase()], false),
            system(&|_, it| vec![title(it)], false),
            system(&|_, it| cases(&initial(it)), false),
        ];
        if may_guess {
            // Choices mostly come in the handout's order, whatever they are called.
            systems.push(system(
                &|at, _| offered.get(at).map(|it| it.key.clone()).into_iter().collect(),
                true,
            ));
            systems.push(system(&|at, _| wants.get(at).cloned().into_iter().collect(), true));
            systems.push(system(&|at, _| vec![(at + 1).to_string()], true));
        }
        systems
    }
}

/// How far a word is from a choice that it could stand for: the same but for case, with a typo or
/// another ending, or one short for the other, as "ft" is for "feet".
fn likeness(word: &str, choice: &str) -> Option<usize> {
    let (word, choice) = (fold(word), fold(choice));
    let (short, long) = if word.len() < choice.len() { (&word, &choice) } else { (&choice, &word) };
    let mut letters = long.chars();
    let abbreviates = short.chars().next() == long.chars().next()
        && short.chars().all(|letter| letters.any(|it| it == letter));
    let distance = osa_distance(&word, &choice);
    let is_listed = |row: &Vec<String>| row.contains(&word) && row.contains(&choice);
    match distance {
        0 => Some(0),
        _ if BUILT_IN.spellings.iter().any(is_listed) => Some(1),
        _ if short.len() > 2 && long.split(' ').any(|it| it == short) => Some(2),
        1..=2 if short.len() > 3 => Some(distance),
        _ if long.starts_with(short.as_str()) => Some(10 + distance.min(9) / short.len().max(1)),
        _ => abbreviates.then_some(20 + distance),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_word_stands_for_the_choice_that_it_is_nearest() {
        for (word, near, far) in
            [("Miles", "mi", "m"), ("scissor", "scissors", "s"), ("m", "m", "mi")]
        {
            assert!(likeness(word, near).unwrap() < likeness(word, far).unwrap(), "{word}");
        }
        assert!(likeness("feet", "ft").is_some());
        assert_eq!(likeness("paper", "rock"), None);
    }
}
