//! One of a student's programs, and that program as it is played by one route.

use std::cell::{OnceCell, RefCell};
use std::collections::HashMap;
use std::rc::Rc;

use anyhow::Result;
use itertools::Itertools;

use super::draws::Matching;
use super::finding::{Finding, Judged};
use super::play::{Play, Trial};
use super::player::{self, Handout, Player, Route};
use super::reading::{self, Said};
use super::runs::{Runs, SharedRunner};
use super::situation::{Situations, Survey};
use super::words::Vocabulary;
use crate::rubric::{Check, Fixture, Program, Rubric};
use crate::run::Abilities;
use crate::text::fits;
use crate::types::{Files, Randomness};

/// A program to judge, with all that holds for it however it is played.
pub struct Target<'a> {
    pub rubric: &'a Rubric,
    pub program: &'a Program,
    pub words: &'a Vocabulary,
    pub runs: Runs<'a>,
    pub situations: Situations<'a>,
    handout: Handout<'a>,
    checks: Vec<&'a Check>,
    constants: Vec<String>,
}

impl<'a> Target<'a> {
    pub fn new(
        (rubric, program): (&'a Rubric, &'a Program),
        words: &'a Vocabulary,
        (files, file): (&Files, &'a str),
        runner: &'a dyn SharedRunner,
    ) -> Self {
        let checks: Vec<&Check> = rubric.checks_of(program).collect();
        Self {
            rubric,
            program,
            words,
            runs: Runs::new(file, rubric.limits, runner),
            situations: Situations::of(program, &checks, words),
            handout: Handout::of(program, words),
            checks,
            constants: player::constants(files, file),
        }
    }

    pub fn player<'b>(&'b self, route: &'b Route) -> Player<'b> {
        let Self { runs, handout, words, constants, .. } = self;
        Player { runs, handout, words, constants, route }
    }

    pub fn checks_on(&self, fixture: &Fixture) -> impl Iterator<Item = &'a Check> {
        let names =
            |check: &&Check| check.fixture.iter().any(|pattern| fits(pattern, &fixture.name));
        self.checks.iter().copied().filter(names)
    }

    /// The fixtures by which the program's draws can be matched to the reference's.
    pub fn drawn_fixtures(&self) -> Vec<&'a Fixture> {
        let checks = self.checks.iter().filter(|it| it.draws.is_some() || it.situation.is_some());
        let fixtures = checks
            .flat_map(|it| it.fixture.iter())
            .unique()
            .flat_map(|it| self.program.matching(it));
        fixtures
            .filter(|it| it.request.randomness != Randomness::default())
            .unique_by(|it| &it.name)
            .collect()
    }
}

pub struct Subject<'a> {
    pub target: &'a Target<'a>,
    pub route: Route,
    plays: RefCell<Vec<Rc<Play>>>,
    numbers: RefCell<HashMap<String, usize>>,
    matching: OnceCell<Matching>,
    survey: OnceCell<Survey>,
    /// What the line being judged has gathered so far.
    pub remarks: RefCell<Remarks>,
    /// The play that each judged line has for its evidence.
    pub exhibits: RefCell<HashMap<String, Rc<Play>>>,
}

#[derive(Default)]
pub struct Remarks {
    pub notes: Vec<String>,
    /// The run to show if the line passes.
    pub example: Option<Rc<Play>>,
}

impl<'a> Subject<'a> {
    pub fn new(target: &'a Target<'a>, route: Route) -> Self {
        let (plays, numbers, matching, survey, remarks, exhibits) = Default::default();
        Self { target, route, plays, numbers, matching, survey, remarks, exhibits }
    }

    pub fn abilities(&self) -> Judged<&Abilities> {
        Ok(self.target.runs.abilities()?)
    }

    pub fn matching(&self) -> Result<&Matching> {
        once(&self.matching, || Matching::of(self))
    }

    pub fn survey(&self) -> Result<&Survey> {
        once(&self.survey, || Survey::of(self))
    }

    /// A fixture's trial, with the draws that stand for the reference's in this program.
    pub fn trial(&self, fixture: &Fixture) -> Judged<Trial> {
        if fixture.request.randomness == Randomness::default() {
            return Ok(Trial::of(fixture));
        }
        self.matching()?.trial(fixture).ok_or(Finding::Skipped)
    }

    /// Skips a fixture whose scene cannot be set, which is the fault of the line on draws.
    pub fn play_fixture(&self, fixture: &Fixture) -> Judged<Rc<Play>> {
        let play = self.play(&self.trial(fixture)?)?;
        let is_set =
            self.matching.get().is_none_or(|matching| matching.draws_again(fixture, &play));
        if is_set { Ok(play) } else { Err(Finding::Skipped) }
    }

    /// An earlier play that differs from the fixture's only in having some functions watched.
    pub fn watched(&self, fixture: &Fixture) -> Option<Rc<Play>> {
        let mut trial = self.trial(fixture).ok()?;
        let plays = self.plays.borrow();
        let is_alike = |play: &&Rc<Play>| {
            let calls = trial.request.call.as_mut().zip(play.trial.request.call.as_ref());
            calls.map(|(own, other)| own.watch.clone_from(&other.watch)).is_some()
                && trial == play.trial
        };
        plays.iter().filter(|it| !it.transcript.ending.needs_a_person()).find(is_alike).cloned()
    }

    /// Plays a trial, getting past whatever the program asks beyond the handout.
    pub fn play(&self, trial: &Trial) -> Judged<Rc<Play>> {
        let key = serde_json::to_string(trial).map_err(anyhow::Error::from)?;
        let known = self.numbers.borrow().get(&key).and_then(|&number| self.earlier(number));
        let play = match known {
            Some(play) => play,
            None => {
                let play = Rc::new(self.run(trial)?);
                self.numbers.borrow_mut().insert(key, play.number);
                self.plays.borrow_mut().push(play.clone());
                play
            }
        };
        play.transcript.notes.iter().for_each(|note| self.note(note.clone()));
        if play.transcript.ending.needs_a_person() {
            return Err(Finding::unsure(Some(&play), play.transcript.ending.sentence()));
        }
        self.remarks.borrow_mut().example = Some(play.clone());
        Ok(play)
    }

    pub fn earlier(&self, number: usize) -> Option<Rc<Play>> {
        self.plays.borrow().get(number).cloned()
    }

    /// How often `shown` says `phrase`. If it does so only with a typo, the student gets a note.
    pub fn count(&self, shown: &str, phrase: &str) -> usize {
        let found = reading::find(shown, phrase, self.target.words);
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

    fn run(&self, trial: &Trial) -> Judged<Play> {
        let abilities = self.abilities()?;
        if let Some(lack) = trial.lack(abilities) {
            let reason = format!("{} {lack}, so this line needs a person.", self.target.runs.file);
            return Err(Finding::unsure(None, reason));
        }
        let played = self.target.player(&self.route).play(trial)?;
        Ok(Play::new(self.plays.borrow().len(), trial.clone(), &played, abilities))
    }
}

fn once<T>(cell: &OnceCell<T>, make: impl FnOnce() -> Result<T>) -> Result<&T> {
    if let Some(made) = cell.get() {
        return Ok(made);
    }
    let made = make()?;
    Ok(cell.get_or_init(|| made))
}
