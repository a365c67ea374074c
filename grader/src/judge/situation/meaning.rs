//! Tells which way a sentence points, from the reference's own words and the vocabulary.

use std::collections::BTreeSet;

use crate::judge::reading::{self, fold};
use crate::judge::words::Vocabulary;
use crate::text::{pattern, stem};

/// One thing that a sentence says.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Term {
    /// A word's stem, and whether it is denied.
    Word(String, bool),
    /// The name of a list of opposites, and whether the word could also point the other way.
    Sense(String, bool),
}

pub type Terms = BTreeSet<Term>;

/// How plainly a sentence points to a situation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Strength {
    /// Some of the reference's words, or a word that can point either way.
    Faint,
    Plain,
    /// A phrase that the rubric gives.
    Stated,
}

pub fn terms(sentence: &str, words: &Vocabulary) -> Terms {
    let mut terms: Terms =
        reading::signed_grades(sentence).map(|it| Term::Word(it, false)).collect();
    for clause in reading::clauses(&without_articles(sentence)) {
        let tokens = joined_letters(reading::tokens(&fold(clause)));
        // "Prime: false" denies what comes before it.
        let mut is_denied =
            tokens.len() > 1 && tokens.last().is_some_and(|it| words.has("false", it));
        let mut at = 0;
        while let Some(token) = tokens.get(at) {
            let senses = senses(&tokens[at..], words);
            let length = senses.first().map_or(1, |(length, _)| *length);
            let mut keeps_word = length == 1;
            for (_, sense) in senses {
                let is_answer = matches!(sense, "true" | "false");
                let of_opponent = length == 1 && is_of_opponent(&tokens, at, words);
                let meant = match sense {
                    _ if is_answer && at + 1 < tokens.len() => continue,
                    "win" if of_opponent => "lose",
                    "lose" if of_opponent => "win",
                    "right" if of_opponent && words.has("win", token) => continue,
                    sense => sense,
                };
                keeps_word &= meant == sense;
                let meant =
                    if is_denied && !is_answer { opposite(meant, words) } else { Some(meant) };
                let is_ambiguous = length == 1 && words.has("ambiguous", token);
                terms.extend(meant.map(|sense| Term::Sense(sense.to_owned(), is_ambiguous)));
            }
            if words.has("negation", token) && length == 1 {
                is_denied = true;
            } else if keeps_word && (token.chars().count() == 1 || !words.has("common", token)) {
                terms.insert(Term::Word(stem(token), is_denied));
            }
            at += length;
        }
    }
    terms
}

/// The lists of opposites that have the longest entry with which `tokens` begin, and its length.
fn senses<'a>(tokens: &[String], words: &'a Vocabulary) -> Vec<(usize, &'a str)> {
    let lists = words.opposites.iter().flatten();
    let mut found: Vec<_> = lists
        .filter_map(|name| Some((reading::longest_entry(tokens, words.list(name))?, &**name)))
        .collect();
    let longest = found.iter().map(|(length, _)| *length).max();
    found.retain(|(length, _)| Some(*length) == longest);
    found
}

/// What a sense is when it is denied. Not to win is no loss, since there are ties.
pub fn opposite<'a>(sense: &str, words: &'a Vocabulary) -> Option<&'a str> {
    words.opposites.iter().find_map(|row| match &row[..] {
        [one, other] | [other, one] if one == sense => Some(other.as_str()),
        _ => None,
    })
}

/// Whether the word at this place is said of the opponent, as in "I win" and "winner: computer".
fn is_of_opponent(tokens: &[String], at: usize, words: &Vocabulary) -> bool {
    let side = |token: &String| {
        [("opponent", true), ("player", false)].into_iter().find(|(list, _)| words.has(list, token))
    };
    let is_title =
        tokens[at].ends_with("er") || tokens[at + 1..].iter().any(|it| it == "goes" || it == "for");
    let after = || tokens[at + 1..].iter().find_map(side).filter(|_| is_title);
    let subject = tokens[..at].iter().rfind(|it| side(it).is_some() || !words.has("common", it));
    subject.and_then(side).or_else(after).is_some_and(|(_, is_opponent)| is_opponent)
}

/// "A 95 is a B" has one letter that means anything. Nor is "I" one.
fn without_articles(sentence: &str) -> String {
    let article = pattern!(r"(^\W*A|\ba)(?:\(n\))?\s+(\w+)");
    let dropped = article.replace_all(sentence, |found: &regex::Captures<'_>| {
        if matches!(&found[2], "is" | "for") {
            found[0].to_owned()
        } else {
            format!(" {}", &found[2])
        }
    });
    dropped.into_owned()
}

/// Reads "B U S T" as one word.
fn joined_letters(tokens: Vec<String>) -> Vec<String> {
    let is_letter = |token: &String| token.len() == 1 && token.starts_with(char::is_alphabetic);
    let runs = tokens.chunk_by(|one, next| is_letter(one) && is_letter(next));
    runs.flat_map(|run| if run.len() > 2 { vec![run.concat()] } else { run.to_vec() }).collect()
}

/// What tells one situation from its rivals.
#[derive(Default)]
pub struct Marks {
    /// The terms of the reference's line that no rival's has.
    own: Terms,
    /// It has none, so `own` is all of its terms, which any rival's outweigh.
    is_shared: bool,
}

