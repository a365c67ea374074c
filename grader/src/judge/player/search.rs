//! Finds the routes by which a program can be reached, shortest first.
//!
//! Some questions before the handout's respond to its answers too: a number of rounds, a menu, the
//! arguments that should have been read. Twin fixtures tell them from the real one, since a right
//! program answers twins differently.

use std::cmp::Reverse;
use std::collections::VecDeque;
use std::rc::Rc;

use anyhow::Result;
use itertools::Itertools;

use super::effect::head;
use super::experiment::Course;
use super::handout::{unechoed, without_numbers};
use super::{Answer, Extra, Known, Played, Player, Role, Route, YesOrNo};
use crate::judge::play::Trial;
use crate::judge::reading;
use crate::judge::runs::Prompt;
use crate::rubric::Freedom;
use crate::types::Ending;

/// How many questions may stand before the handout's, beyond those that are found by themselves.
const DEEPEST: usize = 4;
/// How many of the answers that one of them takes are followed up.
const MOST_BRANCHES: usize = 5;
/// No more routes are sought once the search has cost this many runs.
const MOST_RUNS: usize = 1000;

pub struct Search<'a> {
    /// Its route is not used.
    player: Player<'a>,
    steps: VecDeque<Step>,
    spent: usize,
    /// The first route that the program takes, for when it tells twins apart by none.
    pub fallback: Route,
}

/// Each holds the answers that are given before the handout's first question.
enum Step {
    Try(Route, Vec<Known>),
    Vary(Vec<Known>),
    Respell(Route, Vec<Known>),
    Deepen(Vec<Known>),
}

fn after(lead_in: &[Known]) -> Route {
    Route { roles: lead_in.to_vec().into(), ..Route::default() }
}

impl<'a> Search<'a> {
    pub fn new(player: Player<'a>) -> Self {
        let mut search =
            Self { player, steps: VecDeque::new(), spent: 0, fallback: Route::default() };
        search.add(Vec::new());
        search
    }

    fn add(&mut self, lead_in: Vec<Known>) {
        self.steps.push_back(Step::Try(after(&lead_in), lead_in.clone()));
        self.steps.extend([Step::Vary(lead_in.clone()), Step::Deepen(lead_in)]);
    }

    /// The next route by which the program tells twins apart, and how many questions it skips.
    /// None skips more than `deepest`.
    pub fn next(&mut self, deepest: usize) -> Result<Option<(Route, usize)>> {
        let before = self.player.runs.cost();
        let mut found = None;
        while found.is_none() && self.spent + self.player.runs.cost() - before < MOST_RUNS {
            match self.steps.pop_front() {
                None => break,
                Some(Step::Try(route, lead_in)) if lead_in.len() <= deepest => {
                    let is_plain = lead_in.is_empty() && self.player.handout.twins.is_empty();
                    if is_plain || (self.is_taken(&route)? && self.tells_twins(&route)?) {
                        found = Some((route, lead_in.len()));
                    } else if self.fallback.spelling.is_empty() && route.is_respelt() {
                        self.fallback = route;
                    }
                }
                Some(Step::Vary(lead_in)) if lead_in.len() <= deepest => self.vary(&lead_in)?,
                Some(Step::Respell(route, lead_in)) if lead_in.len() <= deepest => {
                    self.respell(&route, &lead_in)?
                }
                Some(Step::Deepen(lead_in)) if lead_in.len() < deepest.min(DEEPEST) => {
                    self.deepen(&lead_in)?
                }
                Some(_) => {}
            }
        }
        self.spent += self.player.runs.cost() - before;
        Ok(found)
    }

    /// Whether the program takes the answers in a route's own order, if it has one.
    fn is_taken(&self, route: &Route) -> Result<bool> {
        let twins = self
            .player
            .handout
            .twins
            .first()
            .filter(|_| !route.order.is_empty() || !route.joints.is_empty());
        let Some(twins) = twins else { return Ok(true) };
        let trial = Trial::of(twins.fixtures[0]);
        let played = Player { route, ..self.player }.play(&trial)?;
        let is_whole = played.lines_before(played.run.typed.len()) == route.lines(&trial).len();
        Ok(is_whole && !matches!(played.run.transcript.ending, Ending::Crashed(_)))
    }

