//! Code that a program could do without.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use itertools::Itertools;
use regex::Regex;

use crate::source::facts::{Facts, Used, words};
use crate::source::pattern;
use crate::types::Excerpt;

pub fn repeated_code(facts: &Facts, least: usize) -> Vec<Excerpt> {
    let shape = |code: &str| code.replace(|c: char| c.is_whitespace() || c.is_ascii_digit(), "");
    let shaped = facts.code_rows().map(|(row, code)| (row, shape(code)));
    let (rows, shapes): (Vec<usize>, Vec<String>) =
        shaped.filter(|(_, shape)| shape.contains(char::is_alphabetic)).unzip();
    let mut first_seen = BTreeMap::new();
    let mut repeats = Vec::new();
    let mut at: usize = 0;
    while let Some(window) = shapes.get(at..at.saturating_add(least)) {
        let first = *first_seen.entry(window).or_insert(at);
        if first + least > at {
            at += 1;
            continue;
        }
        let pairs = shapes[first..at].iter().zip(&shapes[at..]);
        let length = pairs.take_while(|(earlier, later)| earlier == later).count();
        let (from, to) = (rows[first] + 1, rows[first + length - 1] + 1);
        repeats.push(facts.excerpt(
            rows[at]..=rows[at + length - 1],
            format!("starts a passage that repeats lines {from} to {to}, numbers apart"),
        ));
        at += length;
    }
    repeats
}

