//! A trial that a check asks for, and the play that comes of it.

use serde::Serialize;

use super::by_hand::{self, ByHand};
use super::exhibit::shortened;
use super::player::Played;
use super::reading;
use super::runs::Prompt;
use crate::rubric::Fixture;
use crate::rubric::snapshot::Snapshot;
use crate::run::Abilities;
use crate::text::visible;
use crate::types::{Ending, Gave, Moment, Picture, Request, Transcript, Turn};

/// Reading the whole of an endless loop's output would take longer than the run.
const MOST_OF_A_FLOOD: usize = 16 << 10;

/// One run to make. Its request has no file or limits yet.
#[derive(Clone, Default, PartialEq, Serialize)]
pub struct Trial {
    pub request: Request,
    /// The answers to the handout's questions.
    pub input: Vec<String>,
    /// What to type if the program asks for its arguments, when not the arguments themselves.
    pub prompted: Option<Vec<String>>,
    /// Whether to answer any question past the end of `input` as an extra one.
    pub improvises: bool,
    /// Whether the reference ends on this input. Unknown for input that a script made up.
    pub should_end: Option<bool>,
}

impl Trial {
    pub fn of(fixture: &Fixture) -> Self {
        Self {
            request: Request { hidden: fixture.hidden, ..fixture.request.clone() },
            input: fixture.input.clone(),
            should_end: fixture.ending().map(|ending| *ending != Ending::Waiting),
            ..Self::default()
        }
    }

    /// What to type if the program asks for its arguments.
    pub fn args(&self) -> &[String] {
        self.prompted.as_ref().unwrap_or(&self.request.args)
    }

    /// Whether a wait is one that cannot be the handout's.
    pub fn is_spare(&self, prompt: &Prompt, has_more: bool) -> bool {
        prompt.before_call || (self.improvises && !has_more)
    }

    /// What it needs that the program does not have.
    pub fn lack(&self, abilities: &Abilities) -> Option<&'static str> {
        let request = &self.request;
        let watches =
            request.call.as_ref().is_some_and(|c| !c.stubs.is_empty() || !c.watch.is_empty());
        let lacks = [
            (watches && !abilities.watch, "cannot have its functions watched"),
            (request.has_code() && abilities.shell.is_none(), "is not Python"),
            (request.call.is_some() && !abilities.call, "takes no --call"),
            (
                !request.randomness.picks.is_empty() && !abilities.picks,
                "has no draws that can be steered, and takes no --draws",
            ),
            (
                request.randomness.seed.is_some() && !abilities.seed,
                "has no draws that can be steered, and takes no --seed",
            ),
        ];
        lacks.into_iter().find_map(|(lacks, what)| lacks.then_some(what))
    }
}

/// A transcript, read as the handout's dialogue: extra questions are no turns of it.
#[derive(Clone)]
pub struct Play {
    /// Its place among the subject's plays.
    pub number: usize,
    pub trial: Trial,
    pub transcript: Transcript,
    /// What was visible before the first of the trial's lines was typed, and after each.
    pub replies: Vec<String>,
    /// How many of the handout's questions were asked, answered or not.
    pub asks: usize,
    /// The answer to each of its waits.
    pub typed: Vec<String>,
    /// The program's command.
    pub program: String,
    /// The same, with its arguments.
    pub command: String,
    pub by_hand: ByHand,
    /// It was stopped at an extra question that we could not get past.
    pub is_stuck: bool,
    /// It waits at one of the handout's questions, other than one of yes or no.
    pub is_asking: bool,
    /// What we made up at extra questions, pauses aside, and in which reply.
    made_up: Vec<(usize, String)>,
    /// For each of the transcript's turns, the reply that it is part of.
    reply_of: Vec<usize>,
    /// The reference's, if its own pictures are being held to them.
    pub expected_pictures: Option<Vec<Picture>>,
}

impl Play {
    pub fn new(number: usize, trial: Trial, played: &Played, abilities: &Abilities) -> Self {
        let mut transcript = played.run.transcript.clone();
        let waits = played.run.prompts.iter().zip(&played.asked);
        let asked: Vec<usize> =
            waits.filter(|(it, _)| !it.before_call).map(|(_, &it)| it).collect();
        let (mut replies, mut reply_of, mut made_up) =
            (vec![String::new()], Vec::new(), Vec::new());
        let is_flood = matches!(transcript.ending, Ending::Limit(_));
        for (index, turn) in transcript.turns.iter_mut().enumerate() {
            if is_flood {
                turn.shown.truncate(turn.shown.floor_char_boundary(MOST_OF_A_FLOOD));
            }
            let reply = replies.len() - 1;
            reply_of.push(reply);
            replies[reply] += &visible(&turn.shown);
            match (&turn.typed, asked.get(index).copied().unwrap_or(0)) {
                (None, _) => {}
                (Some(typed), 0) => {
                    replies[reply].push('\n');
                    made_up.extend((!typed.is_empty()).then(|| (reply, typed.clone())));
                }
                (Some(_), count) => replies.extend(vec![String::new(); count]),
            }
        }
        Self {
            command: by_hand::command(&abilities.command, &trial.request.args),
            program: abilities.command.clone(),
            typed: played.run.typed.clone(),
            by_hand: ByHand::new(&trial.request, &transcript, abilities),
            asks: asked.iter().sum(),
            is_stuck: played.is_stuck,
            is_asking: played.is_asking,
            number,
            trial,
            transcript,
            replies,
            made_up,
            reply_of,
            expected_pictures: None,
        }
    }