    fn tells_twins(&self, route: &Route) -> Result<bool> {
        let player = Player { route, ..self.player };
        for twins in &player.handout.twins {
            let [one, other] = twins.fixtures.map(|fixture| player.play(&Trial::of(fixture)));
            let plays = [one?, other?];
            let given =
                twins.fixtures.iter().flat_map(|it| it.input.iter().chain(&it.request.args));
            let given: Vec<&String> =
                given.chain(plays.iter().flat_map(|it| &it.run.typed)).collect();
            let is_dialogue = !twins.fixtures[0].input.is_empty();
            // Both are read as far as the shorter goes, or their lengths alone would tell them apart.
            let length = twins
                .fixtures
                .iter()
                .map(|it| route.lines(&Trial::of(it)).len())
                .min()
                .unwrap_or(0);
            let [one, other] =
                plays.each_ref().map(|played| unechoed(&replies(played, length), given.clone()));
            let has_answered = |played: &Played| match played.run.transcript.ending {
                Ending::Waiting => is_dialogue && !played.is_stuck,
                Ending::Crashed(_) => {
                    is_dialogue && played.lines_before(played.run.typed.len()) >= length
                }
                _ => true,
            };
            let differ = if twins.in_words {
                without_numbers(&one) != without_numbers(&other)
            } else {
                one != other || plays[0].run.transcript.pictures != plays[1].run.transcript.pictures
            };
            let is_sound =
                |played: &Played| !matches!(played.run.transcript.ending, Ending::Crashed(_));
            if differ && plays.iter().all(has_answered) && plays.iter().any(is_sound) {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// The same way in with another order, where the handout leaves that free, or other answers.
    fn vary(&mut self, lead_in: &[Known]) -> Result<()> {
        let plain = after(lead_in);
        let orders = match self.player.handout.program.fixed.contains(&Freedom::Order) {
            true => Vec::new(),
            false => Player { route: &plain, ..self.player }.orders()?,
        };
        let fresh = |route: Route| Route { roles: lead_in.to_vec().into(), ..route };
        let mut steps = vec![Step::Respell(after(lead_in), lead_in.to_vec())];
        steps.extend(orders.iter().map(|it| Step::Try(fresh(it.clone()), lead_in.to_vec())));
        steps.extend(orders.into_iter().map(|it| Step::Respell(fresh(it), lead_in.to_vec())));
        steps.extend(
            self.other_counts(lead_in)?.into_iter().map(|it| Step::Try(it, lead_in.to_vec())),
        );
        // In place of the word that ends a list, it may ask each time whether there is more.
        for word in self.player.handout.closing_words() {
            let spelling = [(word.to_owned(), "<no>".to_owned())].into();
            steps.insert(0, Step::Try(Route { spelling, ..after(lead_in) }, lead_in.to_vec()));
        }
        if self.declines_an_offer(&plain)? {
            steps.push(Step::Try(Route { accepts: true, ..after(lead_in) }, lead_in.to_vec()));
        }
        steps.into_iter().rev().for_each(|step| self.steps.push_front(step));
        Ok(())
    }

    /// Whether we turn down an offer after the handout's last answer, other than of another go.
    fn declines_an_offer(&self, route: &Route) -> Result<bool> {
        let player = Player { route, ..self.player };
        let Some(twins) = player.handout.twins.first() else { return Ok(false) };
        let played = player.play(&Trial::of(twins.fixtures[0]))?;
        let waits = played.run.prompts.iter().zip(&played.asked).rev();
        Ok(waits.take_while(|(_, asked)| **asked == 0).any(|(prompt, _)| {
            matches!(route.role(prompt, false), Some(Role::Extra(Extra { leave: Some(_), .. })))
                && !player.words.mentions("again", reading::prompt(&prompt.shown))
        }))
    }

    fn respell(&mut self, route: &Route, lead_in: &[Known]) -> Result<()> {
        if !self.player.handout.program.fixed.contains(&Freedom::Spelling) {
            for route in (Player { route, ..self.player }).spellings()?.into_iter().rev() {
                self.steps.push_front(Step::Try(route, lead_in.to_vec()));
            }
        }
        Ok(())
    }

    /// The same way in with another answer where one was made up that may matter, such as a level or
    /// a number of turns.
    fn other_counts(&self, lead_in: &[Known]) -> Result<Vec<Route>> {
        let route = after(lead_in);
        let player = Player { route: &route, ..self.player };
        let Some(twins) = player.handout.twins.first() else { return Ok(Vec::new()) };
        let trial = Trial::of(twins.fixtures[0]);
        let played = player.play(&trial)?;
        let mut routes = Vec::new();
        for (wait, prompt) in
            played.run.prompts.iter().enumerate().take_while(|(at, _)| played.asked[*at] == 0)
        {
            let Some(Role::Extra(usual @ Extra { onward: Answer::Text(_), .. })) =
                route.role(prompt, false)
            else {
                continue;
            };
            if lead_in.iter().any(|it| it.prompt.is_same(prompt))
                || YesOrNo::of(&prompt.shown, player.words).is_stated
            {
                continue;
            }
            let experiment = player.experiment(&trial, &played, wait);
            let answers = player.onward_answers(prompt, &experiment.wants()?).into_iter();
            // Answers of the kind that worked come first. Of numbers, 0 changes least, and a large
            // one plays longest.
            let number = |answer: &Answer| experiment.text(answer).parse::<u32>().ok();
            let promise = |answer: &Answer| {
                let is_other_kind = number(answer).is_some() != number(&usual.onward).is_some();
                (is_other_kind, number(answer) != Some(0), Reverse(number(answer)))
            };
            for onward in answers.filter(|it| *it != usual.onward).sorted_by_key(promise) {
                if routes.len() < MOST_BRANCHES
                    && matches!(
                        experiment.course(&experiment.text(&onward))?,
                        Course::Question { .. }
                    )
                {
                    let role = Role::Extra(Extra { onward, ..usual.clone() });
                    routes.push(after(
                        &[lead_in, &[Known { prompt: prompt.clone(), is_spare: false, role }]]
                            .concat(),
                    ));
                }
            }
        }
        Ok(routes)
    }

    /// Takes the first wait that was thought the handout's for one more question before it.
    fn deepen(&mut self, lead_in: &[Known]) -> Result<()> {
        let route = after(lead_in);
        let player = Player { route: &route, ..self.player };
        let Some(twins) = player.handout.twins.first() else { return Ok(()) };
        let trial = Trial::of(twins.fixtures[0]);
        let played = player.play(&trial)?;
        let is_open = |wait: &usize| {
            let prompt = &played.run.prompts[*wait];
            let is_argument = matches!(
                route.role(prompt, false),
                Some(Role::Extra(Extra { onward: Answer::Argument(_), .. }))
            );
            (played.asked[*wait] > 0 || is_argument)
                && !lead_in.iter().any(|it| it.prompt.is_same(prompt))
        };
        let Some(wait) = (0..played.asked.len()).find(is_open) else { return Ok(()) };
        let (experiment, prompt) =
            (player.experiment(&trial, &played, wait), &played.run.prompts[wait]);
        let wants = experiment.wants()?;
        let is_given = |answer: &Answer| {
            lead_in
                .iter()
                .any(|it| matches!(&it.role, Role::Extra(extra) if extra.onward == *answer))
        };
        let arguments = (0..trial.args().len()).map(Answer::Argument).filter(|it| !is_given(it));
        let arguments = arguments.chain((trial.args().len() > 1).then_some(Answer::Arguments));
        let mut branches = Vec::new();
        for onward in arguments
            .chain(player.onward_answers(prompt, &wants))
            .unique_by(|it| experiment.text(it))
        {
            match experiment.course(&experiment.text(&onward))? {
                Course::Question { .. } | Course::Unclear => branches.push(onward),
                Course::Ends if !player.handout.is_dialogue => branches.push(onward),
                Course::Breaks(Ending::Limit(_)) => break,
                _ => {}
            }
            if branches.len() == MOST_BRANCHES {
                break;
            }
        }
        let is_menu = super::offers::offers(&prompt.shown).len() > 1 || !wants.is_empty();
        let leave = if is_menu && !branches.is_empty() { experiment.leave(&wants)? } else { None };
        for onward in branches {
            let role =
                Role::Extra(Extra { onward, leave: leave.clone(), restarts: true, opens: true });
            let known = Known { prompt: prompt.clone(), is_spare: false, role };
            self.add(lead_in.iter().cloned().chain([known]).collect());
        }
        Ok(())
    }

    /// Whether the program may be waiting for something that we have not thought of: it turns the
    /// handout's answers down, or is left at a question of its own where the reference is done.
    pub fn is_unreached(&self, route: &Route) -> Result<bool> {
        let player = Player { route, ..self.player };
        let Some(twins) = player.handout.twins.first() else { return Ok(false) };
        for fixture in twins.fixtures {
            let trial = Trial::of(fixture);
            let played = player.play(&trial)?;
            let first = played.asked.iter().position(|&asked| asked > 0);
            let Some([asked, next, ..]) = first.map(|first| &played.run.prompts[first..]) else {
                return Ok(false);
            };
            let is_done = trial.should_end == Some(true);
            let is_new = |(last, earlier): (&Rc<Prompt>, &[Rc<Prompt>])| {
                !earlier.iter().any(|it| it.is_same(last))
            };
            let is_left =
                is_done && played.is_asking && played.run.prompts.split_last().is_some_and(is_new);
            let said = reading::without_lines(&next.shown, &asked.shown);
            // In a game that goes on, "wrong" is an answer.
            let is_wrong =
                is_done && trial.input.len() == 1 && player.words.mentions("wrong", &said);
            let is_refused = player.words.mentions("invalid", &said)
                || (played.is_asking
                    && next.is_same(asked)
                    && (said.trim().is_empty() || is_wrong));
            if !(is_left || is_refused) {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

/// What was shown before the first of the trial's lines, and after the first few.
fn replies(played: &Played, lines: usize) -> Vec<String> {
    let mut replies = vec![String::new()];
    let asked = played.asked.iter().copied().chain([0]);
    for (turn, asked) in played.run.transcript.turns.iter().zip(asked) {
        replies.last_mut().into_iter().for_each(|reply| *reply += &(head(&turn.shown) + "\n"));
        replies.extend((asked > 0 && turn.typed.is_some()).then(String::new));
    }
    replies.truncate(lines + 1);
    replies
}
