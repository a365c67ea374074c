//! A line of the reference's output, with blanks where its answers stand: `Each pays ${}`.

use std::sync::LazyLock;

use regex::Regex;
use serde::{Deserialize, Deserializer, de};

use crate::text::pattern;

pub const NUMBERS: &str = "{}";
pub const WORDS: &str = "{words}";
pub const ANYTHING: &str = "{*}";

/// A number without its sign, and a word, as the blanks take them.
pub const NUMBER: &str = r"(?:[0-9]{1,3}(?:,[0-9]{3})+\b|[0-9]+)(?:\.[0-9]+)?(?:[eE][-+]?[0-9]+)?";
const WORD: &str = r"\p{L}[\w']*";

static BLANK: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"\{(?:words|\*)?\}").expect("a valid pattern"));
static PIECE: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"\{(?:words|\*)?\}|\S").expect("a valid pattern"));

#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "String")]
pub struct Template {
    pub text: String,
    pattern: Regex,
    pub blanks: Vec<Blank>,
}

/// What a blank holds: one of these, or a list of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blank {
    Numbers,
    Words,
}

impl Template {
    pub fn new(text: String) -> Result<Self, String> {
        let list = |item: &str, joint: &str| format!(r"({item}(?:[,\s{joint}]+{item})*?)");
        let mut pattern = String::from("^");
        let mut blanks = Vec::new();
        let mut after_blank = false;
        for piece in PIECE.find_iter(&text).map(|piece| piece.as_str()) {
            let is_blank = piece.chars().count() > 1;
            // Two blanks must not share the digits of one number.
            pattern += if is_blank && after_blank { r"\s+" } else { r"\s*" };
            after_blank = is_blank;
            pattern += &match piece {
                NUMBERS => {
                    blanks.push(Blank::Numbers);
                    list(&format!("-?{NUMBER}"), "")
                }
                WORDS => {
                    blanks.push(Blank::Words);
                    list(WORD, "-")
                }
                ANYTHING => ".*?".to_owned(),
                fixed => regex::escape(fixed),
            };
        }
        let pattern = Regex::new(&(pattern + r"\s*$")).map_err(|_| "this is too long a line")?;
        Ok(Self { text, pattern, blanks })
    }

    /// Reads a line that need have no blank.
    pub fn any_line<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Self>, D::Error> {
        Self::new(String::deserialize(deserializer)?).map(Some).map_err(de::Error::custom)
    }

    /// Its fixed words.
    pub fn wording(&self) -> String {
        BLANK.replace_all(&self.text, " ").into_owned()
    }

    /// As a message quotes it.
    pub fn for_people(&self) -> String {
        BLANK.replace_all(&self.text, "...").into_owned()
    }

    /// The word that names a blank, as in `{} dimes` and `Dimes: {}`.
    pub fn label(&self, blank: usize) -> Option<String> {
        let found = BLANK.find_iter(&self.text).filter(|it| it.as_str() != ANYTHING).nth(blank)?;
        let before = pattern!(r"(\p{L}+)\s*[:=]\W*$").captures(&self.text[..found.start()]);
        let after = || pattern!(r"^\s*(\p{L}+)").captures(&self.text[found.end()..]);
        before.or_else(after).map(|word| word[1].to_lowercase())
    }

    /// What every line of `text` that fits has in its blanks.
    pub fn blanks_in(&self, text: &str) -> Vec<String> {
        text.lines().filter_map(|line| self.read(line)).flatten().map(str::to_owned).collect()
    }

    pub fn finds(&self, text: &str) -> bool {
        text.lines().any(|line| self.pattern.is_match(line))
    }

    /// What `line` has in each blank, if the whole of it fits. Spacing is free, since columns move.
    pub fn read<'a>(&self, line: &'a str) -> Option<Vec<&'a str>> {
        let found = self.pattern.captures(line)?;
        Some(found.iter().skip(1).flatten().map(|blank| blank.as_str()).collect())
    }
}

impl TryFrom<String> for Template {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let template = Self::new(text)?;
        if template.blanks.is_empty() {
            return Err(format!(
                "this has no blank; copy a line of the reference's, with {NUMBERS} in place of \
                 numbers or {WORDS} in place of words"
            ));
        }
        Ok(template)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn read<'a>(template: &str, line: &'a str) -> Option<Vec<&'a str>> {
        Template::try_from(template.to_owned()).unwrap().read(line)
    }

    #[test]
    fn blanks_take_numbers_words_and_lists_of_them() {
        assert_eq!(read("Total: ${}", " Total:  $ 1,250.50").unwrap(), ["1,250.50"]);
        assert_eq!(read("Primes: [{}]", "Primes: [2, 3, 5]").unwrap(), ["2, 3, 5"]);
        assert_eq!(read("{*} * {*} = {}", "7 * -3 = -21").unwrap(), ["-21"]);
        assert_eq!(read("{words} {} {}", "red wine  12 3").unwrap(), ["red wine", "12", "3"]);
    }

    #[test]
    fn only_a_whole_line_fits() {
        for (template, line) in [("{}", "Round 1"), ("{} {}", "12"), ("Total: {}", "Total: none")] {
            assert_eq!(read(template, line), None, "{line}");
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn a_number_is_read_amid_any_fixed_text(before in "[^{0-9]{0,9}", n: i32) {
            let (line, n) = (format!("{before}: {n}"), n.to_string());
            prop_assert_eq!(read(&format!("{before}: {{}}"), &line), Some(vec![n.as_str()]));
        }
    }
}
