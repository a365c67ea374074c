//! Judges whether a program sorts the cases into the reference's situations, in whatever words.
//!
//! A situation is a line that the reference shows in some cases and not in others. Two that are
//! never shown together are rivals. `meaning` reads which of them a reply points to, `survey`
//! gathers the program's reply in every case, and `verdict` weighs one reply against the rest.
//! `pattern` tells what kind of fault a wrong reply is.

mod meaning;
mod pattern;
mod survey;
mod verdict;

use std::cell::RefCell;
use std::collections::HashMap;

use itertools::Itertools;
pub use survey::Survey;

use self::meaning::{Marks, Strength, Terms};
use super::play::Play;
use super::reading;
use super::words::Vocabulary;
use crate::rubric::template::Template;
use crate::rubric::{Check, Fixture, Program};
use crate::text::pattern;
use crate::types::Ending;

pub struct Situation<'a> {
    pub line: &'a Template,
    phrases: Vec<&'a str>,
    /// A check requires its message, with `says`.
    is_quoted: bool,
    marks: Marks,
    pub rivals: Vec<usize>,
}

/// One reply of the reference's, in a fixture that a situation is checked on.
pub struct Case<'a> {
    pub fixture: &'a Fixture,
    pub turn: usize,
    pub situations: Vec<usize>,
}

/// The situations that a program's checks name.
pub struct Situations<'a> {
    pub all: Vec<Situation<'a>>,
    pub cases: Vec<Case<'a>>,
    program: &'a Program,
    /// The terms of each sentence so far. A program says the same few in every run.
    read: RefCell<HashMap<String, Terms>>,
}

/// One sentence of a student's reply.
#[derive(Clone, Debug)]
pub struct Sentence {
    /// Its words, without numbers, echoes or the handout's choices.
    pub plain: String,
    /// The same with its numbers.
    pub exact: String,
    terms: Terms,
}

/// Which situations a reply points to, of one and its rivals.
#[derive(Default)]
pub struct Reading {
    /// Each with the plain form of the sentence that says so.
    pub found: Vec<(usize, String)>,
    pub is_plain: bool,
}

