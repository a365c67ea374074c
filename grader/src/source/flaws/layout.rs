//! Flaws in how a program is set out on the page.

use std::sync::LazyLock;

use regex::Regex;

use crate::source::facts::Facts;
use crate::source::pattern;
use crate::text::count;
use crate::types::Excerpt;

pub fn uneven_indentation(facts: &Facts) -> Option<Excerpt> {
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

/// The first line of each kind, since a habit is one flaw however often it shows.
pub fn uneven_spacing(facts: &Facts) -> Vec<Excerpt> {
    static SLIPS: LazyLock<[(Regex, &str); 4]> = LazyLock::new(|| {
        [
            (
                r"^[\w.]+(?:[-+*]?=[^=>]|\s+[-+*]?=[^=>\s])",
                "an `=` has no space on one side or both",
            ),
            (
                r#"[\w")\]](?:[=!<>]=)|[=!<>]=[\w"(]"#,
                "a comparison has no space on one side or both",
            ),
            (r#",[\w"]"#, "a comma has no space after it"),
            (
                r"^(?:print|printf|def \w+)\s+\(",
                "a space stands between a function and its bracket",
            ),
        ]
        .map(|(slip, remark)| (pattern(slip), remark))
    });
    // A line that goes on from the one above may give an argument by name, as `end=""` does.
    let mut open = 0;
    let mut starts_statement = |code: &str| {
        let starts = open == 0;
        open = (open + code.matches('(').count()).saturating_sub(code.matches(')').count());
        starts
    };
    let rows: Vec<_> = facts.bare_rows().filter(|(_, code)| starts_statement(code)).collect();
    let first = |(slip, remark): &(Regex, &str)| {
        let (row, _) = rows.iter().find(|(_, code)| slip.is_match(code))?;
        Some(facts.excerpt_at(*row, *remark))
    };
    SLIPS.iter().filter_map(first).collect()
}

pub fn wide_gaps(facts: &Facts, most: usize) -> Vec<Excerpt> {
    let filled = facts.lines.iter().enumerate().filter(|(_, line)| !line.trim().is_empty());
    let mut gap_start = 0;
    let after_gap = |(row, _): (usize, _)| {
        let gap = row - std::mem::replace(&mut gap_start, row + 1);
        (gap > most)
            .then(|| facts.excerpt_at(row, format!("comes after {}", count(gap, "empty line"))))
    };
    filled.filter_map(after_gap).collect()
}
