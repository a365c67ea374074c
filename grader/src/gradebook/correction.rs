//! A reviewer's corrected copy of a submission, whose verdicts stand in for the hand-in's.

use anyhow::{Result, bail, ensure};
use serde::Deserialize;
use similar::TextDiff;

use super::Gradebook;
use super::edit::stated;
use super::ledger::{Step, Subject, Word};
use super::results::Version;
use super::standing::corrected_copy;
use crate::text::decode;
use crate::types::{Files, Graded, Points, Submission};

/// New text for one file. It adds to the student's earlier corrections of other files.
#[derive(Clone, Debug, Deserialize)]
pub struct Correction {
    /// Its path as handed in.
    pub file: String,
    pub text: String,
    /// For all of the student's corrections together.
    pub deduction: Points,
    pub reason: String,
}

/// A corrected copy that has yet to be graded.
pub struct Draft {
    pub copy: Submission,
    /// The rubric's fingerprint, and the files that the correction was made on.
    rubric: String,
    original: String,
    before: Files,
    step: Step,
    diff: String,
    deduction: Points,
    reason: String,
}

impl Gradebook {
    /// The files that the verdicts are of: the corrected copy, or else the hand-in.
    pub fn corrected(&self, id: &str) -> Result<Submission> {
        self.read(|| {
            let record = self.record(id)?;
            let entries = self.entries(id)?;
            let copy = entries.values().find_map(|entry| corrected_copy(entry, &record));
            self.version(&record, copy.unwrap_or(&record.digest))
        })
    }

    pub fn draft_correction(
        &self,
        person: &str,
        id: &str,
        correction: Correction,
    ) -> Result<Draft> {
        let Correction { file, text, deduction, reason } = correction;
        let (step, reason) = (Step::new(person)?, stated(&reason)?);
        let max = self.outline().max();
        ensure!(
            (Points::ZERO..=max).contains(&deduction),
            "a deduction takes off 0 to {max} points, not {deduction}"
        );
        let record = self.record(id)?;
        let original = self.version(&record, &record.digest)?;
        let before = self.corrected(id)?;
        let mut copy = before.clone();
        let Some(corrected) = copy.files.get_mut(&file) else {
            let files: Vec<&str> = original.files.keys().map(String::as_str).collect();
            bail!("{id:?} handed in no file {file:?}, only {files:?}");
        };
        corrected.bytes = text.as_bytes().into();
        let diff = diff(&original.files, &copy.files);
        // A file saved again in an encoding that runs is a correction too, though no line differs.
        ensure!(
            copy.files != original.files,
            "{file:?} is as it was handed in: nothing to correct"
        );
        let (rubric, original, before) = (self.setup.rubric.clone(), record.digest, before.files);
        Ok(Draft { copy, rubric, original, before, step, diff, deduction, reason })
    }

    pub fn store_correction(&mut self, draft: Draft, engine: &str, graded: &Graded) -> Result<()> {
        let Draft { copy, rubric, original, before, step, diff, deduction, reason } = draft;
        let id = &copy.id;
        self.write(|book| {
            ensure!(
                book.setup.rubric == rubric
                    && book.record(id)?.digest == original
                    && book.corrected(id)?.files == before,
                "the rubric or the submission changed meanwhile; make the correction again"
            );
            let copy = book.store_files(&copy)?;
            let version =
                Version { student: id.clone(), original: original.clone(), digest: copy.clone() };
            book.store_result(&version, engine, graded)?;
            let word = Word::Corrected { original, copy, diff, deduction, reason };
            book.say(&step, id, Subject::Correction, Some(word)).map(drop)
        })
    }
}

fn diff(original: &Files, copy: &Files) -> String {
    let changed = original.iter().zip(copy.values()).filter(|((_, old), new)| old != new);
    let diffs = changed.map(|((path, old), new)| {
        let (old, new) = (decode(&old.bytes), decode(&new.bytes));
        let diff = TextDiff::from_lines(&old, &new);
        diff.unified_diff().header(path, &format!("{path} (corrected)")).to_string()
    });
    diffs.collect()
}
