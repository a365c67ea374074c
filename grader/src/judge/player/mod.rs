//! The player: types a trial's lines at the handout's questions, and gets past all others.
//!
//! Nothing is assumed of a wait from its words. The first time that a program waits at some place,
//! `identify` finds by experiment what that wait is for. What no single wait can show, such as the
//! program's spelling of the handout's choices, is a [`Route`], and `search` finds those.

mod candidates;
mod cue;
mod effect;
mod experiment;
mod extra;
mod handout;
mod identify;
mod offers;
mod order;
mod search;
mod spelling;

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use anyhow::Result;
pub use candidates::constants;
pub use cue::Cue;
pub use handout::Handout;
pub use offers::YesOrNo;
pub use search::Search;

use super::play::Trial;
use super::runs::{Prompt, Run, Runs};
use super::words::Vocabulary;
use crate::types::Ending;

/// More extra questions in a row than this are a loop, not a welcome.
const MOST_EXTRAS: usize = 12;
/// No more waits than this are identified for one trial. The rest are taken for the handout's.
const MOST_IDENTIFIED: usize = 24;
const NAMES: [&str; 4] = ["Sam", "Kim", "Lee", "Pat"];

/// One way of putting the handout's input to a program.
#[derive(Clone, Default)]
pub struct Route {
    /// What each wait that has been met is for.
    roles: RefCell<Vec<Known>>,
    /// The program's spelling of each of the handout's choices, where it has one of its own.
    pub spelling: BTreeMap<String, String>,
    /// Which of the handout's answers each of its first questions takes, if not the same one.
    order: Vec<usize>,
    /// What goes after each answer but the last, if it takes several on one line.
    joints: Vec<&'static str>,
    /// The first offer after the handout's last answer is taken up, as "Show the result?" must be.
    accepts: bool,
    /// Nothing that the program shows bears out the spelling, so a failure may be ours.
    pub is_guess: bool,
    /// Every wait is taken for the handout's, as it is for the reference.
    is_literal: bool,
}

#[derive(Clone)]
struct Known {
    prompt: Rc<Prompt>,
    /// It was met where no wait is the handout's: before a call, or past the end of the input.
    is_spare: bool,
    role: Role,
}

#[derive(Clone, Debug, PartialEq)]
enum Role {
    /// One of the handout's questions. It is sure if the handout's answers were seen to matter.
    Question {
        is_sure: bool,
    },
    /// The handout's question of yes or no, with the program's words for them.
    Choice {
        yes: String,
        no: String,
    },
    Extra(Extra),
    /// An extra question that no answer of ours gets past.
    Impasse,
}

#[derive(Clone, Debug, PartialEq)]
struct Extra {
    /// Leads on towards the handout's next question.
    onward: Answer,
    /// Ends the program.
    leave: Option<String>,
    /// Going on from here begins a new game, if one has been played.
    restarts: bool,
    /// It comes before the handout's first question.
    opens: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Answer {
    Text(String),
    /// Another one each time, since two players may need different names.
    Name,
    /// The program asks for this argument in place of reading it.
    Argument(usize),
    /// It asks for all of them on one line.
    Arguments,
}

impl Answer {
    fn text(&self, args: &[String], typed: &[String]) -> String {
        match self {
            Self::Text(text) => text.clone(),
            Self::Name => {
                let given = typed.iter().filter(|line| NAMES.contains(&line.as_str())).count();
                NAMES[given % NAMES.len()].to_owned()
            }
            Self::Argument(index) => args.get(*index).cloned().unwrap_or_default(),
            Self::Arguments => args.join(" "),
        }
    }
}

impl Route {
    pub fn literal() -> Self {
        Self { is_literal: true, ..Self::default() }
    }

    /// Whether it has a spelling that the program was seen to take.
    fn is_respelt(&self) -> bool {
        !self.is_guess && self.spelling.values().any(|it| Cue::of(it).is_text())
    }

    fn role(&self, prompt: &Prompt, is_spare: bool) -> Option<Role> {
        let roles = self.roles.borrow();
        let known = roles.iter().find(|it| it.is_spare == is_spare && it.prompt.is_same(prompt));
        known.map(|known| known.role.clone())
    }

    fn learn(&self, prompt: &Rc<Prompt>, is_spare: bool, role: Role) {
        self.roles.borrow_mut().push(Known { prompt: prompt.clone(), is_spare, role });
    }

    fn spelt(&self, line: &str) -> String {
        self.spelling.get(line).map_or(line, String::as_str).to_owned()
    }

