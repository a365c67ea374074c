//! Reads numbers whole: 55 is not in 155, and 354,224 is one number.

use std::fmt;

use crate::text::pattern;

/// A number as it was spelt, less any grouping. It stays text, since it may be of any size.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Number(String);

/// How far a number may be from the expected one. With neither part, it must be equal.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tolerance {
    pub absolute: Option<f64>,
    pub relative: Option<f64>,
}

impl Tolerance {
    pub fn is_set(self) -> bool {
        self.absolute.is_some() || self.relative.is_some()
    }

    pub fn allows(self, got: f64, wanted: f64) -> bool {
        // Forgives the error of binary fractions, so that 0.3 is within 0.1 of 0.2.
        let error = (got - wanted).abs() - wanted.abs() * 4.0 * f64::EPSILON;
        self.absolute.is_some_and(|most| error <= most)
            || self.relative.is_some_and(|share| error <= share * wanted.abs())
    }
}

impl Number {
    pub fn new(spelling: &str) -> Self {
        Self(spelling.to_owned())
    }

    pub fn is_integer(&self) -> bool {
        !self.0.contains(['.', 'e', 'E'])
    }

    pub fn value(&self) -> f64 {
        self.0.parse().unwrap_or(f64::NAN)
    }

    pub fn matches(&self, wanted: &Self, tolerance: Tolerance) -> bool {
        self.plain() == wanted.plain() || tolerance.allows(self.value(), wanted.value())
    }

    /// The same for every spelling of one value, exact at any size: its sign, its significant
    /// digits, and the power of ten of the last.
    fn plain(&self) -> (bool, String, i64) {
        let (digits, exponent) = self.0.split_once(['e', 'E']).unwrap_or((&self.0, "0"));
        let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
        let all = format!("{whole}{fraction}");
        let all = all.trim_start_matches(['-', '+', '0']);
        let significant = all.trim_end_matches('0');
        if significant.is_empty() {
            return (false, String::new(), 0);
        }
        let shift = (all.len() - significant.len()) as i64 - fraction.len() as i64;
        let power = exponent.parse::<i64>().unwrap_or(i64::MAX).saturating_add(shift);
        (whole.starts_with('-'), significant.to_owned(), power)
    }
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// The numbers in a text, by their likeliest reading.
pub fn numbers(text: &str) -> Vec<Number> {
    let grouped =
        pattern!(r"([0-9]{1,3}([,_][0-9]{3})+(?-u:\b)|[0-9]+)(\.[0-9]+)?([eE][-+]?[0-9]+)?");
    read(text, grouped, |spelling| spelling.replace([',', '_'], ""))
}

/// Whether any fair reading of the text has this number: commas and points may group, part
/// or point.
pub fn shows(text: &str, wanted: &Number, tolerance: Tolerance) -> bool {
    let has = |numbers: Vec<Number>| numbers.iter().any(|number| number.matches(wanted, tolerance));
    let parted = pattern!(r"[0-9]*\.?[0-9]+");
    // As thousands are grouped on the Continent, in Switzerland and in India.
    let spaced = pattern!(
        r"[0-9]{1,3}([ .'’\u{a0}\u{2009}\u{202f}][0-9]{3})+(?-u:\b)|[0-9]{1,2}(,[0-9]{2})+,[0-9]{3}(?-u:\b)"
    );
    let pointed = pattern!(r"[0-9]+,[0-9]+");
    let lists = || text.split(',').flat_map(numbers).collect();
    has(numbers(text))
        || (text.contains(',') && is_list(text) && has(lists()))
        || has(read(text, spaced, |spelling| spelling.replace(|c: char| !c.is_ascii_digit(), "")))
        || (!wanted.is_integer() && has(read(text, pointed, |spelling| spelling.replace(',', "."))))
        || (!wanted.is_integer() && has(read(text, parted, str::to_owned)))
}

/// Whether commas between digits part items somewhere, as in `89,144,233`, where they could also
/// group: a list gives itself away by an item that is not three digits long.
pub fn is_list(text: &str) -> bool {
    pattern!(r"[0-9],([0-9]{1,2}|[0-9]{4,})([^0-9]|$)|[0-9]{4},[0-9]|[\[(][0-9]+,[0-9]")
        .is_match(text)
}

fn read(text: &str, pattern: &regex::Regex, tidy: impl Fn(&str) -> String) -> Vec<Number> {
    let number = |found: regex::Match<'_>| {
        // A dash is a minus unless it joins or decorates, as in `1-10`, `n-1` and `--5--`.
        let signed = text[..found.start()].strip_suffix(['-', '−']).is_some_and(|before| {
            !before.ends_with(|c: char| c.is_alphanumeric() || "-)".contains(c))
        });
        Number(format!("{}{}", if signed { "-" } else { "" }, tidy(found.as_str())))
    };
    pattern.find_iter(text).map(number).collect()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn has(text: &str, wanted: &str) -> bool {
        shows(text, &Number::new(wanted), Tolerance::default())
    }

    #[test]
    fn a_number_is_read_whole() {
        for text in ["155", "55.5", "0.55", "-55", "55,000", "5 5"] {
            assert!(!has(text, "55"), "{text}");
        }
        for text in ["f=55.", "55.0", "1-55", "21,34,55", "(055)", "5.5e1"] {
            assert!(has(text, "55"), "{text}");
        }
    }

    #[test]
    fn large_numbers_are_exact_in_any_grouping() {
        let wanted = "354224848179261915075";
        assert!(has("354,224,848,179,261,915,075", wanted));
        assert!(has("354 224 848 179 261 915 075", wanted));
        assert!(has("35,42,24,84,81,79,26,19,15,075", wanted) && has("6.765 parejas", "6765"));
        assert!(!has("354224848179261915076", wanted));
        assert!(!has("3.54224848179262e+20", wanted));
    }

    #[test]
    fn a_fraction_may_have_a_comma_or_no_zero() {
        assert!(has("1,5 euro", "1.5") && has("is .5", "0.5") && has("2.50", "2.5"));
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn an_integer_is_found_and_its_neighbour_is_not(n: i64, label in "[a-zA-Z:= ]{0,9}") {
            let text = format!("{label} {n}.");
            prop_assert!(has(&text, &n.to_string()));
            prop_assert!(!has(&text, &(i128::from(n) + 1).to_string()));
        }
    }
}
