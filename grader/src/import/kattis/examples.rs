//! `submissions/`: examples that set the time limit, and then prove the import.

use std::fmt;
use std::path::Path;

use anyhow::Result;

use super::metadata::Metadata;
use crate::grade::{self, Grader};
use crate::import::{Problem, tree};
use crate::rubric::Rubric;
use crate::types::{
    Crash, Dialogue, Ending, Evidence, File, Files, Limit, Outcome, Points, Scorecard, Submission,
};

use Ruled::{Accepted, RunTimeError, TimeLimit, WrongAnswer};

/// The time limits to choose from, in seconds.
const LIMITS: [u64; 12] = [1, 2, 3, 4, 5, 6, 8, 10, 15, 20, 30, 60];

/// Each folder, with the verdicts that it names and those that the legacy format lets come first.
const FOLDERS: [(&str, &[Ruled], &[Ruled]); 7] = [
    ("accepted", &[Accepted], &[]),
    (PARTLY, &[WrongAnswer, TimeLimit, RunTimeError], &[]),
    ("wrong_answer", &[WrongAnswer], &[]),
    ("time_limit_exceeded", &[TimeLimit], &[WrongAnswer]),
    ("run_time_error", &[RunTimeError], &[WrongAnswer, TimeLimit]),
    ("rejected", &[WrongAnswer, TimeLimit, RunTimeError], &[]),
    ("brute_force", &[TimeLimit, RunTimeError], &[]),
];
const PARTLY: &str = "partially_accepted";

pub struct Examples {
    all: Vec<Example>,
    time_multiplier: Option<f64>,
}

struct Example {
    submission: Submission,
    allowed: Vec<Ruled>,
}

/// A contest's verdict: that of the first case to fail.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Ruled {
    Accepted,
    WrongAnswer,
    TimeLimit,
    RunTimeError,
    CompileError,
}

/// What came of one example.
pub struct Trial {
    pub path: String,
    /// `Err` says why it could not be judged.
    ruled: Result<Ruled, String>,
    /// It got a verdict that its folder does not allow.
    pub is_surprise: bool,
}

impl Examples {
    pub(super) fn read(files: &Files, metadata: &Metadata) -> Self {
        let mut all = Vec::new();
        for (folder, named, earlier) in FOLDERS {
            for (id, files) in tree::programs(files, &format!("submissions/{folder}/")) {
                let allowed = [named, if metadata.is_legacy { earlier } else { &[] }].concat();
                all.push(Example {
                    submission: Submission { id, files, notes: Vec::new() },
                    allowed,
                });
            }
        }
        Self { all, time_multiplier: metadata.time_multiplier }
    }

    pub fn count(&self) -> usize {
        self.all.len()
    }

    /// Judges each by the imported rubric. Gives the problem a model solution, and a time limit if
    /// it states none.
    pub fn try_on(
        &self,
        problem: &mut Problem,
        python: Option<&Path>,
        done: impl Fn(),
    ) -> Result<Vec<Trial>> {
        if self.all.is_empty() {
            return Ok(Vec::new());
        }
        let scratch = tempfile::tempdir()?;
        problem.write(scratch.path())?;
        let mut rubric = grade::load(&scratch.path().to_string_lossy())?;
        let grader = Grader::single(&rubric, python)?;
        let seconds =
            self.time_multiplier.and_then(|times| self.seconds(&mut rubric, &grader, times));
        problem.limits.cpu_ms = seconds.map_or(problem.limits.cpu_ms, |seconds| seconds * 1000);
        rubric.limits = problem.limits;
        let trials = self.all.iter().map(|example| example.judge(&rubric, &grader));
        let trials: Vec<Trial> = trials.inspect(|_| done()).collect();

        let right = self.all.iter().zip(&trials).filter(|(it, trial)| {
            trial.ruled == Ok(Accepted) && !trial.is_surprise && it.submission.files.len() == 1
        });
        // Mutants can be made only of Python.
        let model = right
            .flat_map(|(it, _)| &it.submission.files)
            .min_by_key(|(name, _)| !name.ends_with(".py"));
        problem.model = model.map(|(name, file)| (name.clone(), file.clone()));
        Ok(trials)
    }

