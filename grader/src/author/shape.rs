//! Cuts a line of a solution's output into its wording and the places that may hold answers.

use std::collections::HashSet;
use std::ops::Range;
use std::sync::LazyLock;

use itertools::Itertools;
use regex::Regex;

use crate::judge::signed_grades;
use crate::rubric::template::{ANYTHING, Blank, NUMBER, NUMBERS, WORDS};
use crate::text::{decode, pattern, stem};
use crate::types::Submission;

/// A closing quotation mark is no part of a word.
static ITEM: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(&format!(r"((?:\B-)?{NUMBER})|\p{{L}}\w*(?:'\w+)*")).expect("a valid pattern")
});

/// A shorter word is found in any source, so nothing can be told of it.
const SHORTEST: usize = 3;

/// Where the numbers and the words of a text stand.
pub fn items(text: &str) -> impl Iterator<Item = (Blank, Range<usize>)> {
    ITEM.captures_iter(text).map(|found| {
        let blank = if found.get(1).is_some() { Blank::Numbers } else { Blank::Words };
        (blank, found.get_match().range())
    })
}

/// The words that a solution's author chose. Any other was computed, read or typed.
pub struct Wording {
    source: String,
    /// Its words of two letters, which are part of a longer one in any source.
    pairs: HashSet<String>,
    /// Words of the source that are values all the same.
    values: HashSet<String>,
    /// When input is given whole, these run into the lines that follow them.
    pub prompts: Vec<String>,
}

impl Wording {
    pub fn of(references: &Submission) -> Self {
        let sources = references.files.values().map(|file| match file.executable {
            // With all its zeros, machine code would pass for UTF-16.
            true => String::from_utf8_lossy(&file.bytes).into_owned(),
            false => decode(&file.bytes),
        });
        let source: String = sources.collect();
        // A language has its own words for these.
        let source = source.to_lowercase() + " true false none null nan infinity";
        let unescaped = pattern!(r"\\[nt]").replace_all(&source, " ");
        let words = unescaped.split(|c: char| !c.is_alphabetic());
        let pairs = words.filter(|it| it.chars().count() == 2).map(str::to_owned).collect();
        Self { source, pairs, values: HashSet::new(), prompts: Vec::new() }
    }

    pub fn except(&mut self, values: impl IntoIterator<Item = String>) {
        self.values.extend(values.into_iter().map(|word| word.to_lowercase()));
    }

    /// Whether a text is in part the author's prose, and not data alone.
    pub fn is_in(&self, text: &str) -> bool {
        let words = items(text).filter(|(blank, _)| *blank == Blank::Words);
        words.map(|(_, at)| &text[at]).any(|word| word.len() >= SHORTEST && self.has(word))
    }

    /// Whether the source has this answer as a word, or its initial in quotation marks.
    pub fn names(&self, answer: &str) -> bool {
        let answer = answer.to_lowercase();
        let initial = answer.chars().take(1).collect::<String>();
        self.source.contains(&answer)
            || ['"', '\'']
                .iter()
                .any(|mark| self.source.contains(&format!("{mark}{initial}{mark}")))
    }

    pub fn has(&self, word: &str) -> bool {
        let word = word.to_lowercase();
        // "coin" + "s".
        let stems = ["", "s", "es", "ies"].into_iter().filter_map(|end| word.strip_suffix(end));
        !self.values.contains(&word)
            && match word.chars().count() {
                1 => true,
                2 => self.pairs.contains(&word),
                _ => stems.into_iter().any(|stem| self.source.contains(stem)),
            }
    }
}

#[derive(Clone)]
pub struct Shape {
    pub line: String,
    /// The same for lines that differ only in their slots and their spacing.
    pub key: String,
    /// Its wording alone, the same for singular and plural.
    pub words: String,
    pub slots: Vec<Slot>,
    /// How many lines had been typed when it was shown.
    pub turn: usize,
}

