//! What the grader and the libraries say to each other during a run.
//!
//! The script is a variable of the environment: the seed or -1, whether the program's seeds can vary,
//! and then three words for each pick. The log is written to standard error, where each entry keeps
//! its place in the dialogue, and is taken out of what the program showed.

use std::sync::LazyLock;

use itertools::Itertools;
use regex::bytes::Regex;

use crate::types::{Draw, Ending, Moment, Randomness, Transcript};

/// Room for the 1,000 entries that a library logs at most.
pub const LOG_KB: u64 = 96;

static ENTRY: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"\x1b_grader ([ -~]*)\x1b\\").expect("a valid pattern"));

pub fn variable(randomness: &Randomness, seeds_vary: bool) -> (String, String) {
    let picks = randomness.picks.iter().filter_map(|pick| {
        let site = pick.site.as_deref().unwrap_or("*");
        let is_word = !site.is_empty() && site.chars().all(|c| c.is_ascii_graphic());
        is_word.then(|| format!(" {} {} {site}", pick.outcome, pick.of.unwrap_or(0)))
    });
    let seed = randomness.seed.map_or(-1, |seed| seed.cast_signed() & i64::MAX);
    ("GRADER_CHANCE".to_owned(), format!("{seed} {}{}", u8::from(seeds_vary), picks.format("")))
}

#[derive(Default)]
pub struct Log {
    draws: Vec<Draw>,
    seeds: Vec<String>,
    /// A method that was called, and whose outcome cannot be chosen.
    unsteered: Option<String>,
}

impl Log {
    /// Takes its entries out of what a program wrote in one turn.
    pub fn take(&mut self, written: &mut Vec<u8>, turn: usize) {
        let (mut rest, mut done) = (Vec::new(), 0);
        for found in ENTRY.captures_iter(written) {
            let entry = found.get_match();
            rest.extend(&written[done..entry.start()]);
            done = entry.end();
            self.add(&String::from_utf8_lossy(&found[1]), Moment { turn, offset: rest.len() });
        }
        written.splice(..done, rest);
    }

    fn add(&mut self, entry: &str, at: Moment) {
        let count = |word: &str| word.parse().ok().filter(|&count| count > 0);
        match entry.split(' ').collect_vec()[..] {
            ["draw", site, outcomes, outcome] => {
                let (outcomes, outcome) = (count(outcomes), count(outcome));
                self.draws.push(Draw { site: site.to_owned(), outcomes, outcome, at, told: None });
            }
            ["seed", seed] => self.seeds.push(seed.to_owned()),
            ["unsteered", method] => self.unsteered = Some(method.to_owned()),
            _ => {}
        }
    }

    /// A run in which a chosen outcome may not have come up is a person's to judge.
    pub fn complete(self, mut transcript: Transcript, randomness: &Randomness) -> Transcript {
        if let Some(method) = self.unsteered.filter(|_| !randomness.picks.is_empty()) {
            transcript.ending = Ending::Lacks(format!("a chosen outcome of {method}()"));
        }
        let within = |mut draw: Draw| {
            let shown = &transcript.turns[draw.at.turn].shown;
            draw.at.offset = shown.floor_char_boundary(draw.at.offset);
            draw
        };
        let draws = self.draws.into_iter().map(within).collect();
        Transcript { draws, seeds: self.seeds, ..transcript }
    }
}
