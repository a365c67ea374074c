//! Finds by experiment what one wait is for.
//!
//! A wait is the handout's question if it treats the handout's answers otherwise than nonsense.
//! Any other is an extra one, and its answer is whichever leads on to the handout's question.

use std::rc::Rc;

use anyhow::Result;
use itertools::Itertools;

use super::effect::{Effect, NONSENSE};
use super::offers::{YesOrNo, cases, offers};
use super::{Answer, Cue, Extra, Played, Player, Role};
use crate::judge::play::Trial;
use crate::judge::reading;
use crate::judge::runs::{Prompt, Run};
use crate::types::{Ending, Request};

/// How many extra questions in a row are followed to see where an answer leads.
const DEEPEST: usize = 5;
/// How many of the handout's answers a wait is given to respond to.
const MOST_ANSWERS: usize = 5;
/// An answer that the program takes, and that leads nowhere, is seldom bettered by another.
const MOST_DEAD_ENDS: usize = 4;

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
    player: Player<'a>,
    trial: &'a Trial,
    played: &'a Played,
    wait: usize,
    depth: usize,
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

    /// Adds the wait's role to the route.
    pub(super) fn identify(
        self,
        trial: &Trial,
        played: &Played,
        wait: usize,
        depth: usize,
    ) -> Result<()> {
        let experiment = Experiment { player: self, trial, played, wait, depth };
        let (prompt, is_spare) = (&played.run.prompts[wait], experiment.is_spare());
        // Until it is known, a run that comes back to it must not ask again what it is.
        self.route.learn(prompt, is_spare, Role::Question { is_sure: false });
        let place = self.route.roles.borrow().len() - 1;
        let role = if is_spare { experiment.spare()? } else { experiment.role()? };
        self.route.roles.borrow_mut()[place].role = role;
        Ok(())
    }
}

