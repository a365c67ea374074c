//! The checks on how often a program asks, and on how it ends.

use super::Checker;
use crate::judge::finding::Judged;
use crate::rubric::{Expect, Place};
use crate::text::count;
use crate::types::Ending;

impl Checker<'_> {
    pub(super) fn course(&self) -> Judged {
        self.questions()?;
        self.ending()
    }

    fn questions(&self) -> Judged {
        let (play, last) = (self.play, self.play.replies.len() - 1);
        let wanted = match &self.check.asks {
            None => None,
            Some(Expect::Given(asks)) => Some(*asks),
            Some(Expect::AsReference) => {
                let snapshot = self.snapshot()?;
                Some(snapshot.turns.len() - usize::from(snapshot.ending != Ending::Waiting))
            }
        };
        let is_short = self.check.asks_again == Some(true) && last < self.fixture.input.len();
        match wanted {
            Some(wanted) if play.asks > wanted && wanted > 0 => {
                let reason = format!("It asks again{}, and should not.", play.after(wanted));
                self.wrong(reason, format!("{} in all", count(wanted, "question")))
            }
            Some(0) if play.asks > 0 => self.wrong("It asks for input.".to_owned(), "no question"),
            _ if is_short || wanted.is_some_and(|wanted| play.asks < wanted) => self.stops_asking(),
            _ => Ok(()),
        }
    }

    fn stops_asking(&self) -> Judged {
        match self.play.replies.len() - 1 {
            0 => self.wrong("It does not ask for its input.".to_owned(), "a question"),
            last => {
                let reason = format!("It does not ask again{}.", self.play.after(last));
                self.wrong(reason, "that it asks again")
            }
        }
    }

    fn ending(&self) -> Judged {
        let (check, play) = (self.check, self.play);
        let (ending, last) = (&play.transcript.ending, play.replies.len() - 1);
        // Beside a situation, a crash counts only in that situation's own reply.
        let is_here = |place: &Option<Place>| match (place, &check.situation) {
            (Some(Place::After(turn)), Some(_)) => play.broke_in(*turn.min(&last)),
            _ => play.broke(),
        };
        match (check.ends, check.crashes) {
            (Some(true), _) if !play.ended() => {
                self.wrong(format!("It goes on asking{}.", play.after(last)), "that it ends")
            }
            (Some(false), _) if *ending != Ending::Waiting => self.stops_asking(),
            (_, Some(false)) if self.places.iter().any(is_here) => {
                self.wrong(ending.sentence(), "no crash")
            }
            (_, Some(true)) if !play.crashed(self.subject.abilities()?) => {
                self.wrong(ending.sentence(), "that it raises an error")
            }
            _ => match check.exit_status.filter(|&status| *ending != Ending::Exited(status)) {
                Some(status) => {
                    self.wrong(ending.sentence(), format!("that it ends with status {status}"))
                }
                None => Ok(()),
            },
        }
    }
}
