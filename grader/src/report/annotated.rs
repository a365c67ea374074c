//! The student's code with reviewers' annotations in place.

use std::fmt::{self, Formatter};

use anstyle::{AnsiColor, Style};
use serde::Serialize;

use crate::text::{count, one_line, plain};
use crate::types::{Pinned, Points, Scorecard};

/// The lines shown on each side of an annotation: enough to know the place by.
const AROUND: usize = 4;

#[derive(Debug, Serialize)]
pub struct AnnotatedFile {
    name: String,
    /// Lines are left out between them.
    excerpts: Vec<Vec<CodeLine>>,
}

#[derive(Debug, Serialize)]
struct CodeLine {
    number: usize,
    code: String,
    is_annotated: bool,
    /// Those that end on this line.
    annotations: Vec<AnnotationView>,
}

#[derive(Debug, Serialize)]
struct AnnotationView {
    /// Such as `Lines 3 to 5, 1 point off for "Is easy to read"`.
    heading: String,
    text: String,
}

impl AnnotatedFile {
    pub fn all(card: &Scorecard) -> Vec<Self> {
        card.annotated_code.iter().map(|(file, code)| Self::new(card, file, code)).collect()
    }

    fn new(card: &Scorecard, file: &str, code: &str) -> Self {
        let here = || card.annotations.iter().filter(|it| it.passage.file == file);
        let is_within = |number: usize, reach: usize| {
            here().any(|it| it.passage.first <= number + reach && number <= it.passage.last + reach)
        };
        let mut excerpts: Vec<Vec<CodeLine>> = Vec::new();
        for (number, code) in (1..).zip(code.lines()).filter(|(at, _)| is_within(*at, AROUND)) {
            let ending = here().filter(|it| it.passage.last == number);
            let line = CodeLine {
                number,
                code: plain(code),
                is_annotated: is_within(number, 0),
                annotations: ending.map(|it| AnnotationView::new(card, it)).collect(),
            };
            match excerpts.last_mut() {
                Some(lines) if lines.last().is_some_and(|it| it.number + 1 == number) => {
                    lines.push(line);
                }
                _ => excerpts.push(vec![line]),
            }
        }
        Self { name: one_line(file), excerpts }
    }

    /// For a terminal. Code and annotations stand behind bars, so that neither can pass for ours.
    pub(super) fn write(&self, f: &mut Formatter<'_>) -> fmt::Result {
        const BOLD: Style = Style::new().bold();
        const NOTE: Style = AnsiColor::Yellow.on_default();
        writeln!(f, "\n{BOLD}Comments on {}{BOLD:#}", self.name)?;
        for (index, excerpt) in self.excerpts.iter().enumerate() {
            if index > 0 {
                writeln!(f, "    ...")?;
            }
            for CodeLine { number, code, is_annotated, annotations } in excerpt {
                let pointer = if *is_annotated { '>' } else { ' ' };
                writeln!(f, "{}", format!("  {pointer}{number:4} | {code}").trim_end())?;
                for AnnotationView { heading, text } in annotations {
                    writeln!(f, "        {NOTE}* {heading}:{NOTE:#}")?;
                    for line in text.lines() {
                        writeln!(f, "        {NOTE}*{NOTE:#} {line}")?;
                    }
                }
            }
        }
        Ok(())
    }
}

impl AnnotationView {
    fn new(card: &Scorecard, pinned: &Pinned) -> Self {
        let mut heading = match (pinned.passage.first, pinned.passage.last) {
            (first, last) if first == last => format!("Line {first}"),
            (first, last) => format!("Lines {first} to {last}"),
        };
        if pinned.taken > Points::ZERO {
            heading += &format!(", {} off", count(pinned.taken, "point"));
            let mut lines = card.lines.iter().map(|scored| &scored.line);
            if let Some(line) = lines.find(|line| Some(&line.id) == pinned.line.as_ref()) {
                heading += &format!(" for \"{}\"", one_line(&line.title));
            }
        }
        Self { heading, text: plain(&pinned.text) }
    }
}
