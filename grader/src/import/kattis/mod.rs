//! Problem packages in the Kattis format, `legacy` and `2025-09`.

mod cases;
mod examples;
mod metadata;
mod scoring;
mod validators;
mod yaml;

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};

pub use self::examples::{Examples, Trial};
use self::metadata::Metadata;
use super::{Case, Problem, name_of, own_id, tree};
use crate::intake::words;
use crate::types::Files;

/// Folders that change how a submission is judged, in ways that a rubric cannot.
const UNSUPPORTED: [(&str, &str); 4] = [
    ("include/", "code that is added to each submission"),
    ("graders/", "a custom grader"),
    ("static_validator/", "a static validator"),
    ("static_validators/", "a static validator"),
];

/// Folders that are for people, or for making the cases.
const UNUSED: [&str; 5] =
    ["attachments/", "generators/", "problem_statement/", "solution/", "statement/"];

pub fn read(source: &Path) -> Result<(Problem, Examples)> {
    let is_used = |path: &str| {
        !UNUSED.iter().any(|folder| path.starts_with(folder))
            && !path.split('/').any(|name| name.starts_with('-'))
    };
    let files = tree::read(source, &is_used)?;
    problem(name_of(source), &files).with_context(|| format!("cannot import {}", source.display()))
}

fn problem(name: String, files: &Files) -> Result<(Problem, Examples)> {
    ensure!(
        files.contains_key(metadata::FILE),
        "it has no {}; for plain .in and .out files, use `grader import pairs`",
        metadata::FILE
    );
    for (folder, what) in UNSUPPORTED {
        if tree::below(files, folder).next().is_some() {
            bail!("{folder} holds {what}, which is not supported");
        }
    }
    let metadata = Metadata::read(files)?;
    let validators = validators::read(files, &metadata)?;
    let data = cases::read(files, &metadata, &validators)?;
    let lines = scoring::lines(&data, &metadata)?;
    let examples = Examples::read(files, &metadata);
    let is_named_for_it = metadata.name.as_deref().is_some_and(|it| words(it) == words(&name));
    let problem = Problem {
        id: if is_named_for_it {
            name.clone()
        } else {
            own_id(&name, data.cases.iter().flat_map(Case::texts))
        },
        title: metadata.name.unwrap_or(name),
        credits: metadata.credits,
        limits: metadata.limits,
        cases: data.cases,
        lines,
        validators,
        model: None,
    };
    Ok((problem, examples))
}