    /// The least limit within which every accepted example could run so many `times` over.
    fn seconds(&self, rubric: &mut Rubric, grader: &Grader, times: f64) -> Option<u64> {
        let mut least = None;
        for example in self.all.iter().filter(|example| example.allowed == [Accepted]) {
            let from = least.unwrap_or(0);
            let ruled = LIMITS.into_iter().filter(|&seconds| seconds >= from).map(|seconds| {
                rubric.limits.cpu_ms = (seconds as f64 * 1000.0 / times).ceil() as u64;
                (seconds, example.judge(rubric, grader).ruled)
            });
            let mut in_time = ruled.filter(|(_, ruled)| *ruled != Ok(TimeLimit));
            if let Some((seconds, Ok(Accepted))) = in_time.next() {
                least = Some(seconds);
            }
        }
        least
    }
}

impl Example {
    fn judge(&self, rubric: &Rubric, grader: &Grader) -> Trial {
        let Submission { id, files, .. } = &self.submission;
        if !files.keys().any(|name| rubric.languages.runs(name)) || files.values().any(is_python_2)
        {
            let ruled = Err("its language is not supported".to_owned());
            return Trial { path: id.clone(), ruled, is_surprise: false };
        }
        let card = Scorecard::new(id, &rubric.outline, grader.grade(rubric, &self.submission));
        let mut verdicts = card.lines.iter().map(|scored| &scored.verdict);
        let ruled = match verdicts.find(|verdict| verdict.outcome != Outcome::Pass) {
            None => Ok(Accepted),
            Some(verdict) => match (&verdict.outcome, verdict.evidence.first()) {
                (Outcome::Fail { .. }, Some(Evidence::Run(dialogue))) => Ok(Ruled::of(dialogue)),
                (
                    Outcome::Fail { reason, .. }
                    | Outcome::Pending { reason, .. }
                    | Outcome::Error { reason },
                    _,
                ) => Err(reason.clone()),
                (Outcome::Pass, _) => Ok(Accepted),
            },
        };
        let earns_too_little = id.split('/').nth(1) == Some(PARTLY) && card.score() == Points::ZERO;
        let is_surprise =
            ruled.as_ref().is_ok_and(|ruled| earns_too_little || !self.allowed.contains(ruled));
        Trial { path: id.clone(), ruled, is_surprise }
    }
}

/// The format tells the two Pythons apart by the first line.
fn is_python_2(file: &File) -> bool {
    let first = file.bytes.split(|&byte| byte == b'\n').next().unwrap_or_default();
    first.starts_with(b"#!") && String::from_utf8_lossy(first).contains("python2")
}

impl Ruled {
    fn of(failed: &Dialogue) -> Self {
        match &failed.ending {
            _ if failed.rejected => WrongAnswer,
            Ending::Limit(Limit::Cpu | Limit::Stalled | Limit::Deadlock) => TimeLimit,
            Ending::Exited(0) | Ending::Limit(Limit::Output) => WrongAnswer,
            Ending::Crashed(crash) if crash.kind == Crash::COMPILE_ERROR => Self::CompileError,
            _ => RunTimeError,
        }
    }
}

impl fmt::Display for Trial {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match &self.ruled {
            Err(reason) => return write!(f, "not judged: {reason}"),
            Ok(Accepted) => "accepted",
            Ok(WrongAnswer) => "wrong answer",
            Ok(TimeLimit) => "time limit exceeded",
            Ok(RunTimeError) => "run-time error",
            Ok(Ruled::CompileError) => "compile error",
        })?;
        f.write_str(if self.is_surprise { ", which is not what its folder says" } else { "" })
    }
}
