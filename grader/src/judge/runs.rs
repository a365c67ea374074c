//! Runs one program, and remembers every run.
//!
//! A run is decided by its request and its typed lines. So one that was made before, or that stops
//! part way through an earlier one, is replayed from memory.

use std::cell::{Cell, OnceCell, RefCell};
use std::collections::HashMap;
use std::rc::Rc;

use anyhow::Result;

use super::reading;
use crate::run::{Abilities, Runner, Typist, Wait};
use crate::text::visible;
use crate::types::{Ending, Limits, Request, Transcript};

/// A runner that the programs of one submission share.
pub trait SharedRunner {
    fn abilities(&self, file: &str) -> Result<Abilities>;
    fn run(&self, request: &Request, typist: &mut dyn Typist) -> Result<Transcript>;
}

impl SharedRunner for RefCell<&mut dyn Runner> {
    fn abilities(&self, file: &str) -> Result<Abilities> {
        self.borrow_mut().abilities(file)
    }

    fn run(&self, request: &Request, typist: &mut dyn Typist) -> Result<Transcript> {
        self.borrow_mut().run(request, typist)
    }
}

/// One wait for input.
#[derive(Debug)]
pub struct Prompt {
    /// What was visible since the last line was typed.
    pub shown: String,
    pub place: Vec<String>,
    pub discarded: bool,
    pub before_call: bool,
    /// Its last line, masked.
    key: OnceCell<String>,
}

impl Prompt {
    fn of(wait: &Wait<'_>) -> Self {
        let Wait { shown, place, discarded, before_call } = *wait;
        let (shown, place) = (visible(shown), place.to_vec());
        Self { shown, place, discarded, before_call, key: OnceCell::new() }
    }

    pub fn key(&self) -> &str {
        self.key.get_or_init(|| reading::mask(reading::prompt(&self.shown), &[]))
    }

    /// Its line of the source. Python compiles the test of a `while` twice, so one `input` there
    /// has two places.
    fn line(&self) -> Option<&str> {
        self.place.first().map(|place| place.rsplit_once('+').map_or(&**place, |(line, _)| line))
    }

    /// Whether both put the same question: from one place in the code, or else in the same words.
    pub fn is_same(&self, other: &Self) -> bool {
        (!self.place.is_empty() && self.place == other.place)
            || (self.line() == other.line()
                && self.key() == other.key()
                && (self.place.is_empty() || self.key().contains(char::is_alphabetic)))
    }
}

pub struct Run {
    pub transcript: Transcript,
    /// Every wait, those before a call included.
    pub prompts: Vec<Rc<Prompt>>,
    /// The answer to each, but for a last one at which the program was stopped.
    pub typed: Vec<String>,
}

impl Run {
    /// The transcript's turn that follows the answer to this wait.
    pub fn turn_after(&self, wait: usize) -> usize {
        self.prompts[..=wait].iter().filter(|prompt| !prompt.before_call).count()
    }

    /// The same run, stopped at an earlier wait, if all that it had done by then is known.
    fn stopped_at(&self, wait: usize, request: &Request) -> Option<Self> {
        let is_known = request.collect.is_empty()
            && self.transcript.pictures.is_empty()
            && self.transcript.seeds.is_empty()
            && !request.has_code();
        let turns = Some(self.turn_after(wait)).filter(|&turns| turns > 0 && is_known)?;
        let mut transcript = Transcript { ending: Ending::Waiting, ..self.transcript.clone() };
        transcript.steps.clear();
        transcript.turns.truncate(turns);
        transcript.turns.last_mut()?.typed = None;
        transcript.draws.retain(|draw| draw.at.turn < turns);
        transcript.compared.retain(|(turn, _)| *turn < turns);
        transcript.calls.retain(|call| call.began.turn < turns);
        for call in &mut transcript.calls {
            call.returned.take_if(|(at, _)| at.turn >= turns);
        }
        let (prompts, typed) = (self.prompts[..=wait].to_vec(), self.typed[..wait].to_vec());
        Some(Self { transcript, prompts, typed })
    }
}

/// Gives the line to type at a wait, or `None` to stop the program there.
pub type Answerer<'a> = dyn FnMut(&Rc<Prompt>) -> Option<String> + 'a;

pub struct Runs<'a> {
    pub file: &'a str,
    limits: Limits,
    runner: &'a dyn SharedRunner,
    abilities: OnceCell<Abilities>,
    by_request: RefCell<HashMap<String, Vec<Rc<Run>>>>,
    count: Cell<usize>,
    timeouts: Cell<usize>,
}

impl<'a> Runs<'a> {
    pub fn new(file: &'a str, limits: Limits, runner: &'a dyn SharedRunner) -> Self {
        let (abilities, by_request, count, timeouts) = Default::default();
        Self { file, limits, runner, abilities, by_request, count, timeouts }
    }

    pub fn abilities(&self) -> Result<&Abilities> {
        if let Some(known) = self.abilities.get() {
            return Ok(known);
        }
        let abilities = self.runner.abilities(self.file)?;
        Ok(self.abilities.get_or_init(|| abilities))
    }

    /// How many times the program was really started.
    pub fn count(&self) -> usize {
        self.count.get()
    }

    /// The same, with a run that waited out its time counted as many.
    pub fn cost(&self) -> usize {
        self.count.get() + 100 * self.timeouts.get()
    }

    pub fn run(&self, request: &Request, answer: &mut Answerer<'_>) -> Result<Rc<Run>> {
        let key = serde_json::to_string(request)?;
        let mut known = self.by_request.borrow().get(&key).cloned().unwrap_or_default();
        let mut given: Vec<Option<String>> = Vec::new();
        while let Some(run) = known.first().cloned() {
            let wait = given.len();
            let Some(prompt) = run.prompts.get(wait) else { return Ok(run) };
            let line = answer(prompt);
            known.retain(|run| run.typed.get(wait) == line.as_ref());
            if line.is_none() {
                let stopped = || run.stopped_at(wait, request).map(Rc::new);
                if let Some(stopped) = known.pop().or_else(stopped) {
                    return Ok(stopped);
                }
            }
            given.push(line);
        }
        let request =
            Request { file: self.file.to_owned(), limits: self.limits, ..request.clone() };
        let mut keyboard = Keyboard { given, answer, prompts: Vec::new(), typed: Vec::new() };
        let transcript = self.runner.run(&request, &mut keyboard)?;
        self.count.update(|count| count + 1);
        self.timeouts.update(|count| count + usize::from(transcript.ending.is_timeout()));
        let run = Rc::new(Run { transcript, prompts: keyboard.prompts, typed: keyboard.typed });
        self.by_request.borrow_mut().entry(key).or_default().push(run.clone());
        Ok(run)
    }
}

struct Keyboard<'a, 'b> {
    /// The answers so far. The first may have been given to a replay, or to a run that was given up.
    given: Vec<Option<String>>,
    answer: &'a mut Answerer<'b>,
    prompts: Vec<Rc<Prompt>>,
    typed: Vec<String>,
}

impl Typist for Keyboard<'_, '_> {
    fn answer(&mut self, wait: &Wait<'_>) -> Option<String> {
        let prompt = Rc::new(Prompt::of(wait));
        if self.given.len() == self.prompts.len() {
            self.given.push((self.answer)(&prompt));
        }
        let line = self.given[self.prompts.len()].clone();
        self.prompts.push(prompt);
        self.typed.extend(line.clone());
        line
    }

    fn start_again(&mut self) -> bool {
        self.prompts.clear();
        self.typed.clear();
        true
    }
}
