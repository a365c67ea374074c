//! What an answer did to a run, in a form that is the same for answers that are treated alike.

use super::handout::unechoed;
use crate::judge::runs::Run;
use crate::text::visible;
use crate::types::Ending;

/// No word of any prompt, and no answer that a program looks for.
pub const NONSENSE: &str = "qzx";
/// This much of a reply tells it from another, so a flood costs little to compare.
const MOST_READ: usize = 2000;

#[derive(PartialEq)]
pub struct Effect {
    shown: Vec<String>,
    waits: usize,
    ending: String,
}

impl Effect {
    /// What followed the transcript's turn `after`, less any echo of `answer` or of nonsense.
    pub fn of(run: &Run, after: usize, answer: &str) -> Self {
        let replies: Vec<String> =
            run.transcript.turns.iter().skip(after).map(|turn| head(&turn.shown)).collect();
        let ending = match &run.transcript.ending {
            // Its message would quote the answer.
            Ending::Crashed(crash) => format!("{:?}", crash.frames),
            ending => ending.to_string().replace(NONSENSE, answer),
        };
        Self {
            shown: unechoed(&replies, &[answer.to_owned(), NONSENSE.to_owned()]),
            waits: run.prompts.len(),
            ending,
        }
    }
}

pub fn head(shown: &str) -> String {
    visible(&shown[..shown.floor_char_boundary(MOST_READ)])
}