    /// The same play, whose dialogue will have its pictures beside these.
    pub fn beside(&self, expected: &[Picture]) -> Self {
        Self { expected_pictures: Some(expected.to_vec()), ..self.clone() }
    }

    pub fn took_a_made_up_number(&self) -> bool {
        self.made_up.iter().any(|(_, it)| it.parse::<f64>().is_ok())
    }

    /// A reply, less the lines that the program opened with, such as its prompt or a legend.
    pub fn news(&self, turn: usize) -> String {
        let opening = if turn == 0 { "" } else { &self.replies[0] };
        reading::without_lines(&self.replies[turn], opening)
    }

    /// All that it showed in reply to its input, or all that it showed if it took none.
    pub fn answers(&self) -> String {
        let turns = usize::from(self.replies.len() > 1)..self.replies.len();
        turns.map(|turn| self.news(turn)).collect::<Vec<_>>().join("\n")
    }

    /// Whether it broke in this reply, and not over an answer that we made up after it.
    pub fn broke_in(&self, turn: usize) -> bool {
        self.broke()
            && turn + 1 == self.replies.len()
            && (turn == 0 || self.made_up.iter().all(|(reply, _)| *reply != turn))
    }

    /// Whether it crashed on something that we made up.
    pub fn choked(&self) -> bool {
        let quotes = |message: &str| {
            // `turtle` ends its complaint with the word, and has no quotes.
            let has =
                |it| message.contains(&format!("'{it}'")) || message.ends_with(&format!(" {it}"));
            self.made_up.iter().any(|(_, it)| it.parse::<f64>().is_err() && has(it))
        };
        matches!(&self.transcript.ending, Ending::Crashed(crash) if quotes(&crash.message))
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

    /// The turns of a reply with the one that it answers, or else all; and those that we improvised.
    pub fn telling_turns(&self, reply: Option<usize>) -> Vec<usize> {
        let last = self.reply_of.len() - 1;
        let reply = reply.or(self.broke().then_some(self.reply_of[last]));
        let is_of_it = |turn: usize| reply.is_none_or(|it| it == self.reply_of[turn.min(last)]);
        let is_improvised = |turn: usize| self.reply_of.get(turn + 1) == Some(&self.reply_of[turn]);
        (0..=last).filter(|&it| is_of_it(it) || is_of_it(it + 1) || is_improvised(it)).collect()
    }

    /// What we made up on the way to the handout's last question. Its arguments are not made up.
    pub fn made_up(&self) -> impl Iterator<Item = &String> {
        let early = self.made_up.iter().filter(|(reply, _)| reply + 1 < self.replies.len());
        early.map(|(_, answer)| answer).filter(|answer| !self.trial.args().contains(answer))
    }

    /// Ends a sentence with what was typed just before a reply, in the program's own spelling.
    pub fn after(&self, reply: usize) -> String {
        let turns = &self.transcript.turns;
        let turn =
            self.reply_of.iter().position(|&it| it >= reply).and_then(|it| it.checked_sub(1));
        let Some((turn, typed)) = turn.and_then(|it| Some((it, turns[it].typed.as_ref()?))) else {
            return String::new();
        };
        let is_alike = |other: &&Turn| other.typed.as_ref() == Some(typed);
        let earlier = turns[..turn].iter().filter(is_alike).count();
        match (typed.as_str(), earlier) {
            ("", _) => " after an empty line".to_owned(),
            (typed, 0) => format!(" after `{typed}` is typed"),
            (typed, _) => format!(" after `{typed}` is typed again"),
        }
    }

    /// Whether it broke in doing what was asked, and not for want of a program or function to ask.
    pub fn crashed(&self, abilities: &Abilities) -> bool {
        let is_seen_within = self.trial.request.call.is_some() && abilities.shell.is_some();
        match &self.transcript.ending {
            Ending::NoFunction(_) => false,
            ending if ending.is_refusal() => false,
            Ending::Crashed(_) if is_seen_within => {
                let last = self.transcript.steps.last();
                last.is_some_and(|step| matches!(step.gave, Gave::Raised { within: true, .. }))
            }
            _ => self.broke(),
        }
    }
}
