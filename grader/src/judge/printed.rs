//! Weighs what a statement printed against what it printed for the solution.

use itertools::Itertools;

use super::reading::{self, Number, Tolerance};
use crate::text::visible;
use crate::types::Step;

#[derive(Debug, PartialEq, Eq)]
pub enum Printed {
    Same,
    /// Other words, which may mean the same.
    Reworded,
    Nothing,
    Different,
}

/// Where the solution is silent, a program may print what it likes.
pub fn weigh(got: &str, solution: &Step) -> Printed {
    let (got, wanted) = (visible(got), visible(&solution.printed));
    if wanted.trim().is_empty() {
        return Printed::Same;
    }
    if got.trim().is_empty() {
        return Printed::Nothing;
    }
    let words = |text: &str| {
        let mut words = reading::words(text);
        words.retain(|word| !word.starts_with(char::is_numeric));
        words
    };
    let (own, numbers) = (reading::numbers(&got), reading::numbers(&wanted));
    if words(&wanted).is_empty() && numbers.is_empty() {
        // A picture made of symbols.
        let rows = |text: &str| text.trim_matches('\n').lines().map(str::trim_end).join("\n");
        return if rows(&got) == rows(&wanted) { Printed::Same } else { Printed::Different };
    }
    let has_the_words = words(&got) == words(&wanted);
    if has_the_words && agree(&own, &numbers) {
        return Printed::Same;
    }
    // The numbers in the statement itself may be mere echoes.
    let given = reading::numbers(&solution.code);
    let is_answer = |number: &Number| !given.iter().any(|it| is_same(number, it));
    let [own, numbers] = [own, numbers].map(|it| it.into_iter().filter(is_answer).collect_vec());
    let is_bare = words(&wanted).is_empty();
    let is_missed = |wanted: &Number| !own.iter().any(|got| is_same(got, wanted));
    if is_bare && !numbers.is_empty() && !has_the_words && agree(&own, &numbers) {
        Printed::Same
    } else if has_the_words
        || (numbers.iter().any(is_missed) && (is_bare || own.len() >= numbers.len()))
    {
        Printed::Different
    } else {
        Printed::Reworded
    }
}

fn agree(got: &[Number], wanted: &[Number]) -> bool {
    got.len() == wanted.len() && got.iter().zip(wanted).all(|(got, wanted)| is_same(got, wanted))
}

/// One may be the other rounded, so long as it keeps a decimal.
fn is_same(got: &Number, wanted: &Number) -> bool {
    let decimals = |number: &Number| Some(number.to_string().split_once('.')?.1.len());
    let kept = decimals(got).zip(decimals(wanted)).map(|(got, wanted)| got.min(wanted));
    let absolute = kept.map(|kept| 0.5 * 0.1_f64.powi(kept.min(12) as i32));
    got.matches(wanted, Tolerance { absolute, relative: None })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::types::Gave;

    #[test]
    fn wording_is_the_students_own_and_numbers_are_not() {
        for (code, wanted, got, weight) in [
            ("f()", "", "debugging", Printed::Same),
            ("f()", "Balance: 70.00", "balance 70", Printed::Same),
            ("f()", "Mean: 3.33", "Mean: 3.3333333", Printed::Same),
            ("f()", "1 2 3", "Here: 1, 2, 3", Printed::Same),
            ("f()", "Balance: 70", "You have 70", Printed::Reworded),
            ("f(7)", "7 is prime", "7 is not prime", Printed::Reworded),
            ("f()", "No funds: you have 70", "Not enough", Printed::Reworded),
            ("f()", "Balance: 70", "Balance: -70", Printed::Different),
            ("f()", "Balance: 70", "You have 100", Printed::Different),
            ("f(3)", "3\n2\n1", "3\n2\n1\n0", Printed::Different),
            ("f(2)", " *\n**\n", "*\n**\n", Printed::Different),
            ("f(2)", " *\n**\n", " * \n**\n\n", Printed::Same),
            ("f()", "Hello", "\n", Printed::Nothing),
        ] {
            let (code, printed, changed) = (code.into(), wanted.into(), Vec::new());
            let solution = Step { code, line: 1, printed, gave: Gave::Nothing, changed };
            assert_eq!(weigh(got, &solution), weight, "{got:?} for {wanted:?}");
        }
    }
}
