//! `results.json`. Scripts depend on every field.

use std::io::Write;

use anyhow::Result;
use serde::Serialize;

use crate::text::safe_json;
use crate::types::{
    Adjustment, Fault, Kind, Outcome, Outline, Pinned, Points, Scorecard, Scored, Status,
};

const FORMAT: u32 = 1;

/// Writes one submission at a time, so that a class of any size takes the same memory.
pub fn results_json(
    outline: &Outline,
    cards: impl Iterator<Item = Scorecard>,
    mut out: impl Write,
) -> Result<()> {
    let assignment = safe_json(&serde_json::to_string(&outline.id)?);
    write!(out, r#"{{"format": {FORMAT}, "assignment": {assignment}, "submissions": ["#)?;
    for (index, card) in cards.enumerate() {
        let comma = if index == 0 { "" } else { "," };
        let entry = serde_json::to_string_pretty(&Entry::new(&card))?;
        write!(out, "{comma}\n{}", safe_json(&entry))?;
    }
    writeln!(out, "\n]}}")?;
    Ok(out.flush()?)
}

#[derive(Serialize)]
struct Entry<'a> {
    id: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<&'a str>,
    score: Points,
    max: Points,
    #[serde(skip_serializing_if = "is_false")]
    late: bool,
    #[serde(skip_serializing_if = "is_false")]
    corrected: bool,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    notes: &'a [String],
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    adjustments: &'a [Adjustment],
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    annotations: &'a [Pinned],
    lines: Vec<LineEntry<'a>>,
}

#[derive(Serialize)]
struct LineEntry<'a> {
    id: &'a str,
    kind: Kind,
    status: Status,
    points: Option<Points>,
    max: Points,
    #[serde(skip_serializing_if = "is_false")]
    extra_credit: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    blocked_by: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    proposed: Option<Points>,
    #[serde(skip_serializing_if = "is_false")]
    decided: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    comment: Option<&'a str>,
    #[serde(skip_serializing_if = "is_false")]
    stale: bool,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    notes: &'a [String],
}

impl<'a> Entry<'a> {
    fn new(card: &'a Scorecard) -> Self {
        Self {
            id: &card.id,
            name: card.name.as_deref(),
            score: card.score(),
            max: card.max(),
            late: card.late,
            corrected: card.correction.is_some(),
            notes: &card.notes,
            adjustments: &card.adjustments,
            annotations: &card.annotations,
            lines: card.lines.iter().map(LineEntry::new).collect(),
        }
    }
}

impl<'a> LineEntry<'a> {
    fn new(scored: &'a Scored) -> Self {
        let decision = scored.decision.as_ref();
        let standing = scored.standing_outcome();
        Self {
            id: &scored.line.id,
            kind: scored.line.kind,
            status: scored.status(),
            points: scored.points(),
            max: scored.line.points,
            extra_credit: scored.line.extra_credit,
            reason: scored.reason(),
            blocked_by: match standing {
                Some(Outcome::Fail { fault: Fault::BlockedBy(line), .. }) => Some(line),
                _ => None,
            },
            proposed: match standing {
                Some(Outcome::Pending { proposed, .. }) => *proposed,
                _ => None,
            },
            decided: decision.is_some(),
            comment: decision.and_then(|decision| decision.comment.as_deref()),
            stale: decision.is_some_and(|decision| decision.stale),
            notes: &scored.verdict.notes,
        }
    }
}

fn is_false(flag: &bool) -> bool {
    !flag
}
