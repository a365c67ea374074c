//! Tells what a masked text says about each of the things that its marks stand for.

use super::phrase::begins_with_any;
use super::{clauses, tokens};

/// For each mark, the clauses that are about it, joined.
///
/// A clause with no mark goes with a neighbour on its line: the one before it when the line
/// opens with a mark ("First? No. Second? Yes."), and else the one after ("No, not the first.").
pub fn parts(masked: &str, marks: &[&str]) -> Vec<String> {
    let mut parts = vec![Vec::new(); marks.len()];
    for line in masked.lines() {
        let pieces: Vec<&str> =
            clauses(line).into_iter().flat_map(|c| list_items(c, marks)).collect();
        let marked: Vec<usize> =
            (0..pieces.len()).filter(|&i| has_mark(pieces[i], marks)).collect();
        for (index, piece) in pieces.iter().enumerate() {
            let before = marked.iter().rfind(|&&other| other <= index);
            let after = marked.iter().find(|&&other| other >= index);
            let owner = if marked.first() == Some(&0) { before } else { after.or(before) };
            let Some(&owner) = owner else { continue };
            for (part, mark) in parts.iter_mut().zip(marks) {
                if pieces[owner].contains(mark) {
                    part.push(*piece);
                }
            }
        }
    }
    parts.into_iter().map(|part| part.join(", ")).collect()
}

/// Cuts a clause such as "FIRST: hit SECOND: miss" before each mark.
fn list_items<'a>(clause: &'a str, marks: &[&str]) -> Vec<&'a str> {
    let mut starts: Vec<usize> = marks.iter().filter_map(|mark| clause.find(mark)).collect();
    starts.sort_unstable();
    if starts.first().is_none_or(|&first| clause[..first].contains(char::is_alphanumeric)) {
        return vec![clause];
    }
    starts[0] = 0;
    starts.push(clause.len());
    starts.windows(2).map(|ends| clause[ends[0]..ends[1]].trim()).collect()
}

fn has_mark(text: &str, marks: &[&str]) -> bool {
    marks.iter().any(|mark| text.contains(mark))
}

/// The marks of which `masked` says one of `words`, as "TWO wins" and "the winner is TWO" do of TWO.
///
/// A clause that also has a word of `unless` says nothing: it may deny the thing, or mean another.
pub fn named_with<'a>(
    masked: &str,
    marks: &[&'a str],
    words: &[String],
    unless: &[String],
) -> Vec<&'a str> {
    // "TWO rolls on and wins" is one clause, since its second half has no subject.
    let joined = masked.split(" and ").fold(String::new(), |text, next| {
        let joint = if begins_with_any(&tokens(next), words) { " " } else { " and " };
        if text.is_empty() { next.to_owned() } else { text + joint + next }
    });
    // A score between a name and its verdict, as in a table, has no words.
    let clauses = clauses(&joined).into_iter().map(tokens).filter(|clause| !clause.is_empty());
    let clauses: Vec<Vec<String>> = clauses.collect();
    let position =
        |clause: &[String], list| (0..clause.len()).find(|&i| begins_with_any(&clause[i..], list));
    let mark_of = |word: &String| marks.iter().copied().find(|mark| mark == word);
    let mut named = Vec::new();
    for (index, clause) in clauses.iter().enumerate() {
        let Some(at) = position(clause, words) else { continue };
        let before = clause[..at].iter().rposition(|word| mark_of(word).is_some());
        let after = clause[at..].iter().find_map(mark_of);
        // Only what stands between a mark and the word can turn its meaning.
        if position(&clause[before.unwrap_or(0)..at], unless).is_some() {
            continue;
        }
        // "TWO, you win" and "Congratulations, TWO" have the mark in a clause of its own.
        let alone = |index: Option<usize>| match clauses.get(index?)?.as_slice() {
            [word] => mark_of(word),
            _ => None,
        };
        let own = before.and_then(|before| mark_of(&clause[before])).or(after);
        named
            .extend(own.or_else(|| alone(Some(index + 1))).or_else(|| alone(index.checked_sub(1))));
    }
    named.sort_unstable();
    named.dedup();
    named
}

#[cfg(test)]
mod tests {
    use super::*;

    const MARKS: [&str; 2] = ["ONE", "TWO"];

    #[test]
    fn a_verdict_stays_with_its_label() {
        assert_eq!(parts("ONE ? no. TWO ? yes!", &MARKS), ["ONE, no", "TWO, yes"]);
        assert_eq!(parts("no, not ONE . yes, TWO", &MARKS), ["no, not ONE", "yes, TWO"]);
        assert_eq!(parts("ONE : hit TWO : miss\n# left", &MARKS), ["ONE : hit", "TWO : miss"]);
    }

    #[test]
    fn the_named_one_is_found_on_either_side_of_the_word() {
        let words = ["wins", "win", "winner", "beats", "congrat*"].map(String::from);
        let unless = ["not", "opponent", "busts"].map(String::from);
        let named = |text| named_with(text, &MARKS, &words, &unless);
        for text in [
            "ONE busts, so TWO wins",
            "the winner is... TWO",
            "TWO beats ONE",
            "ONE falls, so TWO takes the flag and wins",
            "ONE | # | out\nTWO | # | winner",
            "congratulations, TWO !",
            "TWO , you win",
            "ONE does not win. TWO is the winner",
        ] {
            assert_eq!(named(text), ["TWO"], "{text}");
        }
        assert!(named("ONE busts and the opponent wins").is_empty());
    }
}
