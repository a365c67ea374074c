//! The check `draws`: a program can draw all that the reference can, and nothing else, and draws
//! just as often.

use std::rc::Rc;

use itertools::Itertools;

use super::fit::Fit;
use super::outcomes::{out_of_range, refuse_fixed_seed};
use super::round::{Round, State};
use super::{Hidden, Matching, Rounds};
use crate::judge::finding::{Finding, Judged};
use crate::judge::play::{Play, Trial};
use crate::judge::subject::Subject;
use crate::judge::symptom::Symptom;
use crate::rubric::Fixture;

/// A reference with this many outcomes may draw a fraction, whose first and last parts are not its ends.
const PARTS: u64 = 60;

impl Matching {
    pub fn judge(&self, subject: &Subject<'_>) -> Judged {
        let rounds = Rounds::of(subject);
        let first = rounds.fixtures.values().flatten().filter_map(|it| self.trial(it)).next();
        let Some(first) =
            first.or_else(|| rounds.fixtures.values().flatten().map(|it| Trial::of(it)).next())
        else {
            return Err(Finding::Skipped);
        };
        let play = subject.play(&first)?;
        let Some(round) = &self.round else { return as_written(&rounds) };
        let wrong = |reason: &str| Err(Finding::wrong(&play, reason, ""));
        if play.broke() && (!self.is_certain && play.replies.len() == 1) {
            return wrong("It does not start.");
        }
        refuse_fixed_seed(subject, &play)?;
        if round.count() == 1 {
            return wrong("It picks nothing at random.");
        }
        if !self.is_certain {
            return self.unread(&rounds, round, &play);
        }
        if let Some((hidden, _)) = self.table.iter().find(|(_, state)| state.is_none()) {
            return if self.is_cut_short {
                Err(Finding::unsure(Some(&play), "It has too many outcomes for the grader to try."))
            } else {
                Err(out_of_range(&play, &never(&rounds, hidden)))
            };
        }
        self.has_no_surplus(&rounds, round)?;
        self.stops_at_the_ends(&rounds, round)?;
        self.holds_still(&rounds, round)?;
        self.uses_one_draw(&rounds, round)?;
        self.draws_each_round(subject)?;
        subject.remarks.borrow_mut().example = Some(play);
        Ok(())
    }

    /// In words that we cannot read, a draw of the right size that changes the run must do.
    fn unread(&self, rounds: &Rounds<'_>, round: &Round, play: &Rc<Play>) -> Judged {
        let fixtures = rounds.fixtures.values().map(|fixtures| fixtures[0]);
        let mut texts = Vec::new();
        for state in self.table.values().flatten() {
            let plays = fixtures.clone().take(3).map(|it| played(rounds, round, it, &[state]));
            texts.push(plays.map_ok(|play| play.text()).collect::<Judged<Vec<_>>>()?);
        }
        let is_same_size = round.draws().len() == self.length
            && round.draws().iter().all(|it| Some(it.size) == rounds.size);
        if texts.len() > 1
            && texts.iter().all_equal()
            && play.replies.len() > play.trial.input.len()
        {
            Err(Finding::wrong(play, "What it picks at random makes no difference.", ""))
        } else if is_same_size && !rounds.subject.target.situations.all.is_empty() {
            Ok(())
        } else {
            Err(Finding::unsure(Some(play), "The grader cannot tell from its words what it draws."))
        }
    }

    /// Each of its states must be one of the reference's. Where the fixtures have only some of
    /// those, they have both ends.
    fn has_no_surplus(&self, rounds: &Rounds<'_>, round: &Round) -> Judged {
        let all = rounds.size.and_then(|size| size.checked_pow(self.length as u32));
        let is_complete = all == Some(self.table.len() as u64);
        let states = match round.draws() {
            _ if !self.fit.is_sound() && all.is_none_or(|all| round.count() <= all) => Vec::new(),
            _ if is_complete => round.states(),
            [only] if self.length == 1 => vec![vec![1], vec![only.size]],
            _ => Vec::new(),
        };
        // If it has faults of other kinds, a state is held only to what its known ones get right.
        let known = self.table.iter().filter_map(|(hidden, state)| Some((hidden, state.as_ref()?)));
        let known = known
            .map(|(hidden, state)| Ok((hidden, state, rounds.fit(hidden, round, state, false)?)));
        let known: Vec<(&Hidden, &State, Fit)> = known.collect::<anyhow::Result<_>>()?;
        for state in
            states.iter().rev().filter(|state| known.iter().all(|(_, known, _)| known != state))
        {
            let distance = |(_, other, _): &&(&Hidden, &State, Fit)| -> u64 {
                state.iter().zip(*other).map(|(a, b)| a.abs_diff(*b)).sum()
            };
            let fits = known.iter().sorted_by_key(distance).map(|(hidden, _, usual)| {
                anyhow::Ok(
                    rounds.fit(hidden, round, state, usual.is_sound())?.score() >= usual.score(),
                )
            });
            if !fits.process_results(|mut fits| fits.any(|fits| fits))? && !rounds.is_spent() {
                let fixture =
                    rounds.fixtures.values().flatten().next_back().ok_or(Finding::Skipped)?;
                return Err(surplus(
                    &played(rounds, round, fixture, &[state])?,
                    rounds,
                    round,
                    all,
                ));
            }
        }
        Ok(())
    }

