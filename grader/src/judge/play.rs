//! A trial that a check asks for, and the play that comes of it.

use serde::Serialize;

use super::by_hand::{self, ByHand};
use crate::rubric::Fixture;
use crate::rubric::snapshot::Snapshot;
use crate::run::Abilities;
use crate::text::visible;
use crate::types::{Dialogue, Ending, Moment, Request, Transcript, Turn};

/// Enough of one turn for any honest output, and little enough that a flood fills no gradebook.
const MOST_KEPT: usize = 4000;

/// One run to make. The subject fills in the request's file and limits.
#[derive(Clone, Default, Serialize)]
pub struct Trial {
    pub request: Request,
    /// The answers to the handout's questions.
    pub input: Vec<String>,
    /// What to type if the program asks for its arguments, when not the arguments themselves.
    pub prompted: Option<Vec<String>>,
    /// Whether to answer any question past the end of `input` as an extra one.
    pub improvises: bool,
    /// It comes from a hidden fixture.
    pub hidden: bool,
}

impl Trial {
    pub fn of(fixture: &Fixture) -> Self {
        let (request, input) = (fixture.request.clone(), fixture.input.clone());
        Self { request, input, hidden: fixture.hidden, ..Self::default() }
    }
}

/// A transcript, read as the handout's dialogue: extra questions are no turns of it.
pub struct Play {
    /// Its place among the subject's plays.
    pub number: usize,
    pub trial: Trial,
    pub transcript: Transcript,
    /// What was visible before the first of the trial's lines was typed, and after each.
    pub replies: Vec<String>,
    /// How many of the handout's questions were asked, answered or not.
    pub asks: usize,
    /// The program's command, with its arguments.
    pub command: String,
    pub by_hand: ByHand,
    /// For each of the transcript's turns, the reply that it is part of.
    reply_of: Vec<usize>,
}

impl Play {
    /// `asked` tells for each wait whether it was one of the handout's questions.
    pub fn new(
        number: usize,
        trial: Trial,
        transcript: Transcript,
        asked: &[bool],
        abilities: &Abilities,
    ) -> Self {
        let mut replies = vec![String::new()];
        let mut reply_of = Vec::new();
        for (index, turn) in transcript.turns.iter().enumerate() {
            let reply = replies.len() - 1;
            reply_of.push(reply);
            replies[reply] += &visible(&turn.shown);
            match (&turn.typed, asked.get(index)) {
                (Some(_), Some(true)) => replies.push(String::new()),
                (Some(_), _) => replies[reply].push('\n'),
                (None, _) => {}
            }
        }
        let command = by_hand::command(&abilities.command, &trial.request.args);
        let by_hand = ByHand::new(&trial.request, &transcript, abilities);
        let asks = asked.iter().filter(|&&asked| asked).count();
        Self { number, trial, transcript, replies, asks, command, by_hand, reply_of }
    }

    pub fn text(&self) -> String {
        self.replies.join("\n")
    }

    /// Whether it came to its own end.
    pub fn ended(&self) -> bool {
        matches!(self.transcript.ending, Ending::Exited(_) | Ending::Returned(_))
    }

    /// Whether it crashed, ran past a limit, or lacks the function to call.
    pub fn broke(&self) -> bool {
        !self.ended() && self.transcript.ending != Ending::Waiting
    }

    pub fn is_rejected(&self) -> bool {
        self.transcript.ruling.as_ref().is_some_and(|ruling| ruling.accepts == Ok(false))
    }

    /// The index of the reply in which `moment` falls.
    pub fn reply_at(&self, moment: Moment) -> usize {
        self.reply_of.get(moment.turn).copied().unwrap_or(self.replies.len() - 1)
    }

    /// What was visible between two moments; with no `to`, until the end.
    pub fn between(&self, from: Moment, to: Option<Moment>) -> String {
        let turns = self.transcript.turns.iter().enumerate().skip(from.turn);
        let pieces = turns.take_while(|(index, _)| to.is_none_or(|to| *index <= to.turn)).map(
            |(index, turn)| {
                let start = if index == from.turn { from.offset } else { 0 };
                let end = to.filter(|to| to.turn == index).map_or(turn.shown.len(), |to| to.offset);
                visible(turn.shown.get(start..end).unwrap_or_default())
            },
        );
        pieces.collect::<Vec<_>>().join("\n")
    }

    /// The transcript to keep, with any flood cut short.
    pub fn snapshot(&self) -> Snapshot {
        let mut snapshot = Snapshot::from(&self.transcript);
        if self.broke() {
            snapshot.turns.iter_mut().for_each(|turn| turn.shown = shortened(&turn.shown));
        }
        snapshot
    }

    pub fn dialogue(&self, expected: Option<String>, diff: Option<String>) -> Dialogue {
        let turn = |turn: &Turn| Turn {
            shown: shortened(&visible(&turn.shown)),
            typed: turn.typed.as_deref().map(shortened),
        };
        Dialogue {
            command: self.by_hand.command.clone(),
            statements: self.by_hand.statements.clone(),
            setting: self.setting(),
            turns: self.transcript.turns.iter().map(turn).collect(),
            ending: self.transcript.ending.clone(),
            expected,
            diff: diff.as_deref().map(shortened),
            hidden: self.trial.hidden,
            rejected: self.is_rejected(),
        }
    }

    /// What was arranged that the command does not show.
    fn setting(&self) -> Option<String> {
        let request = &self.trial.request;
        let mut parts = Vec::new();
        for (name, values) in by_hand::stubs_used(request, &self.transcript) {
            parts.push(format!("The grader made {name} return {values}."));
        }
        if !self.transcript.draws.is_empty() {
            parts.push("The grader chose the random outcomes, so yours may differ.".to_owned());
        }
        for (name, text) in &request.files {
            parts.push(format!("{name} held:\n{}", shortened(text.trim_end())));
        }
        if request.interactor().is_some() {
            parts.push("A validator gave the answers, through a pipe.".to_owned());
        } else if let Some(batch) = request.batch.as_deref().filter(|batch| !batch.is_empty()) {
            parts.push(format!("The input was:\n{}", shortened(batch.trim_end())));
        }
        (!parts.is_empty()).then(|| parts.join(" "))
    }
}

fn shortened(text: &str) -> String {
    if text.len() <= MOST_KEPT {
        return text.to_owned();
    }
    let kept = &text[..text.floor_char_boundary(MOST_KEPT)];
    format!("{kept}\n[{} more bytes]\n", text.len() - kept.len())
}
