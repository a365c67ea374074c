//! Whether a program tells two cases apart as the reference does, in whatever words.

use std::collections::BTreeSet;

use super::reading::{self, words};
use crate::rubric::Fixture;
use crate::text::pattern;

/// One fixture, with what the reference and the program made of it.
pub struct Side {
    reference: String,
    shown: String,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Contrast {
    Holds,
    /// The program words both alike, or has the reference's very words for the other case.
    Confused,
    /// Its words seem to be the wrong way round.
    Swapped,
}

impl Side {
    pub fn new(fixture: &Fixture, reference: &str, shown: &str) -> Self {
        let given = fixture.request.args.iter().chain(&fixture.input).chain(&fixture.request.batch);
        let given: BTreeSet<String> = given.flat_map(|text| words(text)).collect();
        // An echo of the input would make any two replies differ.
        let unechoed = |text: &str| {
            let echo = |word: &regex::Captures<'_>| {
                let is_given = words(&word[0]).iter().all(|word| given.contains(word));
                if is_given { String::new() } else { word[0].to_owned() }
            };
            let text = pattern!(r"[\w']+").replace_all(&reading::fold(text), echo).into_owned();
            text.split_whitespace().collect::<Vec<_>>().join(" ")
        };
        Self { reference: unechoed(reference), shown: unechoed(shown) }
    }

    /// Whether the reference has other words for the two.
    pub fn is_worded_apart(&self, other: &Self) -> bool {
        wording(&self.reference) != wording(&other.reference)
    }

    /// Judges this side alone: the other has its own turn.
    pub fn against(&self, other: &Self) -> Contrast {
        let (ours, theirs) = (wording(&self.reference), wording(&other.reference));
        if ours == theirs || self.shown == self.reference {
            return Contrast::Holds;
        }
        // Above zero, a text has more of the words that only our side of the reference has.
        let leaning = |shown: &str| -> isize {
            let side = |word| isize::from(ours.contains(word)) - isize::from(theirs.contains(word));
            wording(shown).iter().map(side).sum()
        };
        let (here, there) = (leaning(&self.shown), leaning(&other.shown));
        // Replies that differ only in a number do not tell two verdicts apart.
        let has_words = !wording(&self.shown).is_empty();
        let is_same = self.shown == other.shown
            || (has_words && wording(&self.shown) == wording(&other.shown));
        if self.shown == other.reference || (is_same && here <= 0) {
            Contrast::Confused
        } else if here < 0 && here < there {
            Contrast::Swapped
        } else {
            Contrast::Holds
        }
    }
}

pub fn has_own_words(reply: &str, other: &str) -> bool {
    !wording(reply).is_subset(&wording(other))
}

fn wording(text: &str) -> BTreeSet<String> {
    words(text).into_iter().filter(|word| word.starts_with(char::is_alphabetic)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_side_that_is_wrong_is_blamed() {
        let side = |reference: &str, shown: &str| Side {
            reference: reference.to_owned(),
            shown: shown.to_owned(),
        };
        for (to_even, to_odd, expected) in [
            ("pair", "impair", [Contrast::Holds, Contrast::Holds]),
            ("even!", "even!", [Contrast::Holds, Contrast::Confused]),
            ("hello", "hello", [Contrast::Confused, Contrast::Confused]),
            ("is odd", "is even", [Contrast::Confused, Contrast::Confused]),
            ("odd!", "even!", [Contrast::Swapped, Contrast::Swapped]),
        ] {
            let (even, odd) = (side("is even", to_even), side("is odd", to_odd));
            assert_eq!([even.against(&odd), odd.against(&even)], expected, "{to_even}, {to_odd}");
        }
    }
}
