//! The player: types a fixture's lines at the handout's questions, and answers the extra ones.

mod cue;
mod question;

pub use cue::Cue;
pub use question::{Question, answers, prompt};
use serde::Serialize;

use super::reading;
use crate::rubric::Program;
use crate::run::{Typist, Wait};
use crate::text::visible;

/// More extra questions in a row than this are a loop, not a welcome.
const MOST_EXTRAS: usize = 12;
const NAMES: [&str; 4] = ["Sam", "Kim", "Lee", "Pat"];

/// What the player knows of the handout's dialogue, from the reference's snapshots.
#[derive(Debug, Default)]
pub struct Handout {
    /// The kinds of question that the reference asks. Those are never extra.
    asks: Vec<Question>,
    /// Whether any fixture types anything.
    pub is_dialogue: bool,
}

impl Handout {
    pub fn of(program: &Program) -> Self {
        let mut asks = vec![Question::Other];
        for fixture in &program.fixtures {
            let turns = fixture.snapshot.iter().flat_map(|snapshot| &snapshot.turns);
            let answered = turns.filter(|turn| turn.typed.is_some());
            asks.extend(answered.map(|turn| Question::of(&visible(&turn.shown))));
        }
        let is_dialogue = program.fixtures.iter().any(|fixture| !fixture.input.is_empty());
        Self { asks, is_dialogue }
    }
}

/// How to get past the questions that one student's program asks before the handout's first.
#[derive(Serialize)]
pub struct LeadIn {
    /// Their prompts only look like extra questions, so the words are not to be trusted.
    pub literal: bool,
    /// For the first questions that the words do not explain.
    pub fillers: Vec<Filler>,
}

#[derive(Clone, Copy, Serialize)]
pub enum Filler {
    /// The program asks for this argument in place of reading it.
    Argument(usize),
    /// It asks for all of them on one line.
    Arguments,
    Name,
    Text(&'static str),
}

/// One run's worth of answers.
pub struct Player<'a> {
    handout: &'a Handout,
    literal: bool,
    fillers: std::slice::Iter<'a, Filler>,
    args: &'a [String],
    input: &'a [String],
    improvises: bool,
    /// Each wait so far, less those before a call: whether it was one of the handout's questions.
    pub asked: Vec<bool>,
    /// The extra questions so far, masked, with their answers.
    extras: Vec<(String, String)>,
    in_a_row: usize,
    typed: usize,
}

impl<'a> Player<'a> {
    /// With `improvises`, any question past the end of `input` is taken for an extra one.
    pub fn new(
        handout: &'a Handout,
        lead_in: &'a LeadIn,
        args: &'a [String],
        input: &'a [String],
        improvises: bool,
    ) -> Self {
        Self {
            handout,
            literal: lead_in.literal,
            fillers: lead_in.fillers.iter(),
            args,
            input,
            improvises,
            asked: Vec::new(),
            extras: Vec::new(),
            in_a_row: 0,
            typed: 0,
        }
    }

