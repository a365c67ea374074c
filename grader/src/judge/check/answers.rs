//! The checks that hold a play to the reference's answers, and not to its wording.

use super::{Checker, at, replies};
use crate::judge::contrast::{Contrast, Side, has_own_words};
use crate::judge::finding::{Finding, Judged};
use crate::judge::play::Trial;
use crate::judge::reading;
use crate::judge::values::{self, Miss};
use crate::rubric::{Fixture, Place};

impl Checker<'_> {
    pub(super) fn answers(&self) -> Judged {
        match self.values().and_then(|()| self.contrast()) {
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
        let reference = replies(self.snapshot()?);
        let misses = self.places().into_iter().flat_map(|place| {
            let (reference, shown) = (at(&reference, place), at(&self.play.replies, place));
            values::misses(&self.check.values, &reference, &shown, self.tolerance())
        });
        let mut misses: Vec<_> = misses.map(|miss| ("It", miss)).collect();
        for (name, wanted) in &self.snapshot()?.files {
            let got = self.play.transcript.files.get(name).map_or("", String::as_str);
            let missed = values::misses(&self.check.values, wanted, got, self.tolerance());
            misses.extend(missed.into_iter().map(|miss| (name.as_str(), miss)));
        }
        let mut doubt = None;
        for (it, miss) in misses {
            match (miss, self.check.in_order) {
                (Miss::Absent(value, line), _) => {
                    let expected = format!("{value}, as in \"{line}\" but in any words");
                    return self.wrong(format!("{it} does not show {value}."), expected);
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

    fn contrast(&self) -> Judged {
        let patterns = self.check.contrast.iter();
        let mut doubt = Ok(());
        for fixture in patterns.flat_map(|pattern| self.subject.program.matching(pattern)) {
            let (ours, Some(theirs)) = (self.snapshot()?, &fixture.snapshot) else { continue };
            // Runs of other lengths or of other functions differ whatever the program decides.
            let function =
                |fixture: &Fixture| fixture.request.call.clone().map(|call| call.function);
            if ours.turns.len() != theirs.turns.len() || function(fixture) != function(self.fixture)
            {
                continue;
            }
            let other = match self.beside(&Trial::of(fixture)) {
                Err(Finding::Unsure(_)) => continue,
                played => played?,
            };
            let (ours, theirs) = (replies(ours), replies(theirs));
            let here = Side::new(self.fixture, &ours.join("\n"), &self.play.text());
            let there = Side::new(fixture, &theirs.join("\n"), &other.text());
            let case = match [&fixture.request.args[..], &fixture.input].concat().join(", ") {
                given if fixture.hidden || given.is_empty() => "another case".to_owned(),
                given => format!("`{given}`"),
            };
            let [answer, their_answer] = [&ours, &theirs].map(|all| at(all, Some(Place::Last)));
            let expected =
                format!("the sense of \"{}\", in any words", reading::last_line(&answer));
            if here.is_worded_apart(&there)
                && has_own_words(&answer, &their_answer)
                && at(&self.play.replies, Some(Place::Last)).trim().is_empty()
            {
                return self.wrong("It shows nothing at the end.".to_owned(), expected);
            }
            match here.against(&there) {
                Contrast::Holds => {}
                Contrast::Confused => {
                    return self.wrong(format!("It does not tell this from {case}."), expected);
                }
                Contrast::Swapped => {
                    let reason = format!("Its answer reads like the one that {case} calls for.");
                    doubt = Err(Finding::unsure(Some(self.play), reason));
                }
            }
        }
        // The run to show on a pass is this one, and not the last that it was compared with.
        self.subject.remarks.borrow_mut().example = Some(self.play.clone());
        doubt
    }

    /// Whether the fixture's randomness must give every right program the reference's outcomes.
    fn had_the_same_randomness(&self) -> Judged<bool> {
        let (randomness, draws) = (&self.fixture.request.randomness, &self.play.transcript.draws);
        let Some(size) = randomness.picks.first().and_then(|pick| pick.of) else {
            let is_unscripted = randomness.picks.is_empty() && randomness.seed.is_none();
            return Ok(is_unscripted || (draws.is_empty() && self.subject.abilities()?.watch));
        };
        Ok(draws.is_empty() || draws.iter().any(|draw| draw.outcomes.is_none_or(|n| n == size)))
    }
}
