//! The changes that a person can ask for, checked before they enter the ledger.

use std::collections::BTreeMap;
use std::env;

use anyhow::{Result, anyhow, bail, ensure};
use serde::Deserialize;

use super::Gradebook;
use super::ledger::{Step, Subject, Word, heads};
use super::pins::Pin;
use crate::types::{Cause, Line, Outcome, Points, Scored, Status};

/// One change to one student.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(tag = "edit", rename_all = "kebab-case")]
pub enum Edit {
    Decide {
        line: String,
        points: Points,
        comment: Option<String>,
        /// For a line worth nothing. Left out, a failed line stays failed if there is a comment.
        #[serde(default)]
        fails: Option<bool>,
    },
    /// Decides the line as the grader proposed.
    Accept {
        line: String,
    },
    /// Gives the line back to the computed verdict.
    Clear {
        line: String,
    },
    /// Replaces any adjustment with the same reason.
    Adjust {
        reason: String,
        points: Points,
    },
    Unadjust {
        reason: String,
    },
    /// Goes back to the files as they were handed in.
    Uncorrect,
    /// Keeps the student out of exports.
    Hold {
        reason: String,
    },
    Release,
    /// Marks the pair of this student and another as seen.
    See {
        other: String,
    },
    Unsee {
        other: String,
    },
    Unpin {
        pin: Pin,
    },
    /// Says again what one side of a conflict said. Side 0 is what counts, and may be stale.
    Confirm {
        subject: Subject,
        side: usize,
    },
}

impl Edit {
    /// The line that it changes.
    pub fn line(&self) -> Option<&str> {
        match self {
            Self::Decide { line, .. } | Self::Accept { line } | Self::Clear { line } => Some(line),
            Self::Confirm { subject, .. } => subject.line(),
            _ => None,
        }
    }
}

/// A student, a subject, and the word on it or its withdrawal.
pub(super) type Saying = (String, Subject, Option<Word>);

/// The name that changes are recorded under: the one given, or else the login name.
pub fn whoami(given: Option<String>) -> String {
    let logins = ["USER", "USERNAME", "LOGNAME"].into_iter().filter_map(|key| env::var(key).ok());
    let mut names = given.into_iter().chain(logins).map(|name| name.trim().to_owned());
    names.find(|name| !name.is_empty()).unwrap_or_else(|| "instructor".into())
}

impl Gradebook {
    /// Makes all the edits or none, as one step of undo. Returns how many changed something.
    pub fn apply(
        &mut self,
        person: &str,
        edits: impl IntoIterator<Item = (String, Edit)>,
    ) -> Result<usize> {
        self.apply_if(person, edits, |_| Ok(()))
    }

    /// As [`Self::apply`], provided that `check` passes at that very moment.
    pub fn apply_if(
        &mut self,
        person: &str,
        edits: impl IntoIterator<Item = (String, Edit)>,
        check: impl FnOnce(&Self) -> Result<()>,
    ) -> Result<usize> {
        self.write(|book| {
            check(book)?;
            book.apply_within(person, edits)
        })
    }

    /// Accepts every proposal for these students that nobody has decided.
    pub fn accept_proposals(&mut self, person: &str, students: &[String]) -> Result<usize> {
        self.write(|book| {
            let mut edits = Vec::new();
            for id in students {
                let open = book.scorecard(id)?.lines.into_iter();
                let open = open.filter(|scored| scored.decision.is_none());
                let proposed = open.filter(|scored| proposal(scored).is_some());
                edits.extend(proposed.map(|it| (id.clone(), Edit::Accept { line: it.line.id })));
            }
            book.apply_within(person, edits)
        })
    }

    fn apply_within(
        &self,
        person: &str,
        edits: impl IntoIterator<Item = (String, Edit)>,
    ) -> Result<usize> {
        let step = Step::new(person)?;
        let sayings = edits.into_iter().map(|(student, edit)| self.interpret(student, edit));
        self.say_all(&step, sayings.collect::<Result<_>>()?)
    }

    /// Returns how many changed something.
    pub(super) fn say_all(&self, step: &Step, sayings: Vec<Saying>) -> Result<usize> {
        // A step says at most one thing on a subject, which undo and merge rely on.
        let mut words = BTreeMap::new();
        for (student, subject, word) in sayings {
            words.insert((student, subject), word);
        }
        let mut changed = 0;
        for ((student, subject), word) in words {
            changed += usize::from(self.say(step, &student, subject, word)?);
        }
        Ok(changed)
    }

    /// Whether [`Self::apply`] would take this edit.
    pub fn check(&self, student: &str, edit: &Edit) -> Result<()> {
        self.interpret(student.to_owned(), edit.clone()).map(drop)
    }

