//! Runs that differ a little from a recorded one, to show what in its output depends on what.

use std::ops::Range;

use rust_decimal::Decimal;

use super::given::Given;
use super::shape::{Wording, items};
use crate::rubric::template::Blank;

/// Each number or word costs up to five runs.
const MOST_ITEMS: usize = 16;
const MOST_COLUMNS: usize = 3;

pub fn variants(given: &Given, wording: &Wording) -> Vec<Given> {
    let mut all = Vec::new();
    let mut original = given.clone();
    let texts = original.texts();
    let places = texts.iter().enumerate().flat_map(|(index, text)| {
        items(text).map(move |(blank, range)| (index, blank, range.clone(), &text[range]))
    });
    let places: Vec<_> = places.take(MOST_ITEMS).collect();
    let with = |mut given: Given, index: usize, range: &Range<usize>, new: &str| {
        given.texts()[index].replace_range(range.clone(), new);
        given
    };
    for (position, (index, blank, range, old)) in places.iter().enumerate() {
        all.extend(changed(*blank, old).iter().map(|new| with(given.clone(), *index, range, new)));
        // The largest of some numbers looks like an echo, until it changes places.
        if let Some((next_index, _, next_range, next)) = places.get(position + 1) {
            let swapped = with(given.clone(), *next_index, next_range, old);
            all.push(with(swapped, *index, range, next));
        }
    }
    if !given.files.is_empty() {
        all.extend((0..MOST_COLUMNS).map(|column| recounted(given, column)));
        all.push(renamed(given, wording));
    }
    for step in 1..=3 {
        let other = |&draw: &u64| (draw + step - 1) % given.outcomes.unwrap_or(draw.max(2)) + 1;
        let (seed, draws) = (given.seed.map(|seed| seed ^ step), given.draws.iter().map(other));
        all.push(Given { seed, draws: draws.collect(), ..given.clone() });
    }
    all.retain(|variant| variant != given);
    all
}

/// A number a little and much larger and smaller, since some may be refused.
fn changed(blank: Blank, old: &str) -> Vec<String> {
    let number = match (blank, Decimal::from_str_exact(old)) {
        (Blank::Words, _) => {
            // Vowels, length and the ends of a word each matter to some program.
            let half = old.chars().take(old.chars().count() / 2).collect::<String>();
            return vec![format!("{old}x"), format!("e{old}ou"), format!("{half}z")];
        }
        (Blank::Numbers, Ok(number)) => number,
        (Blank::Numbers, Err(_)) => return Vec::new(),
    };
    let larger = number.checked_mul(3.into()).and_then(|thrice| thrice.checked_add(7.into()));
    let half = (number / Decimal::TWO).trunc_with_scale(number.scale());
    let all =
        [number.checked_add(Decimal::ONE), larger, Some(half), number.checked_sub(Decimal::ONE)];
    all.iter().flatten().map(Decimal::to_string).collect()
}

/// With another number in one column of the data files. The others may be keys.
fn recounted(given: &Given, column: usize) -> Given {
    let recount = |line: &str| {
        let mut new = line.to_owned();
        // A comma parts columns here, and groups no digits.
        let parted = line.replace(',', " ");
        let found = items(&parted).filter(|(blank, _)| *blank == Blank::Numbers).nth(column);
        if let Some((blank, range)) = found
            && let Some(number) = changed(blank, &line[range.clone()]).get(1)
        {
            new.replace_range(range, number);
        }
        new
    };
    let mut given = given.clone();
    for text in given.files.values_mut() {
        *text = text.split_inclusive('\n').map(recount).collect();
    }
    given
}

/// With other names in the data files, and the same ones typed.
fn renamed(given: &Given, wording: &Wording) -> Given {
    let rename = |text: &mut String| {
        let names = items(text)
            .filter(|(blank, range)| *blank == Blank::Words && !wording.has(&text[range.clone()]));
        let mut new = String::new();
        let mut done = 0;
        for (_, range) in names {
            new += &text[done..range.end];
            new.push('x');
            done = range.end;
        }
        *text = new + &text[done..];
    };
    let mut renamed = given.clone();
    renamed.files.values_mut().for_each(rename);
    let is_kept = |text: &str| given.files.contains_key(text) || text.starts_with('<');
    renamed.texts().into_iter().filter(|text| !is_kept(text)).for_each(rename);
    renamed
}
