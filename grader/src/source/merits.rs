//! What speaks for a program, each with the places that show it.

use std::sync::LazyLock;

use regex::Regex;

use super::facts::{Facts, Function, Used, words};
use super::{comments, explanation, pattern};
use crate::text::count;
use crate::types::{Excerpt, Merit};

/// The row on which a file shows a habit, if it does.
type Place = fn(&Facts) -> Option<usize>;

/// Habits that no program needs, and that show care for its reader.
const CONVENTIONS: [(&str, Place); 4] = [
    ("named constants", named_constant),
    ("a docstring on every function", docstrings),
    ("a main guard", main_guard),
    ("type hints", type_hint),
];

/// A merit that a program has.
pub struct Shown {
    pub times: usize,
    /// Completes the phrase "2 points for ...".
    pub what: String,
    pub excerpts: Vec<Excerpt>,
}

impl Merit {
    /// Completes the sentence "Excellent needs ...".
    pub fn demand(&self) -> String {
        match *self {
            Self::Explanation(words) => {
                format!("comments that explain the code in {} or more", count(words, "word"))
            }
            Self::Overview(words) => {
                format!(
                    "an opening comment that describes the program in {} or more",
                    count(words, "word")
                )
            }
            Self::CommentedFunctions(words) => {
                format!("functions that each have a comment of {} or more", count(words, "word"))
            }
            Self::Functions(least) => {
                format!("all the work done in {} or more", count(least, "function"))
            }
            Self::Conventions(least) => {
                let names: Vec<_> = CONVENTIONS.iter().map(|(name, _)| *name).collect();
                format!("{least} of these habits: {}", names.join(", "))
            }
            Self::Short(most) => {
                format!("at most {} of code, not counting printed messages", count(most, "line"))
            }
        }
    }

    /// A merit of the whole must hold in every file.
    pub fn find(&self, files: &[&Facts]) -> Option<Shown> {
        let in_each = |what: &str, place: &dyn Fn(&Facts) -> Option<Excerpt>| {
            let excerpts = files.iter().map(|facts| place(facts)).collect::<Option<_>>()?;
            Some(Shown { times: 1, what: what.to_owned(), excerpts })
        };
        match *self {
            Self::Explanation(words) => explained(files, words.max(1)),
            Self::Overview(least) => {
                in_each("an opening comment that describes the program", &|it| overview(it, least))
            }
            Self::CommentedFunctions(least) => {
                in_each("a comment on every function", &|it| commented_functions(it, least))
            }
            Self::Functions(least) => {
                in_each("work that is divided into functions", &|it| divided(it, least))
            }
            Self::Conventions(least) => conventions(files, least),
            Self::Short(most) => in_each("short code", &|it| short(it, most)),
        }
    }
}

fn explained(files: &[&Facts], step: usize) -> Option<Shown> {
    let (mut words, mut excerpts) = (0, Vec::new());
    for facts in files {
        for found in explanation::of(facts) {
            words += found.words;
            let remark = format!("counted as {} of explanation", count(found.words, "word"));
            excerpts.push(facts.excerpt(found.comment.rows.clone(), remark));
        }
    }
    let what = format!("{} of explanation in comments", count(words, "word"));
    (words >= step).then(|| Shown { times: words / step, what, excerpts })
}

fn overview(facts: &Facts, least: usize) -> Option<Excerpt> {
    let header = explanation::of(facts).into_iter().find(|it| it.is_header && it.words >= least)?;
    // A file may open with the comment on its first function.
    let own = facts.functions.first().map(|first| comments::of(facts, first)).unwrap_or_default();
    if own.iter().any(|comment| comment.rows == header.comment.rows) {
        return None;
    }
    Some(facts.excerpt(header.comment.rows.clone(), "the opening comment"))
}

fn commented_functions(facts: &Facts, least: usize) -> Option<Excerpt> {
    let is_explained = |function: &Function| {
        let words: usize = comments::of(facts, function).into_iter().map(explanation::weigh).sum();
        words >= least.max(1)
    };
    let first = facts.functions.first().filter(|_| facts.functions.iter().all(is_explained))?;
    Some(facts.excerpt_at(first.row, "has a comment, as every function in the file has"))
}

