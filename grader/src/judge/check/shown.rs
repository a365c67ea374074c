//! The checks on the phrases and numbers that a play must show.

use super::{Checker, at};
use crate::judge::finding::{Finding, Judged};
use crate::judge::reading::{self, Number, Said};
use crate::judge::symptom::Symptom;
use crate::rubric::{Expect, Place};

impl Checker<'_> {
    pub(super) fn shown(&self) -> Judged {
        let last = self.play.replies.len() - 1;
        let reply = |place| if let Place::After(reply) = place { reply.min(last) } else { last };
        let judge = |&place| self.shown_at(place).map_err(|it| it.in_reply(place.map(reply)));
        self.places.iter().try_for_each(judge)
    }

    fn shown_at(&self, place: Option<Place>) -> Judged {
        let (shown, when) = (at(&self.play.replies, place), self.when(place));
        let lacks = |what: String, symptom: Option<Symptom>| {
            let reason = format!("It does not show {what}{when}.");
            Err(Finding::wrong(self.play, reason, format!("{what}{when}")).showing(symptom))
        };
        if let Some(phrase) = self.check.says.iter().find(|p| self.subject.count(&shown, p) == 0) {
            let symptom = if self.is_understood { Symptom::Reworded } else { Symptom::OtherWords };
            // Only a situation tells that the program has something of its own to say there.
            return lacks(format!("\"{phrase}\""), self.check.situation.as_ref().map(|_| symptom));
        }
        let is_said = |phrase: &&String| {
            reading::find(&shown, phrase, self.subject.target.words).contains(&Said::Exactly)
        };
        if let Some(phrase) = self.check.never_says.iter().find(is_said) {
            return self
                .wrong(format!("It shows \"{phrase}\"{when}."), format!("no \"{phrase}\"{when}"));
        }
        if let Some(pattern) = self.check.matches.as_ref().filter(|p| !p.0.is_match(&shown)) {
            return lacks(format!("text of the form {}", pattern.0), None);
        }
        let wanted = match &self.check.shows {
            None => Vec::new(),
            Some(Expect::Given(given)) => given.iter().map(|n| Number::new(&n.0)).collect(),
            Some(Expect::AsReference) => reading::numbers(&at(&self.references()?, place)),
        };
        match wanted.iter().find(|number| !reading::shows(&shown, number, self.tolerance())) {
            Some(number) => lacks(format!("the number {number}"), self.near_miss(number, &shown)),
            None => Ok(()),
        }
    }

    /// What is to be made of a number that it shows in place of the wanted one, and that neither
    /// the input nor the reference has.
    pub(super) fn near_miss(&self, wanted: &Number, shown: &str) -> Option<Symptom> {
        let (request, input) = (&self.fixture.request, &self.fixture.input);
        let given = input.iter().chain(&request.args).chain(&request.batch).cloned();
        let called = request.call.iter().flat_map(|it| &it.args).map(ToString::to_string);
        let known = given.chain(called).chain(self.fixture.replies());
        let known: Vec<f64> =
            known.flat_map(|it| reading::numbers(&it)).map(|it| it.value()).collect();
        let mut own = reading::numbers(shown);
        own.retain(|number| !known.contains(&number.value()));
        // Among many numbers, one is near by chance.
        Symptom::of_numbers(&own, wanted).filter(|_| own.len() <= 3)
    }

    /// Ends a sentence about a place in the dialogue.
    pub(super) fn when(&self, place: Option<Place>) -> String {
        match place {
            None => String::new(),
            Some(Place::After(0)) if self.fixture.input.is_empty() => String::new(),
            Some(Place::After(0)) => " before it takes any input".to_owned(),
            Some(Place::After(reply)) => self.play.after(reply),
            Some(Place::Last) => " at the end".to_owned(),
        }
    }
}
