//! Makes a play into evidence that a person can read and repeat.

use itertools::Itertools;
use serde_json::json;

use super::by_hand;
use super::finding::Seen;
use super::picture;
use super::play::Play;
use crate::text::{listed, visible};
use crate::types::{Dialogue, Ending, Step, Turn};

/// Enough of one turn for any honest output, and little enough that a flood fills no gradebook.
const MOST_KEPT: usize = 4000;

/// More outcomes than this are not listed.
const MOST_TOLD: usize = 12;

pub fn dialogue(play: &Play, seen: &Seen) -> Dialogue {
    let turn = |turn: &Turn| Turn {
        shown: both_ends(&visible(&turn.shown)),
        typed: turn.typed.as_deref().map(shortened),
    };
    let mut dialogue = Dialogue {
        command: play.by_hand.command.clone(),
        statements: play.by_hand.statements.clone(),
        setting: setting(play),
        turns: play.transcript.turns.iter().map(turn).collect(),
        telling: play.telling_turns(seen.reply),
        ending: ending(play),
        expected: seen.expected.clone(),
        diff: seen.diff.as_deref().map(shortened),
        hidden: play.trial.request.hidden,
        rejected: play.is_rejected(),
        pictures: picture::evidence(play).map(Box::new),
    };
    // Later statements add nothing, and what earlier ones printed would pass for this one's.
    if let Some(last) = seen.step.and_then(|step| play.transcript.steps.get(step)) {
        dialogue.statements.truncate(last.line);
        dialogue.ending = last.crash().cloned().map_or(Ending::Exited(0), Ending::Crashed);
        if let [only] = &mut dialogue.turns[..] {
            only.shown = both_ends(&visible(&last.printed));
        }
    }
    dialogue
}

/// With a returned value as Python writes it, which JSON cannot.
fn ending(play: &Play) -> Ending {
    match (&play.transcript.ending, play.transcript.steps.last().and_then(Step::value)) {
        (Ending::Returned(_), Some(value)) => {
            Ending::Returned(json!({ "repr": shortened(&value.to_string()) }))
        }
        (ending, _) => ending.clone(),
    }
}

/// What was arranged that the command does not show.
fn setting(play: &Play) -> Option<String> {
    let request = &play.trial.request;
    let mut parts = Vec::new();
    for (name, values) in by_hand::stubs_used(request, &play.transcript) {
        parts.push(format!("The grader stood in for {name}, and gave {values}."));
    }
    parts.extend(draws(play));
    let made_up = play.made_up().map(|answer| format!("\"{answer}\"")).unique().collect_vec();
    if (1..=MOST_TOLD).contains(&made_up.len()) {
        let answers = listed(&made_up);
        parts.push(format!("The grader made up {answers} for what it took to be extra questions."));
    }
    for (name, text) in &request.files {
        parts.push(format!("{name} held:\n{}", shortened(text.trim_end())));
    }
    if request.interactor().is_some() {
        parts.push("A validator gave the answers, through a pipe.".to_owned());
    } else if let Some(batch) = request.batch.as_deref().filter(|batch| !batch.is_empty()) {
        parts.push(format!("The input was:\n{}", shortened(batch.trim_end())));
    }
    (!parts.is_empty()).then(|| parts.join("\n"))
}

fn draws(play: &Play) -> Vec<String> {
    let draws = &play.transcript.draws;
    let told = draws.iter().map(|draw| draw.told.as_ref()).collect::<Option<Vec<_>>>();
    let Some(told) = told.filter(|told| told.len() <= MOST_TOLD) else {
        return vec!["The grader chose the random outcomes.".to_owned()];
    };
    let sentence = |call: &String| {
        let values = told.iter().filter(|it| it.call == *call).map(|it| &it.value).join(", then ");
        format!("{call} gave {values}.")
    };
    told.iter().map(|it| &it.call).unique().map(sentence).collect()
}

pub fn shortened(text: &str) -> String {
    if text.len() <= MOST_KEPT {
        return text.to_owned();
    }
    let kept = &text[..text.floor_char_boundary(MOST_KEPT)];
    format!("{kept}\n[{} more bytes]\n", text.len() - kept.len())
}

/// An answer or a prompt usually stands at the end of a long output.
fn both_ends(text: &str) -> String {
    if text.len() <= MOST_KEPT {
        return text.to_owned();
    }
    let head = &text[..text.floor_char_boundary(MOST_KEPT / 2)];
    let tail = &text[text.ceil_char_boundary(text.len() - MOST_KEPT / 2)..];
    let head = head.rsplit_once('\n').map_or(head, |(whole, _)| whole);
    let tail = tail.split_once('\n').map_or(tail, |(_, whole)| whole);
    format!("{head}\n[{} more bytes]\n{tail}", text.len() - head.len() - tail.len())
}
