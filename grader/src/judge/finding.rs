//! Why a check stopped short of passing.

use std::rc::Rc;

use super::play::Play;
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
    /// Which of the play's steps shows it.
    pub step: Option<usize>,
    /// The line whose fault this is, provided that it failed.
    pub after: Option<String>,
    /// The words that a person must read, if nothing else is in doubt.
    pub wording: Option<Wording>,
}

impl Finding {
    pub fn wrong(play: &Rc<Play>, reason: impl Into<String>, expected: impl Into<String>) -> Self {
        let (reason, expected) = (reason.into(), Some(expected.into()));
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

    pub fn at_step(mut self, step: usize) -> Self {
        if let Self::Wrong(seen) | Self::Unsure(seen) = &mut self {
            seen.step = Some(step);
        }
        self
    }

    pub fn with_diff(mut self, diff: String) -> Self {
        if let Self::Wrong(seen) = &mut self {
            seen.diff = Some(diff);
        }
        self
    }
}

impl From<anyhow::Error> for Finding {
    fn from(error: anyhow::Error) -> Self {
        Self::Trouble(error)
    }
}
