//! Turns transcripts and source into verdicts. Knows nothing of processes.

mod blame;
mod by_hand;
mod check;
mod compare;
mod contrast;
mod draws;
mod equality;
mod exhibit;
mod finding;
mod kindest;
mod line;
mod picture;
mod play;
mod player;
mod printed;
mod reading;
mod rehearsal;
mod replay;
mod runs;
mod script;
mod situation;
mod subject;
mod suite;
mod symptom;
#[cfg(test)]
mod tests;
mod values;
mod words;

use std::cell::RefCell;
use std::collections::BTreeMap;

use anyhow::Result;
pub use by_hand::command;
pub use compare::diff;
pub use draws::free::{SEEDS, differences};
pub use reading::signed_grades;
pub use rehearsal::{Rehearsal, refusal, yes_or_no};
pub use replay::{Replay, replay};
pub use script::GLOBALS;
pub use words::{is_common, is_outcome};

use self::kindest::Kindest;
use self::subject::{Subject, Target};
use self::words::Vocabulary;
use crate::intake::arrange;
use crate::rubric::snapshot::Snapshot;
use crate::rubric::{Fixture, Method, Program, Rubric, Rule};
use crate::run::Runner;
use crate::source::{self, Sources};
use crate::text::cells;
use crate::types::{
    Arranged, Evidence, Excerpt, Fault, Found, Graded, Grading, Line, Outcome, Points, Submission,
    Verdict, WITHHELD,
};

/// Judges every line. The grader's own trouble becomes the outcome of the lines that it touches.
pub fn grade(rubric: &Rubric, submission: &Submission, runner: &mut dyn Runner) -> Grading {
    Judge::with(rubric, submission, runner, |judge| judge.grading().0)
}

/// The same, with the student's transcripts of the unhidden fixtures as snapshot files.
pub fn grade_and_record(
    rubric: &Rubric,
    submission: &Submission,
    runner: &mut dyn Runner,
) -> Graded {
    Judge::with(rubric, submission, runner, |judge| {
        let (grading, subjects) = judge.grading();
        let snapshots = subjects.iter().flat_map(snapshots).collect();
        (Grading { runs: judge.runs(), ..grading }, snapshots)
    })
}

/// Plays each of a program's fixtures on a reference, typing every line just as it is written.
pub fn record<'a>(
    rubric: &Rubric,
    program: &'a Program,
    reference: &Submission,
    runner: &mut dyn Runner,
) -> Result<Vec<(&'a Fixture, Snapshot)>> {
    let mut rehearsal = Rehearsal::new(rubric, program, reference, runner)?;
    program.fixtures.iter().map(|it| Ok((it, Snapshot::from(&rehearsal.play(it)?)))).collect()
}

/// Judges one submission.
struct Judge<'a> {
    rubric: &'a Rubric,
    arranged: &'a Arranged,
    /// The programs that were handed in, by name.
    targets: BTreeMap<&'a str, Target<'a>>,
    /// The verdicts of the instructor's own tests, for which no program is played.
    tested: Vec<Verdict>,
}

