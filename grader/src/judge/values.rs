//! Looks for the reference's answers in a program's own words.

use std::collections::BTreeSet;

use itertools::Itertools;

use super::reading::{self, Number, Tolerance, words};
use super::words::Vocabulary;
use crate::rubric::template::{Blank, Template};
use crate::text::{pattern, stem};

/// A list this long is not matched by chance.
const SHORTEST_LIST: usize = 3;
/// A constant taken to six digits, as 1609.34 for 1609.344, moves a result by this share at most.
const SAME_CONSTANT: f64 = 1e-5;
/// One taken to three, as 3.14, is for a person to allow.
const ROUGH_CONSTANT: f64 = 6e-4;
const MOST_QUOTED: usize = 12;

#[derive(Debug, PartialEq, Eq)]
pub enum Miss {
    /// A value is nowhere. Holds it, and the reference's line.
    Absent(String, String),
    /// It shows an answer too many, or a wrong one in the place of this. Holds it, and the line.
    Surplus(String, String),
    /// The values of one blank are all there, but not as the reference has them. Holds them.
    Disordered(String),
    /// It cannot be told. Holds a sentence.
    Doubtful(String),
}

/// The values that a check looks for.
pub struct Sought<'a> {
    pub templates: &'a [Template],
    pub tolerance: Tolerance,
    pub words: &'a Vocabulary,
    /// The numbers that were typed, which any program may echo.
    pub given: Vec<Number>,
    /// The words that are answers in any case.
    pub others: BTreeSet<String>,
}

impl Sought<'_> {
    /// What `shown` lacks of the values that the templates find in `reference`, gravest first.
    pub fn misses(&self, reference: &str, shown: &str) -> Vec<Miss> {
        let reading = Reading::of(shown, self);
        let mut misses = Vec::new();
        for template in self.templates {
            let lines =
                reference.lines().filter_map(|line| Some((line.trim(), template.read(line)?)));
            let lines: Vec<_> = lines.collect();
            for (index, blank) in template.blanks.iter().enumerate() {
                let column = lines.iter().map(|(line, blanks)| (*line, blanks[index]));
                misses.extend(match blank {
                    Blank::Numbers => {
                        let label = template.label(index).filter(|_| lines.len() == 1);
                        let mislabelled = label.and_then(|label| {
                            reading.mislabelled(&label, lines[0].0, lines[0].1[index], reference)
                        });
                        reading
                            .numbers_missed(column, reference)
                            .into_iter()
                            .chain(mislabelled)
                            .collect()
                    }
                    Blank::Words => Vec::from_iter(reading.words_missed(column, reference)),
                });
            }
        }
        misses.sort_by_key(|miss| match miss {
            Miss::Absent(..) | Miss::Surplus(..) => 0,
            Miss::Disordered(_) => 1,
            Miss::Doubtful(_) => 2,
        });
        misses
    }
}

/// Whether `shown` has the values of one line of the reference's, if there are any.
pub fn are_shown(
    line: &Template,
    reference: &str,
    shown: &str,
    words: &Vocabulary,
) -> Option<bool> {
    let (tolerance, given, others) = Default::default();
    let sought = Sought { templates: std::slice::from_ref(line), tolerance, words, given, others };
    let is_absent = |miss: &Miss| matches!(miss, Miss::Absent(..));
    line.finds(reference).then(|| !sought.misses(reference, shown).iter().any(is_absent))
}

struct Reading<'s> {
    text: String,
    sought: &'s Sought<'s>,
}

impl<'s> Reading<'s> {
    fn of(shown: &str, sought: &'s Sought<'s>) -> Self {
        // The numbers of a menu's items would pass for any small answer.
        let text = pattern!(r"(?m)^[ \t]*[\[(]?[0-9]{1,2}[).\]] +(\p{L})").replace_all(shown, "$1");
        let text = pattern!(r"-([$€£¥])([0-9])").replace_all(&text, "$1-$2").into_owned();
        Self { text, sought }
    }

