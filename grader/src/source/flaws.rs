//! Flaws of style that a proposal can count, each with the places that show it.

use std::collections::{BTreeMap, BTreeSet};

use super::check::{self, Finding};
use super::facts::{Facts, Function, Used};
use super::{comments, header};
use crate::text::{count, listed};
use crate::types::{Construct, Excerpt, Flaw, HeaderItem};

/// Loop counters by a custom as old as programming.
const COUNTERS: [&str; 3] = ["i", "j", "k"];

/// Names that would fit anything, with or without a number after them.
const VAGUE: [&str; 12] = [
    "foo", "bar", "baz", "var", "variable", "thing", "stuff", "blah", "asdf", "abc", "xyz", "func",
];

impl Flaw {
    /// What one of them is called. The plural adds an s.
    pub fn noun(&self) -> &'static str {
        match self {
            Self::PoorNames(_) => "poor name",
            Self::MixedNaming => "mixed naming style",
            Self::NoDescription => "missing description",
            Self::NoComments => "uncommented file",
            Self::UncommentedFunctions(_) => "uncommented function",
            Self::TerseFunctionComments(_) => "terse function comment",
            Self::IncompleteFunctionComments => "incomplete function comment",
            Self::UncommentedCode(_) => "uncommented passage",
            Self::LongLines(_) => "long line",
            Self::LongFunctions(_) => "long function",
            Self::LongFiles(_) => "long file",
            Self::DeepNesting(_) => "deeply nested block",
            Self::RepeatedCode(_) => "repeated block",
            Self::UnevenIndentation => "unevenly indented file",
            Self::Globals => "global statement",
            Self::BareExcepts => "bare except",
            Self::UnusedImports => "unused import",
            Self::SyntaxErrors => "syntax error",
        }
    }

    /// One excerpt for each time that the file has the flaw.
    pub fn find(&self, facts: &Facts) -> Vec<Excerpt> {
        let functions = |fault: &dyn Fn(&Function) -> Option<String>| {
            facts
                .functions
                .iter()
                .filter_map(|f| Some(facts.excerpt_at(f.row, fault(f)?)))
                .collect()
        };
        let uses = |what: Used, remark: &str| {
            let found = facts.uses.iter().filter(|used| used.what == what);
            found.map(|used| facts.excerpt_at(used.row, remark)).collect()
        };
        let whole =
            |remark: Option<String>| Vec::from_iter(remark.map(|it| facts.excerpt(0..=2, it)));
        match self {
            Self::PoorNames(rule) => poor_names(facts, &rule.except),
            Self::MixedNaming => Vec::from_iter(mixed_naming(facts)),
            Self::NoDescription => {
                let fails =
                    matches!(header::judge(facts, &[HeaderItem::Description]), Finding::Fails(..));
                whole(fails.then(|| "no opening comment describes the program".into()))
            }
            Self::NoComments => {
                let has_none = !facts.comments.iter().any(|comment| comment.explains());
                whole(has_none.then(|| "the file has no comment".into()))
            }
            Self::UncommentedFunctions(rule) => {
                let bare = comments::uncommented_functions(facts, &rule.except).into_iter();
                bare.map(|f| facts.excerpt_at(f.row, format!("`{}` has no comment", f.name)))
                    .collect()
            }
            Self::TerseFunctionComments(least) => functions(&|function| {
                let words = comment_of(facts, function)?.split_whitespace().count();
                (words < *least).then(|| format!("its comment has {}", count(words, "word")))
            }),
            Self::IncompleteFunctionComments => functions(&|function| omissions(facts, function)),
            Self::UncommentedCode(most) => uncommented_code(facts, *most),
            Self::LongLines(most) => check::long_lines(facts, *most, check::TAB),
            Self::LongFunctions(most) => functions(&|function| {
                let size = facts.size(&function.rows);
                (size > *most).then(|| format!("`{}` has {size} lines of code", function.name))
            }),
            Self::LongFiles(most) => {
                let size = facts.code_rows().count();
                whole((size > *most).then(|| format!("{size} lines of code, which is over {most}")))
            }
            Self::DeepNesting(most) => {
                let deep = facts.blocks.iter().filter(|block| block.depth - 1 == *most);
                deep.map(|it| {
                    facts.excerpt_at(*it.rows.start(), format!("nested {} deep", it.depth))
                })
                .collect()
            }
            Self::RepeatedCode(least) => repeated_code(facts, (*least).max(2)),
            Self::UnevenIndentation => Vec::from_iter(uneven_indentation(facts)),
            Self::Globals => uses(Used::Construct(Construct::Global), "shares a global variable"),
            Self::BareExcepts => uses(Used::BareExcept, "catches everything, even Ctrl+C"),
            Self::UnusedImports => unused_imports(facts),
            Self::SyntaxErrors => {
                facts.broken.iter().map(|&row| facts.excerpt_at(row, "does not parse")).collect()
            }
        }
    }
}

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

