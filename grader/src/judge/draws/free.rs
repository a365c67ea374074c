//! The checks `random` and `random-length`, for a text that each student draws from a stock of
//! their own, such as a fortune or a password.

use std::rc::Rc;

use itertools::Itertools;

use super::outcomes::{refuse_fixed_seed, seeded};
use crate::judge::finding::{Finding, Judged};
use crate::judge::play::{Play, Trial};
use crate::judge::subject::Subject;
use crate::rubric::Fixture;

/// One of two texts is drawn every time by this many seeds once in 2,000.
pub const SEEDS: u64 = 12;
/// How many questions of its own may come before the text, and be given the handout's last answer.
const MOST_REPEATS: usize = 3;

/// For each line that is not the same in all of the texts, what each has where they differ.
pub fn differences(texts: &[String]) -> Vec<Vec<String>> {
    let lines = texts.iter().map(|text| text.lines().collect_vec()).collect_vec();
    let longest = lines.iter().map(Vec::len).max().unwrap_or(0);
    let row = |at: usize| {
        let row = lines.iter().map(|lines| lines.get(at).unwrap_or(&"").chars().collect_vec());
        row.collect_vec()
    };
    let middles = |mut row: Vec<Vec<char>>| {
        for _ in 0..2 {
            let same = (0..).take_while(|&at| row.iter().map(|it| it.get(at)).all_equal()).count();
            row = row.iter().map(|it| it[same..].iter().rev().copied().collect()).collect();
        }
        row.iter().map(String::from_iter).collect()
    };
    (0..longest).map(row).filter(|row| !row.iter().all_equal()).map(middles).collect()
}

pub fn judge(subject: &Subject<'_>, fixture: &Fixture, length: Option<usize>) -> Judged {
    let mut trial = Trial::of(fixture);
    trial.request.randomness.picks.clear();
    let first = subject.play(&seeded(&trial, 1))?;
    refuse_fixed_seed(subject, &first)?;
    for _ in 0..=MOST_REPEATS {
        let plays = (1..=SEEDS).map(|seed| subject.play(&seeded(&trial, seed)));
        let plays: Vec<Rc<Play>> = plays.try_collect()?;
        if let Some(broken) = plays.iter().find(|it| it.broke_in(it.replies.len() - 1)) {
            return Err(Finding::wrong(broken, "It breaks.", "no crash"));
        }
        let drawn = differences(&plays.iter().map(|it| it.text()).collect_vec());
        if !drawn.is_empty() {
            return length.map_or(Ok(()), |length| is_as_long(&drawn, length, &plays[0]));
        }
        let Some(last) = trial.input.last().filter(|_| plays[0].is_asking) else { break };
        trial.input.push(last.clone());
    }
    Err(Finding::wrong(&first, "It shows the same every time.", "another text each time"))
}

/// The text may stand whole, as a list, or with one character on each line.
fn is_as_long(drawn: &[Vec<String>], length: usize, play: &Rc<Play>) -> Judged {
    let sizes = |row: &Vec<String>| row.iter().map(|it| it.chars().count()).collect_vec();
    let fits = |text: &String| {
        [text.chars().count(), text.split(", ").count(), text.split(' ').count()].contains(&length)
    };
    let letters = drawn.iter().filter(|row| sizes(row).iter().all(|&size| size == 1)).count();
    // A character that cannot be seen, such as a space at the end, may spoil one now and then.
    if letters == length
        || drawn.iter().any(|row| 2 * row.iter().filter(|it| fits(it)).count() > row.len())
    {
        return Ok(());
    }
    match drawn
        .iter()
        .map(sizes)
        .exactly_one()
        .ok()
        .and_then(|it| it.into_iter().all_equal_value().ok())
    {
        Some(size) => {
            let reason = format!("Its random text has {size} characters.");
            Err(Finding::wrong(play, reason, format!("{length} characters")))
        }
        None => Err(Finding::unsure(
            Some(play),
            format!("No random text of {length} characters was found."),
        )),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_differs_is_kept() {
        let texts = ["Hi\nKey: ab1.\nBye", "Hi\nKey: x9.\nBye"].map(str::to_owned);
        assert_eq!(differences(&texts), [["ab1", "x9"]]);
    }
}
