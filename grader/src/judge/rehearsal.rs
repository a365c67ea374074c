//! Plays a reference for whoever is writing its fixtures. Nothing is judged.

use std::cell::RefCell;

use anyhow::{Result, bail};

use super::play::Trial;
use super::player::{Handout, Player, Route, YesOrNo};
use super::runs::Runs;
use super::words::BUILT_IN;
use crate::intake::arrange;
use crate::rubric::{Fixture, Program, Rubric};
use crate::run::{Abilities, Runner, Typist};
use crate::text::visible;
use crate::types::{Found, Request, Submission, Transcript};

/// A reference, compiled once for any number of runs.
pub struct Rehearsal<'a> {
    rubric: &'a Rubric,
    handout: Handout<'a>,
    file: String,
    runner: &'a mut dyn Runner,
}

impl<'a> Rehearsal<'a> {
    pub fn new(
        rubric: &'a Rubric,
        program: &'a Program,
        references: &Submission,
        runner: &'a mut dyn Runner,
    ) -> Result<Self> {
        let expected = rubric.expected();
        let arranged = arrange(&rubric.supplied.own_work(references, &expected), &expected);
        let file = match arranged.programs.get(&program.name) {
            Some(Found::File(file)) => file.clone(),
            Some(Found::Missing(reason) | Found::Unclear(reason)) => {
                bail!("the reference of {} cannot be run: {reason}", program.name)
            }
            None => bail!("{} has no reference", program.name),
        };
        runner.load(&rubric.supplied.beside(&arranged));
        Ok(Self { rubric, handout: Handout::of(program, &BUILT_IN), file, runner })
    }

    pub fn abilities(&mut self) -> Result<Abilities> {
        self.runner.abilities(&self.file)
    }

    /// Runs it with someone else at the keyboard.
    pub fn improvise(&mut self, request: Request, typist: &mut dyn Typist) -> Result<Transcript> {
        let request = Request { file: self.file.clone(), limits: self.rubric.limits, ..request };
        self.runner.run(&request, typist)
    }

    /// Types a fixture's lines, taking every wait but a pause for one of the handout's questions.
    pub fn play(&mut self, fixture: &Fixture) -> Result<Transcript> {
        let runner: RefCell<&mut dyn Runner> = RefCell::new(&mut *self.runner);
        let runs = Runs::new(&self.file, self.rubric.limits, &runner);
        let (handout, route) = (&self.handout, &Route::literal());
        let player = Player { runs: &runs, handout, words: &BUILT_IN, constants: &[], route };
        let trial = Trial::of(fixture);
        if let Some(lack) = trial.lack(runs.abilities()?) {
            bail!("{} {lack}, which the fixture {} needs", self.file, fixture.name);
        }
        Ok(player.play(&trial)?.run.transcript.clone())
    }
}

/// What says no to the question that ends `shown`, if that is one of yes or no.
pub fn refusal(shown: &str) -> Option<String> {
    let mut answers = YesOrNo::of(&visible(shown), &BUILT_IN);
    answers.is_stated.then(|| answers.no.swap_remove(0))
}

/// The line of input that says what `typed` does here, however a prompt spells it.
pub fn yes_or_no(shown: &str, typed: &str) -> Option<&'static str> {
    let YesOrNo { yes, no, .. } = YesOrNo::of(&visible(shown), &BUILT_IN);
    let is_word = |list| BUILT_IN.has(list, &typed.to_lowercase());
    let is_meant =
        |list, spellings: &[String]| is_word(list) && spellings.iter().any(|it| it == typed);
    let is_asked = refusal(shown).is_some() || (typed.len() > 1 && shown.contains('?'));
    let meant = [("<yes>", is_meant("yes", &yes)), ("<no>", is_meant("no", &no))];
    meant.into_iter().find(|(_, is_meant)| *is_meant && is_asked).map(|(line, _)| line)
}
