//! Records every snapshot again, after a change to a solution or a fixture.

use std::fs;

use anyhow::{Context, Result, bail};

use super::take::{Unsound, is_sound};
use super::{Changes, statements};
use crate::judge::{self, Rehearsal};
use crate::rubric::snapshot::Snapshot;
use crate::rubric::{Fixture, Program, Rubric};
use crate::run::Runner;
use crate::text::{decode, fits};
use crate::types::Submission;

#[derive(Default)]
pub struct Refreshed {
    pub changes: Changes,
    /// For each snapshot that is new or changed, its fixture and a diff.
    pub diffs: Vec<(String, String)>,
    pub unchanged: usize,
}

pub fn refresh(
    rubric: &Rubric,
    programs: &[&Program],
    references: &Submission,
    runner: &mut dyn Runner,
) -> Result<Refreshed> {
    let mut refreshed = Refreshed::default();
    for program in programs {
        let mut rehearsal = Rehearsal::new(rubric, program, references, runner)?;
        for fixture in &program.fixtures {
            let Some(path) = &fixture.snapshot_path else { continue };
            let recorded = Snapshot::from(&rehearsal.play(fixture)?);
            if fixture.snapshot.as_ref().is_some_and(|stored| is_fresh(stored, &recorded)) {
                refreshed.unchanged += 1;
                continue;
            }
            // Such a snapshot holds no answers, so every student would pass.
            if !is_sound(&recorded.ending) && !should_crash(rubric, program, fixture) {
                bail!("on fixture {}, {}", fixture.name, Unsound(recorded.ending));
            }
            let slip = statements::require_sound(&recorded.steps);
            slip.with_context(|| format!("cannot record fixture {}", fixture.name))?;
            // The snapshot of a fixture that has changed is not loaded, but is still of interest.
            let old = fs::read(path).ok().and_then(|bytes| Snapshot::parse(&decode(&bytes)).ok());
            let old = old.as_ref().map(Snapshot::body).unwrap_or_default();
            let diff = judge::diff(&old, &recorded.body());
            // Less its heading, which speaks of a student's run.
            let diff = diff.split_inclusive('\n').skip(2).collect();
            refreshed.diffs.push((format!("{}/{}", program.name, fixture.name), diff));
            refreshed.changes.write(path.clone(), fixture.snapshot_file(&program.name, &recorded));
        }
    }
    Ok(refreshed)
}

/// A snapshot holds without its pictures, or with older images of its plots, but should have them.
fn is_fresh(stored: &Snapshot, recorded: &Snapshot) -> bool {
    let looks = |snapshot: &Snapshot| {
        let pictures = snapshot.pictures.iter();
        pictures.map(|it| it.plot().map(|plot| plot.image.clone())).collect::<Vec<_>>()
    };
    stored.stands_for(recorded) && looks(stored) == looks(recorded)
}

fn should_crash(rubric: &Rubric, program: &Program, fixture: &Fixture) -> bool {
    let crashing = rubric.checks_of(program).filter(|check| check.crashes == Some(true));
    crashing.flat_map(|check| check.fixture.iter()).any(|pattern| fits(pattern, &fixture.name))
}
