//! Where one student has annotations, and what those cost.
//!
//! A pin names the very files that it was put on. In any others it follows its lines.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Result, bail, ensure};
use serde::{Deserialize, Serialize};

use super::annotations::{Annotation, is_deleted, last_said};
use super::edit::Saying;
use super::follow::{follow, nearest};
use super::ledger::{CLASS, Entry, Subject, Word};
use super::{Dossier, Gradebook};
use crate::text::decode;
use crate::types::{Adjustment, Cause, Files, Passage, Pinned, Points, Scorecard, Scored};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Pin {
    pub(super) annotation: String,
    pub(super) passage: Passage,
    /// The digest of the files that `passage` is of, which may be a corrected copy.
    files: String,
}

/// What has become of a pin.
pub(super) struct Fate {
    /// Where it stands now. `None` once the student has changed its lines.
    passage: Option<Passage>,
    pub staleness: Option<String>,
}

impl Gradebook {
    /// Puts the student's annotations on their scorecard, and takes the deductions off.
    pub(super) fn place_pins(&self, dossier: &mut Dossier) -> Result<()> {
        let mut versions = BTreeMap::<String, Files>::new();
        for (subject, Entry { word, by }) in dossier.entries() {
            let (Subject::Pin(pin), Word::Pinned { digest }) = (subject, word) else { continue };
            let rows = self.rows_on(CLASS, &Subject::Annotation(pin.annotation.clone()))?;
            let Some(annotation) = last_said(&rows) else { continue };
            for version in [&pin.files, &dossier.files] {
                if !versions.contains_key(version) {
                    versions.insert(version.clone(), self.version(&dossier.record, version)?.files);
                }
            }
            let code = |version| Some(decode(&versions[version].get(&pin.passage.file)?.bytes));
            let (then, now) = (code(&pin.files).unwrap_or_default(), code(&dossier.files));
            let is_resubmitted = digest != dossier.record.digest;
            // A reviewer's correction is often of the very line that is annotated.
            let find = if is_resubmitted { follow } else { nearest };
            let passage = now.as_ref().and_then(|now| find(&pin.passage, &then, now));

            let lost_line = annotation.line.as_ref().filter(|id| dossier.line(id).is_none());
            let why = if passage.is_none() {
                Some("the lines that it was on have changed, so it is not shown or counted".into())
            } else if is_deleted(&rows) {
                Some("the annotation was deleted, but counts here until you clear it".into())
            } else if let Some(line) = lost_line {
                Some(format!("the rubric no longer has {line}, so it takes nothing off"))
            } else if is_resubmitted && annotation.deduction > Points::ZERO {
                Some("the submission has changed, though not in these lines".into())
            } else {
                None
            };
            if let Some((passage, now)) = passage.clone().zip(now) {
                let Annotation { text, deduction, line, .. } = annotation.clone();
                let (id, taken, stale) = (pin.annotation.clone(), Points::ZERO, why.is_some());
                let card = &mut dossier.card;
                card.annotated_code.insert(passage.file.clone(), now);
                card.annotations.push(Pinned {
                    id,
                    passage,
                    text,
                    deduction,
                    line,
                    taken,
                    by,
                    stale,
                });
            }
            dossier.pins.insert(pin, Fate { passage, staleness: why });
        }
        let annotations = &mut dossier.card.annotations;
        annotations.sort_by(|a, b| (&a.passage, &a.id).cmp(&(&b.passage, &b.id)));
        annotations.dedup_by(|a, b| (&a.passage, &a.id) == (&b.passage, &b.id));
        charge(&mut dossier.card);
        Ok(())
    }

    pub(super) fn pinning(&self, student: String, passage: Passage, id: &str) -> Result<Saying> {
        let dossier = self.dossier(&student)?;
        let files = self.version(&dossier.record, &dossier.files)?.files;
        let Passage { file, first, last } = &passage;
        let Some(code) = files.get(file).map(|it| decode(&it.bytes)) else {
            bail!(
                "{student:?} handed in no file {file:?}, only {:?}",
                Vec::from_iter(files.keys())
            );
        };
        ensure!(!code.contains('\0'), "{file} is not text, so it has no lines to annotate");
        let length = code.lines().count();
        ensure!(
            1 <= *first && first <= last && *last <= length,
            "there is no {passage}; name lines from 1 to {length}, the lesser first"
        );
        let known = dossier.pins_at(&passage, id).next().cloned();
        let new = Pin { annotation: id.to_owned(), passage, files: dossier.files };
        let word = Word::Pinned { digest: dossier.record.digest };
        Ok((student, Subject::Pin(known.unwrap_or(new)), Some(word)))
    }