    /// The fixtures of a long range leave room for a secret of 0 to pass for one of 17. So where the
    /// program's outcomes keep the reference's order, those past either end must be drawn again, or
    /// come to one of the ends.
    fn stops_at_the_ends(&self, rounds: &Rounds<'_>, round: &Round) -> Judged {
        let ([only], Some(size), true) = (round.draws(), rounds.size, self.fit.is_sound()) else {
            return Ok(());
        };
        let known =
            self.table.iter().filter_map(|(hidden, state)| match (&*hidden.0, state.as_deref()) {
                (&[outcome], Some(&[own])) => Some((hidden, outcome, own)),
                _ => None,
            });
        let mut known = known.collect_vec();
        known.sort_by_key(|&(_, _, own)| own);
        let &[(low, first, lowest), .., (high, last, highest)] = &known[..] else { return Ok(()) };
        let is_sampled = first.abs_diff(last) + 1 == size && (known.len() as u64) < size;
        let steps = known.iter().map(|(_, outcome, own)| (outcome.abs_diff(first), own - lowest));
        let past = match round.is_counted() {
            true if steps.clone().all(|(step, own)| step == own) => [lowest - 1, highest + 1],
            false if steps.is_sorted() && size != PARTS => [1, only.size],
            _ => return Ok(()),
        };
        for ((end, own), past) in [(low, lowest), (high, highest)].into_iter().zip(past) {
            if !is_sampled || !(1..=only.size).contains(&past) {
                continue;
            }
            let (state, fixture) = (vec![past], rounds.fixtures[end][0]);
            let play = played(rounds, round, fixture, &[&state])?;
            let usual = played(rounds, round, fixture, &[&vec![own]])?;
            let is_like = |end| rounds.fit(end, round, &state, true).map(Fit::is_sound);
            if round.count_in(&play) == round.count_in(&usual) && !is_like(low)? && !is_like(high)?
            {
                return Err(surplus(&play, rounds, round, Some(size)));
            }
        }
        Ok(())
    }

    /// Where the reference draws once for several answers, a second draw must change nothing.
    fn holds_still(&self, rounds: &Rounds<'_>, round: &Round) -> Judged {
        let states = || self.table.values().flatten();
        for (hidden, fixtures) in &rounds.fixtures {
            let Some(Some(state)) = self.table.get(hidden) else { continue };
            for fixture in fixtures.iter().filter(|it| it.input.len() > 1) {
                let held = played(rounds, round, fixture, &[state])?;
                let early =
                    round.draws_in(&held).filter(|draw| held.reply_at(draw.at) == 0).count();
                let early = (early / round.draws().len().max(1)).max(1);
                if round.count_in(&held).is_none_or(|count| count <= early) {
                    continue;
                }
                for other in [states().next(), states().next_back()].into_iter().flatten() {
                    let moved = played(
                        rounds,
                        round,
                        fixture,
                        &[vec![state; early], vec![other]].concat(),
                    )?;
                    let [held, fit] =
                        [&held, &moved].map(|play| Fit::seen(rounds.subject, fixture, play));
                    if fit.score() < held.score() {
                        return Err(Finding::wrong(
                            &moved,
                            "It draws again in the middle of a game.",
                            "one draw for the whole game",
                        )
                        .showing(Symptom::DrawsTooOften));
                    }
                }
            }
        }
        Ok(())
    }

    /// A program that draws twice for the reference's once may drop either, and must not show one
    /// and use the other.
    fn uses_one_draw(&self, rounds: &Rounds<'_>, round: &Round) -> Judged {
        let known =
            || self.table.iter().filter_map(|(hidden, state)| Some((hidden, state.as_ref()?)));
        let (Some(first), Some(last)) = (known().next(), known().next_back()) else {
            return Ok(());
        };
        for ((hidden, state), (_, other)) in [(first, last), (last, first)] {
            for fixture in rounds.fixtures[hidden].iter().filter(|it| it.input.len() <= 1) {
                let held = played(rounds, round, fixture, &[state])?;
                if self.length != 1 || round.count_in(&held) != Some(2) {
                    continue;
                }
                let score = |play: &Play| Fit::seen(rounds.subject, fixture, play).score();
                let one = played(rounds, round, fixture, &[state, other])?;
                let two = played(rounds, round, fixture, &[other, state])?;
                if score(&one).max(score(&two)) < score(&held) {
                    let reason = "It draws twice, and uses both outcomes as if they were one.";
                    return Err(
                        Finding::wrong(&one, reason, "one draw").showing(Symptom::DrawsTooOften)
                    );
                }
            }
        }
        Ok(())
    }

