//! What a class is graded by, kept so that later commands need only the folder.

use anyhow::{Result, bail, ensure};
use serde::{Deserialize, Serialize};

use super::Gradebook;
use super::shard::Cut;
use super::store::Json;
use crate::rubric::Rubric;
use crate::types::{Outline, Terms};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Setup {
    pub(super) outline: Outline,
    /// The rubric's fingerprint. A result with another one does not count.
    pub(super) rubric: String,
    /// The grader's and the interpreter's versions. A result with others counts until `grade` has
    /// replaced it, so that a correction made on an assistant's machine is good here too.
    pub(super) engine: String,
    pub(super) recipe: Recipe,
    pub(super) cut: Option<Cut>,
    /// As they stand in the ledger. They outlast any number of gradings. Format 1 has none.
    #[serde(default)]
    pub(super) terms: Terms,
}

/// How `grade` was asked to run, which is how a corrected copy is run too.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Recipe {
    /// A bundled id or a path, as typed in the folder `from`.
    pub assignment: String,
    pub python: Option<String>,
    pub from: String,
    pub sandbox: bool,
}

impl Setup {
    pub fn new(recipe: Recipe, rubric: &Rubric, engine: String, cut: Option<Cut>) -> Self {
        Self {
            outline: rubric.outline.clone(),
            rubric: rubric.fingerprint.clone(),
            engine,
            recipe,
            cut,
            terms: Terms::default(),
        }
    }
}

impl Gradebook {
    pub fn recipe(&self) -> &Recipe {
        &self.setup.recipe
    }

    /// The fingerprint of the rubric that the class was graded by.
    pub fn fingerprint(&self) -> &str {
        &self.setup.rubric
    }

    /// Takes on a new version of the same assignment, noting first where everyone stood.
    pub(super) fn adopt(&mut self, setup: &Setup) -> Result<()> {
        let dir = self.dir.display();
        let (ours, theirs) = (&self.setup.outline.id, &setup.outline.id);
        ensure!(
            ours == theirs,
            "{dir} is the gradebook of {ours}, not of {theirs}; choose another folder for --out"
        );
        let shard = |setup: &Setup| setup.cut.as_ref().map(|cut| cut.shard);
        if shard(&self.setup) != shard(setup) {
            let held = shard(&self.setup).map_or("a whole class".into(), |s| format!("shard {s}"));
            bail!("{dir} holds {held}; each shard, and the whole class, needs its own --out");
        }
        self.take_baseline()?;
        if (&self.setup.outline, &self.setup.rubric, &self.setup.engine)
            != (&setup.outline, &setup.rubric, &setup.engine)
        {
            self.touch_everyone()?;
        }
        self.setup = Setup { terms: self.setup.terms.clone(), ..setup.clone() };
        self.execute("UPDATE setup SET json = ?1", [Json(&self.setup)]).map(drop)
    }
}
