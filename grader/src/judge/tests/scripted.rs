//! A runner whose program is a closure at a make-believe terminal.

use std::panic::Location;

use anyhow::Result;

use crate::run::{Abilities, Runner, Typist, Wait};
use crate::types::{Crash, Draw, Ending, Files, Moment, Pick, Request, Transcript, Turn};

/// It stops early with `Err`, as a crash or an unanswered wait does.
pub type Program = fn(&mut Terminal<'_>) -> Result<(), Ending>;

pub struct ScriptedRunner(pub Program);

impl Runner for ScriptedRunner {
    fn load(&mut self, _: &Files) {}

    fn abilities(&mut self, _: &str) -> Result<Abilities> {
        Ok(Abilities {
            seed: true,
            picks: true,
            logs_draws: true,
            watch: true,
            ..Abilities::default()
        })
    }

    fn run(&mut self, request: &Request, typist: &mut dyn Typist) -> Result<Transcript> {
        let mut terminal = Terminal {
            typist,
            picks: request.randomness.picks.clone(),
            seed: request.randomness.seed,
            transcript: Transcript::of(Ending::Exited(0)),
        };
        if let Err(ending) = self.0(&mut terminal) {
            terminal.transcript.ending = ending;
        }
        Ok(terminal.transcript)
    }
}

pub struct Terminal<'a> {
    typist: &'a mut dyn Typist,
    picks: Vec<Pick>,
    seed: Option<u64>,
    transcript: Transcript,
}

impl Terminal<'_> {
    pub fn print(&mut self, line: impl AsRef<str>) {
        self.turn().shown += &format!("{}\n", line.as_ref());
    }

    pub fn input(&mut self, prompt: &str) -> Result<String, Ending> {
        self.turn().shown += prompt;
        let shown = self.turn().shown.clone();
        let wait = Wait { shown: &shown, place: &[], discarded: false, before_call: false };
        let typed = self.typist.answer(&wait).ok_or(Ending::Waiting)?;
        self.turn().typed = Some(typed.clone());
        self.transcript.turns.push(Turn::default());
        Ok(typed)
    }

    /// As `int(input(prompt))`.
    pub fn number(&mut self, prompt: &str) -> Result<i64, Ending> {
        self.input(prompt)?.parse().map_err(|_| crash("ValueError"))
    }

    /// One of 1 to `size`.
    #[track_caller]
    pub fn draw(&mut self, size: u64) -> i64 {
        let site = Location::caller().to_string();
        let fits = |pick: &Pick| {
            pick.outcome <= size
                && pick.of.is_none_or(|of| of == size)
                && pick.site.as_ref().is_none_or(|wanted| *wanted == site)
        };
        let outcome = match self.picks.iter().position(fits) {
            Some(index) => self.picks.remove(index).outcome,
            None => {
                self.seed.map_or(0, |seed| (seed + self.transcript.draws.len() as u64) % size) + 1
            }
        };
        let at = Moment { turn: self.transcript.turns.len() - 1, offset: self.turn().shown.len() };
        self.transcript.draws.push(Draw {
            site,
            outcomes: Some(size),
            outcome: Some(outcome),
            at,
            told: None,
        });
        outcome.cast_signed()
    }

    fn turn(&mut self) -> &mut Turn {
        self.transcript.turns.last_mut().unwrap()
    }
}

pub fn crash(kind: &str) -> Ending {
    Ending::Crashed(Crash { kind: kind.to_owned(), message: String::new(), frames: Vec::new() })
}
