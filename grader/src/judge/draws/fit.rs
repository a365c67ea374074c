//! How far one run of a program agrees with the reference's, as evidence of what it drew.

use std::iter::Sum;
use std::ops::Add;

use anyhow::Result;

use crate::judge::finding::Finding;
use crate::judge::play::{Play, Trial};
use crate::judge::reading::{self, Number, Tolerance};
use crate::judge::subject::Subject;
use crate::judge::{compare, values};
use crate::rubric::Fixture;
use crate::rubric::template::Template;
use crate::types::{Ending, Randomness};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Fit {
    /// How often it showed the value that was drawn, less how often it showed another.
    pub shown: i64,
    pub agreed: i64,
    pub disagreed: i64,
}

impl Fit {
    pub fn of(subject: &Subject<'_>, fixture: &Fixture, randomness: Randomness) -> Result<Self> {
        let mut trial = Trial::of(fixture);
        trial.request.randomness = randomness;
        match subject.play(&trial) {
            Ok(play) => Ok(Self::seen(subject, fixture, &play)),
            Err(Finding::Trouble(error)) => Err(error),
            Err(_) => Ok(Self::default()),
        }
    }

    pub fn seen(subject: &Subject<'_>, fixture: &Fixture, play: &Play) -> Self {
        let (target, mut fit) = (subject.target, Self::default());
        let mut count =
            |agrees: bool| *if agrees { &mut fit.agreed } else { &mut fit.disagreed } += 1;
        for (_, case) in target.situations.cases_in(fixture) {
            let Some(turn) = target.situations.turn_in(case, play) else { continue };
            let reply = target.situations.sentences(play, turn, target.words);
            for &situation in &case.situations {
                if let [(found, _)] = target.situations.read(situation, &reply).found[..] {
                    count(found == situation);
                }
            }
        }
        let (reference, shown) = (fixture.replies().join("\n"), play.answers());
        let mut evidence = 0;
        for check in target.checks_on(fixture) {
            let is_shown =
                |line: &Template| values::are_shown(line, &reference, &shown, target.words);
            check.values.iter().filter_map(is_shown).for_each(&mut count);
            if check.draws.is_none() {
                continue;
            }
            if let (Ending::Returned(got), Some(Ending::Returned(wanted))) =
                (&play.transcript.ending, fixture.ending())
            {
                evidence += if compare::values(got, wanted, Tolerance::default()) { 1 } else { -1 };
            }
            evidence += check
                .drawn()
                .iter()
                .map(|line| shows_draw(subject, line, fixture, play))
                .sum::<i64>();
        }
        Self { shown: evidence, ..fit }
    }

    /// Nothing speaks against it.
    pub fn is_sound(self) -> bool {
        self.disagreed == 0 && self.shown >= 0
    }

    pub fn is_perfect(self) -> bool {
        self.is_sound() && self != Self::default()
    }

    pub fn is_shown(self) -> bool {
        self.shown > 0
    }

    /// A value on show outweighs an answer, which may be the program's fault.
    pub fn score(self) -> i64 {
        3 * self.shown + self.agreed - self.disagreed
    }
}

/// 1 if the program shows what the reference drew, -1 if it shows another of its outcomes, else 0.
fn shows_draw(subject: &Subject<'_>, line: &Template, fixture: &Fixture, play: &Play) -> i64 {
    let drawn = |fixture: &Fixture| line.blanks_in(&fixture.replies().join("\n"));
    let (own, shown) = (drawn(fixture), play.answers());
    let words = reading::words(&shown);
    let is_echo = |value: &str| fixture.input.iter().any(|typed| typed.eq_ignore_ascii_case(value));
    let is_shown = |value: &String| match value.parse::<f64>() {
        Ok(_) => reading::shows(&shown, &Number::new(value), Tolerance::default()),
        Err(_) => {
            let mut spellings =
                [Some(value), subject.route.spelling.get(value)].into_iter().flatten();
            spellings.any(|it| {
                it.parse::<f64>().is_err() && reading::words(it).iter().all(|it| words.contains(it))
            })
        }
    };
    let others = subject.target.drawn_fixtures().into_iter().flat_map(drawn);
    let others: Vec<String> = others.filter(|value| !own.contains(value)).collect();
    // A word that it picks is its outcome, shown or not. A number may be only an index.
    let told = play.transcript.draws.iter().filter_map(|draw| draw.told.as_ref());
    let picked = told.filter_map(|it| it.value.strip_prefix('\'')?.strip_suffix('\''));
    let has = |values: &[String], word: &str| values.iter().any(|it| it.eq_ignore_ascii_case(word));
    let mut picked = picked.filter(|word| has(&own, word) || has(&others, word));
    let first = picked.next().filter(|_| own.len() == 1 && picked.next().is_none());
    if own.is_empty() {
        0
    } else if let Some(word) = first {
        if has(&own, word) { 1 } else { -1 }
    } else if own.iter().all(|value| is_shown(value) && !is_echo(value)) {
        1
    } else {
        -i64::from(others.iter().any(|value| !is_echo(value) && is_shown(value)))
    }
}

impl Add for Fit {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            shown: self.shown + other.shown,
            agreed: self.agreed + other.agreed,
            disagreed: self.disagreed + other.disagreed,
        }
    }
}

impl Sum for Fit {
    fn sum<I: Iterator<Item = Self>>(fits: I) -> Self {
        fits.fold(Self::default(), Add::add)
    }
}
