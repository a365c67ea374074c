//! Finds by experiment what one wait is for.
//!
//! A wait is the handout's question if it treats the handout's answers otherwise than nonsense.
//! Any other is an extra one, and its answer is whichever leads on to the handout's question.

use anyhow::Result;
use itertools::Itertools;

use super::experiment::{Course, Experiment};
use super::offers::{YesOrNo, offers};
use super::{Answer, Cue, Extra, Played, Player, Role};
use crate::judge::play::Trial;
use crate::judge::reading;
use crate::types::Ending;

/// How many of the handout's answers a wait is given to respond to.
const MOST_ANSWERS: usize = 5;

impl Player<'_> {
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

    /// How many of its arguments the program has asked for before this wait.
    pub(super) fn arguments_asked(&self) -> usize {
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
}
