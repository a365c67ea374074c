//! Judges one run line: its checks' findings become a verdict.

use itertools::Itertools;

use super::finding::{Finding, Seen};
use super::subject::Subject;
use super::{blame, check, exhibit};
use crate::rubric::{Method, Rule};
use crate::text::count;
use crate::types::{Evidence, Line, Outcome, Points, Verdict};

/// With a `doubt` about how the program was played, a fault that is seen is left to a person.
pub fn judge(
    line: &Line,
    rule: &Rule,
    subject: &Subject<'_>,
    doubt: Option<&str>,
    earlier: &[Verdict],
) -> Verdict {
    let (checks, partial_credit) = match &rule.method {
        Method::Run { checks, partial_credit } => (&checks[..], *partial_credit),
        _ => (&[][..], false),
    };
    subject.remarks.take();
    let (mut findings, mut passed) = (Vec::new(), 0);
    for case in check::cases(checks, subject.target) {
        match case.judge(subject).map_err(|finding| unless_ours(finding, doubt)) {
            Ok(()) => passed += 1,
            Err(Finding::Skipped) => {}
            Err(finding) => findings.push(finding),
        }
        // A doubt may yet be settled by a plain fault in a later case.
        match findings.last() {
            Some(Finding::Trouble(_)) => break,
            Some(Finding::Wrong(_)) if !partial_credit => break,
            _ => {}
        }
    }
    let cases = passed + findings.len();
    let earned = if partial_credit { line.points.share(passed, cases) } else { Points::ZERO };
    let remarks = subject.remarks.take();
    let wording = |finding: &Finding| match finding {
        Finding::Unsure(seen) if !partial_credit => seen.wording.clone(),
        _ => None,
    };
    let mut wordings: Vec<_> =
        findings.iter().map(wording).collect::<Option<_>>().unwrap_or_default();
    wordings =
        wordings.into_iter().unique_by(|it| (it.text.clone(), it.expected.clone())).collect();
    let gravest = findings.into_iter().min_by_key(|finding| match finding {
        Finding::Trouble(_) => 0,
        // A share cannot be worked out while any case is in doubt.
        Finding::Unsure(_) if partial_credit => 1,
        Finding::Wrong(seen) => {
            2 + usize::from(seen.play.as_ref().is_some_and(|p| p.trial.request.hidden))
        }
        Finding::Unsure(_) | Finding::Skipped => 4,
    });
    let pending = |reason: &str| Outcome::Pending { reason: reason.to_owned(), proposed: None };
    let (outcome, seen) = match gravest {
        None if passed > 0 => (Outcome::Pass, Seen { play: remarks.example, ..Seen::default() }),
        None | Some(Finding::Skipped) => {
            (pending("The grader could not bring about any case of this line."), Seen::default())
        }
        Some(Finding::Trouble(error)) => {
            (Outcome::Error { reason: format!("{error:#}") }, Seen::default())
        }
        Some(Finding::Unsure(seen)) => (pending(&seen.reason), *seen),
        Some(Finding::Wrong(mut seen)) => {
            blame::widen(&mut seen, subject);
            let mut reason = blame::reason(&seen);
            if partial_credit {
                reason += &format!(" {passed} of {cases} cases pass.");
            }
            (Outcome::Fail { reason, fault: blame::fault(&seen, earlier), earned }, *seen)
        }
    };
    let dialogue = seen.play.as_ref().map(|play| exhibit::dialogue(play, &seen));
    let advice = matches!(outcome, Outcome::Fail { .. }).then(|| blame::advice(&seen, line));
    subject.exhibits.borrow_mut().extend(seen.play.map(|play| (line.id.clone(), play)));
    let mut notes = if outcome == Outcome::Pass { remarks.notes } else { Vec::new() };
    if rule.withheld > 0 {
        notes.push(format!(
            "{} will count too, once you hand in.",
            count(rule.withheld, "hidden test")
        ));
    }
    let evidence = dialogue.into_iter().map(Evidence::Run).collect();
    Verdict { advice, notes, evidence, wordings, ..Verdict::new(&line.id, outcome) }
}

/// Leaves to a person any fault that may be of the grader's own making.
fn unless_ours(finding: Finding, doubt: Option<&str>) -> Finding {
    let Finding::Wrong(seen) = &finding else { return finding };
    let doubt = match &seen.play {
        Some(play) if play.is_stuck => "The grader could not get past one of its questions.",
        Some(play) if play.choked() => "It could not take an answer that the grader made up.",
        _ => match doubt {
            Some(doubt) => doubt,
            None => return finding,
        },
    };
    Finding::unsure(seen.play.as_ref(), format!("{} {doubt}", blame::reason(seen)))
}
