//! Looks for the reference's answers in a program's own words.

use super::reading::{self, Number, Tolerance, words};
use crate::rubric::template::{Blank, Template};
use crate::text::pattern;

/// A list this long is not matched by chance.
const SHORTEST_LIST: usize = 3;
const MOST_QUOTED: usize = 12;

#[derive(Debug, PartialEq, Eq)]
pub enum Miss {
    /// A value is nowhere. Holds it, and the reference's line.
    Absent(String, String),
    /// The values of one blank are all there, but not as the reference has them. Holds them.
    Disordered(String),
    /// It cannot be told. Holds a sentence.
    Doubtful(String),
}

/// What `shown` lacks of the values that the templates find in `reference`, gravest first.
pub fn misses(
    templates: &[Template],
    reference: &str,
    shown: &str,
    tolerance: Tolerance,
) -> Vec<Miss> {
    let reading = Reading::of(shown, tolerance);
    let mut misses = Vec::new();
    for template in templates {
        let lines = reference.lines().filter_map(|line| Some((line.trim(), template.read(line)?)));
        let lines: Vec<_> = lines.collect();
        for (index, blank) in template.blanks.iter().enumerate() {
            let column = lines.iter().map(|(line, blanks)| (*line, blanks[index]));
            misses.extend(match blank {
                Blank::Numbers => reading.numbers_missed(column, reference),
                Blank::Words => reading.words_missed(column),
            });
        }
    }
    misses.sort_by_key(|miss| match miss {
        Miss::Absent(..) => 0,
        Miss::Disordered(_) => 1,
        Miss::Doubtful(_) => 2,
    });
    misses
}

struct Reading {
    text: String,
    tolerance: Tolerance,
}

impl Reading {
    fn of(shown: &str, tolerance: Tolerance) -> Self {
        // The numbers of a menu's items would pass for any small answer.
        let text = pattern!(r"(?m)^[ \t]*[\[(]?[0-9]{1,2}[).\]] +(\p{L})").replace_all(shown, "$1");
        let text = pattern!(r"-([$€£¥])([0-9])").replace_all(&text, "$1-$2").into_owned();
        Self { text, tolerance }
    }

    fn numbers_missed<'a>(
        &self,
        column: impl Iterator<Item = (&'a str, &'a str)>,
        reference: &str,
    ) -> Option<Miss> {
        let mut wanted = Vec::new();
        let mut lacks_zero = false;
        let mut rows = 0;
        for (line, blank) in column {
            rows += 1;
            for number in listed(blank) {
                // "None found" is a zero too, and so is a row that is left out.
                if number.value() == 0.0 {
                    lacks_zero |= !self.has(&number);
                } else if self.has(&number) {
                    wanted.push(number);
                } else {
                    return Some(Miss::Absent(format!("the number {number}"), line.to_owned()));
                }
            }
        }
        let all = || quoted(&wanted);
        let follows = |got: &[Number]| in_order(got, &wanted, |got, it| self.is_close(got, it));
        let pointed = self.text.replace(',', ".");
        let readings =
            [reading::numbers(&self.text), listed(&self.text), reading::numbers(&pointed)];
        if wanted.len() > 1 && !readings.iter().any(|got| follows(got)) {
            return Some(Miss::Disordered(all()));
        }
        let lists = pattern!(r"-?[0-9.]+([,\s]+-?[0-9.]+)+").find_iter(&self.text);
        let lists = lists.map(|list| listed(list.as_str())).filter(|list| follows(list));
        let shortest = lists.map(|list| list.iter().filter(|n| n.value() != 0.0).count()).min();
        let known = listed(reference);
        let is_known = |got: &Number| known.iter().any(|number| self.is_close(got, number));
        // The rows and columns of a table may be numbered.
        if (rows == 1 || rows >= wanted.len())
            && wanted.len() >= SHORTEST_LIST
            && shortest.is_some_and(|length| length > wanted.len())
            && !readings[1].iter().all(is_known)
        {
            return Some(Miss::Doubtful(format!("Its list holds more than {}.", all())));
        }
        let other = readings[0].iter().find(|got| lacks_zero && !is_known(got))?;
        Some(Miss::Doubtful(format!("It shows no 0, and may have {other} in its place.")))
    }

    fn words_missed<'a>(&self, column: impl Iterator<Item = (&'a str, &'a str)>) -> Option<Miss> {
        let got = words(&self.text);
        let mut wanted = Vec::new();
        for (line, blank) in column {
            for word in words(blank) {
                if !got.contains(&word) {
                    return Some(Miss::Absent(format!("\"{blank}\""), line.to_owned()));
                }
                wanted.push(word);
            }
        }
        (!in_order(&got, &wanted, String::eq)).then(|| Miss::Disordered(quoted(&wanted)))
    }

    fn has(&self, wanted: &Number) -> bool {
        reading::shows(&self.text, wanted, self.allowance(wanted))
            || reading::numbers(&self.text).iter().any(|got| self.is_close(got, wanted))
    }

    /// Unless the rubric sets a tolerance, either may be the other, rounded to a fraction.
    fn is_close(&self, got: &Number, wanted: &Number) -> bool {
        got.matches(wanted, self.allowance(wanted))
            || (!wanted.is_integer() && wanted.matches(got, self.allowance(got)))
    }

    fn allowance(&self, number: &Number) -> Tolerance {
        if self.tolerance.is_set() || number.is_integer() {
            return self.tolerance;
        }
        let spelling = number.to_string();
        let (digits, power) = spelling.split_once(['e', 'E']).unwrap_or((&spelling, "0"));
        let decimals = digits.split_once('.').map_or(0, |(_, fraction)| fraction.len());
        let last_place = power.parse::<f64>().unwrap_or(0.0) - decimals as f64;
        // The last of a float's seventeen digits depends on the order of the arithmetic.
        Tolerance { absolute: Some(10f64.powf(last_place) / 2.0), relative: Some(1e-12) }
    }
}

