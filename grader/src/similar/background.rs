//! What a class is compared in the light of: code that was handed out, and work from elsewhere.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::profile::{Profile, Starter};
use crate::grade::Pool;
use crate::intake;
use crate::lms;
use crate::source::Grammar;
use crate::types::{Expected, Files, Submission};

#[derive(Default)]
pub struct Background {
    pub(super) starter: Starter,
    pub(super) outside: Vec<Profile>,
}

impl Background {
    /// `handout` is what the assignment itself gives out, and `starter` whatever else was.
    pub fn read(
        handout: Files,
        starter: &[PathBuf],
        against: &[PathBuf],
        expected: &[Expected],
    ) -> Result<Self> {
        let mut background = Self::default();
        background.starter.add(&Submission { files: handout, ..Submission::default() });
        for path in starter {
            let handout = intake::open(path).context("cannot read --starter")?;
            ensure!(
                background.starter.add(&handout),
                "{} holds no source files; give --starter the code that was handed out",
                path.display()
            );
        }
        for path in against {
            let profiles = outside(path, expected).context("cannot read --against")?;
            ensure!(
                profiles.iter().any(|profile| !profile.documents.is_empty()),
                "{} holds no source files; give --against an earlier class, or solutions",
                path.display()
            );
            background.outside.extend(profiles);
        }
        Ok(background)
    }
}

/// A class and the source files beside it, or else one submission. Each id begins with the path,
/// since another term may have used the same ids.
fn outside(path: &Path, expected: &[Expected]) -> Result<Vec<Profile>> {
    let label = path.display().to_string().replace('\\', "/");
    let label = label.trim_end_matches('/');
    let profile = |submission: Submission, id: String| Profile {
        id,
        outside: true,
        ..Profile::new(&submission, expected)
    };
    let Ok(class) = lms::open_class(path, expected) else {
        return Ok(vec![profile(intake::open(path)?, label.to_owned())]);
    };
    let mut profiles = Pool::new(None)?.map(&class.students, |student| {
        Ok(profile(class.read(student)?, format!("{label}/{}", student.id)))
    })?;
    for loose in class.download.unassigned.iter().filter(|entry| Grammar::of(&entry.path).is_some())
    {
        let id = format!("{label}/{}", loose.path);
        profiles.push(match intake::open(&path.join(&loose.path)) {
            Ok(submission) => profile(submission, id),
            Err(_) => Profile {
                notes: vec![format!("It is not compared: {}.", loose.reason)],
                ..profile(Submission::default(), id)
            },
        });
    }
    Ok(profiles)
}
