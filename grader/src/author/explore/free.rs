//! Recognises a solution whose draws only make up a text, such as a fortune or a password. No
//! handout fixes what is drawn there, so its one line asks only that the text is random.

use anyhow::Result;
use itertools::Itertools;

use super::Explored;
use super::lines::NewLine;
use super::space::Space;
use crate::author::given::Given;
use crate::author::take::{Take, is_sound};
use crate::judge::{Rehearsal, SEEDS, differences};

/// How many cases are spread over the input.
const CASES: u64 = 4;

pub fn explore(space: &Space, rehearsal: &mut Rehearsal<'_>) -> Result<Option<Explored>> {
    if !space.has_draws() {
        return Ok(None);
    }
    let (mut takes, mut drawn) = (Vec::new(), Vec::new());
    for given in (0..CASES).map(|case| space.spread(case, CASES)).dedup() {
        let seeded = |seed| Given { seed: Some(seed), ..given.clone() };
        let transcripts: Vec<_> =
            (1..=SEEDS).map(|seed| rehearsal.play(&seeded(seed).fixture(""))).try_collect()?;
        let shown = transcripts.iter().map(|it| it.turns.iter().map(|turn| &turn.shown).join("\n"));
        // Anything else that changed with the text would be a verdict on it.
        let Ok(texts) = differences(&shown.collect_vec()).into_iter().exactly_one() else {
            return Ok(None);
        };
        if !transcripts.iter().all(|it| is_sound(&it.ending)) {
            return Ok(None);
        }
        takes.push(Take { given: seeded(1), transcript: transcripts[0].clone() });
        drawn.push(texts);
    }
    let all = || drawn.iter().flatten();
    let is_saying = drawn.iter().all_equal() && !all().any(|it| it.contains(char::is_numeric));
    let is_code = !all().any(|it| it.contains(' '))
        && 2 * all().filter(|it| it.parse::<f64>().is_ok()).count() < all().count()
        && drawn.iter().any(|texts| texts.iter().all_unique());
    if !is_saying && !is_code {
        return Ok(None);
    }
    let length =
        |texts: &Vec<String>| texts.iter().map(|it| it.chars().count()).all_equal_value().ok();
    let lengths: Option<Vec<usize>> = drawn.iter().map(length).collect();
    let mut lines = vec![NewLine {
        name: "random".to_owned(),
        title: "Shows a random text".to_owned(),
        checks: vec![(None, vec![("random", true.into())])],
        remark: format!("it shows a random text, such as \"{}\"", drawn[0][0]),
    }];
    if let Some(lengths) = lengths.filter(|it| !it.iter().all_equal()) {
        let check = |(take, length): (usize, usize)| {
            (Some(take), vec![("random-length", (length as i64).into())])
        };
        lines.push(NewLine {
            name: "length".to_owned(),
            title: "The text has the right length".to_owned(),
            checks: lengths.into_iter().enumerate().map(check).collect(),
            remark: "its length follows the input".to_owned(),
        });
    }
    let runs = takes.len() * SEEDS as usize;
    Ok(Some(Explored { runs, is_complete: false, takes, lines, choices: Vec::new() }))
}