/// Lines of one word, such as `else` or a `print` of a message, are bound to come again.
pub fn repeated_lines(facts: &Facts) -> Vec<Excerpt> {
    static VALUE: LazyLock<Regex> = LazyLock::new(|| pattern(r#"\bf?"+|"+|\b[0-9][\w.]*|\s"#));
    // `System.out.println` and `std::cout` are one word each.
    static NAME: LazyLock<Regex> = LazyLock::new(|| pattern(r"[\p{L}_][\w.:]*"));
    static PLAIN: LazyLock<Regex> = LazyLock::new(|| {
        pattern(
            r"^(?:f|(?:std::)?endl|[Tt]rue|[Ff]alse|None|null|except|catch|let|mut|const|var|int|double|this|self|def|case):?$",
        )
    });
    let mut first_seen = BTreeMap::new();
    let repeat = |(row, code): (usize, &str)| {
        NAME.find_iter(code).filter(|name| !PLAIN.is_match(name.as_str())).nth(1)?;
        let first = *first_seen.entry(VALUE.replace_all(code, "").into_owned()).or_insert(row);
        (first != row).then(|| {
            let is_same = facts.code[first].trim() == facts.code[row].trim();
            let apart = if is_same { "" } else { ", apart from its numbers, text or spaces" };
            facts.excerpt_at(row, format!("is the same as line {}{apart}", first + 1))
        })
    };
    facts.bare_rows().filter_map(repeat).collect()
}

pub fn needless_tests(facts: &Facts) -> Vec<Excerpt> {
    static TRUTH: LazyLock<Regex> = LazyLock::new(|| pattern(r"[=!]=\s*(?:[Tt]rue|[Ff]alse)\b"));
    static TEST: LazyLock<Regex> = LazyLock::new(|| {
        pattern(
            r"(?x) ^(?:\}\s*)? (elif|else\s+if|if) \s*\(?\s*
              ([\w.]+(?:\(\w+\))?) \s*([=!]==?|[<>]=?)\s* ([\w.]+(?:\(\w+\))?) \s*\)?\s*[:{]?$",
        )
    });
    let mut found = Vec::new();
    let mut by_indent: BTreeMap<usize, Comparisons<'_>> = BTreeMap::new();
    for (row, code) in facts.bare_rows().filter(|(_, code)| *code != "}" && *code != "{") {
        if let Some(test) = TRUTH.find(code) {
            let remark =
                format!("a value that is true or false can be tested without `{}`", test.as_str());
            found.push(facts.excerpt_at(row, remark));
        }
        let indent = facts.indent(row).len();
        let earlier = by_indent.split_off(&indent).remove(&indent);
        let Some((_, [keyword, left, sign, right])) = TEST.captures(code).map(|it| it.extract())
        else {
            continue;
        };
        let fresh =
            Comparisons { values: [left, right], signs: BTreeSet::new(), row, chained: true };
        let mut tests = earlier.filter(|it| it.values == fresh.values).unwrap_or(fresh);
        tests.chained &= tests.row == row || keyword != "if";
        let was_open = !tests.cover_all();
        tests.signs.insert(sign);
        if was_open && tests.cover_all() {
            let remark = match tests.chained {
                true => "tests for the only case that is left, so `else` would do".to_owned(),
                false => {
                    format!("compares `{left}` with `{right}` again, after line {}", tests.row + 1)
                }
            };
            found.push(facts.excerpt_at(row, remark));
        }
        by_indent.insert(indent, tests);
    }
    found
}

/// Branches that follow one another and compare the same two values.
struct Comparisons<'a> {
    values: [&'a str; 2],
    signs: BTreeSet<&'a str>,
    /// Of the first.
    row: usize,
    /// Each of the others is an `else if`.
    chained: bool,
}

impl Comparisons<'_> {
    /// Whether one of them holds, be the left value lower, equal or higher.
    fn cover_all(&self) -> bool {
        let holds = |case: char, sign: &str| match sign.starts_with('!') {
            true => case != '=',
            false => sign.contains(case),
        };
        "<=>".chars().all(|case| self.signs.iter().any(|sign| holds(case, sign)))
    }
}

/// Names are counted as words, so one that is used anywhere in the file, in any sense, is used.
pub fn unused_names(facts: &Facts) -> Vec<Excerpt> {
    let written = facts.code.iter().flat_map(|code| words(code)).counts();
    let set = facts.variables.iter().map(|it| it.name.as_str()).counts();
    let is_parameter =
        |name: &String| facts.functions.iter().any(|it| it.parameters.contains(name));
    let variables = facts.variables.iter().unique_by(|it| &it.name).filter(|it| {
        let name = it.name.as_str();
        !it.counter && written.get(name) == set.get(name) && !is_parameter(&it.name)
    });
    // A file that calls none of its functions holds them for other code to call.
    let calls = |used: &Used| matches!(used, Used::Call { path, .. } if !path.contains('.'));
    let is_run = facts.functions.iter().any(|it| it.name == "main")
        || facts.uses.iter().any(|used| used.scope.is_none() && calls(&used.what));
    let functions = facts.functions.iter().filter(|it| {
        // A decorator may hand its function to other code.
        let is_decorated =
            facts.code.get(*it.rows.start()).is_some_and(|it| it.trim().starts_with('@'));
        is_run
            && !is_decorated
            && it.class.is_none()
            && it.name != "main"
            && written.get(it.name.as_str()) == Some(&1)
    });
    let unused =
        variables.map(|it| (it.row, &it.name)).chain(functions.map(|it| (it.row, &it.name)));
    let unused = unused
        .filter(|(_, name)| !name.starts_with('_') && !["self", "cls"].contains(&name.as_str()));
    // The use may stand in a statement that could not be read.
    let sure = unused.filter(|_| facts.broken.is_empty()).sorted().dedup();
    sure.map(|(row, name)| facts.excerpt_at(row, format!("`{name}` is never used in this file")))
        .collect()
}

pub fn unused_imports(facts: &Facts) -> Vec<Excerpt> {
    let imported: BTreeSet<usize> = facts.imports.iter().map(|import| import.row).collect();
    let code = facts.code_rows().filter(|(row, _)| !imported.contains(row));
    let words: BTreeSet<&str> = code.flat_map(|(_, code)| words(code)).collect();
    // Some imports act by being there: a future feature, or a Rust trait.
    let plain = facts.imports.iter().filter(|it| {
        facts.broken.is_empty() && !it.path.starts_with("__") && !facts.file.ends_with(".rs")
    });
    let unused = plain.filter_map(|import| {
        let alias = import.alias.as_deref().filter(|alias| !words.contains(alias))?;
        Some(facts.excerpt_at(import.row, format!("`{alias}` is never used")))
    });
    unused.collect()
}