    fn next(&self) -> Option<Cue<'a>> {
        self.input.get(self.typed).map(|line| Cue::of(line))
    }

    fn last(&self) -> Option<Cue<'a>> {
        self.input[..self.typed].last().map(|line| Cue::of(line))
    }

    /// The answer to a question that is not the handout's, or `None` if this one is.
    fn extra(&mut self, wait: &Wait<'_>, shown: &str) -> Option<String> {
        if wait.discarded && !wait.before_call {
            return (self.next() != Some(Cue::Text(""))).then(String::new);
        }
        let improvising = wait.before_call || (self.improvises && self.next().is_none());
        let kind = self.kind(shown);
        let is_handouts = self.handout.asks.contains(&kind) && !improvising && !self.misfits(&kind);
        match kind {
            Question::YesOrNo if let Some(yes) = self.confirmation(shown) => Some(yes),
            Question::Other => self.filler(shown).or_else(|| improvising.then(|| self.name())),
            _ if is_handouts => None,
            Question::YesOrNo => self.yes_or_no(shown),
            // In the midst of the dialogue, with a word to type, it is an item's name or the like.
            Question::Name if self.typed > 0 && !improvising && self.has_word() => None,
            Question::Name => Some(self.name()),
            Question::Level => self.attempt(shown, question::levels(shown)),
            Question::Pause => Some(String::new()),
        }
    }

    fn has_word(&self) -> bool {
        matches!(self.next(), Some(Cue::Text(text)) if text.chars().count() > 1)
    }

    fn kind(&self, shown: &str) -> Question {
        if self.literal { Question::Other } else { Question::of(shown) }
    }

    /// Whether the next line is plainly no answer to this kind of question.
    fn misfits(&self, kind: &Question) -> bool {
        *kind == Question::YesOrNo && matches!(self.next(), Some(Cue::Number(_)))
    }

    /// After a text, "Are you sure?" may as well be the handout's own next question.
    fn confirmation(&self, shown: &str) -> Option<String> {
        let is_plain = !self.handout.asks.contains(&Question::YesOrNo);
        let last = self.last().filter(|_| self.in_a_row == 0)?;
        (is_plain || !matches!(last, Cue::Text(_))).then(|| question::confirmation(shown))?
    }

    /// Yes to what starts the handout's dialogue or carries it on, and no to the rest.
    fn yes_or_no(&self, shown: &str) -> Option<String> {
        let (prompt, has_more) = (prompt(shown), self.next().is_some());
        let carries_on = match self.last() {
            None => has_more || !question::is_about_another_game(prompt),
            Some(_) if !has_more => false,
            Some(Cue::Yes(_)) => true,
            Some(_) => {
                self.earlier_answer(shown).is_some()
                    || question::is_about_going_on(prompt)
                    || question::is_about_leaving(prompt)
            }
        };
        if carries_on {
            self.attempt(shown, answers(shown).yes)
        } else if has_more && self.handout.asks.contains(&Question::YesOrNo) {
            // The handout's own question has come early. Whoever asked for the run can see that.
            None
        } else {
            self.attempt(shown, answers(shown).no)
        }
    }

    /// The first of `answers`, or the next each time that the same question comes straight back.
    fn attempt(&self, shown: &str, answers: Vec<String>) -> Option<String> {
        let recent = &self.extras[self.extras.len() - self.in_a_row..];
        let refused = recent.iter().filter(|(asked, _)| *asked == key(shown)).count();
        answers.into_iter().cycle().nth(refused)
    }

    fn earlier_answer(&self, shown: &str) -> Option<&String> {
        let key = Some(key(shown)).filter(|key| !key.is_empty())?;
        self.extras.iter().find(|(asked, _)| *asked == key).map(|(_, answer)| answer)
    }

    fn name(&self) -> String {
        let given = self.extras.iter().filter(|(_, answer)| NAMES.contains(&answer.as_str()));
        NAMES[given.count() % NAMES.len()].to_owned()
    }

    /// The answer to a question whose words tell nothing, if it belongs to the lead-in.
    fn filler(&mut self, shown: &str) -> Option<String> {
        match self.last() {
            None => {}
            Some(Cue::Number(_)) => return None,
            // A second game may open as the first did.
            Some(_) => {
                return self.earlier_answer(shown).filter(|it| !self.args.contains(it)).cloned();
            }
        }
        match *self.fillers.next()? {
            Filler::Argument(index) => self.args.get(index).cloned().or_else(|| self.filler(shown)),
            Filler::Arguments => Some(self.args.join(" ")),
            Filler::Name => Some(self.name()),
            Filler::Text(text) => Some(text.to_owned()),
        }
    }

    fn scripted(&mut self, shown: &str) -> Option<String> {
        let cue = self.next().filter(|_| !self.misfits(&self.kind(shown)))?;
        self.typed += 1;
        Some(cue.typed(shown))
    }
}

/// What a question is remembered by.
fn key(shown: &str) -> String {
    reading::mask(prompt(shown), &[])
}

impl Typist for Player<'_> {
    fn answer(&mut self, wait: &Wait<'_>) -> Option<String> {
        let shown = visible(wait.shown);
        let extra = self.extra(wait, &shown);
        if !wait.before_call {
            self.asked.push(extra.is_none());
        }
        let Some(answer) = extra else {
            self.in_a_row = 0;
            return self.scripted(&shown);
        };
        self.extras.push((key(&shown), answer.clone()));
        self.in_a_row += 1;
        (self.in_a_row <= MOST_EXTRAS).then_some(answer)
    }
}
