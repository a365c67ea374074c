//! What the judge decides, with the evidence for it. The gradebook stores these as JSON.

use serde::{Deserialize, Serialize};

use super::{Ending, Outline, Pictures, Points, Turn};

/// Why a line is pending whose cases were all left out of the students' package.
pub const WITHHELD: &str = "Only hidden tests decide this line, once you hand in.";

/// The computed result for one submission.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Grading {
    /// One for each line, in the rubric's order.
    pub verdicts: Vec<Verdict>,
    /// About the submission as a whole, such as a misnamed file.
    pub notes: Vec<String>,
    /// How many times a program was run.
    pub runs: usize,
}

/// A grading, and the transcripts of its named fixtures by file name.
pub type Graded = (Grading, Vec<(String, String)>);

impl Grading {
    /// The grader's own trouble, on every line.
    pub fn errors(outline: &Outline, reason: &str) -> Self {
        let error = || Outcome::Error { reason: reason.to_owned() };
        let verdicts = outline.lines.iter().map(|line| Verdict::new(&line.id, error()));
        Self { verdicts: verdicts.collect(), ..Self::default() }
    }

    pub fn first_error(&self) -> Option<&str> {
        self.verdicts.iter().find_map(|verdict| match &verdict.outcome {
            Outcome::Error { reason } => Some(reason.as_str()),
            _ => None,
        })
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Verdict {
    /// The line's id.
    pub line: String,
    pub outcome: Outcome,
    /// What to do about a fault in a run. It takes the place of the line's hint.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub advice: Option<Advice>,
    /// Remarks that cost nothing, such as a typo in a quoted message.
    pub notes: Vec<String>,
    /// What decided it. A passed run line keeps one dialogue as an example.
    pub evidence: Vec<Evidence>,
    /// If it is pending only for words that the grader cannot read, those words. It passes if each
    /// means what was expected, and fails if any does not.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub wordings: Vec<Wording>,
}

impl Verdict {
    pub fn new(line: &str, outcome: Outcome) -> Self {
        let (advice, notes, evidence, wordings) = Default::default();
        Self { line: line.to_owned(), outcome, advice, notes, evidence, wordings }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Advice {
    /// The grader's, from the kind of fault that it saw.
    pub seen: Option<String>,
    /// The author's, if it was written for that fault.
    pub hint: Option<String>,
}

/// A reply of a student's program, whose meaning a person can give once for everyone who uses it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Wording {
    pub program: String,
    /// Folded, and without echoes, numbers or what every reply has. It is the student's text.
    pub text: String,
    /// The situation in which it was said, as a check's `situation` has it.
    pub expected: String,
    /// Every situation that it could mean, the expected one included, in the rubric's order.
    pub situations: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "status", rename_all = "kebab-case")]
pub enum Outcome {
    Pass,
    /// `earned` is above zero only on a line that gives partial credit.
    Fail {
        reason: String,
        fault: Fault,
        earned: Points,
    },
    /// A person must decide. A proposal counts for nothing until they accept it.
    Pending {
        reason: String,
        proposed: Option<Points>,
    },
    /// The grader's own trouble: it gives no points and takes none.
    Error {
        reason: String,
    },
}

impl Outcome {
    /// A line's own fault, which earns nothing.
    pub fn failed(reason: String) -> Self {
        Self::Fail { reason, fault: Fault::Seen, earned: Points::ZERO }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Fault {
    /// The evidence shows this line's own fault.
    Seen,
    /// The fault of the line with this id hides the evidence.
    BlockedBy(String),
    /// An optional file was not handed in.
    NotAttempted,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Evidence {
    Run(Dialogue),
    Source(Excerpt),
}

/// A run, as a person could repeat it. Its text is the student's: escape it before showing it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Dialogue {
    /// The command to try, quoted for a shell.
    pub command: String,
    /// The call or the statements that were run, in place of the whole program.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub statements: Vec<String>,
    /// What the grader arranged for the run: stubs, chosen draws.
    pub setting: Option<String>,
    /// Colour codes are removed, and a flood is cut short.
    pub turns: Vec<Turn>,
    /// The turns that a shorter account must keep.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub telling: Vec<usize>,
    pub ending: Ending,
    pub expected: Option<String>,
    /// A unified diff from the expected output, where the rubric dictates it.
    pub diff: Option<String>,
    /// From a hidden fixture: staff may see it, and students may not.
    pub hidden: bool,
    /// A validator rejected it, whatever became of the program afterwards.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub rejected: bool,
    /// If the check is on pictures.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pictures: Option<Box<Pictures>>,
}

/// A place in the student's source.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Excerpt {
    pub file: String,
    /// Of the first line of `code`, counted from 1.
    pub line: usize,
    pub code: String,
    pub remark: String,
}
