//! Builds a transcript from the bytes that a program showed and the events that the driver logged.

use std::collections::BTreeMap;
use std::mem;
use std::time::Duration;

use serde_json::Value;

use super::protocol::Position;
use crate::types::{Called, Crash, Draw, Ending, Moment, Picture, Step, Told, Transcript, Turn};

const MOST_NOTES: usize = 5;
const LONGEST_NOTE: usize = 300;

#[derive(Default)]
pub struct Recorder {
    /// Everything shown so far.
    pub bytes: Vec<u8>,
    /// How much of `bytes` has become text.
    decoded: Position,
    turns: Vec<Turn>,
    /// The text of the turn under way.
    shown: String,
    draws: Vec<Draw>,
    seeds: Vec<String>,
    compared: Vec<(usize, String)>,
    calls: Vec<Called>,
    steps: Vec<Step>,
    /// Where the step under way began.
    stepped: Position,
    notes: Vec<String>,
    pub pictures: Vec<Picture>,
    /// The CPU time that went on loading libraries.
    pub loading: Duration,
}

impl Recorder {
    /// Starts the dialogue afresh from here.
    pub fn begin(&mut self, at: Position) {
        self.moment(at);
        self.stepped = self.decoded;
        self.shown.clear();
        self.turns.clear();
    }

    pub fn seed(&mut self, seed: String) {
        self.seeds.push(seed);
    }

    pub fn note(&mut self, note: String) {
        if self.notes.len() < MOST_NOTES {
            self.notes.push(note.chars().take(LONGEST_NOTE).collect());
        }
    }

    pub fn compared(&mut self, text: String) {
        self.compared.push((self.turns.len(), text));
    }

    pub fn draw(
        &mut self,
        site: String,
        outcomes: Option<u64>,
        outcome: Option<u64>,
        told: Option<Told>,
        at: Position,
    ) {
        let at = self.moment(at);
        self.draws.push(Draw { site, outcomes, outcome, at, told });
    }

    pub fn call(&mut self, function: String, args: Vec<Value>, at: Position) {
        let began = self.moment(at);
        self.calls.push(Called { function, args, began, returned: None });
    }

    pub fn returned(&mut self, call: usize, value: Value, at: Position) {
        let at = self.moment(at);
        if let Some(called) = self.calls.get_mut(call) {
            called.returned = Some((at, value));
        }
    }

    pub fn step(&mut self, mut step: Step, at: Position) {
        let at = at.clamp(self.stepped, self.bytes.len());
        // What a call printed is the whole dialogue already.
        if !step.code.is_empty() {
            step.printed = text(&self.bytes[self.stepped..at]);
        }
        self.stepped = at;
        self.steps.push(step);
    }

    pub fn crashes(&mut self) -> impl Iterator<Item = &mut Crash> {
        self.steps.iter_mut().filter_map(Step::crash_mut)
    }

    /// All that the turn under way has shown.
    pub fn shown(&mut self) -> &str {
        self.moment(self.bytes.len());
        &self.shown
    }

    pub fn typed(&mut self, line: String) {
        self.turns.push(Turn { shown: mem::take(&mut self.shown), typed: Some(line) });
    }

    /// Drops the turn under way.
    pub fn forget_turn(&mut self) {
        self.shown.clear();
    }

    pub fn finish(
        mut self,
        ending: Ending,
        (files, images): (BTreeMap<String, String>, Vec<Picture>),
    ) -> Transcript {
        let pictures = [mem::take(&mut self.pictures), images].concat();
        self.shown();
        let Self { mut turns, shown, draws, seeds, compared, calls, steps, notes, .. } = self;
        turns.push(Turn { shown, typed: None });
        Transcript {
            turns,
            draws,
            seeds,
            compared,
            calls,
            steps,
            files,
            pictures,
            ending,
            notes,
            ruling: None,
        }
    }

    fn moment(&mut self, at: Position) -> Moment {
        let at = at.clamp(self.decoded, self.bytes.len());
        self.shown += &text(&self.bytes[self.decoded..at]);
        self.decoded = at;
        Moment { turn: self.turns.len(), offset: self.shown.len() }
    }
}

fn text(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).replace("\r\n", "\n")
}
