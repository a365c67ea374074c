//! Proves a rubric with versions of its model solutions: it must catch the faulty ones and pass the
//! harmless ones.

mod faulty;
mod fixed;
mod harmless;
mod model;
mod record;
mod survey;
mod trial;
mod wording;

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use indicatif::ProgressBar;
pub use survey::Survey;

use self::fixed::Fixed;
use self::model::Model;
use self::record::Record;
use self::trial::{Bench, Purpose, Version};
use crate::grade::Grader;
use crate::intake::is_notebook;
use crate::rubric::{Method, Program, Rubric};
use crate::source::Grammar;
use crate::text::decode;

/// Grades every version of every Python model solution, on all cores.
pub fn survey(mut rubric: Rubric, grader: &Grader, progress: &ProgressBar) -> Result<Survey> {
    let record = Record::read(&rubric.mutants)?;
    let (mut models, mut unproved) = (Vec::new(), Vec::new());
    for program in &rubric.programs {
        match python_model(program) {
            Some(path) => models.push(read(program, path)?),
            None => unproved.push(program.name.clone()),
        }
    }
    ensure!(
        !models.is_empty(),
        "--mutants needs a Python model solution, and {} has none; name one with `model` in a [[program]]",
        rubric.outline.id
    );
    let mut written = planted(&rubric, &record, &models)?;
    let mut generated = Vec::new();
    for model in &models {
        let program = rubric.program(&model.program).context("a model has no program")?;
        let harmless = harmless::versions(model, &Fixed::by(&rubric, program));
        written.extend(harmless.into_iter().map(|(name, text)| Version {
            model,
            text,
            purpose: Purpose::Harmless(name),
        }));
        let faulty = faulty::versions(model).into_iter();
        generated.extend(faulty.map(|(change, text)| Version {
            model,
            text,
            purpose: Purpose::Faulty(change),
        }));
    }
    progress.set_length((written.len() + generated.len()) as u64);

    let bench = Bench { grader, progress };
    let mut trials = bench.try_all(&rubric, written)?;
    bench.shorten_limits(&mut rubric, &models);
    trials.extend(bench.try_all(&rubric, generated)?);
    Ok(Survey::new(&rubric, &record, &trials, unproved))
}

/// A reference that is written in Python, and is no notebook, serves as the model too.
fn python_model(program: &Program) -> Option<&Path> {
    let is_python = |path: &&Path| {
        let name = path.to_string_lossy();
        Grammar::of(&name).is_some_and(Grammar::is_python) && !is_notebook(&name)
    };
    [&program.model, &program.reference].into_iter().filter_map(Option::as_deref).find(is_python)
}

fn read(program: &Program, path: &Path) -> Result<Model> {
    let bytes =
        fs::read(path).with_context(|| format!("cannot read the model {}", path.display()))?;
    let own_name = path.file_name().unwrap_or_default().to_string_lossy();
    let file = if program.file.ends_with(".py") && !program.file.contains('*') {
        &program.file
    } else {
        &*own_name
    };
    Ok(Model::new(&program.name, file, &decode(&bytes)))
}

fn planted<'a>(rubric: &Rubric, record: &Record, models: &'a [Model]) -> Result<Vec<Version<'a>>> {
    let version = |fault: &record::Fault| {
        let rule = rubric.lines().find(|(line, _)| line.id == fault.line).map(|(_, rule)| rule);
        let Some(rule) = rule.filter(|rule| matches!(rule.method, Method::Run { .. })) else {
            bail!("the rubric has no such run line");
        };
        let model = models.iter().find(|model| rule.programs.contains(&model.program));
        let model = model.context("its program has no Python model")?;
        Ok(Version {
            model,
            text: fault.plant(model)?,
            purpose: Purpose::Planted(fault.line.clone()),
        })
    };
    let place = |fault: &record::Fault| {
        format!("in {}, the fault for {}", rubric.mutants.display(), fault.line)
    };
    record.faults.iter().map(|fault| version(fault).with_context(|| place(fault))).collect()
}
