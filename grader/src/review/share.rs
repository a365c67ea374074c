//! The part of the class, and the lines, that one reviewer looks after.

use std::fmt;
use std::str::FromStr;

use crate::gradebook::Batch;

#[derive(Clone, Debug, Default)]
pub struct Share {
    pub part: Option<Part>,
    /// Empty for all of them.
    pub lines: Vec<String>,
}

/// One of several equal parts of the class, counted from 1.
#[derive(Clone, Copy, Debug)]
pub struct Part {
    number: u16,
    of: u16,
}

impl Share {
    /// The sorted ids of a block from each batch, and of all whom only this copy has.
    pub fn students(&self, batches: &[Batch]) -> Vec<String> {
        let mut mine = Vec::new();
        let mut dealt = 0;
        for Batch { students, is_local } in batches {
            let Some(Part { number, of }) = self.part.filter(|_| !is_local) else {
                mine.extend_from_slice(students);
                continue;
            };
            // What does not divide evenly goes to the parts in turn, from batch to batch.
            let (number, of) = (usize::from(number), usize::from(of));
            let turns = dealt..dealt + students.len();
            let edge = |part| turns.clone().filter(|turn| turn % of < part).count();
            mine.extend_from_slice(&students[edge(number - 1)..edge(number)]);
            dealt = turns.end;
        }
        mine.sort();
        mine
    }

    pub fn has_line(&self, id: &str) -> bool {
        self.lines.is_empty() || self.lines.iter().any(|line| line == id)
    }
}

impl FromStr for Part {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let numbers = text.split_once('/').map(|(a, b)| (a.trim().parse(), b.trim().parse()));
        match numbers {
            Some((Ok(number), Ok(of))) if (1..=of).contains(&number) => Ok(Self { number, of }),
            _ => Err("write it like 2/6, for the second of six parts"),
        }
    }
}

impl fmt::Display for Part {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.number, self.of)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_parts_are_even_and_hold_everyone_once() {
        for (size, of) in (0..40).flat_map(|size| (1..9).map(move |of| (size, of))) {
            let class: Vec<String> = (0..size).map(|id: usize| format!("{id:02}")).collect();
            let batch = |ids: &[String]| Batch { students: ids.to_vec(), is_local: false };
            let batches: Vec<_> = class.chunks(11).map(batch).collect();
            let share = |number| Share { part: Some(Part { number, of }), lines: Vec::new() };
            let parts: Vec<_> = (1..=of).map(|n| share(n).students(&batches)).collect();
            let mut everyone = parts.concat();
            everyone.sort();
            assert_eq!(everyone, class);
            assert!(parts.iter().all(|part| part.len() <= size.div_ceil(of.into())));
        }
    }
}