impl<'a> Situations<'a> {
    pub fn of(program: &'a Program, checks: &[&'a Check], words: &Vocabulary) -> Self {
        let named: Vec<_> =
            checks.iter().filter_map(|it| Some((*it, it.situation.as_ref()?))).collect();
        let lines: Vec<&Template> =
            named.iter().map(|(_, line)| *line).unique_by(|it| &it.text).collect();
        let patterns = named.iter().flat_map(|(check, _)| check.fixture.iter());
        let fixtures = patterns.flat_map(|it| program.matching(it)).unique_by(|it| &it.name);
        let mut cases = Vec::new();
        for fixture in fixtures {
            for (turn, reply) in fixture.replies().iter().enumerate() {
                // A line is that of the situation which has most of its words.
                let situation = |line: &str| {
                    let fitting = (0..lines.len()).filter(|&it| lines[it].read(line).is_some());
                    fitting.max_set_by_key(|&it| lines[it].wording().len())
                };
                let situations = reply.lines().flat_map(situation).unique().collect();
                cases.push(Case { fixture, turn, situations });
            }
        }
        let turns: Vec<usize> =
            cases.iter().filter(|it| !it.situations.is_empty()).map(|it| it.turn).collect();
        cases.retain(|case| turns.contains(&case.turn));
        let terms: Vec<Terms> =
            lines.iter().map(|line| meaning::terms(&line.wording(), words)).collect();
        let holds =
            |index: usize| cases.iter().filter(move |case| case.situations.contains(&index));
        let situation = |(index, line): (usize, &&'a Template)| {
            let is_rival = |other: &usize| {
                let is_alike = |one: &Case<'_>, two: &Case<'_>| {
                    one.fixture.function() == two.fixture.function()
                };
                (terms[index] != terms[*other] || terms[index].is_empty())
                    && holds(index).all(|case| !case.situations.contains(other))
                    && holds(index)
                        .next()
                        .zip(holds(*other).next())
                        .is_some_and(|(one, two)| is_alike(one, two))
            };
            let rivals: Vec<usize> = (0..lines.len()).filter(is_rival).collect();
            let checks = named.iter().filter(|(_, its)| its.text == line.text);
            Situation {
                line,
                is_quoted: checks.clone().any(|(check, _)| !check.says.is_empty()),
                phrases: checks
                    .flat_map(|(check, _)| check.phrases.iter())
                    .map(String::as_str)
                    .collect(),
                marks: Marks::new(
                    &terms[index],
                    &rivals.iter().map(|&it| &terms[it]).collect_vec(),
                    words,
                ),
                rivals,
            }
        };
        let all = lines.iter().enumerate().map(situation).collect();
        Self { all, cases, program, read: RefCell::default() }
    }

    pub fn index_of(&self, line: &Template) -> Option<usize> {
        self.all.iter().position(|situation| situation.line.text == line.text)
    }

    /// Whether verdicts come at more than one turn.
    pub fn has_rounds(&self) -> bool {
        !self.cases.iter().map(|case| case.turn).all_equal()
    }

    pub fn cases_in(&self, fixture: &Fixture) -> impl Iterator<Item = (usize, &Case<'a>)> {
        self.cases.iter().enumerate().filter(|(_, case)| case.fixture.name == fixture.name)
    }

    /// Whether a situation that otherwise leads to another try comes, in this case, with one that
    /// ends the game. A hint after the last guess may be left out.
    pub fn is_moot(&self, situation: usize, case: usize) -> bool {
        let is_end = |case: &Case<'_>| {
            case.turn == case.fixture.input.len() && case.fixture.ending() != Some(&Ending::Waiting)
        };
        let mut alone = self.cases.iter().filter(|it| it.situations == [situation]).peekable();
        let case = &self.cases[case];
        case.situations.len() > 1 && is_end(case) && alone.peek().is_some() && !alone.any(is_end)
    }

    /// The reply that stands for the reference's in a case. `None` if the program never got there.
    pub fn turn_in(&self, case: &Case<'_>, play: &Play) -> Option<usize> {
        let mut earlier = self.cases_in(case.fixture).filter(|(_, it)| it.turn < case.turn);
        let is_first = earlier.all(|(_, it)| it.situations.is_empty());
        (case.turn < play.replies.len() || is_first).then(|| case.turn.min(play.replies.len() - 1))
    }

    /// The sentences of a reply, less the lines that the program opened with.
    pub fn sentences(&self, play: &Play, turn: usize, words: &Vocabulary) -> Vec<Sentence> {
        self.sentences_of(&play.news(turn), play, turn, words)
    }

    /// All the sentences of a reply.
    pub fn all_sentences(&self, play: &Play, turn: usize, words: &Vocabulary) -> Vec<Sentence> {
        self.sentences_of(&play.replies[turn], play, turn, words)
    }

    fn sentences_of(
        &self,
        reply: &str,
        play: &Play,
        turn: usize,
        words: &Vocabulary,
    ) -> Vec<Sentence> {
        let typed = &play.trial.input[..turn.min(play.trial.input.len())];
        let sentence = |text: &str| {
            let mut tokens = reading::tokens(&reading::fold(text));
            tokens.retain(|token| !self.is_given(token, play));
            let exact = tokens.join(" ");
            tokens.retain(|token| !token.starts_with(char::is_numeric) || self.is_mark(token));
            let mut read = self.read.borrow_mut();
            let terms = read.entry(self.sided(&unechoed(text, typed), typed));
            let terms = terms.or_insert_with_key(|text| meaning::terms(text, words)).clone();
            Sentence { plain: tokens.join(" "), exact, terms }
        };
        reading::sentences(reply).into_iter().map(sentence).collect()
    }

    fn is_mark(&self, token: &str) -> bool {
        self.all
            .iter()
            .any(|situation| reading::words(&situation.line.wording()).iter().any(|it| it == token))
    }

    /// Whether a word is one of the handout's choices, or an echo of anything typed.
    fn is_given(&self, token: &str, play: &Play) -> bool {
        let typed = play.transcript.turns.iter().flat_map(|turn| &turn.typed);
        let mut given =
            self.program.choices.iter().flatten().chain(typed).chain(&play.trial.request.args);
        given.any(|text| text.split(' ').any(|word| word.eq_ignore_ascii_case(token)))
            && !self.is_mark(token)
    }

    /// With the choice that was typed as "you" and any other as "opponent", so that "paper beats
    /// rock" tells who won.
    fn sided(&self, text: &str, typed: &[String]) -> String {
        let side = |found: &regex::Captures<'_>| {
            let is = |choice: &String| choice.len() > 1 && choice.eq_ignore_ascii_case(&found[0]);
            match self.program.choices.iter().flatten().any(is)
                && !self.is_mark(&found[0].to_lowercase())
            {
                true if typed.last().is_some_and(is) => "you".to_owned(),
                true => "opponent".to_owned(),
                false => found[0].to_owned(),
            }
        };
        pattern!(r"\p{L}+").replace_all(text, side).into_owned()
    }

    /// Reads a reply as one of a situation and its rivals.
    pub fn read(&self, index: usize, reply: &[Sentence]) -> Reading {
        let family = || self.all[index].rivals.iter().copied().chain([index]);
        let whole = format!(" {} ", reply.iter().map(|it| &it.plain).join(" "));
        let stated = family().filter_map(|it| {
            let phrases = self.all[it].phrases.iter().map(|phrase| self.plain(phrase));
            let found = phrases
                .filter(|phrase| !phrase.is_empty() && whole.contains(&format!(" {phrase} ")));
            Some((it, found.max_by_key(String::len)?))
        });
        let stated: Vec<(usize, String)> = stated.collect();
        // Of "a win" and "not a win", the longer has the say.
        let is_part =
            |phrase: &String| stated.iter().any(|(_, it)| it != phrase && it.contains(phrase));
        let stated = stated.iter().filter(|(_, phrase)| !is_part(phrase));
        let mut found: Vec<_> =
            stated.map(|(it, phrase)| (Strength::Stated, true, *it, phrase.clone())).collect();
        for sentence in reply {
            let strengths =
                family().filter_map(|it| Some((self.all[it].marks.strength(&sentence.terms)?, it)));
            let plainest = strengths.max_set_by_key(|(strength, _)| *strength);
            // A sentence that names several is a legend or a tally.
            let is_single = plainest.len() == 1;
            found.extend(
                plainest
                    .into_iter()
                    .map(|(strength, it)| (strength, is_single, it, sentence.plain.clone())),
            );
        }
        found.retain(|(_, is_single, ..)| *is_single);
        let found = found.into_iter().max_set_by_key(|(strength, ..)| *strength);
        Reading {
            is_plain: found.iter().any(|(strength, ..)| *strength > Strength::Faint),
            found: found
                .into_iter()
                .map(|(.., it, sentence)| (it, sentence))
                .unique_by(|(it, _)| *it)
                .collect(),
        }
    }

    /// A rubric's phrase in the form of [`Sentence::plain`].
    fn plain(&self, phrase: &str) -> String {
        let is_choice = |token: &str| {
            self.program.choices.iter().flatten().any(|it| it.eq_ignore_ascii_case(token))
        };
        let is_kept = |token: &String| {
            !(token.starts_with(char::is_numeric) || is_choice(token)) || self.is_mark(token)
        };
        reading::tokens(&reading::fold(phrase)).into_iter().filter(is_kept).join(" ")
    }
}

impl Reading {
    pub fn has(&self, situation: usize) -> bool {
        self.found.iter().any(|(found, _)| *found == situation)
    }
}

/// Without the echo of a typed text, since "never odd or even" would pass for a verdict. One word
/// is an echo only where it is said twice, as in "palindrome is no palindrome".
fn unechoed(text: &str, typed: &[String]) -> String {
    let texts = typed.iter().filter(|it| it.len() > 2 && it.contains(char::is_alphabetic));
    texts.fold(text.to_owned(), |text, typed| match typed.contains(' ') {
        true => text.replace(typed, " ").replace(&typed.to_lowercase(), " "),
        false if text.matches(typed).count() > 1 => text.replacen(typed, " ", 1),
        false => text,
    })
}
