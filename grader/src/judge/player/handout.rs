//! What the reference's snapshots say of the handout's dialogue.

use std::collections::BTreeSet;

use itertools::Itertools;

use super::cue::Cue;
use super::offers::YesOrNo;
use crate::judge::play::Trial;
use crate::judge::reading;
use crate::judge::words::Vocabulary;
use crate::rubric::{Fixture, Freedom, Program};
use crate::types::Ending;

/// One pair can happen to get the same reply from a right program that drew otherwise.
const MOST_TWINS: usize = 3;
/// Pairs are sought among this many fixtures.
const MOST_COMPARED: usize = 40;

pub struct Handout<'a> {
    pub program: &'a Program,
    /// Whether any fixture types anything.
    pub is_dialogue: bool,
    /// A fixture answers `<yes>` or `<no>`.
    pub has_choice: bool,
    /// `<no>` always ends the reference, so the choice is an offer of another go.
    pub choice_is_offer: bool,
    /// A fixture types y or n, just so, at a question of yes or no.
    pub types_yes_or_no: bool,
    /// The input of each fixture that leaves the reference at a question of yes or no.
    before_choice: Vec<&'a [String]>,
    /// The reference's prompts, masked.
    prompts: BTreeSet<String>,
    /// Pairs of fixtures that a right program answers differently.
    pub twins: Vec<Twins<'a>>,
}

pub struct Twins<'a> {
    pub fixtures: [&'a Fixture; 2],
    /// The replies differ in more than their numbers.
    pub in_words: bool,
}

impl<'a> Handout<'a> {
    pub fn of(program: &'a Program, words: &Vocabulary) -> Self {
        let (mut prompts, mut types_yes_or_no) = (BTreeSet::new(), false);
        for fixture in &program.fixtures {
            for (reply, line) in fixture.replies().iter().zip(&fixture.input) {
                prompts.insert(reading::mask(reading::prompt(reply), &[]));
                types_yes_or_no = types_yes_or_no
                    || (words.has("yes", &line.to_lowercase())
                        && YesOrNo::of(reply, words).is_stated);
            }
        }
        let is_no = |line: &String| matches!(Cue::of(line), Cue::No(_));
        let ends_on_no = |fixture: &Fixture| {
            let is_over = fixture.snapshot.as_ref().is_none_or(|it| it.ending != Ending::Waiting);
            fixture
                .input
                .iter()
                .position(is_no)
                .is_none_or(|at| at + 1 == fixture.input.len() && is_over)
        };
        let is_at_choice = |fixture: &&Fixture| {
            fixture.ending() == Some(&Ending::Waiting)
                && fixture.replies().last().is_some_and(|reply| YesOrNo::of(reply, words).is_stated)
        };
        let mut lines = program.fixtures.iter().flat_map(|fixture| &fixture.input);
        Self {
            program,
            is_dialogue: lines.clone().next().is_some(),
            choice_is_offer: lines.clone().any(is_no) && program.fixtures.iter().all(ends_on_no),
            has_choice: lines.any(|line| !Cue::of(line).is_text()),
            types_yes_or_no,
            before_choice: program
                .fixtures
                .iter()
                .filter(is_at_choice)
                .map(|it| &it.input[..])
                .collect(),
            prompts,
            twins: twins(program),
        }
    }

    /// Whether the trial is a fixture that leaves the reference at a question of yes or no.
    pub fn awaits_choice(&self, trial: &Trial) -> bool {
        trial.should_end == Some(false) && self.before_choice.contains(&&trial.input[..])
    }

    /// Whether the reference asks in these very words, which are more than "Choice:" or "> ".
    pub fn has_prompt(&self, key: &str) -> bool {
        key.split_whitespace().count() > 2 && self.prompts.contains(key)
    }

    /// The words that only ever end the input, as "done" does, if students may choose their own.
    pub fn closing_words(&self) -> impl Iterator<Item = &'a str> {
        let is_free = !self.program.fixed.contains(&Freedom::Spelling);
        let alone = self.program.choices.iter().filter_map(|set| set.iter().exactly_one().ok());
        let is_last = |word: &&String| {
            let mut early =
                self.program.fixtures.iter().flat_map(|it| it.input.iter().rev().skip(1));
            early.all(|line| line != *word)
        };
        alone.filter(move |word| is_free && is_last(word)).map(String::as_str)
    }

    /// The handout's answers in runs of this function, or of the whole program, fixture by fixture.
    pub fn answers(&self, function: Option<&str>) -> Vec<&'a str> {
        let fixtures = self.program.fixtures.iter().filter(|it| it.function() == function);
        let lines =
            fixtures.flat_map(|fixture| &fixture.input).filter(|line| Cue::of(line).is_text());
        lines.map(String::as_str).unique().collect()
    }
}

/// What a run showed in reply to its input, less any echo of what was given.
pub fn unechoed<'a>(
    replies: &[String],
    given: impl IntoIterator<Item = &'a String>,
) -> Vec<String> {
    let given: BTreeSet<String> = given.into_iter().flat_map(|text| reading::words(text)).collect();
    let replies = &replies[usize::from(replies.len() > 1)..];
    let mut tokens = reading::tokens(&reading::fold(&replies.join("\n")));
    tokens.retain(|token| !given.contains(token));
    tokens
}

pub fn without_numbers(tokens: &[String]) -> Vec<&String> {
    tokens.iter().filter(|token| !token.starts_with(char::is_numeric)).collect()
}

fn twins(program: &Program) -> Vec<Twins<'_>> {
    let is_whole_run = |it: &&Fixture| it.request.call.is_none() && it.request.batch.is_none();
    let fixtures = program.fixtures.iter().filter(is_whole_run).filter(|it| it.snapshot.is_some());
    // Where anything is typed, twins must show that it is read.
    let fixtures = fixtures.max_set_by_key(|it| !it.input.is_empty()).into_iter();
    let fixtures: Vec<_> = fixtures.take(MOST_COMPARED).map(|it| (it, it.replies())).collect();
    let mut found = Vec::new();
    for [(one, ones), (other, others)] in fixtures.iter().array_combinations() {
        // Twins differ in their typed lines or in their arguments, and so show that these are read.
        let is_fair = one.request.randomness == other.request.randomness
            && one.request.files == other.request.files
            && (one.input.is_empty() || one.request.args == other.request.args);
        if !is_fair {
            continue;
        }
        let given =
            || [one, other].into_iter().flat_map(|it| it.input.iter().chain(&it.request.args));
        let (ones, others) = (unechoed(ones, given()), unechoed(others, given()));
        let [drawn, also_drawn] =
            [one, other].map(|it| it.snapshot.as_ref().map(|it| &it.pictures));
        if ones != others || drawn != also_drawn {
            let in_words = without_numbers(&ones) != without_numbers(&others);
            found.push(Twins { fixtures: [one, other], in_words });
        }
    }
    let lengths = |twins: &Twins<'_>| twins.fixtures.map(|fixture| fixture.input.len());
    found.sort_by_key(|twins| {
        let [one, other] = lengths(twins);
        // The more answers differ, the fewer faults can make the replies alike.
        let [ones, others] = twins.fixtures.map(|fixture| &fixture.input);
        let shared = ones.iter().zip(others).filter(|(one, other)| one == other).count();
        (one != other, !twins.in_words, one + other, shared)
    });
    let named = program.twins.iter().filter_map(|[one, other]| {
        let fixtures = [program.fixture(one)?, program.fixture(other)?];
        Some(Twins { fixtures, in_words: !fixtures[0].input.is_empty() })
    });
    named.chain(found).take(MOST_TWINS).collect()
}