/// Numbers in a row, or words in a row that are not wording. One with no items stands for prompts.
#[derive(Clone)]
pub struct Slot {
    pub blank: Blank,
    pub range: Range<usize>,
    pub items: Vec<String>,
}

impl Shape {
    pub fn of(line: &str, turn: usize, wording: &Wording) -> Self {
        let mut rest = line;
        while let Some(after) = wording.prompts.iter().find_map(|it| rest.strip_prefix(&**it)) {
            rest = after.trim_start();
        }
        let asked = line[..line.len() - rest.len()].trim_end().len();
        let prompts = Slot { blank: Blank::Words, range: 0..asked, items: Vec::new() };
        let mut slots = Vec::from_iter((asked > 0).then_some(prompts));
        for (blank, range) in items(line).filter(|(_, range)| range.start >= asked) {
            let item = line[range.clone()].to_owned();
            if blank == Blank::Words && wording.has(&item) {
                continue;
            }
            let parts =
                |c: char| c == ',' || c.is_whitespace() || (c == '-' && blank == Blank::Words);
            match slots.last_mut() {
                Some(last)
                    if last.blank == blank
                        && !last.items.is_empty()
                        && line[last.range.end..range.start].chars().all(parts) =>
                {
                    last.range.end = range.end;
                    last.items.push(item);
                }
                _ => slots.push(Slot { blank, range, items: vec![item] }),
            }
        }
        let mut shape =
            Self { line: line.to_owned(), key: String::new(), words: String::new(), slots, turn };
        shape.words = bare_words(&shape.template(|_| false));
        shape.key = shape.template(|_| true).replace(' ', "");
        shape
    }

    /// The same for the slots of one value in lines that differ in what else they say.
    pub fn name_of(&self, slot: usize) -> String {
        let template = self.template(|it| it == slot);
        let (before, after) =
            template.split_once(NUMBERS).or(template.split_once(WORDS)).unwrap_or_default();
        let (before, after) = (bare_words(before), bare_words(after));
        let next = after.split(' ').next().filter(|_| before.is_empty()).unwrap_or_default();
        format!("{slot} {before} {next}")
    }

    /// Whether a slot holds words that come straight after a number.
    pub fn follows_a_number(&self, slot: usize) -> bool {
        let [.., number, words] = &self.slots[..=slot] else { return false };
        let between = &self.line[number.range.end..words.range.start];
        (number.blank, words.blank) == (Blank::Numbers, Blank::Words)
            && between.trim_end_matches("degrees ").chars().all(|c| matches!(c, ' ' | '°'))
    }

    /// The same line with only some of its slots.
    pub fn keeping(&self, is_kept: impl Fn(usize) -> bool) -> Self {
        let slots = self.slots.iter().enumerate().filter(|(index, _)| is_kept(*index));
        Self { slots: slots.map(|(_, slot)| slot.clone()).collect(), ..self.clone() }
    }

    pub fn with_gap(&self, slot: usize) -> String {
        let Range { start, end } = self.slots[slot].range;
        format!("{}___{}", &self.line[..start], &self.line[end..])
    }

    /// The line with a blank in each slot that `holds_value`, and a wildcard in the others.
    pub fn template(&self, holds_value: impl Fn(usize) -> bool) -> String {
        let mut text = self.line.clone();
        for (index, slot) in self.slots.iter().enumerate().rev() {
            let mark = match slot.blank {
                _ if !holds_value(index) || slot.items.is_empty() => ANYTHING,
                Blank::Numbers => NUMBERS,
                Blank::Words => WORDS,
            };
            text.replace_range(slot.range.clone(), mark);
        }
        text.split_whitespace().collect::<Vec<_>>().join(" ")
    }
}

/// The words and symbols of a template, without their plural endings.
fn bare_words(template: &str) -> String {
    let text = template.to_lowercase();
    let words =
        text.split(|c: char| c.is_ascii() && !c.is_alphanumeric()).filter(|it| !it.is_empty());
    words.map(stem).chain(signed_grades(template)).join(" ")
}
