//! Tells which students share a fault, so that one decision can serve them all.
//!
//! Students word their programs differently, so whole dialogues seldom match. A *fault* is therefore
//! the same verdict on the same runs and pictures, and within it the page shows each distinct *evidence* once.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::LazyLock;

use regex::Regex;
use serde::Serialize;

use crate::text::plain;
use crate::types::{Ending, Evidence, Outcome, Verdict};

/// The same crash is the same fault wherever in the file it happens.
static PLACE: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r" in [^,\n]+, line \d+").expect("the pattern is fixed"));

/// Keys that are equal for equal faults and for equal evidence. They are never stored.
#[derive(Debug, Serialize)]
pub struct Likeness {
    reason: String,
    fault: String,
    evidence: String,
}

impl Likeness {
    /// `None` for a line that passed.
    pub fn of(verdict: &Verdict) -> Option<Self> {
        let (reason, points) = match &verdict.outcome {
            Outcome::Pass => return None,
            Outcome::Fail { reason, earned, .. } => (reason, Some(*earned)),
            Outcome::Pending { reason, proposed } => (reason, *proposed),
            Outcome::Error { reason } => (reason, None),
        };
        let reason = plain(&PLACE.replace_all(reason, ""));
        let mut hasher = DefaultHasher::new();
        (&reason, points, std::mem::discriminant(&verdict.outcome)).hash(&mut hasher);
        for evidence in &verdict.evidence {
            if let Evidence::Run(run) = evidence {
                (&run.setting, &run.expected).hash(&mut hasher);
                // A crash is one fault however far the drawing had come.
                if !matches!(run.ending, Ending::Crashed(_)) {
                    run.pictures.as_ref().map(|it| &it.likeness).hash(&mut hasher);
                }
            }
        }
        let fault = format!("{:x}", hasher.finish());
        for evidence in &verdict.evidence {
            match evidence {
                Evidence::Run(run) => {
                    (&run.command, run.ending.to_string()).hash(&mut hasher);
                    run.pictures.as_ref().map(|it| &it.likeness).hash(&mut hasher);
                    run.turns.iter().for_each(|turn| (&turn.shown, &turn.typed).hash(&mut hasher));
                }
                Evidence::Source(excerpt) => (&excerpt.code, &excerpt.remark).hash(&mut hasher),
            }
        }
        Some(Self { reason, fault, evidence: format!("{:x}", hasher.finish()) })
    }
}
