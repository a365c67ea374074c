//! One of a student's programs, ready to be played. Every run is remembered.

use std::cell::{OnceCell, RefCell};
use std::collections::HashMap;
use std::rc::Rc;

use anyhow::Result;

use super::finding::{Finding, Judged};
use super::lead_in;
use super::patience::Patience;
use super::play::{Play, Trial};
use super::player::{Handout, LeadIn, Player};
use super::reading::{self, Said};
use crate::rubric::{Program, Rubric};
use crate::run::{Abilities, Runner, Typist};
use crate::types::{Request, Transcript};

/// A runner that the subjects of one submission share.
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

pub struct Subject<'a> {
    pub rubric: &'a Rubric,
    pub program: &'a Program,
    pub handout: Handout,
    file: &'a str,
    runner: &'a dyn SharedRunner,
    abilities: OnceCell<Abilities>,
    lead_in: OnceCell<LeadIn>,
    plays: RefCell<Vec<Rc<Play>>>,
    numbers: RefCell<HashMap<String, usize>>,
    patience: RefCell<Patience>,
    /// What the line being judged has gathered so far.
    pub remarks: RefCell<Remarks>,
}

#[derive(Default)]
pub struct Remarks {
    pub notes: Vec<String>,
    /// The run to show if the line passes.
    pub example: Option<Rc<Play>>,
}

impl<'a> Subject<'a> {
    pub fn new(
        rubric: &'a Rubric,
        program: &'a Program,
        file: &'a str,
        runner: &'a dyn SharedRunner,
    ) -> Self {
        Self {
            rubric,
            program,
            handout: Handout::of(program),
            file,
            runner,
            abilities: OnceCell::new(),
            lead_in: OnceCell::new(),
            plays: RefCell::default(),
            numbers: RefCell::default(),
            patience: RefCell::new(Patience::with(rubric, program)),
            remarks: RefCell::default(),
        }
    }

    pub fn abilities(&self) -> Judged<&Abilities> {
        if let Some(known) = self.abilities.get() {
            return Ok(known);
        }
        let abilities = self.runner.abilities(self.file)?;
        Ok(self.abilities.get_or_init(|| abilities))
    }

    /// Plays a trial, getting past whatever the program asks beyond the handout.
    pub fn play(&self, trial: &Trial) -> Judged<Rc<Play>> {
        let play = self.play_with(trial, self.lead_in()?)?;
        self.remarks.borrow_mut().example = Some(play.clone());
        Ok(play)
    }

    /// Plays a trial, taking every question for the handout's.
    pub fn play_literally(&self, trial: &Trial) -> Judged<Rc<Play>> {
        self.play_with(trial, &LeadIn { literal: true, fillers: Vec::new() })
    }

    pub fn play_with(&self, trial: &Trial, lead_in: &LeadIn) -> Judged<Rc<Play>> {
        let key = serde_json::to_string(&(trial, lead_in)).map_err(anyhow::Error::from)?;
        let known = self.numbers.borrow().get(&key).and_then(|&number| self.earlier(number));
        let play = match known {
            Some(play) => play,
            None => {
                let play = Rc::new(self.run(trial, lead_in)?);
                self.numbers.borrow_mut().insert(key, play.number);
                self.plays.borrow_mut().push(play.clone());
                play
            }
        };
        if play.transcript.ending.needs_a_person() {
            return Err(Finding::unsure(Some(&play), play.transcript.ending.sentence()));
        }
        Ok(play)
    }

    pub fn earlier(&self, number: usize) -> Option<Rc<Play>> {
        self.plays.borrow().get(number).cloned()
    }

    pub fn runs(&self) -> usize {
        self.plays.borrow().len()
    }

    /// How often `shown` says `phrase`. If it does so only with a typo, the student gets a note.
    pub fn count(&self, shown: &str, phrase: &str) -> usize {
        let found = reading::find(shown, phrase);
        if let (Some(Said::Nearly(typo)), false) = (found.first(), found.contains(&Said::Exactly)) {
            self.note(format!("\"{typo}\" was taken for \"{phrase}\"."));
        }
        found.len()
    }

    pub fn note(&self, note: String) {
        let notes = &mut self.remarks.borrow_mut().notes;
        if !notes.contains(&note) {
            notes.push(note);
        }
    }

    fn lead_in(&self) -> Judged<&LeadIn> {
        if let Some(known) = self.lead_in.get() {
            return Ok(known);
        }
        let lead_in = lead_in::learn(self)?;
        Ok(self.lead_in.get_or_init(|| lead_in))
    }

    fn run(&self, trial: &Trial, lead_in: &LeadIn) -> Judged<Play> {
        let abilities = self.abilities()?;
        if let Some(lack) = lack(&trial.request, abilities) {
            let reason = format!("{} {lack}, so this line needs a person.", self.file);
            return Err(Finding::unsure(None, reason));
        }
        let mut request = trial.request.clone();
        request.file = self.file.to_owned();
        request.limits = self.patience.borrow().limits(&request);
        let args = trial.prompted.as_ref().unwrap_or(&request.args);
        let mut player = Player::new(&self.handout, lead_in, args, &trial.input, trial.improvises);
        let transcript = self.runner.run(&request, &mut player)?;
        self.patience.borrow_mut().learn(&transcript);
        Ok(Play::new(self.runs(), trial.clone(), transcript, &player.asked, abilities))
    }
}

/// What a request needs that the program does not have.
fn lack(request: &Request, abilities: &Abilities) -> Option<&'static str> {
    let watches = request.call.as_ref().is_some_and(|c| !c.stubs.is_empty() || !c.watch.is_empty());
    let lacks = [
        (watches && !abilities.watch, "cannot have its functions watched"),
        (request.call.is_some() && !abilities.call, "takes no --call"),
        (!request.randomness.picks.is_empty() && !abilities.picks, "takes no --draws"),
        (request.randomness.seed.is_some() && !abilities.seed, "takes no --seed"),
    ];
    lacks.into_iter().find_map(|(lacks, what)| lacks.then_some(what))
}
