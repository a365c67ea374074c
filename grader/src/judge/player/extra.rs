//! Finds the answers that get past a question which is not the handout's.

use anyhow::Result;
use itertools::Itertools;

use super::experiment::{Course, Experiment};
use super::offers::{YesOrNo, cases};
use super::{Answer, Extra, Role};
use crate::judge::reading;
use crate::types::Ending;

/// An answer that the program takes, and that leads nowhere, is seldom bettered by another.
const MOST_DEAD_ENDS: usize = 4;

impl Experiment<'_> {
    /// How to answer it as an extra question, or else the role that is left for it.
    pub(super) fn extra(
        &self,
        wants: &[String],
        is_yes_or_no: bool,
    ) -> Result<Result<Extra, Role>> {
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

    /// The role of a wait where none is the handout's: any answer will do that gets past it.
    pub(super) fn spare(&self) -> Result<Role> {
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
}
