//! Grades versions of a model solution, each on its own program's lines alone.

use anyhow::Result;
use indicatif::ProgressBar;

use super::faulty::Change;
use super::model::Model;
use crate::grade::Grader;
use crate::judge;
use crate::rubric::Rubric;
use crate::rubric::snapshot::Snapshot;
use crate::types::{File, Kind, Limits, Outcome, Submission, Verdict};

/// Many mutants loop for ever, and waiting out the rubric's own limits would take most of the time.
const SHORT_CPU_MS: u64 = 300;
const SHORT_OUTPUT_KB: u64 = 64;

/// The short limits are used only if the models would pass with this many times less.
const MARGIN: u64 = 4;

pub struct Version<'a> {
    pub model: &'a Model,
    pub text: String,
    pub purpose: Purpose,
}

pub enum Purpose {
    Faulty(Change),
    /// To fail the line with this id alone.
    Planted(String),
    /// What it does differently.
    Harmless(&'static str),
}

pub struct Trial<'a> {
    pub version: Version<'a>,
    /// The verdicts that are no pass.
    pub lost: Vec<Verdict>,
    /// It lost nothing, and does just what the model does on every fixture.
    pub is_alike: bool,
}

pub struct Bench<'a> {
    pub grader: &'a Grader,
    pub progress: &'a ProgressBar,
}

impl Bench<'_> {
    /// The trials come in the order of the versions.
    pub fn try_all<'a>(
        &self,
        rubric: &Rubric,
        versions: Vec<Version<'a>>,
    ) -> Result<Vec<Trial<'a>>> {
        self.grader.pool.map(versions, |version| {
            self.progress.inc(1);
            trial(rubric, version, self.grader)
        })
    }

    pub fn shorten_limits(&self, rubric: &mut Rubric, models: &[Model]) {
        let usual = rubric.limits;
        let short = |divisor: u64| Limits {
            cpu_ms: usual.cpu_ms.min(SHORT_CPU_MS / divisor),
            output_kb: usual.output_kb.min(SHORT_OUTPUT_KB / divisor),
            ..usual
        };
        rubric.limits = short(MARGIN);
        let is_enough = models.iter().all(|it| lost(rubric, it, &it.text, self.grader).is_empty());
        rubric.limits = if is_enough { short(1) } else { usual };
    }
}

fn trial<'a>(rubric: &Rubric, version: Version<'a>, grader: &Grader) -> Result<Trial<'a>> {
    let model = version.model;
    let mut lost = lost(rubric, model, &version.text, grader);
    if let Purpose::Harmless(_) = version.purpose {
        // It is written to behave well, not to read well.
        lost.retain(|it| rubric.outline.line(&it.line).is_some_and(|line| line.kind == Kind::Run));
    }
    let is_alike = lost.is_empty()
        && matches!(version.purpose, Purpose::Faulty(_))
        && behaviour(rubric, model, &version.text, grader)?
            == behaviour(rubric, model, &model.text, grader)?;
    Ok(Trial { version, lost, is_alike })
}

/// With one file handed in, the other programs' lines cost no runs.
fn submission(model: &Model, text: &str) -> Submission {
    let file = File { bytes: text.as_bytes().into(), executable: false };
    Submission { files: [(model.file.clone(), file)].into(), ..Submission::default() }
}

fn lost(rubric: &Rubric, model: &Model, text: &str, grader: &Grader) -> Vec<Verdict> {
    let verdicts = grader.grade(rubric, &submission(model, text)).verdicts;
    let own = verdicts.into_iter().zip(rubric.lines()).filter(|(_, (line, rule))| {
        line.kind != Kind::Judgement && rule.programs.contains(&model.program)
    });
    own.map(|(verdict, _)| verdict).filter(|verdict| verdict.outcome != Outcome::Pass).collect()
}

fn behaviour(rubric: &Rubric, model: &Model, text: &str, grader: &Grader) -> Result<Vec<Snapshot>> {
    let Some(program) = rubric.program(&model.program) else { return Ok(Vec::new()) };
    let recorded = grader
        .with_runner(|runner| judge::record(rubric, program, &submission(model, text), runner))?;
    Ok(recorded.into_iter().map(|(_, snapshot)| snapshot).collect())
}
