//! What a decision was made against, and how that differs from what is there now.

use serde::{Deserialize, Serialize};

use super::shard::stamp;
use crate::types::{Line, Outcome, Points};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Basis {
    /// The digest of the files that were judged, which may be a corrected copy.
    files: String,
    /// A stamp of how the line is scored. Its title and hint may be reworded freely.
    terms: String,
    gist: Gist,
    /// The rubric's fingerprint, and a stamp of the verdict's reason.
    rubric: String,
    reason: String,
}

/// A verdict without its words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Gist {
    Pass,
    Fail(Points),
    Pending(Option<Points>),
    Error,
}

impl Basis {
    pub fn new(files: &str, line: &Line, outcome: &Outcome, rubric: &str) -> Self {
        let (gist, reason) = match outcome {
            Outcome::Pass => (Gist::Pass, ""),
            Outcome::Fail { reason, earned, .. } => (Gist::Fail(*earned), reason.as_str()),
            Outcome::Pending { reason, proposed } => (Gist::Pending(*proposed), reason.as_str()),
            Outcome::Error { .. } => (Gist::Error, ""),
        };
        let bands: Vec<_> = line.bands.iter().map(|band| (band.from, band.to)).collect();
        Self {
            files: files.to_owned(),
            terms: stamp(&(line.kind, line.extra_credit, line.weight, bands)),
            gist,
            rubric: rubric.to_owned(),
            reason: stamp(&reason),
        }
    }

    /// What has changed between this and `now`, if anything that matters to a decision.
    pub fn change(&self, now: &Self) -> Option<&'static str> {
        if self.files != now.files {
            Some("a correction has changed the files")
        } else if self.terms != now.terms {
            Some("the line is scored in another way")
        } else if self.gist != now.gist {
            Some("the verdict has changed")
        // By the same rubric, another reason is only a newer grader's wording.
        } else if self.rubric != now.rubric && self.reason != now.reason {
            Some("the rubric now gives another reason")
        } else {
            None
        }
    }

    /// Without the rubric's fingerprint, which changes with any other line too.
    pub fn visible(self) -> Self {
        Self { rubric: String::new(), ..self }
    }

    /// Such as "the grader now gives 2 of 3".
    pub fn describe(&self, worth: Points) -> String {
        match self.gist {
            Gist::Pass => format!("the grader now passes it, with {worth} of {worth}"),
            Gist::Fail(points) => format!("the grader now gives {points} of {worth}"),
            Gist::Pending(Some(points)) => format!("the grader now proposes {points} of {worth}"),
            Gist::Pending(None) => "the grader leaves it to a person".into(),
            Gist::Error => "the grader could not judge it".into(),
        }
    }
}