impl Judge<'_> {
    fn with<T>(
        rubric: &Rubric,
        submission: &Submission,
        runner: &mut dyn Runner,
        then: impl for<'s> FnOnce(&Judge<'s>) -> T,
    ) -> T {
        let expected = rubric.expected();
        let arranged = arrange(&rubric.supplied.own_work(submission, &expected), &expected);
        runner.load(&rubric.supplied.beside(&arranged));
        let tested = suite::judge(rubric, &arranged, runner);
        let (runner, words) = (RefCell::new(runner), Vocabulary::with(&rubric.words));
        let mut targets = BTreeMap::new();
        for program in &rubric.programs {
            if let Some(Found::File(file)) = arranged.programs.get(&program.name) {
                let target =
                    Target::new((rubric, program), &words, (&arranged.files, file), &runner);
                targets.insert(program.name.as_str(), target);
            }
        }
        then(&Judge { rubric, arranged: &arranged, targets, tested })
    }

    /// The verdicts, and each program as it was played for them.
    fn grading(&self) -> (Grading, Vec<Subject<'_>>) {
        let sources = Sources::read(self.arranged);
        let is_played = |(_, rule): &(&Line, &Rule)| {
            matches!(&rule.method, Method::Run { checks, .. } if !checks.is_empty())
                && self.targets.contains_key(rule.programs[0].as_str())
        };
        let (played, read): (Vec<_>, Vec<_>) = self.rubric.lines().partition(is_played);
        // A proposal may follow from any other line, so proposals come last.
        let (proposed, read): (Vec<_>, Vec<_>) =
            read.into_iter().partition(|(_, rule)| matches!(rule.method, Method::Judgement(_)));
        let (mut verdicts, mut subjects) = (Vec::new(), Vec::new());
        for (line, rule) in read {
            verdicts.push(self.verdict(line, rule, &sources, &verdicts));
        }
        for (name, target) in &self.targets {
            let own: Vec<_> =
                played.iter().copied().filter(|(_, rule)| rule.programs[0] == *name).collect();
            if !own.is_empty() {
                let kindest = Kindest::of(target, &own, &verdicts);
                verdicts.extend(kindest.verdicts);
                subjects.push(kindest.subject);
            }
        }
        for (line, rule) in proposed {
            verdicts.push(self.verdict(line, rule, &sources, &verdicts));
        }
        let lines = &self.rubric.outline.lines;
        verdicts.sort_by_key(|verdict| lines.iter().position(|line| line.id == verdict.line));
        (Grading { verdicts, notes: self.arranged.notes.clone(), runs: self.runs() }, subjects)
    }

    /// The verdict on a line for which no fixture is played.
    fn verdict(&self, line: &Line, rule: &Rule, sources: &Sources, earlier: &[Verdict]) -> Verdict {
        if let Some(tested) = self.tested.iter().find(|verdict| verdict.line == line.id) {
            return tested.clone();
        }
        let names = rule.programs.iter().map(String::as_str);
        let found: Vec<&str> = names.filter(|name| self.targets.contains_key(name)).collect();
        let pending = |reason: &str| {
            (Outcome::Pending { reason: reason.to_owned(), proposed: None }, Vec::new())
        };
        let (outcome, excerpts) = match &rule.method {
            Method::Judgement(None) => pending("A person grades this line."),
            _ if found.is_empty() => (self.absent(rule, earlier), Vec::new()),
            Method::Run { .. } | Method::Test(_) => pending(WITHHELD),
            Method::Source(checks) => source::check(checks, sources, &found),
            Method::Judgement(Some(proposal)) => {
                source::propose(proposal, line, sources, &found, earlier)
            }
        };
        let evidence =
            excerpts.into_iter().map(|it| Evidence::Source(self.with_cell(it))).collect();
        Verdict { evidence, ..Verdict::new(&line.id, outcome) }
    }

    /// The author of a notebook knows its lines by their cells.
    fn with_cell(&self, mut excerpt: Excerpt) -> Excerpt {
        let file = self.arranged.files.get(&excerpt.file);
        if let Some(cell) = file.and_then(|file| cells::place(&file.bytes, excerpt.line)) {
            excerpt.remark = format!("{} ({cell})", excerpt.remark).trim_start().to_owned();
        }
        excerpt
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

    fn runs(&self) -> usize {
        self.tested.len() + self.targets.values().map(|target| target.runs.count()).sum::<usize>()
    }
}

fn snapshots(subject: &Subject<'_>) -> Vec<(String, String)> {
    let program = subject.target.program;
    let snapshot = |fixture: &Fixture| {
        // A fixture that cannot be played has no transcript; its lines say why.
        let play = subject.watched(fixture).or_else(|| subject.play_fixture(fixture).ok())?;
        Some((Snapshot::name(&program.name, &fixture.name), play.snapshot().file(&play.command)))
    };
    program.fixtures.iter().filter(|fixture| !fixture.hidden).filter_map(snapshot).collect()
}
