//! What a submission did wrong when it was run, as a document that can be compared.

use super::clue::Clue;
use super::document::Document;
use super::fingerprints::Fingerprint;
use super::shape::Key;
use crate::types::{Dialogue, Ending, Evidence, Fault, Outcome, Verdict};

/// Has a line for each rubric line that failed on a run of its own. `None` if none did.
pub fn document<'a>(verdicts: impl IntoIterator<Item = &'a Verdict>) -> Option<Document> {
    let mut text = String::new();
    let mut fingerprints = Vec::new();
    for ((verdict, reason, run), line) in verdicts.into_iter().filter_map(fault).zip(1..) {
        text += &format!("{}: {}\n", verdict.line, reason.replace('\n', " "));
        fingerprints
            .push(Fingerprint { key: Key::of((&verdict.line, conduct(run, reason))), line });
    }
    let mut document = Document::new("wrong output", text);
    document.add(Clue::Output, fingerprints);
    (!document.marks.is_empty()).then_some(document)
}

fn fault(verdict: &Verdict) -> Option<(&Verdict, &str, &Dialogue)> {
    let Outcome::Fail { reason, fault: Fault::Seen, .. } = &verdict.outcome else { return None };
    verdict.evidence.iter().find_map(|evidence| match evidence {
        Evidence::Run(run) => Some((verdict, reason.as_str(), run)),
        Evidence::Source(_) => None,
    })
}

/// What rewording leaves of a run: what was typed, the numbers shown after it, and how it ended.
fn conduct(run: &Dialogue, reason: &str) -> Key {
    let turns = run.turns.iter().map(|turn| {
        let numbers = turn.shown.split(|letter: char| !letter.is_ascii_digit());
        (numbers.filter(|number| !number.is_empty()).collect::<Vec<_>>(), &turn.typed)
    });
    let detail = match &run.ending {
        Ending::Crashed(crash) => crash.kind.clone(),
        // A test that showed nothing has the wrong value in its reason.
        _ if run.turns.is_empty() => reason.to_owned(),
        ending => ending.to_string(),
    };
    Key::of((&run.setting, turns.collect::<Vec<_>>(), detail))
}
