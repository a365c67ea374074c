//! Grades into a gradebook: whatever has no up-to-date result, and reviewers' corrected copies.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};
use std::{env, iter, thread};

use anyhow::{Context, Result, anyhow, bail, ensure};
use rayon::prelude::*;

use super::assignment::adapt;
use super::{Grader, load};
use crate::gradebook::{Draft, Gradebook, Recipe, Version};
use crate::rubric::Rubric;
use crate::run::{Containment, Settings};
use crate::types::Graded;

/// A commit waits for the disk, so results share one. This much work is all that a kill can undo.
const COMMIT_EVERY: Duration = Duration::from_millis(500);
/// Bounds the results in memory when they come faster than they are stored.
const LARGEST_BATCH: usize = 64;

/// Grades `due` from the stored files, calling `graded_one` after each, and commits as it goes.
pub fn class(
    book: &mut Gradebook,
    due: &[Version],
    (rubric, grader): (&Rubric, &Grader),
    graded_one: impl Fn() + Sync,
) -> Result<()> {
    let dir = book.dir().to_owned();
    let (sender, results) = mpsc::sync_channel(LARGEST_BATCH);
    // A connection serves one thread, so each job has its own.
    let job = |book: &mut Result<Gradebook>, version| {
        let book = book.as_ref().map_err(|error| anyhow!("{error:#}"))?;
        let graded = grader.grade_and_record(rubric, &book.files_of(version)?);
        graded_one();
        Ok((version, graded))
    };
    grader.pool.0.in_place_scope(|scope| {
        scope.spawn(|_| {
            let graded = due.iter().par_bridge().map_init(|| Gradebook::open(&dir), job);
            // Sending fails once storing has, which stops the jobs and is reported there.
            let _ = graded.try_for_each_with(sender, |sender, graded| sender.send(graded).ok());
        });
        store(book, results)
    })
}

fn store(book: &mut Gradebook, results: Receiver<Result<(&Version, Graded)>>) -> Result<()> {
    while let Ok(first) = results.recv() {
        let deadline = Instant::now() + COMMIT_EVERY;
        let next = || results.recv_timeout(deadline.saturating_duration_since(Instant::now())).ok();
        let rest = iter::from_fn(next).take(LARGEST_BATCH - 1);
        book.store_results(&iter::once(first).chain(rest).collect::<Result<Vec<_>>>()?)?;
    }
    Ok(())
}

/// Regrades a corrected copy of a submission, so that one missing bracket need not cost every line.
pub fn correct(book: &mut Gradebook, draft: Draft) -> Result<()> {
    // Outside any transaction, so that other people's decisions need not wait for the runs.
    let rubric = rubric_of(book)?;
    let settings = adapt(settings(book.recipe(), &[book.dir()])?, &rubric)?;
    let grader = Grader::new(settings, Some(NonZeroUsize::MIN))?;
    let graded = grader.grade_and_record(&rubric, &draft.copy);
    if let Some(trouble) = graded.0.first_error() {
        bail!("the corrected copy could not be graded: {trouble}");
    }
    book.store_correction(draft, &grader.engine(&rubric), &graded)
}

/// The rubric that the class was graded by.
pub fn rubric_of(book: &Gradebook) -> Result<Rubric> {
    let assignment = &book.recipe().assignment;
    let rubric = rubric(book.recipe()).with_context(|| {
        format!("the class was graded by {assignment}, which is needed to run a program again")
    })?;
    ensure!(
        rubric.fingerprint == book.fingerprint(),
        "{assignment} has changed since the class was graded; run `grader grade` again first"
    );
    Ok(rubric)
}

/// The rubric, and a grader for it whose programs cannot read the `private` paths. Finding Python
/// takes as long as reading a rubric, so both are done at once.
pub fn prepare(
    recipe: &Recipe,
    private: &[&Path],
    jobs: Option<NonZeroUsize>,
) -> Result<(Rubric, Grader)> {
    thread::scope(|scope| {
        let search = || settings(recipe, private).inspect(|it| drop(it.interpreter()));
        let settings = thread::Builder::new().spawn_scoped(scope, search)?;
        let rubric = rubric(recipe)?;
        let settings = settings.join().map_err(|_| anyhow!("cannot look for Python"))??;
        let grader = Grader::new(adapt(settings, &rubric)?, jobs)?;
        Ok((rubric, grader))
    })
}

fn rubric(recipe: &Recipe) -> Result<Rubric> {
    if Rubric::bundled_ids().contains(&recipe.assignment) {
        return load(&recipe.assignment);
    }
    load(&locate(recipe, &recipe.assignment).to_string_lossy())
}

fn settings(recipe: &Recipe, private: &[&Path]) -> Result<Settings> {
    let python = recipe.python.as_deref().map(|python| locate(recipe, python));
    let containment = if recipe.sandbox { Containment::Required } else { Containment::Off };
    let mut settings = Settings::new(python.as_deref(), containment)?;
    private.iter().for_each(|path| settings.hide(path));
    Ok(settings)
}

/// Where a path led when `grade` was run. On another machine it is taken as typed.
fn locate(recipe: &Recipe, typed: &str) -> PathBuf {
    let then = Path::new(&recipe.from).join(typed);
    let is_here = env::current_dir().is_ok_and(|here| here == Path::new(&recipe.from));
    if then.exists() && !is_here { then } else { typed.into() }
}