fn quoted(values: &[impl ToString]) -> String {
    let head = values.iter().take(MOST_QUOTED).map(ToString::to_string);
    let rest = (values.len() > MOST_QUOTED).then(|| "...".to_owned());
    head.chain(rest).collect::<Vec<_>>().join(", ")
}

/// The numbers of a text in which commas may part the items of a list.
fn listed(text: &str) -> Vec<Number> {
    if reading::is_list(text) {
        reading::numbers(&text.replace(',', " "))
    } else {
        reading::numbers(text)
    }
}

fn in_order<T>(got: &[T], wanted: &[T], same: impl Fn(&T, &T) -> bool) -> bool {
    let mut got = got.iter();
    wanted.iter().all(|wanted| got.any(|got| same(got, wanted)))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The gravest miss, for a reference that shows `Is: ANSWER`.
    fn miss(answer: &str, shown: &str) -> &'static str {
        let templates = ["Is: {}", "Is: {words}"].map(|text| text.to_owned().try_into().unwrap());
        match misses(&templates, &format!("Is: {answer}"), shown, Tolerance::default()).first() {
            None => "none",
            Some(Miss::Absent(..)) => "absent",
            Some(Miss::Disordered(_)) => "disordered",
            Some(Miss::Doubtful(_)) => "doubtful",
        }
    }

    #[test]
    fn wording_and_rounding_are_the_students_own() {
        for (answer, shown) in [
            ("12.35", "each owes 12.3456"),
            ("3.3333333333333335", "about 3.33"),
            ("0.30000000000000004", "0.29999999999999993"),
            ("12.50", "12,5 €"),
            ("-5.00", "-$5"),
            ("1250", "1,250"),
            ("0", "none at all"),
            ("2 3 5 7", "[2,3,5,7]"),
            ("2 3 5 7", "#1 is 2, #2 is 3, #3 is 5, #4 is 7"),
            ("Ana Kim", "ANA, then kim"),
        ] {
            assert_eq!(miss(answer, shown), "none", "{shown}");
        }
    }

    #[test]
    fn another_value_is_not() {
        for (answer, shown, expected) in [
            ("12.35", "12.34", "absent"),
            ("12.35", "12", "absent"),
            ("12", "12.3", "absent"),
            ("4", "4) Quit\nThere are 5", "absent"),
            ("khoor", "khooq", "absent"),
            ("2 3 5", "5 3 2", "disordered"),
            ("2 3 5 7", "2 3 5 7 9", "doubtful"),
            ("0", "There are 6", "doubtful"),
        ] {
            assert_eq!(miss(answer, shown), expected, "{shown}");
        }
    }
}
