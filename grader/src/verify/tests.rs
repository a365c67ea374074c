//! Holds every bundled fixture's transcript to its file in `fixtures/`, through insta.
//!
//! After a change to a reference or a fixture, run `cargo insta test` and `cargo insta review`.

use std::fs;
use std::path::Path;

use insta::{Comparator, DefaultComparator};
use tempfile::NamedTempFile;

use crate::grade;
use crate::judge;
use crate::rubric::snapshot::Snapshot;
use crate::rubric::{Fixture, Rubric};
use crate::run::Worker;

#[test]
fn every_bundled_transcript_matches_its_snapshot() {
    for id in Rubric::bundled_ids() {
        let rubric = grade::load_with_solutions(&id).unwrap();
        let references = grade::references(&rubric).unwrap();
        let settings = grade::settings(&rubric, None).unwrap();
        let mut worker = Worker::new(&settings);
        for program in &rubric.programs {
            let recorded = judge::record(&rubric, program, &references, &mut worker).unwrap();
            assert!(!recorded.is_empty(), "{} has no fixtures", program.name);
            for (fixture, transcript) in recorded {
                assert_matches_snapshot(&program.name, fixture, &transcript);
            }
        }
    }
}

fn assert_matches_snapshot(program: &str, fixture: &Fixture, transcript: &Snapshot) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(fixture.snapshot_path.as_ref().unwrap());
    let header = header(&fixture.snapshot_file(program, transcript));
    let mut settings = insta::Settings::clone_current();
    settings.set_snapshot_path(path.parent().unwrap());
    settings.set_prepend_module_to_snapshot(false);
    settings.set_omit_expression(true);
    settings.set_description(header.description().unwrap());
    settings.set_raw_info(header.private_info().unwrap());
    settings.set_comparator(Box::new(BodyAndStamp));
    let name = path.file_stem().unwrap().to_str().unwrap();
    settings.bind(|| insta::assert_snapshot!(name, transcript.body()));
}

/// The header that `grader record` writes, so that a snapshot accepted in insta has the same stamp.
fn header(snapshot_file: &str) -> insta::MetaData {
    let file = NamedTempFile::new().unwrap();
    fs::write(&file, snapshot_file).unwrap();
    insta::Snapshot::from_file(file.path()).unwrap().metadata().clone()
}

/// By itself insta compares only bodies. An edited fixture can keep its transcript, and still needs
/// a new stamp, because the grader ignores a snapshot whose stamp is stale.
struct BodyAndStamp;

impl Comparator for BodyAndStamp {
    fn matches(&self, stored: &insta::Snapshot, new: &insta::Snapshot) -> bool {
        DefaultComparator.matches(stored, new)
            && stored.metadata().private_info() == new.metadata().private_info()
    }

    fn dyn_clone(&self) -> Box<dyn Comparator> {
        Box::new(Self)
    }
}
