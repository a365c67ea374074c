//! Which documents hold each fingerprint, and so how rare it is.

use std::collections::{BTreeMap, HashMap};
use std::ops::Range;

use super::clue::{ByClue, Clue};
use super::document::{Document, Mark};
use super::profile::{Profile, Starter};
use super::shape::Key;
use super::spelling;

/// Rarity is reckoned as if the class had this many more students, all of them original.
/// Without them, nothing that the whole of a small class shares would count.
const IMAGINED: f32 = 6.0;

/// A fingerprint that weighs less than this is nearly everyone's, and its holders are not visited.
const LEAST_WEIGHT: f32 = 0.02;

pub struct Index {
    entries: HashMap<Key, Entry>,
    /// Positions in `documents`, ascending within each entry's range.
    holders: Vec<u32>,
    /// Those of each profile in turn.
    pub documents: Vec<Indexed>,
    /// The usual spelling of each misspelt word.
    pub spellings: HashMap<String, String>,
}

/// A fingerprint that counts.
pub struct Entry {
    /// 1 if no more than two submissions have it, and less the more do.
    pub weight: f32,
    pub submissions: usize,
    holders: Range<usize>,
}

pub struct Indexed {
    pub profile: usize,
    pub bulk: Bulk,
    /// That of each of its functions.
    pub functions: Vec<Bulk>,
}

/// How much there is to go on.
#[derive(Clone, Copy, Default)]
pub struct Bulk {
    pub weight: ByClue,
    /// The fingerprints of its structure, starter code aside.
    pub length: usize,
}

impl Bulk {
    pub fn plus(self, other: Self) -> Self {
        Self { weight: self.weight.plus(other.weight), length: self.length + other.length }
    }
}

impl Index {
    pub fn new(profiles: &[Profile], starter: &Starter) -> Self {
        let owned = profiles.iter().enumerate().flat_map(|(owner, profile)| {
            profile.documents.iter().map(move |document| (owner, document))
        });
        let (owners, documents): (Vec<usize>, Vec<&Document>) = owned.unzip();

        let mut held: Vec<(Key, u32)> = Vec::new();
        for (document, position) in documents.iter().zip(0..) {
            let keys = document.marks.iter().map(|mark| mark.key);
            held.extend(keys.filter(|key| !starter.has(*key)).map(|key| (key, position)));
        }
        held.sort_unstable();

        let mut entries = HashMap::new();
        let mut start = 0;
        for group in held.chunk_by(|a, b| a.0 == b.0) {
            let same_owner =
                |a: &(Key, u32), b: &(Key, u32)| owners[a.1 as usize] == owners[b.1 as usize];
            let submissions = group.chunk_by(same_owner).count();
            let weight = rarity(submissions, profiles.len());
            let holders = start..start + group.len();
            start = holders.end;
            entries.insert(group[0].0, Entry { weight, submissions, holders });
        }
        let spellings = keep_only_typos(&mut entries, &documents);
        entries.retain(|_, entry| entry.weight >= LEAST_WEIGHT);

        let add = |mut bulk: Bulk, mark: &Mark| {
            bulk.weight[mark.clue] += entries.get(&mark.key).map_or(0.0, |entry| entry.weight);
            bulk.length += usize::from(mark.clue == Clue::Structure && !starter.has(mark.key));
            bulk
        };
        let indexed = owners.into_iter().zip(documents).map(|(profile, document)| {
            let bulk_on = |lines| document.marks_on(lines).fold(Bulk::default(), add);
            let bulk = document.marks.iter().fold(Bulk::default(), add);
            Indexed { profile, bulk, functions: document.functions.iter().map(bulk_on).collect() }
        });
        let documents = indexed.collect();
        let holders = held.iter().map(|(_, position)| *position).collect();
        Self { entries, holders, documents, spellings }
    }

    pub fn entry(&self, key: Key) -> Option<&Entry> {
        self.entries.get(&key)
    }

    /// The documents that hold a fingerprint, from position `first` on.
    pub fn holders(&self, entry: &Entry, first: usize) -> impl Iterator<Item = usize> {
        let holders = &self.holders[entry.holders.clone()];
        let skipped = holders.partition_point(|holder| (*holder as usize) < first);
        holders[skipped..].iter().map(|holder| *holder as usize)
    }

    /// The positions of a profile's documents.
    pub fn documents_of(&self, profile: usize) -> Range<usize> {
        let start_of = |profile| self.documents.partition_point(|other| other.profile < profile);
        start_of(profile)..start_of(profile + 1)
    }

    pub fn bulk_of(&self, profile: usize) -> Bulk {
        let documents = self.documents[self.documents_of(profile)].iter();
        documents.fold(Bulk::default(), |sum, document| sum.plus(document.bulk))
    }
}

/// Inverse document frequency, squared: that set copies further apart from chance likenesses
/// than the plain figure did.
fn rarity(submissions: usize, class: usize) -> f32 {
    let surprise = |holders: usize| ((class as f32 + IMAGINED) / holders as f32).ln();
    (surprise(submissions.max(2)) / surprise(2)).powi(2)
}

/// Drops the words that are spelt as usual, and returns the usual spelling of the others.
fn keep_only_typos(
    entries: &mut HashMap<Key, Entry>,
    documents: &[&Document],
) -> HashMap<String, String> {
    let mut keys = HashMap::new();
    for document in documents {
        let words = document.marks.iter().filter(|mark| mark.clue == Clue::Spelling);
        keys.extend(words.map(|mark| (document.terms[&mark.key].as_str(), mark.key)));
    }
    let counted =
        keys.iter().filter_map(|(word, key)| Some((*word, entries.get(key)?.submissions)));
    let typos = spelling::typos(&counted.collect::<BTreeMap<_, _>>());
    for (_, key) in keys.iter().filter(|(word, _)| !typos.contains_key(*word)) {
        entries.remove(key);
    }
    typos.into_iter().map(|(typo, usual)| (typo.to_owned(), usual.to_owned())).collect()
}