    /// Where the reference draws again, so must the program, and in the same way.
    fn draws_each_round(&self, subject: &Subject<'_>) -> Judged {
        let is_later = |it: &&Fixture| it.request.randomness.picks.len() > self.length;
        for fixture in subject.target.drawn_fixtures().into_iter().filter(is_later) {
            let Some(trial) = self.trial(fixture) else { continue };
            let play = subject.play(&trial)?;
            if !self.draws_again(fixture, &play) {
                // With the wrong secret, the last answer may go to a question that it is not for.
                let mut shorter = trial.clone();
                shorter.input.truncate(play.replies.len().saturating_sub(2));
                let play = if play.broke() { subject.play(&shorter)? } else { play };
                let reason = "It does not draw again for the second round.";
                let finding = Finding::wrong(&play, reason, "a new draw for each round");
                return Err(finding.showing(Symptom::DrawsOnce));
            }
        }
        Ok(())
    }
}

/// An executable that takes `--draws` is held to the fixtures' own.
fn as_written(rounds: &Rounds<'_>) -> Judged {
    let mut total = Fit::default();
    for (hidden, fixtures) in &rounds.fixtures {
        for fixture in fixtures {
            let play = rounds.subject.play(&Trial::of(fixture))?;
            let fit = Fit::seen(rounds.subject, fixture, &play);
            if fit.shown < 0 || (play.broke() && fit == Fit::default()) {
                return Err(out_of_range(&play, &never(rounds, hidden)));
            }
            total = total + fit;
        }
    }
    if total.is_perfect() {
        Ok(())
    } else {
        Err(Finding::unsure(None, "The grader cannot see what it draws."))
    }
}

/// `all` is how many outcomes the reference has.
fn surplus(play: &Rc<Play>, rounds: &Rounds<'_>, round: &Round, all: Option<u64>) -> Finding {
    let reason = match all {
        Some(all) if round.count() > all && round.is_counted() => {
            let wanted = range(rounds).unwrap_or_else(|| all.to_string());
            format!("It has {} outcomes, and the handout {wanted}.", round.count())
        }
        _ => "It can draw something that the handout does not allow.".to_owned(),
    };
    out_of_range(play, &reason)
}

fn played(
    rounds: &Rounds<'_>,
    round: &Round,
    fixture: &Fixture,
    states: &[&State],
) -> Judged<Rc<Play>> {
    let mut trial = Trial::of(fixture);
    trial.request.randomness = round.randomness(states);
    rounds.subject.play(&trial)
}

/// "10, from 3 to 12", if the reference shows that it draws from whole numbers in a row.
fn range(rounds: &Rounds<'_>) -> Option<String> {
    let target = rounds.subject.target;
    let shown = rounds.fixtures.values().flatten().filter(|it| !it.hidden).flat_map(|fixture| {
        let lines = target.checks_on(fixture).flat_map(|check| check.drawn());
        lines.flat_map(|line| line.blanks_in(&fixture.replies().join("\n"))).collect_vec()
    });
    let (least, most) = shown.filter_map(|it| it.parse::<i64>().ok()).minmax().into_option()?;
    let size = rounds.size.filter(|&size| most.abs_diff(least).checked_add(1) == Some(size))?;
    Some(format!("{size}, from {least} to {most}"))
}

/// Says that it never draws what the reference drew, by its value or else by what it leads to.
fn never(rounds: &Rounds<'_>, hidden: &Hidden) -> String {
    let (target, fixtures) = (rounds.subject.target, &rounds.fixtures[hidden]);
    let open: Vec<&Fixture> = fixtures.iter().copied().filter(|it| !it.hidden).collect();
    let shown = open.iter().find_map(|fixture| {
        let lines = target.checks_on(fixture).flat_map(|check| check.drawn());
        let values =
            lines.flat_map(|line| line.blanks_in(&fixture.replies().join("\n"))).join(" and ");
        let returned = fixture.returned().map(crate::text::literal);
        Some(values).filter(|values| !values.is_empty()).or(returned)
    });
    let situations = &target.situations;
    let cases =
        open.iter().flat_map(|fixture| situations.cases_in(fixture)).filter(|(_, it)| it.turn > 0);
    let commonness = |situation: usize| {
        situations.cases.iter().filter(|it| it.situations.contains(&situation)).count()
    };
    let cases = cases.filter_map(|(_, case)| Some((case, *case.situations.first()?)));
    let telling = cases.min_by_key(|(case, situation)| {
        (
            case.fixture.ending() == Some(&crate::types::Ending::Waiting)
                && case.turn < case.fixture.input.len(),
            commonness(*situation),
        )
    });
    let told = telling.map(|(case, situation)| {
        let line = situations.all[situation].line.for_people();
        format!("Whatever it draws, `{}` never gets \"{line}\".", case.fixture.input[case.turn - 1])
    });
    let shown = shown.map(|value| format!("It never comes up with {value}."));
    shown.or(told).unwrap_or_else(|| "One of the handout's outcomes never comes up.".to_owned())
}
