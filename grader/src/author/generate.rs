//! Ranges such as `1..100` and choices such as `add|remove`, in arguments and typed lines.

use anyhow::{Context, Result, ensure};
use rand::RngExt;
use rand_pcg::Pcg64;
use rust_decimal::Decimal;

use crate::text::pattern;

/// A text with ranges in it.
pub struct Open {
    /// Each range, after the text that comes before it.
    pieces: Vec<(String, Range)>,
    end: String,
}

/// The values of one range or set of choices, in order.
#[derive(Clone)]
pub struct Range(Vec<Part>);

#[derive(Clone)]
enum Part {
    One(String),
    /// From `low` in steps of its last decimal.
    Numbers {
        low: Decimal,
        count: u64,
    },
}

pub fn is_open(text: &str) -> bool {
    Open::parse(text).map_or(true, |open| !open.pieces.is_empty())
}

/// Quotation marks keep an answer of several words together.
pub fn unquoted(text: &str) -> &str {
    let inner = text.strip_prefix('"').and_then(|it| it.strip_suffix('"'));
    inner.filter(|it| it.contains(' ')).unwrap_or(text)
}

pub fn fill(text: &str, random: &mut Pcg64) -> Result<String> {
    Ok(Open::parse(text)?.filled(|range| range.any(random)))
}

impl Open {
    pub fn parse(text: &str) -> Result<Self> {
        let open = pattern!(
            r#"(?:"[^"|]*"|[^\s|]+)(?:\|(?:"[^"|]*"|[^\s|]+))+|-?[0-9]+(?:\.[0-9]+)?\.\.-?[0-9]+(?:\.[0-9]+)?"#
        );
        let (mut pieces, mut done) = (Vec::new(), 0);
        for found in open.find_iter(text) {
            let part =
                |text: &str| Part::parse(text).with_context(|| format!("{text} cannot be a range"));
            let parts = found.as_str().split('|').map(part).collect::<Result<_>>()?;
            pieces.push((text[done..found.start()].to_owned(), Range(parts)));
            done = found.end();
        }
        Ok(Self { pieces, end: text[done..].to_owned() })
    }

    pub fn ranges(&self) -> impl Iterator<Item = &Range> {
        self.pieces.iter().map(|(_, range)| range)
    }

    pub fn filled(&self, mut value: impl FnMut(&Range) -> String) -> String {
        let pieces = self.pieces.iter().map(|(before, range)| before.clone() + &value(range));
        pieces.collect::<String>() + &self.end
    }
}

impl Range {
    pub fn len(&self) -> u64 {
        self.0.iter().fold(0, |length, part| part.len().saturating_add(length))
    }

    /// Whether it holds every number between its ends.
    pub fn is_unbroken(&self) -> bool {
        matches!(self.0[..], [Part::Numbers { .. }])
    }

    pub fn has_words(&self) -> bool {
        self.0.iter().any(|part| matches!(part, Part::One(text) if text.parse::<f64>().is_err()))
    }

    pub fn value(&self, mut index: u64) -> String {
        for part in &self.0 {
            match index.checked_sub(part.len()) {
                Some(rest) => index = rest,
                None => return part.value(index),
            }
        }
        String::new()
    }

    /// Each choice is as likely as another, however many numbers it stands for.
    fn any(&self, random: &mut Pcg64) -> String {
        let part = &self.0[random.random_range(0..self.0.len())];
        part.value(random.random_range(0..part.len()))
    }

    /// The indexes of zero, of what is next to it, and of some multiples of each power of ten.
    pub fn round_values(&self) -> Vec<u64> {
        let [Part::Numbers { low, count }] = &self.0[..] else { return Vec::new() };
        let low = low.mantissa();
        let multiples = (1..=6).flat_map(|power| {
            let step = 10_i128.pow(power);
            (0..8).map(move |times| (low.div_euclid(step) + 1 + times) * step)
        });
        let indexes =
            [-1, 0, 1].into_iter().chain(multiples).map(|value| u64::try_from(value - low));
        indexes.flatten().filter(|index| index < count).collect()
    }
}

impl Part {
    /// A range has as many decimals as the more precise of its ends, both of which are in it.
    fn parse(text: &str) -> Result<Self> {
        const LIMIT: &str = "it may hold 10^18 numbers at most, of up to 28 digits";
        let is_number = |end: &str| pattern!(r"^-?[0-9]+(\.[0-9]+)?$").is_match(end);
        let Some((low, high)) =
            text.split_once("..").filter(|(low, high)| is_number(low) && is_number(high))
        else {
            return Ok(Self::One(unquoted(text).to_owned()));
        };
        let read = |end| Decimal::from_str_exact(end).ok().context(LIMIT);
        let (mut low, mut high) = (read(low)?, read(high)?);
        ensure!(low <= high, "write the lower end first");
        let decimals = low.scale().max(high.scale());
        low.rescale(decimals);
        high.rescale(decimals);
        ensure!(low.scale() == high.scale(), LIMIT);
        let count = i64::try_from(high.mantissa() - low.mantissa() + 1).ok().context(LIMIT)?;
        Ok(Self::Numbers { low, count: count.cast_unsigned() })
    }

    fn len(&self) -> u64 {
        if let Self::Numbers { count, .. } = self { *count } else { 1 }
    }

    fn value(&self, index: u64) -> String {
        match self {
            Self::One(text) => text.clone(),
            Self::Numbers { low, .. } => {
                Decimal::from_i128_with_scale(low.mantissa() + i128::from(index), low.scale())
                    .to_string()
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use rand::SeedableRng;

    use super::*;

    fn all(text: &str) -> Vec<String> {
        let random = &mut Pcg64::seed_from_u64(1);
        let filled: BTreeSet<_> = (0..200).map(|_| fill(text, random).unwrap()).collect();
        filled.into_iter().collect()
    }

    #[test]
    fn every_value_comes_up_and_no_other() {
        assert_eq!(all("-1..1"), ["-1", "0", "1"]);
        assert_eq!(all("0.9..1.1"), ["0.9", "1.0", "1.1"]);
        assert_eq!(all("add|take 1..2"), ["add 1", "add 2", "take 1", "take 2"]);
        assert_eq!(all("2..3|J"), ["2", "3", "J"]);
        assert_eq!(all(r#""top spot"|pot|"a b c""#), ["a b c", "pot", "top spot"]);
        assert_eq!(all("0|5..6"), ["0", "5", "6"]);
        assert_eq!(all("wait... 1.5 | 2"), ["wait... 1.5 | 2"]);
    }
}
