//! Scores the pairs that share fingerprints.

use super::clue::{ByClue, Clue};
use super::document::Mark;
use super::index::{Bulk, Index};
use super::profile::Profile;

/// From this score on, a pair is worth a person's look.
pub const STANDS_OUT: f32 = 0.5;

/// Pairs below this score are not kept.
const LEAST_SCORE: f32 = 0.05;

/// Keeps memory in step with the size of the class, and not with its square.
const MOST_PAIRS_EACH: usize = 200;

/// Code of this length, about fifteen statements, is trusted in full.
const TELLING_LENGTH: f32 = 70.0;

/// Each pair of files is one more chance for a likeness, so one file counts a little less.
const ONE_FILE: f32 = 0.9;

/// A handout often dictates a function, so one function counts for less still.
const ONE_FUNCTION: f32 = 0.75;

/// Below this weight of structure, a program holds next to nothing that is its own.
const LEAST_OWN_WEIGHT: f32 = 2.0;

/// Two profiles, by position, of which `a` is in the class.
#[derive(Clone, Copy)]
pub struct Ranked {
    pub a: usize,
    pub b: usize,
    pub score: f32,
    /// Of the whole submissions, or of their closest parts if those gave the score.
    pub likeness: ByClue,
    pub too_short: bool,
}

impl Bulk {
    fn trust(self) -> f32 {
        (self.length as f32 / TELLING_LENGTH).min(1.0).powi(2)
    }

    /// Whether even the same code could not make a pair stand out.
    pub fn is_too_short(self) -> bool {
        self.trust() <= STANDS_OUT
    }

    pub fn is_too_usual(self) -> bool {
        self.weight[Clue::Structure] < LEAST_OWN_WEIGHT
    }
}

/// Best first. Profiles from outside the class must come last.
pub fn rank(profiles: &[Profile], index: &Index) -> Vec<Ranked> {
    let bulks: Vec<Bulk> = (0..profiles.len()).map(|profile| index.bulk_of(profile)).collect();
    let best_first = |x: &Ranked, y: &Ranked| y.score.total_cmp(&x.score);
    let mut ranked = Vec::new();
    for (a, profile) in profiles.iter().enumerate().filter(|(_, profile)| !profile.outside) {
        let later = overlaps(a, profile, profiles.len(), index).into_iter().enumerate().skip(a + 1);
        let later = later.filter(|(b, _)| !profile.team.contains(&profiles[*b].id));
        let scored = later.map(|(b, overlap)| {
            let whole = Scored::new(overlap.from_a.max(overlap.from_b), bulks[a], bulks[b], 1.0);
            let Scored { score, likeness, too_short } = whole.or_better(overlap.closest_parts);
            Ranked { a, b, score, likeness, too_short }
        });
        let mut pairs: Vec<Ranked> = scored.filter(|pair| pair.score >= LEAST_SCORE).collect();
        pairs.sort_by(best_first);
        ranked.extend(pairs.into_iter().take(MOST_PAIRS_EACH));
    }
    ranked.sort_by(best_first);
    ranked
}

#[derive(Clone, Copy, Default)]
struct Scored {
    score: f32,
    likeness: ByClue,
    too_short: bool,
}

impl Scored {
    fn new(shared: ByClue, a: Bulk, b: Bulk, share: f32) -> Self {
        let likeness = ByClue::likeness(shared, a.weight, b.weight);
        let shorter = if a.length < b.length { a } else { b };
        let score = share * likeness.score(shorter.trust());
        Self { score, likeness, too_short: shorter.is_too_short() }
    }

    fn or_better(self, other: Self) -> Self {
        if other.score > self.score { other } else { self }
    }
}

/// What two submissions share. Both sums are kept, since either may have split a file in two.
#[derive(Clone, Copy, Default)]
struct Overlap {
    /// What each document of `a` shares with its closest in `b`, added up.
    from_a: ByClue,
    from_b: ByClue,
    /// Two files, or a function of `a` and a file of `b`.
    closest_parts: Scored,
}

impl Overlap {
    fn offer(&mut self, parts: Scored) {
        self.closest_parts = self.closest_parts.or_better(parts);
    }
}

/// The weight of these marks that each document holds, from position `first` on.
fn shared_with<'a>(
    first: usize,
    marks: impl Iterator<Item = &'a Mark>,
    index: &Index,
) -> Vec<ByClue> {
    let mut shared = vec![ByClue::default(); index.documents.len() - first];
    for mark in marks {
        let Some(entry) = index.entry(mark.key) else { continue };
        for holder in index.holders(entry, first) {
            shared[holder - first][mark.clue] += entry.weight;
        }
    }
    shared
}

/// The overlap of profile `a` with each profile after it, by position.
fn overlaps(a: usize, profile: &Profile, profiles: usize, index: &Index) -> Vec<Overlap> {
    let own = index.documents_of(a);
    let later = &index.documents[own.end..];
    let mut overlaps = vec![Overlap::default(); profiles];
    let mut closest_in_a = vec![ByClue::default(); later.len()];
    for (document, indexed) in profile.documents.iter().zip(&index.documents[own.clone()]) {
        for (lines, &bulk) in document.functions.iter().zip(&indexed.functions) {
            if bulk.is_too_short() {
                continue;
            }
            let shared = shared_with(own.end, document.marks_on(lines), index);
            for (shared, other) in shared.into_iter().zip(later) {
                overlaps[other.profile].offer(Scored::new(shared, bulk, bulk, ONE_FUNCTION));
            }
        }
        let shared = shared_with(own.end, document.marks.iter(), index);
        let mut closest_in_b = vec![ByClue::default(); profiles];
        for (position, (shared, other)) in shared.into_iter().zip(later).enumerate() {
            if shared == ByClue::default() {
                continue;
            }
            closest_in_a[position] = closest_in_a[position].max(shared);
            closest_in_b[other.profile] = closest_in_b[other.profile].max(shared);
            overlaps[other.profile].offer(Scored::new(shared, indexed.bulk, other.bulk, ONE_FILE));
        }
        for (overlap, closest) in overlaps.iter_mut().zip(closest_in_b) {
            overlap.from_a = overlap.from_a.plus(closest);
        }
    }
    for (closest, other) in closest_in_a.into_iter().zip(later) {
        overlaps[other.profile].from_b = overlaps[other.profile].from_b.plus(closest);
    }
    overlaps
}
