//! Finds misspelt words with no dictionary: the class itself shows how a word is usually spelt.

use std::collections::{BTreeMap, HashMap};

use super::fingerprints;
use super::reading::Words;

/// Among shorter words, one typo mostly gives another real word. Longer ones are not words.
const LETTERS: std::ops::RangeInclusive<usize> = 5..=30;

/// The words of a message, comment or name that are long enough to judge.
pub fn words(Words { text, line }: &Words) -> impl Iterator<Item = Words> {
    let words = fingerprints::words(text).into_iter();
    let long = words.filter(|word| LETTERS.contains(&word.chars().count()));
    long.map(|text| Words { text, line: *line })
}

/// Each typo with its usual spelling, given how many submissions use each word.
pub fn typos<'a>(users: &BTreeMap<&'a str, usize>) -> HashMap<&'a str, &'a str> {
    let mut typos = HashMap::new();
    for (&usual, &count) in users.iter().filter(|(_, count)| **count > 1) {
        for misspelt in misspellings(usual) {
            if let Some((&typo, &few)) = users.get_key_value(misspelt.as_str())
                && few < count
            {
                typos.entry(typo).or_insert(usual);
            }
        }
    }
    typos
}

/// The usual typos inside a word. Its ends are left alone, since "rolled" is no typo for "roller".
fn misspellings(word: &str) -> Vec<String> {
    const VOWELS: [char; 5] = ['a', 'e', 'i', 'o', 'u'];
    let letters: Vec<char> = word.chars().collect();
    let mut misspellings = Vec::new();
    for at in 1..letters.len() - 1 {
        let (this, next) = (letters[at], letters[at + 1]);
        let mut put = |new: &[char], replaced: usize| {
            misspellings.push([&letters[..at], new, &letters[at + replaced..]].concat());
        };
        put(&[], 1);
        put(&[this, this], 1);
        put(&[next, this], 2);
        if VOWELS.contains(&this) && letters.len() > 6 {
            VOWELS.iter().for_each(|vowel| put(&[*vowel], 1));
        }
    }
    misspellings.into_iter().map(String::from_iter).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_typo_is_a_rarer_word_one_usual_mistake_away() {
        let usual = ["receive", "correct", "between", "separate", "player", "right", "rolled"];
        let rare = ["recieve", "corect", "betweeen", "seperate", "players", "fight", "roller"];
        let users = usual.map(|word| (word, 9)).into_iter().chain(rare.map(|word| (word, 2)));
        let expected = rare.into_iter().zip(usual).take(4).collect();
        assert_eq!(typos(&users.collect()), expected);
    }
}
