//! The class at a glance, for the instructor's terminal.

use std::fmt;

use crate::text::{count, one_line};
use crate::types::{Outline, Points, Scorecard, Status};

/// Takes one scorecard at a time and keeps only counts and scores.
pub struct Summary {
    title: String,
    max: Points,
    lines: Vec<Tally>,
    scores: Vec<Points>,
    /// The most points that any one student still waits for.
    undecided: Points,
    /// The lines that wait only for their words to be read.
    unread: usize,
    late: usize,
}

#[derive(Default)]
struct Tally {
    id: String,
    pass: usize,
    fail: usize,
    pending: usize,
    error: usize,
    not_attempted: usize,
}

impl Summary {
    pub fn new(outline: &Outline) -> Self {
        let ids = outline.lines.iter().map(|line| line.id.clone());
        Self {
            title: outline.title.clone(),
            max: outline.max(),
            lines: ids.map(|id| Tally { id, ..Tally::default() }).collect(),
            scores: Vec::new(),
            undecided: Points::ZERO,
            unread: 0,
            late: 0,
        }
    }

    pub fn add(&mut self, card: &Scorecard) {
        self.scores.push(card.score());
        self.late += usize::from(card.late);
        let open = card.lines.iter().filter(|scored| scored.points().is_none());
        self.unread += open.clone().filter(|scored| !scored.verdict.wordings.is_empty()).count();
        self.undecided = self.undecided.max(open.map(|scored| scored.line.points).sum());
        for scored in &card.lines {
            let Some(tally) = self.lines.iter_mut().find(|tally| tally.id == scored.line.id) else {
                continue;
            };
            *match scored.status() {
                _ if scored.is_not_attempted() => &mut tally.not_attempted,
                Status::Pass => &mut tally.pass,
                Status::Fail => &mut tally.fail,
                Status::Pending => &mut tally.pending,
                Status::Error => &mut tally.error,
            } += 1;
        }
    }

    fn write_lines(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let width = self.lines.iter().map(|tally| tally.id.len()).fold("line".len(), usize::max);
        writeln!(f, "  {:width$}   pass   fail  pending  error", "line")?;
        for tally in &self.lines {
            let [pass, fail, pending, error] = [tally.pass, tally.fail, tally.pending, tally.error]
                .map(|number| if number == 0 { "-".to_owned() } else { number.to_string() });
            let id = one_line(&tally.id);
            write!(f, "  {id:width$}  {pass:>5}  {fail:>5}  {pending:>7}  {error:>5}")?;
            if tally.not_attempted > 0 {
                write!(f, "  ({} not attempted)", tally.not_attempted)?;
            }
            writeln!(f)?;
        }
        Ok(())
    }

    fn write_scores(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut scores = self.scores.clone();
        scores.sort();
        let last = scores.len() - 1;
        let (low, high) = (scores[0], scores[last]);
        let median = (scores[last / 2] + scores[last.div_ceil(2)]).share(1, 2);
        let mean = scores.iter().copied().sum::<Points>().share(1, scores.len());
        let so_far = if self.undecided > Points::ZERO { " so far" } else { "" };
        write!(f, "Scores{so_far}, out of {}: ", self.max)?;
        writeln!(f, "median {median}, mean {mean}, lowest {low}, highest {high}.")
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", one_line(&self.title), count(self.scores.len(), "submission"))?;
        if self.late > 0 {
            write!(f, ", {} late", self.late)?;
        }
        writeln!(f)?;
        if self.scores.is_empty() {
            return Ok(());
        }
        writeln!(f)?;
        self.write_lines(f)?;
        writeln!(f)?;
        self.write_scores(f)?;
        let pending: usize = self.lines.iter().map(|tally| tally.pending).sum();
        if pending > 0 {
            let (lines, most) = (count(pending, "line"), count(self.undecided, "point"));
            writeln!(f, "For a person to decide: {lines}, up to {most} a student.")?;
        }
        if self.unread > 0 {
            let lines = count(self.unread, "line");
            writeln!(f, "Start under Wordings in the review page, which settles {lines} at once.")?;
        }
        let errors: usize = self.lines.iter().map(|tally| tally.error).sum();
        if errors > 0 {
            writeln!(f, "The grader could not judge {}.", count(errors, "line"))?;
        }
        Ok(())
    }
}
