//! Tries answers at one wait of one run, and tells what each of them does.

use std::rc::Rc;

use anyhow::Result;
use itertools::Itertools;

use super::effect::{Effect, NONSENSE};
use super::{Answer, Played, Player, Role};
use crate::judge::play::Trial;
use crate::judge::reading;
use crate::judge::runs::{Prompt, Run};
use crate::types::{Ending, Request};

/// How many extra questions in a row are followed to see where an answer leads.
const DEEPEST: usize = 5;

/// Where an answer leads, through any extra questions.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Course {
    /// To one of the handout's questions, perhaps that of a new game.
    Question {
        restarts: bool,
    },
    Ends,
    /// The same question comes back.
    Refused,
    Breaks(Ending),
    /// To a wait that may be the handout's, for all that is known.
    Unclear,
}

/// One wait of one run, to experiment on.
pub(super) struct Experiment<'a> {
    pub player: Player<'a>,
    pub trial: &'a Trial,
    pub played: &'a Played,
    pub wait: usize,
    pub depth: usize,
}

impl<'a> Player<'a> {
    pub(super) fn experiment(
        self,
        trial: &'a Trial,
        played: &'a Played,
        wait: usize,
    ) -> Experiment<'a> {
        Experiment { player: self, trial, played, wait, depth: 0 }
    }
}

