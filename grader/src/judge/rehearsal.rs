//! Plays a reference for whoever is writing its fixtures. Nothing is judged.

use std::cell::RefCell;

use anyhow::{Result, bail};

use super::finding::Finding;
use super::play::Trial;
use super::player::{Cue, Question, answers};
use super::subject::Subject;
use crate::intake::arrange;
use crate::rubric::{Fixture, Program, Rubric};
use crate::run::{Abilities, Runner, Typist};
use crate::text::visible;
use crate::types::{Found, Request, Submission, Transcript};

/// A reference, compiled once for any number of runs.
pub struct Rehearsal<'a> {
    rubric: &'a Rubric,
    program: &'a Program,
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
        let mut arranged = arrange(references, &rubric.expected());
        let file = match arranged.programs.remove(&program.name) {
            Some(Found::File(file)) => file,
            Some(Found::Missing(reason) | Found::Unclear(reason)) => {
                bail!("the reference of {} cannot be run: {reason}", program.name)
            }
            None => bail!("{} has no reference", program.name),
        };
        runner.load(&arranged.files);
        Ok(Self { rubric, program, file, runner })
    }

    pub fn abilities(&mut self) -> Result<Abilities> {
        self.runner.abilities(&self.file)
    }

    /// Runs it with someone else at the keyboard.
    pub fn improvise(&mut self, request: Request, typist: &mut dyn Typist) -> Result<Transcript> {
        let request = Request { file: self.file.clone(), limits: self.rubric.limits, ..request };
        self.runner.run(&request, typist)
    }

    /// Plays a fixture as `verify` does.
    pub fn play(&mut self, fixture: &Fixture) -> Result<Transcript> {
        let runner: RefCell<&mut dyn Runner> = RefCell::new(&mut *self.runner);
        let subject = Subject::new(self.rubric, self.program, &self.file, &runner);
        let play = subject.play_literally(&Trial::of(fixture)).map_err(Finding::into_error)?;
        Ok(play.transcript.clone())
    }
}

/// What says no to the question that ends `shown`, if that is one of yes or no.
pub fn refusal(shown: &str) -> Option<String> {
    let shown = visible(shown);
    (Question::of(&shown) == Question::YesOrNo).then(|| Cue::No(None).typed(&shown))
}

/// The line of input that says what `typed` does here, however a prompt spells it.
pub fn yes_or_no(shown: &str, typed: &str) -> Option<&'static str> {
    refusal(shown)?;
    let answers = answers(&visible(shown));
    let mut meanings = [("<yes>", answers.yes), ("<no>", answers.no)].into_iter();
    meanings.find(|(_, spellings)| spellings.iter().any(|it| it == typed)).map(|(line, _)| line)
}
