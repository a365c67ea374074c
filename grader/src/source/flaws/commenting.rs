//! Flaws in a program's comments.

use crate::source::comments;
use crate::source::facts::{Facts, Function};
use crate::text::listed;
use crate::types::Excerpt;

/// All that a function's comments say, in lower case, if it has any.
pub fn comment_of(facts: &Facts, function: &Function) -> Option<String> {
    let lines: Vec<&str> = comments::of(facts, function).iter().flat_map(|it| it.prose()).collect();
    (!lines.is_empty()).then(|| lines.join(" ").to_lowercase())
}

pub fn omissions(facts: &Facts, function: &Function) -> Option<String> {
    let comment = comment_of(facts, function)?;
    let says = |words: &[&str]| words.iter().any(|word| comment.contains(word));
    let is_described =
        |name: &&String| says(&[&name.to_lowercase(), &name.replace('_', " "), "param", "arg"]);
    let unnamed = function.parameters.iter().filter(|name| !is_described(name));
    let mut omitted: Vec<String> = unnamed.map(|name| format!("`{name}`")).collect();
    if function.returns_value && !says(&["return", "result", "give", "output", "back", "->"]) {
        omitted.push("the result".into());
    }
    (!omitted.is_empty()).then(|| format!("its comment leaves out {}", listed(&omitted)))
}

pub fn uncommented_code(facts: &Facts, most: usize) -> Vec<Excerpt> {
    let explaining = facts.comments.iter().filter(|comment| comment.explains());
    let marks: Vec<usize> = explaining.map(|comment| *comment.rows.start()).collect();
    let is_bare = |row: &usize| marks.binary_search(row).is_err();
    let rows: Vec<usize> = facts.code_rows().map(|(row, _)| row).filter(is_bare).collect();
    let comments_before = |row: &usize| marks.partition_point(|mark| mark <= row);
    let passages = rows.chunk_by(|a, b| comments_before(a) == comments_before(b));
    let excerpt = |rows: &[usize]| {
        let (first, last) = (rows[0], rows[rows.len() - 1]);
        let remark = format!(
            "{} lines of code, down to line {}, have no comment among them",
            rows.len(),
            last + 1
        );
        facts.excerpt(first..=last.min(first + 2), remark)
    };
    passages.filter(|rows| rows.len() > most).map(excerpt).collect()
}
