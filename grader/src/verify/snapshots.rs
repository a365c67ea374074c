//! Compares the references' transcripts with their snapshots, and proposes updates as insta does.
//!
//! The test suite uses insta itself. `grader verify` cannot: insta makes snapshots only through
//! macros that need a Cargo workspace and panic on a mismatch, and an instructor has no workspace.

use std::path::Path;
use std::{env, fs};

use anyhow::{Context, Result};

use super::Proof;
use crate::grade::Grader;
use crate::judge;
use crate::rubric::snapshot::Snapshot;
use crate::rubric::{Fixture, Rubric};
use crate::types::{Outcome, Submission};

pub fn compare(rubric: &Rubric, references: &Submission, grader: &Grader) -> Result<Proof> {
    let mut checks = Vec::new();
    for program in rubric.programs.iter().filter(|program| program.reference.is_some()) {
        for (fixture, recorded) in
            grader.with_runner(|runner| judge::record(rubric, program, references, runner))?
        {
            let Some(path) = &fixture.snapshot_path else { continue };
            let id = format!("{}/{}", program.name, fixture.name);
            let outcome = outcome(fixture, &recorded, path, &program.name)?;
            checks.push((id, "The reference matches its snapshot", outcome));
        }
    }
    Ok(Proof::of("snapshots", &rubric.outline, checks))
}

fn outcome(fixture: &Fixture, recorded: &Snapshot, path: &Path, program: &str) -> Result<Outcome> {
    let pending = path.with_added_extension("new");
    if fixture.snapshot.as_ref().is_some_and(|stored| stored.stands_for(recorded)) {
        // A proposal from an earlier run no longer holds.
        fs::remove_file(pending).ok();
        return Ok(Outcome::Pass);
    }
    let stored = fixture.snapshot.as_ref().map(Snapshot::body).unwrap_or_default();
    let mut reason = format!(
        "The reference does not match {}.\n{}",
        path.display(),
        judge::diff(&stored, &recorded.body())
    );
    let target = match env::var("INSTA_UPDATE").as_deref() {
        Ok("always" | "force") => path,
        Ok("no") => return Ok(Outcome::failed(reason)),
        Ok("auto") | Err(_) if env::var_os("CI").is_some() => return Ok(Outcome::failed(reason)),
        _ => &pending,
    };
    fs::create_dir_all(path.parent().unwrap_or(path))
        .and_then(|()| fs::write(target, fixture.snapshot_file(program, recorded)))
        .with_context(|| format!("cannot write {}", target.display()))?;
    reason += "If that is meant, accept it with `grader record` or `cargo insta review`.";
    Ok(if target == path { Outcome::Pass } else { Outcome::failed(reason) })
}
