//! One run of a program that has been started, and the transcript that it leaves.

use anyhow::Result;

use super::build::Source;
use super::chance::script::Log;
use super::{Native, crash, flags};
use crate::run::platform::{Program, Step, Stop};
use crate::run::{Typist, Wait, folder};
use crate::types::{Ending, Request, Transcript, Turn};

pub struct Running<'a> {
    pub(super) native: &'a Native,
    pub(super) request: &'a Request,
    pub(super) program: Program,
    /// A terminal takes both output streams. Otherwise errors come apart.
    pub(super) has_terminal: bool,
    /// Of its draws, if they are scripted.
    pub(super) log: Option<Log>,
    /// How many lines have been typed.
    pub(super) turn: usize,
}

impl Running<'_> {
    /// Lets it run until it waits for input or ends.
    pub fn step(&mut self) -> Result<Step> {
        let mut step = self.program.step()?;
        if let Some(log) = &mut self.log {
            log.take(&mut step.shown, self.turn);
            log.take(&mut step.errors, self.turn);
        }
        Ok(step)
    }

    /// Adds to what it can read from its pipe.
    pub fn send(&mut self, bytes: &[u8]) {
        self.program.send(bytes);
    }

    /// Gives it end-of-file after what has been sent, and lets it run to its end.
    pub fn step_to_end(&mut self) -> Result<Step> {
        self.program.end_input();
        self.step()
    }

    /// Answers each wait with the typist's line, for as long as there is one.
    pub(super) fn play(mut self, typist: &mut dyn Typist) -> Result<Transcript> {
        let mut turns = Vec::new();
        loop {
            let step = self.step()?;
            let shown = crash::text(&step.shown, &self.native.sandbox);
            let wait = Wait { shown: &shown, place: &[], discarded: false, before_call: false };
            let Some(line) = (step.stop == Stop::Waiting).then(|| typist.answer(&wait)).flatten()
            else {
                return self.finish(turns, step);
            };
            self.program.type_line(&line)?;
            turns.push(Turn { shown, typed: Some(line) });
            self.turn += 1;
        }
    }

    /// Stops it, if `last` has not, and adds that step to the turns before it.
    pub fn finish(self, mut turns: Vec<Turn>, last: Step) -> Result<Transcript> {
        let Self { native, request, program, has_terminal, log, .. } = self;
        drop(program);
        native.sandbox.check_room()?;
        let mut shown = crash::text(&last.shown, &native.sandbox);
        let mut errors = (!has_terminal).then(|| crash::text(&last.errors, &native.sandbox));
        let ending = ending(native, request, last.stop, &mut shown, errors.as_mut());
        turns.push(Turn { shown, typed: None });
        let most = request.limits.output_kb.saturating_mul(1024);
        let (files, pictures) = folder::collect(native.sandbox.folder(), &request.collect, most);
        let transcript = Transcript { turns, files, pictures, ..Transcript::of(ending) };
        Ok(log.unwrap_or_default().complete(transcript, &request.randomness))
    }
}

/// Takes out of the last output whatever is part of the ending instead.
fn ending(
    native: &Native,
    request: &Request,
    stop: Stop,
    shown: &mut String,
    errors: Option<&mut String>,
) -> Ending {
    let plain = match stop {
        Stop::Waiting => return Ending::Waiting,
        Stop::Limit(limit) => return Ending::Limit(limit),
        Stop::Exited(0) => {
            let returned = request.call.as_ref().and_then(|_| flags::take_returned(shown));
            return returned.map_or(Ending::Exited(0), Ending::Returned);
        }
        stop => stop.into(),
    };
    let Some((_, language)) = native.languages.of(&request.file) else { return plain };
    let source = Source { language, files: &native.submission, file: &request.file };
    crash::of_runtime(errors.unwrap_or(shown), &source).unwrap_or(plain)
}