fn poor_names(facts: &Facts, except: &[String]) -> Vec<Excerpt> {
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

fn mixed_naming(facts: &Facts) -> Option<Excerpt> {
    let mut variables = facts.variables.iter().filter(|it| it.name.starts_with(char::is_lowercase));
    let snake = variables.clone().find(|it| it.name.contains('_'))?;
    let camel = variables.find(|it| it.name.contains(char::is_uppercase))?;
    let remark = format!("`{}` here, but `{}` on line {}", camel.name, snake.name, snake.row + 1);
    Some(facts.excerpt_at(camel.row, remark))
}

/// All that a function's comments say, in lower case, if it has any.
fn comment_of(facts: &Facts, function: &Function) -> Option<String> {
    let lines: Vec<&str> = comments::of(facts, function).iter().flat_map(|it| it.prose()).collect();
    (!lines.is_empty()).then(|| lines.join(" ").to_lowercase())
}

fn omissions(facts: &Facts, function: &Function) -> Option<String> {
    let comment = comment_of(facts, function)?;
    let says = |words: &[&str]| words.iter().any(|word| comment.contains(word));
    let is_described =
        |name: &&String| says(&[&name.to_lowercase(), &name.replace('_', " "), "param", "arg"]);
    let unnamed = function.parameters.iter().filter(|name| !is_described(name));
    let mut omitted: Vec<String> = unnamed.map(|name| format!("`{name}`")).collect();
    if function.returns_value && !says(&["return", "result", "give", "output", "back", "->"]) {
        omitted.push("the result".into());
    }
    (!omitted.is_empty()).then(|| format!("its comment does not mention {}", listed(&omitted)))
}

fn uncommented_code(facts: &Facts, most: usize) -> Vec<Excerpt> {
    let explaining = facts.comments.iter().filter(|comment| comment.explains());
    let marks: Vec<usize> = explaining.map(|comment| *comment.rows.start()).collect();
    let rows: Vec<usize> = facts.code_rows().map(|(row, _)| row).collect();
    let comments_before = |row: &usize| marks.partition_point(|mark| mark <= row);
    let passages = rows.chunk_by(|a, b| comments_before(a) == comments_before(b));
    let excerpt = |rows: &[usize]| {
        let (first, last) = (rows[0], rows[rows.len() - 1]);
        let remark =
            format!("{} lines of code, down to line {}, have no comment", rows.len(), last + 1);
        facts.excerpt(first..=last.min(first + 2), remark)
    };
    passages.filter(|rows| rows.len() > most).map(excerpt).collect()
}

fn repeated_code(facts: &Facts, least: usize) -> Vec<Excerpt> {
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
        repeats.push(
            facts
                .excerpt(rows[at]..=rows[at + length - 1], format!("repeats lines {from} to {to}")),
        );
        at += length;
    }
    repeats
}

fn uneven_indentation(facts: &Facts) -> Option<Excerpt> {
    let openings = facts.blocks.iter().map(|block| &block.rows);
    let openings = openings.chain(facts.functions.iter().map(|function| &function.rows));
    let step = |row: usize| {
        let opens = facts.code.get(row)?.trim_end().ends_with([':', '{']);
        let inner =
            (row + 1..facts.code.len()).find(|&next| !facts.code[next].trim().is_empty())?;
        let step = facts.indent(inner).strip_prefix(facts.indent(row))?;
        (opens && !step.is_empty()).then_some((inner, step))
    };
    let mut steps: Vec<_> = openings.filter_map(|rows| step(*rows.start())).collect();
    steps.sort_unstable();
    let (first_row, usual) = *steps.first()?;
    let (row, other) = steps.into_iter().find(|&(_, step)| step != usual)?;
    let width = |step: &str| count(step.len(), if step.contains('\t') { "tab" } else { "space" });
    let remark =
        format!("indented by {}, but line {} by {}", width(other), first_row + 1, width(usual));
    Some(facts.excerpt_at(row, remark))
}

fn unused_imports(facts: &Facts) -> Vec<Excerpt> {
    let imported: BTreeSet<usize> = facts.imports.iter().map(|import| import.row).collect();
    let code = facts.code_rows().filter(|(row, _)| !imported.contains(row));
    let words: BTreeSet<&str> =
        code.flat_map(|(_, code)| code.split(|c: char| !c.is_alphanumeric() && c != '_')).collect();
    // Some imports act by being there: a future feature, or a Rust trait.
    let plain = facts
        .imports
        .iter()
        .filter(|it| !it.path.starts_with("__") && !facts.file.ends_with(".rs"));
    let unused = plain.filter_map(|import| {
        let alias = import.alias.as_deref().filter(|alias| !words.contains(alias))?;
        Some(facts.excerpt_at(import.row, format!("`{alias}` is never used")))
    });
    unused.collect()
}
