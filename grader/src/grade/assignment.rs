//! Loads an assignment, ready to be judged, and says how its programs are run.

use std::env;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::judge::GLOBALS;
use crate::rubric::Rubric;
use crate::run::{Containment, Settings};

/// A bundled assignment by its id, a rubric by its path or its folder's, or a package.
pub fn load(assignment: &str) -> Result<Rubric> {
    Rubric::load(assignment, &GLOBALS)
}

pub fn bundled() -> Result<Vec<Rubric>> {
    Rubric::bundled_ids().iter().map(|id| load(id)).collect()
}

/// Loads an assignment with its solutions in reach: a bundled one from the checkout around us.
/// Its snapshots need not have been recorded.
pub fn load_with_solutions(assignment: &str) -> Result<Rubric> {
    if !Rubric::bundled_ids().iter().any(|id| id == assignment) {
        return Rubric::load_unrecorded(assignment, &GLOBALS);
    }
    let starts = [env::current_dir(), env::current_exe()].map(Result::unwrap_or_default);
    let roots = starts.iter().flat_map(|start| start.ancestors());
    let mut checkouts = roots.filter(|root| root.join("reference/Cargo.toml").is_file());
    let path = checkouts.next().map(|root| root.join(Rubric::bundled_path(assignment)));
    let path = path.filter(|path| path.is_file()).with_context(|| {
        format!(
            "{assignment} needs a checkout of the grader's repository for this, since the installed \
             grader holds no solutions; run the command inside one"
        )
    })?;
    Rubric::load_unrecorded(
        &path.strip_prefix(&starts[0]).unwrap_or(&path).to_string_lossy(),
        &GLOBALS,
    )
}

/// Adds an assignment's languages to the settings, and hides its answers. A machine that lacks what
/// the assignment needs would fail right programs, so it is refused.
pub(super) fn adapt(mut settings: Settings, rubric: &Rubric) -> Result<Settings> {
    let unmet = |(need, found): (_, Result<_>)| Some(format!("\n  {need}: {}", found.err()?));
    let unmet: String = settings.meets(&rubric.needs)?.into_iter().filter_map(unmet).collect();
    ensure!(unmet.is_empty(), "{} needs what this computer lacks:{unmet}", rubric.outline.id);
    settings.languages = rubric.languages.clone();
    rubric.private_paths().iter().for_each(|path| settings.hide(path));
    Ok(settings)
}

/// How to run an assignment's programs, contained if this machine allows.
pub fn settings(rubric: &Rubric, python: Option<&Path>) -> Result<Settings> {
    adapt(Settings::new(python, Containment::WhereAvailable)?, rubric)
}