    fn interpret(&self, student: String, edit: Edit) -> Result<Saying> {
        let dossier = self.dossier(&student)?;
        let scored = |id: &str| dossier.card.lines.iter().find(|scored| scored.line.id == id);
        if let Edit::Adjust { reason, .. } | Edit::Unadjust { reason } = &edit {
            for same in dossier.card.adjustments.iter().filter(|it| it.reason == reason.trim()) {
                match same.cause {
                    Cause::Lateness => bail!(
                        "that adjustment comes from the late policy; \
                         give an extension with `grader late`"
                    ),
                    Cause::Annotation => bail!(
                        "that adjustment comes from annotations; change them with `grader annotate`"
                    ),
                    Cause::Person | Cause::Correction => {}
                }
            }
        }
        let (subject, word) = match edit {
            Edit::Decide { line, points, comment, fails } => {
                let out_of = self.line(&line)?.points;
                ensure!(
                    (Points::ZERO..=out_of).contains(&points),
                    "{line} takes 0 to {out_of} points, not {points}; \
                     anything beyond that is an adjustment"
                );
                let comment = comment.map(|text| text.trim().to_owned()).filter(|c| !c.is_empty());
                ensure!(
                    fails.is_none() || out_of == Points::ZERO,
                    "{line} is worth {out_of}, so its points say whether it passes"
                );
                let is_failed = scored(&line).is_some_and(|it| it.status() == Status::Fail);
                let fails =
                    out_of == Points::ZERO && fails.unwrap_or(is_failed && comment.is_some());
                let (digest, basis) = (dossier.record.digest.clone(), dossier.basis(&line));
                let word = Word::Decided { points, comment, out_of, digest, basis, fails };
                (Subject::Line(line), Some(word))
            }
            Edit::Accept { line } => {
                self.line(&line)?;
                let Some(points) = scored(&line).and_then(proposal) else {
                    bail!("nothing is proposed on {line} for {student:?}; give the points");
                };
                let decision = Edit::Decide { line, points, comment: None, fails: None };
                return self.interpret(student, decision);
            }
            Edit::Clear { line } => {
                // A decision outlives its line, and can still be cleared.
                if !dossier.subjects.contains_key(&Subject::Line(line.clone())) {
                    self.line(&line)?;
                }
                (Subject::Line(line), None)
            }
            Edit::Adjust { reason, points } => {
                (Subject::Adjustment(stated(&reason)?), Some(Word::Adjusted { points }))
            }
            Edit::Unadjust { reason } => (Subject::Adjustment(stated(&reason)?), None),
            Edit::Uncorrect => (Subject::Correction, None),
            Edit::Hold { reason } => (Subject::Hold, Some(Word::Held { reason: stated(&reason)? })),
            Edit::Release => (Subject::Hold, None),
            Edit::See { other } => return self.pair(student, other, true),
            Edit::Unsee { other } => return self.pair(student, other, false),
            Edit::Unpin { pin } => (Subject::Pin(pin), None),
            Edit::Confirm { subject, side } => {
                let sides = dossier.subjects.get(&subject).map(|rows| heads(rows));
                let Some(row) = sides.and_then(|sides| sides.get(side)) else {
                    bail!("there is nothing of the kind to confirm for {student:?}");
                };
                if let (Subject::Pin(pin), Some(_)) = (&subject, row.word()) {
                    return self.keeping(&dossier, pin.clone());
                }
                let line = subject.line().and_then(|id| dossier.line(id));
                if let (Some(line), Some(Word::Decided { points, comment, fails, .. })) =
                    (line, row.word().cloned())
                {
                    let fails = (line.points == Points::ZERO).then_some(fails);
                    let (line, points) = (line.id.clone(), points.min(line.points));
                    let decision = Edit::Decide { line, points, comment, fails };
                    return self.interpret(student, decision);
                }
                (subject, row.word().cloned())
            }
        };
        Ok((student, subject, word))
    }

    /// A pair is filed under its lesser id. One of the two may be from outside the class, such as an
    /// earlier term's work, and then it is filed under the other.
    fn pair(&self, student: String, other: String, is_seen: bool) -> Result<Saying> {
        let swap = other < student && self.find_record(&other)?.is_some();
        let (student, other) = if swap { (other, student) } else { (student, other) };
        let word = is_seen.then(|| self.compared(&student, &other)).transpose()?;
        Ok((student, Subject::Pair(other), word))
    }

    /// The line with this id, or an error that suggests one.
    pub fn line(&self, id: &str) -> Result<&Line> {
        let outline = self.outline();
        outline.line(id).ok_or_else(|| {
            let ids = outline.lines.iter().map(|line| line.id.as_str());
            let near = ids.clone().min_by_key(|known| strsim::levenshtein(known, id));
            let advice = match near.filter(|near| strsim::levenshtein(near, id) <= 3) {
                Some(near) => format!("did you mean {near}?"),
                None => format!("its lines are {}", ids.collect::<Vec<_>>().join(", ")),
            };
            anyhow!("{} has no line {id:?}; {advice}", outline.id)
        })
    }
}

fn proposal(scored: &Scored) -> Option<Points> {
    match scored.verdict.outcome {
        Outcome::Pending { proposed, .. } => proposed,
        _ => None,
    }
}

pub(super) fn stated(reason: &str) -> Result<String> {
    ensure!(!reason.trim().is_empty(), "this change needs a reason");
    Ok(reason.trim().to_owned())
}