impl Marks {
    pub fn new(line: &Terms, rivals: &[&Terms], words: &Vocabulary) -> Self {
        let is_own = |term: &&Term| !rivals.iter().any(|rival| has(rival, term));
        let mut own: Terms = line.iter().filter(is_own).cloned().collect();
        // "Can vote" and "cannot vote", or "valid" and "invalid", may be told by true and false.
        let denial = own.iter().find_map(|term| match term {
            Term::Word(word, denied) => rivals
                .iter()
                .any(|it| it.contains(&Term::Word(word.clone(), !denied)))
                .then_some(*denied),
            Term::Sense(..) => None,
        });
        let answer = own.iter().find_map(|term| match term {
            Term::Sense(sense, _) => {
                words.answers.iter().find_map(|row| row.iter().position(|it| it == sense))
            }
            Term::Word(..) => None,
        });
        let denial = denial.or(answer.map(|side| side == 1));
        own.extend(denial.map(|denied| Term::Sense((!denied).to_string(), false)));
        if own.is_empty() {
            Self { own: line.clone(), is_shared: true }
        } else {
            Self { own, is_shared: false }
        }
    }

    pub fn strength(&self, said: &Terms) -> Option<Strength> {
        let is_word = |term: &&Term| matches!(term, Term::Word(..));
        let (words, senses): (Vec<_>, Vec<_>) = self.own.iter().partition(is_word);
        let found = words.iter().filter(|word| has(said, word)).count();
        let has_sense = |is_ambiguous| {
            senses.iter().any(|sense| matches!(sense, Term::Sense(name, _) if said.contains(&Term::Sense(name.clone(), is_ambiguous))))
        };
        let is_whole = found > 0 && found == words.len();
        if (is_whole || has_sense(false)) && !self.is_shared {
            Some(Strength::Plain)
        } else {
            // Beside a word with a known sense, the rest of a line is only its manner of speaking.
            let is_bare = |it: &&Term| matches!(it, Term::Sense(name, _) if name == "true" || name == "false");
            (is_whole || has_sense(true) || (found > 0 && senses.iter().all(is_bare)))
                .then_some(Strength::Faint)
        }
    }

    /// Whether a sentence says the opposite, where no rival situation stands for that.
    pub fn is_contradicted(&self, said: &Terms, words: &Vocabulary) -> bool {
        self.own.iter().any(|term| match term {
            Term::Word(word, denied) => said.contains(&Term::Word(word.clone(), !denied)),
            Term::Sense(sense, _) => {
                let rivals = words.opposites.iter().filter(|row| row.contains(sense)).flatten();
                rivals
                    .filter(|it| *it != sense)
                    .any(|it| said.contains(&Term::Sense(it.clone(), false)))
            }
        })
    }
}

/// A sense is the same whichever word gave it, and a long word may have a typo.
fn has(terms: &Terms, wanted: &Term) -> bool {
    terms.iter().any(|term| match (term, wanted) {
        (Term::Sense(one, _), Term::Sense(other, _)) => one == other,
        (Term::Word(one, denied), Term::Word(other, wanted)) => {
            denied == wanted
                && (one == other || (other.len() > 6 && strsim::osa_distance(one, other) <= 1))
        }
        _ => false,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::words::BUILT_IN;

    /// The reference's lines that a sentence points to most plainly.
    fn read<'a>(lines: &[&'a str], sentence: &str) -> Vec<&'a str> {
        let all: Vec<Terms> = lines.iter().map(|line| terms(line, &BUILT_IN)).collect();
        let strength = |index: usize| {
            let rivals: Vec<&Terms> = all.iter().filter(|it| **it != all[index]).collect();
            Marks::new(&all[index], &rivals, &BUILT_IN).strength(&terms(sentence, &BUILT_IN))
        };
        let most = (0..lines.len()).filter_map(strength).max();
        (0..lines.len())
            .filter(|&it| most.is_some() && strength(it) == most)
            .map(|it| lines[it])
            .collect()
    }

    #[test]
    fn a_result_may_be_told_from_either_side() {
        let lines = ["You win!", "You lose.", "It's a tie."];
        for (sentence, meant) in [
            ("The computer wins", 1),
            ("I win!", 1),
            ("CPU loses", 0),
            ("Winner: computer", 1),
            ("You lost to the computer", 1),
            ("You beat me", 0),
            ("No winner", 2),
            ("the computer has paper so the result is win", 0),
        ] {
            assert_eq!(read(&lines, sentence), [lines[meant]], "{sentence}");
        }
        assert_eq!(read(&lines, "You didn't win"), [""; 0]);
    }

    #[test]
    fn a_denial_is_the_other_situation() {
        let lines = ["You can vote", "You can't vote"];
        for (sentence, meant) in
            [("Go and vote!", 0), ("Not able to vote", 1), ("Voting: false", 1)]
        {
            assert_eq!(read(&lines, sentence), [lines[meant]], "{sentence}");
        }
        assert_eq!(read(&["even", "odd"], "7 is not even"), ["odd"]);
    }

    #[test]
    fn the_article_is_no_grade() {
        let lines = ["Your grade is A", "Your grade is B"];
        for (sentence, meant) in
            [("A 85 is a B", 1), ("You got a A+", 0), ("a(n) B", 1), ("an A for you", 0), ("a", 0)]
        {
            assert_eq!(read(&lines, sentence), [lines[meant]], "{sentence}");
        }
        assert_eq!(read(&lines, "What a day"), [""; 0]);
    }
}
