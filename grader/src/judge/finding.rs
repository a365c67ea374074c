//! Why a check stopped short of passing.

use std::rc::Rc;

use super::play::Play;
use super::symptom::Symptom;
use crate::rubric::Check;
use crate::types::Wording;

/// A check passes by returning `Ok`.
pub type Judged<T = ()> = Result<T, Finding>;

pub enum Finding {
    /// The run shows a fault.
    Wrong(Box<Seen>),
    /// The evidence decides nothing, so a person must.
    Unsure(Box<Seen>),
    /// The case says nothing of this line, as when its scene cannot be set in this program.
    Skipped,
    /// The grader could not do its job.
    Trouble(anyhow::Error),
}

#[derive(Default)]
pub struct Seen {
    /// A whole sentence.
    pub reason: String,
    pub play: Option<Rc<Play>>,
    pub expected: Option<String>,
    pub diff: Option<String>,
    pub symptom: Option<Symptom>,
    /// The author's, for this very fault.
    pub hint: Option<String>,
    /// The check is one on crashes, so its hint holds for a crash too.
    pub looks_for_a_crash: bool,
    /// Which of the play's replies shows it, if it is one alone.
    pub reply: Option<usize>,
    /// Which of the play's steps shows it.
    pub step: Option<usize>,
    /// The line whose fault this is, provided that it failed.
    pub after: Option<String>,
    /// The words that a person must read, if nothing else is in doubt.
    pub wording: Option<Wording>,
}

impl Finding {
    /// `expected` may be empty, if the reason says all.
    pub fn wrong(play: &Rc<Play>, reason: impl Into<String>, expected: impl Into<String>) -> Self {
        let (reason, expected) = (reason.into(), Some(expected.into()).filter(|it| !it.is_empty()));
        Self::Wrong(Box::new(Seen {
            reason,
            play: Some(play.clone()),
            expected,
            ..Seen::default()
        }))
    }

    pub fn unsure(play: Option<&Rc<Play>>, reason: impl Into<String>) -> Self {
        Self::Unsure(Box::new(Seen {
            reason: reason.into(),
            play: play.cloned(),
            ..Seen::default()
        }))
    }

    pub fn showing(self, symptom: impl Into<Option<Symptom>>) -> Self {
        self.amend(|seen| seen.symptom = symptom.into())
    }

    pub fn in_reply(self, reply: Option<usize>) -> Self {
        self.amend(|seen| seen.reply = reply)
    }

    /// With the hint of the check that found it, unless a script gave one.
    pub fn found_by(self, check: &Check) -> Self {
        self.amend(|seen| {
            seen.looks_for_a_crash = seen.hint.is_none() && check.crashes == Some(false);
            seen.hint = seen.hint.take().or_else(|| check.hint.clone());
        })
    }

    pub fn at_step(self, step: usize) -> Self {
        self.amend(|seen| seen.step = Some(step))
    }

    pub fn with_diff(self, diff: String) -> Self {
        self.amend(|seen| seen.diff = Some(diff))
    }

    fn amend(mut self, change: impl FnOnce(&mut Seen)) -> Self {
        if let Self::Wrong(seen) | Self::Unsure(seen) = &mut self {
            change(seen);
        }
        self
    }
}

impl From<anyhow::Error> for Finding {
    fn from(error: anyhow::Error) -> Self {
        Self::Trouble(error)
    }
}