impl Experiment<'_> {
    fn prompt(&self) -> &Prompt {
        &self.played.run.prompts[self.wait]
    }

    /// The trial's lines that are yet to be typed.
    fn lines(&self) -> Vec<String> {
        let lines = self.player.route.lines(self.trial).into_iter();
        lines.skip(self.played.lines_before(self.wait)).map(|(line, _)| line).collect()
    }

    fn opens(&self) -> bool {
        self.played.lines_before(self.wait) == 0
    }

    fn is_spare(&self) -> bool {
        self.trial.is_spare(self.prompt(), !self.lines().is_empty())
    }

    pub(super) fn text(&self, answer: &Answer) -> String {
        answer.text(self.trial.args(), &self.played.run.typed[..self.wait])
    }

    fn role(&self) -> Result<Role> {
        let Player { handout, words, .. } = self.player;
        let lines = self.lines();
        let cue = lines.first().map(|line| Cue::of(line));
        let has_text = cue.is_some_and(Cue::is_text);
        if has_text && handout.has_prompt(self.prompt().key()) && !self.reference_offers() {
            return Ok(Role::Question { is_sure: true });
        }
        let wants = self.wants()?;
        let usual = YesOrNo::of(&self.prompt().shown, words);
        let wanted = |list| wants.iter().filter(|it| words.has(list, &reading::fold(it))).count();
        let is_yes_or_no = self.states(&usual)
            || (!wants.is_empty() && wanted("yes") + wanted("no") == wants.len());
        // A menu of numbers takes any of them otherwise than nonsense.
        let is_numbered = is_yes_or_no && usual.yes[0].parse::<f64>().is_ok();
        if handout.types_yes_or_no || !(is_numbered || self.is_offer(cue)?) {
            let keys = usual
                .yes
                .iter()
                .chain(&usual.no)
                .chain(&wants)
                .filter(|_| is_yes_or_no && !handout.types_yes_or_no);
            if let Some(role) = self.responds(&lines, &keys.collect_vec())? {
                return Ok(role);
            }
        }
        let confirms = words.mentions("confirm", reading::prompt(&self.prompt().shown));
        let extra = self.extra(&wants, is_yes_or_no)?;
        if handout.has_choice
            && !confirms
            && let Some(role) = self.choice(cue, usual, &wants, &extra, is_yes_or_no)?
        {
            return Ok(role);
        }
        let is_a_choice = |answer: &str| answer.len() > 1 && self.player.is_like_a_choice(answer);
        Ok(match extra {
            // It takes the handout's choices, in a spelling that this route does not have.
            Ok(Extra { onward: Answer::Text(answer), .. }) if is_a_choice(&answer) => {
                Role::Question { is_sure: false }
            }
            Ok(extra) if confirms => Role::Extra(Extra { leave: None, ..extra }),
            Ok(extra) => Role::Extra(extra),
            Err(role) => role,
        })
    }

    /// Whether the prompt states a yes and a no, and not just two of the handout's own choices.
    fn states(&self, usual: &YesOrNo) -> bool {
        let answers = self.player.handout.answers(self.function());
        let is_two = offers(&self.prompt().shown).len() == 2;
        let is_handouts = |key: &String| answers.contains(&key.as_str());
        usual.is_stated && is_two && !(self.opens() && is_handouts(&usual.yes[0]))
    }

    fn reference_offers(&self) -> bool {
        let Player { handout, words, .. } = self.player;
        handout.has_choice && YesOrNo::of(&self.prompt().shown, words).is_stated
    }

    fn function(&self) -> Option<&str> {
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
    fn tells(&self, answer: &str, rest: &[String]) -> Result<bool> {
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

    /// How many of its arguments the program has asked for before this wait.
    fn arguments_asked(&self) -> usize {
        let roles = self.played.run.prompts[..self.wait]
            .iter()
            .filter_map(|it| self.player.route.role(it, false));
        roles
            .filter(|it| matches!(it, Role::Extra(Extra { onward: Answer::Argument(_), .. })))
            .count()
    }

    /// The role of a wait that responds to the handout's answers, or to the arguments.
    /// `keys` are its own words for yes and no, which show nothing.
    fn responds(&self, lines: &[String], keys: &[&String]) -> Result<Option<Role>> {
        let Player { handout, route, .. } = self.player;
        if !handout.is_dialogue && lines.is_empty() {
            let index = self.arguments_asked();
            let Some([argument, rest @ ..]) = self.trial.args().get(index..) else {
                return Ok(None);
            };
            let onward = Answer::Argument(index);
            let role = Role::Extra(Extra { onward, leave: None, restarts: false, opens: true });
            return Ok(self.tells(argument, rest)?.then_some(role));
        }
        let is_number = |line: &str| line.parse::<f64>().is_ok();
        let (cue, rest) =
            lines.split_first().map_or((None, lines), |(cue, rest)| (Some(cue), rest));
        let cue = cue.filter(|cue| Cue::of(cue).is_text());
        let rest: Vec<String> = rest.iter().map(|line| Cue::of(line).typed("y", "n")).collect();
        let mut others = handout.answers(self.function());
        if handout.types_yes_or_no
            && let Some(cue) = cue
        {
            others.retain(|other| is_number(other) == is_number(cue));
        }
        let last = (0..self.wait).rfind(|&wait| self.played.asked[wait] > 0);
        let last =
            last.filter(|_| others.is_empty()).map(|wait| self.played.run.typed[wait].clone());
        let answers =
            cue.cloned().into_iter().chain(others.iter().map(|it| route.spelt(it))).chain(last);
        let most = if keys.is_empty() { MOST_ANSWERS } else { 1 };
        for answer in answers.unique().filter(|it| !keys.contains(&it)).take(most) {
            if self.tells(&answer, &rest)? {
                return Ok(Some(Role::Question { is_sure: true }));
            }
        }
        Ok(None)
    }

    /// Whether, of the keys on offer after a game, one begins another and one ends the program.
    /// A menu of numbers would otherwise pass for a question that takes numbers.
    fn is_offer(&self, cue: Option<Cue<'_>>) -> Result<bool> {
        if self.opens() || (cue.is_some_and(Cue::is_text) && !self.player.handout.has_choice) {
            return Ok(false);
        }
        let shown = &self.prompt().shown;
        let mut keys: Vec<String> = offers(shown).into_iter().map(|offer| offer.key).collect();
        if self.player.words.mentions("again", reading::prompt(shown)) {
            return Ok(true);
        }
        keys.truncate(if keys.len() > 1 { 4 } else { 0 });
        let courses = keys.iter().map(|key| self.course(key)).collect::<Result<Vec<_>>>()?;
        Ok(courses.contains(&Course::Ends)
            && courses.contains(&Course::Question { restarts: true }))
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

    /// How to answer it as an extra question, or else the role that is left for it.
    fn extra(&self, wants: &[String], is_yes_or_no: bool) -> Result<Result<Extra, Role>> {
        let prompt = self.prompt();
        let expects_question = !self.lines().is_empty()
            && (self.opens() || self.trial.should_end.is_some())
            && !is_yes_or_no;
        let mut tried: Vec<(Answer, Course)> = Vec::new();
        let mut answers = self.player.onward_answers(prompt, wants);
        // What takes no name may be asking for an argument.
        if self.opens() && self.arguments_asked() < self.trial.args().len() {
            let after_name =
                answers.iter().position(|it| *it == Answer::Name).map_or(0, |at| at + 1);
            answers.insert(after_name, Answer::Argument(self.arguments_asked()));
        }
        for answer in answers {
            let course = self.course(&self.text(&answer))?;
            let is_last = match &course {
                Course::Question { .. } | Course::Breaks(Ending::Limit(_)) => true,
                // A wait that looks for no answer in particular does the same for all.
                Course::Ends | Course::Unclear => {
                    wants.is_empty() && !prompt.place.is_empty() && answer == Answer::Name
                }
                _ => false,
            };
            tried.push((answer, course));
            let dead_ends = tried.iter().filter(|(_, course)| *course == Course::Unclear).count();
            if is_last || dead_ends >= MOST_DEAD_ENDS {
                break;
            }
        }
        let first = |test: fn(&Course) -> bool| tried.iter().find(|(_, course)| test(course));
        let opens = self.opens();
        if let Some((onward, Course::Question { restarts })) =
            first(|it| matches!(it, Course::Question { .. }))
        {
            let has_options = is_yes_or_no || !wants.is_empty() || *onward != Answer::Name;
            let leave = if has_options { self.leave(wants)? } else { None };
            return Ok(Ok(Extra {
                onward: onward.clone(),
                leave,
                restarts: *restarts || opens,
                opens,
            }));
        }
        if expects_question {
            return Ok(Err(Role::Question { is_sure: false }));
        }
        // The same crash whatever is typed is no doing of ours.
        let always_breaks = tried.iter().map(|(_, course)| course).all_equal();
        let passing = first(|it| *it == Course::Unclear)
            .filter(|_| opens || is_yes_or_no)
            .or_else(|| first(|it| *it == Course::Ends))
            .or_else(|| {
                first(|it| matches!(it, Course::Breaks(_)))
                    .filter(|_| always_breaks || is_yes_or_no)
            });
        Ok(match passing {
            Some((onward, _)) => {
                let leave = if opens || !is_yes_or_no { None } else { self.leave(wants)? };
                Ok(Extra { onward: onward.clone(), leave, restarts: true, opens })
            }
            None if self.player.handout.is_dialogue || is_yes_or_no => {
                Err(Role::Question { is_sure: false })
            }
            None => Err(Role::Impasse),
        })
    }

    pub(super) fn leave(&self, wants: &[String]) -> Result<Option<String>> {
        for line in self.player.leaving_answers(self.prompt(), wants) {
            match self.course(&line)? {
                Course::Ends => return Ok(Some(line)),
                Course::Breaks(Ending::Limit(_)) => break,
                _ => {}
            }
        }
        Ok(None)
    }

    /// Its role as the handout's own question of yes or no, if it is that.
    fn choice(
        &self,
        cue: Option<Cue<'_>>,
        usual: YesOrNo,
        wants: &[String],
        extra: &Result<Extra, Role>,
        is_yes_or_no: bool,
    ) -> Result<Option<Role>> {
        let Player { handout, words, .. } = self.player;
        let is_due = cue.map_or_else(|| handout.awaits_choice(self.trial), |cue| !cue.is_text());
        let found = extra.as_ref().ok();
        let may_be = is_yes_or_no
            || found.is_some_and(|extra| extra.leave.is_some() || extra.onward != Answer::Name);
        let is_under_way = found.is_some_and(|extra| self.opens() || !extra.restarts);
        let is_skipped = handout.choice_is_offer && self.leads_to_choice(found)?;
        if !may_be || is_skipped || (is_under_way && !is_due) {
            return Ok(None);
        }
        let choice =
            |yes: &str, no: &str| Some(Role::Choice { yes: yes.to_owned(), no: no.to_owned() });
        // What the prompt tells the player to type must work, in one case of letters or another.
        if usual.is_stated {
            let (yes, no) = (&usual.yes[0], &usual.no[0]);
            let manners = [
                (yes.clone(), no.clone()),
                (yes.to_lowercase(), no.to_lowercase()),
                (yes.to_uppercase(), no.to_uppercase()),
                (yes.clone(), no.to_lowercase()),
            ];
            for (yes, no) in manners.iter().unique() {
                let (on_yes, on_no) = (self.course(yes)?, self.course(no)?);
                let is_sound = matches!(on_yes, Course::Question { .. }) && on_no == Course::Ends;
                if if handout.choice_is_offer { is_sound } else { on_yes != on_no } {
                    return Ok(choice(yes, no));
                }
            }
            return Ok(choice(yes, no));
        }
        if let Some(Extra { onward, leave: Some(no), .. }) =
            found.filter(|_| handout.choice_is_offer)
        {
            return Ok(choice(&self.text(onward), no));
        }
        let wanted = |list| wants.iter().find(|it| words.has(list, &reading::fold(it)));
        let yes = wanted("yes").unwrap_or(&usual.yes[0]);
        Ok(choice(yes, wanted("no").unwrap_or(&usual.no[0])).filter(|_| is_yes_or_no || is_due))
    }

    /// Whether the handout's offer of another go comes after this question, whatever is answered.
    fn leads_to_choice(&self, extra: Option<&Extra>) -> Result<bool> {
        let Some(extra) = extra else { return Ok(false) };
        let mut given = self.played.before(self.wait);
        given.push((self.text(&extra.onward), 0));
        let on = self.player.attempt(self.trial, &given, true)?;
        let next = on.run.prompts.last().filter(|_| on.run.transcript.ending == Ending::Waiting);
        Ok(matches!(
            next.and_then(|it| self.player.route.role(it, false)),
            Some(Role::Choice { .. })
        ))
    }

    /// The role of a wait where none is the handout's: any answer will do that gets past it.
    fn spare(&self) -> Result<Role> {
        let (prompt, words) = (self.prompt(), self.player.words);
        let usual = YesOrNo::of(&prompt.shown, words);
        let declines = words.mentions("again", reading::prompt(&prompt.shown));
        let refusals = usual.no.iter().take(2).flat_map(|no| cases(no)).map(Answer::Text);
        let mut answers = self.player.onward_answers(prompt, &self.wants()?);
        let at = if declines { 0 } else { answers.len() };
        answers.splice(at..at, refusals);
        let mut tried = Vec::new();
        for onward in answers.into_iter().unique() {
            let course = self.course(&self.text(&onward))?;
            // A question that is put to each player comes back too, so it gets a second look.
            let is_for_each = course == Course::Refused && self.ends_if_always(&onward)?;
            if is_for_each || matches!(course, Course::Question { .. } | Course::Ends) {
                return Ok(Role::Extra(Extra {
                    onward,
                    leave: None,
                    restarts: false,
                    opens: true,
                }));
            }
            let is_hopeless = matches!(course, Course::Breaks(Ending::Limit(_)));
            tried.push((onward, course));
            if is_hopeless {
                break;
            }
        }
        // The fault that several answers lead to is the program's own.
        let is_shared =
            |course: &Course| tried.iter().filter(|(_, other)| other == course).count() > 1;
        let shared = tried.iter().find(|(_, course)| match course {
            Course::Breaks(Ending::Limit(_)) | Course::Unclear => true,
            Course::Breaks(_) => is_shared(course),
            _ => false,
        });
        Ok(shared.map_or(Role::Impasse, |(onward, _)| {
            Role::Extra(Extra { onward: onward.clone(), leave: None, restarts: false, opens: true })
        }))
    }

    /// Whether the program gets past this wait if it is given this answer each time.
    fn ends_if_always(&self, answer: &Answer) -> Result<bool> {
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