/// Outside its functions a file may set constants and start the program, but not loop or choose.
fn divided(facts: &Facts, least: usize) -> Option<Excerpt> {
    let mut outside = facts.uses.iter().filter(|used| used.scope.is_none());
    let is_in_function = |row: &usize| facts.functions.iter().any(|it| it.rows.contains(row));
    let steers = facts.blocks.iter().any(|block| !is_in_function(block.rows.start()));
    let talks = outside.any(|used| match &used.what {
        Used::Call { path, .. } => ["print", "input", "console.log"].contains(&path.as_str()),
        _ => false,
    });
    let functions = facts.functions.len();
    let first = facts.functions.first().filter(|_| functions >= least && !steers && !talks)?;
    Some(
        facts
            .excerpt_at(first.row, format!("the work is done in {}", count(functions, "function"))),
    )
}

fn conventions(files: &[&Facts], least: usize) -> Option<Shown> {
    let shown = |&(name, place): &(&'static str, Place)| {
        let excerpt =
            |facts: &&Facts| Some(facts.excerpt_at(place(facts)?, format!("a good habit: {name}")));
        Some((name, files.iter().find_map(excerpt)?))
    };
    let (names, excerpts): (Vec<_>, Vec<_>) = CONVENTIONS.iter().filter_map(shown).unzip();
    let what = format!("good habits ({})", names.join(", "));
    (names.len() >= least.max(1)).then_some(Shown { times: 1, what, excerpts })
}

fn named_constant(facts: &Facts) -> Option<usize> {
    static CONSTANT: LazyLock<Regex> = LazyLock::new(|| {
        pattern(r"^(?:#define\s+[A-Z]\w+\s|(?:\w+\s+)*[A-Z][A-Z0-9_]{2,}\s*(?::[^=]*)?=[^=])")
    });
    let is_outside = |row: &usize| facts.functions.iter().all(|it| !it.rows.contains(row));
    facts
        .bare_rows()
        .filter(|(_, code)| CONSTANT.is_match(code))
        .map(|(row, _)| row)
        .find(is_outside)
}

/// The languages that have no docstrings put a comment above the function.
fn docstrings(facts: &Facts) -> Option<usize> {
    let has_one = |function: &Function| {
        comments::of(facts, function).iter().map(|comment| *comment.rows.start()).any(|row| {
            let is_string =
                facts.lines.get(row).is_some_and(|it| it.trim_start().starts_with(['"', '\'']));
            match facts.is_python() {
                true => is_string && (function.row..function.body).contains(&row),
                false => row < function.row,
            }
        })
    };
    facts.functions.first().filter(|_| facts.functions.iter().all(has_one)).map(|first| first.row)
}

fn main_guard(facts: &Facts) -> Option<usize> {
    let guards = |code: &str| {
        code.starts_with("if")
            && (code.contains("__name__") && code.contains("__main__")
                || code.contains("require.main"))
    };
    facts.code_rows().find(|(_, code)| guards(code)).map(|(row, _)| row)
}

fn type_hint(facts: &Facts) -> Option<usize> {
    static HINTED: LazyLock<Regex> = LazyLock::new(|| pattern(r"^def\s.*(?:->|[(,]\s*\w+\s*:)"));
    facts.bare_rows().find(|(_, code)| HINTED.is_match(code)).map(|(row, _)| row)
}

fn short(facts: &Facts, most: usize) -> Option<Excerpt> {
    // A long title is no waste, and a line of braces is no work.
    const PRINTING: [&str; 10] =
        ["print", "printf", "println", "puts", "console", "log", "System", "out", "cout", "endl"];
    let works = |code: &str| {
        words(code).any(|word| {
            word.starts_with(|c: char| !c.is_numeric())
                && word != "std"
                && !PRINTING.contains(&word)
        })
    };
    let size = facts.bare_rows().filter(|(_, code)| works(code)).count();
    let remark =
        format!("the file has {} of code, not counting printed messages", count(size, "line"));
    (size <= most).then(|| facts.excerpt_at(facts.first_statement.unwrap_or_default(), remark))
}