    /// The trial's lines as this program takes them, each with how many of the handout's it holds.
    fn lines(&self, trial: &Trial) -> Vec<(String, usize)> {
        if trial.request.call.is_some() {
            return trial.input.iter().map(|line| (line.clone(), 1)).collect();
        }
        let mut lines: Vec<String> = trial.input.iter().map(|line| self.spelt(line)).collect();
        if lines.len() == self.order.len() {
            lines = self.order.iter().map(|&at| lines[at].clone()).collect();
        }
        let mut joined: Vec<(String, usize)> = Vec::new();
        for (at, line) in lines.into_iter().enumerate() {
            let joint = at.checked_sub(1).and_then(|before| self.joints.get(before));
            match joined.last_mut().zip(joint.filter(|joint| **joint != "\n")) {
                Some(((text, count), joint)) => {
                    (*text, *count) = (format!("{text}{joint}{line}"), *count + 1)
                }
                None => joined.push((line, 1)),
            }
        }
        joined
    }
}

/// A run, and what the player made of each of its waits.
pub struct Played {
    pub run: Rc<Run>,
    /// For each wait, how many of the handout's questions it stood for: none if it was an extra.
    pub asked: Vec<usize>,
    /// It was stopped at an extra question that we could not get past.
    pub is_stuck: bool,
    /// It was stopped at one of the handout's questions, other than one of yes or no.
    pub is_asking: bool,
    /// The first wait that is yet to be identified.
    unknown: Option<usize>,
}

/// Plays one program by one route.
#[derive(Clone, Copy)]
pub struct Player<'a> {
    pub runs: &'a Runs<'a>,
    pub handout: &'a Handout<'a>,
    pub words: &'a Vocabulary,
    /// The short strings in the program's source.
    pub constants: &'a [String],
    pub route: &'a Route,
}

impl Player<'_> {
    pub fn play(self, trial: &Trial) -> Result<Played> {
        let mut played = self.attempt(trial, &[], false)?;
        for _ in 0..MOST_IDENTIFIED {
            let Some(wait) = played.unknown else { break };
            self.identify(trial, &played, wait, 0)?;
            played = self.attempt(trial, &[], false)?;
        }
        self.past_silent_pause(trial, played)
    }

    /// Types `given` at the first waits, and goes on by what is known. An unknown wait is taken for
    /// the handout's. With `halts`, the run stops at the first later wait that is no known extra.
    fn attempt(self, trial: &Trial, given: &[(String, usize)], halts: bool) -> Result<Played> {
        let mut typist = Typist {
            player: self,
            trial,
            lines: self.route.lines(trial),
            next: 0,
            typed: Vec::new(),
            asked: Vec::new(),
            unknown: None,
            is_stuck: false,
            is_asking: false,
        };
        let run = self.runs.run(&trial.request, &mut |prompt| {
            let (line, asked) = match given.get(typist.asked.len()) {
                Some((line, asked)) => (Some(line.clone()), *asked),
                None => typist.answer(prompt, halts),
            };
            typist.next += usize::from(asked > 0 && line.is_some());
            typist.asked.push(asked);
            typist.typed.extend(line.clone());
            line
        })?;
        let Typist { mut asked, unknown, is_stuck, is_asking, .. } = typist;
        // A program whose draws are its own may not do what its replay did.
        asked.resize(run.prompts.len(), 0);
        Ok(Played {
            unknown: unknown.filter(|&at| at < asked.len()),
            run,
            asked,
            is_stuck,
            is_asking,
        })
    }

    /// Without a place in the code, a pause with no words looks just like a question with none.
    fn past_silent_pause(self, trial: &Trial, played: Played) -> Result<Played> {
        let is_placeless = played.run.prompts.last().is_some_and(|it| it.place.is_empty());
        let waits = played.run.transcript.ending == Ending::Waiting;
        if !(waits && is_placeless && trial.should_end == Some(true)) || self.route.is_literal {
            return Ok(played);
        }
        let mut given = played.before(played.run.typed.len());
        for _ in 0..2 {
            given.push((String::new(), 0));
            let on = self.attempt(trial, &given, true)?;
            let turns = &on.run.transcript.turns
                [played.run.transcript.turns.len().min(on.run.transcript.turns.len())..];
            if turns.iter().any(|turn| !turn.shown.trim().is_empty()) {
                break;
            }
            if matches!(on.run.transcript.ending, Ending::Exited(_)) {
                return Ok(on);
            }
        }
        Ok(played)
    }
}

impl Played {
    /// What was typed before a wait, to be given again.
    fn before(&self, wait: usize) -> Vec<(String, usize)> {
        self.run.typed.iter().cloned().zip(self.asked.iter().copied()).take(wait).collect()
    }

