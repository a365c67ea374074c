//! The checks of a source line, and how their findings add up to an outcome.

use unicode_width::UnicodeWidthChar;

use super::facts::Facts;
use super::program::{Program, Sources};
use super::{MOST_EXCERPTS, comments, header};
use crate::text::{count, listed};
use crate::types::{Excerpt, Fault, Outcome, Points, SourceCheck};

/// The narrowest tab that editors start out with.
pub const TAB: usize = 4;

/// What a check made of one program. The text is a sentence.
pub enum Finding {
    Holds(Vec<Excerpt>),
    Unclear(String, Vec<Excerpt>),
    Fails(String, Vec<Excerpt>),
}

/// Judges a source line: every check must hold in each of the programs.
pub fn check(
    checks: &[SourceCheck],
    sources: &Sources,
    programs: &[&str],
) -> (Outcome, Vec<Excerpt>) {
    let findings = programs.iter().flat_map(|name| match sources.program(name) {
        Ok(program) => checks.iter().flat_map(|check| check.findings(&program)).collect(),
        Err(reason) => vec![Finding::Unclear(reason, Vec::new())],
    });
    let (mut held, mut unclear, mut failed) = <(Tally, Tally, Tally)>::default();
    for finding in findings {
        match finding {
            Finding::Holds(excerpts) => held.excerpts.extend(excerpts),
            Finding::Unclear(reason, excerpts) => unclear.add(reason, excerpts),
            Finding::Fails(reason, excerpts) => failed.add(reason, excerpts),
        }
    }
    let (outcome, mut excerpts) = if !failed.reasons.is_empty() {
        let reason = failed.reasons.join(" ");
        (Outcome::Fail { reason, fault: Fault::Seen, earned: Points::ZERO }, failed.excerpts)
    } else if !unclear.reasons.is_empty() {
        (Outcome::Pending { reason: unclear.reasons.join(" "), proposed: None }, unclear.excerpts)
    } else {
        (Outcome::Pass, held.excerpts)
    };
    excerpts.truncate(MOST_EXCERPTS);
    (outcome, excerpts)
}

#[derive(Default)]
struct Tally {
    reasons: Vec<String>,
    excerpts: Vec<Excerpt>,
}

impl Tally {
    fn add(&mut self, reason: String, excerpts: Vec<Excerpt>) {
        if !self.reasons.contains(&reason) {
            self.reasons.push(reason);
            self.excerpts.extend(excerpts);
        }
    }
}

impl SourceCheck {
    fn findings(&self, program: &Program<'_>) -> Vec<Finding> {
        match self {
            Self::Header(items) => vec![header::judge(program.own(), items)],
            Self::LineLength(most) => vec![line_length(program.own(), *most)],
            Self::FunctionComments(rule) => vec![function_comments(program.own(), &rule.except)],
            Self::Require(features) => features.require(program),
            Self::Forbid(features) => features.forbid(program),
        }
    }
}

fn line_length(facts: &Facts, most: usize) -> Finding {
    let summary = |long: &[Excerpt]| {
        format!("{} has {} over {most} columns", facts.file, count(long.len(), "line"))
    };
    match (long_lines(facts, most, 1), long_lines(facts, most, TAB)) {
        (_, long) if long.is_empty() => Finding::Holds(long),
        (sure, long) if sure.is_empty() => Finding::Unclear(
            format!("{}, but only if a tab counts as {TAB}.", summary(&long)),
            long,
        ),
        (_, long) => Finding::Fails(format!("{}.", summary(&long)), long),
    }
}

/// A column is a character that can be seen, so accents and spaces at the end add nothing.
pub fn long_lines(facts: &Facts, most: usize, tab: usize) -> Vec<Excerpt> {
    let advance = |column: usize, c: char| match c {
        '\t' => (column / tab + 1) * tab,
        _ => column + c.width().unwrap_or(0).min(1),
    };
    let widths = facts.lines.iter().map(|line| line.trim_end().chars().fold(0, advance));
    let long = widths.enumerate().filter(|&(_, width)| width > most);
    long.map(|(row, width)| {
        facts.excerpt_at(row, format!("{width} columns, where the limit is {most}"))
    })
    .collect()
}

fn function_comments(facts: &Facts, except: &[String]) -> Finding {
    let bare = comments::uncommented_functions(facts, except);
    if bare.is_empty() {
        return Finding::Holds(Vec::new());
    }
    let names: Vec<String> =
        bare.iter().take(MOST_EXCERPTS).map(|function| format!("`{}`", function.name)).collect();
    let verb = if bare.len() == 1 { "has" } else { "have" };
    let reason = format!("In {}, {} {verb} no comment or docstring.", facts.file, listed(&names));
    Finding::Fails(reason, bare.iter().map(|f| facts.excerpt_at(f.row, "has no comment")).collect())
}
