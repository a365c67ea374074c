//! Works out which assignment a student's files are for.

use std::fs;
use std::path::Path;

use anyhow::{Result, anyhow, bail};

use super::{Grader, bundled};
use crate::intake;
use crate::rubric::{Rubric, tidy};
use crate::text::listed;
use crate::types::{Found, Kind, Outcome, Submission};

/// A program for another assignment passes a line or so by chance: any output may be a title.
const LEAST_PERCENT_PASSED: usize = 34;

/// A larger folder is a home or a download folder, whose programs nobody has asked us to run.
const MOST_FILES_TRIED: usize = 20;

/// The path of the one package that lies in a folder, or beside a file.
pub fn package_in(place: &Path) -> Result<Option<String>> {
    let folder = if place.is_dir() { place.to_owned() } else { place.with_file_name(".") };
    let is_package = |name: &str| {
        // A browser may add an ending of its own.
        let endings = [".grader", ".grader.json", ".grader.txt"];
        !name.starts_with('.') && endings.iter().any(|end| name.to_lowercase().ends_with(end))
    };
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let entries = entries.filter(|entry| is_package(&entry.file_name().to_string_lossy()));
    let paths = entries.map(|entry| tidy(&entry.path())).filter(|path| path.is_file());
    let mut paths: Vec<String> = paths.map(|path| path.to_string_lossy().into_owned()).collect();
    paths.sort();
    if paths.len() > 1 {
        bail!(
            "there are several assignments here: {}. Keep only the one that you are doing, or add \
             its name to the command",
            listed(&paths)
        );
    }
    Ok(paths.pop())
}

/// Finds a bundled assignment. Goes by the files' names, and where those say nothing, by how the programs behave.
pub fn recognise(submission: &Submission, path: &Path, python: Option<&Path>) -> Result<Rubric> {
    let mut rubrics = bundled()?;
    let mut fits: Vec<bool> = rubrics.iter().map(|rubric| is_named(rubric, submission)).collect();
    if !fits.contains(&true) && submission.files.len() <= MOST_FILES_TRIED {
        for (fits, rubric) in fits.iter_mut().zip(&rubrics) {
            *fits = has_a_program(rubric, submission)
                && percent_passed(rubric, submission, &Grader::single(rubric, python)?)
                    >= LEAST_PERCENT_PASSED;
        }
    }
    let fitting: Vec<usize> = (0..rubrics.len()).filter(|&index| fits[index]).collect();
    match fitting[..] {
        [only] => Ok(rubrics.swap_remove(only)),
        [] => Err(choose("cannot tell which assignment", path, rubrics.iter())),
        _ => {
            let choices = fitting.iter().map(|&index| &rubrics[index]);
            Err(choose("cannot tell which of these assignments", path, choices))
        }
    }
}

/// Whether a file has the name of one of the rubric's programs.
fn is_named(rubric: &Rubric, submission: &Submission) -> bool {
    let names = rubric.programs.iter().flat_map(|program| [&program.name, &program.file]);
    let mut names = names.filter(|name| !name.starts_with('*'));
    names.any(|name| submission.files.keys().any(|file| intake::is_named(file, name)))
}

fn has_a_program(rubric: &Rubric, submission: &Submission) -> bool {
    let arranged = intake::arrange(submission, &rubric.expected());
    arranged.programs.values().any(|found| matches!(found, Found::File(_)))
}

fn percent_passed(rubric: &Rubric, submission: &Submission, grader: &Grader) -> usize {
    let verdicts = grader.grade(rubric, submission).verdicts;
    let lines = rubric.outline.lines.iter().zip(&verdicts);
    let ran: Vec<_> = lines.filter(|(line, _)| line.kind == Kind::Run).collect();
    let passed = ran.iter().filter(|(_, verdict)| verdict.outcome == Outcome::Pass).count();
    (100 * passed).checked_div(ran.len()).unwrap_or(0)
}

fn choose<'a>(
    problem: &str,
    path: &Path,
    rubrics: impl Iterator<Item = &'a Rubric>,
) -> anyhow::Error {
    let (place, argument) = match path.to_string_lossy() {
        here if here == "." => ("this folder".into(), String::new()),
        spaced if spaced.contains(' ') => (spaced.clone(), format!(" \"{spaced}\"")),
        path => (path.clone(), format!(" {path}")),
    };
    let choices: String = rubrics
        .map(|Rubric { outline, programs, .. }| {
            let files: Vec<&str> = programs.iter().map(|program| program.file.as_str()).collect();
            let (id, title, files) = (&outline.id, &outline.title, files.join(", "));
            format!("\n\n  grader check {id}{argument}\n      {title} ({files})")
        })
        .collect();
    anyhow!("{problem} {place} is for. Go to the folder with your work, or name one:{choices}")
}
