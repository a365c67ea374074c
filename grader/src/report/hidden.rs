//! Takes out of a scorecard whatever would give a hidden fixture away.

use std::collections::HashSet;

use crate::types::{Crash, Dialogue, Ending, Evidence, Fault, Outcome, Scorecard, Verdict};

pub const FAILED: &str = "A hidden test did not pass.";

/// The scorecard as its student may see it. The points are the same.
pub fn for_student(mut card: Scorecard) -> Scorecard {
    let mut secret: HashSet<String> = HashSet::new();
    // A blocked line's reason may repeat that of the line that blocks it, so secrecy spreads.
    while let Some(verdict) = card
        .lines
        .iter_mut()
        .map(|scored| &mut scored.verdict)
        .find(|verdict| !secret.contains(&verdict.line) && tells_a_secret(verdict, &secret))
    {
        withhold(verdict);
        secret.insert(verdict.line.clone());
    }
    card
}

fn tells_a_secret(verdict: &Verdict, secret: &HashSet<String>) -> bool {
    verdict.evidence.iter().any(is_hidden)
        || matches!(&verdict.outcome,
            Outcome::Fail { fault: Fault::BlockedBy(line), .. } if secret.contains(line))
}

fn is_hidden(evidence: &Evidence) -> bool {
    matches!(evidence, Evidence::Run(dialogue) if dialogue.hidden)
}

fn withhold(verdict: &mut Verdict) {
    let how = verdict.evidence.iter().find_map(breakdown);
    verdict.evidence.retain(|evidence| !is_hidden(evidence));
    verdict.notes.clear();
    verdict.advice.iter_mut().for_each(|advice| advice.seen = None);
    let failed = how.map_or(FAILED.to_owned(), |how| format!("{FAILED} The program {how}."));
    let (reason, told) = match &mut verdict.outcome {
        Outcome::Pass => return,
        Outcome::Fail { reason, .. } => (reason, &*failed),
        Outcome::Pending { reason, .. } => (reason, "A person will look at a hidden test."),
        Outcome::Error { reason } => (reason, "The grader could not run a hidden test."),
    };
    told.clone_into(reason);
}

/// How a run broke, in words of which the program chose none.
fn breakdown(evidence: &Evidence) -> Option<String> {
    let Evidence::Run(Dialogue { ending, rejected: false, .. }) = evidence else { return None };
    Some(match ending {
        Ending::Limit(_) => ending.to_string(),
        Ending::Crashed(crash) if crash.kind == Crash::COMPILE_ERROR => {
            "did not compile".to_owned()
        }
        Ending::Crashed(_) => "crashed".to_owned(),
        Ending::Exited(status) if *status != 0 => "ended with an error status".to_owned(),
        _ => return None,
    })
}