    fn numbers_missed<'a>(
        &self,
        column: impl Iterator<Item = (&'a str, &'a str)>,
        reference: &str,
    ) -> Option<Miss> {
        let mut wanted = Vec::new();
        let mut lacks_zero = None;
        let mut rows = 0;
        for (line, blank) in column {
            rows += 1;
            for number in listed(blank) {
                // "None found" is a zero too, and so is a row that is left out.
                if number.value() == 0.0 {
                    lacks_zero = lacks_zero.or((!self.has(&number)).then_some(line));
                } else if self.has(&number) {
                    wanted.push(number);
                } else if let Some(near) = reading::numbers(&self.text)
                    .iter()
                    .find(|it| self.is_within(ROUGH_CONSTANT, it, &number))
                {
                    return Some(Miss::Doubtful(format!(
                        "It shows {near}, which is nearly {number}."
                    )));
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
        if rows > 1 && self.rows_like(&wanted) > rows {
            return Some(Miss::Doubtful(format!("It gives more answers than {}.", all())));
        }
        if let [only] = &wanted[..]
            && let Some(other) =
                self.picked().filter(|other| self.is_echo(only) && !self.is_close(other, only))
        {
            return Some(Miss::Doubtful(format!(
                "It repeats its input, and then shows {other}, not {only}."
            )));
        }
        let line = lacks_zero?;
        let other = readings[0].iter().find(|got| !is_known(got) && !self.is_echo(got));
        let is_whole_answer = known.iter().all(|it| it.value() == 0.0 || self.is_echo(it));
        match other {
            _ if self.sought.words.mentions("none", &self.text) => None,
            Some(_) if is_whole_answer => {
                Some(Miss::Absent("the number 0".to_owned(), line.to_owned()))
            }
            Some(other) => {
                Some(Miss::Doubtful(format!("It shows no 0, and may have {other} in its place.")))
            }
            None if !is_whole_answer => None,
            None if self.text.trim().is_empty() => {
                Some(Miss::Absent("the number 0".to_owned(), line.to_owned()))
            }
            None => Some(Miss::Doubtful("It shows no 0.".to_owned())),
        }
    }

    fn is_echo(&self, got: &Number) -> bool {
        self.sought.given.iter().any(|given| got.matches(given, Tolerance::default()))
    }

    /// The one typed number that it shows once more, after an echo of them all.
    fn picked(&self) -> Option<Number> {
        let mut left = reading::numbers(&self.text);
        for given in &self.sought.given {
            left.remove(left.iter().position(|it| it.matches(given, Tolerance::default()))?);
        }
        left.into_iter().exactly_one().ok().filter(|it| self.is_echo(it))
    }

    /// How many lines are worded like the first that holds one of these values.
    fn rows_like(&self, wanted: &[Number]) -> usize {
        let holds = |line: &&str| {
            reading::numbers(line).iter().any(|got| wanted.iter().any(|it| self.is_close(got, it)))
        };
        let form = |line: &str| reading::mask(line, &[]);
        let first =
            self.text.lines().filter(holds).map(form).find(|it| it.contains(char::is_alphabetic));
        self.text.lines().filter(|line| Some(form(line)) == first).count()
    }

    /// Where the reference has several values and the program names one as it does, the number
    /// beside that name must be the one.
    fn mislabelled(&self, label: &str, line: &str, blank: &str, reference: &str) -> Option<Miss> {
        let [wanted] = &listed(blank)[..] else { return None };
        let is_label = |word: &str| stem(&reading::fold(word)) == stem(label);
        let is_telling = !self.sought.words.has("common", label)
            && words(reference).iter().filter(|word| is_label(word)).count() == 1
            && listed(reference).iter().filter(|it| !self.is_echo(it)).count() > 1;
        let mut beside = Vec::new();
        for line in self.text.lines().filter(|_| is_telling) {
            for word in pattern!(r"\p{L}+").find_iter(line).filter(|word| is_label(word.as_str())) {
                let before =
                    pattern!(r"-?[0-9.]+(?: (?:is|are)(?: the)?)?\W*$").find(&line[..word.start()]);
                let after = pattern!(r"^(?:\(s\))?(?: (?:is|are|was|equals))?\W*?-?[0-9][0-9,.]*")
                    .find(&line[word.end()..]);
                let whole =
                    before.map(|_| &line[..word.start()]).and_then(|it| reading::numbers(it).pop());
                beside.extend(
                    whole
                        .into_iter()
                        .chain(after.and_then(|it| reading::numbers(it.as_str()).pop())),
                );
            }
        }
        let others = listed(reference);
        let is_others =
            |got: &&Number| !self.is_echo(got) && others.iter().any(|it| self.is_close(got, it));
        let other = beside
            .iter()
            .find(is_others)
            .filter(|_| !beside.iter().any(|got| self.is_close(got, wanted)))?;
        Some(Miss::Surplus(format!("{other} for {label}"), line.to_owned()))
    }

    fn words_missed<'a>(
        &self,
        column: impl Iterator<Item = (&'a str, &'a str)>,
        reference: &str,
    ) -> Option<Miss> {
        let got = self.words_for(&words(reference));
        let (mut wanted, mut last) = (Vec::new(), "");
        for (line, blank) in column {
            for word in words(blank).into_iter().filter(|word| word != "and") {
                if !got.contains(&word) {
                    return Some(Miss::Absent(format!("\"{blank}\""), line.to_owned()));
                }
                wanted.push(word);
            }
            last = line;
        }
        let (known, others) = (words(reference), &self.sought.others);
        let is_surplus = |word: &&String| {
            others.contains(*word)
                && !known.contains(word)
                && !self.sought.words.has("common", word)
        };
        let is_answer = |word: &String| wanted.contains(word) || words(last).last() == Some(word);
        // One that stands apart from the answer may be prose, as in "that one is".
        let is_beside = |pair: &(&String, &String)| {
            (is_surplus(&pair.0) && wanted.contains(pair.1))
                || (is_answer(pair.0) && is_surplus(&pair.1))
        };
        let lines = self
            .text
            .lines()
            .map(|line| words(line).iter().flat_map(|it| self.respelt(it)).collect_vec());
        for line in lines {
            if let Some((one, next)) =
                line.iter().filter(|it| *it != "and").tuple_windows().find(is_beside)
            {
                return Some(Miss::Surplus(
                    format!("\"{}\"", if is_answer(one) { next } else { one }),
                    last.to_owned(),
                ));
            }
        }
        (!in_order(&got, &wanted, String::eq)).then(|| Miss::Disordered(quoted(&wanted)))
    }

    /// Its words, with any of these that it spells letter by letter, as "A.L." does.
    fn words_for(&self, known: &[String]) -> Vec<String> {
        let (all, mut got) = (words(&self.text), Vec::new());
        for run in all.chunk_by(|one, next| one.chars().count() + next.chars().count() == 2) {
            got.extend(run.iter().flat_map(|word| self.respelt(word)));
            let spelt = run.concat();
            got.extend(known.iter().filter(|it| run.len() > 1 && spelt.contains(*it)).cloned());
        }
        got
    }

    /// A word as the answers that it is made of, if it is two of them run together.
    fn respelt(&self, word: &str) -> Vec<String> {
        let known = &self.sought.others;
        let halves = word.char_indices().skip(2).map(|(at, _)| word.split_at(at));
        let mut halves = halves.filter(|_| !known.contains(word));
        match halves.find(|(head, tail)| known.contains(*head) && known.contains(*tail)) {
            Some((head, tail)) => vec![head.to_owned(), tail.to_owned()],
            None => vec![word.to_owned()],
        }
    }

    fn has(&self, wanted: &Number) -> bool {
        reading::shows(&self.text, wanted, self.allowance(wanted))
            || reading::numbers(&self.text).iter().any(|got| self.is_close(got, wanted))
            || self.has_in_words(wanted)
    }

    /// "Player two", in a text that has no other number than its echoes.
    fn has_in_words(&self, wanted: &Number) -> bool {
        let names = self.sought.words.list("numbers");
        let name =
            wanted.to_string().parse::<usize>().ok().and_then(|it| names.get(it.checked_sub(1)?));
        name.is_some_and(|name| words(&self.text).contains(name))
            && reading::numbers(&self.text).iter().all(|got| self.is_echo(got))
    }

    /// Unless the rubric sets a tolerance, either may be the other, rounded to a fraction.
    fn is_close(&self, got: &Number, wanted: &Number) -> bool {
        self.is_rounded(got, wanted) || self.is_within(SAME_CONSTANT, got, wanted)
    }

    /// Whether two measurements differ by no more than a share. Money and counts are none.
    fn is_within(&self, share: f64, got: &Number, wanted: &Number) -> bool {
        let is_money = |number: &Number| {
            number.to_string().split_once('.').is_some_and(|(_, it)| it.len() == 2)
        };
        let is_exact = self.sought.tolerance.is_set()
            || wanted.is_integer()
            || (is_money(wanted) && is_money(got));
        !is_exact && got.matches(wanted, Tolerance { absolute: None, relative: Some(share) })
    }

    fn is_rounded(&self, got: &Number, wanted: &Number) -> bool {
        got.matches(wanted, self.allowance(wanted))
            || (!wanted.is_integer() && wanted.matches(got, self.allowance(got)))
    }

    fn allowance(&self, number: &Number) -> Tolerance {
        if self.sought.tolerance.is_set() || number.is_integer() {
            return self.sought.tolerance;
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
    use crate::judge::words::BUILT_IN;

    /// The gravest miss, for a reference that shows `Is: ANSWER`.
    fn miss(answer: &str, shown: &str) -> &'static str {
        let templates = ["Is: {}", "Is: {words}"].map(|text| text.to_owned().try_into().unwrap());
        let (tolerance, given) = Default::default();
        let others = ["sixty", "six", "zero"].map(str::to_owned).into();
        let sought = Sought { templates: &templates, tolerance, words: &BUILT_IN, given, others };
        match sought.misses(&format!("Is: {answer}"), shown).first() {
            Some(Miss::Surplus(..)) => "surplus",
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
            ("160934.0", "160934.4"),
            ("0", "none at all"),
            ("2 3 5 7", "[2,3,5,7]"),
            ("2 3 5 7", "#1 is 2, #2 is 3, #3 is 5, #4 is 7"),
            ("Ana Kim", "ANA, then kim"),
            ("sixty-six", "Sixtysix"),
            ("GH", "G. H."),
        ] {
            assert_eq!(miss(answer, shown), "none", "{shown}");
        }
    }

    #[test]
    fn another_value_is_not() {
        for (answer, shown, expected) in [
            ("12.35", "12.34", "absent"),
            ("12.35", "12", "absent"),
            ("12345.67", "12345.68", "absent"),
            ("78.5398", "78.500", "doubtful"),
            ("12", "12.3", "absent"),
            ("4", "4) Quit\nThere are 5", "absent"),
            ("khoor", "khooq", "absent"),
            ("2 3 5", "5 3 2", "disordered"),
            ("2 3 5 7", "2 3 5 7 9", "doubtful"),
            ("0", "There are 6", "absent"),
            ("0", "", "absent"),
            ("0", "Done.", "doubtful"),
            ("sixty", "sixty-zero", "surplus"),
        ] {
            assert_eq!(miss(answer, shown), expected, "{shown}");
        }
    }
}
