//! Finds quoted messages and listed words.

use strsim::osa_distance;

use super::{fold, tokens};
use crate::judge::words::Vocabulary;
use crate::text::pattern;

/// One place where a phrase was said.
#[derive(Debug, PartialEq, Eq)]
pub enum Said {
    Exactly,
    /// With a typo; holds the words as they were shown.
    Nearly(String),
}

/// Every place where `text` says `phrase`, whatever the case, punctuation and spacing.
pub fn find(text: &str, phrase: &str, known: &Vocabulary) -> Vec<Said> {
    let wanted = words(phrase);
    if wanted.is_empty() {
        // Nothing but symbols or punctuation, which must then stand as they are.
        return text.matches(phrase.trim()).map(|_| Said::Exactly).collect();
    }
    // "Not valid" does not say "valid", so a denial is joined to the word that it denies.
    let denial = pattern!(r"(?i)\b(not|never|\w+n['’]t) +(?:an? +)?(\w)");
    let is_denial = wanted.iter().any(|word| known.has("negation", word));
    let shown = if is_denial { words(text) } else { words(&denial.replace_all(text, "$1$2")) };
    let joined = wanted.concat();
    let mut found = Vec::new();
    let mut rest = shown.as_slice();
    while !rest.is_empty() {
        let mut length = 1;
        if let Some(exact) = spells(rest, &joined) {
            found.push(Said::Exactly);
            length = exact;
        } else if let Some(near) =
            mistyped(rest, &wanted, known).or_else(|| reordered(rest, &wanted))
        {
            found.push(Said::Nearly(rest[..near].join(" ")));
            length = near;
        }
        rest = &rest[length..];
    }
    found
}

/// Whether `text` holds any entry of a word list.
pub fn mentions(text: &str, list: &[String]) -> bool {
    let shown = tokens(&fold(text));
    (0..shown.len()).any(|start| begins_with_any(&shown[start..], list))
}

/// The length of the longest entry that `shown` begins with.
///
/// An entry is a word, a symbol or a phrase. One that ends in `*` takes any ending, and a long word
/// takes one typo; in a short word a typo makes another word.
pub fn longest_entry(shown: &[String], list: &[String]) -> Option<usize> {
    let length = |entry: &String| {
        let mut shown = shown.iter();
        entry.split(' ').try_fold(0, |length, wanted| {
            let word = shown.next()?;
            let is_typo = || {
                wanted.len() >= 7
                    && word.len() >= 6
                    && word[..].starts_with(&wanted[..wanted.ceil_char_boundary(1)])
                    && osa_distance(word, wanted) <= 1
            };
            let fits = wanted
                .strip_suffix('*')
                .map_or_else(|| word == wanted || is_typo(), |stem| word.starts_with(stem));
            fits.then_some(length + 1)
        })
    };
    // Even a typo leaves the first letter, and that rules out most entries at once.
    let initial = shown.first()?.as_bytes().first();
    let may_fit = |entry: &&String| [initial, Some(&b'*')].contains(&entry.as_bytes().first());
    list.iter().filter(may_fit).filter_map(length).max()
}

pub(super) fn begins_with_any(shown: &[String], list: &[String]) -> bool {
    longest_entry(shown, list).is_some()
}

/// A word list's entry in the form that texts are searched in.
pub fn entry(written: &str) -> String {
    let ending = if written.ends_with('*') { "*" } else { "" };
    tokens(&fold(written)).join(" ") + ending
}

/// The words of a text, folded.
pub fn words(text: &str) -> Vec<String> {
    let mut words = tokens(&fold(text).replace("'ve", " have"));
    words.retain(|word| word.starts_with(char::is_alphanumeric));
    words
}

/// How many words at the head of `shown` spell `joined`. This is how "Y O U  W I N" is read.
fn spells(shown: &[String], joined: &str) -> Option<usize> {
    let mut rest = joined;
    for (index, word) in shown.iter().enumerate() {
        rest = rest.strip_prefix(word.as_str())?;
        if rest.is_empty() {
            // "1 2" does not spell "12".
            let splits_number = index > 0 && joined.bytes().all(|byte| byte.is_ascii_digit());
            return (!splits_number).then_some(index + 1);
        }
    }
    None
}

