//! Turns a fault that was seen into what a student is told: its reason, its advice, and whose it is.

use super::finding::Seen;
use super::play::Play;
use super::subject::Subject;
use super::symptom::Symptom;
use crate::types::{Advice, Ending, Evidence, Fault, Line, Outcome, Verdict};

const MUTE: &str = "The program ends without showing or asking anything.";

/// How many other runs must be as empty, before a program is taken to do nothing at all.
const PROBES: usize = 3;

/// Puts a fault of the whole program in the place of what a check made of it.
pub fn widen(seen: &mut Seen, subject: &Subject<'_>) {
    let is_empty = |play: &Play| {
        play.trial.request.call.is_none()
            && play.transcript.ending == Ending::Exited(0)
            && play.transcript.files.is_empty()
            && matches!(&play.transcript.turns[..], [only] if only.shown.trim().is_empty())
    };
    if !seen.play.as_deref().is_some_and(is_empty) {
        return;
    }
    let fixtures = subject.target.program.fixtures.iter().filter(|it| it.function().is_none());
    let speaking = fixtures.filter(|it| it.replies().iter().any(|it| !it.trim().is_empty()));
    let plays = speaking.take(PROBES).map(|it| subject.play(&super::play::Trial::of(it)));
    let mut plays = plays.peekable();
    if plays.peek().is_some() && plays.all(|play| play.is_ok_and(|play| is_empty(&play))) {
        MUTE.clone_into(&mut seen.reason);
        seen.symptom = Some(Symptom::Mute);
    }
}

/// A crash says more than whatever it kept from being shown, unless a validator ruled before it.
pub fn reason(seen: &Seen) -> String {
    match &seen.play {
        Some(play) if play.broke() && !play.is_rejected() && seen.step.is_none() => {
            play.transcript.ending.sentence()
        }
        _ => seen.reason.clone(),
    }
}

/// A check's hint is for the fault that the check looks for. A line's is for when nothing better
/// is known.
pub fn advice(seen: &Seen, line: &Line) -> Advice {
    let play = seen.play.as_deref();
    let step = play.zip(seen.step).and_then(|(play, step)| play.transcript.steps.get(step));
    let broke = play.is_some_and(|it| it.broke() && !it.is_rejected())
        || step.is_some_and(|step| step.crash().is_some());
    let is_hidden = play.is_some_and(|play| play.trial.request.hidden);
    let symptom = seen.symptom.as_ref().filter(|_| !broke && !is_hidden);
    let hint = match symptom {
        _ if broke => seen.hint.as_ref().filter(|_| seen.looks_for_a_crash),
        Some(symptom) => seen.hint.as_ref().filter(|_| !symptom.is_beside_the_check()),
        None => seen.hint.as_ref().or(line.hint.as_ref()),
    };
    Advice { seen: symptom.map(Symptom::advice), hint: hint.cloned() }
}

/// The fault is an earlier line's if the check says so, or if that line met the same crash.
pub fn fault(seen: &Seen, earlier: &[Verdict]) -> Fault {
    let broken = seen.play.as_ref().filter(|play| play.broke());
    let is_same_break = |evidence: &Evidence| match (evidence, broken) {
        (Evidence::Run(dialogue), Some(play)) => {
            let is_crash = matches!(dialogue.ending, Ending::Crashed(_));
            dialogue.ending == play.transcript.ending
                && (is_crash || dialogue.command == play.by_hand.command)
        }
        _ => false,
    };
    let is_same_silence = |evidence: &Evidence| match (evidence, &seen.play) {
        (Evidence::Run(dialogue), Some(play)) => dialogue.command.starts_with(&play.program),
        _ => false,
    };
    let blocker = earlier.iter().find_map(|verdict| {
        let Outcome::Fail { fault, reason, .. } = &verdict.outcome else { return None };
        let are_mute = seen.reason == MUTE && reason.starts_with(MUTE);
        let blocks = seen.after.as_ref() == Some(&verdict.line)
            || verdict
                .evidence
                .iter()
                .any(|it| is_same_break(it) || are_mute && is_same_silence(it));
        blocks.then(|| match fault {
            Fault::BlockedBy(first) => first.clone(),
            _ => verdict.line.clone(),
        })
    });
    blocker.map_or(Fault::Seen, Fault::BlockedBy)
}
