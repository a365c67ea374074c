//! Boils a submission down to the documents that are compared.

use std::collections::HashSet;

use super::clue::Clue;
use super::document::Document;
use super::reading::{DEEPEST, Reading};
use super::shape::Key;
use super::{faults, fingerprints, simplify, variables};
use crate::intake;
use crate::source::Grammar;
use crate::text::decode;
use crate::types::{Expected, Scorecard, Submission};

/// Some 10,000 lines. A larger file was not written by hand for a course.
const MOST_FILE_BYTES: usize = 400_000;
const MOST_BYTES: usize = 2_000_000;
const MOST_FILES: usize = 100;

#[derive(Clone)]
pub struct Profile {
    pub id: String,
    /// From outside the class: it is compared with the class, and not with others like it.
    pub outside: bool,
    /// The ids of those who worked on it together, and so are no pair.
    pub team: Vec<String>,
    pub documents: Vec<Document>,
    /// What could not be compared, and why.
    pub notes: Vec<String>,
}

impl Profile {
    pub fn new(submission: &Submission, expected: &[Expected]) -> Self {
        let mut notes = Vec::new();
        let sources = sources(submission, expected, &mut notes);
        if sources.is_empty() {
            notes.push("It has no source file that can be compared.".to_owned());
        }
        let documents = sources.into_iter().map(Source::into_document).collect();
        Self { id: submission.id.clone(), outside: false, team: Vec::new(), documents, notes }
    }

    /// Adds what grading found the programs to do wrong.
    pub fn add_faults(&mut self, scorecard: &Scorecard) {
        let verdicts = scorecard.lines.iter().map(|line| &line.verdict);
        self.documents.extend(faults::document(verdicts));
    }
}

/// The keys of code that was handed out, which no one gets credit or blame for.
#[derive(Default)]
pub struct Starter(HashSet<Key>);

impl Starter {
    /// Returns whether there was any source to add.
    pub fn add(&mut self, handout: &Submission) -> bool {
        let sources = sources(handout, &[], &mut Vec::new());
        let any = !sources.is_empty();
        for source in sources {
            // Simplifying drops the variables that a skeleton sets and leaves for students to use.
            let mut whole = source.reading.shape.clone();
            variables::separate_scopes(&mut whole);
            let mut document = source.into_document();
            document.add(Clue::Structure, fingerprints::of_code(&simplify::respelt(whole)));
            self.0.extend(document.marks.iter().map(|mark| mark.key));
        }
        any
    }

    pub fn has(&self, key: Key) -> bool {
        self.0.contains(&key)
    }
}

struct Source {
    name: String,
    text: String,
    reading: Reading,
}

impl Source {
    fn into_document(self) -> Document {
        Document::source(&self.name, self.text, self.reading)
    }
}

/// Every source file, whatever it is called, since copied work need not keep its name.
fn sources(submission: &Submission, expected: &[Expected], notes: &mut Vec<String>) -> Vec<Source> {
    // Arranging finds the programs that were saved under names like `main.py.txt`.
    let arranged = intake::arrange(submission, expected);
    let files = submission.files.iter().chain(&arranged.files);
    let mut files: Vec<_> =
        files.filter_map(|(name, file)| Some((name, Grammar::of(name)?, &file.bytes))).collect();
    let mut seen = HashSet::new();
    files.retain(|(_, _, bytes)| !bytes.is_empty() && seen.insert(*bytes));
    // If there is no room for all, a bundled library must not crowd out the student's own work.
    files.sort_by_key(|(name, ..)| name.matches('/').count());

    let (mut sources, mut left_out, mut room) = (Vec::new(), Vec::new(), MOST_BYTES);
    for (name, grammar, bytes) in files {
        if bytes.len() > room.min(MOST_FILE_BYTES) || sources.len() == MOST_FILES {
            left_out.push(name);
            continue;
        }
        room -= bytes.len();
        let text = decode(bytes);
        let reading = Reading::new(grammar, &text);
        if let Some(line) = reading.broken {
            notes.push(format!(
                "{name} does not parse near line {line}, and is compared as far as it does."
            ));
        }
        if reading.too_deep {
            notes.push(format!("{name} is compared only to a depth of {DEEPEST} levels."));
        }
        sources.push(Source { name: name.clone(), text, reading });
    }
    if let Some((first, rest)) = left_out.split_first() {
        let others = if rest.is_empty() { "is" } else { &format!("and {} more are", rest.len()) };
        notes.push(format!(
            "{first} {others} not compared. The limits are {} kB a file, and {MOST_FILES} files \
             or {} MB a submission.",
            MOST_FILE_BYTES / 1000,
            MOST_BYTES / 1_000_000,
        ));
    }
    sources
}
