//! Learns what a program calls two sides, such as its players, from a line that it shows to each.

use itertools::Itertools;

use super::{fold, tokens};

/// For each of the two lines, a pattern for the words that it has in place of the other's.
pub fn alternating(one: &str, other: &str) -> Option<[String; 2]> {
    let lines = [one, other].map(|line| {
        // "P1" is a word and a number.
        let parted = crate::text::pattern!("[0-9]+").replace_all(line, " $0 ");
        tokens(&fold(&parted))
    });
    // A number other than 1 and 2 is a score.
    let is_name = |(one, other): (&String, &String)| {
        let is_count =
            one.parse::<u64>().is_ok() && !matches!((&**one, &**other), ("1", "2") | ("2", "1"));
        one != other && !is_count
    };
    let places = lines[0].iter().zip(&lines[1]).positions(is_name).collect_vec();
    let pattern =
        |words: Vec<String>| places.iter().map(|&place| name(&words, place, &places)).join("|");
    (!places.is_empty()).then(|| lines.map(pattern))
}

/// A long word may take any ending. A lone letter or digit is a name only with the word beside it.
fn name(words: &[String], place: usize, varying: &[usize]) -> String {
    const JOINT: &str = "[ .:#_-]*";
    let word = &words[place];
    let edge = if word.is_ascii() { r"(?-u:\b)" } else { "" };
    let beside = |at: Option<usize>| words.get(at.filter(|at| !varying.contains(at))?);
    match (word.chars().count(), beside(place.checked_sub(1)), beside(Some(place + 1))) {
        _ if !word.starts_with(char::is_alphanumeric) => regex::escape(word),
        (5.., ..) => format!(r"\b{}", &word[..word.floor_char_boundary(word.len() - 1)]),
        (2.., ..) => format!(r"\b{word}\b"),
        (_, Some(before), _) => format!("{}{JOINT}{word}{edge}", regex::escape(before)),
        (_, _, Some(after)) => format!("{edge}{word}{JOINT}{}", regex::escape(after)),
        _ => format!("{word}{edge}"),
    }
}

#[cfg(test)]
mod tests {
    use regex::Regex;

    use super::*;

    #[test]
    fn the_names_are_found_and_the_scores_are_not() {
        for (one, other, verdict) in
            [("Red has 4", "Blue has 10", "blue wins"), ("Team A:", "Team B:", "a win for team b")]
        {
            let [first, second] =
                alternating(one, other).unwrap().map(|it| Regex::new(&it).unwrap());
            assert!(second.is_match(verdict) && !first.is_match(verdict), "{verdict}");
        }
        assert_eq!(alternating("You have 4", "You have 10"), None);
    }
}
