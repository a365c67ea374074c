//! The judge's vocabulary: the lists in `words.toml`, with whatever a rubric adds to them.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

use super::reading;
use crate::rubric::WordLists;

#[derive(Clone, Deserialize)]
pub struct Vocabulary {
    /// Rows of names of lists that exclude one another.
    pub opposites: Vec<Vec<String>>,
    /// Pairs of those lists for which "true" and "false" may stand.
    pub answers: Vec<[String; 2]>,
    /// Rows of spellings of one choice.
    pub spellings: Vec<Vec<String>>,
    /// Entries are in the form that texts are searched in.
    words: BTreeMap<String, Vec<String>>,
}

pub static BUILT_IN: LazyLock<Vocabulary> = LazyLock::new(|| {
    let mut built_in: Vocabulary =
        toml::from_str(include_str!("words.toml")).expect("the built-in words are tested");
    built_in.words.values_mut().flatten().for_each(|entry| *entry = reading::entry(entry));
    built_in
});

/// Whether a word in small letters says nothing by itself.
pub fn is_common(word: &str) -> bool {
    BUILT_IN.has("common", word)
}

/// Whether a line tells how a game or a test came out.
pub fn is_outcome(line: &str) -> bool {
    ["win", "lose", "tie", "right", "wrong"].iter().any(|list| BUILT_IN.mentions(list, line))
}

impl Vocabulary {
    pub fn with(added: &WordLists) -> Self {
        let mut all = BUILT_IN.clone();
        for (name, entries) in added {
            let list = all.words.entry(name.clone()).or_default();
            list.extend(entries.iter().map(|entry| reading::entry(entry)));
        }
        all
    }

    pub fn list(&self, name: &str) -> &[String] {
        self.words.get(name).map_or(&[], Vec::as_slice)
    }

    /// Whether one token is on a list.
    pub fn has(&self, list: &str, token: &str) -> bool {
        let is = |entry: &String| match entry.strip_suffix('*') {
            Some(stem) => token.starts_with(stem),
            None => entry == token,
        };
        self.list(list).iter().any(is)
    }

    /// Whether anything on a list is somewhere in a text.
    pub fn mentions(&self, list: &str, text: &str) -> bool {
        reading::mentions(text, self.list(list))
    }

    /// Whether two words mean opposite things, however few letters part them.
    pub fn are_opposed(&self, one: &str, other: &str) -> bool {
        let is_opposed = |row: &Vec<String>| {
            let side = |word| row.iter().position(|list| self.has(list, word));
            side(one).zip(side(other)).is_some_and(|(one, other)| one != other)
        };
        self.has("negation", one) != self.has("negation", other)
            || self.opposites.iter().any(is_opposed)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_opposite_has_words_and_a_rubric_adds_to_them() {
        assert!(BUILT_IN.opposites.iter().flatten().all(|name| !BUILT_IN.list(name).is_empty()));
        let more = Vocabulary::with(&[("win".to_owned(), vec!["Nyertél".to_owned()])].into());
        assert!(more.mentions("win", "NYERTEL!") && more.mentions("win", "You won"));
        assert!(!BUILT_IN.mentions("win", "Nyertél"));
    }
}
