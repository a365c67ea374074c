//! Judges one run line: its checks' findings become a verdict.

use super::check;
use super::finding::{Finding, Seen};
use super::subject::Subject;
use crate::rubric::Check;
use crate::types::{Ending, Evidence, Fault, Line, Outcome, Points, Verdict};

pub fn judge(
    line: &Line,
    checks: &[Check],
    partial_credit: bool,
    subject: &Subject<'_>,
    earlier: &[Verdict],
) -> Verdict {
    subject.remarks.take();
    let cases = check::cases(checks, subject.program);
    let mut findings = Vec::new();
    for case in &cases {
        let Err(finding) = case.judge(subject) else { continue };
        // A doubt may yet be settled by a plain fault in a later case.
        let settles = match finding {
            Finding::Wrong(_) => !partial_credit,
            Finding::Unsure(_) => false,
            Finding::Trouble(_) => true,
        };
        findings.push(finding);
        if settles {
            break;
        }
    }
    let passed = cases.len() - findings.len();
    let earned = if partial_credit { line.points.share(passed, cases.len()) } else { Points::ZERO };
    let remarks = subject.remarks.take();
    let gravest = findings.into_iter().min_by_key(|finding| match finding {
        Finding::Trouble(_) => 0,
        // A share cannot be worked out while any case is in doubt.
        Finding::Unsure(_) if partial_credit => 1,
        Finding::Wrong(seen) => 2 + usize::from(seen.play.as_ref().is_some_and(|p| p.trial.hidden)),
        Finding::Unsure(_) => 4,
    });
    let (outcome, seen) = match gravest {
        None => (Outcome::Pass, Seen { play: remarks.example, ..Seen::default() }),
        Some(Finding::Trouble(error)) => {
            (Outcome::Error { reason: format!("{error:#}") }, Seen::default())
        }
        Some(Finding::Unsure(seen)) => {
            (Outcome::Pending { reason: seen.reason.clone(), proposed: None }, *seen)
        }
        Some(Finding::Wrong(seen)) => {
            let mut reason = reason(&seen);
            if partial_credit {
                reason += &format!(" {passed} of {} cases pass.", cases.len());
            }
            (Outcome::Fail { reason, fault: fault(&seen, earlier), earned }, *seen)
        }
    };
    let dialogue = seen.play.map(|play| play.dialogue(seen.expected, seen.diff));
    let notes = if outcome == Outcome::Pass { remarks.notes } else { Vec::new() };
    let evidence = dialogue.into_iter().map(Evidence::Run).collect();
    Verdict { notes, evidence, ..Verdict::new(&line.id, outcome) }
}

/// A crash says more than whatever it kept from being shown, unless a validator ruled before it.
fn reason(seen: &Seen) -> String {
    match &seen.play {
        Some(play) if play.broke() && !play.is_rejected() => play.transcript.ending.sentence(),
        _ => seen.reason.clone(),
    }
}

/// The fault is an earlier line's if the check says so, or if that line met the same crash.
fn fault(seen: &Seen, earlier: &[Verdict]) -> Fault {
    let broken = seen.play.as_ref().filter(|play| play.broke());
    let is_same_break = |evidence: &Evidence| match (evidence, broken) {
        (Evidence::Run(dialogue), Some(play)) => {
            let is_crash = matches!(dialogue.ending, Ending::Crashed(_));
            dialogue.ending == play.transcript.ending
                && (is_crash || dialogue.command == play.by_hand.command)
        }
        _ => false,
    };
    let blocker = earlier.iter().find_map(|verdict| {
        let Outcome::Fail { fault, .. } = &verdict.outcome else { return None };
        let blocks = seen.after.as_ref() == Some(&verdict.line)
            || verdict.evidence.iter().any(is_same_break);
        blocks.then(|| match fault {
            Fault::BlockedBy(first) => first.clone(),
            _ => verdict.line.clone(),
        })
    });
    blocker.map_or(Fault::Seen, Fault::BlockedBy)
}