    /// A pin that has lost its lines goes by the passage that it had.
    pub(super) fn unpinning(
        &self,
        student: &str,
        passage: &Passage,
        id: &str,
    ) -> Result<Vec<Saying>> {
        let dossier = self.dossier(student)?;
        let mut pins: Vec<&Pin> = dossier.pins_at(passage, id).collect();
        if pins.is_empty() {
            let all = dossier.pins.keys();
            pins.extend(all.filter(|pin| pin.annotation == id && pin.passage == *passage));
        }
        ensure!(!pins.is_empty(), "{student:?} has no annotation {id:?} at {passage}");
        Ok(pins.into_iter().map(|pin| (student.into(), Subject::Pin(pin.clone()), None)).collect())
    }

    /// What a person says by keeping a pin that is stale or in conflict.
    pub(super) fn keeping(&self, dossier: &Dossier, pin: Pin) -> Result<Saying> {
        ensure!(
            dossier.pins.get(&pin).is_none_or(|fate| fate.passage.is_some()),
            "the lines of that annotation have changed; clear it, and annotate the new ones"
        );
        let word = Word::Pinned { digest: dossier.record.digest.clone() };
        let restoring = self.restoring(&pin.annotation)?;
        Ok(restoring.unwrap_or((dossier.record.id.clone(), Subject::Pin(pin), Some(word))))
    }
}

impl Dossier {
    fn pins_at(&self, passage: &Passage, id: &str) -> impl Iterator<Item = &Pin> {
        let here = self.pins.iter().filter(move |(_, fate)| fate.passage.as_ref() == Some(passage));
        here.map(|(pin, _)| pin).filter(move |pin| pin.annotation == id)
    }
}

/// Takes the deductions off as adjustments, so that a line's points stay what the grader found or a
/// person set. One for a line that is still open waits for it.
fn charge(card: &mut Scorecard) {
    let sum = |adjustments: &[Adjustment]| adjustments.iter().map(|it| it.points).sum::<Points>();
    let likely = share_out(card, |scored| scored.points().or(scored.proposal()));
    let present = share_out(card, Scored::points);
    card.waiting_deductions = sum(&present) - sum(&likely);
    card.adjustments.extend(present);
}

/// Sets what each annotation takes: its deduction once, and no more than its line and the total have
/// left if the lines have these `points`. Returns the sums by line.
fn share_out(card: &mut Scorecard, points: fn(&Scored) -> Option<Points>) -> Vec<Adjustment> {
    let adjusted = card.adjustments.iter().map(|adjustment| adjustment.points);
    let mut total: Points = card.lines.iter().filter_map(points).chain(adjusted).sum();
    let (mut met, mut sums) = (BTreeSet::new(), Vec::new());
    for scored in card.lines.iter().map(Some).chain([None]) {
        let line = scored.map(|scored| &scored.line);
        let room = scored.map_or(total, |scored| points(scored).unwrap_or_default());
        let room = room.min(total).max(Points::ZERO);
        let (mut taken, mut people) = (Points::ZERO, BTreeSet::new());
        for pinned in &mut card.annotations {
            if pinned.line.as_ref() == line.map(|it| &it.id) && met.insert(pinned.id.clone()) {
                pinned.taken = pinned.deduction.min(room - taken);
                taken = taken + pinned.taken;
                people.extend((pinned.taken > Points::ZERO).then(|| pinned.by.clone()));
            }
        }
        if taken > Points::ZERO {
            let purpose = line.map(|line| format!(", for \"{}\"", line.title)).unwrap_or_default();
            sums.push(Adjustment {
                points: -taken,
                reason: format!("comments on the code{purpose}"),
                by: Vec::from_iter(people).join(", "),
                cause: Cause::Annotation,
            });
            total = total - taken;
        }
    }
    sums
}
