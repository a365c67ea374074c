//! One student's standing: the verdicts, with people's decisions laid over them.

use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Fault, Grading, Line, Outcome, Outline, Points, Verdict};

/// What every report and export reads.
#[derive(Clone, Debug)]
pub struct Scorecard {
    pub id: String,
    pub name: Option<String>,
    pub late: bool,
    pub notes: Vec<String>,
    pub lines: Vec<Scored>,
    pub adjustments: Vec<Adjustment>,
    /// In the order of the code. What they take off is among the adjustments.
    pub annotations: Vec<Pinned>,
    /// The text of each file that has any, by its path.
    pub annotated_code: BTreeMap<String, String>,
    /// What they will take off besides, once the open proposals are accepted.
    pub waiting_deductions: Points,
    /// A unified diff of the reviewer's corrections, if the verdicts are those of a corrected copy.
    pub correction: Option<String>,
    /// Why a person is holding it back from export. For staff only.
    pub held: Option<String>,
}

#[derive(Clone, Debug)]
pub struct Scored {
    pub line: Line,
    pub verdict: Verdict,
    pub decision: Option<Decision>,
}

/// A person's word on one line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Decision {
    pub points: Points,
    pub comment: Option<String>,
    /// Whether a line worth nothing has failed, which its points cannot say.
    pub fails: bool,
    pub by: String,
    /// The files, the line or its verdict have changed since.
    pub stale: bool,
}

/// What a person said that a program's words mean, for everyone who uses them.
#[derive(Clone, Debug)]
pub struct Meaning {
    pub program: String,
    pub text: String,
    /// `None` for none of those that were offered.
    pub situation: Option<String>,
    /// Someone else read them otherwise, and the conflict is open.
    pub is_disputed: bool,
}

/// Some neighbouring lines of one file, counted from 1.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Passage {
    pub file: String,
    pub first: usize,
    pub last: usize,
}

/// A reviewer's annotation on the code, at one of its places.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Pinned {
    /// The same for everyone who has the annotation.
    pub id: String,
    #[serde(flatten)]
    pub passage: Passage,
    pub text: String,
    pub deduction: Points,
    /// The rubric's line that the deduction is for. With none, it is for the work as a whole.
    pub line: Option<String>,
    /// What it costs here: nothing at a second place, and never more than there is to take.
    pub taken: Points,
    pub by: String,
    pub stale: bool,
}

/// Points that a person added to the total or took from it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Adjustment {
    pub points: Points,
    pub reason: String,
    pub by: String,
    pub cause: Cause,
}

/// Where an adjustment comes from, which is also where it is taken back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Cause {
    Person,
    Correction,
    Lateness,
    Annotation,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Status {
    Pass,
    Fail,
    Pending,
    Error,
}

impl Scorecard {
    /// The standing before any person has looked.
    pub fn new(id: &str, outline: &Outline, grading: Grading) -> Self {
        let scored = |verdict: Verdict| {
            let line = outline.line(&verdict.line)?.clone();
            Some(Scored { line, verdict, decision: None })
        };
        Self {
            id: id.to_owned(),
            name: None,
            late: false,
            notes: grading.notes,
            lines: grading.verdicts.into_iter().filter_map(scored).collect(),
            adjustments: Vec::new(),
            annotations: Vec::new(),
            annotated_code: BTreeMap::new(),
            waiting_deductions: Points::ZERO,
            correction: None,
            held: None,
        }
    }

    /// The decided points, extra credit and adjustments included, and never below zero.
    pub fn score(&self) -> Points {
        self.balance().max(Points::ZERO)
    }

    fn balance(&self) -> Points {
        let adjusted = self.adjustments.iter().map(|adjustment| adjustment.points);
        self.lines.iter().filter_map(Scored::points).chain(adjusted).sum()
    }

    /// What [`Self::score`] will be if the open proposals are accepted.
    pub fn likely_score(&self) -> Points {
        let proposed: Points = self.lines.iter().filter_map(Scored::proposal).sum();
        (self.balance() + proposed - self.waiting_deductions).max(Points::ZERO)
    }

    /// The full score, without extra credit.
    pub fn max(&self) -> Points {
        let counted = self.lines.iter().filter(|scored| !scored.line.extra_credit);
        counted.map(|scored| scored.line.points).sum()
    }
}

impl fmt::Display for Passage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { file, first, last } = self;
        if first == last { write!(f, "{file}:{first}") } else { write!(f, "{file}:{first}-{last}") }
    }
}

impl Scored {
    pub fn status(&self) -> Status {
        match (&self.decision, &self.verdict.outcome) {
            (Some(decision), _) if decision.fails => Status::Fail,
            (Some(decision), _) if decision.points >= self.line.points => Status::Pass,
            (Some(_), _) | (None, Outcome::Fail { .. }) => Status::Fail,
            (None, Outcome::Pass) => Status::Pass,
            (None, Outcome::Pending { .. }) => Status::Pending,
            (None, Outcome::Error { .. }) => Status::Error,
        }
    }

    /// `None` while the line is undecided.
    pub fn points(&self) -> Option<Points> {
        match (&self.decision, &self.verdict.outcome) {
            (Some(decision), _) => Some(decision.points),
            (None, Outcome::Pass) => Some(self.line.points),
            (None, Outcome::Fail { earned, .. }) => Some(*earned),
            (None, Outcome::Pending { .. } | Outcome::Error { .. }) => None,
        }
    }

    /// What the grader proposes, while nobody has decided.
    pub fn proposal(&self) -> Option<Points> {
        match self.standing_outcome()? {
            Outcome::Pending { proposed, .. } => *proposed,
            _ => None,
        }
    }

    /// The computed outcome, unless a decision has taken its place.
    pub fn standing_outcome(&self) -> Option<&Outcome> {
        self.decision.is_none().then_some(&self.verdict.outcome)
    }

    /// Why the line has not passed, as far as the grader knows.
    pub fn reason(&self) -> Option<&str> {
        match &self.verdict.outcome {
            _ if self.status() == Status::Pass => None,
            Outcome::Pass => None,
            // The grounds for a proposal would contradict a decision that departs from it.
            Outcome::Pending { proposed, .. }
                if self.decision.is_some() && *proposed != self.points() =>
            {
                None
            }
            Outcome::Error { .. } if self.decision.is_some() => None,
            Outcome::Fail { reason, .. }
            | Outcome::Pending { reason, .. }
            | Outcome::Error { reason } => Some(reason),
        }
    }

    /// Whether it fails only because an optional file was not handed in.
    pub fn is_not_attempted(&self) -> bool {
        matches!(self.standing_outcome(), Some(Outcome::Fail { fault: Fault::NotAttempted, .. }))
    }
}
