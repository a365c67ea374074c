//! The checks that hold a play to the reference's answers, and not to its wording.

use std::collections::BTreeSet;

use itertools::Itertools;

use super::{Checker, at};
use crate::judge::contrast::{Contrast, Side, has_own_words};
use crate::judge::finding::{Finding, Judged};
use crate::judge::reading::{self, Number};
use crate::judge::values::{Miss, Sought};
use crate::rubric::template::Blank;
use crate::rubric::{Fixture, Place};

impl Checker<'_> {
    pub(super) fn answers(&self) -> Judged {
        match self.statements().and_then(|()| self.values()).and_then(|()| self.contrast()) {
            Err(Finding::Wrong(seen))
                if !self.play.broke() && !self.had_the_same_randomness()? =>
            {
                let doubt = "It may be right, since its random draws need not be the reference's.";
                Err(Finding::unsure(Some(self.play), format!("{} {doubt}", seen.reason)))
            }
            judged => judged,
        }
    }

    fn values(&self) -> Judged {
        if self.check.values.is_empty() {
            return Ok(());
        }
        let (references, words) = (self.references()?, self.subject.target.words);
        let others = self.other_answers();
        let given = self.fixture.input.iter().chain(&self.fixture.request.args);
        let given =
            given.chain(&self.fixture.request.batch).flat_map(|it| reading::numbers(it)).collect();
        let sought = Sought {
            templates: &self.check.values,
            tolerance: self.tolerance(),
            words,
            given,
            others,
        };
        let mut misses = Vec::new();
        for &place in &self.places {
            let shown = if place.is_some() {
                at(&self.play.replies, place)
            } else {
                self.where_it_answers(&references)?
            };
            misses.extend(
                sought.misses(&at(&references, place), &shown).into_iter().map(|miss| ("It", miss)),
            );
        }
        for (name, wanted) in self.snapshot()?.texts() {
            let got = self.play.transcript.files.get(name).map_or("", String::as_str);
            misses.extend(sought.misses(wanted, got).into_iter().map(|miss| (name.as_str(), miss)));
        }
        let mut doubt = None;
        for (it, miss) in misses {
            match (miss, self.check.in_order) {
                (Miss::Absent(value, line), _) => {
                    let expected = format!("{value}, as in \"{line}\" but in any words");
                    let wanted = value.strip_prefix("the number ").map(Number::new);
                    let symptom = wanted.and_then(|it| self.near_miss(&it, &self.play.answers()));
                    let reason = format!("{it} does not show {value}.");
                    return Err(Finding::wrong(self.play, reason, expected).showing(symptom));
                }
                (Miss::Surplus(value, line), _) => {
                    let expected = format!("\"{line}\", in any words");
                    return self.wrong(
                        format!("{it} shows {value}, which is no part of the answer."),
                        expected,
                    );
                }
                (Miss::Disordered(_), Some(false)) => {}
                (Miss::Disordered(values), in_order) => {
                    let reason = format!("{it} shows {values}, but not as often or in that order.");
                    if in_order.is_some() {
                        return self.wrong(reason, values);
                    }
                    doubt.get_or_insert(reason);
                }
                (Miss::Doubtful(reason), _) => drop(doubt.get_or_insert(reason)),
            }
        }
        match doubt {
            Some(reason) if self.play.broke() => self.wrong(reason, "no crash"),
            Some(reason) => Err(Finding::unsure(Some(self.play), reason)),
            None => Ok(()),
        }
    }

    /// What the program showed, less its opening, its questions and whatever it shows in any case.
    fn where_it_answers(&self, references: &[String]) -> Judged<String> {
        let has_value = |reply: &String| self.check.values.iter().any(|line| line.finds(reply));
        let first = references.iter().position(has_value).unwrap_or(0);
        let last = self.play.replies.len() - 1;
        if first == 0 && last > 0 {
            return Ok(self.play.text());
        }
        let reply = |turn: usize| match self.play.news(turn) {
            news if turn < first.min(last) => reading::without_lines(&news, reading::prompt(&news)),
            news => news,
        };
        let shown = (usize::from(last > 0)..=last).map(reply).join("\n");
        let (mut constant, mut compared) = (shown.clone(), 0);
        for other in self.unlike_fixtures().take(2) {
            let Ok(other) = self.subject.play_fixture(other) else { continue };
            constant = reading::without_lines(
                &constant,
                &reading::without_lines(&constant, &other.text()),
            );
            compared += 1;
        }
        // If nothing else has a value in it, the same answer each time is still its answer.
        let rest = reading::without_lines(&shown, &constant);
        Ok(if compared == 2 && !reading::numbers(&rest).is_empty() { rest } else { shown })
    }

    /// The fixtures like this one in which the reference shows none of this one's values.
    fn unlike_fixtures(&self) -> impl Iterator<Item = &Fixture> {
        let (ours, shown) = (self.blanks_of(self.fixture), self.fixture.replies().join("\n"));
        let fixtures = self.subject.target.program.fixtures.iter();
        fixtures.filter(move |other| {
            let theirs = self.blanks_of(other);
            // One die's number may stand for another die there, on a line of the same words.
            let rest = reading::without_lines(&other.replies().join("\n"), &shown);
            other.function() == self.fixture.function()
                && !theirs.is_empty()
                && theirs.iter().all(|it| !ours.contains(it))
                && reading::numbers(&rest).iter().all(|it| !ours.contains(&it.to_string()))
        })
    }

    fn blanks_of(&self, fixture: &Fixture) -> Vec<String> {
        let shown = fixture.replies().join("\n");
        let blanks = self.check.values.iter().flat_map(|line| line.blanks_in(&shown));
        blanks
            .flat_map(|it| {
                it.split([' ', ',']).filter(|it| !it.is_empty()).map(str::to_owned).collect_vec()
            })
            .collect()
    }

    /// The words that the reference gives as answers in any fixture.
    fn other_answers(&self) -> BTreeSet<String> {
        let has_words = self.check.values.iter().any(|line| line.blanks.contains(&Blank::Words));
        let fixtures = self.subject.target.program.fixtures.iter().filter(|_| has_words);
        fixtures.flat_map(|it| self.blanks_of(it)).flat_map(|it| reading::words(&it)).collect()
    }

    fn contrast(&self) -> Judged {
        let patterns = self.check.contrast.iter();
        let mut doubt = Ok(());
        for fixture in patterns.flat_map(|pattern| self.subject.target.program.matching(pattern)) {
            let (ours, Some(theirs)) = (self.snapshot()?, &fixture.snapshot) else { continue };
            // Runs of other lengths or of other functions differ whatever the program decides.
            if ours.turns.len() != theirs.turns.len()
                || fixture.function() != self.fixture.function()
            {
                continue;
            }
            let other = match self.subject.play_fixture(fixture) {
                Err(Finding::Unsure(_) | Finding::Skipped) => continue,
                played => played?,
            };
            let (ours, theirs) = (self.fixture.replies(), fixture.replies());
            let here = Side::new(self.fixture, &ours.join("\n"), &self.play.text());
            let there = Side::new(fixture, &theirs.join("\n"), &other.text());
            let case = match [&fixture.request.args[..], &fixture.input].concat().join(", ") {
                given if fixture.hidden || given.is_empty() => "another case".to_owned(),
                given => format!("`{given}`"),
            };
            let [answer, their_answer] = [&ours, &theirs].map(|all| at(all, Some(Place::Last)));
            let expected = match reading::last_line(&answer).trim() {
                "" => "nothing more".to_owned(),
                line => format!("\"{line}\", in any words"),
            };
            if here.is_worded_apart(&there)
                && has_own_words(&answer, &their_answer)
                && at(&self.play.replies, Some(Place::Last)).trim().is_empty()
            {
                return self.wrong("It shows nothing at the end.".to_owned(), expected);
            }
            match here.against(&there) {
                Contrast::Holds => {}
                Contrast::Confused => {
                    return self
                        .wrong(format!("It gives the same answer here as for {case}."), expected);
                }
                Contrast::Swapped => {
                    let reason = format!("Its answer reads like the one that {case} calls for.");
                    doubt = Err(Finding::unsure(Some(self.play), reason));
                }
            }
        }
        doubt
    }

    /// Whether the fixture's randomness must give every right program the reference's outcomes.
    fn had_the_same_randomness(&self) -> Judged<bool> {
        if self.subject.matching()?.is_borne_out() {
            return Ok(true);
        }
        let (randomness, draws) = (&self.fixture.request.randomness, &self.play.transcript.draws);
        let Some(size) = randomness.picks.first().and_then(|pick| pick.of) else {
            let is_unscripted = randomness.picks.is_empty() && randomness.seed.is_none();
            return Ok(is_unscripted || (draws.is_empty() && self.subject.abilities()?.logs_draws));
        };
        Ok(draws.is_empty() || draws.iter().any(|draw| draw.outcomes.is_none_or(|n| n == size)))
    }
}
