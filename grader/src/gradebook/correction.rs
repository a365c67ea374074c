//! A reviewer's corrected copy of a submission, whose verdicts stand in for the hand-in's.

use anyhow::{Context, Result, bail, ensure};
use serde::Deserialize;
use similar::TextDiff;

use super::Gradebook;
use super::edit::stated;
use super::ledger::{Row, Step, Subject, Word, standing_row};
use super::reapply::carry;
use super::results::Version;
use crate::text::{decode, encode_like};
use crate::types::{Files, Graded, Points, Submission};

/// New contents for one file. It adds to the student's earlier corrections of other files.
#[derive(Clone, Debug, Deserialize)]
pub struct Correction {
    /// Its path as handed in.
    pub file: String,
    #[serde(rename = "text")]
    pub contents: Contents,
    /// For text: save it as UTF-8, whatever the file was.
    #[serde(default)]
    pub as_utf8: bool,
    /// For all of the student's corrections together.
    pub deduction: Points,
    pub reason: String,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(untagged)]
pub enum Contents {
    /// As typed in an editor. It is saved with the file's own encoding and line ends.
    Text(String),
    Bytes(Vec<u8>),
}

/// A corrected copy that has yet to be graded.
pub struct Draft {
    pub copy: Submission,
    /// The student's stamp, the rubric's fingerprint and the hand-in's digest when it was made.
    pub stamp: String,
    rubric: String,
    original: String,
    step: Step,
    diff: String,
    deduction: Points,
    reason: String,
}

impl Gradebook {
    /// The files that the verdicts are of: the corrected copy, or else the hand-in.
    pub fn corrected(&self, id: &str) -> Result<Submission> {
        let dossier = self.dossier(id)?;
        self.version(&dossier.record, &dossier.files)
    }

    pub fn draft_correction(
        &self,
        person: &str,
        id: &str,
        correction: Correction,
    ) -> Result<Draft> {
        let Correction { file, contents, as_utf8, deduction, reason } = correction;
        self.draft(person, id, deduction, &reason, |original, copy| {
            let Some((handed_in, corrected)) = original.get(&file).zip(copy.get_mut(&file)) else {
                let files: Vec<&str> = original.keys().map(String::as_str).collect();
                bail!("{id:?} handed in no file {file:?}, only {files:?}");
            };
            let bytes = match contents {
                Contents::Bytes(bytes) => bytes,
                Contents::Text(text) if as_utf8 => text.into_bytes(),
                Contents::Text(text) => encoded(&file, &corrected.bytes, &text)?,
            };
            // Another encoding may be what makes it run, though no line differs. Line ends never are.
            let bare = |bytes: &[u8]| Vec::from_iter(bytes.iter().copied().filter(|&b| b != b'\r'));
            let is_unchanged = bare(&bytes) == bare(&handed_in.bytes);
            corrected.bytes = if is_unchanged { handed_in.bytes.clone() } else { bytes.into() };
            ensure!(copy != original, "{file:?} is as it was handed in: nothing to correct");
            Ok(())
        })
    }

    /// Makes the changes of a correction that a resubmission has set aside, in the new files.
    pub fn draft_again(&self, person: &str, id: &str) -> Result<Draft> {
        let (record, rows) = (self.record(id)?, self.rows_on(id, &Subject::Correction)?);
        let Some(Word::Corrected { original, copy, deduction, reason, .. }) =
            standing_row(&rows).and_then(Row::word)
        else {
            bail!("{id:?} has no correction to apply again");
        };
        ensure!(*original != record.digest, "the correction of {id:?} already counts");
        let (old, mended) = (self.version(&record, original)?, self.version(&record, copy)?);
        self.draft(person, id, *deduction, reason, |newer, copy| {
            let unfit = |path| {
                format!("{path} has changed where it was corrected; correct it anew, or clear this")
            };
            for ((path, old), mended) in old.files.iter().zip(mended.files.values()) {
                if old != mended {
                    let file = copy.get_mut(path).with_context(|| unfit(path))?;
                    let [old, mended, newer] = [old, mended, file].map(|it| decode(&it.bytes));
                    let text = carry(&old, &mended, &newer).with_context(|| unfit(path))?;
                    file.bytes = encoded(path, &file.bytes, &text)?.into();
                }
            }
            ensure!(copy != newer, "it changes no line of the new files; correct them anew");
            Ok(())
        })
    }

    /// `mend` is given the hand-in, and changes a copy that has the corrections so far.
    fn draft(
        &self,
        person: &str,
        id: &str,
        deduction: Points,
        reason: &str,
        mend: impl FnOnce(&Files, &mut Files) -> Result<()>,
    ) -> Result<Draft> {
        let (step, reason) = (Step::new(person)?, stated(reason)?);
        let max = self.outline().max();
        ensure!(
            (Points::ZERO..=max).contains(&deduction),
            "a deduction takes off 0 to {max} points, not {deduction}"
        );
        let dossier = self.dossier(id)?;
        let original = self.version(&dossier.record, &dossier.record.digest)?;
        let mut copy = self.version(&dossier.record, &dossier.files)?;
        mend(&original.files, &mut copy.files)?;
        let (diff, stamp) = (diff(&original.files, &copy.files), dossier.stamp(None));
        let (rubric, original) = (self.setup.rubric.clone(), dossier.record.digest);
        Ok(Draft { copy, stamp, rubric, original, step, diff, deduction, reason })
    }

    pub fn store_correction(&mut self, draft: Draft, engine: &str, graded: &Graded) -> Result<()> {
        let Draft { copy, stamp, rubric, original, step, diff, deduction, reason } = draft;
        let id = &copy.id;
        self.write(|book| {
            ensure!(
                book.setup.rubric == rubric && book.dossier(id)?.stamp(None) == stamp,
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

fn encoded(path: &str, model: &[u8], text: &str) -> Result<Vec<u8>> {
    encode_like(model, text).with_context(|| {
        format!(
            "the encoding of {path} lacks a character that you typed; take it out, or save as UTF-8"
        )
    })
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