impl Experiment<'_> {
    pub(super) fn prompt(&self) -> &Prompt {
        &self.played.run.prompts[self.wait]
    }

    /// The trial's lines that are yet to be typed.
    pub(super) fn lines(&self) -> Vec<String> {
        let lines = self.player.route.lines(self.trial).into_iter();
        lines.skip(self.played.lines_before(self.wait)).map(|(line, _)| line).collect()
    }

    pub(super) fn opens(&self) -> bool {
        self.played.lines_before(self.wait) == 0
    }

    pub(super) fn is_spare(&self) -> bool {
        self.trial.is_spare(self.prompt(), !self.lines().is_empty())
    }

    pub(super) fn text(&self, answer: &Answer) -> String {
        answer.text(self.trial.args(), &self.played.run.typed[..self.wait])
    }

    pub(super) fn function(&self) -> Option<&str> {
        self.trial.request.call.as_ref().map(|call| call.function.as_str())
    }

    /// Types one line here, and the given ones after it, whatever is asked.
    fn probe(&self, request: &Request, line: &str, rest: &[String]) -> Result<Rc<Run>> {
        let mut before =
            self.played.run.typed[..self.wait].iter().map(String::as_str).chain([line]);
        let mut rest = rest.iter();
        self.player.runs.run(request, &mut |prompt| match before.next() {
            Some(line) => Some(line.to_owned()),
            None if prompt.discarded && rest.len() > 0 => Some(String::new()),
            None => rest.next().cloned(),
        })
    }

    /// What the program compares an answer here with.
    pub(super) fn wants(&self) -> Result<Vec<String>> {
        let run = self.nonsense(&[])?;
        let turn = self.played.run.turn_after(self.wait);
        let compared = run.transcript.compared.iter().filter(|(at, _)| *at == turn);
        Ok(compared.map(|(_, text)| text.clone()).filter(|it| !it.is_empty()).unique().collect())
    }

    fn nonsense(&self, rest: &[String]) -> Result<Rc<Run>> {
        let traced = self.player.runs.abilities()?.watch;
        self.probe(&Request { traced, ..self.trial.request.clone() }, NONSENSE, rest)
    }

    /// Whether this answer, followed by `rest`, is taken in a way that nonsense is not.
    pub(super) fn tells(&self, answer: &str, rest: &[String]) -> Result<bool> {
        let effect = |run: &Run| Effect::of(run, self.played.run.turn_after(self.wait) - 1, answer);
        let is_turned_down = |run: &Run| match run.prompts.get(self.wait + 1) {
            Some(next) => next.is_same(self.prompt()),
            None => matches!(run.transcript.ending, Ending::Crashed(_)),
        };
        // A difference mostly shows at once, in a run that has been made.
        for rest in [&[], rest].into_iter().dedup() {
            let (sense, nonsense) =
                (self.probe(&self.trial.request, answer, rest)?, self.nonsense(rest)?);
            if effect(&sense) != effect(&nonsense) {
                // A name that may have no digits is no question of the handout's.
                let is_name = is_turned_down(&sense)
                    && !is_turned_down(&nonsense)
                    && nonsense.prompts.len() > self.wait + 1;
                return Ok(!is_name
                    || self.player.route.role(&nonsense.prompts[self.wait + 1], false).is_some());
            }
        }
        Ok(false)
    }

    pub(super) fn course(&self, line: &str) -> Result<Course> {
        let Player { route, words, .. } = self.player;
        let mut given = self.played.before(self.wait);
        given.push((line.to_owned(), 0));
        let on = loop {
            let on = self.player.attempt(self.trial, &given, true)?;
            match on.unknown.filter(|_| self.depth < DEEPEST) {
                Some(wait) => self.player.identify(self.trial, &on, wait, self.depth + 1)?,
                None => break on,
            }
        };
        let last = match (&on.run.transcript.ending, on.run.prompts.last()) {
            (Ending::Waiting, Some(last)) => last,
            (Ending::Exited(_) | Ending::Returned(_) | Ending::NoFunction(_), _) => {
                return Ok(Course::Ends);
            }
            (ending, _) => return Ok(Course::Breaks(ending.clone())),
        };
        if last.is_same(self.prompt()) && last.before_call == self.prompt().before_call {
            return Ok(Course::Refused);
        }
        let has_begun = self.prompt().before_call && !last.before_call;
        match route.role(last, false) {
            _ if has_begun => Ok(Course::Question { restarts: false }),
            Some(Role::Question { is_sure: true } | Role::Choice { .. }) => {
                let is_again = words.mentions("again", reading::prompt(&self.prompt().shown));
                Ok(Course::Question { restarts: !self.opens() && (is_again || self.restarts(&on)) })
            }
            _ => Ok(Course::Unclear),
        }
    }

    /// Whether the program drew again as it did at its start, or showed its opening again.
    fn restarts(&self, on: &Played) -> bool {
        let Some(first) = on.asked.iter().position(|&asked| asked > 0) else { return false };
        let (start, now) = (on.run.turn_after(first), on.run.turn_after(self.wait));
        let draws = &on.run.transcript.draws;
        let mut early = draws.iter().filter(|draw| draw.at.turn < start);
        let is_redrawn =
            early.any(|early| draws.iter().any(|it| it.at.turn >= now && it.site == early.site));
        let opening = &on.run.prompts[first].shown;
        let is_reopened = |prompt: &Rc<Prompt>| {
            let mut lines =
                opening.lines().rev().filter(|it| it.contains(char::is_alphabetic)).skip(1);
            lines.any(|line| prompt.shown.contains(line) && !self.prompt().shown.contains(line))
        };
        is_redrawn || on.run.prompts[self.wait + 1..].iter().any(is_reopened)
    }

    /// Whether the program gets past this wait if it is given this answer each time.
    pub(super) fn ends_if_always(&self, answer: &Answer) -> Result<bool> {
        let mut typed = self.played.run.typed[..self.wait].to_vec();
        let mut waits = 0;
        let run = self.player.runs.run(&self.trial.request, &mut |prompt| {
            waits += 1;
            let is_ours = prompt.discarded || prompt.is_same(self.prompt());
            if waits > self.wait && is_ours && waits <= self.wait + 2 * super::MOST_EXTRAS {
                typed.push(answer.text(self.trial.args(), &typed));
            }
            typed.get(waits - 1).cloned()
        })?;
        Ok(match run.transcript.ending {
            Ending::Waiting => run.prompts.last().is_some_and(|last| !last.is_same(self.prompt())),
            _ => true,
        })
    }
}