/// How many words at the head of `shown` are `wanted` with a letter or two amiss.
fn mistyped(shown: &[String], wanted: &[String], known: &Vocabulary) -> Option<usize> {
    // On its own, a short word with a typo is just another word.
    if wanted.concat().chars().count() < 6 {
        return None;
    }
    let mut used = 0;
    let mut typos = 0;
    for word in wanted {
        let is_filler = |next: &String| next != word && known.has("filler", next);
        if used > 0 && shown.get(used).is_some_and(is_filler) {
            used += 1;
        }
        let got = shown.get(used)?;
        typos += typos_in(got, word, wanted.len() == 1)
            .filter(|_| got == word || !known.are_opposed(got, word))?;
        used += 1;
    }
    (typos <= 2).then_some(used)
}

fn typos_in(shown: &str, wanted: &str, alone: bool) -> Option<usize> {
    // "wiiiin" is enthusiasm.
    let mut unstretched: Vec<char> = shown.chars().collect();
    unstretched.dedup();
    let mut letters: Vec<char> = wanted.chars().collect();
    let length = letters.len();
    letters.dedup();
    let allowed = match length {
        _ if wanted.contains(|c: char| c.is_numeric()) => 0,
        _ if unstretched == letters => return Some(0),
        0..=2 => 0,
        // "invalid" is no typo for "valid", nor "incorrect" for "correct".
        _ if shown.ends_with(wanted) => 0,
        3..=4 => 1,
        // Two letters mostly make another word, unless the word has only lost its ending.
        _ if !alone && wanted.starts_with(shown) => 2,
        5..=7 => 1,
        _ if alone => 1,
        _ => 2,
    };
    Some(osa_distance(shown, wanted)).filter(|&typos| typos <= allowed)
}

/// A longer message with one of its words out of place is still that message.
fn reordered(shown: &[String], wanted: &[String]) -> Option<usize> {
    let window = shown.get(..wanted.len()).filter(|_| wanted.len() >= 5)?;
    let is_moved = |word: &String| {
        let other = |candidate: &&String| *candidate != word;
        window.contains(word) && window.iter().filter(other).eq(wanted.iter().filter(other))
    };
    wanted.iter().any(is_moved).then_some(wanted.len())
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::judge::words::BUILT_IN;

    fn find(text: &str, phrase: &str) -> Vec<Said> {
        super::find(text, phrase, &BUILT_IN)
    }

    #[test]
    fn case_spacing_and_decoration_are_the_students_own() {
        for text in
            ["*** YOU WIN!!! ***", "Y O U   W I N", "🎉you win🎉", "so, You\nwin.", "恭喜You win！"]
        {
            assert_eq!(find(text, "You win"), [Said::Exactly], "{text}");
        }
    }

    #[test]
    fn a_typo_passes_and_is_reported() {
        for (text, phrase) in [
            ("You guess it", "You guessed it"),
            ("You've guessed it", "You guessed it"),
            ("you geussed it", "You guessed it"),
            ("To low", "Too low"),
            ("Tooooo hiiigh", "Too high"),
            ("You won", "You win"),
            ("infinty", "infinity"),
            ("Please only enter y or n", "Please enter only y or n"),
        ] {
            assert!(matches!(find(text, phrase)[..], [Said::Nearly(_)]), "{text}");
        }
    }

    #[test]
    fn other_words_do_not() {
        for (text, phrase) in [
            ("You guessed 5", "You guessed it"),
            ("You haven't guessed it", "You guessed it"),
            ("Too high", "Too low"),
            ("maybe you'll win", "You win"),
            ("inf", "infinity"),
            ("incorrect", "correct"),
            ("add", "odd"),
            ("You can't vote", "You can vote"),
            ("You can vote", "You can't vote"),
            ("The minimum is 3", "The maximum is"),
            ("That is not a leap year", "leap year"),
            ("total 15", "total 16"),
        ] {
            assert_eq!(find(text, phrase), [], "{text}");
        }
    }

    #[test]
    fn a_list_takes_stems_symbols_and_typos_in_long_words() {
        let list = ["congrat*", "✅", "isn't", "game over", "winner", "victory"].map(entry);
        for text in ["Congratz!", "1:✅", "It isn’t", "GAME-OVER", "victroy"] {
            assert!(mentions(text, &list), "{text}");
        }
        assert!(!mentions("dinner is over", &list));
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn a_phrase_is_found_amid_anything(before in "\\PC{0,20}", after in "\\PC{0,20}") {
            let text = format!("{before} TOO-low! {after}");
            prop_assert!(find(&text, "too low").contains(&Said::Exactly));
        }
    }
}