    /// Whether no answer was made up or refused before the last of the trial's lines was typed.
    fn is_through(&self) -> bool {
        let last =
            self.asked[..self.run.typed.len()].iter().rposition(|&asked| asked > 0).unwrap_or(0);
        let is_made_up = |wait: usize| self.asked[wait] == 0 && !self.run.typed[wait].is_empty();
        let is_refused = |wait: usize| {
            self.run.prompts[wait + 1].shown.lines().count() > 1
                && self.run.prompts[wait + 1].key() == self.run.prompts[wait].key()
        };
        !(0..last).any(|wait| is_made_up(wait) || is_refused(wait)) && !self.is_asking
    }

    /// How many of the trial's lines were typed before a wait.
    fn lines_before(&self, wait: usize) -> usize {
        self.asked[..wait].iter().filter(|&&asked| asked > 0).count()
    }
}

/// The state of one run.
struct Typist<'a> {
    player: Player<'a>,
    trial: &'a Trial,
    lines: Vec<(String, usize)>,
    /// The index of the next of `lines`.
    next: usize,
    typed: Vec<String>,
    asked: Vec<usize>,
    unknown: Option<usize>,
    is_stuck: bool,
    is_asking: bool,
}

impl Typist<'_> {
    /// The line to type, and how many of the handout's questions this wait stands for.
    fn answer(&mut self, prompt: &Prompt, halts: bool) -> (Option<String>, usize) {
        let Player { route, handout, words, .. } = self.player;
        let (cue, count) = match self.lines.get(self.next) {
            Some((line, count)) => (Some(Cue::of(line)), *count),
            None => (None, 1),
        };
        let extras = self.asked.iter().rev().take_while(|&&asked| asked == 0).count();
        if extras >= MOST_EXTRAS * (1 + usize::from(self.trial.improvises)) {
            return (None, 0);
        }
        if prompt.discarded && !prompt.before_call && cue != Some(Cue::Text("")) {
            return (Some(String::new()), 0);
        }
        let is_spare = self.trial.is_spare(prompt, cue.is_some());
        // Where no fixture types anything, there is no telling the handout's question from another.
        let only_starts = !handout.is_dialogue && self.trial.should_end == Some(false);
        let role = match route.role(prompt, is_spare) {
            _ if (route.is_literal || only_starts) && !is_spare => Role::Question { is_sure: true },
            Some(role) => role,
            None => {
                self.unknown.get_or_insert(self.asked.len());
                Role::Question { is_sure: false }
            }
        };
        let follows_yes =
            self.next > 0 && matches!(Cue::of(&self.lines[self.next - 1].0), Cue::Yes(_));
        let (yes, no) = match role {
            Role::Impasse => {
                self.is_stuck = true;
                return (None, 0);
            }
            Role::Question { .. } if is_spare => return (None, 0),
            Role::Question { .. } => {
                let typed = cue.filter(|_| !halts).map(|cue| match cue {
                    Cue::Text(text) => text.to_owned(),
                    _ => {
                        let usual = YesOrNo::of(&prompt.shown, words);
                        cue.typed(&usual.yes[0], &usual.no[0])
                    }
                });
                self.is_asking = typed.is_none();
                return (typed, count);
            }
            Role::Choice { yes, no } => (yes, no),
            // A menu that comes back after the game is how this program offers another.
            Role::Extra(Extra {
                onward: Answer::Text(yes), leave: Some(no), opens: true, ..
            }) if handout.choice_is_offer && self.next > 0 && !follows_yes => (yes, no),
            Role::Extra(Extra { leave: Some(no), .. })
                if cue == Some(Cue::No(None)) && !handout.has_choice =>
            {
                return (Some(no), count);
            }
            Role::Extra(extra) => return (Some(self.extra(&extra, cue.is_some(), follows_yes)), 0),
        };
        // If the question has come early, whoever asked for the run can see that.
        (cue.filter(|cue| !halts && !cue.is_text()).map(|cue| cue.typed(&yes, &no)), count)
    }

    fn extra(&self, extra: &Extra, has_more: bool, follows_yes: bool) -> String {
        let is_opening = self.next == 0 || follows_yes;
        let mut since = self.asked.iter().zip(&self.typed).rev().take_while(|(it, _)| **it == 0);
        let is_first_offer = since.all(|(_, typed)| typed.is_empty());
        let goes_on = match self.trial.should_end {
            _ if is_opening && extra.opens => true,
            _ if self.player.route.accepts && !has_more && is_first_offer => true,
            Some(should_end) => has_more || !should_end,
            None => has_more && !extra.restarts,
        };
        match &extra.leave {
            Some(leave) if !goes_on => leave.clone(),
            _ => extra.onward.text(self.trial.args(), &self.typed),
        }
    }
}
