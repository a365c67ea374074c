//! Flaws in the names that a program chooses.

use std::collections::BTreeSet;

use crate::source::facts::Facts;
use crate::types::Excerpt;

/// Loop counters by a custom as old as programming.
const COUNTERS: [&str; 3] = ["i", "j", "k"];

/// Names that would fit anything, with or without a number after them.
const VAGUE: [&str; 12] = [
    "foo", "bar", "baz", "var", "variable", "thing", "stuff", "blah", "asdf", "abc", "xyz", "func",
];

/// Python's own functions that beginners take for their variables.
const BUILT_IN: &str = "abs all any bin dict exit float input int len list max min next print quit \
    range round set sorted str sum tuple type";

/// Each name once, with its first row and whether a loop sets it there.
fn names(facts: &Facts) -> Vec<(&str, usize, bool)> {
    let variables = facts.variables.iter().map(|it| (it.name.as_str(), it.row, it.counter));
    let functions = facts.functions.iter().map(|it| (it.name.as_str(), it.row, false));
    let mut names: Vec<_> = variables.chain(functions).collect();
    names.sort_by_key(|&(_, row, _)| row);
    let mut seen = BTreeSet::new();
    names.retain(|&(name, ..)| seen.insert(name));
    names
}

pub fn poor_names(facts: &Facts, except: &[String]) -> Vec<Excerpt> {
    let is_poor = |&(name, _, counter): &(&str, usize, bool)| {
        let stem = name.trim_matches(|c: char| c == '_' || c.is_ascii_digit()).to_lowercase();
        let is_letter =
            stem.starts_with(|first: char| first.is_ascii() && stem.chars().all(|c| c == first));
        let is_excused = counter && COUNTERS.contains(&name)
            || except.iter().any(|it| it.eq_ignore_ascii_case(name));
        (is_letter || VAGUE.contains(&stem.as_str())) && !is_excused
    };
    let poor = names(facts).into_iter().filter(is_poor);
    poor.map(|(name, row, _)| facts.excerpt_at(row, format!("the name `{name}` says little")))
        .collect()
}

pub fn mixed_naming(facts: &Facts) -> Option<Excerpt> {
    let mut variables = facts.variables.iter().filter(|it| it.name.starts_with(char::is_lowercase));
    let snake = variables.clone().find(|it| it.name.contains('_'))?;
    let camel = variables.find(|it| it.name.contains(char::is_uppercase))?;
    let remark = format!(
        "`{}` is written in another style than `{}` on line {}",
        camel.name,
        snake.name,
        snake.row + 1
    );
    Some(facts.excerpt_at(camel.row, remark))
}

/// One excerpt for each family, such as `guess1`, `guess2` and `guess3`.
pub fn numbered_names(facts: &Facts) -> Vec<Excerpt> {
    let mut stems = BTreeSet::new();
    let numbered = names(facts).into_iter().filter(|(name, ..)| {
        let stem = name.trim_end_matches(|c: char| c.is_ascii_digit());
        // A longer number is likelier to mean something, as in `rot13`. A letter is a poor name.
        stem.len() + 1 == name.len() && stem.len() > 1 && stems.insert(stem)
    });
    let remark = |name| format!("`{name}` is a numbered name: words, or a list, are often clearer");
    numbered.map(|(name, row, _)| facts.excerpt_at(row, remark(name))).collect()
}

/// Every language here keeps a name like `Total` for a class or another type.
pub fn capitalised_names(facts: &Facts) -> Vec<Excerpt> {
    let is_class = |name: &str| {
        facts.functions.iter().any(|it| it.class.as_ref().is_some_and(|(class, _)| class == name))
    };
    // JavaScript keeps an imported class in a variable, and C++ defines `Die::Die` outside its class.
    let holds_type = |row: usize, name: &str| {
        let code = facts.bare.get(row).map_or("", String::as_str);
        code.contains("require(") || code.contains(&format!("{name}::"))
    };
    let capitalised = names(facts).into_iter().filter(|&(name, row, _)| {
        name.starts_with(char::is_uppercase)
            && name.contains(char::is_lowercase)
            && !is_class(name)
            && !holds_type(row, name)
    });
    let remark =
        |name| format!("`{name}` starts with a capital, which is usually kept for classes");
    capitalised.map(|(name, row, _)| facts.excerpt_at(row, remark(name))).collect()
}

pub fn built_in_names(facts: &Facts) -> Vec<Excerpt> {
    let is_method = |row| facts.functions.iter().any(|it| it.row == row && it.class.is_some());
    let taken = names(facts).into_iter().filter(|&(name, row, _)| {
        facts.is_python() && BUILT_IN.split(' ').any(|it| it == name) && !is_method(row)
    });
    let remark = |name| format!("`{name}` is already the name of one of Python's own functions");
    taken.map(|(name, row, _)| facts.excerpt_at(row, remark(name))).collect()
}
