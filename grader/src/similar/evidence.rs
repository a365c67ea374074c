//! Shows a person what two submissions share, and where.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use serde::Serialize;

use super::clue::Clue;
use super::document::{Document, Mark};
use super::index::{Entry, Index};
use super::profile::Profile;
use crate::text::cut;

/// Findings of one clue, past which a list is no longer read.
const MOST_FINDINGS: usize = 5;
const LONGEST_QUOTE: usize = 160;

/// Matching lines this near each other, in both files, are one passage.
const WIDEST_GAP: u32 = 3;

/// A passage or finding must weigh as much as this many fingerprints that no one else has.
const LEAST_PASSAGE: f32 = 2.0;
const LEAST_FINDING: f32 = 0.3;

#[derive(Serialize)]
pub struct Evidence {
    /// The most alike first.
    pub files: Vec<FilePair>,
    pub findings: Vec<Finding>,
}

#[derive(Serialize)]
pub struct FilePair {
    pub a: String,
    pub b: String,
    /// In the order of `a`.
    pub passages: Vec<Passage>,
}

/// Lines that match, as the first and the last of each side.
#[derive(Clone, Copy, Serialize)]
pub struct Passage {
    pub a: [u32; 2],
    pub b: [u32; 2],
}

/// Something unusual, other than code, that both have.
#[derive(Serialize)]
pub struct Finding {
    pub clue: Clue,
    /// As `a` has it.
    pub text: String,
    /// For a misspelt word, how the class spells it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub usual: Option<String>,
    /// How many other submissions have it.
    pub others: usize,
    /// A wrong output has no place in the source.
    pub a: Option<Place>,
    pub b: Option<Place>,
}

#[derive(Serialize)]
pub struct Place {
    pub file: String,
    pub line: u32,
}

/// A fingerprint in two documents.
struct Match<'a> {
    a: Mark,
    line_in_b: u32,
    entry: &'a Entry,
}

struct Matched<'a> {
    a: &'a Document,
    b: &'a Document,
    matches: Vec<Match<'a>>,
}

impl Evidence {
    pub fn new(a: &Profile, b: &Profile, index: &Index) -> Self {
        let matched = pair_documents(a, b, index);
        let files = matched.iter().map(|Matched { a, b, matches }| FilePair {
            a: a.name.clone(),
            b: b.name.clone(),
            passages: passages(matches),
        });
        let files = files.filter(|files| !files.passages.is_empty()).collect();
        let clues = [Clue::Output, Clue::Spelling, Clue::Messages, Clue::Comments, Clue::Names];
        let findings = clues.into_iter().flat_map(|clue| findings(clue, &matched, index)).collect();
        Self { files, findings }
    }
}

/// Gives each document its closest in the other submission. The closest pair comes first.
fn pair_documents<'a>(a: &'a Profile, b: &'a Profile, index: &'a Index) -> Vec<Matched<'a>> {
    let mut candidates = Vec::new();
    for b in &b.documents {
        let lines: HashMap<_, _> = b.marks.iter().map(|mark| (mark.key, mark.line)).collect();
        for a in &a.documents {
            let matches = a.marks.iter().filter_map(|&a| {
                Some(Match { a, line_in_b: *lines.get(&a.key)?, entry: index.entry(a.key)? })
            });
            let matches: Vec<Match> = matches.collect();
            let weight: f32 = matches.iter().map(|found| found.entry.weight).sum();
            candidates.push((weight, Matched { a, b, matches }));
        }
    }
    let (mut taken_in_a, mut taken_in_b) = (BTreeSet::new(), BTreeSet::new());
    let mut matched = heaviest_first(candidates);
    matched.retain(|pair| taken_in_a.insert(&pair.a.name) | taken_in_b.insert(&pair.b.name));
    matched
}

fn passages(matches: &[Match]) -> Vec<Passage> {
    let mut links: BTreeMap<(u32, u32), f32> = BTreeMap::new();
    let code = matches.iter().filter(|found| found.a.clue.is_code());
    for found in code {
        *links.entry((found.a.line, found.line_in_b)).or_default() += found.entry.weight;
    }
    // Each line goes with the one line that it has most in common with.
    let (mut taken_in_a, mut taken_in_b) = (BTreeSet::new(), BTreeSet::new());
    let mut lines = heaviest_first(links.iter().map(|(lines, weight)| (*weight, *lines)).collect());
    lines.retain(|(a, b)| {
        let free = !taken_in_a.contains(a) && !taken_in_b.contains(b);
        free && taken_in_a.insert(*a) && taken_in_b.insert(*b)
    });
    lines.sort_unstable();

    let near =
        |x: &(u32, u32), y: &(u32, u32)| y.0 - x.0 <= WIDEST_GAP && x.1.abs_diff(y.1) <= WIDEST_GAP;
    let weight = |run: &[(u32, u32)]| run.iter().map(|lines| links[lines]).sum::<f32>();
    let runs = lines.chunk_by(near).filter(|run| weight(run) >= LEAST_PASSAGE);
    let span = |[first, last]: [u32; 2], line: u32| [first.min(line), last.max(line)];
    runs.map(|run| {
        let first = Passage { a: [run[0].0; 2], b: [run[0].1; 2] };
        run.iter()
            .fold(first, |so_far, &(a, b)| Passage { a: span(so_far.a, a), b: span(so_far.b, b) })
    })
    .collect()
}

fn findings(clue: Clue, matched: &[Matched], index: &Index) -> Vec<Finding> {
    let mut findings = Vec::new();
    for Matched { a, b, matches } in matched {
        let is_prose = matches!(clue, Clue::Messages | Clue::Comments);
        let lines = |found: &Match| (found.a.line, found.line_in_b);
        let mut by_lines: Vec<_> = matches.iter().filter(|found| found.a.clue == clue).collect();
        by_lines.sort_by_key(|found| lines(found));
        for group in by_lines.chunk_by(|x, y| is_prose && lines(x) == lines(y)) {
            let weight: f32 = group.iter().map(|found| found.entry.weight).sum();
            // Two words in a row are alike by chance.
            if weight < LEAST_FINDING || (is_prose && group.len() < 3) {
                continue;
            }
            let Match { a: mark, line_in_b, .. } = *group[0];
            let text = a.terms.get(&mark.key).cloned().unwrap_or_else(|| quote(a, mark.line));
            let place = |document: &Document, line| {
                (clue != Clue::Output).then(|| Place { file: document.name.clone(), line })
            };
            let holders = group.iter().map(|found| found.entry.submissions).min().unwrap_or(2);
            let finding = Finding {
                clue,
                usual: index.spellings.get(&text).filter(|_| clue == Clue::Spelling).cloned(),
                text,
                others: holders.saturating_sub(2),
                a: place(a, mark.line),
                b: place(b, line_in_b),
            };
            findings.push((weight, finding));
        }
    }
    let mut quoted = BTreeSet::new();
    let findings = heaviest_first(findings).into_iter();
    findings.filter(|finding| quoted.insert(finding.text.clone())).take(MOST_FINDINGS).collect()
}

fn quote(document: &Document, line: u32) -> String {
    let line = document.text.lines().nth(line as usize - 1).unwrap_or_default().trim();
    cut(line, LONGEST_QUOTE)
}

fn heaviest_first<T>(mut weighed: Vec<(f32, T)>) -> Vec<T> {
    weighed.sort_by(|x, y| y.0.total_cmp(&x.0));
    weighed.into_iter().map(|(_, item)| item).collect()
}
