//! Turns transcripts and source into verdicts. Knows nothing of processes.

mod by_hand;
mod check;
mod compare;
mod contrast;
mod finding;
mod lead_in;
mod line;
mod outcomes;
mod patience;
mod play;
mod player;
mod reading;
mod rehearsal;
mod script;
mod subject;
#[cfg(test)]
mod tests;
mod values;

use std::cell::RefCell;
use std::collections::BTreeMap;

use anyhow::{Context, Result};
pub use compare::diff;
pub use rehearsal::{Rehearsal, refusal, yes_or_no};
pub use script::GLOBALS;

use self::finding::Finding;
use self::play::Trial;
use self::subject::Subject;
use crate::intake::arrange;
use crate::rubric::snapshot::Snapshot;
use crate::rubric::{Fixture, Method, Program, Rubric, Rule};
use crate::run::Runner;
use crate::source::{self, Sources};
use crate::text::count;
use crate::types::{
    Arranged, Evidence, Fault, Found, Graded, Grading, Line, Outcome, Points, Submission, Verdict,
    WITHHELD,
};

/// Judges every line. The grader's own trouble becomes the outcome of the lines that it touches.
pub fn grade(rubric: &Rubric, submission: &Submission, runner: &mut dyn Runner) -> Grading {
    Judge::with(rubric, submission, runner, |judge| judge.grading())
}

/// The same, with the student's transcripts of the unhidden fixtures as snapshot files.
pub fn grade_and_record(
    rubric: &Rubric,
    submission: &Submission,
    runner: &mut dyn Runner,
) -> Graded {
    Judge::with(rubric, submission, runner, |judge| {
        let mut grading = judge.grading();
        let snapshots = judge.snapshots();
        grading.runs = judge.runs();
        (grading, snapshots)
    })
}

/// Plays each of a program's fixtures on a reference, typing every line just as it is written.
pub fn record<'a>(
    rubric: &Rubric,
    program: &'a Program,
    reference: &Submission,
    runner: &mut dyn Runner,
) -> Result<Vec<(&'a Fixture, Snapshot)>> {
    Judge::with(rubric, reference, runner, |judge| {
        let subject = judge.subjects.get(program.name.as_str());
        let subject = subject.with_context(|| format!("the reference is no {}", program.file))?;
        let record = |fixture: &'a Fixture| {
            let play = subject.play_literally(&Trial::of(fixture)).map_err(Finding::into_error)?;
            Ok((fixture, Snapshot::from(&play.transcript)))
        };
        program.fixtures.iter().map(record).collect()
    })
}

/// Judges one submission.
struct Judge<'a> {
    rubric: &'a Rubric,
    arranged: &'a Arranged,
    /// The programs that were handed in, by name.
    subjects: BTreeMap<&'a str, Subject<'a>>,
}

impl Judge<'_> {
    fn with<T>(
        rubric: &Rubric,
        submission: &Submission,
        runner: &mut dyn Runner,
        then: impl for<'s> FnOnce(&Judge<'s>) -> T,
    ) -> T {
        let arranged = arrange(submission, &rubric.expected());
        runner.load(&arranged.files);
        let runner = RefCell::new(runner);
        let mut subjects = BTreeMap::new();
        for program in &rubric.programs {
            if let Some(Found::File(file)) = arranged.programs.get(&program.name) {
                let subject = Subject::new(rubric, program, file, &runner);
                subjects.insert(program.name.as_str(), subject);
            }
        }
        then(&Judge { rubric, arranged: &arranged, subjects })
    }

    fn grading(&self) -> Grading {
        let sources = Sources::read(self.arranged);
        // A proposal may follow from any other line, so proposals come last.
        let (last, first): (Vec<_>, Vec<_>) =
            self.rubric.lines().partition(|(_, rule)| matches!(rule.method, Method::Judgement(_)));
        let mut verdicts = Vec::new();
        for (line, rule) in first.into_iter().chain(last) {
            verdicts.push(self.verdict(line, rule, &sources, &verdicts));
        }
        let lines = &self.rubric.outline.lines;
        verdicts.sort_by_key(|verdict| lines.iter().position(|line| line.id == verdict.line));
        Grading { verdicts, notes: self.arranged.notes.clone(), runs: self.runs() }
    }

    fn verdict(&self, line: &Line, rule: &Rule, sources: &Sources, earlier: &[Verdict]) -> Verdict {
        let names = rule.programs.iter().map(String::as_str);
        let found: Vec<&str> = names.filter(|name| self.subjects.contains_key(name)).collect();
        let (outcome, excerpts) = match (&rule.method, found.first()) {
            (Method::Judgement(None), _) => {
                let reason = "A person grades this line.".to_owned();
                (Outcome::Pending { reason, proposed: None }, Vec::new())
            }
            (_, None) => (self.absent(rule, earlier), Vec::new()),
            (Method::Run { checks, .. }, _) if checks.is_empty() => {
                (Outcome::Pending { reason: WITHHELD.to_owned(), proposed: None }, Vec::new())
            }
            (Method::Run { checks, partial_credit }, Some(name)) => {
                let mut verdict =
                    line::judge(line, checks, *partial_credit, &self.subjects[name], earlier);
                if rule.withheld > 0 {
                    let tests = count(rule.withheld, "hidden test");
                    verdict.notes.push(format!("{tests} will count too, once you hand in."));
                }
                return verdict;
            }
            (Method::Source(checks), _) => source::check(checks, sources, &found),
            (Method::Judgement(Some(proposal)), _) => {
                source::propose(proposal, line, sources, &found, earlier)
            }
        };
        let evidence = excerpts.into_iter().map(Evidence::Source).collect();
        Verdict { evidence, ..Verdict::new(&line.id, outcome) }
    }

    /// The outcome of a line none of whose programs is there to judge.
    fn absent(&self, rule: &Rule, earlier: &[Verdict]) -> Outcome {
        let mut missing = Vec::new();
        for name in &rule.programs {
            match self.arranged.programs.get(name) {
                Some(Found::Unclear(reason)) => {
                    return Outcome::Pending { reason: reason.clone(), proposed: None };
                }
                Some(Found::Missing(reason)) => missing.push(reason.as_str()),
                _ => {}
            }
        }
        let reason = missing.join(" ");
        if let Method::Judgement(_) = rule.method {
            return Outcome::Pending { reason, proposed: Some(Points::ZERO) };
        }
        let says_so = |verdict: &&Verdict| matches!(&verdict.outcome, Outcome::Fail { reason: said, .. } if *said == reason);
        let optional = |name: &String| self.rubric.program(name).is_some_and(|p| p.optional);
        let fault = match earlier.iter().find(says_so) {
            _ if rule.programs.iter().all(optional) => Fault::NotAttempted,
            Some(first) => Fault::BlockedBy(first.line.clone()),
            None => Fault::Seen,
        };
        Outcome::Fail { reason, fault, earned: Points::ZERO }
    }

    fn snapshots(&self) -> Vec<(String, String)> {
        let mut snapshots = Vec::new();
        for subject in self.subjects.values() {
            for fixture in subject.program.fixtures.iter().filter(|fixture| !fixture.hidden) {
                // A fixture that cannot be played has no transcript; its lines say why.
                let Ok(play) = subject.play(&Trial::of(fixture)) else { continue };
                let name = Snapshot::name(&subject.program.name, &fixture.name);
                snapshots.push((name, play.snapshot().file(&play.command)));
            }
        }
        snapshots
    }

    fn runs(&self) -> usize {
        self.subjects.values().map(Subject::runs).sum()
    }
}
